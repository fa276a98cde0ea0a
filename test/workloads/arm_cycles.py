# RUN: %python %s
"""Arm's inner loops spill nothing, and llvm-mca finds them no slower than docs/cpus.md says."""

import re

from support import ROOT
from support.cycles import main_loop
from support.records import product, product_source
from support.workloads import source

RECORDS = {
    "matvec_q4_k": product_source("q4_k", 1, 4096, 4096),
    "matvec_q4_k_constant": product("q4_k", 1, 256, 1024).with_constants().program,
}
page = (ROOT / "docs" / "cpus.md").read_text()
rows = re.findall(r"^\| `arm_(\w+)` \| (\w\d) \| ([\d.]+) \|", page, re.MULTILINE)
assert len(rows) >= 8
for name, core, cycles in rows:
    program = RECORDS.get(name) or source(name)
    loop = main_loop(program, f"neoverse-{core.lower()}", offsets=name.endswith("constant"))
    assert loop.spills == 0, (name, core, loop.lines)
    assert loop.cycles < float(cycles) * 1.02, (name, core, loop.cycles)
