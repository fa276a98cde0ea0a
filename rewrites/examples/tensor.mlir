// For rules that name no example: reads of what was just written, at the same place and at another.

func.func @elements(%x: i32, %all: tensor<4xi32>) -> (i32, i32) {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %changed = tensor.insert %x into %all[%one] : tensor<4xi32>
  %same = tensor.extract %changed[%one] : tensor<4xi32>
  %other = tensor.extract %changed[%two] : tensor<4xi32>
  return %same, %other : i32, i32
}

func.func @slices(%x: tensor<2xi32>, %all: tensor<4xi32>) -> (tensor<2xi32>, tensor<2xi32>) {
  %changed = tensor.insert_slice %x into %all[1] [2] [1] : tensor<2xi32> into tensor<4xi32>
  %same = tensor.extract_slice %changed[1] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %other = tensor.extract_slice %changed[0] [2] [1] : tensor<4xi32> to tensor<2xi32>
  return %same, %other : tensor<2xi32>, tensor<2xi32>
}

func.func @reshapes(%x: tensor<2x3xi32>) -> (tensor<2x3xi32>, tensor<3x2xi32>) {
  %flat = tensor.collapse_shape %x [[0, 1]] : tensor<2x3xi32> into tensor<6xi32>
  %same = tensor.expand_shape %flat [[0, 1]] output_shape [2, 3] : tensor<6xi32> into tensor<2x3xi32>
  %other = tensor.expand_shape %flat [[0, 1]] output_shape [3, 2] : tensor<6xi32> into tensor<3x2xi32>
  return %same, %other : tensor<2x3xi32>, tensor<3x2xi32>
}
