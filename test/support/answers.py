"""Checks each function of an MLIR file against NumPy: `python -m support.answers FILE [OPTIONS]...`.

A function is checked if one of these comments stands right above it:

    // ANSWER: a @ b + 1      exactly these results, and then the memrefs
    // NEAR: np.exp(a)        within a few units in the last place

The arguments are named a, b, c and so on, and hold small whole numbers. A line `// GIVEN: b = b % 4`
changes them first. Every dynamic size is 0, 1, 5 and 19 in turn, or those of a line `// SIZES: 4 8`.
Each OPTIONS is one quoted command line for whittle; by default there is one for each pipeline.
"""

import re
import shlex
import string
import sys
import traceback
from pathlib import Path
from typing import Any

import numpy as np

from .compare import assert_same
from .elements import as_element
from .library import Library
from .signature import signature

_CASE = re.compile(r"((?:^//.*\n)+)func\.func @(\w+)", re.MULTILINE)
_PIPELINES = ["--script=reference", "--script=cpu"]


def _lines(comment: str, key: str) -> list[str]:
    return re.findall(f"^// {key}: (.*)", comment, re.MULTILINE)


def check(library: Library, function: str, comment: str, size: int) -> None:
    entry = signature(library.program, function)
    random = np.random.default_rng(size)
    scope: dict[str, Any] = {"np": np, "windows": np.lib.stride_tricks.sliding_window_view}
    for name, type_ in zip(string.ascii_lowercase, entry.arguments, strict=False):
        shape = [size if extent is None else extent for extent in type_.shape]
        low, high = (0, 2) if type_.element == "i1" else (-8, 9)
        scope[name] = as_element(random.integers(low, high, shape), type_.element)
    for line in _lines(comment, "GIVEN"):
        exec(line, scope)
    inputs = [np.array(scope[name]) for name in string.ascii_lowercase[: len(entry.arguments)]]

    near = _lines(comment, "NEAR")
    with np.errstate(all="ignore"):
        answer = eval(f"({' '.join(near or _lines(comment, 'ANSWER'))})", scope)
        types = entry.results + [type_ for type_ in entry.arguments if type_.kind == "memref"]
        wanted = [
            as_element(values, type_.element)
            for values, type_ in zip(
                answer if isinstance(answer, tuple) else [answer], types, strict=True
            )
        ]
    shapes = [array.shape for array in wanted[: len(entry.results)]]
    results = library(*inputs, function=function, shapes=shapes)
    for index, (got, want) in enumerate(zip(results, wanted, strict=True)):
        if near:
            ulps = 8 * np.finfo(want.dtype).eps if want.dtype.kind == "f" else 0
            np.testing.assert_allclose(got, want, rtol=ulps, err_msg=f"result {index}")
        else:
            # Adding zero forgives the sign of a zero, which depends on the order of a sum.
            assert_same(
                np.asarray(got + got.dtype.type(0)),
                np.asarray(want + want.dtype.type(0)),
                f"result {index}",
            )


def failures(program: str, options: str) -> list[str]:
    cases = [
        (name, text) for text, name in _CASE.findall(program) if _lines(text, "(?:ANSWER|NEAR)")
    ]
    if not cases:
        return ["no function has an answer"]
    library = Library(program, shlex.split(options))
    found = []
    for name, comment in cases:
        dynamic = any(None in type_.shape for type_ in signature(program, name).arguments)
        sizes = _lines(comment, "SIZES") or ["0 1 5 19" if dynamic else "0"]
        for size in map(int, sizes[0].split()):
            try:
                check(library, name, comment, size)
            except Exception:
                found.append(f"@{name}, size {size}, {options}: {traceback.format_exc(limit=0)}")
                break
    return found


if __name__ == "__main__":
    text = Path(sys.argv[1]).read_text()
    lines = [line for options in sys.argv[2:] or _PIPELINES for line in failures(text, options)]
    sys.exit("\n".join(lines) or 0)
