# RUN: %python %s
"""A sum gets a block size only if it is a product of codes."""

import numpy as np
from ml_dtypes import bfloat16

from support.kernels import check, generic, integers, quantized, scaled

RULE = "ChooseBlockOfWord"
check(scaled(), fires=RULE)
check(scaled(), mode="strict", declines=RULE)
check(
    integers("i16", "i16"),
    generic(
        "x:f32:k q:i4:kn y:f32:n",
        "%w = arith.sitofp %q : i4 to f32; %t = arith.mulf %x, %w : f32; %z = arith.addf %y, %t : f32",
        lambda x, q, y: y + x @ q,
        k=16,
        n=3,
    ),
    declines=RULE,
)

# A weight that is rounded to f16 or bf16 stays rounded.
ROUNDED = """%level = arith.sitofp %q : i4 to f32; %wide = arith.mulf %level, %s : f32;
             %half = arith.truncf %wide : f32 to f16; %w = arith.extf %half : f16 to f32"""
NARROW = "%level = arith.sitofp %q : i4 to bf16; %half = arith.mulf %level, %s : bf16; %w = arith.extf %half : bf16 to f32"
ones = {"x": 1, "g": 2}
check(
    quantized("i4", ROUNDED, lambda q, s: (q * s).astype(np.float16), s=2047.0, **ones),
    quantized("i4", NARROW, lambda q, s: (q * s).astype(bfloat16), scale="bf16", s=255.0, **ones),
    mode="int8",
    fires=f"{RULE} PermitMultiplyAddInBlock",
    declines="HoistScale QuantizeActivations",
)
