"""Fusion into tiles, and what is done to the loops afterwards."""
# RUN: %python %s

from support.schedules import LAYER, MATMUL, check

FUSE = """%product = @"linalg.matmul"
%sum = @"linalg.add"
%relu = @"linalg.max"
%tile, %grid = transform.structured.tile_using_forall %relu tile_sizes [4, 8];
%sum1, %grid1 = transform.structured.fuse_into_containing_op %sum into %grid;
%product1, %grid2 = transform.structured.fuse_into_containing_op %product into %grid1;
"""
check(LAYER, FUSE, "scf.forall")
check(
    LAYER, FUSE + '%f, %call = transform.loop.outline %grid2 {func_name = "tiles"};', "call @tiles"
)
check(
    LAYER,
    '%relu = @"linalg.max"\n%t, %l:2 = transform.structured.fuse %relu tile_sizes [4, 8];',
    "scf.for",
    sizes="static",
)

TILE = """%op = @"linalg.matmul"
%tile, %rows, %steps = transform.structured.tile_using_for %op tile_sizes [4, 0, 3];
"""
check(MATMUL, TILE + "transform.loop.unroll %steps {factor = 3} : !op", "step %c9")
check(
    MATMUL,
    TILE
    + """%loop = transform.cast %steps : !op to !transform.op<"scf.for">
    %whole, %rest = transform.loop.peel %loop : (!transform.op<"scf.for">) -> (!op, !op)""",
    "%c21",
)
