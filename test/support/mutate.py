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
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from .tool import ROOT

Command = tuple[str | Path, ...]

PAIRS = (
    "addi subi, addf subf, muli addi, mulf addf, divf mulf, andi ori, xori ori, shli shrui, "
    "shrui shrsi, extsi extui, maxsi minsi, maxui minui, maximumf minimumf, maxnumf minnumf, "
    "sitofp uitofp, fptosi fptoui, divui remui, divsi remsi"
)
OTHER_OP = {b: a for a, b in map(str.split, PAIRS.split(","))}
OTHER_OP |= dict(map(str.split, PAIRS.split(",")))
# Tests outside a folder's own that exercise its rules.
NEIGHBOURS = {
    "aie": "transform_scripts/aie.py",
    "convert": "transform_scripts/narrow.mlir",
    "graph": "transform_scripts/graph.py",
    "lower": "transform_scripts/dialects",
    "simplify": "transform_scripts/dialects",
    "vector": "rewrites/loops/vectorize.py",
    "weights": "driver/quantize.test",
}


@dataclass(frozen=True)
class Mutant:
    file: Path
    line: int
    kind: str
    old: str
    text: str

    def __str__(self) -> str:
        change = self.text.strip() or "drop " + self.old.strip()
        return f"{self.file}:{self.line}: {self.kind}: {change}"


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
            spoilt = line[: found.start(1)] + new + line[found.end(1) :]
            yield Mutant(file, number, kind, line, spoilt)
        if file.suffix == ".pdll" and re.fullmatch(r"\s+(not )?[A-Z]\w*\(.*\);\s*", code):
            yield Mutant(file, number, "guard", line, "")


def selector_for(mutant: Mutant, root: Path) -> str:
    """The least that must be verified: a rule, or else its file, or else its folder."""
    lines = (root / mutant.file).read_text().splitlines()
    inside = re.findall(r"^(\w+) (\w+)", "\n".join(lines[: mutant.line]), flags=re.MULTILINE)
    rest = "\n".join(lines[mutant.line :]).partition("\n}")[0]
    if inside and inside[-1][0] == "Pattern" and "matchOnly" not in rest:
        return inside[-1][1]
    rules = root / mutant.file.with_suffix(".pdll")
    has_rules = rules.exists() and re.search(r"^Pattern (?!Is|Has)", rules.read_text(), re.M)
    part = mutant.file.with_suffix("") if has_rules else mutant.file.parent
    return part.as_posix() + "/" * (not has_rules)


