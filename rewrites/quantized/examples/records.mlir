// Products with records. Their scales are integers, so that any bytes give finite weights.

// A scale, a minimum, the fifth bits, and the low bits of codes k and k + 16 in each byte.
func.func @two_planes(%x: tensor<16x32xf32>, %data: tensor<5x16x24xi8>, %init: tensor<5xf32>) -> tensor<5xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c8_i16 = arith.constant 8 : i16
  %c1_i32 = arith.constant 1 : i32
  %c4_i32 = arith.constant 4 : i32
  %c15_i32 = arith.constant 15 : i32
  %y = linalg.generic {
    indexing_maps = [affine_map<(n, r, k) -> (r, k)>, affine_map<(n, r, k) -> (n)>],
    iterator_types = ["parallel", "reduction", "reduction"]
  } ins(%x : tensor<16x32xf32>) outs(%init : tensor<5xf32>) {
  ^bb0(%a: f32, %sum: f32):
    %n = linalg.index 0 : index
    %r = linalg.index 1 : index
    %k = linalg.index 2 : index
    %scale_low = tensor.extract %data[%n, %r, %c0] : tensor<5x16x24xi8>
    %scale_high = tensor.extract %data[%n, %r, %c1] : tensor<5x16x24xi8>
    %scale_low16 = arith.extui %scale_low : i8 to i16
    %scale_high16 = arith.extui %scale_high : i8 to i16
    %scale_raised = arith.shli %scale_high16, %c8_i16 : i16
    %scale_bits = arith.ori %scale_low16, %scale_raised : i16
    %scale = arith.sitofp %scale_bits : i16 to f32
    %minimum_low = tensor.extract %data[%n, %r, %c2] : tensor<5x16x24xi8>
    %minimum_high = tensor.extract %data[%n, %r, %c3] : tensor<5x16x24xi8>
    %minimum_low16 = arith.extui %minimum_low : i8 to i16
    %minimum_high16 = arith.extui %minimum_high : i8 to i16
    %minimum_raised = arith.shli %minimum_high16, %c8_i16 : i16
    %minimum_bits = arith.ori %minimum_raised, %minimum_low16 : i16
    %minimum = arith.sitofp %minimum_bits : i16 to f32
    %low_at = affine.apply affine_map<(k) -> (8 + k mod 16)>(%k)
    %low_bit = affine.apply affine_map<(k) -> (k floordiv 16 * 4)>(%k)
    %high_at = affine.apply affine_map<(k) -> (4 + k floordiv 8)>(%k)
    %high_bit = affine.apply affine_map<(k) -> (k mod 8)>(%k)
    %lows = tensor.extract %data[%n, %r, %low_at] : tensor<5x16x24xi8>
    %highs = tensor.extract %data[%n, %r, %high_at] : tensor<5x16x24xi8>
    %lows32 = arith.extui %lows : i8 to i32
    %low_shift = arith.index_cast %low_bit : index to i32
    %low_shifted = arith.shrui %lows32, %low_shift : i32
    %low = arith.andi %low_shifted, %c15_i32 : i32
    %highs32 = arith.extui %highs : i8 to i32
    %high_shift = arith.index_cast %high_bit : index to i32
    %high_shifted = arith.shrui %highs32, %high_shift : i32
    %high = arith.andi %high_shifted, %c1_i32 : i32
    %raised = arith.shli %high, %c4_i32 : i32
    %code = arith.ori %low, %raised : i32
    %level = arith.sitofp %code : i32 to f32
    %scaled = arith.mulf %level, %scale : f32
    %weight = arith.addf %scaled, %minimum : f32
    %term = arith.mulf %a, %weight : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<5xf32>
  return %y : tensor<5xf32>
}

