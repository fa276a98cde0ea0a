#weight = affine_map<(n, g, k) -> (n, g, k)>
#group = affine_map<(n, g, k) -> (n, g)>
#rows = affine_map<(m, n, k) -> (m, k)>
#columns = affine_map<(m, n, k) -> (n, k)>
#result = affine_map<(m, n, k) -> (m, n)>

func.func @gate_and_up(%x: tensor<2x32xf32>) -> (tensor<2x4xf32>, tensor<2x8xf32>) {
  %zero = arith.constant 0.0 : f32
  %narrow = tensor.empty() : tensor<2x4xf32>
  %few_zeros = linalg.fill ins(%zero : f32) outs(%narrow : tensor<2x4xf32>) -> tensor<2x4xf32>
  %wide = tensor.empty() : tensor<2x8xf32>
  %more_zeros = linalg.fill ins(%zero : f32) outs(%wide : tensor<2x8xf32>) -> tensor<2x8xf32>

  %gate_codes = arith.constant dense<"0xD75B617E7952CF2CE57EA1A97C9557BC835610008436714A118DCB6324A87B3971775700E1AF5FDD85DB6CDF7F3243FB878DEC2F69172A12B2A3C7A09BC964A8EC84D029D4BCC1017AA9352AD1283DE726ED88B8593A0D783E58E71E2F3C2B0E71F8E63C1763093F33A61F909DC46602C234BE99F09368D32514B05F4A670183"> : tensor<4x1x32xi8>
  %gate_scales = arith.constant dense<[[2.0], [1.0], [-1.0], [-1.0]]> : tensor<4x1xf16>
  %gate_place = tensor.empty() : tensor<4x1x32xf32>
  %gate_groups = linalg.generic {indexing_maps = [#weight, #group, #weight], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%gate_codes, %gate_scales : tensor<4x1x32xi8>, tensor<4x1xf16>) outs(%gate_place : tensor<4x1x32xf32>) {
  ^bb0(%code: i8, %half: f16, %old: f32):
    %level = arith.sitofp %code : i8 to f32
    %scale = arith.extf %half : f16 to f32
    %weight = arith.mulf %level, %scale : f32
    linalg.yield %weight : f32
  } -> tensor<4x1x32xf32>
  %gate = tensor.collapse_shape %gate_groups [[0], [1, 2]] : tensor<4x1x32xf32> into tensor<4x32xf32>
  %by_gate = linalg.matmul indexing_maps = [#rows, #columns, #result]
      ins(%x, %gate : tensor<2x32xf32>, tensor<4x32xf32>) outs(%few_zeros : tensor<2x4xf32>) -> tensor<2x4xf32>

  %up_codes = arith.constant dense<"0xD11A400F0D506F163B64D194EA154575F08E9390A507A9C5C3B8184CEA7807BD32D5C43FA0C5526CF5F407E0FE5B9F5CEE7CC8F5B424678C9AA5F8B8FE113699AE73275612F8AF1BA8B537348DF204802874A63F5C882EDDB81264A815251339F1DAA412C9BB810E67821C9F862516CD1538C779583D70C3334040431903E1E649086850F4A5335501984C5DC2E1B828D504261963864F97F5D572F493662BD20B67E25E9421BFDE0856E5A5808401FF6641A38D34CA5F30DCD2F08E861ABBF777694F791EC893F62D3E3022A3BE91AD07721CA55DF154D7B4917FE89EE9AAC5C11E358F829B8DE14784D99CB6B76F15A60E5D077A1BDE41FE0C489859925074"> : tensor<8x1x32xi8>
  %up_scales = arith.constant dense<[[1.0], [0.5], [0.25], [2.0], [0.25], [0.5], [-1.0], [0.5]]> : tensor<8x1xf16>
  %up_place = tensor.empty() : tensor<8x1x32xf32>
  %up_groups = linalg.generic {indexing_maps = [#weight, #group, #weight], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%up_codes, %up_scales : tensor<8x1x32xi8>, tensor<8x1xf16>) outs(%up_place : tensor<8x1x32xf32>) {
  ^bb0(%code: i8, %half: f16, %old: f32):
    %level = arith.sitofp %code : i8 to f32
    %scale = arith.extf %half : f16 to f32
    %weight = arith.mulf %level, %scale : f32
    linalg.yield %weight : f32
  } -> tensor<8x1x32xf32>
  %up = tensor.collapse_shape %up_groups [[0], [1, 2]] : tensor<8x1x32xf32> into tensor<8x32xf32>
  %by_up = linalg.matmul indexing_maps = [#rows, #columns, #result]
      ins(%x, %up : tensor<2x32xf32>, tensor<8x32xf32>) outs(%more_zeros : tensor<2x8xf32>) -> tensor<2x8xf32>
  return %by_gate, %by_up : tensor<2x4xf32>, tensor<2x8xf32>
}
