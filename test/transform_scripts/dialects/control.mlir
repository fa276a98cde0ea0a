// Every op of scf, cf, affine and func runs, through both pipelines.
// RUN: %python -m support.answers %s

// ANSWER: a * 8, a * 4
func.func @for_swaps(%a: tensor<?xi32>) -> (tensor<?xi32>, tensor<?xi32>) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c3 = arith.constant 3 : i32
  %r:2 = scf.for %i = %c0 to %c3 step %c1 iter_args(%x = %a, %old = %a)
      -> (tensor<?xi32>, tensor<?xi32>) : i32 {
    %twice = arith.addi %x, %x : tensor<?xi32>
    scf.yield %twice, %x : tensor<?xi32>, tensor<?xi32>
  }
  return %r#0, %r#1 : tensor<?xi32>, tensor<?xi32>
}

// GIVEN: b = 5
// ANSWER: a * 32
func.func @while_doubles(%a: tensor<7xf32>, %b: i32) -> tensor<7xf32> {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %r:2 = scf.while (%x = %a, %left = %b) : (tensor<7xf32>, i32) -> (tensor<7xf32>, i32) {
    %more = arith.cmpi sgt, %left, %c0 : i32
    scf.condition(%more) %x, %left : tensor<7xf32>, i32
  } do {
  ^bb0(%x: tensor<7xf32>, %left: i32):
    %twice = arith.addf %x, %x : tensor<7xf32>
    %fewer = arith.subi %left, %c1 : i32
    scf.yield %twice, %fewer : tensor<7xf32>, i32
  }
  return %r#0 : tensor<7xf32>
}

// SIZES: 1 2 3 4 5 6
// GIVEN: c = len(d) % 3
// ANSWER: a * a if b else a, [a + a, a, -a][c]
func.func @branches(%a: tensor<5xf32>, %b: i1, %c: index, %d: tensor<?xi8>) -> (tensor<5xf32>, tensor<5xf32>) {
  %r = scf.if %b -> tensor<5xf32> {
    %square = arith.mulf %a, %a : tensor<5xf32>
    scf.yield %square : tensor<5xf32>
  } else {
    scf.yield %a : tensor<5xf32>
  }
  %s = scf.index_switch %c -> tensor<5xf32>
  case 0 {
    %twice = arith.addf %a, %a : tensor<5xf32>
    scf.yield %twice : tensor<5xf32>
  }
  case 1 {
    scf.yield %a : tensor<5xf32>
  }
  default {
    %negated = scf.execute_region -> tensor<5xf32> {
      %minus = arith.negf %a : tensor<5xf32>
      scf.yield %minus : tensor<5xf32>
    }
    scf.yield %negated : tensor<5xf32>
  }
  return %r, %s : tensor<5xf32>, tensor<5xf32>
}

// ANSWER: a * a
func.func @forall_tiles(%a: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %a, %c0 : tensor<?x3xf32>
  %empty = tensor.empty(%n) : tensor<?x3xf32>
  %r = scf.forall (%i) = (0) to (%n) step (4) shared_outs(%out = %empty) -> tensor<?x3xf32> {
    %rows = affine.min affine_map<(i)[n] -> (4, n - i)>(%i)[%n]
    %tile = tensor.extract_slice %a[%i, 0] [%rows, 3] [1, 1] : tensor<?x3xf32> to tensor<?x3xf32>
    %square = arith.mulf %tile, %tile : tensor<?x3xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %square into %out[%i, 0] [%rows, 3] [1, 1]
          : tensor<?x3xf32> into tensor<?x3xf32>
    }
  }
  return %r : tensor<?x3xf32>
}

// ANSWER: a.sum(), a * 2
func.func @parallel_sum(%a: memref<?x3xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0 : i32
  %n = memref.dim %a, %c0 : memref<?x3xi32>
  %r = scf.parallel (%i, %j) = (%c0, %c0) to (%n, %c3) step (%c1, %c1) init (%zero) -> i32 {
    %x = memref.load %a[%i, %j] : memref<?x3xi32>
    %twice = arith.addi %x, %x : i32
    memref.store %twice, %a[%i, %j] : memref<?x3xi32>
    scf.reduce(%x : i32) {
    ^bb0(%left: i32, %right: i32):
      %sum = arith.addi %left, %right : i32
      scf.reduce.return %sum : i32
    }
  }
  return %r : i32
}

// SIZES: 5
// GIVEN: b = 3
// ANSWER: a * 8
func.func @cf_loop(%a: tensor<?xf32>, %b: i32) -> tensor<5xf32> {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  cf.br ^test(%a, %b : tensor<?xf32>, i32)
^test(%x: tensor<?xf32>, %left: i32):
  %more = arith.cmpi sgt, %left, %c0 : i32
  cf.cond_br %more, ^step, ^done
^step:
  %twice = arith.addf %x, %x : tensor<?xf32>
  %fewer = arith.subi %left, %c1 : i32
  cf.br ^test(%twice, %fewer : tensor<?xf32>, i32)
^done:
  %r = tensor.cast %x : tensor<?xf32> to tensor<5xf32>
  return %r : tensor<5xf32>
}

