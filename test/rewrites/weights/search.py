# RUN: %python %s
"""A search over scales never makes a group worse, lowers the error of any format, and heeds importance."""

import tempfile

import numpy as np

from support import Library, WhittleError, whittle

rng = np.random.default_rng(5)
N, K = 16, 506
weights = rng.standard_normal((N, K)).astype(np.float32)
importance = rng.lognormal(0, 2, K).astype(np.float32)


def program(importance=None):
    """The weights are stored k by n, and their rows fill no last group."""
    note = ""
    if importance is not None:
        note = (
            f"{{whittle.importance = dense<{importance.tolist()}> : tensor<{importance.size}xf32>}}"
        )
    x, w, y = f"tensor<{K}x{K}xf32>", f"tensor<{K}x{N}xf32>", f"tensor<{K}x{N}xf32>"
    return f"""func.func @main(%x: {x}) -> {y} {{
      %w = arith.constant {note} dense<"0x{weights.T.tobytes().hex()}"> : {w}
      %zeros = arith.constant dense<0.0> : {y}
      %y = linalg.matmul ins(%x, %w : {x}, {w}) outs(%zeros : {y}) -> {y}
      return %y : {y}
    }}"""


def squared_errors(name, *options, importance=None):
    product = Library(program(importance), [f"--quantize={name}", "--script=reference", *options])
    return (product(np.eye(K, dtype=np.float32))[0].T - weights).astype(float) ** 2


def by_group(errors):
    return np.add.reduceat(errors, np.arange(0, K, 32), axis=1)


for name, most in {"q4": 0.92, "iq4_nl": 0.85, "q3_k": 0.9}.items():
    plain = squared_errors(name)
    searched = squared_errors(name, "--param=scale_candidates=36")
    weighted = squared_errors(name, importance=importance)
    assert (by_group(searched) <= by_group(plain) * 1.00001).all(), name
    assert (by_group(weighted * importance) <= by_group(searched * importance) * 1.00001).all(), (
        name
    )
    assert searched.sum() < most * plain.sum(), (name, searched.sum() / plain.sum())
    assert (weighted * importance).sum() < 0.8 * (searched * importance).sum(), name

# A format may use the importance itself: this one keeps only each pair's more important weight.
with tempfile.NamedTemporaryFile("w", suffix=".mlir") as file:
    file.write("""
    func.func @measure(%pair: vector<2xf32>, %importance: vector<2xf32>) -> i1 {
      %first = vector.extract %importance[0] : f32 from vector<2xf32>
      %second = vector.extract %importance[1] : f32 from vector<2xf32>
      %kept = arith.cmpf ogt, %second, %first : f32
      return %kept : i1
    }
    func.func @quantize(%weight: f32) -> f32 {
      return %weight : f32
    }
    func.func @dequantize(%code: f32, %kept: i1, %position: index) -> f32 {
      %zero = arith.constant 0.0 : f32
      %place = arith.index_castui %kept : i1 to index
      %is_kept = arith.cmpi eq, %place, %position : index
      %weight = arith.select %is_kept, %code, %zero : f32
      return %weight : f32
    }""")
    file.flush()
    lost = squared_errors(file.name, importance=importance) > 0
pairs = importance.reshape(-1, 2)
assert (lost == (pairs < pairs[:, ::-1]).ravel()).all()

for wrong in (importance[:-1], np.arange(K)):
    try:
        text = program(wrong).replace(f"tensor<{K}xf32>", f"tensor<{K}xi32>")
        whittle("opt", "-", "--quantize=q4", stdin=text)
        raise AssertionError("a misshapen importance was taken")
    except WhittleError as error:
        assert "one f32 for each term" in str(error), error
