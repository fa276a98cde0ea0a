# RUN: %python %s
"""Each sum gets the kind and the arithmetic that suit it, or those that a script asks for."""

import re
import tempfile
from pathlib import Path

import numpy as np

from support import WhittleError, whittle
from support.kernels import (
    MULTIPLY_ADD,
    PLAIN_CPU,
    check,
    generic,
    integers,
    numbers,
    product,
    program,
    scaled,
)

SCRIPT = """!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !op {transform.readonly}) {
    %all = transform.structured.match ops{["linalg.generic"]} in %module : (!op) -> !op
    %first, %rest = transform.split_handle %all {overflow_result = 1, fail_on_payload_too_small = false}
        : (!op) -> (!op, !op)
    transform.whittle.plan %first WISH : !op
    transform.include @compile_for_cpu failures(propagate) (%module) : (!op) -> ()
    transform.yield
  }
}"""
folder = tempfile.TemporaryDirectory()


def asking(wish):
    path = Path(folder.name) / "plan.mlir"
    path.write_text(SCRIPT.replace("WISH", wish))
    return [f"--script={path}"]


def stages(*kernels, mode="relaxed", options=()):
    flags = [f"--numerics={mode}", f"--cpu={PLAIN_CPU}", "--threads=1", "--print-stages"]
    return whittle("opt", "-", *options or ["--script=cpu"], *flags, stdin=program(kernels)).stderr


def after(stage, log):
    return log.split(f"IR after @{stage} ")[1].split("// -----")[0]


def planned(*kernels, want, mode="relaxed", options=()):
    """The kernels get these plans, and give NumPy's answer."""
    log = stages(*kernels, mode=mode, options=options)
    plans = re.findall(r"arithmetic = @(\w+), kernel = @(\w+)", after("plan_kernels", log))
    assert [f"{kind} {way}" for way, kind in plans] == want.split(", "), f"{plans}, not {want}"
    check(*kernels, mode=mode, options=options)
    return log


def dense(m, axes="mk,nk->mn"):
    return product(axes, m=m, n=19, k=37)


planned(dense(1), dense(3), dense(9), want="stream terms, few terms, panel terms")
planned(dense(1, "mk,kn->mn"), dense(9, "mk,kn->mn"), want="columns terms, panel terms")
planned(scaled(), scaled("i8", m=9, n=9), want="stream words, panel terms")
planned(
    scaled(), scaled(m=3), scaled(m=9, n=9), want="stream dots, few dots, panel dots", mode="int8"
)
planned(scaled(), integers("i8", "i8"), want="stream terms, stream dots", mode="strict")

# A wish holds for its op alone.
for wish, kernel, mode, want in (
    ('kind "panel"', dense(3), "relaxed", "panel terms, few terms"),
    ('kind "few"', dense(9), "relaxed", "few terms, panel terms"),
    ('kind "stream"', dense(9), "relaxed", "stream terms, panel terms"),
    ('kind "columns"', dense(1), "relaxed", "columns terms, stream terms"),
    ('arithmetic "terms"', scaled(), "relaxed", "stream terms, stream words"),
    ('arithmetic "words"', scaled(), "int8", "stream words, stream dots"),
):
    log = planned(kernel, kernel, want=want, mode=mode, options=asking(wish))
    assert "warning" not in log, log

log = planned(
    dense(24), dense(24), want="panel terms, panel terms", options=asking("sizes {tile_rows = 5}")
)
tiles = after("tile_products", log)
assert re.findall(r"constant ([56]) : index", tiles) in (["5", "6"], ["6", "5"]), tiles

# No wish lets a kernel break its mode's promise.
wish = asking('arithmetic "dots"')
log = planned(scaled(), scaled(), want="stream words, stream words", options=wish)
assert "warning: this op cannot follow the plan" in log
for wish, complaint in (
    ('kind "tiles"', "tiles"),
    ("sizes {tile_rowz = 4}", "tile_rowz"),
    ("sizes {tile_rows = 0}", "tile_rows"),
):
    try:
        log = stages(dense(9), dense(9), options=asking(wish))
    except WhittleError as error:
        log = str(error)
    assert re.search(f"(error|warning):.*({complaint}|cannot follow)", log), wish

# `int8` rounds activations, and never float weights beside integer activations.
for axes, m in (("nk", 1), ("nk", 3), ("nk", 16), ("kn", 1), ("kn", 16)):
    for codes in ("i8", "i4"):
        sizes = {"m": m, "n": 40, "k": 64}
        weights = numbers("f32", *(sizes[axis] for axis in axes)) * 256 + 1
        kernel = generic(
            f"q:{codes}:mk w:f32:{axes} y:f32:mn",
            f"%x = arith.sitofp %q : {codes} to f32; {MULTIPLY_ADD}",
            lambda q, w, y, axes=axes: y + np.einsum(f"mk,{axes}->mn", q, w),
            w=weights, **sizes,
        )  # fmt: skip
        check(kernel, mode="int8", declines="QuantizeActivations")
