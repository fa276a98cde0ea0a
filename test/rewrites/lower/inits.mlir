// RUN: whittle opt %s --rewrites lower/inits | FileCheck %s
// RUN: %python -m support.answers %s

// CHECK-LABEL: @diagonal
// CHECK: bufferization.alloc_tensor() copy
// ANSWER: np.where(np.eye(len(a)), b, a), a
func.func @diagonal(%a: tensor<?x?xi32>, %b: i32) -> (tensor<?x?xi32>, tensor<?x?xi32>) {
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]}
      outs(%a : tensor<?x?xi32>) {
  ^bb0(%old: i32):
    linalg.yield %b : i32
  } -> tensor<?x?xi32>
  return %r, %a : tensor<?x?xi32>, tensor<?x?xi32>
}

// CHECK-LABEL: @first_row
// CHECK: bufferization.alloc_tensor() copy
// ANSWER: np.r_[[b], a[1:]]
func.func @first_row(%a: tensor<2x3xi32>, %b: vector<3xi32>) -> tensor<2x3xi32> {
  %c0 = arith.constant 0 : index
  %r = vector.transfer_write %b, %a[%c0, %c0] : vector<3xi32>, tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}

// The tensors at and around the cut are read after the later updates, and the argument is not written.
// CHECK-LABEL: @updates
// CHECK-COUNT-12: tensor.insert_slice
// CHECK-NEXT: bufferization.to_buffer
// GIVEN: b = b + 50
// ANSWER: tuple(np.r_[np.repeat(b, n), a[n:]] for n in (11, 12, 13, 15))
func.func @updates(%t0: tensor<16xi32>, %b: tensor<1xi32>)
    -> (tensor<16xi32>, tensor<16xi32>, tensor<16xi32>, tensor<16xi32>) {
  %t1 = tensor.insert_slice %b into %t0[0] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t2 = tensor.insert_slice %b into %t1[1] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t3 = tensor.insert_slice %b into %t2[2] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t4 = tensor.insert_slice %b into %t3[3] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t5 = tensor.insert_slice %b into %t4[4] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t6 = tensor.insert_slice %b into %t5[5] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t7 = tensor.insert_slice %b into %t6[6] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t8 = tensor.insert_slice %b into %t7[7] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t9 = tensor.insert_slice %b into %t8[8] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t10 = tensor.insert_slice %b into %t9[9] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t11 = tensor.insert_slice %b into %t10[10] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t12 = tensor.insert_slice %b into %t11[11] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t13 = tensor.insert_slice %b into %t12[12] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t14 = tensor.insert_slice %b into %t13[13] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t15 = tensor.insert_slice %b into %t14[14] [1] [1] : tensor<1xi32> into tensor<16xi32>
  return %t11, %t12, %t13, %t15 : tensor<16xi32>, tensor<16xi32>, tensor<16xi32>, tensor<16xi32>
}

// A run that starts from an argument, with nothing else reading it, leaves that as it was.
// GIVEN: b = b + 50
// ANSWER: np.r_[np.repeat(b, 15), a[15:]]
func.func @only_updates(%t0: tensor<16xi32>, %b: tensor<1xi32>) -> tensor<16xi32> {
  %t1 = tensor.insert_slice %b into %t0[0] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t2 = tensor.insert_slice %b into %t1[1] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t3 = tensor.insert_slice %b into %t2[2] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t4 = tensor.insert_slice %b into %t3[3] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t5 = tensor.insert_slice %b into %t4[4] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t6 = tensor.insert_slice %b into %t5[5] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t7 = tensor.insert_slice %b into %t6[6] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t8 = tensor.insert_slice %b into %t7[7] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t9 = tensor.insert_slice %b into %t8[8] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t10 = tensor.insert_slice %b into %t9[9] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t11 = tensor.insert_slice %b into %t10[10] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t12 = tensor.insert_slice %b into %t11[11] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t13 = tensor.insert_slice %b into %t12[12] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t14 = tensor.insert_slice %b into %t13[13] [1] [1] : tensor<1xi32> into tensor<16xi32>
  %t15 = tensor.insert_slice %b into %t14[14] [1] [1] : tensor<1xi32> into tensor<16xi32>
  return %t15 : tensor<16xi32>
}
