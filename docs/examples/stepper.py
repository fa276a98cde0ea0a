"""Calls a library that was compiled from `export.decoder_step`. Needs only NumPy."""

import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np

# A clone needs no install.
sys.path.append(str(Path(__file__).resolve().parents[2] / "driver/python"))
from whittle import Library
from whittle.comparing import divergence

__all__ = ["Stepper", "divergence"]


class Stepper:
    """`int whittle_step(int64_t token, int64_t position, float *cache, int64_t capacity, float *logits)`"""

    def __init__(self, library: Path, entry: Sequence[int], vocabulary: int, capacity: int) -> None:
        integer = {"kind": "scalar", "element": "i64", "bits": 64, "shape": []}
        cache = {"kind": "memref", "element": "f32", "bits": 32, "shape": [None, *entry]}
        logits = cache | {"kind": "tensor", "shape": [vocabulary]}
        step = {
            "symbol": "whittle_step",
            "arguments": [integer, integer, cache],
            "results": [logits],
        }
        self._library = Library(library, {"functions": {"step": step}, "statuses": {}})
        self.cache = np.zeros((capacity, *entry), np.float32)
        self.vocabulary = vocabulary

    def __call__(self, token: int, position: int) -> np.ndarray:
        """The logits of the next token. The library writes `cache[position]` in place."""
        return self._library(token, position, self.cache)

    def read(self, tokens: Sequence[int]) -> np.ndarray:
        """The logits after each token of a given text."""
        return np.stack([self(token, position) for position, token in enumerate(tokens)])

    def generate(self, prompt: Sequence[int], count: int) -> list[int]:
        """The prompt, and then the likeliest token `count` times."""
        tokens = list(prompt)
        for position in range(len(prompt) + count - 1):
            logits = self(tokens[position], position)
            if position + 1 == len(tokens):
                tokens.append(int(logits.argmax()))
        return tokens
