// RUN: whittle opt %s --script aie --split-input-file --verify-diagnostics
// RUN: not whittle opt %root/rewrites/aie/examples/float_contractions.mlir --script aie --numerics strict 2>&1 \
// RUN:   | grep 'must keep the order of its sum'

func.func @f(%a: vector<16xf32>, %b: vector<16xf32>) -> vector<16xf32> {
  // expected-error-re @below {{'arith.divf' of {{.*}} has no AIE2 instruction}}
  %0 = arith.divf %a, %b : vector<16xf32>
  return %0 : vector<16xf32>
}

// -----

func.func @f(%a: vector<16xf16>, %b: vector<16xf16>) -> vector<16xf16> {
  // expected-error-re @below {{'arith.mulf' of {{.*}} has no AIE2 instruction}}
  %0 = arith.mulf %a, %b : vector<16xf16>
  return %0 : vector<16xf16>
}

// -----

func.func @f(%a: vector<16xi64>, %b: vector<16xi64>) -> vector<16xi64> {
  // expected-error-re @below {{'arith.addi' of {{.*}} has no AIE2 instruction}}
  %0 = arith.addi %a, %b : vector<16xi64>
  return %0 : vector<16xi64>
}

// -----

func.func @f(%a: vector<16xi64>, %b: vector<16xi64>) -> vector<16xi64> {
  // expected-error-re @below {{'arith.minui' of {{.*}} has no AIE2 instruction}}
  %0 = arith.minui %a, %b : vector<16xi64>
  return %0 : vector<16xi64>
}

// -----

func.func @f(%a: vector<16xf32>, %b: vector<16xf32>) -> vector<16xf32> {
  // expected-error-re @below {{'arith.maxnumf' of {{.*}} has no AIE2 instruction}}
  %0 = arith.maxnumf %a, %b : vector<16xf32>
  return %0 : vector<16xf32>
}

// -----

func.func @f(%a: vector<16xf64>) -> vector<16xf64> {
  // expected-error-re @below {{'arith.negf' of {{.*}} has no AIE2 instruction}}
  %0 = arith.negf %a : vector<16xf64>
  return %0 : vector<16xf64>
}

// -----

func.func @f(%a: vector<[16]xi32>, %b: vector<[16]xi32>) -> vector<[16]xi32> {
  // expected-error-re @below {{'arith.addi' of {{.*}} has no AIE2 instruction}}
  %0 = arith.addi %a, %b : vector<[16]xi32>
  return %0 : vector<[16]xi32>
}

// -----

func.func @f(%a: vector<32xi1>) -> vector<32xi32> {
  // expected-error-re @below {{'arith.extui' of {{.*}} has no AIE2 instruction}}
  %0 = arith.extui %a : vector<32xi1> to vector<32xi32>
  return %0 : vector<32xi32>
}

// -----

func.func @f(%a: vector<16xf32>) -> vector<16xbf16> {
  // expected-error-re @below {{'arith.truncf' of {{.*}} has no AIE2 instruction}}
  %0 = arith.truncf %a toward_zero : vector<16xf32> to vector<16xbf16>
  return %0 : vector<16xbf16>
}

// -----

func.func @f(%a: vector<16xf32>) -> f32 {
  // expected-error-re @below {{'vector.reduction' of {{.*}} has no AIE2 instruction}}
  %0 = vector.reduction <add>, %a : vector<16xf32> into f32
  return %0 : f32
}

// -----

func.func @f(%a: vector<2x32769xi8>) -> vector<2x32769xi8> {
  // expected-error @below {{has over 65536 elements}}
  %0 = arith.addi %a, %a : vector<2x32769xi8>
  return %0 : vector<2x32769xi8>
}

// -----

func.func @f(%a: vector<32xi16>, %b: vector<32xi16>) -> vector<32xi16> {
  // expected-error-re @below {{'arith.shrsi' of {{.*}} has no AIE2 instruction}}
  %0 = arith.shrsi %a, %b : vector<32xi16>
  return %0 : vector<32xi16>
}

// -----

#all = affine_map<(k) -> (k)>
func.func @f(%a: vector<4xi64>, %c: i64) -> i64 {
  // expected-error-re @below {{'vector.contract' of {{.*}} has no AIE2 instruction}}
  %0 = vector.contract {indexing_maps = [#all, #all, affine_map<(k) -> ()>], iterator_types = ["reduction"]}
      %a, %a, %c : vector<4xi64>, vector<4xi64> into i64
  return %0 : i64
}

// -----

#maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
func.func @f(%a: vector<128x128xi8>, %c: vector<128x128xi32>) -> vector<128x128xi32> {
  // expected-error @below {{has over 2^20 terms in all; tile it first}}
  %0 = vector.contract {indexing_maps = #maps, iterator_types = ["parallel", "parallel", "reduction"]}
      %a, %a, %c : vector<128x128xi8>, vector<128x128xi8> into vector<128x128xi32>
  return %0 : vector<128x128xi32>
}
