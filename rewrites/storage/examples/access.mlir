func.func @aligned(%from: memref<48xi6>, %to: memref<48xi6>) {
  %c4 = arith.constant 4 : index
  %c20 = arith.constant 20 : index
  memref.prefetch %from[%c20], read, locality<3>, data : memref<48xi6>
  %lanes = vector.load %from[%c4] : memref<48xi6>, vector<16xi6>
  vector.store %lanes, %to[%c20] : memref<48xi6>, vector<16xi6>
  return
}

func.func @unaligned(%from: memref<3x9xi4>, %to: memref<3x9xi4>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %lanes = vector.load %from[%c1, %c2] : memref<3x9xi4>, vector<6xi4>
  vector.store %lanes, %to[%c2, %c1] : memref<3x9xi4>, vector<6xi4>
  return
}

func.func @scalars(%a: memref<7xi2>, %b: memref<7xi3>) {
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %x = memref.load %a[%c5] : memref<7xi2>
  %y = memref.load %b[%c5] : memref<7xi3>
  memref.store %x, %a[%c2] : memref<7xi2>
  memref.store %y, %b[%c2] : memref<7xi3>
  return
}

func.func @padded(%from: memref<9xi1>, %to: memref<9xi1>) {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %lanes = vector.load %from[%c1] : memref<9xi1>, vector<5xi1>
  vector.store %lanes, %to[%c3] : memref<9xi1>, vector<5xi1>
  return
}

// The shortest value that covers a whole byte wherever it starts.
func.func @two_bytes(%lanes: vector<4xi4>, %to: memref<7xi4>) {
  %c1 = arith.constant 1 : index
  vector.store %lanes, %to[%c1] : memref<7xi4>, vector<4xi4>
  return
}
