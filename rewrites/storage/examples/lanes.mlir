func.func @masked(%masks: memref<4xi1>, %m: memref<12xi4>) {
  %c0 = arith.constant 0 : index
  %c5 = arith.constant 5 : index
  %at = arith.constant dense<[3, 0, 6, 1]> : vector<4xi32>
  %rest = arith.constant dense<7> : vector<4xi4>
  %mask = vector.load %masks[%c0] : memref<4xi1>, vector<4xi1>
  %run = vector.maskedload %m[%c5], %mask, %rest
      : memref<12xi4>, vector<4xi1>, vector<4xi4> into vector<4xi4>
  %picked = vector.gather %m[%c0] [%at], %mask, %rest
      : memref<12xi4>, vector<4xi32>, vector<4xi1>, vector<4xi4> into vector<4xi4>
  vector.maskedstore %m[%c0], %mask, %picked : memref<12xi4>, vector<4xi1>, vector<4xi4>
  vector.scatter %m[%c5] [%at], %mask, %run
      : memref<12xi4>, vector<4xi32>, vector<4xi1>, vector<4xi4>
  return
}

func.func @one_lane(%from: memref<i3>, %to: memref<4xi3>) {
  %c2 = arith.constant 2 : index
  %lane = vector.load %from[] : memref<i3>, vector<i3>
  vector.store %lane, %to[%c2] : memref<4xi3>, vector<i3>
  return
}
