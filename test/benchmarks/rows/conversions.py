"""Bulk conversions between f32 and each narrower float type."""

from functools import partial

import numpy as np

from support.elements import FLOATS, dtype_of, raw_bits
from support.workloads import Case

from ..peers import arrays
from ..row import Contest, Row

_ELEMENTS = 1 << 18


def _narrow(values: np.ndarray, element: str) -> np.ndarray:
    if element != "tf32":
        return values.astype(dtype_of(element))
    # tf32 is f32 without its 13 lowest bits, rounded to nearest even.
    bits = raw_bits(values)
    return (bits + 0xFFF + (bits >> 13 & 1)) >> 13 << 13


def _case(element: str, widening: bool) -> Case:
    wide = np.random.default_rng(0).standard_normal(_ELEMENTS, np.float32)
    wide = np.abs(wide) if element == "f8E8M0FNU" else wide
    narrow = _narrow(wide, element)
    if widening:
        wide = narrow.view(np.float32) if element == "tf32" else narrow.astype(np.float32)
    op, source, target = ("extf", element, "f32") if widening else ("truncf", "f32", element)
    source, target = f"tensor<{_ELEMENTS}x{source}>", f"tensor<{_ELEMENTS}x{target}>"
    program = f"""
      func.func @main(%x: {source}) -> {target} {{
        %y = arith.{op} %x : {source} to {target}
        return %y : {target}
      }}"""
    return Case(program, [narrow], [wide]) if widening else Case(program, [wide], [narrow])


ROWS: dict[str, Row] = {
    f"convert_{'from' if widening else 'to'}_{element}": Contest(
        partial(_case, element, widening),
        {"ml_dtypes": arrays.convert},
        [] if element == "tf32" else [("whittle", "ml_dtypes", 3)],
        cold=False,
        elements=_ELEMENTS,
    )
    for element in FLOATS
    if element not in ("f64", "f32")
    for widening in (False, True)
}
