# REQUIRES: avx2
# RUN: %python %s
"""Lookups in small tables take `pshufb` and `vpermps`, in registers of each size."""

from support.kernels import check
from support.vector_ops import host_has, lookup

SELECTIONS = "SelectByteShuffle SelectFloatPermute"
kernels = [lookup(entries, size, "i8") for entries, size in ((4, 16), (16, 32), (16, 64))]
kernels += [lookup(entries, size, "f32") for entries, size in ((2, 4), (16, 4), (16, 8), (16, 16))]
check(*kernels, cpu="haswell", fires=f"{SELECTIONS} HalveFloatTable HalveLookup")
if host_has("avx512bw"):
    check(*kernels, cpu="skylake-avx512", fires=SELECTIONS, declines="HalveLookup")
check(
    lookup(32, 16, "i8"),
    lookup(32, 4, "f32"),
    lookup(4, 4, "i32"),
    cpu="haswell",
    declines=f"{SELECTIONS} HalveFloatTable HalveLookup",
)
