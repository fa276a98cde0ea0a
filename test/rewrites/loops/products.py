# RUN: %python %s
"""A product's loops are put in order, and marked for panels where those pay."""

from support.kernels import check, product, scaled

check(
    product("mk,nk->mn", m=11, n=9, k=5),
    fires="MoveRowsOutside ChooseRowsAsLanes",
    declines="MoveFewRowsOutside ChooseInnerLoopAsLanes SplitOnRowCount ShareWeightsAmongFewRows",
)
check(product("mk,nk->mn", m=3, n=9, k=9), fires="ShareWeightsAmongFewRows")
check(
    product(m=9, n=11, k=5, dynamic="m"),
    product(m=3, n=11, k=5, dynamic="m"),
    fires="SplitOnRowCount ChooseInnerLoopAsLanes",
    declines="MoveRowsOutside ChooseRowsAsLanes",
)
# Too few columns, too few terms, and an operand that neither loop reuses.
check(
    product(m=9, n=2, k=5),
    product(m=8, n=8, k=3),
    product("mnk,k->mn", m=8, n=8, k=4),
    fires="MoveFewRowsOutside",
    declines="ChooseInnerLoopAsLanes ChooseRowsAsLanes",
)

# An unknown number of rows of codes is not taken for a few rows of activations.
check(scaled(m=9, n=11, dynamic="n"), fires="ChooseRowsAsLanes", declines="SplitOnRowCount")
