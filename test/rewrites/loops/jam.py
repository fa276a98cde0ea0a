# RUN: %python %s
"""Several rows' sums share a loop, and the rows left over follow."""

from support.kernels import check, product

RULES = "StreamDistantRows JamRowsIntoSum"
check(product("nk,k->n", n=11, k=19), product("nk,k->n", n=3, k=9, dynamic="n"), fires=RULES)
# There is one row, or each sum is a scalar.
check(product("k,k->", k=19), product("nk,k->n", "f16", n=11, k=5), declines=RULES)
# Long streams lose a row to stay an odd number apart, and the rows left over take it.
skewed = (
    product("nk,k->n", n=n, k=9, dynamic=dynamic) for n, dynamic in ((16, ""), (19, "n"), (13, ""))
)
check(*skewed, options=["--param=skew_from=2"], fires=RULES)
