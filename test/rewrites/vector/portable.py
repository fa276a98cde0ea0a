# RUN: %python %s
"""Dot products and lookups are ordinary arithmetic where no instruction takes them."""

from support.kernels import check
from support.vector_ops import dot, lookup, pairs

DOTS = "ExpandShortDot ExpandSingleDot"
LOOKUPS = "ExpandScalarLookup ExpandVectorLookup"
check(
    dot(16, 8, 255),
    dot(6, 2, 255, "i16"),
    lookup(4, 5, "f32"),
    pairs(6, 32767),
    fires=f"ExpandLongDot {DOTS} {LOOKUPS} ExpandAddPairs",
)
# A run of three has no halves.
check(dot(9, 3, 200), fires=DOTS, declines=f"ExpandLongDot {LOOKUPS} ExpandAddPairs")
