"""Runs a model on examples, and measures what its matrix products take and how much they matter."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch
from torch import Tensor
from torch.nn import Module
from torch.nn.utils import parametrize
from torch.utils import _pytree as trees
from torch.utils.checkpoint import checkpoint

# Runs the model on one example, and returns what it does.
Run = Callable[[], Any]


def stored_weight(layer: Module) -> Tensor:
    """Not the copy that `checkpoint.compute_in_f32` widens."""
    holder: Any = layer
    if parametrize.is_parametrized(layer, "weight"):
        return holder.parametrizations.weight.original
    return holder.weight


def is_transposed(layer: Module) -> bool:
    """GPT-2 and its kin keep their matrices with the summed axis first."""
    return type(layer).__name__ == "Conv1D" and hasattr(layer, "nf")


def is_product(layer: Module) -> bool:
    return isinstance(layer, torch.nn.Linear) or is_transposed(layer)


@contextmanager
def _replacing(block: Module, forward: Callable[..., Any]) -> Iterator[None]:
    own = vars(block).get("forward")
    vars(block)["forward"] = forward
    try:
        yield
    finally:
        del vars(block)["forward"]
        if own:
            vars(block)["forward"] = own


def chain_of_blocks(model: Module, run: Run) -> list[Module]:
    """The model's longest list of layers, if each is called once, on what the last one gave."""
    lists = [part for part in model.modules() if isinstance(part, torch.nn.ModuleList)]
    blocks = list(
        max(lists, key=lambda part: sum(p.numel() for p in part.parameters()), default=())
    )
    called: list[Module] = []
    last: list[Any] = []

    def note(block: Module, inputs: Any, keywords: Any, output: Any) -> None:
        if not called or any(x is last[0] for x in trees.tree_leaves((inputs, keywords))):
            called.append(block)
        last[:] = trees.tree_leaves(output)[:1] or [None]

    with ExitStack() as hooks:
        for block in blocks:
            hooks.enter_context(block.register_forward_hook(note, with_kwargs=True))
        run()
    return blocks if called == blocks else []


class _BlockDoneError(Exception):
    """Ends a run of the model early."""


@dataclass
class _Sums:
    total: Tensor
    rows: int = 0


def _measure(layers: Sequence[Module], runs: Sequence[Run]) -> dict[Module, Tensor]:
    sums: dict[Module, _Sums] = {}
    latest: list[Tensor] = []

    def add(layer: Module, inputs: tuple[Tensor, ...]) -> None:
        rows = inputs[0].reshape(-1, inputs[0].shape[-1]).float()
        # Neighbouring products often read the same input.
        if not latest or latest[0] is not inputs[0]:
            latest[:] = inputs[0], rows.T @ rows
        own = sums.setdefault(layer, _Sums(torch.zeros(0)))
        own.total = own.total.add_(latest[1]) if own.rows else latest[1].clone()
        own.rows += len(rows)

    # Each weight is widened once for all the runs.
    with ExitStack() as hooks, parametrize.cached():
        for layer in layers:
            hooks.enter_context(layer.register_forward_pre_hook(add))
        for run in runs:
            with suppress(_BlockDoneError):
                run()
    for own in sums.values():
        # Few rows show false correlations, so these count for less the fewer there are.
        sizes = own.total.diagonal().clone()
        own.total *= own.rows / (own.rows + len(sizes))
        own.total.diagonal().copy_(sizes)
    return {layer: own.total.div_(own.rows) for layer, own in sums.items() if own.rows}


def input_moments(model: Module, runs: Sequence[Run]) -> Iterator[tuple[Module, Tensor]]:
    """Each product that the examples reach, with the mean of x xᵀ over its input rows x.

    Only one block's moments are held at a time. The model runs again for each block, and the earlier
    blocks give what the last of them gave.
    """
    blocks = chain_of_blocks(model, runs[0])
    outputs: list[Any] = [None] * len(runs)
    running = 0

    def numbered(number: int) -> None:
        nonlocal running
        running = number
        runs[number]()

    def keep(block: Module, inputs: Any, output: Any) -> None:
        outputs[running] = output
        raise _BlockDoneError

    again = [partial(numbered, number) for number in range(len(runs))]
    left = dict.fromkeys(filter(is_product, model.modules()))
    with ExitStack() as finished:
        for block in blocks:
            layers = [layer for layer in block.modules() if left.pop(layer, False) is None]
            with block.register_forward_hook(keep):
                moments = _measure(layers, again)
            while moments:
                yield moments.popitem()
            finished.enter_context(_replacing(block, lambda *_, **__: outputs[running]))
        yield from _measure(list(left), again).items()


def output_sensitivities(
    model: Module, runs: Sequence[Run], loss: Callable[[Any], Tensor]
) -> dict[Module, Tensor]:
    """For each output of each product and embedding, the mean square of the loss's gradient."""
    sums: dict[Module, _Sums] = {}
    probe = torch.zeros((), requires_grad=True)

    def add(layer: Module, gradient: Tensor) -> None:
        squares = gradient.reshape(-1, gradient.shape[-1]).float().square().sum(0)
        own = sums.setdefault(layer, _Sums(torch.zeros(())))
        own.total = own.total + squares

    def watch(layer: Module, inputs: Any, output: Tensor) -> Tensor:
        output = output + probe.to(output.dtype)
        output.register_hook(partial(add, layer))
        return output

    with ExitStack() as hooks:
        # Blocks are run again on the way back, so that their widened weights are not all kept.
        for block in chain_of_blocks(model, runs[0]):
            hooks.enter_context(
                _replacing(block, partial(checkpoint, block.forward, use_reentrant=False))
            )
        for layer in model.modules():
            if is_product(layer) or isinstance(layer, torch.nn.Embedding):
                hooks.enter_context(layer.register_forward_hook(watch))
        for run in runs:
            with torch.enable_grad():
                torch.autograd.grad(loss(run()), probe)
    return {layer: own.total for layer, own in sums.items()}
