func.func @sum_bytes(%bytes: $T0) -> f32 {
  %ones = arith.constant dense<1> : $T0
  %words = whittle.dot %ones, %bytes largest 1 : $T0 -> vector<${count floordiv 4}xi32>
  %sum = vector.reduction <add>, %words : vector<${count floordiv 4}xi32> into i32
  %real = arith.sitofp %sum : i32 to f32
  return %real : f32
}
