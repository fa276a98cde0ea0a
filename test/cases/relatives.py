# RUN: %python %s
"""Near relatives of the reported programs: other types, modes and sizes, as whole tensors.

The tests of rewrites/convert check each rule alone. These check that no stage around them merges,
folds or reorders a conversion.
"""

import re

import numpy as np

from support.compare import assert_same
from support.library import Library
from support.oracle import FORMATS, MODES, round_to, values_of

np.seterr(all="ignore")
rng = np.random.default_rng(0)
functions, trials = [], []


def case(inputs, body, result, expected):
    """`inputs` are (element type, array) pairs, and `[f16]` in the body is a tensor of that type."""
    name, shape = f"f{len(functions)}", "x".join(map(str, expected.shape))
    arguments = ", ".join(f"%{x}: [{t}]" for x, (t, _) in zip("abc", inputs, strict=False))
    text = f"func.func @{name}({arguments}) -> [{result}] {{\n{body}\nreturn %r : [{result}]\n}}\n"
    functions.append(re.sub(r"\[([bt]?f\d\w*|i\d+)\]", rf"tensor<{shape}x\1>", text))
    trials.append((name, body, [array for _, array in inputs], result, expected))


# Constants that upstream's folders get wrong.
for name, code in [("f8E8M0FNU", 0), ("f8E8M0FNU", 255), ("f8E4M3FNUZ", 128), ("f8E5M2", 252)]:
    body = f"""%s = arith.constant dense<{code:#x}> : [{name}]
      %w = arith.extf %s : [{name}] to [f32]
      %r = arith.mulf %a, %w : [f32]"""
    case([("f32", np.ones(5))], body, "f32", np.full(5, FORMATS[name].values[code]))
for name in ("f4E2M1FN", "f6E3M2FN", "f8E8M0FNU", "f8E4M3FN"):
    body = f"""%x = arith.constant dense<[0x7F800000, -0.25, 1.5, 2.5, -0.0]> : [f32]
      %r = arith.truncf %x : [f32] to [{name}]"""
    case([], body, name, round_to(name, np.array([np.inf, -0.25, 1.5, 2.5, -0.0])))

# Each type in some mode, at a size that fills no vector and, for the packed types, no byte.
for index, (name, format_) in enumerate(FORMATS.items()):
    mode, x = MODES[index % 5], format_.corners(np.float32, most=16)[1:]
    body = f"""%n = arith.truncf %a {mode} : [f32] to [{name}]
      %r = arith.extf %n : [{name}] to [f32]"""
    case([("f32", x)], body, "f32", format_.round(x, mode))
for name in ("f4E2M1FN", "f6E2M3FN", "bf16"):
    x = np.resize(FORMATS[name].corners(np.float32, most=16), (7, 67))
    case([("f32", x)], f"%r = arith.truncf %a : [f32] to [{name}]", name, round_to(name, x))

# Two roundings stay two.
for middle, last in [("f32", "bf16"), ("f16", "f8E5M2"), ("bf16", "f8E4M3FN")]:
    x = FORMATS[last].corners(np.float64, most=16)
    body = f"""%n = arith.truncf %a : [f64] to [{middle}]
      %r = arith.truncf %n : [{middle}] to [{last}]"""
    case([("f64", x)], body, last, round_to(last, round_to(middle, x)))
n = (1 << 30) + (1 << 22) + np.arange(-9, 10)
body = """%w = arith.sitofp %a : [i32] to [f32]
  %r = arith.truncf %w : [f32] to [bf16]"""
case([("i32", n)], body, "bf16", round_to("bf16", n.astype(np.float32)))

# A product rounds before it is added.
for name in ("f16", "bf16", "tf32", "f8E4M3FN", "f6E2M3FN"):
    a, b, c = round_to(name, rng.normal(0, 2, (3, 67)))
    body = f"%p = arith.mulf %a, %b : [{name}]\n%r = arith.addf %p, %c : [{name}]"
    case([(name, x) for x in (a, b, c)], body, name, round_to(name, round_to(name, a * b) + c))

# The scale codes at both ends.
for name in ("f8E5M2", "f6E3M2FN"):
    x, s = np.meshgrid(FORMATS[name].codes[::3], [0, 1, 127, 254, 255])
    body = f"%r = arith.scaling_extf %a, %b : [{name}], [f8E8M0FNU] to [f32]"
    expected = round_to("f32", FORMATS[name].values[x] * FORMATS["f8E8M0FNU"].values[s])
    case([(name, x.astype(np.uint8)), ("f8E8M0FNU", s.astype(np.uint8))], body, "f32", expected)

library = Library("".join(functions))
for name, body, inputs, result, expected in trials:
    assert_same(values_of(library(*inputs, function=name)[0], result), expected, body)
