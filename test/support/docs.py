"""Runs the commands in Markdown pages: `python -m support.docs PAGE...`.

docs/contributing.md says how a page marks its commands, their output and its files.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

from .tool import ROOT

_BLOCK = re.compile(r"^( *)```(\w*)([^\n]*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)
_COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
_END = "--- end of step, status "


@dataclass(frozen=True)
class Step:
    line: int
    command: str
    shown: str = ""


def steps(page: str) -> list[Step]:
    """The page's commands, and ones that write its files, in order."""
    found = []
    for block in _BLOCK.finditer(page):
        line, text = page.count("\n", 0, block.start(4)) + 1, dedent(block[4])
        if title := re.search(r'title="([^"]+)"', block[3]):
            folder, path = shlex.quote(str(Path(title[1]).parent)), shlex.quote(title[1])
            found.append(Step(line, f"mkdir -p {folder} && printf %s {shlex.quote(text)} > {path}"))
        elif block[2] == "console":
            if not text.startswith("$ "):
                raise ValueError(f"line {line}: a console block starts with '$ '")
            for match in _COMMAND.finditer(text):
                found.append(Step(line + text.count("\n", 0, match.start()), match[1], match[2]))
    return found


def matches(shown: str, printed: str) -> bool:
    """Compares but for the amount of white space. `...` stands for any text."""
    parts = (re.escape(" ".join(part.split())) for part in shown.split("..."))
    return re.fullmatch(".*".join(parts), " ".join(printed.split())) is not None


def _execute(script: str) -> str:
    """Runs a script in a scratch copy of what a reader's clone holds."""
    with tempfile.TemporaryDirectory() as folder:
        for name in ("rewrites", "transform_scripts", "docs", "test/workloads"):
            shutil.copytree(ROOT / name, Path(folder, name))
        Path(folder, "build").mkdir()
        Path(folder, "build/driver").symlink_to(Path(shutil.which("whittle") or "").parent)
        Path(folder, ".steps").write_text(script)
        environment = {key: value for key, value in os.environ.items() if key != "WHITTLE_CATALOG"}
        environment["PATH"] = f"{Path(sys.executable).parent}:{environment['PATH']}"
        return subprocess.run(
            ["bash", ".steps"],
            cwd=folder,
            env=environment,
            text=True,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ).stdout


def check(path: Path) -> list[str]:
    """Runs a page, and returns a message for each step that did not do as the page says."""
    todo = steps(path.read_text())
    if not todo:
        return []
    # One shell runs them all, so that `cd`, `export` and `$?` carry over.
    end = f'_status=$?; echo "{_END}$_status"; (exit $_status)'
    output = _execute("".join(f"{step.command}\n{end}\n" for step in todo))
    outcomes = re.findall(f"(.*?){_END}(\\d+)\n", output, re.DOTALL)
    problems = []
    for step, (printed, status) in zip(todo, outcomes, strict=False):
        where = f"{path}:{step.line}: $ {step.command}\n"
        if status != "0" and not re.search("error|refuted|unchecked", step.shown):
            problems.append(f"{where}exited with {status}:\n{printed}")
        elif step.shown.strip() and not matches(step.shown, printed):
            problems.append(f"{where}The page shows:\n{step.shown}It printed:\n{printed}")
    if len(outcomes) < len(todo):
        last = output.split(_END)[-1]
        problems.append(f"{path}:{todo[len(outcomes)].line}: the shell stopped here:\n{last}")
    return problems


if __name__ == "__main__":
    sys.exit("\n".join(problem for page in sys.argv[1:] for problem in check(Path(page))) or 0)
