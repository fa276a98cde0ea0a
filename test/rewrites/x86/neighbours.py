# REQUIRES: avx2
# RUN: %python %s
"""Neighbouring words are added within 128 bits, and put back in order afterwards."""

from support.kernels import check
from support.vector_ops import neighbours

RULE = "AddNeighboursWithinQuads"
check(neighbours(8, 100), neighbours(16, 30000), cpu="haswell", fires=RULE)
check(neighbours(16, 100), cpu="haswell", options=["--param=lanes=16"], fires=RULE)
# The sum fills no register, or its terms are not neighbours.
check(
    neighbours(4, 100),
    neighbours(12, 100),
    neighbours(8, 100, step=3),
    cpu="haswell",
    declines=RULE,
)
check(neighbours(8, 100), cpu="x86-64", options=["--param=lanes=8"], declines=RULE)
