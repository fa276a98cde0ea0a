"""Steps of random programs that compute: generics, named ops and arithmetic on whole tensors."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from . import expressions as e
from .elements import FLOATS
from .steps_layout import collapse, cut, expand
from .writer import (
    INDEX,
    INTEGERS,
    Axis,
    Shape,
    Step,
    Type,
    Value,
    Writer,
    declared,
    listed,
    tensor,
    types,
)

# An operand, and what indexes each axis: a loop, or (loop, stride, other loop) for a window.
Access = tuple[Value, Sequence[int | tuple[int, int, int]]]
Output = tuple[Value, list[int]]
# Takes the inputs' elements and what gives a loop's index. Returns a term for each output.
Terms = Callable[[list[Value], Callable[[int], Value]], list[Value]]
# Takes an output's element and its term. Returns its next element.
Fold = Callable[[Value, Value], Value]


def _overwrite(_: Value, term: Value) -> Value:
    return term


def nest(
    w: Writer,
    inputs: Sequence[Access],
    outputs: Sequence[Output],
    terms: Terms,
    fold: Fold = _overwrite,
    named: str = "",
) -> list[Value]:
    """A generic that reduces the loops which its outputs lack, or the same as a named op.

    `named` has `OPERANDS` for its `ins` and `outs`, and `BODY` for its region.
    """
    accesses = [*inputs, *outputs]
    operands, inits = [x for x, _ in accesses], [x for x, _ in outputs]
    rank = len({loop for _, at in accesses for loop in at if isinstance(loop, int)})
    reduced = [loop for loop in range(rank) if loop not in outputs[0][1]]
    elements = [w.value(Type(x.element)) for x in operands]
    grid: list[np.ndarray] = []

    def index(loop: int) -> Value:
        return w.emit(INDEX, f"linalg.index {loop} : index", lambda: grid[loop])

    # The terms are computed for all points at once, and then folded in the loops' order.
    with w.block(*elements[: len(inputs)]) as body:
        body.yielded = terms(elements[: len(inputs)], index)
        folds = []
        for total, term in zip(elements[len(inputs) :], body.yielded, strict=True):
            with w.block(total, term) as block:
                block.yielded = [fold(total, term)]
            body.lines += block.lines
            folds.append(block)
    body.lines.append(f"linalg.yield {listed([block.yielded[0] for block in folds])}")

    def compute(*arrays: np.ndarray) -> list[np.ndarray]:
        extents = {
            loop: size
            for array, (_, at) in zip(arrays, accesses, strict=True)
            for loop, size in zip(at, array.shape, strict=True)
        }
        sizes = [extents[loop] for loop in range(rank)]
        grid[:] = np.indices(sizes, sparse=True)
        read = [
            array[
                tuple(grid[i] if isinstance(i, int) else grid[i[0]] * i[1] + grid[i[2]] for i in at)
            ]
            for array, (_, at) in zip(arrays, inputs, strict=False)
        ]
        totals = list(arrays[len(inputs) :])
        for i, term in enumerate(body(*read)):
            ordered = np.broadcast_to(term, sizes).transpose(reduced + outputs[i][1])
            for point in np.ndindex(ordered.shape[: len(reduced)]):
                (totals[i],) = folds[i](totals[i], ordered[point])
        return totals

    def spell(i: int | tuple[int, int, int]) -> str:
        return f"d{i}" if isinstance(i, int) else f"d{i[0]} * {i[1]} + d{i[2]}"

    text = f"ins({listed(operands[: len(inputs)])}) " * bool(inputs) + f"outs({listed(inits)})"
    if named:
        text = named.replace("OPERANDS", text).replace("BODY", f"({declared(elements)}) {body}")
    else:
        loops = ", ".join(map(spell, range(rank)))
        maps = ", ".join(
            f"affine_map<({loops}) -> ({', '.join(map(spell, at))})>" for _, at in accesses
        )
        kinds = ", ".join('"reduction"' if i in reduced else '"parallel"' for i in range(rank))
        body.lines.insert(0, f"^bb0({declared(elements)}):")
        text = (
            f"linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}} {text}"
            f"{w.stray('attrs = ') if w.chance(0.2) else ''} {body} -> ({types(inits)})"
        )
    return w.emit_many([x.type for x in inits], text, compute, *operands)


def _order(w: Writer, loops: Sequence[int]) -> list[int]:
    return w.random.sample(loops, len(loops)) if w.chance(0.3) else list(loops)


def _loops(x: Value) -> list[int]:
    return list(range(len(x.shape)))


def _position(w: Writer, index: Value) -> Value:
    """A loop's index, perhaps wrapped, or what it picks from a table."""
    if w.chance(0.6):
        index = e.through_narrow(w, index)
    if w.chance(0.7):
        return index
    size = w.random.choice([5, 16, 256, 300])
    table = w.argument(tensor([Axis(size, w.chance(0.2))], w.element()))
    return e.extract(w, table, [e.binary(w, "remui", index, w.constant(INDEX, size))])


