func.func @element_of(%x: $T0) -> $E0 {
  %element = vector.extract %x[$given] : $E0 from $T0
  return %element : $E0
}
