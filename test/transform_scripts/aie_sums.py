# RUN: %python %s
"""Seeded random filters and contractions are wholly selected for AIE2, and keep their results."""

import random
import re
import sys

import numpy as np

from support import Library, assert_same, dtype_of, whittle

WIDTHS = {"i4": 4, "i8": 8, "i16": 16, "i32": 32, "i64": 64}


def vector(shape, element):
    return f"vector<{''.join(f'{size}x' for size in shape)}{element}>"


class Function:
    """Reads its inputs from memrefs, and writes its result to one."""

    def __init__(self, seed):
        self.rng, self.numbers = random.Random(seed), np.random.default_rng(seed)
        self.name, self.arguments, self.inputs, self.lines = f"f{seed}", [], [], []
        self.zero = self.emit("arith.constant 0 : index")

    def emit(self, text):
        self.lines.append(f"%v{len(self.lines)} = {text}")
        return f"%v{len(self.lines) - 1}"

    def buffer(self, shape, element):
        """Returns an argument's name and type, and its values as int64 or float64."""
        if element in WIDTHS:
            half = 1 << (min(WIDTHS[element], 32) - 1)
            values = self.numbers.integers(-half, half, shape)
            values = np.where(self.numbers.random(shape) < 0.1, -half, values)
        else:
            values = self.numbers.standard_normal(shape)
        self.inputs.append(np.asarray(values).astype(dtype_of(element)))
        name, type_ = (
            f"%in{len(self.arguments)}",
            vector(shape, element).replace("vector", "memref"),
        )
        self.arguments.append(f"{name}: {type_}")
        return name, type_, values if element in WIDTHS else self.inputs[-1].astype(np.float64)

    def whole(self, shape, element):
        name, type_, values = self.buffer(shape, element)
        pad = self.emit(f"ub.poison : {element}")
        origin = ", ".join([self.zero] * len(shape))
        read = f"vector.transfer_read {name}[{origin}], {pad} : {type_}, {vector(shape, element)}"
        return self.emit(read), values

    def extend(self, x, shape, narrow, wide, sign="s"):
        if narrow == wide:
            return x
        types = [vector(shape, e) if shape is not None else e for e in (narrow, wide)]
        name = f"ext{sign}i" if narrow in WIDTHS else "extf"
        return self.emit(f"arith.{name} {x} : {types[0]} to {types[1]}")

    def finish(self, result, answer, element):
        name, type_, _ = self.buffer(answer.shape, element)
        origin = ", ".join([self.zero] * answer.ndim)
        self.lines.append(
            f"vector.transfer_write {result}, {name}[{origin}] : {vector(answer.shape, element)}, {type_}"
        )
        return self.leaving(answer, element)

    def leaving(self, answer, element):
        """The last buffer is to hold the answer."""
        self.answer = np.asarray(answer).astype(dtype_of(element))
        body = "\n  ".join([*self.lines, "return"])
        self.text = f"func.func @{self.name}({', '.join(self.arguments)}) {{\n  {body}\n}}\n"
        return self


