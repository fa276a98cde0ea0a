# RUN: %python %s
"""Sums are cut into blocks that lie within groups, and the terms left over follow."""

from support.kernels import check, integers, scaled

check(
    scaled("i2", k=8), fires="HalveBlock CutFloatSumIntoBlocks", declines="CutIntegerSumIntoBlocks"
)
check(
    integers("i8", "i4", k=70),
    integers("i8", "i4", k=5, dynamic="k"),
    mode="strict",
    fires="CutIntegerSumIntoBlocks",
    declines="HalveBlock CutFloatSumIntoBlocks",
)
# No block of four or more divides a group of six.
check(scaled(k=6), declines="CutFloatSumIntoBlocks")
