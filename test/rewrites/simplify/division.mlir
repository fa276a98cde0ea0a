// RUN: whittle opt %s --rewrites simplify/division | FileCheck %s --implicit-check-not=arith.rem --implicit-check-not=floordiv
// RUN: %python -m support.answers %s

// CHECK: arith.divsi
// CHECK: arith.divui
// CHECK: arith.divsi
// GIVEN: b[b == 0] = 3
// ANSWER: np.fmod(a, b), (a.view(np.uint8) % b.view(np.uint8)).view(np.int8), a // b
func.func @all(%a: tensor<?xi8>, %b: tensor<?xi8>) -> (tensor<?xi8>, tensor<?xi8>, tensor<?xi8>) {
  %signed = arith.remsi %a, %b : tensor<?xi8>
  %unsigned = arith.remui %a, %b : tensor<?xi8>
  %floor = arith.floordivsi %a, %b : tensor<?xi8>
  return %signed, %unsigned, %floor : tensor<?xi8>, tensor<?xi8>, tensor<?xi8>
}

// CHECK: arith.ceildivsi
// CHECK: arith.divsi
// GIVEN: a = np.int64(2**63 - 1); b = np.int64(-1)
// ANSWER: -a, -a
func.func @indices(%a: index, %b: index) -> (index, index) {
  %up = index.ceildivs %a, %b
  %down = index.floordivs %a, %b
  return %up, %down : index, index
}
