"""Runs small kernels through the `cpu` script, and checks which rules fire and what comes out.

Inputs are small integers unless a test gives others. Sums are then exact in any order, so every
numerics mode must give NumPy's answer to the last bit.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .elements import FLOATS, as_element
from .tool import run_with_log, whittle

Answer = Callable[..., Any]

# The target with any_cpu.mlir's parameters, so that the same rules fire on every host.
PLAIN_CPU = "x86-64"
MULTIPLY_ADD = "%term = arith.mulf %x, %w : f32; %next = arith.addf %y, %term : f32"
SMALL_PANELS = ["--param=smallest_laid_out=1"]

_rng = np.random.default_rng(0)


@dataclass
class Kernel:
    """Lines of MLIR that compute `%result` from parameters, given as name: (type, value)."""

    parameters: Mapping[str, tuple[str, ArrayLike]]
    text: str
    result_type: str
    answer: Any
    tolerance: Any = 0


def _lines(lines: Sequence[str]) -> str:
    return "\n".join(lines)


def numbers(element: str, *shape: int) -> np.ndarray:
    """Seeded values. An integer type, `iN` or `uN`, is drawn from all over, up to 8 bits."""
    if element in FLOATS:
        return _rng.integers(-4, 5, shape).astype(np.float64)
    count = 1 << min(int(element[1:]), 8)
    return _rng.integers(0, count, shape) - count // 2 * (element[0] == "i")


def reals(*shape: int) -> np.ndarray:
    """Values whose sums depend on the order of their terms."""
    return _rng.normal(size=shape).astype(np.float32)


def levels(*shape: int) -> np.ndarray:
    """Activations that 8 bits hold exactly, since each four of them have a peak of 127."""
    values = _rng.integers(-127, 128, shape).astype(np.float64)
    values[..., ::4] = _rng.choice([-127, 127], values[..., ::4].shape)
    return values


def in_order(start: np.ndarray, terms: np.ndarray) -> np.ndarray:
    """Adds the terms along their last axis one by one, in their own type."""
    chain = np.concatenate([start[..., None].astype(terms.dtype), terms], axis=-1)
    return np.add.accumulate(chain, axis=-1)[..., -1]


def tensor(element: str, values: ArrayLike, sizes: Sequence[int | str] = ()) -> tuple[str, Any]:
    """A parameter's type and value."""
    shape = "".join(f"{size}x" for size in sizes or np.shape(values))
    stored = as_element(values, element) if element in FLOATS else values
    return f"tensor<{shape}{re.sub('^u', 'i', element)}>", stored


def generic(
    operands: str,
    body: str,
    answer: Answer,
    *,
    dynamic: str = "",
    fill: int | None = None,
    tables: Mapping[str, tuple[str, ArrayLike]] | None = None,
    **given: Any,
) -> Kernel:
    """A linalg.generic on operands such as `x:f32:k w:u4:nk y:f32:n`, the last being its output.

    `given` holds each axis's size, and any operand's values. The body's ops are parted by `;`, and
    the last one's result is yielded. `answer` takes the operands' values, in order.
    """
    names, elements, axes = zip(*(operand.split(":") for operand in operands.split()), strict=True)
    loops = list(dict.fromkeys(axes[-1] + "".join(axes)))
    values, parameters = [], dict(tables or {})
    for name, element, own in zip(names, elements, axes, strict=True):
        shape = [given[axis] for axis in own]
        values.append(np.array(np.broadcast_to(given.get(name, numbers(element, *shape)), shape)))
        sizes = ["?" if axis in dynamic else size for axis, size in zip(own, shape, strict=True)]
        parameters[f"all_{name}"] = tensor(element, values[-1], sizes)
    *types, result = (parameters[f"all_{name}"][0] for name in names)
    scalars = [re.sub("^u", "i", element) for element in elements]

    text, start = "", f"%all_{names[-1]}"
    if fill is not None:
        values[-1] = np.full_like(values[-1], fill)
        text = f"""%fill = arith.constant {fill}{".0" * (scalars[-1] in FLOATS)} : {scalars[-1]}
        %filled = linalg.fill ins(%fill : {scalars[-1]}) outs({start} : {result}) -> {result}\n"""
        start = "%filled"
    maps = ", ".join(f"affine_map<({', '.join(loops)}) -> ({', '.join(own)})>" for own in axes)
    kinds = ", ".join('"parallel"' if loop in axes[-1] else '"reduction"' for loop in loops)
    ops = [op.strip() for op in body.split(";")]
    inputs = f"ins({', '.join(f'%all_{name}' for name in names[:-1])} : {', '.join(types)})"
    text += f"""%result = linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}}
      {inputs if types else ""} outs({start} : {result}) {{
    ^bb0({", ".join(f"%{name}: {type_}" for name, type_ in zip(names, scalars, strict=True))}):
      {_lines(ops)}
      linalg.yield {ops[-1].split()[0]} : {scalars[-1]}
    }} -> {result}"""
    with np.errstate(all="ignore"):
        return Kernel(parameters, text, result, answer(*values))


def product(axes: str = "mk,kn->mn", element: str = "f32", **given: Any) -> Kernel:
    """y + einsum(axes, x, w), with both operands of one float type."""
    x, w, y = re.split(",|->", axes)
    return generic(
        f"x:{element}:{x} w:{element}:{w} y:{element}:{y}",
        MULTIPLY_ADD.replace("f32", element),
        lambda x, w, y: y + np.einsum(axes, x, w),
        **given,
    )


