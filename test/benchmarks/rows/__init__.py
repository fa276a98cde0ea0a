"""The benchmark's rows, by name, in the order in which they run."""

from ..row import Row
from . import (
    arm,
    attention,
    compiling,
    conversions,
    encoders,
    formats,
    lengths,
    models,
    records,
    workloads,
)

ROWS: dict[str, Row] = (
    workloads.ROWS
    | formats.ROWS
    | records.ROWS
    | conversions.ROWS
    | arm.ROWS
    | compiling.ROWS
    | models.ROWS
    | attention.ROWS
    | lengths.ROWS
    | encoders.ROWS
)
