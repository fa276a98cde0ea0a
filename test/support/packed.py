"""Generates products with codes in words of 32 bits, as checkpoints hold them, with NumPy's answers."""

import random
from dataclasses import dataclass

import numpy as np

from .elements import dtype_of
from .formats import linalg_generic, tensor
from .workloads import Case, random_values, widen

# The loops are rows r, groups g, words w and fields j along the sum, and words n and fields m across it.
# Each layout names the loops that index its words, and the one that picks a word's field.
LAYOUTS = {"gptq": ("gwnm", "j"), "awq": ("gwjn", "m"), "rows": ("nmgw", "j")}


@dataclass(frozen=True)
class Packed:
    """A weight is `(code - zero point) * scale`. Zero points share words across the outputs."""

    layout: str = "gptq"
    bits: int = 4
    woven: bool = False  # fields across the outputs take the even ones first, as AWQ's do
    compute: str = "f32"  # the type in which a weight is scaled
    group: int = 128
    groups: int = 32
    n: int = 11008
    m: int = 1

    @property
    def _sizes(self) -> dict[str, int]:
        fields = 32 // self.bits
        sizes = (self.m, self.groups, self.group // fields, fields, self.n // fields, fields)
        return dict(zip("rgwjnm", sizes, strict=True))

    @property
    def _operands(self) -> dict[str, tuple[str, str]]:
        scale = "f16" if self.compute == "f32" else self.compute
        return {
            "x": ("f32", "rgwj"),
            "words": ("i32", LAYOUTS[self.layout][0]),
            "zeros": ("i32", "ng" if self.layout == "rows" else "gn"),
            "scales": (scale, "nmg" if self.layout == "rows" else "gnm"),
        }

    def _shifts(self, loop: str) -> np.ndarray:
        shifts = np.arange(0, 32, self.bits)
        return shifts.reshape(2, -1).T.ravel() if self.woven and loop == "m" else shifts

    def case(self, seed: int = 0) -> Case:
        rng, sizes = np.random.default_rng(seed), self._sizes
        inputs = [
            rng.integers(-(1 << 31), 1 << 31, shape, np.int32)
            if element == "i32"
            else random_values(rng, element, shape)
            for element, loops in self._operands.values()
            for shape in [tuple(sizes[loop] for loop in loops)]
        ]
        return Case(self.source(), inputs, [self.answer(inputs)])

    def answer(self, inputs: list[np.ndarray]) -> np.ndarray:
        x, words, zeros, scales = inputs
        loops, field = LAYOUTS[self.layout]
        mask = (1 << self.bits) - 1
        scales = widen(np.einsum(f"{self._operands['scales'][1]}->gnm", scales))
        zeros = zeros.T if self.layout == "rows" else zeros
        total = np.zeros((self.m, *scales.shape[1:]))
        for g in range(self.groups):
            codes = words.take(g, loops.index("g"))[..., None] >> self._shifts(field) & mask
            codes = np.einsum(f"{loops.replace('g', '')}{field}->wjnm", codes)
            weights = (codes - (zeros[g, :, None] >> self._shifts("m") & mask)) * scales[g]
            total += np.tensordot(widen(x[:, g]), widen(weights.astype(dtype_of(self.compute))))
        return total

    def _field(self, name: str, word: str, loop: str) -> list[tuple[str, str]]:
        table = tensor("i32", 32 // self.bits)
        if self.woven and loop == "m":
            shift = [
                (f"{name}_all", f"arith.constant dense<{self._shifts(loop).tolist()}> : {table}"),
                (f"{name}_shift", f"tensor.extract %{name}_all[%{name}_place] : {table}"),
            ]
        else:
            shift = [
                (f"{name}_field", f"arith.index_cast %{name}_place : index to i32"),
                (f"{name}_shift", f"arith.muli %{name}_field, %bits : i32"),
            ]
        return [
            (f"{name}_place", f"linalg.index {'gwjnm'.index(loop)} : index"),
            *shift,
            (f"{name}_moved", f"arith.shrui %{word}_at, %{name}_shift : i32"),
            (name, f"arith.andi %{name}_moved, %mask : i32"),
        ]

    def source(self) -> str:
        def typed(name: str, element: str, loops: str) -> tuple[str, str, str]:
            return name, tensor(element, *(self._sizes[loop] for loop in loops)), loops

        x, *stored = arguments = [typed(name, *rest) for name, rest in self._operands.items()]
        empty, init = typed("empty", "f32", "gwjnm"), typed("init", "f32", "rnm")
        decode = [
            *self._field("code", "words", LAYOUTS[self.layout][1]),
            *self._field("zero", "zeros", "m"),
            ("level", "arith.subi %code, %zero : i32"),
            ("real", f"arith.sitofp %level : i32 to {self.compute}"),
        ]
        if self.compute == "f32":
            decode += [("scale", "arith.extf %scales_at : f16 to f32")]
            decode += [("weight", "arith.mulf %real, %scale : f32")]
        else:
            decode += [("narrow", f"arith.mulf %real, %scales_at : {self.compute}")]
            decode += [("weight", f"arith.extf %narrow : {self.compute} to f32")]
        product = [
            ("term", "arith.mulf %x_at, %w_at : f32"),
            ("sum", "arith.addf %init_at, %term : f32"),
        ]
        lines = [
            f"%bits = arith.constant {self.bits} : i32",
            f"%mask = arith.constant {(1 << self.bits) - 1} : i32",
            f"%init = arith.constant dense<0.0> : {init[1]}",
            f"%empty = tensor.empty() : {empty[1]}",
            *linalg_generic("w", "gwjnm", [*stored, empty], decode),
            *linalg_generic("y", "rnmgwj", [x, ("w", *empty[1:]), init], product),
            f"return %y : {init[1]}",
        ]
        parameters = ", ".join(f"%{name}: {type_}" for name, type_, _ in arguments)
        body = "".join(f"  {line}\n" for line in lines)
        return f"func.func @main({parameters}) -> {init[1]} {{\n{body}}}\n"


def random_packed(rng: random.Random) -> Packed:
    return Packed(
        layout=rng.choice(["gptq", "gptq", "awq", "awq", "rows"]),
        bits=rng.choice([2, 4, 4, 4, 8]),
        woven=rng.random() < 0.5,
        compute=rng.choice(["f32", "f32", "f32", "f16", "bf16"]),
        group=rng.choice([16, 32, 64, 128, 48]),
        groups=rng.choice([1, 3, 9]),
        n=16 * rng.choice([1, 3, 9, 17]),
        m=rng.choice([1, 1, 1, 3, 9]),
    )
