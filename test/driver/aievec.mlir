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

// -----

func.func @other_taps(%a: vector<64xi8>) {
  // expected-error @below {{M is the number of results, and N a quarter of it}}
  %0 = aievec.mul_conv %a, %a {M = 32 : i32, N = 4 : i32} : vector<64xi8>, vector<64xi8>, vector<32xi32>
  return
}

// -----

func.func @other_tile(%a: vector<8x8xi8>, %acc: vector<8x8xi32>) {
  // expected-error @below {{lhs and rhs and acc must be one of: 4 x 16 x 8-bit}}
  %0 = aievec.matmul %a, %a, %acc : vector<8x8xi8>, vector<8x8xi8> into vector<8x8xi32>
  return
}

// -----

func.func @shift_that_would_be_ignored(%acc: vector<32xi32>) {
  // expected-error @below {{takes its shift as an operand}}
  %0 = aievec.srs %acc {shift = 3 : i8} : vector<32xi32>, vector<32xi8>
  return
}

// -----

func.func @long_shift(%a: vector<32xi8>) {
  // expected-error @below {{takes a shift from 0 to 31}}
  %0 = aievec.ups %a {shift = 32 : i8} : vector<32xi8>, vector<32xi32>
  return
}

// -----

func.func @short_signal(%a: vector<4xi8>) {
  // expected-error @below {{needs a signal with a lane for each result, and for each tap but one}}
  %0 = aievec.filter %a, %a : (vector<4xi8>, vector<4xi8>) -> vector<2xi32>
  return
}
