# RUN: %python %s
"""Codes that run across the sums are summed a block of rows at a time, in i16 where that fits."""

import numpy as np

from support.kernels import MULTIPLY_ADD, check, generic, integers, levels, scaled

WRITTEN_OUT = "ProposeColumnBlockSize ExtractBeforeDecoding ExtractFromGather"
HALF_WORDS = "SumProductsInHalfWords PeelLastHalfWord"
PASSES = "SplitPassByRegisterOfCodes HoistPrecomputedLoad WidenCodesByPosition PrefetchNextSlab"
SMALL = ["--param=slab_from=32"]


def columns(codes, **given):
    given = {"g": 2, "k": 16, "n": 32} | given
    given.setdefault("x", levels(given["g"], given["k"]))
    convert = {"u": "uitofp", "i": "sitofp", "f": "extf"}[codes[0]]
    level = f"%level = arith.{convert} %q : {codes.replace('u', 'i')} to f32"
    return generic(
        f"x:f32:gk q:{codes}:gkn s:f32:gn y:f32:n",
        f"{level}; %w = arith.mulf %level, %s : f32; {MULTIPLY_ADD}",
        lambda x, q, s, y: y + np.einsum("gk,gkn,gn->n", x, q, s),
        **given,
    )


check(
    columns("u4", n=37),
    columns("u4", q=15, x=127),
    columns("i4", q=-8, x=-127, k=32),
    columns("i2"),
    mode="int8",
    options=SMALL,
    fires=f"{WRITTEN_OUT} {HALF_WORDS} {PASSES}",
    declines="PeelLastGatheredTerm ExtractBeforeGatheredLookup",
)
# Sixteen of these products would overflow.
check(
    columns("u6", q=63, x=127, n=4),
    columns("f4E2M1FN", n=4),
    mode="int8",
    fires="HalveSumOfProducts ExtractBeforeGatheredLookup",
    declines=PASSES,
)
check(
    columns("u4"),
    options=SMALL,
    fires=f"{WRITTEN_OUT} PeelLastGatheredTerm SplitPassByRegisterOfCodes WidenCodesByPosition",
    declines=f"{HALF_WORDS} HalveSumOfProducts",
)
# The codes are whole bytes, or lie along the sum, or the blocks do not divide it.
check(
    columns("i8", n=4),
    scaled(),
    columns("i4", g=1, k=24, n=4),
    mode="int8",
    declines=f"{WRITTEN_OUT} {HALF_WORDS}",
)
check(columns("i4", n=4), mode="strict", declines=WRITTEN_OUT)


def panel(values, codes, **given):
    """A plain matmul of integers, with enough rows for panels."""
    return integers(values, codes, "kn", **{"m": 9, "n": 13, "k": 67} | given)


# In a panel, four codes down a column are joined into a word, and take dot products.
JOINED = "JoinGatheredCodesIntoWord"
check(panel("i8", "i8"), panel("u8", "i4", k=64), mode="strict", fires=JOINED, declines=HALF_WORDS)
check(
    generic(
        "x:f32:mgk q:u4:gkn s:f32:gn y:f32:mn",
        f"%level = arith.uitofp %q : i4 to f32; %w = arith.mulf %level, %s : f32; {MULTIPLY_ADD}",
        lambda x, q, s, y: y + np.einsum("mgk,gkn,gn->mn", x, q, s),
        x=levels(9, 3, 8),
        **{"m": 9, "g": 3, "k": 8, "n": 13},
    ),
    mode="int8",
    fires=f"ProposeColumnDotSize {JOINED}",
)
check(panel("i8", "i8", m=7), panel("i8", "i16"), declines=f"ProposeColumnDotSize {JOINED}")
