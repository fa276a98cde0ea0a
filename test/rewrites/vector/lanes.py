# RUN: %python %s
"""Ops leave `whittle.lanes` one at a time, and those that cannot stay behind."""

import numpy as np

from support.kernels import check, generic, product, scaled, tensor

table = np.arange(8) * 11 - 30
MASKED_GATHER = """%i = linalg.index 0 : index; %j = linalg.index 1 : index;
    %at = arith.index_castui %x : i8 to index; %entry = tensor.extract %table[%at] : tensor<8xi32>;
    %column = arith.index_cast %j : index to i32; %above = arith.cmpi ult, %i, %j : index;
    %z = arith.select %above, %entry, %column : i32"""
keys = np.arange(51).reshape(3, 17) * 5 % 8
SQUARE = "%a = arith.muli %s, %s : i32; %z = arith.addi %x, %a : i32"
SCALAR_LANES = """HoistUniformOp HoistUniformLoad GatherLoad SpreadUniformOperand SpreadUniformResult
                  WidenIndex WidenComparedIndex WidenSum FoldLanesOfLane FoldShuffleOfBroadcast"""
check(
    generic(
        "x:u8:ij y:i32:ij",
        MASKED_GATHER,
        lambda x, y: np.where(np.triu(np.ones((3, 17)), 1), table[x], np.arange(17)),
        i=3, j=17, x=keys, tables={"table": tensor("i32", table)},
    ),
    generic("x:i32:i s:i32: y:i32:i", SQUARE, lambda x, s, y: x + s * s, i=9),
    generic("y:i32:i", "%z = arith.constant 5 : i32", lambda y: np.full(9, 5), i=9),
    product("k,kn->n", k=3, n=9),
    fires=f"{SCALAR_LANES} WidenLoad WidenStore WidenElementwise",
)  # fmt: skip

# A lane of these sums is a block, whose values are vectors already.
BLOCK_LANES = "WidenLookup WidenExtract WidenShuffle WidenBroadcast"
ZERO_POINTS = """%a = arith.extsi %x : i8 to i32; %b = arith.extui %q : i2 to i32;
    %c = arith.extui %s : i2 to i32; %w = arith.subi %b, %c : i32;
    %t = arith.muli %w, %a : i32; %z = arith.addi %y, %t : i32"""
check(
    generic(
        "x:i8:gk q:u2:ngk s:u2:ng y:i32:n",
        ZERO_POINTS,
        lambda x, q, s, y: y + np.einsum("gk,ngk->n", x, q - s[..., None]),
        n=2, g=5, k=8,
    ),
    generic("x:f4E2M1FN:i y:f32:i", "%z = arith.extf %x : f4E2M1FN to f32", lambda x, y: x, i=9),
    scaled("u2"),
    fires=f"{BLOCK_LANES} FoldShuffleOfShuffle",
)  # fmt: skip

check(
    generic("x:i32:i y:i32:i", "%z = arith.subi %x, %y : i32", np.subtract, i=9),
    fires="WidenElementwise",
    declines=f"{SCALAR_LANES} {BLOCK_LANES}",
)
