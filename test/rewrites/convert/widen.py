# RUN: %python %s
"""Widens every code of every narrow type, to f32, to f64 and to the other narrow types."""

from support.compare import assert_same
from support.elements import dtype_of
from support.lanes import Check, run_checks
from support.oracle import FORMATS, round_to, values_of


def widening(source, target):
    codes = FORMATS[source].store(FORMATS[source].codes)
    expected = round_to(target, FORMATS[source].values)
    return Check(f"arith.extf %a : [{source}] to [{target}]", [source], target, [codes], expected)


# ml_dtypes is a second opinion on the oracle.
for name, format_ in FORMATS.items():
    if name != "tf32":
        theirs = format_.store(format_.codes).view(dtype_of(name))
        assert_same(values_of(theirs, "f64"), format_.values, name)

to_wide = [widening(source, target) for source in FORMATS for target in ("f32", "f64")]
run_checks(to_wide)
run_checks(to_wide[::2], lanes=1)

run_checks(
    [
        widening(source, target)
        for source in FORMATS
        for target in FORMATS
        if FORMATS[source].width < FORMATS[target].width
    ]
)
