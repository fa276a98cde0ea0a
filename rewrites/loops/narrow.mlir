// In both templates, a loop that the nest lacks has one iteration, and passes the index of another.
// Of two substitutes for one index, the later holds.

func.func @sum_short_rows(%head: index, %query: index, %row: index, %rows: index, %k: index, %start: f32,
                          %old: f32, %next: f32, %sum: f32, %matrix: $T9, %address: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %heads = arith.constant $heads : index
  %few = arith.constant $few : index
  %side = arith.constant $side : index
  %steps = arith.constant ${width floordiv side} : index
  %pairs = arith.constant ${side - 1} : index
  %zeros = arith.constant dense<-0.0> : vector<${side}xf32>
  %bands = affine.apply affine_map<(n) -> (n ceildiv $side)>(%rows)
  scf.for %band = %c0 to %bands step %c1 {
    %count = affine.min affine_map<(b, n) -> ($side, n - b * $side)>(%band, %rows)
    %partials = memref.alloca() {registers} : memref<${few * side}xvector<${side}xf32>>
    %tree = memref.alloca() {registers} : memref<${2 * side}xvector<${side}xf32>>
    %totals = memref.alloca() {registers} : memref<${side}xf32>
    scf.for %h = %c0 to %heads step %c1 {
      scf.for %i = %c0 to %side step %c1 {
        // Rows past the end repeat the last.
        %r = affine.min affine_map<(b, i, n) -> (b * $side + i, n - 1)>(%band, %i, %rows)
        %later = affine.apply affine_map<(r) -> (r + $ahead)>(%r)
        %buffer = "template.at"(%matrix, %head, %h) : ($T9, index, index) -> $T9
        %wanted = "template.at"(%address, %head, %h, %query, %c0, %row, %later, %k, %c0)
            : (index, index, index, index, index, index, index, index, index) -> index
        %top = affine.apply affine_map<(b) -> (b * $side)>(%band)
        %corner = "template.at"(%address, %head, %c0, %query, %c0, %row, %top, %k, %c0)
            : (index, index, index, index, index, index, index, index, index) -> index
        %passed = affine.apply affine_map<(at, h, i) -> (at + (h * $side + i) * $width)>(%corner, %h, %i)
        "template.$way"(%buffer, %wanted, %passed) {count = $width, level = $level, pages = $pages, together = $together}
            : ($T9, index, index) -> ()
        scf.for %q = %c0 to %few step %c1 {
          %partial = scf.for %s = %c0 to %steps step %c1 iter_args(%before = %zeros) -> vector<${side}xf32> {
            %after = whittle.lanes $side -> vector<${side}xf32> {
            ^bb0(%l: index):
              %term = affine.apply affine_map<(s, l) -> (s * $side + l)>(%s, %l)
              %own = whittle.lane %before[%l] : vector<${side}xf32> -> f32
              %one = "template.at"(%next, %head, %h, %query, %q, %row, %r, %k, %term, %old, %own)
                  : (f32, index, index, index, index, index, index, index, index, f32, f32) -> f32
              whittle.yield %one : f32
            }
            scf.yield %after : vector<${side}xf32>
          } {unroll}
          %place = affine.apply affine_map<(q, i) -> (q * $side + i)>(%q, %i)
          memref.store %partial, %partials[%place] : memref<${few * side}xvector<${side}xf32>>
        } {unroll}
      }

      scf.for %q = %c0 to %few step %c1 {
        scf.for %i = %c0 to %side step %c1 {
          %place = affine.apply affine_map<(q, i) -> (q * $side + i)>(%q, %i)
          %partial = memref.load %partials[%place] : memref<${few * side}xvector<${side}xf32>>
          memref.store %partial, %tree[%i] : memref<${2 * side}xvector<${side}xf32>>
        } {unroll}
        // Each step joins two vectors by adding their neighbouring lanes. The last holds each row's sum.
        scf.for %p = %c0 to %pairs step %c1 {
          %left = affine.apply affine_map<(p) -> (p * 2)>(%p)
          %right = affine.apply affine_map<(p) -> (p * 2 + 1)>(%p)
          %joint = affine.apply affine_map<(p) -> (p + $side)>(%p)
          %a = memref.load %tree[%left] : memref<${2 * side}xvector<${side}xf32>>
          %b = memref.load %tree[%right] : memref<${2 * side}xvector<${side}xf32>>
          %evens = vector.shuffle %a, %b [$[side: ${item * 2}]] : vector<${side}xf32>, vector<${side}xf32>
          %odds = vector.shuffle %a, %b [$[side: ${item * 2 + 1}]] : vector<${side}xf32>, vector<${side}xf32>
          %both = arith.addf %evens, %odds : vector<${side}xf32>
          memref.store %both, %tree[%joint] : memref<${2 * side}xvector<${side}xf32>>
        } {unroll}
        %root = arith.constant ${2 * side - 2} : index
        %all = memref.load %tree[%root] : memref<${2 * side}xvector<${side}xf32>>
        vector.store %all, %totals[%c0] : memref<${side}xf32>, vector<${side}xf32>
        scf.for %i = %c0 to %count step %c1 {
          %r = affine.apply affine_map<(b, i) -> (b * $side + i)>(%band, %i)
          %first = "template.at"(%start, %head, %h, %query, %q, %row, %r) : (f32, index, index, index, index, index, index) -> f32
          %terms = memref.load %totals[%i] : memref<${side}xf32>
          %total = arith.addf %first, %terms : f32
          "template.body"(%sum, %head, %h, %query, %q, %row, %r, %sum, %total)
              : (f32, index, index, index, index, index, index, f32, f32) -> ()
        } {parallel}
      }
    }
  } {parallel, done}
  return
}

