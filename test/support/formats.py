"""Generates quantized products in the many ways that users write them, with NumPy's answers."""

import random
from dataclasses import dataclass

import numpy as np

from .elements import dtype_of
from .workloads import Case, product, random_values, widen

# How the product is written, given activations x (m by k) and dequantized weights w (n by k).
FORMS = (
    "generic",  # a linalg.generic over groups: x, then w
    "swapped",  # the same with w first
    "matmul",  # a reshape, then a plain linalg.matmul of w and a k by m x
    "transposed",  # a reshape, then a linalg.matmul of x and w whose indexing maps transpose w
    "columns",  # a reshape, then a plain linalg.matmul of x and weights stored k by n
)


@dataclass(frozen=True)
class Product:
    """A weight is `(code - offset - zero point) * scale + minimum`, or `table[code] * scale`."""

    bits: int = 4
    signed: bool = False
    offset: int = 0
    zero_point: bool = False  # one a group, of the codes' type
    minimum: bool = False  # one a group, in f16
    table: str = ""  # "constant" or "argument": a float for each unsigned code
    scale: str = "f16"  # or "f32", "bf16", "f8E8M0FNU"; "" for none
    compute: str = "f32"  # or the scale's type, if a weight is scaled and rounded in that
    scales_first: bool = (
        False  # the groups are the first axis of the scales, though not of the codes
    )
    group: int = 32
    groups: int = 128  # in a row
    m: int = 1
    n: int = 4096
    form: str = "generic"
    bias: bool = False
    relu: bool = False
    dynamic: bool = False  # m is unknown when compiling
    padding: int = 0  # weights that are sliced off each row, in the form "transposed"

    @property
    def k(self) -> int:
        return self.groups * self.group - self.padding

    def case(self, seed: int = 0, function: str = "main") -> Case:
        """The program, with seeded inputs and its answer in f64."""
        rng = np.random.default_rng(seed)
        values = {name: random_values(rng, *type_) for name, type_ in _arguments(self).items()}
        return Case(self.source(function), list(values.values()), [_answer(self, values)])

    def source(self, function: str = "main") -> str:
        return _source(self, function)


def random_product(rng: random.Random) -> Product:
    """A small product with every choice drawn at random."""
    bits = rng.choice([2, 3, 4, 4, 4, 5, 6, 8])
    kind = rng.choice(["signed", "offset", "zero_point", "minimum"] + ["table"] * (bits <= 4))
    return Product(
        bits=bits,
        signed=kind == "signed",
        offset=1 << bits - 1 if kind == "offset" else 0,
        zero_point=kind == "zero_point",
        minimum=kind == "minimum",
        table=rng.choice(["constant", "argument"]) if kind == "table" else "",
        scale=rng.choice(["f16", "f32", "f8E8M0FNU"]),
        group=rng.choice([16, 32, 32, 64, 128, 256, 40]),
        groups=rng.choice([1, 3, 8, 17, 32, 65]),
        m=rng.choice([1, 1, 3, 8, 21]),
        n=rng.choice([1, 7, 64, 83, 130, 515]),
        form=rng.choice(FORMS),
        bias=rng.random() < 0.3,
        relu=rng.random() < 0.3,
        dynamic=rng.random() < 0.3,
    )


def _constant_table(bits: int) -> np.ndarray:
    """Unevenly spaced, as NF4's values are, so that no scale and offset can stand in for it."""
    return np.sinh(np.linspace(-1.6, 1.5, 1 << bits)).astype(np.float32)


def _arguments(p: Product) -> dict[str, tuple[str, tuple[int, ...]]]:
    """Each argument's element type and shape, in order."""
    columns = p.form == "columns"
    per_group = (p.groups, p.n) if columns else (p.n, p.groups)
    x = {"matmul": (p.k, p.m), "transposed": (p.m, p.k), "columns": (p.m, p.k)}
    arguments = [
        (True, "x", "f32", x.get(p.form, (p.m, p.groups, p.group))),
        (True, "codes", f"i{p.bits}", (p.groups, p.group, p.n) if columns else (*per_group, p.group)),
        (p.scale, "scales", p.scale, (p.groups, p.n) if p.scales_first else per_group),
        (p.zero_point, "zeros", f"i{p.bits}", per_group),
        (p.minimum, "minimums", "f16", per_group),
        (p.table == "argument", "table", "f32", (1 << p.bits,)),
        (p.bias, "bias", "f32", (p.n,)),
    ]  # fmt: skip
    return {name: (element, shape) for present, name, element, shape in arguments if present}


