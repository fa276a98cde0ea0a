// RUN: whittle opt %s --rewrites simplify/division | FileCheck %s --implicit-check-not=arith.rem --implicit-check-not=floordivs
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

// CHECK-LABEL: @formulas
// CHECK-NOT: ceildiv
// GIVEN: a = np.int64(-2**63); b = np.int64(5)
// ANSWER: -(2**63 // 7), -(2**63 // 5), -(2**63 // 7), 1
func.func @formulas(%a: index, %b: index) -> (index, index, index, index) {
  %constant = affine.apply affine_map<(a) -> (a ceildiv 7)>(%a)
  %symbol = affine.apply affine_map<(a)[b] -> (a ceildiv b)>(%a)[%b]
  %least = affine.min affine_map<(a)[b] -> (a ceildiv 7, b)>(%a)[%b]
  %greatest = affine.max affine_map<(a)[b] -> (a ceildiv 7, (b ceildiv 2) ceildiv 3)>(%a)[%b]
  return %constant, %symbol, %least, %greatest : index, index, index, index
}
