"""What `arith` and `math` ops give under `strict`, in NumPy.

Arrays have the types of `dtype_of`.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from .elements import FLOATS, bits_of, dtype_of
from .oracle import round_to, values_of

Function = Callable[..., Any]


def width_of(element: str) -> int:
    return 1 if element == "i1" else bits_of(element)


def signed(element: str, x: np.ndarray) -> np.ndarray:
    spare = 64 - width_of(element)
    return x.astype(np.int64) << spare >> spare


def unsigned(element: str, x: np.ndarray) -> np.ndarray:
    return x.astype(np.uint64) & np.uint64((1 << width_of(element)) - 1)


def wrap(element: str, x: np.ndarray) -> np.ndarray:
    """The low bits of any integers."""
    return unsigned(element, np.asarray(x)).astype(dtype_of(element))


def _round(element: str, x: np.ndarray) -> np.ndarray:
    return round_to(element, x).astype(dtype_of(element))


def _to_float(element: str, x: np.ndarray) -> np.ndarray:
    """Rounds 64-bit integers once: what f64 would drop is first kept as a sticky bit."""
    if element == "f64":
        return x.astype(np.float64)
    size, low = np.abs(x).astype(np.uint64), np.uint64(0x7FF)
    size = np.where(size >> 53, (size | ((size & low) + low)) & ~low, size)
    return _round(element, np.where(x < 0, -1.0, 1.0) * size)


def cast(op: str, source: str, target: str, x: np.ndarray) -> np.ndarray:
    if op == "fptosi":
        return wrap(target, x.astype(np.int64))
    if source in FLOATS:
        return _round(target, values_of(x, source))
    wide = (unsigned if "ui" in op else signed)(source, x)
    return _to_float(target, wide) if target in FLOATS else wrap(target, wide)


def _maximum(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """NaN wins, and -0 is less than +0."""
    return np.where((a != a) | (a > b) | ((a == b) & np.signbit(b)), a, b)


def _ceiling(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return a // b + (a % b != 0)


def _quotient(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return np.where((a < 0) == (b < 0), a // b, _ceiling(a, b))


UNARY: dict[str, Function] = {
    "arith.negf": np.negative,
    "math.absf": np.abs,
    "math.sqrt": np.sqrt,
    "math.floor": np.floor,
}

_BINARY: dict[str, Function] = {
    **dict.fromkeys(["addf", "addi"], np.add),
    **dict.fromkeys(["subf", "subi"], np.subtract),
    **dict.fromkeys(["mulf", "muli"], np.multiply),
    "divf": np.divide,
    "maximumf": _maximum,
    "minimumf": lambda a, b: -_maximum(-a, -b),
    "maxnumf": np.fmax,
    "minnumf": np.fmin,
    "andi": np.bitwise_and,
    "ori": np.bitwise_or,
    "xori": np.bitwise_xor,
    "maxsi": np.maximum,
    **dict.fromkeys(["minsi", "minui"], np.minimum),
    **dict.fromkeys(["divsi", "divui"], _quotient),
    **dict.fromkeys(["remsi", "remui"], np.fmod),
    **dict.fromkeys(["ceildivsi", "ceildivui"], _ceiling),
    "floordivsi": np.floor_divide,
    "mod": np.mod,  # affine's
}

_TESTS: dict[str, Function] = {
    "eq": operator.eq,
    **dict.fromkeys(["olt", "slt"], operator.lt),
    "ugt": operator.gt,
    "uge": lambda a, b: ~(a < b),
    "ord": lambda a, b: (a == a) & (b == b),
}


def binary(op: str, element: str, a: np.ndarray, b: np.ndarray) -> np.ndarray:
    if element in FLOATS:
        return _BINARY[op](a, b)
    widen = unsigned if op.endswith("ui") else signed
    return wrap(element, _BINARY[op](widen(element, a), widen(element, b)))


def compare(test: str, element: str, a: np.ndarray, b: np.ndarray) -> np.ndarray:
    if element in FLOATS:
        return _TESTS[test](a, b)
    widen = unsigned if test.startswith("u") else signed
    return _TESTS[test](widen(element, a), widen(element, b))
