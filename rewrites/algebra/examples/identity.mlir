func.func @plain_x(%x: tensor<4xf32>) -> tensor<4xf32> {
  %nan = arith.constant dense<0x7FC00000> : tensor<4xf32>
  %empty = tensor.empty() : tensor<4x3xf32>
  %wide = linalg.broadcast ins(%x : tensor<4xf32>) outs(%empty : tensor<4x3xf32>) dimensions = [1]
  %0 = linalg.reduce { arith.minnumf } ins(%wide : tensor<4x3xf32>) outs(%nan : tensor<4xf32>) dimensions = [1]
  return %0 : tensor<4xf32>
}

func.func @either_side(%x: tensor<64xf8E5M2>) -> (tensor<64xf8E5M2>, tensor<64xf8E5M2>) {
  %lowest = arith.constant dense<0xFC> : tensor<64xf8E5M2>
  %0 = arith.maximumf %x, %lowest : tensor<64xf8E5M2>
  %1 = arith.maximumf %lowest, %x : tensor<64xf8E5M2>
  return %0, %1 : tensor<64xf8E5M2>, tensor<64xf8E5M2>
}

func.func @even_parity(%x: tensor<4xi8>, %init: tensor<4xi8>) -> tensor<4xi8> {
  %empty = tensor.empty() : tensor<4x6xi8>
  %wide = linalg.broadcast ins(%x : tensor<4xi8>) outs(%empty : tensor<4x6xi8>) dimensions = [1]
  %0 = linalg.reduce { arith.xori } ins(%wide : tensor<4x6xi8>) outs(%init : tensor<4xi8>) dimensions = [1]
  return %0 : tensor<4xi8>
}

func.func @constants() -> tensor<2xi32> {
  %threes = arith.constant dense<3> : tensor<2x8xi32>
  %twos = arith.constant dense<2> : tensor<2xi32>
  %0 = linalg.reduce { arith.muli } ins(%threes : tensor<2x8xi32>) outs(%twos : tensor<2xi32>) dimensions = [1]
  return %0 : tensor<2xi32>
}
