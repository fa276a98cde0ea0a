# RUN: %python %s
"""Memrefs that overlap, passed through the C ABI, are updated one iteration after another."""

import ctypes
import itertools

import numpy as np

from support.compare import assert_same
from support.elements import pack, unpack
from support.library import Library

N = 64
EACH = "affine_map<(i) -> (i)>"


def function(name: str, element: str, ins: str, outs: str, body: str, view: str = "") -> str:
    """A kernel on the arguments %a, %b and %c, or on %s: every other element of %a, back to front."""
    whole = f"memref<{N}x{element}>"
    types = {
        "a": f"memref<{2 * N}x{element}>" if view else whole,
        "b": whole,
        "c": whole,
        "s": view,
    }

    def operands(keyword: str, names: str) -> str:
        return (
            f"{keyword}({', '.join('%' + n for n in names)} : {', '.join(types[n] for n in names)})"
        )

    subview = f"%s = memref.subview %a[{2 * N - 1}] [{N}] [-2] : {types['a']} to {view}"
    return f"""
func.func @{name}(%a: {types["a"]}, %b: {whole}, %c: {whole}) {{
  {subview if view else ""}
  linalg.generic {{indexing_maps = [{", ".join([EACH] * len(ins + outs))}], iterator_types = ["parallel"]}}
      {operands("ins", ins)} {operands("outs", outs)} {{
  ^bb0({", ".join(f"%x{n}: {element}" for n in ins + outs)}):
    {body.replace("T", element)}
  }}
  return
}}"""


def step(name: str, a: np.ndarray, b: np.ndarray, c: np.ndarray, i: int) -> None:
    if name == "strided":
        b[i] += a[2 * N - 1 - 2 * i]
    elif name == "captured":
        b[i] = c[i] + a[N - 1 - i]
    elif name == "outputs":
        b[i], c[i] = a[i] + b[i], a[i] + c[i]
    else:
        b[i] += a[i]


ADD = "%y = arith.addi %xa, %xb : T\n linalg.yield %y : T"
CAPTURED = f"""%i = linalg.index 0 : index
    %j = affine.apply affine_map<(i) -> ({N - 1} - i)>(%i)
    %xa = memref.load %a[%j] : memref<{N}xT>
    %y = arith.addi %xa, %xc : T
    linalg.yield %y : T"""
OUTPUTS = "%y = arith.addi %xa, %xb : T\n %z = arith.addi %xa, %xc : T\n linalg.yield %y, %z : T, T"
BACKWARDS = f"memref<{N}xi32, strided<[-2], offset: {2 * N - 1}>>"
PROGRAM = (
    function("plain", "i32", "a", "b", ADD)
    + function("packed", "i4", "a", "b", ADD)
    + function("strided", "i32", "s", "b", ADD.replace("%xa", "%xs"), BACKWARDS)
    + function("captured", "i32", "c", "b", CAPTURED)
    + function("outputs", "i32", "a", "bc", OUTPUTS)
)

random = np.random.default_rng(0)
for script in ("reference", "cpu"):
    library = Library(PROGRAM, ["--script", script])
    for name, shift_b, shift_c in itertools.product(
        ["plain", "packed", "strided", "captured", "outputs"],
        [-N, 2 - N, -2, 0, 2, N - 2, N, 2 * N - 2, 2 * N],
        [4, 3 * N],
    ):
        element, bits = ("i4", 4) if name == "packed" else ("i32", 32)
        wanted = random.integers(-8, 8, 6 * N, np.int32)
        memory = pack(wanted.astype(np.int8) if bits == 4 else wanted, element).copy()
        starts = [N, N + shift_b, N + shift_c]
        pointers = [ctypes.c_void_p(memory.ctypes.data + start * bits // 8) for start in starts]
        assert library.handle[f"whittle_{name}"](*pointers) == 0
        a, b, c = (wanted[start:] for start in starts)
        for i in range(N):
            step(name, a, b, c, i)
        got = unpack(memory, element, wanted.shape).astype(np.int32)
        if bits == 4:
            got, wanted = got % 16, wanted % 16
        assert_same(got, wanted, f"{script}: {name} at {starts}")