// Each trip reads the last one's product while it writes its own, which is also the result.
// GIVEN: b = 2
// ANSWER: a @ a @ a @ a
func.func @cf_result_from_loop(%a: tensor<3x3xi32>, %b: i32) -> tensor<3x3xi32> {
  %c1 = arith.constant 1 : i32
  %zeros = arith.constant dense<0> : tensor<3x3xi32>
  cf.br ^square(%a, %b : tensor<3x3xi32>, i32)
^square(%x: tensor<3x3xi32>, %left: i32):
  %y = linalg.matmul ins(%x, %x : tensor<3x3xi32>, tensor<3x3xi32>) outs(%zeros : tensor<3x3xi32>) -> tensor<3x3xi32>
  %fewer = arith.subi %left, %c1 : i32
  %more = arith.cmpi sgt, %left, %c1 : i32
  cf.cond_br %more, ^square(%y, %fewer : tensor<3x3xi32>, i32), ^done
^done:
  return %y : tensor<3x3xi32>
}

// SIZES: 1 2 3
// GIVEN: b = len(c)
// ANSWER: [None, a, a + a, -a][b]
func.func @cf_switch(%a: tensor<4xf32>, %b: i32, %c: tensor<?xi8>) -> tensor<4xf32> {
  %c0 = arith.constant 0 : i32
  %positive = arith.cmpi sgt, %b, %c0 : i32
  cf.assert %positive, "the case must be positive"
  cf.switch %b : i32, [default: ^negate, 1: ^same, 2: ^double]
^same:
  return %a : tensor<4xf32>
^double:
  %twice = arith.addf %a, %a : tensor<4xf32>
  return %twice : tensor<4xf32>
^negate:
  %minus = arith.negf %a : tensor<4xf32>
  return %minus : tensor<4xf32>
}

func.func private @double_often(%x: tensor<6xi32>, %times: i32) -> tensor<6xi32> {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %done = arith.cmpi eq, %times, %c0 : i32
  %r = scf.if %done -> tensor<6xi32> {
    scf.yield %x : tensor<6xi32>
  } else {
    %fewer = arith.subi %times, %c1 : i32
    %half = func.call @double_often(%x, %fewer) : (tensor<6xi32>, i32) -> tensor<6xi32>
    %whole = arith.addi %half, %half : tensor<6xi32>
    scf.yield %whole : tensor<6xi32>
  }
  return %r : tensor<6xi32>
}

// GIVEN: b = 4
// ANSWER: a * 16 + a
func.func @recursion(%a: tensor<6xi32>, %b: i32) -> tensor<6xi32> {
  %many = call @double_often(%a, %b) : (tensor<6xi32>, i32) -> tensor<6xi32>
  %r = arith.addi %many, %a : tensor<6xi32>
  return %r : tensor<6xi32>
}

func.func private @square(%x: i32) -> i32 {
  %r = arith.muli %x, %x : i32
  return %r : i32
}

func.func private @same(%x: i32) -> i32 {
  return %x : i32
}

// SIZES: 1 2 3 4
// ANSWER: a * a if b else a
func.func @indirect(%a: i32, %b: i1) -> i32 {
  %f = constant @square : (i32) -> i32
  %g = constant @same : (i32) -> i32
  %chosen = arith.select %b, %f, %g : (i32) -> i32
  %r = call_indirect %chosen(%a) : (i32) -> i32
  return %r : i32
}

// ANSWER: a * 4
func.func @affine_tensors(%a: tensor<3xf32>) -> tensor<3xf32> {
  %r = affine.for %i = 0 to 2 iter_args(%x = %a) -> tensor<3xf32> {
    %twice = arith.addf %x, %x : tensor<3xf32>
    affine.yield %twice : tensor<3xf32>
  }
  return %r : tensor<3xf32>
}

// ANSWER: a.max(), a, np.concatenate([a[4:], np.where(np.arange(4) >= 2, a[:4], b[4:])])
func.func @affine_buffers(%a: memref<8xf32>, %b: memref<8xf32>) -> f32 {
  %high = affine.vector_load %a[4] : memref<8xf32>, vector<4xf32>
  affine.vector_store %high, %b[0] : memref<8xf32>, vector<4xf32>
  affine.for %i = 0 to 4 {
    affine.prefetch %a[%i], read, locality<3>, data : memref<8xf32>
    affine.if affine_set<(i) : (i - 2 >= 0)>(%i) {
      %x = affine.load %a[%i] : memref<8xf32>
      affine.store %x, %b[%i + 4] : memref<8xf32>
    }
  }
  %r = affine.parallel (%i) = (0) to (8) reduce ("maximumf") -> f32 {
    %x = affine.load %a[%i] : memref<8xf32>
    affine.yield %x : f32
  }
  return %r : f32
}

// SIZES: 1 2 3 4 5 6
// ANSWER: a // 3, -(-a // 3), a % 3, max(a, 1), (a + 8) // 5, (a + 8) % 5 * 4 + (a + 8) // 5
func.func @affine_indices(%a: index) -> (index, index, index, index, index, index) {
  %floor = affine.apply affine_map<(i) -> (i floordiv 3)>(%a)
  %ceil = affine.apply affine_map<(i) -> (i ceildiv 3)>(%a)
  %rest = affine.apply affine_map<(i) -> (i mod 3)>(%a)
  %most = affine.max affine_map<(i) -> (i, 1)>(%a)
  %flat = affine.apply affine_map<(i) -> (i + 8)>(%a)
  %parts:2 = affine.delinearize_index %flat into (4, 5) : index, index
  %swapped = affine.linearize_index [%parts#1, %parts#0] by (5, 4) : index
  return %floor, %ceil, %rest, %most, %parts#0, %swapped : index, index, index, index, index, index
}
