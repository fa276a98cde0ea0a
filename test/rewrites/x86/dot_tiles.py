# REQUIRES: amx_int8
# RUN: %python %S/../loops/whole_tiles.py native SelectTilesOfDots DropClearingOfTile
# RUN: %python %s
"""AMX's integer tiles serve the weights of GGUF's types, for more rows than a block holds."""

from support import records
from support.formats import Product
from support.tool import run_with_log

for name in ("q4_k", "q8_0", "iq4_nl"):
    case = records.product(name, m=275, n=96, k=512).with_constants()
    options = ["--numerics=int8", "--rule-stats", "--param=smallest_laid_out=1"]
    results, log = run_with_log(case.program, *case.inputs, options=options)
    assert "SelectTilesOfDots: fired 1" in log, name
    case.check(results, 1e-2)
    assert "OutlineTilesOfDots: fired 0" in log

# Weights of one piece take tiles of bf16, and the rows that those leave take tiles of integers.
one_piece = Product(offset=8, scale="f8E8M0FNU", groups=8, m=83, n=64, dynamic=True)
case = one_piece.case().with_constants()
options = ["--numerics=fast", "--threads=1", "--rule-stats", "--param=smallest_laid_out=1"]
results, log = run_with_log(case.program, *case.inputs, options=options)
assert "OutlineTilesOfDots: fired 1" in log
case.check(results, 1e-2)
