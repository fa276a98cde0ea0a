# RUN: %python %s
"""Products of the same activations with constant codes become one."""

import re

import numpy as np

from support.kernels import SMALL_PANELS, levels, stored
from support.tool import run_with_log

X = levels(3, 2, 32)


def joins(*kernels, shared=True):
    """Runs the kernels on one argument, or on one each, and counts the joins."""
    lines, arguments, inputs = [], {}, {}
    for number, kernel in enumerate(kernels):
        text = kernel.text.replace("%", f"%k{number}_")
        for name, (type_, value) in kernel.parameters.items():
            own = f"%k{number}_{name}"
            if name == "all_x" and shared:
                text, own = text.replace(own, "%x"), "%x"
            arguments[own], inputs[own] = f"{own}: {type_}", value
        lines.append(text)
    types = ", ".join(kernel.result_type for kernel in kernels)
    results = ", ".join(f"%k{number}_result" for number in range(len(kernels)))
    lines.append(f"return {results} : {types}")
    text = f"func.func @main({', '.join(arguments.values())}) -> ({types}) {{{' '.join(lines)}}}"
    options = ["--numerics=int8", "--cpu=x86-64", "--rule-stats", *SMALL_PANELS]
    got, log = run_with_log(text, *inputs.values(), options=options)
    for kernel, result in zip(kernels, got, strict=True):
        np.testing.assert_array_equal(result, kernel.answer)
    return sum(map(int, re.findall(r"JoinSiblingProducts: fired (\d+)", log)))


def layer(n, codes="u4", fill=0, **given):
    return stored(codes, m=3, n=n, x=X, fill=fill, **given)


assert joins(layer(32), layer(16), layer(48)) == 2
assert joins(layer(16, dynamic="m"), layer(32, dynamic="m")) == 1
# They decode in other ways, start from other numbers, or read other activations.
assert joins(layer(16), layer(16, "i4"), layer(16, "i4", fill=1), layer(16, "i4", fill=None)) == 0
assert joins(layer(16), layer(16), shared=False) == 0
