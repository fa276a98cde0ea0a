"""Loads GPTQ, AWQ and compressed-tensors checkpoints.

Each packs integer codes in its own order. They are put back in rows, and no value is changed.
"""

import math
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import torch
import transformers
from safetensors.torch import load_file

from . import stored
from .errors import Error, explained

Tensors = Mapping[str, torch.Tensor]
_ELEMENTS = {torch.float32: "f32", torch.float16: "f16", torch.bfloat16: "bf16"}
# For engines that round activations or the cache by a fixed scale, or that computed it themselves.
_UNNEEDED = (".input_scale", ".input_zero_point", ".k_scale", ".v_scale", ".inv_freq")


class Layer(NamedTuple):
    """weight[n, k] = (codes[n, k] - zeros[n, g]) * scales[n, g], where g = groups[k]."""

    bits: int
    shape: tuple[int, ...]
    codes: Callable[[], torch.Tensor]
    zeros: torch.Tensor
    scales: torch.Tensor
    groups: torch.Tensor | None  # None if they are in order
    group_size: int


def _fields(words: torch.Tensor, bits: int) -> torch.Tensor:
    """Each row's numbers, lowest bits first."""
    bytes_ = words.contiguous().view(torch.uint8)
    starts = torch.arange(bytes_.shape[1] * 8 // bits) * bits
    windows = bytes_.short() | bytes_.roll(-1, 1).short() << 8
    return (windows[:, starts // 8] >> (starts % 8).short() & (1 << bits) - 1).byte()


def _gptq(settings: dict[str, Any], own: Tensors, _columns: int) -> Layer:
    words, scales = own["qweight"], own["scales"].T
    # Layers may differ in their bits.
    bits = 32 * own["qzeros"].shape[1] // len(scales)
    columns = len(words) * 32 // bits
    zeros = _fields(own["qzeros"], bits).T
    if settings["layout"] == "gptq":  # The first version stores them less 1.
        zeros = zeros + 1 & (1 << bits) - 1
    shape, size = (words.shape[1], columns), settings.get("group_size", -1)
    return Layer(bits, shape, lambda: _fields(words.T, bits), zeros, scales, own.get("g_idx"), size)


def _awq(settings: dict[str, Any], own: Tensors, _columns: int) -> Layer:
    def rows(words: torch.Tensor) -> torch.Tensor:
        """A word holds four even rows, and then the odd ones."""
        return _fields(words, 4).view(len(words), -1, 2, 4).transpose(2, 3).flatten(1).T

    if settings.get("bits", 4) != 4:
        raise Error(f"AWQ with {settings['bits']} bits is not supported")
    words, size = own["qweight"], settings.get("group_size", -1)
    shape = (8 * words.shape[1], len(words))
    return Layer(4, shape, lambda: rows(words), rows(own["qzeros"]), own["scales"].T, None, size)


def _compressed(settings: dict[str, Any], own: Tensors, columns: int) -> Layer:
    schemes = [group["weights"] for group in settings["config_groups"].values() if group["weights"]]
    for scheme in schemes:
        if scheme["type"] != "int" or scheme.get("strategy") == "block":
            raise Error(f"{scheme['type']} weights by {scheme.get('strategy')} are not supported")
    if (words := own.get("weight_packed")) is None:
        words, bits = own["weight"].view(torch.uint8) ^ 128, 8
    else:
        widths = {scheme["num_bits"] for scheme in schemes}
        (bits,) = (n for n in widths if -(-columns * n // 32) == words.shape[1] and 32 % n == 0)
    rows = len(words)
    scales = own["weight_scale"]
    scales = scales.reshape(1, 1).expand(rows, 1) if scales.numel() == 1 else scales
    zeros = own.get("weight_zero_point", torch.zeros(1, dtype=torch.int8))
    if zeros.dtype == torch.int32:
        zeros = _fields(zeros.T, bits).T[:rows]
    else:
        zeros = (zeros.short() + (1 << bits - 1)).byte().expand(scales.shape)
    groups = own.get("weight_g_idx")
    groups = None if groups is None or (groups == -1).all() else groups
    size = -(-columns // scales.shape[1])
    if columns % scales.shape[1]:
        (size,) = {scheme["group_size"] for scheme in schemes}
    shape = tuple(own["weight_shape"].tolist()) if "weight_shape" in own else (rows, columns)
    return Layer(
        bits, shape, lambda: _fields(words, bits)[:, :columns], zeros, scales, groups, size
    )


_READERS = {
    ("gptq", "gptq"): _gptq,
    ("gptq", "gptq_v2"): _gptq,
    ("awq", "gemm"): _awq,
    ("compressed-tensors", "pack-quantized"): _compressed,
    ("compressed-tensors", "int-quantized"): _compressed,
    ("compressed-tensors", "naive-quantized"): _compressed,
}
_PARTS = (
    "qweight",
    "qzeros",
    "scales",
    "g_idx",
    "weight",
    "weight_packed",
    "weight_scale",
    "weight_zero_point",
    "weight_g_idx",
    "weight_shape",
)


def _stored(name: str, layer: Layer, linear: torch.nn.Module) -> stored.Stored:
    """With each group's columns side by side. If that moves them, the layer's input moves too."""
    rows, columns = layer.shape
    groups = layer.groups
    if groups is None:
        groups = torch.arange(columns) // (layer.group_size if layer.group_size > 0 else columns)
    known = (rows, int(groups.max()) + 1)
    if (
        len(groups) != columns
        or groups.min() < 0
        or {layer.zeros.shape, layer.scales.shape} != {known}
    ):
        raise Error(f"the scales, zero points and groups of '{name}' do not fit its codes")
    groups, order = groups.long().sort(stable=True)
    size = math.gcd(*groups.bincount().tolist())
    zeros, scales = layer.zeros[:, groups[::size]], layer.scales[:, groups[::size]]
    if not order.equal(torch.arange(columns)):
        linear.register_buffer("order", order)
        linear.register_forward_pre_hook(lambda own, x: x[0].index_select(-1, own.order))

    def codes() -> torch.Tensor:
        return layer.codes()[:, order].view(rows, -1, size)

    shape, code, scale = (*scales.shape, size), f"i{layer.bits}", _ELEMENTS[scales.dtype]
    parts = {f"{name}.codes": codes, f"{name}.scales": lambda: scales}
    types = [stored.tensor_type(*pair) for pair in ((shape, code), (scales.shape, scale))]
    types.append(stored.tensor_type(scales.shape, "i8"))
    if len(zeros.unique()) == 1:
        zero = f"arith.constant dense<{int(zeros[0, 0])}> : {types[2]}"
    else:
        zero, parts[f"{name}.zeros"] = (
            stored.named_constant(f"{name}.zeros", types[2]),
            lambda: zeros,
        )
    wide, each, group = (
        stored.tensor_type(shape, "f32"),
        "(n, g, k) -> (n, g, k)",
        "(n, g, k) -> (n, g)",
    )
    ops = f"""%codes = {stored.named_constant(f"{name}.codes", types[0])}
      %scales = {stored.named_constant(f"{name}.scales", types[1])}
      %zeros = {zero}
      %empty = tensor.empty() : {wide}
      %groups = linalg.generic {{
        indexing_maps = [{", ".join(f"affine_map<{m}>" for m in (each, group, group, each))}],
        iterator_types = ["parallel", "parallel", "parallel"]
      }} ins(%codes, %scales, %zeros : {", ".join(types)}) outs(%empty : {wide}) {{
      ^bb0(%code: {code}, %scale: {scale}, %zero: i8, %unused: f32):
        %number = arith.extui %code : {code} to i32
        %offset = arith.extui %zero : i8 to i32
        %centered = arith.subi %number, %offset : i32
        %whole = arith.sitofp %centered : i32 to f32
        %step = arith.{"bitcast" if scale == "f32" else "extf"} %scale : {scale} to f32
        %weight = arith.mulf %whole, %step : f32
        linalg.yield %weight : f32
      }} -> {wide}
      %weights = tensor.collapse_shape %groups [[0], [1, 2]]
          : {wide} into {stored.tensor_type(layer.shape, "f32")}"""

    def decode() -> torch.Tensor:
        return ((codes().float() - zeros[..., None]) * scales[..., None]).flatten(1)

    return stored.Stored(layer.shape, ops, parts, decode)


def load(folder: Path, config: Any) -> tuple[transformers.PreTrainedModel, stored.StandIns]:
    settings = dict(config.quantization_config)
    method = str(settings.get("quant_method"))
    keys = ("version", "format") if method == "awq" else ("checkpoint_format", "format")
    usual = "gemm" if method == "awq" else method
    settings["layout"] = str(next(filter(None, map(settings.get, keys)), usual)).lower()
    if not (read := _READERS.get((method, settings["layout"]))):
        raise Error(f"checkpoints in {method}'s format '{settings['layout']}' are not supported")
    if settings.get("transform_config"):
        raise Error("checkpoints whose weights have been rotated are not supported")
    tensors: dict[str, torch.Tensor] = {}
    for file in sorted(folder.glob("*.safetensors")):
        with explained(f"cannot load '{file}'"):
            tensors |= load_file(file)
    del config.quantization_config
    model = stored.empty_model(config)

    def find(name: str, shape: torch.Size) -> torch.Tensor | stored.Stored | None:
        owner, _, leaf = name.rpartition(".")
        if leaf != "weight" or not {f"{owner}.qweight", f"{owner}.weight_scale"} & tensors.keys():
            return tensors.pop(name, None)
        if type(linear := model.get_submodule(owner)) is not torch.nn.Linear:
            raise Error(f"'{owner}' is a quantized {type(linear).__name__}, which is not supported")
        own = {key: tensors.pop(f"{owner}.{key}") for key in _PARTS if f"{owner}.{key}" in tensors}
        if (layer := read(settings, own, shape[1])).shape != tuple(shape):
            raise Error(f"'{name}' has the shape {layer.shape}, not {tuple(shape)}")
        return _stored(name, layer, linear)

    stand_ins = stored.fill(model, find)
    tied = dict(model.named_parameters(remove_duplicate=False))
    for name, tensor in tensors.items():
        # Some tools give every layer a bias, of zeros.
        if name not in tied and not name.endswith(_UNNEEDED) and tensor.any():
            raise Error(f"the checkpoint's tensor '{name}' is not supported")
    if (folder / "generation_config.json").exists():
        model.generation_config = transformers.GenerationConfig.from_pretrained(folder)
    return model, stand_ins
