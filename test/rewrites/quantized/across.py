# RUN: %python %s
"""Products with codes in words, as GPTQ, AWQ and compressed-tensors hold them, match NumPy."""

import random
import sys

from support import Library
from support.packed import Packed, random_packed

TOLERANCES = {"strict": 1e-5, "relaxed": 1e-5, "int8": 1.5e-2}


def fired(packed, mode, *options, seed=0):
    case = packed.case(seed)
    options = [f"--numerics={mode}", "--require-stages", "--rule-stats", *options]
    library = Library(case.program, options)
    case.check(library(*case.inputs), TOLERANCES[mode], f"{seed}: {packed}, {mode}")
    return {line.split(":")[0] for line in library.log.splitlines() if ": fired 0" not in line}


SIZES = {"group": 32, "groups": 5, "n": 144}
ORDER, SLABS = "VisitOutputsInOrderOfFields", {"MergeColumnsOfWords", "SumColumnsInSlabs"}
woven = Packed("awq", woven=True, **SIZES)
assert SLABS | {ORDER, "QuantizeActivations"} <= fired(woven, "int8", "--cpu=x86-64")
assert SLABS | {ORDER, "WidenCodesByPosition"} <= fired(woven, "relaxed", "--cpu=x86-64")
assert ORDER not in fired(woven, "strict") | fired(Packed("awq", **SIZES), "int8")
assert "MergeColumnsOfWords" in fired(Packed("rows", **SIZES), "int8")
assert "MaskFieldOfWord" in fired(Packed(bits=8, **SIZES), "relaxed")

first, count = map(int, sys.argv[1:]) if sys.argv[1:] else (0, 8)
for seed in range(first, first + count):
    fired(random_packed(random.Random(seed)), ("int8", "relaxed")[seed % 2], seed=seed)
