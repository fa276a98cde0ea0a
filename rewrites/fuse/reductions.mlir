func.func @first_result(%x: $T0, %init: $T1, %old_element: $T2, %old_total: $T3, %next: $T4) -> $T1 {
  %result = linalg.generic {indexing_maps = $maps, iterator_types = $kinds} ins(%x : $T0) outs(%init : $T1) {
  ^bb0(%element: $T2, %total: $T3):
    %new = "template.at"(%next, %old_element, %element, %old_total, %total) : ($T4, $T2, $T2, $T3, $T3) -> $T4
    linalg.yield %new : $T4
  } -> $T1
  return %result : $T1
}
