func.func @main(%queries: tensor<2x1x20x8xf32>, %keys: tensor<2x40x8xf32>, %values: tensor<2x40x8xf32>) -> tensor<2x1x20x8xf32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %axis = arith.constant 1 : index
  %window = arith.constant 7 : index
  %true = arith.constant true
  %zero = arith.constant 0.0 : f32
  %lowest = arith.constant 0xFF800000 : f32
  %cap = arith.constant 3.0 : f32
  %scale = arith.constant 3.535534e-01 : f32
  %size_q = tensor.dim %queries, %c2 : tensor<2x1x20x8xf32>
  %size_t = tensor.dim %keys, %axis : tensor<2x40x8xf32>
  %past = arith.subi %size_t, %size_q : index
  %raw_empty = tensor.empty() : tensor<2x1x20x40xf32>
  %raw_init = linalg.fill ins(%zero : f32) outs(%raw_empty : tensor<2x1x20x40xf32>) -> tensor<2x1x20x40xf32>
  %raw = linalg.generic {indexing_maps = [affine_map<(h, g, q, t, d) -> (h, g, q, d)>, affine_map<(h, g, q, t, d) -> (h, t, d)>, affine_map<(h, g, q, t, d) -> (h, g, q, t)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]}
      ins(%queries, %keys : tensor<2x1x20x8xf32>, tensor<2x40x8xf32>) outs(%raw_init : tensor<2x1x20x40xf32>) {
  ^bb0(%queries_: f32, %keys_: f32, %raw_: f32):
    %wide = arith.bitcast %keys_ : f32 to f32
    %term = arith.mulf %queries_, %wide : f32
    %next = arith.addf %raw_, %term : f32
    linalg.yield %next : f32
  } -> tensor<2x1x20x40xf32>
  %scores_init = tensor.empty() : tensor<2x1x20x40xf32>
  %scores = linalg.generic {indexing_maps = [affine_map<(h, g, q, t) -> (h, g, q, t)>, affine_map<(h, g, q, t) -> (h, g, q, t)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
      ins(%raw : tensor<2x1x20x40xf32>) outs(%scores_init : tensor<2x1x20x40xf32>) {
  ^bb0(%raw_: f32, %scores_: f32):
    %i = linalg.index 2 : index
    %j = linalg.index 3 : index
    %now = arith.addi %i, %past : index
    %ago = arith.subi %now, %j : index
    %ok = arith.cmpi sge, %ago, %c0 : index
    %x0 = arith.mulf %raw_, %scale : f32
    %x1 = arith.select %ok, %x0, %lowest : f32
    linalg.yield %x1 : f32
  } -> tensor<2x1x20x40xf32>
  %top_empty = tensor.empty() : tensor<2x1x20xf32>
  %top_init = linalg.fill ins(%lowest : f32) outs(%top_empty : tensor<2x1x20xf32>) -> tensor<2x1x20xf32>
  %top = linalg.generic {indexing_maps = [affine_map<(h, g, q, t) -> (h, g, q, t)>, affine_map<(h, g, q, t) -> (h, g, q)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]}
      ins(%scores : tensor<2x1x20x40xf32>) outs(%top_init : tensor<2x1x20xf32>) {
  ^bb0(%scores_: f32, %top_: f32):
    %m = arith.maximumf %scores_, %top_ : f32
    linalg.yield %m : f32
  } -> tensor<2x1x20xf32>
  %powers_init = tensor.empty() : tensor<2x1x20x40xf32>
  %powers = linalg.generic {indexing_maps = [affine_map<(h, g, q, t) -> (h, g, q, t)>, affine_map<(h, g, q, t) -> (h, g, q)>, affine_map<(h, g, q, t) -> (h, g, q, t)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
      ins(%scores, %top : tensor<2x1x20x40xf32>, tensor<2x1x20xf32>) outs(%powers_init : tensor<2x1x20x40xf32>) {
  ^bb0(%scores_: f32, %top_: f32, %powers_: f32):
    %less = arith.subf %scores_, %top_ : f32
    %e = math.exp %less : f32
    linalg.yield %e : f32
  } -> tensor<2x1x20x40xf32>
  %total_empty = tensor.empty() : tensor<2x1x20xf32>
  %total_init = linalg.fill ins(%zero : f32) outs(%total_empty : tensor<2x1x20xf32>) -> tensor<2x1x20xf32>
  %total = linalg.generic {indexing_maps = [affine_map<(h, g, q, t) -> (h, g, q, t)>, affine_map<(h, g, q, t) -> (h, g, q)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]}
      ins(%powers : tensor<2x1x20x40xf32>) outs(%total_init : tensor<2x1x20xf32>) {
  ^bb0(%powers_: f32, %total_: f32):
    %s = arith.addf %powers_, %total_ : f32
    linalg.yield %s : f32
  } -> tensor<2x1x20xf32>
  %mixed_empty = tensor.empty() : tensor<2x1x20x8xf32>
  %mixed_init = linalg.fill ins(%zero : f32) outs(%mixed_empty : tensor<2x1x20x8xf32>) -> tensor<2x1x20x8xf32>
  %mixed = linalg.generic {indexing_maps = [affine_map<(h, g, q, t, d) -> (h, g, q, t)>, affine_map<(h, g, q, t, d) -> (h, t, d)>, affine_map<(h, g, q, t, d) -> (h, g, q, d)>], iterator_types = ["parallel", "parallel", "parallel", "reduction", "parallel"]}
      ins(%powers, %values : tensor<2x1x20x40xf32>, tensor<2x40x8xf32>) outs(%mixed_init : tensor<2x1x20x8xf32>) {
  ^bb0(%powers_: f32, %values_: f32, %mixed_: f32):
    %wide = arith.bitcast %values_ : f32 to f32
    %term = arith.mulf %powers_, %wide : f32
    %next = arith.addf %mixed_, %term : f32
    linalg.yield %next : f32
  } -> tensor<2x1x20x8xf32>
  %y_init = tensor.empty() : tensor<2x1x20x8xf32>
  %y = linalg.generic {indexing_maps = [affine_map<(h, g, q, d) -> (h, g, q, d)>, affine_map<(h, g, q, d) -> (h, g, q)>, affine_map<(h, g, q, d) -> (h, g, q, d)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
      ins(%mixed, %total : tensor<2x1x20x8xf32>, tensor<2x1x20xf32>) outs(%y_init : tensor<2x1x20x8xf32>) {
  ^bb0(%mixed_: f32, %total_: f32, %y_: f32):
    %r = arith.divf %mixed_, %total_ : f32
    linalg.yield %r : f32
  } -> tensor<2x1x20x8xf32>
  return %y : tensor<2x1x20x8xf32>
}
