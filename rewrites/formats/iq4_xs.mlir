// iq4_xs: GGUF's IQ4_XS. 16 uneven levels; a 6-bit scale offset by 32 for each 32; and the scales'
// f16 unit for each 256. 4.25 bits a weight.
// A record is the unit, 2 bytes of the scales' high bits, 4 of their low bits, and 16 bytes for
// each group, of which byte j holds codes j and j + 16.

func.func @measure(%group: vector<32xf32>) -> f32 {
  %bottom = arith.constant -127.0 : f32
  %extreme = call @extreme(%group) : (vector<32xf32>) -> f32
  %step = arith.divf %extreme, %bottom : f32
  return %step : f32
}

func.func @share(%steps: vector<8xf32>) -> f16 {
  %bottom = arith.constant -32.0 : f32
  %extreme = call @extreme_step(%steps) : (vector<8xf32>) -> f32
  %exact = arith.divf %extreme, %bottom : f32
  %unit = call @finite_half(%exact) : (f32) -> f16
  return %unit : f16
}

func.func @fit(%step: f32, %unit: f16) -> i6 {
  %bottom = arith.constant -32.0 : f32
  %top = arith.constant 31.0 : f32
  %wide = arith.extf %unit : f16 to f32
  %whole = call @steps(%step, %wide, %bottom, %top) : (f32, f32, f32, f32) -> f32
  %raised = arith.subf %whole, %bottom : f32
  %scale = arith.fptoui %raised : f32 to i6
  return %scale : i6
}

func.func @quantize(%weight: f32, %scale: i6, %unit: f16) -> i4 {
  %step = call @step(%scale, %unit) : (i6, f16) -> f32
  %ratio = arith.divf %weight, %step : f32
  %code = call @nearest(%ratio) : (f32) -> i4
  return %code : i4
}

func.func @dequantize(%code: i4, %scale: i6, %unit: f16) -> f32 {
  %step = call @step(%scale, %unit) : (i6, f16) -> f32
  %level = call @level(%code) : (i4) -> f32
  %weight = arith.mulf %level, %step : f32
  return %weight : f32
}

func.func @unpack(%record: vector<136xi8>, %group: index, %position: index) -> (i4, i6, f16) {
  %b3 = arith.constant 3 : i8
  %b4 = arith.constant 4 : i8
  %b15 = arith.constant 15 : i8
  %c0 = arith.constant 0 : index

  %bits_byte = affine.apply affine_map<(g, p) -> (8 + g * 16 + p mod 16)>(%group, %position)
  %bits_bit = affine.apply affine_map<(g, p) -> (p floordiv 16 * 4)>(%group, %position)
  %bits = call @field(%record, %bits_byte, %bits_bit, %b15)
      : (vector<136xi8>, index, index, i8) -> i8
  %code = arith.trunci %bits : i8 to i4

  %scale_low_byte = affine.apply affine_map<(g, p) -> (4 + g floordiv 2)>(%group, %position)
  %scale_low_bit = affine.apply affine_map<(g, p) -> (g mod 2 * 4)>(%group, %position)
  %scale_low = call @field(%record, %scale_low_byte, %scale_low_bit, %b15)
      : (vector<136xi8>, index, index, i8) -> i8
  %scale_high_byte = affine.apply affine_map<(g, p) -> (2 + g floordiv 4)>(%group, %position)
  %scale_high_bit = affine.apply affine_map<(g, p) -> (g mod 4 * 2)>(%group, %position)
  %scale_high = call @field(%record, %scale_high_byte, %scale_high_bit, %b3)
      : (vector<136xi8>, index, index, i8) -> i8
  %scale_high_raised = arith.shli %scale_high, %b4 : i8
  %scale_bits = arith.ori %scale_low, %scale_high_raised : i8
  %scale = arith.trunci %scale_bits : i8 to i6

  %unit = call @half(%record, %c0) : (vector<136xi8>, index) -> f16
  return %code, %scale, %unit : i4, i6, f16
}

func.func private @step(%scale: i6, %unit: f16) -> f32 {
  %offset = arith.constant 32 : i32
  %wide = arith.extui %scale : i6 to i32
  %centered = arith.subi %wide, %offset : i32
  %units = arith.sitofp %centered : i32 to f32
  %one = arith.extf %unit : f16 to f32
  %step = arith.mulf %one, %units : f32
  return %step : f32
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

func.func private @extreme_step(%all: vector<8xf32>) -> f32 {
  %high = vector.reduction <maximumf>, %all : vector<8xf32> into f32
  %low = vector.reduction <minimumf>, %all : vector<8xf32> into f32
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

// The whole number of steps that is nearest to the value, within bounds. 0 / 0 gives the top one.
func.func private @steps(%value: f32, %step: f32, %bottom: f32, %top: f32) -> f32 {
  %ratio = arith.divf %value, %step : f32
  %capped = arith.minnumf %ratio, %top : f32
  %clamped = arith.maxnumf %capped, %bottom : f32
  %whole = math.roundeven %clamped : f32
  return %whole : f32
}

func.func private @field(%record: vector<136xi8>, %byte: index, %first_bit: index, %mask: i8) -> i8 {
  %bits = vector.extract %record[%byte] : i8 from vector<136xi8>
  %shift = arith.index_castui %first_bit : index to i8
  %shifted = arith.shrui %bits, %shift : i8
  %field = arith.andi %shifted, %mask : i8
  return %field : i8
}

func.func private @half(%record: vector<136xi8>, %byte: index) -> f16 {
  %eight = arith.constant 8 : i16
  %next = affine.apply affine_map<(b) -> (b + 1)>(%byte)
  %low = vector.extract %record[%byte] : i8 from vector<136xi8>
  %high = vector.extract %record[%next] : i8 from vector<136xi8>
  %low_bits = arith.extui %low : i8 to i16
  %high_bits = arith.extui %high : i8 to i16
  %raised = arith.shli %high_bits, %eight : i16
  %bits = arith.ori %low_bits, %raised : i16
  %number = arith.bitcast %bits : i16 to f16
  return %number : f16
}
