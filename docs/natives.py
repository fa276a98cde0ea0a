"""Prints docs/natives.md, from the declarations in rewrites/lib. `./dev docs` saves it."""

import re
from collections.abc import Iterator
from pathlib import Path

RULES = Path(__file__).resolve().parents[1] / "rewrites"
HEAD = """# Natives and helpers

These are the verbs that [rules](rules.md) call, and `#include "prelude.pdll"` declares them all. The driver implements a
*native*. A *helper* is written in PDLL. Where a helper is short, its definition stands as its meaning.

A match calls the names that start with a capital, and a rewrite calls the others. A native that is given what it cannot
handle declines: the match then fails, or the rewrite is reported. The names of earlier releases are in
[`aliases/natives.pdll`](../rewrites/aliases/natives.pdll). `./dev docs` writes this page.
"""
DECLARATION = re.compile(
    r"^(?P<comment>(?:///.*\n)*)(?:Constraint|Rewrite) "
    r"(?P<signature>(?P<name>\w+)\([^)]*\)(?:\s*-> \w+)?)"
    r"\s*(?:;|=>(?P<value>[^;]*);|\{(?P<body>.*\}$|(?s:.*?)^\}))",
    re.MULTILINE,
)


def prose(comment: str) -> str:
    return " ".join(re.sub("^/+", "", comment, flags=re.MULTILINE).split())


def definition(item: re.Match[str]) -> str:
    return " ".join((item["value"] or item["body"] or "").removesuffix("}").split())


def table(title: str, items: list[re.Match[str]]) -> Iterator[str]:
    """A declaration without a comment joins its twin in the other case, or shows its definition."""
    rows: list[tuple[list[str], str]] = []
    for before, item in zip([None, *items], items, strict=False):
        signature = f"`{' '.join(item['signature'].split())}`"
        if before and before["name"].lower() == item["name"].lower() and not item["comment"]:
            rows[-1][0].append(signature)
        else:
            meaning = prose(item["comment"]) or (definition(item) and f"`{definition(item)}`")
            rows.append(([signature], meaning.replace("|", r"\|")))
    if rows:
        lines = (f"| {'<br>'.join(names)} | {meaning} |\n" for names, meaning in rows)
        yield f"| {title} | Meaning |\n|---|---|\n{''.join(lines)}"


def main() -> None:
    parts = [HEAD]
    for path in sorted((RULES / "lib").glob("*.pdll")):
        text = path.read_text()
        # A file of predicates is no header, so its helpers are its own.
        is_header = not re.search("^Pattern ", text, re.MULTILINE)
        if is_header and (items := list(DECLARATION.finditer(text))):
            parts += [f"## [`lib/{path.name}`](../rewrites/lib/{path.name})\n"]
            parts += [prose(text.split("#include")[0].split("\n\n")[0]) + "\n"]
            parts += table("Native", [item for item in items if not definition(item)])
            parts += table("Helper", [item for item in items if definition(item)])
    print("\n".join(parts), end="")


if __name__ == "__main__":
    main()
