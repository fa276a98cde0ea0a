"""Compares an export with the model that it came from."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch

from .errors import Error


def require_close(ours: torch.Tensor, theirs: torch.Tensor, tolerance: float, problem: str) -> None:
    """Integers and infinities must be equal, and other floats within a relative 2-norm error."""
    if ours.shape != theirs.shape:
        raise Error(f"{problem} (the shape {tuple(ours.shape)}, not {tuple(theirs.shape)})")
    if not theirs.is_floating_point():
        if wrong := int((ours.to(theirs.dtype) != theirs).sum()):
            raise Error(f"{problem} ({wrong} of {theirs.numel()} elements differ)")
        return
    ours, theirs = ours.double(), theirs.double()
    same = (ours == theirs) | (ours.isnan() & theirs.isnan())
    size = theirs.nan_to_num(0, 0, 0).norm()
    error = (ours - theirs).masked_fill(same, 0).norm()
    # The floor is for results that are zero but for rounding.
    if not error <= tolerance * size + 1e-7 * theirs.numel() ** 0.5:
        raise Error(f"{problem} (a relative error of {error / size:.1e})")


@contextmanager
def evaluating(module: torch.nn.Module) -> Iterator[None]:
    """Leaves each part in the mode that it had."""
    modes = [(part, part.training) for part in module.modules()]
    try:
        module.eval()
        with torch.no_grad():
            yield
    finally:
        for part, training in modes:
            part.training = training
