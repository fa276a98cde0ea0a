// Attention's heads times scaled weights whose groups are as long as a head.
func.func @project(%x: tensor<?x2x?x4xf32>, %codes: tensor<1x2x4xi8>, %scales: tensor<1x2xf32>) -> tensor<?x?x1xf32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %batch = tensor.dim %x, %c0 : tensor<?x2x?x4xf32>
  %length = tensor.dim %x, %c2 : tensor<?x2x?x4xf32>
  %zero = arith.constant 0.0 : f32
  %room = tensor.empty(%batch, %length) : tensor<?x?x1xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%room : tensor<?x?x1xf32>) -> tensor<?x?x1xf32>
  %y = linalg.generic {
      indexing_maps = [affine_map<(b, l, n, h, d) -> (b, h, l, d)>, affine_map<(b, l, n, h, d) -> (n, h, d)>,
                       affine_map<(b, l, n, h, d) -> (n, h)>, affine_map<(b, l, n, h, d) -> (b, l, n)>],
      iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]}
      ins(%x, %codes, %scales : tensor<?x2x?x4xf32>, tensor<1x2x4xi8>, tensor<1x2xf32>) outs(%zeros : tensor<?x?x1xf32>) {
  ^bb0(%a: f32, %code: i8, %scale: f32, %sum: f32):
    %level = arith.sitofp %code : i8 to f32
    %weight = arith.mulf %level, %scale : f32
    %term = arith.mulf %a, %weight : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<?x?x1xf32>
  return %y : tensor<?x?x1xf32>
}
