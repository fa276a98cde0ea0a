#product = {
  indexing_maps = [affine_map<(m, n, g, k) -> (m, g, k)>, affine_map<(m, n, g, k) -> (n, g, k)>,
                   affine_map<(m, n, g, k) -> (n, g)>, affine_map<(m, n, g, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction", "reduction"]
}

// A panel of unsigned codes with a zero point.
func.func @prefill(%x: tensor<8x2x16xf32>, %codes: tensor<9x2x16xi4>, %scales: tensor<9x2xf32>,
    %y: tensor<8x9xf32>) -> tensor<8x9xf32> {
  %z = linalg.generic #product ins(%x, %codes, %scales : tensor<8x2x16xf32>, tensor<9x2x16xi4>, tensor<9x2xf32>)
      outs(%y : tensor<8x9xf32>) {
  ^bb0(%a: f32, %code: i4, %scale: f32, %sum: f32):
    %zero = arith.constant 8.0 : f32
    %unsigned = arith.uitofp %code : i4 to f32
    %level = arith.subf %unsigned, %zero : f32
    %weight = arith.mulf %level, %scale : f32
    %term = arith.mulf %a, %weight : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<8x9xf32>
  return %z : tensor<8x9xf32>
}

// Unsigned bytes times signed ones.
func.func @bytes(%x: tensor<128xi8>, %codes: tensor<3x128xi8>, %y: tensor<3xi32>) -> tensor<3xi32> {
  %values = arith.extsi %x : tensor<128xi8> to tensor<128xi32>
  %weights = arith.extui %codes : tensor<3x128xi8> to tensor<3x128xi32>
  %z = linalg.contract
      indexing_maps = [affine_map<(n, k) -> (k)>, affine_map<(n, k) -> (n, k)>, affine_map<(n, k) -> (n)>]
      ins(%values, %weights : tensor<128xi32>, tensor<3x128xi32>) outs(%y : tensor<3xi32>) -> tensor<3xi32>
  return %z : tensor<3xi32>
}
