"""onnxruntime's 4-bit product, MatMulNBits."""

from functools import lru_cache, partial

import numpy as np

from support import pack
from support.formats import Product
from support.workloads import Case

from ..race import Entrant, cold_copies
from .install import require

# MatMulNBits's accuracy_level, and the error allowed, by the type of the activations.
_LEVELS = {"int8": (4, 1e-2), "f32": (0, 1e-5)}


@lru_cache(maxsize=4)  # Packing the copies takes seconds, and rows share sizes.
def product(activations: str, m: int, n: int, k: int, group: int = 32) -> Entrant:
    """A product of this size, with unsigned 4-bit codes offset by 8."""
    require("onnx", "onnxruntime")
    import onnxruntime

    case = Product(offset=8, scale="f32", m=m, n=n, groups=k // group, group=group).case()
    level, tolerance = _LEVELS[activations]
    model = _model(case, level)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    x, y = case.inputs[0].reshape(m, k), np.zeros((m, n), np.float32)

    calls = []
    for _ in cold_copies(len(model)):
        # A session packs its own copy of the weights, before any timing.
        session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        binding = session.io_binding()
        binding.bind_cpu_input("x", x)
        binding.bind_output("y", "cpu", 0, np.float32, y.shape, y.ctypes.data)
        calls.append(partial(session.run_with_iobinding, binding))
    return Entrant(calls, lambda: case.check([y], tolerance))


def _model(case: Case, level: int) -> bytes:
    from onnx import TensorProto, helper, numpy_helper

    x, codes, scales = case.inputs
    n, groups, group = codes.shape
    sizes = {"K": groups * group, "N": n, "bits": 4, "block_size": group}
    node = helper.make_node(
        "MatMulNBits", ["x", "w", "s"], ["y"], domain="com.microsoft", accuracy_level=level, **sizes
    )
    graph = helper.make_graph(
        [node],
        "product",
        [helper.make_tensor_value_info("x", TensorProto.FLOAT, [len(x), groups * group])],
        [helper.make_tensor_value_info("y", TensorProto.FLOAT, [len(x), n])],
        [
            numpy_helper.from_array(pack(codes, "i4").reshape(n, groups, -1), "w"),
            numpy_helper.from_array(scales, "s"),
        ],
    )
    opsets = [helper.make_opsetid("", 21), helper.make_opsetid("com.microsoft", 1)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=10).SerializeToString()
