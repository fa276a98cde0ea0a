"""Padding and packing."""
# RUN: %python %s

from support.schedules import LAYER, MATMUL, check

PRODUCT = '%op = @"linalg.matmul"\n'
TILE = PRODUCT + "%tile, %l:3 = transform.structured.tile_using_for %op tile_sizes [4, 8, 5];\n"
ZEROS = "padding_values = [0.0 : f32, 0.0 : f32, 0.0 : f32], padding_dimensions = [0, 1, 2]"
check(
    LAYER,
    PRODUCT + f"%p:3 = transform.structured.pad %op pad_to_multiple_of [4, 8, 5] {{{ZEROS}}};",
    "tensor<16x25xf32>",
    sizes="static",
)
check(
    MATMUL,
    TILE
    + f"""%p:3 = transform.structured.pad %tile {{{ZEROS}, copy_back_op = "none"}};
    %pad = transform.get_producer_of_operand %p#0[1];
    %hoisted = transform.structured.hoist_pad %pad by 1 loops;""",
    "x5x8xf32>",
)

PACK = PRODUCT + "%packed = transform.structured.pack %op packed_sizes = [4, 8, 5];\n"
check(MATMUL, PACK, "linalg.unpack")
check(
    MATMUL,
    PACK
    + """%pack = transform.get_producer_of_operand %packed[1];
    %r:3 = transform.structured.pack_transpose %pack with_compute_op(%packed) outer_perm = [1, 0] inner_perm = [1, 0];""",
    "outer_dims_perm = [1, 0]",
    sizes="static",
)
check(
    MATMUL,
    PACK
    + """%packs = @"linalg.pack"
    %t, %l = transform.structured.tile_using_forall %packs tile_sizes [1, 1];
    %unpack = @"linalg.unpack"
    %u, %m:2 = transform.structured.tile_using_for %unpack tile_sizes [4, 8];""",
    "scf.forall",
    sizes="static",
)
check(
    MATMUL,
    PACK
    + """%unpack = transform.structured.match ops{["linalg.unpack"]} in %root : (!op) -> !transform.op<"linalg.unpack">
    %r:4 = transform.structured.lower_unpack %unpack : (!transform.op<"linalg.unpack">)
        -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">,
            !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)""",
    "linalg.transpose",
    sizes="dynamic",
)
