"""Counts the arithmetic and vector ops that `cpu` generates, as a stand-in for timing it.

A slower instruction, or a rule that no longer fires, changes no result. It does change a count.
"""

import difflib
import re
import sys
from collections import Counter
from collections.abc import Iterator

from . import records
from .elements import FLOATS
from .formats import Product
from .tool import ROOT, whittle
from .workloads import source

RECORD = ROOT / "test" / "workloads" / "Inputs" / "op_counts.txt"
AVX2, AVX512 = "--cpu=haswell --numerics=relaxed", "--cpu=skylake-avx512 --numerics=int8"
# Each of these selects other instructions for the products named beside it.
QUANTIZED = ("matvec_mxfp4", "matvec_q4", "matvec_q8", "prefill_q4")
OTHER_CPUS = {
    "--cpu=alderlake --numerics=int8": ("matvec_q4", "prefill_q4"),
    "--cpu=znver4 --numerics=fast": (*QUANTIZED, "prefill_bf16"),
    "--cpu=cortex-a72 --numerics=int8": ("matvec_q4",),
    "--cpu=neoverse-n1 --numerics=int8": (*QUANTIZED, "matvec_f16"),
    "--cpu=neoverse-v1 --numerics=fast": ("prefill_bf16", "prefill_q4"),
}
PRODUCTS = {
    "s4_g64": Product(signed=True, group=64, groups=64, scale="f32"),
    "u4_zero_point": Product(zero_point=True, group=128, groups=32),
    "u4_columns": Product(offset=8, form="columns"),
    "u4_3_rows": Product(offset=8, m=3),
    "u3": Product(bits=3, offset=4, group=64, groups=64),
    "s2": Product(bits=2, signed=True),
    "u6": Product(bits=6, offset=32),
    "table": Product(table="constant"),
}
# Ops on addresses, which are scalar i64s, and the bookkeeping of memrefs are left out.
COUNTED = re.compile(r"vector<|\b(f\d+|i([1-9]|16|32))\b")
OP = re.compile(r' *(?:%\S+ = )?"?llvm\.(?:call_intrinsic "llvm\.)?([\w.]+)')
IGNORED = re.compile(r"mlir\..*|\w*value|\w*br|func|return|alloca|getelementptr")


def _elementwise(name: str, op: str, source: str, result: str) -> str:
    source, result = f"tensor<4096x{source}>", f"tensor<4096x{result}>"
    types = source if source == result else f"{source} to {result}"
    return f"""func.func @{name}(%x: {source}) -> {result} {{
        %y = {op} %x : {types}
        return %y : {result}
    }}\n"""


def _programs() -> Iterator[tuple[str, str, str]]:
    """Each one's name, text and options."""
    for file in sorted((ROOT / "test" / "workloads").glob("*.mlir")):
        for options in AVX2, AVX512:
            yield file.stem, file.read_text(), options
    for options, names in OTHER_CPUS.items():
        for name in names:
            yield name, source(name), options
    for name, product in PRODUCTS.items():
        for options in AVX2, AVX512:
            yield name, product.source(), options
    for name in ("q4_0", "q5_0", "q4_k", "q6_k", "iq4_xs"):
        yield f"records/{name}", records.product_source(name, 1, 4096, 4096), AVX512
    gptq = ROOT / "rewrites" / "quantized" / "examples" / "words_down_columns.mlir"
    for options in AVX2, AVX512:
        yield gptq.stem, gptq.read_text(), options
    narrow = [element for element in FLOATS if element not in ("f32", "f64")]
    groups = {
        "widen": [_elementwise(each, "arith.extf", each, "f32") for each in narrow],
        "narrow": [_elementwise(each, "arith.truncf", "f32", each) for each in narrow],
        "math": [
            _elementwise(each, f"math.{each}", "f32", "f32") for each in ("exp", "tanh", "erf")
        ],
    }
    for name, functions in groups.items():
        yield name, "".join(functions), AVX2
    for file in sorted((ROOT / "rewrites" / "storage" / "examples").glob("*.mlir")):
        yield f"storage/{file.stem}", file.read_text(), AVX2


def _lines() -> Iterator[str]:
    for name, text, options in _programs():
        code = whittle(
            "opt", "-", "--script=cpu", "--threads=1", *options.split(), stdin=text
        ).stdout
        ops = (OP.match(line) for line in code.splitlines() if COUNTED.search(line))
        counts = Counter(op[1] for op in ops if op and not IGNORED.fullmatch(op[1]))
        yield f"{name} {options}: {', '.join(f'{op} {counts[op]}' for op in sorted(counts))}\n"


def main() -> None:
    lines = list(_lines())
    if "--check" not in sys.argv:
        RECORD.write_text("".join(lines))
    elif changes := list(difflib.unified_diff(RECORD.read_text().splitlines(True), lines, n=0)):
        sys.exit("".join(changes[2:]) + "If the change is meant, race it and run ./dev op-counts")


if __name__ == "__main__":
    main()
