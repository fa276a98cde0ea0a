// One query for each of 6 heads, over an f16 cache with 2 heads.
func.func @main(%q: tensor<2x3x32xf32>, %k: tensor<131x2x32xf16>, %v: tensor<131x2x32xf16>) -> tensor<2x3x32xf32> {
  %s_e = tensor.empty() : tensor<2x3x131xf32>
  %s_z = arith.constant 0.0 : f32
  %s_f = linalg.fill ins(%s_z : f32) outs(%s_e : tensor<2x3x131xf32>) -> tensor<2x3x131xf32>
  %s = linalg.generic {indexing_maps = [affine_map<(h,q,t,d) -> (h,q,d)>, affine_map<(h,q,t,d) -> (t,h,d)>, affine_map<(h,q,t,d) -> (h,q,t)>],
      iterator_types = ["parallel", "parallel", "parallel", "reduction"]}
      ins(%q, %k : tensor<2x3x32xf32>, tensor<131x2x32xf16>) outs(%s_f : tensor<2x3x131xf32>) {
  ^bb0(%a0: f32, %a1: f16, %acc: f32):
    %e = arith.extf %a1 : f16 to f32
    %p = arith.mulf %a0, %e : f32
    %r = arith.addf %acc, %p : f32
    linalg.yield %r : f32
  } -> tensor<2x3x131xf32>
  %sm_e = tensor.empty() : tensor<2x3x131xf32>
  %sm = linalg.generic {indexing_maps = [affine_map<(h,q,t) -> (h,q,t)>, affine_map<(h,q,t) -> (h,q,t)>],
      iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%s : tensor<2x3x131xf32>) outs(%sm_e : tensor<2x3x131xf32>) {
  ^bb0(%a0: f32, %acc: f32):
    %c = arith.constant 8.838834765e-02 : f32
    %r = arith.mulf %a0, %c : f32
    linalg.yield %r : f32
  } -> tensor<2x3x131xf32>
  %mx_e = tensor.empty() : tensor<2x3xf32>
  %mx_z = arith.constant 0xFF800000 : f32
  %mx_f = linalg.fill ins(%mx_z : f32) outs(%mx_e : tensor<2x3xf32>) -> tensor<2x3xf32>
  %mx = linalg.generic {indexing_maps = [affine_map<(h,q,t) -> (h,q,t)>, affine_map<(h,q,t) -> (h,q)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%sm : tensor<2x3x131xf32>) outs(%mx_f : tensor<2x3xf32>) {
  ^bb0(%a0: f32, %acc: f32):
    %r = arith.maximumf %a0, %acc : f32
    linalg.yield %r : f32
  } -> tensor<2x3xf32>
  %ex_e = tensor.empty() : tensor<2x3x131xf32>
  %ex = linalg.generic {indexing_maps = [affine_map<(h,q,t) -> (h,q,t)>, affine_map<(h,q,t) -> (h,q)>, affine_map<(h,q,t) -> (h,q,t)>],
      iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%sm, %mx : tensor<2x3x131xf32>, tensor<2x3xf32>) outs(%ex_e : tensor<2x3x131xf32>) {
  ^bb0(%a0: f32, %a1: f32, %acc: f32):
    %d = arith.subf %a0, %a1 : f32
    %r = math.exp %d : f32
    linalg.yield %r : f32
  } -> tensor<2x3x131xf32>
  %su_e = tensor.empty() : tensor<2x3xf32>
  %su_z = arith.constant 0.0 : f32
  %su_f = linalg.fill ins(%su_z : f32) outs(%su_e : tensor<2x3xf32>) -> tensor<2x3xf32>
  %su = linalg.generic {indexing_maps = [affine_map<(h,q,t) -> (h,q,t)>, affine_map<(h,q,t) -> (h,q)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%ex : tensor<2x3x131xf32>) outs(%su_f : tensor<2x3xf32>) {
  ^bb0(%a0: f32, %acc: f32):
    %r = arith.addf %a0, %acc : f32
    linalg.yield %r : f32
  } -> tensor<2x3xf32>
  %o_e = tensor.empty() : tensor<2x3x32xf32>
  %o_z = arith.constant 0.0 : f32
  %o_f = linalg.fill ins(%o_z : f32) outs(%o_e : tensor<2x3x32xf32>) -> tensor<2x3x32xf32>
  %o = linalg.generic {indexing_maps = [affine_map<(h,q,d,t) -> (h,q,t)>, affine_map<(h,q,d,t) -> (t,h,d)>, affine_map<(h,q,d,t) -> (h,q,d)>],
      iterator_types = ["parallel", "parallel", "parallel", "reduction"]}
      ins(%ex, %v : tensor<2x3x131xf32>, tensor<131x2x32xf16>) outs(%o_f : tensor<2x3x32xf32>) {
  ^bb0(%a0: f32, %a1: f16, %acc: f32):
    %e = arith.extf %a1 : f16 to f32
    %p = arith.mulf %a0, %e : f32
    %r = arith.addf %acc, %p : f32
    linalg.yield %r : f32
  } -> tensor<2x3x32xf32>
  %y_e = tensor.empty() : tensor<2x3x32xf32>
  %y = linalg.generic {indexing_maps = [affine_map<(h,q,d) -> (h,q,d)>, affine_map<(h,q,d) -> (h,q)>, affine_map<(h,q,d) -> (h,q,d)>],
      iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%o, %su : tensor<2x3x32xf32>, tensor<2x3xf32>) outs(%y_e : tensor<2x3x32xf32>) {
  ^bb0(%a0: f32, %a1: f32, %acc: f32):
    %r = arith.divf %a0, %a1 : f32
    linalg.yield %r : f32
  } -> tensor<2x3x32xf32>
  return %y : tensor<2x3x32xf32>
}
