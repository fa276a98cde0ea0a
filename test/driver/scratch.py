# RUN: %python %s
"""Scratch memory is kept between calls, and calls of any size, even at once, do not share it."""

import resource
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from support import Library

# Five doublings, each into a temporary.
STEP = """  %twice{n} = linalg.add ins(%x{n}, %x{n} : tensor<?xi32>, tensor<?xi32>) outs(%empty : tensor<?xi32>) -> tensor<?xi32>
  %x{m} = tensor.insert %zero into %twice{n}[%c{n}] : tensor<?xi32>
"""
PROGRAM = f"""func.func @main(%n: index) -> i32 {{
  {"".join(f"%c{n} = arith.constant {n} : index " for n in range(5))}
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %empty = tensor.empty(%n) : tensor<?xi32>
  %x0 = linalg.fill ins(%one : i32) outs(%empty : tensor<?xi32>) -> tensor<?xi32>
{"".join(STEP.format(n=n, m=n + 1) for n in range(5))}
  %start = arith.constant dense<0> : tensor<i32>
  %dot = linalg.dot ins(%x5, %x1 : tensor<?xi32>, tensor<?xi32>) outs(%start : tensor<i32>) -> tensor<i32>
  %total = tensor.extract %dot[] : tensor<i32>
  return %total : i32
}}"""
library = Library(PROGRAM, ["--threads=1"])


def call(size):
    assert library(size)[0] == 64 * (size - 5), size


def faults():
    return resource.getrusage(resource.RUSAGE_SELF).ru_minflt


# Each temporary is too large for glibc's malloc to keep.
LARGE = 9_000_000
for _ in range(2):
    call(LARGE)
before = faults()
call(LARGE)
call(LARGE // 2)
assert faults() - before < 20, faults() - before

sizes = (10 ** np.random.default_rng(0).uniform(1, 6, 200)).astype(int).tolist()
with ThreadPoolExecutor(4) as pool:
    list(pool.map(call, sizes))
