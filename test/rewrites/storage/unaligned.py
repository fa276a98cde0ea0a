# RUN: %python %s
"""Scalar and vector accesses at every offset, in buffers with an unmapped page on either side."""

import ctypes
import mmap

import numpy as np

from support.elements import pack, unpack
from support.library import Library

COUNT = 45
ELEMENTS = ["i1", "i2", "i3", "i4", "i5", "i6", "i7", "f4E2M1FN", "f6E3M2FN"]
CASES = [(t, lanes) for t in ELEMENTS for lanes in (0, 3, 16 if t[0] == "i" else 13)]
CASES += [("i3", -1), ("i4", 1), ("i2", 4), ("i6", 37)]


def mover(element, lanes):
    """to[j...] = from[i...]. No lanes means a scalar, and -1 a vector of no dimensions."""
    m = f"memref<{COUNT}x{element}>"
    shape = f"{lanes}x" * (lanes > 0)
    dialect, types = ("vector", f"{m}, vector<{shape}{element}>") if lanes else ("memref", m)
    return f"""func.func @move_{element}_{lanes + 1}(%from: {m}, %i: index, %to: {m}, %j: index) {{
      %x = {dialect}.load %from[%i] : {types}
      {dialect}.store %x, %to[%j] : {types}
      return
    }}
    """


def fenced_page():
    pages = np.frombuffer(mmap.mmap(-1, 3 * mmap.PAGESIZE), np.uint8).reshape(3, -1)
    for fence in pages[::2]:
        assert (
            ctypes.CDLL(None).mprotect(fence.ctypes.data_as(ctypes.c_void_p), mmap.PAGESIZE, 0) == 0
        )
    return pages[1]


library = Library("".join(mover(*case) for case in CASES), ["--script=reference"])
pages, rng = [fenced_page(), fenced_page()], np.random.default_rng(0)
for element, lanes in CASES:
    move, length = library.handle[f"whittle_move_{element}_{lanes + 1}"], max(lanes, 1)
    ends = sorted({*range(9), *range(COUNT - length - 8, COUNT - length + 1)})
    for trial, (i, j) in enumerate(zip(np.repeat(ends, 2), rng.permutation(ends * 2), strict=True)):
        source, target = rng.integers(0, 1 << int(element[1]), (2, COUNT), np.uint8)
        streams = [pack(codes, element) for codes in (source, target)]
        size = len(streams[0])
        buffers = [page[:size] if trial % 2 else page[-size:] for page in pages]
        buffers[0][:], buffers[1][:] = streams
        pointers = [buffer.ctypes.data_as(ctypes.c_void_p) for buffer in buffers]
        assert move(pointers[0], ctypes.c_int64(i), pointers[1], ctypes.c_int64(j)) == 0
        target[j : j + length] = source[i : i + length]
        got = unpack(buffers[1], element, (COUNT,)).view(np.uint8)
        assert np.array_equal(got, target), f"{lanes} of {element} from {i} to {j}"
        assert np.array_equal(buffers[1], pack(target, element)), "the spare bits changed"
