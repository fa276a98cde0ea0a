# RUN: %python %s
"""Signed dot products and pairs of bf16 numbers are right on a CPU that has no instruction for them."""

from support.kernels import check
from support.vector_ops import pair_fma, signed_dot

dots = [signed_dot(size, run, 128) for size, run in ((4, 1), (12, 3), (16, 4), (32, 32))]
check(*dots, pair_fma(3), pair_fma(8), fires="ExpandSignedDot ExpandPairFma")
