# RUN: %python %s
"""Arithmetic on narrow types rounds once. Types of up to 8 bits get every pair of codes."""

from fractions import Fraction

import numpy as np

from support.lanes import Check, run_checks
from support.oracle import FORMATS, stand_in

np.seterr(all="ignore")


def signed_zeros(choose, zero_sign):
    """maximumf and minimumf put -0 below +0."""
    return lambda a, b: np.where(
        (a == 0) & (b == 0),
        np.where(zero_sign(np.signbit(a), np.signbit(b)), -0.0, 0),
        choose(a, b),
    )


def fma(a, b, c):
    result = a * b + c
    for i in np.flatnonzero(np.isfinite(result) & (result != 0)):
        result[i] = stand_in(Fraction(a[i] * b[i]) + Fraction(c[i]))
    return result


# f64 has more than twice the precision of any narrow type, and the range too.
BASIC = {
    "arith.addf %a, %b": np.add,
    "arith.mulf %a, %b": np.multiply,
    "arith.divf %a, %b": np.divide,
    "arith.maximumf %a, %b": signed_zeros(np.maximum, np.logical_and),
    "arith.negf %a": np.negative,
    "math.sqrt %a": np.sqrt,
}
OTHERS = {
    "arith.subf %a, %b": np.subtract,
    "arith.remf %a, %b": np.fmod,
    "arith.minimumf %a, %b": signed_zeros(np.minimum, np.logical_or),
    "math.absf %a": np.abs,
    "math.copysign %a, %b": np.copysign,
    "math.ceil %a": np.ceil,
    "math.roundeven %a": np.rint,
    "math.fma %a, %b, %c": fma,
}


def computing(format_, op, function, codes=None):
    arity = op.count("%")
    codes = codes or format_.tuples(arity, 1 << 16 if arity < 3 else 2000)
    exact = function(*(format_.values[each] for each in codes))
    expected = format_.round(np.where(np.isnan(exact), np.nan, exact))
    inputs = [format_.store(each) for each in codes]
    return Check(f"{op} : [{format_.name}]", [format_.name] * arity, format_.name, inputs, expected)


def asking(format_, op, function):
    codes = format_.tuples(op.count("%"))
    expected = function(*(format_.values[each] for each in codes))
    inputs = [format_.store(each) for each in codes]
    return Check(f"{op} : [{format_.name}]", [format_.name] * len(codes), "i1", inputs, expected)


checks = [computing(format_, *op) for format_ in FORMATS.values() for op in BASIC.items()]
for name in ("bf16", "f16", "f8E4M3FN", "f8E5M2FNUZ", "f8E8M0FNU", "f4E2M1FN"):
    format_ = FORMATS[name]
    least_normal = 2.0 ** ((name != "f8E8M0FNU") - format_.bias)
    checks += [computing(format_, *op) for op in OTHERS.items()]
    checks += [
        asking(format_, "arith.cmpf olt, %a, %b", np.less),
        asking(format_, "arith.cmpf une, %a, %b", np.not_equal),
        asking(format_, "math.isnan %a", np.isnan),
        asking(
            format_, "math.isnormal %a", lambda a, n=least_normal: (abs(a) >= n) & np.isfinite(a)
        ),
    ]

# Subnormal products of tf32, some of which f32 would round to a tie.
tf32, rng = FORMATS["tf32"], np.random.default_rng(0)
tiny = list(rng.integers(58 << 10, 62 << 10, (2, 1 << 18)))
checks.append(computing(tf32, "arith.mulf %a, %b", np.multiply, tiny))
assert (tf32.round(np.multiply(*tf32.values[tiny]).astype(np.float32)) != checks[-1].expected).any()

# Products that are ties, which an addend too small for f64 to notice must break.
bf16 = FORMATS["bf16"]
ties = [np.full(128, 0x3FC0), 0x3F80 + np.arange(128), np.resize([0x0100, 0x0100, 0x8100], 128)]
checks.append(computing(bf16, "math.fma %a, %b, %c", fma, ties))
run_checks(checks)
