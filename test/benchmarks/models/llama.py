"""llama.cpp, on a Q4_0 file that its own tools make."""

import ctypes
import sys
import tempfile
from functools import cache
from pathlib import Path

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
    from transformers import AutoTokenizer

    with tempfile.TemporaryDirectory(dir=to.parent) as folder:
        subject.model.save_pretrained(folder)
        AutoTokenizer.from_pretrained(subject.name).save_pretrained(folder)
        wide, script = f"{folder}/f32.gguf", ggml.SOURCE / "convert_hf_to_gguf.py"
        step(
            "converting to GGUF", sys.executable, script, folder, "--outtype=f32", "--outfile", wide
        )
        if _library().quantize(wide.encode(), bytes(to)):
            raise Unavailable("llama.cpp could not quantize the model")


def decoder(subject: Subject, threads: int) -> Step:
    path = subject.file("q4_0.gguf", lambda to: _convert(subject, to))
    context = ctypes.c_void_p(_library().start(bytes(path), threads, LENGTH))
    if not context:
        raise Unavailable(f"llama.cpp could not load {path}")

    def decode(token: int, position: int) -> np.ndarray:
        logits = _library().decode(context, token, position)
        return np.ctypeslib.as_array(logits, (subject.vocabulary,)).copy()

    return decode
