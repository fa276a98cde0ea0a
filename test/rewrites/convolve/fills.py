# RUN: %python %s
"""A convolution that starts from a fill still does so once its channels are last."""

from support.images import Image
from support.kernels import SMALL_PANELS, check, reals

RULES = "FillInsteadOfTurning FillInsteadOfReshaping"


def convolution(count, bias=None):
    return Image(reals(1, 2, 5, 5)).convolve(reals(count, 2, 2, 2), bias=bias).kernel()


check(convolution(8), convolution(7), mode="strict", options=SMALL_PANELS, fires=RULES)
check(convolution(7, reals(7, 1, 1)), mode="strict", options=SMALL_PANELS, declines=RULES)
