# RUN: %python %s
"""A loop that reads down columns and writes along rows takes a square at a time."""

from support.kernels import check, generic, product

RULE = "TransposeBySquares"


def turned(element="f32", **sizes):
    convert = "extf" if element != "f32" else "bitcast"
    body = f"%a = arith.{convert} %x : {element} to f32; %next = arith.addf %a, %y : f32"
    return generic(f"x:{element}:nm y:f32:mn", body, lambda x, y: x.T + y, **sizes)


check(turned(m=9, n=14), turned(m=4, n=4), turned("f16", m=7, n=5), fires=RULE)
check(turned(m=3, n=6, dynamic="n"), turned(m=35, n=18), options=["--param=lanes=16"], fires=RULE)
check(turned(m=6, n=3, dynamic="mn"), turned(m=9, n=6, dynamic="mn"), mode="strict", fires=RULE)
check(product("mk,nk->mn", m=13, n=21, k=10), fires=RULE)
# One side is shorter than a vector, or the columns are so close that a shuffle parts them.
check(turned(m=3, n=9), turned(m=9, n=3), turned(m=2, n=16), declines=RULE)
