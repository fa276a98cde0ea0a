"""The back end of `torch.compile(module, backend="whittle")`."""

import warnings
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch

from .errors import Error
from .modules import compile_module
from .options import Options
from .values import is_tensor


class _Frozen(torch.nn.Module):
    """One of Dynamo's graphs, as a module of its varying tensors alone.

    Dynamo passes weights as arguments, and each dynamic size as a further one.
    """

    def __init__(
        self,
        graph: torch.fx.GraphModule,
        fixed: dict[int, Any],
        sizes: dict[int, tuple[int, int]],
        count: int,
    ) -> None:
        super().__init__()
        self.run, self.sizes, self.count = graph.forward, sizes, count
        self.numbers = {n: value for n, value in fixed.items() if not is_tensor(value)}
        for number in fixed.keys() - self.numbers.keys():
            self.register_buffer(f"weight{number}", fixed[number].detach())

    def forward(self, tensors: list[torch.Tensor]) -> Any:
        given = iter(tensors)
        values = [
            None
            if n in self.sizes
            else self.numbers[n]
            if n in self.numbers
            else self._buffers[f"weight{n}"]
            if f"weight{n}" in self._buffers
            else next(given)
            for n in range(self.count)
        ]
        for number, (tensor, axis) in self.sizes.items():
            values[number] = values[tensor].shape[axis]  # type: ignore[union-attr]
        return self.run(*values)


class _WithGradient(torch.autograd.Function):
    """Runs compiled code forward. Gradients are PyTorch's own, from running the graph again."""

    @staticmethod
    def forward(context: Any, graph: Any, compiled: Callable[[], Any], *values: Any) -> Any:
        context.graph, context.values = graph, [None if is_tensor(x) else x for x in values]
        context.save_for_backward(*(x if is_tensor(x) else None for x in values))
        return tuple(y.clone() if is_tensor(y) else y for y in compiled())

    @staticmethod
    @torch.autograd.function.once_differentiable
    def backward(context: Any, *gradients: Any) -> Any:
        needed = context.needs_input_grad[2:]
        saved = zip(context.saved_tensors, context.values, needed, strict=True)
        values = [x if t is None else t.detach().requires_grad_(needs) for t, x, needs in saved]
        with torch.enable_grad():
            results = zip(context.graph(*values), gradients, strict=True)
            ys, dys = zip(
                *((y, dy) for y, dy in results if is_tensor(y) and y.requires_grad), strict=True
            )
        wanted = [x for x, needs in zip(values, needed, strict=True) if needs]
        found = iter(torch.autograd.grad(ys, wanted, dys, allow_unused=True))
        return None, None, *(next(found) if needs else None for needs in needed)


class _Runner:
    """Compiles a graph for each set of weights: Dynamo shares it among modules of one class."""

    def __init__(
        self, graph: torch.fx.GraphModule, inputs: Sequence[Any], options: Options
    ) -> None:
        self.graph, self.options, self.failed = graph, options, False
        nodes = graph.graph.find_nodes(op="placeholder")
        traced = [node.meta["example_value"] for node in nodes]
        # With dynamic shapes, Dynamo wraps each float, such as a norm's epsilon, in a tensor.
        self.wrapped = [
            n
            for n, node in enumerate(nodes)
            if {user.target for user in node.users} == {"item"} and traced[n].dtype == torch.float64
        ]
        self.varying = [
            n
            for n, x in enumerate(inputs)
            if is_tensor(x) and not isinstance(x, torch.nn.Parameter) and n not in self.wrapped
        ]
        axes = {
            (n, axis): str(size)
            for n in self.varying
            for axis, size in enumerate(traced[n].shape)
            if isinstance(size, torch.SymInt)
        }
        places = {symbol: place for place, symbol in axes.items()}
        self.sizes = {
            n: places[str(x)]
            for n, x in enumerate(traced)
            if isinstance(x, torch.SymInt) and str(x) in places
        }
        self.dynamic = [
            {axis: torch.export.Dim.AUTO for m, axis in axes if m == n} for n in self.varying
        ]
        self.fixed = [
            n for n in range(len(inputs)) if n not in self.varying and n not in self.sizes
        ]
        self.compiled: dict[tuple[Any, ...], Any] = {}

    def __call__(self, *values: Any) -> Any:
        if not self.failed:
            try:
                return self._run(values)
            except Error as problem:
                # A failed assertion is about these inputs, and PyTorch will say so in its own way.
                self.failed = problem.status is None
                warnings.warn(
                    f"whittle leaves a graph to PyTorch, unquantized: {problem}", stacklevel=2
                )
        return self.graph(*values)

    def _run(self, values: tuple[Any, ...]) -> Any:
        fixed, tensors = {n: values[n] for n in self.fixed}, [values[n] for n in self.varying]
        fixed |= {n: np.float64(values[n].item()) for n in self.wrapped}
        key = tuple(x.data_ptr() if is_tensor(x) else x for x in fixed.values())
        versions = [x._version for x in fixed.values() if is_tensor(x) and not x.is_inference()]
        if key not in self.compiled:
            if len(self.compiled) >= 64:
                raise Error("its weights or its numbers keep changing")
            module = _Frozen(self.graph, fixed, self.sizes, len(values))
            # Export would take one tensor that is passed twice for one argument.
            example = [tensor.detach().clone() for tensor in tensors]
            compiled = compile_module(module, (example,), (self.dynamic,), self.options, check=True)
            # The module keeps the weights, so that no others get their addresses.
            self.compiled[key] = compiled, versions, module
        compiled, first_versions, _ = self.compiled[key]
        if versions != first_versions:
            raise Error("its weights have changed since they were frozen")
        if torch.is_grad_enabled() and any(is_tensor(x) and x.requires_grad for x in values):
            return _WithGradient.apply(self.graph, lambda: compiled(tensors), *values)
        return compiled(tensors)


def backend(
    graph: torch.fx.GraphModule, inputs: Sequence[Any], options: dict[str, Any] | None = None
) -> Callable[..., Any]:
    chosen = Options.of(options or {})
    chosen.check()
    return _Runner(graph, inputs, chosen)
