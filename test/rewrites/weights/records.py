# RUN: %python %s
"""Gathers decode only their rows of records, and a wrong declaration or layout gets a clear error."""

import tempfile

import numpy as np

from support import ROOT, Library, WhittleError, assert_same, records, whittle

rows, declaration = records.declaration("q6_k", 5, 512)
GATHER = f"""{declaration}
func.func @main(%rows: {rows}, %row: index) -> tensor<512xf32> {{
  %w = call @decode(%rows) : ({rows}) -> tensor<5x512xf32>
  %one = tensor.generate {{
  ^bb0(%k: index):
    %weight = tensor.extract %w[%row, %k] : tensor<5x512xf32>
    tensor.yield %weight : f32
  }} : tensor<512xf32>
  return %one : tensor<512xf32>
}}"""
stored = records.random_rows(np.random.default_rng(0), "q6_k", 5, 512)
assert_same(Library(GATHER)(stored, 3)[0], records.dequantize("q6_k", stored)[3])
assert "5x2x16x16xf32" not in whittle("explain", "-", stdin=GATHER).stdout


def refused(words, program, *options):
    try:
        whittle("opt", "-", *options, stdin=program)
    except WhittleError as error:
        assert words in str(error), error
    else:
        raise AssertionError(f"no error for: {words}")


refused("did you mean 'q6_k'", GATHER.replace("q6_k", "q6k"))
for old, new in (
    ("q6_k", "q4"),
    ("q6_k", "bf16"),
    ("x420x", "x421x"),
    ("x420x", "x210x"),
    ("xi8", "xi16"),
):
    refused("cannot be decoded", GATHER.replace(old, new))

PRODUCT = f"""func.func @main(%x: tensor<32xf32>, %y: tensor<1xf32>) -> tensor<1xf32> {{
  %w = arith.constant dense<{[np.linspace(-1, 2, 32).tolist()]}> : tensor<1x32xf32>
  %z = linalg.matvec ins(%w, %x : tensor<1x32xf32>, tensor<32xf32>) outs(%y : tensor<1xf32>) -> tensor<1xf32>
  return %z : tensor<1xf32>
}}"""
Q4_0 = (ROOT / "rewrites/formats/q4_0.mlir").read_text()
for words, old, new in (
    ("must only move bits", "p floordiv 16 * 4", "0"),  # two codes in one place
    ("must only move bits", "constant 15 : i8", "constant 7 : i8"),  # a bit with no place
    ("@measure, @share and @fit", "@extreme", "@share"),
):
    with tempfile.NamedTemporaryFile("w", suffix=".mlir") as file:
        file.write(Q4_0.replace(old, new))
        file.flush()
        refused(words, PRODUCT, f"--quantize={file.name}")
