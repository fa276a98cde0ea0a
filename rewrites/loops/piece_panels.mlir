func.func @fill_pairs(%value: bf16, %lane: index, %lanes: index, %k: index) -> memref<?xi8> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %runs = arith.constant ${depth floordiv run} : index
  %count = affine.max affine_map<(n) -> (n * ${depth floordiv 2}, 0)>(%lanes)
  %size = affine.apply affine_map<(n) -> (n * 4)>(%count)
  %bytes = memref.alloc(%size) {alignment = 64} : memref<?xi8>
  %words = memref.view %bytes[%c0][%count] : memref<?xi8> to memref<?xi32>
  %parts = affine.apply affine_map<(n) -> (n floordiv $panel)>(%lanes)
  scf.for %p = %c0 to %parts step %c1 {
    scf.for %r = %c0 to %runs step %c1 {
      "template.$way"(%value, %lane, %k, %p, %r, %words) {panel = $panel, depth = $depth, run = $run, is_stored = $is_stored}
          : (bf16, index, index, index, index, memref<?xi32>) -> ()
    } {parallel $[is_stored; , pairs]}
  } {parallel, packs_all}
  return %bytes : memref<?xi8>
}

// For a value whose lanes lie side by side.
func.func @join_pairs(%value: bf16, %lane: index, %k: index, %p: index, %r: index, %words: memref<?xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %width = arith.constant $panel : index
  %pairs = arith.constant ${run floordiv 2} : index
  scf.for %i = %c0 to %pairs step %c1 {
    scf.for %l = %c0 to %width step %c1 {
      %own = affine.apply affine_map<(p, l) -> (p * $panel + l)>(%p, %l)
      %pair = affine.apply affine_map<(r, i) -> (r * ${run floordiv 2} + i)>(%r, %i)
      %term = "template.at"(%value, %lane, %own, %k, %pair) : (bf16, index, index, index, index) -> bf16
      %word = "template.pair_of_terms"(%term, %pair, %pair) : (bf16, index, index) -> i32
      %address = affine.apply affine_map<(p, i, l) -> ((p * ${depth floordiv 2} + i) * $panel + l)>(%p, %pair, %l)
      memref.store %word, %words[%address] : memref<?xi32>
    } {parallel $[is_stored; , pairs]}
  } {parallel, terms $[is_stored; , pairs, unroll]}
  return
}

// For one whose terms do. It is worked out along them, and then transposed as words.
func.func @turn_pairs(%value: bf16, %lane: index, %k: index, %p: index, %r: index, %words: memref<?xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %width = arith.constant $panel : index
  %terms = arith.constant $run : index
  %pairs = arith.constant ${run floordiv 2} : index
  %scratch = memref.alloc() {alignment = 64} : memref<${panel * run * 2}xi8>
  %halves = memref.view %scratch[%c0][] : memref<${panel * run * 2}xi8> to memref<${panel * run}xbf16>
  %wholes = memref.view %scratch[%c0][] : memref<${panel * run * 2}xi8> to memref<${(panel * run) floordiv 2}xi32>
  scf.for %l = %c0 to %width step %c1 {
    scf.for %i = %c0 to %terms step %c1 {
      %own = affine.apply affine_map<(p, l) -> (p * $panel + l)>(%p, %l)
      %t = affine.apply affine_map<(r, i) -> (r * $run + i)>(%r, %i)
      %one = "template.at"(%value, %lane, %own, %k, %t) : (bf16, index, index, index, index) -> bf16
      %place = affine.apply affine_map<(l, i) -> (l * $run + i)>(%l, %i)
      memref.store %one, %halves[%place] : memref<${panel * run}xbf16>
    } {parallel}
  } {parallel}
  scf.for %i = %c0 to %pairs step %c1 {
    scf.for %l = %c0 to %width step %c1 {
      %place = affine.apply affine_map<(l, i) -> (l * ${run floordiv 2} + i)>(%l, %i)
      %word = memref.load %wholes[%place] : memref<${(panel * run) floordiv 2}xi32>
      %address = affine.apply affine_map<(p, r, i, l) ->
          ((p * ${depth floordiv 2} + r * ${run floordiv 2} + i) * $panel + l)>(%p, %r, %i, %l)
      memref.store %word, %words[%address] : memref<?xi32>
    } {parallel}
  } {parallel}
  memref.dealloc %scratch : memref<${panel * run * 2}xi8>
  return
}

func.func @read_pairs(%buffer: $T0, %lane: index, %k: index) -> bf16 {
  %address = affine.apply affine_map<(l, k) ->
      (((l floordiv $panel) * $depth + (k floordiv 2) * 2) * $panel + (l mod $panel) * 2 + k mod 2)>(%lane, %k)
  %value = memref.load %buffer[%address] {precomputed} : $T0
  return %value : bf16
}

func.func @view_halves(%bytes: memref<?xi8>) -> memref<?xbf16> {
  %c0 = arith.constant 0 : index
  %size = memref.dim %bytes, %c0 : memref<?xi8>
  %count = affine.apply affine_map<(n) -> (n floordiv 2)>(%size)
  %halves = memref.view %bytes[%c0][%count] : memref<?xi8> to memref<?xbf16>
  return %halves : memref<?xbf16>
}

func.func @store_at(%value: bf16, %buffer: $T1, %address: index, %row: index, %r: index, %k: index, %t: index) {
  %one = "template.at"(%value, %row, %r, %k, %t) : (bf16, index, index, index, index) -> bf16
  %place = "template.at"(%address, %row, %r, %k, %t) : (index, index, index, index, index) -> index
  memref.store %one, %buffer[%place] : $T1
  return
}