// Two scales, and bytes whose nibbles belong to one group each, and index a table.
func.func @across_groups(%x: tensor<8x64xf32>, %data: tensor<5x8x34xi8>, %init: tensor<5xf32>) -> tensor<5xf32> {
  %c15_i32 = arith.constant 15 : i32
  %shifts = arith.constant dense<[0, 4]> : tensor<2xi32>
  %levels = arith.constant dense<[-90, -70, -55, -40, -28, -17, -8, 0, 7, 15, 25, 37, 50, 66, 84, 110]> : tensor<16xi8>
  %y = linalg.generic {
    indexing_maps = [affine_map<(n, r, k) -> (r, k)>, affine_map<(n, r, k) -> (n)>],
    iterator_types = ["parallel", "reduction", "reduction"]
  } ins(%x : tensor<8x64xf32>) outs(%init : tensor<5xf32>) {
  ^bb0(%a: f32, %sum: f32):
    %n = linalg.index 0 : index
    %r = linalg.index 1 : index
    %k = linalg.index 2 : index
    %scale_at = affine.apply affine_map<(k) -> (k floordiv 32)>(%k)
    %scale_bits = tensor.extract %data[%n, %r, %scale_at] : tensor<5x8x34xi8>
    %at = affine.apply affine_map<(k) -> (2 + k mod 32)>(%k)
    %byte = tensor.extract %data[%n, %r, %at] : tensor<5x8x34xi8>
    %shift = tensor.extract %shifts[%scale_at] : tensor<2xi32>
    %wide = arith.extui %byte : i8 to i32
    %shifted = arith.shrui %wide, %shift : i32
    %code = arith.andi %shifted, %c15_i32 : i32
    %entry = arith.index_cast %code : i32 to index
    %listed = tensor.extract %levels[%entry] : tensor<16xi8>
    %level = arith.sitofp %listed : i8 to f32
    %scale = arith.sitofp %scale_bits : i8 to f32
    %weight = arith.mulf %level, %scale : f32
    %term = arith.mulf %a, %weight : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<5xf32>
  return %y : tensor<5xf32>
}

// Words: a scale, one of low bits, and four of nibbles in a shuffled order.
func.func @words(%x: tensor<16x32xf32>, %data: tensor<5x16x6xi32>, %init: tensor<5xf32>) -> tensor<5xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c1_i32 = arith.constant 1 : i32
  %c15_i32 = arith.constant 15 : i32
  %y = linalg.generic {
    indexing_maps = [affine_map<(n, r, k) -> (r, k)>, affine_map<(n, r, k) -> (n)>],
    iterator_types = ["parallel", "reduction", "reduction"]
  } ins(%x : tensor<16x32xf32>) outs(%init : tensor<5xf32>) {
  ^bb0(%a: f32, %sum: f32):
    %n = linalg.index 0 : index
    %r = linalg.index 1 : index
    %k = linalg.index 2 : index
    %scale_bits = tensor.extract %data[%n, %r, %c0] : tensor<5x16x6xi32>
    %signs = tensor.extract %data[%n, %r, %c1] : tensor<5x16x6xi32>
    %at = affine.apply affine_map<(k) -> (2 + k floordiv 8)>(%k)
    %bit = affine.apply affine_map<(k) -> (k mod 2 * 16 + k floordiv 2 mod 4 * 4)>(%k)
    %word = tensor.extract %data[%n, %r, %at] : tensor<5x16x6xi32>
    %shift = arith.index_cast %bit : index to i32
    %shifted = arith.shrui %word, %shift : i32
    %size = arith.andi %shifted, %c15_i32 : i32
    %place = arith.index_cast %k : index to i32
    %moved = arith.shrui %signs, %place : i32
    %sign = arith.andi %moved, %c1_i32 : i32
    %doubled = arith.addi %size, %size : i32
    %both = arith.ori %doubled, %sign : i32
    %is_first = arith.cmpi ult, %k, %c1 : index
    %code = arith.select %is_first, %size, %both : i32
    %level = arith.sitofp %code : i32 to f32
    %scale = arith.sitofp %scale_bits : i32 to f32
    %weight = arith.mulf %level, %scale : f32
    %term = arith.mulf %a, %weight : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<5xf32>
  return %y : tensor<5xf32>
}

// The same with many rows of activations.
func.func @many_rows(%x: tensor<8x8x64xf32>, %data: tensor<9x8x34xi8>, %init: tensor<8x9xf32>) -> tensor<8x9xf32> {
  %c15_i32 = arith.constant 15 : i32
  %shifts = arith.constant dense<[0, 4]> : tensor<2xi32>
  %levels = arith.constant dense<[-90, -70, -55, -40, -28, -17, -8, 0, 7, 15, 25, 37, 50, 66, 84, 110]> : tensor<16xi8>
  %y = linalg.generic {
    indexing_maps = [affine_map<(n, r, k, m) -> (m, r, k)>, affine_map<(n, r, k, m) -> (m, n)>],
    iterator_types = ["parallel", "reduction", "reduction", "parallel"]
  } ins(%x : tensor<8x8x64xf32>) outs(%init : tensor<8x9xf32>) {
  ^bb0(%a: f32, %sum: f32):
    %n = linalg.index 0 : index
    %r = linalg.index 1 : index
    %k = linalg.index 2 : index
    %scale_at = affine.apply affine_map<(k) -> (k floordiv 32)>(%k)
    %scale_bits = tensor.extract %data[%n, %r, %scale_at] : tensor<9x8x34xi8>
    %at = affine.apply affine_map<(k) -> (2 + k mod 32)>(%k)
    %byte = tensor.extract %data[%n, %r, %at] : tensor<9x8x34xi8>
    %shift = tensor.extract %shifts[%scale_at] : tensor<2xi32>
    %wide = arith.extui %byte : i8 to i32
    %shifted = arith.shrui %wide, %shift : i32
    %code = arith.andi %shifted, %c15_i32 : i32
    %entry = arith.index_cast %code : i32 to index
    %listed = tensor.extract %levels[%entry] : tensor<16xi8>
    %level = arith.sitofp %listed : i8 to f32
    %scale = arith.sitofp %scale_bits : i8 to f32
    %weight = arith.mulf %level, %scale : f32
    %term = arith.mulf %a, %weight : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<8x9xf32>
  return %y : tensor<8x9xf32>
}
