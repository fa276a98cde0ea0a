// RUN: whittle opt %s --rewrites vector/serial | FileCheck %s --implicit-check-not=whittle.
// RUN: whittle run %s --rewrites vector/serial --script reference --input '6xi32=1 2 3 4 5 6' \
// RUN:   --expect '6xi32=2 1 4 3 6 5'

// Each pair is swapped, as a piece of a vector, and the elements are stored one by one.
// CHECK-COUNT-4: scf.for
// CHECK: memref.store
func.func @main(%buffer: memref<6xi32>) {
  %c0 = arith.constant 0 : index
  %all = vector.load %buffer[%c0] : memref<6xi32>, vector<6xi32>
  %swapped = whittle.lanes 3 -> vector<6xi32> {
  ^bb0(%l: index):
    %pair = whittle.lane %all[%l] : vector<6xi32> -> vector<2xi32>
    %turned = vector.shuffle %pair, %pair [1, 0] : vector<2xi32>, vector<2xi32>
    whittle.yield %turned : vector<2xi32>
  }
  whittle.lanes 6 {
  ^bb0(%l: index):
    %element = whittle.lane %swapped[%l] : vector<6xi32> -> i32
    memref.store %element, %buffer[%l] : memref<6xi32>
    whittle.yield
  }
  return
}
