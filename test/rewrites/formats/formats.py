# RUN: %python %s
"""Each shipped format gives exactly the weights that its definition, written in NumPy, gives."""

import ml_dtypes
import numpy as np

from support import ROOT, Library, assert_close, records

F32 = np.float32
NF4 = F32(
    [-1, -0.6961928009986877, -0.5250730514526367, -0.39491748809814453, -0.28444138169288635,
     -0.18477343022823334, -0.09105003625154495, 0, 0.07958029955625534, 0.16093020141124725,
     0.24611230194568634, 0.33791524171829224, 0.44070982933044434, 0.5626170039176941,
     0.7229568362236023, 1]
)  # fmt: skip


def rounded(values, dtype):
    return values.astype(dtype).astype(F32)


def ratio(values, scale):
    return values / np.where(scale == 0, F32(1), scale)


def largest(groups):
    return abs(groups).max(-1, keepdims=True)


def q8(groups):
    scale = rounded(largest(groups) / 127, np.float16)
    return np.rint(ratio(groups, scale)).clip(-127, 127) * scale


def q4(groups):
    extreme = np.take_along_axis(groups, abs(groups).argmax(-1, keepdims=True), -1)
    scale = rounded(extreme / -8, np.float16)
    return np.rint(ratio(groups, scale)).clip(-8, 7) * scale


def mx(dtype, top, top_exponent):
    def convert(groups):
        scale = np.ldexp(F32(1), np.frexp(largest(groups))[1] - 1 - top_exponent)
        return rounded((groups / scale).clip(-top, top), dtype) * scale

    return convert


def nvfp4(groups):
    unit = abs(groups).max() / F32(6 * 448)
    step = rounded(np.minimum(largest(groups) / 6 / unit, 448), ml_dtypes.float8_e4m3fn) * unit
    return rounded(ratio(groups, step).clip(-6, 6), ml_dtypes.float4_e2m1fn) * step


def nf4(groups):
    nearest = abs(ratio(groups, largest(groups))[..., None] - NF4).argmin(-1)
    return NF4[nearest] * largest(groups)


FORMATS = {
    "q8": (32, q8),
    "q4": (32, q4),
    "MXFP4": (32, mx(ml_dtypes.float4_e2m1fn, 6, 2)),
    "mxfp8": (32, mx(ml_dtypes.float8_e4m3fn, 448, 8)),
    "nvfp4": (16, nvfp4),
    "nf4": (64, nf4),
    "bf16": (1, lambda groups: rounded(groups, ml_dtypes.bfloat16)),
}
shipped = {path.stem for path in (ROOT / "rewrites/formats").glob("*.mlir")}
assert shipped == {name.lower() for name in FORMATS} | set(records.NAMES)  # gguf_types.py has those

# Rows of very different sizes, a group of zeros, an outlier, and a length that fills no last group.
N, K = 11, 150
rng = np.random.default_rng(7)
weights = (rng.standard_normal((N, K)) * np.logspace(-7, 2, N)[:, None]).astype(F32)
weights[5, 64:128], weights[6, 3] = 0, 40

# Stored k by n, as a plain matmul has it.
PROGRAM = f"""
func.func @main(%x: tensor<1x{K}xf32>) -> tensor<1x{N}xf32> {{
  %w = arith.constant dense<"0x{weights.T.tobytes().hex()}"> : tensor<{K}x{N}xf32>
  %zeros = arith.constant dense<0.0> : tensor<1x{N}xf32>
  %y = linalg.matmul ins(%x, %w : tensor<1x{K}xf32>, tensor<{K}x{N}xf32>)
      outs(%zeros : tensor<1x{N}xf32>) -> tensor<1x{N}xf32>
  return %y : tensor<1x{N}xf32>
}}
"""

for name, (group, convert) in FORMATS.items():
    padded = np.pad(weights, ((0, 0), (0, -K % group)))
    expected = convert(padded.reshape(N, -1, group)).reshape(N, -1)[:, :K]
    assert 0 < np.linalg.norm(expected - weights) < 0.15 * np.linalg.norm(weights), name

    # A unit vector picks out one weight of each row.
    product = Library(PROGRAM, [f"--quantize={name}", "--script=reference"])
    assert not product.log, product.log
    ours = np.concatenate([product(x[None])[0] for x in np.eye(K, dtype=F32)]).T
    assert np.array_equal(ours, expected), f"{name}: {np.argwhere(ours != expected)[:3]}"

    x = rng.standard_normal((1, K)).astype(F32)
    (y,) = Library(PROGRAM, [f"--quantize={name}"])(x)
    sizes = abs(x) @ abs(expected.T) + 1e-30
    assert_close(1 + (y - x.astype(float) @ expected.T) / sizes, np.ones((1, N)), 1e-6, name)
