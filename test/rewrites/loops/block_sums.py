# RUN: %python %s
"""The peaks and sums of several blocks of activations are taken at once, and the product is the same."""

from support.kernels import check, quantized

RULES = "SumBytesByDots SplitReductionsOfBlocksAcrossLanes WidenMaximum"
DECODE = """%code = arith.uitofp %q : i4 to f32; %zero = arith.constant 5.0 : f32;
    %level = arith.subf %code, %zero : f32; %w = arith.mulf %level, %s : f32"""


def offset(**sizes):
    return quantized("u4", DECODE, lambda q, s: (q - 5) * s, k=32, n=9, **sizes)


check(offset(g=13), offset(g=8, m=3), mode="int8", cpu="haswell", fires=RULES)
check(
    offset(g=13), mode="int8", cpu="neoverse-n1", options=["--param=lanes=8"], fires="WidenMaximum"
)
# Exact activations have no peaks, and their sums are of floats.
check(offset(g=13), cpu="haswell", declines=RULES)
