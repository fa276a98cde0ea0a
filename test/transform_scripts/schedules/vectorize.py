"""Vectorization with and without masks, hoisting, and upstream's lowerings of vectors."""
# RUN: %python %s

from support.schedules import LAYER, MATMUL, ROW_MAX, check

TILE = """%op = @"linalg.matmul"
%tile, %l:3 = transform.structured.tile_using_for %op tile_sizes [4, 8, 2];
%f = @"func.func"
"""
MASKED = TILE + "transform.structured.vectorize %tile vector_sizes [4, 8, 2] : !op\n"
check(MATMUL, MASKED, "vector.mask")
check(
    MATMUL,
    MASKED
    + """transform.apply_patterns to %f {
      transform.apply_patterns.vector.reduction_to_contract
      transform.apply_patterns.vector.transfer_permutation_patterns
      transform.apply_patterns.vector.lower_masked_transfers
    } : !op""",
    "vector.create_mask",
    sizes="static",
)
check(
    MATMUL,
    TILE
    + "transform.structured.vectorize %tile vector_sizes [4, 8, 2] {create_named_contraction} : !op",
    "vector.contract",
    sizes="dynamic",
)
check(
    MATMUL,
    TILE
    + """%p:3 = transform.structured.pad %tile {padding_values = [0.0 : f32, 0.0 : f32, 0.0 : f32], padding_dimensions = [0, 1, 2], copy_back_op = "none"};
    %g = transform.structured.vectorize_children_and_apply_patterns %f {vectorize_padding};
    transform.apply_cse to %g : !op
    %loops = transform.structured.match ops{["scf.for"]} in %g;
    transform.apply_licm to %loops : !op
    transform.loop.hoist_loop_invariant_subsets %loops : !op""",
    "vector.contract",
)
check(
    MATMUL,
    """%op = @"linalg.matmul"
    %tile, %l:2 = transform.structured.tile_using_for %op tile_sizes [1, 0, 2];
    %f = @"func.func"
    %g = transform.structured.vectorize_children_and_apply_patterns %f;
    %h = transform.bufferization.one_shot_bufferize %g;
    transform.apply_patterns to %h { transform.apply_patterns.canonicalization } {apply_cse} : !op
    %i = transform.structured.hoist_redundant_vector_transfers %h;
    transform.apply_patterns to %i {
      transform.apply_patterns.vector.lower_contraction lowering_strategy = outerproduct
    } : !op""",
    "-> (vector<1x19xf32>)",
    sizes="static",
)
check(
    ROW_MAX,
    """%op = @"linalg.reduce"
    %tile, %l:2 = transform.structured.tile_using_for %op tile_sizes [4, 8];
    transform.structured.vectorize %tile vector_sizes [4, 8] : !op""",
    "vector.multi_reduction <maximumf>",
    sizes="static",
)
check(
    LAYER,
    """%relu = @"linalg.max"
    %sum = @"linalg.add"
    %tile, %grid = transform.structured.tile_using_forall %relu tile_sizes [4, 8];
    %fused, %grid1 = transform.structured.fuse_into_containing_op %sum into %grid;
    transform.structured.vectorize %fused vector_sizes [4, 8] : !op
    transform.structured.vectorize %tile vector_sizes [4, 8] : !op""",
    "vector<4x8xf32>",
    sizes="dynamic",
)
