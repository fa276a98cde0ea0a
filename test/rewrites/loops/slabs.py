# RUN: %python %s
"""Long columns are summed a few rows at a time, each with its terms in order."""

from support.kernels import check, in_order, product, reals

x, w, y = reals(131), reals(131, 150), reals(150)
ordered = product("k,kn->n", k=131, n=150, x=x, w=w, y=y)
ordered.answer = in_order(y, w.T * x)
check(ordered, mode="strict", options=["--param=slab_columns=64"], fires="SumColumnsInSlabs")
check(product("k,kn->n", k=127, n=128), declines="SumColumnsInSlabs")
