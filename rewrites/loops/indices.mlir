func.func @divide_index(%i: index) -> index {
  %result = affine.apply affine_map<(i) -> (i $kind $by)>(%i)
  return %result : index
}
