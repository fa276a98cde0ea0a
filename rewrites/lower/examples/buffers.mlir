// One scratch buffer is freed by the program and one is not.
func.func @swap(%x: memref<5xi32>, %y: memref<5xi32>) {
  %first = memref.alloc() : memref<5xi32>
  %second = memref.alloc() : memref<5xi32>
  memref.copy %x, %first : memref<5xi32> to memref<5xi32>
  memref.copy %y, %second : memref<5xi32> to memref<5xi32>
  memref.copy %first, %y : memref<5xi32> to memref<5xi32>
  memref.copy %second, %x : memref<5xi32> to memref<5xi32>
  memref.dealloc %first : memref<5xi32>
  return
}

func.func @square(%x: tensor<5xi32>) -> tensor<5xi32> {
  %y = arith.muli %x, %x : tensor<5xi32>
  return %y : tensor<5xi32>
}
