func.func @first_byte(%buffer: $T0) -> index {
  %first = memref.extract_aligned_pointer_as_index %buffer : $T0 -> index
  return %first : index
}

func.func @end_byte(%buffer: $T0) -> index {
  %c0 = arith.constant 0 : index
  %first = "template.first_byte"(%buffer) : ($T0) -> index
  %size = memref.dim %buffer, %c0 : $T0
  %end = affine.apply affine_map<()[first, size] -> (first + size * ${W0 floordiv 8})>()[%first, %size]
  return %end : index
}

func.func @test_for_overlap(%index: index, %from: index, %to: index, %written: $T3, %firsts: $T4, %ends: $T4) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %first = "template.first_byte"(%written) : ($T3) -> index
  %end = "template.end_byte"(%written) : ($T3) -> index
  %own_firsts = vector.broadcast %first : index to $T4
  %own_ends = vector.broadcast %end : index to $T4
  %later_first = arith.maxui %firsts, %own_firsts : $T4
  %earlier_end = arith.minui %ends, %own_ends : $T4
  %shared = arith.subi %earlier_end, %later_first : $T4
  %most_shared = vector.reduction <maxsi>, %shared : $T4 into index
  %apart = arith.cmpi sle, %most_shared, %c0 : index
  %runs = arith.cmpi slt, %from, %to : index
  %both = arith.andi %apart, %runs : i1
  scf.if %both {
    %trips = affine.apply affine_map<()[from, to] -> ((to - from) ceildiv $step)>()[%from, %to]
    scf.for %t = %c0 to %trips step %c1 {
      %i = affine.apply affine_map<(t)[from] -> (from + t * $step)>(%t)[%from]
      "template.body"(%index, %index, %i) : (index, index, index) -> ()
    } {apart = $copies}
  } else {
    %step = arith.constant $step : index
    scf.for %i = %from to %to step %step {
      "template.body"(%index, %index, %i) : (index, index, index) -> ()
    } {done}
  }
  return
}