def _answer(p: Product, values: dict[str, np.ndarray]) -> np.ndarray:
    def part(name: str, rows: slice) -> np.ndarray:
        turned = p.form == "columns" or (name == "scales" and p.scales_first)
        array = np.moveaxis(values[name], -1, 0) if turned else values[name]
        return np.atleast_3d(array[rows])

    def integers(codes: np.ndarray) -> np.ndarray:
        unsigned = codes.view(np.uint8).astype(np.int32)
        return unsigned - (unsigned >> p.bits - 1 << p.bits) if p.signed else unsigned

    def decode(rows: slice) -> np.ndarray:
        weights = integers(part("codes", rows)) - p.offset
        if p.zero_point:
            weights = weights - integers(part("zeros", rows))
        if p.table:
            weights = values.get("table", _constant_table(p.bits))[weights]
            weights = widen(weights.astype(dtype_of(p.compute)))
        if p.scale:
            weights = weights * widen(part("scales", rows))
        if p.compute != "f32":
            weights = widen(weights.astype(dtype_of(p.compute)))
        if p.minimum:
            weights = weights + widen(part("minimums", rows))
        return weights.reshape(len(weights), -1)[:, : p.k]

    y = product(values["x"].T if p.form == "matmul" else values["x"], p.n, decode)
    y = y + values.get("bias", 0)
    y = np.maximum(y, 0) if p.relu else y
    return y.T if p.form == "matmul" else y


def tensor(element: str, *shape: int | str) -> str:
    return f"tensor<{''.join(f'{size}x' for size in shape)}{element}>"


def linalg_generic(
    result: str,
    loops: str,
    operands: list[tuple[str, str, str]],
    body: list[tuple[str, str]],
) -> list[str]:
    """A linalg.generic. An operand is (name, type, its loops), and the last is the output.

    The body, (name, op) pairs, sees an element of %NAME as %NAME_at and yields its last value.
    """
    *inputs, (output, output_type, kept) = operands
    maps = [f"affine_map<({', '.join(loops)}) -> ({', '.join(used)})>" for _, _, used in operands]
    kinds = ['"parallel"' if loop in kept else '"reduction"' for loop in loops]
    elements = [f"%{name}_at: {type_.split('x')[-1][:-1]}" for name, type_, _ in operands]
    return [
        f"%{result} = linalg.generic {{",
        f"  indexing_maps = [{', '.join(maps)}],",
        f"  iterator_types = [{', '.join(kinds)}]",
        f"}} ins({', '.join(f'%{name}' for name, _, _ in inputs)}"
        f" : {', '.join(type_ for _, type_, _ in inputs)}) outs(%{output} : {output_type}) {{",
        f"^bb0({', '.join(elements)}):",
        *(f"  %{name} = {op}" for name, op in body),
        f"  linalg.yield %{body[-1][0]} : f32",
        f"}} -> {output_type}",
    ]


def _decode(p: Product) -> list[tuple[str, str]]:
    """The ops that turn one code into a weight."""
    body: list[tuple[str, str]] = []

    def then(name: str, op: str) -> None:
        body.append((name, op.replace("%_", f"%{body[-1][0]}")))

    extend = "arith.extsi" if p.signed else "arith.extui"
    body.append(("code", f"{extend} %codes_at : i{p.bits} to i32"))
    if p.offset:
        then("centered", "arith.subi %_, %offset : i32")
    if p.zero_point:
        body.insert(0, ("point", f"{extend} %zeros_at : i{p.bits} to i32"))
        then("shifted", "arith.subi %_, %point : i32")
    if p.table:
        then("entry", "arith.index_cast %_ : i32 to index")
        then("value", f"tensor.extract %table[%_] : {tensor('f32', 1 << p.bits)}")
    else:
        then("value", f"arith.sitofp %_ : i32 to {p.compute}")
    if p.compute != "f32":
        if p.table:
            then("level", f"arith.truncf %_ : f32 to {p.compute}")
        then("rounded", f"arith.mulf %_, %scales_at : {p.compute}")
        then("scaled", f"arith.extf %_ : {p.compute} to f32")
    elif p.scale == "f32":
        then("scaled", "arith.mulf %_, %scales_at : f32")
    elif p.scale:
        body.insert(0, ("scale", f"arith.extf %scales_at : {p.scale} to f32"))
        then("scaled", "arith.mulf %_, %scale : f32")
    if p.minimum:
        body.insert(0, ("minimum", "arith.extf %minimums_at : f16 to f32"))
        then("raised", "arith.addf %_, %minimum : f32")
    return body


