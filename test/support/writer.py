"""Writes a random function line by line: its shapes, arguments, inputs and scalar arithmetic."""

import math
import random
from dataclasses import dataclass

import numpy as np

from .elements import FLOATS, as_element, bits_of, dtype_of

REALS = ["f32"] * 6 + ["f64", "f16", "f16", "bf16", "bf16"]
INTEGERS = ["i32", "i32", "i8", "i16", "i64"]
NARROW = ["i4", "i4", "i2", "i8", "i1", "f4E2M1FN", "f8E4M3FN", "f8E5M2", "f6E2M3FN", "f8E8M0FNU"]
_SIZES = [1, 2, 3, 4, 5, 7, 8, 8, 9, 16, 16, 17, 32, 33, 40]
_MOST_ITERATIONS = 20000


@dataclass(frozen=True)
class Axis:
    size: int
    dynamic: str = ""  # the value that holds the size, if the types do not


Shape = tuple[Axis, ...]


@dataclass(frozen=True)
class Tensor:
    name: str
    shape: Shape
    element: str

    @property
    def type(self) -> str:
        sizes = "".join("?x" if axis.dynamic else f"{axis.size}x" for axis in self.shape)
        return f"tensor<{sizes}{self.element}>"

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(axis.size for axis in self.shape)


def _width(element: str) -> int:
    return 1 if element == "i1" else bits_of(element)


def _listed(tensors: list[Tensor]) -> str:
    return ", ".join(t.name for t in tensors) + " : " + ", ".join(t.type for t in tensors)


