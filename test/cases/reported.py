# RUN: %python %s %S/Inputs
"""Programs modelled on public bug reports give their recorded bits, under both scripts.

NAME.npz holds the inputs in0... and the results out0... of NAME.mlir.
"""

import sys
from pathlib import Path

import numpy as np

from support.compare import assert_same
from support.library import Library

paths = sorted(Path(sys.argv[1]).glob("*.mlir"))
assert paths
program = "".join(path.read_text().replace("@main", f"@{path.stem}") for path in paths)
for script in ("cpu", "reference"):
    library = Library(program, ["--script", script])
    for path in paths:
        arrays = np.load(path.with_suffix(".npz"))
        inputs = [arrays[name] for name in sorted(arrays) if name.startswith("in")]
        for index, result in enumerate(library(*inputs, function=path.stem)):
            assert_same(result, arrays[f"out{index}"].view(result.dtype), f"{script}: {path.stem}")
