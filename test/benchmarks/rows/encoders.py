"""Models that read their whole input at once: a sentence encoder, and image classifiers."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

import whittle
from support import relative_error

from ..models.subject import peer_file
from ..peers.install import require
from ..race import Entrant, Settings, Unavailable, race
from ..row import Figure, Outcome, Row
from ..turns import ratio, thread_counts

_GOAL, _F32_ERROR, _ROUNDED_ERROR = 1.1, 1e-4, 0.3
_SHAPES = [(1, 12), (1, 128), (8, 128), (32, 16)]


def _session(path: Path | str, threads: int) -> Callable[..., np.ndarray]:
    """onnxruntime with all of its graph optimisations, which are its default."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.inter_op_num_threads = threads, 1
    session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
    names = [each.name for each in session.get_inputs()]
    return lambda *inputs: session.run(None, dict(zip(names, inputs, strict=True)))[0]


def _entrant(call: Callable[[], Any], expected: np.ndarray, limit: float, threads: int) -> Entrant:
    def check() -> None:
        error = relative_error(np.asarray(call()), expected)
        assert error < limit, f"the result is off by {error:.2g} from PyTorch's"

    return Entrant([call], check, threaded=threads > 1)


def _finish(
    entrants: dict[str, Entrant], pairs: list[tuple[str, str]], settings: Settings
) -> Outcome:
    outcome = Outcome()
    for name, entrant in list(entrants.items()):
        try:
            entrant.check()
        except AssertionError as problem:
            (outcome.failures if "whittle" in name else outcome.notes).append(f"{name}: {problem}")
            del entrants[name]
    outcome.seconds = race(entrants, settings)
    outcome.figures = [ratio(outcome, *pair, _GOAL) for pair in pairs if set(pair) <= set(entrants)]
    return outcome


def _encode(quantize: str | None, settings: Settings) -> Outcome:
    """One library serves every shape. Each batch's later sentences end in padding."""
    try:
        require("torch", "torch-mlir", "transformers", "onnxruntime")
        import torch
        from huggingface_hub import hf_hub_download
        from transformers import AutoModel

        model = AutoModel.from_pretrained(
            "sentence-transformers/all-MiniLM-L6-v2", add_pooling_layer=False
        )
        file = "onnx/model_quantized.onnx" if quantize else "onnx/model.onnx"
        exported = hf_hub_download("Xenova/all-MiniLM-L6-v2", file)
    except (OSError, Unavailable) as problem:
        return Outcome(notes=[str(problem)])

    rng, batches = np.random.default_rng(0), {}
    for rows, length in _SHAPES:
        mask = np.arange(length) < np.linspace(length, length * 3 // 4, rows)[:, None]
        tokens = rng.integers(1000, 20000, (rows, length)) * mask
        batches[f"{rows}x{length}"] = (tokens, mask.astype(np.int64), np.zeros_like(tokens))
    example = tuple(map(torch.from_numpy, batches["8x128"]))
    dynamic = [dict.fromkeys((0, 1), torch.export.Dim.DYNAMIC)] * 3

    entrants, pairs = {}, []
    limit = _ROUNDED_ERROR if quantize else _F32_ERROR
    for threads, ending in thread_counts(settings).items():
        options: dict[str, Any] = {
            "quantize": quantize,
            "numerics": "fast",
            "threads": threads,
            "cpu": settings.cpu,
        }
        ours = whittle.compile(model, example, dynamic_shapes=dynamic, **options)
        theirs = _session(exported, threads)
        for shape, arrays in batches.items():
            tensors = tuple(map(torch.from_numpy, arrays))
            with torch.inference_mode():
                expected = model(*tensors)[0].numpy()
            pairs.append((f"whittle {shape}{ending}", f"onnxruntime {shape}{ending}"))
            hidden = partial(lambda call, inputs: call(*inputs)[0], ours, tensors)
            entrants[pairs[-1][0]] = _entrant(hidden, expected, limit, threads)
            entrants[pairs[-1][1]] = _entrant(partial(theirs, *arrays), expected, limit, threads)
    outcome = _finish(entrants, pairs, settings)
    outcome.figures.append(
        Figure("onnxruntime: weights", Path(exported).stat().st_size / 1e6, "MB")
    )
    return outcome


def _from_timm(name: str) -> Any:
    """A bare name gives seeded random weights, which are as fast as trained ones."""
    require("timm")
    import timm
    import torch

    torch.manual_seed(0)
    return timm.create_model(name, pretrained=name.startswith("hf_hub:"))


def _vit() -> Any:
    from transformers import AutoModelForImageClassification

    return AutoModelForImageClassification.from_pretrained("google/vit-base-patch16-224")


def _classify(name: str, load: Callable[[], Any], settings: Settings) -> Outcome:
    try:
        require("torch", "torch-mlir", "transformers", "onnx", "onnxscript", "onnxruntime")
        import torch

        model = load().eval()
    except (OSError, Unavailable) as problem:
        return Outcome(notes=[str(problem)])
    image = torch.randn(1, 3, 224, 224, generator=torch.Generator().manual_seed(0))

    def scores(call: Callable[..., Any], threads: int) -> Any:
        torch.set_num_threads(threads)
        with torch.inference_mode():
            result = call(image)
        return getattr(result, "logits", result)

    expected = scores(model, 1).numpy()
    exported = peer_file(
        name, "model.onnx", lambda to: torch.onnx.export(model, (image,), to, external_data=False)
    )
    entrants, pairs = {}, []
    for threads, ending in thread_counts(settings).items():
        ours = whittle.compile(model, (image,), numerics="fast", threads=threads, cpu=settings.cpu)
        calls: dict[str, Callable[[], Any]] = {
            "whittle": partial(scores, ours, 1),
            "PyTorch": partial(scores, model, threads),
            "onnxruntime": partial(_session(exported, threads), image.numpy()),
        }
        for entrant, call in calls.items():
            entrants[entrant + ending] = _entrant(call, expected, _F32_ERROR, threads)
        pairs += [(f"whittle{ending}", peer + ending) for peer in ("PyTorch", "onnxruntime")]
    return _finish(entrants, pairs, settings)


ROWS: dict[str, Row] = {
    "encoder_minilm_f32": partial(_encode, None),
    "encoder_minilm_q8": partial(_encode, "q8"),
    "model_vit": partial(_classify, "vit", _vit),
} | {
    f"model_{name}": partial(_classify, name, partial(_from_timm, source))
    for name, source in {
        "resnet18": "hf_hub:timm/resnet18.a1_in1k",
        "resnet50": "hf_hub:timm/resnet50.a1_in1k",
        "mobilenet": "mobilenetv2_100",
        "efficientnet": "efficientnet_b0",
        "convnext": "convnext_tiny",
    }.items()
}