def _generic(w: Writer, axes: Shape, inputs: list[Output], kept: list[int]) -> Value:
    """A generic with a random body, which reduces the loops that are not `kept`."""
    reducing = len(kept) < len(axes)
    element = w.random.choice([x.element for x, _ in inputs if x.element in w.wide] * 6 + w.wide)
    reads_init = reducing or w.chance(0.2)
    outputs: list[Output] = []
    for _ in range(1 + w.chance(0.15)):
        at = _order(w, kept) if outputs else kept
        stored = element if reads_init or w.chance(0.8) else w.random.choice(w.wide + w.narrow)
        type_ = tensor([axes[loop] for loop in at], stored)
        if reads_init and w.chance(0.25):
            outputs.append((w.like(type_), at))
            inputs = [*inputs, outputs[-1]]
        elif outputs and outputs[0][0].type == type_:
            outputs.append((outputs[0][0], at))
        else:
            outputs.append((w.start(type_) if reads_init else w.overwritten(type_), at))
    summing = reducing and len(inputs) > 1 and w.chance(0.8)

    def term(values: list[Value], index: Callable[[int], Value], stored: str) -> Value:
        scalars = [x for x in w.visible if not x.type.kind]
        if axes and w.chance(0.1 if summing else 0.3):
            values = [*values, _position(w, index(w.random.randrange(len(axes))))]
        if w.chance(0.2):
            values = [*values, w.random.choice(scalars or [w.constant(Type(element))])]
        value, *others = (e.convert(w, x, element) for x in values)
        for other in others:
            value = e.binary(w, "mul", value, other) if summing else e.combine(w, value, other)
        if not summing and w.chance(0.25):
            value = e.unary(w, value)
        return e.convert(w, value, stored)

    order = _order(w, range(len(axes)))
    *others, result = nest(
        w,
        [(x, [order.index(loop) for loop in at]) for x, at in inputs],
        [(x, [order.index(loop) for loop in at]) for x, at in outputs],
        lambda values, index: [term(values, index, x.element) for x, _ in outputs],
        partial(e.binary, w, "add")
        if summing
        else partial(e.accumulate, w)
        if reads_init
        else _overwrite,
    )
    w.visible += others
    return result


def elementwise(w: Writer, x: Value) -> Value:
    axes = x.shape + w.shape(len(x.shape) < 3 and w.chance(0.15), x.shape)
    inputs = [(x, _loops(x))] * (1 + w.chance(0.1))
    for _ in range(w.random.randint(0, 2)):
        at = _order(w, [loop for loop in range(len(axes)) if w.chance(0.8)])
        inputs.append((w.operand(tuple(axes[loop] for loop in at)), at))
    return _generic(w, axes, inputs, _order(w, range(len(axes))))


def reduce(w: Writer, x: Value) -> Value:
    kept = sorted(w.random.sample(_loops(x), w.random.randrange(len(x.shape) or 1)))
    return _generic(w, x.shape, [(x, _loops(x))], kept)


def product(w: Writer, x: Value, dequantized: bool = False) -> Value:
    rank = len(x.shape)
    axes = x.shape + w.shape(1, x.shape)
    summed = _loops(x)[-w.random.randint(1, 2) :]
    at = w.random.choice([[rank, *summed], [*summed, rank]])
    shape = tuple(axes[loop] for loop in at)
    weights = _dequantize(w, shape) if dequantized else w.operand(shape)
    inputs = w.random.sample([(x, _loops(x)), (weights, at)], 2)
    return _generic(w, axes, inputs, [loop for loop in range(rank + 1) if loop not in summed])


