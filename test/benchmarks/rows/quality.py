"""How far a quantized model's predictions lie from f32's, beside llama.cpp's of the same size."""

import gzip
import os
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from timeit import timeit
from unittest import mock

import numpy as np

import whittle
from whittle import comparing

from ..models import llama
from ..peers.install import require
from ..race import Settings, Unavailable
from ..row import Figure, Outcome, Row

_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
# Of Debian's packages `fortunes` and `jargon-text`.
_CALIBRATION = Path("/usr/share/games/fortunes")
_UNSEEN = Path("/usr/share/doc/jargon-text/jargon.txt.gz")
_WINDOW, _SCORED, _DECODED = 512, 256, 32

# Gives the logits after the last so many tokens, which replace all from a position on.
Reader = Callable[[Sequence[int], int, int], np.ndarray]


def _spread(tokens: list[int], count: int) -> llama.Texts:
    starts = np.linspace(0, len(tokens) - _WINDOW, count + 2, dtype=int)[1:-1]
    return tuple(tuple(tokens[start : start + _WINDOW]) for start in starts)


class _Exam:
    """The texts, and PyTorch's logits in f32 over the second half of each unseen one."""

    def __init__(self) -> None:
        require("torch", "torch-mlir", "transformers")
        import torch
        from transformers import AutoModelForCausalLM, AutoTokenizer

        tokenizer = AutoTokenizer.from_pretrained(_MODEL)

        def tokens(data: bytes) -> list[int]:
            return list(tokenizer(data.decode(errors="replace"), verbose=False).input_ids)

        files = sorted(path for path in _CALIBRATION.iterdir() if not path.suffix)
        self.seen = _spread(tokens(b"".join(map(Path.read_bytes, files))), 16)
        self.seen_text: str = "".join(map(tokenizer.decode, map(list, self.seen)))
        self.unseen = _spread(tokens(gzip.decompress(_UNSEEN.read_bytes())), 4)
        model = AutoModelForCausalLM.from_pretrained(_MODEL, dtype=torch.float32)
        self.parameters = model.num_parameters()
        with torch.inference_mode():
            self.exact = model(torch.tensor(self.unseen), logits_to_keep=_SCORED).logits.numpy()

    def take(self, name: str, read: Reader, size: int) -> comparing.Row:
        diverged, surprise, text = [], [], self.unseen[0]
        for tokens, exact in zip(self.unseen, self.exact, strict=True):
            logits = read(tokens, 0, _SCORED)
            diverged.append(comparing.divergence(logits, exact))
            following = comparing.log_softmax(logits)[np.arange(_SCORED - 1), tokens[1 - _SCORED :]]
            surprise.append(-following.mean())
        return comparing.Row(
            name,
            size / 1e6,
            8 * size / self.parameters,
            float(np.mean(diverged)),
            float(np.exp(np.mean(surprise))),
            _WINDOW / timeit(lambda: read(text, 0, 1), number=1),
            _DECODED
            / timeit(lambda: [read([text[at]], at, 1) for at in range(_DECODED)], number=1),
        )

    def take_ours(self, name: str, model: whittle.LanguageModel) -> comparing.Row:
        def read(tokens: Sequence[int], position: int, rows: int) -> np.ndarray:
            del model.tokens[position:]
            return model.read(tokens, all_logits=True)[-rows:] if rows > 1 else model.read(tokens)

        return self.take(f"whittle {name}", read, model.weight_bytes)

    def take_theirs(self, name: str, file: Path) -> comparing.Row:
        context = llama.Context(file, 1, _WINDOW, flash_attention=False)
        return self.take(f"llama.cpp {name}", context.read, context.weight_bytes)


_exam = cache(_Exam)


def _outcome(ours: comparing.Row, theirs: comparing.Row, goal: float) -> Outcome:
    figures = [
        Figure("divergence / llama.cpp's", ours.kl_divergence / theirs.kl_divergence, "times", goal)
    ]
    for side, row in (("whittle", ours), ("llama.cpp", theirs)):
        figures += [
            Figure(f"{side}: divergence", row.kl_divergence, "nats"),
            Figure(f"{side}: weights", row.megabytes, "MB"),
            Figure(f"{side}: decoding", row.decode_tokens_per_second, "tokens/s"),
        ]
    return Outcome(figures=figures, points=[ours, theirs])


def _calibrated(
    format_: str, kind: str, goal: float, size: float | None, settings: Settings
) -> Outcome:
    """Both calibrate on the same text. `size` is the most bytes that we may take, over theirs."""
    exam = _exam()
    theirs = exam.take_theirs(f"{kind}, calibrated", llama.quantized(_MODEL, kind, exam.seen))
    # An empty cache, so that the time is that of a first run.
    with tempfile.TemporaryDirectory() as empty, mock.patch.dict(os.environ, WHITTLE_CACHE=empty):
        start = time.perf_counter()
        model = whittle.LanguageModel(_MODEL, format_, exam.seen_text, threads=1, cpu=settings.cpu)
        minutes = (time.perf_counter() - start) / 60
        ours = exam.take_ours(f"{format_}, calibrated", model)
    outcome = _outcome(ours, theirs, goal)
    outcome.figures += [
        Figure("bytes / llama.cpp's", ours.megabytes / theirs.megabytes, "times", size),
        Figure("time to make", minutes, "min", 10),
    ]
    return outcome


def _same_file(kind: str, settings: Settings) -> Outcome:
    file = llama.quantized(_MODEL, kind)
    model = whittle.LanguageModel(file, threads=1, cpu=settings.cpu)
    return _outcome(_exam().take_ours(kind, model), _exam().take_theirs(kind, file), 1.1)


def _cost_of_fast(settings: Settings) -> Outcome:
    """What the default mode and cache add to the divergence of the same weights."""

    def divergence(mode: str, cache: str) -> float:
        model = whittle.LanguageModel(
            _MODEL, "q4", context=_WINDOW, cache=cache, numerics=mode, threads=1, cpu=settings.cpu
        )
        return _exam().take_ours(mode, model).kl_divergence

    exact, fast = divergence("relaxed", "f32"), divergence("fast", "f16")
    figures = [Figure("relaxed, f32 cache", exact, "nats"), Figure("fast, f16 cache", fast, "nats")]
    return Outcome(figures=[*figures, Figure("added divergence", fast - exact, "nats", 0.01)])


def _if_available(row: Row, settings: Settings) -> Outcome:
    try:
        return row(settings)
    except (OSError, Unavailable) as problem:
        return Outcome(notes=[str(problem)])


_ROWS: dict[str, Row] = {
    "quality_q4": partial(_calibrated, "q4", "q4_0", 0.8, None),
    "quality_best_4.5": partial(_calibrated, "best:4.5", "iq4_nl", 0.85, None),
    "quality_best_5.5": partial(_calibrated, "best:5.5", "q4_k_m", 1, 0.9),
    "numerics_fast": _cost_of_fast,
    **{
        f"file_{kind}": partial(_same_file, kind) for kind in ("q4_k_m", "q5_k_m", "q8_0", "iq4_xs")
    },
}
ROWS: dict[str, Row] = {name: partial(_if_available, row) for name, row in _ROWS.items()}
