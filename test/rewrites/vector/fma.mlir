// RUN: whittle opt %s --rewrites vector/fma --cpu=haswell | FileCheck %s
// RUN: whittle opt %s --rewrites vector/fma --cpu=neoverse-n1 | FileCheck %s
// RUN: whittle opt %s --rewrites vector/fma --cpu=nehalem | FileCheck %s --check-prefix=NO-FMA
// NO-FMA-NOT: math.fma

// RUN: whittle run %s --rewrites vector/fma --function sides --input f32=3 --input f32=5 \
// RUN:   --input f32=100 --expect f32=115 --expect f32=115 --expect f32=85 --expect f32=-85

// CHECK-LABEL: @sides
// CHECK-SAME: (%[[A:.*]]: f32, %[[B:.*]]: f32, %[[C:.*]]: f32)
// CHECK-NEXT: math.fma %[[A]], %[[B]], %[[C]]
// CHECK-NEXT: math.fma %[[A]], %[[B]], %[[C]]
// CHECK-NEXT: %[[MINUS_A:.*]] = arith.negf %[[A]]
// CHECK-NEXT: math.fma %[[MINUS_A]], %[[B]], %[[C]]
// CHECK-NEXT: %[[MINUS_C:.*]] = arith.negf %[[C]]
// CHECK-NEXT: math.fma %[[A]], %[[B]], %[[MINUS_C]]
// CHECK-NEXT: return
func.func @sides(%a: f32, %b: f32, %c: f32) -> (f32, f32, f32, f32) {
  %product = arith.mulf %a, %b fastmath<contract> : f32
  %0 = arith.addf %c, %product fastmath<contract> : f32
  %1 = arith.addf %product, %c fastmath<fast> : f32
  %2 = arith.subf %c, %product fastmath<contract> : f32
  %3 = arith.subf %product, %c fastmath<contract> : f32
  return %0, %1, %2, %3 : f32, f32, f32, f32
}

// CHECK-LABEL: @two_products
// CHECK-NEXT: %[[FIRST:.*]] = arith.mulf %arg0, %arg0
// CHECK-NEXT: math.fma %arg1, %arg1, %[[FIRST]] {{.*}} : vector<4xf64>
func.func private @two_products(%a: vector<4xf64>, %b: vector<4xf64>) -> vector<4xf64> {
  %0 = arith.mulf %a, %a fastmath<contract> : vector<4xf64>
  %1 = arith.mulf %b, %b fastmath<contract> : vector<4xf64>
  %2 = arith.addf %0, %1 fastmath<contract> : vector<4xf64>
  return %2 : vector<4xf64>
}

// CHECK-LABEL: @near_misses
// CHECK-NOT: math.fma
func.func private @near_misses(%a: f32, %b: f32, %h: bf16) -> (f32, f32, f32, f32, bf16) {
  %rounded = arith.mulf %a, %b fastmath<nnan> : f32
  %0 = arith.addf %a, %rounded fastmath<contract> : f32
  %willing = arith.mulf %a, %a fastmath<contract> : f32
  %1 = arith.addf %willing, %b : f32
  %wanted = arith.mulf %b, %b fastmath<contract> : f32
  %2 = arith.subf %a, %wanted fastmath<contract> : f32
  %narrow = arith.mulf %h, %h fastmath<contract> : bf16
  %3 = arith.subf %narrow, %h fastmath<contract> : bf16
  return %0, %1, %2, %wanted, %3 : f32, f32, f32, f32, bf16
}
