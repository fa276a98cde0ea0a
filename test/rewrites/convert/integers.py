# RUN: %python %s
"""Integers of any width round once to a narrow type, and narrow types truncate to integers."""

import numpy as np

from support.elements import dtype_of
from support.lanes import Check, run_checks
from support.oracle import FORMATS, stand_in


def from_integer(format_, width, signed):
    """The integers on and beside ties and powers of two. An i128 is made of two halves."""
    ties = format_.corners(np.float64, most=200)
    points = {int(tie) for tie in ties[np.isfinite(ties)]} | {1 << bit for bit in range(width + 1)}
    low, high = (-(1 << width - 1), 1 << width - 1) if signed else (0, 1 << width)
    near = {sign * point + step for point in points for step in (-1, 0, 1) for sign in (1, -1)}
    numbers = sorted(number for number in near if low <= number < high)
    expected = format_.round([stand_in(number) for number in numbers])
    cast = f"arith.{'s' if signed else 'u'}itofp %n : [i{width}] to [{format_.name}]"
    halves = [np.array([n >> shift & 2**64 - 1 for n in numbers], np.uint64) for shift in (0, 64)]
    body = f"""%low = arith.extui %a : [i64] to [i256]
        %high = arith.extui %b : [i64] to [i256]
        %c64 = arith.constant dense<64> : [i256]
        %raised = arith.shli %high, %c64 : [i256]
        %whole = arith.ori %raised, %low : [i256]
        %n = arith.trunci %whole : [i256] to [i{width}]
        %r = {cast}"""
    return Check(body, ["i64", "i64"], format_.name, halves, expected)


def to_integer(format_, target, signed):
    limits = np.iinfo(dtype_of(target))
    codes = format_.codes[(format_.values > (limits.min if signed else -1))]
    codes = codes[format_.values[codes] < limits.max]
    body = f"arith.fpto{'s' if signed else 'u'}i %a : [{format_.name}] to [{target}]"
    expected = np.trunc(format_.values[codes]) + 0.0
    return Check(body, [format_.name], target, [format_.store(codes)], expected)


checks = [from_integer(format_, 32, True) for format_ in FORMATS.values()]
checks += [to_integer(format_, "i32", True) for format_ in FORMATS.values()]
checks += [to_integer(FORMATS["bf16"], "i64", False), to_integer(FORMATS["f16"], "i8", False)]
checks += [
    from_integer(FORMATS[name], width, signed)
    for name in ("tf32", "f8E8M0FNU")
    for width in (1, 4, 24, 25, 32, 33, 64, 128)
    for signed in (False, True)
]
run_checks(checks, lanes=2)
