// q3_k: GGUF's Q3_K. 3-bit codes offset by 4; a 6-bit scale offset by 32 for each 16; and the
// scales' f16 unit for each 256. 3.4375 bits a weight.
// A record is 32 bytes of the codes' third bits, 64 of their low bits, 12 of scales, and the unit.

func.func @measure(%group: vector<16xf32>) -> f32 {
  %bottom = arith.constant -4.0 : f32
  %extreme = call @extreme(%group) : (vector<16xf32>) -> f32
  %step = arith.divf %extreme, %bottom : f32
  return %step : f32
}

func.func @share(%steps: vector<16xf32>) -> f16 {
  %bottom = arith.constant -32.0 : f32
  %extreme = call @extreme(%steps) : (vector<16xf32>) -> f32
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

func.func @quantize(%weight: f32, %scale: i6, %unit: f16) -> i3 {
  %bottom = arith.constant -4.0 : f32
  %top = arith.constant 3.0 : f32
  %step = call @step(%scale, %unit) : (i6, f16) -> f32
  %whole = call @steps(%weight, %step, %bottom, %top) : (f32, f32, f32, f32) -> f32
  %raised = arith.subf %whole, %bottom : f32
  %code = arith.fptoui %raised : f32 to i3
  return %code : i3
}

func.func @dequantize(%code: i3, %scale: i6, %unit: f16) -> f32 {
  %offset = arith.constant 4 : i32
  %wide = arith.extui %code : i3 to i32
  %centered = arith.subi %wide, %offset : i32
  %whole = arith.sitofp %centered : i32 to f32
  %step = call @step(%scale, %unit) : (i6, f16) -> f32
  %weight = arith.mulf %whole, %step : f32
  return %weight : f32
}

func.func @unpack(%record: vector<110xi8>, %group: index, %position: index) -> (i3, i6, f16) {
  %b1 = arith.constant 1 : i8
  %b2 = arith.constant 2 : i8
  %b3 = arith.constant 3 : i8
  %b4 = arith.constant 4 : i8
  %b15 = arith.constant 15 : i8
  %c108 = arith.constant 108 : index

  %low_byte = affine.apply affine_map<(g, p) -> (32 + g floordiv 8 * 32 + g mod 2 * 16 + p)>(%group, %position)
  %low_bit = affine.apply affine_map<(g, p) -> (g floordiv 2 mod 4 * 2)>(%group, %position)
  %low = call @field(%record, %low_byte, %low_bit, %b3)
      : (vector<110xi8>, index, index, i8) -> i8
  %high_byte = affine.apply affine_map<(g, p) -> (g mod 2 * 16 + p)>(%group, %position)
  %high_bit = affine.apply affine_map<(g, p) -> (g floordiv 2)>(%group, %position)
  %high = call @field(%record, %high_byte, %high_bit, %b1)
      : (vector<110xi8>, index, index, i8) -> i8
  %high_raised = arith.shli %high, %b2 : i8
  %bits = arith.ori %low, %high_raised : i8
  %code = arith.trunci %bits : i8 to i3

  %scale_low_byte = affine.apply affine_map<(g, p) -> (96 + g mod 8)>(%group, %position)
  %scale_low_bit = affine.apply affine_map<(g, p) -> (g floordiv 8 * 4)>(%group, %position)
  %scale_low = call @field(%record, %scale_low_byte, %scale_low_bit, %b15)
      : (vector<110xi8>, index, index, i8) -> i8
  %scale_high_byte = affine.apply affine_map<(g, p) -> (104 + g mod 4)>(%group, %position)
  %scale_high_bit = affine.apply affine_map<(g, p) -> (g floordiv 4 * 2)>(%group, %position)
  %scale_high = call @field(%record, %scale_high_byte, %scale_high_bit, %b3)
      : (vector<110xi8>, index, index, i8) -> i8
  %scale_high_raised = arith.shli %scale_high, %b4 : i8
  %scale_bits = arith.ori %scale_low, %scale_high_raised : i8
  %scale = arith.trunci %scale_bits : i8 to i6

  %unit = call @half(%record, %c108) : (vector<110xi8>, index) -> f16
  return %code, %scale, %unit : i3, i6, f16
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

// The element of the largest size, with its sign.
func.func private @extreme(%all: vector<16xf32>) -> f32 {
  %high = vector.reduction <maximumf>, %all : vector<16xf32> into f32
  %low = vector.reduction <minimumf>, %all : vector<16xf32> into f32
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

func.func private @field(%record: vector<110xi8>, %byte: index, %first_bit: index, %mask: i8) -> i8 {
  %bits = vector.extract %record[%byte] : i8 from vector<110xi8>
  %shift = arith.index_castui %first_bit : index to i8
  %shifted = arith.shrui %bits, %shift : i8
  %field = arith.andi %shifted, %mask : i8
  return %field : i8
}

func.func private @half(%record: vector<110xi8>, %byte: index) -> f16 {
  %eight = arith.constant 8 : i16
  %next = affine.apply affine_map<(b) -> (b + 1)>(%byte)
  %low = vector.extract %record[%byte] : i8 from vector<110xi8>
  %high = vector.extract %record[%next] : i8 from vector<110xi8>
  %low_bits = arith.extui %low : i8 to i16
  %high_bits = arith.extui %high : i8 to i16
  %raised = arith.shli %high_bits, %eight : i16
  %bits = arith.ori %low_bits, %raised : i16
  %number = arith.bitcast %bits : i16 to f16
  return %number : f16
}
