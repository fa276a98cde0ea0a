"""Spells out reshapes of several dynamic sizes, for which torch-mlir guesses that one is 1."""

import math
from collections.abc import Sequence

import sympy
import torch

aten = torch.ops.aten
# The ops that take a view's place, which torch-mlir must not turn back into one.
KEPT = ["aten.flatten.using_ints", "aten.unflatten.int"]
_VIEWS = (aten.view.default, aten._unsafe_view.default, aten.reshape.default)


def sizes_of(tensor: torch.Tensor) -> list[sympy.Expr]:
    return [n.node.expr if isinstance(n, torch.SymInt) else sympy.Integer(n) for n in tensor.shape]


def _runs(old: Sequence[sympy.Expr], new: Sequence[sympy.Expr]) -> list[tuple[slice, slice]]:
    """Cuts both shapes into as many runs of axes as hold the same number of elements."""
    cuts = [(0, 0)]
    for i in range(1, len(old)):
        for j in range(cuts[-1][1] + 1, len(new)):
            if sympy.expand(math.prod(old[:i]) - math.prod(new[:j])) == 0:
                cuts.append((i, j))
                break
    ends = [*cuts[1:], (len(old), len(new))]
    return [(slice(i, m), slice(j, n)) for (i, j), (m, n) in zip(cuts, ends, strict=True)]


def spell_out(graph: torch.fx.Graph) -> None:
    """Each run is flattened to one axis, which is then split."""
    for view in [node for node in graph.nodes if node.target in _VIEWS]:
        (value, given), result = view.args, view.meta["val"]
        source = value.meta["val"]
        old, new = sizes_of(source), sizes_of(result)
        if all(sum(not size.is_Integer for size in shape) < 2 for shape in (old, new)):
            continue
        sizes = [int(n) if n.is_Integer else word for n, word in zip(new, given, strict=True)]
        shape = list(source.shape)
        for before, after in reversed(_runs(old, new)):
            first, steps = before.start, []
            if before.stop - first > 1:
                steps.append((aten.flatten.using_ints, before.stop - 1, [math.prod(shape[before])]))
            if after.stop - after.start > 1:
                steps.append((aten.unflatten.int, sizes[after], result.shape[after]))
            following = shape[before.stop :]
            for op, argument, made in steps:
                with graph.inserting_before(view):
                    value = graph.call_function(op, (value, first, argument))
                shape = [*shape[:first], *made, *following]
                value.meta["val"] = source.new_empty(shape)
        view.replace_all_uses_with(value)
        graph.erase_node(view)
