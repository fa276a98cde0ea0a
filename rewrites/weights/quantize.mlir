// A column past the last importance is padding, and has none.
func.func @spread_importance(%groups: $T0, %columns: $T1) -> $T0 {
  %empty = tensor.empty() : $T0
  %each = linalg.map outs(%empty : $T0) (%unused: f32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %none = arith.constant 0.0 : f32
    %column0 = arith.constant 0 : index
    $[inner;
    %place$index = linalg.index ${lead + index} : index
    %size$index = arith.constant $item : index
    %before$index = arith.muli %column$index, %size$index : index
    %column${index + 1} = arith.addi %before$index, %place$index : index
    ]
    %count = tensor.dim %columns, %c0 : $T1
    %last = arith.subi %count, %c1 : index
    %nearest = arith.minui %column$axes, %last : index
    %listed = tensor.extract %columns[%nearest] : $T1
    %is_listed = arith.cmpi ule, %column$axes, %last : index
    %is_alone = arith.cmpi eq, %count, %c1 : index
    %counts = arith.ori %is_listed, %is_alone : i1
    %importance = arith.select %counts, %listed, %none : f32
    linalg.yield %importance : f32
  }
  return %each : $T0
}

func.func @search_scales(%seen: $T0, %groups: $T0, %importance: $T0, %decoded: $T0) -> $T0 {
  %best = "template.$way"(%seen, %groups, %importance, %decoded)
      {candidates = $candidates, outer = array<i64: $outer>, axes = $axes} : ($T0, $T0, $T0, $T0) -> $T0
  return %best : $T0
}

func.func @keep_groups(%seen: $T0, %groups: $T0, %importance: $T0, %decoded: $T0) -> $T0 {
  return %groups : $T0
}

func.func @try_factors(%seen: $T0, %groups: $T0, %importance: $T0, %decoded: $T0) -> $T0 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %candidates = arith.constant $candidates : index
  %ones = arith.constant dense<1.0> : tensor<$[outer;${item}x]f32>
  %worst = arith.constant dense<0x7FF0000000000000> : tensor<$[outer;${item}x]f64>
  %chosen, %least = scf.for %candidate = %c0 to %candidates step %c1 iter_args(%factors = %ones, %errors = %worst)
      -> (tensor<$[outer;${item}x]f32>, tensor<$[outer;${item}x]f64>) {
    %factor = "template.candidate_factor"(%candidate) {candidates = $candidates} : (index) -> f32
    %tried = tensor.splat %factor : tensor<$[outer;${item}x]f32>
    %scaled = "template.scale_groups"(%groups, %tried) {axes = $axes} : ($T0, tensor<$[outer;${item}x]f32>) -> $T0
    %found = "template.at"(%decoded, %seen, %scaled) : ($T0, $T0, $T0) -> $T0
    %no_error = arith.constant dense<0.0> : tensor<$[outer;${item}x]f64>
    %error = linalg.generic {
      indexing_maps = [affine_map<($[axes: d$item], k) -> ($[axes: d$item], k)>,
                       affine_map<($[axes: d$item], k) -> ($[axes: d$item], k)>,
                       affine_map<($[axes: d$item], k) -> ($[axes: d$item], k)>,
                       affine_map<($[axes: d$item], k) -> ($[axes: d$item])>],
      iterator_types = [$[axes: "parallel"], "reduction"]
    } ins(%groups, %found, %importance : $T0, $T0, $T0) outs(%no_error : tensor<$[outer;${item}x]f64>) {
    ^bb0(%wanted: f32, %got: f32, %weight: f32, %so_far: f64):
      %miss = arith.subf %wanted, %got : f32
      %wide = arith.extf %miss : f32 to f64
      %square = arith.mulf %wide, %wide : f64
      %counts = arith.extf %weight : f32 to f64
      %term = arith.mulf %square, %counts : f64
      %sum = arith.addf %so_far, %term : f64
      linalg.yield %sum : f64
    } -> tensor<$[outer;${item}x]f64>
    %is_better = arith.cmpf olt, %error, %errors : tensor<$[outer;${item}x]f64>
    %next_factors = arith.select %is_better, %tried, %factors : tensor<$[outer;${item}x]i1>, tensor<$[outer;${item}x]f32>
    %next_errors = arith.select %is_better, %error, %errors : tensor<$[outer;${item}x]i1>, tensor<$[outer;${item}x]f64>
    scf.yield %next_factors, %next_errors : tensor<$[outer;${item}x]f32>, tensor<$[outer;${item}x]f64>
  } {whittle.evaluate}
  %best = "template.scale_groups"(%groups, %chosen) {axes = $axes} : ($T0, tensor<$[outer;${item}x]f32>) -> $T0
  return %best : $T0
}

// The first is 1. The others run from 0.7 to 1.2, most densely near 1. Every third is negated and
// larger, which puts a group's extreme at the other end of levels that are not symmetric.
func.func @candidate_factor(%candidate: index) -> f32 {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %one = arith.constant 1.0 : f32
  %count = arith.constant ${candidates}.0 : f32
  %span = arith.constant 1.8 : f32
  %reach = arith.constant 0.3 : f32
  %turned = arith.constant -1.1 : f32
  %whole = arith.index_cast %candidate : index to i32
  %number = arith.sitofp %whole : i32 to f32
  %fraction = arith.divf %number, %count : f32
  %along = arith.mulf %fraction, %span : f32
  %u = arith.subf %along, %one : f32
  %size = math.absf %u : f32
  %curved = arith.mulf %u, %size : f32
  %change = arith.mulf %curved, %reach : f32
  %plain = arith.addf %one, %change : f32
  %negated = arith.mulf %plain, %turned : f32
  %turn = arith.remui %candidate, %c3 : index
  %is_third = arith.cmpi eq, %turn, %c0 : index
  %is_first = arith.cmpi eq, %candidate, %c0 : index
  %signed = arith.select %is_third, %negated, %plain : f32
  %factor = arith.select %is_first, %one, %signed : f32
  return %factor : f32
}

func.func @scale_groups(%groups: $T0, %factors: $T1) -> $T0 {
  %empty = tensor.empty() : $T0
  %spread = linalg.broadcast ins(%factors : $T1) outs(%empty : $T0) dimensions = [$axes]
  %scaled = arith.mulf %groups, %spread : $T0
  return %scaled : $T0
}
