"""Chooses a token by its logits."""

import numpy as np

from .errors import Error


class Sampler:
    def __init__(self, temperature: float, top_p: float, seed: int | None) -> None:
        if not (0 <= temperature < np.inf and 0 < top_p <= 1) or (seed or 0) < 0:
            raise Error("temperature and seed must be 0 or more, and top_p above 0 and at most 1")
        self.temperature, self.top_p, self.random = temperature, top_p, np.random.default_rng(seed)

    def __call__(self, logits: np.ndarray) -> int:
        if not np.isfinite(top := logits.max()):
            raise Error("the model gave logits that are not finite; try a wider cache or format")
        if self.temperature == 0:
            return int(logits.argmax())
        order = np.argsort(-logits) if self.top_p < 1 else np.arange(len(logits))
        totals = np.exp((logits[order].astype(np.float64) - top) / self.temperature).cumsum()
        # The fewest likeliest tokens whose chances add up to top_p.
        kept = totals[np.searchsorted(totals, self.top_p * totals[-1])]
        return int(order[np.searchsorted(totals, self.random.random() * kept, side="right")])
