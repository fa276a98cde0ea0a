"""Compiles a program to a shared library, and calls it through the C ABI."""

import tempfile
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

import whittle as package
from whittle.library import c_arguments

from .elements import as_element, bytes_of, pack, unpack
from .signature import signature
from .tool import WhittleError, whittle

_GUARD = 64  # bytes after each result that a call must leave alone
_POISON = 0xA5


class Library:
    """One compilation that serves many calls, which is far cheaper than a `run` for each.

    The package makes the call. The tests pack the data themselves, to see what it does to them.
    """

    def __init__(self, program: str, options: Sequence[str] = ()) -> None:
        self.program = program
        self._folder = tempfile.TemporaryDirectory()
        self.path = f"{self._folder.name}/program.so"
        outputs = ["-o", self.path, f"--interface={self._folder.name}/program.json"]
        self.log = whittle("compile", "-", *outputs, *options, stdin=program).stderr
        self.loaded = package.Library(self.path)
        self.handle = self.loaded.handle

    def __call__(
        self,
        *inputs: ArrayLike,
        function: str | None = None,
        shapes: Sequence[tuple[int, ...]] | None = None,
    ) -> list[np.ndarray]:
        """Returns what `run` would. The library gives the results' shapes, unless `shapes` does."""
        entry = signature(self.program, function)
        buffers = []
        for type_, values in zip(entry.arguments, inputs, strict=True):
            array = as_element(values, type_.element)
            sizes = zip(type_.shape, array.shape, strict=True)
            if any(declared not in (None, size) for declared, size in sizes):
                raise ValueError(f"an array of shape {array.shape} does not fit {type_}")
            data = pack(array, type_.element)
            buffers.append((type_, array.shape, data, data.copy()))

        callee, results = self.loaded[entry.name], []
        words = c_arguments(
            callee.arguments, [each[3] for each in buffers], [each[1] for each in buffers]
        )
        try:
            for type_, shape in zip(
                entry.results, shapes or callee.result_shapes(words), strict=True
            ):
                data = np.full(bytes_of(type_.element, shape) + _GUARD, _POISON, np.uint8)
                results.append((type_, shape, data))
            callee.call(words, [data for _, _, data in results])
        except package.Error as problem:
            raise WhittleError(f"whittle_{entry.name} returned {problem.status}") from problem

        outputs = []
        for type_, shape, data in results:
            assert (data[-_GUARD:] == _POISON).all(), f"the call wrote past a result, {type_}"
            outputs.append(unpack(data[:-_GUARD], type_.element, shape))
        for type_, shape, before, after in buffers:
            if type_.kind == "memref":
                outputs.append(unpack(after, type_.element, shape))
            else:
                assert np.array_equal(before, after), f"the call wrote to an argument, {type_}"
        return outputs
