# RUN: %python %s
"""Quantized products in seeded random formats, forms and sizes equal NumPy's answers."""

import random

from support import Library
from support.formats import random_product

rng = random.Random(4)
for numerics, tolerance, threads in (("relaxed", 1e-5, 2), ("int8", 2e-2, 1)):
    products = [random_product(rng) for _ in range(8)]
    cases = [product.case(function=f"f{index}") for index, product in enumerate(products)]
    options = [f"--numerics={numerics}", f"--threads={threads}"]
    library = Library("".join(case.program for case in cases), options)
    for index, (product, case) in enumerate(zip(products, cases, strict=True)):
        results = library(*case.inputs, function=f"f{index}", shapes=[case.expected[0].shape])
        case.check(results, tolerance, f"{product} in {numerics}")
