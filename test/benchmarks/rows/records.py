"""Products with weights as GGUF files store them."""

from collections.abc import Callable
from functools import partial

from support import records
from support.workloads import Case

from ..peers import ggml, limits
from ..race import Entrant
from ..row import Contest, Row


def _ggml(name: str, case: Case) -> Entrant:
    return ggml.product_of_blocks(case, records.gguf_type(name), case.inputs[1])


def _row(name: str, m: int, ratios: list[tuple[str, str, float | None]]) -> Contest:
    peers: dict[str, Callable[[Case], Entrant]] = {
        "ggml": partial(_ggml, name),
        "read floor": limits.read,
    }
    return Contest(partial(records.product, name, m, 11008, 4096), peers, ratios)


# A matvec that is under 1.3 times ggml's has still done all it can if it is near the floor.
_MATVEC = [
    ("whittle int8", "ggml", 1.3),
    ("whittle int8", "read floor", None),
    ("whittle", "ggml", None),
]
ROWS: dict[str, Row] = {f"gguf_matvec_{name}": _row(name, 1, _MATVEC) for name in records.NAMES}
for _name in ("q4_0", "q4_k", "q6_k"):
    ROWS[f"gguf_prefill_{_name}"] = _row(_name, 128, [("whittle int8", "ggml", 1.3)])
