# REQUIRES: avx2
# RUN: %python %s
"""Lookups in small tables take `pshufb` and `vpermps`, in registers of each size."""

import numpy as np

from support.kernels import check, quantized, reals, tensor
from support.vector_ops import host_has, lookup

BY_BYTES = "LookUpFloatsByBytes"
SELECTIONS = "SelectByteShuffle SelectFloatPermute"
kernels = [lookup(entries, size, "i8") for entries, size in ((4, 16), (16, 32), (16, 64))]
kernels += [lookup(entries, size, "f32") for entries, size in ((2, 4), (16, 4), (16, 8), (16, 16))]
check(*kernels, cpu="haswell", fires=f"{SELECTIONS} HalveFloatTable HalveLookup", declines=BY_BYTES)
if host_has("avx512bw"):
    check(*kernels, cpu="skylake-avx512", fires=SELECTIONS, declines="HalveLookup")
check(
    lookup(32, 16, "i8"),
    lookup(32, 4, "f32"),
    lookup(4, 4, "i32"),
    cpu="haswell",
    declines=f"{SELECTIONS} HalveFloatTable HalveLookup",
)

# Each row's sum is one entry of the table, all of whose bytes matter. 96 codes fill both register sizes.
entries, x = reals(16), np.eye(96).reshape(96, 1, 96)
DECODE = "%i = arith.index_castui %q : i4 to index; %w = tensor.extract %table[%i] : tensor<16xf32>"
picks = quantized(
    "u4", DECODE, lambda q, s: entries[q],
    tables={"table": tensor("f32", entries)}, m=96, n=2, g=1, k=96, x=x, y=0,
)  # fmt: skip
ROW_BY_ROW = "--param=panel_rows_from=100"
check(picks, cpu="haswell", options=[ROW_BY_ROW], fires=BY_BYTES)
check(picks, cpu="x86-64", options=[ROW_BY_ROW], declines=BY_BYTES)
