# RUN: %python %s
"""Sums of products of small integers become dot products of bytes."""

import numpy as np

from support.kernels import check, integers, quantized, scaled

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
check(integers("u8", "u8"), declines="FormDotOfLeftCodes FormDotOfRightCodes")
