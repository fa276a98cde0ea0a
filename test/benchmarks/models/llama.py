"""llama.cpp, on a Q4_0 file that its own tools make."""

import ctypes
import sys
import tempfile
from functools import cache, partial
from pathlib import Path
from timeit import timeit

import numpy as np

from ..peers import ggml, native
from ..peers.install import require, step
from ..race import Unavailable
from .subject import LENGTH, Step, Subject


@cache
def _library() -> ctypes.CDLL:
    llama = ggml.build("llama")
    includes = [f"-I{ggml.SOURCE / folder}" for folder in ("include", "ggml/include")]
    source = Path(__file__).with_suffix(".c").read_text()
    library = native.load("c", source, *includes, str(llama), f"-Wl,-rpath,{llama.parent}")
    library.start.restype = ctypes.c_void_p
    library.decode.restype = ctypes.POINTER(ctypes.c_float)
    return library


def _convert(subject: Subject, to: Path) -> None:
    require("sentencepiece")
    from transformers import AutoModelForCausalLM, AutoTokenizer

    # A fresh copy, as exporting makes a model save buffers that the converter refuses.
    model = AutoModelForCausalLM.from_pretrained(subject.name)
    # ggml repacks a matrix only if its rows come in eights, and GPT-2's output layer's do not.
    model.resize_token_embeddings(pad_to_multiple_of=8, mean_resizing=False)
    with tempfile.TemporaryDirectory(dir=to.parent) as folder:
        model.save_pretrained(folder)
        AutoTokenizer.from_pretrained(subject.name).save_pretrained(folder)
        wide, script = f"{folder}/f32.gguf", ggml.SOURCE / "convert_hf_to_gguf.py"
        step(
            "converting to GGUF", sys.executable, script, folder, "--outtype=f32", "--outfile", wide
        )
        if _library().quantize(wide.encode(), bytes(to)):
            raise Unavailable("llama.cpp could not quantize the model")


def _start(subject: Subject, threads: int, flash_attention: bool) -> Step:
    path = subject.file("q4_0.gguf", lambda to: _convert(subject, to))
    context = ctypes.c_void_p(_library().start(bytes(path), threads, LENGTH, flash_attention))
    if not context:
        raise Unavailable(f"llama.cpp could not load {path}")

    def decode(token: int, position: int) -> np.ndarray:
        logits = _library().decode(context, token, position)
        return np.ctypeslib.as_array(logits, (subject.vocabulary,)).copy()

    return decode


def decoder(subject: Subject, threads: int) -> Step:
    """The faster of llama.cpp with and without flash attention."""
    steps = [_start(subject, threads, flash_attention) for flash_attention in (False, True)]
    for each in steps:
        each(0, 0)  # touches the weights' pages
    return min(steps, key=lambda each: timeit(partial(subject.read, each), number=1))
