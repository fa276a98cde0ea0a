func.func @unless_at_edge(%index: index, %trips: index, %clamped: index, %padded: index, %last: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %final = affine.apply affine_map<(n) -> (n - 1)>(%trips)
  %farthest = "template.at"(%padded, %index, %final) : (index, index, index) -> index
  %inside = arith.cmpi sle, %farthest, %last : index
  scf.if %inside {
    scf.for %i = %c0 to %trips step %c1 {
      %own = "template.at"(%padded, %index, %i) : (index, index, index) -> index
      "template.body"(%index, %index, %i, %clamped, %own) : (index, index, index, index, index) -> ()
    } {parallel}
  } else {
    scf.for %i = %c0 to %trips step %c1 {
      "template.body"(%index, %index, %i) : (index, index, index) -> ()
    } {parallel, edge}
  }
  return
}
