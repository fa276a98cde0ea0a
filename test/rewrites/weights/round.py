# RUN: %python %s
"""Rounding while a program runs gives what `--quantize` stores, in each kind of format."""

import tempfile
from pathlib import Path

import numpy as np

from support import ROOT, assert_same, run

ROWS = "tensor<2x256xf32>"
weights = np.random.default_rng(0).standard_normal((2, 256), np.float32)
stored = f"""func.func @main(%x: tensor<256x256xf32>) -> {ROWS} {{
  %w = arith.constant dense<"0x{weights.tobytes().hex()}"> : {ROWS}
  %zero = arith.constant dense<0.0> : {ROWS}
  %y = linalg.matmul ins(%w, %x : {ROWS}, tensor<256x256xf32>) outs(%zero : {ROWS}) -> {ROWS}
  return %y : {ROWS}
}}"""
rounding = f"""func.func private @round({ROWS}, tensor<f32>) -> {ROWS} attributes {{whittle.format = "FORMAT"}}
func.func @main(%w: {ROWS}, %peak: tensor<f32>) -> {ROWS} {{
  %rounded = call @round(%w, %peak) : ({ROWS}, tensor<f32>) -> {ROWS}
  return %rounded : {ROWS}
}}"""

with tempfile.TemporaryDirectory() as folder:
    weighing = Path(folder, "weighing.mlir")
    weighing.write_text(
        (ROOT / "rewrites/formats/q4.mlir")
        .read_text()
        .replace("%group: vector<32xf32>)", "%plain: vector<32xf32>, %by: vector<32xf32>)")
        .replace("  %high =", "  %group = arith.mulf %plain, %by : vector<32xf32>\n  %high =")
    )
    for name in ("q3_k", "nvfp4", "bf16", str(weighing)):
        options = [f"--quantize={name}", "--script=reference"]
        (expected,) = run(stored, np.eye(256, dtype="f4"), options=options)
        (rounded,) = run(rounding.replace("FORMAT", name), weights, abs(weights).max())
        assert (rounded != weights).any()
        assert_same(rounded + np.float32(0), expected, name)  # The product loses a zero's sign.
