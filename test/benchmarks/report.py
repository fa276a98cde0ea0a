"""Shows outcomes: on the terminal, and as JSON, Markdown and a chart."""

import dataclasses
import json
import os
import re
import statistics
from pathlib import Path

from .peers.install import VERSIONS, require
from .race import Settings
from .row import Figure, Outcome

_COSTS = ("compile time", "scratch memory")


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
        print(f"  left out {note}")
    for failure in outcome.failures:
        print(f"  FAILED {failure}")


def hardware() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return f"{model[1] if model else os.uname().machine}, {os.cpu_count()} cores"


def write_json(path: Path, outcomes: dict[str, Outcome], settings: Settings) -> None:
    rows = {name: dataclasses.asdict(outcome) for name, outcome in outcomes.items()}
    about = {"hardware": hardware(), "settings": dataclasses.asdict(settings), "peers": VERSIONS}
    path.write_text(json.dumps(about | {"rows": rows}, indent=1) + "\n")


def write_markdown(path: Path, outcomes: dict[str, Outcome]) -> None:
    """One table for each kind of work, which is the first word of a row's name."""
    kinds: dict[str, list[str]] = {}
    times = ["| Row | Median ms | Compile time | Scratch memory |", "|---|---|--:|--:|"]
    remarks = []
    for name, outcome in outcomes.items():
        costs = dict.fromkeys(_COSTS, "")
        for figure in outcome.figures:
            value = _amount(figure.value, figure.unit)
            value = value if figure.met else f"**{value}** (short)"
            if figure.what in costs:
                costs[figure.what] = value
            else:
                kind = name.partition("_")[0]
                head = [f"## {kind}\n", "| Row | Figure | Measured | Goal |", "|---|---|--:|--:|"]
                table = kinds.setdefault(kind, head)
                table.append(f"| `{name}` | {figure.what} | {value} | {_goal(figure)} |")
        if outcome.seconds:
            times.append(f"| `{name}` | {_times(outcome)} | {' | '.join(costs.values())} |")
        remarks += [
            f"- `{name}`: {' '.join(text.split())}" for text in outcome.notes + outcome.failures
        ]
    blocks = [[f"Measured on {hardware()}."], *kinds.values(), ["## Times"], times, remarks]
    path.write_text("\n\n".join("\n".join(block) for block in blocks if block) + "\n")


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
