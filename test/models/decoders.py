# RUN: %python %s %t
"""Small random transformers, exported by docs/examples/export.py, against PyTorch's stored answers."""

import re
import sys
from pathlib import Path

import numpy as np

from support import ROOT, assert_close, relative_error, whittle

sys.path.append(str(ROOT / "docs/examples"))
from stepper import Stepper, divergence

INPUTS = Path(__file__).parent / "Inputs"
ANSWERS = np.load(INPUTS / "answers.npz")


def load(model, *options, program=None):
    library = Path(f"{sys.argv[1]}.{model}{len(options)}.so")
    program = program or (INPUTS / f"{model}_step.mlir").read_text()
    assert not whittle("compile", "-", "-o", library, *options, stdin=program).stderr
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


def round_to_q8(resource):
    groups = np.frombuffer(bytes.fromhex(resource[2]), np.float32).reshape(-1, 32)
    scales = (abs(groups).max(1, keepdims=True) / 127).astype(np.float16).astype(np.float32)
    return resource[1] + (np.rint(groups / scales) * scales).tobytes().hex()


# Each matrix of this model is a product's weights, stored by rows. One is also the embedding.
MATRIX = r'(torch_tensor_\d+_\d+_torch\S*: "0x04000000)(\w+)'
program, count = re.subn(MATRIX, round_to_q8, (INPUTS / "llama_step.mlir").read_text())
assert count == 8
step, text, logits = load("llama", "--script=reference", "--threads=1", program=program)
expected = step.read(text)
assert relative_error(expected, logits) > 1e-3
assert divergence(logits, logits) == 0 < divergence(expected, logits)
assert_close(load("llama", "--quantize=q8")[0].read(text), expected, 1e-4, "q8")
