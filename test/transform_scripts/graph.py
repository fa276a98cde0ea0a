# RUN: %python %s
"""A .spv file says what its TOSA program says, as the instruction set TOSA.001000.1 spells it.

`./dev graphs` runs the same programs with Arm's runner, which is too large to install here.
"""

import functools
import re
import tempfile
from pathlib import Path

import numpy as np

from support import ROOT, assert_same, dtype_of, run, whittle
from support.spirv import Data, Input, Instruction, read
from support.tosa_programs import PROGRAMS

# In the order of their opcodes.
NAMES = """
    argmax avg_pool2d conv2d conv3d depthwise_conv2d fft2d matmul max_pool2d rfft2d
    transpose_conv2d clamp erf sigmoid tanh add arithmetic_right_shift bitwise_and bitwise_or
    bitwise_xor intdiv logical_and logical_left_shift logical_right_shift logical_or logical_xor
    maximum minimum mul pow sub table abs bitwise_not ceil clz cos exp floor log logical_not
    negate reciprocal rsqrt sin select equal greater greater_equal reduce_all reduce_any
    reduce_max reduce_min reduce_product reduce_sum concat pad reshape reverse slice tile
    transpose gather scatter resize cast rescale
"""
INSTRUCTIONS = NAMES.split()
FILTER = "pad stride dilation acc_type local_bound"
# The attributes that come before an instruction's operands.
ATTRIBUTES = {
    **dict.fromkeys(["conv2d", "conv3d", "depthwise_conv2d"], FILTER),
    **dict.fromkeys(["argmax", "reduce_max", "reduce_min"], "axis nan_mode"),
    **dict.fromkeys(["maximum", "minimum"], "nan_mode"),
    **dict.fromkeys(
        ["concat", "reverse", "reduce_all", "reduce_any", "reduce_sum", "reduce_product"], "axis"
    ),
    "transpose_conv2d": "out_pad stride acc_type local_bound",
    "avg_pool2d": "kernel stride pad acc_type",
    "max_pool2d": "kernel stride pad nan_mode",
    "clamp": "min_val max_val nan_mode",
    "arithmetic_right_shift": "round",
    "transpose": "perms",
    "resize": "mode",
    "rescale": "scale32 rounding_mode per_channel input_unsigned output_unsigned",
}
DEFAULTS = {"nan_mode": "PROPAGATE", "local_bound": "false"}
CHOICES = {"PROPAGATE": 1, "IGNORE": 2, "i32": 1, "f32": 3, "SINGLE_ROUND": 1, "DOUBLE_ROUND": 3}
CHOICES |= {"NEAREST_NEIGHBOR": 1, "BILINEAR": 2}
SHADER, VULKAN_MEMORY, TENSORS, GRAPH = 1, 5345, 4174, 4191
CAPABILITIES = {"i8": 39, "i16": 22, "f16": 9, "bf16": 5116}


def type_name(shape, element):
    return "".join(f"{size}x" for size in shape or [1]) + element.replace("u", "")


def attribute(text):
    if text in ("true", "false"):
        return Data("i1", bytes([text == "true"]))
    if found := re.fullmatch(r"array<\w+: (.*)>", text):
        numbers = np.array(found[1].split(","), np.int32)
        return Data(type_name(numbers.shape, "i32"), numbers.tobytes())
    word = re.sub(r".*<|>", "", text)
    number, element = (CHOICES[word], "i32") if word in CHOICES else text.split(" : ")
    return Data(element, np.array(float(number)).astype(dtype_of(element)).tobytes())


def expressions(program):
    @functools.cache
    def node(x):
        type_ = type_name(x.shape, x.element)
        if x in program.arguments:
            return Input(type_, program.arguments.index(x))
        if x.element == "shape":
            sizes = program.constants[x] if x.shape[0] else np.ones(1, np.int32)
            return Data(type_name(sizes.shape, "i32"), sizes.tobytes())
        if x in program.constants:
            return Data(type_, program.constants[x].tobytes())
        name, operands, given = program.ops[x]
        if name == "identity":
            return node(operands[0])
        first = [attribute((DEFAULTS | given)[key]) for key in ATTRIBUTES.get(name, "").split()]
        return Instruction(type_, INSTRUCTIONS.index(name), (*first, *map(node, operands)))

    results = []
    for place, x in enumerate(program.results):
        result = node(x)
        if isinstance(result, Input) or x in program.results[:place]:
            sizes = attribute(f"array<i32: {', '.join(map(str, x.shape or [1]))}>")
            result = Instruction(result.type, INSTRUCTIONS.index("reshape"), (result, sizes))
        results.append(result)
    return results


def compare(got, wanted, seen):
    """Visits each pair once, since a network's expression is a huge tree."""
    if (id(got), id(wanted)) in seen:
        return
    seen.add((id(got), id(wanted)))
    if not isinstance(wanted, Instruction):
        assert got == wanted, f"{got} is not {wanted}"
        return
    assert (got.type, got.opcode) == (wanted.type, wanted.opcode), INSTRUCTIONS[wanted.opcode]
    for pair in zip(got.arguments, wanted.arguments, strict=True):
        compare(*pair, seen)


def check_encoding(program, apart):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        options = [f"--constants={folder}/weights"] * apart
        whittle(
            "compile",
            "-",
            "--script=graph",
            "-o",
            folder / "model.spv",
            *options,
            stdin=program.text,
        )
        supplied = {int(path.stem): np.load(path) for path in folder.glob("weights/*")}
        module = read((folder / "model.spv").read_bytes(), supplied)
    large = {x.tobytes() for x in program.constants.values() if x.size > 32 and apart}
    assert {x.tobytes() for x in supplied.values()} == large

    ends = [*program.arguments, *program.results]
    assert module.interfaces == {
        "main": [(0, i, type_name(x.shape, x.element)) for i, x in enumerate(ends)]
    }
    elements = {x.element.replace("u", "") for x in [*ends, *program.ops]}
    needed = {CAPABILITIES[element] for element in elements & set(CAPABILITIES)}
    assert module.capabilities == {SHADER, VULKAN_MEMORY, TENSORS, GRAPH} | needed
    assert set(module.imports) >= {"SPV_ARM_tensors", "SPV_ARM_graph", "TOSA.001000.1"}
    assert ("SPV_KHR_bfloat16" in module.imports) == ("bf16" in elements)
    for pair in zip(module.outputs["main"], expressions(program), strict=True):
        compare(*pair, set())


def check_emulation(program):
    emulated, plain = (
        run(program.text, *program.inputs, options=[f"--script={s}"])
        for s in ("graph", "reference")
    )
    for pair in zip(emulated, plain, strict=True):
        assert_same(*pair)


used = set()
for seed, (name, make) in enumerate(PROGRAMS.items()):
    print(name, flush=True)
    program = make(seed)
    used |= {op for op, _, _ in program.ops.values()}
    check_encoding(program, apart=False)
    check_encoding(program, apart=True)
declared = re.findall(
    r'^def \w+Op\s+: \w+<"(\w+)", \d', (ROOT / "driver/dialect/SpvGraph.td").read_text(), re.M
)
assert len(declared) > 60 and used >= set(declared), f"no program has {set(declared) - used}"
for name in "convnet_i8", "moves_f32", "corners":
    check_emulation(PROGRAMS[name](0))
