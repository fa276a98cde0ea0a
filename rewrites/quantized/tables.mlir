func.func @tabulate(%decoded: $T0, %code: $T1) -> vector<${size}x$T0> {
  %table = whittle.lanes $size -> vector<${size}x$T0> {
  ^bb0(%l: index):
    %bits = arith.index_castui %l : index to i$W1
    %each = arith.bitcast %bits : i$W1 to $T1
    %entry = "template.at"(%decoded, %code, %each) : ($T0, $T1, $T1) -> $T0
    whittle.yield %entry : $T0
  } {table}
  return %table : vector<${size}x$T0>
}
