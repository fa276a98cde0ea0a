// A format that holds small integers exactly: each as its distance from the least of its pair, and that
// as its distance from the least of four. A record is a byte of codes for each pair, one of distances,
// and the least.
func.func private @format.measure(%group: vector<2xf32>) -> f32 {
  %least = vector.reduction <minimumf>, %group : vector<2xf32> into f32
  return %least : f32
}

func.func private @format.share(%leasts: vector<2xf32>) -> i8 {
  %least = vector.reduction <minimumf>, %leasts : vector<2xf32> into f32
  %base = arith.fptosi %least : f32 to i8
  return %base : i8
}

func.func private @format.fit(%least: f32, %base: i8) -> i4 {
  %floor = arith.sitofp %base : i8 to f32
  %distance = arith.subf %least, %floor : f32
  %lift = arith.fptoui %distance : f32 to i4
  return %lift : i4
}

func.func private @format.quantize(%weight: f32, %lift: i4, %base: i8) -> i4 {
  %none = arith.constant 0 : i4
  %least = call @format.dequantize(%none, %lift, %base) : (i4, i4, i8) -> f32
  %distance = arith.subf %weight, %least : f32
  %code = arith.fptoui %distance : f32 to i4
  return %code : i4
}

func.func private @format.dequantize(%code: i4, %lift: i4, %base: i8) -> f32 {
  %own = arith.uitofp %code : i4 to f32
  %pair = arith.uitofp %lift : i4 to f32
  %floor = arith.sitofp %base : i8 to f32
  %least = arith.addf %pair, %floor : f32
  %weight = arith.addf %own, %least : f32
  return %weight : f32
}

func.func private @format.unpack(%record: vector<4xi8>, %group: index, %position: index) -> (i4, i4, i8) {
  %codes = vector.extract %record[%group] : i8 from vector<4xi8>
  %lifts = vector.extract %record[2] : i8 from vector<4xi8>
  %base = vector.extract %record[3] : i8 from vector<4xi8>
  %code = call @format.nibble(%codes, %position) : (i8, index) -> i4
  %lift = call @format.nibble(%lifts, %group) : (i8, index) -> i4
  return %code, %lift, %base : i4, i4, i8
}

func.func private @format.nibble(%byte: i8, %place: index) -> i4 {
  %four = arith.constant 4 : i8
  %narrow = arith.index_cast %place : index to i8
  %shift = arith.muli %narrow, %four : i8
  %shifted = arith.shrui %byte, %shift : i8
  %nibble = arith.trunci %shifted : i8 to i4
  return %nibble : i4
}

func.func @product(%x: tensor<8xf32>, %init: tensor<2xf32>) -> tensor<2xf32> {
  %w = arith.constant dense<[[5.0, -1.0, 2.0, 9.0, -70.0, -64.0, -60.0, -55.0],
                             [0.0, 0.0, 15.0, 30.0, 3.0, 2.0, 1.0, 0.0]]> : tensor<2x8xf32>
  %y = linalg.generic {
    indexing_maps = [affine_map<(n, k) -> (k)>, affine_map<(n, k) -> (n, k)>, affine_map<(n, k) -> (n)>],
    iterator_types = ["parallel", "reduction"]
  } ins(%x, %w : tensor<8xf32>, tensor<2x8xf32>) outs(%init : tensor<2xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %term = arith.mulf %a, %b : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<2xf32>
  return %y : tensor<2xf32>
}

// What quantizing leaves for `StoreAsRecords`.
func.func @quantized() -> tensor<1x4xf32> {
  %codes = arith.constant {whittle.evaluate} dense<[[[[1, 7], [15, 0]]]]> : tensor<1x1x2x2xi4>
  %lifts = arith.constant {whittle.evaluate} dense<[[[3, 12]]]> : tensor<1x1x2xi4>
  %bases = arith.constant {whittle.evaluate} dense<[[-100]]> : tensor<1x1xi8>
  %empty = tensor.empty() : tensor<1x1x2x2xf32>
  %w = linalg.generic {
    indexing_maps = [affine_map<(n, r, g, k) -> (n, r, g, k)>, affine_map<(n, r, g, k) -> (n, r, g)>,
                     affine_map<(n, r, g, k) -> (n, r)>, affine_map<(n, r, g, k) -> (n, r, g, k)>],
    iterator_types = ["parallel", "parallel", "parallel", "parallel"]
  } ins(%codes, %lifts, %bases : tensor<1x1x2x2xi4>, tensor<1x1x2xi4>, tensor<1x1xi8>)
    outs(%empty : tensor<1x1x2x2xf32>) {
  ^bb0(%code: i4, %lift: i4, %base: i8, %unused: f32):
    %weight = func.call @format.dequantize(%code, %lift, %base) : (i4, i4, i8) -> f32
    linalg.yield %weight : f32
  } -> tensor<1x1x2x2xf32>
  %row = tensor.collapse_shape %w [[0], [1, 2, 3]] : tensor<1x1x2x2xf32> into tensor<1x4xf32>
  return %row : tensor<1x4xf32>
}

// A call as the driver marks it. Here its function has a body, which says what the call means.
func.func @stored(%row: tensor<4xi8>) -> tensor<4xf32> {
  %w = call @decode(%row) {whittle.decode} : (tensor<4xi8>) -> tensor<4xf32>
  return %w : tensor<4xf32>
}

func.func private @decode(%row: tensor<4xi8>) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %none = arith.constant 0 : i8
  %record = vector.transfer_read %row[%c0], %none : tensor<4xi8>, vector<4xi8>
  %w = tensor.generate {
  ^bb0(%k: index):
    %group = arith.divui %k, %c2 : index
    %position = arith.remui %k, %c2 : index
    %code, %lift, %base = func.call @format.unpack(%record, %group, %position)
        : (vector<4xi8>, index, index) -> (i4, i4, i8)
    %weight = func.call @format.dequantize(%code, %lift, %base) : (i4, i4, i8) -> f32
    tensor.yield %weight : f32
  } : tensor<4xf32>
  return %w : tensor<4xf32>
}
