// mxfp4_gguf: GGUF's MXFP4. E2M1 floats, and a power-of-two scale for each 32; 4.25 bits a weight.
// Unlike in OCP MX, code 8 is +0, and an exponent of 255 is 2^128 and no NaN.
// A record is the exponent, and 16 bytes, of which byte j holds codes j and j + 16.

// The largest size gets the exponent of the largest code, 6 = 1.5 * 2^2.
func.func @measure(%group: vector<32xf32>) -> i8 {
  %top_power = arith.constant 4.0 : f32
  %sizes = math.absf %group : vector<32xf32>
  %largest = vector.reduction <maximumf>, %sizes : vector<32xf32> into f32
  %exact = arith.divf %largest, %top_power : f32
  %scale = arith.truncf %exact toward_zero : f32 to f8E8M0FNU
  %exponent = arith.bitcast %scale : f8E8M0FNU to i8
  return %exponent : i8
}

func.func @quantize(%weight: f32, %exponent: i8) -> i4 {
  %scale = arith.bitcast %exponent : i8 to f8E8M0FNU
  %value = arith.scaling_truncf %weight, %scale : f32, f8E8M0FNU to f4E2M1FN
  %code = arith.bitcast %value : f4E2M1FN to i4
  return %code : i4
}

// The levels are twice E2M1's values, so the step is half the scale: 2^(exponent - 128).
func.func @dequantize(%code: i4, %exponent: i8) -> f32 {
  %one = arith.constant 1 : i32
  %mantissa = arith.constant 23 : i32
  %least = arith.constant 0x00200000 : i32
  %wide = arith.extui %exponent : i8 to i32
  %lower = arith.subi %wide, %one : i32
  %normal = arith.shli %lower, %mantissa : i32
  %odd = arith.andi %wide, %one : i32
  %subnormal = arith.shli %least, %odd : i32
  %is_normal = arith.cmpi ugt, %wide, %one : i32
  %bits = arith.select %is_normal, %normal, %subnormal : i32
  %step = arith.bitcast %bits : i32 to f32
  %level = call @level(%code) : (i4) -> f32
  %weight = arith.mulf %level, %step : f32
  return %weight : f32
}

func.func @unpack(%record: vector<17xi8>, %position: index) -> (i4, i8) {
  %b15 = arith.constant 15 : i8
  %c0 = arith.constant 0 : index

  %bits_byte = affine.apply affine_map<(p) -> (1 + p mod 16)>(%position)
  %bits_bit = affine.apply affine_map<(p) -> (p floordiv 16 * 4)>(%position)
  %bits = call @field(%record, %bits_byte, %bits_bit, %b15)
      : (vector<17xi8>, index, index, i8) -> i8
  %code = arith.trunci %bits : i8 to i4

  %exponent = vector.extract %record[%c0] : i8 from vector<17xi8>
  return %code, %exponent : i4, i8
}

func.func private @level(%code: i4) -> f32 {
  %levels = arith.constant dense<[
    0, 1, 2, 3, 4, 6, 8, 12, 0, -1, -2, -3, -4, -6, -8, -12
  ]> : tensor<16xi8>
  %entry = arith.index_castui %code : i4 to index
  %byte = tensor.extract %levels[%entry] : tensor<16xi8>
  %level = arith.sitofp %byte : i8 to f32
  return %level : f32
}

func.func private @field(%record: vector<17xi8>, %byte: index, %first_bit: index, %mask: i8) -> i8 {
  %bits = vector.extract %record[%byte] : i8 from vector<17xi8>
  %shift = arith.index_castui %first_bit : index to i8
  %shifted = arith.shrui %bits, %shift : i8
  %field = arith.andi %shifted, %mask : i8
  return %field : i8
}
