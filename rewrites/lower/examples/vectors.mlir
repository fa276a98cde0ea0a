#dot = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>]

func.func @mixed(%a: vector<4xi8>, %b: i32, %c: vector<4xf32>, %d: f64) -> (i32, f64) {
  %r = vector.contract {indexing_maps = #dot, iterator_types = ["reduction"]} %a, %a, %b
      : vector<4xi8>, vector<4xi8> into i32
  %s = vector.contract {indexing_maps = #dot, iterator_types = ["reduction"]} %c, %c, %d
      : vector<4xf32>, vector<4xf32> into f64
  return %r, %s : i32, f64
}

func.func @rows(%a: memref<3x4xf32>) -> vector<2xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %block = vector.load %a[%c1, %c1] : memref<3x4xf32>, vector<2x3xf32>
  %r = vector.load %a[%c0, %c0] : memref<3x4xf32>, vector<2xf32>
  vector.store %block, %a[%c0, %c0] : memref<3x4xf32>, vector<2x3xf32>
  return %r : vector<2xf32>
}

func.func @masked_rows(%a: memref<2x3xi32>, %b: vector<2x3xi1>, %c: vector<2x3xi32>) -> vector<2x3xi32> {
  %c0 = arith.constant 0 : index
  %r = vector.maskedload %a[%c0, %c0], %b, %c
      : memref<2x3xi32>, vector<2x3xi1>, vector<2x3xi32> into vector<2x3xi32>
  vector.maskedstore %a[%c0, %c0], %b, %c : memref<2x3xi32>, vector<2x3xi1>, vector<2x3xi32>
  return %r : vector<2x3xi32>
}

func.func @positions(%a: vector<2x3xi32>, %second: i1, %into: memref<6xi32>, %mask: vector<2x3xi1>) {
  %c0 = arith.constant 0 : index
  %i = arith.index_castui %second : i1 to index
  %x = vector.extract %a[%i, 2] : i32 from vector<2x3xi32>
  %b = vector.insert %x, %a[%i, 0] : i32 into vector<2x3xi32>
  %offsets = arith.constant dense<[[5, 0, 1], [2, 4, 3]]> : vector<2x3xi32>
  vector.scatter %into[%c0] [%offsets], %mask, %b
      : memref<6xi32>, vector<2x3xi32>, vector<2x3xi1>, vector<2x3xi32>
  return
}
