"""Generates products with records of bytes in any layout, spelt in several ways, with NumPy's answers."""

import random
from dataclasses import dataclass

import numpy as np

from .workloads import Case

# How the program works out a weight's byte and shift from its position.
SPELLINGS = ("index", "i32", "affine")
_LEVELS = [-120, -99, -80, -61, -47, -30, -19, -8, 2, 11, 24, 39, 55, 70, 91, 117]


@dataclass(frozen=True)
class Layout:
    """A record holds an f16 unit, a byte for each group, and one or two planes of codes.

    A plane is (bits, span): a byte holds the bits of codes that are `span` apart. A weight is
    `unit * scale * (code - offset) - depth`, or that with `table[code]`.
    """

    planes: tuple[tuple[int, int], ...] = ((4, 16),)
    weights: int = 32  # in a record
    group: int = 32
    scales: str = ""  # "bytes", or "nibbles" for a scale and a depth; "" for only the unit
    offset: int = 8
    table: bool = False
    unit_last: bool = False
    padding: int = 0
    spelling: str = "index"
    integer: str = "i8"  # the type in which codes are assembled
    flat: bool = False  # one loop over a row, and not one over records and one within them
    m: int = 1
    n: int = 64
    records: int = 16

    def _starts(self) -> tuple[int, int, list[int], int]:
        """Where the unit, the scales and each plane start, and the record's size."""
        scales = 2 * (not self.unit_last) + self.padding
        ends = [scales + bool(self.scales) * self.weights // self.group]
        for bits, _ in self.planes:
            ends.append(ends[-1] + self.weights * bits // 8)
        return ends[-1] * self.unit_last, scales, ends[:-1], ends[-1] + 2 * self.unit_last

    def case(self, seed: int = 0) -> Case:
        rng = np.random.default_rng(seed)
        unit, scales, starts, size = self._starts()
        data = rng.integers(0, 256, (self.n, self.records, size), np.uint8)
        units = rng.uniform(-1, 1, (self.n, self.records, 1)).astype(np.float16)
        data[..., unit : unit + 2] = units.view(np.uint8)
        x = rng.standard_normal((self.m, self.records * self.weights)).astype(np.float32)

        codes, place = np.zeros((self.n, self.records, self.weights), int), 0
        for (bits, span), start in zip(self.planes, starts, strict=True):
            runs = data[..., start : start + self.weights * bits // 8]
            runs = runs.reshape(self.n, self.records, -1, 1, span)
            fields = runs >> np.arange(0, 8, bits)[:, None] & (1 << bits) - 1
            codes |= fields.reshape(codes.shape) << place
            place += bits
        w = np.take(_LEVELS, codes) if self.table else codes - self.offset
        numbers = data[..., scales : starts[0]].repeat(self.group, -1)
        if self.scales == "bytes":
            w = w * numbers.view(np.int8)
        if self.scales == "nibbles":
            w = w * (numbers & 15) - (numbers >> 4)
        w = (w * units.astype(float)).reshape(self.n, -1)
        return Case(self.source(), [x, data.view(np.int8)], [x @ w.T])

    def source(self, function: str = "main") -> str:
        return _source(self, function)


def random_layout(rng: random.Random) -> Layout:
    weights = rng.choice([32, 64, 128, 256])
    widths = rng.choice([(4,), (4,), (2,), (8,), (4, 1), (4, 2), (2, 1), (4, 2, 1)])
    spans = [[s for s in (1, 4, 16, 32) if s * 8 <= weights * bits] for bits in widths]
    return Layout(
        planes=tuple(zip(widths, map(rng.choice, spans), strict=True)),
        weights=weights,
        group=min(weights, rng.choice([16, 32, 32, 64])),
        scales=rng.choice(["", "bytes", "nibbles"]),
        offset=rng.choice([0, 1 << sum(widths) - 1]),
        table=widths == (4,) and rng.random() < 0.4,
        unit_last=rng.random() < 0.5,
        padding=rng.choice([0, 0, 1, 2]),
        spelling=rng.choice(SPELLINGS),
        integer=rng.choice(["i8", "i32"]) if sum(widths) < 8 else "i32",
        flat=rng.random() < 0.3,
        m=rng.choice([1, 1, 1, 3, 17]),
        n=rng.choice([1, 9, 37]),
        records=rng.choice([1, 3, 16, 19]),
    )


class _Body:
    """The ops of a generic's body. Each method gives the name of a value."""

    def __init__(self, layout: Layout, data: str) -> None:
        self.layout, self.data = layout, data
        self.names: dict[str, str] = {}

    def op(self, text: str) -> str:
        return self.names.setdefault(text, f"%{len(self.names)}")

    def binary(self, name: str, a: str, b: str | int, type_: str) -> str:
        b = b if isinstance(b, str) else self.op(f"arith.constant {b} : {type_}")
        return self.op(f"arith.{name} {a}, {b} : {type_}")

    def cast(self, name: str, value: str, source: str, result: str) -> str:
        return (
            value if source == result else self.op(f"arith.{name} {value} : {source} to {result}")
        )

    def digits(self, position: str, first: int, *digits: tuple[int, int, int]) -> str:
        """first + the sum of position / below % count * step."""
        if self.layout.spelling == "affine":
            terms = "".join(f" + p floordiv {a} mod {b} * {c}" for a, b, c in digits)
            return self.op(f"affine.apply affine_map<(p) -> ({first}{terms})>({position})")
        type_ = self.layout.spelling
        position = self.cast("index_cast", position, "index", type_)
        total = self.op(f"arith.constant {first} : {type_}")
        for below, count, step in digits:
            if type_ == "index":
                digit = self.binary("divui", position, below, type_)
                digit = self.binary("remui", digit, count, type_)
            else:
                digit = self.binary("shrsi", position, below.bit_length() - 1, type_)
                digit = self.binary("andi", digit, count - 1, type_)
            total = self.binary("addi", total, self.binary("muli", digit, step, type_), type_)
        return self.cast("index_cast", total, type_, "index")

    def byte(self, record: str, place: str | int, type_: str) -> str:
        place = place if isinstance(place, str) else self.op(f"arith.constant {place} : index")
        row = self.op("linalg.index 0 : index")
        byte = self.op(f"tensor.extract %data[{row}, {record}, {place}] : {self.data}")
        return self.cast("extui", byte, "i8", type_)


def _decode(p: Layout, data: str) -> list[str]:
    body, integer = _Body(p, data), p.integer
    unit, scales, starts, _ = p._starts()
    record = body.op("linalg.index 1 : index")
    position = record if p.flat else body.op("linalg.index 2 : index")
    if p.flat:
        record = body.binary("divui", position, p.weights, "index")

    code, place = "", 0
    for (bits, span), start in zip(p.planes, starts, strict=True):
        run = span * 8 // bits
        at = body.digits(position, start, (1, span, 1), (run, p.weights // run, span))
        part = body.byte(record, at, integer)
        if bits < 8:
            shift = body.digits(position, 0, (span, 8 // bits, bits))
            part = body.binary(
                "shrui", part, body.cast("index_cast", shift, "index", integer), integer
            )
            part = body.binary("andi", part, (1 << bits) - 1, integer)
        code = (
            body.binary("ori", code, body.binary("shli", part, place, integer), integer)
            if code
            else part
        )
        place += bits
    if p.table:
        table = body.op(
            f"arith.constant dense<{[float(each) for each in _LEVELS]}> : tensor<16xf32>"
        )
        entry = body.cast("index_cast", code, integer, "index")
        w = body.op(f"tensor.extract {table}[{entry}] : tensor<16xf32>")
    else:
        w = body.cast("sitofp", body.binary("subi", code, p.offset, integer), integer, "f32")

    if p.scales:
        at = body.digits(position, scales, (p.group, p.weights // p.group, 1))
        byte = body.byte(record, at, "i8")
        scale = byte if p.scales == "bytes" else body.binary("andi", byte, 15, "i8")
        w = body.binary("mulf", w, body.cast("sitofp", scale, "i8", "f32"), "f32")
        if p.scales == "nibbles":
            depth = body.cast("uitofp", body.binary("shrui", byte, 4, "i8"), "i8", "f32")
            w = body.binary("subf", w, depth, "f32")
    high = body.binary("shli", body.byte(record, unit + 1, "i16"), 8, "i16")
    halves = [body.byte(record, unit, "i16"), high][:: -1 if p.unit_last else 1]
    half = body.cast("bitcast", body.binary("ori", halves[0], halves[1], "i16"), "i16", "f16")
    w = body.binary("mulf", w, body.cast("extf", half, "f16", "f32"), "f32")
    return [*(f"{name} = {op}" for op, name in body.names.items()), f"linalg.yield {w} : f32"]


def _source(p: Layout, function: str) -> str:
    k = p.records * p.weights
    data = f"tensor<{p.n}x{p.records}x{p._starts()[-1]}xi8>"
    x, w, y = (f"tensor<{a}x{b}xf32>" for a, b in ((p.m, k), (p.n, k), (p.m, p.n)))
    wide = w if p.flat else f"tensor<{p.n}x{p.records}x{p.weights}xf32>"
    reshape = f"%w = tensor.collapse_shape %wide [[0], [1, 2]] : {wide} into {w}"
    maps = ", ".join(f"affine_map<(m, n, k) -> ({used})>" for used in ("m, k", "n, k", "m, n"))
    decode = "\n    ".join(_decode(p, data))
    return f"""func.func @{function}(%x: {x}, %data: {data}) -> {y} {{
  %empty = tensor.empty() : {wide}
  {"%w" if p.flat else "%wide"} = linalg.map outs(%empty : {wide}) (%unused: f32) {{
    {decode}
  }}
  {"" if p.flat else reshape}
  %zeros = arith.constant dense<0.0> : {y}
  %y = linalg.matmul indexing_maps = [{maps}]
      ins(%x, %w : {x}, {w}) outs(%zeros : {y}) -> {y}
  return %y : {y}
}}
"""
