// A negative float's other bits run backwards. Doing this twice gives the same bits again.
func.func @flip_negative(%bits: i32) -> i32 {
  %c1 = arith.constant 1 : i32
  %c31 = arith.constant 31 : i32
  %signs = arith.shrsi %bits, %c31 : i32
  %others = arith.shrui %signs, %c1 : i32
  %flipped = arith.xori %bits, %others : i32
  return %flipped : i32
}

func.func @key_of(%x: f32) -> i32 {
  %turn = arith.constant $turn : i32
  %bits = arith.bitcast %x : f32 to i32
  %ordered = "template.flip_negative"(%bits) : (i32) -> i32
  %key = arith.addi %ordered, %turn : i32
  return %key : i32
}

func.func @extreme_of_keys(%k: index, %trips: index, %start: f32, %term: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %first = "template.key_of"(%start) {turn = $turn} : (f32) -> i32
  %best = scf.for %i = %c0 to %trips step %c1 iter_args(%so_far = %first) -> i32 {
    %x = "template.at"(%term, %k, %i) : (f32, index, index) -> f32
    %key = "template.key_of"(%x) {turn = $turn} : (f32) -> i32
    %next = $name %so_far, %key : i32
    scf.yield %next : i32
  } {kernel = "$kernel", arithmetic = "terms"}
  %turn = arith.constant $turn : i32
  %ordered = arith.subi %best, %turn : i32
  %bits = "template.flip_negative"(%ordered) : (i32) -> i32
  %result = arith.bitcast %bits : i32 to f32
  return %result : f32
}
