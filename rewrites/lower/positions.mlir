func.func @linear_position($[dynamic: %i$item: index]) -> index {
  $[position; %given$index = arith.constant $item : index]
  $[fixed; %i$item = affine.apply affine_map<(i) -> (i)>(%given$item)]
  %zero = arith.constant 0 : index
  %start = affine.linearize_index [$[outer: %i$index], %zero] by ($outer, $run) : index
  return %start : index
}

func.func @extract_run(%whole: $T0, %start: index) -> $R0 {
  %flat = vector.shape_cast %whole : $T0 to vector<${total}x$E0>
  $[run;
    %i$item = affine.apply affine_map<(i) -> (i + $item)>(%start)
    %element$item = vector.extract %flat[%i$item] : $E0 from vector<${total}x$E0>]
  %shaped = vector.from_elements $[run: %element$item] : vector<$[inner; ${item}x] $E0>
  %part = vector.extract %shaped[] : $R0 from vector<$[inner; ${item}x] $E0>
  return %part : $R0
}

func.func @insert_run(%whole: $T0, %start: index, %part: $T2) -> $T0 {
  %flat0 = vector.shape_cast %whole : $T0 to vector<${total}x$E0>
  %shaped = vector.broadcast %part : $T2 to vector<$[inner; ${item}x] $E0>
  %row = vector.shape_cast %shaped : vector<$[inner; ${item}x] $E0> to vector<${run}x$E0>
  $[run;
    %i$item = affine.apply affine_map<(i) -> (i + $item)>(%start)
    %element$item = vector.extract %row[$item] : $E0 from vector<${run}x$E0>
    %flat${item + 1} = vector.insert %element$item, %flat$item[%i$item] : $E0 into vector<${total}x$E0>]
  %result = vector.shape_cast %flat$run : vector<${total}x$E0> to $T0
  return %result : $T0
}
