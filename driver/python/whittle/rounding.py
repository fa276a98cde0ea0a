"""A weight format's sizes, and its own functions as code that rounds tensors."""

import functools
import json
from collections.abc import Sequence
from dataclasses import dataclass

import torch

from . import tool
from .options import Options, listed
from .program import Program, Source

# The records that the compiled code takes at a time, and the weights that stand for a record in a
# format without groups.
_BATCH = 16
_RUN = 32


@dataclass(frozen=True)
class Format:
    name: str
    bits: float  # a weight
    group: int
    record: int
    catalogs: tuple[str, ...]

    def bits_of(self, rows: int, width: int) -> float:
        """Rows are padded to whole records."""
        return rows * (width + (-width % self.record if self.group > 1 else 0)) * self.bits

    def holds(self, width: int) -> bool:
        return self.group == 1 or width >= self.record

    @functools.cached_property
    def _program(self) -> Program:
        batch = f"tensor<{_BATCH}x{self.record}xf32>"
        whole = f"tensor<?x{_BATCH}x{self.record}xf32>"
        place = f"[%i, 0, 0] [1, {_BATCH}, {self.record}] [1, 1, 1]"
        name = "".join(f"\\{byte:02X}" for byte in self.name.encode(errors="surrogateescape"))
        text = f"""
        func.func private @round({batch}, tensor<f32>) -> {batch} attributes {{whittle.format = "{name}"}}
        func.func @main(%all: {whole}, %peak: tensor<f32>) -> {whole} {{
          %c0 = arith.constant 0 : index
          %c1 = arith.constant 1 : index
          %count = tensor.dim %all, %c0 : {whole}
          %empty = tensor.empty(%count) : {whole}
          %result = scf.for %i = %c0 to %count step %c1 iter_args(%done = %empty) -> {whole} {{
            %some = tensor.extract_slice %all{place} : {whole} to {batch}
            %rounded = func.call @round(%some, %peak) : ({batch}, tensor<f32>) -> {batch}
            %more = tensor.insert_slice %rounded into %done{place} : {batch} into {whole}
            scf.yield %more : {whole}
          }}
          return %result : {whole}
        }}"""
        source = Source(text.encode(), weights_identity=self._identity())
        return Program(source, Options(numerics="strict", threads=1, catalog=self.catalogs))

    def _identity(self) -> str:
        return repr(list(Options(quantize=self.name).identity()))

    def round(self, records: torch.Tensor, peak: float) -> torch.Tensor:
        """What each row, of one record, is quantized to in a matrix whose largest size is `peak`."""
        count = len(records)
        if count % _BATCH:
            records = torch.nn.functional.pad(records, (0, 0, 0, -count % _BATCH))
        batches = records.reshape(-1, _BATCH, self.record)
        return self._program(batches, torch.tensor(peak)).view(-1, self.record)[:count]


def formats(names: Sequence[str], options: Options) -> list[Format]:
    """The named formats or, if none is named, all in the catalog."""
    catalogs = tuple(listed(options.catalog))
    words = [f"--catalog={folder}" for folder in catalogs]
    return [
        Format(f["name"], f["bits"], f["group"], f["record"] if f["group"] > 1 else _RUN, catalogs)
        for f in json.loads(tool.run("list", "--formats", "--json", *words, "--", *names)[0])
    ]
