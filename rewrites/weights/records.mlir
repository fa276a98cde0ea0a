// Record b has only bit b set.
func.func @single_bits() -> tensor<${8 * bytes}x${bytes}xi8> {
  %empty = tensor.empty() : tensor<${8 * bytes}x${bytes}xi8>
  %records = linalg.map outs(%empty : tensor<${8 * bytes}x${bytes}xi8>) (%unused: i8) {
    %none = arith.constant 0 : i8
    %one = arith.constant 1 : i8
    %eight = arith.constant 8 : index
    %record = linalg.index 0 : index
    %byte = linalg.index 1 : index
    %home = arith.divui %record, %eight : index
    %bit = arith.remui %record, %eight : index
    %shift = arith.index_castui %bit : index to i8
    %set = arith.shli %one, %shift : i8
    %is_home = arith.cmpi eq, %byte, %home : index
    %value = arith.select %is_home, %set, %none : i8
    linalg.yield %value : i8
  }
  return %records : tensor<${8 * bytes}x${bytes}xi8>
}

// The low 32 bits of each element, in one row.
func.func @as_words(%field: $T0) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %sized = tensor.cast %field : $T0 to tensor<$[rank;?x]$E0>
  %row = tensor.collapse_shape %sized [[$[rank: $item]]] : tensor<$[rank;?x]$E0> into tensor<?x$E0>
  %count = tensor.dim %row, %c0 : tensor<?x$E0>
  %empty = tensor.empty(%count) : tensor<?xi32>
  %words = linalg.map ins(%row : tensor<?x$E0>) outs(%empty : tensor<?xi32>) (%element: $E0, %unused: i32) {
    %bits = arith.bitcast %element : $E0 to i$W0
    %wide = arith.extui %bits : i$W0 to i128
    %word = arith.trunci %wide : i128 to i32
    linalg.yield %word : i32
  }
  return %words : tensor<?xi32>
}

// Given a field of `given` weights for each single bit: 32 * weight + the field's bit that it sets, or -1.
func.func @place_of_each_bit(%probed: tensor<?xi32>) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %weights = arith.constant $given : index
  %count = tensor.dim %probed, %c0 : tensor<?xi32>
  %bits = arith.divui %count, %weights : index
  %empty = tensor.empty(%bits) : tensor<?xi32>
  %places = linalg.map outs(%empty : tensor<?xi32>) (%unused: i32) {
    %nowhere = arith.constant -1 : i32
    %zero = arith.constant 0 : i32
    %width = arith.constant 32 : i32
    %probe = linalg.index 0 : index
    %first = arith.muli %probe, %weights : index
    %place = scf.for %weight = %c0 to %weights step %c1 iter_args(%found = %nowhere) -> i32 {
      %at = arith.addi %first, %weight : index
      %word = tensor.extract %probed[%at] : tensor<?xi32>
      %is_set = arith.cmpi ne, %word, %zero : i32
      %number = arith.index_castui %weight : index to i32
      %start = arith.muli %number, %width : i32
      %bit = math.cttz %word : i32
      %here = arith.addi %start, %bit : i32
      %next = arith.select %is_set, %here, %found : i32
      scf.yield %next : i32
    }
    linalg.yield %place : i32
  }
  return %places : tensor<?xi32>
}

func.func @pack_records($[fields: %places$item: tensor<?xi32>], $[fields: %field$item: tensor<?xi32>]) -> $R0 {
  %zero = arith.constant 0 : i8
  %empty = tensor.empty() : tensor<${records}x${bytes}xi8>
  %packed0 = linalg.fill ins(%zero : i8) outs(%empty : tensor<${records}x${bytes}xi8>) -> tensor<${records}x${bytes}xi8>
  $[fields;
  %packed${item + 1} = "template.pack_field"(%packed$item, %places$item, %field$item) {weights = $weights, records = $records}
      : (tensor<${records}x${bytes}xi8>, tensor<?xi32>, tensor<?xi32>) -> tensor<${records}x${bytes}xi8>
  ]
  %rows = tensor.expand_shape %packed$fields [[$[axes: $item]], [$axes]] output_shape [$lead, $bytes]
      : tensor<${records}x${bytes}xi8> into $R0
  return %rows : $R0
}

// A field has a word for each weight, each group or each record.
func.func @pack_field(%before: $T0, %places: tensor<?xi32>, %field: tensor<?xi32>) -> $T0 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %c32 = arith.constant 32 : index
  %weights = arith.constant $weights : index
  %records = arith.constant $records : index
  %count = tensor.dim %field, %c0 : tensor<?xi32>
  %each = arith.divui %count, %records : index
  %empty = tensor.empty() : $T0
  %after = linalg.map ins(%before : $T0) outs(%empty : $T0) (%old: i8, %unused: i8) {
    %record = linalg.index 0 : index
    %byte = linalg.index 1 : index
    %first_bit = arith.muli %byte, %c8 : index
    %first_word = arith.muli %record, %each : index
    %new = scf.for %bit = %c0 to %c8 step %c1 iter_args(%so_far = %old) -> i8 {
      %probe = arith.addi %first_bit, %bit : index
      %entry = tensor.extract %places[%probe] : tensor<?xi32>
      %place = arith.index_cast %entry : i32 to index
      %is_ours = arith.cmpi sge, %place, %c0 : index
      %with = scf.if %is_ours -> i8 {
        %weight = arith.divui %place, %c32 : index
        %stretched = arith.muli %weight, %each : index
        %within = arith.divui %stretched, %weights : index
        %at = arith.addi %first_word, %within : index
        %word = tensor.extract %field[%at] : tensor<?xi32>
        %last = arith.constant 31 : i32
        %from = arith.andi %entry, %last : i32
        %lowered = arith.shrui %word, %from : i32
        %is_set = arith.trunci %lowered : i32 to i1
        %one = arith.extui %is_set : i1 to i8
        %to = arith.index_castui %bit : index to i8
        %raised = arith.shli %one, %to : i8
        %both = arith.ori %so_far, %raised : i8
        scf.yield %both : i8
      } else {
        scf.yield %so_far : i8
      }
      scf.yield %with : i8
    }
    linalg.yield %new : i8
  }
  return %after : $T0
}

func.func @assert_same_weights(%wanted: $T0, %found: $T0) {
  %true = arith.constant dense<true> : tensor<i1>
  %all = linalg.generic {
    indexing_maps = [affine_map<($[rank: d$item]) -> ($[rank: d$item])>,
                     affine_map<($[rank: d$item]) -> ($[rank: d$item])>, affine_map<($[rank: d$item]) -> ()>],
    iterator_types = [$[rank: "reduction"]]
  } ins(%wanted, %found : $T0, $T0) outs(%true : tensor<i1>) attrs = {whittle.evaluate} {
  ^bb0(%a: f32, %b: f32, %so_far: i1):
    %is_same = arith.cmpf ueq, %a, %b : f32
    %both = arith.andi %so_far, %is_same : i1
    linalg.yield %both : i1
  } -> tensor<i1>
  %holds = tensor.extract %all[] : tensor<i1>
  cf.assert %holds, "@unpack does not give back what was packed"
  return
}
