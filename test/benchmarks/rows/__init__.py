"""The benchmark's rows, by name, in the order in which they run."""

from ..row import Row
from . import (
    arm,
    attention,
    compiling,
    conversions,
    encoders,
    formats,
    layouts,
    lengths,
    models,
    quality,
    records,
    workloads,
)

ROWS: dict[str, Row] = (
    lengths.ROWS
    | encoders.ROWS
    | models.ROWS
    | attention.ROWS
    | quality.ROWS
    | workloads.ROWS
    | formats.ROWS
    | layouts.ROWS
    | records.ROWS
    | conversions.ROWS
    | arm.ROWS
    | compiling.ROWS
)
