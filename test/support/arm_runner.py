"""Checks our SPIR-V graphs with `spirv-val`, and runs them with Arm's scenario runner on the CPU.

Each result must be that of `whittle run`: exactly for integers, and within 1e-5 for floats.
"""

import argparse
import json
import os
import platform
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import numpy as np

from .tool import WhittleError, run, whittle
from .tosa import Program, Value
from .tosa_programs import PROGRAMS

TOLERANCE = 1e-5
FORMATS = {
    "bool": "R8_BOOL_ARM",
    "int8": "R8_SINT",
    "uint8": "R8_UINT",
    "int16": "R16_SINT",
    "int32": "R32_SINT",
    "float16": "R16_SFLOAT",
    "float32": "R32_SFLOAT",
}
SCRIPTS = sysconfig.get_path("scripts")


def environment(tools: Path) -> dict[str, str]:
    """Arm's layers emulate graphs in compute shaders, and Mesa's lavapipe runs those."""
    layers = Path(sysconfig.get_path("platlib"), "emulation_layer", "deploy")
    return os.environ | {
        "LD_LIBRARY_PATH": f"{layers / 'lib'}:{tools / 'lib'}",
        "VK_LAYER_PATH": str(layers / "share/vulkan/explicit_layer.d"),
        "VK_INSTANCE_LAYERS": "VK_LAYER_ML_Graph_Emulation:VK_LAYER_ML_Tensor_Emulation",
        "VK_DRIVER_FILES": str(tools / f"share/vulkan/icd.d/lvp_icd.{platform.machine()}.json"),
    }


def describe(uid: str, array: np.ndarray, **more: str) -> dict[str, object]:
    return {
        "uid": uid,
        "dims": array.shape,
        "format": f"VK_FORMAT_{FORMATS[array.dtype.name]}",
        **more,
    }


def scenario(
    folder: Path, inputs: list[np.ndarray], outputs: list[np.ndarray]
) -> dict[str, object]:
    """Binds the arrays to `model.spv`, and saves the inputs. The outputs give only their types."""
    tensors = []
    for number, array in enumerate(inputs):
        np.save(folder / f"in{number}.npy", array)
        tensors.append(
            describe(f"in{number}", array, shader_access="readonly", src=f"in{number}.npy")
        )
    for number, array in enumerate(outputs):
        tensors.append(
            describe(f"out{number}", array, shader_access="writeonly", dst=f"out{number}.npy")
        )
    paths = sorted(folder.glob("constants/*.npy"), key=lambda path: int(path.stem))
    constants = [describe(path.stem, np.load(path), src=str(path)) for path in paths]
    dispatch = {
        "graph_ref": "graph",
        "bindings": [{"set": 0, "id": i, "resource_ref": t["uid"]} for i, t in enumerate(tensors)],
        "graph_constants": [constant["uid"] for constant in constants],
    }
    return {
        "commands": [{"dispatch_data_graph": dispatch}],
        "resources": [
            {"shader": {"uid": "graph", "src": "model.spv", "type": "SPIR-V", "entry": "main"}},
            *({"tensor": tensor} for tensor in tensors),
            *({"graph_constant": constant} for constant in constants),
        ],
    }


def error(got: np.ndarray, wanted: np.ndarray) -> float:
    """The largest difference, relative to the element where that is above 1."""
    if not np.array_equal(np.isnan(got), np.isnan(wanted)):
        return np.inf
    exact = wanted.astype(np.float64)
    sizes = np.maximum(np.abs(exact), 1) if wanted.dtype.kind == "f" else 1
    return float(np.nan_to_num(np.abs(got - exact) / sizes, nan=0).max())


def judge(program: Program, tools: Path, apart: bool) -> tuple[float, list[Value]]:
    """Gives the largest error of a float, and the results that are wrong."""
    answers = [np.atleast_1d(answer) for answer in run(program.text, *program.inputs)]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        options = [f"--constants={folder / 'constants'}"] if apart else []
        whittle("compile", "-", "-o", folder / "model.spv", *options, stdin=program.text)
        plan = scenario(folder, [np.atleast_1d(array) for array in program.inputs], answers)
        (folder / "scenario.json").write_text(json.dumps(plan))
        for command in (
            [f"{tools}/bin/spirv-val", "--target-env", "vulkan1.3", "model.spv"],
            [f"{SCRIPTS}/scenario_runner", "--log-level=error", "--scenario", "scenario.json"],
        ):
            subprocess.run(command, cwd=folder, env=environment(tools), check=True, timeout=600)
        errors = [error(np.load(folder / f"out{i}.npy"), a) for i, a in enumerate(answers)]
    limits = [TOLERANCE * (answer.dtype.kind == "f") for answer in answers]
    wrong = [x for x, e, limit in zip(program.results, errors, limits, strict=True) if e > limit]
    return max(errors), wrong


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev graphs", description=__doc__)
    parser.add_argument("tools", type=Path, help="a prefix that holds spirv-val and lavapipe")
    parser.add_argument("names", nargs="*", help=f"of {', '.join(PROGRAMS)}; by default all")
    parser.add_argument("--seeds", type=int, default=2, help="odd ones use --constants")
    options = parser.parse_args()
    if unknown := set(options.names) - set(PROGRAMS):
        parser.error(f"no program is named {unknown.pop()}")
    if not (options.tools / "bin/spirv-val").exists():
        parser.error(f"{options.tools} has no bin/spirv-val; see docs/graphs.md")
    failures = 0
    for name in options.names or PROGRAMS:
        for seed in range(options.seeds):
            program = PROGRAMS[name](seed)
            try:
                largest, wrong = judge(program, options.tools.resolve(), apart=seed % 2 == 1)
            except (subprocess.SubprocessError, WhittleError) as problem:
                print(f"{name:16} seed {seed}: {problem}", flush=True)
                failures += 1
                continue
            print(f"{name:16} seed {seed}: largest error {largest:.2g}", flush=True)
            for line in program.lines:
                if any(line.startswith(f"{x.name} ") for x in wrong):
                    print(f"  wrong: {line[:200]}")
            failures += bool(wrong)
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
