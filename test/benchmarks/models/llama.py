"""llama.cpp, on files that its own tools make."""

import ctypes
import sys
import tempfile
import weakref
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from timeit import timeit

import numpy as np

from ..peers import ggml, native
from ..peers.install import require, step
from ..race import Unavailable
from .subject import LENGTH, Step, Subject, cached

_BATCH = 2048  # the most tokens that a context takes at once, by default


@cache
def _library() -> ctypes.CDLL:
    llama = ggml.build("llama")
    includes = [f"-I{ggml.SOURCE / folder}" for folder in ("include", "ggml/include")]
    source = Path(__file__).with_suffix(".c").read_text()
    library = native.load("c", source, *includes, str(llama), f"-Wl,-rpath,{llama.parent}")
    library.start.restype = ctypes.c_void_p
    library.decode.restype = ctypes.POINTER(ctypes.c_float)
    return library


def _convert(name: str, kind: str, to: Path) -> None:
    require("sentencepiece")
    from transformers import AutoModelForCausalLM, AutoTokenizer

    # A fresh copy, as exporting makes a model save buffers that the converter refuses.
    model = AutoModelForCausalLM.from_pretrained(name)
    # ggml repacks a matrix only if its rows come in eights, and GPT-2's output layer's do not.
    model.resize_token_embeddings(pad_to_multiple_of=8, mean_resizing=False)
    with tempfile.TemporaryDirectory(dir=to.parent) as folder:
        model.save_pretrained(folder)
        AutoTokenizer.from_pretrained(name).save_pretrained(folder)
        wide, script = f"{folder}/f32.gguf", ggml.SOURCE / "convert_hf_to_gguf.py"
        step(
            "converting to GGUF", sys.executable, script, folder, "--outtype=f32", "--outfile", wide
        )
        if _library().quantize(wide.encode(), bytes(to), kind == "q4_k"):
            raise Unavailable("llama.cpp could not quantize the model")


class Context:
    """A model in `q4_0` or `q4_k`, with llama.cpp's default f16 cache and batches."""

    def __init__(
        self, name: str, kind: str, threads: int, length: int, flash_attention: bool
    ) -> None:
        from transformers import AutoConfig

        self.path = cached(name, f"{kind}.gguf", partial(_convert, name, kind))
        self._vocabulary = AutoConfig.from_pretrained(name).vocab_size
        self._handle = ctypes.c_void_p(
            _library().start(bytes(self.path), threads, length, flash_attention)
        )
        if not self._handle:
            raise Unavailable(f"llama.cpp could not load {self.path}")
        weakref.finalize(self, _library().stop, self._handle)

    def read(self, tokens: Sequence[int], position: int) -> np.ndarray:
        """The logits after the last of the tokens, which replace all from `position` on."""
        for first in range(0, len(tokens), _BATCH):
            piece = np.array(tokens[first : first + _BATCH], np.int32)
            logits = _library().decode(self._handle, piece.ctypes, len(piece), position + first)
            if not logits:
                raise Unavailable("llama.cpp could not read a batch")
        return np.ctypeslib.as_array(logits, (self._vocabulary,)).copy()


def _start(subject: Subject, threads: int, flash_attention: bool) -> Step:
    context = Context(subject.name, "q4_0", threads, LENGTH, flash_attention)
    return lambda token, position: context.read([token], position)


def decoder(subject: Subject, threads: int) -> Step:
    """The faster of llama.cpp with and without flash attention."""
    steps = [_start(subject, threads, flash_attention) for flash_attention in (False, True)]
    for each in steps:
        each(0, 0)  # touches the weights' pages
    return min(steps, key=lambda each: timeit(partial(subject.read, each), number=1))
