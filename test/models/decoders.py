# RUN: %python %s %t
"""Small random transformers, exported by docs/examples/export.py, against PyTorch's stored answers."""

import sys
from pathlib import Path

import numpy as np

from support import ROOT, assert_close, relative_error, whittle

sys.path.append(str(ROOT / "docs/examples"))
from stepper import Stepper, divergence

INPUTS = Path(__file__).parent / "Inputs"
ANSWERS = np.load(INPUTS / "answers.npz")


def load(model, *options):
    library = Path(f"{sys.argv[1]}.{model}{len(options)}.so")
    assert not whittle("compile", INPUTS / f"{model}_step.mlir", "-o", library, *options).stderr
    text, logits = ANSWERS[f"{model}_text"].tolist(), ANSWERS[f"{model}_logits"]
    return Stepper(library, ANSWERS[f"{model}_entry"], logits.shape[1], len(text)), text, logits


for model in ("gpt2", "llama"):
    step, text, logits = load(model)
    assert len(set(text[12:])) > 2, "a text that repeats one token would prove little"
    step.cache[:] = np.nan
    step(text[0], 0)
    assert np.isfinite(step.cache[0]).all() and np.isnan(step.cache[1:]).all()
    assert_close(step.read(text), logits, 1e-4, model)
    assert step.generate(text[:12], 32) == text

    before = step.cache.copy()
    for token, position in ((0, len(text)), (0, -1), (step.vocabulary, 0), (-1, 0)):
        try:
            step(token, position)
            raise AssertionError(f"token {token} at {position} was accepted")
        except RuntimeError:
            assert np.array_equal(step.cache, before)

step, text, logits = load("llama", "--quantize=q8")
rounded = step.read(text)
assert 1e-4 < relative_error(rounded, logits) < 3e-2, relative_error(rounded, logits)
assert divergence(logits, logits) == 0 < divergence(rounded, logits) < 1e-2
