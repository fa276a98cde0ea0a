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

import whittle
from support import WhittleError, relative_error

from ..kernel import command_seconds
from ..models import EXAMPLES, iree, llama, ort
from ..models.subject import LENGTH, Step, Subject, cached
from ..peers.install import require
from ..race import SPIN_SECONDS, Settings, Unavailable
from ..row import Figure, Outcome, Row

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


def _race(calls: dict[str, Callable[[], object]], settings: Settings) -> dict[str, list[float]]:
    seconds: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(min(settings.rounds, 5)):
        for name, call in calls.items():
            time.sleep(SPIN_SECONDS)
            start = settings.now()
            call()
            seconds[name].append(settings.now() - start)
    return seconds


def _ratio(outcome: Outcome, ours: str, theirs: str, goal: float | None) -> Figure:
    rounds = zip(outcome.seconds[ours], outcome.seconds[theirs], strict=True)
    return Figure(f"{ours} / {theirs}", statistics.median(b / a for a, b in rounds), "x", goal)


def _decode(model: str, threads: int, settings: Settings) -> Outcome:
    outcome = Outcome()
    if settings.cpu_time and threads > 1:
        return outcome
    try:
        subject = Subject(model)
    except Unavailable as problem:
        return Outcome(notes=[str(problem)])
    ratios = [ratio for ratio in _RATIOS if ratio[2] or not settings.goals_only]
    calls: dict[str, Callable[[], object]] = {}
    with tempfile.TemporaryDirectory() as folder:
        for name in dict.fromkeys(name for ratio in ratios for name in ratio[:2]):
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
    outcome.seconds = _race(calls, settings)
    for name, seconds in outcome.seconds.items():
        outcome.figures.append(Figure(name, LENGTH / statistics.median(seconds), "tokens/s"))
    outcome.figures += [_ratio(outcome, *ratio) for ratio in ratios if set(ratio[:2]) <= set(calls)]
    return outcome


def _classify(name: str, settings: Settings) -> Outcome:
    try:
        require("torch", "torch-mlir", "transformers", "timm")
        import export
        import timm
        import torch

        model = timm.create_model(f"hf_hub:{name}", pretrained=True).eval()
    except (OSError, Unavailable) as problem:
        return Outcome(notes=[str(problem)])
    torch.set_num_threads(1)
    image = torch.randn(1, 3, 224, 224, generator=torch.Generator().manual_seed(0))
    program = cached(
        name, "main.mlir", lambda to: export.save(export.to_linalg(model, (image,)), to)
    )
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder, "model.so")
        interface = f"--interface={library.with_suffix('.json')}"
        seconds, _ = _compile(program, library, settings, "--threads=1", interface)
        ours = partial(whittle.Library(library), image.numpy())
    with torch.inference_mode():
        expected = model(image).numpy()
        outcome = Outcome(_race({"whittle": ours, "PyTorch": partial(model, image)}, settings))
    if not (error := relative_error(ours(), expected)) < _F32_ERROR:
        return Outcome(failures=[f"the scores are off by {error:.2g}"])
    outcome.figures = [
        Figure("error", error * 1e6, "ppm"),
        Figure("compile time", seconds, "s"),
        _ratio(outcome, "whittle", "PyTorch", None),
    ]
    return outcome


_LANGUAGE = {"gpt2": "openai-community/gpt2", "smollm2": "HuggingFaceTB/SmolLM2-135M-Instruct"}
ROWS: dict[str, Row] = {
    **{f"model_{short}": partial(_decode, name, 1) for short, name in _LANGUAGE.items()},
    "model_resnet18": partial(_classify, "timm/resnet18.a1_in1k"),
    **{f"threaded_{short}": partial(_decode, name, 2) for short, name in _LANGUAGE.items()},
}
