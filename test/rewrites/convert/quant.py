# RUN: %python %s
"""quant.qcast and quant.dcast follow their documented formulas, rounding to nearest even."""

import numpy as np

from support.compare import assert_same
from support.library import Library
from support.oracle import round_to, values_of

np.seterr(all="ignore")
# (parameters, storage, expressed type, range, scales, zero points), for tensors of 2 by 64.
BLOCKS = "i8:f32:{0:1, 1:32}, {{0.5:1, 2.0}, {0.1:-3, 8.0:7}}"
CASES = [
    ("i8:f32, 0.5:-3", "i8", "f32", (-128, 127), 0.5, -3),
    ("u8:f32, 0.1:128", "i8", "f32", (0, 255), 0.1, 128),
    ("i8<-127:100>:f64, 0.3", "i8", "f64", (-127, 100), 0.3, 0),
    ("i4:bf16, 3.0:1", "i4", "bf16", (-8, 7), 3.0, 1),
    ("u16:f16, 0.01:5", "i16", "f16", (0, 65535), 0.01, 5),
    ("i32:f32, 0.001", "i32", "f32", (-(2**31), 2**31 - 1), 0.001, 0),
    ("i8:f32:0, {0.5:1, 4.0:-2}", "i8", "f32", (-128, 127), [[0.5], [4]], [[1], [-2]]),
    (
        BLOCKS,
        "i8",
        "f32",
        (-128, 127),
        *np.repeat([[[0.5, 2], [0.1, 8]], [[1, 0], [-3, 7]]], 32, 2),
    ),
]

functions = []
for index, (parameters, storage, expressed, *_) in enumerate(CASES):
    x, q, n = (f"tensor<2x64x{t}>" for t in (expressed, f"!quant.uniform<{parameters}>", storage))
    functions.append(f"""func.func @f{index}(%x: {x}) -> ({n}, {x}) {{
      %q = quant.qcast %x : {x} to {q}
      %n = quant.scast %q : {q} to {n}
      %y = quant.dcast %q : {q} to {x}
      return %n, %y : {n}, {x}
    }}""")
functions.append("""func.func @scalar(%x: f32) -> f32 {
  %q = quant.qcast %x : f32 to !quant.uniform<i8:f32, 2.0>
  %y = quant.dcast %q : !quant.uniform<i8:f32, 2.0> to f32
  return %y : f32
}""")
functions.append("""!q = !quant.uniform<i8:f32, 2.0>
func.func @reshaped(%x: tensor<?x2xf32>) -> tensor<?xf32> {
  %q = quant.qcast %x : tensor<?x2xf32> to tensor<?x2x!q>
  %flat = tensor.collapse_shape %q [[0, 1]] : tensor<?x2x!q> into tensor<?x!q>
  %y = quant.dcast %flat : tensor<?x!q> to tensor<?xf32>
  return %y : tensor<?xf32>
}""")
library = Library("\n".join(functions))

numbers = np.r_[np.arange(-60, 60) / 4, 0.3, 70, -70, 1e30, -1e30, np.inf, -np.inf, np.nan]
for index, (parameters, storage, t, (least, greatest), scales, zeros) in enumerate(CASES):
    x, scale, zero = (
        round_to(t, np.array(a, float)) for a in (numbers.reshape(2, 64), scales, zeros)
    )
    steps = round_to(t, round_to(t, x / scale) + zero)
    stored = np.rint(np.clip(np.where(np.isnan(steps), zero, steps), least, greatest)) + 0.0
    n, y = library(x, function=f"f{index}")
    wrap = 1 << int(storage[1:])
    assert_same(n.astype(np.int64) % wrap, stored.astype(np.int64) % wrap, parameters)
    assert_same(values_of(y, t), round_to(t, round_to(t, round_to(t, stored) - zero) * scale))

assert [library(x, function="scalar")[0] for x in (1, 3, 1000)] == [0, 4, 254]
[y] = library([[1, 3], [5, -999]], function="reshaped", shapes=[(4,)])
assert y.tolist() == [0, 4, 4, -256]
