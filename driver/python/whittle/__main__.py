"""python -m whittle: generates text with a language model, exports it, or compares formats."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from . import comparing
from .errors import Error
from .hub import find_checkpoint
from .language import LanguageModel, compile_checkpoint, save_compiled
from .options import Options
from .sampling import Sampler


def parse(arguments: list[str]) -> argparse.Namespace:
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument("model", help="a name on Hugging Face, a folder, or a .gguf file")
    shared.add_argument("--numerics", default="fast", help="default: fast")
    shared.add_argument("--cache", default="f16", help="f32, f16 (default) or bf16")
    shared.add_argument("--calibrate", type=Path, metavar="FILE", help="a text to calibrate on")
    shared.add_argument("--threads", type=int)
    shared.add_argument("--cpu")
    shared.add_argument("--catalog", action="append", metavar="DIR")
    shared.add_argument("--params", metavar="FILE")
    parser = argparse.ArgumentParser(prog="python -m whittle", description=__doc__)
    commands = parser.add_subparsers(required=True)

    def add(run: Any) -> argparse.ArgumentParser:
        command = commands.add_parser(run.__name__, parents=[shared], help=run.__doc__)
        command.set_defaults(run=run)
        if run is not compare:
            command.add_argument("--quantize", action="append", metavar="[PATTERN=]FORMAT")
        return command

    command = add(generate)
    command.add_argument("words", nargs="?", metavar="PROMPT", help="default: standard input")
    command.add_argument("--prompt", help="the same")
    command.add_argument("--raw", action="store_true", help="complete, with no chat template")
    command.add_argument("--system", help="a chat's system message")
    command.add_argument("--max-tokens", type=int, default=256)
    command.add_argument("--context", type=int, default=4096)
    command.add_argument("--temperature", type=float, default=0)
    command.add_argument("--top-p", type=float, default=1)
    command.add_argument("--seed", type=int)
    command = add(export)
    command.add_argument("-o", "--output", type=Path, required=True, metavar="FOLDER")
    command.add_argument("--prefix", help="of the C names")
    command = add(compare)
    command.add_argument("formats", nargs="+", metavar="FORMAT", help="or a mix: q4,lm_head=q8")
    command.add_argument("--text", type=Path, required=True, metavar="FILE")
    command.add_argument("--context", type=int, default=512, help="the most tokens to read")
    command.add_argument("--json", nargs="?", const="-", metavar="FILE", help="default: print it")
    command.add_argument("--chart", type=Path, metavar="FILE", help="a .png, .svg or .pdf")

    given, rest = parser.parse_known_args(arguments)
    # argparse gives up on an optional positional argument once an option has come.
    if given.run is generate and given.words is None and rest and not rest[0].startswith("-"):
        given.words = rest.pop(0)
    if rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    return given


def _options(given: argparse.Namespace) -> dict[str, Any]:
    names = ("quantize", "numerics", "threads", "cpu", "catalog", "params", "prefix")
    options = {name: value for name in names if (value := getattr(given, name, None)) is not None}
    if given.calibrate:
        options["calibrate"] = given.calibrate.read_text("utf-8-sig")
    return options


def generate(given: argparse.Namespace) -> None:
    """Answer or complete a prompt, or chat on a terminal"""
    sampling = {"temperature": given.temperature, "top_p": given.top_p, "seed": given.seed}
    Sampler(**sampling)  # Wrong values are reported before the long work.
    model = LanguageModel(given.model, context=given.context, cache=given.cache, **_options(given))
    chats = model.tokenizer.chat_template and not given.raw
    if given.system and not chats:
        raise Error("--system needs a chat template")
    messages = [{"role": "system", "content": given.system}] if given.system else []

    def answer(text: str) -> None:
        messages.append({"role": "user", "content": text})
        print("" if chats else text, end="")
        reply = ""
        for piece in model.generate(messages if chats else text, given.max_tokens, **sampling):
            print(piece, end="", flush=True)
            reply += piece
        print()
        messages.append({"role": "assistant", "content": reply})

    prompt = given.words if given.prompt is None else given.prompt
    if prompt is not None or not sys.stdin.isatty():
        return answer(sys.stdin.read().removesuffix("\n") if prompt is None else prompt)
    while True:
        try:
            if line := input("> "):
                answer(line)
        except EOFError:
            return print()


def export(given: argparse.Namespace) -> None:
    """Write a library, its header and its weights"""
    compiled = compile_checkpoint(
        find_checkpoint(given.model), given.cache, Options.of(_options(given))
    )
    print(*save_compiled(compiled, given.output), sep="\n")


def compare(given: argparse.Namespace) -> None:
    """Measure size, quality and speed in each format"""
    text, options = given.text.read_text("utf-8-sig"), _options(given)
    for name in set(given.formats) - {comparing.ORIGINAL}:
        Options.of(options | {"quantize": name.split(",")}).check()

    def load(name: str | None) -> LanguageModel:
        mix = {"quantize": name.split(",")} if name else {"calibrate": None}
        return LanguageModel(given.model, context=given.context, cache=given.cache, **options | mix)

    rows = comparing.compare(load, given.formats, text)
    report = json.dumps([vars(row) for row in rows], indent=2)
    print(report if given.json == "-" else comparing.table(rows))
    if given.json not in (None, "-"):
        Path(given.json).write_text(report + "\n")
    if given.chart:
        comparing.chart(rows, given.chart)


def main(arguments: list[str]) -> None:
    given = parse(arguments)
    try:
        given.run(given)
    except (Error, OSError, UnicodeError) as problem:
        sys.exit(f"whittle: error: {problem}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main(sys.argv[1:])
