"""Runs the `whittle` that is on PATH."""

import shlex
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from .elements import FLOATS, dtype_of, raw_bits
from .signature import signature

ROOT = Path(__file__).resolve().parents[2]


class WhittleError(Exception):
    """whittle failed. The message holds the command and its standard error."""


def whittle(*arguments: str | Path, stdin: str | None = None) -> subprocess.CompletedProcess[str]:
    """Runs a command that must succeed, and captures what it prints."""
    command = ["whittle", *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, text=True)
    if done.returncode:
        raise WhittleError(f"{shlex.join(command)} exited with {done.returncode}:\n{done.stderr}")
    return done


def run(
    program: str, *inputs: ArrayLike, options: Sequence[str] = (), function: str | None = None
) -> list[np.ndarray]:
    """Runs MLIR text through `whittle run`, and returns the results and then the memrefs.

    Narrow floats come back as ml_dtypes arrays, and go in as those or as unsigned raw bits.
    """
    return run_with_log(program, *inputs, options=options, function=function)[0]


def run_with_log(
    program: str, *inputs: ArrayLike, options: Sequence[str] = (), function: str | None = None
) -> tuple[list[np.ndarray], str]:
    """What `run` returns, and what whittle wrote to standard error."""
    entry = signature(program, function)
    outputs = entry.results + [type_ for type_ in entry.arguments if type_.kind == "memref"]
    with tempfile.TemporaryDirectory() as folder:
        arguments = ["--function", entry.name, *options]
        for index, values in enumerate(inputs):
            array = np.asarray(values)
            np.save(
                f"{folder}/in{index}.npy", array if array.dtype.isbuiltin < 2 else raw_bits(array)
            )
            arguments += ["--input", f"@{folder}/in{index}.npy"]
        paths = [f"{folder}/out{index}.npy" for index in range(len(outputs))]
        arguments += [f"--output=@{path}" for path in paths]
        log = whittle("run", "-", *arguments, stdin=program).stderr
        return [
            np.load(path).view(dtype_of(type_.element))
            if type_.element in FLOATS
            else np.load(path)
            for path, type_ in zip(paths, outputs, strict=True)
        ], log
