"""Ways to find ops, and to apply patterns and passes."""
# RUN: %python %s

from support.schedules import LAYER, MATMUL, check

SEQUENCES = """transform.named_sequence @is_product(%op: !op {transform.readonly}) -> !op {
  transform.match.operation_name %op ["linalg.matmul"] : !op
  transform.yield %op : !op
}
transform.named_sequence @tile(%op: !op {transform.consumed}) {
  %t, %l = transform.structured.tile_using_for %op tile_sizes [4];
  transform.yield
}"""
check(
    LAYER,
    '%f = @"func.func"\n%g = transform.foreach_match in %f @is_product -> @tile;',
    "scf.for",
    sequences=SEQUENCES,
)
check(
    MATMUL,
    """%found = transform.collect_matching @is_product in %root;
    transform.include @library::@tile failures(propagate) (%found);""",
    "scf.for",
    sequences=f"{SEQUENCES}\nmodule @library attributes {{transform.with_named_sequence}} {{\n{SEQUENCES}\n}}",
    sizes="static",
)
check(
    LAYER,
    """transform.with_pdl_patterns %root : !op {
    ^bb0(%scope: !op):
      pdl.pattern @product : benefit(1) {
        %operands = operands
        %types = types
        %op = operation "linalg.matmul"(%operands : !pdl.range<value>) -> (%types : !pdl.range<type>)
        rewrite %op with "transform.dialect"
      }
      transform.sequence %scope : !op failures(propagate) {
      ^bb1(%in: !op):
        %op = pdl_match @product in %in;
        %t, %l = transform.structured.tile_using_for %op tile_sizes [4];
      }
    }""",
    "scf.for",
    sizes="static",
)
check(
    LAYER,
    """%all = transform.structured.match interface{LinalgOp} in %root;
    transform.foreach %all : !op {
    ^bb0(%op: !op):
      %t, %l = transform.structured.tile_using_for %op tile_sizes [1];
    }
    %f = @"func.func"
    transform.apply_patterns to %f {
      transform.apply_patterns.linalg.tiling_canonicalization
      transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices
      transform.apply_patterns.canonicalization
    } {apply_cse} : !op""",
    "scf.for",
)
check(
    LAYER,
    """%f = @"func.func"
    %g = transform.apply_registered_pass "linalg-generalize-named-ops" to %f;
    %h = transform.apply_registered_pass "linalg-fuse-elementwise-ops" to %g;""",
    "linalg.generic",
)
