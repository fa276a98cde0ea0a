# RUN: %python %s
"""Under `fast`, a 3 by 3 convolution is computed by squares of 2 by 2 results."""

from functools import partial

import numpy as np

from support.images import Image
from support.kernels import SMALL_PANELS, check, numbers, reals

RULE = "ConvolveBySquares"
SMALL = [*SMALL_PANELS, "--param=squares_from=1", "--param=square_channels_from=1"]
whole = partial(numbers, "f32")


def turned(x, channels=8):
    """The same image, or copies of its channels, which a first convolution leaves last."""
    picks = np.eye(x.shape[1])[np.arange(channels) % x.shape[1]]
    return Image(x).convolve(picks[:, :, None, None])


# Sums of quarters are exact. Sides are odd and even, and blocks hold one row of squares, some or all.
rng = np.random.default_rng(0)
for block_bytes in 1, 8192, 1 << 20:
    kernels = []
    for _ in range(4):
        batch, rows, columns = rng.integers(1, 4), rng.integers(5, 15), rng.integers(5, 15)
        count = 8 * rng.integers(1, 3)
        bias = whole(count, 1, 1) if rng.integers(2) else None
        image = turned(whole(batch, 8, rows, columns))
        kernels.append(image.convolve(whole(count, 8, 3, 3), bias=bias).kernel())
    options = [*SMALL, f"--param=square_block_bytes={block_bytes}"]
    check(*kernels, mode="fast", options=options, fires=RULE, threads=1 + (block_bytes == 1))

# With the default parameters, each result is within a few roundings of its window's largest terms.
x, filters = reals(1, 64, 12, 14), reals(64, 64, 3, 3)
bound = 2.0**-22 * abs(x).max() * abs(filters).sum((1, 2, 3))[:, None, None]
usual = turned(x, 64).pad().convolve(filters).kernel(bound)
check(usual, mode="fast", cpu="native", threads=2, fires=RULE)

# A NaN reaches the results whose windows hold it, even through a weight of zero, and no others.
for row, column in (0, 0), (3, 4), (4, 3), (6, 7):
    x, filters = whole(1, 8, 7, 8), whole(8, 8, 3, 3)
    x[0, 5, row, column], filters[0] = np.nan, 0
    check(turned(x).convolve(filters).kernel(), mode="fast", options=SMALL, fires=RULE)

x, filters = whole(1, 8, 9, 9), whole(8, 8, 3, 3)
near_misses = [
    Image(x).convolve(filters),
    turned(x).convolve(filters, strides=(1, 2)),
    turned(x).convolve(filters, gaps=(2, 1)),
    turned(x).convolve(filters, is_constant=False),
    turned(x).convolve(whole(8, 8, 3, 2)),
    turned(x).convolve(whole(8, 8, 5, 3)),
]
check(*(each.kernel() for each in near_misses), mode="fast", options=SMALL, declines=RULE)
plain = turned(x).convolve(filters).kernel()
check(plain, mode="int8", options=SMALL, declines=RULE)
for too_few in "squares_from=17", "square_channels_from=9":
    check(plain, mode="fast", options=[*SMALL, f"--param={too_few}"], declines=RULE)
