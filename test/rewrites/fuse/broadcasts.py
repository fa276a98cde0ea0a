# RUN: %python %s
"""torch-mlir's dynamic broadcasts become plain reads, and a batch of sequences one matrix."""

import re

import numpy as np

from support import ROOT, assert_same
from support.kernels import PLAIN_CPU, numbers
from support.tool import run_with_log

PROGRAM = (ROOT / "rewrites/fuse/examples/broadcasts.mlir").read_text()
RULES = {"DropGuardOfUnitLoop", "ReadGatheredTensorDirectly", "MergeBatchAndLength"}
x, w = numbers("f32", 3, 5, 4).astype("f4"), numbers("f32", 3, 4).astype("f4")


def fired(program, read):
    options = [f"--cpu={PLAIN_CPU}", "--threads=1", "--rule-stats"]
    (result,), log = run_with_log(program, x, w, options=options)
    assert_same(result + 0, read @ w.T + 0)
    return RULES & set(re.findall(r"^(\w+): fired [1-9]", log, re.MULTILINE))


assert fired(PROGRAM, x) == RULES
# The loops reach only a part of the source.
shorter = PROGRAM.replace(
    "%batch = tensor.dim %x, %c0 : tensor<?x?x4xf32>",
    "%all = tensor.dim %x, %c0 : tensor<?x?x4xf32>\n%batch = arith.subi %all, %c1 : index",
)
assert fired(shorter, x[:2]) == RULES
# The guard asks about another size than the loop's, so it stays.
other = PROGRAM.replace("cmpi eq, %stated", "cmpi eq, %batch")
assert fired(other, x) == {"MergeBatchAndLength"}

# Heads that a product with scaled weights would read across are first stored by rows.
heads, scales = numbers("f32", 3, 2, 5, 4).astype("f4"), numbers("f32", 1, 2).astype("f4")
codes = numbers("i8", 1, 2, 4).astype("i1")
project = (ROOT / "rewrites/fuse/examples/heads.mlir").read_text()
options = [f"--cpu={PLAIN_CPU}", "--threads=1", "--rule-stats"]
(result,), log = run_with_log(project, heads, codes, scales, options=options)
assert_same(result + 0, np.einsum("bhld,nhd,nh->bln", heads, codes, scales) + 0)
assert "StoreActivationsByRows: fired 1" in log and "MergeBatchAndLength: fired 1" in log