def bf16_product(axes: str = "nk", seen: Answer = np.asarray, **given: Any) -> Kernel:
    """m by k activations times bf16 weights. The answer takes the activations as `seen` gives them."""
    return generic(
        f"x:f32:mk narrow:bf16:{axes} y:f32:mn",
        f"%w = arith.extf %narrow : bf16 to f32; {MULTIPLY_ADD}",
        lambda x, w, y: y + np.einsum(f"mk,{axes}->mn", seen(x).astype(np.float64), w),
        **given,
    )


def quantized(
    codes: str,
    decode: str,
    weights: Answer,
    *,
    scale: str = "f32",
    term: str = "%x, %w",
    **given: Any,
) -> Kernel:
    """A product of m by g by k activations and n by g by k codes, with a scale for each group.

    `decode` makes `%w` of `%q` and `%s`, and `weights` does the same in NumPy.
    """
    given = {"m": 1, "n": 3, "g": 5, "k": 16} | given
    given.setdefault("x", levels(given["m"], given["g"], given["k"]))
    return generic(
        f"x:f32:mgk q:{codes}:ngk s:{scale}:ng y:f32:mn",
        f"{decode}; {MULTIPLY_ADD.replace('%x, %w', term)}",
        lambda x, q, s, y: y + np.einsum("mgk,ngk->mn", x, weights(q, s[..., None])),
        **given,
    )


def scaled(codes: str = "i4", **given: Any) -> Kernel:
    """The plainest quantized product, whose weights are integer codes times scales."""
    convert = f"arith.{'uitofp' if codes[0] == 'u' else 'sitofp'} %q : i{codes[1:]} to f32"
    decode = f"%level = {convert}; %w = arith.mulf %level, %s : f32"
    return quantized(codes, decode, np.multiply, **given)


def integers(values: str, codes: str, axes: str = "nk", **given: Any) -> Kernel:
    """A product in i32 of m by k values and codes whose `axes` are `nk` or `kn`."""
    given = {"m": 1, "n": 3, "k": 70} | given
    left, right = (
        f"arith.ext{'u' if element[0] == 'u' else 's'}i %{name} : i{element[1:]} to i32"
        for name, element in (("x", values), ("q", codes))
    )
    return generic(
        f"x:{values}:mk q:{codes}:{axes} y:i32:mn",
        f"%a = {left}; %b = {right}; %t = arith.muli %a, %b : i32; %next = arith.addi %y, %t : i32",
        lambda x, q, y: y + np.einsum(f"mk,{axes}->mn", x, q),
        **given,
    )


def constant(kernel: Kernel, names: str) -> Kernel:
    """The same, with these operands of its linalg.generic written into the program."""
    parameters, text = dict(kernel.parameters), ""
    for name in names.split():
        type_, values = parameters.pop(f"all_{name}")
        spelt = np.asarray(values).astype(int if "xi" in type_ else float).tolist()
        text += f"%all_{name} = arith.constant dense<{spelt}> : {type_}\n"
    return replace(kernel, parameters=parameters, text=text + kernel.text)


def stored(codes: str = "u4", **given: Any) -> Kernel:
    """A product with constant codes and scales, which `SMALL_PANELS` is enough to lay out."""
    return constant(scaled(codes, **{"n": 32, "g": 2, "k": 32} | given), "q s")


def program(kernels: Sequence[Kernel]) -> str:
    """One function that returns each kernel's result."""
    parameters, lines = [], []
    for number, kernel in enumerate(kernels):
        parameters += [
            f"%k{number}_{name}: {type_}" for name, (type_, _) in kernel.parameters.items()
        ]
        lines.append(kernel.text.replace("%", f"%k{number}_"))
    results = ", ".join(f"%k{number}_result" for number in range(len(kernels)))
    types = ", ".join(kernel.result_type for kernel in kernels)
    lines.append(f"return {results} : {types}")
    return f"func.func @main({', '.join(parameters)}) -> ({types}) {{\n{_lines(lines)}\n}}"


@cache
def _rules() -> set[str]:
    return set(
        re.findall(
            r"\w+",
            whittle(
                "list",
                "arm",
                "convert",
                "convolve",
                "fuse",
                "kernels",
                "loops",
                "quantized",
                "vector",
                "weights",
                "x86",
            ).stdout,
        )
    )


def check(
    *kernels: Kernel,
    fires: str = "",
    declines: str = "",
    mode: str = "relaxed",
    cpu: str = PLAIN_CPU,
    threads: int = 1,
    options: Sequence[str] = (),
) -> set[str]:
    """Runs the kernels as one program, and returns the names of the rules that fired."""
    inputs = [value for kernel in kernels for _, value in kernel.parameters.values()]
    flags = [
        f"--numerics={mode}",
        f"--cpu={cpu}",
        f"--threads={threads}",
        "--rule-stats",
        "--emulate",
        *options,
    ]
    results, log = run_with_log(program(kernels), *inputs, options=flags)
    for number, (kernel, result) in enumerate(zip(kernels, results, strict=False)):
        got, want = result.astype(np.float64), np.asarray(kernel.answer).astype(np.float64)
        assert got.shape == want.shape, f"kernel {number}: the shape is {got.shape}"
        with np.errstate(invalid="ignore"):
            right = (got == want) | (abs(got - want) <= kernel.tolerance)
        wrong = ~(right | np.isnan(got) & np.isnan(want))
        assert not wrong.any(), f"kernel {number}, {flags}: got {got[wrong]}, not {want[wrong]}"

    tried = dict(re.findall(r"^(\w+): fired (\d+)", log, re.MULTILINE))
    fired = {rule for rule, count in tried.items() if int(count)}
    assert not (idle := set(fires.split()) - fired), f"{idle} did not fire"
    assert not (eager := set(declines.split()) & fired), f"{eager} fired"
    for rule in set(declines.split()) - set(tried):
        assert rule in _rules(), f"no rule is named {rule}"
    return fired
