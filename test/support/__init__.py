"""What Python tests share: running programs, calling compiled ones, and comparing results."""

from .compare import assert_close, assert_same, raises, relative_error
from .elements import dtype_of, pack, unpack
from .library import Library
from .tool import ROOT, WhittleError, run, whittle

__all__ = [
    "ROOT",
    "Library",
    "WhittleError",
    "assert_close",
    "assert_same",
    "dtype_of",
    "pack",
    "raises",
    "relative_error",
    "run",
    "unpack",
    "whittle",
]
