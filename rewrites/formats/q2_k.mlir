// q2_k: GGUF's Q2_K. 2-bit codes; a 4-bit scale and depth for each 16; and an f16 unit of either
// for each 256. 2.625 bits a weight.
// A record is a byte of scale and depth for each group, 64 bytes of codes, and the two units.

// A group's step, and how far below zero its lowest level lies.
func.func @measure(%group: vector<16xf32>) -> (f32, f32) {
  %zero = arith.constant 0.0 : f32
  %top = arith.constant 3.0 : f32
  %high = vector.reduction <maximumf>, %group : vector<16xf32> into f32
  %low = vector.reduction <minimumf>, %group, %zero : vector<16xf32> into f32
  %range = arith.subf %high, %low : f32
  %step = arith.divf %range, %top : f32
  %below = arith.subf %zero, %low : f32
  return %step, %below : f32, f32
}

func.func @share(%steps: vector<16xf32>, %belows: vector<16xf32>) -> (f16, f16) {
  %scale_unit = call @unit(%steps) : (vector<16xf32>) -> f16
  %depth_unit = call @unit(%belows) : (vector<16xf32>) -> f16
  return %scale_unit, %depth_unit : f16, f16
}

func.func @fit(%step: f32, %below: f32, %scale_unit: f16, %depth_unit: f16) -> (i4, i4) {
  %scale = call @in_units(%step, %scale_unit) : (f32, f16) -> i4
  %depth = call @in_units(%below, %depth_unit) : (f32, f16) -> i4
  return %scale, %depth : i4, i4
}

func.func @quantize(%weight: f32, %scale: i4, %depth: i4, %scale_unit: f16, %depth_unit: f16) -> i2 {
  %bottom = arith.constant 0.0 : f32
  %top = arith.constant 3.0 : f32
  %step = call @times(%scale, %scale_unit) : (i4, f16) -> f32
  %below = call @times(%depth, %depth_unit) : (i4, f16) -> f32
  %height = arith.addf %weight, %below : f32
  %whole = call @steps(%height, %step, %bottom, %top) : (f32, f32, f32, f32) -> f32
  %code = arith.fptoui %whole : f32 to i2
  return %code : i2
}

func.func @dequantize(%code: i2, %scale: i4, %depth: i4, %scale_unit: f16, %depth_unit: f16) -> f32 {
  %step = call @times(%scale, %scale_unit) : (i4, f16) -> f32
  %below = call @times(%depth, %depth_unit) : (i4, f16) -> f32
  %whole = arith.uitofp %code : i2 to f32
  %height = arith.mulf %whole, %step : f32
  %weight = arith.subf %height, %below : f32
  return %weight : f32
}

func.func @unpack(%record: vector<84xi8>, %group: index, %position: index) -> (i2, i4, i4, f16, f16) {
  %b3 = arith.constant 3 : i8
  %b15 = arith.constant 15 : i8
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c80 = arith.constant 80 : index
  %c82 = arith.constant 82 : index

  %bits_byte = affine.apply affine_map<(g, p) -> (16 + g floordiv 8 * 32 + g mod 2 * 16 + p)>(%group, %position)
  %bits_bit = affine.apply affine_map<(g, p) -> (g floordiv 2 mod 4 * 2)>(%group, %position)
  %bits = call @field(%record, %bits_byte, %bits_bit, %b3)
      : (vector<84xi8>, index, index, i8) -> i8
  %code = arith.trunci %bits : i8 to i2

  %low_byte = affine.apply affine_map<(g, p) -> (g)>(%group, %position)
  %low = call @field(%record, %low_byte, %c0, %b15)
      : (vector<84xi8>, index, index, i8) -> i8
  %scale = arith.trunci %low : i8 to i4

  %high_byte = affine.apply affine_map<(g, p) -> (g)>(%group, %position)
  %high = call @field(%record, %high_byte, %c4, %b15)
      : (vector<84xi8>, index, index, i8) -> i8
  %depth = arith.trunci %high : i8 to i4

  %scale_unit = call @half(%record, %c80) : (vector<84xi8>, index) -> f16
  %depth_unit = call @half(%record, %c82) : (vector<84xi8>, index) -> f16
  return %code, %scale, %depth, %scale_unit, %depth_unit : i2, i4, i4, f16, f16
}

func.func private @unit(%all: vector<16xf32>) -> f16 {
  %top = arith.constant 15.0 : f32
  %largest = vector.reduction <maximumf>, %all : vector<16xf32> into f32
  %exact = arith.divf %largest, %top : f32
  %unit = call @finite_half(%exact) : (f32) -> f16
  return %unit : f16
}

func.func private @in_units(%value: f32, %unit: f16) -> i4 {
  %bottom = arith.constant 0.0 : f32
  %top = arith.constant 15.0 : f32
  %step = arith.extf %unit : f16 to f32
  %whole = call @steps(%value, %step, %bottom, %top) : (f32, f32, f32, f32) -> f32
  %count = arith.fptoui %whole : f32 to i4
  return %count : i4
}

func.func private @times(%count: i4, %unit: f16) -> f32 {
  %whole = arith.uitofp %count : i4 to f32
  %step = arith.extf %unit : f16 to f32
  %value = arith.mulf %step, %whole : f32
  return %value : f32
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

func.func private @field(%record: vector<84xi8>, %byte: index, %first_bit: index, %mask: i8) -> i8 {
  %bits = vector.extract %record[%byte] : i8 from vector<84xi8>
  %shift = arith.index_castui %first_bit : index to i8
  %shifted = arith.shrui %bits, %shift : i8
  %field = arith.andi %shifted, %mask : i8
  return %field : i8
}

func.func private @half(%record: vector<84xi8>, %byte: index) -> f16 {
  %eight = arith.constant 8 : i16
  %next = affine.apply affine_map<(b) -> (b + 1)>(%byte)
  %low = vector.extract %record[%byte] : i8 from vector<84xi8>
  %high = vector.extract %record[%next] : i8 from vector<84xi8>
  %low_bits = arith.extui %low : i8 to i16
  %high_bits = arith.extui %high : i8 to i16
  %raised = arith.shli %high_bits, %eight : i16
  %bits = arith.ori %low_bits, %raised : i16
  %number = arith.bitcast %bits : i16 to f16
  return %number : f16
}
