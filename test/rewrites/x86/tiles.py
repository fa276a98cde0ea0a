# REQUIRES: amx_bf16
# RUN: %python %S/../loops/pieces.py native "SelectTileProduct JoinTileLoops ReuseTile DropEmptyTile"
# RUN: %python %s
"""A library asks Linux for the tiles itself, and leaves them set up as it found them."""

import ctypes
import subprocess
import tempfile

from support import records, relative_error
from support.library import Library

for name in ("q4_k", "iq4_nl"):
    case = records.product(name, m=50, n=70, k=512)
    library = Library(case.program, ["--numerics=fast", "--rule-stats"])
    assert "SelectTileProduct: fired 3" in library.log
    (result,) = library(*case.inputs)
    assert relative_error(result, case.expected[0]) < 4e-3

# Another library has set the tiles up once, and counts on that.
NEIGHBOUR = """
#include <immintrin.h>
static const char set_up[64] = {[0] = 1, [16] = 8, [48] = 2};
void start(void) { _tile_loadconfig(set_up); }
int rows(void) { char now[64]; _tile_storeconfig(now); return now[48]; }
"""
with tempfile.TemporaryDirectory() as folder:
    command = ["clang-22", "-mamx-tile", "-shared", "-fPIC", "-xc", "-", "-o", f"{folder}/other.so"]
    subprocess.run(command, input=NEIGHBOUR, text=True, check=True)
    other = ctypes.CDLL(f"{folder}/other.so")
other.start()
library(*case.inputs)
assert other.rows() == 2
