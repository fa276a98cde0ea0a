# RUN: %python %s
"""Random integer expressions and chains of conversions, simplified and then run against NumPy."""

import random
import re

import numpy as np

from support import Library, assert_same, dtype_of, whittle
from support.elements import bits_of

LENGTH = 256
OPTIONS = ["--rewrites=algebra", "--script=reference"]


def as_unsigned(x):
    return x.view(f"u{x.itemsize}")


BINARY = {
    "addi": np.add,
    "subi": np.subtract,
    "muli": np.multiply,
    "andi": np.bitwise_and,
    "ori": np.bitwise_or,
    "xori": np.bitwise_xor,
    "minsi": np.minimum,
    "maxsi": np.maximum,
    "minui": lambda a, b: np.minimum(as_unsigned(a), as_unsigned(b)),
    "maxui": lambda a, b: np.maximum(as_unsigned(a), as_unsigned(b)),
    "shli": np.left_shift,
    "shrsi": np.right_shift,
    "shrui": lambda a, b: as_unsigned(a) >> as_unsigned(b),
}
FLOATS = ["f8E4M3FN", "f8E5M2", "f16", "bf16", "f32", "f64"]


class Body:
    """Writes the body of a loop over the inputs, and works out each value as it goes."""

    def __init__(self, rng, inputs):
        self.rng, self.inputs, self.lines = rng, inputs, []

    def emit(self, text, type_, numbers):
        self.lines.append(f"%v{len(self.lines)} = arith.{text}")
        return f"%v{len(self.lines) - 1}", type_, numbers.astype(dtype_of(type_))

    def constant(self, number, type_):
        return self.emit(f"constant {number} : {type_}", type_, np.full(LENGTH, number))

    def convert(self, value, op, to):
        name, type_, numbers = value
        if op in ("extui", "uitofp"):
            numbers = as_unsigned(numbers)
        if op.endswith("fp") or op.endswith("f"):
            numbers = numbers.astype(np.float64)
        return self.emit(f"{op} {name} : {type_} to {to}", to, numbers)

    def integer(self, type_, depth):
        rng = self.rng
        if depth == 0:
            leaf = rng.choice([v for v in self.inputs if bits_of(v[1]) < bits_of(type_)])
            if leaf[1] == "i8" and type_ != "i16" and rng.random() < 0.2:
                leaf = self.convert(leaf, rng.choice(["extsi", "extui"]), "i16")
            return self.convert(leaf, rng.choice(["extsi", "extui"]), type_)
        op = rng.choice(list(BINARY))
        a = self.integer(type_, depth - 1)
        if op.startswith("sh"):
            b = self.constant(rng.randrange(min(bits_of(type_), 20)), type_)
        elif rng.random() < 0.3:
            b = self.constant(rng.choice([-129, -128, -1, 3, 15, 127, 128, 255, 32767]), type_)
        else:
            b = self.integer(type_, rng.randrange(depth))
        return self.emit(f"{op} {a[0]}, {b[0]} : {type_}", type_, BINARY[op](a[2], b[2]))

    def expression(self):
        value = self.integer(self.rng.choice(["i16", "i32", "i32", "i64"]), self.rng.randint(1, 3))
        to = self.rng.choice(["i8", "i16", "i32", "i64"])
        if bits_of(to) >= bits_of(value[1]):
            return value
        short = self.convert(value, "trunci", to)
        return self.convert(short, "extsi", value[1]) if self.rng.random() < 0.3 else short

    def chain(self):
        rng = self.rng
        value = self.integer("i32", 0)
        value = self.convert(value, "sitofp", rng.choice(FLOATS))
        for _ in range(rng.randint(0, 4)):
            to = rng.choice([t for t in FLOATS if bits_of(t) != bits_of(value[1])])
            value = self.convert(value, "extf" if bits_of(to) > bits_of(value[1]) else "truncf", to)
        if np.isfinite(value[2].astype(np.float64)).all() and rng.random() < 0.5:
            return self.convert(value, "fptosi", "i32")
        return value


def function(name, body, value):
    tensors = [f"tensor<{LENGTH}x{type_}>" for _, type_, _ in [*body.inputs, value]]
    lines = "\n".join(body.lines)
    return f"""func.func @{name}(%x: {tensors[0]}, %y: {tensors[1]}, %z: {tensors[2]}) -> {tensors[3]} {{
      %empty = tensor.empty() : {tensors[3]}
      %result = linalg.map ins(%x, %y, %z : {", ".join(tensors[:3])}) outs(%empty : {tensors[3]})
          (%a: i8, %b: i8, %c: i16, %unused: {value[1]}) {{
        {lines}
        linalg.yield {value[0]} : {value[1]}
      }}
      return %result : {tensors[3]}
    }}\n"""


def check(make, count, rules):
    numbers = np.random.default_rng(0)
    # The ends of each range meet each other first, since that is where a narrow type overflows.
    ends = np.array(np.meshgrid([-128, -1, 0, 127], [-128, -1, 0, 127], [-32768, -1, 0, 32767]))
    inputs = []
    for corners, name, type_ in zip(ends, ["%a", "%b", "%c"], ["i8", "i8", "i16"], strict=True):
        values = np.append(corners, numbers.integers(1 << 16, size=LENGTH - corners.size))
        inputs.append((name, type_, values.astype(dtype_of(type_))))
    rng = random.Random(1)
    bodies = [Body(rng, inputs) for _ in range(count)]
    with np.errstate(all="ignore"):
        values = [make(body) for body in bodies]
    texts = [function(f"f{i}", bodies[i], values[i]) for i in range(count)]

    done = whittle("opt", "-", "--rewrites=algebra", "--rule-stats", stdin="".join(texts))
    for rule in rules:
        assert re.search(f"{rule}: fired [1-9]", done.stderr), f"no case needs {rule}"
    assert set(re.findall(r"\bi(\d+)\b", done.stdout)) <= {"8", "16", "32", "64"}
    library = Library("".join(texts), OPTIONS)
    for index, text in enumerate(texts):
        [result] = library(*(v[2] for v in inputs), function=f"f{index}")
        assert_same(result, values[index][2], text)


check(
    Body.expression,
    100,
    [
        "NarrowTruncatedArithmetic",
        "NarrowSignedArithmetic",
        "NarrowUnsignedArithmetic",
        "FoldTruncationOfExtension",
        "FoldSignExtensionOfTruncation",
        "FoldSignExtensionOfUnsigned",
    ],
)
check(
    Body.chain,
    80,
    [
        "FoldFloatExtensions",
        "FoldFloatRoundTrip",
        "FoldNarrowingOfExtension",
        "FoldPartialNarrowingOfExtension",
        "FoldConversionOfSignExtension",
        "FoldConversionOfZeroExtension",
        "FoldResizingOfExactInteger",
        "FoldSignedRoundTrip",
        "FoldUnsignedRoundTrip",
    ],
)
