// q8_0: GGUF's Q8_0. Signed bytes, and an f16 scale for each 32; 8.5 bits a weight.
// A record is the scale and the 32 codes.

func.func @measure(%group: vector<32xf32>) -> f16 {
  %top = arith.constant 127.0 : f32
  %sizes = math.absf %group : vector<32xf32>
  %largest = vector.reduction <maximumf>, %sizes : vector<32xf32> into f32
  %exact = arith.divf %largest, %top : f32
  %scale = call @finite_half(%exact) : (f32) -> f16
  return %scale : f16
}

func.func @quantize(%weight: f32, %scale: f16) -> i8 {
  %bottom = arith.constant -127.0 : f32
  %top = arith.constant 127.0 : f32
  %step = arith.extf %scale : f16 to f32
  %whole = call @steps(%weight, %step, %bottom, %top) : (f32, f32, f32, f32) -> f32
  %code = arith.fptosi %whole : f32 to i8
  return %code : i8
}

func.func @dequantize(%code: i8, %scale: f16) -> f32 {
  %whole = arith.sitofp %code : i8 to f32
  %step = arith.extf %scale : f16 to f32
  %weight = arith.mulf %whole, %step : f32
  return %weight : f32
}

func.func @unpack(%record: vector<34xi8>, %position: index) -> (i8, f16) {
  %c0 = arith.constant 0 : index

  %code_byte = affine.apply affine_map<(p) -> (2 + p)>(%position)
  %code = vector.extract %record[%code_byte] : i8 from vector<34xi8>
  %scale = call @half(%record, %c0) : (vector<34xi8>, index) -> f16
  return %code, %scale : i8, f16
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

func.func private @half(%record: vector<34xi8>, %byte: index) -> f16 {
  %eight = arith.constant 8 : i16
  %next = affine.apply affine_map<(b) -> (b + 1)>(%byte)
  %low = vector.extract %record[%byte] : i8 from vector<34xi8>
  %high = vector.extract %record[%next] : i8 from vector<34xi8>
  %low_bits = arith.extui %low : i8 to i16
  %high_bits = arith.extui %high : i8 to i16
  %raised = arith.shli %high_bits, %eight : i16
  %bits = arith.ori %low_bits, %raised : i16
  %number = arith.bitcast %bits : i16 to f16
  return %number : f16
}
