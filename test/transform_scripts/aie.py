# RUN: %python %s
"""The `aie` script leaves no vector arithmetic, and what it selects has the source's exact bits."""

import math
import random
import re

import numpy as np

from support import ROOT, Library, assert_same, dtype_of, run, whittle
from support.elements import raw_bits


def select(program):
    selected = whittle("opt", "-", "--script=aie", stdin=program).stdout
    left = re.findall(r"arith\.(?!constant).*vector<.*", selected)
    lacking = re.findall(r"aievec\.(?:srs %\w+ :|m(?:in|ax) .*xf32>)", selected)
    assert not left + lacking, left + lacking
    return selected


def unsigned(ufunc):
    return lambda a, b: ufunc(raw_bits(a), raw_bits(b)).view(a.dtype)


def ordering_zeros(ufunc, on_bits):
    """NumPy may give either zero, where minimumf and maximumf put -0 below +0."""
    return lambda a, b: np.where(a == b, unsigned(on_bits)(a, b), ufunc(a, b))


INTEGER = {
    "muli": np.multiply,
    "addi": np.add,
    "subi": np.subtract,
    "minsi": np.minimum,
    "maxsi": np.maximum,
    "minui": unsigned(np.minimum),
    "maxui": unsigned(np.maximum),
    "andi": np.bitwise_and,
    "ori": np.bitwise_or,
    "xori": np.bitwise_xor,
}
FLOAT = {
    "mulf": np.multiply,
    "addf": np.add,
    "subf": np.subtract,
    "minimumf": ordering_zeros(np.minimum, np.bitwise_or),
    "maximumf": ordering_zeros(np.maximum, np.bitwise_and),
}
SHAPES = [(1,), (5,), (16,), (32,), (48,), (64,), (70,), (4, 8), (3, 7)]
ACCUMULATORS = {"i8": "i32", "i16": "i32", "bf16": "f32"}


def draw(numbers, element, size, exact):
    if exact:
        return numbers.integers(-1, 3, size).astype(dtype_of(element))
    if element.startswith("i"):
        return numbers.integers(1 << 32, size=size).astype(dtype_of(element))
    corners = numbers.choice([0.0, -0.0, np.inf, -np.inf, np.nan, 1e-39, 3e38, 1e-20], size)
    mixed = np.where(numbers.random(size) < 0.2, corners, numbers.standard_normal(size))
    return mixed.astype(dtype_of(element))


def random_function(rng, numbers, name):
    """Returns a function of three memrefs that writes a fourth, its inputs and NumPy's answer."""
    narrow, shape = rng.choice(["i8", "i16", "i32", "bf16", "bf16", "f32"]), rng.choice(SHAPES)
    element = ACCUMULATORS.get(narrow, narrow) if rng.random() < 0.3 else narrow
    ops = INTEGER if element.startswith("i") else FLOAT
    # Fusing may change the bits of a sum that rounds, so these cases have small whole numbers.
    contract = ops is FLOAT and rng.random() < 0.4
    flags = "fastmath<contract>" if contract else ""
    sizes = "x".join(map(str, shape))
    vector, zeros = f"vector<{sizes}x{element}>", ", ".join(["%c0"] * len(shape))
    inputs = [draw(numbers, narrow, math.prod(shape), contract).reshape(shape) for _ in range(3)]

    lines, values = [], []

    def emit(text, answer):
        values.append((f"%v{len(lines)}", answer))
        lines.append(f"{values[-1][0]} = {text}")

    for index, array in enumerate(inputs):
        loaded = f"vector<{sizes}x{narrow}>"
        source = f"%in{index}[{zeros}], %pad : memref<{sizes}x{narrow}>"
        emit(f"vector.transfer_read {source}, {loaded}", array)
        if element != narrow:
            extension = "extsi" if ops is INTEGER else "extf"
            text = f"arith.{extension} {values.pop()[0]} : {loaded} to {vector}"
            emit(text, array.astype(dtype_of(element)))
    for step in range(rng.randint(2, 3 if contract else 7)):
        # Mostly products and sums, and the last value is always used, so that they meet.
        op = rng.choice([*ops, *list(ops)[:3]]) if step else next(iter(ops))
        (a, x), (b, y) = rng.sample([values[-1], rng.choice(values)], 2)
        emit(f"arith.{op} {a}, {b} {flags} : {vector}", ops[op](x, y))

    arguments = "".join(f"%in{index}: memref<{sizes}x{narrow}>, " for index in range(3))
    body = "\n".join(lines)
    text = f"""func.func @{name}({arguments}%out: memref<{sizes}x{element}>) {{
      %c0 = arith.constant 0 : index
      %pad = arith.constant {0 if ops is INTEGER else 0.0} : {narrow}
      {body}
      vector.transfer_write {values[-1][0]}, %out[{zeros}] : {vector}, memref<{sizes}x{element}>
      return
    }}\n"""
    return text, inputs, values[-1][1]


def check_random_expressions(count):
    rng, numbers = random.Random(0), np.random.default_rng(0)
    with np.errstate(all="ignore"):
        cases = [random_function(rng, numbers, f"f{index}") for index in range(count)]
    program = "".join(text for text, _, _ in cases)
    selected = select(program)
    for op in ["mul_elem", "mac_elem", "add_elem", "sub_elem", "min", "max", "ups", "srs"]:
        assert f"aievec.{op} " in selected, f"no case needs {op}"
    for library in Library(program, ["--script=aie"]), Library(program, ["--script=reference"]):
        for index, (text, inputs, answer) in enumerate(cases):
            result = library(*inputs, np.zeros_like(answer), function=f"f{index}")[-1]
            assert_same(result, answer, text)


def check_prelu():
    program = (ROOT / "test/workloads/prelu_bf16.mlir").read_text()
    selected = select(program)
    assert "mac_elem" not in selected, "the product must be rounded before it is added"
    x = draw(np.random.default_rng(0), "bf16", 1024, exact=False)
    slope, zero = np.array([0.3], x.dtype), np.zeros_like(x)
    with np.errstate(all="ignore"):
        answer = FLOAT["maximumf"](x, zero) + slope * FLOAT["minimumf"](x, zero)
    assert_same(run(selected, x, slope, zero)[-1], answer)
    assert_same(run(program, x, slope, zero, options=["--script=aie"])[-1], answer)


check_prelu()
check_random_expressions(60)
