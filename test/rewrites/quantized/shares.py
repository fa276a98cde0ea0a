# RUN: %python %s
"""Blocks that share their bytes are taken in pairs, and give NumPy's sums."""

from dataclasses import replace

from support import Library
from support.layouts import Layout

PAIRS = "TakeBlocksInPairs"
ALL = {PAIRS, "HoistLoadOfPair", "LoadBytesOfPairTogether", "FoldAmountOfPair"}
ALL |= {"TakeLowFieldFromSharedWord", "TakeHighFieldFromSharedWord", "ExtendPositiveCodeAsUnsigned"}


def fired(layout):
    case = layout.case()
    library = Library(case.program, ["--param=lanes=4", "--require-stages", "--rule-stats"])
    case.check(library(*case.inputs), 1e-5, str(layout))
    return {line.split(":")[0] for line in library.log.splitlines() if ": fired 0" not in line}


halves = Layout(((4, 32),), weights=128, scales="nibbles", n=5, records=3)
assert fired(replace(halves, spelling="affine")) >= ALL
for spelling in "index", "affine":
    assert PAIRS in fired(replace(halves, spelling=spelling, integer="i32", records=5))
# A short row, a second plane, and blocks that have bytes of their own.
for miss in ({"records": 1}, {"planes": ((4, 32), (2, 32))}, {"planes": ((4, 64),)}):
    assert PAIRS not in fired(replace(halves, **miss)), miss
