func.func @sizes(%a: tensor<?xi32>, %which: i1) -> (index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %looped = scf.for %i = %c0 to %c3 step %c1 iter_args(%x = %a) -> tensor<?xi32> {
    %twice = arith.addi %x, %x : tensor<?xi32>
    scf.yield %twice : tensor<?xi32>
  }
  %either = scf.if %which -> tensor<?xi32> {
    %long = tensor.concat dim(0) %a, %a : (tensor<?xi32>, tensor<?xi32>) -> tensor<?xi32>
    scf.yield %long : tensor<?xi32>
  } else {
    scf.yield %a : tensor<?xi32>
  }
  %same = tensor.dim %looped, %c0 : tensor<?xi32>
  %chosen = tensor.dim %either, %c0 : tensor<?xi32>
  return %same, %chosen : index, index
}

func.func @formula(%n: index, %which: i1) -> index {
  %chosen = scf.if %which -> index {
    %twice = arith.addi %n, %n : index
    scf.yield %twice : index
  } else {
    scf.yield %n : index
  }
  return %chosen : index
}
