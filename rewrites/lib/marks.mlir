// The marks: attributes by which one rule tells a later one something about an op.
//
//   type    a flag has no value; a number or a name has one
//   on      the ops that may carry it; any, if this is left out
//   until   the stage whose `transform.whittle.end_stage` removes it
//
// An attribute of the same name in a program is dropped before any rule would trust it. Declare marks
// of your own in a file of this name in any folder of your catalog.
module attributes {
  whittle.marks = {
    // Made with the loops.
    parallel = {type = "flag", on = ["scf.for"], until = @widen_vector_loops,
      means = "No iteration touches what another one writes."},
    reduction = {type = "flag", on = ["scf.for"], until = @make_loops,
      means = "It writes only to places that stay the same, and reads them through one load each."},
    initial = {type = "flag", on = ["memref.store"], until = @make_loops,
      means = "It stores the number from which the next sum starts."},
    table = {type = "flag", on = ["whittle.lanes"], until = @normalize_decodings,
      means = "It works out a table with an entry for each code."},

    // The plan; see kernels/plan.pdll.
    counted = {type = "flag", on = ["scf.for"], until = @plan_kernels,
      means = "It is one of the copies of a product's rows for one, few and many."},
    whole_tiles = {type = "name", on = ["scf.for"], until = @tile_products,
      means = "It runs over rows that fill the tiles of matrix instructions, for pieces or for dots."},
    kernel = {type = "name", on = ["scf.for"], until = @vectorize,
      means = "A sum's kind: stream, few, panel, columns or stored."},
    arithmetic = {type = "name", on = ["scf.for"], until = @vectorize,
      means = "How a sum's terms are worked out: terms, words, dots or pieces."},
    records = {type = "flag", on = ["scf.for"], until = @tile_products,
      means = "A sum's codes are no plain row: other bytes lie among them, or it assembles them from bits."},
    panel = {type = "flag", on = ["scf.for"], until = @tile_products,
      means = "Its iterations are to be the lanes of a panel, and the loop around it the rows."},
    few = {type = "flag", on = ["scf.for"], until = @tile_products,
      means = "It runs over a product's few rows, inside the loop over the weights."},

    // Blocks of codes.
    size = {type = "number", on = ["scf.for"], until = @restructure_blocks,
      means = "How many terms of this sum are to make a block."},
    word = {type = "number", on = ["scf.for"], until = @restructure_blocks,
      means = "How many of its codes a word holds."},
    block = {type = "number", on = ["scf.for"], until = @vectorize,
      means = "How many terms of the program's sum each iteration adds."},
    group = {type = "number", on = ["scf.for"], until = @tile_products,
      means = "How many of its iterations share a scale."},

    // Tiles and packing.
    piece = {type = "flag", on = ["arith.extf"], until = @tile_products,
      means = "It widens a bf16 that a matrix instruction is to read, and so is packed as it is."},
    matrix = {type = "flag", on = ["scf.for"], until = @tile_products,
      means = "It only adds products of packed operands to four tiles that lie apart."},
    role = {type = "name", on = ["scf.for"], until = @vectorize,
      means = "Its part in a tiled product: row_blocks, stored_panels, stored_rows, block_lanes or tile_rows."},
    tile = {type = "number", on = ["scf.for"], until = @tile_products,
      means = "How many of its iterations a register tile takes."},
    last_tile = {type = "number", on = ["scf.for"], until = @tile_products,
      means = "The rows in a tile of those that fill no whole one."},
    depth = {type = "number", on = ["scf.for"], until = @tile_products,
      means = "How many terms its sums take in each slab."},
    side_by_side = {type = "flag", on = ["arith.minsi"], until = @tile_products,
      means = "It clamps the position of lanes whose operands are neighbours."},
    edge = {type = "flag", on = ["scf.for"], until = @tile_products,
      means = "It is the copy of a loop for the last, ragged lanes."},
    precomputed = {type = "flag", on = ["memref.load", "vector.load"], until = @vectorize,
      means = "It reads what was computed once, before the loops that reuse it."},
    packs_all = {type = "flag", on = ["scf.for"], until = @vectorize,
      means = "It fills such a buffer for a whole operand."},
    packs_tile = {type = "flag", on = ["scf.for"], until = @vectorize,
      means = "It fills one for a register tile's rows."},
    terms = {type = "flag", on = ["scf.for"], until = @vectorize,
      means = "It runs over the terms that are being packed."},
    pairs = {type = "flag", on = ["scf.for"], until = @tile_products,
      means = "It is in a nest that packs one piece of a stored panel's weights."},
    decodes_groups = {type = "flag", on = ["scf.for"], until = @vectorize,
      means = "It decodes the scales and zero points of some rows."},
    slabs = {type = "flag", on = ["scf.for"], until = @vectorize,
      means = "Each iteration is one pass across the columns of a sum."},

    // Vectors.
    done = {type = "flag", on = ["scf.for"], until = @widen_vector_loops,
      means = "It is not to be vectorized any further."},
    rest = {type = "flag", on = ["scf.for"], until = @vectorize,
      means = "It holds the iterations that filled no vector, and may take a shorter one."},
    copies = {type = "number", on = ["scf.for"], until = @vectorize,
      means = "How many vectors this sum is to take in each step."},
    peel = {type = "flag", on = ["scf.for"], until = @vectorize,
      means = "It is to be written out, one iteration after another."},
    jam = {type = "flag", on = ["scf.for"], until = @vectorize,
      means = "Its few iterations are to run side by side, in the sum that it holds."},
    streamed = {type = "flag", on = ["scf.for"], until = @vectorize,
      means = "Its rows have been dealt out to streams."},
    prefetched = {type = "flag", on = ["vector.load", "vector.store"], until = @vectorize,
      means = "A prefetch has been made for it."},
    unroll = {type = "flag", on = ["scf.for"], until = @select_instructions,
      means = "LLVM is to unroll it fully."},
    serial = {type = "flag", on = ["whittle.lanes"], until = @widen_vector_loops,
      means = "It gathers, and is to stay a loop."},
    apart = {type = "number", on = ["scf.for"], until = @widen_vector_loops,
      means = "What it reads does not overlap what it writes. The number is how many iterations fill a vector."},
    reorders = {type = "flag", on = ["vector.shuffle"], until = @regroup_shuffles,
      means = "It puts lanes back in order, and may move past elementwise ops."},

    // Threads and the stack.
    merged = {type = "flag", on = ["scf.for"], until = @select_instructions,
      means = "It was two parallel loops, which together had enough work for threads."},
    registers = {type = "flag", on = ["memref.alloca"], until = @select_instructions,
      means = "It is to be made once, where LLVM can turn it into registers."},
    placed = {type = "flag", on = ["memref.alloca"], until = @code_generation,
      means = "It is small, and is meant to be on the stack."},
    team_size = {type = "flag", on = ["llvm.freeze"], until = @code_generation,
      means = "It stands for the number of threads, which may be known only when the code runs."},
    thread_number = {type = "flag", on = ["llvm.freeze"], until = @code_generation,
      means = "It stands for a thread's number in its team. Results must not depend on it."},

    // Attention.
    "whittle.scores" = {type = "flag", on = ["linalg.generic"], until = @block_attention,
      means = "It gives a product that is larger than its operands, or an elementwise function of one."},
    "whittle.reduced" = {type = "flag", on = ["linalg.generic"], until = @block_attention,
      means = "A reduction reads these scores, or some that they come from."},
    "whittle.rows" = {type = "number", on = ["linalg.generic"], until = @block_attention,
      means = "The axis of its result that runs over the rows of the scores that it sums; -1 if its user has the mark."},
    "whittle.blocks" = {type = "number", on = ["scf.forall"], until = @block_attention,
      means = "It runs over blocks of rows. The number is how many of their offsets vary."},
    "whittle.indices" = {type = "flag", on = ["linalg.generic"], until = @block_attention,
      means = "Its elements depend on no tensor but constants and indices."},
    "whittle.narrowed" = {type = "flag", on = ["linalg.generic"], until = @block_attention,
      means = "It finds the columns that a mask leaves, or runs over only those."},
    "whittle.filler" = {type = "name", on = ["tensor.insert_slice"], until = @block_attention,
      means = "What lies around the columns that it inserts: zero or minus_infinity."},

    // Outside the loop stages.
    "whittle.checked" = {type = "flag", until = @lower_to_llvm,
      means = "An assertion guards it already."},
    "whittle.overlaps" = {type = "number", on = ["linalg.generic"], until = @bufferize,
      means = "Whether its output may overlap another of its buffers."},
    "whittle.masked" = {type = "flag", until = @code_generation,
      means = "It stands in a vector.mask, and so differs from the same op outside."},
    "whittle.loose" = {type = "flag", on = ["memref.reinterpret_cast"], until = @code_generation,
      means = "Its axes of size one may have any stride, so its type must stay as it is."},
    "whittle.chosen" = {type = "flag", on = ["builtin.module"], until = @code_generation,
      means = "A pattern of --quantize has named each of its constant matrices."},
    "whittle.constant" = {type = "flag", until = @quantize_weights,
      means = "It depends only on constants."},
    "whittle.decode" = {type = "flag", until = @expand_records,
      means = "It decodes or unpacks records, of the format whose functions the program now holds."},
    "whittle.evaluate" = {type = "flag", until = @evaluate_marked,
      means = "It is to be turned into a constant."},
    "whittle.profiled" = {type = "flag", until = @profile_kernels,
      means = "The code around it says that its kernel is running."},
    lanes = {type = "number", on = ["whittle.hidden"], until = @aie,
      means = "How many lanes the AIE2 instruction that it stands for takes."}
  },

  // Ops' own attributes that rules read or set on ops of any name.
  whittle.attributes = {
    alignment, cases, count, fastmath, fmsub, hides, indexing_maps, initial_value, iterator_types, kind,
    loop_annotation, map, mask, no_inline, outer_dims_perm, overflowFlags, permutation_map,
    reassociation, restrict, roundingmode, type, unsignedCmp, "whittle.importance"
  }
} {}
