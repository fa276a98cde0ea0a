# RUN: %python %s
"""Any number of rows beside stored panels: in blocks, slabs, whole tiles and ragged rests."""

from support.kernels import SMALL_PANELS, check, stored

MANY = "BlockRowsBesideStoredPanels"
BLOCKS = [*SMALL_PANELS, "--param=stored_block_rows=7", "--param=stored_slab=64"]

rows = [stored(m=m, g=6) for m in (2, 4, 23)] + [stored(m=m, g=3, dynamic="m") for m in (0, 1, 9)]
fires = f"{MANY} SplitOffRaggedRows PrecomputeForAllPanels"
check(*rows, mode="int8", options=BLOCKS, fires=fires, declines="PackLaneOperand PackRowOperand")
# Threads share the panels if they go round evenly, and else the rows.
shared = [stored(m=23, n=n) for n in (48, 64)]
check(*shared, mode="int8", threads=2, options=[*BLOCKS, "--param=thread_work=1"], fires=MANY)

one = {"mode": "int8", "cpu": "haswell"}
fires = "StreamStoredPanels PrefetchStoredPanel"
check(stored(g=5), **one, options=SMALL_PANELS, fires=fires, declines=MANY)
check(stored(n=24), **one, options=SMALL_PANELS, declines=f"{fires} PrecomputeForAllPanels")
