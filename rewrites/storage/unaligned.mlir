// Templates of unaligned.pdll. A position counts elements of `width` bits.

// The byte in which an element starts, and how many bits come before it there.
func.func @locate(%position: index) -> (index, i16) {
  %width = arith.constant $width : index
  %c3 = arith.constant 3 : index
  %c7 = arith.constant 7 : index
  %bit = arith.muli %position, %width : index
  %byte = arith.shrui %bit, %c3 : index
  %within = arith.andi %bit, %c7 : index
  %shift = arith.index_cast %within : index to i16
  return %byte, %shift : index, i16
}

// The byte in which `bits` bits end.
func.func @last_byte(%first: index, %shift: i16) -> index {
  %more = arith.constant ${bits - 1} : index
  %c3 = arith.constant 3 : index
  %start = arith.index_cast %shift : i16 to index
  %end = arith.addi %start, %more : index
  %distance = arith.shrui %end, %c3 : index
  %last = arith.addi %first, %distance : index
  return %last : index
}

// The low byte of (high:low) >> shift.
func.func @funnel_bytes(%low: i8, %high: i8, %shift: i16) -> i8 {
  %c8 = arith.constant 8 : i16
  %wide_low = arith.extui %low : i8 to i16
  %wide_high = arith.extui %high : i8 to i16
  %raised = arith.shli %wide_high, %c8 : i16
  %pair = arith.ori %raised, %wide_low : i16
  %shifted = arith.shrui %pair, %shift : i16
  %byte = arith.trunci %shifted : i16 to i8
  return %byte : i8
}

func.func @load_from_byte(%memory: $T0, %position: index) -> i$width {
  %at, %shift = "template.locate"(%position) {width = $width} : (index) -> (index, i16)
  %byte = memref.load %memory[%at] : $T0
  %distance = arith.trunci %shift : i16 to i8
  %shifted = arith.shrui %byte, %distance : i8
  %element = arith.trunci %shifted : i8 to i$width
  return %element : i$width
}

// `bits` bits span `size` bytes or one more, so the last byte is loaded alone. Where it is one of
// the others, its second copy lands past the bits that count.
func.func @load_bits(%memory: $T0, %position: index) -> vector<${size}xi8> {
  %first, %shift = "template.locate"(%position) {width = $width} : (index) -> (index, i16)
  %last = "template.last_byte"(%first, %shift) {bits = $bits} : (index, i16) -> index
  %bytes = vector.load %memory[%first] : $T0, vector<${size}xi8>
  %final = memref.load %memory[%last] : $T0
  %finals = vector.broadcast %final : i8 to vector<${size + 1}xi8>
  %all = vector.insert_strided_slice %bytes, %finals {offsets = [0], strides = [1]}
      : vector<${size}xi8> into vector<${size + 1}xi8>
  %next = vector.extract_strided_slice %all {offsets = [1], sizes = [$size], strides = [1]}
      : vector<${size + 1}xi8> to vector<${size}xi8>
  %aligned = "template.funnel_bytes"(%bytes, %next, %shift)
      : (vector<${size}xi8>, vector<${size}xi8>, i16) -> vector<${size}xi8>
  return %aligned : vector<${size}xi8>
}

func.func @load_element(%memory: $T0, %position: index) -> i$width {
  %first, %shift = "template.locate"(%position) {width = $width} : (index) -> (index, i16)
  %last = "template.last_byte"(%first, %shift) {bits = $width} : (index, i16) -> index
  %low = memref.load %memory[%first] : $T0
  %high = memref.load %memory[%last] : $T0
  %byte = "template.funnel_bytes"(%low, %high, %shift) : (i8, i8, i16) -> i8
  %element = arith.trunci %byte : i8 to i$width
  return %element : i$width
}