def _source(p: Product, function: str) -> str:
    arguments = _arguments(p)
    types = {name: tensor(element, *shape) for name, (element, shape) in arguments.items()}
    m: int | str = "?" if p.dynamic else p.m
    m_axis = int(p.form == "matmul")
    types["x"] = tensor("f32", p.k, m) if m_axis else tensor("f32", m, *arguments["x"][1][1:])
    y, y_loops = (tensor("f32", p.n, m), "nm") if m_axis else (tensor("f32", m, p.n), "mn")
    wide = tensor("f32", *arguments["codes"][1])

    lines = ["%zero = arith.constant 0.0 : f32"]
    if p.offset:
        lines.append(f"%offset = arith.constant {p.offset} : i32")
    if p.table == "constant":
        entries = ", ".join(f"{value:.9e}" for value in _constant_table(p.bits))
        lines.append(f"%table = arith.constant dense<[{entries}]> : {tensor('f32', 1 << p.bits)}")
    if p.dynamic:
        lines.append(f"%axis = arith.constant {m_axis} : index")
        lines.append(f"%m = tensor.dim %x, %axis : {types['x']}")

    loops = "gkn" if p.form == "columns" else "ngk"
    per_group = [name for name in ("scales", "zeros", "minimums") if name in types]
    operands = [("codes", types["codes"], loops)]
    operands += [(name, types[name], loops.replace("k", "")) for name in per_group]
    if p.scales_first:
        operands[1] = ("scales", types["scales"], "gn")
    lines.append(f"%empty = tensor.empty() : {wide}")
    lines += linalg_generic("wide", loops, [*operands, ("empty", wide, loops)], _decode(p))

    lines.append(f"%result = tensor.empty({'%m' * p.dynamic}) : {y}")
    lines.append(f"%init = linalg.fill ins(%zero : f32) outs(%result : {y}) -> {y}")
    lines += _contract(p, types["x"], wide, y)

    epilogue = [("biased", "arith.addf %y_at, %bias_at : f32")] * p.bias
    epilogue += [
        ("active", f"arith.maximumf %{'biased' if p.bias else 'y_at'}, %zero : f32")
    ] * p.relu
    if epilogue:
        bias = [("bias", types["bias"], "n")] if p.bias else []
        operands = [("y", y, y_loops), *bias, ("result", y, y_loops)]
        lines += linalg_generic("z", y_loops, operands, epilogue)
    lines.append(f"return {'%z' if epilogue else '%y'} : {y}")

    parameters = ", ".join(f"%{name}: {type_}" for name, type_ in types.items())
    body = "".join(f"  {line}\n" for line in lines)
    return f"func.func @{function}({parameters}) -> {y} {{\n{body}}}\n"


def _contract(p: Product, x: str, wide: str, y: str) -> list[str]:
    """The lines that compute %y from %x and %wide."""
    if p.form in ("generic", "swapped"):
        operands = [("x", x, "mgk"), ("wide", wide, "ngk")][:: 1 if p.form == "generic" else -1]
        body = [
            ("term", f"arith.mulf %{operands[0][0]}_at, %{operands[1][0]}_at : f32"),
            ("sum", "arith.addf %init_at, %term : f32"),
        ]
        return linalg_generic("y", "mngk", [*operands, ("init", y, "mn")], body)

    columns = p.form == "columns"
    flat = tensor("f32", p.k, p.n) if columns else tensor("f32", p.n, p.k)
    merged = "[[0, 1], [2]]" if columns else "[[0], [1, 2]]"
    inputs = f"%w, %x : {flat}, {x}" if p.form == "matmul" else f"%x, %w : {x}, {flat}"
    maps = ", ".join(f"affine_map<(m, n, k) -> ({used})>" for used in ("m, k", "n, k", "m, n"))
    transpose = f"indexing_maps = [{maps}] " * (p.form == "transposed")
    reshape = [f"%w = tensor.collapse_shape %wide {merged} : {wide} into {flat}"]
    if p.padding:
        padded = tensor("f32", p.n, p.k + p.padding)
        reshape = [
            f"%padded = tensor.collapse_shape %wide {merged} : {wide} into {padded}",
            f"%w = tensor.extract_slice %padded[0, 0] [{p.n}, {p.k}] [1, 1] : {padded} to {flat}",
        ]
    return [
        *reshape,
        f"%y = linalg.matmul {transpose}ins({inputs}) outs(%init : {y}) -> {y}",
    ]
