func.func @sevenths(%x: i16) -> index {
  %n = arith.index_cast %x : i16 to index
  %y = affine.apply affine_map<(n) -> (n ceildiv 7)>(%n)
  return %y : index
}
