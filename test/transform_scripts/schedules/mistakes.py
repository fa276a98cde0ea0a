"""Schedules that upstream's ops cannot carry out are errors at the op's line."""
# RUN: rm -rf %t && mkdir %t && cd %t && %python %s

import os
import platform
import subprocess
from pathlib import Path

from support.schedules import MATMUL, script


def check(step, *texts, status=1, **environment):
    Path("s.mlir").write_text(script(f'%op = @"linalg.matmul"\n{step}'))
    done = subprocess.run(
        ["whittle", "opt", "-", "--script=s.mlir"],
        input=MATMUL.spelt(False),
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    assert done.returncode == status and all(text in done.stderr for text in texts), (step, done)


TILE = "transform.structured.tile"
for step in [
    f"%r:2 = {TILE}_using_forall %op tile_sizes [0, 0];",
    f"%r:2 = {TILE}_using_forall %op num_threads [0];",
    f"%r:2 = {TILE}_using_forall %op tile_sizes [0, 0, 0, 4];",
    f"%r:4 = {TILE}_reduction_using_for %op by tile_sizes = [0, 0, 0];",
    f"%r:4 = {TILE}_reduction_using_forall %op by num_threads = [0, 0, 0];",
    "%r:2 = transform.structured.fuse %op tile_sizes [0, 0] {use_forall};",
]:
    check(step, "s.mlir:5:", "make no loop")
check("%r:3 = transform.structured.fuse %op tile_sizes [2, 0, 0, 2];", "s.mlir:5:", "too few loops")
check(f"%r:2 = {TILE}_using_for %op tile_sizes [2, 2];", "s.mlir:5:", "number of loops")
check(f"%t = {TILE}_using_for %op tile_sizes [0, 0];", status=0)
for sizes in ("[%n]", "*(%n)"):
    step = f"""%n = transform.param.constant SIZE : i64 -> !transform.param<i64>
    %r:2 = {TILE}_using_forall %op tile_sizes {sizes} : (!op, !transform.param<i64>) -> (!op, !op)"""
    check(step.replace("SIZE", "0"), "s.mlir:6:", "make no loop")
    check(step.replace("SIZE", "2"), status=0)

check(
    "%r:4 = transform.structured.split_reduction %op {split_factor = 2, use_scaling_algorithm};",
    "s.mlir:5:8: error: upstream's 'transform.structured.split_reduction' left invalid IR",
)

# A symbol in a match names something in the program, and no sequence.
check("%calls = transform.structured.match attributes {callee = @f} in %root;", status=0)

check(f"%r:3 = {TILE}_using_for %op tile_sizes [2, 2] interchange = [7, 0];", "s.mlir:5:", "failed")

# Upstream divides by this zero, which traps on x86.
FAULT = """%r:3 = transform.structured.pad %op pad_to_multiple_of [0] {padding_dimensions = [0]};"""
if platform.machine() == "x86_64":
    check(FAULT, "s.mlir:5:8: error: upstream's", "faulted", "WHITTLE_BACKTRACE=1")
    check(FAULT, "s.mlir:5:8: error: upstream's", "PadOp::apply", WHITTLE_BACKTRACE="1")
