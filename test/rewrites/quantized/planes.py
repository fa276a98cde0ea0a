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
