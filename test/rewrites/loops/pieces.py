# RUN: %python %s
"""Under `fast`, a large panel multiplies bf16 pieces of its weights, and loses none of their bits."""

import sys

import ml_dtypes
import numpy as np

from support.kernels import PLAIN_CPU, bf16_product, check, numbers, product, quantized, reals

RULE = "SplitWeightIntoPieces"
# x86/tiles.py runs the same on AMX.
CPU, FIRES = sys.argv[1:] or (PLAIN_CPU, "")
OPTIONS = ["--param=matrix_rows_from=1", "--param=matrix_depth_from=32", "--param=matrix_slab=64"]
OPTIONS += ["--param=matrix_tile=4"] * (CPU == PLAIN_CPU)


def one_weight_each(codes, scale, m, n, g=3, **given):
    """Each row of activations picks one weight, so the result shows all its bits."""
    x = np.zeros((m, g * 32))
    x[np.arange(m), np.arange(m) * 7 % (g * 32)] = 1
    s = reals(n, g).astype({"f16": np.float16, "f32": np.float32}[scale])
    widen = "arith.extf %s : f16 to f32" if scale == "f16" else "arith.bitcast %s : f32 to f32"
    convert = f"arith.{'uitofp' if codes[0] == 'u' else 'sitofp'} %q : i{codes[1:]} to f32"
    decode = f"%d = {widen}; %level = {convert}; %w = arith.mulf %level, %d : f32"
    sizes = {"m": m, "n": n, "g": g, "k": 32, "x": x.reshape(m, g, 32), "s": s, "y": 0}
    weights = lambda q, s: q.astype(np.float32) * s.astype(np.float32)  # noqa: E731
    return quantized(codes, decode, weights, scale=scale, **sizes, **given)


# These need 15, 16, 17, 18 and 24 bits.
formats = [("u4", "f16"), ("i6", "f16"), ("u6", "f16"), ("i8", "f16"), ("i4", "f32")]
exact = [one_weight_each(*each, m=9, n=35) for each in formats]
fires = f"{RULE} PackLanePieceInPairs PackPiecesTogether WidenEvenAndOddCodes ShuffleTopHalves"
check(*exact, mode="fast", cpu=CPU, options=OPTIONS, fires=f"{fires} {FIRES}")

# Either side may be the lanes, and the rows may be counted only at run time.
shapes = [
    bf16_product(axes, m=m, n=n, k=160) for axes in ("nk", "kn") for m, n in ((33, 70), (70, 9))
]
shapes += [one_weight_each("u4", "f16", m=40, n=33, dynamic="m")]
threaded = [*OPTIONS, "--param=thread_work=1"]
check(*shapes, mode="fast", cpu=CPU, threads=2, options=threaded, fires=f"{RULE} FoldPieceOfBf16")

# These need 9 bits, and bf16 has 8. A NaN among them reaches its own row only.
fine = numbers("u4", 9, 32) * 2 + 257.0
fine[3, 5] = np.nan
sizes = {"m": 9, "n": 11, "k": 32, "x": fine}
rounded = bf16_product(**sizes, seen=lambda x: x.astype(ml_dtypes.bfloat16))
check(rounded, mode="fast", cpu=CPU, options=OPTIONS, fires=RULE)
check(bf16_product(**sizes), mode="int8", cpu=CPU, options=OPTIONS, declines=RULE)

# Weights in f32, a depth that fills no whole steps, and one row.
near_misses = [product("mk,nk->mn", **sizes), bf16_product(m=9, n=9, k=48)]
near_misses += [bf16_product(m=1, n=9, k=32)]
check(*near_misses, mode="fast", cpu=CPU, options=OPTIONS, declines=RULE)
