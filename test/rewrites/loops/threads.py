# RUN: %python %s
"""A loop is shared if it has enough work, and threads cannot disturb each other."""

import os

import numpy as np

from support.kernels import check, generic

RULE = "ShareLoopAmongThreads"
ADD = "%z = arith.addi %x, %y : i32"
large = generic("x:i32:i y:i32:i", ADD, np.add, i=100003)
check(large, threads=3, fires=RULE)
check(large, threads=1, declines=RULE)
CHECKED = f'%c = arith.constant 999 : i32; %ok = arith.cmpi slt, %x, %c : i32; cf.assert %ok, "big"; {ADD}'
check(
    generic("x:i32:i y:i32:i", ADD, np.add, i=64),
    generic("x:i32:i y:i32:i", CHECKED, np.add, i=100003),
    generic("x:i32:i y:i32:", ADD, lambda x, y: y + x.sum(), i=100003),
    threads=2,
    declines=RULE,
)
# Neighbouring elements share a byte.
check(generic("x:u3:i y:u3:i", "%z = arith.xori %x, %y : i3", np.bitwise_xor, i=100003), threads=3)


def biased(b, r, dynamic="br"):
    return generic("x:i32:c y:i32:brc", ADD, np.add, b=b, r=r, c=200, dynamic=dynamic)


# A batch may be too short for the threads, so they share the rows of all of it.
MERGE = "MergeLoopsForThreads"
batches = [
    biased(1, 301),
    biased(7, 45),
    biased(1, 1),
    biased(0, 5),
    biased(5, 0),
    biased(3, 501, ""),
]
check(*batches, threads=2, fires=f"{MERGE} {RULE}")
check(biased(4, 301, "r"), threads=2, fires=RULE, declines=MERGE)

# Each iteration runs once, though runs outnumber iterations or the runtime gives a smaller team.
rows = [generic("x:i32:i y:i32:i", ADD, np.add, i=size, dynamic="i") for size in (0, 1, 33, 1001)]
for limit, runs in ("1", 1), ("2", 1), ("5", 7), ("11", 2):
    os.environ.update(OMP_THREAD_LIMIT=limit, KMP_WARNINGS="off")
    options = ["--param=thread_work=1", f"--param=thread_runs={runs}"]
    check(large, *rows, threads=max(5, int(limit)), options=options, fires=RULE)
