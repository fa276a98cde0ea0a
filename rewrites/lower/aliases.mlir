// The first bit that a buffer touches, and the one after its last. An empty buffer has one bit.
func.func @extent(%buffer: $T0) -> (index, index) {
  %c0 = arith.constant 0 : index
  %pointer = memref.extract_aligned_pointer_as_index %buffer : $T0 -> index
  %base, %first0 $[rank; , %size$item] $[rank; , %stride$item] = memref.extract_strided_metadata %buffer
      : $T0 -> memref<$E0>, index $[rank; , index, index]
  %last0 = arith.addi %first0, %c0 : index
  $[rank;
    %steps$item = affine.max affine_map<(n) -> (n - 1, 0)>(%size$item)
    %reach$item = arith.muli %steps$item, %stride$item : index
    %back$item = arith.minsi %reach$item, %c0 : index
    %forth$item = arith.maxsi %reach$item, %c0 : index
    %first${item + 1} = arith.addi %first$item, %back$item : index
    %last${item + 1} = arith.addi %last$item, %forth$item : index]
  // Elements of an odd width lie packed below a byte, and padded above it.
  %bits = "template.stored_bits"() {width = $W0} : () -> index
  %begin = affine.apply affine_map<(p, i)[bits] -> (p * 8 + i * bits)>(%pointer, %first$rank)[%bits]
  %end = affine.apply affine_map<(p, i)[bits] -> (p * 8 + (i + 1) * bits)>(%pointer, %last$rank)[%bits]
  return %begin, %end : index, index
}

func.func @stored_bits() -> index {
  %width = arith.constant $width : index
  %below = arith.constant ${width - 1} : index
  %zeros = math.ctlz %below : index
  %all = arith.constant 64 : index
  %one = arith.constant 1 : index
  %log = arith.subi %all, %zeros : index
  %padded = arith.shli %one, %log : index
  %byte = arith.constant 8 : index
  %is_packed = arith.cmpi ult, %below, %byte : index
  %is_flag = arith.cmpi eq, %width, %one : index
  %small = arith.select %is_flag, %byte, %width : index
  %bits = arith.select %is_packed, %small, %padded : index
  return %bits : index
}

// Counts the pairs of an output and a buffer that overlap. The outputs come first.
func.func @are_apart($[count: %begin$item: index, %end$item: index]) -> i1 {
  %begins = vector.from_elements $[count: %begin$item] : vector<${count}xindex>
  %ends = vector.from_elements $[count: %end$item] : vector<${count}xindex>
  %total0 = arith.constant 0 : i32
  $[written;
    %own_begins$item = vector.broadcast %begin$item : index to vector<${count}xindex>
    %own_ends$item = vector.broadcast %end$item : index to vector<${count}xindex>
    %later$item = arith.maxsi %begins, %own_begins$item : vector<${count}xindex>
    %earlier$item = arith.minsi %ends, %own_ends$item : vector<${count}xindex>
    %meets$item = arith.cmpi slt, %later$item, %earlier$item : vector<${count}xindex>
    %ones$item = arith.extui %meets$item : vector<${count}xi1> to vector<${count}xi32>
    %total${item + 1} = vector.reduction <add>, %ones$item, %total$item : vector<${count}xi32> into i32]
  %harmless = arith.constant $harmless : i32
  %apart = arith.cmpi sle, %total$written, %harmless : i32
  return %apart : i1
}

// The result only lets a rule find the op.
func.func @only_if(%condition: i1) -> i1 {
  %same = scf.if %condition -> i1 {
    scf.yield %condition : i1
  } else {
    scf.yield %condition : i1
  }
  return %same : i1
}
