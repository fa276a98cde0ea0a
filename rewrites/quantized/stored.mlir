func.func @join_words(%bytes: $T0) -> $T0 {
  $[words;
  %run$item = vector.shuffle %bytes, %bytes [${4 * item}, ${4 * item + 1}, ${4 * item + 2}, ${4 * item + 3}] : $T0, $T0
  %one$item = vector.bitcast %run$item : vector<4xi8> to vector<1xi32>
  %word$item = vector.extract %one$item[0] : i32 from vector<1xi32>
  ]
  %words = vector.from_elements $[words: %word$item] : vector<${words}xi32>
  %joined = vector.bitcast %words : vector<${words}xi32> to $T0
  return %joined : $T0
}
