# RUN: %python %s %t
"""Constants large enough to bypass LLVM keep their bytes, in memory and in files."""

import sys
from pathlib import Path

import numpy as np

from support import Library, run, whittle

COUNT = 1 << 16
rng = np.random.default_rng(0)
floats = rng.standard_normal(COUNT).astype(np.float32)
shorts = rng.integers(-(1 << 15), 1 << 15, (COUNT // 4, 4), np.int16)
PROGRAM = f"""
func.func @main() -> (tensor<{COUNT}xf32>, tensor<{COUNT // 4}x4xi16>) {{
  %a = arith.constant dense_resource<weights> : tensor<{COUNT}xf32>
  %b = arith.constant dense<"0x{shorts.tobytes().hex()}"> : tensor<{COUNT // 4}x4xi16>
  return %a, %b : tensor<{COUNT}xf32>, tensor<{COUNT // 4}x4xi16>
}}
{{-# dialect_resources: {{ builtin: {{ weights: "0x04000000{floats.tobytes().hex()}" }} }} #-}}
"""

for a, b in (run(PROGRAM), Library(PROGRAM)()):
    assert np.array_equal(a, floats) and np.array_equal(b, shorts)

path = Path(f"{sys.argv[1]}.o")
whittle("compile", "-", "-o", path, "--cpu=neoverse-n1", "--script=reference", stdin=PROGRAM)
assert path.read_bytes().count(floats.tobytes()) == path.read_bytes().count(shorts.tobytes()) == 1
