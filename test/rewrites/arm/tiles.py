# RUN: %python %s
"""Register tiles take `smmla` or `usmmla` with i8mm, and `sdot` by lane without it."""

from support.kernels import check, integers, scaled

SQUARES = "SelectSquare SelectSquareAndAdd"
tiles = [scaled("i4", m=19, n=21, g=3, k=32), integers("i8", "i8", m=21, n=19, k=72)]
tiles += [integers("u8", "i8", m=19, n=21, k=72), integers("i8", "i8", "kn", m=9, n=9, k=32)]
pairing = "PairRowsOfCodes PairRowsOfValues AddPairsOfRows"
check(*tiles, cpu="neoverse-v1", mode="int8", fires=f"{pairing} {SQUARES}")
check(*tiles, cpu="neoverse-n1", mode="int8", fires="MoveRepeatedWordRight", declines=SQUARES)
# An odd row has no partner.
odd = ["--param=dot_tile_rows=3"]
check(
    tiles[0], cpu="neoverse-v1", mode="int8", options=odd, fires="SelectNeonDot", declines=SQUARES
)
