# RUN: %python %s
"""Sums and parallel loops are split across lanes, where their order is free."""

import numpy as np

from support.kernels import Kernel, check, generic, in_order, numbers, product, reals, tensor


def reduce(op, answer, element="i32", flags="", **given):
    body = f"%z = arith.{op} %y, %x {flags} : {element}"
    return generic(f"x:{element}:k y:{element}:", body, answer, **{"k": 23} | given)


def handwritten(end):
    """A user's own loop, whose end may be negative."""
    x = numbers("f32", 40)
    text = """%first = arith.constant 0 : index
    %step = arith.constant 1 : index
    %one = arith.constant 1.0 : f32
    %result = scf.for %i = %first to %end step %step iter_args(%sum = %one) -> f32 {
      %x = tensor.extract %all[%i] : tensor<40xf32>
      %term = arith.addf %x, %one : f32
      %next = arith.addf %sum, %term : f32
      scf.yield %next : f32
    }"""
    parameters = {"all": tensor("f32", x), "end": ("index", np.int64(end))}
    return Kernel(parameters, text, "f32", 1 + (x[: max(end, 0)] + 1).sum())


SUMS = "SplitFloatSumAcrossLanes SplitIntegerSumAcrossLanes SplitIdempotentSumAcrossLanes"
GROUPS = "StepByWholeGroups PeelLastIteration"
check(
    reduce("addf", lambda x, y: y + x.sum(), "f32"),
    reduce("addi", lambda x, y: y + x.sum(), dynamic="k"),
    reduce("xori", lambda x, y: y ^ np.bitwise_xor.reduce(x)),
    reduce("minsi", lambda x, y: min(y, x.min())),
    reduce("maximumf", lambda x, y: np.nan, "f32", x=np.where(np.arange(23) == 6, np.nan, 1)),
    generic("x:i32:i y:i32:i", "%z = arith.subi %x, %y : i32", np.subtract, i=23),
    handwritten(-1),
    handwritten(37),
    product("gk,g->", g=7, k=6),
    fires=f"{SUMS} SplitLoopAcrossLanes {GROUPS}",
    declines="MoveContiguousStoresInside",
)
x = reals(23).astype(np.float16)
check(
    reduce("addf", lambda x, y: in_order(y, x), "f16", x=x),
    reduce("subf", lambda x, y: y - x.sum(), "f32"),
    reduce("addi", lambda x, y: y + x.sum(), flags="overflow<nsw>"),
    reduce("maxsi", lambda x, y: max(y, x.max()), k=3),
    generic("x:i32:i y:i32:i", "%z = arith.subi %x, %y : i32", np.subtract, i=3),
    declines=f"{SUMS} SplitLoopAcrossLanes",
)
check(reduce("addf", lambda x, y: in_order(y, x), "f32", x=reals(23)), mode="strict", declines=SUMS)

x = numbers("i32", 5, 9)
TURNED = """%buffer = memref.alloc() : memref<9x5xi32>
%in = bufferization.to_buffer %x read_only : tensor<5x9xi32> to memref<5x9xi32>
%view = memref.transpose %buffer (i, j) -> (j, i) : memref<9x5xi32> to memref<5x9xi32, strided<[1, 5]>>
linalg.add ins(%in, %in : memref<5x9xi32>, memref<5x9xi32>) outs(%view : memref<5x9xi32, strided<[1, 5]>>)
%result = bufferization.to_tensor %buffer restrict : memref<9x5xi32> to tensor<9x5xi32>"""
check(
    Kernel({"x": tensor("i32", x)}, TURNED, "tensor<9x5xi32>", 2 * x.T),
    fires="MoveContiguousStoresInside",
)
check(product("gk,g->", g=7, k=8), fires="SplitFloatSumAcrossLanes", declines=GROUPS)
