# RUN: %python %s
"""Threads that store neighbouring elements lose none of each other's bits."""

import numpy as np

from support.library import Library

FUNCTION = """
func.func @interleave$T(%from: memref<?x$T>, %to: memref<?x$T>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %n = memref.dim %from, %c0 : memref<?x$T>
  omp.parallel {
    omp.wsloop {
      omp.loop_nest (%parity) : index = (%c0) to (%c2) step (%c1) {
        scf.for %i = %parity to %n step %c2 {
          %x = memref.load %from[%i] : memref<?x$T>
          memref.store %x, %to[%i] : memref<?x$T>
        }
        omp.yield
      }
    }
    omp.terminator
  }
  return
}
"""
library = Library("".join(FUNCTION.replace("$T", t) for t in ("i4", "i6")), ["--threads=2"])
for width in (4, 6):
    x = np.random.default_rng(0).integers(0, 1 << width, 1 << 20, np.uint8)
    assert np.array_equal(library(x, np.zeros_like(x), function=f"interleavei{width}")[1], x)
