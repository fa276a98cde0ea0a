"""Language models at real lengths: a prompt of 512 tokens, and decoding into a long context."""

import os
import statistics
import subprocess
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import product

import numpy as np

import whittle
from support import relative_error

from ..models import llama
from ..peers import limits
from ..peers.install import require
from ..race import Settings, Unavailable
from ..row import Figure, Outcome, Row
from ..turns import ratio, take_turns, thread_counts

_PROMPT, _STEPS = 512, 32
# Both round activations, each in its own way, so only a gross fault shows.
_GROSS_ERROR = 0.3

# Gives the logits after some tokens, which replace all from a position on.
Reader = Callable[[Sequence[int], int], np.ndarray]


def _text(name: str, length: int) -> list[int]:
    from transformers import AutoTokenizer

    text = " ".join(f"In the year {year} the machine was rebuilt." for year in range(length))
    return list(AutoTokenizer.from_pretrained(name)(text).input_ids[:length])


def _reader(model: whittle.LanguageModel) -> Reader:
    def read(tokens: Sequence[int], position: int) -> np.ndarray:
        del model.tokens[position:]
        return model.read(tokens)

    return read


def _prepare(read: Reader, text: list[int], depth: int | None) -> Callable[[], np.ndarray]:
    """The work to time: a prompt if there is no depth, and else single steps after that many tokens."""
    if depth is None:
        return partial(read, text, 0)
    if depth:
        read(text[:depth], 0)
    return lambda: [read([text[at]], at) for at in range(depth, len(text))][-1]


def _race(
    name: str,
    depth: int | None,
    goal: float,
    floor: float | None,
    settings: Settings,
    shared: str | None = None,
) -> Outcome:
    """Each side quantizes the model itself, unless both run the one file of the `shared` kind."""
    outcome, count = Outcome(), _PROMPT if depth is None else _STEPS
    # llama.cpp has a tiled path for prompts in K-quants that Q4_0 lacks.
    kinds = (shared,) if shared else ("q4_0", "q4_k") if depth is None else ("q4_0",)
    calls: dict[str, Callable[[], object]] = {}
    try:
        require("torch", "torch-mlir", "transformers")
        text = _text(name, (depth or 0) + count)
        for threads, ending in thread_counts(settings).items():
            source, format_ = (llama.quantized(name, shared), None) if shared else (name, "q4")
            model = whittle.LanguageModel(
                source, format_, context=len(text), threads=threads, cpu=settings.cpu
            )
            ours = calls[f"whittle{ending}"] = _prepare(_reader(model), text, depth)
            logits, variants, sizes = ours(), {}, {}
            for kind, is_flash in product(kinds, (False, True)):
                context = llama.Context(llama.quantized(name, kind), threads, len(text), is_flash)
                label = f"{kind} {'with' if is_flash else 'without'} flash attention"
                variants[label] = _prepare(context.read, text, depth)
                sizes[label] = context.weight_bytes
                error = relative_error(logits, variants[label]())
                if kind == kinds[0] and not error < _GROSS_ERROR:
                    return Outcome(failures=[f"the logits are off by {error:.2g} from llama.cpp's"])
            times = take_turns(variants, Settings(rounds=1, cpu_time=settings.cpu_time))
            best = min(times, key=lambda label: times[label][0])
            calls[f"llama.cpp{ending}"] = variants[best]
            outcome.figures.append(Figure(f"llama.cpp{ending}: weights", sizes[best] / 1e6, "MB"))
            outcome.notes.append(f"llama.cpp{ending} was fastest in {best}")
        outcome.figures.append(Figure("whittle: weights", model.weight_bytes / 1e6, "MB"))
    except (OSError, Unavailable) as problem:
        return Outcome(notes=[str(problem)])
    except whittle.Error as problem:
        return Outcome(failures=[str(problem)])
    if floor:
        weights = limits.read_bytes(model.weight_bytes)
        calls["read floor"] = lambda: [weights.calls[0]() for _ in range(count)]

    outcome.seconds = take_turns(calls, settings)
    for entrant, seconds in outcome.seconds.items():
        outcome.figures.append(Figure(entrant, count / statistics.median(seconds), "tokens/s"))
    for ending in thread_counts(settings).values():
        outcome.figures.append(ratio(outcome, f"whittle{ending}", f"llama.cpp{ending}", goal))
        if ending:
            outcome.figures.append(
                ratio(outcome, f"whittle{ending}", "whittle", 1.7 if depth is None else 1)
            )
    if floor:
        outcome.figures.append(ratio(outcome, "whittle", "read floor", floor))
    return outcome


def _beside_other_work(name: str, settings: Settings) -> Outcome:
    """The default threads against one, while other processes keep half of the cores busy."""
    calls: dict[str, Callable[[], object]] = {}
    try:
        require("torch", "torch-mlir", "transformers")
        text = _text(name, _PROMPT)
        for entrant, threads in ("one thread", 1), ("default", None):
            model = whittle.LanguageModel(name, "q4", threads=threads, cpu=settings.cpu)
            calls[entrant] = _prepare(_reader(model), text, 0)
    except (OSError, Unavailable) as problem:
        return Outcome(notes=[str(problem)])
    with ExitStack() as stack:
        for _ in range(len(os.sched_getaffinity(0)) // 2):
            other = stack.enter_context(subprocess.Popen(["sha1sum", "/dev/zero"]))
            stack.callback(other.kill)
        outcome = Outcome(seconds=take_turns(calls, settings))
    outcome.figures.append(ratio(outcome, "default", "one thread", 1))
    return outcome


_SMALL, _LARGE = (f"HuggingFaceTB/SmolLM2-{size}-Instruct" for size in ("135M", "1.7B"))
ROWS: dict[str, Row] = {
    "prompt_135m": partial(_race, _SMALL, None, 1.8, None),
    "prompt_1700m": partial(_race, _LARGE, None, 1.8, None),
    "decode_135m_empty": partial(_race, _SMALL, 0, 1.5, None),
    "decode_135m_2048": partial(_race, _SMALL, 2048, 2, None),
    "decode_135m_8000": partial(_race, _SMALL, 8000, 2, None),
    "decode_135m_busy": partial(_beside_other_work, _SMALL),
    "decode_1700m_empty": partial(_race, _LARGE, 0, 1.5, 0.85),
    "prompt_1700m_q4_k_m": partial(_race, _LARGE, None, 1.3, None, shared="q4_k_m"),
    "decode_1700m_q4_k_m": partial(_race, _LARGE, 0, 1.3, None, shared="q4_k_m"),
}
