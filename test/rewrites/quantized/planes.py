# RUN: %python %s
"""A block's dot product is cut into words of four bytes."""

import numpy as np

from support.kernels import check, quantized, scaled

PLANES = "SplitDotIntoPlanes MovePlaneThroughLookup MovePlaneThroughSplatOp MaskPlaneOfCodes"
FLOAT4 = "%level = arith.extf %q : f4E2M1FN to f32; %w = arith.mulf %level, %s : f32"
check(
    scaled("i2"),
    scaled("u3"),
    quantized("f4E2M1FN", FLOAT4, np.multiply),
    mode="int8",
    fires=PLANES,
    declines="SplitDotIntoHalves",
)
# Whole bytes have no planes, and a panel holds all codes as bytes.
check(
    scaled("i8"),
    scaled("i4", m=8, n=9, g=2),
    mode="int8",
    fires="SplitDotIntoHalves",
    declines=PLANES,
)

# A block of several words is summed as integers, with each plane's words added first.
WORDS = "SplitDotIntoWords AddWordsBeforeSumming WidenReduction"
long_rows = [scaled(codes, g=4, k=64) for codes in ("i2", "u3", "i4", "u6", "i8")]
long_rows.append(quantized("f4E2M1FN", FLOAT4, np.multiply, g=4, k=32))
check(*long_rows, mode="int8", fires=WORDS, declines="HalveBlockOfShortRow")
check(*long_rows, mode="int8", cpu="native", options=["--param=block_words=2"])
check(scaled(g=5, k=32), mode="int8", fires="HalveBlockOfShortRow", declines=WORDS)
