func.func @store_field(%value: $T0, %place: $T1) -> $T1 {
  %empty = tensor.empty() : tensor<$[shape;${item}x]$T0>
  %stored = linalg.generic {
      indexing_maps = [affine_map<($[shape: d$index]) -> ($[shape: d$index])>], iterator_types = [$[shape: "parallel"]]}
      outs(%empty : tensor<$[shape;${item}x]$T0>) attrs = {whittle.evaluate} {
  ^bb0(%old: $T0):
    %one = "template.at"(%value) : ($T0) -> $T0
    linalg.yield %one : $T0
  } -> tensor<$[shape;${item}x]$T0>
  %spread = linalg.generic {
      indexing_maps = [affine_map<($[rank: d$item]) -> ($[shape: d$index])>, affine_map<($[rank: d$item]) -> ($[rank: d$item])>],
      iterator_types = [$[rank: "parallel"]]}
      ins(%stored : tensor<$[shape;${item}x]$T0>) outs(%place : $T1) {
  ^bb0(%one: $T0, %old: $T0):
    linalg.yield %one : $T0
  } -> $T1
  return %spread : $T1
}
