# RUN: %python %s
"""A constant matrix is stored in panels, which serve any number of rows with no packing."""

from dataclasses import replace

from support.kernels import check, product

RULE = "StoreWeightInPanels"
SMALL = ["--param=smallest_laid_out=1"]


def constant(axes, **sizes):
    kernel = product(axes, **sizes)
    parameters = dict(kernel.parameters)
    type_, values = parameters.pop("all_w")
    text = f"%all_w = arith.constant dense<{values.tolist()}> : {type_}\n{kernel.text}"
    return replace(kernel, parameters=parameters, text=text)


any_rows = [constant("mk,nk->mn", m=m, n=24, k=9, dynamic="m") for m in (1, 13)]
fixed = constant("mk,kn->mn", m=3, n=40, k=5)
options = [*SMALL, "--param=thread_work=1"]
check(*any_rows, fixed, threads=2, options=options, fires=RULE, declines="PackLaneOperand")
check(constant("mk,nk->mn", m=9, n=16, k=7), mode="strict", options=SMALL, fires=RULE)
# The columns fill no whole panels, one row reads each weight once, or the matrix is an argument.
near_misses = constant("mk,nk->mn", m=9, n=12, k=5), constant("k,nk->n", n=16, k=5)
check(*near_misses, product("mk,nk->mn", m=3, n=16, k=5), options=SMALL, declines=RULE)
