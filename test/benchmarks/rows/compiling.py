"""How long whittle itself takes: after an edit to a rule, and as programs grow."""

import shutil
import statistics
import tempfile
from pathlib import Path

from support import ROOT, whittle
from support.workloads import FOLDER

from ..kernel import command_seconds
from ..race import Settings
from ..row import Figure, Outcome, Row


def _seconds(settings: Settings, *arguments: str | Path, stdin: str | None = None) -> float:
    start = command_seconds(settings)
    whittle(*arguments, stdin=stdin)
    return command_seconds(settings) - start


def _edit(settings: Settings) -> Outcome:
    """Changes a file in a copy of the whole catalog, and forms a workload's dispatches again."""
    with tempfile.TemporaryDirectory() as folder:
        for part in ("rewrites", "transform_scripts"):
            shutil.copytree(ROOT / part, Path(folder, part))
        rule = min(Path(folder, "rewrites/dispatch").glob("*.pdll"))
        command = ("opt", str(FOLDER / "matvec_q4.mlir"), "--script=dispatch", "--catalog", folder)
        whittle(*command)
        times = []
        for edit in range(5):
            # The folder's name makes the text new, so that no cache has seen it.
            rule.write_text(f"{rule.read_text()}// {folder} {edit}\n")
            times.append(_seconds(settings, *command))
    return Outcome(figures=[Figure("edit a rule and rerun", statistics.median(times), "s", 1)])


def _layers(count: int) -> str:
    """A perceptron whose layers all differ in size, so that none shares another's code."""
    widths = [f"{64 + 8 * layer}" for layer in range(count + 1)]
    parameters, lines = [f"%x0: tensor<4x{widths[0]}xf32>"], []
    for i in range(count):
        x, y = f"tensor<4x{widths[i]}xf32>", f"tensor<4x{widths[i + 1]}xf32>"
        w = f"tensor<{widths[i]}x{widths[i + 1]}xf32>"
        parameters.append(f"%w{i}: {w}, %b{i}: {y}")
        lines.append(f"%y{i} = linalg.matmul ins(%x{i}, %w{i} : {x}, {w}) outs(%b{i} : {y}) -> {y}")
        lines.append(f"%x{i + 1} = arith.mulf %y{i}, %y{i} : {y}")
    body = "\n".join(lines)
    return f"func.func @main({', '.join(parameters)}) -> {y} {{\n{body}\nreturn %x{count} : {y}\n}}"


def _growth(settings: Settings) -> Outcome:
    with tempfile.TemporaryDirectory() as folder:
        command = ("compile", "-", "-o", f"{folder}/layers.o", "--threads=1", *settings.options)
        small, large = (_seconds(settings, *command, stdin=_layers(count)) for count in (5, 50))
    return Outcome(
        seconds={"5 layers": [small], "50 layers": [large]},
        figures=[Figure("compile time for ten times the ops", large / small, "times", 12)],
    )


ROWS: dict[str, Row] = {"compile_edit": _edit, "compile_growth": _growth}
