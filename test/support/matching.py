"""Checks a `.match` file: small programs that rules must match, and edits that must stop them.

docs/contributing.md has the format. This file runs alone, since importing NumPy would cost more
than the checks do.
"""

import itertools
import json
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

Place = tuple[int, int]

MODES = ["strict", "relaxed", "int8", "fast"]
# The target with any_cpu.mlir's parameters, so that the same rules match on every host.
PLAIN_CPU = "x86-64"
ARGUMENTS = "%n: index, %flag: i1, %cell: memref<i32>"
STOCK_OPS = {
    "READ": "memref.load %cell[] : memref<i32>",
    "WRITE": "memref.store %c0_i32, %cell[] : memref<i32>",
    "LOOP": "scf.for %unused = %c0 to %n step %c1 { scf.yield }",
    "BRANCH": "scf.if %flag { scf.yield }",
}


@dataclass(frozen=True)
class Program:
    text: str = ""
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class Claim:
    where: str
    rules: list[str]
    matches: bool
    program: Program


def edit(program: Program, edits: str, where: str) -> list[Program]:
    """One program for each choice among the edits' alternatives."""
    programs = [program]
    for step in filter(None, map(str.strip, edits.split(";"))):
        if step.startswith("--"):
            programs = [replace(one, options=(*one.options, step)) for one in programs]
            continue
        old, _, news = map(str.strip, step.partition("=>"))
        if not all(old in one.text for one in programs):
            sys.exit(f"{where}: the program has no '{old}'")
        programs = [
            replace(one, text=one.text.replace(old, new.strip().replace("&", old)))
            for one, new in itertools.product(programs, news.split("|"))
        ]
    return programs


def claims_in(path: Path, lines: list[str]) -> Iterator[Claim]:
    base = Program()
    rules: list[str] = []
    for number, line in enumerate(lines):
        if not (found := re.fullmatch(r"(==|yes|no)([\w ]*)(?::(.*))?", line)):
            continue
        word, names, edits = found[1], found[2].split(), found[3] or ""
        where = f"{path}:{number + 1}"
        if word == "==":
            body = list(itertools.takewhile(lambda row: re.match("[ >]", row), lines[number + 1 :]))
            (base,) = edit(Program("\n".join(body)) if body else base, edits, where)
            rules, edits = names, ""
        for program in edit(base, edits, where):
            yield Claim(where, names or rules, word != "no", program)


def as_module(text: str) -> list[str]:
    """Text that starts with a list of arguments is a function's body, and other text a module's."""
    text = re.sub(rf"\b({'|'.join(STOCK_OPS)})\b", lambda found: STOCK_OPS[found[1]], text)
    text = re.sub(r'(\d+) \* "(.*?)"', lambda found: f"{found[2]} " * int(found[1]), text)
    first, _, body = text.partition("\n")
    if first.lstrip().startswith("("):
        arguments = ", ".join(filter(None, [first.strip()[1:-1], ARGUMENTS]))
        constants = [
            f"{name} = arith.constant {number}{'.0' * ('f' in type_)} : {type_ or 'index'}"
            for name, number, type_ in sorted(set(re.findall(r"(%c(-?\d+)(?:_(\w+))?)", body)))
        ]
        text = "\n".join([f"func.func @case({arguments}) {{", *constants, body, "return", "}"])
    return ["module {", *text.splitlines(), "}"]


def span_of(module: list[str], start: int) -> tuple[Place, Place]:
    """Where a match counts: at the name of the op that `>` marks, or else anywhere."""
    for number, line in enumerate(module, start):
        if mark := re.match(r"> +(%\S+ = )?", line):
            return (number, mark.end() + 1), (number, mark.end() + 1)
    return (start, 0), (start + len(module), 0)


def whittle(*arguments: str | Path, shown: list[str] | None = None) -> tuple[str, str]:
    done = subprocess.run(["whittle", *arguments], capture_output=True, text=True)
    if done.returncode:
        culprit = re.search(r"cases\.mlir:(\d+):\d+: error.*\n.*", done.stderr)
        sys.exit(f"{shown[int(culprit[1])]}: {culprit[0]}" if culprit and shown else done.stderr)
    return done.stdout, done.stderr


def failures(claims: list[Claim], aliases: list[str], options: tuple[str, ...]) -> Iterator[str]:
    """Asks about all the claims in one run, by a script that warns at each match."""
    lines, origins, asked = list(aliases), [""] * (len(aliases) + 1), []
    for claim in claims:
        module = as_module(claim.program.text)
        asked.append(span_of(module, len(lines) + 1))
        lines += [re.sub("^>", " ", line) for line in module]
        origins += [claim.where] * len(module)
    rules = sorted({rule for claim in claims for rule in claim.rules})
    searches = "\n".join(
        f'%{rule} = transform.whittle.find ["{rule}"] in %all\n'
        f'transform.whittle.warn %{rule}, "{rule}"'
        for rule in rules
    )
    script = f"""module attributes {{transform.with_named_sequence}} {{
      transform.named_sequence @__transform_main(%all: !transform.any_op {{transform.readonly}}) {{
        {searches}
        transform.yield
      }}
    }}"""
    settings = dict(option.rsplit("=", 1) for option in (f"--cpu={PLAIN_CPU}", *options))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "cases.mlir").write_text("\n".join(lines))
        Path(folder, "find.mlir").write_text(script)
        flags = [f"--script={folder}/find.mlir", *map("=".join, settings.items())]
        log = whittle("opt", f"{folder}/cases.mlir", *flags, shown=origins)[1]
    found: dict[str, list[Place]] = defaultdict(list)
    for row, column, rule in re.findall(r"cases\.mlir:(\d+):(\d+): warning: (\w+)", log):
        found[rule].append((int(row), int(column)))
    # A search ignores the mode that a rule needs.
    if mode := settings.get("--numerics"):
        for listed in json.loads(whittle("list", "--json", *rules)[0]):
            if MODES.index(listed["numerics"]) > MODES.index(mode):
                found[listed["name"]].clear()

    for claim, (first, last) in zip(claims, asked, strict=True):
        for rule in claim.rules:
            if any(first <= place <= last for place in found[rule]) != claim.matches:
                verb = "declines" if claim.matches else "matches"
                yield f"{claim.where}: {rule} {verb}\n{claim.program.text}"


def main() -> None:
    path = Path(sys.argv[1])
    lines = path.read_text().splitlines()
    for number, line in enumerate(lines, 1):
        if not re.match(r"$|//|[ >#!]|== \w[\w ]*(:|$)|(yes|no)( \w+)*:", line):
            sys.exit(f"{path}:{number}: this is no program, claim, alias or comment")
    groups = defaultdict(list)
    for claim in claims_in(path, lines):
        groups[claim.program.options].append(claim)
    aliases = [line for line in lines if line.startswith(("#", "!"))]
    wrong = [text for options, some in groups.items() for text in failures(some, aliases, options)]
    if wrong or not groups:
        sys.exit("\n".join(wrong) or f"{path} claims nothing")


if __name__ == "__main__":
    main()
