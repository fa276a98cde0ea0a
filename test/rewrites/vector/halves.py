# RUN: %python %s
"""Loops from 16 bits to 16 bits work on even and odd elements apart."""

import numpy as np
from ml_dtypes import bfloat16

from support.kernels import check, generic, reals

RULES = "WidenEvenAndOddHalves ReorderAfterElementwise NarrowEvenAndOddHalves"
x, w = reals(2, 37).astype(bfloat16)
FLOATS = (
    "%a = arith.mulf %x, %w : bf16; %b = arith.mulf %a, %s : bf16; %z = arith.subf %b, %x : bf16"
)
HIGH_HALF = """%a = arith.extui %x : i16 to i32; %b = arith.extui %w : i16 to i32; %c = arith.constant 11 : i32;
    %p = arith.muli %a, %b : i32; %h = arith.shrui %p, %c : i32; %z = arith.trunci %h : i32 to i16"""
a, b = np.random.default_rng(0).integers(0, 65536, (2, 35))
kernels = (
    generic(
        "x:bf16:i w:bf16:i s:bf16: y:bf16:i",
        FLOATS,
        lambda x, w, s, y: x * w * bfloat16(s) - x,
        i=37, x=x, w=w, s=3.0,
    ),
    generic(
        "x:u16:i w:u16:i y:u16:i",
        HIGH_HALF,
        lambda x, w, y: (x * w >> 11).astype(np.int16),
        i=35, x=a, w=b,
    ),
)  # fmt: skip
check(*kernels, fires=RULES)
check(*kernels, cpu="native", options=["--param=lanes=8"], fires=RULES)

# One side is wide, another operand is, or the halves fill only one register.
MIXED = "%a = arith.extui %x : i16 to i32; %b = arith.addi %a, %w : i32; %z = arith.trunci %b : i32 to i16"
check(
    generic("x:bf16:i y:f32:i", "%z = arith.extf %x : bf16 to f32", lambda x, y: x, i=32),
    generic("x:f32:i y:bf16:i", "%z = arith.truncf %x : f32 to bf16", lambda x, y: x, i=32),
    generic("x:u16:i w:i32:i y:i16:i", MIXED.replace("addi", "maxsi"), lambda x, w, y: np.maximum(x, w), i=32),
    generic("x:bf16:i y:bf16:i", "%z = arith.mulf %x, %y : bf16", np.multiply, i=4),
    declines=RULES,
)  # fmt: skip
