"""Inner loops for Arm beside ggml's, in cycles by llvm-mca. Nothing is run, so any host will do."""

import re
from collections.abc import Callable
from functools import cache, partial

from support.cycles import Loop, loops_in, main_loop
from support.records import product, product_source
from support.workloads import source

from ..peers import ggml
from ..peers.install import step
from ..race import Settings, Unavailable
from ..row import Figure, Outcome, Row

_CPUS = {"N1": "neoverse-n1", "V1": "neoverse-v1"}


def _constant_q4_k() -> str:
    """As a model has it. whittle lays out constant weights anew, as ggml does for these kernels."""
    return product("q4_k", 1, 256, 1024).with_constants().program


# Each program, ggml's family of functions for it, and the layouts that ggml chooses on those CPUs.
_KERNELS: dict[str, tuple[Callable[[], str], str, tuple[str, str]]] = {
    "matvec_q4": (partial(source, "matvec_q4"), "gemv_q4_0", ("4x4", "8x8")),
    "matvec_q8": (partial(source, "matvec_q8"), "gemv_q8_0", ("4x4", "4x8")),
    "matvec_mxfp4": (partial(source, "matvec_mxfp4"), "gemv_mxfp4", ("4x4", "4x4")),
    "matvec_q4_k": (partial(product_source, "q4_k", 1, 4096, 4096), "gemv_q4_K", ("8x4", "8x8")),
    "matvec_q4_k_constant": (_constant_q4_k, "gemv_q4_K", ("8x4", "8x8")),
    "prefill_q4": (partial(source, "prefill_q4"), "gemm_q4_0", ("4x4", "8x8")),
}


@cache
def _ggml_loops(cpu: str) -> list[Loop]:
    """Of its kernels for repacked weights, which are its fastest."""
    root = ggml.fetch() / "ggml"
    code = root / f"repack-{cpu}.o"
    if not code.exists():
        includes = [f"-I{root / folder}" for folder in ("include", "src", "src/ggml-cpu")]
        compiler = ("clang++-22", "--target=aarch64-linux-gnu", f"-mcpu={cpu}", "-O3", "-DNDEBUG")
        file = root / "src/ggml-cpu/arch/arm/repack.cpp"
        step(f"compiling ggml for {cpu}", *compiler, *includes, "-c", file, "-o", code)
    return [loop for loop in loops_in(code, cpu) if loop.products]


def _fastest(cpu: str, function: str) -> float:
    return min(loop.cycles for loop in _ggml_loops(cpu) if re.search(function, loop.function))


def _compare(name: str, settings: Settings) -> Outcome:
    program, family, layouts = _KERNELS[name]
    outcome = Outcome()
    for (short, cpu), layout in zip(_CPUS.items(), layouts, strict=True):
        ours = main_loop(program(), cpu, settings.options, offsets=program is _constant_q4_k)
        outcome.figures += [
            Figure(f"{short}: whittle, 512 products", ours.cycles, "cycles"),
            Figure(f"{short}: spills", ours.spills, "accesses", 1),
        ]
        try:
            chosen, best = _fastest(cpu, f"{family}_{layout}"), _fastest(cpu, family)
        except Unavailable as problem:
            outcome.notes.append(f"ggml: {problem}")
            continue
        outcome.figures += [
            Figure(f"{short}: cycles / ggml's", ours.cycles / chosen, "times", 1.1),
            Figure(f"{short}: cycles / its best layout's", ours.cycles / best, "times"),
        ]
    return outcome


ROWS: dict[str, Row] = {f"arm_{name}": partial(_compare, name) for name in _KERNELS}
