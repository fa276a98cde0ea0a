"""Compiles a program to a shared library, and calls it through the C ABI."""

import ctypes
import tempfile
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .elements import as_element, bytes_of, pack, raw_bits, unpack
from .signature import Signature, Type, signature
from .tool import WhittleError, whittle

_GUARD = 64  # bytes after each result that a call must leave alone
_POISON = 0xA5


def c_arguments(type_: Type, data: np.ndarray, shape: tuple[int, ...]) -> list[Any]:
    """How one argument is passed, given its packed bytes and its shape."""
    if type_.kind == "scalar":
        value = unpack(data, type_.element, ())
        native = value.dtype.kind in "bi" or type_.element in ("f32", "f64")
        value = value if native else raw_bits(value)
        return [np.ctypeslib.as_ctypes_type(value.dtype)(value.item())]
    sizes = list(zip(type_.shape, shape, strict=True))
    if any(declared not in (None, size) for declared, size in sizes):
        raise ValueError(f"an array of shape {shape} does not fit {type_}")
    dynamic = [ctypes.c_int64(size) for declared, size in sizes if declared is None]
    return [data.ctypes.data_as(ctypes.c_void_p), *dynamic]


class Library:
    """One compilation that serves many calls, which is far cheaper than a `run` for each."""

    def __init__(self, program: str, options: Sequence[str] = ()) -> None:
        self.program = program
        self._folder = tempfile.TemporaryDirectory()
        self.path = f"{self._folder.name}/program.so"
        self.log = whittle("compile", "-", "-o", self.path, *options, stdin=program).stderr
        self.handle = ctypes.CDLL(self.path)

    def __call__(
        self,
        *inputs: ArrayLike,
        function: str | None = None,
        shapes: Sequence[tuple[int, ...]] | None = None,
    ) -> list[np.ndarray]:
        """Returns what `run` would. The library gives the results' shapes, unless `shapes` does."""
        entry = signature(self.program, function)
        arguments: list[Any] = []
        buffers = []
        for type_, values in zip(entry.arguments, inputs, strict=True):
            array = as_element(values, type_.element)
            data = pack(array, type_.element)
            buffers.append((type_, array.shape, data, data.copy()))
            arguments += c_arguments(type_, buffers[-1][-1], array.shape)

        results = []
        shapes = shapes or self._shapes(entry, arguments)
        for type_, shape in zip(entry.results, shapes, strict=True):
            data = np.full(bytes_of(type_.element, shape) + _GUARD, _POISON, np.uint8)
            results.append((type_, shape, data))
            arguments.append(data.ctypes.data_as(ctypes.c_void_p))

        self._call(entry.name, arguments)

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

    def _call(self, name: str, arguments: list[Any]) -> None:
        if status := self.handle[f"whittle_{name}"](*arguments):
            raise WhittleError(f"whittle_{name} returned {status}")

    def _shapes(self, entry: Signature, arguments: list[Any]) -> list[tuple[int, ...]]:
        """Asks `whittle_f_shapes`, with null pointers since it must read no data."""
        sizes = [ctypes.c_int64(-1) for t in entry.results for size in t.shape if size is None]
        if sizes:
            blind = [None if isinstance(x, ctypes.c_void_p) else x for x in arguments]
            self._call(f"{entry.name}_shapes", blind + [ctypes.byref(size) for size in sizes])
        found = [size.value for size in sizes]
        assert min(found, default=0) >= 0, f"whittle_{entry.name}_shapes gave {found}"
        return [
            tuple(found.pop(0) if size is None else size for size in type_.shape)
            for type_ in entry.results
        ]
