# RUN: %python %s
"""A few rows times a long and narrow matrix, in each layout, with each loop present or missing."""

import numpy as np

from support.kernels import check, generic, product

ROWS, COLUMNS = "SumShortRowsTogether", "SumNarrowColumnsInParts"
SIZES = {"h": 2, "q": 3, "t": 131, "d": 12}


def cached(axes, element, **given):
    x, w, y = axes.replace("->", ",").split(",")
    convert = "sitofp" if element == "i8" else "extf"
    return generic(
        f"x:f32:{x} w:{element}:{w} y:f32:{y}",
        f"%wide = arith.{convert} %w : {element} to f32; %term = arith.mulf %x, %wide : f32;"
        "%next = arith.addf %y, %term : f32",
        lambda x, w, y: y + np.einsum(axes, x, w),
        **SIZES | given,
    )


for rule, spellings in {
    ROWS: ["hqd,thd->hqt", "hqd,htd->hqt", "hd,thd->ht", "qd,td->qt", "d,td->t"],
    COLUMNS: ["hqt,thd->hqd", "hqt,htd->hqd", "ht,thd->hd", "qt,td->qd", "t,td->d"],
}.items():
    for axes in spellings:
        check(product(axes, **SIZES), fires=rule)
    first, second, *_ = spellings
    lengths = [cached(first, "f16", t=t, dynamic="t") for t in (0, 1, 5, 300)]
    options = ["--param=thread_work=1"]
    check(*lengths, cached(second, "bf16", t=700, fill=2), threads=2, options=options, fires=rule)
    check(cached(first, "i8", q=7, d=32), options=["--param=lanes=16"], fires=rule)
    check(product(first, **SIZES), mode="strict", declines=rule)
    # The matrix is short, or wide, or its rows end within a vector.
    check(
        *(product(first, **SIZES | size) for size in ({"t": 100}, {"d": 68}, {"d": 10})),
        declines=rule,
    )
