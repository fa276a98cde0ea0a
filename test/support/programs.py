"""Random linalg programs on tensors, to compare one pipeline with another."""

from .elements import FLOATS
from .writer import INTEGERS, NARROW, REALS, Axis, Shape, Tensor, Writer


class Program(Writer):
    """One function of a few steps, each of which takes the result of the last."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        steps = [self._map] * 4 + [self._product] * 3 + [self._reduce] * 2
        steps += [self._dequantized_product, self._reshape, self._slice, self._pad, self._window]
        current = self._argument(self._shape(self._random.randint(1, 3)))
        for _ in range(self._random.randint(1, 5)):
            current = self._random.choice(steps)(current)
            self._made.append(current)
        self._results = [current] + [t for t in self._made[:-1] if self._random.random() < 0.2]

    def _order(self, loops: list[int]) -> list[int]:
        return self._random.sample(loops, len(loops)) if self._random.random() < 0.3 else loops

    def _nest(self, axes: Shape, inputs: list[tuple[Tensor, list[int]]], kept: list[int]) -> Tensor:
        """A generic that reduces the loops that are not `kept`."""
        reducing = len(kept) < len(axes)
        wide = [t.element for t, _ in inputs if t.element in REALS + INTEGERS]
        element = self._random.choice(wide * 6 + REALS + INTEGERS[:2])
        stored = (
            element
            if reducing or self._random.random() < 0.8
            else self._random.choice(REALS + NARROW)
        )
        shape = tuple(axes[loop] for loop in kept)
        init = self._start(shape, element) if reducing else self._empty(shape, stored)
        order = self._order(list(range(len(axes))))
        result, names = self._open(
            ["parallel" if loop in kept else "reduction" for loop in order],
            [(t, [f"d{order.index(loop)}" for loop in at]) for t, at in [*inputs, (init, kept)]],
        )
        terms = [
            self._convert(x, t.element, element) for x, (t, _) in zip(names, inputs, strict=False)
        ]
        if axes and self._random.random() < 0.1:
            index = self._emit(f"linalg.index {self._random.randrange(len(axes))} : index")
            terms.append(
                self._convert(
                    self._emit(f"arith.index_cast {index} : index to i32"), "i32", element
                )
            )
        if self._random.random() < 0.2:
            terms.append(self._constant(element))
        value, letter = terms[0], "f" if element in FLOATS else "i"
        if reducing and len(terms) == 2 and self._random.random() < 0.8:
            value = self._emit(f"arith.mul{letter} {value}, {terms[1]} : {element}")
            return self._close(
                result, self._emit(f"arith.add{letter} {names[-1]}, {value} : {element}")
            )
        for term in terms[1:]:
            value = self._combine(value, term, element)
        if element in FLOATS and self._random.random() < 0.2:
            op = self._random.choice(["arith.negf", "math.absf", "math.sqrt", "math.floor"])
            value = self._emit(f"{op} {value} : {element}")
        if reducing:
            return self._close(result, self._combine(names[-1], value, element, reducing=True))
        return self._close(result, self._convert(value, element, stored))

    def _map(self, x: Tensor) -> Tensor:
        axes = x.shape + self._shape(len(x.shape) < 3 and self._random.random() < 0.15, x.shape)
        loops = list(range(len(axes)))
        inputs = [(x, loops[: len(x.shape)])]
        for _ in range(self._random.randint(0, 2)):
            at = self._order([loop for loop in loops if self._random.random() < 0.8])
            inputs.append((self._operand(tuple(axes[loop] for loop in at)), at))
        return self._nest(axes, inputs, self._order(loops))

    def _reduce(self, x: Tensor) -> Tensor:
        loops = list(range(len(x.shape)))
        kept = sorted(self._random.sample(loops, self._random.randrange(len(loops) or 1)))
        return self._nest(x.shape, [(x, loops)], kept)

    def _product(self, x: Tensor, dequantized: bool = False) -> Tensor:
        rank = len(x.shape)
        axes = x.shape + self._shape(1, x.shape)
        summed = list(range(rank))[-self._random.randint(1, 2) :]
        at = self._random.choice([[rank, *summed], [*summed, rank]])
        shape = tuple(axes[loop] for loop in at)
        weights = self._dequantize(shape) if dequantized else self._operand(shape)
        inputs = self._random.sample([(x, list(range(rank))), (weights, at)], 2)
        return self._nest(axes, inputs, [loop for loop in range(rank + 1) if loop not in summed])

    def _dequantized_product(self, x: Tensor) -> Tensor:
        return self._product(x, dequantized=True)

    def _dequantize(self, shape: Shape) -> Tensor:
        """Codes times scales, with the last axis in groups where it can be cut."""
        parts = self._cut(shape[-1])
        grouped = shape[:-1] + parts
        at = [f"d{loop}" for loop in range(len(grouped))]
        codes = self._argument(grouped, self._random.choice(NARROW))
        scales = self._argument(grouped[:-1], self._random.choice(["f32", "f16", "f8E8M0FNU"]))
        operands = [(codes, at), (scales, at[:-1]), (self._empty(grouped, "f32"), at)]
        wide, (code, scale, _) = self._open(["parallel"] * len(at), operands)
        code = self._convert(code, codes.element, "f32")
        if self._random.random() < 0.5:
            code = self._emit(f"arith.subf {code}, {self._constant('f32')} : f32")
        scale = self._convert(scale, scales.element, "f32")
        self._made.append(self._close(wide, self._emit(f"arith.mulf {code}, {scale} : f32")))
        if len(parts) == 1:
            return wide
        groups = self._groups(len(shape), len(shape) - 1)
        return self._tensor(
            shape, "f32", f"tensor.collapse_shape {wide.name} {groups} : {wide.type} into TYPE"
        )

    def _cut(self, axis: Axis) -> Shape:
        if axis.dynamic or not axis.size:
            return (axis,)
        outer = self._random.choice([n for n in range(1, axis.size + 1) if axis.size % n == 0])
        return Axis(outer), Axis(axis.size // outer)

    @staticmethod
    def _groups(rank: int, double: int) -> list[list[int]]:
        return [[i, i + 1] if i == double else [i + (i > double)] for i in range(rank)]

    @staticmethod
    def _spell(shape: Shape) -> str:
        return "[" + ", ".join(axis.dynamic or str(axis.size) for axis in shape) + "]"

    def _reshape(self, x: Tensor) -> Tensor:
        rank = len(x.shape)
        i = self._random.randrange(rank or 1)
        pair = x.shape[i : i + 2]
        if len(pair) == 2 and not any(axis.dynamic for axis in pair):
            shape = (*x.shape[:i], Axis(pair[0].size * pair[1].size), *x.shape[i + 2 :])
            op = f"collapse_shape {x.name} {self._groups(rank - 1, i)}"
        elif 0 < rank < 4 and len(parts := self._cut(pair[0])) == 2:
            shape = x.shape[:i] + parts + x.shape[i + 1 :]
            op = f"expand_shape {x.name} {self._groups(rank, i)} output_shape {self._spell(shape)}"
        else:
            return self._map(x)
        return self._tensor(shape, x.element, f"tensor.{op} : {x.type} into TYPE")

    def _slice(self, x: Tensor) -> Tensor:
        offsets = [0 if a.dynamic else self._random.randint(0, a.size // 2) for a in x.shape]
        strides = [1 if a.dynamic else self._random.choice([1, 1, 2]) for a in x.shape]
        shape = tuple(
            Axis(len(range(offset, a.size, stride)), a.dynamic)
            for a, offset, stride in zip(x.shape, offsets, strides, strict=True)
        )
        if any(a.size == 0 and not a.dynamic for a in shape):
            return self._map(x)
        where = f"{offsets} {self._spell(shape)} {strides}"
        part = self._tensor(
            shape, x.element, f"tensor.extract_slice {x.name}{where} : {x.type} to TYPE"
        )
        if self._random.random() < 0.6:
            return part
        other = self._argument(x.shape, x.element)
        insert = f"tensor.insert_slice {part.name} into {other.name}{where} : {part.type} into TYPE"
        return self._tensor(x.shape, x.element, insert)

    def _pad(self, x: Tensor) -> Tensor:
        if not x.shape or x.element in NARROW:
            return self._map(x)
        low, high = (
            [0 if a.dynamic else self._random.randint(0, 2) for a in x.shape] for _ in "lh"
        )
        shape = tuple(
            Axis(a.size + lo + hi, a.dynamic) for a, lo, hi in zip(x.shape, low, high, strict=True)
        )
        indices = ", ".join(f"%i{i}: index" for i in range(len(shape)))
        body = f"{{ ^bb0({indices}): tensor.yield {self._constant(x.element)} : {x.element} }}"
        return self._tensor(
            shape, x.element, f"tensor.pad {x.name} low{low} high{high} {body} : {x.type} to TYPE"
        )

    def _window(self, x: Tensor) -> Tensor:
        """A convolution along the last axis."""
        if not x.shape or x.shape[-1].dynamic or x.shape[-1].size < 3:
            return self._map(x)
        last, stride = len(x.shape) - 1, self._random.randint(1, 2)
        taps = self._argument((Axis(3),), "f32")
        init = self._start((*x.shape[:-1], Axis((x.shape[-1].size - 3) // stride + 1)), "f32")
        at = [f"d{loop}" for loop in range(last + 2)]
        operands = [
            (x, [*at[:last], f"{at[last]} * {stride} + {at[-1]}"]),
            (taps, at[-1:]),
            (init, at[:-1]),
        ]
        result, (value, tap, total) = self._open(
            ["parallel"] * (last + 1) + ["reduction"], operands
        )
        product = self._emit(f"arith.mulf {self._convert(value, x.element, 'f32')}, {tap} : f32")
        return self._close(result, self._emit(f"arith.addf {total}, {product} : f32"))
