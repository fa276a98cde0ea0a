func.func @load_runs(%buffer: $T0, %address: index) -> vector<${runs * span}x$E0> {
  $[starts;
  %run$index = "template.load_run"(%buffer, %address) {skip = $item, span = $span}
      : ($T0, index) -> vector<${span}x$E0>
  ]
  %all = "template.join_$way"($[runs: %run$item]) {runs = $runs, bits = $bits, joins = array<i64: $joins>}
      : ($[runs: vector<${span}x$E0>]) -> vector<${runs * bits floordiv 8}xi8>
  %elements = vector.bitcast %all : vector<${runs * bits floordiv 8}xi8> to vector<${runs * span}x$E0>
  return %elements : vector<${runs * span}x$E0>
}

// A run that fits a scalar register is inserted as one element.
func.func @join_integers($[runs: %run$item: $T0]) -> $R0 {
  $[runs;
  %one$item = vector.bitcast %run$item : $T0 to vector<1xi$bits>
  %word$item = vector.extract %one$item[0] : i$bits from vector<1xi$bits>
  ]
  %words = vector.from_elements $[runs: %word$item] : vector<${runs}xi$bits>
  %bytes = vector.bitcast %words : vector<${runs}xi$bits> to $R0
  return %bytes : $R0
}

func.func @join_vectors($[runs: %run$item: $T0]) -> $R0 {
  $[runs;
  %node$item = vector.bitcast %run$item : $T0 to vector<${bits floordiv 8}xi8>
  ]
  $[joins;
  %node${runs + index} = vector.shuffle %node${2 * index}, %node${2 * index + 1} [$[item: $index]]
      : vector<${item floordiv 2}xi8>, vector<${item floordiv 2}xi8>
  ]
  return %node${2 * runs - 2} : $R0
}
