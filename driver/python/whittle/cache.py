"""Keeps compiled programs on disk, each in a folder named by all that went into it."""

import hashlib
import os
import re
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from . import tool
from .errors import Error

_SIZES = "sizes"


def root() -> Path:
    """The folder in which the program keeps compiled rules too."""
    base = os.environ.get("XDG_CACHE_HOME", "")
    usual = (Path(base) if os.path.isabs(base) else Path.home() / ".cache") / "whittle"
    return Path(os.environ.get("WHITTLE_CACHE") or usual).absolute() / "programs"


def stamp(path: Path) -> str:
    """Stands for the contents of a file that is too large to read at each start."""
    try:
        status = path.stat()
    except OSError as problem:
        raise Error(f"cannot read '{path}': {problem.strerror}") from problem
    return f"{path.resolve()} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def digest(parts: Iterable[str | bytes | memoryview]) -> str:
    summary = hashlib.blake2b(digest_size=16)
    for part in parts:
        data = memoryview(os.fsencode(part) if isinstance(part, str) else part)
        summary.update(data.nbytes.to_bytes(8, "little"))
        summary.update(data)
    return summary.hexdigest()


def package_code() -> list[bytes]:
    """For the identity of what this package works out itself."""
    return [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]


def _host() -> str:
    first = Path("/proc/cpuinfo").read_text().partition("\n\n")[0]
    kind = re.findall(r"^(?:model|flags|Features|CPU part|isa).*", first, re.MULTILINE)
    return repr((kind, len(os.sched_getaffinity(0))))


def _sizes(folder: Path) -> str:
    files = sorted(path for path in folder.iterdir() if path.name != _SIZES)
    return repr([(path.name, path.stat().st_size) for path in files])


def _is_whole(folder: Path) -> bool:
    try:
        return (folder / _SIZES).read_text() == _sizes(folder)
    except OSError:
        return False


def entry(identity: Iterable[str | bytes], fill: Callable[[Path], object]) -> Path:
    """The folder for `identity`. If it is missing or damaged, `fill` writes it first."""
    folder = root() / digest([stamp(tool.executable()), _host(), *identity])
    if _is_whole(folder):
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        scratch = Path(tempfile.mkdtemp(prefix="unfinished-", dir=folder.parent))
    except OSError as problem:
        raise Error(f"cannot write to the cache; set WHITTLE_CACHE: {problem}") from problem
    try:
        fill(scratch)
        (scratch / _SIZES).write_text(_sizes(scratch))
        if folder.exists() and not _is_whole(folder):
            shutil.rmtree(folder, ignore_errors=True)
        scratch.rename(folder)
    except OSError as problem:
        if not _is_whole(folder):  # Else another process was faster.
            raise Error(f"cannot write '{folder}': {problem}") from problem
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    return folder
