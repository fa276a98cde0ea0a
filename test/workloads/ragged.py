# RUN: %python %s %cc %S/Inputs/caller.c %t
"""Each workload is right at sizes that fill no tile, through `run` and from a C program."""

import subprocess
import sys
from pathlib import Path

import numpy as np

from support import pack, run, unpack, whittle
from support.elements import bytes_of
from support.signature import signature
from support.workloads import NAMES, workload

compiler, caller, folder = sys.argv[1], sys.argv[2], Path(sys.argv[3])
folder.mkdir(exist_ok=True)


def from_c(case, options):
    entry = signature(case.program)
    library, header, program = (folder / name for name in ("workload.so", "workload.h", "caller"))
    whittle("compile", "-", "-o", library, "--header", header, *options, stdin=case.program)

    types = entry.arguments + entry.results
    buffers = [pack(array, type_.element) for type_, array in zip(types, case.inputs, strict=False)]
    buffers += [np.full(bytes_of(t.element, t.shape), 0xA5, np.uint8) for t in entry.results]
    files = [folder / f"buffer{index}" for index in range(len(buffers))]
    for data, file in zip(buffers, files, strict=True):
        data.tofile(file)
    arguments = ",".join(f"buffers[{index}]" for index in range(len(files)))
    command = [compiler, "-Werror", f"-DBUFFERS={arguments}", "-I", folder, caller, library]
    subprocess.run([*command, "-o", program], check=True)
    subprocess.run([program, *files], check=True)

    after = [
        unpack(np.fromfile(file, np.uint8), type_.element, type_.shape)
        for type_, file in zip(types, files, strict=True)
    ]
    memrefs = [after[i] for i, type_ in enumerate(types) if type_.kind == "memref"]
    return after[len(entry.arguments) :] + memrefs


def through_run(case, options):
    return run(case.program, *case.inputs, options=options)


def sizes(name, large):
    """Large sizes keep the workload's groups and are worth threading. Small ones have odd groups."""
    if name == "prelu_bf16":
        return {"n": 4112 if large else 48}
    rows = {} if name.startswith("matvec") else {"m": 37 if large else 5}
    if large:
        return rows | {"n": 1031, "k": 259, "groups": 19}
    return rows | {"n": 7, "k": 13, "groups": 3, "group": 11}


# Every workload meets both sizes, both thread counts and both callers, in two compilations.
for index, name in enumerate(NAMES):
    callers = (through_run, from_c) if index % 2 else (from_c, through_run)
    for call, threads in zip(callers, (1, 2), strict=True):
        case = workload(name, **sizes(name, large=threads == 2))
        what = f"{name}, {call.__name__}, {threads} threads"
        case.check(call(case, [f"--threads={threads}"]), what=what)
