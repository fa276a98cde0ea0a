"""Weights that a checkpoint holds already quantized.

The model holds a stand-in for each, which takes no memory. The exported program decodes the real
one where it is read, and so does PyTorch inside `Decoding`.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch.overrides import TorchFunctionMode
from torch.utils import _pytree as trees

from .errors import Error, explained


def tensor_type(shape: Sequence[int], element: str) -> str:
    return f"tensor<{''.join(f'{size}x' for size in shape)}{element}>"


def named_constant(name: str, type_: str) -> str:
    return f"arith.constant dense_resource<{json.dumps(name, ensure_ascii=False)}> : {type_}"


@dataclass(frozen=True)
class Stored:
    shape: tuple[int, ...]
    ops: str  # MLIR that gives `%weights`, in f32
    parts: Mapping[str, Callable[[], torch.Tensor]]  # the tensors that the ops name
    decode: Callable[[], torch.Tensor]
    declaration: str = ""  # of a function that the ops call


# By the address of each stand-in.
StandIns = dict[int, Stored]


class Decoding(TorchFunctionMode):
    """Gives each op the decoded weights."""

    def __init__(self, stand_ins: StandIns) -> None:
        super().__init__()
        self._stand_ins = stand_ins

    def __torch_function__(self, op: Any, _types: Any, values: Any = (), named: Any = None) -> Any:
        # A stand-in has the right type and shape.
        if self._stand_ins and op.__name__ not in ("__get__", "__set__"):
            values, named = trees.tree_map_only(torch.nn.Parameter, self._real, (values, named))
        return op(*values, **named or {})

    def _real(self, weight: torch.Tensor) -> torch.Tensor:
        stored = self._stand_ins.get(weight.data_ptr())
        return stored.decode() if stored else weight


def empty_model(config: Any) -> Any:
    """Its parameters take no memory, and its buffers are real."""
    import transformers  # Plain modules have no need of it.

    def hollow(_part: Any, _name: str, weight: torch.nn.Parameter) -> torch.nn.Parameter:
        return weight if weight.is_meta else torch.nn.Parameter(weight.to("meta"))

    hook = torch.nn.modules.module.register_module_parameter_registration_hook(hollow)
    with hook, explained("cannot build the model"):
        return transformers.AutoModelForCausalLM.from_config(
            config, dtype=torch.float32, attn_implementation="eager", trust_remote_code=False
        )


def fill(
    model: torch.nn.Module, find: Callable[[str, torch.Size], torch.Tensor | Stored | None]
) -> StandIns:
    """Gives an empty model the weights that `find` has for each name and shape."""
    stand_ins: StandIns = {}
    filled: dict[torch.nn.Parameter, torch.nn.Parameter] = {}
    for name, empty in list(model.named_parameters(remove_duplicate=False)):
        if empty not in filled:  # Else it is tied to an earlier one.
            with explained(f"cannot read the weight '{name}'"):
                found = find(name, empty.shape)
            if found is None:
                raise Error(f"the checkpoint lacks the weight '{name}'")
            if tuple(found.shape) != tuple(empty.shape):
                raise Error(
                    f"'{name}' has the shape {tuple(found.shape)}, not {tuple(empty.shape)}"
                )
            if isinstance(found, Stored):
                stand_in = torch.full((), torch.nan).expand(found.shape)
                stand_ins[stand_in.data_ptr()], found = found, stand_in
            filled[empty] = torch.nn.Parameter(found, requires_grad=False)
        owner, _, leaf = name.rpartition(".")
        setattr(model.get_submodule(owner), leaf, filled[empty])
    model.eval()
    return stand_ins
