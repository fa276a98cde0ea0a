// A result's size is known before any data is read, where the branches of a test on data agree on it.
// RUN: whittle run %s --function same --input '2xi32=1 2' --expect '2xi32=2 4'
// RUN: whittle run %s --function same --input '2xi32=0 3' --expect '2xi32=0 9'
// RUN: whittle run %s --function formula --input '2xi32=1 2' --expect '4xi32=1 2 1 2'
// RUN: whittle run %s --function formula --input '2xi32=0 3' --expect '4xi32=0 9 0 3'
// RUN: not whittle run %s --function unequal --input '2xi32=1 2' 2>&1 | FileCheck %s
// CHECK: error: {{.*}}depend

func.func @same(%a: tensor<?xi32>) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %first = tensor.extract %a[%c0] : tensor<?xi32>
  %odd = arith.trunci %first : i32 to i1
  %r = scf.if %odd -> tensor<?xi32> {
    %y = arith.addi %a, %a : tensor<?xi32>
    scf.yield %y : tensor<?xi32>
  } else {
    %square = arith.muli %a, %a : tensor<?xi32>
    scf.yield %square : tensor<?xi32>
  }
  return %r : tensor<?xi32>
}

func.func @formula(%a: tensor<?xi32>) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %first = tensor.extract %a[%c0] : tensor<?xi32>
  %odd = arith.trunci %first : i32 to i1
  %r = scf.if %odd -> tensor<?xi32> {
    %y = tensor.concat dim(0) %a, %a : (tensor<?xi32>, tensor<?xi32>) -> tensor<?xi32>
    scf.yield %y : tensor<?xi32>
  } else {
    %square = arith.muli %a, %a : tensor<?xi32>
    %y = tensor.concat dim(0) %square, %a : (tensor<?xi32>, tensor<?xi32>) -> tensor<?xi32>
    scf.yield %y : tensor<?xi32>
  }
  return %r : tensor<?xi32>
}

func.func @unequal(%a: tensor<?xi32>) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %first = tensor.extract %a[%c0] : tensor<?xi32>
  %odd = arith.trunci %first : i32 to i1
  %r = scf.if %odd -> tensor<?xi32> {
    %y = tensor.concat dim(0) %a, %a : (tensor<?xi32>, tensor<?xi32>) -> tensor<?xi32>
    scf.yield %y : tensor<?xi32>
  } else {
    %square = arith.muli %a, %a : tensor<?xi32>
    scf.yield %square : tensor<?xi32>
  }
  return %r : tensor<?xi32>
}
