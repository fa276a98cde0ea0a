// How many elements the axes from %first on span: the stride of the axis before.
func.func @span_from(%tensor: $T0, %first: index) -> index {
  %c1 = arith.constant 1 : index
  %rank = tensor.rank %tensor : $T0
  %span = scf.for %axis = %first to %rank step %c1 iter_args(%so_far = %c1) -> index {
    %size = tensor.dim %tensor, %axis : $T0
    %next = arith.muli %so_far, %size : index
    scf.yield %next : index
  }
  return %span : index
}

func.func @flattened(%tensor: $T0) -> tensor<?x$E0> {
  %c0 = arith.constant 0 : index
  %count = "template.span_from"(%tensor, %c0) : ($T0, index) -> index
  %shape = tensor.from_elements %count : tensor<1xindex>
  %flat = tensor.reshape %tensor(%shape) : ($T0, tensor<1xindex>) -> tensor<?x$E0>
  return %flat : tensor<?x$E0>
}

func.func @shaped_like(%flat: $T0, %like: $T1) -> $T1 {
  %shape = tensor.generate {
  ^bb0(%axis: index):
    %size = tensor.dim %like, %axis : $T1
    tensor.yield %size : index
  } : tensor<${rank}xindex>
  %shaped = tensor.reshape %flat(%shape) : ($T0, tensor<${rank}xindex>) -> $T1
  // The copy shows that the sizes do not depend on the data.
  %copy = linalg.copy ins(%shaped : $T1) outs(%like : $T1) -> $T1
  return %copy : $T1
}

// %left and %right are the arguments of the op's region.
func.func @scan(%x: $T0, %left: $E0, %right: $E0) -> $T0 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %axis = arith.constant $axis : index
  %inner = arith.constant ${axis + 1} : index
  %stride = "template.span_from"(%x, %inner) : ($T0, index) -> index
  %period = "template.span_from"(%x, %axis) : ($T0, index) -> index
  %flat = "template.flattened"(%x) : ($T0) -> tensor<?x$E0>
  %count = tensor.dim %flat, %c0 : tensor<?x$E0>
  %totals = scf.for %at = %c0 to %count step %c1 iter_args(%y = %flat) -> tensor<?x$E0> {
    %phase = arith.remui %at, %period : index
    %is_first = arith.cmpi ult, %phase, %stride : index
    %own = tensor.extract %y[%at] : tensor<?x$E0>
    %total = scf.if %is_first -> $E0 {
      scf.yield %own : $E0
    } else {
      %before = arith.subi %at, %stride : index
      %so_far = tensor.extract %y[%before] : tensor<?x$E0>
      %both = "template.body"(%left, %left, %so_far, %right, %own) : ($E0, $E0, $E0, $E0, $E0) -> $E0
      scf.yield %both : $E0
    }
    %next = tensor.insert %total into %y[%at] : tensor<?x$E0>
    scf.yield %next : tensor<?x$E0>
  }
  %result = "template.shaped_like"(%totals, %x) {rank = $rank} : (tensor<?x$E0>, $T0) -> $T0
  return %result : $T0
}

// The axes of %updates after the first run along the last axes of %original.
func.func @scatter(%updates: $T0, %indices: $T1, %original: $T2, %new: $E0, %old: $E0) -> $T2 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rank = arith.constant $rank : index
  %depth = arith.constant $depth : index
  %first_sliced = arith.constant ${rank - slice_rank} : index
  %axes = arith.constant dense<[$axes]> : tensor<${depth}xindex>
  %source = "template.flattened"(%updates) : ($T0) -> tensor<?x$E0>
  %flat = "template.flattened"(%original) : ($T2) -> tensor<?x$E0>
  %count = tensor.dim %source, %c0 : tensor<?x$E0>
  %slice = "template.span_from"(%updates, %c1) : ($T0, index) -> index
  %slices = tensor.dim %updates, %c0 : $T0
  %listed = tensor.dim %indices, %c0 : $T1
  %enough = arith.cmpi eq, %slices, %listed : index
  cf.assert %enough, "a scatter needs one row of indices for each slice"

  %updated = scf.for %from = %c0 to %count step %c1 iter_args(%y = %flat) -> tensor<?x$E0> {
    %n = arith.divui %from, %slice : index
    %to = scf.for %axis = %c0 to %rank step %c1 iter_args(%outer = %c0) -> index {
      %is_sliced = arith.cmpi uge, %axis, %first_sliced : index
      %within = scf.if %is_sliced -> index {
        %past = arith.subi %axis, %first_sliced : index
        %own = arith.addi %past, %c1 : index
        %inner = arith.addi %own, %c1 : index
        %stride = "template.span_from"(%updates, %inner) : ($T0, index) -> index
        %extent = tensor.dim %updates, %own : $T0
        %steps = arith.divui %from, %stride : index
        %place = arith.remui %steps, %extent : index
        scf.yield %place : index
      } else {
        scf.yield %c0 : index
      }
      %position = scf.for %column = %c0 to %depth step %c1 iter_args(%sum = %within) -> index {
        %named = tensor.extract %axes[%column] : tensor<${depth}xindex>
        %is_here = arith.cmpi eq, %named, %axis : index
        %number = tensor.extract %indices[%n, %column] : $T1
        %start = arith.index_cast %number : $E1 to index
        %moved = arith.addi %sum, %start : index
        %next = arith.select %is_here, %moved, %sum : index
        scf.yield %next : index
      }
      %size = tensor.dim %original, %axis : $T2
      %fits = arith.cmpi ult, %position, %size : index
      cf.assert %fits, "a scatter's index is out of range"
      %scaled = arith.muli %outer, %size : index
      %offset = arith.addi %scaled, %position : index
      scf.yield %offset : index
    }
    %update = tensor.extract %source[%from] : tensor<?x$E0>
    %present = tensor.extract %y[%to] : tensor<?x$E0>
    %both = "template.body"(%new, %new, %update, %old, %present) : ($E0, $E0, $E0, $E0, $E0) -> $E0
    %next = tensor.insert %both into %y[%to] : tensor<?x$E0>
    scf.yield %next : tensor<?x$E0>
  }
  %result = "template.shaped_like"(%updated, %original) {rank = $rank} : (tensor<?x$E0>, $T2) -> $T2
  return %result : $T2
}
