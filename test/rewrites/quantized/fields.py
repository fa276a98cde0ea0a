# RUN: %python %s
"""Codes that are shifted out of words by hand take the path of packed ones, and give the same sums."""

import numpy as np

from support.kernels import MULTIPLY_ADD, check, generic, numbers

RULES = "LoadMaskedField LoadTruncatedField LoadSignedField"
rng = np.random.default_rng(0)

# Each leaves the code that starts at bit %shift of %word in %code, a word; some read it as signed.
MASKED = "%moved = arith.shrui %word, %shift : WORD; %code = arith.andi %moved, %mask : WORD"
TRUNCATED = """%moved = arith.shrsi %word, %shift : WORD; %cut = arith.trunci %moved : WORD to CODE;
    %code = arith.extsi %cut : CODE to WORD"""
SIGNED = """%up = arith.subi %rest, %shift : WORD; %top = arith.shli %word, %up : WORD;
    %code = arith.shrsi %top, %rest : WORD"""
HALVES = """%first = arith.cmpi PREDICATE, %shift, %bits : WORD; %low = arith.andi %word, %mask : WORD;
    %high = arith.shrui %word, %bits : WORD; %code = arith.select %first, CHOICES : WORD"""
LOW_FIRST = HALVES.replace("PREDICATE", "ne").replace("CHOICES", "%low, %high")
HIGH_FIRST = HALVES.replace("PREDICATE", "eq").replace("CHOICES", "%high, %low")


def unpacked(decode, width=8, bits=4, fields=None, m=1, x="mgkh", words="ngk", n=9, g=3):
    """A product over words whose `fields` are taken in that order. 8 bits hold the activations."""
    fields = np.arange(width // bits) if fields is None else np.array(fields)
    sizes = {"m": m, "n": n, "g": g, "k": 128 // width, "h": len(fields)}
    stored = rng.integers(-(1 << width - 1), 1 << width - 1, [sizes[axis] for axis in words])
    codes = stored[..., None] >> fields * bits & (1 << bits) - 1
    if decode in (TRUNCATED, SIGNED):
        codes -= codes >> bits - 1 << bits
    scales = words.replace("k", "")
    loops = list(dict.fromkeys("mn" + x))
    body = f"""%h = linalg.index {loops.index("h")} : index;
        %shifts = arith.constant dense<{(fields * bits).tolist()}> : tensor<{len(fields)}xWORD>;
        %shift = tensor.extract %shifts[%h] : tensor<{len(fields)}xWORD>;
        %bits = arith.constant {bits} : WORD; %rest = arith.constant {width - bits} : WORD;
        %mask = arith.constant {(1 << bits) - 1} : WORD; {decode};
        %level = arith.sitofp %code : WORD to f32; %w = arith.mulf %level, %s : f32; {MULTIPLY_ADD}"""
    return generic(
        f"x:f32:{x} word:i{width}:{words} s:f32:{scales} y:f32:mn",
        body.replace("WORD", f"i{width}").replace("CODE", f"i{bits}"),
        lambda a, _, s, y: y + np.einsum(f"{x},{words}h,{scales}->mn", a, codes, s),
        x=numbers("u1", *(sizes[axis] for axis in x)) * 254 - 127, word=stored, **sizes,
    )  # fmt: skip


for decode, rules in {
    MASKED: "LoadMaskedField",
    TRUNCATED: "LoadTruncatedField",
    SIGNED: "LoadSignedField",
    LOW_FIRST: "ShiftToLowOrHighHalf LoadMaskedField",
    HIGH_FIRST: "ShiftToHighOrLowHalf LoadMaskedField",
}.items():
    check(unpacked(decode), mode="int8", fires=f"{rules} QuantizeActivations")
check(unpacked(MASKED, fields=[1, 0]), fires="ReverseSum CutFloatSumIntoBlocks")
check(unpacked(MASKED, x="mghk"), fires="SwapNestedSums CutFloatSumIntoBlocks")
mixed = (
    unpacked(SIGNED, 32),
    unpacked(TRUNCATED, 16, 2, m=9),
    unpacked(MASKED, 64, fields=[5, 4, 3]),
)
check(*mixed, unpacked(MASKED, 8, 2, fields=[0, 1, 2, 3] * 3), fires=RULES)
check(*mixed, mode="strict", fires=RULES, declines="ReverseSum")
check(unpacked(MASKED, 32, fields=[0, 2, 4, 6, 1, 3, 5, 7]), unpacked(MASKED, 8, 3), declines=RULES)
# Words that run down columns are the lanes: as they are, or as blocks if the sum may be reordered.
down = unpacked(MASKED, 32, words="gkn", n=130, g=5)
check(down, mode="strict", declines=RULES)
BLOCKS = "ChooseBlockOfColumnWord SplitColumnsOfWordsAcrossLanes"
check(down, unpacked(MASKED, 32, 2, words="gkn", m=3), fires=f"{BLOCKS} SumColumnsInSlabs")
check(
    down, unpacked(MASKED, 32, words="gkn", m=9, n=20), mode="int8", fires=f"{BLOCKS} BlockProduct"
)
