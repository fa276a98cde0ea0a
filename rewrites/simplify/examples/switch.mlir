func.func @choose(%x: index, %a: f32, %b: f32) -> f32 {
  %y = scf.index_switch %x -> f32
  case 3 {
    scf.yield %a : f32
  }
  default {
    scf.yield %b : f32
  }
  return %y : f32
}
