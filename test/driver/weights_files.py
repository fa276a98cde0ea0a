# RUN: rm -rf %t && mkdir -p %t && cd %t && %python %s
"""Weights that a program only names, and the file from which its library maps them."""

import ctypes
import shutil
import subprocess
from pathlib import Path

import ml_dtypes
import numpy as np
from safetensors.numpy import save_file

from support import WhittleError, assert_close, assert_same, raises, run, whittle

PROGRAM = """
func.func @main(%x: tensor<256xf32>) -> tensor<96xf32> {
  %w = arith.constant dense_resource<"layer.weight"> : tensor<96x256xf32>
  %bias = arith.constant dense_resource<"layer.bias"> : tensor<96xf32>
  %y = linalg.matvec ins(%w, %x : tensor<96x256xf32>, tensor<256xf32>)
      outs(%bias : tensor<96xf32>) -> tensor<96xf32>
  return %y : tensor<96xf32>
}
"""
Path("layer.mlir").write_text(PROGRAM)
random = np.random.default_rng(0)
w, bias, x = (random.standard_normal(shape, np.float32) for shape in ((96, 256), 96, 256))
save_file({"layer.weight": w, "layer.bias": bias}, "first.safetensors")
narrow = (w + 1).astype(ml_dtypes.bfloat16)
save_file({"layer.weight": narrow}, "second.safetensors")
save_file({"layer.weight": w.T.copy()}, "turned.safetensors")
Path("cut.safetensors").write_bytes(Path("first.safetensors").read_bytes()[:-1])
FIRST, SECOND = "--weights=first.safetensors", "--weights=second.safetensors"

assert_close(run(PROGRAM, x, options=[FIRST])[0], w @ x + bias)
assert_close(run(PROGRAM, x, options=[FIRST, SECOND])[0], narrow.astype("f4") @ x + bias)
for options, message in (
    ([], "has no data; give it with --weights"),
    (["--quantize=q4"], "has no data; give it with --weights"),
    ([SECOND], "layer.mlir:4:11: error: no --weights file holds a tensor 'layer.bias'"),
    ([FIRST, "--weights=turned.safetensors"], "the weight 'layer.weight'.*shape"),
    (["--weights=cut.safetensors"], "cut.safetensors"),
    ([FIRST, "--weights-out=first.safetensors"], "would overwrite"),
    ([FIRST, "--weights-out=absent/a.weights"], "cannot write"),
):
    with raises(WhittleError, f"exited with [12]:.*{message}"):
        whittle("compile", "layer.mlir", "-o", "never.so", *options)
assert not list(Path().glob("never*"))


def compiled(name, *options):
    outputs = ["-o", f"{name}.so", f"--weights-out={name}.weights"]
    whittle("compile", "layer.mlir", *outputs, FIRST, *options)
    library = ctypes.CDLL(f"./{name}.so")
    library.whittle_status_message.restype = ctypes.c_char_p
    return library


def call(library):
    y = np.full(96, np.nan, np.float32)
    return library.whittle_main(ctypes.c_void_p(x.ctypes.data), ctypes.c_void_p(y.ctypes.data)), y


plain, q4 = compiled("plain"), compiled("q4", "--quantize=q4")
assert Path("plain.so").stat().st_size < w.nbytes / 2 < Path("plain.weights").stat().st_size
assert w.size / 2 < Path("q4.weights").stat().st_size <= w.size * 4.5 / 8 + 64
compiled("other", SECOND)

whole = Path("plain.weights").read_bytes()
for contents, message in (
    (b"", "not a weights file"),
    (PROGRAM.encode(), "not a weights file"),
    (whole[:8] + b"\2" + whole[9:], "another version"),
    (whole[:-1], "cut short"),
    (whole + b"\0", "bytes added"),
    (Path("other.weights").read_bytes(), "another library"),
    (Path("q4.weights").read_bytes(), "another library"),
):
    Path("wrong.weights").write_bytes(contents)
    status = plain.whittle_load_weights(b"wrong.weights")
    assert status < 0 and message in plain.whittle_status_message(status).decode(), message
for path in (b"absent", b"."):
    assert b"cannot be opened" in plain.whittle_status_message(plain.whittle_load_weights(path))
assert b"not been loaded" in plain.whittle_status_message(call(plain)[0])

shutil.move("plain.weights", "moved.weights")
assert plain.whittle_load_weights(b"moved.weights") == q4.whittle_load_weights(b"q4.weights") == 0
assert_close(call(plain)[1], w @ x + bias)
assert_same(call(q4)[1], run(PROGRAM, x, options=[FIRST, "--quantize=q4"])[0])

# A write that is cut off leaves the earlier files whole, and no others.
before = {path: path.read_bytes() for path in Path().iterdir()}
limited = f"ulimit -f 64; exec whittle compile layer.mlir {FIRST} -o q4.so --weights-out q4.weights"
assert subprocess.run(["bash", "-c", limited], capture_output=True).returncode
assert {path: path.read_bytes() for path in Path().iterdir()} == before
