// Two sums that run on into each other, in a batch of rows.
func.func @sum_planes(%x: tensor<5x3x7xf32>) -> tensor<5xf32> {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : tensor<5xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : tensor<5xf32>) -> tensor<5xf32>
  %y = linalg.reduce { arith.addf } ins(%x : tensor<5x3x7xf32>) outs(%zeros : tensor<5xf32>) dimensions = [1, 2]
  return %y : tensor<5xf32>
}

func.func @sum_integers(%x: tensor<?xi32>, %start: tensor<i32>) -> tensor<i32> {
  %y = linalg.reduce { arith.addi } ins(%x : tensor<?xi32>) outs(%start : tensor<i32>) dimensions = [0]
  return %y : tensor<i32>
}

func.func @maximum(%x: tensor<9xf32>, %start: tensor<f32>) -> tensor<f32> {
  %y = linalg.reduce { arith.maximumf } ins(%x : tensor<9xf32>) outs(%start : tensor<f32>) dimensions = [0]
  return %y : tensor<f32>
}

func.func @sum_columns(%x: tensor<3x9xf32>, %start: tensor<9xf32>) -> tensor<9xf32> {
  %y = linalg.reduce { arith.addf } ins(%x : tensor<3x9xf32>) outs(%start : tensor<9xf32>) dimensions = [0]
  return %y : tensor<9xf32>
}

// Groups that share a scale, and do not divide into vectors.
func.func @sum_groups(%x: tensor<9x6xf32>, %scales: tensor<9xf32>, %start: tensor<f32>) -> tensor<f32> {
  %y = linalg.generic {
    indexing_maps = [affine_map<(g, k) -> (g, k)>, affine_map<(g, k) -> (g)>, affine_map<(g, k) -> ()>],
    iterator_types = ["reduction", "reduction"]
  } ins(%x, %scales : tensor<9x6xf32>, tensor<9xf32>) outs(%start : tensor<f32>) {
  ^bb0(%a: f32, %scale: f32, %sum: f32):
    %term = arith.mulf %a, %scale : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<f32>
  return %y : tensor<f32>
}

// A narrow sum keeps its terms in order in every mode.
func.func @sum_halves(%x: tensor<5x9xf16>, %start: tensor<5xf16>) -> tensor<5xf16> {
  %0 = linalg.reduce {arith.addf} ins(%x : tensor<5x9xf16>) outs(%start : tensor<5xf16>) dimensions = [1]
  return %0 : tensor<5xf16>
}
