# REQUIRES: avx512_vnni
# RUN: %python %s
"""Dot products take `vpdpbusd`, in registers of each size."""

from support.kernels import check, scaled
from support.vector_ops import dot, dot_tree

SELECTIONS = "ChainDots SelectDotAndAdd SelectDotOfQuads"
HALVINGS = "HalveDotAndAdd HalveDotOfQuads"
CPU = "cascadelake"
check(*map(dot_tree, (16, 32, 64)), cpu=CPU, fires=SELECTIONS, declines=HALVINGS)
check(dot_tree(256), cpu=CPU, fires=f"{SELECTIONS} {HALVINGS}")
check(dot(24, 4, 255), dot(64, 2, 128, "i16"), cpu=CPU, declines=f"{SELECTIONS} {HALVINGS}")
# Panels of whole bytes become dot products too.
for codes in "i8", "u8", "i4":
    check(scaled(codes, m=19, n=21, k=32), cpu=CPU, mode="int8", fires="SelectDotAndAdd")
