"""Finds the loops of dot products in AArch64 code, and asks llvm-mca how many cycles they take."""

import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from .tool import whittle

_ITERATIONS = 1000
_BRANCH = re.compile(r"(b|b\.\w+|cbn?z|tbn?z)\s.*<(L\d+)>")
_DOT = re.compile(r"(?:s|u|us|su)(dot|mmla)\s+([vz])")
# SVE's registers are taken to hold 256 bits, as a Neoverse V1's do.
_PRODUCTS = {("dot", "v"): 16, ("mmla", "v"): 32, ("dot", "z"): 32, ("mmla", "z"): 64}


def _llvm(tool: str, *arguments: str | Path, stdin: str | None = None) -> str:
    command = [f"llvm-{tool}-22", *arguments]
    return subprocess.run(command, input=stdin, check=True, capture_output=True, text=True).stdout


@dataclass
class Loop:
    """An innermost loop with no branch but its last."""

    cpu: str
    function: str
    lines: list[str]

    @property
    def products(self) -> int:
        """Of a weight and an activation, in each iteration."""
        return sum(_PRODUCTS[dot[1], dot[2]] for line in self.lines if (dot := _DOT.match(line)))

    @property
    def spills(self) -> int:
        return sum("[sp" in line for line in self.lines)

    @cached_property
    def cycles(self) -> float:
        """For 512 products, if every load hits the first cache."""
        options = ("-mtriple=aarch64", f"-mcpu={self.cpu}", f"-iterations={_ITERATIONS}")
        report = _llvm("mca", *options, stdin=re.sub(r"<(L\d+)>", r"\1", "\n".join(self.lines)))
        (total,) = re.findall(r"Total Cycles:\s+(\d+)", report)
        return int(total) / _ITERATIONS * 512 / self.products


def loops_in(code: Path, cpu: str) -> Iterator[Loop]:
    """Those of an object file, in order."""
    options = ("-d", "--no-show-raw-insn", "--no-leading-addr", "--symbolize-operands")
    function, lines = "", list[str]()
    labels: dict[str, int] = {}
    for text in _llvm("objdump", *options, code).splitlines():
        line = text.partition("//")[0].strip()
        if label := re.fullmatch(r"<(L\d+)>:", line):
            labels[label[1]] = len(lines)
        elif name := re.fullmatch(r"<(.*)>:", line):
            function, lines, labels = name[1], [], {}
        elif line:
            lines.append(line)
            if branch := _BRANCH.match(line):
                loop = Loop(cpu, function, lines[labels.get(branch[2], len(lines)) :])
                lines, labels = [], {}
                if loop.lines:
                    yield loop


def main_loop(program: str, cpu: str, options: Sequence[str] = (), offsets: bool = False) -> Loop:
    """The longest in what whittle makes of a quantized product. The others take leftover rows.

    With `offsets`, the loop after it counts too, which adds up the offsets of the same blocks.
    """
    with tempfile.TemporaryDirectory() as folder:
        code = Path(folder, "code.o")
        flags = [f"--cpu={cpu}", "--numerics=int8", "--threads=1", *options]
        whittle("compile", "-", "-o", code, *flags, stdin=program)
        loops = list(loops_in(code, cpu))
    main = max(loops, key=lambda loop: loop.products)
    if offsets:
        return Loop(cpu, main.function, main.lines + loops[loops.index(main) + 1].lines)
    return main
