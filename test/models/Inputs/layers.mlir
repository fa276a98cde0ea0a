#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0, d1) -> (0, d1)>
#map3 = affine_map<(d0, d1) -> (d0, 0)>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
#map5 = affine_map<(d0, d1) -> ()>
#map6 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map8 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
module {
  func.func @main(%arg0: tensor<1x1x5x8xf32>, %arg1: tensor<2xi64>) -> (tensor<5x8xf32>, tensor<5x8xf32>, tensor<5x8xf32>) {
    %cst = arith.constant 0.000000e+00 : f32
    %c0_i64 = arith.constant 0 : i64
    %cst_0 = arith.constant 0xFF800000 : f32
    %true = arith.constant true
    %cst_1 = arith.constant 1.000000e+00 : f32
    %cst_2 = arith.constant 5.000000e-01 : f32
    %cst_3 = arith.constant dense<0.000000e+00> : tensor<1x1x5x5xf32>
    %cst_4 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_5 = arith.constant dense<0xFF800000> : tensor<f32>
    %cst_6 = arith.constant dense<true> : tensor<5x5xi1>
    %cst_7 = arith.constant 0xFFF0000000000000 : f64
    %cst_8 = arith.constant 0.59460355750136051 : f64
    %cst_9 = arith.constant 1.41421354 : f32
    %0 = tensor.empty() : tensor<1x1x5x8xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x1x5x8xf32>) outs(%0 : tensor<1x1x5x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = arith.truncf %cst_8 : f64 to f32
      %48 = arith.mulf %in, %47 : f32
      linalg.yield %48 : f32
    } -> tensor<1x1x5x8xf32>
    %2 = tensor.empty() : tensor<5xi64>
    %3 = linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel"]} outs(%2 : tensor<5xi64>) {
    ^bb0(%out: i64):
      %47 = linalg.index 0 : index
      %48 = arith.index_cast %47 : index to i64
      linalg.yield %48 : i64
    } -> tensor<5xi64>
    %expanded = tensor.expand_shape %3 [[0, 1]] output_shape [1, 5] : tensor<5xi64> into tensor<1x5xi64>
    %expanded_10 = tensor.expand_shape %3 [[0, 1]] output_shape [5, 1] : tensor<5xi64> into tensor<5x1xi64>
    %4 = tensor.empty() : tensor<5x5xi64>
    %5 = linalg.generic {indexing_maps = [#map2, #map3, #map4], iterator_types = ["parallel", "parallel"]} ins(%expanded, %expanded_10 : tensor<1x5xi64>, tensor<5x1xi64>) outs(%4 : tensor<5x5xi64>) {
    ^bb0(%in: i64, %in_19: i64, %out: i64):
      %47 = arith.subi %in, %in_19 : i64
      linalg.yield %47 : i64
    } -> tensor<5x5xi64>
    %6 = tensor.empty() : tensor<5x5xi1>
    %7 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%5 : tensor<5x5xi64>) outs(%6 : tensor<5x5xi1>) {
    ^bb0(%in: i64, %out: i1):
      %47 = arith.cmpi sle, %in, %c0_i64 : i64
      linalg.yield %47 : i1
    } -> tensor<5x5xi1>
    %8 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%7, %cst_6 : tensor<5x5xi1>, tensor<5x5xi1>) outs(%6 : tensor<5x5xi1>) {
    ^bb0(%in: i1, %in_19: i1, %out: i1):
      %47 = arith.andi %in, %in_19 : i1
      linalg.yield %47 : i1
    } -> tensor<5x5xi1>
    %9 = tensor.empty() : tensor<5x5xf32>
    %10 = linalg.generic {indexing_maps = [#map4, #map5, #map5, #map4], iterator_types = ["parallel", "parallel"]} ins(%8, %cst_4, %cst_5 : tensor<5x5xi1>, tensor<f32>, tensor<f32>) outs(%9 : tensor<5x5xf32>) {
    ^bb0(%in: i1, %in_19: f32, %in_20: f32, %out: f32):
      %47 = arith.select %in, %in_19, %in_20 : f32
      linalg.yield %47 : f32
    } -> tensor<5x5xf32>
    %11 = tensor.empty() : tensor<1x1x8x5xf32>
    %transposed = linalg.transpose ins(%arg0 : tensor<1x1x5x8xf32>) outs(%11 : tensor<1x1x8x5xf32>) permutation = [0, 1, 3, 2] 
    %12 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed : tensor<1x1x8x5xf32>) outs(%11 : tensor<1x1x8x5xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = arith.truncf %cst_8 : f64 to f32
      %48 = arith.mulf %in, %47 : f32
      linalg.yield %48 : f32
    } -> tensor<1x1x8x5xf32>
    %collapsed = tensor.collapse_shape %1 [[0], [1, 2], [3]] : tensor<1x1x5x8xf32> into tensor<1x5x8xf32>
    %collapsed_11 = tensor.collapse_shape %12 [[0], [1, 2], [3]] : tensor<1x1x8x5xf32> into tensor<1x8x5xf32>
    %13 = tensor.empty() : tensor<1x5x5xf32>
    %14 = linalg.fill ins(%cst : f32) outs(%13 : tensor<1x5x5xf32>) -> tensor<1x5x5xf32>
    %15 = linalg.batch_matmul ins(%collapsed, %collapsed_11 : tensor<1x5x8xf32>, tensor<1x8x5xf32>) outs(%14 : tensor<1x5x5xf32>) -> tensor<1x5x5xf32>
    %expanded_12 = tensor.expand_shape %15 [[0], [1, 2], [3]] output_shape [1, 1, 5, 5] : tensor<1x5x5xf32> into tensor<1x1x5x5xf32>
    %16 = tensor.empty() : tensor<1x1x5x5xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_12, %10 : tensor<1x1x5x5xf32>, tensor<5x5xf32>) outs(%16 : tensor<1x1x5x5xf32>) {
    ^bb0(%in: f32, %in_19: f32, %out: f32):
      %47 = arith.addf %in, %in_19 : f32
      linalg.yield %47 : f32
    } -> tensor<1x1x5x5xf32>
    %18 = tensor.empty() : tensor<1x1x5xi64>
    %19 = linalg.fill ins(%c0_i64 : i64) outs(%18 : tensor<1x1x5xi64>) -> tensor<1x1x5xi64>
    %20 = tensor.empty() : tensor<1x1x5xf32>
    %21 = linalg.fill ins(%cst_0 : f32) outs(%20 : tensor<1x1x5xf32>) -> tensor<1x1x5xf32>
    %22:2 = linalg.generic {indexing_maps = [#map, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%17 : tensor<1x1x5x5xf32>) outs(%21, %19 : tensor<1x1x5xf32>, tensor<1x1x5xi64>) {
    ^bb0(%in: f32, %out: f32, %out_19: i64):
      %47 = linalg.index 3 : index
      %48 = arith.index_cast %47 : index to i64
      %49 = arith.maximumf %in, %out : f32
      %50 = arith.cmpf ogt, %in, %out : f32
      %51 = arith.select %50, %48, %out_19 : i64
      linalg.yield %49, %51 : f32, i64
    } -> (tensor<1x1x5xf32>, tensor<1x1x5xi64>)
    %expanded_13 = tensor.expand_shape %22#0 [[0], [1], [2, 3]] output_shape [1, 1, 5, 1] : tensor<1x1x5xf32> into tensor<1x1x5x1xf32>
    %23 = linalg.generic {indexing_maps = [#map, #map8, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%17, %expanded_13 : tensor<1x1x5x5xf32>, tensor<1x1x5x1xf32>) outs(%16 : tensor<1x1x5x5xf32>) {
    ^bb0(%in: f32, %in_19: f32, %out: f32):
      %47 = arith.subf %in, %in_19 : f32
      linalg.yield %47 : f32
    } -> tensor<1x1x5x5xf32>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%23 : tensor<1x1x5x5xf32>) outs(%16 : tensor<1x1x5x5xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = math.exp %in : f32
      linalg.yield %47 : f32
    } -> tensor<1x1x5x5xf32>
    %25 = tensor.empty() : tensor<1x1x5x1xf32>
    %26 = linalg.fill ins(%cst : f32) outs(%25 : tensor<1x1x5x1xf32>) -> tensor<1x1x5x1xf32>
    %27 = linalg.generic {indexing_maps = [#map, #map8], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%24 : tensor<1x1x5x5xf32>) outs(%26 : tensor<1x1x5x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = arith.addf %in, %out : f32
      linalg.yield %47 : f32
    } -> tensor<1x1x5x1xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map8, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%24, %27 : tensor<1x1x5x5xf32>, tensor<1x1x5x1xf32>) outs(%16 : tensor<1x1x5x5xf32>) {
    ^bb0(%in: f32, %in_19: f32, %out: f32):
      %47 = arith.divf %in, %in_19 : f32
      linalg.yield %47 : f32
    } -> tensor<1x1x5x5xf32>
    %29 = tensor.empty() : tensor<1x1x5x5xi1>
    %30 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%17 : tensor<1x1x5x5xf32>) outs(%29 : tensor<1x1x5x5xi1>) {
    ^bb0(%in: f32, %out: i1):
      %47 = arith.extf %in : f32 to f64
      %48 = arith.cmpf oeq, %47, %cst_7 : f64
      linalg.yield %48 : i1
    } -> tensor<1x1x5x5xi1>
    %31 = tensor.empty() : tensor<1x1x5x1xi1>
    %32 = linalg.fill ins(%true : i1) outs(%31 : tensor<1x1x5x1xi1>) -> tensor<1x1x5x1xi1>
    %33 = linalg.generic {indexing_maps = [#map, #map8], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%30 : tensor<1x1x5x5xi1>) outs(%32 : tensor<1x1x5x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %47 = arith.andi %in, %out : i1
      linalg.yield %47 : i1
    } -> tensor<1x1x5x1xi1>
    %34 = linalg.generic {indexing_maps = [#map8, #map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%33, %cst_3, %28 : tensor<1x1x5x1xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) outs(%16 : tensor<1x1x5x5xf32>) {
    ^bb0(%in: i1, %in_19: f32, %in_20: f32, %out: f32):
      %47 = arith.select %in, %in_19, %in_20 : f32
      linalg.yield %47 : f32
    } -> tensor<1x1x5x5xf32>
    %collapsed_14 = tensor.collapse_shape %34 [[0], [1, 2], [3]] : tensor<1x1x5x5xf32> into tensor<1x5x5xf32>
    %collapsed_15 = tensor.collapse_shape %arg0 [[0], [1, 2], [3]] : tensor<1x1x5x8xf32> into tensor<1x5x8xf32>
    %35 = tensor.empty() : tensor<1x5x8xf32>
    %36 = linalg.fill ins(%cst : f32) outs(%35 : tensor<1x5x8xf32>) -> tensor<1x5x8xf32>
    %37 = linalg.batch_matmul ins(%collapsed_14, %collapsed_15 : tensor<1x5x5xf32>, tensor<1x5x8xf32>) outs(%36 : tensor<1x5x8xf32>) -> tensor<1x5x8xf32>
    %collapsed_16 = tensor.collapse_shape %37 [[0, 1], [2]] : tensor<1x5x8xf32> into tensor<5x8xf32>
    %extracted_slice = tensor.extract_slice %collapsed_16[0, 0] [2, 8] [1, 1] : tensor<5x8xf32> to tensor<2x8xf32>
    %38 = tensor.empty() : tensor<2x8xf32>
    %39 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<2x8xf32>) outs(%38 : tensor<2x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = arith.divf %in, %cst_9 : f32
      %48 = math.erf %47 : f32
      %49 = arith.addf %48, %cst_1 : f32
      %50 = arith.mulf %49, %cst_2 : f32
      %51 = arith.mulf %in, %50 : f32
      linalg.yield %51 : f32
    } -> tensor<2x8xf32>
    %expanded_17 = tensor.expand_shape %arg1 [[0, 1]] output_shape [2, 1] : tensor<2xi64> into tensor<2x1xi64>
    %expanded_18 = tensor.expand_shape %39 [[0], [1, 2]] output_shape [2, 1, 8] : tensor<2x8xf32> into tensor<2x1x8xf32>
    %40 = tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(true) ins(%expanded_18, %expanded_17 : tensor<2x1x8xf32>, tensor<2x1xi64>) outs(%collapsed_16 : tensor<5x8xf32>) {
    ^bb0(%arg2: f32, %arg3: f32):
      tm_tensor.yield %arg2 : f32
    } -> tensor<5x8xf32>
    %41 = tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(false) ins(%expanded_18, %expanded_17 : tensor<2x1x8xf32>, tensor<2x1xi64>) outs(%collapsed_16 : tensor<5x8xf32>) {
    ^bb0(%arg2: f32, %arg3: f32):
      %47 = arith.addf %arg3, %arg2 : f32
      tm_tensor.yield %47 : f32
    } -> tensor<5x8xf32>
    %42 = tensor.empty() : tensor<5x8xf32>
    %43 = linalg.fill ins(%cst : f32) outs(%42 : tensor<5x8xf32>) -> tensor<5x8xf32>
    %44 = tensor.empty() : tensor<8xf32>
    %45 = linalg.fill ins(%cst : f32) outs(%44 : tensor<8xf32>) -> tensor<8xf32>
    %46:2 = tm_tensor.scan dimension(0) inclusive(true) ins(%collapsed_16 : tensor<5x8xf32>) outs(%43, %45 : tensor<5x8xf32>, tensor<8xf32>) {
    ^bb0(%arg2: f32, %arg3: f32):
      %47 = arith.addf %arg2, %arg3 : f32
      tm_tensor.yield %47 : f32
    } -> tensor<5x8xf32>, tensor<8xf32>
    return %40, %41, %46#0 : tensor<5x8xf32>, tensor<5x8xf32>, tensor<5x8xf32>
  }
}
