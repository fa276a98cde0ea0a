"""Prints docs/natives.md, from the declarations of natives in rewrites/. `./dev docs` saves it."""

import re
from collections.abc import Iterator
from pathlib import Path

RULES = Path(__file__).resolve().parents[1] / "rewrites"
HEAD = """# Natives

Natives are the verbs that [rules](rules.md) call. A match calls those that start with a capital, and a rewrite the
others. One that is given what it cannot handle declines: the match then fails, or the rewrite is reported. To use
a native, include the file that declares it. `./dev docs` writes this page from those files.
"""
ITEM = re.compile(
    r"^//===- (?P<section>.*?) -+===//\n(?P<note>(?://(?: .*)?\n)*)"
    r"|^(?P<comment>(?:///.*\n)*)(?:Constraint|Rewrite) (?P<native>\w+\([^)]*\)(?:\s*-> \w+)?);",
    re.MULTILINE,
)


def prose(comment: str) -> str:
    return " ".join(re.sub("^/+", "", comment, flags=re.MULTILINE).split())


def describe(path: Path) -> Iterator[str]:
    """A table for each section of a file. A native without a comment joins its twin's row."""
    rows: list[tuple[list[str], str]] = []
    heading = ""
    for item in [*ITEM.finditer(path.read_text()), None]:
        if item and item["native"]:
            signature = f"`{' '.join(item['native'].split())}`"
            twin = rows and rows[-1][0][0].lower().split("(")[0] == signature.lower().split("(")[0]
            if twin and not item["comment"]:
                rows[-1][0].append(signature)
            else:
                rows.append(([signature], prose(item["comment"]).replace("|", r"\|")))
            continue
        if rows:
            lines = (f"| {'<br>'.join(names)} | {meaning} |\n" for names, meaning in rows)
            yield f"{heading}| Native | Meaning |\n|---|---|\n{''.join(lines)}"
        rows = []
        if item:
            heading = f"### {item['section']}\n\n{prose(item['note'])}".strip() + "\n\n"


def main() -> None:
    parts = [HEAD]
    for path in sorted(RULES.rglob("*.pdll"), key=lambda path: (path.parent != RULES, path)):
        if tables := list(describe(path)):
            name = path.relative_to(RULES)
            parts += [f"## [`{name}`](../rewrites/{name})\n", *tables]
    print("\n".join(parts), end="")


if __name__ == "__main__":
    main()
