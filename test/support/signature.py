"""Reads function signatures from MLIR text."""

import re
from dataclasses import dataclass

_FUNCTION = re.compile(r"func\.func\s+(?:public\s+)?@([\w$.]+)\s*\(([^)]*)\)\s*(?:->([^{]*))?")
_TYPE = re.compile(
    r"(?<![\w%])(?:(tensor|memref|vector)<((?:[\d?]+x)*))?(index|[su]?i\d+|[bt]?f\d+\w*)\b"
)


@dataclass(frozen=True)
class Type:
    kind: str  # "tensor", "memref", "vector" or "scalar"
    shape: tuple[int | None, ...]  # None for a dynamic size
    element: str


@dataclass(frozen=True)
class Signature:
    name: str
    arguments: list[Type]
    results: list[Type]


def _types(text: str) -> list[Type]:
    return [
        Type(kind or "scalar", tuple(map(_size, sizes.split("x")[:-1])), element)
        for kind, sizes, element in _TYPE.findall(re.sub(r"\{[^}]*\}", "", text))
    ]


def _size(text: str) -> int | None:
    return None if text == "?" else int(text)


def signature(program: str, function: str | None = None) -> Signature:
    """The signature of a public function: by default `main`, or the only one."""
    found = {
        name: Signature(name, _types(arguments), _types(results))
        for name, arguments, results in _FUNCTION.findall(re.sub(r"//.*", "", program))
    }
    return found[function or (next(iter(found)) if len(found) == 1 else "main")]
