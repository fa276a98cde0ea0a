// Templates of lanewise.pdll. Lane k is at a running position plus %offsets[k], and `step` says how
// that position moves.

func.func @step_always(%position: index, %is_set: i1) -> index {
  %c1 = arith.constant 1 : index
  %next = arith.addi %position, %c1 : index
  return %next : index
}

func.func @step_if_set(%position: index, %is_set: i1) -> index {
  %step = arith.index_castui %is_set : i1 to index
  %next = arith.addi %position, %step : index
  return %next : index
}

func.func @step_never(%position: index, %is_set: i1) -> index {
  return %position : index
}

func.func @load_by_lane(%memory: $T0, %start: index, %mask: $T2, %rest: $T3, %offsets: $T4) -> $T3 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %count = arith.constant $count : index
  %loaded, %end = scf.for %k = %c0 to %count step %c1
      iter_args(%lanes = %rest, %position = %start) -> ($T3, index) {
    %is_set = vector.extract %mask[%k] : i1 from $T2
    %updated = scf.if %is_set -> $T3 {
      %offset = vector.extract %offsets[%k] : $E4 from $T4
      %distance = "template.as_index_$index"(%offset) : ($E4) -> index
      %at = arith.addi %position, %distance : index
      %element = memref.load %memory[%at] : $T0
      %with = vector.insert %element, %lanes[%k] : $E3 into $T3
      scf.yield %with : $T3
    } else {
      scf.yield %lanes : $T3
    }
    %next = "template.$step"(%position, %is_set) : (index, i1) -> index
    scf.yield %updated, %next : $T3, index
  }
  return %loaded : $T3
}

func.func @store_by_lane(%memory: $T0, %start: index, %mask: $T2, %lanes: $T3, %offsets: $T4) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %count = arith.constant $count : index
  %end = scf.for %k = %c0 to %count step %c1 iter_args(%position = %start) -> index {
    %is_set = vector.extract %mask[%k] : i1 from $T2
    scf.if %is_set {
      %offset = vector.extract %offsets[%k] : $E4 from $T4
      %distance = "template.as_index_$index"(%offset) : ($E4) -> index
      %at = arith.addi %position, %distance : index
      %element = vector.extract %lanes[%k] : $E3 from $T3
      memref.store %element, %memory[%at] : $T0
    }
    %next = "template.$step"(%position, %is_set) : (index, i1) -> index
    scf.yield %next : index
  }
  return
}

func.func @as_index_0(%offset: $T0) -> index {
  %distance = arith.index_cast %offset : $T0 to index
  return %distance : index
}

func.func @as_index_1(%offset: index) -> index {
  return %offset : index
}

func.func @only_lane(%lanes: $T0) -> $E0 {
  %element = vector.extract %lanes[] : $E0 from $T0
  return %element : $E0
}
