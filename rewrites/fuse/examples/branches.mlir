func.func @product_if_wanted(%x: tensor<2x3xf32>, %wanted: i1, %y: memref<2x2xf32>) {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]> : tensor<3x2xf32>
  %zeros = arith.constant dense<0.0> : tensor<2x2xf32>
  %twice = arith.addf %x, %x : tensor<2x3xf32>
  %product = linalg.matmul ins(%twice, %w : tensor<2x3xf32>, tensor<3x2xf32>) outs(%zeros : tensor<2x2xf32>) -> tensor<2x2xf32>
  scf.if %wanted {
    bufferization.materialize_in_destination %product in writable %y : (tensor<2x2xf32>, memref<2x2xf32>) -> ()
  }
  return
}

func.func @last_row_if_wanted(%x: tensor<2x3xf32>, %wanted: i1, %y: memref<1x2xf32>) {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]> : tensor<3x2xf32>
  %zeros = arith.constant dense<0.0> : tensor<2x2xf32>
  scf.if %wanted {
    %product = linalg.matmul ins(%x, %w : tensor<2x3xf32>, tensor<3x2xf32>) outs(%zeros : tensor<2x2xf32>) -> tensor<2x2xf32>
    %last = tensor.extract_slice %product[1, 0] [1, 2] [1, 1] : tensor<2x2xf32> to tensor<1x2xf32>
    bufferization.materialize_in_destination %last in writable %y : (tensor<1x2xf32>, memref<1x2xf32>) -> ()
  }
  return
}
