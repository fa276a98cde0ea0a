// iq4_nl: GGUF's IQ4_NL. 16 uneven levels, and an f16 scale for each 32; 4.5 bits a weight.
// A record is the scale, and 16 bytes, of which byte j holds codes j and j + 16.

func.func @measure(%group: vector<32xf32>) -> f16 {
  %bottom = arith.constant -127.0 : f32
  %extreme = call @extreme(%group) : (vector<32xf32>) -> f32
  %exact = arith.divf %extreme, %bottom : f32
  %scale = call @finite_half(%exact) : (f32) -> f16
  return %scale : f16
}

func.func @quantize(%weight: f32, %scale: f16) -> i4 {
  %step = arith.extf %scale : f16 to f32
  %ratio = arith.divf %weight, %step : f32
  %code = call @nearest(%ratio) : (f32) -> i4
  return %code : i4
}

func.func @dequantize(%code: i4, %scale: f16) -> f32 {
  %step = arith.extf %scale : f16 to f32
  %level = call @level(%code) : (i4) -> f32
  %weight = arith.mulf %level, %step : f32
  return %weight : f32
}

func.func @unpack(%record: vector<18xi8>, %position: index) -> (i4, f16) {
  %b15 = arith.constant 15 : i8
  %c0 = arith.constant 0 : index

  %bits_byte = affine.apply affine_map<(p) -> (2 + p mod 16)>(%position)
  %bits_bit = affine.apply affine_map<(p) -> (p floordiv 16 * 4)>(%position)
  %bits = call @field(%record, %bits_byte, %bits_bit, %b15)
      : (vector<18xi8>, index, index, i8) -> i8
  %code = arith.trunci %bits : i8 to i4

  %scale = call @half(%record, %c0) : (vector<18xi8>, index) -> f16
  return %code, %scale : i4, f16
}

func.func private @level(%code: i4) -> f32 {
  %levels = arith.constant dense<[
    -127, -104, -83, -65, -49, -35, -22, -10, 1, 13, 25, 38, 53, 69, 89, 113
  ]> : tensor<16xi8>
  %entry = arith.index_castui %code : i4 to index
  %byte = tensor.extract %levels[%entry] : tensor<16xi8>
  %level = arith.sitofp %byte : i8 to f32
  return %level : f32
}

// The nearest level's number is that of the midpoints below the ratio.
func.func private @nearest(%ratio: f32) -> i4 {
  %midpoints = arith.constant dense<[
    -115.5, -93.5, -74.0, -57.0, -42.0, -28.5, -16.0, -4.5, 7.0, 19.0, 31.5, 45.5, 61.0, 79.0,
    101.0
  ]> : vector<15xf32>
  %copies = vector.broadcast %ratio : f32 to vector<15xf32>
  %is_past = arith.cmpf ogt, %copies, %midpoints : vector<15xf32>
  %ones = arith.extui %is_past : vector<15xi1> to vector<15xi32>
  %count = vector.reduction <add>, %ones : vector<15xi32> into i32
  %code = arith.trunci %count : i32 to i4
  return %code : i4
}

// The element of the largest size, with its sign.
func.func private @extreme(%all: vector<32xf32>) -> f32 {
  %high = vector.reduction <maximumf>, %all : vector<32xf32> into f32
  %low = vector.reduction <minimumf>, %all : vector<32xf32> into f32
  %depth = arith.negf %low : f32
  %high_wins = arith.cmpf ogt, %high, %depth : f32
  %extreme = arith.select %high_wins, %high, %low : f32
  return %extreme : f32
}

func.func private @finite_half(%exact: f32) -> f16 {
  %least = arith.constant -65504.0 : f32
  %greatest = arith.constant 65504.0 : f32
  %capped = arith.minimumf %exact, %greatest : f32
  %finite = arith.maximumf %capped, %least : f32
  %half = arith.truncf %finite : f32 to f16
  return %half : f16
}

func.func private @field(%record: vector<18xi8>, %byte: index, %first_bit: index, %mask: i8) -> i8 {
  %bits = vector.extract %record[%byte] : i8 from vector<18xi8>
  %shift = arith.index_castui %first_bit : index to i8
  %shifted = arith.shrui %bits, %shift : i8
  %field = arith.andi %shifted, %mask : i8
  return %field : i8
}

func.func private @half(%record: vector<18xi8>, %byte: index) -> f16 {
  %eight = arith.constant 8 : i16
  %next = affine.apply affine_map<(b) -> (b + 1)>(%byte)
  %low = vector.extract %record[%byte] : i8 from vector<18xi8>
  %high = vector.extract %record[%next] : i8 from vector<18xi8>
  %low_bits = arith.extui %low : i8 to i16
  %high_bits = arith.extui %high : i8 to i16
  %raised = arith.shli %high_bits, %eight : i16
  %bits = arith.ori %low_bits, %raised : i16
  %number = arith.bitcast %bits : i16 to f16
  return %number : f16
}
