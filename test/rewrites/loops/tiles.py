# RUN: %python %s
"""A block is computed a register tile at a time, whatever the tile's size."""

from support.kernels import check, product

ODD_TILES = ["--param=tile_rows=5", "--param=tile_vectors=1", "--param=cache_bytes=1"]
check(product(m=13, n=10, k=35, dynamic="nk"), options=ODD_TILES, fires="TileBlockForRegisters")
check(product(m=13, n=7, k=35), declines="TileBlockForRegisters")
