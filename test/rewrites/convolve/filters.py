# RUN: %python %s
"""A convolution's constant filters are stored in panels, and its windows are read where they lie."""

from functools import partial

from support.images import Image
from support.kernels import SMALL_PANELS, check, numbers, reals

RULE, BY_IMAGE = "StoreFiltersInPanels", "StoreFiltersInOrderOfImage"
whole = partial(numbers, "f32")


def second(draw, *shape, **given):
    """A convolution whose input has its channels last."""
    first = Image(draw(2, 2, 9, 14)).convolve(draw(8, 2, 1, 1))
    return first.convolve(draw(*shape), **given).kernel()


# The terms keep their order.
in_strict = [
    Image(reals(2, 3, 7, 9)).convolve(reals(16, 3, 3, 2)).kernel(),
    Image(reals(1, 2, 11, 9))
    .convolve(reals(8, 2, 2, 3), (2, 1), (3, 2), bias=reals(4, 5))
    .kernel(),
    Image(reals(1, 5, 8, 8)).convolve(reals(24, 5, 1, 1), (2, 3), bias=reals(24, 1, 1)).kernel(),
    Image(reals(1, 2, 6, 16)).convolve(reals(8, 2, 4, 3)).kernel(),
    Image(reals(1, 2, 6, 16)).convolve(reals(8, 2, 2, 13)).kernel(),
    second(reals, 8, 8, 3, 3),
]
fires = f"{RULE} PlanStoredPanels"
check(
    *in_strict,
    mode="strict",
    options=SMALL_PANELS,
    fires=fires,
    declines=f"PackLaneOperand {BY_IMAGE}",
)

in_any_order = [
    second(whole, 16, 8, 3, 3, strides=(2, 2)),
    second(whole, 8, 8, 2, 5, gaps=(3, 1), bias=whole(8, 1, 1)),
    second(whole, 8, 8, 1, 1, strides=(1, 3)),
]
check(*in_any_order, options=SMALL_PANELS, fires=BY_IMAGE, declines="PackLaneOperand")
# A window's columns are not side by side.
check(second(whole, 8, 8, 2, 2, gaps=(1, 2)), options=SMALL_PANELS, fires=RULE, declines=BY_IMAGE)

wide = Image(whole(1, 8, 12, 12)).convolve(whole(128, 8, 3, 3), bias=whole(128, 1, 1)).kernel()
check(wide, cpu="native", threads=2, fires=RULE, declines=f"PackLaneOperand {BY_IMAGE}")
check(wide, cpu="haswell", fires=f"{RULE} PrefetchShareOfNextPanel AddProductToAllRowsFirst")
unshared = ["--param=prefetch_shared_from=99"]
check(wide, cpu="haswell", options=unshared, declines="PrefetchShareOfNextPanel")

# Filters that fill no whole panels get narrower ones, or are padded. The sums start from a fill, or not.
for cpu, counts in ("x86-64", (3, 4, 7, 12, 13)), ("native", (9, 24, 40, 96, 120)):
    ragged = [
        Image(reals(1, 3, 6, 7))
        .convolve(reals(count, 3, 2, 2), bias=bias)
        .clip(reals(count))
        .kernel()
        for count in counts
        for bias in (None, reals(count, 1, 1))
    ]
    check(
        *ragged,
        mode="strict",
        cpu=cpu,
        options=SMALL_PANELS,
        fires=fires,
        declines="PackLaneOperand",
    )

# The filters are too few, or are an argument, or there are too few positions.
x = whole(1, 2, 5, 5)
near_misses = [
    Image(x).convolve(whole(2, 2, 2, 2)).kernel(),
    Image(x).convolve(whole(8, 2, 4, 4)).kernel(),
    Image(x).convolve(whole(8, 2, 2, 2), is_constant=False).kernel(),
]
idle = f"{RULE} PlanStoredPanels AddProductToAllRowsFirst"
check(*near_misses, options=SMALL_PANELS, declines=idle)
