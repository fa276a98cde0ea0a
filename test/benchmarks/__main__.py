"""The command line of `./dev bench`."""

import argparse
import gc
import os
import shlex
import sys
from fnmatch import fnmatchcase
from pathlib import Path

import whittle as package
from support import ROOT, WhittleError, whittle

from . import report
from .race import Settings, Unavailable
from .row import Outcome
from .rows import ROWS


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("./dev bench", description="Races whittle against its peers.")
    add = parser.add_argument
    add(
        "rows",
        nargs="*",
        metavar="ROW",
        help="run the rows whose names start so; * matches any text",
    )
    add("--list", action="store_true", help="print the rows' names")
    add("--cpu", help="the CPU that whittle compiles for; peers always use the host's")
    add("--options", default="", help="more options for whittle: --options='--params tuned.json'")
    add("--rounds", type=int, default=Settings.rounds, help="turns for each entrant")
    add("--goals-only", action="store_true", help="race only the entrants that a goal names")
    add("--cpu-time", action="store_true", help="for a busy machine; leaves out two threads")
    default = Path(os.environ.get("WHITTLE_BUILD", ROOT / "build")) / "benchmarks"
    add("--output", type=Path, default=default, metavar="FOLDER", help="where the reports go")
    add("--publish", action="store_true", help="put the folder's tables in docs/benchmarks.md")
    return parser


def main() -> int:
    parser = _parser()
    given = parser.parse_args()
    if given.rounds < 1:
        parser.error("--rounds must be at least 1")
    selected = set()
    for pattern in given.rows or [""]:
        exact = [pattern] if pattern in ROWS else []
        found = exact or [name for name in ROWS if fnmatchcase(name, f"{pattern}*")]
        if not found:
            parser.error(f"no row matches '{pattern}'; --list prints their names")
        selected.update(found)
    names = [name for name in ROWS if name in selected]
    if given.list:
        print("\n".join(names))
        return 0

    options = tuple(shlex.split(given.options))
    settings = Settings(given.cpu, given.rounds, given.goals_only, given.cpu_time, options)
    given.output.mkdir(parents=True, exist_ok=True)
    whittle("list")  # An edited catalog is compiled now, not within the first compile time.
    outcomes = {}
    for name in names:
        print(name, flush=True)
        try:
            outcomes[name] = ROWS[name](settings)
        except (WhittleError, package.Error) as error:
            outcomes[name] = Outcome(failures=[str(error)])
        report.show(outcomes[name])
        # Rows take minutes, so each is saved at once.
        saved = report.merge_json(given.output / "results.json", outcomes, settings)
        gc.collect()

    saved = {name: saved[name] for name in ROWS if name in saved}
    (given.output / "results.md").write_text(report.markdown(saved))
    if given.publish:
        report.publish(ROOT / "docs/benchmarks.md", saved)
    try:
        report.draw(given.output / "results.png", saved)
        report.draw_quality(given.output / "quality.png", saved)
    except Unavailable as problem:
        print(f"No chart: {problem}")
    goals = [figure for each in outcomes.values() for figure in each.figures if figure.goal]
    failures = sum(len(each.failures) for each in outcomes.values())
    met = sum(figure.met for figure in goals)
    print(f"{met} of {len(goals)} goals met, {failures} failures. Reports are in {given.output}")
    return 1 if failures else 0


sys.exit(main())
