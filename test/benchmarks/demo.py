"""`./dev demo`: compiles the 4-bit matvec three ways, checks each, and prints their speeds."""

import statistics
import sys

from support import WhittleError, relative_error
from support.workloads import workload

from .kernel import Kernel
from .race import Settings, race

_WAYS = {
    "--script reference": ("relaxed", "reference"),
    "--script cpu": ("relaxed", "cpu"),
    "--script cpu --numerics int8": ("int8", "cpu"),
}


def main() -> None:
    print("test/workloads/matvec_q4.mlir: 1x4096 activations times 11008x4096 4-bit weights,")
    print("on one thread, with cold weights. The error is relative, against NumPy in f64.\n")
    case = workload("matvec_q4")
    entrants, errors = {}, {}
    for way, (numerics, script) in _WAYS.items():
        kernel = Kernel(case, Settings(options=(f"--script={script}",)), numerics)
        errors[way] = relative_error(kernel.library(*case.inputs)[0], case.expected[0])
        if not errors[way] <= kernel.tolerance:
            sys.exit(f"error: with {way}, the result is off by {errors[way]:.1e}")
        entrants[way] = kernel.entrant()

    times = {way: statistics.median(each) for way, each in race(entrants, Settings()).items()}
    print(f"{'':<30}{'time':>11}{'speed':>9}{'error':>10}")
    for way, seconds in times.items():
        speed = times["--script reference"] / seconds
        print(f"{way:<30}{seconds * 1e3:>8.2f} ms{speed:>8.1f}x{errors[way]:>10.1e}")
    print("\nAll three results are right.")


try:
    main()
except WhittleError as error:
    sys.exit(str(error))
