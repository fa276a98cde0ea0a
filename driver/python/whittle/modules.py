"""`whittle.compile` of a PyTorch module."""

import dataclasses
from collections.abc import Hashable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import sympy
import torch
from torch.utils import _pytree as trees

from . import cache, calibration, recipes, tracing
from .checking import evaluating, require_close
from .errors import Error, explained
from .options import Options, listed
from .program import Program, Source
from .repeating import Repeat, likeness
from .values import is_tensor
from .views import sizes_of
from .weights import Weights, bytes_of

_TOLERANCES = {torch.bfloat16: 5e-2, torch.float16: 1e-2}


def _values(nodes: Any) -> list[Any]:
    return [node.meta.get("val") if isinstance(node, torch.fx.Node) else node for node in nodes]


class Call:
    """How a module's nested arguments and results map to a function's, and the sizes it takes."""

    def __init__(self, program: torch.export.ExportedProgram, keywords: list[str]) -> None:
        """Leaves the program's graph only tensors to take and return."""
        graph, frozen = program.graph, tracing.frozen_inputs(program)
        inputs = [node for node in graph.find_nodes(op="placeholder") if node.name not in frozen]
        self.inputs, self.outputs = _values(inputs), _values(graph.output_node().args[0])
        self.keywords, self.trees, self.ranges = (
            keywords,
            program.call_spec,
            program.range_constraints,
        )
        for value in self.inputs + self.outputs:
            if isinstance(value, torch.SymInt | torch.SymFloat | torch.SymBool):
                raise Error("a number that varies must be passed or returned as a tensor")
        for node, value in zip(inputs, self.inputs, strict=True):
            if not is_tensor(value):
                node.replace_all_uses_with(value)
                graph.erase_node(node)
        results = zip(graph.output_node().args[0], self.outputs, strict=True)
        graph.output_node().args = (tuple(node for node, value in results if is_tensor(value)),)
        # What tracing took for granted about sizes, such as that one is even.
        symbolic = [
            n for x in filter(is_tensor, self.inputs) for n in x.shape if not isinstance(n, int)
        ]
        shapes = symbolic[0].node.shape_env if symbolic else None
        self.assumed = [shapes.replace(guard.expr) for guard in shapes.guards] if shapes else []
        self._checked: dict[tuple[Any, ...], dict[sympy.Symbol, int]] = {}

    def flatten(self, values: tuple[Any, ...], keywords: dict[str, Any]) -> list[Any]:
        if sorted(keywords) != sorted(self.keywords):
            raise Error(
                f"the model was compiled for the keywords {self.keywords}, not {list(keywords)}"
            )
        leaves, tree = trees.tree_flatten(
            (values, {name: keywords[name] for name in self.keywords})
        )
        if tree != self.trees.in_spec:
            raise Error("the arguments differ in number or nesting from the example inputs")
        for given, traced in zip(leaves, self.inputs, strict=True):
            if not is_tensor(traced) and (hasattr(given, "shape") or given != traced):
                raise Error(f"the model was compiled for the argument {traced!r}, not {given!r}")
        return [
            given for given, traced in zip(leaves, self.inputs, strict=True) if is_tensor(traced)
        ]

    def bind_sizes(self, arrays: list[Any]) -> dict[sympy.Symbol, int]:
        """The value of each dynamic size. Refuses sizes for which the trace does not hold."""
        shapes = tuple(tuple(getattr(array, "shape", ())) for array in arrays)
        if shapes in self._checked:
            return self._checked[shapes]
        pairs = []
        for number, (shape, traced) in enumerate(
            zip(shapes, filter(is_tensor, self.inputs), strict=True)
        ):
            sizes = sizes_of(traced)
            if len(shape) != len(sizes):
                raise Error(f"argument {number} has the shape {shape}, not {tuple(sizes)}")
            pairs += [(number, *pair) for pair in zip(sizes, shape, strict=True)]
        known: dict[sympy.Symbol, int] = {}
        for number, size, given in sorted(pairs, key=lambda pair: not pair[1].is_Symbol):
            if len(unknown := size.xreplace(known).free_symbols if size not in known else ()) == 1:
                symbol, plain = next(iter(unknown)), sympy.Dummy()
                for root in sympy.solve(size.xreplace(known).subs(symbol, plain) - given, plain):
                    known[symbol] = sympy.Integer(root)
            if size.xreplace(known) != given:
                raise Error(
                    f"argument {number} has the shape {shapes[number]}, with {given} where "
                    f"{size.xreplace(known)} is needed; dynamic_shapes says which sizes may vary"
                )
        for symbol, size in known.items():
            bounds = self.ranges.get(symbol)
            # PyTorch traces as if no size were 0 or 1, and so says that each starts at 2.
            if bounds and (size > bounds.upper or bounds.lower > max(size, 2)):
                raise Error(f"the size {size} is outside the range that was exported, {bounds}")
        if min(known.values(), default=2) > 0:
            for fact in self.assumed:
                if not _excludes_one(fact) and fact.xreplace(known) == sympy.false:
                    raise Error(
                        f"the model was traced for sizes with {fact}, which {known} are not"
                    )
        self._checked[shapes] = known
        return known

    def empty_results(self, known: dict[sympy.Symbol, int]) -> list[torch.Tensor] | None:
        """The results, if they hold nothing. torch-mlir's reshapes would divide by a size of 0."""
        if 0 not in known.values():
            return None
        outputs = list(filter(is_tensor, self.outputs))
        shapes = [[size.xreplace(known) for size in sizes_of(output)] for output in outputs]
        if not all(0 in shape and all(n.is_Integer and n >= 0 for n in shape) for shape in shapes):
            return None
        return [
            torch.empty([*map(int, s)], dtype=y.dtype) for s, y in zip(shapes, outputs, strict=True)
        ]

    def unflatten(self, results: list[Any]) -> Any:
        given = iter(results)
        leaves = [next(given) if is_tensor(value) else value for value in self.outputs]
        return trees.tree_unflatten(leaves, self.trees.out_spec)


