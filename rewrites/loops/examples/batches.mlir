// A bias is added to each row of a batch. Neither the batch nor its length is known.

func.func @add_bias(%x: tensor<?x?x24xf32>, %bias: tensor<24xf32>) -> tensor<?x?x24xf32> {
  %y = linalg.generic {indexing_maps = [affine_map<(b, r, c) -> (c)>, affine_map<(b, r, c) -> (b, r, c)>],
                       iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%bias : tensor<24xf32>) outs(%x : tensor<?x?x24xf32>) {
  ^bb0(%offset: f32, %element: f32):
    %sum = arith.addf %element, %offset : f32
    linalg.yield %sum : f32
  } -> tensor<?x?x24xf32>
  return %y : tensor<?x?x24xf32>
}
