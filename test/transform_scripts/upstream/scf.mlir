// Programs that upstream's patterns and lowerings of scf and cf get wrong, and their relatives.
// RUN: %python -m support.answers %s

// WhileMoveIfDown gives the body the else value for the second use of one result.
// GIVEN: a = 20
// ANSWER: 3 + 9 + 27
func.func @while_forwards_twice(%a: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %three = arith.constant 3 : i32
  %r:3 = scf.while (%power = %one, %sum = %zero) : (i32, i32) -> (i32, i32, i32) {
    %more = arith.cmpi slt, %power, %a : i32
    %next = scf.if %more -> i32 {
      %p = arith.muli %power, %three : i32
      scf.yield %p : i32
    } else {
      scf.yield %a : i32
    }
    scf.condition(%more) %sum, %next, %next : i32, i32, i32
  } do {
  ^bb0(%before: i32, %power: i32, %term: i32):
    %after = arith.addi %before, %term : i32
    scf.yield %power, %after : i32, i32
  }
  return %r#0 : i32
}

// WhileOpAlignBeforeArgs and the removal of duplicates must keep values apart that only start equal.
// GIVEN: a, b = 1, 30
// ANSWER: 34, 21
func.func @while_starts_equal(%a: i32, %b: i32) -> (i32, i32) {
  %r:2 = scf.while (%x = %a, %y = %a) : (i32, i32) -> (i32, i32) {
    %more = arith.cmpi slt, %y, %b : i32
    scf.condition(%more) %y, %x : i32, i32
  } do {
  ^bb0(%y: i32, %x: i32):
    %sum = arith.addi %x, %y : i32
    scf.yield %y, %sum : i32, i32
  }
  return %r#0, %r#1 : i32, i32
}

// constantTripCount must not divide an unsigned range as if it were signed.
// ANSWER: a + 2, a + 3
func.func @unsigned_trip_count(%a: i32) -> (i32, i32) {
  %one = arith.constant 1 : i32
  %from = arith.constant 0 : i8
  %to = arith.constant 200 : i8
  %by = arith.constant 100 : i8
  %r = scf.for unsigned %i = %from to %to step %by iter_args(%x = %a) -> i32 : i8 {
    %y = arith.addi %x, %one : i32
    scf.yield %y : i32
  }
  %low = arith.constant 0 : i16
  %high = arith.constant 60000 : i16
  %stride = arith.constant 20000 : i16
  %s = scf.for unsigned %i = %low to %high step %stride iter_args(%x = %a) -> i32 : i16 {
    %y = arith.addi %x, %one : i32
    scf.yield %y : i32
  }
  return %r, %s : i32, i32
}

// constantTripCount subtracts signed bounds in their own width, where the range overflows.
// ANSWER: a + 2, a + 4
func.func @wide_signed_range(%a: i32) -> (i32, i32) {
  %one = arith.constant 1 : i32
  %from = arith.constant -100 : i8
  %to = arith.constant 100 : i8
  %r = scf.for %i = %from to %to step %to iter_args(%x = %a) -> i32 : i8 {
    %y = arith.addi %x, %one : i32
    scf.yield %y : i32
  }
  %low = arith.constant -2000000000 : i32
  %high = arith.constant 2000000000 : i32
  %stride = arith.constant 1000000000 : i32
  %s = scf.for %i = %low to %high step %stride iter_args(%x = %a) -> i32 : i32 {
    %y = arith.addi %x, %one : i32
    scf.yield %y : i32
  }
  return %r, %s : i32, i32
}

// constantTripCount reads the c of an unsigned bound lb + c as signed, and finds no iteration.
// GIVEN: a, b = 5, 120
// ANSWER: a, a, a + 2
func.func @range_from_offset(%a: i8, %b: i8) -> (i8, i8, i8) {
  %one = arith.constant 1 : i8
  %c10 = arith.constant 10 : i8
  %c100 = arith.constant 100 : i8
  %back = arith.constant -1 : i8
  %far = arith.constant 200 : i8
  %wrapped = arith.addi %b, %c10 : i8
  %r = scf.for %i = %b to %wrapped step %c10 iter_args(%x = %a) -> i8 : i8 {
    %y = arith.addi %x, %one : i8
    scf.yield %y : i8
  }
  %below = arith.addi %b, %back overflow<nsw> : i8
  %s = scf.for %i = %b to %below step %c10 iter_args(%x = %a) -> i8 : i8 {
    %y = arith.addi %x, %one : i8
    scf.yield %y : i8
  }
  %above = arith.addi %a, %far overflow<nuw> : i8
  %t = scf.for unsigned %i = %a to %above step %c100 iter_args(%x = %a) -> i8 : i8 {
    %y = arith.addi %x, %one : i8
    scf.yield %y : i8
  }
  return %r, %s, %t : i8, i8, i8
}

