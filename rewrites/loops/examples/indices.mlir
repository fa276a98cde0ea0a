// Each scale is found by dividing an index.
func.func @divided(%x: tensor<24xi32>, %scales: tensor<3xi32>) -> tensor<24xi32> {
  %c8 = arith.constant 8 : index
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      outs(%x : tensor<24xi32>) {
  ^bb0(%a: i32):
    %i = linalg.index 0 : index
    %group = arith.divui %i, %c8 : index
    %scale = tensor.extract %scales[%group] : tensor<3xi32>
    %product = arith.muli %a, %scale : i32
    linalg.yield %product : i32
  } -> tensor<24xi32>
  return %0 : tensor<24xi32>
}

// The rows' length is only known at run time.
func.func @rows(%x: tensor<5x?xi32>, %y: tensor<5xi32>) -> tensor<5xi32> {
  %0 = linalg.reduce { arith.addi } ins(%x : tensor<5x?xi32>) outs(%y : tensor<5xi32>) dimensions = [1]
  return %0 : tensor<5xi32>
}