class Snapshot:
    """A copy of the sources and the binary, so that work can go on beside a long run."""

    def __init__(self, folder: Path, seconds: float, threads: int) -> None:
        self.root, self.seconds, self.threads = folder, seconds, threads
        for part in "rewrites", "transform_scripts", "test", "docs":
            shutil.copytree(ROOT / part, folder / part)
        binaries = folder / "build" / "driver"
        binaries.mkdir(parents=True)
        shutil.copy(shutil.which("whittle") or sys.exit("whittle is not on PATH"), binaries)
        self.environment = os.environ | {
            "PATH": os.pathsep.join([str(binaries), os.environ["PATH"]]),
            "WHITTLE_BUILD": str(folder / "build"),
            "WHITTLE_CATALOG": str(folder),
            "XDG_CACHE_HOME": str(folder / "build" / "test" / "cache"),
        }
        tools = subprocess.check_output(["llvm-config-22", "--bindir"], text=True).strip()
        self.lit = (sys.executable, f"{tools}/lit")
        self.passes_unspoilt = functools.cache(self.passes)

    def passes(self, command: Command) -> bool:
        quiet = subprocess.DEVNULL
        with subprocess.Popen(
            command, env=self.environment, stdout=quiet, stderr=quiet, process_group=0
        ) as process:
            try:
                return process.wait(self.seconds) == 0
            except subprocess.TimeoutExpired:
                os.killpg(process.pid, signal.SIGKILL)
                return False

    def checks_for(self, mutant: Mutant) -> Iterator[tuple[str, Command]]:
        """The commands that may catch a mutant, the cheapest and likeliest first."""
        selector = selector_for(mutant, self.root)
        folder = self.root / "test" / mutant.file.parent
        tests = sorted(path for path in folder.rglob("*.*") if is_test(path))
        own = [path for path in tests if path.stem == mutant.file.stem]
        tests = own + [path for path in tests if path not in own]
        is_rule = mutant.file.suffix == ".pdll"
        matching = [path for path in tests if path.suffix == ".match" and is_rule]
        running = [path for path in tests if path.suffix != ".match"]

        yield "invalid", ("whittle", "list", selector)
        yield from (("tests", (*self.lit, path)) for path in matching if path in own or not own)
        yield from (("tests", (*self.lit, path)) for path in running if path in own)
        yield "verify", ("whittle", "verify", selector, f"--threads={self.threads}")
        yield from (("tests", (*self.lit, path)) for path in matching if own and path not in own)
        yield from (("tests", (*self.lit, path)) for path in running if path not in own)
        if neighbour := NEIGHBOURS.get(folder.name):
            yield "tests", (*self.lit, "-j1", "--max-failures=1", self.root / "test" / neighbour)
        yield "counts", (*self.lit, self.root / "test" / "workloads" / "op_counts.test")

    @contextmanager
    def spoilt(self, mutant: Mutant) -> Iterator[None]:
        file = self.root / mutant.file
        original = file.read_text()
        lines = original.splitlines()
        lines[mutant.line - 1] = mutant.text
        file.write_text("\n".join(lines) + "\n")
        yield
        file.write_text(original)

    def verdict_on(self, mutant: Mutant) -> str:
        """What `verify` alone makes of it. A rule that no longer fires is `unchecked`."""
        selector = selector_for(mutant, self.root)
        command = ("whittle", "verify", selector, f"--threads={self.threads}")
        with self.spoilt(mutant):
            if not self.passes(("whittle", "list", selector)):
                return "invalid"
            said = subprocess.run(
                ("timeout", str(self.seconds), *command),
                env=self.environment,
                capture_output=True,
                text=True,
            )
        verdicts = re.findall(r"^(refuted|unchecked) ", said.stdout, re.MULTILINE)
        return min(verdicts, default="hung" if said.returncode else "survived")

    def fate_of(self, mutant: Mutant) -> str:
        """What noticed the mutant, or `survived`."""
        for name, command in list(self.checks_for(mutant)):
            with self.spoilt(mutant):
                noticed = not self.passes(command)
            # A check that fails anyway has noticed nothing.
            if noticed and self.passes_unspoilt(command):
                return name
        return "survived"


def is_test(path: Path) -> bool:
    return path.suffix in (".match", ".mlir", ".py", ".test") and "Inputs" not in path.parts


def mutants_under(paths: list[str]) -> list[Mutant]:
    """Each path is a folder, a file, or FILE:LINE."""
    files = sorted(file.relative_to(ROOT) for file in (ROOT / "rewrites").rglob("*.*"))
    return [
        mutant
        for file in files
        if "examples" not in file.parts
        for mutant in mutants_of(file)
        if f"{file}:{mutant.line}" in paths or any(map(file.is_relative_to, paths))
    ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev mutate", description=__doc__)
    parser.add_argument(
        "paths", nargs="*", default=["rewrites"], help="folders, files or FILE:LINE"
    )
    parser.add_argument("--count", type=int, help="how many mutants to try (default: all)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", type=int, default=os.cpu_count(), help="for verify")
    parser.add_argument("--seconds", type=float, default=120, help="when a check counts as hung")
    parser.add_argument("--verify-only", action="store_true", help="run no test")
    options = parser.parse_args()
    mutants = mutants_under(options.paths)
    if not mutants:
        parser.error("nothing there can be spoilt; paths start with rewrites/")
    random.Random(options.seed).shuffle(mutants)

    fates: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        snapshot = Snapshot(Path(scratch), options.seconds, options.threads)
        judge = snapshot.verdict_on if options.verify_only else snapshot.fate_of
        for mutant in mutants:
            if fates.total() - fates["invalid"] == options.count:
                break
            fates[fate := judge(mutant)] += 1
            print(f"{fate:9} {mutant}", flush=True)

    valid = fates.total() - fates["invalid"]
    each = ", ".join(f"{count} {fate}" for fate, count in fates.most_common())
    print(f"{valid - fates['survived']} of {valid} caught ({each}); {len(mutants)} are possible")


if __name__ == "__main__":
    main()
