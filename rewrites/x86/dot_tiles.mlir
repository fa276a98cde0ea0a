func.func @tiles_of_dots(%row: index, %rows: index, %lane: index, %k: index, %start: f32, %old: f32, %next: f32,
                         %sum: f32, %dot: vector<1xi32>, %activations: $T9, %address: index, %p: index,
                         %weights: $T12, %stored_at: index, %result: $T14, %result_at: index, $[words: %word$item: i32]) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %side = arith.constant 16 : index
  %steps = arith.constant $steps : index
  %parts = arith.constant ${panel floordiv 16} : index

  // The panel's codes become bytes, in a tile for each block and 16 outputs.
  %bytes = memref.alloc() {alignment = 64} : memref<${steps * panel * 32}xi8>
  %decoded = memref.view %bytes[%c0][] : memref<${steps * panel * 32}xi8> to memref<${steps * panel * 8}xi32>
  scf.for %t = %c0 to %steps step %c1 {
    whittle.lanes $panel {
    ^bb0(%l: index):
      $[words;
      %one$item = "template.at"(%word$item, %lane, %l, %k, %t) : (i32, index, index, index, index) -> i32
      ]
      $[words;
      %place$item = affine.apply affine_map<(t, l) -> ((t * 8 + $item) * $panel + l)>(%t, %l)
      memref.store %one$item, %decoded[%place$item] : memref<${steps * panel * 8}xi32>
      ]
      whittle.yield
    }
  } {done}

  %following = affine.apply affine_map<(p) -> (p + 1)>(%p)
  %wanted = "template.at"(%stored_at, %p, %following, %lane, %c0, %k, %c0)
      : (index, index, index, index, index, index, index) -> index
  %dots = memref.alloca() {alignment = 64, registers} : memref<256xi32>
  %sums = memref.alloca() {registers} : memref<16xvector<16xf32>>
  %row_tiles = affine.apply affine_map<(n) -> (n floordiv 16)>(%rows)
  scf.for %rt = %c0 to %row_tiles step %c1 {
    %top = affine.apply affine_map<(t) -> (t * 16)>(%rt)
    %corner = "template.at"(%address, %row, %top, %k, %c0) : (index, index, index, index, index) -> index
    scf.for %lt = %c0 to %parts step %c1 {
      %left = affine.apply affine_map<(t) -> (t * 16)>(%lt)
      scf.for %r = %c0 to %side step %c1 {
        %firsts = whittle.lanes 16 -> vector<16xf32> {
        ^bb0(%l: index):
          %i = affine.apply affine_map<(top, r) -> (top + r)>(%top, %r)
          %j = affine.apply affine_map<(t, l) -> (t * 16 + l)>(%lt, %l)
          %first = "template.at"(%start, %row, %i, %lane, %j) : (f32, index, index, index, index) -> f32
          whittle.yield %first : f32
        }
        memref.store %firsts, %sums[%r] : memref<16xvector<16xf32>>
      } {unroll}

      %opening = "template.block_of_dots"(%activations, %corner, %bytes, %lt, %c0) {panel = $panel, pitch = $pitch, extension = "$extension"}
          : ($T9, index, memref<${steps * panel * 32}xi8>, index, index) -> !amx.tile<16x16xi32>
      %unused = scf.for %t = %c0 to %steps step %c1 iter_args(%ready = %opening) -> !amx.tile<16x16xi32> {
        amx.tile_store %dots[%c0], %ready, %side : memref<256xi32>, !amx.tile<16x16xi32>
        %later = affine.min affine_map<(t) -> (t + 1, ${steps - 1})>(%t)
        %ahead = "template.at"(%address, %row, %top, %k, %later) : (index, index, index, index, index) -> index
        %coming = "template.block_of_dots"(%activations, %ahead, %bytes, %lt, %later) {panel = $panel, pitch = $pitch, extension = "$extension"}
            : ($T9, index, memref<${steps * panel * 32}xi8>, index, index) -> !amx.tile<16x16xi32>
        // Each step asks for two of the tile's results, and for two lines of the next panel.
        $[twice;
        %due$item = affine.apply affine_map<(top, t) -> (top + t mod 8 * 2 + $item)>(%top, %t)
        %goal$item = "template.at"(%result_at, %row, %due$item, %lane, %left) : (index, index, index, index, index) -> index
        memref.prefetch %result[%goal$item], read, locality<3>, data : $T14
        ]
        %line = affine.apply affine_map<(at, rt, lt, t) -> (at + ((rt * ${panel floordiv 16} + lt) * $steps + t) * 32)>(%wanted, %rt, %lt, %t)
        "template.prefetch_stream"(%weights, %line) {bytes = 0, count = 32, level = 2} : ($T12, index) -> ()
        scf.for %r = %c0 to %side step %c1 {
          %before = memref.load %sums[%r] : memref<16xvector<16xf32>>
          %after = whittle.lanes 16 -> vector<16xf32> {
          ^bb0(%l: index):
            %i = affine.apply affine_map<(top, r) -> (top + r)>(%top, %r)
            %j = affine.apply affine_map<(t, l) -> (t * 16 + l)>(%lt, %l)
            %place = affine.apply affine_map<(r, l) -> (r * 16 + l)>(%r, %l)
            %number = memref.load %dots[%place] : memref<256xi32>
            %own_dot = vector.broadcast %number : i32 to vector<1xi32>
            %own = whittle.lane %before[%l] : vector<16xf32> -> f32
            %value = "template.at"(%next, %row, %i, %lane, %j, %k, %t, %old, %own, %dot, %own_dot)
                : (f32, index, index, index, index, index, index, f32, f32, vector<1xi32>, vector<1xi32>) -> f32
            whittle.yield %value : f32
          }
          memref.store %after, %sums[%r] : memref<16xvector<16xf32>>
        } {unroll}
        scf.yield %coming : !amx.tile<16x16xi32>
      } {done}

      scf.for %r = %c0 to %side step %c1 {
        %totals = memref.load %sums[%r] : memref<16xvector<16xf32>>
        whittle.lanes 16 {
        ^bb0(%l: index):
          %i = affine.apply affine_map<(top, r) -> (top + r)>(%top, %r)
          %j = affine.apply affine_map<(t, l) -> (t * 16 + l)>(%lt, %l)
          %total = whittle.lane %totals[%l] : vector<16xf32> -> f32
          "template.body"(%lane, %row, %i, %lane, %j, %sum, %total) : (index, index, index, index, index, f32, f32) -> ()
          whittle.yield
        }
      } {unroll}
    }
  }
  memref.dealloc %bytes : memref<${steps * panel * 32}xi8>
  return
}

func.func @block_of_dots(%activations: $T0, %corner: index, %codes: $T2, %part: index, %block: index) -> !amx.tile<16x16xi32> {
  %row_pitch = arith.constant $pitch : index
  %word_pitch = arith.constant ${panel * 4} : index
  %place = affine.apply affine_map<(part, block) -> (block * ${panel * 32} + part * 64)>(%part, %block)
  %a = amx.tile_load %activations[%corner], %row_pitch : $T0 into !amx.tile<16x32xi8>
  %b = amx.tile_load %codes[%place], %word_pitch : $T2 into !amx.tile<8x64xi8>
  %zero = amx.tile_zero : !amx.tile<16x16xi32>
  %dots = amx.tile_muli %a, %b $extension, %zero : !amx.tile<16x32xi8>, !amx.tile<8x64xi8>, !amx.tile<16x16xi32>
  return %dots : !amx.tile<16x16xi32>
}