def _dequantize(w: Writer, shape: Shape) -> Value:
    """Codes times scales, with the last axis in groups."""
    grouped, element = shape[:-1] + cut(w, shape[-1]), w.sum_element
    codes = w.argument(tensor(grouped, w.random.choice(w.narrow)))
    scale_elements = ["i8"] if w.integral else ["f32", "f16", "f8E8M0FNU"]
    scales = w.argument(tensor(grouped[:-1], w.random.choice(scale_elements)))

    def terms(values: list[Value], _: object) -> list[Value]:
        code, scale = (e.convert(w, x, element) for x in values)
        if w.chance(0.5):
            code = e.binary(w, "sub", code, w.constant(code.type))
        return [e.binary(w, "mul", code, scale)]

    inputs = [(codes, _loops(codes)), (scales, _loops(scales))]
    (wide,) = nest(w, inputs, [(w.empty(codes.type.of(element)), _loops(codes))], terms)
    w.visible.append(wide)
    return collapse(w, wide, len(shape) - 1, 2)


def _sum_of_products(
    w: Writer, inputs: Sequence[Access], output: Output, named: str = "", op: str = ""
) -> Value:
    """`op` converts the factors that are not of the output's type. By default it is random."""
    element = output[0].element

    def terms(values: list[Value], _: object) -> list[Value]:
        a, b = (
            e.cast(w, op, x, element) if op and x.element != element else e.convert(w, x, element)
            for x in values
        )
        return [e.binary(w, "mul", a, b)]

    return nest(w, inputs, [output], terms, partial(e.binary, w, "add"), named)[0]


