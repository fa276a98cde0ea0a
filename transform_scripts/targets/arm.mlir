// Where Arm wants other sizes than any_cpu.mlir, which explains each parameter. They were chosen by
// llvm-mca's models of Neoverse N1 and V1, and not on hardware.
module attributes {transform.with_named_sequence} {
  // `smmla` takes runs of eight. These cores are wide, and more streams would only spill.
  transform.named_sequence @i8mm(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.define "dot_run" = 8
    transform.whittle.define "dot_tile_rows" = 8
    transform.whittle.define "streams" = 3
    transform.whittle.define "crowded_from" = 24
    transform.yield
  }

  transform.named_sequence @bf16(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.define "bf16_pairs" = 1
    transform.yield
  }

  // Dot products of bytes go straight into words. These cores start few ops in a cycle, so many rows
  // share each load.
  transform.named_sequence @dotprod(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.define "dot_code_bits" = 8
    transform.whittle.define "dot_tile_rows" = 12
    transform.whittle.define "stored_tile_rows" = 12
    transform.whittle.define "scales_in_bytes" = 1
    transform.whittle.define "record_steps" = 8
    transform.whittle.define "streams" = 8
    transform.whittle.define "crowded_own_from" = 3
    transform.yield
  }

  // 32 registers of 128 bits.
  transform.named_sequence @neon(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.define "block_codes" = 32
    transform.whittle.define "tile_rows" = 5
    transform.whittle.define "tile_vectors" = 4
    // The hardware follows each stream by itself.
    transform.whittle.define "prefetch_bytes" = 0
    transform.yield
  }
}
