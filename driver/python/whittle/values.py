"""Between arrays and the C ABI's data, by the rules of docs/values.md."""

import functools
import math
import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from .errors import Error

_NUMPY_FLOATS = {"f16": "float16", "f32": "float32", "f64": "float64"}


def is_tensor(value: object) -> bool:
    return "torch" in sys.modules and isinstance(value, sys.modules["torch"].Tensor)


@functools.cache
def _float_name(element: str) -> str:
    """What PyTorch and ml_dtypes call a float type."""
    narrow = re.sub(r"^f(\d)E", r"float\1_e", element).lower()
    return {**_NUMPY_FLOATS, "bf16": "bfloat16"}.get(element, narrow)


def _as_array(value: Any) -> tuple[np.ndarray, str]:
    """Without a copy, and with the name of its type. Floats that NumPy lacks are raw bits."""
    if is_tensor(value):
        torch, name = sys.modules["torch"], str(value.dtype).removeprefix("torch.")
        if value.device.type != "cpu" or value.layout != torch.strided:
            raise Error("it is not a dense tensor on the CPU")
        if value.is_floating_point() and name not in _NUMPY_FLOATS.values():
            value = value.detach().resolve_neg().view(getattr(torch, f"uint{8 * value.itemsize}"))
        return value.numpy(force=True), name
    try:
        array = np.asarray(value)
    except ValueError as problem:
        raise Error(str(problem)) from problem
    name = array.dtype.name
    if array.dtype.isbuiltin == 2:  # One of ml_dtypes'.
        array = array.astype(np.int8) if "int" in name else array.view(f"u{array.itemsize}")
    return array, name


@functools.cache
def _rounder(element: str) -> Callable[[np.ndarray], np.ndarray]:
    """Only the compiler knows how each narrow float rounds."""
    from . import compile

    return compile(
        f"""func.func @main(%x: tensor<?xf64>) -> tensor<?x{element}> {{
          %y = arith.truncf %x : tensor<?xf64> to tensor<?x{element}>
          return %y : tensor<?x{element}>
        }}""",
        threads=1,
    )


@dataclass(frozen=True)
class Type:
    """Of an argument or a result."""

    kind: str  # "scalar", "vector", "tensor" or "memref"
    element: str  # as MLIR spells it
    bits: int  # from one element to the next
    shape: Sequence[int | None]  # None for a dynamic size

    def __str__(self) -> str:
        return "".join(f"{'?' if size is None else size}x" for size in self.shape) + self.element

    @functools.cached_property
    def width(self) -> int | None:
        """Of an integer type."""
        found = re.fullmatch(r"[su]?i(\d+)", self.element)
        return int(found[1]) if found else 64 if self.element == "index" else None

    @functools.cached_property
    def dtype(self) -> np.dtype:
        """NumPy's own type where it has one, else unsigned raw bits."""
        if self.element in _NUMPY_FLOATS or self.width == 1:
            return np.dtype(_NUMPY_FLOATS.get(self.element, "bool"))
        signed = self.width == self.bits >= 8 and not self.element.startswith("u")
        return np.dtype(f"{'i' if signed else 'u'}{max(1, self.bits // 8)}")

    def convert(self, value: Any) -> np.ndarray:
        """An array of `dtype`, which is a view of `value` if it can be."""
        array, name = _as_array(value)
        if len(array.shape) != len(self.shape) or any(
            wanted not in (None, size) for wanted, size in zip(self.shape, array.shape, strict=True)
        ):
            raise Error(f"expected {self}, not the shape {array.shape}")
        converted = (
            self._to_integers(array, name) if self.width else self._to_floats(value, array, name)
        )
        if converted is None:
            raise Error(f"expected {self}, not an array of {name}")
        return converted

    def _to_integers(self, array: np.ndarray, name: str) -> np.ndarray | None:
        if "float" in name or array.dtype.kind not in "biu" or not self.width:
            return None
        fills = self.width == 8 * self.dtype.itemsize
        if array.dtype == self.dtype and (fills or self.width == 1):
            return array
        low, high = (int(array.min()), int(array.max())) if array.size else (0, 0)
        if low < -(1 << self.width - 1) or high >= 1 << self.width:
            raise Error(f"{high if high >= 1 << self.width else low} does not fit {self.element}")
        if fills and array.itemsize == self.dtype.itemsize and array.dtype.isnative:
            return array.view(self.dtype)
        array = array.astype(self.dtype, copy=False)
        return (
            array
            if fills or self.width == 1 or low >= 0
            else np.asarray(array & (1 << self.width) - 1)
        )

    def _to_floats(self, value: Any, array: np.ndarray, name: str) -> np.ndarray | None:
        native = self.element in _NUMPY_FLOATS
        if name == _float_name(self.element):
            return array.astype(self.dtype, copy=False)
        if "float" not in name and not isinstance(value, int | list | tuple):
            if native or array.dtype.kind not in "uV" or array.itemsize != self.dtype.itemsize:
                return None
            raw = (
                array.view(self.dtype)
                if array.dtype.kind == "V"
                else array.astype(self.dtype, copy=False)
            )
            if self.bits < 8 and raw.max(initial=0) >> self.bits:
                raise Error(f"{raw.max()} is not the raw bits of an {self.element}")
            return raw
        if array.dtype.kind not in "fiu":
            return None
        if "float" in name and array.dtype.kind == "u":
            array = value.detach().double().numpy() if is_tensor(value) else np.asarray(value, "f8")
        if native:
            with np.errstate(over="ignore"):
                return array.astype(self.dtype)
        return _rounder(self.element)(array.astype(np.float64).reshape(-1)).reshape(array.shape)

    def pack(self, array: np.ndarray) -> np.ndarray:
        """The C data of a converted array: that very array, if it is dense and of whole bytes."""
        if self.bits >= 8:
            return array if array.flags.c_contiguous and array.flags.aligned else array.copy()
        lanes = np.zeros((-(-array.size // 8), 8), np.uint8)
        lanes.reshape(-1)[: array.size] = array.reshape(-1)
        # Eight elements fill `bits` bytes, so they are gathered in one word.
        words = np.zeros(len(lanes), "<u8")
        for lane in range(8):
            words |= lanes[:, lane].astype("<u8") << lane * self.bits
        return words.view(np.uint8).reshape(-1, 8)[:, : self.bits].flatten()

    def allocate(self, shape: Sequence[int]) -> np.ndarray:
        """Room for C data, starting on a cache line."""
        size = (math.prod(shape) * self.bits + 7) // 8
        try:
            room = np.empty(size + 64, np.uint8)
        except (MemoryError, ValueError) as problem:
            raise Error(f"cannot allocate a result of shape {tuple(shape)}") from problem
        return room[-room.ctypes.data % 64 :][:size]

    def unpack(self, data: np.ndarray, shape: Sequence[int]) -> np.ndarray:
        if self.bits < 8:
            stream = np.unpackbits(data, count=math.prod(shape) * self.bits, bitorder="little")
            data = np.packbits(stream.reshape(-1, self.bits), axis=1, bitorder="little")
        array = data.view(self.dtype).reshape(shape)
        if self.width and 1 < self.width < self.bits:
            array &= (1 << self.width) - 1
        return array

    def to_tensor(self, array: np.ndarray) -> Any:
        torch = sys.modules["torch"]
        own = None if self.width else getattr(torch, _float_name(self.element), None)
        return torch.from_numpy(array).view(own) if own else torch.from_numpy(array)
