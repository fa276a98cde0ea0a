"""IREE, given the same program as whittle."""

from functools import partial
from typing import Any

from support import pack
from support.signature import signature
from support.workloads import Case

from ..race import Entrant, Unavailable, cold_copies, fastest
from .install import require

FLAGS = [
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=host",
    "--iree-opt-level=O3",
]
_ELEMENTS = {
    "f32": "FLOAT_32",
    "f16": "FLOAT_16",
    "bf16": "BFLOAT_16",
    "i8": "INT_8",
    "i4": "INT_4",
}


def program(case: Case) -> Entrant:
    """The faster of IREE's code with and without data tiling."""
    require("iree-base-compiler", "iree-base-runtime")
    return fastest([_enter(case, FLAGS), _enter(case, [*FLAGS, "--iree-opt-data-tiling"])])


def _enter(case: Case, flags: list[str]) -> Entrant:
    from iree import compiler, runtime

    try:
        binary = compiler.compile_str(case.program, extra_args=flags)
    except compiler.CompilerToolError as error:
        raise Unavailable(str(error).partition("Invoked with")[0].strip()) from error
    config = runtime.Config("local-sync")
    context = runtime.SystemContext(config=config)
    module = runtime.VmModule.copy_buffer(context.instance, binary)
    context.add_vm_module(module)
    function = module.lookup_function("main")

    types = signature(case.program).arguments
    data = [pack(array, type_.element) for type_, array in zip(types, case.inputs, strict=True)]

    def upload(index: int) -> Any:
        buffer = config.device.allocator.allocate_buffer_copy(
            runtime.MemoryType.DEVICE_LOCAL, runtime.BufferUsage.DEFAULT, config.device, data[index]
        )
        element = getattr(runtime.HalElementType, _ELEMENTS[types[index].element])
        return runtime.HalBufferView(buffer, case.inputs[index].shape, int(element))

    results = runtime.VmVariantList(1)

    def invoke(views: list[Any]) -> None:
        nonlocal results
        arguments, results = runtime.VmVariantList(len(views)), runtime.VmVariantList(1)
        for view in views:
            arguments.push_ref(view)
        context.vm_context.invoke(function, arguments, results)

    def check() -> None:
        view = results.get_as_object(0, runtime.HalBufferView)
        case.check([runtime.DeviceArray(config.device, view).to_host()])

    fixed = [upload(0)] if len(data) > 1 else []
    weights = range(len(fixed), len(data))
    copies = cold_copies(sum(data[index].size for index in weights))
    return Entrant([partial(invoke, fixed + list(map(upload, weights))) for _ in copies], check)
