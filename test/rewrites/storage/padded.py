# RUN: %python %s
"""Vector and scalar accesses agree on elements that memory pads: i1, i12, i24 and tf32."""

import numpy as np

from support.library import Library

FUNCTION = """
func.func @through_$T(%x: memref<5xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %first = memref.alloca() : memref<5x$T>
  %second = memref.alloca() : memref<5x$T>
  %wide = vector.load %x[%c0] : memref<5xi32>, vector<5xi32>
  %bits = arith.trunci %wide : vector<5xi32> to vector<5x$BITS>
  %lanes = vector.bitcast %bits : vector<5x$BITS> to vector<5x$T>
  vector.store %lanes, %first[%c0] : memref<5x$T>, vector<5x$T>
  scf.for %i = %c0 to %c5 step %c1 {
    %element = memref.load %first[%i] : memref<5x$T>
    %mirror = affine.apply affine_map<(i) -> (4 - i)>(%i)
    memref.store %element, %second[%mirror] : memref<5x$T>
  }
  %reversed = vector.load %second[%c0] : memref<5x$T>, vector<5x$T>
  %reversed_bits = vector.bitcast %reversed : vector<5x$T> to vector<5x$BITS>
  %result = arith.extui %reversed_bits : vector<5x$BITS> to vector<5xi32>
  vector.store %result, %x[%c0] : memref<5xi32>, vector<5xi32>
  return
}
"""
WIDTHS = {"i1": 1, "i12": 12, "i24": 24, "tf32": 19}
library = Library(
    "".join(FUNCTION.replace("$T", t).replace("$BITS", f"i{w}") for t, w in WIDTHS.items())
)
for x in np.random.default_rng(0).integers(0, 1 << 31, (8, 5)):
    for element, width in WIDTHS.items():
        [y] = library(x, function=f"through_{element}")
        assert np.array_equal(y, x[::-1] % (1 << width)), element
