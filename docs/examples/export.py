"""Exports PyTorch models to linalg on tensors, with torch-mlir."""

from pathlib import Path
from typing import Any

import torch
from torch_mlir import fx, ir
from transformers import AttentionInterface, PreTrainedModel

# torch-mlir exports pure functions. This entry point gives one the state that it lacks.
STEP = """
func.func private @forward(tensor<1x1xi64>, tensor<1x1xi64>, tensor<?x{entry}xf32>)
    -> (tensor<{vocabulary}xf32>, tensor<{entry}xf32>)

func.func @step(%token: i64, %position: i64, %cache: memref<?x{entry}xf32>)
    -> tensor<{vocabulary}xf32> {{
  %c0 = arith.constant 0 : index
  %capacity = memref.dim %cache, %c0 : memref<?x{entry}xf32>
  %seen = arith.index_cast %position : i64 to index
  %fits = arith.cmpi ult, %seen, %capacity : index
  cf.assert %fits, "the position is outside the cache"

  %filled = memref.subview %cache[0, 0, 0, 0] [%seen, {sizes}] [1, 1, 1, 1]
      : memref<?x{entry}xf32> to memref<?x{entry}xf32, strided<[{stride}, {strides}]>>
  %past = bufferization.to_tensor %filled restrict
      : memref<?x{entry}xf32, strided<[{stride}, {strides}]>> to tensor<?x{entry}xf32>
  %tokens = tensor.from_elements %token : tensor<1x1xi64>
  %positions = tensor.from_elements %position : tensor<1x1xi64>
  %logits, %new = call @forward(%tokens, %positions, %past)
      : (tensor<1x1xi64>, tensor<1x1xi64>, tensor<?x{entry}xf32>)
      -> (tensor<{vocabulary}xf32>, tensor<{entry}xf32>)

  %slot = memref.subview %cache[%seen, 0, 0, 0] [1, {sizes}] [1, 1, 1, 1]
      : memref<?x{entry}xf32> to memref<{entry}xf32, strided<[{strides}], offset: ?>>
  bufferization.materialize_in_destination %new in writable %slot
      : (tensor<{entry}xf32>, memref<{entry}xf32, strided<[{strides}], offset: ?>>) -> ()
  return %logits : tensor<{vocabulary}xf32>
}}
"""


def to_linalg(
    model: torch.nn.Module, inputs: tuple[torch.Tensor, ...], name: str = "main", **options: Any
) -> ir.Module:
    """The model as one function. `options` go to `torch.export.export`."""
    # torch-mlir finds only the buffers that are saved with the weights.
    for part in model.modules():
        for buffer_name, buffer in list(part.named_buffers(recurse=False)):
            part.register_buffer(buffer_name, buffer, persistent=True)
    with torch.no_grad():
        program = torch.export.export(model.eval(), inputs, **options)
    return fx.export_and_import(program, output_type="linalg-on-tensors", func_name=name)


def save(module: ir.Module, path: Path) -> None:
    """Writes text: torch-mlir's bytecode is newer than MLIR 22 can read."""
    with path.open("wb") as file:
        module.operation.print(file=file, binary=True)


def _attend(
    _layer: torch.nn.Module,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    _mask: torch.Tensor | None,
    *,
    past: torch.Tensor,
    new: list[torch.Tensor],
    scaling: float | None = None,
    **others: Any,
) -> tuple[torch.Tensor, None]:
    """One token's attention to itself and to `past`, which is read where it lies."""
    for feature in ("sliding_window", "softcap", "s_aux"):
        if others.get(feature) is not None:
            raise NotImplementedError(f"this example's attention has no {feature}")
    heads, size = key.shape[1], key.shape[3]
    query = query.reshape(heads, -1, size) * (scaling or size**-0.5)
    keys, values = past[:, len(new)], past[:, len(new) + 1]
    new += [key.reshape(heads, size), value.reshape(heads, size)]

    # The softmax is spelt out, so that the token's own key need not be joined to a copy of the rest.
    own = (query * key[0]).sum(-1, keepdim=True)
    earlier = (query * keys[:, :, None]).sum(-1, keepdim=True)
    top = torch.maximum(own, earlier.amax(0))
    own, earlier = (own - top).exp(), (earlier - top).exp()
    mixed = (own * value[0] + (earlier * values[:, :, None]).sum(0)) / (own + earlier.sum(0))
    return mixed.reshape(1, 1, -1, size), None


AttentionInterface.register("one_token", _attend)


class Decoder(torch.nn.Module):
    """(token, position, cache so far) -> (logits, the token's entry in the cache)."""

    def __init__(self, model: PreTrainedModel) -> None:
        super().__init__()
        self.model = model
        config = model.config
        heads = getattr(config, "num_key_value_heads", None) or config.num_attention_heads
        size = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
        # Keys and values of each layer in turn.
        self.entry = (2 * config.num_hidden_layers, heads, size)

    def forward(
        self, token: torch.Tensor, position: torch.Tensor, past: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        new: list[torch.Tensor] = []
        usual = self.model.config._attn_implementation
        self.model.set_attn_implementation("one_token")
        output = self.model(token, position_ids=position, use_cache=False, past=past, new=new)
        self.model.set_attn_implementation(usual)
        if len(new) != self.entry[0]:
            raise NotImplementedError("the model does not use transformers' AttentionInterface")
        return output.logits.reshape(-1), torch.stack(new)

    def example(self) -> tuple[tuple[torch.Tensor, ...], dict[str, Any]]:
        """Inputs to trace with, and the options that leave the length of the past open."""
        inputs = (torch.tensor([[1]]), torch.tensor([[3]]), torch.zeros(3, *self.entry))
        return inputs, {"dynamic_shapes": (None, None, {0: torch.export.Dim.DYNAMIC})}


def decoder_step(decoder: Decoder) -> ir.Module:
    """A module whose `@step(token, position, cache)` gives logits and fills `cache[position]`."""
    inputs, options = decoder.example()
    module = to_linalg(decoder, inputs, "forward", **options)
    layers, heads, size = decoder.entry
    text = STEP.format(
        vocabulary=decoder.model.config.vocab_size,
        entry=f"{layers}x{heads}x{size}",
        sizes=f"{layers}, {heads}, {size}",
        stride=layers * heads * size,
        strides=f"{heads * size}, {size}, 1",
    )
    forward = ir.SymbolTable(module.operation)["forward"]
    forward.attributes["sym_visibility"] = ir.StringAttr.get("private", module.context)
    wrapper = ir.Module.parse(text, module.context)
    module.body.append(wrapper.body.operations[1])
    return module
