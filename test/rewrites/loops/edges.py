# RUN: %python %s
"""Panels away from a product's edge are packed by whole vectors."""

from support.kernels import check, product

RULES = "DropClampAwayFromEdge PrefetchRowsOfPanel"
# The last panel is whole, lacks one lane, or has only one.
widths = (product(m=9, n=n, k=5) for n in (16, 15, 17, 40))
check(*widths, product(m=8, n=23, k=4, dynamic="n"), fires=RULES)
# These lanes lie a row apart, and are gathered anyway.
check(product("mk,nk->mn", m=9, n=17, k=5), declines=RULES)
