"""Races calls that are too long for bursts, as whole models are, one call a turn."""

import statistics
import time
from collections.abc import Callable, Mapping

from .race import SPIN_SECONDS, Settings
from .row import Figure, Outcome


def take_turns(
    calls: Mapping[str, Callable[[], object]], settings: Settings
) -> dict[str, list[float]]:
    seconds: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(min(settings.rounds, 5)):
        for name, call in calls.items():
            time.sleep(SPIN_SECONDS)
            start = settings.now()
            call()
            seconds[name].append(settings.now() - start)
    return seconds


def ratio(outcome: Outcome, ours: str, theirs: str, goal: float | None) -> Figure:
    rounds = zip(outcome.seconds[ours], outcome.seconds[theirs], strict=False)
    return Figure(f"{ours} / {theirs}", statistics.median(b / a for a, b in rounds), "x", goal)


def thread_counts(settings: Settings) -> dict[int, str]:
    """Each number of threads that can be timed, with the ending of its entrants' names."""
    return {1: ""} if settings.cpu_time else {1: "", 2: ", 2 threads"}
