// Keys and values come in two parts, as a cache and a prompt's own tokens do.
!scores = tensor<16x3xf32>
!rows = tensor<16x2xf32>
func.func @main(%queries: !rows, %keys1: tensor<2x3xf32>, %values1: tensor<3x2xf32>,
                %keys2: tensor<2x3xf32>, %values2: tensor<3x2xf32>) -> !rows {
  %no_scores = arith.constant dense<0.0> : !scores
  %no_mixture = arith.constant dense<0.0> : !rows
  %none = arith.constant dense<0.0> : tensor<16xf32>
  %scores1 = linalg.matmul ins(%queries, %keys1 : tensor<16x2xf32>, tensor<2x3xf32>) outs(%no_scores : !scores) -> !scores
  %total1 = linalg.reduce { arith.addf } ins(%scores1 : !scores) outs(%none : tensor<16xf32>) dimensions = [1]
  %mixture1 = linalg.matmul ins(%scores1, %values1 : !scores, tensor<3x2xf32>) outs(%no_mixture : !rows) -> !rows
  %scores2 = linalg.matmul ins(%queries, %keys2 : tensor<16x2xf32>, tensor<2x3xf32>) outs(%no_scores : !scores) -> !scores
  %total2 = linalg.reduce { arith.addf } ins(%scores2 : !scores) outs(%total1 : tensor<16xf32>) dimensions = [1]
  %mixture2 = linalg.matmul ins(%scores2, %values2 : !scores, tensor<3x2xf32>) outs(%no_mixture : !rows) -> !rows
  %empty = tensor.empty() : !rows
  %totals = linalg.broadcast ins(%total2 : tensor<16xf32>) outs(%empty : !rows) dimensions = [1]
  %both = arith.addf %mixture1, %mixture2 : !rows
  %result = arith.divf %both, %totals : !rows
  return %result : !rows
}
