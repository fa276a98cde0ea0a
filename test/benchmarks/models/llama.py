"""llama.cpp, on files that its own tools make."""

import ctypes
import os
import sys
import tempfile
import weakref
import zlib
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from timeit import timeit
from typing import Any

import numpy as np

from ..peers import ggml, native
from ..peers.install import require, step
from ..race import Unavailable
from .subject import LENGTH, Step, Subject, peer_file

_BATCH = 2048  # the most tokens that a context takes at once, by default
# Each kind's number in `enum llama_ftype`, and whether all matrices get the one type.
_KINDS = {
    "q4_0": (2, True), "q4_k": (14, True), "iq4_nl": (25, True),
    "q8_0": (7, False), "q4_k_m": (15, False), "q5_k_m": (17, False), "iq4_xs": (30, False),
}  # fmt: skip
_WATCHER = ctypes.CFUNCTYPE(
    None, ctypes.c_char_p, ctypes.POINTER(ctypes.c_float), ctypes.c_int, ctypes.c_int
)

Texts = tuple[tuple[int, ...], ...]


@cache
def _library() -> ctypes.CDLL:
    llama = ggml.build("llama")
    includes = [f"-I{ggml.SOURCE / folder}" for folder in ("include", "ggml/include")]
    source = Path(__file__).with_suffix(".c").read_text()
    library = native.load("c", source, *includes, str(llama), f"-Wl,-rpath,{llama.parent}")
    library.start.restype = ctypes.c_void_p
    library.weight_bytes.restype = ctypes.c_uint64
    library.decode.restype = ctypes.POINTER(ctypes.c_float)
    return library


def _convert(name: str, to: Path) -> None:
    require("sentencepiece")
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    # A fresh copy, as exporting makes a model save buffers that the converter refuses.
    model = AutoModelForCausalLM.from_pretrained(name)
    # ggml repacks a matrix only if its rows come in eights, and GPT-2's output layer's do not.
    model.resize_token_embeddings(pad_to_multiple_of=8, mean_resizing=False)
    exact = "--outtype=bf16" if model.dtype == torch.bfloat16 else "--outtype=f32"
    with tempfile.TemporaryDirectory(dir=to.parent) as folder:
        model.save_pretrained(folder)
        AutoTokenizer.from_pretrained(name).save_pretrained(folder)
        script = ggml.fetch() / "convert_hf_to_gguf.py"
        step("converting to GGUF", sys.executable, script, folder, exact, "--outfile", to)


class _Importance(ctypes.Structure):
    _fields_ = (("name", ctypes.c_char_p), ("data", ctypes.c_void_p), ("size", ctypes.c_size_t))


@cache
def _mean_squares(original: Path, texts: Texts) -> dict[bytes, np.ndarray]:
    """Of each input of each product, which llama.cpp calls an importance matrix."""
    squares: dict[bytes, np.ndarray] = {}

    def add(name: bytes, inputs: Any, rows: int, width: int) -> None:
        mean = np.square(np.ctypeslib.as_array(inputs, (rows, width))).mean(0)
        squares[name] = squares.get(name, 0) + mean / len(texts)

    context = Context(original, os.cpu_count() or 1, len(texts[0]), False, _WATCHER(add))
    for text in texts:
        # Logits for all, or the last layer would skip the other tokens.
        context.read(text, 0, rows=len(text))
    return squares


def quantized(name: str, kind: str, texts: Texts = ()) -> Path:
    """The model as llama.cpp's quantizer writes it, calibrated on the texts if there are any."""

    def make(to: Path) -> None:
        original = peer_file(name, "original.gguf", partial(_convert, name))
        squares = _mean_squares(original, texts) if texts else {}
        entries = [_Importance(key, each.ctypes.data, each.size) for key, each in squares.items()]
        importance = (_Importance * (len(entries) + 1))(*entries) if texts else None
        number, is_pure = _KINDS[kind]
        if _library().quantize(bytes(original), bytes(to), number, is_pure, importance):
            raise Unavailable("llama.cpp could not quantize the model")

    return peer_file(name, f"{kind}-{zlib.crc32(repr(texts).encode()):08x}.gguf", make)


class Context:
    """A model's file, with llama.cpp's default f16 cache and batches."""

    def __init__(
        self, path: Path, threads: int, length: int, flash_attention: bool, watcher: Any = None
    ) -> None:
        self._handle = ctypes.c_void_p(
            _library().start(bytes(path), threads, length, flash_attention, watcher)
        )
        if not self._handle:
            raise Unavailable(f"llama.cpp could not load {path}")
        weakref.finalize(self, _library().stop, self._handle)
        self._watcher = watcher  # C holds no reference.
        self.vocabulary = _library().vocabulary(self._handle)
        self.weight_bytes = _library().weight_bytes(self._handle)

    def read(self, tokens: Sequence[int], position: int, rows: int = 1) -> np.ndarray:
        """The logits after the last `rows` tokens. The tokens replace all from `position` on."""
        for first in range(0, len(tokens), _BATCH):
            piece = np.array(tokens[first : first + _BATCH], np.int32)
            at = position + first
            if not (logits := _library().decode(self._handle, piece.ctypes, len(piece), at, rows)):
                raise Unavailable("llama.cpp could not read a batch")
        return np.ctypeslib.as_array(logits, (rows, self.vocabulary)).squeeze().copy()


def _start(subject: Subject, threads: int, flash_attention: bool) -> Step:
    context = Context(quantized(subject.name, "q4_0"), threads, LENGTH, flash_attention)
    return lambda token, position: context.read([token], position)[: subject.vocabulary]


def decoder(subject: Subject, threads: int) -> Step:
    """The faster of llama.cpp with and without flash attention."""
    steps = [_start(subject, threads, flash_attention) for flash_attention in (False, True)]
    for each in steps:
        each(0, 0)  # touches the weights' pages
    return min(steps, key=lambda each: timeit(partial(subject.read, each), number=1))
