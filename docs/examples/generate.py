"""Exports a language model, compiles it in some formats, and compares their text, size and speed.

    python docs/examples/generate.py openai-community/gpt2 q8 q4 -- --numerics int8

What follows `--` goes to `whittle compile`.
"""

import argparse
import sys
from pathlib import Path

# A clone needs no install.
sys.path.append(str(Path(__file__).resolve().parents[2] / "driver/python"))
import whittle
from whittle import comparing


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("model", help="a name on Hugging Face, or a folder")
    parser.add_argument("formats", nargs="*", default=["q4"], help="to compare with the original")
    parser.add_argument("--prompt", default="The history of computing begins with")
    parser.add_argument("--tokens", type=int, default=32, help="how many to generate")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="for the libraries and weights")
    split = arguments.index("--") if "--" in arguments else len(arguments)
    given = parser.parse_args(arguments[:split])
    given.options = arguments[split + 1 :]
    if given.tokens < 1:
        parser.error("--tokens must be at least 1")
    return given


def main() -> None:
    given = parse(sys.argv[1:])
    numerics = None if any(word.startswith("--numerics") for word in given.options) else "relaxed"

    def load(format_: str | None) -> whittle.LanguageModel:
        return whittle.LanguageModel(
            given.model, format_, cache="f32", numerics=numerics, flags=given.options
        )

    formats = [format_ for format_ in given.formats if format_ != "f32"]
    texts = []
    for format_ in [None, *formats]:
        model, name = load(format_), Path(format_ or comparing.ORIGINAL).stem
        texts.append(given.prompt + "".join(model.generate(given.prompt, given.tokens)))
        print(f"{name}: {texts[-1]!r}")
        if given.keep:
            model.save(given.keep / name)
    # Every format reads the text that the original wrote, so that their logits can be compared.
    print("", comparing.table(comparing.compare(load, formats, texts[0])), sep="\n")


if __name__ == "__main__":
    try:
        main()
    except whittle.Error as problem:
        sys.exit(str(problem))