def window(w: Writer, x: Value) -> Value | None:
    """A convolution along the last axis."""
    if not x.shape or x.sizes[-1] < 3:
        return None
    last, stride = len(x.shape) - 1, w.random.randint(1, 2)
    taps = w.argument(tensor([Axis(3)], w.sum_element))
    places = Axis((x.sizes[-1] - 3) // stride + 1, x.shape[-1].dynamic)
    init = w.start(tensor([*x.shape[:-1], places], w.sum_element))
    inputs: list[Access] = [(x, [*range(last), (last, stride, last + 1)]), (taps, [last + 1])]
    return _sum_of_products(w, inputs, (init, _loops(x)))


def float_weights(w: Writer, x: Value) -> Value | None:
    """Bytes times whole f32 weights. The sums are exact in any order, unless a weight is rounded."""
    if not w.integral:
        return None
    rows, depth = Axis(w.random.choice([16, 24])), Axis(w.random.choice([32, 64]))
    w.visible.append(x)
    activations = w.argument(tensor([depth], "i8"))
    whole = w.numbers().integers(-1000, 1000, (rows.size, depth.size))
    weights = w.argument(tensor([rows, depth], "f32"), whole)
    init = w.argument(tensor([rows], "f32"), whole[:, 0])
    sums = _sum_of_products(w, [(activations, [1]), (weights, [0, 1])], (init, [0]), op="sitofp")
    return update(w, e.cast(w, "fptosi", sums, "i32"), x)


def named_product(w: Writer, x: Value, square: bool = False) -> Value | None:
    rank = len(x.shape)
    if not 1 <= rank <= 3 or x.element not in w.wide or (square and x.sizes[-1] > 64):
        return None
    columns = x.shape[-1] if square else w.shape(1, x.shape)[0]
    # The last loop is the sum's.
    forms = {
        1: [("vecmat", [1], [1, 0], [0]), ("dot", [0], [0], [])],
        2: [("matmul", [0, 2], [2, 1], [0, 1]), ("matvec", [0, 1], [1], [0])],
        3: [("batch_matmul", [0, 1, 3], [0, 3, 2], [0, 1, 2])],
    }[rank]
    name, left, right, kept = forms[0] if square or w.chance(0.6) else forms[-1]
    axes = dict(zip(left, x.shape, strict=True))
    weights = w.operand(tuple(axes.get(loop, columns) for loop in right), x.element)
    widening = "extf" if x.element in FLOATS else "extsi"
    wider = {"i8": "i32", "i16": "i32", "f16": "f32", "bf16": "f32"}.get(x.element, x.element)
    element = wider if not square and w.chance(0.6) else x.element
    type_ = tensor([axes.get(loop, columns) for loop in kept], element)
    init = x if type_ == x.type and w.chance(0.5) else w.start(type_)
    named = f"linalg.{name} OPERANDS -> {type_}"
    return _sum_of_products(w, [(x, left), (weights, right)], (init, kept), named, widening)


def named_elementwise(w: Writer, x: Value) -> Value | None:
    if x.element not in w.wide:
        return None
    extremes = ("maximumf", "minimumf") if x.element in FLOATS else ("maxsi", "minsi")
    ops = {"add": "add", "sub": "sub", "mul": "mul", "max": extremes[0], "min": extremes[1]}
    name, op = w.random.choice(list(ops.items()))
    inputs = [(x, _loops(x)), (w.operand(x.shape, x.element), _loops(x))]
    return nest(
        w,
        inputs,
        [(w.overwritten(x.type), _loops(x))],
        lambda values, _: [e.binary(w, op, *values)],
        named=f"linalg.{name} OPERANDS -> {x.type}",
    )[0]


def named_move(w: Writer, x: Value) -> Value:
    """A copy, a transpose or a broadcast."""
    read, written, shape = _loops(x), _loops(x), list(x.shape)
    named = f"linalg.copy OPERANDS -> {x.type}"
    if len(shape) > 1 and w.chance(0.6):
        w.random.shuffle(written)
        shape = [shape[loop] for loop in written]
        named = f"linalg.transpose OPERANDS permutation = {written}"
    elif len(shape) < 3 and w.chance(0.7):
        added = w.random.randint(0, len(shape))
        shape.insert(added, w.shape(1, x.shape)[0])
        written.insert(added, len(read))
        named = f"linalg.broadcast OPERANDS dimensions = [{added}]"
    init = w.overwritten(tensor(shape, x.element))
    return nest(w, [(x, read)], [(init, written)], lambda values, _: values, named=named)[0]


def named_reduce(w: Writer, x: Value) -> Value | None:
    if not x.shape or x.element not in w.wide:
        return None
    kept = sorted(w.random.sample(_loops(x), w.random.randrange(len(x.shape))))
    init = w.start(tensor([x.shape[loop] for loop in kept], x.element))
    named = f"linalg.reduce OPERANDS dimensions = {[i for i in _loops(x) if i not in kept]} BODY"
    fold = partial(e.accumulate, w)
    return nest(w, [(x, _loops(x))], [(init, kept)], lambda values, _: values, fold, named)[0]


def whole(w: Writer, x: Value) -> Value:
    """Arithmetic on whole tensors."""
    x = e.convert(w, x, e.wide_element(w, x))
    x = e.combine(w, x, x if w.chance(0.2) else w.like(x.type))
    return e.unary(w, x) if w.chance(0.3) else x


def division(w: Writer, x: Value) -> Value:
    """Divides an argument, which is likelier than a result to hold the most negative number."""
    a = w.argument(x.type.of(w.random.choice(["i64", *INTEGERS])))
    if w.chance(0.4):
        return update(w, e.divide(w, a, w.like(a.type)), x)
    inputs = [(a, _loops(a)), (w.like(a.type), _loops(a))]
    outputs = [(w.overwritten(a.type), _loops(a))]
    return update(w, nest(w, inputs, outputs, lambda values, _: [e.divide(w, *values)])[0], x)


def residual(w: Writer, x: Value) -> Value | None:
    """A layer on flattened rows, whose result is shaped as its input and added to it."""
    if len(x.shape) < 2 or x.element not in w.wide or w.depth > 2:
        return None
    count = max(2, len(x.shape) - 1)
    if w.chance(0.5):
        loose = [Axis(a.size, a.dynamic or i < count) for i, a in enumerate(x.shape)]
        x = w.cast(x, tensor(loose, x.element))
    flat = collapse(w, x, 0, count)
    layer = named_product(w, flat, square=True) or update(w, flat, w.step(flat))
    return e.binary(w, "add", expand(w, layer, 0, x.shape[:count]), x)


def update(w: Writer, init: Value, x: Value, *scalars: Value, reads: bool = True) -> Value:
    """Mixes any tensor and scalars into `init`, whose sizes the result therefore has."""
    element = init.element if init.element in w.wide else w.sum_element
    if x.sizes != init.sizes:
        total = w.constant(tensor([], element), 0)
        (x,) = nest(
            w,
            [(x, _loops(x))],
            [(total, [])],
            lambda values, _: [e.convert(w, values[0], element)],
            partial(e.binary, w, "add"),
        )

    def terms(values: list[Value], _: object) -> list[Value]:
        value = e.convert(w, values[0], element)
        for scalar in scalars:
            value = e.binary(w, "add", value, e.convert(w, scalar, element))
        return [value]

    def fold(old: Value, term: Value) -> Value:
        new = e.accumulate(w, e.convert(w, old, element), term) if reads else term
        return e.convert(w, new, init.element)

    return nest(w, [(x, _loops(x))], [(init, _loops(init))], terms, fold)[0]


STEPS: list[Step] = [elementwise] * 6 + [product] * 3 + [reduce, whole, named_product] * 2
STEPS += [partial(product, dequantized=True), residual, division] * 2
STEPS += [window, float_weights, named_elementwise, named_move, named_reduce]
