"""From a checkpoint to a compiled language model's folder."""

import dataclasses
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import torch
import transformers

from . import calibration, checkpoint, entry_points, gguf_files, recipes, tracing
from .checking import require_close
from .decoder import Decoder
from .entry_points import Layout
from .errors import Error, explained
from .options import Options, listed
from .program import Source
from .stepping import Stepper
from .stored import Decoding, StandIns
from .text import Tokenizer
from .tool import announce
from .weights import Weights

_WRONG_CPU = -1
_CACHE_TYPES = {"f32": torch.float32, "f16": torch.float16, "bf16": torch.bfloat16}


def _forward(decoder: Decoder, count: int, layout: Layout, weights: Weights) -> str:
    past = torch.zeros(layout.shape(layout.batch + 3), dtype=_CACHE_TYPES[layout.cache])
    inputs = (torch.zeros(1, count, dtype=torch.int64), torch.arange(count)[None], past)
    graph, frozen = tracing.trace_quickly(decoder, inputs)
    return tracing.to_function(graph, frozen, f"forward_{count}", weights, private=True)


def _save_tokenizer(
    source: Path, folder: Path, model: transformers.PreTrainedModel
) -> dict[str, Any]:
    """In the form that needs only `tokenizers`, which starts far sooner than transformers."""
    ends = model.generation_config.eos_token_id
    facts: dict[str, Any] = {"end_tokens": [ends] if isinstance(ends, int) else list(ends or ())}
    with explained("cannot load the tokenizer"):
        tokenizer = (checkpoint if source.is_dir() else gguf_files).tokenizer(source)
        if tokenizer is None:
            return facts
        tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"))
        facts["chat_template"] = tokenizer.get_chat_template() if tokenizer.chat_template else None
    if tokenizer.eos_token_id not in (None, *facts["end_tokens"]):
        facts["end_tokens"].append(tokenizer.eos_token_id)
    return facts | {"special_tokens": tokenizer.special_tokens_map}


def _check_library(
    model: transformers.PreTrainedModel, stand_ins: StandIns, stepper: Stepper, options: Options
) -> None:
    text = checkpoint.sample_text(model, stepper.context)
    few = stepper.layout.fewest_batched
    parts = filter(len, text.tensor_split([few, few + 1]))
    pieces = [stepper.read(part.tolist(), all_logits=True) for part in parts]
    logits = torch.cat([torch.from_numpy(piece) for piece in pieces])
    if not logits.isfinite().all():
        raise Error(
            "the compiled model gives logits that are not finite; try a wider cache or format"
        )
    if not listed(options.quantize):
        tolerance = {"f32": 1e-3, "f16": 2e-2, "bf16": 1e-1}[stepper.layout.cache]
        problem = "the compiled model's logits differ from its own; try cache='f32'"
        if stand_ins and options.numerics not in ("strict", "relaxed"):
            tolerance = 0.25  # Activations are rounded to 8 bits.
        with Decoding(stand_ins):
            expected = checkpoint.own_logits(model, text)
        require_close(logits, expected, tolerance, problem)


def export(source: Path, folder: Path, cache: str, options: Options) -> None:
    """Writes `model.so` and all that goes with it into `folder`."""
    options.check()
    announce("loading the checkpoint")
    model, stand_ins = (
        checkpoint.load(source) if source.is_dir() else gguf_files.load(source, options)
    )
    if stand_ins and options.needs_examples:
        raise Error("the checkpoint is already quantized, so it cannot be calibrated")
    if stand_ins and any("=" not in word for word in listed(options.quantize)):
        raise Error(
            "the checkpoint is already quantized, and a second format would add its own error; "
            "name any weights that are still floats with PATTERN=FORMAT"
        )
    facts = _save_tokenizer(source, folder, model)
    facts["parameters"] = sum(weight.numel() for weight in model.parameters())
    announce("checking that the model can be exported")
    checkpoint.check_decoder(model, stand_ins)

    checkpoint.store_by_rows(model)
    weights = Weights(model, stand_ins)
    if not stand_ins:
        weights.adopt(model, sorted(source.glob("*.safetensors")))
    checkpoint.compute_in_f32(model)
    decoder = Decoder(model)
    layout = decoder.layout(cache, options.prompt_batch())
    announce("exporting the model")
    text = "".join(_forward(decoder, count, layout, weights) for count in (1, layout.batch))
    text += entry_points.step(layout) + entry_points.read(layout)
    announce("")
    library = folder / "model.so"
    write: Callable[[Path], list[Path]] = weights.write
    if options.needs_examples:
        tokens = None
        if isinstance(options.calibrate, str):
            tokens = Tokenizer(folder / "tokenizer.json", facts).encode(options.calibrate)
        fitted = calibration.Calibration(
            model, weights, calibration.for_text(model, tokens), options
        )
        items = fitted.choose()
        if options.budget:
            recipes.write(folder / "recipe.json", items)
        options, write = dataclasses.replace(options, quantize=items), partial(fitted.write, items)
    Source(weights.complete(text).encode(), weights=write).compile(library, options)
    with library.with_suffix(".h").open("a") as header:
        header.write(layout.header(options.prefix or "whittle_"))
    (folder / "language.json").write_text(
        json.dumps(facts | {"layout": dataclasses.asdict(layout)})
    )
    try:
        _check_library(
            model,
            stand_ins,
            Stepper(library, layout, layout.batch + layout.fewest_batched + 2),
            options,
        )
    except Error as problem:
        if problem.status != _WRONG_CPU:  # Code for another CPU cannot be run here.
            raise
