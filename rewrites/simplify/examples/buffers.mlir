func.func @softmax_of_buffer(%a: memref<6xf32>, %b: memref<6xf32>) {
  linalg.softmax dimension(0) ins(%a : memref<6xf32>) outs(%b : memref<6xf32>)
  return
}

func.func @snapshot(%a: memref<5xi32>) -> tensor<5xi32> {
  %x = bufferization.to_tensor %a : memref<5xi32> to tensor<5xi32>
  %square = arith.muli %x, %x : tensor<5xi32>
  bufferization.dealloc_tensor %x : tensor<5xi32>
  return %square : tensor<5xi32>
}
