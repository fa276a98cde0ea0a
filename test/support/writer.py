"""Writes a random function op by op, and beside each op the NumPy code that computes it."""

import math
import random
import textwrap
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

import numpy as np

from .arithmetic import Function, width_of, wrap
from .elements import FLOATS, as_element, dtype_of

REALS = ["f32"] * 6 + ["f64", "f16", "f16", "bf16", "bf16"]
INTEGERS = ["i32", "i32", "i8", "i16", "i64"]
_NARROW = ["i4", "i4", "i2", "i8", "i1", "f4E2M1FN", "f8E4M3FN", "f8E5M2", "f6E2M3FN", "f8E8M0FNU"]
_SIZES = [1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 8, 9, 12, 16, 16, 17, 32, 33, 40, 64, 300]
_STRAY = ["parallel"] * 4 + ["reduction", "jam", "jam = 2", "done", "apart"]
MOST_ITERATIONS = 20000


@dataclass(frozen=True)
class Axis:
    size: int
    dynamic: bool = False


Shape = tuple[Axis, ...]


@dataclass(frozen=True)
class Type:
    element: str
    shape: Shape = ()
    kind: str = ""  # "tensor", "vector" or "memref"; empty for a scalar
    layout: str = ""

    def __str__(self) -> str:
        sizes = "".join("?x" if axis.dynamic else f"{axis.size}x" for axis in self.shape)
        return f"{self.kind}<{sizes}{self.element}{self.layout}>" if self.kind else self.element

    def of(self, element: str) -> "Type":
        return replace(self, element=element)

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(axis.size for axis in self.shape)

    @property
    def dynamic(self) -> bool:
        return any(axis.dynamic for axis in self.shape)


INDEX = Type("index")


def tensor(shape: Sequence[Axis], element: str) -> Type:
    return Type(element, tuple(shape), "tensor")


class Value:
    """An SSA value. Running the block that defines it sets `data`."""

    data: np.ndarray

    def __init__(self, name: str, type_: Type) -> None:
        self.name, self.type = name, type_
        self.element, self.shape, self.sizes = type_.element, type_.shape, type_.sizes

    def __str__(self) -> str:
        return self.name


def literal(number: int) -> Value:
    """A static offset or size."""
    value = Value(str(number), INDEX)
    value.data = np.asarray(number)
    return value


def names(values: Sequence[Value]) -> str:
    return ", ".join(value.name for value in values)


def types(values: Sequence[Value]) -> str:
    return ", ".join(str(value.type) for value in values)


def listed(values: Sequence[Value]) -> str:
    return f"{names(values)} : {types(values)}"


def declared(values: Sequence[Value]) -> str:
    return ", ".join(f"{value}: {value.type}" for value in values)


def assign(values: Sequence[Value], arrays: Sequence[np.ndarray]) -> None:
    for value, array in zip(values, arrays, strict=True):
        value.data = np.asarray(array)
        assert value.data.dtype == dtype_of(value.element), f"{value} holds {value.data.dtype}"


@dataclass
class Block:
    parameters: Sequence[Value] = ()
    lines: list[str] = field(default_factory=list)
    actions: list[Callable[[], None]] = field(default_factory=list)
    yielded: Sequence[Value] = ()

    def __str__(self) -> str:
        return "{\n" + textwrap.indent("\n".join(self.lines), "  ") + "\n}"

    def __call__(self, *arrays: np.ndarray) -> list[np.ndarray]:
        assign(self.parameters, arrays)
        for action in self.actions:
            action()
        return [value.data for value in self.yielded]

    def end(self, terminator: str, values: Sequence[Value]) -> None:
        self.lines.append(f"{terminator} {listed(values)}")
        self.yielded = values


# Writes ops that take a tensor, and returns what they make. Returns None if the tensor is unfit.
Step = Callable[["Writer", Value], Value | None]


