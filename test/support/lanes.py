"""Compiles many elementwise computations into one library, each as a loop over short vectors."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .compare import assert_same
from .library import Library
from .oracle import values_of


@dataclass(frozen=True)
class Check:
    """`%r = BODY` must give `expected`, in f64, on `inputs`, which the body calls %a, %b and %c.

    In the body, `[f16]` is that element type in the shape under test.
    """

    body: str
    arguments: Sequence[str]
    result: str
    inputs: Sequence[np.ndarray]
    expected: np.ndarray


def _function(name: str, check: Check, lanes: int) -> str:
    def shaped(element: str) -> str:
        return f"vector<{lanes}x{element}>" if lanes > 1 else element

    def access(verb: str, buffer: str, element: str) -> str:
        types = f"memref<?x{element}>" + f", {shaped(element)}" * (lanes > 1)
        return f"{'vector' if lanes > 1 else 'memref'}.{verb} %{buffer}s[%i] : {types}"

    operands = list(zip("abc", check.arguments, strict=False))
    buffers = ", ".join(f"%{x}s: memref<?x{t}>" for x, t in [*operands, ("r", check.result)])
    loads = "\n".join(f"%{x} = {access('load', x, element)}" for x, element in operands)
    body = re.sub(r"\[(\w+)\]", lambda found: shaped(found[1]), check.body)
    return f"""func.func @{name}({buffers}) {{
      %c0 = arith.constant 0 : index
      %step = arith.constant {lanes} : index
      %count = memref.dim %rs, %c0 : memref<?x{check.result}>
      scf.for %i = %c0 to %count step %step {{
        {loads}
        {body if body.startswith("%") else f"%r = {body}"}
        {access("store %r,", "r", check.result)}
      }}
      return
    }}
    """


def run_checks(checks: Sequence[Check], lanes: int = 8, options: Sequence[str] = ()) -> None:
    """One lane means scalars."""
    functions = [_function(f"f{index}", check, lanes) for index, check in enumerate(checks)]
    library = Library("".join(functions), ["--script=reference", "--threads=1", *options])
    for index, check in enumerate(checks):
        count = len(check.expected)
        assert count, check.body
        padded = count + -count % lanes
        library.program = functions[index]
        inputs = [np.resize(array, padded) for array in check.inputs]
        stored = library(*inputs, np.zeros(padded))[-1][:count]
        assert_same(values_of(stored, check.result), check.expected.astype(np.float64), check.body)
