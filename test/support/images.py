"""Builds small convolutional networks, one layer at a time, with NumPy's answer beside them."""

from collections.abc import Sequence

import numpy as np

from .kernels import Kernel, in_order, tensor

Pair = Sequence[int]


def _type(values: np.ndarray) -> str:
    return tensor("f32", values)[0]


class Image:
    """A tensor in NCHW order, and the lines that compute it. Each method adds one op to them."""

    def __init__(self, values: np.ndarray) -> None:
        self.parameters = {"x": tensor("f32", values)}
        self.values = values.astype(np.float32)
        self.name = "%x"
        self.lines: list[str] = []

    def _define(self, text: str) -> str:
        self.lines.append(f"%v{len(self.lines)} = {text}")
        return f"%v{len(self.lines) - 1}"

    def _become(self, text: str, values: np.ndarray) -> "Image":
        self.name, self.values = self._define(text), values
        return self

    def _given(self, values: np.ndarray, is_constant: bool) -> str:
        if is_constant:
            return self._define(f"arith.constant dense<{values.tolist()}> : {_type(values)}")
        self.parameters[f"p{len(self.parameters)}"] = tensor("f32", values)
        return f"%p{len(self.parameters) - 1}"

    def _windows(self, size: Pair, strides: Pair, gaps: Pair) -> np.ndarray:
        spans = [(count - 1) * gap + 1 for count, gap in zip(size, gaps, strict=True)]
        windows = np.lib.stride_tricks.sliding_window_view(self.values, spans, (2, 3))
        return windows[:, :, :: strides[0], :: strides[1], :: gaps[0], :: gaps[1]]

    def _slide(
        self, op: str, other: str, start: str, moves: Sequence[Pair], y: np.ndarray
    ) -> "Image":
        strides, gaps = (f"dense<{list(pair)}> : tensor<2xi64>" for pair in moves)
        name, type_ = other.split(" : ")
        return self._become(
            f"""linalg.{op} {{strides = {strides}, dilations = {gaps}}}
            ins({self.name}, {name} : {_type(self.values)}, {type_})
            outs({start} : {_type(y)}) -> {_type(y)}""",
            y,
        )

    def _filled(self, like: np.ndarray, number: float) -> str:
        scalar = self._define(f"arith.constant {number} : f32")
        room = self._define(f"tensor.empty() : {_type(like)}")
        return self._define(
            f"linalg.fill ins({scalar} : f32) outs({room} : {_type(like)}) -> {_type(like)}"
        )

    def convolve(
        self,
        filters: np.ndarray,
        strides: Pair = (1, 1),
        gaps: Pair = (1, 1),
        is_constant: bool = True,
        bias: np.ndarray | None = None,
    ) -> "Image":
        """Filters of three axes are depthwise. The sums start from `bias`, an argument, or from 0."""
        windows = self._windows(filters.shape[-2:], strides, gaps)
        is_depthwise = filters.ndim == 3
        axes = "bcyxij,cij->bcyxij" if is_depthwise else "bcyxij,fcij->bfyxcij"
        terms = np.einsum(axes, windows, filters.astype(np.float32))
        terms = terms.reshape(*terms.shape[:4], -1)
        first = np.broadcast_to(0.0 if bias is None else bias, terms.shape[:4])
        start = self._filled(first, 0.0) if bias is None else self._given(first, False)
        op = "depthwise_conv_2d_nchw_chw" if is_depthwise else "conv_2d_nchw_fchw"
        weights = f"{self._given(filters, is_constant)} : {_type(filters)}"
        return self._slide(op, weights, start, (strides, gaps), in_order(first, terms))

    def pool(self, kind: str, size: Pair, strides: Pair = (1, 1), gaps: Pair = (1, 1)) -> "Image":
        """The `max` or the `sum` of each window, and of -1."""
        windows = self._windows(size, strides, gaps)
        terms = windows.reshape(*windows.shape[:4], -1)
        first = np.full(terms.shape[:4], -1.0)
        y = terms.max(-1, initial=-1.0) if kind == "max" else in_order(first, terms)
        window = _type(np.empty(size))
        other = f"{self._define(f'tensor.empty() : {window}')} : {window}"
        return self._slide(f"pooling_nchw_{kind}", other, self._filled(y, -1.0), (strides, gaps), y)

    def pad(self, low: Pair = (1, 1), high: Pair = (1, 1), number: float = 0.0) -> "Image":
        amounts = [(0, 0), (0, 0), *zip(low, high, strict=True)]
        y = np.pad(self.values, amounts, constant_values=number)
        scalar = self._define(f"arith.constant {number} : f32")
        return self._become(
            f"""tensor.pad {self.name} low{[0, 0, *low]} high{[0, 0, *high]} {{
            ^bb0(%b: index, %c: index, %row: index, %column: index):
              tensor.yield {scalar} : f32
            }} : {_type(self.values)} to {_type(y)}""",
            y,
        )

    def clip(self, least: np.ndarray) -> "Image":
        """The greater of each element and of its channel's `least`."""
        whole, each = _type(self.values), "affine_map<(b, c, y, x) -> (b, c, y, x)>"
        room = self._define(f"tensor.empty() : {whole}")
        return self._become(
            f"""linalg.generic {{indexing_maps = [{each}, affine_map<(b, c, y, x) -> (c)>, {each}],
                iterator_types = ["parallel", "parallel", "parallel", "parallel"]}}
              ins({self.name}, {self._given(least, False)} : {whole}, {_type(least)})
              outs({room} : {whole}) {{
            ^bb0(%element: f32, %least: f32, %old: f32):
              %most = arith.maximumf %element, %least : f32
              linalg.yield %most : f32
            }} -> {whole}""",
            np.maximum(self.values, least[:, None, None].astype(np.float32)),
        )

    def drop_first_row(self) -> "Image":
        """An op that the rules on convolutions know nothing of."""
        y = self.values[:, :, 1:]
        return self._become(
            f"""tensor.extract_slice {self.name}[0, 0, 1, 0] {list(y.shape)} [1, 1, 1, 1]
            : {_type(self.values)} to {_type(y)}""",
            y,
        )

    def kernel(self, tolerance: float | np.ndarray = 0) -> Kernel:
        text = "\n".join(self.lines).replace(f"{self.name} =", "%result =")
        return Kernel(self.parameters, text, _type(self.values), self.values, tolerance)
