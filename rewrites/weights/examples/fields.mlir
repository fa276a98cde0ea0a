#weight = affine_map<(n, g, k) -> (n, g, k)>

// A record is a scale, and then 16 bytes of two codes each. This is what its @unpack and @dequantize leave.
func.func @decoded() -> tensor<2x1x32xf32> {
  %records = arith.constant dense<[[86, -62, -101, -52, -23, 80, -13, -105, -43, 25, 80, 58, 126, -80, 97, -114, 14],
                                   [-58, -77, 40, -50, 15, -62, -90, 63, -18, 45, 43, 113, -20, -72, 34, 111, 119]]> : tensor<2x17xi8>
  %code_place = tensor.empty() : tensor<2x1x32xi4>
  %scale_place = tensor.empty() : tensor<2x1x32xi8>
  %codes, %scales = linalg.generic {indexing_maps = [#weight, #weight], iterator_types = ["parallel", "parallel", "parallel"]}
      outs(%code_place, %scale_place : tensor<2x1x32xi4>, tensor<2x1x32xi8>) attrs = {whittle.decode} {
  ^bb0(%old_code: i4, %old_scale: i8):
    %c0 = arith.constant 0 : index
    %n = linalg.index 0 : index
    %k = linalg.index 2 : index
    %place = affine.apply affine_map<(k) -> (1 + k floordiv 2)>(%k)
    %bit = affine.apply affine_map<(k) -> (k mod 2 * 4)>(%k)
    %byte = tensor.extract %records[%n, %place] : tensor<2x17xi8>
    %shift = arith.index_cast %bit : index to i8
    %shifted = arith.shrui %byte, %shift : i8
    %code = arith.trunci %shifted : i8 to i4
    %scale = tensor.extract %records[%n, %c0] : tensor<2x17xi8>
    linalg.yield %code, %scale : i4, i8
  } -> (tensor<2x1x32xi4>, tensor<2x1x32xi8>)
  %place = tensor.empty() : tensor<2x1x32xf32>
  %w = linalg.generic {indexing_maps = [#weight, #weight, #weight], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%codes, %scales : tensor<2x1x32xi4>, tensor<2x1x32xi8>) outs(%place : tensor<2x1x32xf32>) {
  ^bb0(%code: i4, %scale: i8, %old: f32):
    %level = arith.uitofp %code : i4 to f32
    %step = arith.sitofp %scale : i8 to f32
    %weight = arith.mulf %level, %step : f32
    linalg.yield %weight : f32
  } -> tensor<2x1x32xf32>
  return %w : tensor<2x1x32xf32>
}
