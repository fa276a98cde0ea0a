# RUN: %python %s
"""Narrows every value, tie, neighbour, extreme and NaN pattern, from f32 and f64, in every mode."""

import numpy as np

from support.compare import assert_same
from support.elements import dtype_of
from support.lanes import Check, run_checks
from support.oracle import FORMATS, MODES, round_to, values_of


def narrowing(source, target, mode, stored):
    body = f"arith.truncf %a {mode} : [{source}] to [{target}]"
    expected = round_to(target, values_of(stored, source), mode or MODES[0])
    return Check(body, [source], target, [stored], expected)


# ml_dtypes is a second opinion on the oracle, but for E8M0 and for NaN in a type that has none.
for name, format_ in FORMATS.items():
    if name not in ("tf32", "f8E8M0FNU"):
        x = format_.corners(np.float32)
        x = x[~np.isnan(x)]
        with np.errstate(over="ignore"):
            assert_same(values_of(x.astype(dtype_of(name)), name), format_.round(x), name)

for source in ("f32", "f64"):
    corners = {name: format_.corners(dtype_of(source).type) for name, format_ in FORMATS.items()}
    run_checks([narrowing(source, name, mode, corners[name]) for name in FORMATS for mode in MODES])
    run_checks([narrowing(source, name, "", corners[name]) for name in FORMATS], lanes=1)

# f64 to f32: the ties and neighbours of sampled values, subnormal and largest ones among them.
rng = np.random.default_rng(0)
low = np.r_[0:64, 0x7FFFF0:0x800010, 0x7F7FFFF0:0x7F800000, rng.integers(0, 0x7F7FFFFF, 4000)]
ends = [(low + step).astype(np.uint32).view(np.float32).astype(np.float64) for step in (0, 1)]
points = np.r_[ends[0], (ends[0] + np.minimum(ends[1], 2.0**128)) / 2, 2.0**128, 1e300, np.inf]
sizes = np.r_[points, np.nextafter(points, 0), np.nextafter(points, np.inf), np.nan]
run_checks([narrowing("f64", "f32", mode, np.r_[sizes, -sizes]) for mode in MODES])

# Every code to every narrower type. The pairs take turns at the modes.
pairs = [(a, b) for a in FORMATS.values() for b in FORMATS.values() if a.width > b.width]
run_checks(
    [
        narrowing(source.name, target.name, MODES[index % 5], source.store(source.codes))
        for index, (source, target) in enumerate(pairs)
    ]
)
