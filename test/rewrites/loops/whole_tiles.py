# RUN: %python %s
"""The rows beside stored panels that fill matrix tiles take them, and the others do not."""

import sys

import numpy as np

from support.kernels import PLAIN_CPU, SMALL_PANELS, check, constant, product, reals, stored

# x86/dot_tiles.py runs the same on AMX.
CPU, ON_DOTS, ON_PIECES = sys.argv[1:] or (PLAIN_CPU, "", "")
TILE = 4 if CPU == PLAIN_CPU else 32
OPTIONS = [*SMALL_PANELS, "--param=matrix_rows_from=1", "--param=matrix_depth_from=32"]
DOTS = [*OPTIONS, "--param=dot_matrix_tile=" + ("4" if CPU == PLAIN_CPU else "16")]
PIECES = [*OPTIONS, f"--param=matrix_tile={TILE}", "--param=dot_matrix_tile=0"]

codes = [stored("u4", m=2 * TILE + 3, n=64, fill=0), stored("i8", m=TILE + 1, n=64, dynamic="m")]
fires = f"SplitOffTilesOfDots DecodeBlockByWords {ON_DOTS}"
check(*codes, stored("u5", m=TILE, n=64), mode="int8", cpu=CPU, options=DOTS, fires=fires)
# Too few rows, and a scale that changes within an instruction's terms.
near_misses = [stored(m=3, n=64), stored(m=TILE, n=64, g=4, k=16)]
check(*near_misses, mode="int8", cpu=CPU, options=DOTS, declines=fires)

fires = "SplitOffTilesOfPieces PlanStoredPieces"
packing = "PrepareBeforePacking JoinPackings StorePiecesLast"
check(*codes, mode="fast", cpu=CPU, options=PIECES, fires=f"{fires} {packing} {ON_PIECES}")
check(codes[0], mode="int8", cpu=CPU, options=PIECES, declines=f"{fires} StorePiecesLast")

# Float weights take pieces of both operands, and lose no more than a sum's own rounding does.
x, w = reals(TILE + 1, 64), reals(128, 64)
floats = constant(product("mk,nk->mn", m=TILE + 1, n=128, k=64, x=x, w=w, y=0), "w")
floats.answer = x.astype(np.float64) @ w.T
floats.tolerance = 2**-21 * (abs(x) @ abs(w).T)
check(floats, mode="fast", cpu=CPU, options=PIECES, fires="SplitBothIntoPieces")
check(floats, mode="int8", cpu=CPU, options=PIECES, declines="SplitBothIntoPieces")
