# RUN: %python %s
"""A convolution of one, two or three dimensions with many filters becomes a matrix product."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from support.kernels import Kernel, check, numbers, tensor

SUMS, POSITIONS = "MergeSumsOverWindow", "MergeLoopsOverPositions"


def convolution(filters, image, window, stride=1):
    rank = len(image)
    x, w = numbers("f32", 1, 2, *image), numbers("f32", filters, 2, *window)
    windows = sliding_window_view(x, window, range(2, 2 + rank))
    windows = windows[:, :, *[slice(None, None, stride)] * rank]
    places, taps = "ijk"[:rank], "uvw"[:rank]
    sums = np.einsum(f"bc{places}{taps},fc{taps}->bf{places}", windows, w)
    y = numbers("f32", *sums.shape)
    parameters = {"x": tensor("f32", x), "w": tensor("f32", w), "y": tensor("f32", y)}
    left, right, result = (type_ for type_, _ in parameters.values())
    axes = "dhw"[-rank:]
    text = f"""%result = linalg.conv_{rank}d_nc{axes}_fc{axes} {{strides = dense<{stride}> : vector<{rank}xi64>}}
        ins(%x, %w : {left}, {right}) outs(%y : {result}) -> {result}"""
    return Kernel(parameters, text, result, y + sums)


check(convolution(9, [37], [3], stride=2), fires=f"{SUMS} PackLaneOperand")
check(convolution(9, [5, 6], [2, 3]), fires=f"{SUMS} {POSITIONS}")
check(convolution(8, [5, 4, 7], [3, 2, 3], stride=2), mode="strict", fires=f"{SUMS} {POSITIONS}")
check(convolution(2, [5, 6], [2, 3]), convolution(7, [9], [3]), declines=f"{SUMS} {POSITIONS}")

# Each channel has a filter of its own.
x, w = numbers("f32", 1, 10, 4, 6), numbers("f32", 2, 2, 6)
y = np.einsum("bijcuv,uvc->bijc", sliding_window_view(x, (2, 2), (1, 2)), w)
parameters = {"x": tensor("f32", x), "w": tensor("f32", w), "y": tensor("f32", y)}
left, right, result = (type_ for type_, _ in parameters.values())
text = f"%result = linalg.depthwise_conv_2d_nhwc_hwc ins(%x, %w : {left}, {right}) outs(%y : {result}) -> {result}"
check(Kernel(parameters, text, result, y * 2), declines=POSITIONS)
