# RUN: %python %s
"""Scratch buffers leave their loops, for a thread's stack if they fit it."""

from support.kernels import check, product

blocks = product(m=48, n=16, k=24)
SEVERAL = ["--param=block_rows=12"]
check(blocks, threads=2, options=SEVERAL, fires="MoveScratchToStack HoistRegisterSlot")
check(
    blocks,
    threads=2,
    options=[*SEVERAL, "--param=stack_bytes=64"],
    fires="AllocateScratchOncePerThread",
    declines="MoveScratchToStack",
)
check(
    blocks,
    threads=2,
    options=[*SEVERAL, "--param=thread_scratch_bytes=64"],
    fires="HoistScratchOutOfLoop",
    declines="MoveScratchToStack AllocateScratchOncePerThread",
)
check(product("k,k->", k=9), declines="HoistScratchOutOfLoop HoistRegisterSlot")
