"""The command line's options, as keywords."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from . import recipes, tool
from .errors import Error

Name = str | os.PathLike[str]


def listed(names: Name | Sequence[Name] | None) -> list[str]:
    several = names if isinstance(names, list | tuple) else [] if names is None else [names]
    return [os.fspath(name) if isinstance(name, os.PathLike) else str(name) for name in several]


@dataclass(frozen=True)
class Options:
    quantize: Name | Sequence[Name] | None = None
    calibrate: Any = None  # a text, a module's example inputs, or True for ones that whittle finds
    numerics: str | None = None
    threads: int | None = None
    cpu: str | None = None
    catalog: Name | Sequence[Name] | None = None
    params: Mapping[str, int] | Name | None = None  # values, or a file that `tune` wrote
    rewrites: Name | Sequence[Name] | None = None
    script: Name | None = None
    prefix: str | None = None
    flags: Sequence[str] = ()  # any other words for the command line

    @classmethod
    def of(cls, keywords: Mapping[str, Any]) -> "Options":
        known = [field.name for field in fields(cls)]
        if unknown := sorted(set(keywords) - set(known)):
            raise Error(f"no option is named '{unknown[0]}'; the options are {', '.join(known)}")
        items = [each for item in listed(keywords.get("quantize")) for each in recipes.expand(item)]
        options = cls(**{**keywords, "quantize": items or None})
        if options.calibrate is False:
            options = replace(options, calibrate=None)
        if options.calibrate is not None and not items:
            raise Error("calibrate prepares weights for a format, so it needs quantize too")
        if options.budget and any("=" not in item for item in options.formats):
            raise Error("best: chooses the format of every weight that no PATTERN=FORMAT names")
        return options

    @property
    def budget(self) -> recipes.Budget | None:
        """The first `best:BITS` in `quantize`."""
        return next(filter(None, map(recipes.Budget.of, listed(self.quantize))), None)

    @property
    def formats(self) -> list[str]:
        """The other items of `quantize`."""
        items = listed(self.quantize)
        if self.budget:
            items.remove(next(filter(recipes.Budget.of, items)))
        return items

    @property
    def needs_examples(self) -> bool:
        return self.calibrate is not None or self.budget is not None

    def words(self) -> list[str]:
        """For any command. Only `compile` takes the prefix."""
        names = ("quantize", "numerics", "threads", "cpu", "catalog", "rewrites", "script")
        words = [f"--{name}={value}" for name in names for value in listed(getattr(self, name))]
        if isinstance(self.params, Mapping):
            words += [f"--param={name}={value}" for name, value in self.params.items()]
        else:
            words += [f"--params={path}" for path in listed(self.params)]
        return words + listed(self.flags)

    def check(self) -> None:
        """Reports a misspelt format or value now, and not after a long export."""
        # A pattern would match no weight here.
        formats = [
            word if os.path.isfile(word) else word.split("=", 1)[-1]
            for word in self.formats + (self.budget.formats if self.budget else [])
        ]
        for name in dict.fromkeys(formats) or [None]:
            words = replace(self, quantize=name).words()
            tool.run("explain", "-", *words, stdin=b"func.func @main() { return }")

    def prompt_batch(self) -> int:
        """The catalog's parameter of that name; for several CPUs, the least."""
        batches = []
        for cpu in (self.cpu or "native").split(","):
            asked = replace(
                self, quantize=None, rewrites=None, script="batch", cpu=cpu.strip(), flags=()
            )
            said, _ = tool.run("opt", "-", *asked.words(), stdin=b"module {}")
            batches += re.findall(r"prompt_batch = (\d+)", said)
        return min(map(int, batches))

    def identity(self) -> Iterator[str | bytes]:
        """All that the compiled code depends on, beside the program."""
        words = self.words()
        words += self.budget.formats if self.budget else []
        text = self.calibrate if isinstance(self.calibrate, str | bool) else None
        yield repr((words, text, self.prefix, os.environ.get("WHITTLE_REQUIRE_STAGES")))
        # What follows any = may be a path, as in --quantize=PATTERN=FILE.
        values = [word.split("=", count)[-1] for word in words for count in (1, 2)]
        paths = [
            Path(value)
            for value in dict.fromkeys([*values, os.environ.get("WHITTLE_CATALOG")])
            if value
        ]
        seen: set[Path] = set()
        for path in paths:
            if os.path.isdir(path):
                for folder in ("rewrites", "transform_scripts"):
                    for file in sorted(filter(Path.is_file, (path / folder).rglob("*"))):
                        yield from (str(file), file.read_bytes())
            else:
                yield from _with_what_it_names(path, seen)


def _with_what_it_names(path: Path, seen: set[Path]) -> Iterator[bytes]:
    """A rule, script or format, the files that it quotes, and a rule's templates."""
    if not os.path.isfile(path) or path.resolve() in seen:
        return
    seen.add(path.resolve())
    yield (text := path.read_bytes())
    names = [os.fsdecode(name) for name in re.findall(rb'"([^"\n\0]+\.(?:pdll|mlir|td))"', text)]
    others = [folder / name for name in names for folder in (path.parent, Path())]
    if path.suffix == ".pdll":
        others += sorted(path.parent.glob("*.mlir"))
    for other in others:
        yield from _with_what_it_names(other, seen)
