# REQUIRES: avx2
# RUN: %python %s
"""Products are summed in pairs, in i16 for as long as that cannot overflow."""

from support.kernels import check
from support.vector_ops import dot, pairs

RULES = "SumProductsInPairs HalveRunsOfDot SplitHighBitOfCodes"
kernels = dot(32, 4, 128), dot(32, 4, 129), dot(64, 16, 255), pairs(16, 16383)
check(*kernels, cpu="haswell", fires=f"{RULES} AddBeforeWidening")
check(dot(32, 2, 128), pairs(16, 16384), cpu="haswell", declines=f"{RULES} AddBeforeWidening")
check(*kernels[:3], cpu="x86-64", declines=RULES)
