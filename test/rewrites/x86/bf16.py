# REQUIRES: avx512_bf16
# RUN: %python %s
"""Pairs of bf16 numbers take `vdpbf16ps`, in registers of each size."""

from support.kernels import bf16_product, check
from support.vector_ops import pair_fma

kernels = [pair_fma(size) for size in (4, 8, 16, 32)]
check(*kernels, cpu="cooperlake", mode="fast", fires="SelectPairFma HalvePairFma")
panel, pairs = bf16_product(m=70, n=75, k=67), ["--param=bf16_pairs=1"]
check(panel, cpu="cooperlake", mode="fast", options=pairs, fires="SelectPairFma")
