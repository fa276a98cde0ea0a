"""The programs in test/workloads at any size, with seeded inputs and NumPy's answers."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import ml_dtypes
import numpy as np

from .compare import assert_close, assert_same
from .elements import dtype_of
from .signature import Type, signature
from .tool import ROOT

FOLDER = ROOT / "test" / "workloads"
NAMES = sorted(path.stem for path in FOLDER.glob("*.mlir"))


@dataclass(frozen=True)
class Case:
    """A program, inputs for it, and what it should give."""

    program: str
    inputs: list[np.ndarray]
    expected: list[np.ndarray]

    def check(
        self, actual: list[np.ndarray], tolerance: float = 1e-5, what: str = "result"
    ) -> None:
        """An answer in f64 is a sum, which may be off by `tolerance`. Any other is exact."""
        for got, want in zip(actual, self.expected, strict=True):
            if want.dtype == np.float64:
                assert_close(got, want, tolerance, what)
            else:
                assert_same(got, want, what)

    def with_constants(self) -> "Case":
        """The same, with the values of all arguments of @main but the first in the program."""
        head = re.search(r"@main\((.*)\) -> .*\{\n", self.program)
        assert head
        first, *others = re.findall(r"(%\w+): (tensor<.*?>)", head[1])
        constants = ""
        for (name, type_), values in zip(others, self.inputs[1:], strict=True):
            numbers = values.astype(int if "xi" in type_ else float).tolist()
            spelt = re.sub(r"(?<![.\d])(\d)e", r"\1.0e", str(numbers))
            constants += f"  {name} = arith.constant dense<{spelt}> : {type_}\n"
        start = head[0].replace(head[1], ": ".join(first))
        return Case(
            self.program.replace(head[0], start + constants), self.inputs[:1], self.expected
        )


def source(name: str, **sizes: int) -> str:
    """A workload's text, with any of its sizes replaced.

    Products take `m` (rows of activations), `n` (rows of weights), `groups` and `group`;
    matmul_f32 `m`, `n` and `k`; rowsum_f16 `n`, `groups` and `group`; quantize_mxfp4 `n` and
    `group`; prelu_bf16 `n`, a multiple of 16.
    """
    text = (FOLDER / f"{name}.mlir").read_text()
    if name == "prelu_bf16":
        return text.replace("1024", str(sizes.get("n", 1024)))
    if name == "matmul_f32":
        m, n, k = (sizes.get(size, 1024) for size in "mnk")
        a, b, c = f"{m}x{k}", f"{k}x{n}", f"{m}x{n}"
        shapes = iter([a, b, c, c, c, c, a, b, c, c, c])
        return re.sub("1024x1024", lambda _: next(shapes), text)

    rows = "128" if name.startswith("prefill") else "1"
    roles = {
        f"{rows}x128x32": "m groups group",
        f"{rows}x11008": "m n",
        "11008x128x32": "n groups group",
        "11008x32x128": "n groups group",
        "11008x128": "n groups",
        "11008": "n",
        "131072x32": "n group",
        "131072": "n",
    }

    def resize(match: re.Match[str]) -> str:
        pairs = zip(roles[match[0]].split(), match[0].split("x"), strict=True)
        return "x".join(str(sizes.get(role, size)) for role, size in pairs)

    return re.sub(r"(?<=tensor<)\d+(x\d+)*", resize, text)


def random_values(rng: np.random.Generator, element: str, shape: tuple[int, ...]) -> np.ndarray:
    """Finite values of moderate size. Integers and floats under a byte take every code."""
    dtype = dtype_of(element)
    if element == "f8E8M0FNU":
        return rng.integers(120, 130, shape, np.uint8).view(dtype)
    if width := re.match(r"i([2-8])$|f([46])E", element):
        return rng.integers(0, 1 << int(width[1] or width[2]), shape, np.uint8).view(dtype)
    # Drawing from a pool is several times faster than rounding each of 45 million values.
    pool = rng.standard_normal(1 << 16, np.float32).astype(dtype)
    return np.asarray(pool[rng.integers(0, len(pool), shape, np.uint16)])


def widen(array: np.ndarray) -> np.ndarray:
    """The values as f64."""
    if array.itemsize > 2:
        return array.astype(np.float64)
    codes = np.arange(1 << 8 * array.itemsize, dtype=f"u{array.itemsize}")
    with np.errstate(invalid="ignore"):
        return codes.view(array.dtype).astype(np.float64)[array.view(codes.dtype)]


def product(x: np.ndarray, rows: int, decode: Callable[[slice], np.ndarray]) -> np.ndarray:
    """x times the transposed weights, in f64. `decode` gives a few of their rows at a time."""
    flat = widen(x).reshape(len(x), -1)
    blocks = (decode(slice(row, row + 256)) for row in range(0, rows, 256))
    return np.hstack([flat @ block.reshape(len(block), -1).T for block in blocks])


def _quantize_mxfp4(x: np.ndarray) -> list[np.ndarray]:
    _, exponents = np.frexp(np.abs(x).max(axis=1))
    scales = np.exp2(np.maximum(exponents - 3, -127).astype(np.float32))
    codes = (x / scales[:, None]).astype(ml_dtypes.float4_e2m1fn)
    return [codes, scales.astype(ml_dtypes.float8_e8m0fnu)]


def answer(name: str, inputs: list[np.ndarray]) -> list[np.ndarray]:
    """What `run` should return. Sums are in f64, and all else is exact."""
    if name == "matmul_f32":
        return [widen(inputs[0]) @ widen(inputs[1])]
    if name == "rowsum_f16":
        return [np.array([widen(row).sum() for row in inputs[0]])]
    if name == "quantize_mxfp4":
        return _quantize_mxfp4(inputs[0])
    if name == "prelu_bf16":
        x, slope, _ = inputs
        zero = np.zeros_like(x)
        return [x, slope, np.maximum(x, zero) + slope * np.minimum(x, zero)]

    x, weights, *scales = inputs

    def decode(rows: slice) -> np.ndarray:
        values = widen(weights[rows]) - (8 if name.endswith("_q4") else 0)
        return values * widen(scales[0][rows])[..., None] if scales else values

    return [product(x, len(weights), decode)]


def workload(name: str, seed: int = 0, **sizes: int) -> Case:
    """A workload at the sizes that `source` takes."""
    program, rng = source(name, **sizes), np.random.default_rng(seed)

    def draw(type_: Type) -> np.ndarray:
        return random_values(rng, type_.element, tuple(size or 0 for size in type_.shape))

    inputs = [draw(type_) for type_ in signature(program).arguments]
    return Case(program, inputs, answer(name, inputs))