def _excludes_one(fact: sympy.Basic) -> bool:
    """Such facts come from PyTorch's choice of strides, and say nothing about values."""
    return isinstance(fact, sympy.Ne) and fact.rhs == 1


class CompiledModule(Program):
    """Takes and returns what the module does. Given NumPy arrays, it returns NumPy arrays."""

    def __init__(self, source: Source, options: Options, call: Call) -> None:
        super().__init__(source, options)
        self._call = call
        self._repeats: dict[Hashable, Repeat] = {}

    def __call__(self, *values: Any, **keywords: Any) -> Any:
        given: tuple[Any, ...] = (*values, *map(keywords.get, self._call.keywords))
        key = likeness(given) if len(keywords) == len(self._call.keywords) else None
        if repeat := self._repeats.get(key):
            return self._call.unflatten(repeat(given))
        results = self._run(self._call.flatten(values, keywords))
        pairs = zip(given, self._call.inputs, strict=True)
        if key and all(x.dtype == traced.dtype and x.numel() for x, traced in pairs):
            self._repeats[key] = Repeat(self.library["main"], given, results)
        return self._call.unflatten(results)

    def _run(self, arrays: list[Any]) -> list[Any]:
        as_tensors = not arrays or any(map(is_tensor, arrays))
        types = self.library["main"].results
        if (results := self._call.empty_results(self._call.bind_sizes(arrays))) is not None:
            if not as_tensors:
                results = [t.convert(result) for t, result in zip(types, results, strict=True)]
            return results
        returned = self.library(*arrays)
        results = list(returned) if len(types) > 1 else [returned] * len(types)
        traced = filter(is_tensor, self._call.outputs)
        for number, (type_, wanted) in enumerate(zip(types, traced, strict=True)):
            if as_tensors:
                result = results[number]
                results[number] = (result if arrays else type_.to_tensor(result)).view(wanted.dtype)
            elif wanted.dtype == torch.uint8:  # MLIR's integers have no sign.
                results[number] = results[number].view("u1")
        return results


