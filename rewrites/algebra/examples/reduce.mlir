func.func @greatest(%x: tensor<2xf32>, %init: tensor<2xf32>) -> tensor<2xf32> {
  %empty = tensor.empty() : tensor<2x5xf32>
  %wide = linalg.broadcast ins(%x : tensor<2xf32>) outs(%empty : tensor<2x5xf32>) dimensions = [1]
  %0 = linalg.reduce { arith.maxnumf }
      ins(%wide : tensor<2x5xf32>) outs(%init : tensor<2xf32>) dimensions = [1]
  return %0 : tensor<2xf32>
}

func.func @guarded(%x: tensor<2xi8>, %init: tensor<2xi8>, %like: tensor<?xi8>) -> tensor<2xi8> {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %like, %c0 : tensor<?xi8>
  %empty = tensor.empty(%n) : tensor<2x?xi8>
  %wide = linalg.broadcast ins(%x : tensor<2xi8>) outs(%empty : tensor<2x?xi8>) dimensions = [1]
  %0 = linalg.reduce { arith.andi }
      ins(%wide : tensor<2x?xi8>) outs(%init : tensor<2xi8>) dimensions = [1]
  return %0 : tensor<2xi8>
}

func.func @partial_sum(%x: tensor<2xi16>, %init: tensor<i16>) -> tensor<i16> {
  %empty = tensor.empty() : tensor<2x5xi16>
  %wide = linalg.broadcast ins(%x : tensor<2xi16>) outs(%empty : tensor<2x5xi16>) dimensions = [1]
  %0 = linalg.reduce { arith.addi }
      ins(%wide : tensor<2x5xi16>) outs(%init : tensor<i16>) dimensions = [0, 1]
  return %0 : tensor<i16>
}

func.func @parity(%x: tensor<2xi32>, %init: tensor<2xi32>, %like: tensor<?xi8>) -> tensor<2xi32> {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %like, %c0 : tensor<?xi8>
  %empty = tensor.empty(%n) : tensor<2x?xi32>
  %wide = linalg.broadcast ins(%x : tensor<2xi32>) outs(%empty : tensor<2x?xi32>) dimensions = [1]
  %0 = linalg.reduce { arith.xori }
      ins(%wide : tensor<2x?xi32>) outs(%init : tensor<2xi32>) dimensions = [1]
  return %0 : tensor<2xi32>
}

func.func @power(%x: tensor<2xi32>, %init: tensor<2xi32>) -> tensor<2xi32> {
  %empty = tensor.empty() : tensor<2x5xi32>
  %wide = linalg.broadcast ins(%x : tensor<2xi32>) outs(%empty : tensor<2x5xi32>) dimensions = [1]
  %0 = linalg.reduce { arith.muli }
      ins(%wide : tensor<2x5xi32>) outs(%init : tensor<2xi32>) dimensions = [1]
  return %0 : tensor<2xi32>
}

func.func @dynamic_power(%x: tensor<2xi32>, %init: tensor<2xi32>, %like: tensor<?xi8>) -> tensor<2xi32> {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %like, %c0 : tensor<?xi8>
  %empty = tensor.empty(%n) : tensor<2x?xi32>
  %wide = linalg.broadcast ins(%x : tensor<2xi32>) outs(%empty : tensor<2x?xi32>) dimensions = [1]
  %0 = linalg.reduce { arith.muli }
      ins(%wide : tensor<2x?xi32>) outs(%init : tensor<2xi32>) dimensions = [1]
  return %0 : tensor<2xi32>
}

func.func @float_sum(%x: tensor<2xf32>, %init: tensor<2xf32>) -> tensor<2xf32> {
  %empty = tensor.empty() : tensor<2x5xf32>
  %wide = linalg.broadcast ins(%x : tensor<2xf32>) outs(%empty : tensor<2x5xf32>) dimensions = [1]
  %0 = linalg.reduce { arith.addf }
      ins(%wide : tensor<2x5xf32>) outs(%init : tensor<2xf32>) dimensions = [1]
  return %0 : tensor<2xf32>
}

// These sums are exact in any order.
func.func @reassociable(%codes: tensor<2xi8>) -> tensor<2xf32> {
  %x = arith.sitofp %codes : tensor<2xi8> to tensor<2xf32>
  %empty = tensor.empty() : tensor<2x5xf32>
  %wide = linalg.broadcast ins(%x : tensor<2xf32>) outs(%empty : tensor<2x5xf32>) dimensions = [1]
  %0 = linalg.reduce { arith.addf {fastmath = #arith.fastmath<reassoc>} }
      ins(%wide : tensor<2x5xf32>) outs(%x : tensor<2xf32>) dimensions = [1]
  return %0 : tensor<2xf32>
}

func.func @transposed(%x: tensor<5x2xf32>, %init: tensor<2xf32>) -> tensor<2xf32> {
  %empty = tensor.empty() : tensor<2x5xf32>
  %turned = linalg.transpose ins(%x : tensor<5x2xf32>) outs(%empty : tensor<2x5xf32>) permutation = [1, 0]
  %0 = linalg.reduce { arith.addf } ins(%turned : tensor<2x5xf32>) outs(%init : tensor<2xf32>) dimensions = [1]
  return %0 : tensor<2xf32>
}

func.func @constants(%init: tensor<2xi8>) -> (tensor<2xi8>, tensor<2xi8>) {
  %threes = arith.constant dense<3> : tensor<2x100xi8>
  %nothing = tensor.empty() : tensor<2x0xi8>
  %0 = linalg.reduce { arith.addi } ins(%threes : tensor<2x100xi8>) outs(%init : tensor<2xi8>) dimensions = [1]
  %1 = linalg.reduce { arith.addi } ins(%nothing : tensor<2x0xi8>) outs(%init : tensor<2xi8>) dimensions = [1]
  return %0, %1 : tensor<2xi8>, tensor<2xi8>
}
