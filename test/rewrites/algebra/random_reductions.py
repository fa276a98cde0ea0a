# RUN: %python %s
"""Random reductions of broadcasts, transposes and fills, in each spelling, against NumPy."""

import random
import re
from dataclasses import dataclass

import numpy as np

from support import Library, assert_same, whittle
from support.elements import dtype_of


def unsigned(ufunc):
    def apply(a, b):
        bits = f"u{a.itemsize}"
        return ufunc(a.view(bits), b.view(bits)).view(a.dtype)

    return apply


INTEGER = {
    "maxsi": np.maximum,
    "minsi": np.minimum,
    "maxui": unsigned(np.maximum),
    "minui": unsigned(np.minimum),
    "andi": np.bitwise_and,
    "ori": np.bitwise_or,
    "xori": np.bitwise_xor,
    "addi": np.add,
    "muli": np.multiply,
}
FLOAT = {
    "maximumf": np.maximum,
    "minimumf": np.minimum,
    "maxnumf": np.fmax,
    "minnumf": np.fmin,
    "addf": np.add,
}


@dataclass
class Case:
    """Reduces the dimensions `reduced` of a tensor whose dimensions `source` come from x."""

    name: str
    combiner: str
    element: str
    sizes: list[int]
    dynamic: list[bool]
    source: list[int]
    reduced: list[int]
    generic: bool
    swapped: bool

    @property
    def kept(self):
        return [dim for dim in range(len(self.sizes)) if dim not in self.reduced]

    def tensor(self, dims):
        sizes = "".join(f"{'?' if self.dynamic[d] else self.sizes[d]}x" for d in dims)
        return f"tensor<{sizes}{self.element}>"

    def loops(self, read, written, reduced=()):
        every = range(len(self.sizes))
        maps = [
            f"affine_map<({', '.join(f'd{d}' for d in every)}) -> ({', '.join(f'd{d}' for d in m)})>"
            for m in (read, written)
        ]
        kinds = ", ".join('"reduction"' if d in reduced else '"parallel"' for d in every)
        return f"{{indexing_maps = [{', '.join(maps)}], iterator_types = [{kinds}]}}"

    def text(self):
        every, t = list(range(len(self.sizes))), self.element
        wide, result = self.tensor(every), self.tensor(self.kept)
        x = self.tensor(self.source) if self.source else t
        sizes = ", ".join(f"%n{d}" for d in every if self.dynamic[d])
        operands = f"ins(%x : {x}) outs(%empty : {wide})"
        if self.generic or (self.source != sorted(self.source) and len(self.source) < len(every)):
            view = f"""linalg.generic {self.loops(self.source, every)} {operands} {{
              ^bb0(%a: {t}, %b: {t}): linalg.yield %a : {t} }} -> {wide}"""
        elif not self.source:
            view = f"linalg.fill {operands} -> {wide}"
        elif len(self.source) == len(every):
            view = (
                f"linalg.transpose {operands} permutation = {list(map(self.source.index, every))}"
            )
        else:
            added = [d for d in every if d not in self.source]
            view = f"linalg.broadcast {operands} dimensions = {added}"
        operands = f"ins(%wide : {wide}) outs(%init : {result})"
        body = f"""%c = arith.{self.combiner} {"%b, %a" if self.swapped else "%a, %b"} : {t}
            linalg.yield %c : {t}"""
        if self.generic:
            reduce = f"""linalg.generic {self.loops(every, self.kept, self.reduced)} {operands} {{
              ^bb0(%a: {t}, %b: {t}): {body} }} -> {result}"""
        else:
            reduce = f"""linalg.reduce {operands} dimensions = {self.reduced}
              (%a: {t}, %b: {t}) {{ {body} }}"""
        arguments = "".join(f", %n{d}: index" for d in every)
        return f"""func.func @{self.name}(%x: {x}, %init: {result}{arguments}) -> {result} {{
          %empty = tensor.empty({sizes}) : {wide}
          %wide = {view}
          %result = {reduce}
          return %result : {result}
        }}\n"""

    def draw(self, rng, dims):
        shape, dtype = [self.sizes[d] for d in dims], dtype_of(self.element)
        if self.combiner in INTEGER:
            return np.array(rng.integers(-(2**62), 2**62, shape)).astype(dtype)
        # Sums of these are exact in any order, but for the special values, whose sums are too.
        return np.array(rng.choice([*range(1, 9), -3, -7, np.inf, np.nan], shape)).astype(dtype)

    def answer(self, x, init):
        combine = (INTEGER | FLOAT)[self.combiner]
        total = init.copy()
        for index in np.ndindex(*self.sizes):
            place = (*(index[d] for d in self.kept), ...)
            total[place] = combine(total[place], x[(*(index[d] for d in self.source), ...)])
        return total


def random_case(rng, name, combiner):
    rank = rng.randint(1, 4)
    dims = range(rank)
    source = rng.sample(dims, rng.randint(0, rank))
    return Case(
        name,
        combiner,
        rng.choice(["i8", "i32", "i64"] if combiner in INTEGER else ["f32", "f64"]),
        sizes=[rng.choice([0, 1, 2, 2, 3, 3, 4, 5, 7]) for _ in dims],
        dynamic=[rng.random() < 0.25 for _ in dims],
        source=source if rng.random() < 0.4 else sorted(source),
        reduced=sorted(rng.sample(dims, rng.randint(1, rank))),
        generic=rng.random() < 0.5,
        swapped=rng.random() < 0.5,
    )


def check_structure(cases):
    """A reduction may stay only over dimensions of x, and nothing is broadcast for it."""
    program = "".join(case.text() for case in cases)
    functions = whittle("opt", "-", "--rewrites=algebra", stdin=program).stdout.split("func.func")
    for case, function in zip(cases, functions[1:], strict=True):
        needed = len(set(case.reduced) & set(case.source))
        assert function.count('"reduction"') <= needed, case.text() + function
        assert len(re.findall(r"= linalg\.(?!yield)", function)) <= 1, case.text() + function
        assert "linalg.reduce" not in function or case.source == list(range(len(case.sizes)))


def check_results(cases, options):
    library = Library("".join(case.text() for case in cases), options)
    rng = np.random.default_rng(0)
    for case in cases:
        x, init = case.draw(rng, case.source), case.draw(rng, case.kept)
        [result] = library(x, init, *case.sizes, function=case.name, shapes=[init.shape])
        with np.errstate(all="ignore"):
            assert_same(result, case.answer(x, init), case.text())


rng = random.Random(5)
cases = [random_case(rng, f"f{i}", name) for i, name in enumerate([*INTEGER, *FLOAT] * 30)]
check_structure(cases)
check_results(cases[:98], ["--rewrites=algebra", "--script=reference"])
check_results(cases[98:126], ["--threads=1"])
