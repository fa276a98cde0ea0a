# RUN: %python %s
"""A loop is shared if it has enough work, and threads cannot disturb each other."""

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
