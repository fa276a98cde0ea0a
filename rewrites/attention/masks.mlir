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

  %end = "template.past_last_seen"(%seen) {sign = 1} : (tensor<?xi32>) -> index
  %after_first = "template.past_last_seen"(%seen) {sign = -1} : (tensor<?xi32>) -> index
  %stop = affine.min affine_map<()[end, width] -> ((end ceildiv $unit) * $unit, width)>()[%end, %width]
  %first = affine.apply affine_map<()[after, width] -> (((width - after) floordiv $unit) * $unit)>()[%after_first, %width]
  %start = affine.min affine_map<()[first, stop] -> (first, stop - 1)>()[%first, %stop]
  %from = affine.max affine_map<()[start] -> (start, 0)>()[%start]
  %count = affine.min affine_map<()[from, stop, width] -> (stop - from, width)>()[%from, %stop, %width]
  return %from, %count : index, index
}

// One more than the position of the last flag, counted from the front if $sign is 1, and from the back
// if it is -1. It is at least 1.
func.func @past_last_seen(%seen: tensor<?xi32>) -> index {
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
  %position = arith.index_cast %found : i64 to index
  return %position : index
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
