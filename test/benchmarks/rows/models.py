"""Models from Hugging Face: their accuracy, tokens a second, compile time and memory."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import psutil

from support import WhittleError, relative_error

from ..kernel import command_seconds
from ..models import EXAMPLES, iree, llama, ort
from ..models.subject import LENGTH, Step, Subject
from ..race import Settings, Unavailable
from ..row import Figure, Outcome, Row
from ..turns import ratio, take_turns

_F32_ERROR = 1e-4
# The others also round activations, or keep the embedding in f32, so only a gross fault shows.
_SAME_ARITHMETIC, _GROSS_ERROR = ("whittle q4", "IREE q4"), 0.3
_MODES = {
    "whittle f32": (),
    "whittle q4": ("--quantize=q4",),
    "whittle q4 int8": ("--quantize=q4", "--numerics=int8"),
}
_PEERS: dict[str, Callable[[Subject, int], Step]] = {
    "PyTorch f32": Subject.pytorch,
    "llama.cpp q4": llama.decoder,
    "onnxruntime q4": ort.decoder,
    "IREE q4": iree.decoder,
}
# llama.cpp and onnxruntime quantize activations to 8 bits, and IREE does not.
_RATIOS = [
    ("whittle q4 int8", "llama.cpp q4", 1.1),
    ("whittle q4", "IREE q4", 2),
    ("whittle q4 int8", "onnxruntime q4", None),
    ("whittle q4", "llama.cpp q4", None),
    ("whittle f32", "PyTorch f32", None),
]
# Prints how far a fresh process's peak memory rises, in kB, as it loads a library and decodes.
_FOOTPRINT = """
import pathlib, re, stepper
def peak(): return int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
before = peak()
step = stepper.Stepper(pathlib.Path({library!r}), {entry}, {vocabulary}, {length})
step.generate([1], {length})
print(peak() - before)
"""


def _compile(program: Path, library: Path, settings: Settings, *options: str) -> tuple[float, int]:
    """Returns the seconds, and the most memory that whittle and its children held together."""
    cpu = [f"--cpu={settings.cpu}"] if settings.cpu else []
    command = ["whittle", "compile", str(program), "-o", str(library), *options, *cpu]
    start, peak = command_seconds(settings), 0
    with tempfile.TemporaryFile("w+") as log:
        process = psutil.Popen([*command, *settings.options], stderr=log)
        while process.poll() is None:
            try:
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_full_info().pss for each in family))
            except psutil.Error:
                continue
            time.sleep(0.2)
        if process.returncode:
            log.seek(0)
            raise WhittleError(f"{' '.join(command)}: {log.read()[:2000]}")
    return command_seconds(settings) - start, peak


def _footprint(subject: Subject, library: Path) -> int:
    """The memory that decoding takes, less the cache."""
    entry = subject.decoder.entry
    script = _FOOTPRINT.format(
        library=str(library), entry=entry, vocabulary=subject.vocabulary, length=LENGTH
    )
    grown = int(subprocess.check_output([sys.executable, "-c", script], cwd=EXAMPLES))
    return grown * 1024 - LENGTH * int(np.prod(entry)) * 4


def _whittle(
    name: str, subject: Subject, threads: int, settings: Settings, outcome: Outcome, folder: Path
) -> Step:
    from stepper import Stepper

    library = folder / f"{name}.so"
    seconds, peak = _compile(
        subject.program, library, settings, *_MODES[name], f"--threads={threads}"
    )
    bits = 32 if name.endswith("f32") else 4.5
    weights = sum(each.numel() for each in subject.model.parameters()) * bits / 8
    outcome.figures += [
        Figure(f"{name}: compile time", seconds, "s", 60),
        Figure(f"{name}: compile memory", peak / 1e9, "GB", 4),
        Figure(f"{name}: memory / weights", _footprint(subject, library) / weights, "times", 1.2),
    ]
    return Stepper(library, subject.decoder.entry, subject.vocabulary, LENGTH)


def _check(name: str, subject: Subject, step: Step) -> Figure:
    from stepper import divergence

    logits = subject.read(step)
    if name.endswith("f32"):
        error = relative_error(logits, subject.logits)
        assert error < _F32_ERROR, f"the logits are off by {error:.2g}"
        # The text is PyTorch's greedy one, so equal choices all along it mean equal greedy text.
        assert (logits.argmax(-1) == subject.logits.argmax(-1)).all(), "the greedy text differs"
        return Figure(f"{name}: error", error * 1e6, "ppm")
    error = relative_error(logits, subject.q4_logits)
    limit = _F32_ERROR if name in _SAME_ARITHMETIC else _GROSS_ERROR
    assert error < limit, f"the logits are off by {error:.2g} from PyTorch's with the same codes"
    return Figure(f"{name}: divergence", divergence(logits, subject.logits), "nats")


def _decode(model: str, threads: int, settings: Settings) -> Outcome:
    outcome = Outcome()
    if settings.cpu_time and threads > 1:
        return outcome
    try:
        subject = Subject(model)
    except Unavailable as problem:
        return Outcome(notes=[str(problem)])
    ratios = [each for each in _RATIOS if each[2] or not settings.goals_only]
    calls: dict[str, Callable[[], object]] = {}
    with tempfile.TemporaryDirectory() as folder:
        for name in dict.fromkeys(name for each in ratios for name in each[:2]):
            try:
                if name in _MODES:
                    step = _whittle(name, subject, threads, settings, outcome, Path(folder))
                else:
                    step = _PEERS[name](subject, threads)
                accuracy = _check(name, subject, step)
                outcome.figures += [accuracy] * (name != "PyTorch f32")
                calls[name] = partial(subject.read, step)
            except (AssertionError, RuntimeError, Unavailable, WhittleError) as problem:
                (outcome.failures if name in _MODES else outcome.notes).append(f"{name}: {problem}")
    outcome.seconds = take_turns(calls, settings)
    for name, seconds in outcome.seconds.items():
        outcome.figures.append(Figure(name, LENGTH / statistics.median(seconds), "tokens/s"))
    outcome.figures += [ratio(outcome, *each) for each in ratios if set(each[:2]) <= set(calls)]
    return outcome


_LANGUAGE = {"gpt2": "openai-community/gpt2", "smollm2": "HuggingFaceTB/SmolLM2-135M-Instruct"}
ROWS: dict[str, Row] = {
    **{f"model_{short}": partial(_decode, name, 1) for short, name in _LANGUAGE.items()},
    **{f"threaded_{short}": partial(_decode, name, 2) for short, name in _LANGUAGE.items()},
}
