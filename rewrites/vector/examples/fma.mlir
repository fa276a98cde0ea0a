// Small integers have exact products, so fusing must not change a bit.
func.func @either_side(%i: tensor<9xi8>, %j: tensor<9xi8>, %c: tensor<9xf32>)
    -> (tensor<9xf32>, tensor<9xf32>, tensor<9xf32>, tensor<9xf32>) {
  %a = arith.sitofp %i : tensor<9xi8> to tensor<9xf32>
  %b = arith.sitofp %j : tensor<9xi8> to tensor<9xf32>
  %product = arith.mulf %a, %b fastmath<contract> : tensor<9xf32>
  %0 = arith.addf %c, %product fastmath<contract> : tensor<9xf32>
  %1 = arith.addf %product, %c fastmath<contract> : tensor<9xf32>
  %2 = arith.subf %c, %product fastmath<contract> : tensor<9xf32>
  %3 = arith.subf %product, %c fastmath<contract> : tensor<9xf32>
  return %0, %1, %2, %3 : tensor<9xf32>, tensor<9xf32>, tensor<9xf32>, tensor<9xf32>
}
