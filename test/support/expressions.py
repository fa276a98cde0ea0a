"""Random arithmetic on scalars, vectors or whole tensors, defined whatever the operands hold."""

from functools import partial

import numpy as np

from . import arithmetic
from .arithmetic import width_of
from .elements import FLOATS
from .writer import INDEX, Type, Value, Writer, names

_DIVISIONS = ["divsi", "divui", "remsi", "remui", "ceildivui"] + [
    "ceildivsi",
    "ceildivsi",
    "floordivsi",
] * 2
_AFFINE = {"ceildiv": "ceildivsi", "floordiv": "floordivsi", "mod": "mod"}


def binary(w: Writer, op: str, a: Value, b: Value) -> Value:
    """`add`, `sub` and `mul` take the suffix that the type needs."""
    if op in ("add", "sub", "mul"):
        op += "f" if a.element in FLOATS else "i"
    function = partial(arithmetic.binary, op, a.element)
    return w.emit(a.type, f"arith.{op} {a}, {b} : {a.type}", function, a, b)


def compare(w: Writer, test: str, a: Value, b: Value) -> Value:
    text = f"arith.cmp{'f' if a.element in FLOATS else 'i'} {test}, {a}, {b} : {a.type}"
    return w.emit(a.type.of("i1"), text, partial(arithmetic.compare, test, a.element), a, b)


def any_test(w: Writer, a: Value, b: Value) -> Value:
    tests = ["olt", "uge"] if a.element in FLOATS else ["slt", "ugt"]
    return compare(w, w.random.choice(tests), a, b)


def select(w: Writer, chosen: Value, a: Value, b: Value) -> Value:
    text = f"arith.select {chosen}, {a}, {b} : {chosen.type}, {a.type}"
    return w.emit(a.type, text, np.where, chosen, a, b)


def cast(w: Writer, op: str, x: Value, target: str) -> Value:
    type_, function = x.type.of(target), partial(arithmetic.cast, op, x.element, target)
    return w.emit(type_, f"arith.{op} {x} : {x.type} to {type_}", function, x)


def index_cast(w: Writer, x: Value, target: str) -> Value:
    return cast(w, w.random.choice(["index_cast", "index_castui"]), x, target)


def convert(w: Writer, x: Value, target: str) -> Value:
    source = x.element
    wider = width_of(target) > width_of(source)
    if source == target:
        return x
    if source == "index":
        return convert(w, index_cast(w, x, w.random.choice(["i32", "i32", "i64", "i8"])), target)
    if source in FLOATS and target in FLOATS:
        if width_of(source) == width_of(target):
            return convert(w, convert(w, x, "f32"), target)
        if width_of(target) < 8:
            # These types keep a NaN's sign, which is not promised.
            x = select(w, compare(w, "ord", x, x), x, w.constant(x.type))
        return cast(w, "extf" if wider else "truncf", x, target)
    if source in FLOATS:
        # Clamping drops NaN too, so that the conversion is defined.
        x = convert(w, x, "f32")
        for op, bound in ("maxnumf", -100), ("minnumf", 100):
            x = binary(w, op, x, w.constant(x.type, bound))
        return convert(w, cast(w, "fptosi", x, "i32"), target)
    if target in FLOATS:
        return cast(w, w.random.choice(["sitofp", "uitofp"]), x, target)
    return cast(w, w.random.choice(["extsi", "extui"]) if wider else "trunci", x, target)


def through_narrow(w: Writer, index: Value) -> Value:
    """An index that is cast to a narrow integer and back, and so wraps."""
    op = w.random.choice(["index_cast", "index_castui"])
    narrow = cast(w, op, index, w.random.choice(["i8", "i8", "i4", "i2", "i16", "i32"]))
    return cast(w, op, narrow, "index") if w.chance(0.7) else index_cast(w, narrow, "index")


def _divide_indices(w: Writer, a: Value) -> Value:
    n, by = cast(w, "index_cast", a, "index"), w.random.choice([2, 3, 7, 8])
    if w.chance(0.5):
        word, op = w.random.choice(list(_AFFINE.items()))
        text = f"affine.apply affine_map<(d) -> (d {word} {by})>({n})"
    else:
        op, by = w.random.choice(_DIVISIONS), w.random.choice([by, by, -by])
        text = f"index.{op[:-1]} {n}, {w.constant(INDEX, by)}"
    result = w.emit(INDEX, text, lambda x: arithmetic.binary(op, "index", x, np.asarray(by)), n)
    return cast(w, "index_cast", result, a.element)


def divide(w: Writer, a: Value, b: Value) -> Value:
    """An integer division of `a`, by a constant or by `b` where that is defined."""
    least = -1 << width_of(a.element) - 1
    if not a.type.kind and w.chance(0.35):
        return _divide_indices(w, a)
    if w.chance(0.6):
        b = w.constant(a.type, w.random.choice([1, 2, 3, 7, 7, 8, -2, -7, least]))
    else:
        zero, minus_one, overflows = (
            compare(w, "eq", x, w.constant(a.type, n)) for x, n in [(b, 0), (b, -1), (a, least)]
        )
        undefined = binary(w, "ori", zero, binary(w, "andi", minus_one, overflows))
        b = select(w, undefined, w.constant(a.type, 7), b)
    return binary(w, w.random.choice(_DIVISIONS), a, b)


def accumulate(w: Writer, a: Value, b: Value) -> Value:
    """One op that a reduction might use."""
    real = a.element in FLOATS
    ops = ["maximumf", "minimumf"] if real else ["xori", "andi", "maxsi", "minui"]
    op = w.random.choice(["add", "add", "add", "mul", "sub", *ops])
    return binary(w, op, *w.random.sample([a, b], 2))


def combine(w: Writer, a: Value, b: Value) -> Value:
    if w.chance(0.12):
        return select(w, any_test(w, a, b), b, a)
    if a.element in FLOATS:
        return binary(w, "divf", a, b) if w.chance(0.12) else accumulate(w, a, b)
    return divide(w, a, b) if w.chance(0.3) else accumulate(w, a, b)


def unary(w: Writer, x: Value) -> Value:
    if x.element not in FLOATS:
        return divide(w, x, x)
    op, function = w.random.choice(list(arithmetic.UNARY.items()))
    return w.emit(x.type, f"{op} {x} : {x.type}", function, x)


def extract(w: Writer, x: Value, at: list[Value]) -> Value:
    text = f"tensor.extract {x}[{names(at)}] : {x.type}"
    return w.emit(Type(x.element), text, lambda array, *where: array[where], x, *at)


def any_element(w: Writer, x: Value) -> Value:
    """A scalar that depends on data: one of `x`, or an argument if it has none."""
    if 0 in x.sizes:
        return w.argument(Type(x.element))
    return extract(w, x, [w.index(w.random.randrange(size)) for size in x.sizes])


def wide_element(w: Writer, x: Value) -> str:
    """A type to compute on `x` in: mostly its own."""
    return x.element if x.element in w.wide and w.chance(0.85) else w.random.choice(w.wide)


def offset(w: Writer, most: int) -> Value:
    """An index from 0 to `most`, which may follow a loop's counter."""
    counters = [x for x in w.visible if x.type == INDEX]
    if counters and w.chance(0.6):
        return binary(w, "remui", w.random.choice(counters), w.constant(INDEX, most + 1))
    return w.index(w.random.randint(0, most))
