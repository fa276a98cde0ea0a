# REQUIRES: avx2
# RUN: %python %s
"""The positive part keeps NaN, and gives +0 for -0."""

import numpy as np

from support.kernels import check, generic

RULE = "SelectPositivePart"
values = [np.nan, -np.nan, np.inf, -np.inf, 0.0, -0.0, 1e-45, -1e-45, 2.0]


def reciprocal_of_maximum(element, bound):
    """The reciprocal tells the two zeros apart."""
    body = f"""%bound = arith.constant {bound} : {element}; %one = arith.constant 1.0 : {element};
        %part = arith.maximumf %x, %bound : {element}; %z = arith.divf %one, %part : {element}"""
    x = np.array(values, f"float{element[1:]}")
    with np.errstate(all="ignore"):
        answer = 1 / np.where(
            np.isnan(x) | (x > bound) | (x == 0) & ~np.signbit(x) & (bound == 0), x, bound
        )
    return generic(f"x:{element}:i y:{element}:i", body, lambda x, y: answer, i=len(x), x=x)


check(reciprocal_of_maximum("f32", 0.0), reciprocal_of_maximum("f64", 0.0), fires=RULE)
check(reciprocal_of_maximum("f32", -0.0), reciprocal_of_maximum("f32", 1.0), declines=RULE)
