// Where x86's wider vectors want other sizes than any_cpu.mlir, which explains each parameter.
module attributes {transform.with_named_sequence} {
  // Two streams are read a fifth faster than four, and one is too few however crowded they are.
  transform.named_sequence @zen5(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.define "streams" = 2
    transform.whittle.define "crowded_from" = 1024
    transform.whittle.define "prefetch_locality" = 3
    transform.whittle.define "polynomial_vectors" = 8
    // A pass across columns is fastest over whole rows, one cache line of each at a time.
    transform.whittle.define "slab_columns" = 16384
    transform.whittle.define "word_column_vectors" = 1
    transform.yield
  }

  // Several streams that prefetch into the first-level cache run a third slower here.
  transform.named_sequence @zen4(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.define "prefetch_bytes" = 4096
    transform.whittle.define "prefetch_locality" = 2
    // One stream is fetched well without help, and a long slab from the second-level cache.
    transform.whittle.define "panel_pages" = 1
    transform.whittle.define "prefetch_shared_if_dynamic" = 1
    transform.whittle.define "float_slab" = 2048
    // Intel's cores have `vdpbf16ps` too, but it is no faster there than two multiply-adds.
    transform.whittle.define "bf16_pairs" = 1
    transform.yield
  }

  // Four tiles of 16 by 16 hold sums, and four their operands.
  transform.named_sequence @amx(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.define "matrix_tile" = 32
    transform.whittle.define "dot_matrix_tile" = 16
    // These servers' memory is far away.
    transform.whittle.define "prefetch_bytes" = 2048
    // A panel is decoded once for each batch of rows.
    transform.whittle.when ["int8"] {
      transform.whittle.define "prompt_batch" = 128
    }
    transform.yield
  }

  // Dot products of bytes go straight into words, and each of a tile's takes a register.
  transform.named_sequence @vnni(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.define "dot_code_bits" = 8
    transform.whittle.define "dot_tile_rows" = 4
    transform.yield
  }

  // 32 registers of 512 bits, and at least 1 MB of second-level cache.
  transform.named_sequence @avx512(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.define "lanes" = 16
    transform.whittle.define "float_table_entries" = 16
    transform.whittle.define "crowded_from" = 24
    transform.whittle.define "tile_vectors" = 4
    transform.whittle.define "dot_tile_rows" = 6
    transform.whittle.define "dot_tile_vectors" = 2
    transform.whittle.define "code_panel" = 32
    transform.whittle.define "stored_tile_rows" = 6
    transform.whittle.define "cache_bytes" = 524288
    // Threads then get even shares of attention's blocks, and meet half as often.
    transform.whittle.define "prompt_batch" = 64
    transform.yield
  }

  // 16 registers of 256 bits.
  transform.named_sequence @avx2(%module: !transform.any_op {transform.readonly}) {
    transform.whittle.define "lanes" = 8
    transform.whittle.define "float_table_entries" = 8
    transform.yield
  }
}
