// Two codes to a byte, taken out in five ways.
func.func @nibbles(%bytes: tensor<3x9xi8>, %y: tensor<3xi8>) -> tensor<3xi8> {
  %c0 = arith.constant 0 : i8
  %c4 = arith.constant 4 : i8
  %c15 = arith.constant 15 : i8
  %shifts = arith.constant dense<[0, 4]> : tensor<2xi8>
  %0 = linalg.generic {
      indexing_maps = [affine_map<(n, k, h) -> (n, k)>, affine_map<(n, k, h) -> (h)>, affine_map<(n, k, h) -> (n)>],
      iterator_types = ["parallel", "reduction", "reduction"]}
      ins(%bytes, %shifts : tensor<3x9xi8>, tensor<2xi8>) outs(%y : tensor<3xi8>) {
  ^bb0(%byte: i8, %shift: i8, %sum: i8):
    %shifted = arith.shrui %byte, %shift : i8
    %masked = arith.andi %shifted, %c15 : i8
    %code = arith.trunci %shifted : i8 to i4
    %level = arith.sitofp %code : i4 to f32
    %square = arith.mulf %level, %level : f32
    %truncated = arith.fptosi %square : f32 to i8
    %at_top = arith.shli %byte, %shift : i8
    %signed = arith.shrsi %at_top, %c4 : i8
    %first = arith.cmpi eq, %shift, %c0 : i8
    %low = arith.andi %byte, %c15 : i8
    %high = arith.shrui %byte, %c4 : i8
    %same = arith.select %first, %low, %high : i8
    %other = arith.select %first, %high, %low : i8
    // Each step depends on the last, so the codes' order shows.
    %a = arith.xori %sum, %masked : i8
    %b = arith.addi %a, %truncated : i8
    %c = arith.xori %b, %signed : i8
    %d = arith.addi %c, %same : i8
    %e = arith.xori %d, %other : i8
    linalg.yield %e : i8
  } -> tensor<3xi8>
  return %0 : tensor<3xi8>
}

// Eight signed codes to a word, by truncation and by two shifts.
func.func @words(%words: tensor<3x4xi32>, %y: tensor<3xi32>) -> tensor<3xi32> {
  %c28 = arith.constant 28 : i32
  %downs = arith.constant dense<[0, 4, 8, 12, 16, 20, 24, 28]> : tensor<8xi32>
  %ups = arith.constant dense<[28, 24, 20, 16, 12, 8, 4, 0]> : tensor<8xi32>
  %0 = linalg.generic {
      indexing_maps = [affine_map<(n, k, h) -> (n, k)>, affine_map<(n, k, h) -> (h)>, affine_map<(n, k, h) -> (h)>,
                       affine_map<(n, k, h) -> (n)>],
      iterator_types = ["parallel", "reduction", "reduction"]}
      ins(%words, %downs, %ups : tensor<3x4xi32>, tensor<8xi32>, tensor<8xi32>) outs(%y : tensor<3xi32>) {
  ^bb0(%word: i32, %down: i32, %up: i32, %sum: i32):
    %shifted = arith.shrui %word, %down : i32
    %code = arith.trunci %shifted : i32 to i4
    %level = arith.sitofp %code : i4 to f32
    %square = arith.mulf %level, %level : f32
    %truncated = arith.fptosi %square : f32 to i32
    %at_top = arith.shli %word, %up : i32
    %signed = arith.shrsi %at_top, %c28 : i32
    %a = arith.addi %sum, %truncated : i32
    %b = arith.xori %a, %signed : i32
    linalg.yield %b : i32
  } -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

// The same codes by two shifts alone.
func.func @signed_words(%words: tensor<3x4xi32>, %y: tensor<3xi32>) -> tensor<3xi32> {
  %c28 = arith.constant 28 : i32
  %downs = arith.constant dense<[0, 4, 8, 12, 16, 20, 24, 28]> : tensor<8xi32>
  %ups = arith.constant dense<[28, 24, 20, 16, 12, 8, 4, 0]> : tensor<8xi32>
  %0 = linalg.generic {
      indexing_maps = [affine_map<(n, k, h) -> (n, k)>, affine_map<(n, k, h) -> (h)>, affine_map<(n, k, h) -> (h)>,
                       affine_map<(n, k, h) -> (n)>],
      iterator_types = ["parallel", "reduction", "reduction"]}
      ins(%words, %downs, %ups : tensor<3x4xi32>, tensor<8xi32>, tensor<8xi32>) outs(%y : tensor<3xi32>) {
  ^bb0(%word: i32, %down: i32, %up: i32, %sum: i32):
    %at_top = arith.shli %word, %up : i32
    %signed = arith.shrsi %at_top, %c28 : i32
    %b = arith.xori %sum, %signed : i32
    linalg.yield %b : i32
  } -> tensor<3xi32>
  return %0 : tensor<3xi32>
}
