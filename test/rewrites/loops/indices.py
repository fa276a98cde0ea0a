# RUN: %python %s
"""Divisions of a loop's index become affine, and trip counts leave the loops that do not change them."""

import numpy as np

from support.kernels import check, generic, product

RULE, i = "DivideIndexAsAffine", np.arange(21)


def divided(op, answer, by=4, of="%i"):
    body = f"""%i = linalg.index 0 : index; %by = arith.constant {by} : index;
        %nine = arith.constant 9 : index; %less = arith.subi %i, %nine : index;
        %q = arith.{op} {of}, %by : index; %z = arith.index_cast %q : index to i32"""
    return generic("y:i32:i", body, lambda y: answer, i=len(i))


for op in "divui", "remsi":
    check(divided(op, i // 4 if op == "divui" else i % 4), fires=RULE)
check(divided("divsi", i // 5, 5), divided("floordivsi", i // 3, 3), divided("remui", i % 7, 7))
# These round toward zero, where `floordiv` would round down.
check(
    divided("divsi", np.trunc((i - 9) / 4), of="%less"),
    divided("divsi", -(i // 4), by=-4),
    declines=f"{RULE} HoistTripCount",
)
check(product("nk,k->n", n=5, k=19, dynamic="k"), fires="HoistTripCount")
