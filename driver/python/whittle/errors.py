"""The package's one exception."""

from collections.abc import Iterator
from contextlib import contextmanager


class Error(RuntimeError):
    """Compiling or calling failed. `status` is that of the C function, if one returned it."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


@contextmanager
def needing_extra() -> Iterator[None]:
    """Around imports of what the plain wheel does not install."""
    try:
        yield
    except ModuleNotFoundError as problem:
        raise Error(f"{problem}; install whittle-compiler with its extra, [models]") from problem


@contextmanager
def explained(doing: str) -> Iterator[None]:
    """Around other libraries' code, which may raise anything."""
    try:
        yield
    except Error:
        raise
    except Exception as problem:
        raise Error(f"{doing}: {type(problem).__name__}: {str(problem)[:2000]}") from problem
