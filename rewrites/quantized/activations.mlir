func.func @quantize_block(%x: $T0) -> $T0 {
  // Magnitudes order as their bits do, with NaN highest, so a NaN reaches the step and the sum.
  %magnitude_mask = arith.constant dense<0x7fffffff> : vector<${size}xi32>
  %bits = arith.bitcast %x : $T0 to vector<${size}xi32>
  %magnitudes = arith.andi %bits, %magnitude_mask : vector<${size}xi32>
  %peak_bits = vector.reduction <maxsi>, %magnitudes : vector<${size}xi32> into i32
  %peak = arith.bitcast %peak_bits : i32 to f32

  // Dividing first cannot overflow. A block of zeros gives arbitrary bytes, and a step of zero.
  %most = arith.constant 127.0 : f32
  %mosts = vector.broadcast %most : f32 to $T0
  %peaks = vector.broadcast %peak : f32 to $T0
  %fractions = arith.divf %x, %peaks : $T0
  %scaled = arith.mulf %fractions, %mosts : $T0
  // Adding 1.5 * 2^23 rounds to an integer and leaves it in the low bits.
  %rounder = arith.constant dense<12582912.0> : $T0
  %rounded = arith.addf %scaled, %rounder : $T0
  %rounded_bits = arith.bitcast %rounded : $T0 to vector<${size}xi32>
  %bytes = arith.trunci %rounded_bits : vector<${size}xi32> to vector<${size}xi8>

  %words = arith.extsi %bytes : vector<${size}xi8> to vector<${size}xi32>
  %levels = arith.sitofp %words : vector<${size}xi32> to $T0
  %step = arith.divf %peak, %most : f32
  %steps = vector.broadcast %step : f32 to $T0
  %quantized = arith.mulf %levels, %steps : $T0
  return %quantized : $T0
}
