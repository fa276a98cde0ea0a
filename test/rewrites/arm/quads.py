# RUN: %python %s
"""Dot products of either sign take `sdot` or `usdot`, and `smull` on a CPU that has neither."""

from support.kernels import check
from support.vector_ops import dot, dot_tree, signed_dot

kernels = [dot(size, 4, largest) for size in (8, 16, 64) for largest in (127, 128, 255)]
kernels += [signed_dot(size, run, 128) for size, run in ((16, 4), (64, 4), (64, 16), (12, 4))]
kernels += [signed_dot(16, 4, 127), dot_tree(64)]
DOTS = "SelectNeonDot SelectNeonDotAndAdd ChainDots HalveDotAndAdd HalveDotOfQuads"
LONG = "SelectShortPairsOfProducts SelectLongPairsOfProducts"
check(
    *kernels,
    cpu="neoverse-n1",
    fires="SelectNeonDot ReadSmallCodesAsSigned CenterLargeCodes",
    declines=LONG,
)
check(*kernels, cpu="neoverse-v1", fires=DOTS, declines="CenterLargeCodes")
check(*kernels, cpu="cortex-a72", fires=LONG, declines="SelectNeonDot SelectNeonDotAndAdd")
