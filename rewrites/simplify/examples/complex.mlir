func.func @there_and_back(%a: f32, %b: f32) -> f32 {
  %x = complex.create %a, %b : complex<f32>
  %y = complex.create %b, %a : complex<f32>
  %difference = complex.sub %x, %y : complex<f32>
  %sum = complex.add %difference, %y : complex<f32>
  %real = complex.re %sum : complex<f32>
  return %real : f32
}
