"""Loads a .gguf file. Its records stay as they are, and the catalog's formats decode them."""

import json
import tempfile
from pathlib import Path
from typing import Any

import gguf
import numpy as np
import torch
import transformers
from transformers.integrations.gguf import read_gguf_metadata

from . import stored
from .errors import Error, explained
from .options import Options

# Those whose files hold the model's own weights, but for the order of Llama's rotated rows.
_ARCHITECTURES = {
    "llama": gguf.MODEL_ARCH.LLAMA,
    "qwen2": gguf.MODEL_ARCH.QWEN2,
    "qwen3": gguf.MODEL_ARCH.QWEN3,
}
_FLOATS = {"F32": torch.float32, "F16": torch.float16, "BF16": torch.bfloat16}
_RENAMED = {"MXFP4": "mxfp4_gguf"}


def _config(facts: dict[str, Any], tensors: dict[str, Any]) -> transformers.PreTrainedConfig:
    kind = facts["general.architecture"]
    if kind not in _ARCHITECTURES:
        raise Error(f"the architecture '{kind}' is not supported, only {', '.join(_ARCHITECTURES)}")
    own = {key.removeprefix(f"{kind}."): value for key, value in facts.items()}
    heads, width = own["attention.head_count"], own["embedding_length"]
    size = own.get("attention.key_length", width // heads)
    usual = {
        "rope.scaling.type": "none",
        "rope.scale_linear": 1,
        "rope.dimension_count": size,
        "attention.sliding_window": 0,
        "expert_count": 0,
        "split.count": 1,
    }
    for key, value in usual.items():
        if (own.get(key) or value) != value:
            raise Error(f"{key} = {own[key]} is not supported")
    if own["block_count"] > len(tensors):
        raise Error(f"it claims {own['block_count']} layers, but has {len(tensors)} tensors")
    ends = (facts.get(f"tokenizer.ggml.{name}_token_id") for name in ("eos", "eot", "eom"))
    return transformers.AutoConfig.for_model(
        kind,
        vocab_size=int(tensors["token_embd.weight"].shape[1]),
        hidden_size=width,
        intermediate_size=own["feed_forward_length"],
        num_hidden_layers=own["block_count"],
        num_attention_heads=heads,
        num_key_value_heads=own.get("attention.head_count_kv", heads),
        head_dim=size,
        max_position_embeddings=own["context_length"],
        rms_norm_eps=own["attention.layer_norm_rms_epsilon"],
        rope_parameters={"rope_type": "default", "rope_theta": own.get("rope.freq_base", 1e4)},
        tie_word_embeddings="output.weight" not in tensors,
        eos_token_id=[token for token in ends if token is not None] or None,
    )


def _format(tensor: gguf.ReaderTensor) -> str:
    return _RENAMED.get(tensor.tensor_type.name, tensor.tensor_type.name.lower())


def _require_formats(tensors: dict[str, Any], options: Options) -> None:
    for tensor in {tensor.tensor_type: tensor for tensor in tensors.values()}.values():
        if (kind := tensor.tensor_type.name) not in _FLOATS:
            try:
                Options(quantize=_format(tensor), catalog=options.catalog).check()
            except Error as problem:
                raise Error(f"'{tensor.name}' has the unsupported type {kind}") from problem


def _weight(name: str, tensor: gguf.ReaderTensor, rows: np.ndarray) -> torch.Tensor | stored.Stored:
    if dtype := _FLOATS.get(tensor.tensor_type.name):
        return torch.from_numpy(rows).view(dtype)
    shape, format_ = tuple(map(int, tensor.shape[::-1])), _format(tensor)
    records, weights = stored.tensor_type(rows.shape, "i8"), stored.tensor_type(shape, "f32")
    callee = "@" + json.dumps(f"{format_} {weights}")
    return stored.Stored(
        shape,
        f"""%records = {stored.named_constant(name, records)}
        %weights = call {callee}(%records) : ({records}) -> {weights}""",
        {name: lambda: torch.from_numpy(rows)},
        lambda: torch.from_numpy(gguf.dequantize(rows, tensor.tensor_type)),
        f'func.func private {callee}({records}) -> {weights} attributes {{whittle.format = "{format_}"}}',
    )


def load(path: Path, options: Options) -> tuple[transformers.PreTrainedModel, stored.StandIns]:
    with explained(f"cannot load '{path}', which may be cut short or damaged"):
        # This reader keeps no array, so a false length costs it no memory.
        facts = read_gguf_metadata(str(path))[0]
        tensors = {tensor.name: tensor for tensor in gguf.GGUFReader(path, "c").tensors}
        config = _config(facts, tensors)
    _require_formats(tensors, options)
    names = gguf.get_tensor_name_map(_ARCHITECTURES[config.model_type], config.num_hidden_layers)

    def find(name: str, _shape: torch.Size) -> torch.Tensor | stored.Stored | None:
        if not (tensor := tensors.pop(names.get_name(name, (".weight", ".bias")) or "", None)):
            return None
        rows = np.asarray(tensor.data)
        if config.model_type == "llama" and name.split(".")[-2] in ("q_proj", "k_proj"):
            # The file pairs neighbouring rows for rotation, and the model each half of a head.
            pairs = np.arange(len(rows)).reshape(-1, config.head_dim // 2, 2)
            rows = rows[pairs.swapaxes(1, 2).reshape(-1)]
        return _weight(name, tensor, rows)

    model = stored.empty_model(config)
    stand_ins = stored.fill(model, find)
    if factors := tensors.pop("rope_freqs.weight", None):
        with explained("cannot apply 'rope_freqs.weight'"):
            model.model.rotary_emb.inv_freq /= torch.from_numpy(factors.data)
    if tensors:
        raise Error(f"the file's tensor '{next(iter(tensors))}' is not supported")
    return model, stand_ins


def tokenizer(path: Path) -> transformers.PreTrainedTokenizerFast | None:
    if read_gguf_metadata(str(path))[0].get("tokenizer.ggml.model") in (None, "none", "no_vocab"):
        return None
    with tempfile.TemporaryDirectory() as folder:
        # Alone in a folder, as transformers would prefer the files of any other tokenizer there.
        Path(folder, "model.gguf").symlink_to(path.absolute())
        return transformers.PreTrainedTokenizerFast.from_pretrained(folder, gguf_file="model.gguf")
