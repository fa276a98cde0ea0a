"""The hardware's limits, as entrants: just reading the weights, and just multiplying and adding."""

import ctypes
from functools import cache, partial
from pathlib import Path

import numpy as np

from support.elements import bytes_of
from support.signature import signature
from support.workloads import Case

from ..race import Entrant, aligned, cold_copies, fastest
from .native import load


@cache
def library() -> ctypes.CDLL:
    limits = load("c", Path(__file__).with_suffix(".c").read_text())
    limits.read_streams.restype = ctypes.c_uint64
    limits.read_streams.argtypes = (ctypes.c_void_p, *[ctypes.c_size_t] * 3)
    limits.multiply_add.restype = ctypes.c_float
    limits.multiply_add.argtypes = (ctypes.c_size_t, ctypes.c_float)
    return limits


def read(case: Case) -> Entrant:
    """Reads as many cold bytes as the weights hold."""
    operands = list(zip(signature(case.program).arguments, case.inputs, strict=True))
    return read_bytes(
        sum(bytes_of(type_.element, array.shape) for type_, array in operands[1:] or operands)
    )


def read_bytes(wanted: int) -> Entrant:
    """Reads so many cold bytes, in the best of ten ways."""
    words = np.arange(wanted // 1024 * 128, dtype=np.uint64)
    copies = [aligned(words.view(np.uint8)) for _ in cold_copies(words.nbytes)]
    total = int(words.sum())
    size, turn = words.nbytes, 0

    def variant(streams: int, ahead: int) -> Entrant:
        def call() -> int:
            # The variants share the copies, so they share the rotation too.
            nonlocal turn
            turn += 1
            data = copies[turn % len(copies)]
            return library().read_streams(data.ctypes.data, size, streams, ahead)

        def check() -> None:
            assert call() == total, "some bytes were not read"

        return Entrant([call], check, size / wanted)

    return fastest([variant(streams, ahead) for streams in (1, 2, 4, 8, 16) for ahead in (0, 512)])


def multiply_add(case: Case) -> Entrant:
    """Does as many f32 multiply-adds as the product has, all in registers."""
    lanes, steps = library().lanes_per_step(), 1 << 20
    call = partial(library().multiply_add, steps, 0.5)

    def check() -> None:
        assert call() == 2 * lanes, "x = x / 2 + 1 did not reach 2"

    terms = case.expected[0].size * case.inputs[0][0].size
    return Entrant([call], check, lanes * steps / terms)
