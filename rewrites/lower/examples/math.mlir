func.func @root(%x: f32) -> f32 {
  %y = math.sqrt %x : f32
  return %y : f32
}
