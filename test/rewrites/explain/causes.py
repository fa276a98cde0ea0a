# RUN: %python %s
"""`whittle explain` names each cause in kernels.md's table, and no longer once its advice is taken."""

import json
import re

import numpy as np

from support import ROOT, whittle
from support.formats import Product
from support.kernels import MULTIPLY_ADD, generic, product, program, quantized, scaled

SIZES = {"n": 64, "g": 16, "k": 32}
SCALE = "%level = arith.sitofp %q : i4 to f32; %w = arith.mulf %level, %s : f32"
tested = []


def explain(source, mode="int8", cpu="haswell"):
    text = source if isinstance(source, str) else program([source])
    done = whittle("explain", "-", "--json", f"--numerics={mode}", f"--cpu={cpu}", stdin=text)
    return json.loads(done.stdout)


def cause(words, slow, fast, int8=None):
    """The slow product has this reason and no other. The fast one has none."""
    reasons = slow[-1]["reasons"]
    assert len(reasons) == 1 and words in reasons[0], f"{words}: {slow}"
    assert fast[-1]["vectorized"] and not fast[-1]["reasons"], f"{words}, mended: {fast}"
    if int8:
        assert not slow[-1]["int8"] and fast[-1]["int8"], f"{words}: {slow}, {fast}"
    tested.append(words)


def formatted(**choices):
    return Product(**{"offset": 8, "n": 64, "groups": 16} | choices).source()


def nothing(*_):
    return 0


def decoded(codes, decode, **given):
    return quantized(codes, decode, lambda q, _: q, **SIZES | given)


def in_words(x, words, order, y="mn"):
    """Eight 4-bit codes in each i32, with `order` as their places."""
    loops = list(dict.fromkeys(y + x))
    body = f"""%h = linalg.index {loops.index("h")} : index;
        %shifts = arith.constant dense<{[4 * place for place in order]}> : tensor<8xi32>;
        %shift = tensor.extract %shifts[%h] : tensor<8xi32>; %mask = arith.constant 15 : i32;
        %moved = arith.shrui %word, %shift : i32; %code = arith.andi %moved, %mask : i32;
        %level = arith.sitofp %code : i32 to f32; %w = arith.mulf %level, %s : f32; {MULTIPLY_ADD}"""
    operands = f"x:f32:{x} word:i32:{words} s:f32:{words.replace('k', '')}{y[2:]} y:f32:{y}"
    return generic(operands, body, nothing, m=1, n=64, g=16, k=4, h=8)


q4 = explain(formatted())
in_rows = explain(in_words("mgkh", "ngk", range(8)))

cause("the mode keeps activations exact", explain(formatted(), "relaxed"), q4, int8=True)
dense = product("mk,nk->mn", m=1, n=64, k=512)
cause("the mode is strict", explain(dense, "strict"), explain(dense, "relaxed"))
for narrow in ("f16", "bf16"):
    slow = explain(product("mk,nk->mn", narrow, m=1, n=64, k=512))
    cause("narrower than f32", slow, explain(dense))
    rounded = f"""%level = arith.sitofp %q : i4 to {narrow}; %v = arith.mulf %level, %s : {narrow};
        %w = arith.extf %v : {narrow} to f32"""
    cause("rounds to f16 or bf16", explain(decoded("i4", rounded, scale=narrow)), q4, int8=True)

prefill = formatted(bits=8, offset=0, signed=True, m=32)
cause("VNNI", explain(prefill), explain(prefill, cpu="cascadelake"), int8=True)
nf4 = formatted(offset=0, table="constant")
whole = re.sub(r"dense<\[.*\]>", f"dense<{[float(i * i - 99) for i in range(16)]}>", nf4)
cause("table of levels", explain(nf4), explain(whole), int8=True)
cause("table of levels", explain(formatted(offset=0, table="argument")), q4, int8=True)
floats = "%level = arith.extf %q : TYPE to f32; %w = arith.mulf %level, %s : f32"
fp8, fp4 = (decoded(t, floats.replace("TYPE", t)) for t in ("f8E4M3FN", "f4E2M1FN"))
cause("floats of more than 4 bits", explain(fp8), explain(fp4), int8=True)
e3m2, e2m3 = (decoded(t, floats.replace("TYPE", t)) for t in ("f6E3M2FN", "f6E2M3FN"))
cause("floats of more than 4 bits", explain(e3m2), explain(e2m3), int8=True)
for bits in (5, 7):
    cause("5 or 7 bits", explain(formatted(bits=bits)), explain(formatted(bits=6)))
for group, good in ((36, 32), (88, 96)):
    cause("odd factor", explain(formatted(group=group)), explain(formatted(group=good)))
cause("summed dimension outermost", explain(formatted(form="columns")), q4)
operands, body = "x:f32:mgk q:i4:ngk s:f32:gn y:f32:mn", f"{SCALE}; {MULTIPLY_ADD}"
small, large = (generic(operands, body, nothing, m=1, **SIZES | {"n": n}) for n in (16, 64))
cause("groups outermost", explain(small), explain(large))
cause("groups outermost", explain(small), explain(scaled(**SIZES)))

wraps = """%d = arith.subi %q, %z : i8; %level = arith.sitofp %d : i8 to f32"""
extends = """%a = arith.extsi %q : i8 to i32; %b = arith.extsi %z : i8 to i32;
    %d = arith.subi %a, %b : i32; %level = arith.sitofp %d : i32 to f32"""
slow, fast = (
    generic(
        "x:f32:mgk q:i8:ngk z:i8:ng s:f32:ng y:f32:mn",
        f"{decode}; %w = arith.mulf %level, %s : f32; {MULTIPLY_ADD}",
        nothing, m=1, **SIZES,
    )
    for decode in (wraps, extends)
)  # fmt: skip
cause("could wrap", explain(slow), explain(fast))
SHUFFLED = [0, 4, 1, 5, 2, 6, 3, 7]
down = explain(in_words("mgkh", "gkn", SHUFFLED))
cause("out of order", down, explain(in_words("mgkh", "ngk", SHUFFLED)), int8=True)
cause("out of order", down, explain(in_words("mgkh", "gkn", range(8))), int8=True)

inputs = ROOT / "test/rewrites/explain/Inputs"
cause("stored whole", explain((inputs / "joined.mlir").read_text())[-1:], in_rows)

float_weights = generic(
    "q:i8:mk w:f32:nk y:f32:mn",
    f"%x = arith.sitofp %q : i8 to f32; {MULTIPLY_ADD}",
    nothing, m=1, n=64, k=512, w=np.float32(1),
)  # fmt: skip
cause("taken for the weights", explain(float_weights), q4, int8=True)

# Each row of the table quotes the words by which `explain` names it.
table = (ROOT / "docs/kernels.md").read_text().split("## What keeps")[1].split("\n## ")[0]
rows = [row for row in table.splitlines() if row.startswith("| ")][1:]
assert len(rows) >= 10
for row in rows:
    assert any(words in row for words in tested), f"no test for: {row}"
