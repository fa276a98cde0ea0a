# RUN: %python %s %t
"""Which constants `--quantize` takes, however a program writes its products, with a user's format."""

import re
import sys
from pathlib import Path

import numpy as np

from support import Library, assert_close, whittle

# Two numbers a group, which no shipped format has: a weight is its group's least plus a step count.
catalog = Path(sys.argv[1])
(catalog / "rewrites/formats").mkdir(parents=True, exist_ok=True)
(catalog / "rewrites/formats/u3.mlir").write_bytes(
    "\ufeff".encode()
    + b"""
func.func @measure(%group: vector<8xf32>) -> (f32, f32) {
  %steps = arith.constant 7.0 : f32
  %low = vector.reduction <minimumf>, %group : vector<8xf32> into f32
  %high = vector.reduction <maximumf>, %group : vector<8xf32> into f32
  %range = arith.subf %high, %low : f32
  %step = arith.divf %range, %steps : f32
  return %step, %low : f32, f32
}
func.func @quantize(%weight: f32, %step: f32, %low: f32) -> i3 {
  %above = arith.subf %weight, %low : f32
  %steps = arith.divf %above, %step : f32
  %whole = math.roundeven %steps : f32
  %code = arith.fptoui %whole : f32 to i3
  return %code : i3
}
func.func @dequantize(%code: i3, %step: f32, %low: f32) -> f32 {
  %steps = arith.uitofp %code : i3 to f32
  %above = arith.mulf %steps, %step : f32
  %weight = arith.addf %above, %low : f32
  return %weight : f32
}
""".replace(b"\n", b"\r\n")
)
OPTIONS = ["--catalog", str(catalog), "--quantize", "u3"]


def u3(rows):
    k = rows.shape[-1]
    padded = np.pad(rows.astype(np.float32), [(0, 0)] * (rows.ndim - 1) + [(0, -k % 8)])
    groups = padded.reshape(-1, 8)
    low = groups.min(1, keepdims=True)
    step = (groups.max(1, keepdims=True) - low) / 7
    return (np.rint((groups - low) / step) * step + low).reshape(padded.shape)[..., :k]


def type_of(array, element=None):
    element = element or f"f{array.itemsize * 8}"
    return f"tensor<{''.join(f'{size}x' for size in array.shape)}{element}>"


def constant(array):
    return f'arith.constant dense<"0x{array.tobytes().hex()}"> : {type_of(array)}'


def function(name, x, y, w, op, before="", w_type=None, swap=False, dynamic=False):
    x_type, y_type, w_type = type_of(x), type_of(y), w_type or type_of(w)
    if dynamic:
        x_type, y_type = (re.sub(r"<\d+", "<?", each) for each in (x_type, y_type))
    ins = f"%w, %x : {w_type}, {x_type}" if swap else f"%x, %w : {x_type}, {w_type}"
    return f"""
func.func @{name}(%x: {x_type}, %init: {y_type}) -> {y_type} {{
  %{"stored" if before else "w"} = {constant(w)}
  {before}
  %y = {op} ins({ins}) outs(%init : {y_type}) -> {y_type}
  return %y : {y_type}
}}"""


rng = np.random.default_rng(3)


def normal(*shape):
    return rng.standard_normal(shape).astype(np.float32)


w, x, ragged, batch = normal(5, 24), normal(3, 24), normal(5, 21), normal(2, 24, 5)
half = w.astype(np.float16)
TRANSPOSE = """%empty = tensor.empty() : tensor<24x5xf32>
  %w = linalg.transpose ins(%stored : tensor<5x24xf32>) outs(%empty : tensor<24x5xf32>) permutation = [1, 0]"""
BROADCAST = """%empty = tensor.empty() : tensor<3x24x5xf32>
  %w = linalg.broadcast ins(%stored : tensor<24x5xf32>) outs(%empty : tensor<3x24x5xf32>) dimensions = [0]"""
DOUBLE = "%w = arith.addf %stored, %stored : tensor<24x5xf32>"
y, xs = x @ u3(w).T, normal(2, 3, 24)
CASES = {
    "columns": (x, y, w.T, "linalg.matmul", {"dynamic": True}),
    "transposed": (x, y, w, "linalg.matmul", {"before": TRANSPOSE, "w_type": "tensor<24x5xf32>"}),
    "weights_first": (x[0], y[0], w, "linalg.matvec", {"swap": True}),
    "computed": (x, 2 * y, w.T, "linalg.matmul", {"before": DOUBLE}),
    "ragged": (x[:, :21], x[:, :21] @ u3(ragged).T, ragged.T, "linalg.matmul", {"dynamic": True}),
    "half": (x, x @ u3(half).astype(np.float16).T, half.T, "linalg.matmul", {}),
    "double": (x.astype(float), y.astype(float), w.T.astype(float), "linalg.matmul", {}),
    "batch": (xs, xs @ u3(batch.mT).mT, batch, "linalg.batch_matmul", {}),
    "shared": (x[:, None], y[:, None], w.T, "linalg.batch_matmul",
               {"before": BROADCAST, "w_type": "tensor<3x24x5xf32>"}),
}  # fmt: skip
TIED = f"""
func.func @tied(%row: index, %x: tensor<24xf32>, %init: tensor<5xf32>) -> (f32, tensor<5xf32>) {{
  %w = {constant(w)}
  %column = arith.constant 10 : index
  %gathered = tensor.extract %w[%row, %column] : tensor<5x24xf32>
  %y = linalg.matvec ins(%w, %x : tensor<5x24xf32>, tensor<24xf32>) outs(%init : tensor<5xf32>) -> tensor<5xf32>
  return %gathered, %y : f32, tensor<5xf32>
}}"""
OTHER_USE = f"""
func.func @other_use(%x: tensor<24xf32>, %init: tensor<5xf32>) -> (tensor<5x24xf32>, tensor<5xf32>) {{
  %w = {constant(w)}
  %y = linalg.matvec ins(%w, %x : tensor<5x24xf32>, tensor<24xf32>) outs(%init : tensor<5xf32>) -> tensor<5xf32>
  return %w, %y : tensor<5x24xf32>, tensor<5xf32>
}}"""

program = "".join(function(name, *case[:4], **case[4]) for name, case in CASES.items()) + TIED
quantized = whittle("opt", "-", *OPTIONS, stdin=program)
assert not quantized.stderr, quantized.stderr
constants = set(re.findall(r"arith.constant dense<.*> : tensor<(.*)>", quantized.stdout))
assert constants == {"5x3x8xi3", "5x3xf32", "2x5x3x8xi3", "2x5x3xf32"}, constants
assert "whittle." not in quantized.stdout and "@format" not in quantized.stdout

library = Library(program + OTHER_USE, OPTIONS)
for name, (given, expected, *_) in CASES.items():
    (ours,) = library(given, np.zeros_like(expected), function=name, shapes=[expected.shape])
    assert_close(ours, expected, 1e-5, name)
zeros = np.zeros(5, np.float32)
gathered, product = library(2, x[0], zeros, function="tied")
assert gathered == u3(w)[2, 10] != w[2, 10]
assert_close(product, y[0])
whole, product = library(x[0], zeros, function="other_use")
assert np.array_equal(whole, w)
assert_close(product, y[0])
