func.func @on_bytes(%a: i8, %b: i8) -> i8 {
  %result = $name %a, %b : i8
  return %result : i8
}

func.func @test_bits(%byte: i8, %mask: i8) -> i8 {
  %zero = arith.constant 0 : i8
  %kept = arith.andi %byte, %mask : i8
  %is_set = arith.cmpi ne, %kept, %zero : i8
  %bit = arith.extui %is_set : i1 to i8
  return %bit : i8
}

func.func @take_run(%all: $T0) -> vector<${count}x$E0> {
  %run = vector.shuffle %all, %all [$given] : $T0, $T0
  return %run : vector<${count}x$E0>
}

func.func @byte_of_word(%run: $T0) -> i8 {
  %words = vector.bitcast %run : $T0 to vector<${span floordiv 4}xi32>
  %word = vector.extract %words[${place floordiv 4}] : i32 from vector<${span floordiv 4}xi32>
  %first = arith.constant ${place mod 4 * 8} : i32
  %shifted = arith.shrui %word, %first : i32
  %byte = arith.trunci %shifted : i32 to i8
  return %byte : i8
}
