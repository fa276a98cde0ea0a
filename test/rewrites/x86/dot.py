# REQUIRES: avx2
# RUN: %python %s
"""Dot products take `pmaddubsw` and `pmaddwd`, in registers of each size."""

from support.kernels import check
from support.vector_ops import dot, host_has, pairs

SELECTIONS = "SelectMultiplyAddBytes SelectMultiplyAddWords"
HALVINGS = "HalveDot HalveAddPairs"
kernels = [
    kernel
    for size in (16, 32, 64)
    for kernel in (dot(size, 2, 128, "i16"), pairs(size // 2, 32767))
]
check(*kernels, cpu="haswell", fires=f"{SELECTIONS} {HALVINGS}")
if host_has("avx512bw"):
    check(*kernels, cpu="skylake-avx512", fires=SELECTIONS, declines=HALVINGS)
# These fill no register.
check(dot(24, 2, 128, "i16"), pairs(12, 32767), cpu="haswell", declines=f"{SELECTIONS} {HALVINGS}")
