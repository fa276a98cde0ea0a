"""Compares results with the answers that they should equal."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import ArrayLike

from .elements import raw_bits


def relative_error(actual: ArrayLike, expected: ArrayLike) -> float:
    """The 2-norm of the difference over that of `expected`; NaN if either holds one."""
    got, want = np.asarray(actual).astype(np.float64), np.asarray(expected).astype(np.float64)
    assert got.shape == want.shape, f"the shape is {got.shape}, not {want.shape}"
    difference = np.linalg.norm(got - want)
    return float(difference and difference / np.linalg.norm(want))


def assert_close(
    actual: ArrayLike, expected: ArrayLike, tolerance: float = 1e-5, what: str = "result"
) -> None:
    error = relative_error(actual, expected)
    assert error <= tolerance, f"{what}: the relative error is {error:.3g}, over {tolerance:g}"


def assert_same(actual: np.ndarray, expected: np.ndarray, what: str = "result") -> None:
    """Requires equal bits, except that any NaN equals any other."""
    assert (actual.shape, actual.dtype) == (expected.shape, expected.dtype), (
        f"{what}: got {actual.dtype}{actual.shape}, not {expected.dtype}{expected.shape}"
    )
    with np.errstate(invalid="ignore"):
        both_nan = (actual != actual) & (expected != expected)
    wrong = np.argwhere((raw_bits(actual) != raw_bits(expected)) & ~both_nan)
    if len(wrong):
        first = tuple(wrong[0].tolist())
        raise AssertionError(
            f"{what}: {len(wrong)} of {actual.size} elements differ; "
            f"at {first}, got {actual[first]}, not {expected[first]}"
        )


@contextmanager
def raises(kind: type[Exception], pattern: str) -> Iterator[None]:
    """Requires an exception whose message holds a match of `pattern`."""
    try:
        yield
    except kind as problem:
        assert re.search(pattern, str(problem), re.DOTALL), f"'{pattern}' is not in: {problem}"
    else:
        raise AssertionError(f"no error like '{pattern}' was raised")
