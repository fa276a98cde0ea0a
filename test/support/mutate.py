"""Spoils the catalog in one place at a time, and says whether `verify` or the tests notice."""

import argparse
import functools
import os
import random
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .tool import ROOT

Check = tuple[str, tuple[str | Path, ...]]

SECONDS = 900
PAIRS = (
    "addi subi, addf subf, muli addi, mulf addf, divf mulf, andi ori, xori ori, shli shrui, "
    "shrui shrsi, extsi extui, maxsi minsi, maxui minui, maximumf minimumf, maxnumf minnumf, "
    "sitofp uitofp, fptosi fptoui, divui remui, divsi remsi"
)
OTHER_OP = {b: a for a, b in map(str.split, PAIRS.split(","))}
OTHER_OP |= dict(map(str.split, PAIRS.split(",")))


@dataclass(frozen=True)
class Mutant:
    file: Path
    line: int
    kind: str
    text: str


def mutants_of(file: Path) -> Iterator[Mutant]:
    for number, line in enumerate((ROOT / file).read_text().splitlines(), 1):
        code = line.partition("//")[0]
        changes = [
            ("constant", found, str(int(found[1], 0) + 1))
            for found in re.finditer(r'(?:attr<"|arith\.constant )(-?\d+|0x\w+)(?="| : [^f])', code)
        ] + [
            ("op", found, OTHER_OP[found[1]])
            for found in re.finditer(r"arith\.(\w+)", code)
            if found[1] in OTHER_OP
        ]
        for kind, found, new in changes:
            yield Mutant(file, number, kind, line[: found.start(1)] + new + line[found.end(1) :])
        if file.suffix == ".pdll" and re.fullmatch(r"\s+(not )?[A-Z]\w*\(.*\);\s*", code):
            yield Mutant(file, number, "guard", "")


def selector_for(mutant: Mutant) -> str:
    """The least that must be verified: a rule, or else its file, or else its folder."""
    above = "\n".join((ROOT / mutant.file).read_text().splitlines()[: mutant.line])
    inside = re.findall(r"^(\w+) (\w+)", above, flags=re.MULTILINE)
    if inside and inside[-1][0] == "Pattern" and not re.match("Is|Has", inside[-1][1]):
        return inside[-1][1]
    rules = ROOT / mutant.file.with_suffix(".pdll")
    has_rules = rules.exists() and re.search(r"^Pattern (?!Is|Has)", rules.read_text(), re.M)
    part = mutant.file.with_suffix("") if has_rules else mutant.file.parent
    return part.as_posix() + "/" * (not has_rules)


def passes(tree: Path, *command: str | Path) -> bool:
    with subprocess.Popen(
        command,
        env=os.environ | {"WHITTLE_CATALOG": str(tree)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        process_group=0,
    ) as process:
        try:
            return process.wait(SECONDS) == 0
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            return False


def checks_for(mutant: Mutant, tree: Path) -> list[Check]:
    """The commands that may catch a mutant, the cheapest first."""
    tools = subprocess.check_output(["llvm-config-22", "--bindir"], text=True).strip()
    lit = (sys.executable, f"{tools}/lit", "--max-failures=1")
    folder = tree / "test" / mutant.file.parent
    own = sorted(folder.glob(mutant.file.stem + ".*"))
    others = sorted(set(folder.glob("*.*")) - set(own))
    tests: list[Check] = [("tests", (*lit, *paths)) for paths in (own, others) if paths]
    selector = selector_for(mutant)
    loading: Check = ("invalid", ("whittle", "list", selector))
    return [loading, ("verify", ("whittle", "verify", selector)), *tests]


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev mutate", description=__doc__)
    parser.add_argument("paths", nargs="*", default=["rewrites"], help="rule files or folders")
    parser.add_argument("--count", type=int, help="how many mutants to draw (default: all)")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    files = sorted(
        file.relative_to(ROOT)
        for file in (ROOT / "rewrites").rglob("*.*")
        if "examples" not in file.parts
        and any(file.is_relative_to(ROOT / path) for path in options.paths)
    )
    mutants = [mutant for file in files for mutant in mutants_of(file)]
    random.Random(options.seed).shuffle(mutants)

    fates: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        tree = Path(scratch)
        for part in "rewrites", "transform_scripts", "test", "docs":
            shutil.copytree(ROOT / part, tree / part)
        passes_unspoilt = functools.cache(lambda command: passes(tree, *command))
        for mutant in mutants[: options.count]:
            original = (tree / mutant.file).read_text()
            lines = original.splitlines()
            old, lines[mutant.line - 1] = lines[mutant.line - 1], mutant.text
            fate = "survived"
            for name, command in checks_for(mutant, tree):
                (tree / mutant.file).write_text("\n".join(lines) + "\n")
                noticed = not passes(tree, *command)
                (tree / mutant.file).write_text(original)
                # A check that fails anyway has noticed nothing.
                if noticed and passes_unspoilt(command):
                    fate = name
                    break
            fates[fate] += 1
            change = mutant.text.strip() or "drop " + old.strip()
            print(f"{fate:9} {mutant.file}:{mutant.line}: {mutant.kind}: {change}", flush=True)

    caught, valid = fates["verify"] + fates["tests"], fates.total() - fates["invalid"]
    print(
        f"{caught} of {valid} caught ({fates['verify']} by verify), of {len(mutants)} possible; "
        f"{fates['invalid']} more did not load"
    )


if __name__ == "__main__":
    main()
