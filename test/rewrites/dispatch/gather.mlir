// RUN: whittle opt %s --rewrites dispatch/gather | FileCheck %s
// RUN: %python -m support.answers %s

// CHECK-LABEL: @steps
// CHECK: linalg.generic {{.*}} ins(%{{.*}}, %{{.*}} : tensor<3x2x4xi8>, tensor<3x2xf32>)
// CHECK-NEXT: ^bb0
// CHECK-NEXT: arith.sitofp
// CHECK-NEXT: arith.mulf
// CHECK-NOT: linalg.generic
// ANSWER: a * b.repeat(4, 1)
func.func @steps(%a: tensor<3x8xi8>, %b: tensor<3x2xf32>) -> tensor<3x8xf32> {
  %flat = tensor.empty() : tensor<3x8xf32>
  %grouped = tensor.empty() : tensor<3x2x4xf32>
  %wide = linalg.map { arith.sitofp } ins(%a : tensor<3x8xi8>) outs(%flat : tensor<3x8xf32>)
  %spread = linalg.broadcast ins(%b : tensor<3x2xf32>) outs(%grouped : tensor<3x2x4xf32>) dimensions = [2]
  %each = tensor.collapse_shape %spread [[0], [1, 2]] : tensor<3x2x4xf32> into tensor<3x8xf32>
  %r = linalg.mul ins(%wide, %each : tensor<3x8xf32>, tensor<3x8xf32>) outs(%flat : tensor<3x8xf32>) -> tensor<3x8xf32>
  return %r : tensor<3x8xf32>
}

// CHECK-LABEL: @narrowing
// CHECK: linalg.map { arith.trunci
// CHECK: linalg.mul
// ANSWER: a * a
func.func @narrowing(%a: tensor<5xi32>) -> tensor<5xi8> {
  %empty = tensor.empty() : tensor<5xi8>
  %short = linalg.map { arith.trunci } ins(%a : tensor<5xi32>) outs(%empty : tensor<5xi8>)
  %r = linalg.mul ins(%short, %short : tensor<5xi8>, tensor<5xi8>) outs(%empty : tensor<5xi8>) -> tensor<5xi8>
  return %r : tensor<5xi8>
}

#all = affine_map<(k) -> (k)>

// Five codes do not fill their last group, so that loop stays whole.
// CHECK-LABEL: @groups
// CHECK: linalg.generic {{.*}} tensor<2x8xi8>, tensor<2xf32>
// CHECK: linalg.generic {{.*}} tensor<13xi8>, tensor<2xf32>
// ANSWER: a * c.repeat(8), b * c.repeat(8)[:13]
func.func @groups(%a: tensor<16xi8>, %b: tensor<13xi8>, %c: tensor<2xf32>) -> (tensor<16xf32>, tensor<13xf32>) {
  %whole = tensor.empty() : tensor<16xf32>
  %r = linalg.generic {indexing_maps = [#all, affine_map<(k) -> (k floordiv 8)>, #all], iterator_types = ["parallel"]}
      ins(%a, %c : tensor<16xi8>, tensor<2xf32>) outs(%whole : tensor<16xf32>) {
  ^bb0(%code: i8, %scale: f32, %unused: f32):
    %number = arith.sitofp %code : i8 to f32
    %weight = arith.mulf %number, %scale : f32
    linalg.yield %weight : f32
  } -> tensor<16xf32>
  %ragged = tensor.empty() : tensor<13xf32>
  %s = linalg.generic {indexing_maps = [#all, affine_map<(k) -> (k floordiv 8)>, #all], iterator_types = ["parallel"]}
      ins(%b, %c : tensor<13xi8>, tensor<2xf32>) outs(%ragged : tensor<13xf32>) {
  ^bb0(%code: i8, %scale: f32, %unused: f32):
    %number = arith.sitofp %code : i8 to f32
    %weight = arith.mulf %number, %scale : f32
    linalg.yield %weight : f32
  } -> tensor<13xf32>
  return %r, %s : tensor<16xf32>, tensor<13xf32>
}
