# RUN: %python %s
"""Sums of products of small integers become dot products of bytes."""

import numpy as np

from support.kernels import check, generic, integers, quantized, scaled

FLOAT4 = "%level = arith.extf %q : f4E2M1FN to f32; %w = arith.mulf %level, %s : f32"
LOOK_UP = """%i = arith.index_castui %q : i4 to index; %table = arith.constant dense<{}> : tensor<16xf32>;
             %level = tensor.extract %table[%i] : tensor<16xf32>; %w = arith.mulf %level, %s : f32"""
TABLES = "ScaleTableForDot ScaleTableToBytes FoldOffsetIntoTable"
floats = quantized("f4E2M1FN", FLOAT4, np.multiply)

check(
    floats,
    scaled("i4"),
    mode="int8",
    fires="ScaleTableForDot SumProductsAsIntegers FormDotOfRightCodes FoldOffsetIntoTable FlipSignOfCode",
)
check(floats, fires="ScaleTableToBytes", declines="ScaleTableForDot SumProductsAsIntegers")
check(floats, options=["--param=float_table_entries=16"], declines=TABLES)

# One entry is too large for a byte.
wide = np.array([*range(15), 128.0])
check(
    quantized("u4", LOOK_UP.format(wide.tolist()), lambda q, s: wide[q] * s),
    scaled("u4"),
    mode="int8",
    declines=f"{TABLES} FlipSignOfCode",
)

check(integers("u8", "i8"), fires="FormDotOfLeftCodes", declines="FormDotOfRightCodes")
# Neither side fits a signed byte.
check(integers("u8", "u8"), integers("u8", "u8", x=255, q=255), fires="CenterValuesForDot")


def zero_points(left, right, **given):
    """(x - a) * (q - b), with a zero point for each row of both."""
    return generic(
        f"x:i8:mk q:i8:nk a:{left}:m b:{right}:n y:i32:mn",
        f"""%x32 = arith.extsi %x : i8 to i32; %q32 = arith.extsi %q : i8 to i32;
        %a32 = arith.{"bitcast" if left == "i32" else "extsi"} %a : {left} to i32;
        %b32 = arith.{"bitcast" if right == "i32" else "extsi"} %b : {right} to i32;
        %u = arith.subi %x32, %a32 : i32; %v = arith.subi %q32, %b32 : i32;
        %t = arith.muli %u, %v : i32; %next = arith.addi %y, %t : i32""",
        lambda x, q, a, b, y: (y + (x - a[:, None]) @ (q - b[:, None]).T).astype(np.int32),
        **{"m": 1, "n": 3, "k": 70} | given,
    )


HOISTS = "HoistLeftIntegerZeroPoint HoistRightIntegerZeroPoint"
check(
    zero_points("i8", "i8"),
    zero_points("i32", "i32", m=9, n=11, a=2**31 - 1, b=-(10**9)),
    mode="strict",
    fires=f"{HOISTS} FormDotOfRightCodes",
)
check(integers("i8", "i8"), declines=f"{HOISTS} CenterValuesForDot")