// The parts have a fixed length, so the result does not depend on how many threads share them.
func.func @sum_in_parts(%head: index, %query: index, %column: index, %trips: index, %k: index, %start: f32,
                        %old: f32, %next: f32, %sum: f32, %matrix: $T9, %address: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %heads = arith.constant $heads : index
  %few = arith.constant $few : index
  %width = arith.constant $width : index
  %tiles = arith.constant ${width floordiv tile} : index
  %outputs = arith.constant ${heads * few * width} : index
  %zero = arith.constant -0.0 : f32
  %parts = affine.max affine_map<(n) -> (n ceildiv ${slab * slabs}, 0)>(%trips)
  %size = affine.apply affine_map<(n) -> (n * ${heads * few * width})>(%parts)
  %partials = memref.alloc(%size) {alignment = 64} : memref<?xf32>
  scf.for %part = %c0 to %parts step %c1 {
    scf.for %i = %c0 to %outputs step %c1 {
      %place = affine.apply affine_map<(p, i) -> (p * ${heads * few * width} + i)>(%part, %i)
      memref.store %zero, %partials[%place] : memref<?xf32>
    } {parallel}
    %slabs = affine.min affine_map<(p, n) -> ($slabs, n ceildiv $slab - p * $slabs)>(%part, %trips)
    %sums = memref.alloca() {registers} : memref<${few}xvector<${tile}xf32>>
    scf.for %s = %c0 to %slabs step %c1 {
      %from = affine.apply affine_map<(p, s) -> ((p * $slabs + s) * $slab)>(%part, %s)
      %count = affine.min affine_map<(from, n) -> ($slab, n - from)>(%from, %trips)
      scf.for %h = %c0 to %heads step %c1 {
        scf.for %c = %c0 to %tiles step %c1 {
          %left = affine.apply affine_map<(c) -> (c * $tile)>(%c)
          %corner = affine.apply affine_map<(p, h, left) -> ((p * $heads + h) * ${few * width} + left)>(%part, %h, %left)
          scf.for %q = %c0 to %few step %c1 {
            %place = affine.apply affine_map<(corner, q) -> (corner + q * $width)>(%corner, %q)
            %so_far = vector.load %partials[%place] : memref<?xf32>, vector<${tile}xf32>
            memref.store %so_far, %sums[%q] : memref<${few}xvector<${tile}xf32>>
          } {unroll}
          scf.for %i = %c0 to %count step %c1 {
            %term = affine.apply affine_map<(from, i) -> (from + i)>(%from, %i)
            %later = affine.apply affine_map<(t) -> (t + $ahead)>(%term)
            %buffer = "template.at"(%matrix, %head, %h) : ($T9, index, index) -> $T9
            %wanted = "template.at"(%address, %head, %h, %column, %left, %k, %later)
                : (index, index, index, index, index, index, index) -> index
            %origin = "template.at"(%address, %head, %c0, %column, %c0, %k, %from)
                : (index, index, index, index, index, index, index) -> index
            %passed = affine.apply affine_map<(at, h, c, i) ->
                (at + ((h * ${width floordiv tile} + c) * $slab + i) * $tile)>(%origin, %h, %c, %i)
            "template.$way"(%buffer, %wanted, %passed) {count = $tile, level = $level, pages = $pages, together = $together}
                : ($T9, index, index) -> ()
            scf.for %q = %c0 to %few step %c1 {
              %before = memref.load %sums[%q] : memref<${few}xvector<${tile}xf32>>
              %after = whittle.lanes $tile -> vector<${tile}xf32> {
              ^bb0(%l: index):
                %j = affine.apply affine_map<(left, l) -> (left + l)>(%left, %l)
                %own = whittle.lane %before[%l] : vector<${tile}xf32> -> f32
                %one = "template.at"(%next, %head, %h, %query, %q, %column, %j, %k, %term, %old, %own)
                    : (f32, index, index, index, index, index, index, index, index, f32, f32) -> f32
                whittle.yield %one : f32
              }
              memref.store %after, %sums[%q] : memref<${few}xvector<${tile}xf32>>
            } {unroll}
          }
          scf.for %q = %c0 to %few step %c1 {
            %place = affine.apply affine_map<(corner, q) -> (corner + q * $width)>(%corner, %q)
            %so_far = memref.load %sums[%q] : memref<${few}xvector<${tile}xf32>>
            vector.store %so_far, %partials[%place] : memref<?xf32>, vector<${tile}xf32>
          } {unroll}
        }
      }
    }
  } {parallel, done}

  scf.for %h = %c0 to %heads step %c1 {
    scf.for %q = %c0 to %few step %c1 {
      scf.for %j = %c0 to %width step %c1 {
        %first = "template.at"(%start, %head, %h, %query, %q, %column, %j) : (f32, index, index, index, index, index, index) -> f32
        %total = scf.for %part = %c0 to %parts step %c1 iter_args(%before = %first) -> f32 {
          %place = affine.apply affine_map<(p, h, q, j) -> (((p * $heads + h) * $few + q) * $width + j)>(%part, %h, %q, %j)
          %partial = memref.load %partials[%place] : memref<?xf32>
          %after = arith.addf %before, %partial : f32
          scf.yield %after : f32
        } {kernel = "columns", arithmetic = "terms"}
        "template.body"(%sum, %head, %h, %query, %q, %column, %j, %sum, %total)
            : (f32, index, index, index, index, index, index, f32, f32) -> ()
      } {parallel}
    }
  }
  memref.dealloc %partials : memref<?xf32>
  return
}

// A matrix with gaps asks for what it will read some rows later.
func.func @prefetch_later_row(%buffer: $T0, %wanted: index, %passed: index) {
  "template.prefetch_stream"(%buffer, %wanted) {bytes = 0, count = $count, level = $level} : ($T0, index) -> ()
  return
}

// One without is fetched as it lies, however its slabs are read. `passed` has gone as far as the reading.
func.func @prefetch_as_stored(%buffer: $T0, %wanted: index, %passed: index) {
  "template.prefetch_pages"(%buffer, %passed)
      {lines = ${(count * W0) floordiv 512}, ahead = ${pages * 4096}, pages = $pages, together = $together} : ($T0, index) -> ()
  return
}
