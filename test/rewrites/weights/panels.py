# RUN: %python %s
"""A constant matrix is stored in panels, which serve any number of rows with no packing."""

from support.kernels import SMALL_PANELS, check, constant, product

RULE = "StoreWeightInPanels"


def linear(axes, **sizes):
    return constant(product(axes, **sizes), "w")


any_rows = [linear("mk,nk->mn", m=m, n=24, k=9, dynamic="m") for m in (1, 13)]
fixed = [linear("mk,kn->mn", m=3, n=40, k=5), linear("mk,nk->mn", m=1, n=16, k=5)]
options = [*SMALL_PANELS, "--param=thread_work=1"]
fires = f"{RULE} PlanStoredPanels BlockRowsBesideStoredPanels StreamStoredPanels"
check(*any_rows, *fixed, threads=2, options=options, fires=fires, declines="PackLaneOperand")
check(linear("mk,nk->mn", m=9, n=16, k=7), mode="strict", options=SMALL_PANELS, fires=RULE)
# A dynamic number of rows shares the prefetching of the next panel only where a parameter says so.
SHARE = "PrefetchShareOfNextPanel"
check(*any_rows, options=[*SMALL_PANELS, "--param=prefetch_shared_if_dynamic=1"], fires=SHARE)
check(*any_rows, options=SMALL_PANELS, declines=SHARE)
# The columns fill no whole panels, or the matrix is an argument.
near_misses = linear("mk,nk->mn", m=9, n=12, k=5), product("mk,nk->mn", m=3, n=16, k=5)
check(*near_misses, options=SMALL_PANELS, declines=f"{RULE} PlanStoredPanels")
