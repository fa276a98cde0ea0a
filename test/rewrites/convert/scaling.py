# RUN: %python %s
"""The microscaling ops, for every OCP element type with every scale."""

import numpy as np

from support.lanes import Check, run_checks
from support.oracle import FORMATS, round_to, values_of

np.seterr(all="ignore")
ELEMENTS = ["f8E5M2", "f8E4M3FN", "f6E2M3FN", "f6E3M2FN", "f4E2M1FN"]
E8M0 = FORMATS["f8E8M0FNU"]


def scales_of(scale):
    """Scales as they are stored, and the powers of two that they stand for."""
    if scale == "f32":
        stored = E8M0.corners(np.float32, most=40)
    elif scale == "f64":
        stored = E8M0.corners(np.float64, most=40)
    else:
        stored = FORMATS[scale].store(FORMATS[scale].tuples(1, most=256)[0])
    return stored, E8M0.round(values_of(stored, scale), "toward_zero")


def widening(element, scale, result):
    stored, powers = scales_of(scale)
    x, s = (axis.ravel() for axis in np.meshgrid(FORMATS[element].codes, np.arange(len(stored))))
    factors = [round_to(result, each) for each in (FORMATS[element].values[x], powers[s])]
    body = f"arith.scaling_extf %a, %b : [{element}], [{scale}] to [{result}]"
    inputs = [FORMATS[element].store(x), stored[s]]
    return Check(body, [element, scale], result, inputs, round_to(result, factors[0] * factors[1]))


def narrowing(source, scale, element, mode=""):
    stored, powers = scales_of(scale)
    corners = FORMATS[element].corners(np.float32, most=32).astype(np.float64)
    corner, s = (
        a.ravel() for a in np.meshgrid(corners[~np.isnan(corners)], np.arange(len(stored)))
    )
    x = round_to(source, corner * np.nan_to_num(powers[s], nan=1))
    divisor = round_to(source, powers[s])
    # A new NaN has no set sign, and that sign would show in the types that lack NaN.
    kept = np.isnan(divisor) | ~np.isnan(x / divisor)
    expected = round_to(element, round_to(source, x / divisor), mode or "to_nearest_even")
    body = f"arith.scaling_truncf %a, %b {mode} : [{source}], [{scale}] to [{element}]"
    return Check(body, [source, scale], element, [x[kept], stored[s][kept]], expected[kept])


checks = [widening(element, E8M0.name, "f32") for element in ELEMENTS]
checks += [widening("f4E2M1FN", E8M0.name, result) for result in ("f64", "bf16", "f16", "f8E5M2")]
checks += [widening("f4E2M1FN", scale, "f32") for scale in ("f64", "f32", "f16", "f8E4M3FN")]
checks += [narrowing("f32", E8M0.name, element) for element in ELEMENTS]
checks += [narrowing(source, E8M0.name, "f8E5M2") for source in ("f64", "bf16", "f16")]
checks += [narrowing("f32", "f32", "f8E4M3FN", mode) for mode in ("", "toward_zero", "upward")]
run_checks(checks)
