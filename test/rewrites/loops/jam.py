# RUN: %python %s
"""Several rows' sums share a loop, and the rows left over follow."""

from support.kernels import check, product

RULES = "StreamDistantRows JamRowsIntoSum"
check(product("nk,k->n", n=11, k=19), product("nk,k->n", n=3, k=9, dynamic="n"), fires=RULES)
# There is one row, or each sum is a scalar.
check(product("k,k->", k=19), product("nk,k->n", "f16", n=11, k=5), declines=RULES)
