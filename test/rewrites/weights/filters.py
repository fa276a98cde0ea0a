# RUN: %python %s
"""A convolution's constant filters are stored in panels, and its windows are read where they lie."""

import numpy as np

from support.kernels import Kernel, check, in_order, numbers, reals, tensor

RULE = "StoreFiltersInPanels"
SMALL = ["--param=smallest_laid_out=1"]


def convolution(x, filters, strides=(1, 1), gaps=(1, 1), is_constant=True, is_filled=False):
    spans = [(size - 1) * gap + 1 for size, gap in zip(filters.shape[2:], gaps, strict=True)]
    windows = np.lib.stride_tricks.sliding_window_view(x, spans, (2, 3))
    windows = windows[:, :, :: strides[0], :: strides[1], :: gaps[0], :: gaps[1]]
    terms = np.einsum("bcyxij,fcij->bfyxcij", windows, filters).astype(np.float32)
    y = numbers("f32", *terms.shape[:4]) * (not is_filled)
    parameters = {"x": tensor("f32", x), "w": tensor("f32", filters), "y": tensor("f32", y)}
    xs, ws, ys = (type_ for type_, _ in parameters.values())
    text, start = "", "%y"
    if is_constant:
        text = f"%w = arith.constant dense<{parameters.pop('w')[1].tolist()}> : {ws}\n"
    if is_filled:
        text += f"""%zero = arith.constant 0.0 : f32
        %zeros = linalg.fill ins(%zero : f32) outs(%y : {ys}) -> {ys}\n"""
        start = "%zeros"
    text += f"""%result = linalg.conv_2d_nchw_fchw {{strides = dense<{list(strides)}> : tensor<2xi64>,
        dilations = dense<{list(gaps)}> : tensor<2xi64>}} ins(%x, %w : {xs}, {ws})
        outs({start} : {ys}) -> {ys}"""
    return Kernel(parameters, text, ys, in_order(y, terms.reshape(*y.shape, -1)))


# The terms keep their order.
in_strict = [
    convolution(reals(2, 3, 7, 9), reals(16, 3, 3, 2), is_filled=True),
    convolution(reals(1, 2, 11, 9), reals(8, 2, 2, 3), strides=(2, 1), gaps=(3, 2)),
    convolution(reals(1, 5, 8, 8), reals(24, 5, 1, 1), strides=(2, 3)),
]
fires = f"{RULE} PlanStoredPanels FillInsteadOfTurning"
check(*in_strict, mode="strict", options=SMALL, fires=fires, declines="PackLaneOperand")
wide = convolution(numbers("f32", 1, 8, 12, 12), numbers("f32", 128, 8, 3, 3))
check(wide, cpu="native", threads=2, fires=RULE, declines="PackLaneOperand FillInsteadOfTurning")
check(wide, cpu="haswell", fires=f"{RULE} PrefetchShareOfNextPanel AddProductToAllRowsFirst")
check(
    wide,
    cpu="haswell",
    options=["--param=prefetch_shared_from=99"],
    declines="PrefetchShareOfNextPanel",
)

# The filters fill no whole panels, or are an argument, or there are too few positions.
x = numbers("f32", 1, 2, 5, 5)
near_misses = [
    convolution(x, numbers("f32", 12, 2, 2, 2)),
    convolution(x, numbers("f32", 8, 2, 4, 4)),
]
near_misses += [convolution(x, numbers("f32", 8, 2, 2, 2), is_constant=False)]
check(*near_misses, options=SMALL, declines=f"{RULE} PlanStoredPanels AddProductToAllRowsFirst")
