"""Matrix-vector products in the layouts that checkpoints have, against `matvec_q4` for each byte."""

import dataclasses
from collections.abc import Callable
from functools import cache, partial

import numpy as np

from support import records, workloads
from support.elements import bytes_of
from support.formats import Product
from support.layouts import Layout
from support.packed import Packed
from support.signature import signature
from support.workloads import FOLDER, Case

from ..kernel import Kernel
from ..race import Entrant, Settings
from ..row import Contest, Outcome, Row

_N, _K = 11008, 4096


def _as_written(name: str, x: np.ndarray, weights: list[np.ndarray], y: np.ndarray) -> Case:
    """A program of test/workloads/stored, with these values in its own shapes."""
    program = (FOLDER / "stored" / f"matvec_{name}.mlir").read_text()
    entry = signature(program)
    *inputs, y = (
        array.reshape([size or 0 for size in type_.shape])
        for array, type_ in zip([x, *weights, y], [*entry.arguments, *entry.results], strict=True)
    )
    return Case(program, inputs, [y])


def _gguf(name: str) -> Case:
    case = records.product(name, 1, _N, _K)
    return _as_written(f"gguf_{name}", case.inputs[0], case.inputs[1:], case.expected[0])


def _gptq() -> Case:
    """It stores each zero point less 1."""
    x, words, zeros, scales = Packed().case().inputs
    zeros &= 0x77777777
    y = Packed().answer([x, words, zeros + 0x11111111, scales])
    return _as_written("gptq", x, [words, zeros, scales], y)


def _microscaled(element: str) -> Case:
    case, rng = workloads.workload("matvec_mxfp4"), np.random.default_rng(0)
    x, codes, scales = case.inputs
    inputs = [x, workloads.random_values(rng, element, codes.shape), scales]
    program = case.program.replace("f4E2M1FN", element)
    return Case(program, inputs, workloads.answer("matvec_mxfp4", inputs))


_Q4 = partial(Product, offset=8, n=_N)
_RECORDS = partial(Layout, n=_N, weights=256, records=_K // 256, scales="bytes")
# Each with the least ratio of speeds, if it has a goal.
_CASES: dict[str, tuple[Callable[[], Case], float | None]] = {
    "gguf_q4_0": (partial(_gguf, "q4_0"), 0.7),
    "gguf_q4_k": (partial(_gguf, "q4_k"), 0.7),
    "gptq": (_gptq, 0.7),
    "gptq_8_bits": (Packed(bits=8).case, 0.7),
    "gptq_g32": (Packed(group=32, groups=128).case, 0.7),
    "awq": (Packed("awq", woven=True).case, 0.7),
    "words_in_rows": (Packed("rows").case, 0.7),
    "records_4_and_1": (_RECORDS(planes=((4, 32), (1, 32)), offset=16).case, 0.7),
    "records_4_and_2": (_RECORDS(planes=((4, 64), (2, 32)), group=16, offset=32).case, 0.7),
    "5_bits": (_Q4(bits=5, offset=16).case, None),
    "7_bits": (_Q4(bits=7, offset=64).case, None),
    "scaled_in_f16": (_Q4(compute="f16").case, None),
    "scaled_in_bf16": (_Q4(compute="bf16", scale="bf16").case, None),
    "gptq_in_f16": (Packed(compute="f16").case, None),
    "nf4": (_Q4(offset=0, table="constant", group=64, groups=64).case, None),
    "mxfp6": (partial(_microscaled, "f6E2M3FN"), None),
    "mxfp6_e3m2": (partial(_microscaled, "f6E3M2FN"), None),
    "mxfp8": (partial(workloads.workload, "matvec_mxfp8"), None),
    "scales_first": (_Q4(scales_first=True).case, None),
    "ragged": (_Q4(form="transposed", padding=13).case, None),
}


def _bytes(case: Case) -> int:
    pairs = list(zip(signature(case.program).arguments, case.inputs, strict=True))[1:]
    return sum(bytes_of(type_.element, array.shape) for type_, array in pairs)


@cache
def _plain(settings: Settings, numerics: str) -> Entrant:
    return Kernel(workloads.workload("matvec_q4"), settings, numerics).entrant()


def _row(make: Callable[[], Case], goal: float | None, settings: Settings) -> Outcome:
    def plain(numerics: str, case: Case) -> Entrant:
        share = _N * _K * 9 / 16 / _bytes(case)
        return dataclasses.replace(_plain(settings, numerics), work=share)

    peers: dict[str, Callable[[Case], Entrant]] = {
        "`matvec_q4` int8": partial(plain, "int8"),
        "`matvec_q4`": partial(plain, "relaxed"),
    }
    ratios = [("whittle int8", "`matvec_q4` int8", goal), ("whittle", "`matvec_q4`", goal)]
    return Contest(make, peers, ratios)(dataclasses.replace(settings, goals_only=False))


ROWS: dict[str, Row] = {f"layout_{name}": partial(_row, *each) for name, each in _CASES.items()}
