func.func @view(%m: memref<2x3x4xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %view = memref.subview %m[1, 0, 2] [1, 3, 1] [1, 1, 1] : memref<2x3x4xi32> to memref<1x3xi32, strided<[12, 4], offset: 14>>
  %x = memref.load %view[%c0, %c2] : memref<1x3xi32, strided<[12, 4], offset: 14>>
  return %x : i32
}

func.func @move(%t: tensor<2x3x4xi32>) -> tensor<2x3x4xi32> {
  %part = tensor.extract_slice %t[1, 0, 2] [1, 3, 1] [1, 1, 1] : tensor<2x3x4xi32> to tensor<1x3xi32>
  %all = tensor.insert_slice %part into %t[0, 0, 1] [1, 3, 1] [1, 1, 1] : tensor<1x3xi32> into tensor<2x3x4xi32>
  return %all : tensor<2x3x4xi32>
}

func.func @spread(%t: tensor<2x3x4xi32>, %part: tensor<1x3xi32>) -> tensor<2x3x4xi32> {
  %all = scf.forall (%i) in (2) shared_outs(%out = %t) -> tensor<2x3x4xi32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %out[%i, 0, 1] [1, 3, 1] [1, 1, 1] : tensor<1x3xi32> into tensor<2x3x4xi32>
    }
  }
  return %all : tensor<2x3x4xi32>
}
