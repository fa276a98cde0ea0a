!whole = !quant.uniform<i8:f32, 0.25:-3>
!rows = !quant.uniform<u4:bf16:0, {0.5:8, 3.0:1}>

func.func @per_tensor(%x: tensor<?xf32>) -> tensor<?xf32> {
  %q = quant.qcast %x : tensor<?xf32> to tensor<?x!whole>
  %y = quant.dcast %q : tensor<?x!whole> to tensor<?xf32>
  return %y : tensor<?xf32>
}

func.func @per_axis(%x: tensor<2x5xbf16>) -> (tensor<2x5xi4>, tensor<2x5xbf16>) {
  %q = quant.qcast %x : tensor<2x5xbf16> to tensor<2x5x!rows>
  %stored = quant.scast %q : tensor<2x5x!rows> to tensor<2x5xi4>
  %y = quant.dcast %q : tensor<2x5x!rows> to tensor<2x5xbf16>
  return %stored, %y : tensor<2x5xi4>, tensor<2x5xbf16>
}
