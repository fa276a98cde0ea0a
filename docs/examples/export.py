"""Exports PyTorch models as MLIR that holds its weights, for the `whittle` command or other tools.

To run a model, `whittle.compile` and `whittle.LanguageModel` are shorter and need far less memory.
"""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from torch_mlir import fx, ir

# A clone needs no install.
sys.path.append(str(Path(__file__).resolve().parents[2] / "driver/python"))
from whittle import checkpoint, decoder, entry_points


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


class Decoder(decoder.Decoder):
    """With positions outermost in the cache, so that a token's entry is `cache[position]`."""

    def forward(
        self, tokens: torch.Tensor, positions: torch.Tensor, past: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        logits, new = super().forward(tokens, positions, past.transpose(0, 1))
        return logits, new.transpose(0, 1)

    def example(self) -> tuple[tuple[torch.Tensor, ...], dict[str, Any]]:
        """Inputs to trace one token with, and the options that leave the length of the past open."""
        inputs = (torch.tensor([[1]]), torch.tensor([[3]]), torch.zeros(3, *self.entry))
        return inputs, {"dynamic_shapes": (None, None, {0: torch.export.Dim.DYNAMIC})}


def decoder_step(decoder: Decoder) -> ir.Module:
    """A module whose `@step(token, position, cache)` gives logits and fills `cache[position]`."""
    checkpoint.check_decoder(decoder.model)
    inputs, options = decoder.example()
    module = to_linalg(decoder, inputs, "forward_1", **options)
    forward = ir.SymbolTable(module.operation)["forward_1"]
    forward.attributes["sym_visibility"] = ir.StringAttr.get("private", module.context)
    declaration = f"func.func private @forward_1{forward.type}"
    step = entry_points.step(replace(decoder.layout("f32"), position_axis=0))
    wrapper = ir.Module.parse(declaration + step, module.context)
    module.body.append(wrapper.body.operations[1])
    return module
