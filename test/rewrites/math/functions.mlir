// RUN: whittle opt %s --rewrites math | FileCheck %s
// functions.py checks the values.

// CHECK-LABEL: @single_precision
// CHECK-NOT: math.{{exp|tanh|erf}}
// CHECK: return
func.func @single_precision(%x: f32, %v: vector<8xf32>) -> (f32, vector<8xf32>, vector<8xf32>) {
  %exp = math.exp %x : f32
  %tanh = math.tanh %v : vector<8xf32>
  %erf = math.erf %v : vector<8xf32>
  return %exp, %tanh, %erf : f32, vector<8xf32>, vector<8xf32>
}

// CHECK-LABEL: @double_precision
// CHECK-NEXT: math.exp
// CHECK-NEXT: math.tanh
// CHECK-NEXT: math.erf
func.func @double_precision(%x: f64) -> f64 {
  %exp = math.exp %x : f64
  %tanh = math.tanh %exp : f64
  %erf = math.erf %tanh : f64
  return %erf : f64
}
