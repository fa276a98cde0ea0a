// An affine map has no tables, so the order is a staircase, with one step at each position.
func.func @visit_in_order(%output: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %count = arith.constant $count : index
  scf.for %field = %c0 to %count step %c1 {
    %i = affine.apply affine_map<(f) -> (0 $[steps; + ((f + ${count - index}) floordiv $count) * $item])>(%field)
    "template.body"(%output, %output, %i) : (index, index, index) -> ()
  } {parallel}
  return
}
