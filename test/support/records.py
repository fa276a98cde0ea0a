"""Products with records in GGUF's types, whose answers come from the `gguf` package."""

import gguf
import numpy as np

from .workloads import Case

# Each shipped format that lays out records, and the bytes at which its f16 numbers start.
_HALVES = {
    "q4_0": [0], "q4_1": [0, 2], "q5_0": [0], "q5_1": [0, 2], "q8_0": [0],
    "q2_k": [80, 82], "q3_k": [108], "q4_k": [0, 2], "q5_k": [0, 2], "q6_k": [208],
    "iq4_nl": [0], "iq4_xs": [0], "mxfp4_gguf": [],
}  # fmt: skip
NAMES = list(_HALVES)


def gguf_type(name: str) -> gguf.GGMLQuantizationType:
    return gguf.GGMLQuantizationType[name.removesuffix("_gguf").upper()]


def sizes(name: str) -> tuple[int, int]:
    """The weights and the bytes in a record."""
    return gguf.GGML_QUANT_SIZES[gguf_type(name)]


def dequantize(name: str, rows: np.ndarray) -> np.ndarray:
    with np.errstate(all="ignore"):
        return gguf.dequantize(rows.view(np.uint8), gguf_type(name))


def random_rows(rng: np.random.Generator, name: str, n: int, k: int) -> np.ndarray:
    """n rows of k weights, as bytes. Every bit is random, but for scales of moderate size."""
    weights, size = sizes(name)
    records = rng.integers(0, 256, (n, k // weights, size), np.uint8)
    for at in _HALVES[name]:
        halves = rng.uniform(-2, 2, (n, k // weights, 1)).astype(np.float16)
        records[..., at : at + 2] = halves.view(np.uint8)
    if not _HALVES[name]:
        records[..., 0] = records[..., 0] % 5 + 125
    return records.reshape(n, -1).view(np.int8)


def declaration(name: str, n: int, k: int) -> tuple[str, str]:
    """The type of n rows of records, and the text that declares @decode for them."""
    weights, size = sizes(name)
    rows = f"tensor<{n}x{k // weights * size}xi8>"
    attributes = f'attributes {{whittle.format = "{name}"}}'
    return rows, f"func.func private @decode({rows}) -> tensor<{n}x{k}xf32> {attributes}"


def product_source(name: str, m: int | str, n: int, k: int) -> str:
    """x times the transpose of the decoded rows. `m` may be "?"."""
    rows, decode = declaration(name, n, k)
    x, w, y = (f"tensor<{a}x{b}xf32>" for a, b in ((m, k), (n, k), (m, n)))
    maps = ", ".join(f"affine_map<(m, n, k) -> ({used})>" for used in ("m, k", "n, k", "m, n"))
    return f"""{decode}
func.func @main(%x: {x}, %rows: {rows}) -> {y} {{
  %w = call @decode(%rows) : ({rows}) -> {w}
  %zero = arith.constant 0.0 : f32
  %axis = arith.constant 0 : index
  %m = tensor.dim %x, %axis : {x}
  %empty = tensor.empty({"%m" * (m == "?")}) : {y}
  %init = linalg.fill ins(%zero : f32) outs(%empty : {y}) -> {y}
  %y = linalg.matmul indexing_maps = [{maps}] ins(%x, %w : {x}, {w}) outs(%init : {y}) -> {y}
  return %y : {y}
}}
"""


def product(name: str, m: int = 1, n: int = 4096, k: int = 4096, dynamic: bool = False) -> Case:
    rng = np.random.default_rng(0)
    x, rows = rng.standard_normal((m, k)).astype(np.float32), random_rows(rng, name, n, k)
    parts = np.array_split(rows, -(-n // 512))
    y = np.hstack([x.astype(float) @ dequantize(name, part).T for part in parts])
    return Case(product_source(name, "?" if dynamic else m, n, k), [x, rows], [y])
