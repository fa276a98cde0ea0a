"""Narrows all 2^32 values of f32, and compares with the oracle: `./dev python -m support.sweep`.

The oracle's result never falls as the size grows. So where it is the same at both ends of a run of
inputs it is the same throughout, and the compiled code need only report each run's extreme codes.
"""

import argparse
import sys

import numpy as np

from .library import Library
from .oracle import FORMATS, MODES, Format

_PROGRAM = """
func.func @main(%firsts: memref<?xi32>, %lasts: memref<?xi32>,
                %lows: memref<?xi32>, %highs: memref<?xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c32 = arith.constant 32 : index
  %zeros = arith.constant dense<0> : vector<32xi32>
  %ones = arith.constant dense<-1> : vector<32xi32>
  %step = arith.constant dense<32> : vector<32xi32>
  %lanes = arith.constant dense<$LANES> : vector<32xi32>
  %runs = memref.dim %firsts, %c0 : memref<?xi32>
  scf.for %run = %c0 to %runs step %c1 {
    %first = memref.load %firsts[%run] : memref<?xi32>
    %last = memref.load %lasts[%run] : memref<?xi32>
    %span = arith.subi %last, %first : i32
    %extent = arith.index_castui %span : i32 to index
    %count = arith.addi %extent, %c1 : index
    %start = vector.broadcast %first : i32 to vector<32xi32>
    %limit = vector.broadcast %span : i32 to vector<32xi32>
    %end:3 = scf.for %i = %c0 to %count step %c32
        iter_args(%offsets = %lanes, %low = %ones, %high = %zeros)
        -> (vector<32xi32>, vector<32xi32>, vector<32xi32>) {
      %inside = arith.minui %offsets, %limit : vector<32xi32>
      %bits = arith.addi %start, %inside : vector<32xi32>
      %x = arith.bitcast %bits : vector<32xi32> to vector<32xf32>
      %y = arith.truncf %x $MODE : vector<32xf32> to vector<32x$TYPE>
      %short = arith.bitcast %y : vector<32x$TYPE> to vector<32x$BITS>
      %codes = arith.extui %short : vector<32x$BITS> to vector<32xi32>
      %lower = arith.minui %low, %codes : vector<32xi32>
      %higher = arith.maxui %high, %codes : vector<32xi32>
      %next = arith.addi %offsets, %step : vector<32xi32>
      scf.yield %next, %lower, %higher : vector<32xi32>, vector<32xi32>, vector<32xi32>
    }
    %lowest = vector.reduction <minui>, %end#1 : vector<32xi32> into i32
    %highest = vector.reduction <maxui>, %end#2 : vector<32xi32> into i32
    memref.store %lowest, %lows[%run] : memref<?xi32>
    memref.store %highest, %highs[%run] : memref<?xi32>
  }
  return
}
"""


def _same(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return np.asarray((a.view(np.uint64) == b.view(np.uint64)) | (np.isnan(a) & np.isnan(b)))


def wrong_runs(format_: Format, mode: str, options: list[str]) -> np.ndarray:
    """The first and last bits of each run of inputs that holds a wrong result."""
    firsts = np.unique(format_.corners(np.float32).view(np.uint32))
    lasts = np.r_[firsts[1:] - 1, 0xFFFFFFFF].astype(np.uint32)
    expected = format_.round(firsts.view(np.float32), mode)
    assert firsts[0] == 0 and _same(expected, format_.round(lasts.view(np.float32), mode)).all()

    program = _PROGRAM.replace("$LANES", str(list(range(32)))).replace("$MODE", mode)
    program = program.replace("$TYPE", format_.name).replace("$BITS", f"i{format_.width}")
    *_, lows, highs = Library(program, ["--threads=1", *options])(firsts, lasts, firsts, firsts)
    # The codes between two NaNs of one sign are NaNs too.
    right = _same(format_.values[lows], expected) & _same(format_.values[highs], expected)
    right &= (lows ^ highs) < 1 << format_.width - 1
    return np.stack([firsts, lasts], axis=1)[~right]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--types", nargs="+", choices=FORMATS, default=list(FORMATS))
    parser.add_argument("--modes", nargs="+", choices=MODES, default=MODES)
    parser.add_argument("--cpu", help="the CPU to compile for")
    arguments = parser.parse_args()
    options = ["--cpu", arguments.cpu] if arguments.cpu else []
    failed = False
    for mode in arguments.modes:
        for name in arguments.types:
            wrong = wrong_runs(FORMATS[name], mode, options)
            failed |= len(wrong) > 0
            verdict = "wrong in {:#x} to {:#x}".format(*wrong[0]) if len(wrong) else "all right"
            print(f"{name:14} {mode:16} {verdict}", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
