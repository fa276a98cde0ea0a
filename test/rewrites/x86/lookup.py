# REQUIRES: avx2
# RUN: %python %s
"""Lookups in small tables take `pshufb` and `vpermps`, in registers of each size."""

import numpy as np

from support.elements import dtype_of
from support.kernels import check, generic, numbers, quantized, tensor
from support.vector_ops import host_has, lookup, reversed_lookup

BY_BYTES = "LookUpFloatsByBytes"
SELECTIONS = "SelectByteShuffle SelectFloatPermute"
kernels = [lookup(entries, size, "i8") for entries, size in ((4, 16), (16, 32), (16, 64))]
kernels += [lookup(entries, size, "f32") for entries, size in ((2, 4), (16, 4), (16, 8), (16, 16))]
check(*kernels, cpu="haswell", fires=f"{SELECTIONS} HalveFloatTable HalveLookup", declines=BY_BYTES)
if host_has("avx512bw"):
    check(*kernels, cpu="skylake-avx512", fires=SELECTIONS, declines="HalveLookup")
    for element in "f6E2M3FN", "f6E3M2FN":
        every = np.arange(64, dtype=np.uint8).view(dtype_of(element)).astype(np.float64)
        widen = f"%wide = arith.extf %x : {element} to f32"
        sixes = generic(f"x:{element}:n y:f32:n", widen, lambda x, _: x, x=every, n=64)
        check(
            sixes,
            cpu="skylake-avx512",
            options=["--param=loop_vectors=1"],
            fires="LookUpSixBitFloats",
        )
check(
    lookup(32, 16, "i8"),
    lookup(32, 4, "f32"),
    lookup(4, 4, "i32"),
    cpu="haswell",
    declines=f"{SELECTIONS} HalveFloatTable HalveLookup",
)

# The entries have bits in all four bytes, and their sums are exact. 96 codes fill both register sizes.
entries, x = np.random.default_rng(0).integers(-(2**17), 2**17, 16), numbers("i2", 1, 1, 96) % 3 - 1
DECODE = "%i = arith.index_castui %q : i4 to index; %w = tensor.extract %table[%i] : tensor<16xf32>"
tables = {"table": tensor("f32", entries)}
looked_up = quantized("u4", DECODE, lambda q, s: entries[q], tables=tables, n=9, g=1, k=96, x=x)
check(looked_up, reversed_lookup(16), reversed_lookup(32), cpu="haswell", fires=BY_BYTES)
check(looked_up, cpu="x86-64", declines=BY_BYTES)
