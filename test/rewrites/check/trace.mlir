// RUN: whittle opt %s --rewrites check/trace | FileCheck %s

// The driver allocates each dynamic result at the size that these rules find.
// RUN: whittle run %s --function results --input '2xf32=1 2' --input 3xf32=5 --input i1=0 \
// RUN:   --expect 3xf32=5 --expect '2xf32=8 16' --expect '2xf32=128 256' --expect '5xf32=0 1 2 0 0'
// RUN: whittle run %s --function results --input '2xf32=1 2' --input 3xf32=5 --input i1=1 --expect '2xf32=2 4'

// CHECK-LABEL: @results(
// CHECK-SAME: %[[A:[a-z0-9]*]]: tensor<?xf32>, %[[B:[a-z0-9]*]]: tensor<?xf32>
// CHECK: %[[THEN:.*]] = tensor.dim %[[A]]
// CHECK: %[[ELSE:.*]] = tensor.dim %[[B]]
// CHECK: %[[EITHER:.*]] = scf.if %{{.*}} -> (index)
// CHECK-NEXT: scf.yield %[[THEN]]
// CHECK: scf.yield %[[ELSE]]
// CHECK: %[[FOR:.*]] = tensor.dim %[[A]]
// CHECK: %[[WHILE:.*]] = tensor.dim %[[A]]
// CHECK: %[[PAD:.*]] = affine.apply
// CHECK: return {{.*}}, %[[EITHER]], %[[FOR]], %[[WHILE]], %[[PAD]] :
func.func @results(%a: tensor<?xf32>, %b: tensor<?xf32>, %which: i1)
    -> (tensor<?xf32>, tensor<?xf32>, tensor<?xf32>, tensor<?xf32>, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0.0 : f32
  %limit = arith.constant 100.0 : f32
  %either = scf.if %which -> tensor<?xf32> {
    %twice = arith.addf %a, %a : tensor<?xf32>
    scf.yield %twice : tensor<?xf32>
  } else {
    scf.yield %b : tensor<?xf32>
  }
  %counted = scf.for %i = %c0 to %c3 step %c1 iter_args(%x = %a) -> tensor<?xf32> {
    %twice = arith.addf %x, %x : tensor<?xf32>
    scf.yield %twice : tensor<?xf32>
  }
  %grown = scf.while (%x = %a) : (tensor<?xf32>) -> tensor<?xf32> {
    %head = tensor.extract %x[%c0] : tensor<?xf32>
    %small = arith.cmpf olt, %head, %limit : f32
    scf.condition(%small) %x : tensor<?xf32>
  } do {
  ^bb0(%x: tensor<?xf32>):
    %twice = arith.addf %x, %x : tensor<?xf32>
    scf.yield %twice : tensor<?xf32>
  }
  %padded = tensor.pad %a low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %zero : f32
  } : tensor<?xf32> to tensor<?xf32>
  %n0 = tensor.dim %either, %c0 : tensor<?xf32>
  %n1 = tensor.dim %counted, %c0 : tensor<?xf32>
  %n2 = tensor.dim %grown, %c0 : tensor<?xf32>
  %n3 = tensor.dim %padded, %c0 : tensor<?xf32>
  return %either, %counted, %grown, %padded, %n0, %n1, %n2, %n3
    : tensor<?xf32>, tensor<?xf32>, tensor<?xf32>, tensor<?xf32>, index, index, index, index
}

// A loop that changes the size has no one source for it.
// CHECK-LABEL: @growing
// CHECK: %[[LOOP:.*]] = scf.for
// CHECK: tensor.dim %[[LOOP]]
func.func @growing(%a: tensor<?xf32>, %rounds: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %long = scf.for %i = %c0 to %rounds step %c1 iter_args(%x = %a) -> tensor<?xf32> {
    %longer = tensor.concat dim(0) %x, %a : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    scf.yield %longer : tensor<?xf32>
  }
  %n = tensor.dim %long, %c0 : tensor<?xf32>
  return %n : index
}

// A branch with effects is not run twice.
// CHECK-LABEL: @effects
// CHECK: %[[BRANCH:.*]] = scf.if
// CHECK: tensor.dim %[[BRANCH]]
func.func @effects(%a: tensor<?xf32>, %size: memref<index>, %which: i1) -> index {
  %c0 = arith.constant 0 : index
  %either = scf.if %which -> tensor<?xf32> {
    %n = memref.load %size[] : memref<index>
    %fresh = tensor.empty(%n) : tensor<?xf32>
    memref.store %c0, %size[] : memref<index>
    scf.yield %fresh : tensor<?xf32>
  } else {
    scf.yield %a : tensor<?xf32>
  }
  %n = tensor.dim %either, %c0 : tensor<?xf32>
  return %n : index
}
