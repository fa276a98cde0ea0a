# RUN: %python %s
"""An image is computed inside its padding."""

import numpy as np

from support.images import Image
from support.kernels import SMALL_PANELS, check, reals

RULE = "ComputeInsideBorder"


def padded(batch, low, high):
    """The convolution leaves the channels last, so the rows and the columns are the middle axes."""
    image = Image(reals(batch, 2, 6, 7)).convolve(reals(8, 2, 2, 2)).clip(reals(8))
    return image.pad(low, high, 0.5).convolve(reals(8, 8, 2, 2)).kernel()


# Any side may have no border.
amounts = np.random.default_rng(0).integers(0, 3, (8, 2, 2)).tolist()
kernels = [padded(1 + number % 2, *sides) for number, sides in enumerate(amounts)]
options = [*SMALL_PANELS, "--param=smallest_bordered=240"]
check(*kernels, mode="strict", options=options, fires=RULE)
check(*kernels, mode="strict", options=[*options, "--param=thread_work=1"], threads=2, fires=RULE)

options = [*SMALL_PANELS, "--param=smallest_bordered=241"]
check(padded(1, (1, 1), (1, 1)), mode="strict", options=options, declines=RULE)
