"""The peers that NumPy reaches: the OpenBLAS that it ships with, and ml_dtypes."""

from functools import partial

import numpy as np

from support.workloads import Case

from ..race import Entrant, aligned, cold_copies


def _copy(array: np.ndarray) -> np.ndarray:
    return aligned(array.reshape(-1).view(np.uint8)).view(array.dtype).reshape(array.shape)


def openblas(case: Case) -> Entrant:
    a, b = map(_copy, case.inputs)
    c = _copy(np.zeros(case.expected[0].shape, np.float32))
    calls = [partial(np.matmul, a, _copy(b), out=c) for _ in cold_copies(b.nbytes)]
    return Entrant(calls, lambda: case.check([c]))


def convert(case: Case) -> Entrant:
    source, target = _copy(case.inputs[0]), _copy(np.zeros_like(case.expected[0]))
    call = partial(np.copyto, target, source, casting="unsafe")
    return Entrant([call], lambda: case.check([target]))
