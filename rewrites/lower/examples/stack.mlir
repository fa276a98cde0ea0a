func.func @slots(%x: tensor<4xf32>) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %zero = arith.constant 0.0 : f32
  %last = scf.for %i = %c0 to %c4 step %c1 iter_args(%unused = %zero) -> f32 {
    %small = memref.alloca() : memref<4xf32>
    %large = memref.alloca() : memref<100xf32>
    %a = tensor.extract %x[%i] : tensor<4xf32>
    memref.store %a, %small[%i] : memref<4xf32>
    %b = memref.load %small[%i] : memref<4xf32>
    memref.store %b, %large[%i] : memref<100xf32>
    %c = memref.load %large[%i] : memref<100xf32>
    scf.yield %c : f32
  }
  return %last : f32
}

func.func @scoped(%x: f32) -> f32 {
  %y = memref.alloca_scope -> f32 {
    %square = arith.mulf %x, %x : f32
    memref.alloca_scope.return %square : f32
  }
  return %y : f32
}
