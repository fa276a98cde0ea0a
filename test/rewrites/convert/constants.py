# RUN: %python %s
"""Conversions of constants fold away, to the bits that running code gives."""

import re

import numpy as np

from support.compare import assert_same
from support.elements import dtype_of, raw_bits
from support.oracle import FORMATS, MODES
from support.tool import whittle


def fold(cases):
    """A case is (op, source, its raw bits, target, the target's width). Gives the raw results."""
    functions = []
    for index, (op, source, codes, target, width) in enumerate(cases):
        x, y, bits = (f"vector<{len(codes)}x{t}>" for t in (source, target, f"i{width}"))
        functions.append(f"""func.func @f{index}() -> {bits} {{
          %x = arith.constant dense<[{", ".join(map(hex, codes))}]> : {x}
          %y = {op} : {x} to {y}
          %bits = arith.bitcast %y : {y} to {bits}
          return %bits : {bits}
        }}""")
    plain = "--mlir-print-elementsattrs-with-hex-if-larger=-1"
    text = whittle("opt", "-", "--rewrites=convert", plain, stdin="\n".join(functions)).stdout
    assert set(re.findall(r"arith\.\w+", text)) == {"arith.constant"}, text
    lists = re.findall(r"dense<\[(.*?)\]> : vector<\d+xi(\d+)>", text)
    return [np.array(items.split(","), np.int64) % (1 << int(width)) for items, width in lists]


formats = list(FORMATS.values())
codes = [format_.tuples(1, most=256)[0] for format_ in formats]
cases = [("arith.extf %x", f.name, c, "f32", 32) for f, c in zip(formats, codes, strict=True)]
for format_, given, bits in zip(formats, codes, fold(cases), strict=True):
    folded = bits.astype(np.uint32).view(np.float32)
    assert_same(folded, format_.values[given].astype(np.float32), format_.name)

trials = [
    (format_, source, mode, format_.corners(dtype_of(source).type, most=8))
    for format_ in formats
    for source in ("f32", "f64")
    for mode in MODES
]
cases = [(f"arith.truncf %x {m}", s, raw_bits(x), f.name, f.width) for f, s, m, x in trials]
for (format_, source, mode, x), bits in zip(trials, fold(cases), strict=True):
    assert_same(format_.values[bits], format_.round(x, mode), f"{source} {mode} {format_.name}")
