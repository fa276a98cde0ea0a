"""`cpu` gives the bits that `reference` gives, on random linalg programs.

To look further: ./dev python test/transform_scripts/random_programs.py FIRST_SEED COUNT
"""
# RUN: %python %s

import platform
import sys

from support import Library, WhittleError, assert_same
from support.programs import Program

BATCH = 12  # programs that are compiled together
# Every x86-64 host that has AVX2 can run all of these.
with open("/proc/cpuinfo") as info:
    OLDER = ["x86-64", "x86-64-v2", "x86-64-v3"] if "avx2" in info.read() else ["x86-64"]
CPUS = [[]] + [[f"--cpu={cpu}"] for cpu in OLDER if platform.machine() == "x86_64"]

# These programs are too small to be threaded unasked.
THREADS = [["--threads=1"], ["--threads=2", "--param=thread_work=1"]]


def differences(programs, options):
    text = "\n".join(program.text for program in programs)
    try:
        plain = Library(text, ["--numerics=strict", "--script=reference"])
        tuned = Library(text, ["--numerics=strict", *options])
    except WhittleError as error:
        if len(programs) == 1:
            return [f"{text}{error}"]
        half = len(programs) // 2
        found = differences(programs[:half], options) + differences(programs[half:], options)
        return found or [f"{text}{error}"]
    found = []
    for program in programs:
        inputs = program.inputs()
        try:
            want = plain(*inputs, function=program.name, shapes=program.shapes)
            got = tuned(*inputs, function=program.name, shapes=program.shapes)
            for index, pair in enumerate(zip(got, want, strict=True)):
                assert_same(*pair, f"result {index}")
        except (AssertionError, WhittleError) as error:
            found.append(f"{program.text}@{program.name} with {' '.join(options)}: {error}")
    return found


first, count = map(int, sys.argv[1:]) if sys.argv[1:] else (0, 8 * BATCH)
failed = False
for start in range(first, first + count, BATCH):
    batch = start // BATCH
    options = [*THREADS[batch % 2], *CPUS[batch // 2 % len(CPUS)]]
    seeds = range(start, min(start + BATCH, first + count))
    for difference in differences([Program(seed) for seed in seeds], options):
        print(difference, flush=True)
        failed = True
sys.exit(failed)
