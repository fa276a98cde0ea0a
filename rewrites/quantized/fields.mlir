// A counter that stays within one word needs no `mod`, which would hide that the codes are neighbours.
func.func @load_field(%endless: $T0, %words: $T1, %word: index, %i: index) -> $E0 {
  %c0 = arith.constant 0 : index
  %length = memref.dim %words, %c0 : $T1
  %size = affine.apply affine_map<()[n] -> (n * $count)>()[%length]
  %codes = memref.reinterpret_cast %endless to offset: [0], sizes: [%size], strides: [1] : $T0 to $T0
  %address = affine.apply affine_map<(word, i) ->
      (word * $count + $first + (i - (i floordiv $count) * ${count * wraps}) * $step)>(%word, %i)
  %code = memref.load %codes[%address] : $T0
  return %code : $E0
}
