// RUN: whittle opt %s --rewrites weights/gather | FileCheck %s
// RUN: whittle run %s --rewrites weights/gather --script reference --input '1x2x3xf32=0 1 2 3 4 5' \
// RUN:   --input index=0 --input index=4 --input index=1 --expect f32=4 --expect f32=1

// A tied embedding is never decoded whole.
// RUN: whittle opt %root/test/models/Inputs/llama_step.mlir --quantize q4 \
// RUN:   | whittle opt - --script cpu --print-stages -o /dev/null 2>&1 \
// RUN:   | sed -n '/after @bufferize/,/after @share/p' | FileCheck %s --check-prefix=TIED --implicit-check-not=40x1x32xf32
// TIED: memref<40x1x32xi4>

// CHECK: tensor.extract {{.*}} : tensor<1x2x3xf32>
// CHECK: tensor.extract {{.*}} : tensor<2x3xf32>
func.func @main(%groups: tensor<1x2x3xf32>, %row: index, %column: index, %one: index) -> (f32, f32) {
  %rows = tensor.collapse_shape %groups [[0], [1, 2]] : tensor<1x2x3xf32> into tensor<1x6xf32>
  %a = tensor.extract %rows[%row, %column] : tensor<1x6xf32>
  %other = tensor.collapse_shape %groups [[0, 1], [2]] : tensor<1x2x3xf32> into tensor<2x3xf32>
  %b = tensor.extract %other[%row, %one] : tensor<2x3xf32>
  return %a, %b : f32, f32
}
