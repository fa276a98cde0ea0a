# RUN: %python %s
"""On Arm, bytes are multiplied as signed, and a panel takes a zero point out of its codes."""

from support.kernels import check, integers, quantized, scaled

DECODE = """%level = arith.uitofp %q : i4 to f32; %zero = arith.constant {} : f32;
    %moved = arith.subf %level, %zero : f32; %w = arith.mulf %moved, %s : f32"""


def offset(zero, **sizes):
    return quantized("u4", DECODE.format(zero), lambda q, s: (q - zero) * s, k=32, **sizes)


ARM = {"cpu": "neoverse-n1", "mode": "int8"}
streams = [scaled("i8", n=9, g=8, k=32), scaled("u8", n=9, k=32), integers("u8", "u8"), offset(8.0)]
fires = "FormSignedDot CenterCodesForSignedDot SplitDotIntoRegisters"
check(*streams, **ARM, fires=fires, declines="SubtractZeroPointFromBytes")
check(offset(128.0, m=9, n=9, g=2), **ARM, fires="SubtractZeroPointFromBytes")
others = [offset(zero, m=9, n=9, g=2) for zero in (7.5, 129.0, -113.0)]
check(*others, **ARM, declines="SubtractZeroPointFromBytes")
check(*streams[:2], mode="int8", declines=fires)
