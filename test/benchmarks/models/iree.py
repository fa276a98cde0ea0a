"""IREE, on the example's decoder with the weights of `--quantize q4`."""

import tempfile
from pathlib import Path

import numpy as np

from support import whittle

from ..peers.install import require
from ..peers.iree import FLAGS
from ..race import Unavailable
from .subject import LENGTH, Step, Subject

# IREE stores a dequantization whole unless the product reads it by groups, and does best when the
# two are one op.
_FUSIONS = ("SplitLoopsAtCollapse", "FuseRecomputableProducer", "FuseProducerIntoExtract")
_FLAGS = [
    *FLAGS,
    # It compiles neither an assertion inside a dispatch nor attention that it has fused this way.
    "--iree-opt-strip-assertions",
    "--iree-dispatch-creation-enable-aggressive-fusion=false",
    # Masks, its default, are six times slower where a row's groups do not come in fours.
    "--iree-llvmcpu-vector-pproc-strategy=peel",
]


def _compile(subject: Subject, to: Path) -> None:
    import export
    from iree import compiler

    inputs, options = subject.decoder.example()
    with tempfile.TemporaryDirectory(dir=to.parent) as folder:
        wide, narrow, fused = (Path(folder, f"{name}.mlir") for name in ("f32", "q4", "fused"))
        export.save(export.to_linalg(subject.decoder, inputs, **options), wide)
        whittle("opt", wide, "--quantize=q4", "-o", narrow)
        whittle("opt", narrow, *(f"--rewrites={rule}" for rule in _FUSIONS), "-o", fused)
        try:
            compiler.compile_file(str(fused), output_file=str(to), extra_args=_FLAGS)
        except compiler.CompilerToolError as error:
            raise Unavailable(str(error).partition("Invoked with")[0].strip()[:600]) from error


def decoder(subject: Subject, threads: int) -> Step:
    require("iree-base-compiler", "iree-base-runtime")
    from iree import runtime

    path = subject.file("q4.vmfb", lambda to: _compile(subject, to))
    if threads > 1:
        runtime.flags.parse_flags(f"--task_topology_group_count={threads}")
    config = runtime.Config("local-task" if threads > 1 else "local-sync")
    context = runtime.SystemContext(config=config)
    context.add_vm_module(runtime.VmModule.mmap(context.instance, str(path)))
    function = context.modules.module["main"]
    cache = np.zeros((LENGTH, *subject.decoder.entry), np.float32)

    def decode(token: int, position: int) -> np.ndarray:
        logits, entry = function(np.array([[token]]), np.array([[position]]), cache[:position])
        cache[position] = entry.to_host()[0]
        return logits.to_host()[0].copy()

    return decode