// Eight elements fill `width` bytes, so the bitcast works on a multiple of eight.
func.func @load_lanes(%memory: $T0, %position: index) -> vector<${count}xi$width> {
  %bytes = "template.load_bits"(%memory, %position)
      {width = $width, bits = ${count * width}, size = ${(count * width) ceildiv 8}}
      : ($T0, index) -> vector<${(count * width) ceildiv 8}xi8>
  %zeros = arith.constant dense<0> : vector<${(count ceildiv 8) * width}xi8>
  %padded = vector.insert_strided_slice %bytes, %zeros {offsets = [0], strides = [1]}
      : vector<${(count * width) ceildiv 8}xi8> into vector<${(count ceildiv 8) * width}xi8>
  %all = vector.bitcast %padded
      : vector<${(count ceildiv 8) * width}xi8> to vector<${(count ceildiv 8) * 8}xi$width>
  %lanes = vector.extract_strided_slice %all {offsets = [0], sizes = [$count], strides = [1]}
      : vector<${(count ceildiv 8) * 8}xi$width> to vector<${count}xi$width>
  return %lanes : vector<${count}xi$width>
}

// These replace the bits of a byte that are set in %mask.
func.func @merge_plainly(%memory: $T0, %at: index, %byte: i8, %mask: i8) {
  %ones = arith.constant -1 : i8
  %others = arith.xori %mask, %ones : i8
  %new = arith.andi %byte, %mask : i8
  %old = memref.load %memory[%at] : $T0
  %kept = arith.andi %old, %others : i8
  %merged = arith.ori %kept, %new : i8
  memref.store %merged, %memory[%at] : $T0
  return
}

func.func @merge_atomically(%memory: $T0, %at: index, %byte: i8, %mask: i8) {
  %ones = arith.constant -1 : i8
  %others = arith.xori %mask, %ones : i8
  %new = arith.andi %byte, %mask : i8
  %old = memref.atomic_rmw andi %others, %memory[%at] : (i8, $T0) -> i8
  %cleared = memref.atomic_rmw ori %new, %memory[%at] : (i8, $T0) -> i8
  return
}

