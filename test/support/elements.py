"""MLIR's element types as NumPy types, and their layout in the C ABI."""

import math
import re

import ml_dtypes
import numpy as np
from numpy.typing import ArrayLike

# name: (NumPy type, bits in memory). NumPy has no tf32, so its values are raw bits.
FLOATS: dict[str, tuple[type, int]] = {
    "f64": (np.float64, 64),
    "f32": (np.float32, 32),
    "tf32": (np.uint32, 32),
    "f16": (np.float16, 16),
    "bf16": (ml_dtypes.bfloat16, 16),
    "f8E5M2": (ml_dtypes.float8_e5m2, 8),
    "f8E4M3": (ml_dtypes.float8_e4m3, 8),
    "f8E4M3FN": (ml_dtypes.float8_e4m3fn, 8),
    "f8E5M2FNUZ": (ml_dtypes.float8_e5m2fnuz, 8),
    "f8E4M3FNUZ": (ml_dtypes.float8_e4m3fnuz, 8),
    "f8E4M3B11FNUZ": (ml_dtypes.float8_e4m3b11fnuz, 8),
    "f8E3M4": (ml_dtypes.float8_e3m4, 8),
    "f8E8M0FNU": (ml_dtypes.float8_e8m0fnu, 8),
    "f6E2M3FN": (ml_dtypes.float6_e2m3fn, 6),
    "f6E3M2FN": (ml_dtypes.float6_e3m2fn, 6),
    "f4E2M1FN": (ml_dtypes.float4_e2m1fn, 4),
}


def bits_of(element: str) -> int:
    """The bits that one element takes in memory."""
    if element in FLOATS:
        return FLOATS[element][1]
    width = 64 if element == "index" else int(re.sub("^[su]?i", "", element))
    return 8 if width == 1 else width


def dtype_of(element: str) -> np.dtype:
    """The NumPy type that holds one element. Sub-byte integers are unsigned raw bits."""
    if element in FLOATS:
        return np.dtype(FLOATS[element][0])
    if element == "i1":
        return np.dtype(bool)
    width = bits_of(element)
    signed = width >= 8 and not element.startswith("u")
    return np.dtype(f"{'i' if signed else 'u'}{max(1, width // 8)}")


def raw_bits(array: np.ndarray) -> np.ndarray:
    """The same bytes as unsigned integers."""
    return array.view(f"u{array.itemsize}")


def as_element(values: ArrayLike, element: str) -> np.ndarray:
    """Converts values to an element type. For a float type, unsigned values are its raw bits."""
    array, dtype = np.asarray(values), dtype_of(element)
    if element in FLOATS and array.dtype.kind == "u" and array.itemsize == dtype.itemsize:
        return array.view(dtype)
    if element == "tf32":
        return raw_bits(array.astype(np.float32))
    return array.astype(dtype, copy=False)


def pack(values: ArrayLike, element: str) -> np.ndarray:
    """The bytes of a tensor in the C ABI: sub-byte elements form a stream, lowest bits first."""
    flat = np.ascontiguousarray(as_element(values, element)).reshape(-1).view(np.uint8)
    width = bits_of(element)
    if width >= 8:
        return flat
    # Eight elements fill `width` bytes, so they are gathered in one little-endian word.
    lanes = np.pad(flat & ((1 << width) - 1), (0, -flat.size % 8)).reshape(-1, 8)
    words = np.zeros(len(lanes), "<u8")
    for lane in range(8):
        words |= lanes[:, lane].astype("<u8") << (lane * width)
    stream = words.view(np.uint8).reshape(-1, 8)[:, :width].flatten()
    return stream[: bytes_of(element, flat.shape)]


def unpack(data: np.ndarray, element: str, shape: tuple[int, ...]) -> np.ndarray:
    """The inverse of `pack`."""
    width = bits_of(element)
    if width < 8:
        stream = np.unpackbits(data, count=math.prod(shape) * width, bitorder="little")
        data = np.packbits(stream.reshape(-1, width), axis=1, bitorder="little")
    return data.view(dtype_of(element)).reshape(shape)


def bytes_of(element: str, shape: tuple[int, ...]) -> int:
    """The size of a tensor in the C ABI."""
    return (math.prod(shape) * bits_of(element) + 7) // 8
