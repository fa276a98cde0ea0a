"""Every op of arith, math, index and complex runs, on scalars, vectors and tensors."""
# RUN: %python %s

import sys

from support.answers import failures

PLAIN = "cbrt ceil cos cosh exp exp2 expm1 floor log log2 log10 sin sinh sqrt tan tanh trunc"
INVERTED = "cos cosh sin sinh tan tanh"
ANALYTIC = "conj cos exp expm1 log log1p sin sqrt tan tanh"
FLOAT = {
    **{op: f"np.{op}(a)" for op in PLAIN.split()},
    **{f"a{op}": f"np.arc{op}(a)" for op in INVERTED.split()},
    "absf": "abs(a)",
    "erf": "np.vectorize(__import__('math').erf)(a)",
    "erfc": "np.vectorize(__import__('math').erfc)(a)",
    "log1p": "np.log1p(a)",
    "round": "np.trunc(a + np.copysign(0.5, a.astype(float)))",
    "roundeven": "np.round(a)",
    "rsqrt": "1 / np.sqrt(a)",
}
# Each line: the ops, with T for the type and B for its booleans; the result's type; the answer.
FLOATS = [
    *((f"%r = math.{op} %a : T", "T", answer) for op, answer in FLOAT.items()),
    ("%r = math.atan2 %a, %b : T", "T", "np.arctan2(a, b)"),
    ("%r = math.powf %a, %b : T", "T", "a ** b"),
    ("%r = math.copysign %a, %b : T", "T", "np.copysign(a, b)"),
    ("%r = math.fma %a, %b, %b : T", "T", "a.astype(float) * b + b"),
    (
        "%h = math.absf %b : T %l = arith.negf %h : T %r = math.clampf %a to [%l, %h] : T",
        "T",
        "np.clip(a, -abs(b), abs(b))",
    ),
    ("%s, %r = math.sincos %a : T", "T", "np.cos(a)"),
    ("%n = arith.fptosi %b : T to I %r = math.fpowi %a, %n : T, I", "T", "a ** b"),
    ("%r = math.isnan %a : T", "B", "np.isnan(a)"),
    ("%r = math.isinf %a : T", "B", "np.isinf(a)"),
    ("%r = math.isfinite %a : T", "B", "np.isfinite(a)"),
    ("%r = math.isnormal %a : T", "B", "np.isfinite(a) & (abs(a) >= np.finfo(a.dtype).tiny)"),
    ("%r = arith.remf %a, %b : T", "T", "np.fmod(a, b)"),
    ("%r = arith.maximumf %b, %a : T", "T", "np.maximum(a, b)"),
    ("%r = arith.minimumf %a, %b : T", "T", "np.minimum(a, b)"),
    ("%r = arith.maxnumf %b, %a : T", "T", "np.fmax(a, b)"),
    ("%r = arith.minnumf %a, %b : T", "T", "np.fmin(a, b)"),
    (
        "%z = arith.subf %b, %b : T %n = arith.negf %z : T %m = arith.maximumf %z, %n : T %r = math.copysign %b, %m : T",
        "T",
        "abs(b)",
    ),
    (
        "%z = arith.subf %b, %b : T %n = arith.negf %z : T %m = arith.minimumf %n, %z : T %r = math.copysign %b, %m : T",
        "T",
        "-abs(b)",
    ),
]
FLOAT_INPUTS = (
    "a = np.array([np.nan, np.inf, 0, 1e-30, 1e-39, 0.5, -0.75, 2.5, -3], a.dtype); "
    "b = np.array([1, 2, 3, 1, 1, -2, 3, -1, 2], a.dtype)"
)
UNSIGNED = "a.view(np.uint32).astype(object)", "b.view(np.uint32).astype(object)"
INTEGERS = [
    ("%r = arith.ceildivsi %a, %b : T", "T", "-(-a.astype(int) // b)"),
    ("%r = arith.floordivsi %a, %b : T", "T", "a // b"),
    ("%r = arith.ceildivui %a, %b : T", "T", "np.int64(-(-{} // {}))".format(*UNSIGNED)),
    ("%r = arith.remsi %a, %b : T", "T", "np.fmod(a, b)"),
    ("%l, %r = arith.mulsi_extended %a, %b : T", "T", "a.astype(int) * b >> 32"),
    ("%l, %r = arith.mului_extended %a, %b : T", "T", "np.int64({} * {} >> 32)".format(*UNSIGNED)),
    ("%l, %r = arith.addui_extended %a, %b : T, B", "B", "{} + {} >> 32".format(*UNSIGNED)),
    ("%r = math.absi %b : T", "T", "abs(b)"),
    ("%r = math.ctpop %a : T", "T", f"[x.bit_count() for x in {UNSIGNED[0]}]"),
    ("%r = math.ctlz %a : T", "T", f"[32 - x.bit_length() for x in {UNSIGNED[0]}]"),
    ("%r = math.cttz %a : T", "T", f"[((x & -x).bit_length() - 1) % 33 for x in {UNSIGNED[0]}]"),
    ("%n = math.absi %b : T %r = math.ipowi %a, %n : T", "T", "a ** abs(b)"),
]
INTEGER_INPUTS = "a = np.int32([-2**31, 2**31 - 1, 0, 7, -7, 7, -7, 6, -6]); b = np.int32([2, 2, -3, 2, 2, -2, -2, 3, -3])"
INDEX = {
    "add": "a + b", "sub": "a - b", "mul": "a * b", "and": "a & b", "or": "a | b", "xor": "a ^ b",
    "divs": "int(a / b)", "rems": "np.fmod(a, b)", "ceildivs": "-(-a // b)", "floordivs": "a // b",
    "divu": "a % 2**64 // b", "remu": "a % 2**64 % b", "ceildivu": "-(-(a % 2**64) // b)",
    "maxs": "b", "mins": "a", "maxu": "a", "minu": "b",
    "shl": "a << b", "shrs": "a >> b", "shru": "a % 2**64 >> b",
}  # fmt: skip
COMPLEX = {
    **{f"{op} %z": f"np.{op}(z)" for op in ANALYTIC.split()},
    "neg %z": "-z", "rsqrt %z": "z ** -0.5", "sign %z": "z / abs(z)", "add %z, %w": "z + w",
    "sub %z, %w": "z - w", "mul %z, %w": "z * w", "div %z, %w": "z / w", "pow %z, %w": "z ** w",
}  # fmt: skip