def windows(f, spelling, rows, outputs, span, narrow, wide, sign):
    """The signal's values, and a function that writes its window at a row and an offset."""
    size, part = outputs + span - 1, vector([outputs], narrow)
    if spelling in ("load", "read"):
        name, type_, values = f.buffer([rows, size + 1], narrow)
        # A start that is not known until the program runs: it is 1.
        one, one_type, _ = f.buffer([], "i32")
        f.inputs[-1][...] = 1
        base = f.emit(
            f"arith.index_cast {f.emit(f'memref.load {one}[] : {one_type}')} : i32 to index"
        )
        pad, values = f.emit(f"arith.constant 0 : {narrow}"), values[:, 1:]
    else:
        whole, values = f.whole([rows, size], narrow)
    if spelling == "wide slice":
        whole, narrow = f.extend(whole, [rows, size], narrow, wide, sign), wide
    line_type, part = vector([size], narrow), vector([outputs], narrow)

    def window(row, offset):
        if spelling in ("load", "read"):
            line = f.emit(f"arith.constant {row} : index")
            if spelling == "load":
                at = f.emit(
                    f"arith.addi {base}, {f.emit(f'arith.constant {offset} : index')} : index"
                )
                x = f.emit(f"vector.load {name}[{line}, {at}] : {type_}, {part}")
            else:
                at = f.emit(f"affine.apply affine_map<(i) -> (i + {offset})>({base})")
                x = f.emit(f"vector.transfer_read {name}[{line}, {at}], {pad} : {type_}, {part}")
        else:
            line = f.emit(
                f"vector.extract {whole}[{row}] : {line_type} from {vector([rows, size], narrow)}"
            )
            if spelling == "shuffle":
                lanes = list(range(offset, offset + outputs))
                x = f.emit(f"vector.shuffle {line}, {line} {lanes} : {line_type}, {line_type}")
            else:
                place = f"offsets = [{offset}], sizes = [{outputs}], strides = [1]"
                x = f.emit(
                    f"vector.extract_strided_slice {line} {{{place}}} : {line_type} to {part}"
                )
        return f.extend(x, [outputs], narrow, wide, sign)

    return values % 256 if sign == "u" else values, window


def tap_vectors(f, count, outputs, narrow, wide):
    spelling, lanes = (
        f.rng.choice(["extract", "scalar", "read", "constant"]),
        vector([outputs], narrow),
    )
    if spelling == "constant":
        values = f.rng.choices(
            [-128, -77, -3, 2, 5, 127, *[-300, 999] * (narrow == "i16")], k=count
        )
        return [
            f.emit(f"arith.constant dense<{v}> : {vector([outputs], wide)}") for v in values
        ], values
    if spelling == "extract":
        whole, values = f.whole([count], narrow)
    else:
        name, type_, values = f.buffer([count], narrow)
    taps = []
    for place in range(count):
        at = f.emit(f"arith.constant {place} : index")
        if spelling == "scalar":
            x = f.extend(f.emit(f"memref.load {name}[{at}] : {type_}"), None, narrow, wide)
            taps.append(f.emit(f"vector.broadcast {x} : {wide} to {vector([outputs], wide)}"))
            continue
        if spelling == "extract":
            x = f.emit(f"vector.extract {whole}[{place}] : {narrow} from {vector([count], narrow)}")
            x = f.emit(f"vector.broadcast {x} : {narrow} to {lanes}")
        else:
            pad = f.emit(f"arith.constant 0 : {narrow}")
            how = "in_bounds = [true], permutation_map = affine_map<(i) -> (0)>"
            x = f.emit(f"vector.transfer_read {name}[{at}], {pad} {{{how}}} : {type_}, {lanes}")
        taps.append(f.extend(x, [outputs], narrow, wide))
    return taps, values


