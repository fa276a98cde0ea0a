func.func @as_matrices(%a: $T0, %b: $T1, %acc: $T2) -> $T2 {
  %c = vector.broadcast %acc : $T2 to vector<$[given; ${item}x] $E2>
  %turned_a = vector.transpose %a, [$order_a] : $T0 to vector<$[a; ${item}x] $E0>
  %turned_b = vector.transpose %b, [$order_b] : $T1 to vector<$[b; ${item}x] $E1>
  %turned_c = vector.transpose %c, [$order_c] : vector<$[given; ${item}x] $E2> to vector<$[c; ${item}x] $E2>
  %left = vector.shape_cast %turned_a : vector<$[a; ${item}x] $E0> to vector<$batch x $m x $k x $E0>
  %right = vector.shape_cast %turned_b : vector<$[b; ${item}x] $E1> to vector<$batch x $k x $n x $E1>
  %start = vector.shape_cast %turned_c : vector<$[c; ${item}x] $E2> to vector<$batch x $m x $n x $E2>
  %sums = vector.contract {
      indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (b, k, n)>,
                       affine_map<(b, m, n, k) -> (b, m, n)>],
      iterator_types = ["parallel", "parallel", "parallel", "reduction"]} %left, %right, %start
      : vector<$batch x $m x $k x $E0>, vector<$batch x $k x $n x $E1> into vector<$batch x $m x $n x $E2>
  %shaped = vector.shape_cast %sums : vector<$batch x $m x $n x $E2> to vector<$[c; ${item}x] $E2>
  %ordered = vector.transpose %shaped, [$back] : vector<$[c; ${item}x] $E2> to vector<$[given; ${item}x] $E2>
  %result = vector.extract %ordered[] : $T2 from vector<$[given; ${item}x] $E2>
  return %result : $T2
}

func.func @dot_product(%a: $T0, %b: $T0, %acc: $T2) -> $T2 {
  %sum = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
                          iterator_types = ["reduction"]} %a, %b, %acc : $T0, $T0 into $T2
  return %sum : $T2
}

// Rounds the sizes up to whole tiles.
func.func @in_tiles(%a: $T0, %b: $T1, %c: $T2) -> $T2 {
  %result = "template.in_padded_tiles"(%a, %b, %c) {
      batch = $batch, m = $m, n = $n, tm = $tm, tn = $tn, tk = $tk, step = @$step, filler = $filler,
      rows = ${(m ceildiv tm) * tm}, columns = ${(n ceildiv tn) * tn}, depth = ${(k ceildiv tk) * tk},
      across = ${n ceildiv tn}, down = ${m ceildiv tm}, tiles = ${batch * (m ceildiv tm) * (n ceildiv tn)}}
      : ($T0, $T1, $T2) -> $T2
  return %result : $T2
}

// Zeros pad all three, so the padding adds nothing.
func.func @in_padded_tiles(%a: $T0, %b: $T1, %c: $T2) -> $T2 {
  %no_a = arith.constant dense<$filler> : vector<$batch x $rows x $depth x $E0>
  %no_b = arith.constant dense<$filler> : vector<$batch x $depth x $columns x $E1>
  %done0 = arith.constant dense<$filler> : vector<$batch x $rows x $columns x $E2>
  %all_a = vector.insert_strided_slice %a, %no_a {offsets = [0, 0, 0], strides = [1, 1, 1]}
      : $T0 into vector<$batch x $rows x $depth x $E0>
  %all_b = vector.insert_strided_slice %b, %no_b {offsets = [0, 0, 0], strides = [1, 1, 1]}
      : $T1 into vector<$batch x $depth x $columns x $E1>
  %all_c = vector.insert_strided_slice %c, %done0 {offsets = [0, 0, 0], strides = [1, 1, 1]}
      : $T2 into vector<$batch x $rows x $columns x $E2>
  $[tiles;
    %done${item + 1} = "template.one_tile"(%all_a, %all_b, %all_c, %done$item) {
        matrix = ${item floordiv (across * down)}, row = ${((item floordiv across) mod down) * tm},
        column = ${(item mod across) * tn}, rows = $rows, columns = $columns, depth = $depth,
        steps = ${depth floordiv tk}, tm = $tm, tn = $tn, tk = $tk, step = @$step}
        : (vector<$batch x $rows x $depth x $E0>, vector<$batch x $depth x $columns x $E1>,
           vector<$batch x $rows x $columns x $E2>, vector<$batch x $rows x $columns x $E2>)
        -> vector<$batch x $rows x $columns x $E2>]
  %result = vector.extract_strided_slice %done$tiles {offsets = [0, 0, 0], sizes = [$batch, $m, $n], strides = [1, 1, 1]}
      : vector<$batch x $rows x $columns x $E2> to $T2
  return %result : $T2
}