// convert-scf-to-cf cuts the operand of index_switch to 32 bits.
// GIVEN: a, b, c = 2**32 + 1, 10, 20
// ANSWER: c
func.func @switch_on_wide_value(%a: index, %b: i32, %c: i32) -> i32 {
  %r = scf.index_switch %a -> i32
  case 1 { scf.yield %b : i32 }
  default { scf.yield %c : i32 }
  return %r : i32
}

// It cuts the cases too.
// GIVEN: a, b, c = 2, 10, 20
// ANSWER: c
func.func @switch_with_wide_case(%a: index, %b: i32, %c: i32) -> i32 {
  %r = scf.index_switch %a -> i32
  case 4294967298 { scf.yield %b : i32 }
  default { scf.yield %c : i32 }
  return %r : i32
}

// scf::promote orders the results of a single iteration by its insertions, not by its outputs.
// ANSWER: np.r_[c, a[2:]], np.r_[b[:2], c]
func.func @forall_once_out_of_order(%a: tensor<4xi32>, %b: tensor<4xi32>, %c: tensor<2xi32>)
    -> (tensor<4xi32>, tensor<4xi32>) {
  %r:2 = scf.forall (%i) in (1) shared_outs(%x = %a, %y = %b) -> (tensor<4xi32>, tensor<4xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %c into %y[2] [2] [1] : tensor<2xi32> into tensor<4xi32>
      tensor.parallel_insert_slice %c into %x[%i] [2] [1] : tensor<2xi32> into tensor<4xi32>
    }
  }
  return %r#0, %r#1 : tensor<4xi32>, tensor<4xi32>
}

// scf::promote also expects one insertion for each output.
// ANSWER: np.r_[b, a[2], c]
func.func @forall_once_inserts_twice(%a: tensor<5xi32>, %b: tensor<2xi32>, %c: tensor<2xi32>)
    -> tensor<5xi32> {
  %r = scf.forall (%i) in (1) shared_outs(%x = %a) -> tensor<5xi32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %b into %x[%i] [2] [1] : tensor<2xi32> into tensor<5xi32>
      tensor.parallel_insert_slice %c into %x[3] [2] [1] : tensor<2xi32> into tensor<5xi32>
    }
  }
  return %r : tensor<5xi32>
}

// FoldTensorCastOfOutputIntoForallOp pairs insertions with outputs by their order.
// ANSWER: np.r_[c, c, a[2:]], np.r_[d, d, b[2:]]
func.func @forall_cast_out_of_order(%a: tensor<4xi32>, %b: tensor<4xi32>, %c: tensor<1xi32>,
                                    %d: tensor<1xi32>) -> (tensor<4xi32>, tensor<4xi32>) {
  %p = tensor.cast %a : tensor<4xi32> to tensor<?xi32>
  %q = tensor.cast %b : tensor<4xi32> to tensor<?xi32>
  %o:2 = scf.forall (%i) in (2) shared_outs(%x = %p, %y = %q) -> (tensor<?xi32>, tensor<?xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %d into %y[%i] [1] [1] : tensor<1xi32> into tensor<?xi32>
      tensor.parallel_insert_slice %c into %x[%i] [1] [1] : tensor<1xi32> into tensor<?xi32>
    }
  }
  %r = tensor.cast %o#0 : tensor<?xi32> to tensor<4xi32>
  %s = tensor.cast %o#1 : tensor<?xi32> to tensor<4xi32>
  return %r, %s : tensor<4xi32>, tensor<4xi32>
}

// ForOpTensorCastFolder gives every iteration the static size of the first.
// GIVEN: b = 3
// ANSWER: a[3:]
func.func @loop_shrinks_tensor(%a: tensor<6xi32>, %b: index) -> tensor<3xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %start = tensor.cast %a : tensor<6xi32> to tensor<?xi32>
  %rest = scf.for %i = %c0 to %b step %c1 iter_args(%x = %start) -> tensor<?xi32> {
    %n = tensor.dim %x, %c0 : tensor<?xi32>
    %m = arith.subi %n, %c1 : index
    %y = tensor.extract_slice %x[1] [%m] [1] : tensor<?xi32> to tensor<?xi32>
    scf.yield %y : tensor<?xi32>
  }
  %r = tensor.cast %rest : tensor<?xi32> to tensor<3xi32>
  return %r : tensor<3xi32>
}

