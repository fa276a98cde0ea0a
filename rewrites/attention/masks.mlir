// The first column that is not all -inf, and how many reach from there to the last, in whole vectors.
// At least one column is kept, so that a row with nothing to attend to still gives NaN.
func.func @live_columns(%mask: $T0, %infinity: $T1) -> (index, index) {
  %last_axis = arith.constant $others : index
  %width = tensor.dim %mask, %last_axis : $T0
  %none = arith.constant 0 : i32
  %empty = tensor.empty(%width) : tensor<?xi32>
  %unseen = "template.fill"(%none, %empty) : (i32, tensor<?xi32>) -> tensor<?xi32>
  %seen = linalg.generic {
      indexing_maps = [affine_map<($[others; d$item,] t) -> ($[others; d$item,] t)>, affine_map<($[others; d$item,] t) -> (t)>],
      iterator_types = [$[others; "reduction",] "parallel"]}
      ins(%mask : $T0) outs(%unseen : tensor<?xi32>) {
  ^bb0(%element: $E0, %so_far: i32):
    %is_live = arith.cmpf une, %element, %infinity : $E0
    %flag = arith.extui %is_live : i1 to i32
    %any = arith.ori %so_far, %flag : i32
    linalg.yield %any : i32
  } -> tensor<?xi32>

  // In i64, so that later questions about bounds stop here: their cost grows steeply with each division.
  %end = "template.past_last_seen"(%seen) {sign = 1} : (tensor<?xi32>) -> i64
  %from_end = "template.past_last_seen"(%seen) {sign = -1} : (tensor<?xi32>) -> i64
  %all = arith.index_cast %width : index to i64
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %unit = arith.constant $unit : i64
  %vectors = arith.ceildivui %end, %unit : i64
  %rounded = arith.muli %vectors, %unit : i64
  %stop = arith.minsi %rounded, %all : i64
  %seen_first = arith.subi %all, %from_end : i64
  %last = arith.subi %stop, %one : i64
  %not_after = arith.minsi %seen_first, %last : i64
  %first = arith.maxsi %not_after, %zero : i64
  %odd = arith.remui %first, %unit : i64
  %start = arith.subi %first, %odd : i64
  %length = arith.subi %stop, %start : i64
  %from = arith.index_cast %start : i64 to index
  %live = arith.index_cast %length : i64 to index
  // The minimum changes nothing, but shows later rules the bound.
  %count = affine.min affine_map<()[live, width] -> (live, width)>()[%live, %width]
  return %from, %count : index, index
}

// One more than the position of the last flag, counted from the front if $sign is 1, and from the back
// if it is -1. It is at least 1.
func.func @past_last_seen(%seen: tensor<?xi32>) -> i64 {
  %c0 = arith.constant 0 : index
  %width = tensor.dim %seen, %c0 : tensor<?xi32>
  %one = arith.constant 1 : i64
  %empty = tensor.empty() : tensor<i64>
  %least = "template.fill"(%one, %empty) : (i64, tensor<i64>) -> tensor<i64>
  %most = linalg.generic {indexing_maps = [affine_map<(t) -> (t)>, affine_map<(t) -> ()>], iterator_types = ["reduction"]}
      ins(%seen : tensor<?xi32>) outs(%least : tensor<i64>) {
  ^bb0(%flag: i32, %so_far: i64):
    %column = linalg.index 0 : index
    %reach = affine.apply affine_map<(t)[width] ->
        (${(1 + sign) floordiv 2} * (t + 1) + ${(1 - sign) floordiv 2} * (width - t))>(%column)[%width]
    %number = arith.index_cast %reach : index to i64
    %factor = arith.extui %flag : i32 to i64
    %own = arith.muli %number, %factor : i64
    %larger = arith.maxsi %so_far, %own : i64
    linalg.yield %larger : i64
  } -> tensor<i64>
  %found = tensor.extract %most[] : tensor<i64>
  return %found : i64
}

func.func @pad_columns(%live: $T0, %empty: $T1, %filler: $T2, %first: index, %count: index) -> $T1 {
  $[others;
  %axis$item = arith.constant $item : index
  %size$item = tensor.dim %empty, %axis$item : $T1
  ]
  %filled = "template.fill"(%filler, %empty) : ($T2, $T1) -> $T1
  %part = tensor.cast %live : $T0 to tensor<$[others; ?x]?x$E0>
  %padded = tensor.insert_slice %part into %filled[$[others; 0,] %first] [$[others; %size$item,] %count] [$[others; 1,] 1]
      {whittle.filler = "$filler"} : tensor<$[others; ?x]?x$E0> into $T1
  return %padded : $T1
}
