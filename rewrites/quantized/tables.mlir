func.func @tabulate(%decoded: $T0, %code: $T1) -> vector<${size}x$T0> {
  %table = whittle.lanes $size -> vector<${size}x$T0> {
  ^bb0(%l: index):
    %bits = arith.index_castui %l : index to i$bits
    %each = arith.bitcast %bits : i$bits to $T1
    %entry = "template.at"(%decoded, %code, %each) : ($T0, $T1, $T1) -> $T0
    whittle.yield %entry : $T0
  } {table}
  return %table : vector<${size}x$T0>
}

func.func @look_up(%table: $T0, %code: $T1) -> $E0 {
  %bits = arith.bitcast %code : $T1 to i$bits
  %byte = arith.extui %bits : i$bits to i8
  %entry = whittle.lookup %table[%byte] : ($T0, i8) -> $E0
  return %entry : $E0
}
