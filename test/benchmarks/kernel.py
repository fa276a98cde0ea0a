"""Enters compiled programs in a race, and measures what compiling and calling them costs."""

import ctypes
import os
import re
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from support import Library, pack, unpack
from support.elements import bytes_of
from support.signature import signature
from support.workloads import Case
from whittle.library import c_arguments
from whittle.values import Type

from .peers import limits
from .race import Entrant, Settings, aligned, cold_copies

TOLERANCES = {"relaxed": 1e-5, "int8": 1e-2, "fast": 2e-2}


def command_seconds(settings: Settings) -> float:
    """A clock for timing other processes."""
    return sum(os.times()[2:4]) if settings.cpu_time else time.perf_counter()


class Kernel:
    """A program that whittle has compiled to a shared library."""

    def __init__(self, case: Case, settings: Settings, numerics: str, threads: int = 1) -> None:
        options = [f"--numerics={numerics}", f"--threads={threads}", *settings.options]
        if settings.cpu:
            options.append(f"--cpu={settings.cpu}")
        start = command_seconds(settings)
        self.library = Library(case.program, options)
        self.compile_seconds = command_seconds(settings) - start
        self.case, self.tolerance, self.threads = case, TOLERANCES[numerics], threads

    def entrant(self, cold: bool = True, repeats: int = 1) -> Entrant:
        function = self.library.handle.whittle_main
        entrant = c_entrant(function, self.case, self.tolerance, cold, repeats)
        entrant.threaded = self.threads > 1
        return entrant


def c_entrant(
    function: Any, case: Case, tolerance: float, cold: bool = True, repeats: int = 1
) -> Entrant:
    """Enters a function that has whittle's C ABI. All but a product's activations rotate."""
    entry = signature(case.program)
    shapes = [array.shape for array in case.expected]
    results = [
        aligned(np.full(bytes_of(type_.element, shape), 0xFF, np.uint8))
        for type_, shape in zip(entry.results, shapes, strict=False)
    ]
    operands = list(zip(entry.arguments, case.inputs, strict=True))
    first = [aligned(pack(array, type_.element)) for type_, array in operands]
    fixed = first[: len(first) > 1]
    weights = first[len(fixed) :]
    copies = cold_copies(sum(data.size for data in weights)) if cold else range(1)

    types = [Type(t.kind, t.element, bytes_of(t.element, (8,)), t.shape) for t in entry.arguments]

    def bind(buffers: list[np.ndarray]) -> Callable[[], object]:
        arguments = c_arguments(types, buffers, [array.shape for array in case.inputs])
        arguments += [data.ctypes.data_as(ctypes.c_void_p) for data in results]
        if repeats > 1:
            return partial(limits.library().repeat, repeats, function, *arguments)
        return partial(function, *arguments)

    def check() -> None:
        outputs = list(zip(entry.results, results, strict=True))
        pairs = zip(entry.arguments, first, strict=True)
        outputs += [(type_, data) for type_, data in pairs if type_.kind == "memref"]
        actual = [
            unpack(data, type_.element, shape)
            for (type_, data), shape in zip(outputs, shapes, strict=True)
        ]
        case.check(actual, tolerance)

    calls = [bind(fixed + list(map(aligned, weights)) if copy else first) for copy in copies]
    return Entrant(calls, check, repeats)


def scratch_bytes(call: Callable[[], object]) -> int:
    """How far a call raises the process's resident memory, its stack and code included."""

    def status(field: str) -> int:
        return 1024 * int(
            re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[0]
        )

    # Freed memory that malloc still holds would otherwise be reused unseen.
    ctypes.CDLL(None).malloc_trim(0)
    Path("/proc/self/clear_refs").write_text("5")  # resets the peak
    before = status("VmRSS")
    call()
    return max(0, status("VmHWM") - before)
