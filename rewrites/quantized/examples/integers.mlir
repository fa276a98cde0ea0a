// Products of bytes with zero points, whose right operand runs down the columns of a panel.
func.func @known(%a: tensor<8x64xi8>, %b: tensor<64x9xi8>, %y: tensor<8x9xi32>) -> tensor<8x9xi32> {
  %left = arith.constant -3 : i32
  %right = arith.constant 5 : i32
  %0 = linalg.quantized_matmul ins(%a, %b, %left, %right : tensor<8x64xi8>, tensor<64x9xi8>, i32, i32)
      outs(%y : tensor<8x9xi32>) -> tensor<8x9xi32>
  return %0 : tensor<8x9xi32>
}

func.func @unknown(%a: tensor<8x64xi8>, %b: tensor<64x9xi8>, %left: i32, %right: i32, %y: tensor<8x9xi32>)
    -> tensor<8x9xi32> {
  %0 = linalg.quantized_matmul ins(%a, %b, %left, %right : tensor<8x64xi8>, tensor<64x9xi8>, i32, i32)
      outs(%y : tensor<8x9xi32>) -> tensor<8x9xi32>
  return %0 : tensor<8x9xi32>
}
