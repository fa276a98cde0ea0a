func.func @sum_of_windows(%signal: $T0, %taps: $T1, %sum0: $T2) -> $T2 {
  $[taps;
    %window$item = vector.extract_strided_slice %signal {offsets = [$item], sizes = [$outputs], strides = [1]}
        : $T0 to $T2
    %tap$item = vector.extract %taps[$item] : $E1 from $T1
    %repeated$item = vector.broadcast %tap$item : $E1 to $T2
    %term$item = arith.muli %window$item, %repeated$item : $T2
    %sum${item + 1} = $combine %sum$item, %term$item : $T2]
  return %sum$taps : $T2
}

func.func @widening_product(%a: $T0, %b: $T1, %acc: $T2) -> $T2 {
  %left = $name %a : $T0 to vector<$[a; ${item}x] $E2>
  %right = $name %b : $T1 to vector<$[b; ${item}x] $E2>
  %sum = vector.contract {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>,
                       affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]} %left, %right, %acc
      : vector<$[a; ${item}x] $E2>, vector<$[b; ${item}x] $E2> into $T2
  return %sum : $T2
}
