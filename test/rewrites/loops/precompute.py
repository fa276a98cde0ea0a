# RUN: %python %s
"""What an enclosing loop would compute again is computed once."""

from support.kernels import check, product, scaled

check(
    scaled(),
    mode="int8",
    fires="PrecomputeForAllRows",
    declines="PrecomputeForFewRows PackLaneOperand PackRowOperand NarrowPrecomputedLoad",
)
check(scaled(m=3, n=5), mode="int8", fires="PrecomputeForFewRows")
check(
    scaled(m=9, n=11, g=3),
    mode="int8",
    declines="PrecomputeForAllRows",
    fires="PackLaneOperand PackRowOperand NarrowPrecomputedLoad",
)
check(product(m=9, n=11, k=5), fires="PackLaneOperand", declines="PackRowOperand")
