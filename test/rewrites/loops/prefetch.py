# RUN: %python %s
"""Weights are prefetched, past their end too, unless the distance is zero."""

import numpy as np

from support.kernels import check, generic, product, scaled

RULES = "PrefetchStream PrefetchNextTile PrefetchRestOfRow"
kernels = product("nk,k->n", n=9, k=36), scaled(m=8, n=9, g=2)
check(*kernels, options=["--param=lanes=8"], fires=RULES)
check(*kernels, options=["--param=lanes=8", "--param=prefetch_bytes=0"], declines=RULES)

# An elementwise loop prefetches only buffers that are large, or may be.
ADD, RULE = "%z = arith.addf %x, %y : f32", "PrefetchElementwise"
check(generic("x:f32:i y:f32:i", ADD, np.add, i=19, dynamic="i"), fires=RULE)
check(generic("x:f32:i y:f32:i", ADD, np.add, i=19), declines=RULE)

BLOCKS = ["--param=block_rows=6"]
check(product(m=9, n=17, k=5), options=BLOCKS, fires="PrefetchPanel")
check(scaled(m=8, n=9, g=2), mode="int8", options=BLOCKS, declines="PrefetchPanel")
