// What @expand_narrow_types cannot do is an error at the op, with its types.
// RUN: whittle opt %s --script reference --split-input-file --verify-diagnostics

func.func @from_quad(%x: f128) -> bf16 {
  // expected-error @+1 {{'arith.truncf' of ('f128') -> ('bf16') is not supported for these types}}
  %y = arith.truncf %x : f128 to bf16
  return %y : bf16
}

// -----

func.func @unranked(%x: tensor<*xf32>) -> tensor<*xi8> {
  // expected-error @+1 {{'quant.qcast' of ('tensor<*xf32>')}}
  %q = quant.qcast %x : tensor<*xf32> to tensor<*x!quant.uniform<i8:f32, 2.0>>
  %n = quant.scast %q : tensor<*x!quant.uniform<i8:f32, 2.0>> to tensor<*xi8>
  return %n : tensor<*xi8>
}

// -----

func.func @atomic(%m: memref<4xi6>, %i: index, %x: i6) {
  // expected-error @+1 {{is not supported on packed elements}}
  %old = memref.atomic_rmw addi %x, %m[%i] : (i6, memref<4xi6>) -> i6
  return
}
