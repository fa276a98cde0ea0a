// Records whose bytes each hold codes of two groups, with a scale of one byte for each group.
// All scales are integers, so that any bytes give finite weights.
func.func @main(%x: tensor<1x384xf32>, %data: tensor<2x3x70xi8>) -> tensor<1x2xf32> {
  %empty = tensor.empty() : tensor<2x3x128xf32>
  %wide = linalg.map outs(%empty : tensor<2x3x128xf32>) (%unused: f32) {
    %0 = linalg.index 1 : index
    %1 = linalg.index 2 : index
    %2 = arith.constant 6 : index
    %3 = arith.constant 1 : index
    %4 = arith.divui %1, %3 : index
    %5 = arith.constant 32 : index
    %6 = arith.remui %4, %5 : index
    %7 = arith.muli %6, %3 : index
    %8 = arith.addi %2, %7 : index
    %9 = arith.constant 64 : index
    %10 = arith.divui %1, %9 : index
    %11 = arith.constant 2 : index
    %12 = arith.remui %10, %11 : index
    %13 = arith.muli %12, %5 : index
    %14 = arith.addi %8, %13 : index
    %15 = linalg.index 0 : index
    %16 = tensor.extract %data[%15, %0, %14] : tensor<2x3x70xi8>
    %17 = arith.constant 0 : index
    %18 = arith.divui %1, %5 : index
    %19 = arith.remui %18, %11 : index
    %20 = arith.constant 4 : index
    %21 = arith.muli %19, %20 : index
    %22 = arith.addi %17, %21 : index
    %23 = arith.index_cast %22 : index to i8
    %24 = arith.shrui %16, %23 : i8
    %25 = arith.constant 15 : i8
    %26 = arith.andi %24, %25 : i8
    %27 = arith.constant 8 : i8
    %28 = arith.subi %26, %27 : i8
    %29 = arith.sitofp %28 : i8 to f32
    %30 = arith.remui %18, %20 : index
    %31 = arith.muli %30, %3 : index
    %32 = arith.addi %11, %31 : index
    %33 = tensor.extract %data[%15, %0, %32] : tensor<2x3x70xi8>
    %34 = arith.sitofp %33 : i8 to f32
    %35 = arith.mulf %29, %34 : f32
    %36 = tensor.extract %data[%15, %0, %3] : tensor<2x3x70xi8>
    %37 = arith.extui %36 : i8 to i16
    %38 = arith.constant 8 : i16
    %39 = arith.shli %37, %38 : i16
    %40 = tensor.extract %data[%15, %0, %17] : tensor<2x3x70xi8>
    %41 = arith.extui %40 : i8 to i16
    %42 = arith.ori %41, %39 : i16
    %43 = arith.extsi %42 : i16 to i32
    %44 = arith.sitofp %43 : i32 to f32
    %45 = arith.mulf %35, %44 : f32
    linalg.yield %45 : f32
  }
  %w = tensor.collapse_shape %wide [[0], [1, 2]] : tensor<2x3x128xf32> into tensor<2x384xf32>
  %zeros = arith.constant dense<0.0> : tensor<1x2xf32>
  %y = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]
      ins(%x, %w : tensor<1x384xf32>, tensor<2x384xf32>) outs(%zeros : tensor<1x2xf32>) -> tensor<1x2xf32>
  return %y : tensor<1x2xf32>
}
