# REQUIRES: avx_vnni
# RUN: %python %s
"""AVX-VNNI's `vpdpbusd` takes registers of up to 256 bits."""

from support.kernels import check, scaled
from support.vector_ops import dot_tree

SELECTIONS = "ChainDots SelectDotAndAdd SelectDotOfQuads"
check(dot_tree(16), dot_tree(32), cpu="alderlake", fires=SELECTIONS, declines="HalveDotAndAdd")
check(dot_tree(128), cpu="alderlake", fires=f"{SELECTIONS} HalveDotAndAdd HalveDotOfQuads")
products = [scaled(codes, m=m, n=21, g=17, k=32) for codes in ("u8", "i4") for m in (1, 19)]
check(*products, cpu="alderlake", mode="int8", fires=SELECTIONS, declines="SumProductsInPairs")
