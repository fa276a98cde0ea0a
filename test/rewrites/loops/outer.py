# RUN: %python %s
"""Sums down columns run side by side, each with its terms in order."""

from support.kernels import check, in_order, product, reals

x, w, y = reals(13), reals(13, 23), reals(23)
ordered = product("k,kn->n", k=13, n=23, x=x, w=w, y=y)
ordered.answer = in_order(y, w.T * x)
check(ordered, mode="strict", fires="SplitLoopOfSumsAcrossLanes")
check(
    product("k,kn->n", k=13, n=3),
    product("k,nk->n", k=3, n=8),
    declines="SplitLoopOfSumsAcrossLanes",
)
