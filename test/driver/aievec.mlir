// The verifiers admit only AIE2's shapes.
// RUN: whittle opt %s --split-input-file --verify-diagnostics

func.func @no_byte_mac(%a: vector<32xi8>, %acc: vector<32xi32>) {
  // expected-error @below {{lhs and acc must be one of: 32 x 16-bit signless integer and 32 x 32-bit}}
  %0 = aievec.mac_elem %a, %a, %acc : vector<32xi8>, vector<32xi8>, vector<32xi32>
  return
}

// -----

func.func @no_accumulator(%a: vector<16xi32>) {
  // expected-error @below {{lhs and result must be one of}}
  %0 = aievec.mul_elem %a, %a : vector<16xi32>, vector<16xi32>, vector<16xi32>
  return
}

// -----

func.func @no_bf16_sum(%a: vector<32xbf16>) {
  // expected-error @below {{lhs must be one of}}
  %0 = aievec.add_elem %a, %a : vector<32xbf16>
  return
}

// -----

func.func @half_a_register(%a: vector<16xbf16>) {
  // expected-error @below {{lhs must be one of}}
  %0 = aievec.min %a, %a : vector<16xbf16>
  return
}

// -----

func.func @wrong_way(%a: vector<16xf32>) {
  // expected-error @below {{source and result must be one of}}
  %0 = aievec.ups %a : vector<16xf32>, vector<16xbf16>
  return
}
