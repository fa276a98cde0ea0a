func.func @sum(%x: vector<16xf32>) -> f32 {
  %sum = vector.reduction <add>, %x : vector<16xf32> into f32
  return %sum : f32
}

func.func @read(%x: memref<4xi32>) -> i32 {
  %c1 = arith.constant 1 : index
  %value = memref.load %x[%c1] : memref<4xi32>
  return %value : i32
}
