// Where Arm wants other sizes than any_cpu.mlir, which explains each parameter. They were chosen by
// llvm-mca's models of Neoverse N1 and V1, and not on hardware.
module attributes {transform.with_named_sequence} {
  // `smmla` takes runs of eight. LLVM schedules these wide cores so far ahead that more streams would spill.
  transform.named_sequence @i8mm(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.define "dot_run" = 8
    transform.whittle.define "dot_tile_rows" = 8
    transform.whittle.define "streams" = 3
    transform.yield
  }

  // Dot products of bytes go straight into words.
  transform.named_sequence @dotprod(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.define "dot_code_bits" = 8
    transform.yield
  }

  // 32 registers of 128 bits, and multiplications by one lane of a register.
  transform.named_sequence @neon(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.define "streams" = 7
    // The hardware follows each stream, and a prefetch would take one of an N1's few slots.
    transform.whittle.define "prefetch_bytes" = 0
    transform.whittle.define "block_codes" = 32
    transform.whittle.define "crowded_from" = 24
    transform.whittle.define "tile_rows" = 5
    transform.whittle.define "tile_vectors" = 4
    transform.whittle.define "dot_tile_rows" = 12
    transform.yield
  }
}
