# RUN: rm -rf %t && mkdir -p %t && cd %t && env WHITTLE_CACHE=%t/cache %python %s
"""`whittle.compile` on MLIR: arguments, errors, the cache, and saving."""

import sys
import threading
import tracemalloc
from pathlib import Path
from unittest import mock

import ml_dtypes
import numpy as np

import whittle
from support import assert_same, raises, run

PROGRAM = """
func.func @main(%x: tensor<?x3xf32>, %y: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %sum = arith.addf %x, %y : tensor<?x3xf32>
  return %sum : tensor<?x3xf32>
}
func.func @divide(%x: i32, %y: i32) -> (i32, i32) {
  %quotient = arith.divsi %x, %y : i32
  %rest = arith.remsi %x, %y : i32
  return %quotient, %rest : i32, i32
}
func.func @widen(%codes: tensor<?xi3>, %x: tensor<?xbf16>) -> (tensor<?xi8>, tensor<?xi3>, tensor<?xf32>) {
  %bytes = arith.extsi %codes : tensor<?xi3> to tensor<?xi8>
  %twice = arith.addi %codes, %codes : tensor<?xi3>
  %wide = arith.extf %x : tensor<?xbf16> to tensor<?xf32>
  return %bytes, %twice, %wide : tensor<?xi8>, tensor<?xi3>, tensor<?xf32>
}
func.func @fill(%value: f32, %state: memref<?xf32>) {
  linalg.fill ins(%value : f32) outs(%state : memref<?xf32>)
  return
}
// Raises flag 0, and waits for another thread to raise flag 1.
func.func @wait(%flags: memref<2xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %old = memref.atomic_rmw addi %one, %flags[%c0] : (i32, memref<2xi32>) -> i32
  scf.while : () -> () {
    %seen = memref.atomic_rmw addi %zero, %flags[%c1] : (i32, memref<2xi32>) -> i32
    %again = arith.cmpi eq, %seen, %zero : i32
    scf.condition(%again)
  } do {
    scf.yield
  }
  return
}
"""
program = whittle.compile(PROGRAM, threads=1)
assert "torch" not in sys.modules
random = np.random.default_rng(0)

# However an array lies in memory, the answer is the same.
x, y = random.standard_normal((2, 5, 3), np.float32)
for given in (x, np.asfortranarray(x), x.astype(">f4"), x.astype("f8"), x[::-1].copy()[::-1]):
    assert_same(program(given, y), x + y)
assert program(x[:0], y[:0]).shape == (0, 3)
assert program["divide"](-7, 2) == (-3, -1)

# Narrow types are taken and given as `whittle run` does.
for length in (1, 8, 29):
    codes, floats = random.integers(-4, 4, length), random.standard_normal(length)
    theirs = run(PROGRAM, codes, floats, function="widen")
    assert np.array_equal(theirs[0], codes)
    for given in (floats, floats.astype(ml_dtypes.bfloat16)):
        for ours, expected in zip(program["widen"](codes, given), theirs, strict=True):
            assert_same(ours, expected)

state = np.zeros(6, np.float32)
assert program["fill"](2.5, state[::2]) is None
assert state.tolist() == [2.5, 0] * 3

for call, message in (
    (lambda: program(x), r"takes 2 arguments \(\?x3xf32, \?x3xf32\), not 1"),
    (lambda: program(x, y.T), r"argument 1 of 'main': expected \?x3xf32, not the shape \(3, 5\)"),
    (lambda: program(x.astype("i4"), y), "not an array of int32"),
    (lambda: program(x, y[:4]), "assertion failed at <stdin>:3"),
    (lambda: program["divide"](1, 0), "division by zero"),
    (lambda: program["widen"]([8], [0.0]), "8 does not fit i3"),
    (lambda: program["fill"](1.0, np.zeros(3)), "written in place"),
    (lambda: program["absent"], "no function 'absent'"),
    (lambda: whittle.compile("func.func @f() { oops }"), "<stdin>:1:18: error"),
    (lambda: whittle.compile("absent.mlir"), "cannot read 'absent.mlir'"),
    (lambda: whittle.compile(PROGRAM, thread=1), "no option is named 'thread'"),
    (lambda: whittle.compile(PROGRAM, quantize="q44"), "no format is named 'q44'"),
    (lambda: whittle.compile(3), "cannot compile a int"),
):
    with raises(whittle.Error, message):
        call()

# A call allocates its result, and copies no argument.
big = np.ones((1 << 20, 3), np.float32)
tracemalloc.start()
program(big, big)
assert tracemalloc.get_traced_memory()[1] < 1.1 * big.nbytes
tracemalloc.stop()

# If a call held the GIL, this would never end.
flags = np.zeros(2, np.int32)
(waiter := threading.Thread(target=program["wait"], args=[flags])).start()
while not flags[0]:
    assert waiter.is_alive()
flags[1] = 1
waiter.join()

# The cache goes by content: of the program, and of the rules that it is given.
with mock.patch("whittle.tool.run", side_effect=AssertionError("compiled again")):
    assert whittle.compile(PROGRAM, threads=1).path == program.path
SMALL = PROGRAM[: PROGRAM.index("func.func @divide")]
source, rule = Path("small.mlir"), Path("mine.pdll")
source.write_bytes(b"\xef\xbb\xbf" + SMALL.replace("\n", "\r\n").encode())
for op, expected in (("subf", x - y), ("mulf", x * y)):
    rule.write_text(
        f"Pattern Mine => replace op<arith.addf>(x: Value, y: Value) with op<arith.{op}>(x, y);"
    )
    assert_same(whittle.compile(source, rewrites=rule)(x, y), expected)
source.write_text(SMALL.replace("addf", "divf"))
small = whittle.compile(source)
small.path.write_bytes(b"")  # A damaged entry is made again.
small = whittle.compile(source)
assert_same(small(x, y), x / y)
assert not list(Path("cache/programs").glob("unfinished*"))

assert "small.mlir:3" in small.explain()
assert [kernel["vectorized"] for kernel in small.kernels()] == [True]
small.save("out/small.so")
assert "int whittle_main(" in Path("out/small.h").read_text()
assert_same(whittle.Library("out/small.so")(x, y), x / y)
program.save("out/small.so")
assert_same(whittle.Library("out/small.so")(x, y), x + y)
