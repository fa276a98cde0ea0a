"""`cpu` and `reference` give the bits that NumPy gives, on random programs.

To look further: ./dev python test/transform_scripts/random_programs.py FIRST_SEED COUNT [--shrink]
"""
# RUN: %python %s

import argparse
import os
import platform
import re
import sys
from collections import Counter
from functools import partial

from support import Library, assert_same
from support.isolation import ChildError, isolated
from support.programs import Program

BATCH = 40  # programs that are compiled together
COMPILE_SECONDS, CALL_SECONDS = 60, 3
# Every x86-64 host that has AVX2 can run all of these.
with open("/proc/cpuinfo") as info:
    OLDER = ["x86-64", "x86-64-v2", "x86-64-v3"] if "avx2" in info.read() else ["x86-64"]
CPUS = [[]] + [[f"--cpu={cpu}"] for cpu in OLDER if platform.machine() == "x86_64"]

# These programs are too small to be threaded unasked.
THREADS = [["--threads=1"], ["--threads=2", "--param=thread_work=1"]]
# A seed's remainder chooses among these.
TARGETS = [["--script=cpu", *threads, *cpu] for cpu in CPUS for threads in THREADS]
os.environ.setdefault("OMP_WAIT_POLICY", "passive")


def compare(library, program):
    outputs = library(*program.inputs, function=program.name)
    for index, pair in enumerate(zip(outputs, program.outputs, strict=True)):
        assert_same(*pair, f"output {index}")


def call_each(programs, options):
    library = Library("\n".join(program.text for program in programs), options)
    found = []
    for program in programs:
        try:
            isolated(partial(compare, library, program), CALL_SECONDS)
        except ChildError as error:
            kind = "crashed" if str(error).startswith("killed") else "wrong"
            found.append(([program.seed], kind, str(error)))
    return found


def failures(programs, options):
    """The seeds, the kind and the message of each failure."""
    try:
        return isolated(partial(call_each, programs, options), COMPILE_SECONDS)
    except ChildError as error:
        half = len(programs) // 2
        if half and (
            found := failures(programs[:half], options) + failures(programs[half:], options)
        ):
            return found
        refused = "exited with 1:" in str(error) and "internal error" not in str(error)
        kind = "refused" if refused else "crashed"
        return [([program.seed for program in programs], kind, str(error))]


def diagnosis(message):
    """The first words of the compiler's error, if there is one."""
    return re.findall(r"error: ([^\d\n]*)", message)[:1]


def shrink(program, options, kind, message):
    """Leaves out each part without which the program still fails in the same way."""
    for part in program.parts:
        if part in program.parts:
            smaller = Program(program.seed, program.skipped | {part})
            for _, new_kind, new_message in failures([smaller], options):
                if (new_kind, diagnosis(new_message)) == (kind, diagnosis(message)):
                    program, message = smaller, new_message
    return program, message


def batches(seeds):
    """Groups of seeds that have the same target."""
    step = len(TARGETS)
    for start in range(0, len(seeds), BATCH * step):
        yield from filter(None, (seeds[start + i :: step][:BATCH] for i in range(step)))


def runs(programs):
    """Which programs to compile with which options."""
    cpu = TARGETS[programs[0].seed % len(TARGETS)]
    yield programs, ["--numerics=strict", "--script=reference"]
    yield programs, ["--numerics=strict", *cpu]
    if integral := [program for program in programs if program.integral]:
        yield integral, ["--numerics=relaxed", *cpu]
        yield integral, ["--numerics=int8", *cpu]


def report(programs, options, kind, message):
    seeds = ", ".join(str(program.seed) for program in programs)
    print(f"// seed {seeds}, {kind} with {' '.join(options)}")
    print("\n".join(f"// {line[:300]}" for line in message.splitlines()[:8]))
    for program in programs:
        shown = (
            str(x) if x.ndim == 0 else "x".join(map(str, x.shape)) + "x_" for x in program.inputs
        )
        print(f"// inputs: {' '.join(shown)}\n{program.text}", flush=True)


parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
parser.add_argument("first", type=int, nargs="?", default=0, metavar="FIRST_SEED")
parser.add_argument("count", type=int, nargs="?", default=80, metavar="COUNT")
parser.add_argument("--shrink", action="store_true", help="make each failing program smaller")
arguments = parser.parse_args()

failed = {}
everything = range(arguments.first, arguments.first + arguments.count)
for seeds in batches(everything):
    programs = {seed: Program(seed) for seed in seeds}
    for chosen, options in runs(list(programs.values())):
        for culprits, kind, message in failures(chosen, options):
            if culprits[0] in failed:
                print(f"// seed {culprits[0]}, also {kind} with {' '.join(options)}\n", flush=True)
                continue
            failed[culprits[0]] = kind
            shown = [programs[seed] for seed in culprits]
            if arguments.shrink and len(shown) == 1:
                shown[0], message = shrink(shown[0], options, kind, message)
            report(shown, options, kind, message)
kinds = Counter(failed.values())
print(
    f"{len(everything)} programs: {len(everything) - len(failed)} right, "
    + ", ".join(f"{kinds[kind]} {kind}" for kind in ("wrong", "refused", "crashed"))
)
sys.exit(bool(failed))
