func.func @call_neon(%a: $T0, %b: $T1) -> $R0 {
  %result = llvm.call_intrinsic "llvm.aarch64.neon.$name"(%a, %b) : ($T0, $T1) -> $R0
  return %result : $R0
}

func.func @call_neon_accumulator(%sum: $T0, %a: $T1, %b: $T2) -> $T0 {
  %result = llvm.call_intrinsic "llvm.aarch64.neon.$name"(%sum, %a, %b) : ($T0, $T1, $T2) -> $T0
  return %result : $T0
}

func.func @add_long_pairs(%halves: vector<8xi16>) -> vector<4xi32> {
  %words = llvm.call_intrinsic "llvm.aarch64.neon.saddlp"(%halves) : (vector<8xi16>) -> vector<4xi32>
  return %words : vector<4xi32>
}

// Byte b of entry i is byte 4 * i + b of the table, which fills one register, two or four.
func.func @look_up_words(%table: $T0, %codes: vector<4xi8>) -> vector<4x$E0> {
  %last = arith.constant dense<${entries - 1}> : vector<4xi32>
  %each_byte = arith.constant dense<0x04040404> : vector<4xi32>
  %which_byte = arith.constant dense<0x03020100> : vector<4xi32>
  %wide = arith.extui %codes : vector<4xi8> to vector<4xi32>
  %wrapped = arith.andi %wide, %last : vector<4xi32>
  %firsts = arith.muli %wrapped, %each_byte : vector<4xi32>
  %words = arith.addi %firsts, %which_byte : vector<4xi32>
  %places = vector.bitcast %words : vector<4xi32> to vector<16xi8>
  %bytes = vector.bitcast %table : $T0 to vector<${entries * 4}xi8>
  $[registers;
  %part$item = vector.extract_strided_slice %bytes {offsets = [${item * 16}], sizes = [16], strides = [1]}
      : vector<${entries * 4}xi8> to vector<16xi8>
  ]
  %found = llvm.call_intrinsic "llvm.aarch64.neon.tbl${entries floordiv 4}"($[registers; %part$item, ] %places)
      : ($[registers; vector<16xi8>, ] vector<16xi8>) -> vector<16xi8>
  %result = vector.bitcast %found : vector<16xi8> to vector<4x$E0>
  return %result : vector<4x$E0>
}

func.func @float_to_bf16(%x: f32) -> bf16 {
  %narrow = llvm.fptrunc %x : f32 to bf16
  %bits = llvm.bitcast %narrow : bf16 to i16
  %result = arith.bitcast %bits : i16 to bf16
  return %result : bf16
}

func.func @is_odd(%row: index) -> i1 {
  %odd = arith.index_castui %row : index to i1
  return %odd : i1
}

// LLVM selects `zip` for a shuffle of whole runs, but copies and inserts for one of their bytes.
func.func @both_rows(%bytes: $T0, %row: index) -> vector<16xi8> {
  %runs = vector.bitcast %bytes : $T0 to vector<${count}xi64>
  %even_row = affine.apply affine_map<(r) -> (r - r mod 2)>(%row)
  %odd_row = affine.apply affine_map<(r) -> (r - r mod 2 + 1)>(%row)
  %even = "template.at"(%runs, %row, %even_row) : (vector<${count}xi64>, index, index) -> vector<${count}xi64>
  %odd = "template.at"(%runs, %row, %odd_row) : (vector<${count}xi64>, index, index) -> vector<${count}xi64>
  %pair = vector.shuffle %even, %odd [$run, ${count + run}] : vector<${count}xi64>, vector<${count}xi64>
  %both = vector.bitcast %pair : vector<2xi64> to vector<16xi8>
  return %both : vector<16xi8>
}

func.func @call_bfdot(%sum: vector<4xf32>, %a: vector<4xi32>, %b: vector<4xi32>) -> vector<4xf32> {
  %left = llvm.bitcast %a : vector<4xi32> to vector<8xbf16>
  %right = llvm.bitcast %b : vector<4xi32> to vector<8xbf16>
  %result = llvm.call_intrinsic "llvm.aarch64.neon.bfdot"(%sum, %left, %right)
      : (vector<4xf32>, vector<8xbf16>, vector<8xbf16>) -> vector<4xf32>
  return %result : vector<4xf32>
}
