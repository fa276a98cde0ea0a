# RUN: %python %s
"""An odd parameter gives a right result, and one out of range an error that names it."""

from support.kernels import check, product, scaled
from support.tool import WhittleError

kernels = scaled(m=9, n=10, g=2, k=48), product("nk,k->n", n=7, k=29)
ODD = """lanes=3 fewest_lanes=2 streams=3 dot_block=24 dot_tile_rows=1 dot_tile_vectors=3
         block_rows=1 block_lanes=1 cache_bytes=-1 packed_bytes=0 thread_work=-5"""
check(*kernels, mode="int8", threads=2, options=[f"--param={setting}" for setting in ODD.split()])

for name, value in ("lanes", 0), ("lanes", 1 << 40), ("tile_rows", -1):
    try:
        check(kernels[1], options=[f"--param={name}={value}"])
    except WhittleError as error:
        assert f"the parameter '{name}' must be from 1 to" in str(error), error
    else:
        raise AssertionError(f"{name}={value} was accepted")