func.func @store_into_byte(%element: $T0, %memory: $T1, %position: index) {
  %at, %shift = "template.locate"(%position) {width = $width} : (index) -> (index, i16)
  %ones = arith.constant -1 : $T0
  %byte:2 = "template.straddle"(%element, %shift) : ($T0, i16) -> (i8, i8)
  %mask:2 = "template.straddle"(%ones, %shift) : ($T0, i16) -> (i8, i8)
  "template.$merge"(%memory, %at, %byte#0, %mask#0) : ($T1, index, i8, i8) -> ()
  return
}

// Stores the first `bits` bits of %bytes, which has `size` bytes: at least one to spare.
func.func @store_bits(%bytes: $T0, %memory: $T1, %position: index) {
  %first, %shift = "template.locate"(%position) {width = $width} : (index) -> (index, i16)
  %zeros = arith.constant dense<0> : vector<${size + 1}xi8>
  %delayed = vector.insert_strided_slice %bytes, %zeros {offsets = [1], strides = [1]}
      : $T0 into vector<${size + 1}xi8>
  %previous = vector.extract_strided_slice %delayed {offsets = [0], sizes = [$size], strides = [1]}
      : vector<${size + 1}xi8> to $T0
  %c8 = arith.constant 8 : i16
  %back = arith.subi %c8, %shift : i16
  %placed = "template.funnel_bytes"(%previous, %bytes, %back) : ($T0, $T0, i16) -> $T0

  "template.store_edge"(%placed, %memory, %first, %shift)
      {bits = $bits, merge = "$merge", at = 0} : ($T0, $T1, index, i16) -> ()
  "template.$middle"(%placed, %memory, %first)
      {size = ${bits floordiv 8 - 1}} : ($T0, $T1, index) -> ()
  "template.store_edge"(%placed, %memory, %first, %shift)
      {bits = $bits, merge = "$merge", at = ${bits floordiv 8}} : ($T0, $T1, index, i16) -> ()
  "template.store_edge"(%placed, %memory, %first, %shift)
      {bits = $bits, merge = "$merge", at = ${bits ceildiv 8}} : ($T0, $T1, index, i16) -> ()
  return
}

func.func @store_middle(%placed: $T0, %memory: $T1, %first: index) {
  %c1 = arith.constant 1 : index
  %second = arith.addi %first, %c1 : index
  %middle = vector.extract_strided_slice %placed {offsets = [1], sizes = [$size], strides = [1]}
      : $T0 to vector<${size}xi8>
  vector.store %middle, %memory[%second] : $T1, vector<${size}xi8>
  return
}

func.func @store_no_middle(%placed: $T0, %memory: $T1, %first: index) {
  return
}

// Merges what the bits cover of byte number `at`. If that is nothing, the last byte stands in for it.
func.func @store_edge(%placed: $T0, %memory: $T1, %first: index, %shift: i16) {
  %from_start = "template.bits_from"(%shift) {offset = ${0 - 8 * at}} : (i16) -> i8
  %from_end = "template.bits_from"(%shift) {offset = ${bits - 8 * at}} : (i16) -> i8
  %mask = arith.xori %from_start, %from_end : i8
  %distance = arith.constant $at : index
  %wanted = arith.addi %first, %distance : index
  %last = "template.last_byte"(%first, %shift) {bits = $bits} : (index, i16) -> index
  %at = arith.minui %wanted, %last : index
  %byte = vector.extract %placed[$at] : i8 from $T0
  "template.$merge"(%memory, %at, %byte, %mask) : ($T1, index, i8, i8) -> ()
  return
}

// A mask of the bits of a byte that are numbered shift + offset or more.
func.func @bits_from(%shift: i16) -> i8 {
  %offset = arith.constant $offset : i32
  %c0 = arith.constant 0 : i32
  %c8 = arith.constant 8 : i32
  %ones = arith.constant 255 : i32
  %wide = arith.extui %shift : i16 to i32
  %bit = arith.addi %wide, %offset : i32
  %not_before = arith.maxsi %bit, %c0 : i32
  %within = arith.minsi %not_before, %c8 : i32
  %shifted = arith.shli %ones, %within : i32
  %mask = arith.trunci %shifted : i32 to i8
  return %mask : i8
}

// An element that ends in its first byte merges nothing into that byte the second time.
func.func @store_element(%element: $T0, %memory: $T1, %position: index) {
  %first, %shift = "template.locate"(%position) {width = $width} : (index) -> (index, i16)
  %last = "template.last_byte"(%first, %shift) {bits = $width} : (index, i16) -> index
  %ones = arith.constant -1 : $T0
  %low, %high = "template.straddle"(%element, %shift) : ($T0, i16) -> (i8, i8)
  %low_mask, %high_mask = "template.straddle"(%ones, %shift) : ($T0, i16) -> (i8, i8)
  "template.$merge"(%memory, %first, %low, %low_mask) : ($T1, index, i8, i8) -> ()
  "template.$merge"(%memory, %last, %high, %high_mask) : ($T1, index, i8, i8) -> ()
  return
}

func.func @straddle(%element: $T0, %shift: i16) -> (i8, i8) {
  %c8 = arith.constant 8 : i16
  // Poison must not spread to the element's neighbours.
  %frozen = llvm.freeze %element : $T0
  %wide = arith.extui %frozen : $T0 to i16
  %placed = arith.shli %wide, %shift : i16
  %upper = arith.shrui %placed, %c8 : i16
  %low = arith.trunci %placed : i16 to i8
  %high = arith.trunci %upper : i16 to i8
  return %low, %high : i8, i8
}

func.func @store_lanes(%lanes: $T0, %memory: $T1, %position: index) {
  %zeros = arith.constant dense<0> : vector<${(count ceildiv 8 + 1) * 8}x$E0>
  %frozen = llvm.freeze %lanes : $T0
  %padded = vector.insert_strided_slice %frozen, %zeros {offsets = [0], strides = [1]}
      : $T0 into vector<${(count ceildiv 8 + 1) * 8}x$E0>
  %bytes = vector.bitcast %padded
      : vector<${(count ceildiv 8 + 1) * 8}x$E0> to vector<${(count ceildiv 8 + 1) * width}xi8>
  "template.store_bits"(%bytes, %memory, %position)
      {width = $width, bits = ${count * width}, size = ${(count ceildiv 8 + 1) * width},
       merge = "$merge", middle = "$middle"}
      : (vector<${(count ceildiv 8 + 1) * width}xi8>, $T1, index) -> ()
  return
}
