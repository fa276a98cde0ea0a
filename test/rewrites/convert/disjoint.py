# RUN: %python %s
"""A sum of a value's positive and negative parts is not rounded, and is right for every bf16."""

import numpy as np
from ml_dtypes import bfloat16

from support.kernels import check, generic

RULE = "AddDisjointBf16WithoutRounding"
every = np.arange(65536, dtype=np.uint16).view(bfloat16)
other = np.random.default_rng(0).permutation(every)
EXTREMES = {"maximumf": np.maximum, "minimumf": np.minimum, "minnumf": np.fmin}


def parts(first="maximumf", second="minimumf", of="x", bound=0.0, combine="mulf"):
    body = f"""%bound = arith.constant {bound} : bf16; %a = arith.{first} %x, %bound : bf16;
        %b = arith.{second} %{of}, %bound : bf16; %c = arith.{combine} %s, %b : bf16;
        %z = arith.addf %a, %c : bf16"""

    def answer(x, s, y):
        a, b = (
            EXTREMES[op](v, bfloat16(bound))
            for op, v in ((first, x), (second, x if of == "x" else s))
        )
        return a + (s * b if combine == "mulf" else s + b)

    return generic("x:bf16:i s:bf16:i y:bf16:i", body, answer, i=len(every), x=every, s=other)


check(parts(), parts("minnumf", "maximumf"), fires=RULE)
check(
    parts(of="s"), parts(bound=1.0), parts(second="maximumf"), parts(combine="addf"), declines=RULE
)
