"""Stock MLIR's plain loops: upstream's passes, then clang -O3 for the host."""

import re
import subprocess
from dataclasses import replace
from pathlib import Path

from support.workloads import Case

from ..kernel import c_entrant
from ..race import Entrant
from .native import load

_PASSES = [
    "--one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map",
    "--buffer-results-to-out-params=hoist-static-allocs modify-public-functions",
    "--buffer-deallocation-pipeline",
    "--convert-linalg-to-loops",
    "--convert-vector-to-scf",
    "--lower-affine",
    "--convert-scf-to-cf",
    "--arith-expand=include-f4e2m1 include-f8e8m0",
    "--convert-vector-to-llvm",
    "--convert-func-to-llvm=use-bare-ptr-memref-call-conv",
    "--convert-to-llvm",
    "--reconcile-unrealized-casts",
]


def program(case: Case, cold: bool = True, repeats: int = 1) -> Entrant:
    llvm = Path(subprocess.check_output(["llvm-config-22", "--prefix"], text=True).strip())
    text = case.program.replace("@main", "@stock")
    for tool, *options in (["mlir-opt", *_PASSES], ["mlir-translate", "--mlir-to-llvmir"]):
        text = subprocess.check_output([f"{llvm}/bin/{tool}", *options], input=text, text=True)
    # MLIR's runtime holds the bf16 conversions that LLVM emits calls to.
    runtime = next((llvm / "lib").glob("libmlir_float16_utils.so*"))
    library = load("ir", text, "-Wl,--no-as-needed", str(runtime), f"-Wl,-rpath,{runtime.parent}")
    # Its scalar code keeps a 4-bit element in a byte.
    unpacked = replace(case, program=re.sub(r"x(i4|f4E2M1FN)>", "xi8>", case.program))
    inputs = [array.view("u1") if array.itemsize == 1 else array for array in case.inputs]
    return c_entrant(library.stock, replace(unpacked, inputs=inputs), 1e-5, cold, repeats)
