"""The C functions of a language model. They give the pure exported ones the state that they lack."""

import math
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Layout:
    """What a caller must know of an exported model."""

    vocabulary: int
    entry: tuple[int, int, int]  # one token in the cache: keys and values of layers, heads, size
    cache: str  # its element type
    positions: int | None  # the most that the model was made for
    # By layers, each layer's keys are read in one sweep, which is twice as fast as by positions.
    position_axis: int = 1
    batch: int = 32  # the most tokens in a call of `read`

    def shape(self, positions: T) -> list[int | T]:
        """Of a cache, or of some entries in it."""
        return [*self.entry[: self.position_axis], positions, *self.entry[self.position_axis :]]

    def entries(self, positions: int | str) -> str:
        """The same, as it stands in a type."""
        return f"{'x'.join(map(str, self.shape(positions)))}x{self.cache}"

    @property
    def fewest_batched(self) -> int:
        """A batch costs the same however full it is, which is about as much as this many steps."""
        return math.isqrt(2 * self.batch)

    @property
    def cache_type(self) -> str:
        return f"memref<{self.entries('?')}>"

    def header(self, prefix: str) -> str:
        layers, heads, size = self.entry
        bytes_ = layers * heads * size * (4 if self.cache == "f32" else 2)
        numbers = {
            "VOCABULARY": self.vocabulary,
            "BATCH": self.batch,
            "CACHE_BYTES_PER_TOKEN": bytes_,
        }
        return "\n" + "".join(
            f"#define {prefix.upper()}{name} {n}\n" for name, n in numbers.items()
        )


def _run(layout: Layout, callee: str, batch: int) -> str:
    """Ops that give `%logits` for `%ids`, and store `%count` entries at `%position`."""
    layers, heads, size = layout.entry
    axis, cache, row = layout.position_axis, layout.cache_type, f"tensor<1x{batch}xi64>"
    strides = f"strided<[{'?' if axis else layers * heads * size}, {heads * size}, {size}, 1]"
    rows, stored = ("%taken", "?") if batch > 1 else ("1", "1")
    past, new, kept = (f"tensor<{layout.entries(count)}>" for count in ("?", batch, stored))
    filled = f"memref<{layout.entries('?')}, {strides}>>"
    slots = f"memref<{layout.entries(stored)}, {strides}, offset: ?>>"

    def part(start: str, count: str) -> str:
        offsets = (start if each == axis else "0" for each in range(4))
        return f"[{', '.join(offsets)}] [{', '.join(map(str, layout.shape(count)))}] [1, 1, 1, 1]"

    return f"""
  %axis = arith.constant {axis} : index
  %capacity = memref.dim %cache, %axis : {cache}
  %limit = arith.constant {layout.positions or 1 << 62} : index
  %room = arith.minui %capacity, %limit : index
  %seen = arith.index_cast %position : i64 to index
  %end = arith.addi %seen, %taken : index
  %starts = arith.cmpi ult, %seen, %room : index
  %ends = arith.cmpi ule, %end, %room : index
  %fits = arith.andi %starts, %ends : i1
  cf.assert %fits, "the position is outside the cache, or past the model's last"

  %filled = memref.subview %cache{part("0", "%seen")} : {cache} to {filled}
  %past = bufferization.to_tensor %filled restrict : {filled} to {past}
  %logits, %new = call @{callee}(%ids, %positions, %past) : ({row}, {row}, {past})
      -> (tensor<{batch}x{layout.vocabulary}xf32>, {new})

  %kept = tensor.extract_slice %new{part("0", rows)} : {new} to {kept}
  %slots = memref.subview %cache{part("%seen", rows)} : {cache} to {slots}
  bufferization.materialize_in_destination %kept in writable %slots : ({kept}, {slots}) -> ()"""


def step(layout: Layout) -> str:
    """`@step`, which calls `@forward_1`."""
    cache, one = layout.cache_type, f"tensor<{layout.vocabulary}xf32>"
    return f"""
func.func @step(%token: i64, %position: i64, %cache: {cache}) -> {one} {{
  %taken = arith.constant 1 : index
  %ids = tensor.from_elements %token : tensor<1x1xi64>
  %positions = tensor.from_elements %position : tensor<1x1xi64>
{_run(layout, "forward_1", 1)}
  %flat = tensor.collapse_shape %logits [[0, 1]] : tensor<1x{layout.vocabulary}xf32> into {one}
  return %flat : {one}
}}
"""


def read(layout: Layout) -> str:
    """`@read`, which calls the `@forward_` of a batch. It gives the logits of as many last tokens as
    `%out` has rows. With none, the output layer does not run."""
    cache, row, batch = layout.cache_type, f"{layout.vocabulary}xf32", layout.batch
    return f"""
func.func @read(%tokens: tensor<?xi64>, %position: i64, %cache: {cache}, %out: memref<?x{row}>) {{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %batch = arith.constant {batch} : index
  %taken = tensor.dim %tokens, %c0 : tensor<?xi64>
  %last = arith.subi %taken, %c1 : index
  %some = arith.cmpi ult, %last, %batch : index
  cf.assert %some, "read takes from 1 to {batch} tokens"
  %rows = memref.dim %out, %c0 : memref<?x{row}>
  %few = arith.cmpi ule, %rows, %taken : index
  cf.assert %few, "read gives at most one row of logits for each token"

  // The last token fills the rest of the batch. Nothing attends to its copies.
  %ids = tensor.generate {{
  ^bb0(%row: index, %column: index):
    %source = arith.minui %column, %last : index
    %token = tensor.extract %tokens[%source] : tensor<?xi64>
    tensor.yield %token : i64
  }} : tensor<1x{batch}xi64>
  %positions = tensor.generate {{
  ^bb0(%row: index, %column: index):
    %source = arith.minui %column, %last : index
    %offset = arith.index_cast %source : index to i64
    %at = arith.addi %position, %offset : i64
    tensor.yield %at : i64
  }} : tensor<1x{batch}xi64>
{_run(layout, f"forward_{batch}", batch)}
  %wanted = arith.cmpi ne, %rows, %c0 : index
  scf.if %wanted {{
    %first = arith.subi %taken, %rows : index
    %asked = tensor.extract_slice %logits[%first, 0] [%rows, {layout.vocabulary}] [1, 1]
        : tensor<{batch}x{row}> to tensor<?x{row}>
    bufferization.materialize_in_destination %asked in writable %out : (tensor<?x{row}>, memref<?x{row}>) -> ()
  }}
  return
}}
"""
