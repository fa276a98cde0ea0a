# RUN: %python %s
"""Lookups in small tables take `tbl`, and still wrap around the table."""

from support.kernels import check
from support.vector_ops import lookup, reversed_lookup

SELECTIONS = "SelectByteTable SelectFloatTable"
kernels = [lookup(entries, size, "i8") for entries, size in ((4, 8), (16, 16), (16, 64))]
kernels += [lookup(entries, size, "f32") for entries, size in ((2, 4), (8, 4), (16, 4), (16, 16))]
check(
    *kernels,
    reversed_lookup(16),
    cpu="cortex-a72",
    fires=f"{SELECTIONS} HalveLookup LookUpFloatsByBytes",
)
check(lookup(32, 16, "i8"), lookup(32, 4, "f32"), cpu="cortex-a72", declines=SELECTIONS)
