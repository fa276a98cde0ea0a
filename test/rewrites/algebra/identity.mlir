// RUN: whittle opt %s --rewrites algebra | FileCheck %s

// RUN: whittle run %s --rewrites algebra --function nan_is_identity --input '2xf32=nan 1' \
// RUN:   --expect '2xf32=nan 1'
// RUN: whittle run %s --rewrites algebra --function infinity_is_not --input '2xf32=nan 1' \
// RUN:   --expect '2xf32=-inf 1'
// RUN: whittle run %s --rewrites algebra --function constants --expect 2xi32=13122
// RUN: whittle run %s --rewrites algebra --function narrow --input f8E5M2=-3 \
// RUN:   --expect f8E5M2=-3 --expect f8E5M2=-3 --expect f8E5M2=-inf

// CHECK-LABEL: @nan_is_identity
// CHECK-NEXT: return %arg0
func.func @nan_is_identity(%x: tensor<2xf32>) -> tensor<2xf32> {
  %init = arith.constant dense<0x7FC00000> : tensor<2xf32>
  %empty = tensor.empty() : tensor<2x5xf32>
  %wide = linalg.broadcast ins(%x : tensor<2xf32>) outs(%empty : tensor<2x5xf32>) dimensions = [1]
  %0 = linalg.reduce { arith.maxnumf } ins(%wide : tensor<2x5xf32>) outs(%init : tensor<2xf32>) dimensions = [1]
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @infinity_is_not
// CHECK: arith.maxnumf
func.func @infinity_is_not(%x: tensor<2xf32>) -> tensor<2xf32> {
  %init = arith.constant dense<0xFF800000> : tensor<2xf32>
  %empty = tensor.empty() : tensor<2x5xf32>
  %wide = linalg.broadcast ins(%x : tensor<2xf32>) outs(%empty : tensor<2x5xf32>) dimensions = [1]
  %0 = linalg.reduce { arith.maxnumf } ins(%wide : tensor<2x5xf32>) outs(%init : tensor<2xf32>) dimensions = [1]
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @filled
// CHECK-NEXT: return %arg0
func.func private @filled(%x: tensor<?xi4>, %n: index) -> tensor<?xi4> {
  %ones = arith.constant -1 : i4
  %room = tensor.empty(%n) : tensor<?xi4>
  %init = linalg.fill ins(%ones : i4) outs(%room : tensor<?xi4>) -> tensor<?xi4>
  %empty = tensor.empty(%n) : tensor<?x5xi4>
  %wide = linalg.broadcast ins(%x : tensor<?xi4>) outs(%empty : tensor<?x5xi4>) dimensions = [1]
  %0 = linalg.reduce { arith.minui } ins(%wide : tensor<?x5xi4>) outs(%init : tensor<?xi4>) dimensions = [1]
  return %0 : tensor<?xi4>
}

// CHECK-LABEL: @narrow
// CHECK: %[[LEAST:.*]] = arith.minimumf
// CHECK-NEXT: return %arg0, %arg0, %[[LEAST]]
func.func @narrow(%x: f8E5M2) -> (f8E5M2, f8E5M2, f8E5M2) {
  %lowest = arith.constant 0xFC : f8E5M2
  %0 = arith.maximumf %x, %lowest : f8E5M2
  %1 = arith.maximumf %lowest, %x : f8E5M2
  %2 = arith.minimumf %lowest, %x : f8E5M2
  return %0, %1, %2 : f8E5M2, f8E5M2, f8E5M2
}

// CHECK-LABEL: @even_parity
// CHECK-NEXT: return %arg1
func.func @even_parity(%x: tensor<2xi8>, %init: tensor<2xi8>) -> tensor<2xi8> {
  %empty = tensor.empty() : tensor<2x6xi8>
  %wide = linalg.broadcast ins(%x : tensor<2xi8>) outs(%empty : tensor<2x6xi8>) dimensions = [1]
  %0 = linalg.reduce { arith.xori } ins(%wide : tensor<2x6xi8>) outs(%init : tensor<2xi8>) dimensions = [1]
  return %0 : tensor<2xi8>
}

// CHECK-LABEL: @constants
// CHECK: %[[POWER:.*]] = arith.constant 13122 : i32
// CHECK-NOT: linalg.generic
// CHECK: linalg.fill ins(%[[POWER]]
func.func @constants() -> tensor<2xi32> {
  %threes = arith.constant dense<3> : tensor<2x8xi32>
  %twos = arith.constant dense<2> : tensor<2xi32>
  %0 = linalg.reduce { arith.muli } ins(%threes : tensor<2x8xi32>) outs(%twos : tensor<2xi32>) dimensions = [1]
  return %0 : tensor<2xi32>
}

// A scalar that arrives at run time stays an input, and an empty reduction would not yield.
// CHECK-LABEL: @not_constant
// CHECK: linalg.generic {{.*}} ins(%arg0, %arg1
// CHECK-NEXT: ^bb0
// CHECK-NEXT: linalg.yield %arg0
func.func private @not_constant(%c: i32, %x: tensor<?xi32>, %init: tensor<i32>) -> tensor<i32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> ()>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
                       iterator_types = ["reduction"]}
      ins(%c, %x : i32, tensor<?xi32>) outs(%init : tensor<i32>) {
  ^bb0(%a: i32, %b: i32, %total: i32):
    linalg.yield %c : i32
  } -> tensor<i32>
  return %0 : tensor<i32>
}

// A true reduction must read its running total, and a transpose is no copy.
// CHECK-LABEL: @near_misses
// CHECK: arith.addi %in, %out
// CHECK: linalg.transpose
func.func private @near_misses(%x: tensor<2x2xi32>) -> (tensor<i32>, tensor<2x2xi32>) {
  %init = arith.constant dense<0> : tensor<i32>
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> ()>],
                       iterator_types = ["reduction", "reduction"]}
      ins(%x : tensor<2x2xi32>) outs(%init : tensor<i32>) {
  ^bb0(%a: i32, %b: i32):
    %c = arith.addi %a, %b : i32
    linalg.yield %c : i32
  } -> tensor<i32>
  %1 = linalg.transpose ins(%x : tensor<2x2xi32>) outs(%x : tensor<2x2xi32>) permutation = [1, 0]
  return %0, %1 : tensor<i32>, tensor<2x2xi32>
}
