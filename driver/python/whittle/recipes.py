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


def expand(item: str) -> list[str]:
    """What an item of `quantize` stands for: a recipe file's items, or itself."""
    if "=" in item and not Path(item).is_file() or not item.endswith(".json"):
        return [item]
    with explained(f"cannot read the recipe '{item}'"):
        recipe = json.loads(Path(item).read_bytes())
    if not isinstance(recipe, dict) or recipe.get("version") != VERSION:
        raise Error(f"'{item}' is not a recipe of version {VERSION}")
    items = recipe.get("quantize")
    if not isinstance(items, list) or not all(isinstance(each, str) for each in items):
        raise Error(f"the recipe '{item}' needs \"quantize\", a list of strings")
    return items


def write(path: Path, items: Sequence[str]) -> None:
    path.write_text(json.dumps({"version": VERSION, "quantize": list(items)}, indent=2) + "\n")


@dataclass(frozen=True)
class Budget:
    """`best:BITS`, or `best:BITS:FORMAT+FORMAT...`."""

    bits: float
    formats: list[str]

    @classmethod
    def of(cls, item: str) -> "Budget | None":
        if not item.startswith("best:"):
            return None
        if not (found := re.fullmatch(r"best:(\d+\.?\d*)(?::(.+))?", item)):
            raise Error(f"best: takes a number of bits a weight, as in best:4.5, unlike '{item}'")
        return cls(float(found[1]), found[2].split("+") if found[2] else [])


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
