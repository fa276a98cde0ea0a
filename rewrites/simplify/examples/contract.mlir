#dot = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>]

func.func @largest_product(%a: vector<4xi32>, %b: vector<4xi32>, %c: i32) -> i32 {
  %r = vector.contract {indexing_maps = #dot, iterator_types = ["reduction"], kind = #vector.kind<maxsi>}
      %a, %b, %c : vector<4xi32>, vector<4xi32> into i32
  return %r : i32
}

func.func @masked_sum(%a: vector<4xi32>, %mask: vector<4xi1>) -> i32 {
  %r = vector.mask %mask { vector.reduction <add>, %a : vector<4xi32> into i32 } : vector<4xi1> -> i32
  return %r : i32
}
