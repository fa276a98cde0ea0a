# RUN: %python %s
"""GGUF's types decode to the `gguf` package's values, and `--quantize` writes records that it reads."""

import re

import gguf
import numpy as np

from support import Library, assert_same, records, whittle

rng = np.random.default_rng(3)
N, K = 24, 512


def decoder(name):
    rows, declaration = records.declaration(name, N, K)
    return f"""{declaration.replace("@decode", f"@decode_{name}")}
        func.func @{name}(%rows: {rows}) -> tensor<{N}x{K}xf32> {{
          %w = call @decode_{name}(%rows) : ({rows}) -> tensor<{N}x{K}xf32>
          return %w : tensor<{N}x{K}xf32>
        }}\n"""


# One program holds all the formats. Every bit is random, so some scales are subnormal, infinite or NaN.
program = "".join(map(decoder, records.NAMES))
for script in ("reference", "cpu"):
    decode = Library(program, [f"--script={script}"])
    for name in records.NAMES:
        weights, size = records.sizes(name)
        rows = rng.integers(-128, 128, (N, K // weights * size), np.int8)
        rows[0], rows[1], rows[2] = 0, -1, 1
        assert_same(decode(rows, function=name)[0], records.dequantize(name, rows), name)

# Rows of very different sizes, a group of zeros, and one that lies wholly above zero.
original = (rng.standard_normal((N, K)) * np.logspace(-2, 2, N)[:, None]).astype(np.float32)
original[5, 64:128], original[6, :32] = 0, abs(original[6, :32])
PRODUCT = f"""
func.func @main(%x: tensor<{K}xf32>, %y: tensor<{N}xf32>) -> tensor<{N}xf32> {{
  %w = arith.constant dense<"0x{original.tobytes().hex()}"> : tensor<{N}x{K}xf32>
  %z = linalg.matvec ins(%w, %x : tensor<{N}x{K}xf32>, tensor<{K}xf32>)
      outs(%y : tensor<{N}xf32>) -> tensor<{N}xf32>
  return %z : tensor<{N}xf32>
}}
"""
# What rounding to that many even levels loses of a normal distribution, with a quarter to spare.
BOUNDS = {
    "q2": 0.42,
    "q3": 0.21,
    "q4": 0.11,
    "q5": 0.055,
    "q6": 0.026,
    "q8": 0.007,
    "iq": 0.11,
    "mx": 0.15,
}


def worst_error(name, rows):
    errors = np.linalg.norm(records.dequantize(name, rows) - original, axis=1)
    return (errors / np.linalg.norm(original, axis=1)).max()


for name in records.NAMES:
    text = whittle("opt", "-", f"--quantize={name}", stdin=PRODUCT).stdout
    (stored,) = re.findall(r'"0x([0-9A-F]{200,})"', text)
    rows = np.frombuffer(bytes.fromhex(stored), np.int8)
    weights, size = records.sizes(name)
    rows = rows[-N * K // weights * size :].reshape(N, -1)
    assert worst_error(name, rows) < BOUNDS[name[:2]], (name, worst_error(name, rows))
    if name[-1] in "01f":  # the types that the package can write too
        theirs = gguf.quantize(original, records.gguf_type(name))
        assert worst_error(name, rows) < 1.02 * worst_error(name, theirs), name
