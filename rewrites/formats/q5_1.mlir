// q5_1: GGUF's Q5_1. 5-bit codes, and an f16 scale and minimum for each 32; 6 bits a weight.
// A record is the scale, the minimum, 4 bytes of the codes' fifth bits, and 16 bytes, of which byte
// j holds the low bits of codes j and j + 16.

func.func @measure(%group: vector<32xf32>) -> (f16, f16) {
  %top = arith.constant 31.0 : f32
  %high = vector.reduction <maximumf>, %group : vector<32xf32> into f32
  %low = vector.reduction <minimumf>, %group : vector<32xf32> into f32
  %range = arith.subf %high, %low : f32
  %exact = arith.divf %range, %top : f32
  %scale = call @finite_half(%exact) : (f32) -> f16
  %minimum = call @finite_half(%low) : (f32) -> f16
  return %scale, %minimum : f16, f16
}

func.func @quantize(%weight: f32, %scale: f16, %minimum: f16) -> i5 {
  %bottom = arith.constant 0.0 : f32
  %top = arith.constant 31.0 : f32
  %step = arith.extf %scale : f16 to f32
  %low = arith.extf %minimum : f16 to f32
  %height = arith.subf %weight, %low : f32
  %whole = call @steps(%height, %step, %bottom, %top) : (f32, f32, f32, f32) -> f32
  %code = arith.fptoui %whole : f32 to i5
  return %code : i5
}

func.func @dequantize(%code: i5, %scale: f16, %minimum: f16) -> f32 {
  %whole = arith.uitofp %code : i5 to f32
  %step = arith.extf %scale : f16 to f32
  %low = arith.extf %minimum : f16 to f32
  %height = arith.mulf %whole, %step : f32
  %weight = arith.addf %height, %low : f32
  return %weight : f32
}

func.func @unpack(%record: vector<24xi8>, %position: index) -> (i5, f16, f16) {
  %b1 = arith.constant 1 : i8
  %b4 = arith.constant 4 : i8
  %b15 = arith.constant 15 : i8
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index

  %low_byte = affine.apply affine_map<(p) -> (8 + p mod 16)>(%position)
  %low_bit = affine.apply affine_map<(p) -> (p floordiv 16 * 4)>(%position)
  %low = call @field(%record, %low_byte, %low_bit, %b15)
      : (vector<24xi8>, index, index, i8) -> i8
  %high_byte = affine.apply affine_map<(p) -> (4 + p floordiv 8)>(%position)
  %high_bit = affine.apply affine_map<(p) -> (p mod 8)>(%position)
  %high = call @field(%record, %high_byte, %high_bit, %b1)
      : (vector<24xi8>, index, index, i8) -> i8
  %high_raised = arith.shli %high, %b4 : i8
  %bits = arith.ori %low, %high_raised : i8
  %code = arith.trunci %bits : i8 to i5

  %scale = call @half(%record, %c0) : (vector<24xi8>, index) -> f16
  %minimum = call @half(%record, %c2) : (vector<24xi8>, index) -> f16
  return %code, %scale, %minimum : i5, f16, f16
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

func.func private @field(%record: vector<24xi8>, %byte: index, %first_bit: index, %mask: i8) -> i8 {
  %bits = vector.extract %record[%byte] : i8 from vector<24xi8>
  %shift = arith.index_castui %first_bit : index to i8
  %shifted = arith.shrui %bits, %shift : i8
  %field = arith.andi %shifted, %mask : i8
  return %field : i8
}

func.func private @half(%record: vector<24xi8>, %byte: index) -> f16 {
  %eight = arith.constant 8 : i16
  %next = affine.apply affine_map<(b) -> (b + 1)>(%byte)
  %low = vector.extract %record[%byte] : i8 from vector<24xi8>
  %high = vector.extract %record[%next] : i8 from vector<24xi8>
  %low_bits = arith.extui %low : i8 to i16
  %high_bits = arith.extui %high : i8 to i16
  %raised = arith.shli %high_bits, %eight : i16
  %bits = arith.ori %low_bits, %raised : i16
  %number = arith.bitcast %bits : i16 to f16
  return %number : f16
}
