// RUN: %python -m support.answers %s
// RUN: whittle opt %s --script=cpu --cpu=x86-64 --rule-stats 2>&1 | FileCheck %s

// CHECK: ChooseBetweenHalves: fired 1

#same = affine_map<(i, j) -> (i, j)>

// ANSWER: np.concatenate([a[:, 8:], a[:, :8]], 1) * b
func.func @turned(%x: tensor<?x16xf32>, %sines: tensor<?x16xf32>) -> tensor<?x16xf32> {
  %c0 = arith.constant 0 : index
  %rows = tensor.dim %sines, %c0 : tensor<?x16xf32>
  %first = tensor.extract_slice %x[0, 0] [%rows, 8] [1, 1] : tensor<?x16xf32> to tensor<?x8xf32>
  %second = tensor.extract_slice %x[0, 8] [%rows, 8] [1, 1] : tensor<?x16xf32> to tensor<?x8xf32>
  %joined = tensor.concat dim(1) %second, %first : (tensor<?x8xf32>, tensor<?x8xf32>) -> tensor<?x16xf32>
  %place = tensor.empty(%rows) : tensor<?x16xf32>
  %scaled = linalg.generic {indexing_maps = [#same, #same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%joined, %sines : tensor<?x16xf32>, tensor<?x16xf32>) outs(%place : tensor<?x16xf32>) {
  ^bb0(%element: f32, %sine: f32, %old: f32):
    %product = arith.mulf %element, %sine : f32
    linalg.yield %product : f32
  } -> tensor<?x16xf32>
  return %scaled : tensor<?x16xf32>
}
