func.func @call_intrinsic(%a: $T0, %b: $T1) -> $R0 {
  %result = llvm.call_intrinsic "llvm.x86.$name"(%a, %b) : ($T0, $T1) -> $R0
  return %result : $R0
}

func.func @call_accumulator(%sum: $T0, %a: $T1, %b: $T2) -> $T0 {
  %result = llvm.call_intrinsic "llvm.x86.$name"(%sum, %a, %b) : ($T0, $T1, $T2) -> $T0
  return %result : $T0
}

func.func @look_up_six_bits(%x: $T0) -> vector<16xf32> {
  %counts = arith.constant dense<[$[sizes: $item.0]]> : vector<32xf32>
  %steps = arith.constant dense<$steps.0> : vector<32xf32>
  %table = arith.divf %counts, %steps : vector<32xf32>
  %low = vector.shuffle %table, %table [$first] : vector<32xf32>, vector<32xf32>
  %high = vector.shuffle %table, %table [$second] : vector<32xf32>, vector<32xf32>
  %bits = arith.bitcast %x : $T0 to vector<16xi6>
  %codes = arith.extui %bits : vector<16xi6> to vector<16xi32>
  %size = llvm.call_intrinsic "llvm.x86.avx512.vpermi2var.ps.512"(%low, %codes, %high)
      : (vector<16xf32>, vector<16xi32>, vector<16xf32>) -> vector<16xf32>
  %to_top = arith.constant dense<26> : vector<16xi32>
  %at_top = arith.shli %codes, %to_top : vector<16xi32>
  %sign = arith.bitcast %at_top : vector<16xi32> to vector<16xf32>
  %value = math.copysign %size, %sign : vector<16xf32>
  return %value : vector<16xf32>
}
