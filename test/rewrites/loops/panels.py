# RUN: %python %s
"""Products are cut into blocks with ragged edges, and each sum keeps its order."""

import numpy as np

from support.kernels import check, in_order, product, reals, scaled

x, w, y = reals(19, 37), reals(37, 21), reals(19, 21)
ordered = product(m=19, n=21, k=37, x=x, w=w, y=y)
ordered.answer = in_order(y, x[:, None, :] * w.T)
assert (ordered.answer != (y + x.astype(np.float64) @ w).astype(np.float32)).any()
SMALL_BLOCKS = ["--param=block_rows=7", "--param=block_lanes=8", "--param=cache_bytes=8192"]
check(ordered, mode="strict", options=SMALL_BLOCKS, fires="BlockProduct")
check(product("bmk,bkn->bmn", "f64", b=2, m=9, n=11, k=0, dynamic="k"), fires="BlockProduct")
check(product(m=7, n=21, k=5), declines="BlockProduct")

# Terms that fill no block are added after the panels, whether or not their number is known.
for dynamic in "", "k":
    ragged = scaled(m=9, n=11, g=1, k=70, dynamic=dynamic)
    check(ragged, mode="int8", fires="BlockProduct CutFloatSumIntoBlocks ChooseRowsAsLanes")
# Whole bytes are decoded to floats.
check(scaled("i8", m=9, n=11), mode="int8", fires="BlockProduct", declines="QuantizeActivations")