func.func @one_tile(%all_a: $T0, %all_b: $T1, %all_c: $T2, %done: $T2) -> $T2 {
  %a = vector.extract %all_a[$matrix] : vector<$rows x $depth x $E0> from $T0
  %b = vector.extract %all_b[$matrix] : vector<$depth x $columns x $E1> from $T1
  %c = vector.extract %all_c[$matrix] : vector<$rows x $columns x $E2> from $T2
  %sum0 = vector.extract_strided_slice %c {offsets = [$row, $column], sizes = [$tm, $tn], strides = [1, 1]}
      : vector<$rows x $columns x $E2> to vector<$tm x $tn x $E2>
  $[steps;
    %a$item = vector.extract_strided_slice %a {offsets = [$row, ${item * tk}], sizes = [$tm, $tk], strides = [1, 1]}
        : vector<$rows x $depth x $E0> to vector<$tm x $tk x $E0>
    %b$item = vector.extract_strided_slice %b {offsets = [${item * tk}, $column], sizes = [$tk, $tn], strides = [1, 1]}
        : vector<$depth x $columns x $E1> to vector<$tk x $tn x $E1>
    %sum${item + 1} = "template.$step"(%a$item, %b$item, %sum$item) {tm = $tm, tn = $tn}
        : (vector<$tm x $tk x $E0>, vector<$tk x $tn x $E1>, vector<$tm x $tn x $E2>) -> vector<$tm x $tn x $E2>]
  %tile = vector.shape_cast %sum$steps : vector<$tm x $tn x $E2> to vector<1 x $tm x $tn x $E2>
  %result = vector.insert_strided_slice %tile, %done {offsets = [$matrix, $row, $column], strides = [1, 1, 1]}
      : vector<1 x $tm x $tn x $E2> into $T2
  return %result : $T2
}

func.func @matmul_step(%a: $T0, %b: $T1, %acc: $T2) -> $T2 {
  %sum = aievec.matmul %a, %b, %acc : $T0, $T1 into $T2
  return %sum : $T2
}

// These three add a column times a row.
func.func @integer_step(%column: $T0, %row: $T1, %acc: $T2) -> $T2 {
  %a = vector.broadcast %column : $T0 to $T2
  %b = vector.broadcast %row : $T1 to $T2
  %product = arith.muli %a, %b : $T2
  %sum = arith.addi %acc, %product : $T2
  return %sum : $T2
}

func.func @widening_step(%column: $T0, %row: $T1, %acc: $T2) -> $T2 {
  %narrow_a = vector.broadcast %column : $T0 to vector<$tm x $tn x $E0>
  %narrow_b = vector.broadcast %row : $T1 to vector<$tm x $tn x $E0>
  %a = arith.extsi %narrow_a : vector<$tm x $tn x $E0> to $T2
  %b = arith.extsi %narrow_b : vector<$tm x $tn x $E0> to $T2
  %product = arith.muli %a, %b : $T2
  %sum = arith.addi %acc, %product : $T2
  return %sum : $T2
}

func.func @float_step(%column: $T0, %row: $T1, %acc: $T2) -> $T2 {
  %a = vector.broadcast %column : $T0 to $T2
  %b = vector.broadcast %row : $T1 to $T2
  %product = arith.mulf %a, %b fastmath<contract> : $T2
  %sum = arith.addf %acc, %product fastmath<contract> : $T2
  return %sum : $T2
}
