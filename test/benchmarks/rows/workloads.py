"""The programs in test/workloads."""

from collections.abc import Callable
from functools import partial

from support.workloads import Case, workload

from ..peers import arrays, ggml, iree, limits, ort, stock
from ..race import Entrant
from ..row import Contest, Row

_PRELU_REPEATS = 200


def _onnxruntime(activations: str, case: Case) -> Entrant:
    x, weights = case.inputs[:2]
    return ort.product(activations, len(x), len(weights), x[0].size)


_PEERS: dict[str, Callable[[Case], Entrant]] = {
    "onnxruntime int8": partial(_onnxruntime, "int8"),
    "onnxruntime f32": partial(_onnxruntime, "f32"),
    "ggml": ggml.product,
    "IREE": iree.program,
    "OpenBLAS": arrays.openblas,
    "stock loops": stock.program,
    "read floor": limits.read,
    "FMA limit": limits.multiply_add,
}

_RATIOS: dict[str, list[tuple[str, str, float | None]]] = {
    "matvec_q4": [
        ("whittle int8", "onnxruntime int8", 1.5),
        ("whittle int8", "ggml", 1.5),
        ("whittle int8", "read floor", None),
        ("whittle", "onnxruntime int8", 0.95),
        ("whittle", "onnxruntime f32", 2),
        ("whittle", "IREE", None),
        ("whittle", "stock loops", None),
    ],
    "matvec_mxfp4": [
        ("whittle int8", "onnxruntime int8", 1.5),
        ("whittle int8", "ggml", 1.5),
        ("whittle int8", "read floor", None),
        ("whittle", "onnxruntime int8", 0.85),
        ("whittle", "stock loops", None),
    ],
    "matvec_q8": [
        ("whittle int8", "read floor", 0.8),
        ("whittle int8", "ggml", None),
        ("whittle", "IREE", None),
    ],
    "matvec_mxfp8": [("whittle", "read floor", None)],
    "matvec_f16": [
        ("whittle", "read floor", 0.85),
        ("whittle", "ggml", None),
        ("whittle", "IREE", None),
    ],
    "matvec_bf16": [("whittle", "read floor", 0.85), ("whittle", "ggml", None)],
    "rowsum_f16": [("whittle", "read floor", 0.75), ("whittle", "stock loops", None)],
    "prefill_q4": [
        ("whittle int8", "onnxruntime int8", 1.7),
        ("whittle int8", "ggml", None),
        ("whittle int8, 2 threads", "whittle int8", 1.6),
        ("whittle", "onnxruntime f32", 1),
        ("whittle", "IREE", None),
        ("whittle", "FMA limit", None),
        ("whittle, 2 threads", "whittle", 1.6),
    ],
    "prefill_mxfp4": [
        ("whittle int8", "onnxruntime int8", 1.5),
        ("whittle int8", "ggml", None),
        ("whittle int8, 2 threads", "whittle int8", 1.6),
        ("whittle", "FMA limit", None),
    ],
    "prefill_bf16": [
        ("whittle fast", "ggml", 1.3),
        ("whittle", "ggml", 1.3),
        ("whittle", "FMA limit", None),
        ("whittle, 2 threads", "whittle", 1.6),
    ],
    "matmul_f32": [
        ("whittle", "OpenBLAS", 0.95),
        ("whittle", "IREE", None),
        ("whittle", "FMA limit", None),
    ],
    "quantize_mxfp4": [("whittle", "read floor", None)],
}

ROWS: dict[str, Row] = {
    name: Contest(partial(workload, name), _PEERS, ratios, compile_seconds=2)
    for name, ratios in _RATIOS.items()
}
ROWS["prelu_bf16"] = Contest(
    partial(workload, "prelu_bf16"),
    {"stock loops": partial(stock.program, cold=False, repeats=_PRELU_REPEATS)},
    [("whittle", "stock loops", 30)],
    compile_seconds=2,
    cold=False,
    repeats=_PRELU_REPEATS,
)
