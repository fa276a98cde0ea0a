"""Compiles MLIR, through the cache."""

import json
import os
import shutil
import tempfile
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import cache, tool
from .errors import Error
from .library import Library
from .options import Name, Options, listed


@dataclass(frozen=True)
class Source:
    """MLIR, and the weights that it names."""

    text: bytes
    path: Path | None = None  # for messages
    weights: Callable[[Path], Sequence[Path]] | None = None  # gives files, in any scratch folder
    weights_identity: str = ""

    @classmethod
    def of(cls, program: Name | bytes, weights: Name | Sequence[Name]) -> "Source":
        files = [Path(name).absolute() for name in listed(weights)]
        named = ((lambda _: files) if files else None, " ".join(map(cache.stamp, files)))
        if isinstance(program, bytes):
            return cls(program, None, *named)
        if isinstance(program, str) and "{" in program and not os.path.isfile(program):
            return cls(program.encode(), None, *named)
        try:
            return cls(Path(program).read_bytes(), Path(program).absolute(), *named)
        except OSError as problem:
            raise Error(f"cannot read '{program}': {problem.strerror}") from problem

    def run(self, command: str, *words: str | Path) -> tuple[str, str]:
        with tempfile.TemporaryDirectory() as scratch:
            files = self.weights(Path(scratch)) if self.weights else []
            weights = [f"--weights={file}" for file in files]
            if self.path and self.path.is_file() and self.path.read_bytes() == self.text:
                return tool.run(command, self.path, *weights, *words)
            return tool.run(command, "-", *weights, *words, stdin=self.text)

    def compile(self, library: Path, options: Options) -> None:
        """Writes the library, and beside it the header, interface, weights and warnings."""
        beside = {"header": ".h", "interface": ".json"}
        if self.weights:
            beside["weights-out"] = ".weights"
        words = [f"--{option}={library.with_suffix(suffix)}" for option, suffix in beside.items()]
        words += [] if options.prefix is None else [f"--prefix={options.prefix}"]
        log = self.run("compile", "-o", library, *words, *options.words())[1]
        library.with_suffix(".log").write_text(log)


def copy_files(files: Mapping[Path, Path]) -> list[Path]:
    """Copies each source to its target, and replaces no target until all are written."""
    staged = {
        target: target.with_name(f"{target.name}.{os.getpid()}.tmp") for target in files.values()
    }
    try:
        for source, target in files.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, staged[target])
        for target, temporary in staged.items():
            temporary.replace(target)
    except OSError as problem:
        raise Error(f"cannot write '{target}': {problem.strerror}") from problem
    finally:
        for temporary in filter(Path.exists, staged.values()):
            temporary.unlink()
    return list(staged)


def files_to_ship(library: Path, target: Path) -> dict[Path, Path]:
    files = {
        library.with_suffix(end): target.with_suffix(end) for end in (".h", ".json", ".weights")
    }
    # The machine that it goes to may have no OpenMP runtime.
    runtime = tool.BUNDLE / "lib/libomp.so.5"
    if runtime.exists() and runtime.name.encode() in library.read_bytes():
        files[runtime] = target.with_name(runtime.name)
    return {library: target} | {source: to for source, to in files.items() if source.exists()}


class Program:
    """A compiled program. Call it as a `Library`."""

    def __init__(self, source: Source, options: Options) -> None:
        self.source, self.options = source, options
        identity = [source.text, str(source.path), source.weights_identity, *options.identity()]
        folder = cache.entry(identity, lambda to: source.compile(to / "program.so", options))
        self.path = folder / "program.so"
        if log := self.path.with_suffix(".log").read_text():
            warnings.warn(log, stacklevel=3)
        self._library: Library | None = None

    @property
    def library(self) -> Library:
        """Loaded when first needed, so that code for another CPU can still be saved."""
        self._library = self._library or Library(self.path)
        return self._library

    def __call__(self, *values: Any) -> Any:
        return self.library(*values)

    def __getitem__(self, name: str) -> Callable[..., Any]:
        return self.library[name]

    def save(self, path: Name) -> list[Path]:
        """Writes the library to `NAME.so`, and beside it all that goes with it."""
        if Path(path).suffix != ".so":
            raise Error(f"the name of a library must end in .so, unlike '{path}'")
        return copy_files(files_to_ship(self.path, Path(path)))

    def explain(self) -> str:
        """How each kernel is compiled, and why."""
        return self.source.run("explain", *self.options.words())[0]

    def kernels(self) -> list[dict[str, Any]]:
        """The same, as `whittle explain --json` gives it."""
        return json.loads(self.source.run("explain", "--json", *self.options.words())[0])