def _split(example: Any) -> tuple[tuple[Any, ...], dict[str, Any]]:
    if example is None:
        raise Error("compiling a PyTorch module needs example_inputs")
    example = trees.tree_map(
        lambda x: torch.as_tensor(x) if hasattr(x, "__array__") else x,
        dict(example) if isinstance(example, Mapping) else example,
    )
    if isinstance(example, dict):
        return (), example
    return (tuple(example) if isinstance(example, tuple | list) else (example,)), {}


def _calibrated(
    module: torch.nn.Module, calls: list[Any], source: Source, weights: Weights, options: Options
) -> tuple[Source, Options]:
    fitted = calibration.Calibration(module, weights, calibration.for_calls(module, calls), options)
    examples = (bytes_of(x) if is_tensor(x) else repr(x) for x in trees.tree_leaves(calls))
    identity = cache.digest([source.weights_identity, *cache.package_code(), *examples])

    def choose(folder: Path) -> None:
        recipes.write(folder / "recipe.json", fitted.choose())

    chosen = cache.entry([source.text, identity, *options.identity()], choose)
    items = recipes.expand(str(chosen / "recipe.json"))
    return (
        Source(source.text, None, partial(fitted.write, items), identity),
        dataclasses.replace(options, quantize=items, calibrate=None),
    )


def compile_module(
    module: torch.nn.Module, example: Any, dynamic_shapes: Any, options: Options, check: bool
) -> CompiledModule:
    inputs, keywords = _split(example)
    options.check()
    for tensor in (*module.parameters(), *module.buffers(), *trees.tree_leaves((inputs, keywords))):
        if is_tensor(tensor) and tensor.device.type != "cpu":
            raise Error(f"the model and its inputs must be on the CPU, not on {tensor.device}")
    with evaluating(module):
        program = tracing.trace(module, inputs, keywords, dynamic_shapes)
    call, weights = Call(program, list(keywords)), Weights(module)
    text = tracing.to_function(
        program.graph_module, tracing.frozen_inputs(program), "main", weights
    )
    source = Source(
        weights.complete(text).encode(),
        None,
        weights.write if weights.tensors else None,
        weights.identity(),
    )
    if options.needs_examples:
        calls = [(inputs, keywords)]
        if isinstance(options.calibrate, list):
            calls = [_split(each) for each in options.calibrate]
        elif not isinstance(options.calibrate, bool | None):
            raise Error("a module is calibrated on a list of inputs, each like example_inputs")
        compiled = CompiledModule(*_calibrated(module, calls, source, weights, options), call)
    else:
        compiled = CompiledModule(source, options, call)
    if not check:
        return compiled

    # Quantizing is meant to change the answer, so the same program is checked without it.
    numerics = "strict" if options.numerics == "strict" else None
    exact = dataclasses.replace(options, quantize=None, calibrate=None, cpu=None, numerics=numerics)
    if not listed(options.quantize) and options.cpu is None and options.numerics == "relaxed":
        exact = options
    ours = CompiledModule(source, exact, call)(*inputs, **keywords)
    with explained("the model's own forward pass failed"), evaluating(module):
        theirs = module(*inputs, **keywords)
    used = {value.dtype for value in _values(program.graph.nodes) if is_tensor(value)}
    tolerance = max([1e-3, *(_TOLERANCES.get(dtype, 0) for dtype in used)])
    pairs = zip(trees.tree_leaves(ours), trees.tree_leaves(theirs), strict=True)
    for number, (result, expected) in enumerate(pairs):
        if is_tensor(expected):
            problem = (
                f"result {number} differs from the model's own, so it uses something unsupported"
            )
            require_close(result, expected, tolerance, problem)
    return compiled
