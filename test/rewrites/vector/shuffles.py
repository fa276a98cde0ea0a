# RUN: %python %s
"""A shuffle of bytes is regrouped if each run of 16 draws on four neighbouring words."""

from support.kernels import check
from support.vector_ops import shuffle

spread = [3 * word + byte for word in range(8) for byte in (0, 1, 1, 2)]
check(shuffle(24, spread), fires="ShuffleWordsThenBytes")
check(
    shuffle(24, [*spread[:15], 16, *spread[16:]]),
    shuffle(32, spread[:16]),
    declines="ShuffleWordsThenBytes",
)
