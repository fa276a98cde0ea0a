"""Verifies the whole catalog and writes docs/catalog.md. With --check, compares it instead."""

import difflib
import json
import os
import re
import subprocess
import sys
from collections import Counter
from itertools import groupby
from pathlib import Path
from typing import Any

from .tool import ROOT

PAGE = ROOT / "docs/catalog.md"
LEAST_SHARE_SHOWN = 0.7
Rule = dict[str, Any]

INTRODUCTION = """\
# The catalog

Every shipped rule, with the weakest [numerics mode](numerics.md) that it needs and what
[`whittle verify`](verify.md) made of it. `./dev docs` generates this page.
"""


def ask(*command: str) -> list[Rule]:
    done = subprocess.run(
        ["whittle", *command, "--json"],
        stdout=subprocess.PIPE,
        env=os.environ | {"WHITTLE_CATALOG": str(ROOT)},
    )
    return json.loads(done.stdout)


def is_scalar(rule: Rule) -> bool:
    return re.search(r" on \d+ program", rule["method"]) is not None


def cell(text: str) -> str:
    """Escapes what Markdown would take for markup, outside code spans."""
    pieces = text.split("`")
    pieces[::2] = [re.sub(r"([*_<\[\\])", r"\\\1", piece) for piece in pieces[::2]]
    return "`".join(pieces).replace("|", r"\|")


def render(rules: list[Rule]) -> str:
    verdicts = ("proved", "bounded", "tested", "skipped")
    lines = [INTRODUCTION, "| Rules | Proved | Bounded | Tested | Skipped |", "|---" * 5 + "|"]
    for name, wanted in ("Scalar", True), ("Structural", False):
        counts = Counter(rule["verdict"] for rule in rules if is_scalar(rule) == wanted)
        lines.append(f"| {name} | " + " | ".join(str(counts[each]) for each in verdicts) + " |")
    for file, group in groupby(rules, key=lambda rule: Path(rule["file"]).relative_to(ROOT)):
        lines += ["", f"## [{file.relative_to('rewrites').with_suffix('')}](../{file})", ""]
        lines += ["| Rule | Formula | Mode | Verdict |", "|---|---|---|---|"]
        lines += [
            f"| {rule['name']} | {cell(rule['summary'])} | {rule['numerics']} | {rule['verdict']} |"
            for rule in group
        ]
    return "\n".join(lines) + "\n"


def portable(page: str) -> list[str]:
    """Leaves out which way a rule passed, since that depends on the CPU and on the solver."""
    page = re.sub(r"^\| (Scalar|Structural) \|.*\n", "", page, flags=re.MULTILINE)
    return re.sub(
        r"\| (proved|bounded|tested|skipped) \|$", "| passes |", page, flags=re.M
    ).splitlines()


def main() -> None:
    verdicts = {rule["name"]: rule for rule in ask("verify")}
    problems = [
        f"{rule['file']}:{rule['line']}: {name} is {rule['verdict']}: {rule['reason']}"
        for name, rule in verdicts.items()
        if rule["verdict"] in ("refuted", "unchecked")
    ]
    shown = sum(rule["verdict"] in ("proved", "bounded") for rule in verdicts.values())
    if shown < LEAST_SHARE_SHOWN * len(verdicts):
        problems.append(f"only {shown} of {len(verdicts)} rules are proved or bounded")

    page = render([rule | verdicts[rule["name"]] for rule in ask("list")])
    if "--check" not in sys.argv:
        PAGE.write_text(page)
    elif changes := list(difflib.unified_diff(portable(PAGE.read_text()), portable(page), n=0)):
        problems += [*changes[2:], "docs/catalog.md is out of date; run ./dev docs"]
    if problems:
        sys.exit("\n".join(problems))


if __name__ == "__main__":
    main()
