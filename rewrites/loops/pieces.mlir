// Each piece is the top 8 bits of what the ones before it have left.
func.func @add_pieces(%sum0: f32, %x: f32, %rest0: f32) -> f32 {
  %c16 = arith.constant 16 : i32
  %top_half = arith.constant 0xFFFF0000 : i32
  %rounded = arith.truncf %x : f32 to bf16
  %factor = arith.extf %rounded {piece} : bf16 to f32
  $[count;
  %bits$item = arith.bitcast %rest$item : f32 to i32
  %lowered$item = arith.shrui %bits$item, %c16 : i32
  %half$item = arith.trunci %lowered$item : i32 to i16
  %narrow$item = arith.bitcast %half$item : i16 to bf16
  %piece$item = arith.extf %narrow$item {piece} : bf16 to f32
  %term$item = arith.mulf %factor, %piece$item : f32
  %sum${item + 1} = arith.addf %sum$item, %term$item : f32
  %kept$item = arith.andi %bits$item, %top_half : i32
  %taken$item = arith.bitcast %kept$item : i32 to f32
  %rest${item + 1} = arith.subf %rest$item, %taken$item : f32
  ]
  return %sum$count : f32
}