class Writer:
    """Nothing that it writes has undefined behaviour, whatever the inputs hold."""

    def __init__(self, seed: int) -> None:
        self.name = f"seed{seed}"
        self._random = random.Random(seed)
        self._data = np.random.default_rng(seed)
        self._lines: list[str] = []
        self._names = 0
        self._arguments: list[Tensor] = []
        self._sizes: list[str] = []
        self._dynamic_sizes: list[int] = []
        self._made: list[Tensor] = []
        self._results: list[Tensor] = []

    @property
    def text(self) -> str:
        parameters = [f"{size}: index" for size in self._sizes]
        parameters += [f"{t.name}: {t.type}" for t in self._arguments]
        results = ", ".join(t.type for t in self._results)
        head = f"func.func @{self.name}({', '.join(parameters)}) -> ({results}) {{"
        return "\n  ".join([head, *self._lines, f"return {_listed(self._results)}"]) + "\n}\n"

    @property
    def shapes(self) -> list[tuple[int, ...]]:
        return [t.sizes for t in self._results]

    def inputs(self) -> list[np.ndarray]:
        sizes = [np.asarray(size) for size in self._dynamic_sizes]
        return sizes + [self._values(t.sizes, t.element) for t in self._arguments]

    def _values(self, sizes: tuple[int, ...], element: str) -> np.ndarray:
        if element not in FLOATS or _width(element) <= 8:
            codes = self._data.integers(0, 1 << _width(element), sizes, np.uint64)
            return codes.astype(f"u{dtype_of(element).itemsize}").view(dtype_of(element))
        numbers = self._data.normal(size=sizes) * 2.0 ** self._data.integers(-3, 4, sizes)
        corners = self._data.choice([np.nan, np.inf, -np.inf, 0.0, -0.0, 1e-40], sizes)
        return as_element(np.where(self._data.random(sizes) < 0.004, corners, numbers), element)

    def _emit(self, text: str) -> str:
        self._names += 1
        self._lines.append(f"%{self._names} = {text}")
        return f"%{self._names}"

    def _axis(self, room: int = _MOST_ITERATIONS) -> Axis:
        size = self._random.choice([size for size in _SIZES if size <= max(room, 2)])
        size = 0 if self._random.random() < 0.02 else size
        if self._random.random() > 0.2:
            return Axis(size)
        self._sizes.append(f"%n{len(self._sizes)}")
        self._dynamic_sizes.append(size)
        return Axis(size, self._sizes[-1])

    def _shape(self, rank: int, beside: Shape = ()) -> Shape:
        shape: Shape = ()
        for _ in range(rank):
            shape += (
                self._axis(_MOST_ITERATIONS // math.prod(a.size or 1 for a in beside + shape)),
            )
        return shape

    def _argument(self, shape: Shape, element: str = "") -> Tensor:
        element = element or self._random.choice(REALS + INTEGERS + NARROW[:7])
        self._arguments.append(Tensor(f"%a{len(self._arguments)}", shape, element))
        return self._arguments[-1]

    def _operand(self, shape: Shape) -> Tensor:
        fitting = [t for t in self._made + self._arguments if t.shape == shape]
        return (
            self._random.choice(fitting)
            if fitting and self._random.random() < 0.6
            else self._argument(shape)
        )

    def _tensor(self, shape: Shape, element: str, text: str) -> Tensor:
        """Emits an op, whose text has `TYPE` for the type of its result."""
        type_ = Tensor("", shape, element).type
        return Tensor(self._emit(text.replace("TYPE", type_)), shape, element)

    def _empty(self, shape: Shape, element: str) -> Tensor:
        sizes = ", ".join(axis.dynamic for axis in shape if axis.dynamic)
        return self._tensor(shape, element, f"tensor.empty({sizes}) : TYPE")

    def _constant(self, element: str) -> str:
        number = self._random.choice([0, 0, 1, 2, 3, 8, -1, -8])
        return self._emit(f"arith.constant {number}{'.0' * (element in FLOATS)} : {element}")

    def _start(self, shape: Shape, element: str) -> Tensor:
        if self._random.random() < 0.3:
            return self._argument(shape, element)
        value, empty = self._constant(element), self._empty(shape, element)
        fill = f"linalg.fill ins({value} : {element}) outs({_listed([empty])}) -> TYPE"
        return self._tensor(shape, element, fill)

    def _convert(self, value: str, source: str, target: str) -> str:
        wider = _width(target) > _width(source)
        if source == target:
            return value
        if source in FLOATS and target in FLOATS:
            if _width(source) == _width(target):
                return self._convert(self._convert(value, source, "f32"), "f32", target)
            op = "extf" if wider else "truncf"
        elif source in FLOATS:
            # Clamping drops NaN too, so that the conversion is defined.
            value = self._convert(value, source, "f32")
            for op, bound in ("maxnumf", "-100.0"), ("minnumf", "100.0"):
                value = self._emit(
                    f"arith.{op} {value}, {self._emit(f'arith.constant {bound} : f32')} : f32"
                )
            return self._convert(self._emit(f"arith.fptosi {value} : f32 to i32"), "i32", target)
        elif target in FLOATS:
            op = self._random.choice(["sitofp", "uitofp"])
        else:
            op = self._random.choice(["extsi", "extui"]) if wider else "trunci"
        return self._emit(f"arith.{op} {value} : {source} to {target}")

    def _combine(self, a: str, b: str, element: str, reducing: bool = False) -> str:
        real = element in FLOATS
        if not reducing and self._random.random() < 0.15:
            test = self._random.choice(
                ["cmpf olt", "cmpf uge"] if real else ["cmpi slt", "cmpi ugt"]
            )
            chosen = self._emit(f"arith.{test}, {a}, {b} : {element}")
            return self._emit(f"arith.select {chosen}, {b}, {a} : {element}")
        ops = (
            "addf addf addf mulf subf maximumf minimumf"
            if real
            else "addi addi addi muli subi xori andi maxsi minui"
        )
        op = self._random.choice(ops.split() + ["divf"] * (real and not reducing))
        a, b = self._random.sample([a, b], 2)
        return self._emit(f"arith.{op} {a}, {b} : {element}")

    def _open(
        self, kinds: list[str], operands: list[tuple[Tensor, list[str]]]
    ) -> tuple[Tensor, list[str]]:
        """Starts a generic, whose last operand is its init. Returns its result and its arguments."""
        loops = ", ".join(f"d{loop}" for loop in range(len(kinds)))
        maps = ", ".join(f"affine_map<({loops}) -> ({', '.join(at)})>" for _, at in operands)
        *inputs, init = (tensor for tensor, _ in operands)
        iterators = ", ".join(f'"{kind}"' for kind in kinds)
        name = self._emit(
            f"linalg.generic {{indexing_maps = [{maps}], iterator_types = [{iterators}]}} "
            f"ins({_listed(inputs)}) outs({_listed([init])}) {{"
        )
        names = [f"%x{index}" for index in range(len(operands))]
        typed = (f"{x}: {t.element}" for x, (t, _) in zip(names, operands, strict=True))
        self._lines.append(f"^bb0({', '.join(typed)}):")
        return Tensor(name, init.shape, init.element), names

    def _close(self, result: Tensor, value: str) -> Tensor:
        self._lines += [f"linalg.yield {value} : {result.element}", f"}} -> {result.type}"]
        return result
