# RUN: %python %s
"""More of torch-mlir's output, as it comes, against PyTorch's stored answers."""

from pathlib import Path

import numpy as np

from support import Library, assert_close, run

INPUTS = Path(__file__).parent / "Inputs"
ANSWERS = np.load(INPUTS / "answers.npz")

# Attention is causal, so a shorter text gives the first of the same logits.
whole = Library((INPUTS / "llama_whole.mlir").read_text())
for length in (2, 7, 44):
    logits = ANSWERS["llama_logits"][None, :length]
    (ours,) = whole(ANSWERS["llama_text"][None, :length], shapes=[logits.shape])
    assert_close(ours, logits, 1e-4, f"{length} tokens")

(scores,) = run((INPUTS / "resnet.mlir").read_text(), ANSWERS["resnet_image"])
assert_close(scores, ANSWERS["resnet_scores"], 1e-4, "resnet")

results = run((INPUTS / "layers.mlir").read_text(), ANSWERS["layers_x"], ANSWERS["layers_rows"])
assert len(results) == 3
for index, ours in enumerate(results):
    assert_close(ours, ANSWERS[f"layers_{index}"], 1e-5, f"layers, result {index}")

program = (INPUTS / "tosa.mlir").read_text()
(scores,) = run(program, ANSWERS["tosa_image"], options=["--script=tosa"])
assert_close(scores, ANSWERS["tosa_scores"], 1e-5, "tosa")
