# RUN: rm -rf %t && mkdir -p %t && cd %t && %python %s
"""`--quantize`, repeated with patterns on the weights' names."""

from pathlib import Path

import ml_dtypes
import numpy as np

from support import WhittleError, assert_close, raises, run, whittle

NAMES = ["table", "layers.1.up", "layers.10.up"]
random = np.random.default_rng(0)
matrices, x = random.standard_normal((3, 4, 32), np.float32), random.standard_normal(32, np.float32)
PROGRAM = """
func.func @main(%x: tensor<32xf32>, %at: index) -> (f32, tensor<4xf32>, tensor<4xf32>) {{
  %table = {}
  %first = {}
  %second = {}
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %entry = tensor.extract %table[%at, %at] : tensor<4x32xf32>
  %y = linalg.matvec ins(%first, %x : tensor<4x32xf32>, tensor<32xf32>) outs(%zero : tensor<4xf32>) -> tensor<4xf32>
  %z = linalg.matvec ins(%second, %x : tensor<4x32xf32>, tensor<32xf32>) outs(%zero : tensor<4xf32>) -> tensor<4xf32>
  return %entry, %y, %z : f32, tensor<4xf32>, tensor<4xf32>
}}""".format(
    *(
        f'arith.constant dense<"0x{w.tobytes().hex()}"> : tensor<4x32xf32> loc("{name}.weight")'
        for name, w in zip(NAMES, matrices, strict=True)
    )
)


def exact(w):
    return w


def bf16(w):
    return w.astype(ml_dtypes.bfloat16).astype("f4")


def q8(w):
    scales = (abs(w).max(1, keepdims=True) / 127).astype("f2").astype("f4")
    return np.rint(w / scales) * scales


def options(*items):
    return [f"--quantize={item}" for item in items]


Path("recipe.json").write_bytes(
    b'\xef\xbb\xbf{"version": 1,\r\n"quantize": ["table=q8", "1=bf16", "10=q8"]}'
)
Path("later.json").write_text('{"version": 2, "quantize": []}')
for items, formats in (
    (["recipe.json"], (q8, bf16, q8)),
    (["q8", "q8"], (exact, q8, q8)),
    (["layers.1=q8"], (exact, q8, exact)),
    (["q8", "1?=bf16"], (exact, q8, bf16)),
    (["{table,10}=q8", "*=bf16"], (q8, bf16, q8)),
    (["table=bf16", "q8"], (bf16, q8, q8)),
):
    table, *others = (rounded(w) for rounded, w in zip(formats, matrices, strict=True))
    results = run(PROGRAM, x, 3, options=options(*items))
    for ours, expected in zip(results, [table[3, 3], *(w @ x for w in others)], strict=True):
        assert_close(ours, expected, 1e-5, str(items))

for items, message in (
    (["q8", "q4"], "both 'q8' and 'q4'"),
    (["layer=q8"], "no matrix is left whose name matches 'layer'"),
    (["up=q8", "layers=q4"], "no matrix is left whose name matches 'layers'"),
    (["later.json"], "not a recipe of version 1"),
    (["best:4.5"], "only the Python package"),
    (["[=q8"], "invalid glob"),
    (["up=q44"], "no format is named 'q44'"),
):
    with raises(WhittleError, message):
        whittle("opt", "-", *options(*items), stdin=PROGRAM)

once = whittle("opt", "-", *options("table=q4", "10=q4_0", "q8"), stdin=PROGRAM)
assert not once.stderr and "unrealized" not in once.stdout and "whittle." not in once.stdout
twice = whittle("opt", "-", "--quantize=nvfp4", stdin=once.stdout)
assert "quantized already" in twice.stderr
