# REQUIRES: x86_64
# RUN: %python %s
"""The types that F16C speeds up are as right without it. The tests of convert/ run with it."""

import numpy as np

from support.lanes import Check, run_checks
from support.oracle import FORMATS

checks = []
for name in ("f16", "f8E5M2", "f8E4M3FN"):
    format_ = FORMATS[name]
    codes, x = format_.store(format_.codes), format_.corners(np.float32)
    checks += [
        Check(f"arith.extf %a : [{name}] to [f32]", [name], "f32", [codes], format_.values),
        Check(f"arith.truncf %a : [f32] to [{name}]", ["f32"], name, [x], format_.round(x)),
    ]
run_checks(checks, options=["--cpu=x86-64"])
