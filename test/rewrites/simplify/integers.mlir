// RUN: whittle opt %s --rewrites simplify/integers | FileCheck %s --implicit-check-not=overflow
// RUN: %python -m support.answers %s

// CHECK-LABEL: @truncate
// GIVEN: a = 2**16 + 5
// ANSWER: 5
func.func @truncate(%a: i32) -> i8 {
  %short = arith.trunci %a : i32 to i16
  %byte = arith.trunci %short overflow<nsw> : i16 to i8
  return %byte : i8
}

// CHECK-LABEL: @switch
// CHECK: case 0
// CHECK: case 1
// CHECK: case 2
// GIVEN: a = np.array([3, 2**32 + 3, 2**33 + 3, -1, 2**32 - 1, 0, 1, 2])
// ANSWER: [10, 20, 40, 30, 40, 40, 40, 40]
func.func @switch(%a: tensor<8xindex>) -> tensor<8xi32> {
  %all = tensor.generate {
  ^bb0(%i: index):
    %x = tensor.extract %a[%i] : tensor<8xindex>
    %chosen = scf.index_switch %x -> i32
    case 3 {
      %r = arith.constant 10 : i32
      scf.yield %r : i32
    }
    case 4294967299 {
      %r = arith.constant 20 : i32
      scf.yield %r : i32
    }
    case -1 {
      %r = arith.constant 30 : i32
      scf.yield %r : i32
    }
    default {
      %r = arith.constant 40 : i32
      scf.yield %r : i32
    }
    tensor.yield %chosen : i32
  } : tensor<8xi32>
  return %all : tensor<8xi32>
}
