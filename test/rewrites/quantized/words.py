# RUN: %python %s
"""With float activations, each code is a field of a word."""

import numpy as np

from support.kernels import check, quantized, scaled, tensor

RULES = """PeelLastTerm FoldSumOfOneTerm ExtractBeforeUnaryOp ExtractBeforeBinaryOp ExtractBeforeLookup
           ExtractByteFromPlane MaskFieldOfWord MaskFieldOfWordAsByte ShiftSignedFieldOfWord
           ScaleActivationInsteadOfShift"""


def table_of(element, convert, bits=4):
    entries = np.arange(1 << bits) ** 2 - 100
    decode = f"""%i = arith.index_castui %q : i{bits} to index;
        %entry = tensor.extract %table[%i] : tensor<{1 << bits}x{element}>;
        %level = arith.{convert} %entry : {element} to f32; %w = arith.mulf %level, %s : f32"""
    tables = {"table": tensor(element, entries)}
    return quantized(f"u{bits}", decode, lambda q, s: entries[q] * s, tables=tables, g=2)


check(
    scaled("u4"),
    scaled("i3", g=2),
    scaled("u6", g=2),
    table_of("f16", "extf"),
    table_of("f16", "extf", bits=2),
    table_of("i8", "sitofp"),
    fires=RULES,
)
# Codes that are whole bytes are no fields.
check(scaled("i8"), mode="int8", fires="CutFloatSumIntoBlocks", declines=RULES)
