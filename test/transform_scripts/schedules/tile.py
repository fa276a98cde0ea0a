"""Tiling, tiling of reductions, splitting and interchange."""
# RUN: %python %s

from support.schedules import CONVOLUTION, MATMUL, ROW_MAX, check

PRODUCT = '%op = @"linalg.matmul"\n'
for step, leaves in [
    ("%t, %l:3 = transform.structured.tile_using_for %op tile_sizes [4, 8, 5] interchange = [2, 0, 1];", "scf.for"),
    ("%t, %l = transform.structured.tile_using_forall %op tile_sizes [4, 8];", "scf.forall"),
    ("%r:4 = transform.structured.tile_reduction_using_for %op by tile_sizes = [0, 0, 4];", "linalg.reduce"),
    ("%r:4 = transform.structured.tile_reduction_using_forall %op by num_threads = [0, 0, 3];", "scf.forall"),
    ("%s = transform.structured.split %op after 5 {dimension = 2} : !op", "tensor.extract_slice"),
    ("""%g = transform.structured.generalize %op;
        %i = transform.structured.interchange %g iterator_interchange = [2, 1, 0];""", '["reduction", "parallel"'),
]:  # fmt: skip
    check(MATMUL, PRODUCT + step, leaves)

# The last threads get nothing.
check(
    MATMUL,
    PRODUCT + "%t, %l = transform.structured.tile_using_forall %op num_threads [12, 2];",
    "in (12, 2)",
    sizes="static",
)
check(
    MATMUL,
    PRODUCT + "%r:4 = transform.structured.split_reduction %op {split_factor = 2};",
    "tensor.expand_shape",
    sizes="static",
)
check(
    ROW_MAX,
    """%op = @"linalg.reduce"
    %r:4 = transform.structured.tile_reduction_using_for %op by tile_sizes = [0, 8];""",
    "0xFF800000",
    sizes="dynamic",
)
check(
    CONVOLUTION,
    """%op = @"linalg.conv_2d_nhwc_hwcf"
    %t, %l:3 = transform.structured.tile_using_for %op tile_sizes [0, 1, 4, 0, 1];
    %row = transform.structured.decompose %t;""",
    "linalg.conv_1d_nwc_wcf",
    sizes="static",
)
check(
    CONVOLUTION,
    """%op = @"linalg.conv_2d_nhwc_hwcf"
    %r:2 = transform.structured.convert_conv2d_to_img2col %op;""",
    "tensor.collapse_shape",
    sizes="static",
)
