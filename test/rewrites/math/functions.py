# RUN: %python %s
"""The bounds in docs/math.md, against f64. With `--all`, on each of the 2^32 inputs."""

import ctypes
import sys

import numpy as np

from support import Library, assert_same

ULPS = {"exp": 1, "tanh": 1.5, "erf": 1.5}
PROGRAM = "".join(
    f"""
func.func @{name}_{type_}(%x: tensor<?x{type_}>) -> tensor<?x{type_}> {{
  %y = math.{name} %x : tensor<?x{type_}>
  return %y : tensor<?x{type_}>
}}"""
    for name in ULPS
    for type_ in ("f32", "f64")
)
fast, plain = Library(PROGRAM, ["--threads=1"]), Library(PROGRAM, ["--script=reference"])


def call(library, name, x):
    """In f64, the functions are the C library's."""
    y, function = np.empty_like(x), library.handle[f"whittle_{name}_f{x.itemsize * 8}"]
    assert function(x.ctypes, ctypes.c_int64(len(x)), y.ctypes) == 0
    return y


def worst_error(name, x):
    ours, exact = call(fast, name, x), call(plain, name, x.astype(np.float64))
    nearest = exact.astype(np.float32)
    special = ~np.isfinite(nearest) | (exact == 0)
    assert_same(ours[special], nearest[special], name)
    ulp = np.ldexp(1.0, np.maximum(np.frexp(exact[~special])[1] - 24, -149))
    error = (abs(ours[~special] - exact[~special]) / ulp).max(initial=0)
    assert error <= ULPS[name], f"{name} is off by {error} ULP"
    return error


np.seterr(all="ignore")
if "--all" in sys.argv:
    for name in ULPS:
        chunks = (np.arange(1 << 16, dtype=np.uint32) + (high << 16) for high in range(1 << 16))
        print(name, max(worst_error(name, bits.view(np.float32)) for bits in chunks), flush=True)
    sys.exit()

rng = np.random.default_rng(0)
corners = np.float32(
    [0, 1e-45, 1.17549435e-38, 0.625, 1, 4, 10, 87.33655, 88.72284, 103.972, np.inf]
)
around = corners.view(np.uint32)[:, None] + np.arange(-40, 40).astype(np.uint32)
bits = np.concatenate(
    [around.ravel(), around.ravel() ^ 1 << 31, rng.integers(1 << 32, size=100_000)]
)
spread = np.concatenate([rng.uniform(-5, 5, 100_000), rng.uniform(-110, 90, 100_000)])
x = np.concatenate([bits.astype(np.uint32).view(np.float32), spread.astype(np.float32)])
for name in ULPS:
    assert worst_error(name, x) > 0.4
    assert_same(call(fast, name, x), call(plain, name, x), name)
