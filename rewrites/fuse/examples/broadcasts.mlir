// A batch of sequences times a matrix, after the broadcast that torch-mlir puts before it.
func.func @linear(%x: tensor<?x?x4xf32>, %w: tensor<3x4xf32>) -> tensor<?x?x3xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %batch = tensor.dim %x, %c0 : tensor<?x?x4xf32>
  %stated = tensor.dim %x, %c1 : tensor<?x?x4xf32>
  %number = arith.index_cast %stated : index to i64
  %length = arith.index_cast %number : i64 to index
  %empty = tensor.empty(%batch, %length) : tensor<?x?x4xf32>
  %copy = linalg.generic {indexing_maps = [affine_map<(b, l, k) -> (b, l, k)>],
                          iterator_types = ["parallel", "parallel", "parallel"]}
      outs(%empty : tensor<?x?x4xf32>) {
  ^bb0(%old: f32):
    %b = linalg.index 0 : index
    %l = linalg.index 1 : index
    %k = linalg.index 2 : index
    %is_unit = arith.cmpi eq, %stated, %c1 : index
    %place = arith.select %is_unit, %c0, %l : index
    %element = tensor.extract %x[%b, %place, %k] : tensor<?x?x4xf32>
    linalg.yield %element : f32
  } -> tensor<?x?x4xf32>
  %zero = arith.constant 0.0 : f32
  %room = tensor.empty(%batch, %length) : tensor<?x?x3xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%room : tensor<?x?x3xf32>) -> tensor<?x?x3xf32>
  %y = linalg.contract
      indexing_maps = [affine_map<(b, l, n, k) -> (b, l, k)>, affine_map<(b, l, n, k) -> (n, k)>,
                       affine_map<(b, l, n, k) -> (b, l, n)>]
      ins(%copy, %w : tensor<?x?x4xf32>, tensor<3x4xf32>) outs(%zeros : tensor<?x?x3xf32>) -> tensor<?x?x3xf32>
  return %y : tensor<?x?x3xf32>
}
