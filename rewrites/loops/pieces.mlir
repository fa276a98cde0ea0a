// The top 8 bits of a float, and what they leave.
func.func @take_piece(%whole: f32) -> (f32, f32) {
  %c16 = arith.constant 16 : i32
  %top_half = arith.constant 0xFFFF0000 : i32
  %bits = arith.bitcast %whole : f32 to i32
  %lowered = arith.shrui %bits, %c16 : i32
  %half = arith.trunci %lowered : i32 to i16
  %narrow = arith.bitcast %half : i16 to bf16
  %piece = arith.extf %narrow {piece} : bf16 to f32
  %kept = arith.andi %bits, %top_half : i32
  %taken = arith.bitcast %kept : i32 to f32
  %rest = arith.subf %whole, %taken : f32
  return %piece, %rest : f32, f32
}

func.func @add_pieces(%sum0: f32, %x: f32, %rest0: f32) -> f32 {
  %rounded = arith.truncf %x : f32 to bf16
  %factor = arith.extf %rounded {piece} : bf16 to f32
  $[count;
  %piece$item, %rest${item + 1} = "template.take_piece"(%rest$item) : (f32) -> (f32, f32)
  %term$item = arith.mulf %factor, %piece$item : f32
  %sum${item + 1} = arith.addf %sum$item, %term$item : f32
  ]
  return %sum$count : f32
}

// Each of `pairs` has two digits: which piece of x, and which of w.
func.func @add_pairs_of_pieces(%sum0: f32, %x_rest0: f32, %w_rest0: f32) -> f32 {
  $[most;
  %x$item, %x_rest${item + 1} = "template.take_piece"(%x_rest$item) : (f32) -> (f32, f32)
  %w$item, %w_rest${item + 1} = "template.take_piece"(%w_rest$item) : (f32) -> (f32, f32)
  ]
  $[pairs;
  %term$index = arith.mulf %x${item floordiv 10}, %w${item mod 10} : f32
  %sum${index + 1} = arith.addf %sum$index, %term$index : f32
  ]
  return %sum$count : f32
}
