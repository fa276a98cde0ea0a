"""Times several ways of doing the same work, in turns, so that they share the machine's drift."""

import itertools
import math
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

COLD_BYTES = 256 << 20
SPIN_SECONDS = 0.25  # Idle threads spin for less than this before they sleep.
_TURN_SECONDS = 0.04
_SLOW_SECONDS = 1.5  # An entrant that has taken this long in all, and had three turns, stops.


class Unavailable(Exception):
    """A peer cannot be installed, or cannot do this work."""


@dataclass(frozen=True)
class Settings:
    cpu: str | None = None
    rounds: int = 11
    goals_only: bool = False
    cpu_time: bool = False
    options: tuple[str, ...] = ()

    def now(self) -> float:
        return time.process_time() if self.cpu_time else time.perf_counter()


@dataclass
class Entrant:
    """`calls` each do the work on their own copy of the weights, and are made in rotation."""

    calls: Sequence[Callable[[], object]]
    check: Callable[[], None]  # Raises AssertionError if the last call's result is wrong.
    work: float = 1  # How many times one call does the row's work.
    threaded: bool = False
    _rotation: Iterator[Callable[[], object]] = field(init=False)

    def __post_init__(self) -> None:
        self._rotation = itertools.cycle(self.calls)

    def call(self) -> None:
        next(self._rotation)()

    def turn(self, settings: Settings) -> float:
        """The median time of a short burst of calls, in seconds for the row's work."""
        times: list[float] = []
        while sum(times) < _TURN_SECONDS:
            call = next(self._rotation)
            start = settings.now()
            call()
            times.append(settings.now() - start)
        if self.threaded:
            time.sleep(SPIN_SECONDS)
        return statistics.median(times) / self.work


def race(entrants: dict[str, Entrant], settings: Settings) -> dict[str, list[float]]:
    """Each entrant's time in each round."""
    times: dict[str, list[float]] = {name: [] for name in entrants}
    for _ in range(settings.rounds):
        for name, entrant in entrants.items():
            if len(times[name]) < 3 or sum(times[name]) * entrant.work < _SLOW_SECONDS:
                times[name].append(entrant.turn(settings))
    return times


def fastest(variants: Sequence[Entrant]) -> Entrant:
    """The best of the ways to set up one peer, by a short race."""
    if len(variants) == 1:
        return variants[0]
    entrants = {str(index): variant for index, variant in enumerate(variants)}
    times = race(entrants, Settings(rounds=3, cpu_time=True))
    return entrants[min(times, key=lambda name: min(times[name]))]


def cold_copies(size: int) -> range:
    """Enough copies of `size` bytes that one has left the caches when its turn comes again."""
    return range(math.ceil(COLD_BYTES / size))


def aligned(data: np.ndarray) -> np.ndarray:
    """A copy of some bytes that starts on a cache line, as the peers' own buffers do."""
    room = np.empty(data.size + 64, np.uint8)
    copy = room[-room.ctypes.data % 64 :][: data.size]
    copy[:] = data
    return copy
