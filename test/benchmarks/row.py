"""A row of the benchmark: who races, what the goals are, and what came of it."""

import statistics
from collections.abc import Callable
from dataclasses import dataclass, field
from subprocess import CalledProcessError

from support import WhittleError
from support.workloads import Case
from whittle import comparing

from .kernel import Kernel, scratch_bytes
from .race import Entrant, Settings, Unavailable, race

_MODES = {
    "whittle": ("relaxed", 1),
    "whittle int8": ("int8", 1),
    "whittle fast": ("fast", 1),
    "whittle, 2 threads": ("relaxed", 2),
    "whittle int8, 2 threads": ("int8", 2),
    "whittle fast, 2 threads": ("fast", 2),
}


@dataclass(frozen=True)
class Figure:
    """A measured number beside its goal. A ratio of speeds has the unit "x"."""

    what: str
    value: float
    unit: str
    goal: float | None = None

    @property
    def met(self) -> bool:
        if self.goal is None:
            return True
        return self.value >= self.goal if self.unit == "x" else self.value < self.goal


@dataclass
class Outcome:
    seconds: dict[str, list[float]] = field(default_factory=dict)  # by entrant, then by round
    figures: list[Figure] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # such as what a peer could not do
    failures: list[str] = field(default_factory=list)  # what whittle got wrong
    points: list[comparing.Row] = field(default_factory=list)  # for the chart of quality


Row = Callable[[Settings], Outcome]


@dataclass(frozen=True)
class Contest:
    """The usual row: one program, compiled in some modes, against some peers."""

    case: Callable[[], Case]
    peers: dict[str, Callable[[Case], Entrant]]
    # (whittle in a mode, a peer or another mode, the least ratio of their speeds or None)
    ratios: list[tuple[str, str, float | None]]
    compile_seconds: float = 3
    scratch_megabytes: float = 8
    cold: bool = True
    repeats: int = 1  # calls made from C for each that is timed, where one is too short
    elements: int = 0  # if set, each must take under a nanosecond

    def __call__(self, settings: Settings) -> Outcome:
        outcome, case = Outcome(), self.case()
        ratios = [ratio for ratio in self.ratios if ratio[2] or not settings.goals_only]
        if settings.cpu_time:
            ratios = [ratio for ratio in ratios if "threads" not in ratio[0]]
        names = dict.fromkeys(name for ratio in ratios for name in ratio[:2]) or ["whittle"]

        entrants = {}
        costs: list[tuple[float, int]] = []
        for name in names:
            try:
                if name in _MODES:
                    entrant = self._whittle(name, case, settings, costs)
                else:
                    entrant = self.peers[name](case)
                entrant.call()
                entrant.check()
                entrants[name] = entrant
            except (AssertionError, CalledProcessError, Unavailable, WhittleError) as problem:
                (outcome.failures if name in _MODES else outcome.notes).append(f"{name}: {problem}")

        outcome.seconds = race(entrants, settings)
        for ours, theirs, goal in ratios:
            if ours in entrants and theirs in entrants:
                rounds = zip(outcome.seconds[ours], outcome.seconds[theirs], strict=False)
                ratio = statistics.median(other / own for own, other in rounds)
                outcome.figures.append(Figure(f"{ours} / {theirs}", ratio, "x", goal))
        if self.elements and "whittle" in entrants:
            each = statistics.median(outcome.seconds["whittle"]) / self.elements
            outcome.figures.append(Figure("time an element", each * 1e9, "ns", 1))
        if costs:
            seconds, scratch = map(max, zip(*costs, strict=True))
            outcome.figures.append(Figure("compile time", seconds, "s", self.compile_seconds))
            outcome.figures.append(
                Figure("scratch memory", scratch / 1e6, "MB", self.scratch_megabytes)
            )
        return outcome

    def _whittle(
        self, name: str, case: Case, settings: Settings, costs: list[tuple[float, int]]
    ) -> Entrant:
        kernel = Kernel(case, settings, *_MODES[name])
        entrant = kernel.entrant(self.cold, self.repeats)
        costs.append((kernel.compile_seconds, scratch_bytes(entrant.call)))
        return entrant
