"""Schedules that bufferize, and go on with memrefs."""
# RUN: %python %s

from support.schedules import LAYER, MATMUL, check

TILE = """%op = @"linalg.matmul"
%tile, %l:3 = transform.structured.tile_using_for %op tile_sizes [4, 8, 5];
"""
FUNCTIONS = """%f = @"func.func"
%g = transform.bufferization.one_shot_bufferize %f;
"""
# The op consumes its handle, so it takes another one to the module.
MODULE = """%f = @"func.func"
%module = transform.get_parent_op %f {deduplicate};
%g = transform.bufferization.one_shot_bufferize layout{IdentityLayoutMap} %module {bufferize_function_boundaries = true};
"""
PROMOTE = """%product = transform.structured.match ops{["linalg.matmul"]} in %g;
%promoted = transform.structured.promote %product {OPTIONS};"""

check(LAYER, TILE + MODULE, "%arg0: memref", after="%g")
check(
    MATMUL,
    TILE + FUNCTIONS + PROMOTE.replace("OPTIONS", "use_full_tiles_by_default"),
    "memref.view",
)
# The host has one memory, whatever a schedule calls it.
FAST = "operands_to_promote = [1], use_alloca, memory_space = #gpu.address_space<workgroup>"
check(MATMUL, TILE + FUNCTIONS + PROMOTE.replace("OPTIONS", FAST), "memref.alloca", sizes="static")
check(
    MATMUL,
    TILE
    + """%buffer, %new = transform.structured.bufferize_to_allocation %tile
        {bufferize_destination_only, emit_dealloc, memory_space = 1} : !op""",
    "memref.alloc",
    sizes="dynamic",
)
check(
    MATMUL,
    """%op = @"linalg.matmul"
    %tile, %grid = transform.structured.tile_using_forall %op tile_sizes [4, 8];
    """
    + FUNCTIONS
    + """%all = transform.structured.match ops{["scf.forall"]} in %g;
    %parallel = transform.loop.forall_to_parallel %all;
    %product = transform.structured.match ops{["linalg.matmul"]} in %g;
    %loops = transform.structured.convert_to_loops %product;""",
    "scf.parallel",
    sizes="dynamic",
)
