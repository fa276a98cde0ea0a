# RUN: %python %s
"""A decoding of a short code is a table, if it may be run for every code."""

import numpy as np

from support.kernels import check, numbers, quantized, scaled, tensor

RULES = "TabulateFloatDecoding TabulateByteLoad"
SCALE = "%w = arith.mulf %level, %s : f32"


def table_of(length, codes="u4", **given):
    entries = np.arange(length) % 16 * 13 - 90
    decode = f"""%i = arith.index_castui %q : i{codes[1:]} to index;
        %entry = tensor.extract %table[%i] : tensor<{length}xi8>;
        %level = arith.sitofp %entry : i8 to f32; {SCALE}"""
    tables = {"table": tensor("i8", entries)}
    return quantized(codes, decode, lambda q, s: entries[q] * s, tables=tables, g=2, **given)


SQUARE = f"%v = arith.sitofp %q : i3 to f32; %level = arith.mulf %v, %v : f32; {SCALE}"
check(table_of(16), quantized("i3", SQUARE, lambda q, s: q * q * s), mode="strict", fires=RULES)

DIVIDE = f"""%c = arith.constant 60 : i32; %v = arith.extui %q : i4 to i32;
    %d = arith.divui %c, %v : i32; %level = arith.sitofp %d : i32 to f32; {SCALE}"""
BRANCH = """%c = arith.constant 7 : i4; %is_high = arith.cmpi ugt, %q, %c : i4;
    %v = arith.uitofp %q : i4 to f32;
    %w = scf.if %is_high -> f32 { scf.yield %s : f32 } else { scf.yield %v : f32 }"""
check(
    # Code 10 would be read past the table's end, and code 0 would divide by zero.
    table_of(10, q=numbers("u4", 3, 2, 16) % 10),
    quantized("u4", DIVIDE, lambda q, s: 60 // q * s, q=numbers("u3", 3, 5, 16) + 1),
    quantized("u4", BRANCH, lambda q, s: np.where(q > 7, s, q)),
    table_of(64, "u6"),
    scaled("u4", g=2),
    declines=RULES,
)


def constant_table(element, entries):
    decode = f"""%i = arith.index_castui %q : i2 to index;
        %entry = tensor.extract %table[%i] : tensor<4x{element}>;
        %level = arith.{"extf" if element == "f16" else "sitofp"} %entry : {element} to f32; {SCALE}"""
    kernel = quantized("u2", decode, lambda q, s: np.array(entries)[q] * s)
    kernel.text = f"%table = arith.constant dense<{entries}> : tensor<4x{element}>\n{kernel.text}"
    return kernel


# A constant table's entries are known, so that halves of small integers take the integer path.
FOLDS = "FoldGatherFromConstant"
check(constant_table("i8", [-128, 3, 0, 127]), mode="int8", fires=FOLDS)
check(constant_table("f16", [-1.5, 0.5, 0.0, 6.0]), mode="int8", fires=f"{FOLDS} ScaleTableForDot")
check(table_of(16), mode="int8", declines=FOLDS)
