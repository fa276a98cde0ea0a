func.func @running_sum(%a: memref<65xi32>) {
  %earlier = memref.subview %a[0] [64] [1] : memref<65xi32> to memref<64xi32, strided<[1]>>
  %later = memref.subview %a[1] [64] [1] : memref<65xi32> to memref<64xi32, strided<[1], offset: 1>>
  linalg.add ins(%earlier, %later : memref<64xi32, strided<[1]>>, memref<64xi32, strided<[1], offset: 1>>)
      outs(%later : memref<64xi32, strided<[1], offset: 1>>)
  return
}

func.func @apart(%a: memref<4x8xi32>, %b: memref<4xi32>) {
  linalg.reduce {arith.addi} ins(%a : memref<4x8xi32>) outs(%b : memref<4xi32>) dimensions = [1]
  return
}
