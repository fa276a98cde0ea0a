"""Attention in many spellings, as MLIR with NumPy's answer."""

import re
from dataclasses import dataclass

import numpy as np

from .elements import as_element
from .workloads import Case

_INDICES = "%i = linalg.index 2 : index; %j = linalg.index 3 : index"
_AGO = f"{_INDICES}; %now = arith.addi %i, %past : index; %ago = arith.subi %now, %j : index"
_CONDITIONS = {
    "causal": f"{_AGO}; %ok = arith.cmpi sge, %ago, %c0 : index",
    "window": f"{_AGO}; %ok = arith.cmpi ult, %ago, %window : index",
}


@dataclass(frozen=True)
class Attention:
    """`group` query heads share each of `heads` heads of keys. The queries are the last positions."""

    heads: int = 2
    group: int = 1
    rows: int = 20
    columns: int = 24
    depth: int = 8
    mask: str = ""  # causal, window, or data: an argument that is true for each visible column
    window: int = 7
    added: bool = False  # the mask is a term of 0 or -inf
    bias: bool = False
    cap: bool = False
    cache: str = "f32"
    layout: str = "htd"  # or thd
    # As PyTorch does: merged heads in the first product, an argmax, and a guard against empty rows.
    like_torch: bool = False
    dynamic: str = ""  # of q and t

    def _type(self, axes: str, element: str = "f32") -> str:
        sizes = ("?" if axis in self.dynamic else self._sizes()[axis] for axis in axes)
        return f"tensor<{''.join(f'{size}x' for size in sizes)}{element}>"

    def _sizes(self) -> dict[str, int]:
        sizes = (self.heads, self.group, self.rows, self.columns, self.depth)
        return dict(zip("hgqtd", sizes, strict=True))

    def _empty(self, name: str, axes: str, element: str, start: str) -> str:
        type_ = self._type(axes, element)
        sizes = ", ".join(f"%size_{axis}" for axis in axes if axis in self.dynamic)
        if not start:
            return f"%{name}_init = tensor.empty({sizes}) : {type_}\n"
        return f"""%{name}_empty = tensor.empty({sizes}) : {type_}
  %{name}_init = linalg.fill ins({start} : {element}) outs(%{name}_empty : {type_}) -> {type_}\n"""

    def _generic(self, operands: str, body: str, start: str = "") -> str:
        """Operands are `name:axes` or `name:axes:element`, and the last is the result."""
        parts = [(*operand.split(":"), "f32")[:3] for operand in operands.split()]
        name, written, element = parts[-1]
        loops = [axis for axis in "hgqtd" if any(axis in axes for _, axes, _ in parts)]
        maps = (f"affine_map<({', '.join(loops)}) -> ({', '.join(axes)})>" for _, axes, _ in parts)
        kinds = ('"parallel"' if axis in written else '"reduction"' for axis in loops)
        *inputs, result = (self._type(axes, own) for _, axes, own in parts)
        names = ", ".join(f"%{own}" for own, _, _ in parts[:-1])
        ops = "\n    ".join(op.strip() for op in body.split(";"))
        return f"""  {self._empty(name, written, element, start)}\
  %{name} = linalg.generic {{indexing_maps = [{", ".join(maps)}], iterator_types = [{", ".join(kinds)}]}}
      ins({names} : {", ".join(inputs)}) outs(%{name}_init : {result}) {{
  ^bb0({", ".join(f"%{own}_: {type_}" for own, _, type_ in parts)}):
    {ops}
    linalg.yield {body.rsplit(";", 1)[-1].split()[0]} : {element}
  }} -> {result}\n"""

    def _product(self, left: str, cached: str, result: str) -> str:
        a, b, total = (f"%{operand.split(':')[0]}_" for operand in (left, cached, result))
        convert = "sitofp" if self.cache == "i8" else "bitcast" if self.cache == "f32" else "extf"
        return self._generic(
            f"{left} {cached}:{self.layout}:{self.cache} {result}",
            f"""%wide = arith.{convert} {b} : {self.cache} to f32;
            %term = arith.mulf {a}, %wide : f32; %next = arith.addf {total}, %term : f32""",
            "%zero",
        )

    def _scores(self) -> str:
        text = self._product("queries:hgqd", "keys", "raw:hgqt")
        operands, ops = "raw:hgqt", ["%x0 = arith.mulf %raw_, %scale : f32"]
        if self.like_torch:
            merged = re.sub(r"\d+x\d+", str(self.heads * self.group), self._type("hgqt"), count=1)
            shape = (f"%size_{a}" if a in self.dynamic else self._sizes()[a] for a in "hgqt")
            text += f"""  %merged = tensor.collapse_shape %raw [[0, 1], [2], [3]] : {self._type("hgqt")} into {merged}
  %parted = tensor.expand_shape %merged [[0, 1], [2], [3]] output_shape [{", ".join(map(str, shape))}]
      : {merged} into {self._type("hgqt")}\n"""
            operands, ops = "parted:hgqt", ["%x0 = arith.mulf %parted_, %scale : f32"]

        def then(op: str) -> None:
            ops.append(f"%x{len(ops)} = {op.replace('%x', f'%x{len(ops) - 1}')} : f32")

        if self.cap:
            then("math.tanh %x")
            then("arith.mulf %x, %cap")
        if self.bias:
            operands += " bias:hqt"
            then("arith.addf %x, %bias_")
        before = ""
        if self.mask == "data":
            operands += " visible:t:i8"
            before = "%ok = arith.trunci %visible_ : i8 to i1;"
        elif self.mask:
            before = _CONDITIONS[self.mask] + ";"
        if self.mask and self.added:
            before += "%hidden = arith.select %ok, %zero, %lowest : f32;"
            then("arith.addf %x, %hidden")
        elif self.mask:
            then("arith.select %ok, %x, %lowest")
        return text + self._generic(f"{operands} scores:hgqt", before + "; ".join(ops))

    def _softmax(self) -> str:
        text = self._generic(
            "scores:hgqt top:hgq", "%m = arith.maximumf %scores_, %top_ : f32", "%lowest"
        )
        text += self._generic(
            "scores:hgqt top:hgq powers:hgqt",
            "%less = arith.subf %scores_, %top_ : f32; %e = math.exp %less : f32",
        )
        text += self._generic(
            "powers:hgqt total:hgq", "%s = arith.addf %powers_, %total_ : f32", "%zero"
        )
        if not self.like_torch:
            text += self._product("powers:hgqt", "values", "mixed:hgqd")
            return text + self._generic(
                "mixed:hgqd total:hgq y:hgqd", "%r = arith.divf %mixed_, %total_ : f32"
            )
        text += self._generic(
            "scores:hgqt unseen:hgq:i1",
            "%is = arith.cmpf oeq, %scores_, %lowest : f32; %all = arith.andi %is, %unseen_ : i1",
            "%true",
        )
        text += self._generic(
            "unseen:hgq:i1 powers:hgqt total:hgq shares:hgqt",
            "%r = arith.divf %powers_, %total_ : f32; %p = arith.select %unseen_, %zero, %r : f32",
        )
        return text + self._product("shares:hgqt", "values", "y:hgqd")

    def _parameters(self) -> list[tuple[str, str, str]]:
        cached = [(name, self.layout, self.cache) for name in ("keys", "values")]
        bias = [("bias", "hqt", "f32")] * self.bias
        return [
            ("queries", "hgqd", "f32"),
            *cached,
            *bias,
            *[("visible", "t", "i8")] * (self.mask == "data"),
        ]

    def program(self) -> str:
        parameters = (f"%{name}: {self._type(axes, own)}" for name, axes, own in self._parameters())
        return f"""func.func @main({", ".join(parameters)}) -> {self._type("hgqd")} {{
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %axis = arith.constant {self.layout.index("t")} : index
  %window = arith.constant {self.window} : index
  %true = arith.constant true
  %zero = arith.constant 0.0 : f32
  %lowest = arith.constant 0xFF800000 : f32
  %cap = arith.constant 3.0 : f32
  %scale = arith.constant {self.depth**-0.5:e} : f32
  %size_q = tensor.dim %queries, %c2 : {self._type("hgqd")}
  %size_t = tensor.dim %keys, %axis : {self._type(self.layout, self.cache)}
  %past = arith.subi %size_t, %size_q : index
{self._scores()}{self._softmax()}  return %y : {self._type("hgqd")}
}}
"""

    def answer(self, inputs: list[np.ndarray]) -> np.ndarray:
        """In f64. A row that sees no column gives NaN, or 0 as PyTorch has it."""
        queries, keys, values, *others = (array.astype(np.float64) for array in inputs)
        keys, values = (np.einsum(f"{self.layout}->htd", each)[:, None] for each in (keys, values))
        scores = queries @ keys.swapaxes(2, 3) * self.depth**-0.5
        scores = np.tanh(scores) * 3 if self.cap else scores
        scores = scores + others[0][:, None] if self.bias else scores
        ago = np.arange(self.rows)[:, None] + self.columns - self.rows - np.arange(self.columns)
        visible: dict[str, np.ndarray | bool] = {
            "": True,
            "causal": ago >= 0,
            "window": (ago >= 0) & (ago < self.window),
        }
        scores = np.where(
            others[-1] if self.mask == "data" else visible[self.mask], scores, -np.inf
        )
        top = scores.max(-1, keepdims=True)
        with np.errstate(invalid="ignore"):
            powers = np.exp(scores - top)
        shares = powers / powers.sum(-1, keepdims=True)
        return np.asarray(
            (np.where(top == -np.inf, 0, shares) if self.like_torch else shares) @ values
        )

    def case(self, seed: int = 0) -> Case:
        rng, inputs = np.random.default_rng(seed), []
        for name, axes, element in self._parameters():
            drawn = rng.standard_normal([self._sizes()[axis] for axis in axes], np.float32)
            whole = drawn > -0.5 if name == "visible" else drawn.round()
            inputs.append(as_element(whole.astype(int) if element == "i8" else drawn, element))
        return Case(self.program(), inputs, [self.answer(inputs)])
