"""Random programs, with their inputs and the results that NumPy gives."""

import numpy as np

from . import steps_control, steps_layout, steps_linalg, steps_memref, steps_vector
from .writer import Writer, declared, tensor, types

_STEPS = [
    step
    for module in (steps_linalg, steps_layout, steps_control, steps_vector, steps_memref)
    for step in module.STEPS
]


class Program:
    """One function of a few steps, each of which takes the result of the last.

    Its behaviour is defined, and its results' shapes follow from sizes and scalar arguments.
    `outputs` holds the results under `strict`, and then the memrefs. An `integral` program must give
    them in every mode. `parts` names the steps and extra results that `skipped` can leave out.
    """

    def __init__(self, seed: int, skipped: frozenset[int] = frozenset()) -> None:
        self.seed, self.skipped, self.name = seed, skipped, f"seed{seed}"
        self.integral = seed % 5 == 0
        w = Writer(seed, _STEPS, self.integral, skipped)
        x = w.argument(tensor(w.shape(w.random.randint(1, 3)), w.element()))
        results = []
        for _ in range(w.random.randint(1, 4)):
            before, known = x, len(w.visible)
            x = w.step(x)
            # As many numbers are drawn whether or not the step was skipped.
            wanted, which = w.chance(0.3), w.random.random()
            made = [before, *(y for y in w.visible[known:] if y.type.kind == "tensor")]
            if wanted and w.key() is not None:
                results.append(made[int(which * len(made))])
        results.insert(0, x)
        w.body.end("return", results)
        head = f"func.func @{self.name}({declared(w.arguments)}) -> ({types(results)})"
        self.text, self.inputs, self.parts = f"{head} {w.body}\n", w.inputs, w.keys

        w.body.parameters = w.arguments
        with np.errstate(all="ignore"):
            self.outputs = w.body(*(array.copy() for array in w.inputs))
        assert [array.shape for array in self.outputs] == [y.sizes for y in results]
        self.outputs += [y.data for y in w.arguments if y.type.kind == "memref"]