// One-shot bufferization must copy tensors that a loop swaps and writes.
// GIVEN: c = 3
// ANSWER: b + 1, a + 2
func.func @loop_swaps_tensors(%a: tensor<4xi32>, %b: tensor<4xi32>, %c: index)
    -> (tensor<4xi32>, tensor<4xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %ones = arith.constant dense<1> : tensor<4xi32>
  %r:2 = scf.for %i = %c0 to %c step %c1 iter_args(%x = %a, %y = %b) -> (tensor<4xi32>, tensor<4xi32>) {
    %z = arith.addi %x, %ones : tensor<4xi32>
    scf.yield %y, %z : tensor<4xi32>, tensor<4xi32>
  }
  return %r#0, %r#1 : tensor<4xi32>, tensor<4xi32>
}

// Likewise one that it yields twice, where only one of the two is then written.
// GIVEN: b = 3
// ANSWER: np.r_[[9] * 3, a[3]], a[:3].sum()
func.func @loop_yields_tensor_twice(%a: tensor<4xi32>, %b: index) -> (tensor<4xi32>, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %nine = arith.constant 9 : i32
  %r:3 = scf.for %i = %c0 to %b step %c1 iter_args(%x = %a, %y = %a, %sum = %zero)
      -> (tensor<4xi32>, tensor<4xi32>, i32) {
    %z = tensor.insert %nine into %x[%i] : tensor<4xi32>
    %old = tensor.extract %y[%i] : tensor<4xi32>
    %next = arith.addi %sum, %old : i32
    scf.yield %z, %z, %next : tensor<4xi32>, tensor<4xi32>, i32
  }
  return %r#0, %r#2 : tensor<4xi32>, i32
}

// One-shot bufferization must keep the init of a loop that overwrites it, since it may never run.
// GIVEN: c = 0
// ANSWER: a, a * 0 + b
func.func @empty_loop_keeps_init(%a: tensor<4xi32>, %b: i32, %c: index) -> (tensor<4xi32>, tensor<4xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %c step %c1 iter_args(%x = %a) -> tensor<4xi32> {
    %y = linalg.fill ins(%b : i32) outs(%x : tensor<4xi32>) -> tensor<4xi32>
    scf.yield %y : tensor<4xi32>
  }
  %s = linalg.fill ins(%b : i32) outs(%a : tensor<4xi32>) -> tensor<4xi32>
  return %r, %s : tensor<4xi32>, tensor<4xi32>
}

// ParallelOpSingleOrZeroIterationDimsFolder must apply a reduction in order, from a negative start.
// ANSWER: a - 3, a - 3 - 1 + 1
func.func @parallel_from_negative(%a: index) -> (index, index) {
  %from = arith.constant -3 : index
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %r = scf.parallel (%i) = (%from) to (%c2) step (%c9) init (%a) -> index {
    scf.reduce(%i : index) {
    ^bb0(%x: index, %y: index):
      %z = arith.addi %x, %y : index
      scf.reduce.return %z : index
    }
  }
  %s = scf.parallel (%i, %j) = (%from, %from) to (%c2, %c2) step (%c9, %c2) init (%a) -> index {
    scf.reduce(%j : index) {
    ^bb0(%x: index, %y: index):
      %z = arith.addi %x, %y : index
      scf.reduce.return %z : index
    }
  }
  return %r, %s : index, index
}

// The patterns that skip a block must keep its argument, which a later block reads.
// GIVEN: a, b, c = True, 4, 7
// ANSWER: 8
func.func @branch_through_block(%a: i1, %b: i32, %c: i32) -> i32 {
  cf.cond_br %a, ^join(%b : i32), ^other
^other:
  %square = arith.muli %c, %c : i32
  cf.br ^join(%square : i32)
^join(%x: i32):
  cf.br ^test(%x : i32)
^test(%y: i32):
  %more = arith.cmpi slt, %y, %c : i32
  %next = arith.addi %y, %x : i32
  cf.cond_br %more, ^test(%next : i32), ^done
^done:
  return %y : i32
}
