# RUN: %python %s
"""Reads doubles into every float type, and compares with picking the nearest listed value."""

import numpy as np

from support import dtype_of, run
from support.elements import FLOATS, bits_of, raw_bits

NARROW = [name for name in FLOATS if name not in ("f64", "f32", "tf32")]


def values_of(name):
    codes = np.arange(1 << bits_of(name), dtype=f"u{dtype_of(name).itemsize}")
    with np.errstate(invalid="ignore"):
        return codes.view(dtype_of(name)).astype(np.float64)


def ladder_of(name):
    """The finite sizes in code order, then the one that a wider exponent would hold next."""
    values = values_of(name)
    ladder = np.unique(np.abs(values[np.isfinite(values)]))
    step = ladder[-1] if name == "f8E8M0FNU" else ladder[-1] - ladder[-2]
    return np.append(ladder, ladder[-1] + step)


def inputs_for(name):
    ladder = ladder_of(name)
    points = np.concatenate([ladder, (ladder[1:] + ladder[:-1]) / 2, [0, 1e-300, 1e300]])
    near = np.concatenate([points, np.nextafter(points, 0), np.nextafter(points, np.inf)])
    sizes = np.concatenate([near, [np.inf, np.nan]])
    return np.concatenate([sizes, -sizes])


def nearest(name, x):
    values, ladder, size = values_of(name), ladder_of(name), np.abs(x)
    above = np.clip(np.searchsorted(ladder, size), 1, len(ladder) - 1)
    middle = (ladder[above - 1] + ladder[above]) / 2
    tie_goes_up = (above % 2 == 0) | (name == "f8E8M0FNU")
    picked = above - ~((size > middle) | (size == middle) & tie_goes_up)
    has_nan = np.isnan(values).any()
    overflow = np.inf if np.isinf(values).any() else np.nan if has_nan else ladder[-2]
    result = np.where(picked == len(ladder) - 1, overflow, ladder[picked])
    result = np.where(np.isnan(x), np.nan if has_nan else 0, result)
    if name == "f8E8M0FNU":
        return np.where(x < 0, np.nan, result)
    return np.copysign(result, x) + 0.0 if name.endswith("UZ") else np.copysign(result, x)


inputs = [inputs_for(name) for name in NARROW]
wide = np.random.default_rng(0).standard_normal(4096) * 2.0 ** np.linspace(-160, 130, 4096)
arguments = ", ".join(f"%{name}: memref<?x{name}>" for name in [*NARROW, "f32"])
*results, single = run(f"func.func @main({arguments}) {{ return }}", *inputs, wide)

for name, x, result in zip(NARROW, inputs, results, strict=True):
    got, want = values_of(name)[raw_bits(result)], nearest(name, x)
    same = (got == want) & (np.signbit(got) == np.signbit(want)) | np.isnan(got) & np.isnan(want)
    assert same.all(), (name, x[~same][:4], got[~same][:4], want[~same][:4])
with np.errstate(over="ignore"):
    assert np.array_equal(raw_bits(single), raw_bits(wide.astype(np.float32)))
