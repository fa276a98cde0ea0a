# RUN: %python %s
"""The dot products of stored panels decode four codes from each word, exactly."""

import numpy as np

from support.kernels import SMALL_PANELS, check, constant, quantized, scaled, stored

INT8 = {"mode": "int8", "options": SMALL_PANELS}
RUNS = "TakeRunBeforeDecoding LoadWordOfRun"
LEVELS = np.array([-127, -104, -83, -65, -49, -35, -22, -10, 1, 13, 25, 38, 53, 69, 89, 113.0])
LOOK_UP = f"""%table = arith.constant dense<{LEVELS.tolist()}> : tensor<16xf32>;
    %place = arith.index_castui %q : i4 to index;
    %level = tensor.extract %table[%place] : tensor<16xf32>; %w = arith.mulf %level, %s : f32"""
table = quantized("u4", LOOK_UP, lambda q, s: LEVELS[q] * s, n=32, g=2, k=32)

fires = f"{RUNS} TakeRunBeforeStoredLookup"
check(stored("u3"), constant(table, "q s"), **INT8, cpu="haswell", fires=fires)
check(scaled("u3", n=32, g=2, k=32), table, **INT8, cpu="haswell", declines=fires)

# Two products of the greatest code and the greatest activation overflow i16.
extremes = stored("u8", m=5, q=np.resize([255] * 63 + [0], (32, 2, 32)), x=127)
check(extremes, stored("i8", m=5), **INT8, cpu="haswell", fires="SplitCodesIntoNibbles")
check(stored("u7", m=5), **INT8, cpu="haswell", declines="SplitCodesIntoNibbles")

# Rows share the codes of each dot product, on a CPU that adds to a sum in the same instruction.
check(stored(m=8), **INT8, cpu="neoverse-v1", fires="JoinDotsOfFour")
check(stored(m=1), **INT8, cpu="neoverse-v1", declines="JoinDotsOfFour")
check(stored(m=8), **INT8, cpu="haswell", fires="AddDotToAllRowsFirst")
check(stored(m=1), **INT8, cpu="haswell", declines="AddDotToAllRowsFirst")
