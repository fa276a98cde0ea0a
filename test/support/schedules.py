"""Runs schedules of upstream's transform ops, alone and followed by `cpu`, against NumPy."""

import re
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .tool import run, whittle


def script(body: str, sequences: str = "") -> str:
    """A script whose entry point runs `body` on `%root`.

    `@"name"` matches that op in `%root`. A line that ends in `;` gets a type made of plain handles.
    """

    def typed(line: re.Match[str]) -> str:
        results, op = line[1] or "", line[2]
        count = sum(int(n or 1) for n in re.findall(r"%\w+(?::(\d+))?", results))
        operands = ", ".join(["!op"] * op.count("%"))
        types = "!op" if count == 1 else f"({', '.join(['!op'] * count)})"
        return f"{results}{op} : ({operands}) -> {types}"

    text = f"""!op = !transform.any_op
module attributes {{transform.with_named_sequence}} {{
transform.named_sequence @__transform_main(%root: !op {{transform.readonly}}) {{
{body}
transform.yield
}}
{sequences}
}}"""
    text = re.sub(r'@("[\w.]+")', r"transform.structured.match ops{[\1]} in %root;", text)
    return re.sub(r"^( *%[^=\n]*= )?(.*);$", typed, text, flags=re.MULTILINE)


@dataclass
class Program:
    """MLIR in which each capital letter of a shape is a size, and NumPy's answer."""

    text: str
    sizes: dict[str, int]
    arguments: Sequence[str]
    answer: Callable[..., np.ndarray]

    def spelt(self, dynamic: bool) -> str:
        def size(letter: re.Match[str]) -> str:
            return "?" if dynamic else str(self.sizes[letter[0]])

        return re.sub(r"(?<=[<x])[A-Z](?=x)", size, self.text)

    def inputs(self) -> list[np.ndarray]:
        # Small whole numbers sum exactly in any order.
        rng = np.random.default_rng(0)
        shapes = [[self.sizes[letter] for letter in shape] for shape in self.arguments]
        return [rng.integers(-9, 10, shape).astype(np.float32) for shape in shapes]


MATMUL = Program(
    """func.func @main(%x: tensor<MxKxf32>, %w: tensor<KxNxf32>, %c: tensor<MxNxf32>) -> tensor<MxNxf32> {
  %y = linalg.matmul ins(%x, %w : tensor<MxKxf32>, tensor<KxNxf32>) outs(%c : tensor<MxNxf32>) -> tensor<MxNxf32>
  return %y : tensor<MxNxf32>
}""",
    {"M": 13, "K": 22, "N": 19},
    ["MK", "KN", "MN"],
    lambda x, w, c: x @ w + c,
)
LAYER = Program(
    """func.func @main(%x: tensor<MxKxf32>, %w: tensor<KxNxf32>, %c: tensor<MxNxf32>) -> tensor<MxNxf32> {
  %zero = arith.constant 0.0 : f32
  %z = linalg.fill ins(%zero : f32) outs(%c : tensor<MxNxf32>) -> tensor<MxNxf32>
  %y = linalg.matmul ins(%x, %w : tensor<MxKxf32>, tensor<KxNxf32>) outs(%z : tensor<MxNxf32>) -> tensor<MxNxf32>
  %b = linalg.add ins(%y, %c : tensor<MxNxf32>, tensor<MxNxf32>) outs(%z : tensor<MxNxf32>) -> tensor<MxNxf32>
  %r = linalg.max ins(%b, %z : tensor<MxNxf32>, tensor<MxNxf32>) outs(%z : tensor<MxNxf32>) -> tensor<MxNxf32>
  return %r : tensor<MxNxf32>
}""",
    MATMUL.sizes,
    MATMUL.arguments,
    lambda x, w, c: np.maximum(x @ w + c, 0),
)
ROW_MAX = Program(
    """func.func @main(%x: tensor<MxKxf32>, %c: tensor<Mxf32>) -> tensor<Mxf32> {
  %y = linalg.reduce { arith.maximumf } ins(%x : tensor<MxKxf32>) outs(%c : tensor<Mxf32>) dimensions = [1]
  return %y : tensor<Mxf32>
}""",
    MATMUL.sizes,
    ["MK", "M"],
    lambda x, c: np.maximum(x.max(1), c),
)
CONVOLUTION = Program(
    """func.func @main(%x: tensor<BxHxWxCxf32>, %w: tensor<RxRxCxFxf32>, %c: tensor<BxPxQxFxf32>) -> tensor<BxPxQxFxf32> {
  %y = linalg.conv_2d_nhwc_hwcf ins(%x, %w : tensor<BxHxWxCxf32>, tensor<RxRxCxFxf32>)
      outs(%c : tensor<BxPxQxFxf32>) -> tensor<BxPxQxFxf32>
  return %y : tensor<BxPxQxFxf32>
}""",
    {"B": 1, "H": 7, "W": 8, "C": 3, "R": 3, "F": 5, "P": 5, "Q": 6},
    ["BHWC", "RRCF", "BPQF"],
    lambda x, w, c: (
        c + sum(x[:, i : i + 5, j : j + 6] @ w[i, j] for i in range(3) for j in range(3))
    ),
)


IS_DYNAMIC = {"static": [False], "dynamic": [True], "both": [False, True]}


def check(
    program: Program,
    body: str,
    leaves: str,
    *,
    sequences: str = "",
    sizes: str = "both",
    after: str = "%root",
) -> None:
    """The schedule leaves IR that holds the text `leaves`, and keeps the program's answer.

    `after` is the handle to the module once the schedule has run.
    """
    inputs = program.inputs()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "script.mlir")
        options = [f"--script={path}", "--threads=2"]
        path.write_text(script(body, sequences))
        left = whittle("opt", "-", *options, stdin=program.spelt(False)).stdout
        assert leaves in left, f"no '{leaves}' in:\n{left}"
        for tail in ("", f"\ntransform.include @compile_for_cpu failures(propagate) ({after});"):
            path.write_text(script(body + tail, sequences))
            for text in map(program.spelt, IS_DYNAMIC[sizes]):
                (got,) = run(text, *inputs, options=options)
                np.testing.assert_array_equal(got, program.answer(*inputs), f"{body}{tail}\n{text}")
