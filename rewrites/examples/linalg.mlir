// For rules that name no example: the named linalg ops, alone and in common pairs. Shapes are square
// and inits are arguments, so that a rule which mixes up axes or forgets an init shows.
!matrix = tensor<3x3xf32>
!row = tensor<3xf32>
!cube = tensor<3x3x3xi32>
!table = tensor<3x3xi32>

func.func @fill(%x: f32, %init: !matrix) -> (!matrix, f32) {
  %one = arith.constant 1 : index
  %filled = linalg.fill ins(%x : f32) outs(%init : !matrix) -> !matrix
  %element = tensor.extract %filled[%one, %one] : !matrix
  return %filled, %element : !matrix, f32
}

func.func @rearrange_fill(%x: f32, %init: !matrix, %first: !row) -> (!matrix, !matrix, !row) {
  %filled = linalg.fill ins(%x : f32) outs(%init : !matrix) -> !matrix
  %turned = linalg.transpose ins(%filled : !matrix) outs(%init : !matrix) permutation = [1, 0]
  %copied = linalg.copy ins(%filled : !matrix) outs(%init : !matrix) -> !matrix
  %sums = linalg.reduce {arith.addf} ins(%filled : !matrix) outs(%first : !row) dimensions = [1]
  return %turned, %copied, %sums : !matrix, !matrix, !row
}

func.func @copy(%x: !matrix, %init: !matrix) -> !matrix {
  %once = linalg.copy ins(%x : !matrix) outs(%init : !matrix) -> !matrix
  %twice = linalg.copy ins(%once : !matrix) outs(%init : !matrix) -> !matrix
  return %twice : !matrix
}

func.func @transpose(%x: !cube, %init: !cube) -> (!cube, !cube, !cube) {
  %turned = linalg.transpose ins(%x : !cube) outs(%init : !cube) permutation = [1, 2, 0]
  %back = linalg.transpose ins(%turned : !cube) outs(%init : !cube) permutation = [2, 0, 1]
  %further = linalg.transpose ins(%turned : !cube) outs(%init : !cube) permutation = [1, 2, 0]
  %same = linalg.transpose ins(%x : !cube) outs(%init : !cube) permutation = [0, 1, 2]
  return %back, %further, %same : !cube, !cube, !cube
}

func.func @broadcast(%x: !table, %init: !cube, %first: !table) -> (!table, !table, !table, !cube) {
  %wide = linalg.broadcast ins(%x : !table) outs(%init : !cube) dimensions = [1]
  %most = linalg.reduce {arith.maxsi} ins(%wide : !cube) outs(%first : !table) dimensions = [1]
  %sums = linalg.reduce {arith.addi} ins(%wide : !cube) outs(%first : !table) dimensions = [1]
  %across = linalg.reduce {arith.maxsi} ins(%wide : !cube) outs(%first : !table) dimensions = [0]
  %turned = linalg.transpose ins(%wide : !cube) outs(%init : !cube) permutation = [1, 0, 2]
  return %most, %sums, %across, %turned : !table, !table, !table, !cube
}

func.func @arithmetic(%a: !matrix, %b: !matrix, %init: !matrix) -> (!matrix, !matrix, !matrix) {
  %sum = linalg.add ins(%a, %b : !matrix, !matrix) outs(%init : !matrix) -> !matrix
  %difference = linalg.sub ins(%sum, %b : !matrix, !matrix) outs(%init : !matrix) -> !matrix
  %product = linalg.mul ins(%a, %b : !matrix, !matrix) outs(%init : !matrix) -> !matrix
  %quotient = linalg.div ins(%product, %b : !matrix, !matrix) outs(%init : !matrix) -> !matrix
  %most = linalg.max ins(%a, %b : !matrix, !matrix) outs(%init : !matrix) -> !matrix
  %least = linalg.min ins(%most, %b : !matrix, !matrix) outs(%init : !matrix) -> !matrix
  return %difference, %quotient, %least : !matrix, !matrix, !matrix
}

func.func @signs(%x: !matrix, %init: !matrix) -> (!matrix, !matrix) {
  %negated = linalg.negf ins(%x : !matrix) outs(%init : !matrix) -> !matrix
  %again = linalg.negf ins(%negated : !matrix) outs(%init : !matrix) -> !matrix
  %size = linalg.abs ins(%negated : !matrix) outs(%init : !matrix) -> !matrix
  return %again, %size : !matrix, !matrix
}

func.func @products(%a: !matrix, %b: !matrix, %init: !matrix, %x: !row) -> (!matrix, !matrix, !row) {
  %turned = linalg.transpose ins(%b : !matrix) outs(%init : !matrix) permutation = [1, 0]
  %ab = linalg.matmul ins(%a, %turned : !matrix, !matrix) outs(%init : !matrix) -> !matrix
  %ba = linalg.matmul ins(%turned, %a : !matrix, !matrix) outs(%init : !matrix) -> !matrix
  %ax = linalg.matvec ins(%a, %x : !matrix, !row) outs(%x : !row) -> !row
  return %ab, %ba, %ax : !matrix, !matrix, !row
}
