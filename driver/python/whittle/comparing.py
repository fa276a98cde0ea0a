"""Measures a language model in several formats, on one text."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from .errors import Error, explained, needing_extra
from .language import LanguageModel

# The checkpoint's own weights, from which divergence is measured.
ORIGINAL = "original"
_DECODED = 32
_COMPARED = 128  # tokens whose logits are held at once


@dataclass
class Row:
    format: str
    megabytes: float
    bits_per_weight: float
    kl_divergence: float
    perplexity: float
    prompt_tokens_per_second: float
    decode_tokens_per_second: float


def log_softmax(logits: np.ndarray) -> np.ndarray:
    shifted = logits.astype(np.float64) - logits.max(-1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(-1, keepdims=True))


def divergence(logits: np.ndarray, exact: np.ndarray) -> float:
    """The mean Kullback-Leibler divergence of the next token from `exact`, in nats."""
    ours, theirs = log_softmax(logits), log_softmax(exact)
    return float((np.exp(theirs) * (theirs - ours)).sum(-1).mean())


def _speed(model: LanguageModel, pieces: Sequence[Sequence[int]]) -> float:
    model.reset()
    start = time.perf_counter()
    for piece in pieces:
        model.read(piece)
    return len(model.tokens) / (time.perf_counter() - start)


def _measure(name: str, model: LanguageModel, exact: list[np.ndarray], tokens: list[int]) -> Row:
    """The first model to be measured fills `exact`."""
    diverged = surprise = 0.0
    for number, start in enumerate(range(0, len(tokens) - 1, _COMPARED)):
        piece = tokens[start : start + _COMPARED + 1]
        logits = model.read(piece[:-1], all_logits=True)
        if number == len(exact):
            exact.append(logits)
        diverged += divergence(logits, exact[number]) * len(logits)
        surprise -= log_softmax(logits)[np.arange(len(logits)), piece[1:]].sum()
    return Row(
        name,
        model.weight_bytes / 1e6,
        8 * model.weight_bytes / model.parameters,
        diverged / (len(tokens) - 1),
        float(np.exp(surprise / (len(tokens) - 1))),
        _speed(model, [tokens]),
        _speed(model, [[token] for token in tokens[:_DECODED]]),
    )


def compare(
    load: Callable[[str | None], LanguageModel], formats: Sequence[str], text: str
) -> list[Row]:
    """Reads as much of the text as fits the context, with the original weights and in each format."""
    rows: list[Row] = []
    exact: list[np.ndarray] = []
    for name in dict.fromkeys([ORIGINAL, *formats]):
        model = load(None if name == ORIGINAL else name)
        tokens = model.tokenizer.encode(text)[: model.context]
        if len(tokens) < 2:
            raise Error("the text and the context must have at least 2 tokens")
        rows.append(_measure(name if "," in name else Path(name).stem, model, exact, tokens))
    return rows


def table(rows: Sequence[Row]) -> str:
    titles = ("MB", "bits", "divergence", "perplexity", "prompt tok/s", "decode tok/s")
    width = max(10, *(len(row.format) for row in rows))
    lines = ["format".ljust(width) + "".join(f"{title:>13}" for title in titles)]
    for row in rows:
        name, *figures = vars(row).values()
        cells = (f"{x:13.{digits}f}" for x, digits in zip(figures, (1, 2, 4, 2, 1, 1), strict=True))
        lines.append(name.ljust(width) + "".join(cells))
    return "\n".join(lines)


def chart(rows: Sequence[Row], path: Path) -> None:
    """Divergence against size, and against the speed of decoding."""
    with needing_extra():
        from matplotlib.figure import Figure
    figure = Figure(figsize=(9, 4), layout="constrained")
    plots: Any = figure.subplots(1, 2, sharey=True)
    plots[0].set(xlabel="bits a weight", ylabel="KL divergence (nats)")
    plots[1].set(xlabel="tokens decoded a second")
    for row in rows:
        for plot, x in zip(plots, (row.bits_per_weight, row.decode_tokens_per_second), strict=True):
            plot.scatter(x, row.kl_divergence)
            plot.annotate(row.format, (x, row.kl_divergence), (4, 4), textcoords="offset points")
    with explained(f"cannot write '{path}'"):
        figure.savefig(path)
