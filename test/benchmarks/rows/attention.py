"""Attention alone: a causal prompt, and one step over a long f16 cache."""

from functools import partial

from support.attention import Attention
from support.workloads import Case

from ..peers import limits
from ..peers.install import require
from ..race import Entrant
from ..row import Contest, Row

_CAUSAL = Attention(heads=32, rows=512, columns=512, depth=128, mask="causal")
_DECODE = Attention(heads=8, group=4, rows=1, columns=4096, depth=128, cache="f16", layout="thd")


def _pytorch(threads: int, case: Case) -> Entrant:
    require("torch")
    import torch

    queries, keys, values = (
        torch.from_numpy(each).reshape(1, 32, 512, 128) for each in case.inputs
    )

    def call() -> torch.Tensor:
        torch.set_num_threads(threads)
        return torch.nn.functional.scaled_dot_product_attention(
            queries, keys, values, is_causal=True
        )

    def check() -> None:
        case.check([call().numpy().reshape(case.expected[0].shape)])

    return Entrant([call], check, threaded=threads > 1)


ROWS: dict[str, Row] = {
    "attention_causal": Contest(
        _CAUSAL.case,
        {"PyTorch": partial(_pytorch, 1), "PyTorch, 2 threads": partial(_pytorch, 2)},
        [
            ("whittle fast", "PyTorch", 1.2),
            ("whittle", "PyTorch", None),
            ("whittle fast, 2 threads", "PyTorch, 2 threads", 1.2),
            ("whittle fast, 2 threads", "whittle fast", 1.7),
        ],
        scratch_megabytes=4,
        cold=False,
    ),
    "attention_decode": Contest(
        _DECODE.case,
        {"read floor": limits.read},
        [("whittle fast", "read floor", 0.7), ("whittle fast, 2 threads", "whittle fast", 1)],
    ),
}
