"""Calls a compiled library through the C ABI. ctypes releases the GIL during each call."""

import ctypes
import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from .errors import Error
from .values import Type, is_tensor

Shape = tuple[int, ...]


def c_arguments(
    types: Sequence[Type], data: Sequence[np.ndarray], shapes: Sequence[Shape]
) -> list[Any]:
    """The C arguments for each argument's packed data and shape."""
    words: list[Any] = []
    for type_, packed, shape in zip(types, data, shapes, strict=True):
        if type_.kind == "scalar":
            dtype = np.dtype("u2") if type_.element == "f16" else type_.dtype
            words.append(np.ctypeslib.as_ctypes_type(dtype).from_buffer_copy(packed.tobytes()))
            continue
        words.append(packed.ctypes.data_as(ctypes.c_void_p))
        sizes = zip(type_.shape, shape, strict=True)
        words += [ctypes.c_int64(size) for declared, size in sizes if declared is None]
    return words


class Function:
    """One public function. A call returns its result, a tuple of several, or None."""

    def __init__(self, library: "Library", name: str, described: dict[str, Any]) -> None:
        self.name = name
        self.arguments = [Type(**each) for each in described["arguments"]]
        self.results = [Type(**each) for each in described["results"]]
        self.pointer = library.handle[described["symbol"]]
        self._shapes = library.handle[described["shapes"]] if "shapes" in described else None
        self._statuses = library.statuses

    def __call__(self, *values: Any) -> Any:
        if len(values) != len(self.arguments):
            types = ", ".join(map(str, self.arguments))
            raise Error(
                f"'{self.name}' takes {len(self.arguments)} arguments ({types}), not {len(values)}"
            )
        arrays = [self._convert(number, value) for number, value in enumerate(values)]
        pairs = list(zip(self.arguments, arrays, strict=True))
        written = [array for type_, array in pairs if type_.kind == "memref"]
        data = []
        for type_, array in pairs:
            # The code takes it that a tensor does not change under it.
            overlaps = type_.kind != "memref" and any(
                np.may_share_memory(array, w) for w in written
            )
            data.append(type_.pack(array.copy() if overlaps else array))

        words = c_arguments(self.arguments, data, [array.shape for array in arrays])
        shapes = self.result_shapes(words)
        rooms = [type_.allocate(shape) for type_, shape in zip(self.results, shapes, strict=True)]
        self.call(words, rooms)

        for (type_, array), after in zip(pairs, data, strict=True):
            if type_.kind == "memref" and after is not array:
                array[...] = after if type_.bits >= 8 else type_.unpack(after, array.shape)
        results = list(map(Type.unpack, self.results, rooms, shapes))
        if any(map(is_tensor, values)):
            results = list(map(Type.to_tensor, self.results, results))
        return tuple(results) if len(results) > 1 else results[0] if results else None

    def _convert(self, number: int, value: Any) -> np.ndarray:
        type_ = self.arguments[number]
        try:
            array = type_.convert(value)
            if type_.kind == "memref" and array.size:
                place = value.data_ptr() if is_tensor(value) else np.asarray(value).ctypes.data
                own = is_tensor(value) or isinstance(value, np.ndarray)
                if not own or array.ctypes.data != place or not array.flags.writeable:
                    raise Error(
                        f"it is written in place, so it must be a writable array of {type_}"
                    )
        except Error as problem:
            raise Error(f"argument {number} of '{self.name}': {problem}") from None
        return array

    # The steps of a call, for callers that keep packed data of their own.

    def result_shapes(self, words: Sequence[Any]) -> list[Shape]:
        sizes = [ctypes.c_int64(-1) for t in self.results for size in t.shape if size is None]
        if self._shapes:
            blind = [None if isinstance(word, ctypes.c_void_p) else word for word in words]
            self._check(self._shapes(*blind, *map(ctypes.byref, sizes)))
        if any(size.value < 0 for size in sizes):
            self._check(1)
        found = iter(sizes)
        return [tuple(next(found).value if n is None else n for n in t.shape) for t in self.results]

    def call(self, words: Sequence[Any], results: Sequence[np.ndarray]) -> None:
        self._check(self.pointer(*words, *(ctypes.c_void_p(room.ctypes.data) for room in results)))

    def _check(self, status: int) -> None:
        if status:
            meaning = self._statuses.get(status, "see its header")
            raise Error(f"'{self.name}' returned {status}: {meaning}", status)


class Library:
    """Loads `NAME.so`, with the `NAME.json` and any `NAME.weights` beside it.

    A call runs `main`, or the only function; `library["name"]` gives any other. An `interface`
    that is given takes the place of `NAME.json`.
    """

    def __init__(
        self, path: str | os.PathLike[str], interface: dict[str, Any] | None = None
    ) -> None:
        self.path = Path(path).absolute()
        try:
            interface = interface or json.loads(self.path.with_suffix(".json").read_text())
            self.handle = _open(self.path)
            self.statuses = {int(status): text for status, text in interface["statuses"].items()}
            self.functions = {
                name: Function(self, name, each) for name, each in interface["functions"].items()
            }
        except (OSError, ValueError, KeyError, AttributeError, TypeError) as problem:
            raise Error(f"cannot load '{path}': {problem}") from problem
        self.weights = self.path.with_suffix(".weights") if "load_weights" in interface else None
        if self.weights and (status := self.handle[interface["load_weights"]](bytes(self.weights))):
            raise Error(f"cannot load '{self.weights}': {self.statuses[status]}", status)

    def __getitem__(self, name: str) -> Function:
        if name not in self.functions:
            raise Error(f"there is no function '{name}', only {', '.join(self.functions)}")
        return self.functions[name]

    def __call__(self, *values: Any) -> Any:
        return self["main" if len(self.functions) > 1 else next(iter(self.functions))](*values)


_versions: dict[Path, list[int]] = {}


def _open(path: Path) -> ctypes.CDLL:
    """The loader would give the old code for a path that it knows, so a new file is spelt anew."""
    known, file = _versions.setdefault(path, []), path.stat().st_ino
    if file not in known:
        known.append(file)
    return ctypes.CDLL(f"{path.parent}/{'./' * known.index(file)}{path.name}")
