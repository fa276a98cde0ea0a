"""The benchmark's rows, by name, in the order in which they run."""

from ..row import Row
from . import arm, compiling, conversions, formats, models, records, workloads

ROWS: dict[str, Row] = (
    workloads.ROWS
    | formats.ROWS
    | records.ROWS
    | conversions.ROWS
    | arm.ROWS
    | compiling.ROWS
    | models.ROWS
)
