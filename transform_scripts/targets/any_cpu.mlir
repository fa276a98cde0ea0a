// Every parameter, with a value for a CPU with 16 registers of 128 bits. `whittle tune` tries the
// candidates. Results do not depend on any of them, beyond what the numerics mode allows.
module attributes {transform.with_named_sequence} {
  // The driver runs the shipped copy of this file for a parameter that a user's copy lacks.
  transform.named_sequence @__transform_main(%module: !transform.any_op {transform.readonly}) {
    transform.include @any_cpu failures(propagate) (%module) : (!transform.any_op) -> ()
    transform.yield
  }

  transform.named_sequence @any_cpu(%module: !transform.any_op {transform.readonly}) {
    // Elements of 32 bits in a vector, and the fewest that are worth one.
    transform.whittle.define "lanes" = 4 within [1, 64] candidates [4, 8, 16]
    transform.whittle.define "fewest_lanes" = 4 within [2, 64]
    // Vectors in each iteration of an elementwise loop.
    transform.whittle.define "loop_vectors" = 2 within [1, 8] candidates [1, 2, 4]
    // The same for a loop of known length that computes exp, erf or tanh.
    transform.whittle.define "polynomial_vectors" = 4 within [1, 8] candidates [1, 2, 4, 8]
    // The longest table of floats that one instruction looks up.
    transform.whittle.define "float_table_entries" = 4

    // Rows that a matrix-vector product reads at once.
    transform.whittle.define "streams" = 4 within [1, 16] candidates [1, 2, 4, 6, 8]
    // It reads half as many rows if they share this many loads, which would fill the registers.
    transform.whittle.define "crowded_from" = 8 candidates [8, 24]
    // Or if each has this many loads of its own, as records do.
    transform.whittle.define "crowded_own_from" = 1024
    // Streams of at least this many rows are kept an odd number of rows apart.
    transform.whittle.define "skew_from" = 128 within [1, 1073741824]
    // How far ahead each is prefetched, if it is read at least this many bits at a time.
    transform.whittle.define "prefetch_bytes" = 1024 within [0, 65536] candidates [0, 256, 512, 1024, 2048, 4096]
    transform.whittle.define "prefetch_bits_from" = 128
    // Into which cache: 3 is the first level, and 2 the second.
    transform.whittle.define "prefetch_locality" = 3 within [0, 3] candidates [2, 3]
    // How far ahead a register tile prefetches its panel, and how many rows ahead a panel's packing does.
    transform.whittle.define "prefetch_panel_bytes" = 512 within [0, 65536]
    transform.whittle.define "prefetch_rows" = 16 within [1, 1024]
    // Pages that are fetched side by side: of a narrow matrix, such as a cache, and of a stored panel.
    transform.whittle.define "prefetch_pages" = 8 within [1, 64] candidates [4, 8, 16]
    transform.whittle.define "panel_pages" = 8 within [1, 64] candidates [1, 4, 8, 16]
    // Stored weights are prefetched a panel ahead if this many tiles of rows are known to share them.
    transform.whittle.define "prefetch_shared_from" = 4 within [1, 65536]
    // Or if they are floats that so many may share, and this is 1. That suits a CPU that fetches one stream well by itself.
    transform.whittle.define "prefetch_shared_if_dynamic" = 0 within [0, 1] candidates [0, 1]
    // Elementwise loops prefetch buffers of at least this many elements.
    transform.whittle.define "prefetch_buffers_from" = 524288
    // Words of codes whose integer dot product is summed before it is scaled, if a group has them.
    transform.whittle.define "block_words" = 4 within [1, 8] candidates [1, 2, 4]
    // The fewest codes in such a block, if a group has them.
    transform.whittle.define "block_codes" = 4 within [4, 64]
    // Terms in a block of codes that are assembled from the bytes of records, if a group has them.
    transform.whittle.define "record_block" = 32 within [4, 128] candidates [16, 32]
    // Such codes that a panel decodes in each step.
    transform.whittle.define "decoded_codes" = 256 within [16, 1024] candidates [64, 128, 256]
    // The most groups in a row whose scales and zero points are decoded before its sum.
    transform.whittle.define "decoded_groups_up_to" = 2048 within [0, 65536] candidates [0, 2048]
    // Vectors across the columns of a sum that runs down them.
    transform.whittle.define "column_vectors" = 4 within [1, 16] candidates [1, 2, 4, 8]
    // Or across columns of words of codes, which need more registers each.
    transform.whittle.define "word_column_vectors" = 2 within [1, 16] candidates [1, 2, 4]

    // Such a sum takes this many terms in each pass over its columns, if it has this many of both.
    transform.whittle.define "slab_terms" = 8 within [1, 64] candidates [4, 8, 16]
    transform.whittle.define "slab_from" = 128
    // Or one block of this many packed codes.
    transform.whittle.define "column_block" = 16 within [4, 64] candidates [8, 16, 32]
    // Columns in each of those passes.
    transform.whittle.define "slab_columns" = 4096 within [1, 65536] candidates [1024, 4096, 16384]

    // A long matrix is narrow if a row fills at most this many vectors. A sum down its columns takes
    // this many rows in a slab, and this many slabs in each part that a thread may claim.
    transform.whittle.define "narrow_vectors" = 16 within [0, 64]
    transform.whittle.define "narrow_slab" = 16 within [1, 1024] candidates [8, 16, 32]
    transform.whittle.define "part_slabs" = 16 within [1, 1024]

    // A product is packed into panels from this many rows, and this many terms in each sum.
    transform.whittle.define "panel_rows_from" = 8 within [2, 65536] candidates [2, 4, 8, 16]
    transform.whittle.define "panel_depth_from" = 4
    // Its register tile, for sums of single terms and for sums of integer dot products.
    transform.whittle.define "tile_rows" = 6 within [1, 32] candidates [4, 6, 8, 12, 14]
    transform.whittle.define "tile_vectors" = 2 within [1, 8] candidates [1, 2, 4]
    transform.whittle.define "dot_tile_rows" = 4 within [1, 32] candidates [2, 3, 4, 6, 8]
    transform.whittle.define "dot_tile_vectors" = 1 within [1, 8] candidates [1, 2, 4]
    // The outputs in a panel of constant codes; 0 leaves them in rows.
    transform.whittle.define "code_panel" = 16 within [0, 256] candidates [0, 16, 32]
    // Whether its scales of 3, 5, 6 or 7 bits take a byte each, which is faster to read and makes Q4_K 3% larger.
    transform.whittle.define "scales_in_bytes" = 0 within [0, 1] candidates [0, 1]
    // The blocks that one row adds up before it applies a second level of scales.
    transform.whittle.define "record_steps" = 1 within [1, 16] candidates [1, 4, 8]
    // The rows in a register tile of dot products with such a panel.
    transform.whittle.define "stored_tile_rows" = 4 within [1, 32] candidates [4, 6, 8]
    // About how many rows share each pass over the panels.
    transform.whittle.define "stored_block_rows" = 256 within [1, 4096] candidates [128, 256, 512]
    // About how many terms of their sums several rows take in each pass over the panels.
    transform.whittle.define "stored_slab" = 2048 within [32, 65536] candidates [512, 1024, 2048, 4096]
    // The same where they multiply floats, which fill the cache sooner.
    transform.whittle.define "float_slab" = 512 within [32, 65536] candidates [256, 512, 1024]
    // Terms in each of those dot products, where the groups are that long.
    transform.whittle.define "dot_block" = 32 within [4, 128] candidates [16, 32, 64]
    // Terms that one instruction adds to each of a tile's sums.
    transform.whittle.define "dot_run" = 4 within [4, 8]
    // The widest codes of such dot products. Whole bytes overflow i16, which leaves them no faster than floats.
    transform.whittle.define "dot_code_bits" = 7 within [0, 8]
    // Whether a panel of bf16 weights takes its terms in pairs, under `fast`.
    transform.whittle.define "bf16_pairs" = 0 within [0, 1]
    // The side of a square of sums that matrix instructions keep, under `fast`; 0 if there are none.
    transform.whittle.define "matrix_tile" = 0 within [0, 32]
    // The side of a matrix instruction's tile of integer dot products; 0 if there is none.
    transform.whittle.define "dot_matrix_tile" = 0 within [0, 16]
    // They take a product with this many rows for each bf16 number that a weight needs, and this
    // many terms. A slab has at most this many.
    transform.whittle.define "matrix_rows_from" = 16 within [1, 65536] candidates [8, 16, 32]
    transform.whittle.define "matrix_depth_from" = 128
    transform.whittle.define "matrix_slab" = 1024 within [32, 65536] candidates [256, 512, 1024]
    // The block of sums that a thread works on.
    transform.whittle.define "block_rows" = 192 within [1, 4096] candidates [48, 96, 192, 384]
    transform.whittle.define "block_lanes" = 256 within [1, 4096] candidates [128, 256, 512]
    // Packed lanes that stay in the second-level cache, and the most that are packed at once.
    transform.whittle.define "cache_bytes" = 262144 candidates [131072, 262144, 524288]
    transform.whittle.define "packed_bytes" = 4194304

    // Under `fast`, a 3 by 3 convolution of this many channels is computed by squares of 2 by 2 results,
    // if a block has this many. A block's products take about this many bytes.
    transform.whittle.define "square_channels_from" = 32
    transform.whittle.define "squares_from" = 24
    transform.whittle.define "square_block_bytes" = 262144 candidates [131072, 262144, 524288, 1048576]

    // A padded image with this many elements is computed inside its border, and not copied there.
    transform.whittle.define "smallest_bordered" = 32768

    // Tokens of a prompt that a language model reads at once. A shorter prompt costs as much.
    transform.whittle.define "prompt_batch" = 32 within [16, 1024]
    // Attention with this many scores is computed this many rows at a time.
    transform.whittle.define "blocked_scores_from" = 65536
    transform.whittle.define "attention_rows" = 64 within [1, 4096] candidates [32, 64, 128]
    // Under `fast`, a block with this many columns skips those that its mask hides.
    transform.whittle.define "skipped_columns_from" = 128

    // The fewest ops that are worth waking threads for, taking a loop of unknown length to be this long.
    transform.whittle.define "thread_work" = 16384 candidates [4096, 16384, 65536, 262144]
    transform.whittle.define "assumed_trips" = 64 within [1, 65536]
    // Runs of iterations for each thread. More of them even out threads of unequal speed.
    transform.whittle.define "thread_runs" = 1 within [1, 64] candidates [1, 2, 4, 8]
    // A loop gets more, each of at least this many ops, up to as many as the blocks of attention get.
    transform.whittle.define "run_work" = 32768 within [1, 1073741824] candidates [16384, 32768, 262144]
    transform.whittle.define "forall_runs" = 16 within [1, 1024]
    // The largest scratch buffer that each thread may have, and the largest that it keeps on its stack.
    transform.whittle.define "thread_scratch_bytes" = 524288 within [0, 1073741824]
    transform.whittle.define "stack_bytes" = 4096 within [0, 1048576]

    // A product with this many ops gets a warning if it is not vectorized.
    transform.whittle.define "warn_from_work" = 4194304
    // Where `bench --profile` wants the running kernel's number to be stored.
    transform.whittle.define "profile_address" = 0

    // For how many CPUs the library holds code. `compile` sets it.
    transform.whittle.define "cpus" = 1

    // A function with fewer kernels keeps each one, and each buffer, to itself.
    transform.whittle.define "many_kernels" = 16
    // How many scales --quantize tries for each group, and how many if that is 0 and the weights have an importance.
    transform.whittle.define "scale_candidates" = 0 within [0, 1024]
    transform.whittle.define "weighted_scale_candidates" = 36 within [0, 1024]
    // A constant matrix with fewer elements stays in the layout that the program gave it.
    transform.whittle.define "smallest_laid_out" = 16384
    transform.yield
  }
}
