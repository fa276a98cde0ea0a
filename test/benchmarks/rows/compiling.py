"""How long whittle itself takes: after an edit to a rule, and as programs grow."""

import shutil
import statistics
import tempfile
from collections.abc import Callable
from functools import partial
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


def _inserts(count: int) -> str:
    """Rows that are written into a tensor one by one."""
    whole, row = f"tensor<{count}x64xf32>", "tensor<64xf32>"
    body = "".join(
        f"%r{i + 1} = arith.mulf %r{i}, %r0 : {row}\n%v{i + 1} = tensor.insert_slice %r{i + 1}"
        f" into %v{i}[{i}, 0] [1, 64] [1, 1] : {row} into {whole}\n"
        for i in range(count)
    )
    signature = f"(%v0: {whole}, %r0: {row}) -> {whole}"
    return f"func.func @main{signature} {{\n{body}return %v{count} : {whole}\n}}"


def _chain(count: int, of: str) -> str:
    """Ops that each use the last two values, from %g0 and %g1 to %g<count>."""
    return "".join(
        f"%g{i + 1} = arith.{('mulf', 'addf')[i % 2]} %g{i}, %g{i - 1} : {of}\n"
        for i in range(1, count)
    )


def _dynamic_chain(count: int) -> str:
    t = "tensor<?x?xf32>"
    return f"func.func @main(%g0: {t}, %g1: {t}) -> {t} {{\n{_chain(count, t)}return %g{count} : {t}\n}}"


def _decoding(count: int) -> str:
    """A matvec whose weights take this many ops to decode."""
    w, x, y = "tensor<64x256xi8>", "tensor<256xf32>", "tensor<64xf32>"
    maps = ", ".join(f"affine_map<(n, k) -> ({axes})>" for axes in ("n, k", "k", "n"))
    return f"""func.func @main(%w: {w}, %x: {x}, %y: {y}) -> {y} {{
      %r = linalg.generic {{indexing_maps = [{maps}], iterator_types = ["parallel", "reduction"]}}
          ins(%w, %x : {w}, {x}) outs(%y : {y}) {{
      ^bb0(%q: i8, %a: f32, %sum: f32):
        %g0 = arith.sitofp %q : i8 to f32
        %g1 = arith.mulf %g0, %g0 : f32
        {_chain(count, "f32")}
        %term = arith.mulf %a, %g{count} : f32
        %next = arith.addf %sum, %term : f32
        linalg.yield %next : f32
      }} -> {y}
      return %r : {y}
    }}"""


def _growth(family: Callable[[int], str], count: int, mode: str, settings: Settings) -> Outcome:
    with tempfile.TemporaryDirectory() as folder:
        options = ("--threads=1", f"--numerics={mode}", *settings.options)
        command = ("compile", "-", "-o", f"{folder}/a.o", *options)
        rounds = [
            [_seconds(settings, *command, stdin=family(size)) for size in (count, 10 * count)]
            for _ in range(min(settings.rounds, 3))
        ]
    small, large = map(list, zip(*rounds, strict=True))
    growth = statistics.median(b / a for a, b in rounds)
    return Outcome(
        seconds={"the small program": small, "the large one": large},
        figures=[Figure("compile time for ten times the ops", growth, "times", 12)],
    )


ROWS: dict[str, Row] = {
    "compile_edit": _edit,
    "compile_growth": partial(_growth, _layers, 5, "relaxed"),
    "compile_growth_inserts": partial(_growth, _inserts, 50, "relaxed"),
    "compile_growth_dynamic": partial(_growth, _dynamic_chain, 50, "relaxed"),
    "compile_growth_decoding": partial(_growth, _decoding, 28, "int8"),
}