def lanewise(cases, inputs, kind, element):
    for index, (ops, result, answer) in enumerate(cases):
        names = {"T": element, "B": "i1", "I": "i32"}
        text = f"(%a: T, %b: T) -> {result} {{ {ops} return %r : {result} }}"
        for name, scalar in names.items():
            text = text.replace(name, f"{kind}<9x{scalar}>")
        key = "NEAR" if result == "T" and element[0] == "f" else "ANSWER"
        yield f"// GIVEN: {inputs}\n// {key}: {answer}\nfunc.func @{kind}_{element}_{index}{text}"


functions = [
    *lanewise(FLOATS, FLOAT_INPUTS, "tensor", "f32"),
    *lanewise(FLOATS, FLOAT_INPUTS, "vector", "f64"),
    *lanewise(INTEGERS, INTEGER_INPUTS, "tensor", "i32"),
    *lanewise(INTEGERS, INTEGER_INPUTS, "vector", "i32"),
]
for op, answer in INDEX.items():
    functions.append(f"""// GIVEN: a, b = -7, 3
// ANSWER: {answer}
func.func @index_{op}(%a: index, %b: index) -> index {{
  %r = index.{op} %a, %b
  return %r : index
}}""")
for op, answer in COMPLEX.items():
    functions.append(f"""// GIVEN: a, b = 0.75, -1.5; z, w = complex(a, b), complex(b, 2 * a)
// NEAR: ({answer}).real, ({answer}).imag
func.func @complex_{op.split()[0]}(%a: f64, %b: f64) -> (f32, f32) {{
  %twice = arith.addf %a, %a : f64
  %z = complex.create %a, %b : complex<f64>
  %w = complex.create %b, %twice : complex<f64>
  %r = complex.{op} : complex<f64>
  %re = complex.re %r : complex<f64>
  %im = complex.im %r : complex<f64>
  %x = arith.truncf %re : f64 to f32
  %y = arith.truncf %im : f64 to f32
  return %x, %y : f32, f32
}}""")

program = "\n\n".join(functions) + "\n"
sys.exit(
    "\n".join(failures(program, "--script=reference") + failures(program, "--script=cpu")) or 0
)
