"""Compiles MLIR programs and PyTorch models for this CPU, and calls them. See docs/python.md."""

import os
from collections.abc import Sequence
from typing import Any

from .errors import Error, needing_extra
from .language import LanguageModel
from .library import Library
from .options import Options
from .program import Program, Source

__all__ = ["Error", "LanguageModel", "Library", "Program", "compile"]


def compile(
    program: Any,
    example_inputs: Any = None,
    dynamic_shapes: Any = None,
    *,
    weights: str | os.PathLike[str] | Sequence[str | os.PathLike[str]] = (),
    check: bool = True,
    **options: Any,
) -> Program:
    """Compiles MLIR text, a path to it, or a PyTorch module, into a callable.

    `weights` are .safetensors files for the weights that MLIR only names. A module is traced on
    `example_inputs`, and with `check` compared with its own forward pass on them. The other keywords
    are the command line's options: the fields of `Options`.
    """
    chosen = Options.of(options)
    if isinstance(program, str | bytes | os.PathLike):
        if example_inputs is not None or dynamic_shapes is not None:
            raise Error("example_inputs and dynamic_shapes are for PyTorch modules, not for MLIR")
        if chosen.needs_examples:
            raise Error(
                "calibrate and best: are for PyTorch modules and language models, not for MLIR"
            )
        return Program(Source.of(program, weights), chosen)
    if not any(kind.__module__.startswith("torch.nn") for kind in type(program).__mro__):
        raise Error(f"cannot compile a {type(program).__name__}: give MLIR or a torch.nn.Module")
    if weights:
        raise Error("a PyTorch module brings its own weights; `weights` is for MLIR")
    with needing_extra():
        from .modules import compile_module
    return compile_module(program, example_inputs, dynamic_shapes, chosen, check)
