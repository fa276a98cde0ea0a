"""Exports a language model, compiles it in some formats, and compares their text, size and speed.

    python docs/examples/generate.py openai-community/gpt2 q8 q4 -- --numerics int8

What follows `--` goes to `whittle compile`.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from stepper import Stepper, divergence


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("model", help="a name on Hugging Face, or a folder")
    parser.add_argument("formats", nargs="*", default=["q4"], help="to compare with f32")
    parser.add_argument("--prompt", default="The history of computing begins with")
    parser.add_argument("--tokens", type=int, default=32, help="how many to generate")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="for the MLIR and libraries")
    split = arguments.index("--") if "--" in arguments else len(arguments)
    given = parser.parse_args(arguments[:split])
    given.options = arguments[split + 1 :]
    if given.tokens < 1:
        parser.error("--tokens must be at least 1")
    built = Path(__file__).resolve().parents[2] / "build/driver/whittle"
    given.whittle = shutil.which("whittle") or shutil.which(built)
    if not given.whittle:
        parser.error("whittle is not on PATH")
    return given


def compile_as(format_: str, program: Path, library: Path, given: argparse.Namespace) -> None:
    quantize = [] if format_ == "f32" else ["--quantize", format_]
    command = [given.whittle, "compile", program, "-o", library, *quantize, *given.options]
    if status := subprocess.run(command).returncode:
        sys.exit(status)


def compare(given: argparse.Namespace, folder: Path) -> None:
    formats = list(dict.fromkeys(["f32", *given.formats]))
    # A misspelt format or option is reported now, and not after the export.
    (empty := folder / "empty.mlir").write_text("func.func @main() { return }\n")
    for format_ in formats[1:]:
        command = [given.whittle, "opt", empty, "--quantize", format_, *given.options]
        if (done := subprocess.run(command, capture_output=True, text=True)).returncode:
            sys.exit(done.stderr.strip())

    import export
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    try:
        tokenizer = AutoTokenizer.from_pretrained(given.model)
        model = AutoModelForCausalLM.from_pretrained(given.model, dtype=torch.float32)
    except (OSError, ValueError) as problem:
        sys.exit(f"cannot load {given.model}: {problem}")
    prompt = tokenizer(given.prompt).input_ids
    length, limit = len(prompt) + given.tokens, model.config.max_position_embeddings
    if not prompt or length > limit:
        sys.exit(f"the prompt needs a token, and with --tokens it must fit in {limit}")

    print(f"Exporting {given.model}", file=sys.stderr)
    decoder, program = export.Decoder(model), folder / "model.mlir"
    export.save(export.decoder_step(decoder), program)

    rows = [f"{'format':8} {'MB':>7} {'tokens/s':>9} {'divergence':>11} {'same choice':>12}"]
    for number, format_ in enumerate(formats):
        name = Path(format_).stem
        print(f"Compiling as {name}", file=sys.stderr)
        library = folder / f"{number}-{name}.so"
        compile_as(format_, program, library, given)
        step = Stepper(library, decoder.entry, model.config.vocab_size, length)
        tokens = step.generate(prompt, given.tokens)
        print(f"{name}: {tokenizer.decode(tokens)!r}")

        # Every format reads the text that f32 wrote, so that their logits can be compared.
        if format_ == "f32":
            text = tokens[:-1]
        start = time.perf_counter()
        logits = step.read(text)
        speed = len(text) / (time.perf_counter() - start)
        if format_ == "f32":
            exact = logits
        same = np.mean(logits.argmax(-1) == exact.argmax(-1))
        size = library.stat().st_size / 1e6
        rows.append(
            f"{name:8} {size:7.1f} {speed:9.1f} {divergence(logits, exact):11.4f} {same:12.0%}"
        )

    with torch.no_grad():
        theirs = model(torch.tensor([text])).logits[0].numpy()
    error = np.linalg.norm(exact - theirs) / np.linalg.norm(theirs)
    agrees = np.array_equal(exact.argmax(-1), theirs.argmax(-1))
    print("", *rows, "", sep="\n")
    print(f"f32 against PyTorch: error {error:.1e}, {'the same' if agrees else 'other'} choices")


def main() -> None:
    given = parse(sys.argv[1:])
    with tempfile.TemporaryDirectory() as scratch:
        folder = given.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        compare(given, folder)


if __name__ == "__main__":
    main()
