func.func @word_of(%fields: $T0) -> i32 {
  %words = vector.bitcast %fields : $T0 to vector<1xi32>
  %word = vector.extract %words[0] : i32 from vector<1xi32>
  return %word : i32
}

func.func @unsigned_field(%fields: $T0) -> i32 {
  %word = "template.word_of"(%fields) : ($T0) -> i32
  %first = arith.constant $first : i32
  %mask = arith.constant $mask : i32
  %shifted = arith.shrui %word, %first : i32
  %field = arith.andi %shifted, %mask : i32
  return %field : i32
}

func.func @signed_field(%fields: $T0) -> i32 {
  %word = "template.word_of"(%fields) : ($T0) -> i32
  %above = arith.constant ${32 - first - bits} : i32
  %below = arith.constant ${32 - bits} : i32
  %at_top = arith.shli %word, %above : i32
  %field = arith.shrsi %at_top, %below : i32
  return %field : i32
}
