# RUN: %python %s
"""A loop with vectors of its own is widened, and gives the same bytes however its memrefs overlap."""

import ctypes
import platform
import re

import numpy as np

from support.kernels import PLAIN_CPU
from support.library import Library

CPU = PLAIN_CPU if platform.machine() == "x86_64" else "native"
RULES = {"TestForOverlap", "HoistLoadOutOfLoop", "SplitVectorLoopAcrossLanes"}
LOOP = """func.func @main(%x: memref<40xi16>, %k: memref<1xi32>, %y: memref<40xi32>, %from: index, %to: index) {
  %c0 = arith.constant 0 : index
  %step = arith.constant 4 : index
  scf.for %i = %from to %to step %step {
    %one = memref.load %k[%c0] : memref<1xi32>
    %all = vector.broadcast %one : i32 to vector<4xi32>
    %lanes = vector.load %x[%i] : memref<40xi16>, vector<4xi16>
    %wide = arith.extsi %lanes : vector<4xi16> to vector<4xi32>
    %sum = arith.addi %wide, %all : vector<4xi32>
    vector.store %sum, %y[%i] : memref<40xi32>, vector<4xi32>
  }
  return
}"""


def build(program):
    """The program's function, and which of the rules fired."""
    library = Library(program, ["--rule-stats", f"--cpu={CPU}"])
    fired = set(re.findall(r"^(\w+): fired [1-9]", library.log, re.MULTILINE))
    return library.handle.whittle_main, RULES & fired


def views(memory, x, k, y):
    return memory[x:].view(np.int16)[:40], memory[k : k + 1], memory[y : y + 40]


function, fired = build(LOOP)
assert fired == RULES, fired
start = np.random.default_rng(0).integers(-(2**30), 2**30, 160, np.int32)
places = [(x, 150, 60) for x in range(38, 104)] + [(0, k, 60) for k in range(58, 102)]
for place in places:
    for first, stop in (0, 40), (3, 29), (8, 8), (8, -8):
        got, want = start.copy(), start.copy()
        pointers = (view.ctypes.data_as(ctypes.c_void_p) for view in views(got, *place))
        assert function(*pointers, ctypes.c_int64(first), ctypes.c_int64(stop)) == 0
        x, k, y = views(want, *place)
        for i in range(first, stop, 4):
            y[i : i + 4] = x[i : i + 4] + k
        assert (got == want).all(), (place, first, stop)

# The stores overlap each other, stay in one place, or take lanes from their neighbours.
SHUFFLE = "vector.shuffle %wide, %all [1, 0, 5, 2] : vector<4xi32>, vector<4xi32>"
for old, new in (
    ("constant 4", "constant 3"),
    ("%y[%i]", "%y[%c0]"),
    ("arith.addi %wide, %all : vector<4xi32>", SHUFFLE),
):
    assert not build(LOOP.replace(old, new))[1], new
# A loop that is wide enough only loses its fixed load.
assert build(LOOP.replace("<4x", "<8x").replace("constant 4", "constant 8"))[1] == RULES - {
    "SplitVectorLoopAcrossLanes"
}
