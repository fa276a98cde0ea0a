# REQUIRES: avx2
# RUN: %python %s
"""Products are summed in pairs, in i16 for as long as that cannot overflow."""

from support.kernels import check
from support.vector_ops import dot, neighbours, pairs

RULES = "SumProductsInPairs HalveRunsOfDot SplitHighBitOfCodes"
kernels = dot(32, 4, 128), dot(32, 4, 129), dot(64, 16, 255), pairs(16, 16383)
ALL = f"{RULES} AddBeforeWidening AddNeighboursBeforeWidening"
check(*kernels, neighbours(8, 16383), neighbours(4, 100, step=3), cpu="haswell", fires=ALL)
check(dot(32, 2, 128), pairs(16, 16384), neighbours(8, 16384), cpu="haswell", declines=ALL)
check(*kernels[:3], cpu="x86-64", declines=RULES)
