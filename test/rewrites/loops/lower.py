# RUN: %python %s
"""Generics become loops over flat buffers."""

import numpy as np

from support.kernels import Kernel, check, generic, numbers, product, tensor
from support.tool import run

check(
    product("nk,k->n", n=3, k=5, fill=2),
    generic("x:i32:ji y:i32:ij", "%z = arith.addi %x, %x : i32", lambda x, y: 2 * x.T, i=3, j=2),
    # Each element is set although it has no terms.
    product("nk,k->n", n=3, k=0, dynamic="k", fill=7),
    fires="LowerGenericToLoops LowerFilledReductionToLoops FlattenLoad FlattenStore",
)

# A fill of the diagonal leaves the other elements' starts alone.
x, y = numbers("i32", 3, 3, 2), numbers("i32", 3, 3)
DIAGONAL = """
%filled = linalg.generic {indexing_maps = [affine_map<(i) -> ()>, affine_map<(i) -> (i, i)>],
    iterator_types = ["parallel"]} ins(%number : i32) outs(%y : tensor<3x3xi32>) {
  ^bb0(%a: i32, %old: i32): linalg.yield %a : i32
} -> tensor<3x3xi32>
%result = linalg.reduce { arith.addi } ins(%x : tensor<3x3x2xi32>) outs(%filled : tensor<3x3xi32>)
    dimensions = [2]"""
parameters = {"x": tensor("i32", x), "y": tensor("i32", y), "number": ("i32", np.int32(9))}
check(
    Kernel(parameters, DIAGONAL, "tensor<3x3xi32>", np.where(np.eye(3), 9, y) + x.sum(2)),
    declines="LowerFilledReductionToLoops",
)
check(
    generic("x:i32:i y:i32:i", "%z = arith.addi %x, %y : i32", np.add, i=5),
    declines="FlattenLoad FlattenStore",
)

# Views with offsets and strides, of which two share a buffer.
VIEWS = """
!w = memref<9x17xf32, strided<[80, 2], offset: 43>>
!x = memref<17xf32, strided<[40], offset: 1>>
!y = memref<9xf32, strided<[2], offset: 1>>
func.func @main(%a: memref<20x40xf32>, %b: memref<20xf32>) {
  %w = memref.subview %a[1, 3] [9, 17] [2, 2] : memref<20x40xf32> to !w
  %x = memref.subview %a[0, 1] [17, 1] [1, 1] : memref<20x40xf32> to !x
  %y = memref.subview %b[1] [9] [2] : memref<20xf32> to !y
  linalg.matvec ins(%w, %x : !w, !x) outs(%y : !y)
  linalg.add ins(%b, %b : memref<20xf32>, memref<20xf32>) outs(%b : memref<20xf32>)
  return
}"""
a, b = numbers("f32", 20, 40), numbers("f32", 20)
after = run(VIEWS, a, b)
b[1:19:2] += a[1:19:2, 3:37:2] @ a[:17, 1]
assert (after[0] == a).all() and (after[1] == 2 * b).all()
