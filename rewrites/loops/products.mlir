func.func @interchange(%i: index, %rows: index, %j: index, %columns: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %column = %c0 to %columns step %c1 {
    scf.for %row = %c0 to %rows step %c1 {
      "template.body"(%j, %i, %row, %j, %column) : (index, index, index, index, index) -> ()
    } {parallel $[tagged; , $tag]}
  } {parallel}
  return
}

func.func @split_on_rows(%row: index, %rows: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %many = arith.constant $many : index
  %is_one = arith.cmpi eq, %rows, %c1 : index
  %is_few = arith.cmpi slt, %rows, %many : index
  scf.if %is_one {
    "template.body"(%row, %row, %c0) : (index, index, index) -> ()
  } else {
    scf.if %is_few {
      // The minimum changes nothing, but shows later rules the bound.
      %few = affine.min affine_map<(n) -> (n, $many - 1)>(%rows)
      scf.for %r = %c0 to %few step %c1 {
        "template.body"(%row, %row, %r) : (index, index, index) -> ()
      } {parallel, counted}
    } else {
      scf.for %r = %c0 to %rows step %c1 {
        "template.body"(%row, %row, %r) : (index, index, index) -> ()
      } {parallel, counted}
    }
  }
  return
}