def random_filter(f):
    rng = f.rng
    narrow, tap, wide = rng.choice(
        ["i8 i8 i32"] * 3
        + [
            "i8 i8 i8",
            "i8 i8 i16",
            "i16 i16 i16",
            "i16 i16 i32",
            "i16 i16 i64",
            "i8 i16 i32",
            "i8 i8 i64",
        ]
    ).split()
    sign = "u" if (narrow, wide) == ("i8", "i32") and rng.random() < 0.2 else "s"
    outputs, rows = rng.choice([5, 16, 32, 32, 40, 64]), rng.choice([1, 1, 2, 3])
    taps, dilation = rng.randint(2, 11 if rows == 1 else 4), rng.choice([1, 1, 1, 2])
    spelling = rng.choice(["load", "read", "slice", "shuffle", "wide slice"])
    span, sums = (taps - 1) * dilation + 1, vector([outputs], wide)
    signal, window = windows(f, spelling, rows, outputs, span, narrow, wide, sign)
    weights, values = tap_vectors(f, rows * taps, outputs, tap, wide)

    terms = []
    for place, (weight, value) in enumerate(zip(weights, values, strict=True)):
        row, offset = place // taps, place % taps * dilation
        a, b = rng.sample([window(row, offset), weight], 2)
        terms.append(
            (f.emit(f"arith.muli {a}, {b} : {sums}"), signal[row, offset:][:outputs] * value)
        )
    order = rng.choice(["chain", "chain", "shuffled", "tree", "subtracted"])
    if order in ("shuffled", "tree"):
        rng.shuffle(terms)
    if order == "subtracted" or rng.random() < 0.5:
        terms.insert(0 if order != "tree" else rng.randrange(len(terms)), f.whole([outputs], wide))
    while len(terms) > 1:
        at = rng.randrange(len(terms) - 1) if order == "tree" else 0
        (a, x), (b, y) = terms[at : at + 2]
        name, total = ("subi", x - y) if order == "subtracted" else ("addi", x + y)
        terms[at : at + 2] = [(f.emit(f"arith.{name} {a}, {b} : {sums}"), total)]
    result, answer = terms[0]

    # Where the taps are neighbours, no instruction may be spent that a row does not need.
    lanes, most = (32, 8) if (narrow, tap, sign) == ("i8", "i8", "s") and wide != "i64" else (16, 4)
    f.most = (
        rows * -(-outputs // lanes) * -(-span // most)
        if dilation == 1 or order == "chain"
        else None
    )
    f.needs = "_conv"
    if wide in ("i32", "i64") and rng.random() < 0.4:
        answer, out = answer.astype(dtype_of(wide)), "i8" if wide == "i32" else "i16"
        limits, shift = np.iinfo(dtype_of(out)), rng.randint(0, 12)
        for name, number in (
            ("shrsi", shift),
            *rng.sample([("minsi", limits.max), ("maxsi", limits.min)], 2),
        ):
            result = f.emit(
                f"arith.{name} {result}, {f.emit(f'arith.constant dense<{number}> : {sums}')} : {sums}"
            )
        result = f.emit(f"arith.trunci {result} : {sums} to {vector([outputs], out)}")
        return f.finish(result, np.clip(answer >> shift, limits.min, limits.max), out)
    return f.finish(result, answer, wide)


PRODUCTS = ["mk,kn->mn"] * 3 + [
    "mk,nk->mn",
    "km,kn->nm",
    "bmk,bkn->bmn",
    "mk,k->m",
    "k,k->",
    "mkl,lnk->mn",
]
MATMULS = [
    "i8 i8 i32",
    "i8 i4 i32",
    "i4 i8 i32",
    "i16 i8 i32",
    "i8 i16 i32",
    "i16 i16 i32",
    "bf16 bf16 f32",
]


def indexing(equation):
    operands = re.split(",|->", equation)
    loops = sorted(set("".join(operands)))
    maps = ", ".join(f"affine_map<({', '.join(loops)}) -> ({', '.join(x)})>" for x in operands)
    kinds = ", ".join('"parallel"' if loop in operands[2] else '"reduction"' for loop in loops)
    return operands, f"{{indexing_maps = [{maps}], iterator_types = [{kinds}]}}"


def draw_sizes(rng):
    choices = {"m": [1, 4, 4, 6], "n": [3, 8, 8, 12], "k": [2, 8, 16, 19], "b": [2], "l": [2]}
    return {loop: rng.choice(sizes) for loop, sizes in choices.items()}


def random_contraction(f):
    rng = f.rng
    others = ["i8 i8 i8", "i16 i16 i16", "i4 i4 i32", "i32 i32 i32", "i16 i16 i64", "f32 f32 f32"]
    types = rng.choice(MATMULS * 2 + others)
    (*narrow, wide), equation, sizes = types.split(), rng.choice(PRODUCTS), draw_sizes(rng)
    f.needs = "matmul" if types not in others[3:] else "aievec"
    if f.needs != "matmul":
        sizes["k"] = rng.choice([2, 5])
    operands, attributes = indexing(equation)
    shapes = [[sizes[loop] for loop in operand] for operand in operands]
    (a, x), (b, y), (c, z) = map(f.whole, shapes, [*narrow, wide])
    # A contraction extends operands of one type itself.
    element = narrow[0] if narrow[0] == narrow[1] and rng.random() < 0.5 else wide
    a, b = (f.extend(v, s, e, element) for v, s, e in zip((a, b), shapes, narrow, strict=False))
    sums = vector(shapes[2], wide)
    if not shapes[2]:
        c, sums = f.emit(f"vector.extract {c}[] : {wide} from {sums}"), wide
    types = f"{vector(shapes[0], element)}, {vector(shapes[1], element)} into {sums}"
    result = f.emit(f"vector.contract {attributes} {a}, {b}, {c} : {types}")
    result = f.emit(f"vector.broadcast {result} : {sums} to {vector(shapes[2], wide)}")
    return f.finish(result, np.asarray(np.einsum(equation, x, y) + z), wide)


def random_linalg(f):
    rng = f.rng
    *narrow, wide = rng.choice(MATMULS).split()
    name = rng.choice(
        ["matmul", "matvec", "dot", "batch_matmul", *["conv_1d", "conv_2d"] * (wide == "i32")]
    )
    if name.startswith("conv"):
        rank = int(name[-2])
        taps, outputs = (
            [rng.randint(1, 3), rng.randint(1, 10)][-rank:],
            [2, rng.choice([7, 32, 45])][-rank:],
        )
        shapes, f.needs = [np.add(taps, outputs) - 1, taps, outputs], "_conv"
    else:
        equation = {"matmul": "mk,kn->mn", "matvec": "mk,k->m", "dot": "k,k->"}.get(
            name, "bmk,bkn->bmn"
        )
        sizes, f.needs = draw_sizes(rng), "matmul"
        if name.endswith("matmul") and rng.random() < 0.5:
            sizes |= {"m": 16, "n": 24, "k": 32}
        shapes = [[sizes[loop] for loop in operand] for operand in indexing(equation)[0]]
    (a, ta, x), (b, tb, y), (c, tc, z) = map(f.buffer, shapes, [*narrow, wide])
    f.lines.append(f"linalg.{name} ins({a}, {b} : {ta}, {tb}) outs({c} : {tc})")
    if name.startswith("conv"):
        return f.leaving(
            z + np.tensordot(np.lib.stride_tricks.sliding_window_view(x, taps), y, rank), wide
        )
    return f.leaving(z + np.einsum(equation, x, y), wide)


def check(cases):
    program = "".join(f.text for f in cases)
    selected = whittle("opt", "-", "--script=aie", stdin=program).stdout
    for f, text in zip(cases, selected.split("func.func")[1:], strict=True):
        left = re.findall(
            r"arith\.(?!constant).*vector<.*|vector\.contract|linalg\.|aievec\.filter", text
        )
        assert not left, f"{left} in {f.text}"
        assert f.needs in text, f"no {f.needs} for {f.text}"
        most = getattr(f, "most", None)
        assert most is None or text.count("_conv") <= most, f"over {most} for {f.text}{text}"
    for library in (
        Library(selected, ["--script=reference"]),
        Library(program, ["--script=reference"]),
    ):
        for f in cases:
            result = library(*(array.copy() for array in f.inputs), function=f.name)[-1]
            if result.dtype.kind == "f":
                np.testing.assert_allclose(result, f.answer, rtol=1e-5, atol=1e-5, err_msg=f.text)
            else:
                assert_same(result, f.answer, f.text)


# For other seeds: ./dev python test/transform_scripts/aie_sums.py FIRST COUNT
first, count = map(int, sys.argv[1:] or (0, 48))
KINDS = [random_filter, random_contraction, random_filter, random_linalg]
for start in range(first, first + count, 12):
    check(
        [KINDS[seed % 4](Function(seed)) for seed in range(start, min(start + 12, first + count))]
    )
