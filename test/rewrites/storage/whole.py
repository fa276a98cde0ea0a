# RUN: %python %s
"""Packed constants, globals, temporaries and copies, through views of any offset and strides."""

import numpy as np

from support.library import Library
from support.tool import run

PROGRAM = """
memref.global "private" constant @table$T : memref<3x5x$T> = dense<$TABLE>
memref.global "private" @scratch$T : memref<3x5x$T> = uninitialized

func.func @globals$T(%to: memref<3x5x$T>) {
  %table = memref.get_global @table$T : memref<3x5x$T>
  %scratch = memref.get_global @scratch$T : memref<3x5x$T>
  %stack = memref.alloca() : memref<3x5x$T>
  memref.copy %table, %scratch : memref<3x5x$T> to memref<3x5x$T>
  memref.copy %scratch, %stack : memref<3x5x$T> to memref<3x5x$T>
  memref.copy %stack, %to : memref<3x5x$T> to memref<3x5x$T>
  return
}

func.func @strided$T(%from: memref<6x8x$T>, %i: index, %to: memref<6x8x$T>) {
  %source = memref.subview %from[%i, 1] [2, 3] [3, 2]
      : memref<6x8x$T> to memref<2x3x$T, strided<[24, 2], offset: ?>>
  %target = memref.subview %to[3, %i] [2, 3] [1, 1]
      : memref<6x8x$T> to memref<2x3x$T, strided<[8, 1], offset: ?>>
  memref.copy %source, %target
      : memref<2x3x$T, strided<[24, 2], offset: ?>> to memref<2x3x$T, strided<[8, 1], offset: ?>>
  return
}

func.func @rows$T(%from: memref<6x8x$T>, %to: memref<2x8x$T>) {
  %source = memref.subview %from[3, 0] [2, 8] [1, 1]
      : memref<6x8x$T> to memref<2x8x$T, strided<[8, 1], offset: 24>>
  memref.copy %source, %to : memref<2x8x$T, strided<[8, 1], offset: 24>> to memref<2x8x$T>
  return
}

func.func @tensors$T(%x: tensor<?x5x$T>) -> (tensor<?x5x$T>, tensor<4x5x$T>) {
  %table = arith.constant dense<$TABLE> : tensor<3x5x$T>
  %row = tensor.extract_slice %x[1, 0] [1, 5] [1, 1] : tensor<?x5x$T> to tensor<1x5x$T>
  %both = tensor.concat dim(0) %row, %table : (tensor<1x5x$T>, tensor<3x5x$T>) -> tensor<4x5x$T>
  return %x, %both : tensor<?x5x$T>, tensor<4x5x$T>
}
"""
rng = np.random.default_rng(0)
tables = {t: rng.integers(0, 1 << int(t[1]), (3, 5)) for t in ("i1", "i3", "f4E2M1FN", "f6E2M3FN")}


def literal(element):
    spell = {"i1": lambda code: str(bool(code)).lower()}.get(element, hex)
    return str([[spell(code) for code in row] for row in tables[element]]).replace("'", "")


library = Library("".join(PROGRAM.replace("$TABLE", literal(t)).replace("$T", t) for t in tables))
for t, table in tables.items():

    def call(name, *inputs, shapes=None, t=t):
        return [a.view(np.uint8) for a in library(*inputs, function=name + t, shapes=shapes)]

    x, y = rng.integers(0, 1 << int(t[1]), (2, 6, 8), np.uint8)
    assert np.array_equal(call("globals", y[:3, :5])[0], table), t
    assert np.array_equal(call("rows", x, y[:2])[1], x[3:5]), t
    same, both = call("tensors", x[:3, :5], shapes=[(3, 5), (4, 5)])
    assert np.array_equal(same, x[:3, :5]) and np.array_equal(both, np.r_[x[1:2, :5], table]), t
    for i in range(3):
        expected = y.copy()
        expected[3:5, i : i + 3] = x[i::3, 1:7:2]
        assert np.array_equal(call("strided", x, i, y)[1], expected), t

# Unsigned elements, and constants in their other forms. A resource holds one element a byte.
results = run(
    """
func.func @main(%3: tensor<3xui4>)
    -> (tensor<3xf4E2M1FN>, tensor<2xbf16>, tensor<3xf8E5M2>, tensor<3xui4>) {
  %0 = arith.constant dense_resource<nibbles> : tensor<3xf4E2M1FN>
  %1 = arith.constant dense_resource<halves> : tensor<2xbf16>
  %2 = arith.constant sparse<[[1]], [2.0]> : tensor<3xf8E5M2>
  return %0, %1, %2, %3 : tensor<3xf4E2M1FN>, tensor<2xbf16>, tensor<3xf8E5M2>, tensor<3xui4>
}
{-# dialect_resources: {builtin: {nibbles: "0x0100000001070A", halves: "0x02000000803F40C0"}} #-}
""",
    [1, 15, 8],
)
assert [result.astype(float).tolist() for result in results] == [
    [0.5, 6, -1],
    [1, -3],
    [0, 2, 0],
    [1, 15, 8],
]
