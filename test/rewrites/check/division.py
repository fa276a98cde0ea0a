# RUN: %python %s
"""A division that would trap returns a status, and one that the program avoids does not."""

import subprocess

import numpy as np

from support.kernels import check, generic
from support.library import Library
from support.tool import WhittleError

ANSWERS = {
    "div": lambda a, b: abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1),
    "rem": lambda a, b: abs(a) % abs(b) * (-1 if a < 0 else 1),
    "ceildiv": lambda a, b: -(-a // b),
    "floordiv": lambda a, b: a // b,
}
KINDS = [(name, sign) for name in ANSWERS for sign in "su" if (name, sign) != ("floordiv", "u")]
TYPES = {"i8": (), "i64": (), "vector<2x2xi32>": (2, 2), "tensor<37xi16>": (37,)}

# What computes %r, its type and shape, and the kind of division.
cases = [
    (f"arith.{name}{sign}i %a, %b : {type_}", type_, shape, name, sign)
    for name, sign in KINDS
    for type_, shape in TYPES.items()
]
cases += [(f"index.{name}{sign} %a, %b", "index", (), name, sign) for name, sign in KINDS]
cases += [
    (f"affine.apply affine_map<(a)[b] -> (a {op} b)>(%a)[%b]", "index", (), name, "u")
    for op, name in (("floordiv", "div"), ("ceildiv", "ceildiv"), ("mod", "rem"))
]
program = "".join(
    f"func.func @f{number}(%a: {type_}, %b: {type_}) -> {type_} {{\n"
    f"  %r = {op}\n  return %r : {type_}\n}}\n"
    for number, (op, type_, *_) in enumerate(cases)
)

# The division does not change in the loop, so it is tempting to take it out.
GUARDED = [op for op, type_, *_ in cases if type_ == "index"]
GUARDED += [f"arith.{name}{sign}i %a, %b : index" for name, sign in KINDS]
program += "".join(
    f"""func.func @guarded{number}(%a: index, %b: index, %x: tensor<?x64xindex>)
        -> (index, index, tensor<64xindex>) {{
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %any = arith.cmpi ne, %b, %c0 : index
      %chosen = scf.if %any -> index {{
        %r = {op}
        scf.yield %r : index
      }} else {{
        scf.yield %c1 : index
      }}
      %sum = scf.for %i = %c0 to %b step %c1 iter_args(%s = %c1) -> index {{
        %r = {op}
        %next = arith.addi %s, %r : index
        scf.yield %next : index
      }}
      %ones = tensor.splat %c1 : tensor<64xindex>
      %sums = linalg.reduce ins(%x : tensor<?x64xindex>) outs(%ones : tensor<64xindex>) dimensions = [0]
        (%term: index, %s: index) {{
          %r = {op}
          %scaled = arith.muli %term, %r : index
          %next = arith.addi %s, %scaled : index
          linalg.yield %next : index
        }}
      return %chosen, %sum, %sums : index, index, tensor<64xindex>
    }}\n"""
    for number, op in enumerate(GUARDED)
)


def divide(library, number, shape, a, b):
    """The last element of a / b, where the others are 1 / 1; or None for a failure."""
    operands = np.ones((2, int(np.prod(shape))), np.int64)
    operands[:, -1] = a, b
    try:
        return int(library(*operands.reshape(2, *shape), function=f"f{number}")[0].flat[-1])
    except WhittleError:
        return None


for script in "cpu", "reference":
    library = Library(program, [f"--script={script}"])
    for number, (op, type_, shape, name, sign) in enumerate(cases):
        bits = 64 if type_ == "index" else int(type_.rstrip(">").rpartition("i")[2])
        least = -(1 << bits - 1)
        pairs = [(7, 2), (6, 3), (0, 5)]
        if sign == "s":
            pairs += [(-7, 2), (7, -2), (-7, -2), (-6, 3), (5, -1), (least + 1, -1), (~least, -1)]
            assert divide(library, number, shape, least, -1) is None, op
        for a, b in pairs:
            assert divide(library, number, shape, a, b) == ANSWERS[name](a, b), (op, a, b)
        assert divide(library, number, shape, 7, 0) is None, op
    for number, op in enumerate(GUARDED):
        results = library(7, 0, np.zeros((0, 64), np.int64), function=f"guarded{number}")
        assert all((result == 1).all() for result in results), op

# A kernel over no elements divides nothing, though its operands do not change in the loop.
check(
    *(
        generic(
            f"a:i32:{axes} b:i32:{axes} y:i32:ij",
            f"%z = arith.{op} %a, %b : i32",
            lambda a, b, y: y,
            i=0,
            j=64,
            b=0,
            dynamic="i",
        )
        for op in ("divsi", "remsi", "remui", "floordivsi")
        for axes in ("", "j")
    )
)

# Threads still share the loop, and report the failure.
divisors = np.arange(100003) % 7 + 1
DIVIDE = "%z = arith.divui %x, %y : i32"
kernel = generic("x:u32:i y:u32:i", DIVIDE, np.floor_divide, i=100003, y=divisors)
check(kernel, threads=2, fires="ShareLoopAmongThreads")
LARGE = """func.func @main(%a: tensor<100003xi32>, %b: tensor<100003xi32>) -> tensor<100003xi32> {
  %r = arith.remsi %a, %b : tensor<100003xi32>
  return %r : tensor<100003xi32>
}"""
for a, b, message in (1, 0, "by zero"), (-(2**31), -1, "overflows"):
    inputs = [f"--input=100003xi32={value}" for value in (a, b)]
    done = subprocess.run(
        ["whittle", "run", "-", "--threads=2", *inputs], input=LARGE, capture_output=True, text=True
    )
    assert f"at <stdin>:2:8: an integer division {message}" in done.stderr, done
