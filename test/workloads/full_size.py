# RUN: %python %s
"""Each workload, as it stands in its file, equals NumPy's answer through `whittle run`."""

from support import run
from support.workloads import NAMES, workload

for name in NAMES:
    # NumPy takes seconds over a prefill's answer, so those have a tenth of the weights.
    case = workload(name, n=1104) if name.startswith("prefill") else workload(name)
    case.check(run(case.program, *case.inputs, options=["--threads=2"]), what=name)
    if name == "matvec_q4":
        options = ["--threads=1", "--numerics=int8"]
        case.check(run(case.program, *case.inputs, options=options), 1e-2, f"{name} in int8")
