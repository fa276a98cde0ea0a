"""TOSA programs that, between them, use every instruction of a SPIR-V graph."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from .tosa import Program, Value, array


def convolve(
    p: Program, x: Value, kind: str, channels: int, stride: int = 1, dilation: int = 1
) -> Value:
    """A 3-wide filter along each spatial axis, with a bias. Integers are rescaled to i8."""
    rank, depth, is_integer = len(x.shape) - 2, x.shape[-1], x.element == "i8"
    filters: tuple[int, ...]
    if kind == "depthwise_conv2d":
        filters, terms = (3, 3, depth, channels // depth), 9
    else:
        filters, terms = (channels, *[3] * rank, depth), 3**rank * depth
    if kind == "transpose_conv2d":
        sizes = [(size - 1) * stride + 4 for size in x.shape[1:-1]]
        window = {"out_pad": array([0, 1, 1, 0])}
    else:
        # Uneven, so that an exchange of the two sides shows.
        pads = [(dilation, dilation - (size - 1) % stride) for size in x.shape[1:-1]]
        sizes = [(size - 1) // stride + 1 for size in x.shape[1:-1]]
        window = {"pad": array(sum(pads, ())), "dilation": array([dilation] * rank)}
    sums = "i32" if is_integer else x.element
    weights = p.weights(filters, x.element, None if is_integer else terms**-0.5)
    bias = p.weights([channels], sums, 2000 if is_integer else 0.1)
    y = p.op(
        kind,
        *(x, weights, bias, p.zero_point(x, -7), p.zero_point(weights)),
        shape=(x.shape[0], *sizes, channels),
        element=sums,
        stride=array([stride] * rank),
        acc_type=sums,
        **window,
    )
    if not is_integer:
        return y
    scales = p.random.uniform(0.5, 1, channels) / (74 * math.sqrt(terms))
    return p.rescale(y, scales, "i8", (0, -7), "DOUBLE_ROUND")


def dense(p: Program, x: Value, width: int) -> Value:
    depth = x.shape[2]
    if x.element != "i8":
        y = p.matmul(x, p.weights((1, depth, width), x.element, depth**-0.5))
        return p.op("add", y, p.weights((1, 1, width), x.element, 0.1))
    y = p.matmul(x, p.weights((1, depth, width), "i8"), (-7, 2))
    y = p.op("add", y, p.weights((1, 1, width), "i32", 2000))
    return p.rescale(y, 1 / (90 * math.sqrt(depth)), "i8", (0, -7))


def residual(p: Program, a: Value, b: Value) -> Value:
    if a.element != "i8":
        return p.op("add", a, b)
    wide = [p.rescale(x, scale, "i32", (-7, 0)) for x, scale in ((a, 300.0), (b, 212.5))]
    return p.rescale(p.op("add", *wide), 1 / 400, "i8", (0, -7))


def look_up(p: Program, x: Value, function: Callable[[np.ndarray], np.ndarray]) -> Value:
    entries = np.clip(np.rint(function(np.arange(-128.0, 128))), -128, 127)
    return p.op("table", x, p.constant(entries, "i8"), shape=x.shape)


def softmax(p: Program, x: Value) -> Value:
    if x.element != "i8":
        powers = p.op("exp", p.op("sub", x, p.reduce("max", x, 2)))
        return p.mul(powers, p.op("reciprocal", p.reduce("sum", powers, 2)))
    wide = p.op("cast", x, element="i32")
    below = p.rescale(p.op("sub", wide, p.reduce("max", wide, 2)), 0.5, "i8")
    powers = p.op("cast", look_up(p, below, lambda v: 127 * np.exp(v / 12)), element="i32")
    scaled = p.mul(powers, p.constant([[[127]]], "i32"))
    return p.op("cast", p.op("intdiv", scaled, p.reduce("sum", powers, 2)), element="i8")


def normalize(p: Program, x: Value) -> Value:
    width = x.shape[2]
    if x.element != "i8":
        share = p.constant([[[1 / width]]], x.element)
        centred = p.op("sub", x, p.mul(p.reduce("sum", x, 2), share))
        variance = p.mul(p.reduce("sum", p.mul(centred, centred), 2), share)
        inverse = p.op("rsqrt", p.op("add", variance, p.constant([[[1e-5]]], x.element)))
        return p.mul(p.mul(centred, inverse), p.weights((1, 1, width), x.element))
    wide = p.op("cast", x, element="i32")
    mean = p.op("intdiv", p.reduce("sum", wide, 2), p.constant([[[width]]], "i32"))
    centred = p.op("sub", wide, mean)
    variance = p.rescale(p.reduce("sum", p.mul(centred, centred), 2), 1 / (64 * width), "i8")
    inverse = look_up(p, variance, lambda v: 256 / np.sqrt(np.maximum(v, 1)))
    return p.rescale(p.mul(centred, p.op("cast", inverse, element="i32")), 1 / 50, "i8", (0, -7))


def convnet(element: str, seed: int = 0) -> Program:
    p = Program(seed)
    low, high = (
        ("-7 : i8", "120 : i8") if element == "i8" else (f"0.0 : {element}", f"6.0 : {element}")
    )
    x = convolve(p, p.input((1, 16, 15, 3), element), "conv2d", 8, stride=2)
    x = p.op("clamp", x, min_val=low, max_val=high)
    x = residual(p, x, convolve(p, x, "depthwise_conv2d", 8, dilation=2))
    window = {"kernel": array([2, 3]), "stride": array([2, 2]), "pad": array([0, 0, 1, 0])}
    x = p.op("max_pool2d", x, shape=(1, 4, 4, 8), element=None, **window)
    x = convolve(p, x, "conv2d", 12)
    zero, sums = p.zero_point(x, -7), "i32" if element == "i8" else element
    x = p.op(
        "avg_pool2d", x, zero, zero, shape=(1, 2, 2, 12), element=None, acc_type=sums, **window
    )
    logits = dense(p, p.reshape(x, 1, 1, 48), 10)
    best = p.op("argmax", logits, shape=(1, 1), element="i32", axis="2 : i32")
    return p.returning(logits, softmax(p, logits), best)


def transformer(element: str, seed: int = 0) -> Program:
    p, (tokens, heads, size) = Program(seed), (6, 2, 8)
    width, is_integer = heads * size, element == "i8"
    ids = p.given(p.random.integers(20, size=(1, tokens), dtype=np.int32), "i32")
    x = p.op("gather", p.weights((1, 20, width), element), ids, shape=(1, tokens, width))
    x = residual(p, x, p.input(x.shape, element))
    together = dense(p, normalize(p, x), 3 * width)
    q, k, v = (
        p.reshape(
            p.op("slice", together, p.sizes([0, 0, at * width]), p.sizes(x.shape), shape=x.shape),
            *(tokens, heads, size),
        )
        for at in range(3)
    )
    scores = p.matmul(p.transpose(q, 1, 0, 2), p.transpose(k, 1, 2, 0), (-7, -7))
    if is_integer:
        scores = p.rescale(scores, 1 / 200, "i8")
    else:
        scores = p.mul(scores, p.constant([[[size**-0.5]]], element))
    seen = p.constant(np.tri(tokens)[None], "i1")
    masked = p.op("select", seen, scores, p.constant([[[-128]]], element), element=element)
    mixed = p.matmul(softmax(p, masked), p.transpose(v, 1, 0, 2), (0, -7))
    if is_integer:
        mixed = p.rescale(mixed, 1 / 127, "i8", (0, -7))
    x = residual(p, x, dense(p, p.reshape(p.transpose(mixed, 1, 0, 2), *x.shape), width))
    hidden = dense(p, normalize(p, x), 4 * width)
    if is_integer:
        hidden = look_up(p, hidden, lambda v: (v + 7) / (1 + np.exp(-(v + 7) / 20)) - 7)
    else:
        half, one, root = (p.constant([[[c]]], element) for c in (0.5, 1, 0.5**0.5))
        hidden = p.mul(p.mul(hidden, half), p.op("add", p.op("erf", p.mul(hidden, root)), one))
    return p.returning(residual(p, x, dense(p, hidden, width)))


def floats(seed: int = 0) -> Program:
    p = Program(seed)
    a, b = p.input((3, 5), "f32"), p.input((1, 5), "f32")
    positive = p.op("abs", a)
    zero = p.zero_point(a)
    p.returning(*(p.op(name, a) for name in ("ceil", "floor", "sigmoid", "tanh", "sin", "cos")))
    p.returning(p.op("log", positive), p.op("pow", positive, b), p.op("negate", a, zero, zero))
    p.returning(*(p.reduce(kind, a, 1) for kind in ("min", "product")))
    p.returning(p.op("cast", p.mul(a, p.constant([[40]], "f32")), element="i8"))
    holed = p.given(np.array([[np.nan, 1, -2, np.nan, 0.5]], np.float32), "f32")
    for mode in "PROPAGATE", "IGNORE":
        nan_mode = f"#tosa.nan_mode<{mode}>"
        p.returning(*(p.op(name, a, holed, nan_mode=nan_mode) for name in ("maximum", "minimum")))
        p.returning(p.reduce("max", holed, 1, nan_mode=nan_mode))
    return p


def integers(seed: int = 0) -> Program:
    p = Program(seed)
    a, b, small = (
        p.input((3, 5), "i32", 1 << 20),
        p.input((3, 1), "i32", 1000),
        p.input((3, 5), "i8"),
    )
    places = p.constant([[0, 1, 5, 13, 31]], "i32")
    p.returning(*(p.op(f"bitwise_{name}", a, b) for name in ("and", "or", "xor")))
    p.returning(*(p.op(f"logical_{side}_shift", a, places) for side in ("left", "right")))
    p.returning(*(p.op("arithmetic_right_shift", a, places, round=r) for r in ("true", "false")))
    p.returning(p.op("bitwise_not", a), p.op("clz", a), p.mul(a, b, 7), p.mul(small, small))
    p.returning(p.op("negate", small, p.zero_point(small, 3), p.zero_point(small, -9)))
    p.returning(p.rescale(a, 1 / 40, "i16"), p.op("cast", small, element="f32"))
    x, y, z = (p.op(name, a, b, element="i1") for name in ("greater", "greater_equal", "equal"))
    flags = p.input((3, 5), "i1")
    p.returning(z, *(p.op(f"logical_{name}", x, flags) for name in ("and", "or", "xor")))
    return p.returning(p.op("logical_not", y), *(p.reduce(k, flags, 0) for k in ("all", "any")))


def moves(element: str, seed: int = 0) -> Program:
    p = Program(seed)
    x = p.input((2, 3, 4), element)
    filler = p.constant([-5], element)
    p.returning(p.op("pad", x, p.sizes([0, 1, 2, 0, 1, 3]), filler, shape=(3, 5, 8)))
    p.returning(p.op("tile", x, p.sizes([1, 3, 2]), shape=(2, 9, 8)))
    flipped = p.op("reverse", x, axis="1 : i32")
    p.returning(p.op("concat", x, flipped, x, shape=(2, 3, 12), axis="2 : i32"))
    image = p.reshape(x, 1, 2, 3, 4)
    geometry = p.sizes([2, 1, 4, 2]), p.sizes([0, 0]), p.sizes([1, 0])
    for mode in "NEAREST_NEIGHBOR", "BILINEAR":
        wide = "i32" if (element, mode) == ("i8", "BILINEAR") else element
        attribute = f"#tosa.resize_mode<{mode}>"
        p.returning(
            p.op("resize", image, *geometry, shape=(1, 4, 5, 4), element=wide, mode=attribute)
        )
    p.returning(convolve(p, image, "transpose_conv2d", 3, stride=2))
    p.returning(convolve(p, p.reshape(x, 1, 2, 3, 2, 2), "conv3d", 3))
    rows, patch = p.constant([[2, 0], [1, 2]], "i32"), p.input((2, 2, 4), element)
    return p.returning(p.op("scatter", x, rows, patch, shape=x.shape))


def corners(seed: int = 0) -> Program:
    """Results that nothing computes, one given twice, an unused argument, and tensors of rank 0."""
    p = Program(seed)
    x, _, scalar = p.input((4,), "f32"), p.input((2,), "i8"), p.input((), "f32")
    total = p.op("add", p.reshape(p.reduce("sum", x, 0)), scalar)
    best = p.op("argmax", x, shape=(), element="i32", axis="0 : i32")
    same = p.op("identity", x)
    return p.returning(same, p.weights((5, 9), "f32"), total, total, best, p.constant([0, 0], "i8"))


def unsigned(seed: int = 0) -> Program:
    """An image of unsigned bytes, made signed and back again, with a multiplier of 16 bits."""
    p = Program(seed)
    x = p.given(p.random.integers(256, size=(4, 6), dtype=np.uint8), "ui8")
    for element, zero_points in ("i8", (128, -3)), ("ui8", (-3, 100)):
        x = p.op(
            "rescale",
            *(x, p.constant([20000], "i16"), p.constant([14], "i8")),
            *map(p.constant, ([z] for z in zero_points), (x.element, element)),
            element=element,
            scale32="false",
            rounding_mode="#tosa.rounding_mode<SINGLE_ROUND>",
            per_channel="false",
            input_unsigned=str(element == "i8").lower(),
            output_unsigned=str(element == "ui8").lower(),
        )
        p.returning(x)
    return p


def halves(element: str, seed: int = 0) -> Program:
    p = Program(seed)
    x = p.op("cast", p.input((2, 7), "f32"), element=element)
    x = p.op("maximum", x, p.weights((2, 7), element))
    x = p.op("clamp", x, min_val=f"-0.5 : {element}", max_val=f"1.25 : {element}")
    return p.returning(p.op("cast", x, element="f32"))


PROGRAMS: dict[str, Callable[[int], Program]] = {
    **{
        f"{make.__name__}_{element}": partial(make, element)
        for make in (convnet, transformer, moves)
        for element in ("f32", "i8")
    },
    **{make.__name__: make for make in (floats, integers, corners, unsigned)},
    **{f"halves_{element}": partial(halves, element) for element in ("f16", "bf16")},
}
