# RUN: %python %s
"""Integer products of any sign, zero point, layout and size are exact on several CPUs.

Arguments FIRST and COUNT choose other seeds.
"""

import random
import sys

import numpy as np

from support.kernels import PLAIN_CPU, check, generic
from support.vector_ops import host_has

CPUS = ["native", PLAIN_CPU] + ["haswell"] * host_has("avx2")


def factor(rng, name, axis):
    """An operand's element type, its zero point's operand, the ops that make `%NAME32`, and a constant."""
    element = rng.choice("iu") + rng.choice("2468888")
    extend = f"arith.ext{'s' if element[0] == 'i' else 'u'}i"
    constant = rng.choice([0, 0, -3, 128, 300])
    ops = f"""%{name}_wide = {extend} %{name} : i{element[1:]} to i32;
        %{name}_constant = arith.constant {constant} : i32;
        %{name}_point = arith.extsi %{name}_zero : i8 to i32;"""
    given = rng.random() < 0.3
    ops += f"%{name}32 = arith.subi %{name}_wide, %{name}_{'point' if given else 'constant'} : i32"
    return element, f"{name}_zero:i8:{axis}", ops, None if given else constant


def random_kernel(rng):
    x, x_zero, x_ops, x_constant = factor(rng, "x", "m")
    q, q_zero, q_ops, q_constant = factor(rng, "q", "n")
    left, right = rng.choice(["mk", "mk", "km"]), rng.choice(["nk", "kn"])

    def answer(x, q, x_points, q_points, y):
        a = np.einsum(f"{left}->km", x) - (x_points if x_constant is None else x_constant)
        b = np.einsum(f"{right}->kn", q) - (q_points if q_constant is None else q_constant)
        return y + a.T @ b

    return generic(
        f"x:{x}:{left} q:{q}:{right} {x_zero} {q_zero} y:i32:mn",
        f"{x_ops}; {q_ops}; %t = arith.muli %x32, %q32 : i32; %next = arith.addi %y, %t : i32",
        answer,
        m=rng.choice([1, 3, 9, 37]),
        n=rng.choice([2, 13, 64, 133]),
        k=rng.choice([5, 64, 77, 1024, 1100]),
        dynamic=rng.choice(["", "", "", "m", "mnk"]),
    )


first, count = map(int, sys.argv[1:] or (0, 10))
for seed in range(first, first + count):
    print(f"seed {seed}")
    rng = random.Random(seed)
    check(random_kernel(rng), mode="strict", cpu=rng.choice(CPUS), threads=rng.choice([1, 2]))
