"""Calls a compiled decoder through the C ABI. Needs only NumPy."""

import ctypes
from collections.abc import Sequence
from pathlib import Path

import numpy as np


class Stepper:
    """`int whittle_step(int64_t token, int64_t position, float *cache, int64_t capacity, float *logits)`"""

    def __init__(self, library: Path, entry: Sequence[int], vocabulary: int, capacity: int) -> None:
        self._step = ctypes.CDLL(str(library.resolve())).whittle_step
        integer, pointer = ctypes.c_int64, ctypes.c_void_p
        self._step.argtypes = (integer, integer, pointer, integer, pointer)
        self.cache = np.zeros((capacity, *entry), np.float32)
        self.vocabulary = vocabulary

    def __call__(self, token: int, position: int) -> np.ndarray:
        """The logits of the next token. The library writes `cache[position]` in place."""
        logits = np.empty(self.vocabulary, np.float32)
        cache, capacity = self.cache.ctypes.data, len(self.cache)
        if status := self._step(token, position, cache, capacity, logits.ctypes.data):
            raise RuntimeError(f"token {token} at position {position} gave status {status}")
        return logits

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


def divergence(logits: np.ndarray, exact: np.ndarray) -> float:
    """The mean Kullback-Leibler divergence of the next token from `exact`, in nats."""

    def log_softmax(values: np.ndarray) -> np.ndarray:
        values = values.astype(np.float64)
        return values - np.logaddexp.reduce(values, axis=-1, keepdims=True)

    ours, theirs = log_softmax(logits), log_softmax(exact)
    return float((np.exp(theirs) * (theirs - ours)).sum(-1).mean())
