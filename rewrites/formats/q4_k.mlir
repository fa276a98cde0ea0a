// q4_k: GGUF's Q4_K. 4-bit codes; a 6-bit scale and depth for each 32; and an f16 unit of either
// for each 256. 4.5 bits a weight.
// A record is the two units, 12 bytes of scales and depths, and 128 bytes, each of which holds four
// bits for two neighbouring groups.

// A group's step, and how far below zero its lowest level lies.
func.func @measure(%group: vector<32xf32>) -> (f32, f32) {
  %zero = arith.constant 0.0 : f32
  %top = arith.constant 15.0 : f32
  %high = vector.reduction <maximumf>, %group : vector<32xf32> into f32
  %low = vector.reduction <minimumf>, %group, %zero : vector<32xf32> into f32
  %range = arith.subf %high, %low : f32
  %step = arith.divf %range, %top : f32
  %below = arith.subf %zero, %low : f32
  return %step, %below : f32, f32
}

func.func @share(%steps: vector<8xf32>, %belows: vector<8xf32>) -> (f16, f16) {
  %scale_unit = call @unit(%steps) : (vector<8xf32>) -> f16
  %depth_unit = call @unit(%belows) : (vector<8xf32>) -> f16
  return %scale_unit, %depth_unit : f16, f16
}

func.func @fit(%step: f32, %below: f32, %scale_unit: f16, %depth_unit: f16) -> (i6, i6) {
  %scale = call @in_units(%step, %scale_unit) : (f32, f16) -> i6
  %depth = call @in_units(%below, %depth_unit) : (f32, f16) -> i6
  return %scale, %depth : i6, i6
}

func.func @quantize(%weight: f32, %scale: i6, %depth: i6, %scale_unit: f16, %depth_unit: f16) -> i4 {
  %bottom = arith.constant 0.0 : f32
  %top = arith.constant 15.0 : f32
  %step = call @times(%scale, %scale_unit) : (i6, f16) -> f32
  %below = call @times(%depth, %depth_unit) : (i6, f16) -> f32
  %height = arith.addf %weight, %below : f32
  %whole = call @steps(%height, %step, %bottom, %top) : (f32, f32, f32, f32) -> f32
  %code = arith.fptoui %whole : f32 to i4
  return %code : i4
}

func.func @dequantize(%code: i4, %scale: i6, %depth: i6, %scale_unit: f16, %depth_unit: f16) -> f32 {
  %step = call @times(%scale, %scale_unit) : (i6, f16) -> f32
  %below = call @times(%depth, %depth_unit) : (i6, f16) -> f32
  %whole = arith.uitofp %code : i4 to f32
  %height = arith.mulf %whole, %step : f32
  %weight = arith.subf %height, %below : f32
  return %weight : f32
}

func.func @unpack(%record: vector<144xi8>, %group: index, %position: index) -> (i4, i6, i6, f16, f16) {
  %b4 = arith.constant 4 : i8
  %b6 = arith.constant 6 : i8
  %b15 = arith.constant 15 : i8
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index

  %bits_byte = affine.apply affine_map<(g, p) -> (16 + g floordiv 2 * 32 + p)>(%group, %position)
  %bits_bit = affine.apply affine_map<(g, p) -> (g mod 2 * 4)>(%group, %position)
  %bits = call @field(%record, %bits_byte, %bits_bit, %b15)
      : (vector<144xi8>, index, index, i8) -> i8
  %code = arith.trunci %bits : i8 to i4

  // The first four groups have six bits in one byte. The others have four in another byte,
  // and the two that those leave.
  %is_early = arith.cmpi ult, %group, %c4 : index
  %scales_byte = affine.apply affine_map<(g, p) -> (4 + g mod 4)>(%group, %position)
  %scales = vector.extract %record[%scales_byte] : i8 from vector<144xi8>
  %depths_byte = affine.apply affine_map<(g, p) -> (8 + g mod 4)>(%group, %position)
  %depths = vector.extract %record[%depths_byte] : i8 from vector<144xi8>
  %rests_byte = affine.apply affine_map<(g, p) -> (12 + g mod 4)>(%group, %position)
  %rests = vector.extract %record[%rests_byte] : i8 from vector<144xi8>
  %scale_rest = arith.andi %rests, %b15 : i8
  %depth_rest = arith.shrui %rests, %b4 : i8
  %scale_top = arith.shrui %scales, %b6 : i8
  %scale_top_raised = arith.shli %scale_top, %b4 : i8
  %late_scale = arith.ori %scale_rest, %scale_top_raised : i8
  %scale_bits = arith.select %is_early, %scales, %late_scale : i8
  %scale = arith.trunci %scale_bits : i8 to i6

  %depth_top = arith.shrui %depths, %b6 : i8
  %depth_top_raised = arith.shli %depth_top, %b4 : i8
  %late_depth = arith.ori %depth_rest, %depth_top_raised : i8
  %depth_bits = arith.select %is_early, %depths, %late_depth : i8
  %depth = arith.trunci %depth_bits : i8 to i6

  %scale_unit = call @half(%record, %c0) : (vector<144xi8>, index) -> f16
  %depth_unit = call @half(%record, %c2) : (vector<144xi8>, index) -> f16
  return %code, %scale, %depth, %scale_unit, %depth_unit : i4, i6, i6, f16, f16
}

func.func private @unit(%all: vector<8xf32>) -> f16 {
  %top = arith.constant 63.0 : f32
  %largest = vector.reduction <maximumf>, %all : vector<8xf32> into f32
  %exact = arith.divf %largest, %top : f32
  %unit = call @finite_half(%exact) : (f32) -> f16
  return %unit : f16
}

func.func private @in_units(%value: f32, %unit: f16) -> i6 {
  %bottom = arith.constant 0.0 : f32
  %top = arith.constant 63.0 : f32
  %step = arith.extf %unit : f16 to f32
  %whole = call @steps(%value, %step, %bottom, %top) : (f32, f32, f32, f32) -> f32
  %count = arith.fptoui %whole : f32 to i6
  return %count : i6
}

func.func private @times(%count: i6, %unit: f16) -> f32 {
  %whole = arith.uitofp %count : i6 to f32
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

func.func private @field(%record: vector<144xi8>, %byte: index, %first_bit: index, %mask: i8) -> i8 {
  %bits = vector.extract %record[%byte] : i8 from vector<144xi8>
  %shift = arith.index_castui %first_bit : index to i8
  %shifted = arith.shrui %bits, %shift : i8
  %field = arith.andi %shifted, %mask : i8
  return %field : i8
}

func.func private @half(%record: vector<144xi8>, %byte: index) -> f16 {
  %eight = arith.constant 8 : i16
  %next = affine.apply affine_map<(b) -> (b + 1)>(%byte)
  %low = vector.extract %record[%byte] : i8 from vector<144xi8>
  %high = vector.extract %record[%next] : i8 from vector<144xi8>
  %low_bits = arith.extui %low : i8 to i16
  %high_bits = arith.extui %high : i8 to i16
  %raised = arith.shli %high_bits, %eight : i16
  %bits = arith.ori %low_bits, %raised : i16
  %number = arith.bitcast %bits : i16 to f16
  return %number : f16
}
