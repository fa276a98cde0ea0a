func.func @word_of(%fields: $T0) -> i32 {
  %words = vector.bitcast %fields : $T0 to vector<1xi$bits>
  %narrow = vector.extract %words[0] : i$bits from vector<1xi$bits>
  %word = $extend %narrow : i$bits to i32
  return %word : i32
}

func.func @unsigned_field(%word: i32) -> i32 {
  %first = arith.constant $first : i32
  %mask = arith.constant $mask : i32
  %shifted = arith.shrui %word, %first : i32
  %field = arith.andi %shifted, %mask : i32
  return %field : i32
}

func.func @signed_field(%word: i32) -> i32 {
  %above = arith.constant ${32 - first - bits} : i32
  %below = arith.constant ${32 - bits} : i32
  %at_top = arith.shli %word, %above : i32
  %field = arith.shrsi %at_top, %below : i32
  return %field : i32
}
