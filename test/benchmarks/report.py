"""Shows outcomes: on the terminal, and as JSON, Markdown and a chart."""

import dataclasses
import json
import os
import re
import statistics
from pathlib import Path

from whittle import comparing

from .peers.install import VERSIONS, require
from .race import Settings
from .row import Figure, Outcome

_COSTS = ("compile time", "scratch memory")
_FENCE = "<!-- ./dev bench --publish writes what lies between these two lines. -->\n"
_TITLES = {
    "prompt": "Reading a prompt",
    "decode": "Decoding",
    "encoder": "Encoders",
    "model": "Other models",
    "threaded": "Other models",
    "attention": "Attention",
    "quality": "Quality after calibrating",
    "file": "Quality of GGUF files",
    "numerics": "What `fast` costs in quality",
    "matvec": "Products with one row",
    "prefill": "Products with many rows",
    "format": "Other formats",
    "layout": "Other layouts, byte for byte",
    "gguf": "GGUF's records",
    "convert": "Conversions",
    "arm": "Arm, by llvm-mca",
    "compile": "Compile time",
}


def _number(value: float) -> str:
    return f"{value:.0f}" if value >= 100 else f"{value:.3g}"


def _amount(value: float, unit: str) -> str:
    return f"{_number(value)}{'' if unit == 'x' else ' '}{unit}"


def _goal(figure: Figure) -> str:
    if figure.goal is None:
        return ""
    return f"{'' if figure.unit == 'x' else 'under '}{_amount(figure.goal, figure.unit)}"


def _times(outcome: Outcome) -> str:
    medians = {name: statistics.median(times) for name, times in outcome.seconds.items()}
    return "; ".join(f"{name} {_number(seconds * 1e3)}" for name, seconds in medians.items())


def show(outcome: Outcome) -> None:
    if outcome.seconds:
        print(f"  ms: {_times(outcome)}")
    for figure in outcome.figures:
        goal = f"goal {_goal(figure)}{'' if figure.met else '  SHORT'}" if figure.goal else ""
        print(f"  {figure.what:<42}{_amount(figure.value, figure.unit):>11}  {goal}".rstrip())
    for note in outcome.notes:
        print(f"  note: {note}")
    for failure in outcome.failures:
        print(f"  FAILED {failure}")


def hardware() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return f"{model[1] if model else os.uname().machine}, {os.cpu_count()} cores"


def merge_json(path: Path, outcomes: dict[str, Outcome], settings: Settings) -> dict[str, Outcome]:
    """Adds these rows to the file's, if it holds the same race. Returns all that it then holds."""
    race = {"cpu": settings.cpu, "options": list(settings.options), "cpu_time": settings.cpu_time}
    about = {"hardware": hardware(), "settings": race, "peers": VERSIONS}
    earlier = json.loads(path.read_text()) if path.exists() else {}
    rows = earlier["rows"] if about.items() <= earlier.items() else {}
    rows |= {name: dataclasses.asdict(outcome) for name, outcome in outcomes.items()}
    path.write_text(json.dumps(about | {"rows": rows}, indent=1) + "\n")
    return {
        name: Outcome(
            **row
            | {"figures": [Figure(**each) for each in row["figures"]]}
            | {"points": [comparing.Row(**each) for each in row["points"]]}
        )
        for name, row in rows.items()
    }


def _cells(outcome: Outcome) -> dict[str, str]:
    cells = {}
    for figure in outcome.figures:
        value = _amount(figure.value, figure.unit)
        cells[figure.what] = value if figure.met else f"**{value}**"
        # The usual limits on costs are stated once, and shown only where they are passed.
        if figure.goal and not (figure.what in _COSTS and figure.met):
            cells[figure.what] += f" ({_goal(figure)})"
    for name, seconds in outcome.seconds.items():
        cells.setdefault(name, _amount(statistics.median(seconds) * 1e3, "ms"))
    return cells


def _table(outcomes: dict[str, Outcome]) -> str:
    """The benchmark's rows run down it or across it, whichever is narrower."""
    cells = {f"`{name}`": _cells(outcome) for name, outcome in outcomes.items()}
    titles = list(dict.fromkeys(title for row in cells.values() for title in row))
    lines = [["", *titles]]
    lines += [[name, *(row.get(title, "") for title in titles)] for name, row in cells.items()]
    if len(titles) > len(cells):
        lines = [list(line) for line in zip(*lines, strict=True)]
    lines.insert(1, ["---", *["--:"] * (len(lines[0]) - 1)])
    remarks = [
        f"- `{name}`: {' '.join(text.split())}\n"
        for name, outcome in outcomes.items()
        for text in outcome.notes + outcome.failures
    ]
    table = "".join(f"| {' | '.join(line)} |\n" for line in lines)
    return "\n".join(filter(None, [table, "".join(remarks)]))


def markdown(outcomes: dict[str, Outcome]) -> str:
    """One table for each kind of work, which is the first word of a row's name."""
    kinds: dict[str, dict[str, Outcome]] = {}
    for name, outcome in outcomes.items():
        word = name.partition("_")[0]
        kinds.setdefault(_TITLES.get(word, "Other kernels"), {})[name] = outcome
    tables = [f"### {title}\n\n{_table(rows)}" for title, rows in kinds.items()]
    return "\n".join([f"Measured on {hardware()}.\n", *tables])


def publish(page: Path, outcomes: dict[str, Outcome]) -> None:
    """Leaves out the rows for Arm, which docs/cpus.md has. The page keeps its other tables, if they
    are from the same hardware."""
    tables = markdown({name: row for name, row in outcomes.items() if not name.startswith("arm_")})
    head, earlier, tail = page.read_text().split(_FENCE)
    old, new = (text.strip().split("\n\n### ") for text in (earlier, tables))
    parts = {part.partition("\n")[0]: part for part in (old if old[0] == new[0] else []) + new}
    tables = "\n\n### ".join(parts.values()) + "\n"
    page.write_text(f"{head}{_FENCE}\n{tables}\n{_FENCE}{tail}")


def draw_quality(path: Path, outcomes: dict[str, Outcome]) -> None:
    if points := [point for outcome in outcomes.values() for point in outcome.points]:
        require("matplotlib")
        comparing.chart(points, path)


def draw(path: Path, outcomes: dict[str, Outcome]) -> None:
    """A bar for each ratio that has a goal, with a mark at the goal."""
    bars = {
        f"{name}: {figure.what}": figure
        for name, outcome in outcomes.items()
        for figure in outcome.figures
        if figure.unit == "x" and figure.goal
    }
    if not bars:
        return
    require("matplotlib")
    from matplotlib.figure import Figure as Chart

    chart = Chart(figsize=(10, 1.4 + 0.22 * len(bars)), layout="constrained")
    axes, labels, figures = chart.subplots(), list(bars), list(bars.values())
    colours = ["tab:blue" if figure.met else "tab:orange" for figure in figures]
    drawn = axes.barh(labels, [figure.value for figure in figures], color=colours, log=True)
    axes.bar_label(drawn, [_amount(figure.value, "x") for figure in figures], padding=6, size=8)
    axes.scatter([figure.goal for figure in figures], labels, marker="|", color="black", zorder=3)
    axes.set(xlabel="Ratio of speeds. | marks the goal; orange falls short.", title=hardware())
    axes.set_ylim(len(bars) - 0.4, -0.6)
    axes.tick_params(labelsize=8)
    axes.margins(x=0.1)
    chart.savefig(path)
