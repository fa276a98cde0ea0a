"""Repeats a call on tensors like those of an earlier one, with no checks or conversions.

A model's weights push the interpreter out of the caches, so those would take 0.3 ms of each call.
"""

import ctypes
from collections.abc import Hashable, Sequence
from typing import Any

import torch

from .library import Function


def likeness(values: Sequence[Any]) -> Hashable | None:
    """All that a call depends on but the data. None, unless C code can read each where it lies."""
    found = []
    for x in values:
        if type(x) is not torch.Tensor or not x.is_cpu or x.layout != torch.strided:
            return None
        if x.is_nested or x.is_neg() or not x.is_contiguous() or x.data_ptr() % x.itemsize:
            return None
        found.append((x.dtype, x.shape))
    return tuple(found)


class Repeat:
    """Made from a call that succeeded, and whose tensors needed no conversion."""

    def __init__(
        self, function: Function, tensors: Sequence[torch.Tensor], results: Sequence[torch.Tensor]
    ) -> None:
        self._function = function
        self._sizes = [
            [ctypes.c_int64(n) for fixed, n in zip(t.shape, x.shape, strict=True) if fixed is None]
            for t, x in zip(function.arguments, tensors, strict=True)
        ]
        self._results = [(result.shape, result.dtype) for result in results]

    def __call__(self, tensors: Sequence[torch.Tensor]) -> list[torch.Tensor]:
        words: list[Any] = []
        for x, sizes in zip(tensors, self._sizes, strict=True):
            words += [ctypes.c_void_p(x.data_ptr()), *sizes]
        results = [torch.empty(shape, dtype=dtype, device="cpu") for shape, dtype in self._results]
        self._function.call(words + [ctypes.c_void_p(y.data_ptr()) for y in results], ())
        return results
