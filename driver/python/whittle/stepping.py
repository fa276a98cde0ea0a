"""Feeds tokens to a compiled language model, and holds its cache."""

import ctypes
import math
import mmap
import operator
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from .entry_points import Layout
from .errors import Error
from .library import Library, c_arguments


class Stepper:
    def __init__(self, library: Path, layout: Layout, context: int) -> None:
        self.library, self.layout = Library(library), layout
        self.context = min(context, layout.positions or context)
        self.tokens: list[int] = []
        self._step = self.library["step"]
        self._logits_shape = (1, *self._step.result_shapes(())[0])
        dtype = self._step.arguments[2].dtype
        try:
            # Mapped, so that only the part in use takes memory.
            room = mmap.mmap(
                -1, self.context * math.prod(layout.entry) * dtype.itemsize, mmap.MAP_PRIVATE
            )
        except (OSError, OverflowError) as problem:
            raise Error(f"cannot allocate a cache of {self.context} tokens") from problem
        self._cache = np.frombuffer(room, dtype).reshape(layout.shape(self.context))
        kind = self._step.arguments[2]
        self._cache_words = c_arguments([kind], [kind.convert(self._cache)], [self._cache.shape])

    @property
    def cache(self) -> np.ndarray:
        return self._cache

    def reset(self) -> None:
        """Forgets all that has been read."""
        self.tokens = []

    def read(self, tokens: Iterable[int], all_logits: bool = False) -> np.ndarray:
        """Appends tokens to the cache. Gives the logits after the last, or after each."""
        try:
            new = [operator.index(token) for token in tokens]
        except TypeError as problem:
            raise Error(f"read takes a sequence of token numbers: {problem}") from problem
        if not new:
            raise Error("there are no tokens to read")
        if wrong := [token for token in new if not 0 <= token < self.layout.vocabulary]:
            raise Error(
                f"the token {wrong[0]} is outside the vocabulary of {self.layout.vocabulary}"
            )
        if len(self.tokens) + len(new) > self.context:
            raise Error(
                f"the context is full: it holds {len(self.tokens)} of {self.context} tokens, "
                f"and cannot take {len(new)} more"
            )
        rows, done = [], 0
        while done < len(new):
            position, piece = len(self.tokens) + done, new[done : done + self.layout.batch]
            if len(piece) >= self.layout.fewest_batched:
                wanted = len(piece) if all_logits else int(done + len(piece) == len(new))
                logits = np.empty((wanted, self.layout.vocabulary), np.float32)
                self.library["read"](piece, position, self.cache, logits)
                done += len(piece)
            else:
                # The checks of a usual call would take a fifteenth of a small model's step.
                logits = np.empty(self._logits_shape, np.float32)
                numbers = ctypes.c_int64(piece[0]), ctypes.c_int64(position)
                self._step.call([*numbers, *self._cache_words], [logits])
                done += 1
            if all_logits:
                rows.append(logits)
        self.tokens += new
        return np.concatenate(rows) if all_logits else logits[-1]