class Writer:
    """The state of a function that is being written.

    Each step draws from a generator of its own, whose seed is its key. So leaving out the steps in
    `skipped` changes the others little.
    """

    def __init__(
        self, seed: int, steps: Sequence[Step], integral: bool, skipped: frozenset[int]
    ) -> None:
        self.random = random.Random(seed)
        self.integral = integral
        self.wide = INTEGERS if integral else REALS + INTEGERS
        self.narrow = [element for element in _NARROW if not (integral and element in FLOATS)]
        self.sum_element = "i32" if integral else "f32"
        self.body = Block()
        self.arguments: list[Value] = []
        self.inputs: list[np.ndarray] = []
        self.visible: list[Value] = []  # what later ops may read, besides the arguments
        self.keys: list[int] = []
        self.depth = 0  # of nested steps
        self._block, self._steps, self._skipped, self._names = self.body, steps, skipped, 0

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def key(self) -> int | None:
        """Names an optional part of the program. None means that it is left out."""
        key = self.random.getrandbits(32)
        if key in self._skipped:
            return None
        self.keys.append(key)
        return key

    def step(self, x: Value) -> Value:
        if (key := self.key()) is None:
            return x
        outer, self.random = self.random, random.Random(key)
        self.depth += 1
        while (result := self.random.choice(self._steps)(self, x)) is None:
            pass
        self.depth -= 1
        self.random = outer
        self.visible.append(result)
        return result

    def value(self, type_: Type) -> Value:
        self._names += 1
        return Value(f"%v{self._names}", type_)

    def emit_many(
        self, results: Sequence[Type], text: str, function: Function, *operands: Value
    ) -> list[Value]:
        """Writes an op. `function` takes the operands' arrays, and returns a list of arrays."""
        values = [self.value(type_) for type_ in results]
        self._block.lines.append(f"{names(values)} = {text}" if values else text)
        self._block.actions.append(
            lambda: assign(values, function(*(x.data for x in operands)) or [])
        )
        return values

    def emit(self, result: Type, text: str, function: Function, *operands: Value) -> Value:
        return self.emit_many([result], text, lambda *arrays: [function(*arrays)], *operands)[0]

    @contextmanager
    def block(self, *parameters: Value) -> Iterator[Block]:
        outer, visible = self._block, len(self.visible)
        self._block = Block(parameters)
        yield self._block
        self._block = outer
        del self.visible[visible:]

    def stray(self, before: str = "") -> str:
        """Sometimes a discardable attribute, which must change nothing."""
        return f" {before}{{{self.random.choice(_STRAY)}}}" if self.chance(0.5) else ""

    def axis(self, room: int = MOST_ITERATIONS) -> Axis:
        size = self.random.choice([size for size in _SIZES if size <= max(room, 2)])
        if self.chance(0.4):
            return Axis(self.random.choices([size, 0, 1], [85, 7, 8])[0], dynamic=True)
        return Axis(0 if self.chance(0.015) else size)

    def shape(self, rank: int, beside: Shape = ()) -> Shape:
        shape: Shape = ()
        for _ in range(rank):
            shape += (self.axis(MOST_ITERATIONS // math.prod(a.size or 1 for a in beside + shape)),)
        return shape

    def element(self) -> str:
        return self.random.choice(self.wide + self.narrow[:7])

    def numbers(self) -> np.random.Generator:
        return np.random.default_rng(self.random.getrandbits(32))

    def argument(self, type_: Type, data: np.ndarray | int | None = None) -> Value:
        self.arguments.append(Value(f"%a{len(self.arguments)}", type_))
        given = self._draw(type_.sizes, type_.element) if data is None else data
        self.inputs.append(as_element(given, type_.element))
        return self.arguments[-1]

    def _draw(self, sizes: tuple[int, ...], element: str) -> np.ndarray:
        rng, width = self.numbers(), width_of(element)
        if element in FLOATS and width > 8:
            numbers = rng.normal(size=sizes) * 2.0 ** rng.integers(-3, 4, sizes)
            corners = rng.choice([np.nan, np.inf, -np.inf, 0.0, -0.0, 1e-40], sizes)
            return np.where(rng.random(sizes) < 0.004, corners, numbers)
        codes = rng.integers(0, 1 << width, sizes, np.uint64)
        if element in FLOATS:
            return codes.astype(np.uint8)
        least = 1 << width - 1
        corners = rng.choice(np.array([least, least, least - 1, 2 * least - 1, 0], "u8"), sizes)
        return wrap(element, np.where(rng.random(sizes) < 0.15, corners, codes))

    def constant(self, type_: Type, number: int | None = None) -> Value:
        """A number in every element. Without `number`, a narrow type gets an argument instead."""
        element = type_.element
        if number is None:
            if element not in REALS + INTEGERS:
                return self.argument(type_)
            number = self.random.choice([0, 0, 1, 2, 3, 8, -1, -8])
        real = element in FLOATS
        array = as_element(number, element) if real else wrap(element, np.asarray(number))
        text = f"{number}.0" if real else str(number)
        if type_.dynamic:
            scalar = self.constant(Type(element), number)
            text = f"tensor.splat {scalar}[{self._dynamic_sizes(type_)}]"
        else:
            text = f"arith.constant dense<{text}>" if type_.kind else f"arith.constant {text}"
        return self.emit(type_, f"{text} : {type_}", lambda: np.full(type_.sizes, array))

    def dim(self, x: Value, axis: int) -> Value:
        text = f"{x.type.kind}.dim {x}, {self.constant(INDEX, axis)} : {x.type}"
        return self.emit(INDEX, text, lambda array: np.int64(array.shape[axis]), x)

    def index(self, number: int) -> Value:
        """A size of some tensor, an argument or a constant that equals `number`."""
        wanted = Axis(number, dynamic=True)
        fitting = [x for x in self.tensors() if wanted in x.shape]
        if fitting and self.chance(0.65):
            x = self.random.choice(fitting)
            return self.dim(x, x.shape.index(wanted))
        return self.argument(INDEX, number) if self.chance(0.55) else self.constant(INDEX, number)

    def size(self, axis: Axis) -> Value:
        return self.index(axis.size) if axis.dynamic else literal(axis.size)

    def _dynamic_sizes(self, type_: Type) -> str:
        return names([self.size(axis) for axis in type_.shape if axis.dynamic])

    def tensors(self) -> list[Value]:
        return [x for x in self.visible + self.arguments if x.type.kind == "tensor"]

    def operand(self, shape: Shape, element: str = "") -> Value:
        """An earlier tensor or a new argument of these sizes, dynamic or not."""
        sizes = tuple(axis.size for axis in shape)
        fitting = [x for x in self.tensors() if x.sizes == sizes and element in ("", x.element)]
        if fitting and self.chance(0.6):
            return self.random.choice(fitting)
        return self.argument(tensor(shape, element or self.element()))

    def cast(self, x: Value, type_: Type) -> Value:
        if x.type == type_:
            return x
        return self.emit(type_, f"tensor.cast {x} : {x.type} to {type_}", np.asarray, x)

    def like(self, type_: Type) -> Value:
        """An operand of exactly this type."""
        return self.cast(self.operand(type_.shape, type_.element), type_)

    def empty(self, type_: Type) -> Value:
        text = f"tensor.empty({self._dynamic_sizes(type_)}) : {type_}"
        return self.emit(type_, text, lambda: np.zeros(type_.sizes, dtype_of(type_.element)))

    def overwritten(self, type_: Type) -> Value:
        """An init whose elements must not be read."""
        return self.empty(type_) if self.chance(0.75) else self.like(type_)

    def start(self, type_: Type) -> Value:
        """An init whose elements may be read."""
        if self.chance(0.45):
            return self.like(type_)
        x, empty = self.constant(Type(type_.element)), self.empty(type_)
        text = f"linalg.fill ins({listed([x])}) outs({listed([empty])}) -> {type_}"
        return self.emit(type_, text, lambda array: np.full(type_.sizes, array), x)
