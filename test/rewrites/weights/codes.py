# RUN: %python %s
"""Constant codes and scales are stored in panels under `int8`, and give the same products."""

from support.kernels import SMALL_PANELS, check, constant, scaled, stored

RULES = "StoreCodesInPanels StoreScalesInPanels FusePanels PlanStoredPanels"
INT8 = {"mode": "int8", "options": SMALL_PANELS}

# Codes of 3, 5, 6 and 7 bits take several planes, and signed ones have their top bit flipped.
widths = [stored(f"{sign}{bits}", m=bits % 3 + 1) for bits in range(2, 9) for sign in "ui"]
check(*widths[:7], **INT8, fires=f"{RULES} GatherWordsOfPanel")
check(*widths[7:], **INT8, fires=RULES, cpu="haswell")
check(*widths[-2:], widths[5], **INT8, fires=RULES, cpu="neoverse-n1")

near_misses = [
    stored(n=24),  # The outputs fill no whole panels.
    stored(k=20, g=8),  # A word would hold codes of two groups.
    stored("i16"),
    constant(scaled("u4", n=32, g=2, k=32), "q"),
    constant(scaled("u4", n=32, g=2, k=32), "s"),
]
check(*near_misses, **INT8, declines=f"{RULES} GatherWordsOfPanel")
# One row is faster along rows, if it keeps its floats.
check(stored(), mode="relaxed", options=SMALL_PANELS, declines=RULES)
check(stored(), mode="int8", declines=RULES)
check(stored(), mode="int8", options=[*SMALL_PANELS, "--param=code_panel=0"], declines=RULES)
