"""Writes TOSA programs op by op, with seeded weights."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .elements import dtype_of


@dataclass(frozen=True)
class Value:
    name: str
    shape: tuple[int, ...]
    element: str

    @property
    def type(self) -> str:
        if self.element == "shape":
            return f"!tosa.shape<{self.shape[0]}>"
        return f"tensor<{''.join(f'{size}x' for size in self.shape)}{self.element}>"


def array(numbers: Sequence[int], element: str = "i64") -> str:
    return f"array<{element}: {', '.join(map(str, numbers))}>"


class Program:
    """One function, `main`, and the inputs to call it on."""

    def __init__(self, seed: int = 0) -> None:
        self.random = np.random.default_rng(seed)
        self.arguments: list[Value] = []
        self.inputs: list[np.ndarray] = []
        self.results: list[Value] = []
        self.lines: list[str] = []
        self.ops: dict[Value, tuple[str, Sequence[Value], dict[str, object]]] = {}
        self.constants: dict[Value, np.ndarray] = {}

    def draw(self, shape: Sequence[int], element: str, spread: float | None = None) -> np.ndarray:
        """Normal floats, or uniform integers, which fill their type unless `spread` bounds them."""
        if element == "i1":
            return np.asarray(self.random.random(shape) < 0.5)
        if element.startswith("i"):
            bound = int(spread or 1 << (int(element[1:]) - 1))
            return np.asarray(self.random.integers(-bound, bound, shape)).astype(dtype_of(element))
        return np.asarray(self.random.normal(0, spread or 1, shape)).astype(dtype_of(element))

    def given(self, values: np.ndarray, element: str) -> Value:
        self.inputs.append(values)
        self.arguments.append(Value(f"%in{len(self.arguments)}", values.shape, element))
        return self.arguments[-1]

    def input(self, shape: Sequence[int], element: str, spread: float | None = None) -> Value:
        return self.given(self.draw(shape, element, spread), element)

    def op(
        self,
        name: str,
        *operands: Value,
        shape: Sequence[int] | None = None,
        element: str | None = None,
        **attributes: object,
    ) -> Value:
        """The result has the operands' broadcast shape and the first's element, unless told."""
        if shape is None:
            shape = np.broadcast_shapes(*(x.shape for x in operands if x.shape != (1,)), ())
            shape = shape or operands[0].shape
        result = Value(f"%v{len(self.lines)}", tuple(shape), element or operands[0].element)
        fields = ", ".join(f"{key} = {value}" for key, value in attributes.items())
        self.lines.append(
            f'{result.name} = "tosa.{name}"({", ".join(x.name for x in operands)}) {{{fields}}}'
            f" : ({', '.join(x.type for x in operands)}) -> {result.type}"
        )
        self.ops[result] = (name, operands, attributes)
        return result

    def constant(self, values: ArrayLike, element: str) -> Value:
        data = np.asarray(values).astype(dtype_of(element))
        text = f'"0x{data.tobytes().hex()}"' if element != "i1" else str(data.tolist()).lower()
        typed = f"dense<{text}> : {Value('', data.shape, element).type}"
        result = self.op("const", shape=data.shape, element=element, values=typed)
        self.constants[result] = data
        return result

    def weights(self, shape: Sequence[int], element: str, spread: float | None = None) -> Value:
        return self.constant(self.draw(shape, element, spread), element)

    def sizes(self, numbers: Sequence[int]) -> Value:
        typed = f"dense<{list(numbers)}> : tensor<{len(numbers)}xindex>"
        result = self.op("const_shape", shape=[len(numbers)], element="shape", values=typed)
        self.constants[result] = np.array(numbers, np.int32)
        return result

    def zero_point(self, x: Value, number: int = 0) -> Value:
        """Only i8 may have one that is not 0."""
        return self.constant([number if x.element == "i8" else 0], x.element)

    def reshape(self, x: Value, *shape: int) -> Value:
        return self.op("reshape", x, self.sizes(shape), shape=shape)

    def transpose(self, x: Value, *order: int) -> Value:
        return self.op("transpose", x, shape=[x.shape[i] for i in order], perms=array(order, "i32"))

    def mul(self, a: Value, b: Value, shift: int = 0) -> Value:
        element = "i32" if a.element.startswith("i") else a.element
        return self.op("mul", a, b, self.constant([shift], "i8"), element=element)

    def reduce(self, kind: str, x: Value, axis: int, **attributes: object) -> Value:
        shape = [1 if i == axis else size for i, size in enumerate(x.shape)]
        return self.op(
            f"reduce_{kind}", x, shape=shape, element=None, axis=f"{axis} : i32", **attributes
        )

    def matmul(self, a: Value, b: Value, zero_points: tuple[int, int] = (0, 0)) -> Value:
        zeros = map(self.zero_point, (a, b), zero_points)
        element = "i32" if a.element == "i8" else a.element
        return self.op("matmul", a, b, *zeros, shape=(*a.shape[:2], b.shape[2]), element=element)

    def rescale(
        self,
        x: Value,
        scales: ArrayLike,
        element: str,
        zero_points: tuple[int, int] = (0, 0),
        rounding: str = "SINGLE_ROUND",
    ) -> Value:
        """Multiplies by one scale, or by one for each channel."""
        fractions, exponents = np.frexp(np.atleast_1d(scales))
        return self.op(
            "rescale",
            x,
            self.constant(fractions * 2**31, "i32"),
            self.constant(31 - exponents, "i8"),
            self.zero_point(x, zero_points[0]),
            self.constant([zero_points[1]], element),
            shape=x.shape,
            element=element,
            scale32="true",
            rounding_mode=f"#tosa.rounding_mode<{rounding}>",
            per_channel=str(len(fractions) > 1).lower(),
            input_unsigned="false",
            output_unsigned="false",
        )

    def returning(self, *results: Value) -> "Program":
        self.results += results
        return self

    @property
    def text(self) -> str:
        arguments = ", ".join(f"{x.name}: {x.type}" for x in self.arguments)
        types = ", ".join(x.type for x in self.results)
        end = f"return {', '.join(x.name for x in self.results)} : {types}"
        body = "".join(f"  {line}\n" for line in [*self.lines, end])
        return f"func.func @main({arguments}) -> ({types}) {{\n{body}}}\n"
