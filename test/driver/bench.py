# RUN: %python %s
"""Checks what `bench` counts, and that its rates follow from its times."""

import json
import math

from support import whittle

PRODUCT = """
func.func @main(%a: tensor<?x16xf32>, %b: tensor<16x8xf32>, %c: tensor<?x8xf32>) -> tensor<?x8xf32> {
  %squares = arith.mulf %b, %b : tensor<16x8xf32>
  %r = linalg.matmul ins(%a, %squares : tensor<?x16xf32>, tensor<16x8xf32>)
                     outs(%c : tensor<?x8xf32>) -> tensor<?x8xf32>
  return %r : tensor<?x8xf32>
}"""
SCRATCH = """
func.func @main(%i: index) -> i8 {
  %one = arith.constant 1 : i8
  %scratch = memref.alloc() : memref<1000000xi8>
  linalg.fill ins(%one : i8) outs(%scratch : memref<1000000xi8>)
  %r = memref.load %scratch[%i] : memref<1000000xi8>
  return %r : i8
}"""


def bench(program, *options):
    return whittle("bench", "-", "--seconds=0.01", *options, stdin=program)


inputs = ["--input=5x16xf32=random", "--input=16x8xf32=1", "--input=5x8xf32=0"]
figures = json.loads(bench(PRODUCT, "--json", "--cold", *inputs).stdout)
assert figures["flops"] == 2 * 5 * 16 * 8, figures
assert figures["bytes"] == 4 * (5 * 16 + 16 * 8 + 2 * 5 * 8), figures
assert figures["cold"] and 0 < figures["min_ms"] <= figures["median_ms"], figures
assert math.isclose(figures["gb_per_s"] * figures["median_ms"] * 1e6, figures["bytes"])
assert math.isclose(figures["gflop_per_s"] * figures["median_ms"] * 1e6, figures["flops"])

figures = json.loads(bench(SCRATCH, "--json", "--script=reference").stdout)
assert 1000000 <= figures["peak_allocated_bytes"] < 1001000 and figures["flops"] is None, figures

done = bench(PRODUCT)
assert "using --input 64x16xf32=random" in done.stderr, done
assert all(word in done.stdout for word in ("median", "GB/s", "GFLOP/s")), done
