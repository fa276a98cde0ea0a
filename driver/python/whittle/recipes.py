"""A recipe gives each weight a format. This reads, writes and chooses one."""

import fnmatch
import json
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from .errors import Error, explained

VERSION = 1


def read(path: str) -> list[str]:
    """A recipe's entries, as `PATTERN=FORMAT`."""
    with explained(f"cannot read the recipe '{path}'"):
        recipe = json.loads(Path(path).read_bytes())
    if not isinstance(recipe, dict) or recipe.get("version") != VERSION:
        raise Error(f"'{path}' is not a recipe of version {VERSION}, which this whittle reads")
    formats = recipe.get("formats")
    if not isinstance(formats, dict) or not all(isinstance(name, str) for name in formats.values()):
        raise Error(f"the recipe '{path}' needs \"formats\", with a format's name for each pattern")
    return [f"{pattern}={name}" for pattern, name in formats.items()]


def write(path: Path, items: Sequence[str]) -> None:
    formats = dict(item.split("=", 1) for item in items)
    path.write_text(json.dumps({"version": VERSION, "formats": formats}, indent=2) + "\n")


@dataclass(frozen=True)
class Budget:
    """`best:BITS`, or `best:BITS:FORMAT,FORMAT,...`."""

    bits: float
    formats: list[str]

    @classmethod
    def of(cls, item: str) -> "Budget | None":
        if not item.startswith("best:"):
            return None
        if not (found := re.fullmatch(r"best:(\d+\.?\d*)(?::(.+))?", item)):
            raise Error(f"best: takes a number of bits a weight, as in best:4.5, unlike '{item}'")
        return cls(float(found[1]), found[2].split(",") if found[2] else [])


def _without_braces(pattern: str) -> Iterator[str]:
    if braces := re.search(r"\{([^{}]*)\}", pattern):
        for choice in braces[1].split(","):
            yield from _without_braces(pattern.replace(braces[0], choice, 1))
    else:
        yield pattern


def format_of(names: Sequence[str], items: Sequence[str]) -> tuple[str | None, bool]:
    """The format that `--quantize` gives a weight of these names, and whether a pattern chose it."""
    plain = None
    for item in items:
        if "=" not in item or Path(item).is_file():
            plain = item
            continue
        pattern, name = item.split("=", 1)
        globs = [f"*.{glob}.*" for glob in _without_braces(pattern)]
        if any(fnmatch.fnmatchcase(f".{own}.", glob) for own in names for glob in globs):
            return name, True
    return plain, False


@dataclass(frozen=True)
class Choice:
    format: str
    bits: float  # of the whole weight
    harm: float


def choose(choices: Mapping[str, Sequence[Choice]], bits: float) -> dict[str, Choice]:
    """For each weight, the choice that makes the total harm least within this many bits in all.

    It starts from the smallest, and always takes the step that removes the most harm for its bits.
    """
    chosen = {name: min(some, key=lambda c: (c.bits, c.harm)) for name, some in choices.items()}
    spare = bits - sum(choice.bits for choice in chosen.values())

    def gain(step: tuple[str, Choice]) -> float:
        now, then = chosen[step[0]], step[1]
        return (now.harm - then.harm) / (then.bits - now.bits) if then.bits > now.bits else math.inf

    while steps := [
        (name, choice)
        for name, some in choices.items()
        for choice in some
        if choice.harm < chosen[name].harm and choice.bits - chosen[name].bits <= spare
    ]:
        name, choice = max(steps, key=gain)
        spare -= choice.bits - chosen[name].bits
        chosen[name] = choice
    return chosen
