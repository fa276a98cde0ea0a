func.func @for_all_rows_first(%value: $T0, %row: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = arith.constant $rows : index
  %values = memref.alloca() {registers} : memref<${rows}x$T0>
  scf.for %r = %c0 to %rows step %c1 {
    %one = "template.at"(%value, %row, %r) : ($T0, index, index) -> $T0
    memref.store %one, %values[%r] : memref<${rows}x$T0>
  } {unroll}
  scf.for %r = %c0 to %rows step %c1 {
    %one = memref.load %values[%r] : memref<${rows}x$T0>
    "template.body"(%row, %row, %r, %value, %one) : (index, index, index, $T0, $T0) -> ()
  } {unroll}
  return
}
