// random_reductions.py runs these rules on random shapes and spellings.
// RUN: whittle opt %s --rewrites algebra/reduce | FileCheck %s --check-prefixes=CHECK,RELAXED
// RUN: whittle opt %s --rewrites algebra/reduce --numerics=strict \
// RUN:   | FileCheck %s --check-prefixes=CHECK,STRICT

// RUN: whittle run %s --rewrites algebra/reduce --function power --input '2xi32=3 -2' \
// RUN:   --input 2xi32=10 --expect '2xi32=2430 -320'
// RUN: whittle run %s --function unit_dimensions --input '2x1xi32=3 -2' --input 2x1xi32=10 \
// RUN:   --input index=4 --expect '2x1xi32=22 2'
// RUN: whittle run %s --rewrites algebra/reduce --function splat --input 2xi8=1 --expect 2xi8=-71
// RUN: whittle run %s --rewrites algebra/reduce --function reassociable --numerics=strict \
// RUN:   --input 2xf32=1.5 --input 2xf32=1 --expect 2xf32=8.5

// CHECK-LABEL: @idempotent
// CHECK-NEXT: linalg.generic {{.*}} ["parallel"]} ins(%arg0 : {{.*}} outs(%arg1 :
// CHECK-NEXT: ^bb0
// CHECK-NEXT: arith.maxnumf %out, %in
// CHECK-NEXT: linalg.yield
func.func @idempotent(%x: tensor<2xf32>, %init: tensor<2xf32>) -> tensor<2xf32> {
  %empty = tensor.empty() : tensor<2x5xf32>
  %wide = linalg.broadcast ins(%x : tensor<2xf32>) outs(%empty : tensor<2x5xf32>) dimensions = [1]
  %0 = linalg.reduce ins(%wide : tensor<2x5xf32>) outs(%init : tensor<2xf32>) dimensions = [1]
    (%a: f32, %b: f32) {
      %c = arith.maxnumf %b, %a : f32
      linalg.yield %c : f32
    }
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @guarded
// CHECK: %[[EMPTY:.*]] = arith.cmpi eq, %arg2, %c0
// CHECK: arith.select %[[EMPTY]], %out,
func.func @guarded(%x: tensor<2xi32>, %init: tensor<2xi32>, %n: index) -> tensor<2xi32> {
  %empty = tensor.empty(%n) : tensor<2x?xi32>
  %wide = linalg.broadcast ins(%x : tensor<2xi32>) outs(%empty : tensor<2x?xi32>) dimensions = [1]
  %0 = linalg.reduce { arith.ori } ins(%wide : tensor<2x?xi32>) outs(%init : tensor<2xi32>) dimensions = [1]
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: @empty
// CHECK-NEXT: return %arg1
func.func @empty(%x: tensor<2x0xi32>, %init: tensor<2xi32>) -> tensor<2xi32> {
  %0 = linalg.reduce { arith.ori } ins(%x : tensor<2x0xi32>) outs(%init : tensor<2xi32>) dimensions = [1]
  return %0 : tensor<2xi32>
}

// The product may wrap where the running sum does not, so nsw goes.
// CHECK-LABEL: @partial_sum
// CHECK: linalg.generic {{.*}} ["reduction"]} ins(%arg0 :
// CHECK: arith.muli %in, %c5_i32 : i32
// CHECK-NEXT: arith.addi %{{[a-z0-9]+}}, %out : i32
func.func @partial_sum(%x: tensor<2xi32>, %init: tensor<i32>) -> tensor<i32> {
  %empty = tensor.empty() : tensor<2x5xi32>
  %wide = linalg.broadcast ins(%x : tensor<2xi32>) outs(%empty : tensor<2x5xi32>) dimensions = [1]
  %0 = linalg.reduce ins(%wide : tensor<2x5xi32>) outs(%init : tensor<i32>) dimensions = [0, 1]
    (%a: i32, %b: i32) {
      %c = arith.addi %a, %b overflow<nsw> : i32
      linalg.yield %c : i32
    }
  return %0 : tensor<i32>
}

// CHECK-LABEL: @power
// CHECK-COUNT-4: arith.muli
// CHECK-NEXT: linalg.yield
func.func @power(%x: tensor<2xi32>, %init: tensor<2xi32>) -> tensor<2xi32> {
  %empty = tensor.empty() : tensor<2x5xi32>
  %wide = linalg.broadcast ins(%x : tensor<2xi32>) outs(%empty : tensor<2x5xi32>) dimensions = [1]
  %0 = linalg.reduce { arith.muli } ins(%wide : tensor<2x5xi32>) outs(%init : tensor<2xi32>) dimensions = [1]
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: @dynamic_power
// CHECK-NOT: linalg.reduce
// CHECK: scf.for
func.func @dynamic_power(%x: tensor<2xindex>, %init: tensor<2xindex>, %n: index) -> tensor<2xindex> {
  %empty = tensor.empty(%n) : tensor<2x?xindex>
  %wide = linalg.broadcast ins(%x : tensor<2xindex>) outs(%empty : tensor<2x?xindex>) dimensions = [1]
  %0 = linalg.reduce { arith.muli } ins(%wide : tensor<2x?xindex>) outs(%init : tensor<2xindex>) dimensions = [1]
  return %0 : tensor<2xindex>
}

// CHECK-LABEL: @even_parity
// CHECK: ^bb0
// CHECK-NEXT: linalg.yield %out
func.func @even_parity(%x: tensor<2xi1>, %init: tensor<2xi1>) -> tensor<2xi1> {
  %empty = tensor.empty() : tensor<2x6xi1>
  %wide = linalg.broadcast ins(%x : tensor<2xi1>) outs(%empty : tensor<2x6xi1>) dimensions = [1]
  %0 = linalg.reduce { arith.xori } ins(%wide : tensor<2x6xi1>) outs(%init : tensor<2xi1>) dimensions = [1]
  return %0 : tensor<2xi1>
}

// CHECK-LABEL: @float_sum
// RELAXED: arith.mulf
// STRICT: linalg.broadcast
// STRICT-NEXT: linalg.reduce
func.func @float_sum(%x: tensor<2xf32>, %init: tensor<2xf32>) -> tensor<2xf32> {
  %empty = tensor.empty() : tensor<2x5xf32>
  %wide = linalg.broadcast ins(%x : tensor<2xf32>) outs(%empty : tensor<2x5xf32>) dimensions = [1]
  %0 = linalg.reduce { arith.addf } ins(%wide : tensor<2x5xf32>) outs(%init : tensor<2xf32>) dimensions = [1]
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @reassociable
// CHECK: arith.mulf
func.func @reassociable(%x: tensor<2xf32>, %init: tensor<2xf32>) -> tensor<2xf32> {
  %empty = tensor.empty() : tensor<2x5xf32>
  %wide = linalg.broadcast ins(%x : tensor<2xf32>) outs(%empty : tensor<2x5xf32>) dimensions = [1]
  %0 = linalg.reduce { arith.addf {fastmath = #arith.fastmath<reassoc>} }
      ins(%wide : tensor<2x5xf32>) outs(%init : tensor<2xf32>) dimensions = [1]
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @transposed
// CHECK-NEXT: linalg.generic {{.*}} ins(%arg0 :
func.func @transposed(%x: tensor<5x2xf32>, %init: tensor<2xf32>) -> tensor<2xf32> {
  %empty = tensor.empty() : tensor<2x5xf32>
  %turned = linalg.transpose ins(%x : tensor<5x2xf32>) outs(%empty : tensor<2x5xf32>) permutation = [1, 0]
  %0 = linalg.reduce { arith.subf } ins(%turned : tensor<2x5xf32>) outs(%init : tensor<2xf32>) dimensions = [1]
  return %0 : tensor<2xf32>
}

// Exporters spell a broadcast and a kept dimension with sizes of 1, which are indexed by 0.
// CHECK-LABEL: @unit_dimensions
// CHECK: linalg.generic {{.*}} ["parallel"]} ins(%arg0 :
func.func @unit_dimensions(%x: tensor<?x1xi32>, %init: tensor<?x1xi32>, %n: index) -> tensor<?x1xi32> {
  %c0 = arith.constant 0 : index
  %m = tensor.dim %x, %c0 : tensor<?x1xi32>
  %empty = tensor.empty(%m, %n) : tensor<?x?xi32>
  %wide = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, 0)>, affine_map<(i, j) -> (i, j)>],
                          iterator_types = ["parallel", "parallel"]}
      ins(%x : tensor<?x1xi32>) outs(%empty : tensor<?x?xi32>) {
  ^bb0(%a: i32, %b: i32):
    linalg.yield %a : i32
  } -> tensor<?x?xi32>
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, 0)>],
                       iterator_types = ["parallel", "reduction"]}
      ins(%wide : tensor<?x?xi32>) outs(%init : tensor<?x1xi32>) {
  ^bb0(%a: i32, %b: i32):
    %c = arith.addi %a, %b : i32
    linalg.yield %c : i32
  } -> tensor<?x1xi32>
  return %0 : tensor<?x1xi32>
}

// CHECK-LABEL: @splat
// CHECK: linalg.generic {{.*}} ["parallel"]} ins(%c3_i8 : i8)
func.func @splat(%init: tensor<2xi8>) -> tensor<2xi8> {
  %threes = arith.constant dense<3> : tensor<2x1000xi8>
  %0 = linalg.reduce { arith.addi } ins(%threes : tensor<2x1000xi8>) outs(%init : tensor<2xi8>) dimensions = [1]
  return %0 : tensor<2xi8>
}

// CHECK-LABEL: @near_misses
// CHECK-NOT: linalg.generic
// CHECK-COUNT-8: linalg.reduce
func.func private @near_misses(%x: tensor<2xi32>, %init: tensor<2xi32>, %h: tensor<2xf16>)
    -> (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>,
        tensor<2xi32>, tensor<2xf16>) {
  %empty = tensor.empty() : tensor<2x5xi32>
  %wide = linalg.broadcast ins(%x : tensor<2xi32>) outs(%empty : tensor<2x5xi32>) dimensions = [1]
  %several:2 = linalg.reduce ins(%wide, %wide : tensor<2x5xi32>, tensor<2x5xi32>)
      outs(%init, %init : tensor<2xi32>, tensor<2xi32>) dimensions = [1]
    (%a: i32, %b: i32, %c: i32, %d: i32) {
      %e = arith.maxsi %a, %c : i32
      %f = arith.minsi %b, %d : i32
      linalg.yield %e, %f : i32, i32
    }
  %more = linalg.reduce ins(%wide : tensor<2x5xi32>) outs(%init : tensor<2xi32>) dimensions = [1]
    (%a: i32, %b: i32) {
      %c = arith.addi %a, %b : i32
      %d = arith.maxsi %c, %b : i32
      linalg.yield %d : i32
    }
  %doubling = linalg.reduce ins(%wide : tensor<2x5xi32>) outs(%init : tensor<2xi32>) dimensions = [1]
    (%a: i32, %b: i32) {
      %c = arith.addi %b, %b : i32
      linalg.yield %c : i32
    }
  %printing = linalg.reduce ins(%wide : tensor<2x5xi32>) outs(%init : tensor<2xi32>) dimensions = [1]
    (%a: i32, %b: i32) {
      vector.print %a : i32
      %c = arith.muli %a, %b : i32
      linalg.yield %c : i32
    }
  %unknown = linalg.reduce { arith.subi } ins(%wide : tensor<2x5xi32>) outs(%init : tensor<2xi32>) dimensions = [1]
  %list = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  %varied = linalg.reduce { arith.xori } ins(%list : tensor<2x2xi32>) outs(%init : tensor<2xi32>) dimensions = [1]
  %squares = linalg.map { arith.muli } ins(%wide, %wide : tensor<2x5xi32>, tensor<2x5xi32>) outs(%empty : tensor<2x5xi32>)
  %computed = linalg.reduce { arith.addi } ins(%squares : tensor<2x5xi32>) outs(%init : tensor<2xi32>) dimensions = [1]
  %room = tensor.empty() : tensor<2x70000xf16>
  %halves = linalg.broadcast ins(%h : tensor<2xf16>) outs(%room : tensor<2x70000xf16>) dimensions = [1]
  %narrow = linalg.reduce { arith.addf } ins(%halves : tensor<2x70000xf16>) outs(%h : tensor<2xf16>) dimensions = [1]
  return %several#1, %more, %doubling, %printing, %unknown, %varied, %computed, %narrow
      : tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>,
        tensor<2xi32>, tensor<2xf16>
}
