func.func @pick_from_pieces($[count: %piece$item: $T0]) -> $R0 {
  %empty = tensor.empty() : $R0
  %joined = linalg.generic {
    indexing_maps = [affine_map<($[rank: d$item]) -> ($[rank: d$item])>], iterator_types = [$[rank: "parallel"]]
  } outs(%empty : $R0) {
  ^bb0(%unused: $E0):
    %run = arith.constant $run : index
    %count = arith.constant $count : index
    %along = linalg.index $axis : index
    %runs = arith.divui %along, %run : index
    %within = arith.remui %along, %run : index
    %turns = arith.divui %runs, %count : index
    %piece = arith.remui %runs, %count : index
    %start = arith.muli %turns, %run : index
    %place = arith.addi %start, %within : index
    $[rank;
    %own$item = linalg.index $item : index
    %is_axis$item = arith.constant ${1 - ((item - axis) * (item - axis)) ceildiv 4096} : i1
    %at$item = arith.select %is_axis$item, %place, %own$item : index
    ]
    %picked0 = tensor.extract %piece0[$[rank: %at$item]] : $T0
    $[count;
    %number$item = arith.constant $item : index
    %is_chosen$item = arith.cmpi eq, %piece, %number$item : index
    %element$item = tensor.extract %piece$item[$[rank: %at$item]] : $T0
    %picked${item + 1} = arith.select %is_chosen$item, %element$item, %picked$item : $E0
    ]
    linalg.yield %picked$count : $E0
  } -> $R0
  return %joined : $R0
}

func.func @slice_groups(%wide: $T0) -> $R0 {
  %groups = tensor.extract_slice %wide[$[whole: 0]] [$whole] [$[whole: 1]] : $T0 to tensor<$[whole;${item}x]$E0>
  %first = tensor.collapse_shape %groups $merged
      : tensor<$[whole;${item}x]$E0> into tensor<$[flat_whole;${item}x]$E0>
  %all = "template.$way"(%first, %wide) {merged = $merged, axis = $axis, skipped = array<i64: $skipped>,
      one = array<i64: $one>, flat_one = array<i64: $flat_one>, rest = array<i64: $rest>}
      : (tensor<$[flat_whole;${item}x]$E0>, $T0) -> $R0
  return %all : $R0
}

func.func @first_groups(%first: $T0, %wide: $T1) -> $T0 {
  return %first : $T0
}

func.func @join_groups_and_rest(%first: $T0, %wide: $T1) -> $R0 {
  %group = tensor.extract_slice %wide[$skipped] [$one] [$[one: 1]] : $T1 to tensor<$[one;${item}x]$E0>
  %flat = tensor.collapse_shape %group $merged : tensor<$[one;${item}x]$E0> into tensor<$[flat_one;${item}x]$E0>
  %rest = tensor.extract_slice %flat[$[rest: 0]] [$rest] [$[rest: 1]]
      : tensor<$[flat_one;${item}x]$E0> to tensor<$[rest;${item}x]$E0>
  %all = tensor.concat dim($axis) %first, %rest : ($T0, tensor<$[rest;${item}x]$E0>) -> $R0
  return %all : $R0
}
