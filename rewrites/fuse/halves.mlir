func.func @choose_half(%a: $T0, %b: $T0, %place: $T2) -> $R0 {
  %halves = linalg.generic {
      indexing_maps = [affine_map<($[lead; d$item,] h, j) -> ($[lead; d$item,] j)>,
                       affine_map<($[lead; d$item,] h, j) -> ($[lead; d$item,] j)>,
                       affine_map<($[lead; d$item,] h, j) -> ($[lead; d$item,] h, j)>],
      iterator_types = [$[lead; "parallel",] "parallel", "parallel"]}
      ins(%a, %b : $T0, $T0) outs(%place : $T2) {
  ^bb0(%first: $E0, %second: $E0, %old: $E0):
    %c0 = arith.constant 0 : index
    %half = linalg.index $lead : index
    %is_first = arith.cmpi eq, %half, %c0 : index
    %chosen = arith.select %is_first, %first, %second : $E0
    linalg.yield %chosen : $E0
  } -> $T2
  %joined = tensor.collapse_shape %halves [$[lead; [$item],] [$lead, ${lead + 1}]] : $T2 into $R0
  return %joined : $R0
}
