"""onnxruntime, on the example's decoder with each product as a MatMulNBits of int8 activations."""

from pathlib import Path
from typing import Any

import numpy as np

from support import pack

from ..peers.install import require
from .subject import LENGTH, Step, Subject

_GROUP = 32


def _quantized(weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The packed codes and the scales of q4, for n by k weights."""
    groups = weights.reshape(len(weights), -1, _GROUP)
    scales = np.take_along_axis(groups, abs(groups).argmax(-1, keepdims=True), -1) / -8
    codes = np.clip(np.rint(groups / np.where(scales, scales, 1)) + 8, 0, 15).astype(np.uint8)
    return pack(codes, "i4").reshape(*groups.shape[:2], -1), scales[..., 0]


def _narrow_products(graph: Any) -> None:
    """onnxruntime's own quantizer leaves out a Gemm, and the transpose of a tied embedding."""
    from onnx import helper, numpy_helper

    constants = {each.name: numpy_helper.to_array(each) for each in graph.initializer}
    nodes = []
    for node in graph.node:
        if node.op_type == "Transpose" and np.ndim(constants.get(node.input[0], 0)) == 2:
            constants[node.output[0]] = constants[node.input[0]].T
        if node.op_type not in ("MatMul", "Gemm") or node.input[1] not in constants:
            nodes.append(node)
            continue
        by_rows = any(each.name == "transB" and each.i for each in node.attribute)
        weights = constants[node.input[1]] if by_rows else constants[node.input[1]].T
        names = [f"{node.output[0]}.{part}" for part in ("codes", "scales")]
        graph.initializer.extend(map(numpy_helper.from_array, _quantized(weights), names))
        inputs = [node.input[0], *names, *(["", "", node.input[2]] if node.input[2:] else [])]
        sizes = {"N": weights.shape[0], "K": weights.shape[1], "bits": 4, "block_size": _GROUP}
        nodes.append(
            helper.make_node(
                "MatMulNBits",
                inputs,
                node.output,
                domain="com.microsoft",
                accuracy_level=4,
                **sizes,
            )
        )
    used = {name for node in nodes for name in node.input}
    nodes = [node for node in nodes if node.op_type != "Transpose" or node.output[0] in used]
    used = {name for node in nodes for name in node.input}
    kept = [each for each in graph.initializer if each.name in used]
    del graph.node[:], graph.initializer[:]
    graph.node.extend(nodes)
    graph.initializer.extend(kept)


def _export(subject: Subject, to: Path) -> None:
    require("onnxscript")
    import onnx
    import torch

    inputs, options = subject.decoder.example()
    with torch.no_grad():
        exported: Any = torch.onnx.export(subject.decoder.eval(), inputs, verbose=False, **options)
    model = exported.model_proto
    _narrow_products(model.graph)
    model.opset_import.append(onnx.helper.make_opsetid("com.microsoft", 1))
    onnx.save(model, to)


def decoder(subject: Subject, threads: int) -> Step:
    require("onnx", "onnxruntime")
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.inter_op_num_threads = threads, 1
    path = subject.file("q4.onnx", lambda to: _export(subject, to))
    session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
    names = [each.name for each in session.get_inputs()]
    cache = np.zeros((LENGTH, *subject.decoder.entry), np.float32)

    def decode(token: int, position: int) -> np.ndarray:
        inputs = (np.array([[token]]), np.array([[position]]), cache[:position])
        logits, cache[position] = session.run(None, dict(zip(names, inputs, strict=True)))
        return logits

    return decode
