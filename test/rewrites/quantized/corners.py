# RUN: %python %s
"""Extreme codes, activations and scales, and empty operands, on this CPU's instructions."""

import numpy as np

from support.kernels import check, in_order, integers, levels, numbers, quantized, reals, scaled

E8M0 = "%scale = arith.extf %s : f8E8M0FNU to f32; %level = arith.sitofp %q : i4 to f32; %w = arith.mulf %level, %scale : f32"


def extremes(element, *shape):
    """The first row is all the least value, the second all the greatest, and the third all zero."""
    values, count = numbers(element, *shape), 1 << int(element[1:])
    values[0] = -count // 2 * (element[0] == "i")
    values[1], values[2] = values[0] + count - 1, 0
    return values


def corners(codes, m):
    x, s = levels(m, 16, 16), np.ones((9, 16))
    x[0], x[1], x[2, 3:] = 127, -127, 0
    x[3, 5, 6] = s[4, 7] = np.nan
    return scaled(codes, m=m, n=9, g=16, x=x, q=extremes(codes, 9, 16, 16), s=s, y=0)


powers = np.array([[2.0**-127], [np.nan], [2.0**100]])
for mode in "relaxed", "int8":
    check(
        corners("i8", 4),
        corners("i4", 4),
        corners("u8" if mode == "int8" else "u4", 9),
        quantized("i4", E8M0, np.multiply, scale="f8E8M0FNU", s=powers, g=16, y=0),
        mode=mode,
        cpu="native",
    )

check(
    *(
        integers(
            values, codes, m=m, n=9, k=200, x=extremes(values, m, 200), q=extremes(codes, 9, 200)
        )
        for values, codes, m in [("i8", "i8", 3), ("i8", "u8", 9), ("u8", "i4", 3)]
    ),
    mode="strict",
    cpu="native",
)
check(
    scaled(m=0, dynamic="m"),
    scaled(n=0, dynamic="n"),
    scaled(m=8, n=8, g=0, dynamic="g"),
    mode="int8",
    threads=2,
)

# Under `strict`, each sum has the bits of its terms added in order, infinities included.
ordered = []
for m in 1, 3, 9:
    x, q, s, y = reals(m, 3, 16), numbers("i4", 17, 3, 16), reals(17, 3), reals(m, 17)
    s[5, 1] = np.inf
    ordered.append(scaled(m=m, n=17, g=3, x=x, q=q, s=s, y=y))
    with np.errstate(invalid="ignore"):
        terms = x[:, None] * (q.astype(np.float32) * s[..., None])
        ordered[-1].answer = in_order(y, terms.reshape(m, 17, -1))
check(*ordered, mode="strict", cpu="native")
