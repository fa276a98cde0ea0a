func.func @read_whole(%stored: $T0) -> vector<$[sizes; ${item}x] $E0> {
  %zero = arith.constant 0 : index
  %never = ub.poison : $E0
  %whole = vector.transfer_read %stored[$[sizes: %zero]], %never {in_bounds = [$[sizes: true]]}
      : $T0, vector<$[sizes; ${item}x] $E0>
  return %whole : vector<$[sizes; ${item}x] $E0>
}

func.func @read_whole_as(%stored: $T0) -> vector<$[sizes; ${item}x] $element> {
  %whole = "template.read_whole"(%stored) {sizes = array<i64: $sizes>}
      : ($T0) -> vector<$[sizes; ${item}x] $E0>
  %wide = $name %whole : vector<$[sizes; ${item}x] $E0> to vector<$[sizes; ${item}x] $element>
  return %wide : vector<$[sizes; ${item}x] $element>
}

func.func @write_whole(%whole: $T0, %stored: $T1) -> ($[is_tensor; $T1]) {
  %zero = arith.constant 0 : index
  $[is_tensor; %written =] vector.transfer_write %whole, %stored[$[sizes: %zero]] {in_bounds = [$[sizes: true]]}
      : $T0, $T1
  return $[is_tensor; %written : $T1]
}

// A contraction takes a scalar in place of a vector of rank 0.
func.func @contract_whole(%a: $T0, %b: $T1, %c: $T2) -> $T2 {
  %acc = vector.extract %c[] : $sums from $T2
  %sums = vector.contract {indexing_maps = $maps, iterator_types = $kinds} %a, %b, %acc : $T0, $T1 into $sums
  %result = vector.broadcast %sums : $sums to $T2
  return %result : $T2
}

func.func @filter_rows(%a: $T0, %b: $T1, %c: $T2) -> $T2 {
  %image = vector.shape_cast %a : $T0 to vector<$height x $width x $E0>
  %taps = vector.shape_cast %b : $T1 to vector<$depth x $taps x $E0>
  %done0 = vector.shape_cast %c : $T2 to vector<$rows x $columns x $E2>
  $[rows;
    %start$item = vector.extract %done0[$item] : vector<$columns x $E2> from vector<$rows x $columns x $E2>
    %row$item = "template.filter_one_row"(%image, %taps, %start$item)
        {row = $item, width = $width, depth = $depth, taps = $taps, read = ${columns + taps - 1}}
        : (vector<$height x $width x $E0>, vector<$depth x $taps x $E0>, vector<$columns x $E2>) -> vector<$columns x $E2>
    %done${item + 1} = vector.insert %row$item, %done$item[$item]
        : vector<$columns x $E2> into vector<$rows x $columns x $E2>]
  %result = vector.shape_cast %done$rows : vector<$rows x $columns x $E2> to $T2
  return %result : $T2
}

func.func @filter_one_row(%image: $T0, %all_taps: $T1, %sum0: $T2) -> $T2 {
  $[depth;
    %line$item = vector.extract %image[${row + item}] : vector<$width x $E0> from $T0
    %signal$item = vector.extract_strided_slice %line$item {offsets = [0], sizes = [$read], strides = [1]}
        : vector<$width x $E0> to vector<$read x $E0>
    %taps$item = vector.extract %all_taps[$item] : vector<$taps x $E0> from $T1
    %sum${item + 1} = aievec.filter %signal$item, %taps$item, %sum$item
        : (vector<$read x $E0>, vector<$taps x $E0>, $T2) -> $T2]
  return %sum$depth : $T2
}
