// Words of eight codes down each column, and words of eight zero points along each row, as GPTQ has them.
func.func @main(%x: tensor<2x16x8xf32>, %qw: tensor<2x16x17x8xi32>, %qz: tensor<2x17xi32>, %sc: tensor<2x17x8xf16>) -> tensor<17x8xf32> {
  %c1 = arith.constant 1 : i32
  %c4 = arith.constant 4 : i32
  %c15 = arith.constant 15 : i32
  %w_e = tensor.empty() : tensor<2x16x8x17x8xf32>
  %w = linalg.generic {indexing_maps = [affine_map<(g,w,j,n,m) -> (g,w,n,m)>, affine_map<(g,w,j,n,m) -> (g,n)>, affine_map<(g,w,j,n,m) -> (g,n,m)>, affine_map<(g,w,j,n,m) -> (g,w,j,n,m)>],
      iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]}
      ins(%qw, %qz, %sc : tensor<2x16x17x8xi32>, tensor<2x17xi32>, tensor<2x17x8xf16>) outs(%w_e : tensor<2x16x8x17x8xf32>) {
  ^bb0(%a0: i32, %a1: i32, %a2: f16, %acc: f32):
    %iq = linalg.index 2 : index
    %jq = arith.index_cast %iq : index to i32
    %sq = arith.muli %jq, %c4 : i32
    %tq = arith.shrui %a0, %sq : i32
    %q = arith.andi %tq, %c15 : i32
    %iz = linalg.index 4 : index
    %jz = arith.index_cast %iz : index to i32
    %sz = arith.muli %jz, %c4 : i32
    %tz = arith.shrui %a1, %sz : i32
    %z = arith.andi %tz, %c15 : i32
    %z1 = arith.addi %z, %c1 : i32
    %i = arith.subi %q, %z1 : i32
    %f = arith.sitofp %i : i32 to f32
    %s = arith.extf %a2 : f16 to f32
    %r = arith.mulf %f, %s : f32
    linalg.yield %r : f32
  } -> tensor<2x16x8x17x8xf32>
  %y_e = tensor.empty() : tensor<17x8xf32>
  %y_z = arith.constant 0.0 : f32
  %y_f = linalg.fill ins(%y_z : f32) outs(%y_e : tensor<17x8xf32>) -> tensor<17x8xf32>
  %y = linalg.generic {indexing_maps = [affine_map<(n,m,g,w,j) -> (g,w,j)>, affine_map<(n,m,g,w,j) -> (g,w,j,n,m)>, affine_map<(n,m,g,w,j) -> (n,m)>],
      iterator_types = ["parallel", "parallel", "reduction", "reduction", "reduction"]}
      ins(%x, %w : tensor<2x16x8xf32>, tensor<2x16x8x17x8xf32>) outs(%y_f : tensor<17x8xf32>) {
  ^bb0(%a0: f32, %a1: f32, %acc: f32):
    %p = arith.mulf %a0, %a1 : f32
    %r = arith.addf %acc, %p : f32
    linalg.yield %r : f32
  } -> tensor<17x8xf32>
  return %y : tensor<17x8xf32>
}
