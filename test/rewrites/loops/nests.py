# RUN: %python %s
"""Sums move into registers, and loops merge where their accesses run on."""

import numpy as np

from support.kernels import Kernel, check, generic, numbers, product, tensor

ADD = "%z = arith.addi %x, %y : i32"


check(
    product("ngk,gk->n", n=2, g=3, k=3, fill=1),
    generic("x:i32:ij y:i32:ij", ADD, np.add, i=3, j=3),
    product("bmk,kn->bmn", b=2, m=2, n=3, k=2),
    fires="""CarrySumInRegister ForwardInitialValue MergeSums MergeInnerParallelLoops
             MergeOuterParallelLoops""",
)
check(
    product("ngk,kg->n", n=2, g=3, k=3),
    generic("x:i32:ji y:i32:ij", ADD, lambda x, y: x.T + y, i=3, j=3),
    product("bmk,bkn->bmn", b=2, m=2, n=3, k=2),
    declines="""ForwardInitialValue MergeSums MergeInnerParallelLoops MergeOuterParallelLoops
                MergeSumsOverWindow MergeLoopsOverPositions""",
)

# A reduction with two results, and one that may fail, stay in memory.
x = numbers("i32", 5, 9)
ARGMAX = """
%best, %result = linalg.generic {indexing_maps = [affine_map<(i, k) -> (i, k)>,
    affine_map<(i, k) -> (i)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]}
    ins(%x : tensor<5x9xi32>) outs(%low, %low : tensor<5xi32>, tensor<5xi32>) {
  ^bb0(%a: i32, %most: i32, %at: i32):
    %k = linalg.index 1 : index
    %here = arith.index_cast %k : index to i32
    %is_more = arith.cmpi sgt, %a, %most : i32
    %value = arith.select %is_more, %a, %most : i32
    %place = arith.select %is_more, %here, %at : i32
    linalg.yield %value, %place : i32, i32
} -> (tensor<5xi32>, tensor<5xi32>)"""
CHECKED = '%c = arith.constant 999 : i32; %ok = arith.cmpi slt, %x, %c : i32; cf.assert %ok, "big"'
parameters = {"x": tensor("i32", x), "low": tensor("i32", np.full(5, -999))}
check(
    Kernel(parameters, ARGMAX, "tensor<5xi32>", x.argmax(1)),
    generic("x:i32:ik y:i32:i", f"{CHECKED}; {ADD}", lambda x, y: y + x.sum(1), i=5, k=9, fill=3),
    declines="CarrySumInRegister ForwardInitialValue",
)
