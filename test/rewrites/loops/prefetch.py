# RUN: %python %s
"""Weights are prefetched, past their end too, unless the distance is zero."""

from support.kernels import check, product, scaled

RULES = "PrefetchStream PrefetchNextTile PrefetchRestOfRow"
kernels = product("nk,k->n", n=9, k=36), scaled(m=8, n=9, g=2)
check(*kernels, options=["--param=lanes=8"], fires=RULES)
check(*kernels, options=["--param=lanes=8", "--param=prefetch_bytes=0"], declines=RULES)
