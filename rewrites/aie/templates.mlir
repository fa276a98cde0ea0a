func.func @flatten(%x: $T0) -> vector<$given x $E0> {
  %flat = vector.shape_cast %x : $T0 to vector<$given x $E0>
  return %flat : vector<$given x $E0>
}

func.func @in_signed_order(%a: $E0, %b: $E0) -> $E0 {
  %half = arith.constant $half : $E0
  %left = arith.addi %a, %half : $E0
  %right = arith.addi %b, %half : $E0
  %chosen = $name %left, %right : $E0
  %result = arith.addi %chosen, %half : $E0
  return %result : $E0
}

func.func @pick_lanes(%x: $T0) -> vector<$count x $E0> {
  %picked = vector.shuffle %x, %x [$given] : $T0, $T0
  return %picked : vector<$count x $E0>
}

func.func @convert(%x: $T0) -> $R0 {
  %converted = $name %x : $T0 to $R0
  return %converted : $R0
}

func.func @extend_to(%x: $E0) -> $given {
  %wide = arith.extsi %x : $E0 to $given
  return %wide : $given
}

// As integers, floats have their own order unless both are negative, and then the opposite one.
// max(min(x, 0), -1) is all ones for a negative x and zero otherwise, and all ones is a NaN.
func.func @extremum_of_bits(%a: i32, %b: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %ones = arith.constant -1 : i32
  %magnitude = arith.constant 0x7FFFFFFF : i32
  %infinity = arith.constant 0x7F800000 : i32
  %chosen = $name %a, %b : i32
  %signs = arith.andi %a, %b : i32
  %if_negative = arith.minsi %signs, %zero : i32
  %both_negative = arith.maxsi %if_negative, %ones : i32
  %other = arith.xori %a, %b : i32
  %swap = arith.andi %other, %both_negative : i32
  %number = arith.xori %chosen, %swap : i32
  %size_a = arith.andi %a, %magnitude : i32
  %size_b = arith.andi %b, %magnitude : i32
  %larger = arith.maxsi %size_a, %size_b : i32
  %room = arith.subi %infinity, %larger : i32
  %if_beyond = arith.minsi %room, %zero : i32
  %is_nan = arith.maxsi %if_beyond, %ones : i32
  %result = arith.ori %number, %is_nan : i32
  return %result : i32
}

func.func @pick_parts(%x: $T0) -> $R0 {
  %flat = vector.shape_cast %x : $T0 to vector<$count x $E0>
  %all = vector.bitcast %flat : vector<$count x $E0> to vector<${count * parts} x $part>
  %picked = vector.shuffle %all, %all [$mask] : vector<${count * parts} x $part>, vector<${count * parts} x $part>
  %result = vector.shape_cast %picked : vector<$count x $part> to $R0
  return %result : $R0
}

func.func @among_zeros(%x: $T0) -> $R0 {
  %zeros = arith.constant dense<0> : vector<$count x $E0>
  %flat = vector.shape_cast %x : $T0 to vector<$count x $E0>
  %spread = vector.shuffle %flat, %zeros [$mask] : vector<$count x $E0>, vector<$count x $E0>
  %wide = vector.bitcast %spread : vector<${count * bits floordiv W0} x $E0> to vector<$count x i$bits>
  %result = vector.shape_cast %wide : vector<$count x i$bits> to $R0
  return %result : $R0
}
