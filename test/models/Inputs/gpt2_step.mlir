#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map3 = affine_map<(d0, d1, d2) -> (d2)>
#map4 = affine_map<(d0, d1) -> (d1)>
#map5 = affine_map<(d0, d1) -> (d0, d1)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d1, d2, d3)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map8 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
module {
  func.func private @forward(%arg0: tensor<1x1xi64>, %arg1: tensor<1x1xi64>, %arg2: tensor<?x4x2x16xf32>) -> (tensor<40xf32>, tensor<4x2x16xf32>) {
    %c3_i64 = arith.constant 3 : i64
    %c0_i64 = arith.constant 0 : i64
    %c0 = arith.constant 0 : index
    %c40 = arith.constant 40 : index
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 0xFF800000 : f32
    %cst_2 = arith.constant dense_resource<torch_tensor_32_torch.float32_15> : tensor<32xf32>
    %cst_3 = arith.constant dense_resource<torch_tensor_32_torch.float32_14> : tensor<32xf32>
    %cst_4 = arith.constant dense_resource<torch_tensor_32_torch.float32_13> : tensor<32xf32>
    %cst_5 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_5> : tensor<32x32xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_32_torch.float32_12> : tensor<32xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_4> : tensor<32x32xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_32_torch.float32_11> : tensor<32xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_32_torch.float32_10> : tensor<32xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_32_torch.float32_9> : tensor<32xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_3> : tensor<32x32xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_96_torch.float32_1> : tensor<96xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_32_96_torch.float32_1> : tensor<32x96xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_32_torch.float32_8> : tensor<32xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_32_torch.float32_7> : tensor<32xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_32_torch.float32_6> : tensor<32xf32>
    %cst_17 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_2> : tensor<32x32xf32>
    %cst_18 = arith.constant 0.79788456080286541 : f64
    %cst_19 = arith.constant 4.471500e-02 : f64
    %cst_20 = arith.constant dense_resource<torch_tensor_32_torch.float32_5> : tensor<32xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_1> : tensor<32x32xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_32_torch.float32_4> : tensor<32xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_32_torch.float32_3> : tensor<32xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_32_torch.float32_2> : tensor<32xf32>
    %cst_25 = arith.constant dense_resource<torch_tensor_32_32_torch.float32> : tensor<32x32xf32>
    %cst_26 = arith.constant dense_resource<torch_tensor_96_torch.float32> : tensor<96xf32>
    %cst_27 = arith.constant dense_resource<torch_tensor_32_96_torch.float32> : tensor<32x96xf32>
    %cst_28 = arith.constant dense_resource<torch_tensor_32_torch.float32_1> : tensor<32xf32>
    %cst_29 = arith.constant dense_resource<torch_tensor_32_torch.float32> : tensor<32xf32>
    %cst_30 = arith.constant 1.000000e-05 : f64
    %cst_31 = arith.constant dense_resource<torch_tensor_40_32_torch.float32_1> : tensor<40x32xf32>
    %cst_32 = arith.constant dense_resource<torch_tensor_40_32_torch.float32> : tensor<40x32xf32>
    %cst_33 = arith.constant 3.200000e+01 : f64
    %cst_34 = arith.constant 3.200000e+01 : f32
    %cst_35 = arith.constant 2.500000e-01 : f32
    %cst_36 = arith.constant 5.000000e-01 : f32
    %cst_37 = arith.constant 1.000000e+00 : f32
    %0 = tensor.empty() : tensor<1x1x32xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x1xi64>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: i64, %out: f32):
      %188 = arith.index_cast %in : i64 to index
      %189 = linalg.index 2 : index
      %190 = arith.cmpi slt, %188, %c40 : index
      cf.assert %190, "index must be smaller than dim size"
      %191 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %191, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_32[%188, %189] : tensor<40x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x1x32xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : tensor<1x1xi64>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: i64, %out: f32):
      %188 = arith.index_cast %in : i64 to index
      %189 = linalg.index 2 : index
      %190 = arith.cmpi slt, %188, %c40 : index
      cf.assert %190, "index must be smaller than dim size"
      %191 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %191, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_31[%188, %189] : tensor<40x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x1x32xf32>
    %3 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %2 : tensor<1x1x32xf32>, tensor<1x1x32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %4 = tensor.empty() : tensor<1x1x32xf64>
    %5 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3 : tensor<1x1x32xf32>) outs(%4 : tensor<1x1x32xf64>) {
    ^bb0(%in: f32, %out: f64):
      %188 = arith.extf %in : f32 to f64
      linalg.yield %188 : f64
    } -> tensor<1x1x32xf64>
    %6 = tensor.empty() : tensor<1x1x1xf64>
    %7 = linalg.fill ins(%cst : f64) outs(%6 : tensor<1x1x1xf64>) -> tensor<1x1x1xf64>
    %8 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%5 : tensor<1x1x32xf64>) outs(%7 : tensor<1x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %188 = arith.addf %in, %out : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x1xf64>
    %9 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8 : tensor<1x1x1xf64>) outs(%6 : tensor<1x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %188 = arith.divf %in, %cst_33 : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x1xf64>
    %10 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5, %9 : tensor<1x1x32xf64>, tensor<1x1x1xf64>) outs(%4 : tensor<1x1x32xf64>) {
    ^bb0(%in: f64, %in_98: f64, %out: f64):
      %188 = arith.subf %in, %in_98 : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x32xf64>
    %11 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10, %10 : tensor<1x1x32xf64>, tensor<1x1x32xf64>) outs(%4 : tensor<1x1x32xf64>) {
    ^bb0(%in: f64, %in_98: f64, %out: f64):
      %188 = arith.mulf %in, %in_98 : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x32xf64>
    %12 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%11 : tensor<1x1x32xf64>) outs(%7 : tensor<1x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %188 = arith.addf %in, %out : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x1xf64>
    %13 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%12 : tensor<1x1x1xf64>) outs(%6 : tensor<1x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %188 = arith.divf %in, %cst_33 : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x1xf64>
    %14 = tensor.empty() : tensor<1x1x1xf32>
    %15 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<1x1x1xf64>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %188 = arith.truncf %in : f64 to f32
      linalg.yield %188 : f32
    } -> tensor<1x1x1xf32>
    %16 = linalg.fill ins(%cst_0 : f32) outs(%14 : tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
    %17 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%3 : tensor<1x1x32xf32>) outs(%16 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.addf %in, %out : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x1xf32>
    %18 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.divf %in, %cst_34 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x1xf32>
    %19 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.truncf %cst_30 : f64 to f32
      %189 = arith.addf %in, %188 : f32
      linalg.yield %189 : f32
    } -> tensor<1x1x1xf32>
    %20 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = math.rsqrt %in : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x1xf32>
    %21 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %18 : tensor<1x1x32xf32>, tensor<1x1x1xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.subf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %22 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21, %20 : tensor<1x1x32xf32>, tensor<1x1x1xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.mulf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %23 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22, %cst_29 : tensor<1x1x32xf32>, tensor<32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.mulf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %24 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%23, %cst_28 : tensor<1x1x32xf32>, tensor<32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %collapsed = tensor.collapse_shape %24 [[0], [1, 2]] : tensor<1x1x32xf32> into tensor<1x32xf32>
    %25 = tensor.empty() : tensor<1x96xf32>
    %26 = linalg.fill ins(%cst_0 : f32) outs(%25 : tensor<1x96xf32>) -> tensor<1x96xf32>
    %27 = linalg.matmul ins(%collapsed, %cst_27 : tensor<1x32xf32>, tensor<32x96xf32>) outs(%26 : tensor<1x96xf32>) -> tensor<1x96xf32>
    %28 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel"]} ins(%cst_26 : tensor<96xf32>) outs(%25 : tensor<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x96xf32>
    %29 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%27, %28 : tensor<1x96xf32>, tensor<1x96xf32>) outs(%25 : tensor<1x96xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x96xf32>
    %expanded = tensor.expand_shape %29 [[0], [1, 2]] output_shape [1, 1, 96] : tensor<1x96xf32> into tensor<1x1x96xf32>
    %extracted_slice = tensor.extract_slice %expanded[0, 0, 0] [1, 1, 32] [1, 1, 1] : tensor<1x1x96xf32> to tensor<1x1x32xf32>
    %extracted_slice_38 = tensor.extract_slice %expanded[0, 0, 32] [1, 1, 32] [1, 1, 1] : tensor<1x1x96xf32> to tensor<1x1x32xf32>
    %extracted_slice_39 = tensor.extract_slice %expanded[0, 0, 64] [1, 1, 32] [1, 1, 1] : tensor<1x1x96xf32> to tensor<1x1x32xf32>
    %expanded_40 = tensor.expand_shape %extracted_slice_38 [[0], [1], [2, 3]] output_shape [1, 1, 2, 16] : tensor<1x1x32xf32> into tensor<1x1x2x16xf32>
    %30 = tensor.empty() : tensor<1x2x1x16xf32>
    %transposed = linalg.transpose ins(%expanded_40 : tensor<1x1x2x16xf32>) outs(%30 : tensor<1x2x1x16xf32>) permutation = [0, 2, 1, 3] 
    %expanded_41 = tensor.expand_shape %extracted_slice_39 [[0], [1], [2, 3]] output_shape [1, 1, 2, 16] : tensor<1x1x32xf32> into tensor<1x1x2x16xf32>
    %transposed_42 = linalg.transpose ins(%expanded_41 : tensor<1x1x2x16xf32>) outs(%30 : tensor<1x2x1x16xf32>) permutation = [0, 2, 1, 3] 
    %expanded_43 = tensor.expand_shape %extracted_slice [[0], [1], [2, 3]] output_shape [1, 1, 2, 16] : tensor<1x1x32xf32> into tensor<1x1x2x16xf32>
    %transposed_44 = linalg.transpose ins(%expanded_43 : tensor<1x1x2x16xf32>) outs(%30 : tensor<1x2x1x16xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_45 = tensor.collapse_shape %transposed_44 [[0, 1], [2], [3]] : tensor<1x2x1x16xf32> into tensor<2x1x16xf32>
    %31 = tensor.empty() : tensor<2x1x16xf32>
    %32 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_45 : tensor<2x1x16xf32>) outs(%31 : tensor<2x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.mulf %in, %cst_35 : f32
      linalg.yield %188 : f32
    } -> tensor<2x1x16xf32>
    %dim = tensor.dim %arg2, %c0 : tensor<?x4x2x16xf32>
    %extracted_slice_46 = tensor.extract_slice %arg2[0, 0, 0, 0] [%dim, 1, 2, 16] [1, 1, 1, 1] : tensor<?x4x2x16xf32> to tensor<?x1x2x16xf32>
    %collapsed_47 = tensor.collapse_shape %extracted_slice_46 [[0, 1], [2], [3]] : tensor<?x1x2x16xf32> into tensor<?x2x16xf32>
    %extracted_slice_48 = tensor.extract_slice %arg2[0, 1, 0, 0] [%dim, 1, 2, 16] [1, 1, 1, 1] : tensor<?x4x2x16xf32> to tensor<?x1x2x16xf32>
    %collapsed_49 = tensor.collapse_shape %extracted_slice_48 [[0, 1], [2], [3]] : tensor<?x1x2x16xf32> into tensor<?x2x16xf32>
    %collapsed_50 = tensor.collapse_shape %transposed [[0, 1], [2, 3]] : tensor<1x2x1x16xf32> into tensor<2x16xf32>
    %collapsed_51 = tensor.collapse_shape %transposed_42 [[0, 1], [2, 3]] : tensor<1x2x1x16xf32> into tensor<2x16xf32>
    %collapsed_52 = tensor.collapse_shape %transposed [[0, 1], [2], [3]] : tensor<1x2x1x16xf32> into tensor<2x1x16xf32>
    %33 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%32, %collapsed_52 : tensor<2x1x16xf32>, tensor<2x1x16xf32>) outs(%31 : tensor<2x1x16xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.mulf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<2x1x16xf32>
    %34 = tensor.empty() : tensor<2x1x1xf32>
    %35 = linalg.fill ins(%cst_0 : f32) outs(%34 : tensor<2x1x1xf32>) -> tensor<2x1x1xf32>
    %36 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%33 : tensor<2x1x16xf32>) outs(%35 : tensor<2x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.addf %in, %out : f32
      linalg.yield %188 : f32
    } -> tensor<2x1x1xf32>
    %expanded_53 = tensor.expand_shape %collapsed_47 [[0], [1], [2, 3]] output_shape [%dim, 2, 1, 16] : tensor<?x2x16xf32> into tensor<?x2x1x16xf32>
    %37 = tensor.empty(%dim) : tensor<?x2x1x16xf32>
    %38 = linalg.generic {indexing_maps = [#map6, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%32, %expanded_53 : tensor<2x1x16xf32>, tensor<?x2x1x16xf32>) outs(%37 : tensor<?x2x1x16xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.mulf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<?x2x1x16xf32>
    %39 = tensor.empty(%dim) : tensor<?x2x1x1xf32>
    %40 = linalg.fill ins(%cst_0 : f32) outs(%39 : tensor<?x2x1x1xf32>) -> tensor<?x2x1x1xf32>
    %41 = linalg.generic {indexing_maps = [#map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%38 : tensor<?x2x1x16xf32>) outs(%40 : tensor<?x2x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.addf %in, %out : f32
      linalg.yield %188 : f32
    } -> tensor<?x2x1x1xf32>
    %42 = tensor.empty() : tensor<2x1x1xi64>
    %43 = linalg.fill ins(%c0_i64 : i64) outs(%42 : tensor<2x1x1xi64>) -> tensor<2x1x1xi64>
    %44 = linalg.fill ins(%cst_1 : f32) outs(%34 : tensor<2x1x1xf32>) -> tensor<2x1x1xf32>
    %45:2 = linalg.generic {indexing_maps = [#map7, #map6, #map6], iterator_types = ["reduction", "parallel", "parallel", "parallel"]} ins(%41 : tensor<?x2x1x1xf32>) outs(%44, %43 : tensor<2x1x1xf32>, tensor<2x1x1xi64>) {
    ^bb0(%in: f32, %out: f32, %out_98: i64):
      %188 = linalg.index 0 : index
      %189 = arith.index_cast %188 : index to i64
      %190 = arith.maximumf %in, %out : f32
      %191 = arith.cmpf ogt, %in, %out : f32
      %192 = arith.select %191, %189, %out_98 : i64
      linalg.yield %190, %192 : f32, i64
    } -> (tensor<2x1x1xf32>, tensor<2x1x1xi64>)
    %46 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%36, %45#0 : tensor<2x1x1xf32>, tensor<2x1x1xf32>) outs(%34 : tensor<2x1x1xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.cmpf ogt, %in, %in_98 : f32
      %189 = arith.select %188, %in, %in_98 : f32
      linalg.yield %189 : f32
    } -> tensor<2x1x1xf32>
    %47 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%36, %46 : tensor<2x1x1xf32>, tensor<2x1x1xf32>) outs(%34 : tensor<2x1x1xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.subf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<2x1x1xf32>
    %48 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%47 : tensor<2x1x1xf32>) outs(%34 : tensor<2x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = math.exp %in : f32
      linalg.yield %188 : f32
    } -> tensor<2x1x1xf32>
    %49 = linalg.generic {indexing_maps = [#map7, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%41, %46 : tensor<?x2x1x1xf32>, tensor<2x1x1xf32>) outs(%39 : tensor<?x2x1x1xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.subf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<?x2x1x1xf32>
    %50 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%49 : tensor<?x2x1x1xf32>) outs(%39 : tensor<?x2x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = math.exp %in : f32
      linalg.yield %188 : f32
    } -> tensor<?x2x1x1xf32>
    %collapsed_54 = tensor.collapse_shape %transposed_42 [[0, 1], [2], [3]] : tensor<1x2x1x16xf32> into tensor<2x1x16xf32>
    %51 = linalg.generic {indexing_maps = [#map2, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%48, %collapsed_54 : tensor<2x1x1xf32>, tensor<2x1x16xf32>) outs(%31 : tensor<2x1x16xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.mulf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<2x1x16xf32>
    %expanded_55 = tensor.expand_shape %collapsed_49 [[0], [1], [2, 3]] output_shape [%dim, 2, 1, 16] : tensor<?x2x16xf32> into tensor<?x2x1x16xf32>
    %52 = linalg.generic {indexing_maps = [#map8, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%50, %expanded_55 : tensor<?x2x1x1xf32>, tensor<?x2x1x16xf32>) outs(%37 : tensor<?x2x1x16xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.mulf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<?x2x1x16xf32>
    %53 = linalg.fill ins(%cst_0 : f32) outs(%31 : tensor<2x1x16xf32>) -> tensor<2x1x16xf32>
    %54 = linalg.generic {indexing_maps = [#map7, #map6], iterator_types = ["reduction", "parallel", "parallel", "parallel"]} ins(%52 : tensor<?x2x1x16xf32>) outs(%53 : tensor<2x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.addf %in, %out : f32
      linalg.yield %188 : f32
    } -> tensor<2x1x16xf32>
    %55 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%51, %54 : tensor<2x1x16xf32>, tensor<2x1x16xf32>) outs(%31 : tensor<2x1x16xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<2x1x16xf32>
    %56 = linalg.generic {indexing_maps = [#map7, #map6], iterator_types = ["reduction", "parallel", "parallel", "parallel"]} ins(%50 : tensor<?x2x1x1xf32>) outs(%35 : tensor<2x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.addf %in, %out : f32
      linalg.yield %188 : f32
    } -> tensor<2x1x1xf32>
    %57 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%48, %56 : tensor<2x1x1xf32>, tensor<2x1x1xf32>) outs(%34 : tensor<2x1x1xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<2x1x1xf32>
    %58 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%55, %57 : tensor<2x1x16xf32>, tensor<2x1x1xf32>) outs(%31 : tensor<2x1x16xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.divf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<2x1x16xf32>
    %collapsed_56 = tensor.collapse_shape %58 [[0], [1, 2]] : tensor<2x1x16xf32> into tensor<2x16xf32>
    %expanded_57 = tensor.expand_shape %collapsed_56 [[0, 1, 2], [3]] output_shape [1, 1, 2, 16] : tensor<2x16xf32> into tensor<1x1x2x16xf32>
    %collapsed_58 = tensor.collapse_shape %expanded_57 [[0], [1, 2, 3]] : tensor<1x1x2x16xf32> into tensor<1x32xf32>
    %59 = tensor.empty() : tensor<1x32xf32>
    %60 = linalg.fill ins(%cst_0 : f32) outs(%59 : tensor<1x32xf32>) -> tensor<1x32xf32>
    %61 = linalg.matmul ins(%collapsed_58, %cst_25 : tensor<1x32xf32>, tensor<32x32xf32>) outs(%60 : tensor<1x32xf32>) -> tensor<1x32xf32>
    %62 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel"]} ins(%cst_24 : tensor<32xf32>) outs(%59 : tensor<1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x32xf32>
    %63 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%61, %62 : tensor<1x32xf32>, tensor<1x32xf32>) outs(%59 : tensor<1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x32xf32>
    %expanded_59 = tensor.expand_shape %63 [[0], [1, 2]] output_shape [1, 1, 32] : tensor<1x32xf32> into tensor<1x1x32xf32>
    %64 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_59, %3 : tensor<1x1x32xf32>, tensor<1x1x32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %65 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%64 : tensor<1x1x32xf32>) outs(%4 : tensor<1x1x32xf64>) {
    ^bb0(%in: f32, %out: f64):
      %188 = arith.extf %in : f32 to f64
      linalg.yield %188 : f64
    } -> tensor<1x1x32xf64>
    %66 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%65 : tensor<1x1x32xf64>) outs(%7 : tensor<1x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %188 = arith.addf %in, %out : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x1xf64>
    %67 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%66 : tensor<1x1x1xf64>) outs(%6 : tensor<1x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %188 = arith.divf %in, %cst_33 : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x1xf64>
    %68 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%65, %67 : tensor<1x1x32xf64>, tensor<1x1x1xf64>) outs(%4 : tensor<1x1x32xf64>) {
    ^bb0(%in: f64, %in_98: f64, %out: f64):
      %188 = arith.subf %in, %in_98 : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x32xf64>
    %69 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%68, %68 : tensor<1x1x32xf64>, tensor<1x1x32xf64>) outs(%4 : tensor<1x1x32xf64>) {
    ^bb0(%in: f64, %in_98: f64, %out: f64):
      %188 = arith.mulf %in, %in_98 : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x32xf64>
    %70 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%69 : tensor<1x1x32xf64>) outs(%7 : tensor<1x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %188 = arith.addf %in, %out : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x1xf64>
    %71 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%70 : tensor<1x1x1xf64>) outs(%6 : tensor<1x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %188 = arith.divf %in, %cst_33 : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x1xf64>
    %72 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%71 : tensor<1x1x1xf64>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %188 = arith.truncf %in : f64 to f32
      linalg.yield %188 : f32
    } -> tensor<1x1x1xf32>
    %73 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%64 : tensor<1x1x32xf32>) outs(%16 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.addf %in, %out : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x1xf32>
    %74 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%73 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.divf %in, %cst_34 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x1xf32>
    %75 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%72 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.truncf %cst_30 : f64 to f32
      %189 = arith.addf %in, %188 : f32
      linalg.yield %189 : f32
    } -> tensor<1x1x1xf32>
    %76 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%75 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = math.rsqrt %in : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x1xf32>
    %77 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%64, %74 : tensor<1x1x32xf32>, tensor<1x1x1xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.subf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %78 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%77, %76 : tensor<1x1x32xf32>, tensor<1x1x1xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.mulf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %79 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%78, %cst_23 : tensor<1x1x32xf32>, tensor<32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.mulf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %80 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%79, %cst_22 : tensor<1x1x32xf32>, tensor<32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %collapsed_60 = tensor.collapse_shape %80 [[0], [1, 2]] : tensor<1x1x32xf32> into tensor<1x32xf32>
    %81 = linalg.matmul ins(%collapsed_60, %cst_21 : tensor<1x32xf32>, tensor<32x32xf32>) outs(%60 : tensor<1x32xf32>) -> tensor<1x32xf32>
    %82 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel"]} ins(%cst_20 : tensor<32xf32>) outs(%59 : tensor<1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x32xf32>
    %83 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%81, %82 : tensor<1x32xf32>, tensor<1x32xf32>) outs(%59 : tensor<1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x32xf32>
    %expanded_61 = tensor.expand_shape %83 [[0], [1, 2]] output_shape [1, 1, 32] : tensor<1x32xf32> into tensor<1x1x32xf32>
    %84 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_61 : tensor<1x1x32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.mulf %in, %cst_36 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %85 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_61 : tensor<1x1x32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %86 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%85 : tensor<1x1x32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.truncf %cst_19 : f64 to f32
      %189 = arith.mulf %in, %188 : f32
      linalg.yield %189 : f32
    } -> tensor<1x1x32xf32>
    %87 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_61, %86 : tensor<1x1x32xf32>, tensor<1x1x32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %88 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%87 : tensor<1x1x32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.truncf %cst_18 : f64 to f32
      %189 = arith.mulf %in, %188 : f32
      linalg.yield %189 : f32
    } -> tensor<1x1x32xf32>
    %89 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%88 : tensor<1x1x32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = math.tanh %in : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %90 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%89 : tensor<1x1x32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.addf %in, %cst_37 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %91 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%84, %90 : tensor<1x1x32xf32>, tensor<1x1x32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.mulf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %collapsed_62 = tensor.collapse_shape %91 [[0], [1, 2]] : tensor<1x1x32xf32> into tensor<1x32xf32>
    %92 = linalg.matmul ins(%collapsed_62, %cst_17 : tensor<1x32xf32>, tensor<32x32xf32>) outs(%60 : tensor<1x32xf32>) -> tensor<1x32xf32>
    %93 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel"]} ins(%cst_16 : tensor<32xf32>) outs(%59 : tensor<1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x32xf32>
    %94 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%92, %93 : tensor<1x32xf32>, tensor<1x32xf32>) outs(%59 : tensor<1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x32xf32>
    %expanded_63 = tensor.expand_shape %94 [[0], [1, 2]] output_shape [1, 1, 32] : tensor<1x32xf32> into tensor<1x1x32xf32>
    %95 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%64, %expanded_63 : tensor<1x1x32xf32>, tensor<1x1x32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %96 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95 : tensor<1x1x32xf32>) outs(%4 : tensor<1x1x32xf64>) {
    ^bb0(%in: f32, %out: f64):
      %188 = arith.extf %in : f32 to f64
      linalg.yield %188 : f64
    } -> tensor<1x1x32xf64>
    %97 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%96 : tensor<1x1x32xf64>) outs(%7 : tensor<1x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %188 = arith.addf %in, %out : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x1xf64>
    %98 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%97 : tensor<1x1x1xf64>) outs(%6 : tensor<1x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %188 = arith.divf %in, %cst_33 : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x1xf64>
    %99 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%96, %98 : tensor<1x1x32xf64>, tensor<1x1x1xf64>) outs(%4 : tensor<1x1x32xf64>) {
    ^bb0(%in: f64, %in_98: f64, %out: f64):
      %188 = arith.subf %in, %in_98 : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x32xf64>
    %100 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%99, %99 : tensor<1x1x32xf64>, tensor<1x1x32xf64>) outs(%4 : tensor<1x1x32xf64>) {
    ^bb0(%in: f64, %in_98: f64, %out: f64):
      %188 = arith.mulf %in, %in_98 : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x32xf64>
    %101 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%100 : tensor<1x1x32xf64>) outs(%7 : tensor<1x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %188 = arith.addf %in, %out : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x1xf64>
    %102 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%101 : tensor<1x1x1xf64>) outs(%6 : tensor<1x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %188 = arith.divf %in, %cst_33 : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x1xf64>
    %103 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%102 : tensor<1x1x1xf64>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %188 = arith.truncf %in : f64 to f32
      linalg.yield %188 : f32
    } -> tensor<1x1x1xf32>
    %104 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%95 : tensor<1x1x32xf32>) outs(%16 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.addf %in, %out : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x1xf32>
    %105 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%104 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.divf %in, %cst_34 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x1xf32>
    %106 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%103 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.truncf %cst_30 : f64 to f32
      %189 = arith.addf %in, %188 : f32
      linalg.yield %189 : f32
    } -> tensor<1x1x1xf32>
    %107 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%106 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = math.rsqrt %in : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x1xf32>
    %108 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95, %105 : tensor<1x1x32xf32>, tensor<1x1x1xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.subf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %109 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%108, %107 : tensor<1x1x32xf32>, tensor<1x1x1xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.mulf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %110 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%109, %cst_15 : tensor<1x1x32xf32>, tensor<32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.mulf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %111 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%110, %cst_14 : tensor<1x1x32xf32>, tensor<32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %collapsed_64 = tensor.collapse_shape %111 [[0], [1, 2]] : tensor<1x1x32xf32> into tensor<1x32xf32>
    %112 = linalg.matmul ins(%collapsed_64, %cst_13 : tensor<1x32xf32>, tensor<32x96xf32>) outs(%26 : tensor<1x96xf32>) -> tensor<1x96xf32>
    %113 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel"]} ins(%cst_12 : tensor<96xf32>) outs(%25 : tensor<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x96xf32>
    %114 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%112, %113 : tensor<1x96xf32>, tensor<1x96xf32>) outs(%25 : tensor<1x96xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x96xf32>
    %expanded_65 = tensor.expand_shape %114 [[0], [1, 2]] output_shape [1, 1, 96] : tensor<1x96xf32> into tensor<1x1x96xf32>
    %extracted_slice_66 = tensor.extract_slice %expanded_65[0, 0, 0] [1, 1, 32] [1, 1, 1] : tensor<1x1x96xf32> to tensor<1x1x32xf32>
    %extracted_slice_67 = tensor.extract_slice %expanded_65[0, 0, 32] [1, 1, 32] [1, 1, 1] : tensor<1x1x96xf32> to tensor<1x1x32xf32>
    %extracted_slice_68 = tensor.extract_slice %expanded_65[0, 0, 64] [1, 1, 32] [1, 1, 1] : tensor<1x1x96xf32> to tensor<1x1x32xf32>
    %expanded_69 = tensor.expand_shape %extracted_slice_67 [[0], [1], [2, 3]] output_shape [1, 1, 2, 16] : tensor<1x1x32xf32> into tensor<1x1x2x16xf32>
    %transposed_70 = linalg.transpose ins(%expanded_69 : tensor<1x1x2x16xf32>) outs(%30 : tensor<1x2x1x16xf32>) permutation = [0, 2, 1, 3] 
    %expanded_71 = tensor.expand_shape %extracted_slice_68 [[0], [1], [2, 3]] output_shape [1, 1, 2, 16] : tensor<1x1x32xf32> into tensor<1x1x2x16xf32>
    %transposed_72 = linalg.transpose ins(%expanded_71 : tensor<1x1x2x16xf32>) outs(%30 : tensor<1x2x1x16xf32>) permutation = [0, 2, 1, 3] 
    %expanded_73 = tensor.expand_shape %extracted_slice_66 [[0], [1], [2, 3]] output_shape [1, 1, 2, 16] : tensor<1x1x32xf32> into tensor<1x1x2x16xf32>
    %transposed_74 = linalg.transpose ins(%expanded_73 : tensor<1x1x2x16xf32>) outs(%30 : tensor<1x2x1x16xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_75 = tensor.collapse_shape %transposed_74 [[0, 1], [2], [3]] : tensor<1x2x1x16xf32> into tensor<2x1x16xf32>
    %115 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_75 : tensor<2x1x16xf32>) outs(%31 : tensor<2x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.mulf %in, %cst_35 : f32
      linalg.yield %188 : f32
    } -> tensor<2x1x16xf32>
    %extracted_slice_76 = tensor.extract_slice %arg2[0, 2, 0, 0] [%dim, 1, 2, 16] [1, 1, 1, 1] : tensor<?x4x2x16xf32> to tensor<?x1x2x16xf32>
    %collapsed_77 = tensor.collapse_shape %extracted_slice_76 [[0, 1], [2], [3]] : tensor<?x1x2x16xf32> into tensor<?x2x16xf32>
    %extracted_slice_78 = tensor.extract_slice %arg2[0, 3, 0, 0] [%dim, 1, 2, 16] [1, 1, 1, 1] : tensor<?x4x2x16xf32> to tensor<?x1x2x16xf32>
    %collapsed_79 = tensor.collapse_shape %extracted_slice_78 [[0, 1], [2], [3]] : tensor<?x1x2x16xf32> into tensor<?x2x16xf32>
    %collapsed_80 = tensor.collapse_shape %transposed_70 [[0, 1], [2, 3]] : tensor<1x2x1x16xf32> into tensor<2x16xf32>
    %collapsed_81 = tensor.collapse_shape %transposed_72 [[0, 1], [2, 3]] : tensor<1x2x1x16xf32> into tensor<2x16xf32>
    %collapsed_82 = tensor.collapse_shape %transposed_70 [[0, 1], [2], [3]] : tensor<1x2x1x16xf32> into tensor<2x1x16xf32>
    %116 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%115, %collapsed_82 : tensor<2x1x16xf32>, tensor<2x1x16xf32>) outs(%31 : tensor<2x1x16xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.mulf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<2x1x16xf32>
    %117 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%116 : tensor<2x1x16xf32>) outs(%35 : tensor<2x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.addf %in, %out : f32
      linalg.yield %188 : f32
    } -> tensor<2x1x1xf32>
    %expanded_83 = tensor.expand_shape %collapsed_77 [[0], [1], [2, 3]] output_shape [%dim, 2, 1, 16] : tensor<?x2x16xf32> into tensor<?x2x1x16xf32>
    %118 = linalg.generic {indexing_maps = [#map6, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%115, %expanded_83 : tensor<2x1x16xf32>, tensor<?x2x1x16xf32>) outs(%37 : tensor<?x2x1x16xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.mulf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<?x2x1x16xf32>
    %119 = linalg.generic {indexing_maps = [#map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%118 : tensor<?x2x1x16xf32>) outs(%40 : tensor<?x2x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.addf %in, %out : f32
      linalg.yield %188 : f32
    } -> tensor<?x2x1x1xf32>
    %120:2 = linalg.generic {indexing_maps = [#map7, #map6, #map6], iterator_types = ["reduction", "parallel", "parallel", "parallel"]} ins(%119 : tensor<?x2x1x1xf32>) outs(%44, %43 : tensor<2x1x1xf32>, tensor<2x1x1xi64>) {
    ^bb0(%in: f32, %out: f32, %out_98: i64):
      %188 = linalg.index 0 : index
      %189 = arith.index_cast %188 : index to i64
      %190 = arith.maximumf %in, %out : f32
      %191 = arith.cmpf ogt, %in, %out : f32
      %192 = arith.select %191, %189, %out_98 : i64
      linalg.yield %190, %192 : f32, i64
    } -> (tensor<2x1x1xf32>, tensor<2x1x1xi64>)
    %121 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%117, %120#0 : tensor<2x1x1xf32>, tensor<2x1x1xf32>) outs(%34 : tensor<2x1x1xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.cmpf ogt, %in, %in_98 : f32
      %189 = arith.select %188, %in, %in_98 : f32
      linalg.yield %189 : f32
    } -> tensor<2x1x1xf32>
    %122 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%117, %121 : tensor<2x1x1xf32>, tensor<2x1x1xf32>) outs(%34 : tensor<2x1x1xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.subf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<2x1x1xf32>
    %123 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%122 : tensor<2x1x1xf32>) outs(%34 : tensor<2x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = math.exp %in : f32
      linalg.yield %188 : f32
    } -> tensor<2x1x1xf32>
    %124 = linalg.generic {indexing_maps = [#map7, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%119, %121 : tensor<?x2x1x1xf32>, tensor<2x1x1xf32>) outs(%39 : tensor<?x2x1x1xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.subf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<?x2x1x1xf32>
    %125 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%124 : tensor<?x2x1x1xf32>) outs(%39 : tensor<?x2x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = math.exp %in : f32
      linalg.yield %188 : f32
    } -> tensor<?x2x1x1xf32>
    %collapsed_84 = tensor.collapse_shape %transposed_72 [[0, 1], [2], [3]] : tensor<1x2x1x16xf32> into tensor<2x1x16xf32>
    %126 = linalg.generic {indexing_maps = [#map2, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%123, %collapsed_84 : tensor<2x1x1xf32>, tensor<2x1x16xf32>) outs(%31 : tensor<2x1x16xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.mulf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<2x1x16xf32>
    %expanded_85 = tensor.expand_shape %collapsed_79 [[0], [1], [2, 3]] output_shape [%dim, 2, 1, 16] : tensor<?x2x16xf32> into tensor<?x2x1x16xf32>
    %127 = linalg.generic {indexing_maps = [#map8, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%125, %expanded_85 : tensor<?x2x1x1xf32>, tensor<?x2x1x16xf32>) outs(%37 : tensor<?x2x1x16xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.mulf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<?x2x1x16xf32>
    %128 = linalg.generic {indexing_maps = [#map7, #map6], iterator_types = ["reduction", "parallel", "parallel", "parallel"]} ins(%127 : tensor<?x2x1x16xf32>) outs(%53 : tensor<2x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.addf %in, %out : f32
      linalg.yield %188 : f32
    } -> tensor<2x1x16xf32>
    %129 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%126, %128 : tensor<2x1x16xf32>, tensor<2x1x16xf32>) outs(%31 : tensor<2x1x16xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<2x1x16xf32>
    %130 = linalg.generic {indexing_maps = [#map7, #map6], iterator_types = ["reduction", "parallel", "parallel", "parallel"]} ins(%125 : tensor<?x2x1x1xf32>) outs(%35 : tensor<2x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.addf %in, %out : f32
      linalg.yield %188 : f32
    } -> tensor<2x1x1xf32>
    %131 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%123, %130 : tensor<2x1x1xf32>, tensor<2x1x1xf32>) outs(%34 : tensor<2x1x1xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<2x1x1xf32>
    %132 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%129, %131 : tensor<2x1x16xf32>, tensor<2x1x1xf32>) outs(%31 : tensor<2x1x16xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.divf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<2x1x16xf32>
    %collapsed_86 = tensor.collapse_shape %132 [[0], [1, 2]] : tensor<2x1x16xf32> into tensor<2x16xf32>
    %expanded_87 = tensor.expand_shape %collapsed_86 [[0, 1, 2], [3]] output_shape [1, 1, 2, 16] : tensor<2x16xf32> into tensor<1x1x2x16xf32>
    %collapsed_88 = tensor.collapse_shape %expanded_87 [[0], [1, 2, 3]] : tensor<1x1x2x16xf32> into tensor<1x32xf32>
    %133 = linalg.matmul ins(%collapsed_88, %cst_11 : tensor<1x32xf32>, tensor<32x32xf32>) outs(%60 : tensor<1x32xf32>) -> tensor<1x32xf32>
    %134 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel"]} ins(%cst_10 : tensor<32xf32>) outs(%59 : tensor<1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x32xf32>
    %135 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%133, %134 : tensor<1x32xf32>, tensor<1x32xf32>) outs(%59 : tensor<1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x32xf32>
    %expanded_89 = tensor.expand_shape %135 [[0], [1, 2]] output_shape [1, 1, 32] : tensor<1x32xf32> into tensor<1x1x32xf32>
    %136 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_89, %95 : tensor<1x1x32xf32>, tensor<1x1x32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %137 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%136 : tensor<1x1x32xf32>) outs(%4 : tensor<1x1x32xf64>) {
    ^bb0(%in: f32, %out: f64):
      %188 = arith.extf %in : f32 to f64
      linalg.yield %188 : f64
    } -> tensor<1x1x32xf64>
    %138 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%137 : tensor<1x1x32xf64>) outs(%7 : tensor<1x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %188 = arith.addf %in, %out : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x1xf64>
    %139 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%138 : tensor<1x1x1xf64>) outs(%6 : tensor<1x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %188 = arith.divf %in, %cst_33 : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x1xf64>
    %140 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%137, %139 : tensor<1x1x32xf64>, tensor<1x1x1xf64>) outs(%4 : tensor<1x1x32xf64>) {
    ^bb0(%in: f64, %in_98: f64, %out: f64):
      %188 = arith.subf %in, %in_98 : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x32xf64>
    %141 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%140, %140 : tensor<1x1x32xf64>, tensor<1x1x32xf64>) outs(%4 : tensor<1x1x32xf64>) {
    ^bb0(%in: f64, %in_98: f64, %out: f64):
      %188 = arith.mulf %in, %in_98 : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x32xf64>
    %142 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%141 : tensor<1x1x32xf64>) outs(%7 : tensor<1x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %188 = arith.addf %in, %out : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x1xf64>
    %143 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%142 : tensor<1x1x1xf64>) outs(%6 : tensor<1x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %188 = arith.divf %in, %cst_33 : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x1xf64>
    %144 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%143 : tensor<1x1x1xf64>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %188 = arith.truncf %in : f64 to f32
      linalg.yield %188 : f32
    } -> tensor<1x1x1xf32>
    %145 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%136 : tensor<1x1x32xf32>) outs(%16 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.addf %in, %out : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x1xf32>
    %146 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%145 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.divf %in, %cst_34 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x1xf32>
    %147 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%144 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.truncf %cst_30 : f64 to f32
      %189 = arith.addf %in, %188 : f32
      linalg.yield %189 : f32
    } -> tensor<1x1x1xf32>
    %148 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%147 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = math.rsqrt %in : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x1xf32>
    %149 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%136, %146 : tensor<1x1x32xf32>, tensor<1x1x1xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.subf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %150 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%149, %148 : tensor<1x1x32xf32>, tensor<1x1x1xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.mulf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %151 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%150, %cst_9 : tensor<1x1x32xf32>, tensor<32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.mulf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %152 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%151, %cst_8 : tensor<1x1x32xf32>, tensor<32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %collapsed_90 = tensor.collapse_shape %152 [[0], [1, 2]] : tensor<1x1x32xf32> into tensor<1x32xf32>
    %153 = linalg.matmul ins(%collapsed_90, %cst_7 : tensor<1x32xf32>, tensor<32x32xf32>) outs(%60 : tensor<1x32xf32>) -> tensor<1x32xf32>
    %154 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel"]} ins(%cst_6 : tensor<32xf32>) outs(%59 : tensor<1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x32xf32>
    %155 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%153, %154 : tensor<1x32xf32>, tensor<1x32xf32>) outs(%59 : tensor<1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x32xf32>
    %expanded_91 = tensor.expand_shape %155 [[0], [1, 2]] output_shape [1, 1, 32] : tensor<1x32xf32> into tensor<1x1x32xf32>
    %156 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_91 : tensor<1x1x32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.mulf %in, %cst_36 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %157 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_91 : tensor<1x1x32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %158 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%157 : tensor<1x1x32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.truncf %cst_19 : f64 to f32
      %189 = arith.mulf %in, %188 : f32
      linalg.yield %189 : f32
    } -> tensor<1x1x32xf32>
    %159 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_91, %158 : tensor<1x1x32xf32>, tensor<1x1x32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %160 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%159 : tensor<1x1x32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.truncf %cst_18 : f64 to f32
      %189 = arith.mulf %in, %188 : f32
      linalg.yield %189 : f32
    } -> tensor<1x1x32xf32>
    %161 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%160 : tensor<1x1x32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = math.tanh %in : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %162 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%161 : tensor<1x1x32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.addf %in, %cst_37 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %163 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%156, %162 : tensor<1x1x32xf32>, tensor<1x1x32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.mulf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %collapsed_92 = tensor.collapse_shape %163 [[0], [1, 2]] : tensor<1x1x32xf32> into tensor<1x32xf32>
    %164 = linalg.matmul ins(%collapsed_92, %cst_5 : tensor<1x32xf32>, tensor<32x32xf32>) outs(%60 : tensor<1x32xf32>) -> tensor<1x32xf32>
    %165 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel"]} ins(%cst_4 : tensor<32xf32>) outs(%59 : tensor<1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x32xf32>
    %166 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%164, %165 : tensor<1x32xf32>, tensor<1x32xf32>) outs(%59 : tensor<1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x32xf32>
    %expanded_93 = tensor.expand_shape %166 [[0], [1, 2]] output_shape [1, 1, 32] : tensor<1x32xf32> into tensor<1x1x32xf32>
    %167 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%136, %expanded_93 : tensor<1x1x32xf32>, tensor<1x1x32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %168 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%167 : tensor<1x1x32xf32>) outs(%4 : tensor<1x1x32xf64>) {
    ^bb0(%in: f32, %out: f64):
      %188 = arith.extf %in : f32 to f64
      linalg.yield %188 : f64
    } -> tensor<1x1x32xf64>
    %169 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%168 : tensor<1x1x32xf64>) outs(%7 : tensor<1x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %188 = arith.addf %in, %out : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x1xf64>
    %170 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%169 : tensor<1x1x1xf64>) outs(%6 : tensor<1x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %188 = arith.divf %in, %cst_33 : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x1xf64>
    %171 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%168, %170 : tensor<1x1x32xf64>, tensor<1x1x1xf64>) outs(%4 : tensor<1x1x32xf64>) {
    ^bb0(%in: f64, %in_98: f64, %out: f64):
      %188 = arith.subf %in, %in_98 : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x32xf64>
    %172 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%171, %171 : tensor<1x1x32xf64>, tensor<1x1x32xf64>) outs(%4 : tensor<1x1x32xf64>) {
    ^bb0(%in: f64, %in_98: f64, %out: f64):
      %188 = arith.mulf %in, %in_98 : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x32xf64>
    %173 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%172 : tensor<1x1x32xf64>) outs(%7 : tensor<1x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %188 = arith.addf %in, %out : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x1xf64>
    %174 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%173 : tensor<1x1x1xf64>) outs(%6 : tensor<1x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %188 = arith.divf %in, %cst_33 : f64
      linalg.yield %188 : f64
    } -> tensor<1x1x1xf64>
    %175 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%174 : tensor<1x1x1xf64>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %188 = arith.truncf %in : f64 to f32
      linalg.yield %188 : f32
    } -> tensor<1x1x1xf32>
    %176 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%167 : tensor<1x1x32xf32>) outs(%16 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.addf %in, %out : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x1xf32>
    %177 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%176 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.divf %in, %cst_34 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x1xf32>
    %178 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%175 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = arith.truncf %cst_30 : f64 to f32
      %189 = arith.addf %in, %188 : f32
      linalg.yield %189 : f32
    } -> tensor<1x1x1xf32>
    %179 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%178 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %188 = math.rsqrt %in : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x1xf32>
    %180 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%167, %177 : tensor<1x1x32xf32>, tensor<1x1x1xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.subf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %181 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%180, %179 : tensor<1x1x32xf32>, tensor<1x1x1xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.mulf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %182 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%181, %cst_3 : tensor<1x1x32xf32>, tensor<32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.mulf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %183 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%182, %cst_2 : tensor<1x1x32xf32>, tensor<32xf32>) outs(%0 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %in_98: f32, %out: f32):
      %188 = arith.addf %in, %in_98 : f32
      linalg.yield %188 : f32
    } -> tensor<1x1x32xf32>
    %184 = tensor.empty() : tensor<32x40xf32>
    %transposed_94 = linalg.transpose ins(%cst_32 : tensor<40x32xf32>) outs(%184 : tensor<32x40xf32>) permutation = [1, 0] 
    %collapsed_95 = tensor.collapse_shape %183 [[0], [1, 2]] : tensor<1x1x32xf32> into tensor<1x32xf32>
    %185 = tensor.empty() : tensor<1x40xf32>
    %186 = linalg.fill ins(%cst_0 : f32) outs(%185 : tensor<1x40xf32>) -> tensor<1x40xf32>
    %187 = linalg.matmul ins(%collapsed_95, %transposed_94 : tensor<1x32xf32>, tensor<32x40xf32>) outs(%186 : tensor<1x40xf32>) -> tensor<1x40xf32>
    %collapsed_96 = tensor.collapse_shape %187 [[0, 1]] : tensor<1x40xf32> into tensor<40xf32>
    %concat = tensor.concat dim(0) %collapsed_50, %collapsed_51, %collapsed_80, %collapsed_81 : (tensor<2x16xf32>, tensor<2x16xf32>, tensor<2x16xf32>, tensor<2x16xf32>) -> tensor<8x16xf32>
    %expanded_97 = tensor.expand_shape %concat [[0, 1], [2]] output_shape [4, 2, 16] : tensor<8x16xf32> into tensor<4x2x16xf32>
    return %collapsed_96, %expanded_97 : tensor<40xf32>, tensor<4x2x16xf32>
  }
  func.func @step(%arg0: i64, %arg1: i64, %arg2: memref<?x4x2x16xf32>) -> tensor<40xf32> {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg2, %c0 : memref<?x4x2x16xf32>
    %0 = arith.index_cast %arg1 : i64 to index
    %1 = arith.cmpi ult, %0, %dim : index
    cf.assert %1, "the position is outside the cache"
    %subview = memref.subview %arg2[0, 0, 0, 0] [%0, 4, 2, 16] [1, 1, 1, 1] : memref<?x4x2x16xf32> to memref<?x4x2x16xf32, strided<[128, 32, 16, 1]>>
    %2 = bufferization.to_tensor %subview restrict : memref<?x4x2x16xf32, strided<[128, 32, 16, 1]>> to tensor<?x4x2x16xf32>
    %from_elements = tensor.from_elements %arg0 : tensor<1x1xi64>
    %from_elements_0 = tensor.from_elements %arg1 : tensor<1x1xi64>
    %3:2 = call @forward(%from_elements, %from_elements_0, %2) : (tensor<1x1xi64>, tensor<1x1xi64>, tensor<?x4x2x16xf32>) -> (tensor<40xf32>, tensor<4x2x16xf32>)
    %subview_1 = memref.subview %arg2[%0, 0, 0, 0] [1, 4, 2, 16] [1, 1, 1, 1] : memref<?x4x2x16xf32> to memref<4x2x16xf32, strided<[32, 16, 1], offset: ?>>
    bufferization.materialize_in_destination %3#1 in writable %subview_1 : (tensor<4x2x16xf32>, memref<4x2x16xf32, strided<[32, 16, 1], offset: ?>>) -> ()
    return %3#0 : tensor<40xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_32_torch.float32_15: "0x04000000DC974CBE4F61F7BE7DC1833EE07D44BDD2D25A3E885A00BF730FD23D5F8410BDCBF379BE6ACA01BE97BF45BE6EF8D9BD538E17BEE9B88DBE8634033E463491BCB31DDC3DE38568BC25CB033E4ADA1F3F68DC98BE816AE3BECDED733D47D196BD32E685BE594519BEACCC4A3E21375ABE4475ADBE5C322EBFB9C2DA3EF4DBA83E",
      torch_tensor_32_torch.float32_14: "0x040000002C7B283F79C39F3FB68B343F6BBC693F6CC2B43FD443A53F8D7A803F30E3B63F51E25B3FBA47B63FACB14F3FC8E1BE3EB1D4A33F33BF8A3FC94AB03F7BFD753FD0B5A53F4A61563FE88F433FF94F5A3F906A743FF36B553F88209E3FCCF19A3FE03BB33F00B58F3F78A9963F58CD223F10039F3F80E5613F5EDF353F3458A63F",
      torch_tensor_32_torch.float32_13: "0x04000000CF41D53DA7EE72BD4307F0BED059153F8738733EBE7B8EBE2DD1503E8BE2F3BEF25D6ABEBCC087BEE43D943EA9F2863E3FC893BEE7B6E3BD9765ED3C5436B43E6C28833BE7955DBE7EAE6F3E09C95CBE45344A3CA9B591BD925E013D35934F3E20935A3EF1CC813EC51062BE2558E83E11E012BDB025E83D25DA9BBE4AD969BE",
      torch_tensor_32_32_torch.float32_5: "0x040000008C0389BE4305DF3E3A16133E8033DC3E4C4C1A3F862F593E2EE202BE9202F7BD6EF585BE7DC0D33DAB3C84BC068170BDB8F688BEE3001ABEF62DA4BD7072C73E0037A6BE6CEC85BE3F8295BEBB81913E29B55F3E7B8657BE2DFFA9BD82C2783E72F6B93EEFE6103FC60F50BD3DDEA33EE8E43D3B3983A5BD88DF7FBBB25008BE7E81E73D85248B3E3CF1D6BE54654EBEB28C303F7D95E7BE2CF514BCFC4A8DBE81576EBEEC29DFBE216904BF7A6C1B3E7FF18FBE4824943EBC589F3D32B0EEBC851AC43E01D81FBEB668813EB4DE913ED2EC63BEC91E633EB99C1ABCC752603E2E7F8BBEB53FED3EF42841BD88361DBE86288ABE64F1A23E052769BEA4BFCFBC9853ED3EB580873DBC7CF63E3DF6633EE493FA3ED83B833A72BACEBCB8E28C3EFA51E3BE487864BEB7F7EC3E245CD0BDC051173ABA7A103F767C1E3E7E2729BF24CD4F3E5059F33DEA7931BD68899DBED7939CBE0F35773CC70B53BE26EC24BDB4D18DBD48304A3E26594A3E0478EF3DEB65C7BE0E8059BC235FDBBE539B883E201686BEE09BCBBDEEEE8FBE4DF478BE319AA1BEB03CD03DBE4CB8BD4CFE2CBF66574D3D78AE7F3EFDAE50BF7A12EB3D590D3F3E6CDC0A3FA8E96FBDDE47B9BD2A9F403E2DAC48BE79FB90BE78A1CDBED807D1BE380F0BBF7FAB873EC0FCCC3E6E6DDA3D2878F9BCDF2A9CBD0DA4203ED41E873D2295113D24ED21BEFCC21A3E8F2C583DC4178B3E2B5229BE442913BC37BD503F157E003E8F37EA3D77690A3E07D998BD13789D3EF90CCCBC18D350BE2ECE6A3D8D5D68BE3B11CA3EDFEFFF3EDE168E3E981309BED803DC3EB9C472BD52A6D7BB6936BD3E11D6BD3CB99FB3BDE08F2C3F75AC8C3D849D27BF661FA23E59228CBECE6735BFD389DDBE7824083E8C961D3E4E80883E56C0FFBD9B3227BE542F13BDCFDBE03EC93B0DBF7B8A973D6D01073E07B9833EC0CBA53C8371343E1AA6C93D326956BDD233723DC237E73E2E93A7BEFCB8BDBE5D943D3E6F9073BF8B398E3E5EA402BF3865023D2EB2E5BE7730953E08E6EC3EDF2D7ABE0623C6BDAE375EBE825A303E630A053E345B98BDC7D0C2BCD31F373EBE90E03E82ED22BFBF7DFF3D5793BDBD48088CBD2B4361BEA0FB99BD0ADDF3BD39BEC53E7993A63D7FFAEF3DEC14ECBD2DEC2B3EC96686BD1BED053FA72421BFA7AC87BD797EC83E0B88323EB92A95BE84C18BBE06484BBC463854BE681D5FBED925A03ED3F55B3E6C06B73EC7283D3E2A0CDABD3418533E9E5465BE3012C4BEE615B0BE3D3258BD751591BEAB4164BE723BC0BEE4C03DBED10D2B3F6AEC413D9BC08BBE822973BC54A3DFBDE39112BF410D94BD11BFC5BE21B2C23E344277BD77CC9A3E6233133FB917CABD1C4D823E5C3B89BDDBDC1DBEAE654B3CC612883DB7F4EBBC7063C4BE8700EC3DAE27783EAC73DD3E5F88BABC6FBEE33C39BA0E3EB26119BE7A5DFCBEBC28B63D92DE813E6D45E3BE915C2C3E9888B2BE2D75003D77CF863DCA1D133E913B253E706454BFD027923EDC5099BEB3F0283E80EE343E4BDBABBE48352B3E03E9CD3DCB6B91BDEB4BCFBDF1404DBEDDB0FEBC5F97CBBC9FE8873E6A52B2BE9C70843E1A918B3DEB6A803EA2F1723E46BA35BEE942113FC66F36BDC6E330BEF06FD13EEFE6ACBE16E433BEE9818C3C6954A7BEB48A12BFCC79B43D6491A33D80461ABFB9A7ED3D38E3DBBD5BBC27BDFCBD013D9EE85F3D3815023EBCCEE7BEF8F293BEE6B2E9BEB9BC90BE19E739BEB92C0F3ED08E153F374CFABD69B8073D470318BF79C9FCBE4C45073FB82308BF5FF3593F7F9A87BE5A009ABDB21E90BE7DD972BE10D0C33E3C31FF3CF1ABC1BD5073123D37306FBEAEEA1EBFA4559E3E94090E3D6984AD3E5702273E8EC64F3E1406C43EB553093E6E13953E379282BEA462A73E711F263EACFFA83E5EAE9BBE2A971DBF441E2EBEEECD8D3E74E38C3EA93526BE863E05BE9A2574BE633D71BFE825E1BDB54FC2BDB99C293E8E5D7E3DFF74A3BEC9CD093E49266F3EE8D557BCE4C1D13D13B0013FAC749FBD62D9BEBED897E2BB6103323E1DA44B3D7B0B2CBE9D190E3E090B02BE40B7ABBD55AFBDBE951449BE026A2FBF9CB4A3BEB26E3E3E09AFA8BE9603E6BEABEC2FBE937B01BEADD1BF3E304B743EDE1E1ABFEB01F93D494306BE93C8CABE030722BF707208BE5156123D25121B3E426BE43E9532DC3ED6E83CBEA98D793EA4EF733D8235133DB470D73D63CA283EDE2E9B3E2F3EB53D9C2F033D966B31BE9990F63CC3CA3DBEF6E8C53BE00CA93DCA5C0D3ED5AE84BE8FB520BE175843BEA7FBA4BE9BA3D33ECB24F23E62EF8C3C5A55C53C6DAB29BF0011D1BD680FD03E3384B2BEF3CBEBBE814FD5BEB9223ABF53E09EBEB34D7CBDDB71073F3DE7F13E8279273EF70502BE15861F3FF8A0B7BC21169CBE8A49003F5F01A6BDAD5EA6BD7DF40BBE9D60DFBCC5778F3EAF9AB6BDCC924D3D42C7943E520E74BE66FDCFBD4F1E00BF149AC6BE77638A3E73313FBE68F3F8BDF04672BE6181593EA53CABBDBB16983C87B5863E9E08C8BDF037EB3E77B928BE06B5F8BE74EE93BECC2EE6BE38012A3FB9502BBE48262EBE896055BEC450D9BD40DF013ED699A53E887241BCEA5349BDBC7108BE8EAB5E3ED29D70BC994A833EEB57DE3EFA3A59BEB57FDD3D4851AC3DD33479BE872EDA3E3D1EB23CEA23EC3EB524B5BB86B2EBBE31592A3D06F1023EC5BC933E4194AFBD78B43F3EB2FC83BEBC730DBF232818BFA54CD13DDD26183E90A930BD25948F3E010AD7BECBFB473D644C82BDB0F2C6BE14811DBE07233DBE4C9FA6BE688C223E6921AEBD9ED2F0BD9F90C9BE321C953D9656933EC4956EBE3909683EEFCA18BDD55AC23E08ED98BDCBA10C3E6A3F243FA115C63D62BE90BFCA59A23D388D0DBFB4E4493E75A685BEE50119BD4E9E0B3E4F3FD4BE6121163E25A1DCBEE362DB3D4491FE3E773AA8BDDA2EAABEF81309BED56D283ED3D34CBD7CA3C2BE1C31173EBBC8153EF243ED3E33D0B8BD033647BE69EC86BEBE563D3E2B779E3EF4D00F3D1F32CCBD1D5A8DBD9C29023E1C0AC73E5F0C533ED4DA6C3ECC84263E232678BED10B42BE149FBFBDD62BEABB862BE43C091D3ABDEC127A3E5216173F6B60F0BD1CABA63E3A7333BF2F067E3EAD55623E9B66C73E542E4BBE8E8B203D9E5BDDBDEEDC383EC73A673C24C7BB3E6DBEDF3CB7C0B6BED4B8273EB23535BCC63D63BE8A85B43D5E6E483E824C0B3F56D0403DBB584ABDEE7CD33ED2B21F3F06E8973CA3EF443EBFBA143FAF9EB8BE13E92A3E21C2533D29BC86BE9833BA3C45756D3E2B6526BF5615F0BDCE4ECDBCEF44F23D0F3A1EBEE1C9283E1EA200BD1362D5BC15319B3EAFF641BDE123C83C2716DE3E1BB8973ED4E1B3BE85F7CFBD1026033F7FC074BE75FD9C3E94BAD0BD0F52ADBDCC54A5BEA7B2AFBDEA8008BFC4FEDDBDFDC4033E0E27A43DCCA7653E4B983FBE6FE0B1BEB232F83E01FBDFBEF36CDCBDBC465ABE692F793E1BFFF8BE5404EF3D6CC2B53B58F8EC3E66CE8CBE18C40A3ED62020BE01431F3E8A93863E03CFFABC301D1EBFEE4888BE25CAE33D9F2B883EFCE94BBEF27D80BEBCE2BF3E91D699BDD710E13D98361CBDB0DE60BE6663DABD5A17E63E90F871BE2A8E0E3FD07FF93E02DF82BDF9AFBABE03E0423DBEC0B7BE7BE277BE01657FBED97F2BBE3D2FEA3DB497913D26CAB33E741CA6BD99CE4FBD7CA786BDCF8F893D1419913DB13271BE8C34EABE763865BE4061A93C36B7E43C1860A53D16BB6FBEBA0E1BBC3C7188BD4503F33E16BBA2BEC05B9EBE3C6C1D3EB9D88C3EA61B1EBEAB268D3E52BF1BBEC01B13BDF563E9BE961A793E94136BBEC567B43EAC68A5BBB2B200BFB4F4B1BC273B853ED4804D3EA0DAE5BDFB89113E05091C3E57926D3EC0D576BE8EC0DC3D3781433EBD0225BFF516E63DA68FCC3D708C953E906259BA4742993EA2E1E33E3C473E3D20EB323EE248E23DC54340BEEB33A9BBC5618BBDC577D4BE70808DBE1F9314BFC7219CBDD66819BE88A2D73BB04D87BEBD4C023F9496443EC2E5143FE5E5353D3897723EBE33CD3D24AF15BE89479E3E0A8811BFECF8BB3D29EF473EEF0AE93D9E740B3E0F84773EA94E01BFE4484DBEC6893C3E522A123F766C8C3E6C8A363E42274D3FEC6F623EBCF112BF87D8BCBEA214453EC0CA52BF46AD3ABFE9AA123EDC9D96BE96A0CBBD24F5C1BDDA90763EA7BF2ABEE1A01E3EDCC98BBD99B4823ED895123E1A4105BEDA4A73BD6D2347BEBC6EC9BD9EE4B1BE9277BABDB8701E3DE49FB43D3EFF243E8F4C2BBCE1CD8C3CF31BA03C3567A33EC9925B3EA61E323EB7345A3EEA31B2BD812400BEE0D204BE3DE7A1BEE86B9FBECBBE673E56C4ABBECD603BBEC938E53E3C6251BE6B9319BF8EFA92BE60D1AABE08B0C7BD935D623EF53468BEB44197BDC2E2723E029A913C90618ABE91D3113F2ACB28BE5CBEE33DF4A222BF0CED0FBF3847633E247B193DC7FEA3BE4C5E9E3EEF645F3EB36B86BE499FCF3C9862B43DA465E63EA5F7B33E357942BDD1D0E5BD88DF5C3D4DDE00BF3A5B53BEC56A7CBEA956033E80FACEBE5752323F28D008BC6665B53DAFE93ABE57FDE33EAD37463E234849BE383A003E35DC96BEF0ECC4BD72C9EF3C5CCAB13E8509F63D0E7F33BE8736903EDBEA5DBEBF6760BECBE80DBE8E07F23DC2CF8EBEA603AD3E4C81C6BDC210BE3E2450F4BEF7E9A1BCE7E76D3E23F3AFBE7104D7BDA85CF33E2F745E3F596E1E3D8E96A43DD905ADBEDDF8923EA15D82BDEC879ABD615F1EBE77DA5CBECF7F053FB774E13E56473FBFFCD5483E110DA9BDC3532FBCE068B43D94F4CABEE42CD5BEFF401A3FAAE0D1BE5E8ABABD15CC9CBE639CAA3DE6B1313E57BC183E4566C83E8244923E69BC9F3EC095C1390709F9BD567F083EF91928BF44619CBE5CF98ABE8CE7313D41D89C3E1B52B3BCAE85AEBE6CDAB2BD16BB0ABFD7969ABE967180BE82EF89BC3F5C95BDECFAB0BED044B83E984F88BEF00DE73EF09B233F6868F83D63CBFCBE5F120CBF0332473ED047503EBDB8733E4A371ABE8DDFD43D89EB9BBE8A650E3EEA84B3BEE436363DDE31FABDD4849BBD42FB94BCB957B33E958B813E05039A3E8089003E7E6B143EA92102BD123924BECC0B2EBE10FE93BE49D0F4BE053A88BDC8D1BA3E66B18F3E84D2D03D21AB533E04B758BD14BC0B3E6AAA86BD997A273EA41B05BFB23319BE8FFE033E003A373EADAA143E80E1B33C6A97413EEC45CFBEEB2E573C90750ABFF7696ABE807F69BEB28DC1BE86379B3E824E073EE93096BE817FA13C9F1E963DC7B0133E54EBFEBEF381493EFEDCE8BEC147173FBFA8D3BE852313BF90904ABE3E4C38BF56B21ABD234B45BEFC0112BF39AC89BDD1A2B0BE802A9D3EC46FD43EB6D35BBEE7CE2EBF6093B63E2B68593EA935DE3EAFDCBA3CABE19BBDF45E923DD32245BE92A1073EC952D9BE0C6C093D2ECACCBB784E423EB3C3A3BEF02A3FBE5A68933EB73A2BBE966CD3BE62DE07BD6250C7BD438E0ABF57F78BBDA88B863A7CAF5D3EA532E03E021BA4BD3945BC3E2454A7BDF289B1BEABD79DBD4AC1113E1D53B93D9F83513E9745F6BEB82C803E83E2D43C5FCA6CBEBEEB2EBEBD82063E3AB8BCBDC857293C40B893BDA4711CBF5212893E598C813E1F5C953EAB28D73E4CEF8CBE774729BD695E9E3E3854DD3D93E6ECBE8213D33DF1053B3F8A0E5C3D78CE93BE2D57823E41EE93BDDEE664BEEE1A833E3E4F96BD5249C13EF37C1ABE",
      torch_tensor_32_torch.float32_12: "0x04000000CB54C0BDE418C8BE2FBF043F3D35733EDD18CBBE024ED1BDD274903D75940E3CC387DA3EF99F68BE58C8A1BE3C690D3E6ACAC03EC6B34C3E249C4BBD84E2F1BD0AC08CBE57D2C03D1928343E97C7323EC25995BEE75D30BE3675D93EA368E3BD2DEA883D15069B3E9DD1C03DA82D72BD0146DDBCB3CD9BBEE3CB7B3E20FAFABE",
      torch_tensor_32_32_torch.float32_4: "0x040000006C53E23E1E9E30BF44B0483F4C8F22BF69A0E7BE3FE7A93DF0F5B63DB71F843E265B9E3DC4CC20BC91FF5DBE0C6576BE26950C3E2ED0543E86D4503E563BFA3D05DA66BEC42ACB3DB1AF0A3FB98EA3BECC9FB8BE729F433EBDE877BD1FFE663E3CD531BE0EDC033F18FDD13E39293EBE86F40B3FB5EF2E3D3A09DEBC45A5073FEC399C3E68DF3A3E7878A93D12F825BF4B643E3FEBC80FBF7309E8BDE1DE78BEEA55493E28FA82BE1D4E49BEF9766E3EBDED003E6E8AFD3E8F02523E94AF00BFC291013E3950C13D3DBF57BE39B099BEDD0F0D3F690BD73E8F0B1E3D0BFEDDBDC21AB7BDECABC73EBFAEF6BE97E0D83E4A5D8ABE1FA6783DAB851EBE982F443E704F263EECE0D33D0C57AF3EDC809ABE0C0828BDF481A73B4D4D8F3B1692E23EACD283BE584ADCBEF466233BDF81183E1D04A5BDB240633E6F5827BD567CDC3E1F2B963EB8A0FEBE1F10F93D7CBC21BECBAF453D7EA7063E56E06EBE1F38BCBEE713063E0F28B0BE7084F0BDB6E1AB3DE0A1CCBE8606C73E7E1F043EF6D394BEEC666A3EEC9F233FCB9FF5BB6A7DAE3EFAB10B3E30223D3E8C42B93EC6B4C23E704E1F3F108686BED19F9F3DA928A4BE2D26E3BEAA2A86BD28F6D53CE47318BF7FC31E3FD894553D504E723E3BE5DD3DB60C333E08A3323EFFF6DE3E9D0E063EAC30C83D429C913E18B1FD3EFA4095BD14BC53BE31A0823E6EA7B3BE7F1107BF40D7F93EF9D0CABD37DDD3BE82C6153E486E2C3D3FA5C2BE8AB6C53D892F173E56C2B03DAAAA14BF72DE87BDBE2297BD2A8B483E7B51EE3ED028D3BA3723BEBD07A5473DB305933EB3E28DBDF1F43ABE57ED4B3E2A33C9BD63BA47BE2155023E6BE4BFBE43A7FA3ED49820BD82E5BFBE50AC1C3CBCA68B3C5DD35E3E63AFC53E84425CBE40C481396C9E803EB13DA73E086A3FBE52F4C43EB9EE3C3E4DEA1FBE4E6C9FBB99F6BABDA0077CBD6462343E075100BEC39110BF9D2CA93E5AEFD33EB43943BE355847BF471912BF1E1512BED0E6CE3E2861B03C53A4493E20F9ED3EED56ADBEE4CCCF3C7E4D8B3E14282FBEB61A453D2BCB9F3DF2C495BD8642523EB24549BEB97C88BDBB8FF43EFEE6AC3DAEDC13BF3C9D8C3EB7928C3E366C983D2A19C13E33DD7BBE40CFC93A3AD186BE79D0F13E2CF517BF7EF11FBD3808F4BECC90113D77B390BE4725593FB8EDAB3E7F978FBE52A1C63E848D58BEF0D02CBD26014C3F04DF9ABE99890B3FA58F273EBEFA77BEF614D9BDA06385BDEC59A43DB661403DE8357EBE92B6023EE92F14BFD45085BEDE7089BD8DBA1F3E75013DBEC62A233D1089FEBC16B276BE024A44BF9956193EA958B93E6B3E97BE0D62B03E8C7E823EDBFA03BFFD3E28BDC7A7BC3E9C2B4E3EB8FFF23D3B8E913D2AC507BEA223A43EDC134A3F008104BEAAB3893E484C53BEDBB3273DBA786CBEBE7104BEC9E4823E2EAA443D6728FCBEC0BEE33ECC723CBD2D18EA3EBACD31BCDEE778BE61BBF8BEEBDEA03E7686F0BDA6AE2D3D17B8C23EF4041C3F523688BB3723B43EAA41773E1F6413BF5CCB713F988F8ABE4EF7D4BDC8FCB3BD9A7FBBBD9BCF0B3E03CB9E3E151E1A3F8AA9B0BDBDFF6EBE3B22433E7549023C9C91913BA13E82BEB3D745BEDDD6553EBE0E313E5355323E09C5CA3DDAD8BABE53ECA33CF2396BBEB9E503BE4EB3CD3E6F1501BDC0F6BD3A564DD43E937C5CBFEFD1BEBE80A3443BA11443BEC389883EA27737BE427C813C73FE50BE38C8ED3C8C4A38BE2C9DE1BD3C35B5BDABD4A5BEC31528BEC876F5BE7C3F133E105F23BFF7578C3DE5EA2A3D1607323E47EA7F3D73081EBEA52613BF041D36BE512C8F3E51C3ED3D56C29BBEF1BD0B3D1CF58FBE505DB9BD5AC0B53E777527BED3F574BE1CDDD4BE12E8843C992DB9BE736CD7BE563B22BF2A4D1B3E73189DBE207C833E7439B2BE873DA5BE1C8F803D7E18463EAD90A93E92119ABC94EB43BE8DDEDA3D6281DE3D3ED7B2BD35E4FE3E46C645BEB2508A3D7EA096BE50EFBFBE2CEF2D3F6AD7B23D6913A6BEA1AA2ABE65CFB8BEDB48823E6BC6D43D4C3CFE3B57FC96BD7BCE153F66AEA3BDFE2685BE2F082C3F8332B93EDC9046BD5C64D63E4575383E9EFA173FE7AEE5BEA42F413E91567C3E808113BEA87CAABE5B3B9F3E8D3DE03DFEBF1C3EA150053E1650843DFA548DBE766CC4BEB4B69F3E9C3D1BBDD9FBA93D21107BBED444893E429993BE5DB4A7BE3E1781BDDE25C1BE9D968CBD0D87093EE1E1053E0BA7373EF0543BBD09C4A8BEB2939D3E9B1D363EEC66A9BD9F4DBCBE67EF073DA8E4AEBE9EE3E4BD7E9890BE47E8A7BD2F3BD1BDF6D8C03D50B9C5BEFF38A03EFFF394BE0357293E8A4838BD5B3BD53EA4C8EBBD74B48FBE92FBB0BD3703E53D2285063FCC3A45BE246AAC3EC6243ABE1CDD153E76D508BEB1279F3EC831163F94BA553EDDF90BBD4A27A23EB0A1EE3DC02C41BE904340BD27C377BE07A162BED8D8E13DC1138E3E87BDABBE0EA7B5BD825798BE0D3CBBBE1594043FA23339BEA80B933E00B3A23E9721A6BED6171FBEE909773E73C0C43E4E9B09BCB97DADBE7067DDBC4E0C3CBFDA19DE3E4BDA29BE2B4CEBBE3C9EEEBD67ABADBE7808EE3CB22AF53D14A3CF3EDAFC1F3D09B6843D449166BEAF919CBD58BA5E3E1EB4A5BDB455C63EBCBD063E238A453E4F28F4BCC9F735BE7C540D3E1054183DCB09113E8FBABF3D59B9B23E77B20CBF4493C73E6C0383BE88A5223E2B0B8D3DE928FA3D080B9CBEF74EA23D8776603EA6B69ABEAE76B6BE14CFABBE90A47EBB6A41D03D3747B8BE4BFE823E731E33BE14DBF93D4E253EBFE40B26BA2467EABD772389BE0B98923C50FE913A0660673EFDFF5CBC95B7483E3A7CAEBE0CB4F53DC943BEBE053438BDF974CBBD4EA32F3DBEAB7CBEEFD3E03C15EEA33EBFC02E3E6B32223D1E06433E9BCB303E019C8CBED182A0BC894EFFBE3952A13E040C333E0C837CBE4B7EAEBE864004BF0B1E9CBD4D42C5BE6E58243EB0B0A1BD53430BBE461D01BF949B9EBD9E6AD73B30D2AFBEFCB3EB3EAA9F86BED8AAA5BDED2387BDD1318DBE6EB5313EF285BDBE5C10E73CD36230BEF93A82BD370B9A3CBCEFFE3E2B3CD7BCAF8D063FD404C53DFF8640BEFB6046BE0334213F06AEB1BE0552833E68F19FBEB07C283E64ACC9BE547E65BE7A56A53E835B643D7259363DC52CAABD49545E3EBE5CEFBD5B83DFBD1F3AEC3C6AC92F3E1BF7383C8010B5BE70AD6A3E2E4C7ABE9C16553E37D4AA3ED69716BE6ABF2F3E76CDF43E5E6966BEBE08E73E687F553EE3B6FFBE128B043FEA1528BEBF1DCE3DB3B7683EFCD4333FB76DC13E7DCCE3BECC62033E21A213BEDAAFF23D5A20A7BE2069EBB9702F74BE568F81BD7004A73E6AB3D93EBC24CF3E4790B6BD5871CD3D913F783E525DD13D546E5CBD97E8503EDC8577BDDE73893D50C7703E5281E1BDA6D326BF0A6518BF961C81BDFF3484BE3BFC023F7375E83EAE05E93C1A005D3E10C5D13DFF0A1FBFF5BB0EBE551F3E3E79E7A43E96CEF83EBE0436BFEEFBD1BE94FD0A3EF443E8BE6AAB53BE9885D23E65174BBE48E2903D81E084BECFC9703E732A94BE33009F3EA3C5843E5A71BE3E4283113DB2FF7E3E76B54D3D02EB093C5713A5BE1B90B93ECC0762BDF14B87BE0479093EFD85C8BD0B3777BE99BA023EB9E4B43D9C98183F7A37B1BDC8C3113E894888BDDFC60EBE4731123E115E263ED2CB803E3C13103FC310F13E564DF43EB6C1653DEABC6C3E650CE23E305BACBB9A004FBE708A1DBDAA58D93E43D891BEB362A13E105CBB3D61E5DC3ED0326EBEF7094B3FB804033F2D0D8B3DA70E27BDDFEA03BE4ED64ABEEDD110BEEAD573BD0807F93EA1D752BEFD05043F756F02BF263F8FBD19C5023F427799BE7123ABBE58654ABD7715043E7AEBCEBE964279BE88DB6BBEA8C090BE90282A3E27E69DBD9EB5A93D4D973FBD31AA36BDDF593EBDADCF27BE439301BEE3E7203E1A43C73E623E893D4E1E1E3E089AA3BDDC4FA23E49C0763EC6B1583E7E37B4BEF1BBBF3D9EBF5A3E158633BEB226A63B13FD603E383D57BEACB0D33D6CF9043E225515BEAA7BADBD9C771EBE02E0CEBDFF4C86BE882F86BE0E6D81BE8EA033BE5F7906BF343BBDBE1B871DBFAF91B33EE92D443EEAE282BB3F58563EAA5532BF8FD9B73E8624113E055401BFD87C98BEFFC10BBFCCB9603EB4894D3D695F2D3F0C54F1BE4AACC2BD25E7F2BDA0D2013D2BE99B3E5C893C3D9F3D58BDDEF954BEEC301E3ED239A23E7602BE3BC1A672BD0882D9BE51E2B53EC5D9CCBECEA598BE9632F6BD648499BE76771DBF00C41F3B8A7DFF3E87BB313E4311B0BDF2AAF8BCBC302CBF2ED10B3C991717BF79A98DBD1CB709BFDB64963E323F9FBDDF12693DD9C6B23E5C4084BC9C35BABCE21500BD772016BF46B39ABEA2E1193E92DD5B3EC9ACA83E7592173EEBD0D43EF918C13E6CBB57BE5E670DBEAC93133E50AFD53ED8EA7CBC69955DBE7C797A3E8B4D76BE091EE93DEA43CDBCDEFCB63EEF2C063FCC5C81BE3206913EE415A13E4D16693DC2E280BE638BBB3C05AECFBE1B8DCE3E1C1384BE1E4D5BBE2C6755BEA455DA3B10C0963EFC3DAFBDBA33EE3D8037BC3DC89B453EEC749E3E7B76E33E556439BE5FDF493E7724E23D1DE79C3D1C1DA6BE826FF8BD94696EBEEA9FB63C9F9CBC3E3236BF3ECC266D3EC902B7BDC250C6BE6315D1BD8F8C55BEA05F01BE51E6C93EF5F64C3EC6FB91BE8E9CE13C0E25813EA91FADBEBAFF8ABE9240A33D65D77EBEC09DA7BE220989BEE00D8F3E864F863E2ACE19BE4C1376BED575883DD692FC3D4642DEBD2BD1A1BE7CD6C3BE34269FBD542D69BECF660EBC2BA0E83E6C37D83EAEB0473DD1A6A43DED3C3A3E3F4A71BF2250A83E56AB38BD725D223E2055C13EC95374BE40602A3B27E0A1BDA728033FEA59CB3E3242023FBAD6A53C3FF041BE455DEF3EF17101BF9B5AC7BE75A2833E35BBB6BEA6E7EA3DB77F383E8B3B9C3E4BF89BBEC8BC6E3EC49585BED02A83BE24FBAE3D306DD0BDF40EA53EA403393E88B066BEB506B5BE437B93BEB496D1BE04D80BBF37BF96BE477729BEEF953EBE663175BE491D46BD8BCE11BF57EBA63E5AD7C93EA3BF9CBEE5D0FFBD5186003E4B94C33E71CBD2BE0569A5BE988CDB3E1445ACBDF3F4043F3418123D902D67BDF887A93E0C2BB5BEEE35FABC234CDB3DBADAC03D7ABE82BEDFC576BEABDD17BEA05A0FBEA3D6153E7E5F2EBD8FFB5C3E1AE4ECBD713A88BE68B0323EB5EE83BF79AFC23EDF2A04BE67AC8BBC45EB42BED148ECBDEA3184BE2CA6013FAECBC3BC62AF833DD3EFE0BE0193913EF9DF0B3F601ADA3DFF910B3F3258943DC9C18ABE858EB73E41C1E0BECC1967BE660FD3BDBAAB903EC206AC3D31D2B53E6DF4C0BE0F94E23D2F5032BD76EE973EED1B993EA7CEC53EAEAA463F8E4C31BE11E057BF3426403E2E8B3C3D5F41FEBE3B12BC3EC952133DFF21F1BE439FC73D063643BE9CF0DEBDEA349B3D0AD1503E160BC0BD82E97CBE9CB69E3D7E62D03E18602C3FBAA110BDD1A2B33E998EA53E3A7DB4BE38092F3E8930FDBEA69B9E3ED67B8DBE39515A3E463081BD0689293D1C45B53E601A98BE8A83783E03C197BD007F98BE994A84BE12C8CD3DA971083FD45E7E3EEB928DBEBAF62D3F3AC34BBE5ED2AD3EF7AE83BD39752EBF4F38563E3C9F803E10179E3E0A25A33E90F574BE2062A1BEBC5FEDBBB3F12B3F6470803DF125C83C9AA25CBDBE0E243BDF3CC6BEB6C38EBEBDC8DDBDC06075BE",
      torch_tensor_32_torch.float32_11: "0x04000000E965E93E363E053E82EF0BBF2938A93E11F9793EB63F843EE87C46BEBF83BCBEE775D1BEE01B103D86F3A13EE813C23DB393073DE90858BDDD3BB2BC13B3E5BC33C28BBE3DE7D43DD13DEABEB68A04BE1C4AA83E2B89B7B845A1513DED75643C57C2DF3D676E17BC6CCA8A3EC81D9E3E1B9624BE8CA33ABE91FF6D3ED568A9BD",
      torch_tensor_32_torch.float32_10: "0x04000000911D6A3F1A450F3F26ED093FDC82A93F2D11763F67D9B73F2A38993FF8A39A3F52443E3F98D2D83F7C85CA3FC21DA03FE015253F1D92233F40F8903FF2EF353FB8AA643F4C95343F12DE7A3FFC5F5A3FDC842C3FDE9C773F01233B3F1E02BF3F46B1973EE4C3C83F5B41BE3F7A6AB33FC86B8C3FC2BA9A3FB9AB5D3F473DB23F",
      torch_tensor_32_torch.float32_9: "0x040000002AEA92BEC28FB63EF90EC03D916DFFBD9145DCBE23A766BE277E7D3EBCBF20BD0957493E5B1CE0BDC57C803D3842F0BE5BC005BFEF3B0E3EA5C585BE5D0B16BE8B70373D6FFD303E9F51FABE5C620F3F418134BF08493D3E0630203E8934C9BED7F0E0BE546D8BBEFFC669BE1AC106BE1BB3A5BD595847BE08A2F0BD907A823E",
      torch_tensor_32_32_torch.float32_3: "0x0400000055C9A73E6B4C34BE47F996BD2844CF3CF92C813EC4CFA1BCB8D2DC3C8E766ABE374E3C3EC03C13BEFF7341BEFCF4B33D266BAF3ED331E9BE3379D63C6070823DF5C7813F617E19BE34B0C9BDD381673EDC6961BE6DE3BDBE72CAC73EFCB040BBD53A80BE37990DBE8202033E059E3D3EDA99BE3E2562CD3E227BDF3E70371E3E809AA13E5D9656BE4E6387BE118F4F3D5EC548BEFAA6973D8773B53EC91573BE902CE6BC718419BEF4DAB6BE4758D1BE089F03BE80D5C7BEE070C1BD777D1FBE0C56343E44A93ABECF064ABE7852E1BE2924A5BE8D26933E050C903E79777DBD2669143E2FF25CBE5FE951BEB3B32A3EFFAB86BDFFF2443EA205C23D19A1BBBDEA34C23EAB54BD3E29CDCEBCB4C85FBDB34C8EBEA9BC523E3F30C8BE0A37BBBE2926FC3EE35F173F872F7B3E646148BFCA1086BDDC155EBD6A10A83E9BFB5E3DA8E484BEB005D6BE51E600BEF609DF3C1EB6653EE74A96BE87BCDFBD476DFABDCE06A7BE3A4566BFB01449BE437AE03E496B5B3EEB8540BEEEF8433D4C39F3BE9341353F8E2D43BDD30F123ED651BB3E9F0E0FBF270751BE903717BF93F9CA3EB8DF60BEF08DBC3E5239F63EC0FAD53EB7470BBD07A492BE48B12E3E18E3EC3DD95EB7BD0753BF3DDC75CFBB795398BECC77983E89879BBEAC7F723C31F3013F3439D33DDE3CF53ED6EEE2BE5039B03DBBDE003E9EB003BEEC5123BEA0F99A3EF85906BE75FB80BDD017A1BE8CA6923EEDE876BEA54979BE5F1FEA3DAECC8DBEC8B9AABD7D8D2D3D90FCB43E1643D3BABFA819BEF08659BDB8F0A13EC7826DBE167B07BED607393EB2EE8ABE225C233DF595763E2689A1BE9E46043E51084D3E362EDCBCCA97BE3DB32D043FE4CBC4BE55E111BDC9CAC43DD061033EF01C2E3ECC89923E03D8333E336D59BEF4543FBD8AE9613DC985E13C33069B3ECAF9483D95FB3FBE8833213F025B5D3EBAF97CBE7729593D342118BF9CC8D2BB76CE513E5E0B113ECC4F9E3D0B3107BEFD8A403EBB8AF53E1F28F03D086B8B3C87AF7ABD6F0DE73EB118B1BE80631CBF1E0391BED07E0F3D06B0A73E24E0A4BEF06596BE58F72B3E641D243FABE0BA3E51DFD8BD4C9FA1BDD69694BC79531A3F2A173EBE9DB818BEB477A73E178E9C3D56900FBDE053353E7B96103C892609BF0423653EA8B03ABE163BDBBE52E580BE90BC9ABEED45C23EF20F03BE2418003E6B041D3D3ABC6EBFDA8CD73DC7C4003F13F7A53C3C6EF1BE9CB81B3EF64B0BBFEFF0C5BEF09BF7BECF0010BEDAA9903EBA30153DBD2A80BEB48950BE3C3611BE16A06F3D154FB2BC7B971B3F9AE220BEF862A23ED17FE83E0AA53E3D008318BF034A503D3EBE6A3EB3FA743E80B1B83ED0A1FDBDDBD2B03E9CD57E3D642C013E887A66BED85E4B3DE2DCABBD0224A13E489D013D0BA70EBF3962E43E14F763BEB8D481BED691B73C612746BF11B0E33EC6CBFA3D8946C33E34DDBB3BD05576BBA1CA163F176A203EE8EA5EBEA34F983EBCC5EFBC36A894BE49B6E33E2E6B0E3F6ECCA6BE4ABAB8BB940EA73EF4EE883EC2AA803EB652C7BC99A018BE300AF63AA0350DBE8006AE3ECBF07EBDB00FB23E6B6BF8BE2EDFA4BCBA27963E9433B93E95E0383EE24C2A3FDD9B12BE0A629F3D8EC1B63C82AFF93EF7E1E7BD4B7D42BDA522603D5EAC68BE58B03CBD96ADFDBD934C73BC3612CD3D9161A83EB23057BECC65823E231AC33EA556913C720CB43E8F9F0CBF8961433D2626713E07BA0DBF7F9291BE734586BD0BD5B93EA5F5F43E1AA8A33ECC4812BF4524E63E71609CBEDF913A3EB4CA333ECAF6313DB741FBBED8EE4EBE257DDCBE278E053F52B004BE21C691BF6B9A0FBF3F5C013F80F3A7BEC7BD163EDC4AADBE4A652EBE89C23A3E395882BE3CF470BE3CED9C3D8B87D9BE97185E3EC874303E090F87BDF0FEAFBC8B100E3F3DE05D3E22450CBF33F302BEE11099BEC66488BE4A9B9D3DA47A8D3D84D6B23ED66E303ED0654F3E74AA203E66DA0EBC8BF14B3D8A000A3E9C8D323E6A5A6ABEB2DE8BBDB6F5F13E8A649EBD3335AFBED3FE99BEDE32D73E409D0ABE30A1E8BE2BA215BEE992BF3E4A05223EC9E283BE76A02FBD708F163D57139ABE25A0B03C4A1A3B3DE24FDE3E97580F3E73C35CBE89EBB13DD888253C171913BF7E8FAD3D2005CB3ED7E3503E8618553E1975E6BEFCBFEBBEB541083E574FCABDA496943D46012C3F70298ABE514C953EA200F83DB23FEDBD586BA1BE5D67FB3ED1C67B3E6AC9823EB08BAB3EB94D1BBE197A24BE0E62B8BCDE5E603E7AB9B13D428AF9BCAA74E23E9EA08A3D331031BD3F0F62BD951B963D5B4CB53D4A71EDBC06909C3A339B2FBE2D23FABD30CE923EC9BB9B3CBA33DABDAA0F9E3E9CFD283D39A807BF0DF8E1BE60BF67BECEBA623E0EE6E03C4AD751BE2921D9BE41348F3E35FCDABE9F545B3EF9FDC3BE72B0313F0B9BD8BEE90A293E39B902BE2E22903E413D883EE12B363EE0A605BDE4698CBD40BDCE3EC780BBBEC1F71D3D1506383E38D92EBE47C0FF3EA74D7C3E1715EEBE563C3EBE43CDC33E46AD0A3D34DC2CBDD8BFD9BE16C92CBF98D0B1BE8935923C17613C3ECCEFF73E004C9C3C99610C3D2ED3ED3DAAD6423FF85976BE2C3DA43D8151B6BE67AC37BE59DDC8BE2A6842BD6C765CBE2FF0A1BE360080BE040282BEB6DE933EE549AF3E7C12A43ECCC1A0BEA30A163ECA48C1BE2234D43DB583113DCC7887BEA4EA24BD0949FC3EE76E77BE7130FC3DA5FEF63B15960FBD1205033F0F5FAF3E9D2961BE81ACA93EED01343CB54B893E16C2AABE280D7B3E3C44303FBAB4D73B6F2711BD8E85FF3EA898053FEDBB97BEEB662A3E10D5D23E18EBBBBE757F55BEA0B973BBC08FCF38DA73A8BED8A8DB3CA85FC2BDE9201B3D6996213E31780EBEEFFEA23D1B2EFDBE5127B73E6ECE5E3E7FB23B3EA3F8433E48D5E9BC204AAC3EC01CA93D8F0F233ED42DBABE5C84083EBF35243EF6FA2B3D2B9DC13DFD7917BEDC8605BE877D65BDACB7A2BDBF9AA23EB081143F7CB5E3BD07E1D6BD8500913DBB41B1BD6E6CF63D8BAD07BE392D05BF77D48A3ECCF7EBBE13EFCDBD2AF22E3EED73353E24738A3CA943463F178C8BBEEAC7F73CA06704BF3760B7BE37E2E8BD27F793BEF655A0BEF145DE3D7A8F18BB792C8CBED8540FBE3AB9583E2A4ED0BE1B1986BECF5C88BEBBF3CDBECAAE213C51CA30BEE3B774BEE47C24BE1777ACBE70C9D3BC4AB59DBEA41E3ABE6980193E772DFEBEE7C2E13EED3DF0BEF59761BE6BE5A0BE5E3CC13D0425FE3DFE8993BD7D01E63C06D8253F30278B3EDC82653EB3213CBE42ABD9BDDEE8FE3EA2723EBE6306493E139F223F35F57CBE3C91EE3CA4D09E3D96245CBD64369B3E03EB103EC72027BECA1B783D8AEEDF3D3D0D6B3D19740F3FA886083F256267BE8F2D98BEF75210BF537DBBBE91BE723E8C5E01BFFC41463F9BD1D1BDE752723E08B291BD7328593FFC805ABE4AB2FE3C7C32CABD7B03A03DCD618A3DCCC0CC3CFD126BBEE213CA3E75738E3E54C1683ED120243F0F5402BE75BD253EFF03823D3766E5BD4846A43CF9C4323EF6DF473E00B76E3BBD2E973E952833BED1719A3E39C0673DB3CBAABE35344D3E56E66F3E3A26B93EFEEC6D3D344762BDF88CD13EE070393AE6B815BEF6BA303E2DD6263EF973E6BDA40F423DCE035ABE2A1024BE156367BE65F7CF3ED095BE3EAD6C993EBCF6C7BD603AFF3D78F63A3E9CDEA03EB2EA033E8F05373EB709933C0063CFBD5ECE343F9E7FC83E45B14D3C86ACE03C63A0B83DB6D8EC3E818128BDEC69D13D8193583E6929DABEF109FCBEE8E7943C25F6B43E319886BD7A86F73DD2B1E33E7F748CBDF4E614BF75C93FBF547C86BC1B4ABBBE23B9363DE246663E3AD0B23E99D1D7BC6E9D923EDD8B05BE1BC28C3ED7BEB73E171E0ABE9E423FBF576A5E3D5C717E3DDF3D233ED0F43B3E937CE2BE4AB307BEAC72963D8FA2673ECF17B13E8E0EEEBD7CD8CB3D8C81ECBD92B366BDDC4A623F596BE7BD0F8307BEA8B782BEACD486BDCDAEB4BE2BED873D7D396C3F5181EABCAC68A9BEFAD0AFBD32276C3E9184ECBE2939BC3DC3CFF4BD5E9BBABEEBF09DBE46A0CEBD58CA283FDC8892BEC78C153E2B7D62BE46273DBE32FDC53E330FFE3D4818CABD4D43D1BE232D423EE0D807BF6EE5CE3EDE653DBEA88D973E895EECBE21B7703EE923313E1F85423EB23604BD964AE9BD7B86953C56C3833EDDD638BEB4D899BDB8F0553DDD5F47BF4F6A0F3E3A2EAF3DF96A433E2510AC3EC4F42C3ED222223EDBF1093F9EBD2BBDFB34C5BECEE3333F3F9BC03E9CAA88BEBDDE57BDF2C1E6BDF91FBA3EC3C821BD2ED9673DDC079BBE64EDA23C122DB6BD8E8A96BE9490D93E5BB0D73E1F5C623EBDB1E8BDD3C912BC2BB283BC5134F03E8ECA263CB924C2BEBC40023F0D8EA9BE75C771BD2757233E4D56DBBCD4992CBE8E9E17BFD76AD1BEC1C210BE77EF493EDA210BBFF71F56BEC4FD70BEE7D9463E6EDB253EDDFCE73D902110BFA71D7B3E33F79C3E962CDCBE87E5E7BDE308013DDC7446BEB235233D6A07EABDE0BE9B3E62C9DEBDB26D973D0CFEB9BCC881833DE315C4BEAB86123E6454393E021BF03EE30CCDBC00FA92BD5CC5053E713798BEDCD4F93E1AE95EBD5D2AA6BECC9CC0BD20A9EE3EFE702D3E2CCD703D5D2EA7BEA78238BED063FB3ADC65A5BDD568E7BE165262BE4EFDD93E321008BE7EEAEF3DFEE5CCBDAD81AC3DAF08BE3D36BA1DBDE8F4C2BC604E82BAF5821BBE5F2DCEBE587217BEF30B953E6860A5BEE69633BEB6F117BEEE9628BE412615BF039042BF7B2AD1BBA00FFFBEB9F36EBE2AAE0CBEC8D83F3EC19B843EA9F51B3EF217103E48F5A0BE93801A3E55212ABFE99AF73DFB66C43EA28D17BE0A22A3BD0AF4983EF2977ABEAB6E513C49B3213C382F80BE0798F8BE9B01033E688E033EF7EF293E9723A13E0E0E773E7DAD253EE66FF83D867110BF27668CBD60D87F3EADE61DBDD4901A3EB1936D3FCE1894BE4761593E8A5B40BDF84B04BED77D703F65273EBE228644BEA467473DE01AB53B26E688BED710C63E0A72CF3EF4A4273FB686F4BE4B835BBD7EE5EDBC191F083FB4ADB53E43F4A93D2996963E44AA03BF093864BE1F6301BEC359EBBE605383BEEF1B113E11CEB7BDC756633EB4405FBEF844EEBDDC8A653E7563283E62A6523EF0C3743DAAC20FBFE4F69A3E71DD50BD070032BE4B2611BF5BC63E3E12C223BF48AC31BF473ECBBE3E1195BDB9052CBD76FE9DBD3A272CBDF0BD9FBE9A98B53E2A193A3E5AD54EBC7627AA3E85EA11BDE96E8DBEA606A33EC6FAB33EF4AD1D3DD8F0993DD37F0F3E3CF5E93D3A362CBE7A08603D267D103E3E0C233E0421BC3C3E9B2D3E500BC03EB8240B3D5B9160BD5A9401BE01CCD03EA1C549BEE7CBBA3E0CDBF43E6A23A8BEB6C71E3D5746B33E2E41AD3EA1412BBE40AA903E59788CBDC8E0D6BCA1B1C23E4BFD97BE16D054BDA0EDDB3EA1CCE83E91B38D3D0EAEDEBEEABA973E3D5CCDBE7314883EF94366BE94400B3C3A28E4BE999A973E8CEF003FBD3A113E2486B13CDBCA533E35C4273E7D55A13D2E74543E2FE68ABE3E84063B58D4903E61ACCCBD2DE8E4BEA2719D3EBE1E83BD8E438F3ED57C673D702A1EBFE9ECA13DF6937C3E1603EB3C5AA8A73EB60E23BF1C43623E7C33C53DDAB8233D4BD2C33E48CEDFBDB3942D3E1F81C5BDD44C12BD1FFD84BD255E95BE4C76A4BE4F75B3BD94F3093E3EA4AFBCF104423EDC75913D34EEBE3E",
      torch_tensor_96_torch.float32_1: "0x040000009DAC783ED0D655BE53D11BBEB253363E155F323F7460903E2B45AA3EF8D4403E85D9BD3ED33E5F3DF48DCFBD77F08E3DFDC8413E385411BF5D4A38BEF8F051BEE904043D4822B5BD05506ABDC24D85BDF3F93FBEEC1FB03D4A018E3EE35C843ECC5AD43CAB616F3EDE06B6BE557E4DBD77DCD73E111C503EE9CBB63C7CAD57BF6FE4AEBEB04AD5BE51AE633E7EFF9FBE31C6813E7B2AF53DF9C9563CD730A63E109C983DCB245D3FB522F23CB52B203F32EA72BE0642E23DB5E256BE3895993EE1D58CBEE671B9BD07279BBEA28681BDC7F581BE382934BF9EE73DBEEB15103F3F4D503EA80DD23E62CB18BD6BA396BE23CA73BCD86FD9BEF5D60B3E13133BBE62D08FBEE950FFBC33B5EA3A6E9ABABD838153BDA2268B3D78B2CFBE0104583E1FFB1FBE1EE9BB3E797861BC0D056FBD2F9713BFACC57E3EB4C4733EDEAD4C3D968DABBE736E28BF0FA029BEDEC0AC3DA7CCF73E0729C63D7A8A45BDD292343D0BB9263E596E2F3EDC23ACBCDD70F2BC3CED31BE4EC834BE0509E63C10813F3E",
      torch_tensor_32_96_torch.float32_1: "0x040000009C38D63EAA53503E8E4F353E2012F33EDB57B43D025DDD3E37E819BE38730CBF47F7023F4DDBCF3DD522623E0B52EC3DA05F42BF2767923D3159593FE465A83EA441473E5D5DDABEC8F9403E22BEA43E01B24A3EAA3566BE9344163D9852AFBEE64B253F8CAFE33D7EEAE23D704827BB7B9405BE5C8F393EEB5AB23EE103E2BDCA49C0BCEE3F2DBE7655033D37AD8FBC578ADB3E6447BB3D798B933CC7798C3EE3C366BE1A4F703DFBD7FCBD87F13D3C32E1013E673D5C3D3E32003CEF2A8EBE2C41273E932C5F3D693A013F440C07BF5215A7BEAED5D13E4C08C73E0AD3B3BEF65F553E9E34483DC464C2BEAC70C1BD888AAE3D8987E8BD9AF5493D2DC9E1BE06FFB33E3A32C93E8F57073E40A1E43DCB7E9E3EEC69F13DEF45373E3709C7BE7E7490BE21EA1EBEE6CE63BE399200BF976D223E445D20BD5A8A0D3FBBBA08BE85FB263D736796BE4D7613BE3FE6643EF2D47EBD96DCE0BE0E8DFA3DF7C6103FE0EFA23D46E61FBDCBD4603D5F2BE43E3C71A9BE7BC4F9BDE71BB3BE0B4123BE0444A33E07F829BFC4670DBEE1185DBDD9721BBEE045C2BBAC358C3E2E08683E5E6160BD92752DBE7285853E7293A2BD84C613BD01E3B43EBEB7A43E92C410BE3F98213E539D4C3E93B53BBF87CA633EE04B4CBD8C82AB3CCD9A403EA4FB80BE247DF43D651C02BFB955E33E20FDA53DECFD35BFEB48D3BC6F1F8D3DED62143F252596BE23740E3EB5581D3ECE653BBD15D5943ECF30053E8EB607BEFCA5BABED886CDBE08692C3F89E2CE3D2F06873E7AA9AC3C8C20CDBD05FA423E7124C9BED15388BEA0CCABBEBF75AFBEC99EEFBE82673F3F7EC59ABE1C6A913D7F45CC3DD0A99B3EE61654BCA37BACBE21C9F5BED6AF623E6B5C203D521CBD3C1E5DE73E3800323E4071133E40CE87BC2553BFBE714495BE2AABFEBE84DB88BE94D95A3E4C9883BDB18D29BE267EB2BD92D5003EE36FC63D6CD2E53D6F908DBDBB48BFBE725DD9BDA02EFA3E4821C93E5C8507BF2A59AD3EF050CB3D4BD2173E3297D73DEC908A3D22C9383E543518BE22CAA0BCB59FDA3ED55813BE2CA62FBFAE6E17BEDA2D1FBE7C4B183D7B066C3DD29241BDF1B28E3DFF45CFBEFD0E613EE0A69E3EF13D03BF720B593E02D43F3E685582BE122C4E3E81D7E0BEF37FB2BE152C873EF697AC3E0CF97CBE7F1D4EBE96A497BE5751B13DEAE21FBED8C1AC3DA9FD30BEE34E3FBD5039C73CE11E4C3E24090D3F83F6A63DADB76FBE4CE104BFD68F20BEC48BDABEA91E893ECC337A3EF987D73E4EEDD5BE45A82BBF9A8EAEBE193945BEE98BF7BD9FAD0FBF9FF5893D1867CE3D7213B3BE51ADA33BA612DA3E6D7DAD3E86663FBEB5D2F6BEBDCF093E537AEFBEEE79083F4C003B3DC12F96BCA8C7D7BCE758843EF300AFBE8094123EFEB039BE84D64F3EA7D5913DBAAB713E1CD17F3E99E42EBFCDB3933DD5712ABE063D8E3C516F9B3E14B5643E4C29813E23204C3E42FA72BE60D928BD7DB6EE3D221E97BD43AC293EE613453E57C8AD3E490E9E3E12F5C9BDD3AF04BFFD1113BE7E7FDF3D70B2223D9E14273D3DCAC0BD515E363FD4DEB8BE2E0AABBE6B6CB23EF03D3F3EB03DA43E95A28D3D365AFE3DAE718A3E5FEDEABE1725283EC9A209BFA636A9BEDE761CBFB201CE3E10C4983E7397353EECB83BBF9A06AFBDBAFFB7BD704AFE3C2B72383E7326973C9FC3AABE128A393C24B70CBFA99521BE5DD337BE444A95BE419B6B3E3DDEC03D9BA17C3ED9E9193E4D4DD13D2A9D0B3EBD969FBE0E6A1A3E1DE1293D3C4C133EDB301F3E16A0DDBDDD00D4BE4BDE9F3E2643CC3DDB15773EAC7AD7BE419AA5BEF6C08C3D4131593E4C59773EECC0433EBFF60F3EE61394BE6EE3FE3C21B58B3D7DF4003E13D39D3E8612743EB82FAABDF7AC2E3E8C0905BE53CD203E7897A8BD695B113F53AFD5BC27D3673EB2CF083EB7DC3F3E798537BDD2DB33BE6F230E3FD7E53D3E16ADA6BC418510BEE13B793E8EF9973EEED414BDFA7BF4BE3464F73D17A41E3C9F1AC13ECA5A65BEFF11A3BEB8E8DCBE9B59CD3D667EAF3E40F8ADBD7CDC8D3E2D750FBF30D9053E94D777BD6F2FABBD757BEC3E318C353E58BDDABE909B96BEC2DE083F129E043E74A07ABE34AC80BEAC03AA3D0F87643D2262883DD70E9E3EEB8090BE484DCE3EED6C843E78B586BE4A3DE8BEB6036B3EE8D192BE23DC123D527B31BFEC2D99BC78AE653C0A677ABDEAB223BFC05D5E3E5755D63EA046953EA76DEBBE62D30D3D7D160C3E8FDE3ABD6853BD3D84DE99BDBFA601BE977438BE6621A5BE2B334BBF3E9E673C5F67BD3EEA85F33EBF8894BE8205B1BE7CD8A93CF9BF9CBEB943663E8C760ABF2769CEBE4AC811BE003EF13E72ABF53CACD7143FF13B67BDF6F86E3E13BE6FBE710889BECC6D55BD05F0ED3EF3D98A3E35263D3DFABE623D8BBA0F3E8C307CBDA8C6833D737297BED096133CF487EABE7147D4BE70A05E3EED4A46BE6DE53E3E889BCDBE96C68BBD4DFDDABEB7AFAE3ED0E497BEF788CCBD4C4635BD406B3DBE1E2E04BD6C301FBD5C6F0DBEB50086BEBEB3A4BC3ED1653CCE97BFBD969D2C3E3C056FBD1F9D4B3ED6EF1DBD9EC091BE7C4EFBBD73059EBE384E263D5BCC003F5DF585BE5FAD3D3E86A2A93E3107DF3E6DCB93BE68F146BD1465C1BC0F820B3FEB280CBEE2BB08BFD3F9283E4442B63CB94ADE3E01A513BF1CB7AFBE0D0B4CBFD9FA0C3E3A30F4BD9B6FE33DD4648EBE7E9568BDC75B14BE604349BED38EC13DEA474B3E629C703EA4472F3EEFDF3FBFB7CF36BE065DFCBD12C7DE3E056F5C3E041CD8BB9456A0BC304EF9BE0430CA3DD00377BDA5DBB2BE74B638BD7843523DDAF8ABBE5BDC0E3E357A88BEB2BDF33DA05EB23E8BAE0D3F2FCEA0BEBE38233EC36485BEE27FA73CD989843E3C1E85BED9ABC4BE6652B4BDAD4F40BDC18618BDAB61353E1E771DBEE24D48BE6A356A3EAC943F3C50EBF8BE869BB2BEC6AD9CBD086DAFBDFB88C33CCEDA383EF6DE5F3D3894B83EFA7302BE6AB06EBEFCC6ABBE5E735BBE6F499A3EB7B8473EDFA139BFEB8E41BE60C295BD2F3C96BE819B42BD311500BF2956223DB2F1073C513E043E6DEDCDBED70C083EB5795D3F8A9487BE52B0593D3FFB013F95D8323E399105BE785183BD582C213EEE31A83EBC2FE33E7C11D9BE8E079B3E8AF270BE2615C63E34B621BE5B0331BEC5BBA83E725BE23EF9E38D3DE72A94BECC0773BC20B1093D3F737CBE544781BEBCF8913E77C6883EF2D584BEB817A5BD1CAFCBBE170DE9BE3EBF98BDACE3023FF2BDF53D0C98B83CCCD4433EF80BB3BE19A4643E4BD24BBEF0F0F73E7EB4C8BE6F9D903D3CC289BEE15A7F3E7BB88C3D4C42693EE5D4D2BEF86591BD08F4603EAED684BEC2C036BD630BAA3CDCADC9BE9F2556BACE2F0F3E4B3C9F3E1B8D94BE22B197BEC2AD68BDDFD714BEA695C23D89DC843E17230FBDC8F1F9BDB0280CBE43BB443E556A81BE3A9C0A3D9FD954BEAD55B1BDE9BD003E08C38ABBFEED0BBE888C95BEE9F0B1BE76081BBDF64985BEA386503EDEF35C3CF238243ECBE8E53CD39103BFA23E013E03FE773E0C24B8BE5F37323EAF704E3F1376C3BD2F604BBEC1FB0F3F4FF90FBEE35654BE8218A23E0A3D65BE29E773BE3E481EBD6C7E3C3E1AB769BEEFFEF53E76FB093E1BCE823D69D4D7BEFD7312BE0E8B14BF9A1226BEBE42843E7957083F0656133E18F2C03E475553BEA23D8D3E50FCADBEDD55ECBE5CEA393E721DACBD01DAB5BD9EE741BEEE96FCBE8F97A93D4A213C3FB94500BF72323C3F123196BE40CE753AA746123F92B5163D6C8345BD2C20383FE84E8D3E8996D6BDA458973D27CB22BF273ED43E28ACB53E37C75C3D4C1D18BE4B24D43EDE98D9BD0DCDCA3ED8E01B3E4FFC033E6AD815BE18ADA7BDD385B8BE1139073E997D15BF69E68BBDD83229BE36FC473E3DB9BBBD1B9A103EA5B5C03D1FEB873D746E84BE0F1B393E782294BDA62B023FE46591BEFCE3363E22D963BD681F99BEDBA8CB3EE0E7423ED126943E6E9F9BBCA480733FDE1C0D3FA0190CBEC80E80BE5935F0BCA567FC3EAC44D8BD55579E3C163606BE1A85483D1BFFB5BE9057D1BEF83F693E24FE69BC17BDB4BD753E9DBE4C97B03E741F413E57FDAEBE970293BE8E5C873EECBB303EEAD0883E3B11913E0B124ABED2B225BC1CFFDBBD1C4A9F3E64B05CBEF35F0CBE863E77BE77B88F3E5E89963B3FA92A3E05F2E5BC07710DBE78EA8A3E2EEFAF3E1E38DF3CF690063E2C3663BB9C7B613E22731C3EC9959ABE6046AABCCECF1DBF0C0F28BE2610C03CE82C0DBEAA4923BEDF119A3ED698FEBEE90D10BEE5C8C93DB9095A3EA007983C0DD476BE0F62B73E564D8A3D382B5FBEA43F8A3D1E99283C62FA3B3E73ADB03EDE57D93D5B6E14BFEC93A2BEC020253EC4E3763E3454A43ECEA5E1BD80A609BE7C48D23E55AA16BEFB5D0C3F26011A3D37F438BF267204BFDB04933E2EDD843E08A51BBE5F6BE5BE348DF23E113219BE21F2AFBD7F4FAA3D78AB223D0AC686BE7ADCFDBDC4B7EE3E2770CF3C7045CA3D8971023D704B7EBE3C25BDBE450D8FBE5A54183D653A883E9E2F323E5826D7BD97AC04BF9EE5FFBD0613093D01570D3F2F36DCBEE31B91BE3DC19D3E374996BD3C488E3E3A3CE6BD33BEBE3D6BFA86BF059693BE3D4CF53D888D813DB6881FBE977AA63E874CCD3D1B2FA5BE21FA9E3E4699603E2D318C3E5ED54D3E834566BD22A73B3EA71597BEF0EF1FBCA1692A3F5840093E4A62E4BE06E13BBE30E6923EE32E09BF76AABDBC4C9D123FC0A210BEB551C1BE6AB5B43E5983EB3D9C10B2BEEE73B13C4280F1BE6D970C3EE49D1C3D5A1092BC7EE7F43DE34EBABE2EF5B53D8630C43E31F031BEEDC4453E388DC8B9A61E0EBE7EAE8ABE77E52C3EFE8DDDBD3F7D3BBE1FC9BEBE55CAA0BE979B4F3EEC810DBE8E8A00BFA71DB43D013169BFB3EF323E8AE6763E015BFEBEBA6730BE1FF461BEAA9EAE3EA3C14D3EB238433CB2430FBEA3E182BE7E50A93E71703FBEC50F93BE61EBDA3C9326F43E33ECA3BE20FF9CBEF4C8AA3EC829143DE588F2BD4CB28CBE0FDB4A3ED773073F1CFAB13EA1DF0FBF9F3E1C3E031F3E3E9556763EB36D2BBF039E4B3D2CBA1EBD0208C03EB00624BDE99DDFBE461818BEE26C683E8F36DFBEEB9FE83DDD740EBF8B80453E7C12C9BEF972A6BE8E86CA3C5668D83DAE4BA7BE61B4AABEF8A0D6BD14BF753E785B7EBDB1A498BEE8A4503F42D0A3BE58C171BEBCC05EBE1BE7C63E34FE37BF691CC2BE75890F3EAB13F3BD3B49FF3E9829BCBEF58D0DBE3CECC1BE21A35D3E88C1643E42D04C3E3C08653D08C7543E07B1A7BEB261AFBD3BD5D53ECE82AF3D0A74E3BE0B29BDBE3CB62A3FA5F783BE94DDDCBCB55D8CBEED7CBA3C2323E5BE0E6B0ABEA820FDBEC6EF7C3EC2602ABDC1227B3F1D0F0A3F6E0AB23E204904BE201F093D56C016BF6162063EDB55373F7070C5BE31C45FBE11FD0E3C608CE43E4E8CEB3CDCD051BEE95F9C3DD375F2BD49CF8ABDC80D543D577CADBD7A719BBE73CA82BDA7EFADBE2648403E1E616E3E5CA3A2BD9AB9983E842A283C787247BE97BCBBBE3129DF3D36498EBBA089D7BEB2D530BEDB7A39BD78A414BF33D92F3E8D5BBEBDF92CA7BEF01DE1BB98EC9E3D99EC70BE2384223EA519423D9D163EBE641C1DBF0C7A593EF6B1F4BDF3603EBE246331BF41C6FE3DC2CE07BEACCD053F293B393DE54FAD3DA4FA093FED44AEBDA4F0DB3E9A29E6BD08DB47BCFED9E53D6C4D7DBD039DC63ECE50B3BE5F4DEDBD5F3A123F70D0A73DF704923D2CDEA13E300DC93DCE4BB43CC53ECCBEB1DCF2BDE732AC3CF81B433E065370BE83FB9ABD8769863E1202EBBE181B85BEB5E82ABFDDAA2F3E1DCB123EEF84F23E19864BBF0FF21E3E1A8E3EBEF6A9813EF507903E81B9193F6CD1F5BDF9BCCABD943E5B3E4494003CBA4A92BE22D4F0BD0EB7383E47EEBBBEAD6B313E9DFDC2BE2760B33EE5B2DFBEB09671BD669322BEEC8C363E5F0625BE0E5DFD3C7D7293BE39549A3C03CE2F3E5775D7BE9B38B03EF4D5183DFE29AE3EE18D14BFF21529BECD5C78BE7D2E5EBE9D108B3E03CECF3E6CF7BE3D7CD6D1BD381B3B3DC5A99E3EBC0AD53C14BD8FBE9A3D65BD53C202BFF259913DC94BD43E231996BDE0CA2BBD7D3BE4BDB9B44D3EB2A5E6BEA571A6BEFE64073EAE07C2BECE0D823E555B903E3FC22BBF95094EBED7068EBEB0A2433BE555813E18C483BE3226133F094D4CBDEDC14B3EC864AB3DA3D4AA3E7885C2BD183EBABD98429F3D8420DDBE495644BEB76601BE15DC973E2990403F9C4D873E62A8233E9E6D1C3FE0A6853E57F0B1BDAF5A86BEC2AF92BB038533BFF2FB4C3E4FA7D03DD082373DA1B5DE3C87F2EB3D048A10BC8CFD9F3EA9427B3E007D3EBECC76DE3E2C4399BE663F263E805E5B3A33A9C5BE2E9049BE163DA03EE0A198BD089C833EC8A7F7BDE296813E8DA431BEEB0F8CBDAEBCC23ED26599BE42BCB8BE147040BEE5CA89BD86865F3FCCFFF5BCAAD74B3E090A5BBCE93C683DE4E809BF5FDE923E8EF9883E992FB2BDF7458CBD1191D5BDB592543EF3E80FBE217106BEA0A0BA3E1C3C5DBEFAA909BE26A5C4BCC0DBA5BA2D0BACBED63A093ECE2D34BE0BD3A6BD823B1EBD2F9A1EBE635BAA3E321092BE929D2FBDB584953E993F883EFFC07CBED4BF693EEEFBBC3E5301E53CEBAF93BC0817D1BBDE7D653DC2CB963E8E0EADBE2EF9EEBD97A332BFAF72CFBEF0406BBEB698A03C7A0BE53E590EB83DAC021A3F57F967BE5287FB3C2F85393DA36AFA3DE19592BDDA402BBE587F933E43C1CB3E66E58C3E16542FBEC3CD30BEBE5A7D3E465DAB3E580D57BEA23CA03E97DE3B3FF32BF53C59F16E3EC04A4A3EB687613E6EC257BC7DD190BE226C47BD76D4BCBD203BC9BD6395043E11F7013F461AE03B7EBFA23E185B033F0BE9BA3E140EEB3EC576CBBEECC011BF0E732CBE91CC0BBF281A313EB0D8DF3DF00E723EB77B69BF29DE84BE8BFB333EBFE685BECFC7B03EDC57ADBEF2F79F3C8A9F0A3D002B733ECFD7A43EB69D1FBF591F803EF4E8FB3DE69018BE320A943EF4450C3E42F7DBBEAC3C8C3ED33841BE1ED09A3DA966CF3E0A353DBE159AF53E10F3E2BE7B6E24BEA659293EC84AC8BD3245AE3DED9B863E2E17843D83842D3E475A793D0AA304BD5F76063DF90B323DF9B1563EAB89C4BCDD258BBE73DEE03DFB13C93D9890B3BD948C6E3D61713DBF9F5FBABEDE1F043E7AB38A3EB8BC2BBE884C1DBE6700F43DA9A8D6BDEBC8B8BE424CF33ED16328BEA76C363EE27EB0BE12DCB43E5EA2C6BEC0B9AFBA04AFA73ED68759BEDDA5E33D218FD53DCC8A33BD2787A83E72D0C03B1E7B8C3ED583F3BA3788A6BD1717DBBED6449BBDA1F0F83C0303B73D275DC93DDC20C7BD9B727D3EBC063BBE730A02BF8041E2BA0D3B67BDE727BCBEEBB3A5BE0A71B1BE157C87BE9914DC3E61B6CA3EAF59E3BC5F2A3D3F5D7B0F3D1DAC343EE219D3BE7F33703D17C0D8BDDA19533EAA07B23EBA1599BC0B5402BE9C0E083F7EE8D7BEB3F59D3EB29DED3D5D2A0E3F744945BEE0C8813D7C1A40BEB1FAE43DD1D2CBBD36A917BFD571783ECCC6D9BDF2FF92BE34B2E23EF8883F3E5FED18BE858E2C3F51A8DCBDCC4EC43E48E5A7BEB0D50A3D7968783E6E0A0F3E10C6CC3CC0AD283E9A950BBFA27F9EBEBC9A3F3E86CC0B3E591D393E4697873DAEDBA73E7586C8BEF0B0AF3EAD9A523EA034B2BD1EA60DBDF8FCDE3EF669413EA22058BF8523783ED756013ED3B0F43D64E923BEF11302BE58E11ABF180FEFBE12C1B43E9A7BF5BE264BAEBE79B4043E8B948C3E6C45D7BEBEFD30BD980A8D3EA13D393F58EFB63EA9129FBCD9BFF23DDE2982BEB4FFA0BE21DF05BE5DA52C3E6850033EB458F13C502F193E166797BE8AE886BEF71004BEF04E323B16738D3E9EA9BDBDFC4C3B3DA70586BD6F87ADBDC966F43D4CF1CC3D2CBB9D3E9928023E629F3E3E9326C6BEF22FA63DCA78D7BC4B9F5ABE397D0C3EB27A33BED3B92CBDA88D363E73E283BE22B2E73E86274C3F9C6DF0BE68596D3E8C158E3ECF35023F856C04BDE7C3D93E0384CEBE50AF25BE7E59A43E7AD3213D51BC44BE81A426BEDD8563BE6678FF3B9F84AD3DC5DD123FE4FB8E3B4D6A36BE96228CBD968C423E2CC1EA3E300807BE6446E2BEEA4B24BEBD73C9BD94155ABE8CCC17BDDB7288BE69E8B0BE3A6825BD7841493D552491BE738D163EEC860BBF467D3ABD0F36A3BEBF0FBA3DEA50413ED1B5FF3E5288983EA25EBF3D2B8646BFF251373FA792ECBD7560263E95D518BE6AE448BEA28DEDBEBD2A733EDCB38ABD781D4F3EABD7FEBCD4185FBE2287B43C522FCDBE0773453E1E4999BD41EB35BEA4717F3ECCB77DBD91EBF23D420C65BD8BD7E9BD86FCF6BEE117A4BE7A730E3FEAB043BE42D7A63D4CACC6BC48A6A63BC858883DB02C333EEAF8EDBED49DD3BE9B96EDBD8C019DBEE7F7653E8DD143BF6DE2E73E66135A3CB4B5643C5AC9F63BEE10F03EA47506BFB410D9BE2877AD3D67AD64BE9249573E896AC03C0F32B13D686D47BFBB3145BEAFBFC3BE2D756D3D106BC83E229A9D3E0A47C2BDA72579BEDE4DE63E65DF8E3EFD6AC23E85CE473F47D160BE531AA73E199BFB3E79A257BD0255A73DED39BFBE54211D3FF852F73E31A05C3E9EE420BD54FD823EE8A5ECBD5083F63C766791BE83D5813E5EDE83BE9C34FB3D0A48233E14DEEBBDC569F43CBB3604BF157D3DBEA0C0AEBD931E903E9D8AB1BE8A569FBE8321203E9C00B0BDF09C2C3E494D0DBE8FD530BF862C1D3FA279FE3EE132A53E8D721E3FCCCB613B4E7A88BD8A2A35BE1FD11FBFE5B9E83CF4D9033F187A9D3E752F31BE5B3D943D919A80BEC416BABE7D36D2BD43E0403E7123653EACD1A73C461849BDE5394B3E7030AEBEC2CF803C6E81EF3D763A7B3EEB5313BEFFF5A53E87B79F3EF19616BF471BE4BE511F25BDD4B9423EC18B93BEE377B23D769335BD5BCBE4BEC669ADBDF11ACC3EA4C3073F219CBDBD8048213E1748323ED6B8083F4478AF3D3200003EF88DA53E8AFCA53DA61423BE2E7BBA3DC6803F3EAE029DBE54DF2F3D349D753E8E4A5F3EBA7408BD6DF066BE19F93A3E13D4D0BDB58D4D3E3C3770BE835499BDF0D14DBE48EEC93C4ADA1B3ECEFE28BEC8D4783EA02BBA3E14703C3C1B3A84BEED290A3F7CCA33BE5309483E94B1F33E806CD2BE3CFC84BE3C8425BE2311A5BEC0A7993D3E690FBFDDFFA5BE0E34203F5E2538BE6DA11CBED0EF22BEFA19073F22570EBE7EF16B3E588E963D397BA3BEF8582A3DC92FA8BE2CE669BE53E1B3BE04362BBEF3141DBF3CA3873E215D20BE50C1C6BEFA7B863D576FD6BEFCFA9FBDD9BD4ABED15F883EC62B5C3DF72EC63E412656BEFDE7C13E8255633ED7581A3E038CDBBEA20080BE81184F3EF00D503E57C5313E147494BD25635D3E9C1DF9BDB2529CBE320BEC3EBC78BA3EA0799E3EBA4F7BBED2FCA3BEA283973EF6510C3FCD6058BE446C743EE665CBBEC66F76BE2BD98A3D20BD103BCF3F3B3E8CB9A5BD381E5C3EF89DAA3EC43137BEC4DEBB3EE9FFAFBE748F92BD3442093DD8D8633D1DB39CBE588AE53CC222143D5F83223E203CE1BD96734D3EAA5099BEAEBC4ABD041EF33E0A81033E4BE7163FE18A483D11334ABD67B7903DB0A3A33EE0501CBE3667793E2EB1BCBE197706BDF65D0E3DA693303ECF4BF53E579E0A3F0D992FBD2A528FBE244F4BBDE182E93B9A628ABEDF1126BE3065133F6BDACB3E7EE728BE6CE65BBB002CF8BD7A7B1ABF579171BD13A6553E33764A3E82EDECBED6DF063F7685743E5628AEBC6A98F9BDD5F580BE53DC3EBECEEC44BED5EF003EF38E20BF149D4DBD1749873EDAA80ABEC609933D18A363BE0122CABD794DB9BD728AA93DE8D6743EEBF8C73EC9BB643E2976013F396B83BE74F9B1BECB4DD13E414B6DBD4E6D883E8D2C04BEAB02D0BEC163963E6F5EB13D908D453E5230923EFC3BC1BDAB1D983EAC88883E25B8203DB491783C80EE9ABA433CB8BE58822D3E830F693E0DA7CC3EBEBA823E4CFF08BE034044BF45E95A3CF679B53EEB207DBED9B2853E23D514BF0F95243DD079443D6F105EBE301CEC3EF08975BE60CACE3DB89C5E3EF6A0A03D7AAF9BBC2A94E2BD3D9CE0BE0561883E324DF0BDC02C91BE0D0D14BD7C1778BE18936ABEA9DA4ABE704C243D30AD7A3EBCCF8D3E03A2443E7DBCB4BEE49CD43EDAEB843EA9F991BE81A964BF5F38B0BB9591873DB584CC3E5C249FBEA648BD3E47D6843DAFA4CC3D37060BBF0C610B3E50BC74BD367AD53D18E80DBE8C1A36BEA9F9243D2CC5933DEDCC183EA32181BEAD260B3E9E18E93DBD8AF33E44F6F7BDA2876E3E44B85C3EBD321FBE675A423EBC7D8C3D8074843EEA78833F7CEE93BCAA82E1BE90E22BBE9CECF03E7D422ABE1E7AAD3D05A9953C0FEEACBD4DD152BD034E39BEB477ACBE26F00EBD022FA7BD7163A8BEA837A2BE534D84BD49A016BEF70FF4BE2526A1BEC4640B3E9CE49ABEF76B91BDE7B1EEBE56FE043F021BF3BE3EAA5B3E4831983CB7E57EBEC00034BE27B88F3C200F753B7710513EB4BBBFBE2594EABEEB89BCBD2773AFBD916C12BE91F31FBEC59A063E0CA8F03E98A91EBFB6F6D83E56A68D3E9CF53DBE92EA873E6BF77FBD9CA3533EEF31243F0ECBAEBEE311A3BECC939ABE44C2243EC9AB063F81D87C3E5D6893BE1ECB3FBE2174A9BB0F7C163EB830A4BCCABCFE3E9F1D11BE6BB4823CD86707BF8901CFBC38AEB2BDCE9872BEF23AC7BDD812C8BEF652703C3D3C93BC44EB063F0A019C3E9781483E982A45BE0E621B3EFFBE12BE44EC1A3EB3BC743EFE5AB1BEDA4F3B3E2364A5BD18EF86BD2E0668BDB85785BD705925BE22B8653ED9CDDE3E57C2CBBD38DFD0BD8B58C63EE066093ADDD81A3EEB74D63ECB530B3FFD57CB3BB8A5A53EA79E5E3E5C0024BC5E18A3BE888F4F3A8B7FB53D452047BDC20C133F70786EBE85F59CBEE8EF7EBEEF621BBEC1CBAF3E783D44BE01CE733E1ED0D0BEF1E5BABDC6CD063D28CC003D6046353C87D232BE1F0B843D193EA5BDC5A588BE576340BEB0CEC2BE6E7844BE2E0B4C3E8F31C9BDB75130BE2D87A3BE5446413E2B5A31BE17F9C7BE245C183C2CDC8C3E713FB53E47B472BE86922FBD0AB269BEA47463BE1E38ABBE26A633BFE2878FBD47E9F53DE81A1B3F2CD5D63EF444EE3DA00B56BE800BB33E2F9FE3BEE708523DE626B03D32D3673E48C0983C92A8B3BD985F69BB97E9C6BE5A538EBE113A993C9091013FF103453E27A1943E41E738BECAA3663EA6ED33BD994DC6BD9A150DBEB973453E427E8A3EDBE535BE8FBB01BF42C383BEC8B9B63EA75CA5BE18DE8D3E345A323EC341B1BE1A96943D12A550BE6750FC3E6604323EAC236DBCA6B629BDBE47A83DBCC1FFBD60CE343E9FBFB3BCE861C6BD14A0DA3DD38B05BE698292BEA44EA13D4EF490BDCCE08B3ED492DE3CCB8D5DBE6AEC66BD607B8A3E7178F1BEDAFB283F9200963D863A70BE3092243D2AEA0F3EB2BD753CCCD561BEC7B05FBE8C9994BE777BA43EB6431EBF6F0BF1BE22C2183D517241BE206AB93D6D0F2D3C6281E13E9A1D963E4E50B0BD75457CBD17F623BE8EBAABBE4E06243E3D638F3D4FC9FE3DAFA8FEBE7EBA1E3F8A17FBBDAB9862BE2B6109BEA8C22F3EA3C815BF1C38523DDA2A17BF351E143F5937023E9AC518BFB83A95BD87793ABDF7E1AFBE55DEF8BE9A3AFA3DD5A81DBE21D9213E9BD59B3EAF5DB23E3A680D3F1EF98BBE42C66CBD40DBBBBECFB41B3EFD706BBEAEEBE43DFAA3F4BE04F3D63EF580803CB1D887BE022F6B3DA8639EBE608252BEC8F59EBE84917A3E58FFFEBBD8AA78BD243006BFCF9D8CBEDB28FDBEFFF490BE6508FA3D7B093F3E2FEF19BF3AA4273ECCF99DBE7173E63E6BAA0E3E318F6E3E328ECB3D4E79A13EE38C1DBE599739BD6B5C123F900E823EE6018D3E14F005BBC4D3E4BE3EFB923EDCDE033E6AE4FFBDC7EAF83EA4E778BEBA2A873E50F0AE3E36C0853D1ACAF13E2B2E34BEBEC7863E0CE2DABDB9452A3E624F9EBD2121C5BDE54C693EC06652BE869E483F33D4333F523A57BE78EA61BE184D873DAA47083F3DF3CD3EDAD38E3ED05B533E52A3E7BD2AC1B0BE1CD09A3A95DEE33E3B9E173E817E843E2534673E19C655BF91DD17BFBA2A873EBB934DBEBBCD803E033A74BE8FE3733D6BD60F3D73020E3EC0BCD1BCA0E1F03E9AC07CBC4CDCBABEE9DE0E3F52F224BC4922ADBDB7FA43BE8013FEBDCA12FDBD7118AF3E6D974F3F977C2EBE37B88E3EE3CFAD3E6DD9CABEA62CF0BE4E54BE3CAAB120BC3B65C13DA337BEBE41ADCA3D677AA0BDACB0F63E0A98E1BE98FC033C21C1DCBDE096253EE843943E237EB0BE9D6C813D143B2CBFD8AA1F3A7182BABE937CF63DCB1A9ABE2EBE73BE83F8753C59D0023E284C00BFA132933EB7C1A33D86FF48BDF98100BE9558AF3DE0E592BBD0C0F73DB4B643BED3F8A73DC30B54BE44A41EBF8B3281BE7A05993E29E355BEAF0E0CBF207DAEBEF37C183F6375103EB3B608BCE9DF363E5811323D99E6D4BE2AA1483E925F0BBDCBDD693BF176C33E41286C3ECB94ECBE1020CFBD2EC1C1BE21BFDD3E542FA93D993100BE0AA4383F699F473EEAC0C43E522FD6BE2B2BA9BEF798FE3E524950BE823C133EAFE281BE4DCB3A3EBFED383DC8933A3ECEB4A33D2FB8C33E1D51EC3D8CB762BD09B246BFEA6368BE63F9B6BDE7FB1E3E24799FBDC35AC53D84F4F43E1D26F1BD98C4333E19136A3E38B7BB3E7BB26B3E9CFC0ABFC0A66BBE5ACF8F3E95628EBE313A57BE32DD473EA430DE3EA6555D3DC8AF00BE72D55A3FA2B90DBEF5C9313F9BF0EC3D624167BDF1577CBDEE67A63D5C1FA63E4AED9CBCD119A03E4F6D813EB39FFE3E6BBE85BEFEE93CBE1607C63E96D6993CF8F026BE06AFC33EBA99893C853AEBBE531F2A3E4A6FB4BE49D3A03E3B89583D7A3979BE8438D53DB43F5E3D13B6CFBD8D46AE3E8F1C543EA0B3E439744E363DF232843E202E5CBD350420BFEF930C3DAE92B3BED700193F00E3B63E910A833DCA3643BEB2250B3E9AB345BE4CB5CB3EDF0C5D3E9D7AA2BD68240EBE9B24463F76FEC23DAED7DDBD768692BD11BDBB3C30C4EA3DE88DFE3E620D4FBC8CD55BBD08A1DDBEA4D7D93E20B593BA8F7A9DBDDC9A5ABC5602EEBE069DA03EF264703EA42A7EBDD786F13E856D043F37BA2FBED217413DF290073F5340F2BE5F8009BEB7117C3E6C31023B4FB6183E95720ABF09DB1E3F7DD48D3E66658C3E72876D3F7CB0CD3E054BBFBC52952F3D6CBCC7BEE2C0B3BE009B18BE2BE4D0BCC18C8BBEEAACD13E42F17D3E5C9ED03DDC4640BECA29143E6C536EBD22965A3EFEF103BF3313843E617EA33E42B2593D7106123FCFCA0FBF3CCA36BF19365CBD9534F23E90B1653C8D5D1EBDDC3CA4BDAC1500BFB5CD983CF70F50BED51F07BE2818C63CC224C03DE5E5A33E38F561BEFC70A73C167DD8BECE6B293F9A9108BFCAED75BECDACF8BEDF8D803C2F3D17BEE9985FBE5CC7993E58CDB3BD1D8D1C3E6B03183F5618B7BE010C51BEA480583D40A45DBE045827BE16A4A33E14D82EBC3BFD03BD26960ABEE87E13BF8E6567BE08EED8BEF2E2C6BDB46FD33E9137C5BEECF619BE274E893D45F579BD4F41283E37C19A3D6031353E186C1F3F9770FE3E5A2A303F3B21DABE0A3494BCD0D606BEC5FB2DBEE48E2DBE231AF5BEB8C3903E1A9761BEDF8E863E4DBE4E3EFB77E2BDAA1285BE9955993E784CE33D99ACCF3EEA0E0FBE0DB7273E5F03FCBEE6C8F6BE9437B83ED5F17E3E6743573E4488D13E562143BD0E8D0FBFD4C90BBE7FDC97BEA1631ABEAC810E3CB17CCF3E16F6B8BEDD7599BEF2FA56BEDB8F7E3EDCF6E6BC51CC93BE9934633EACEDB6BE6FCE1A3EFBB1B7BD367BDBBE81B4053DA867EDBD09D9D0BE7117833E3CF563BE71BD19BF538A313E84C6CBBB208A8CBAECE7B13E6CCA783D6AA067BDCBC49CBE73B41CBF6903F23D51B1A03E6D9B61BEB71FA6BDA80AA5BE274AD2BE25AF9EBDA85138BDE0DABABD0A18173E5AE22C3E16332B3FFBB4A2BD348B5ABD4F857EBE9DAB0ABFF3BD10BD1A2B743E88B8773DD2A2B4BE084BC4BDCA160D3D69BC26BEC839733D0B96E53D6E8D383E42E3003EFFA60C3F865B813E4221A63E2B13653ECAA72FBD408C33BCEF1698BE2651743DE97986BEF46F7C3EE5155DBED062BA3A196BA93E091F9E3D4B2F9DBECE1F113E6288EA3EAE00553FCE1288BE654687BEEE2B11BE6231223DD0E7DCBEB0A9A7BD8EC8413DC573F0BC0842DABCAD3F1C3E5DF864BE43ED853FC9518BBEB84ADABDDCAA903ECE07C23EA5D7053F8267ADBD7C67053F55E705BEAEC4B73D1EA3E13E3368DD3CAC802ABDC142293E497981BE651103BEF8A718BE4BA81FBE573CF33D75B99C3E075994BE08960DBF644504BFEE810D3DF71645BE3C5CE0BE6F298CBEAE9D6E3E583F6F3E16AC6D3D2E2C2EBE1E51293E13E006BEE283863D8BCE283F0C1D2FBD564214BE5387DFBEE5235FBE247B8DBD07BDE63E66C489BEA0C48B3A4648463C42FFEB3C071743BF9980913EE869F53E1B34D03E2C49A13E292BE13D1B7BA4BE1E882ABE46A1DEBE20BDF73E195E73BE907F62BB9F5F01BEA0BFC2BECD87B3BEFC929ABCB6A1A8BE2EA4B43CAF8F59BF81D048BE60243C3E984ED6BE8BBFA7BEEF6F8FBD9053273F7429A5BC2658043E7681323F868CCA3C913BD23E9225C23D5995183FE5805D3EB918253E588BF4BEAD0A073F2E346D3E4DC1B5BD96C14A3C1728923E8C5DE2BDDE983ABE9D8374BE80D1FCBEFA8CA3BE01541EBE895F473C64E1B23EA09BBFBED68716BD9CD6573E2ADD22BE644945BE6D43FE3DC917C33E2281C0BCA67E5EBEB9C892BECD5A86BDA1D02FBD1ADACA3DA435F2BA560966BE9873C63E65D51D3FDAE2E73D1B633B3E884768BE80B564BD9554A23DEF20263EC6C770BE98679BBE7116523E9CE2B0BE86FF7A3CE442D2BDE319443FEA1D21BFAF16CEBDB6ECA1BE2CAB1C3E81C922BD17FC0D3FBA2E6F3D57121E3E941CC2BE638509BF5E938ABE4C51B5BD3514773D44D80F3F8546903DE6B4B6BE0E33FD3DA45607BF5CDA07BEC561BD3EE845A43E69728BBE64A7F1BD402E35BD07C5F0BD771BB53EE44EC63ED5ED913E3363023E8CF76C3EE085003AE818253ED87EA43E5744B3BEF07F9EBE8951E9BE2143DB3C5C1DBFBE939EAE3EF594DF3D2713E8BE521F763DBD17E2BD376D243F1F186C3E710F773E0545F9BD46FA25BE9F5EDEBEEC11D1BD7D7EABBEC2E6C93E274D96BE26A0B03E0621073E152798BDF2BDEA3D3EE396BEB12B0ABE089F983E3063283FD8BA8CBD7DA9323F738B93BE449C6E3E1ADCDCBE73BE27BE485E043F8D9C223E1A5AABBE1A7044BD66F677BF8B183FBE146272BB8B2A563FE3B11CBE027330BDB8ACA2BD2C9280BEBE037BBED84A52BE58E9A2BDDB5DC33EB45468BD35821E3F51CB19BF390DB83CA841BDBB9E0DD13D50EEF13BE064AA3DA4D494BE6055B2BE1B0C873E23E334BE8846FB3EC01DE63E40335BBE7701383E9053413EFDBD9E3D166EAB3E7EE9B13DA61C2EBE1D4A2ABFADE71A3EB3FC053D96FD7F3E430657BDA4A29CBDD5AAD93D1DBD503EDB4BC93C368863BEA522A6BED90CF9BEDC5C65BECC73133E05CAE0BEB144A83D3716433EBD8AFA3EE7E1CFBD27ADE8BDE482FA3EF9D92BBEFEE1FEBD23101BBF500DA43C942280BE38FF24BF550534BE2CC1C2BD3A6BCEBE2BD2C63E7ADCEBBDCC0077BEFCD5ADBED6FC633DBD971A3EF9528F3D4140333E5E7E2BBE046EB7BCB75858BDA90FDABEF0FE0EBC0ACF773E8475FCBC72F21C3EB4526D3E453C2C3E77A2223E67DC1FBE3BDB053D9CFF6C3EE622A63D63D47DBE83FDE1BE833D5B3E319B763E60D085BEE3FCB2BD45A743BEC2E400BE8D4A08BF6E0BA6BE40C0003D078800BF4892A33EDAC210BFCE989FBDCF98EF3EA2B7EFBC68C0AE3E407E1D3FC693A53C209A72B9310B94BEBA384BBE884BE93DEB130E3EA150003E48C8A5BD8CEB64BDEA98A3BE1E1F16BF8065ABBE8349A0BEEF5B263ED85823BEFCAEBB3CAD26893EAF976DBD9B5F8B3EEFD8823E0A377DBCD6DA0F3EE96254BEE7A3C3BD40FDC2B9A1728DBE6871A53ED988B9BE9B2F123FA624A23E699DD8BD8173F7BE0A18E5BE21C681BE4D43E53E4021073FD4F0E5BD1055A83D2AFB0ABF7DF0A1BD33F49A3DBCEBFCBC1976A9BEB0F1D73EEE3EA0BD47F3523E4F1BB2BE728E9A3EE93450BEAE6DBE3D12786F3DF9F92DBDADDC1A3F05FEC9BE4CB2723C51BEDDBED431B73E2A67F33D1444F53E8CAF813EA1EE9C3DE8D85ABECD47A4BDA0074F3D348011BE9EDB2D3DE98BADBE3A67033F3B28893DA1E903BE9C56023D437D133DD68880BDA82B143EA089973BE60110BFD99B523EA5EC18BD8F9C04BF1CDF68BDE6B73D3E1081353EB400C03C63BB63BE365F3ABEB5C980BE0944DEBD14155DBEE2C180BEB8E5263FFA46CC3EAF67A4BE6F6D66BEAFFA49BD69A98D3E27748E3EF2BEBBBE5B3FC0BE1A0ED6BDC8BC763D38E3533CCB02D6BD43ABF03C994885BEAD9782BEAC0FBC3E5DE4B33E342A70BED98263BE0F1C873D7AB5223E801FCDBE94FFB93D40C988BD8A86723C5AE1E3BDE04A2BBFB8893E3B2A633FBD69AAA9BE3865403D2A3911BE857149BE361D823D40BB7D3D56620BBD198016BE7FEEB4BE70FE7E3EA97960BDD2A7163FB98EEF3EF8409B3EB24A7BBC8F86A13DFA86D73EF5C47B3E3B6DD83E45F1C1BDE913833E8B0DEDBC1D91FF3E6375DE3E1EB653BD7A55EE3E2EE3F1BD063CFB3DED188E3ED453FD3E689C62BEDE1E163CD5EA603EFA384BBFA86E3D3E6F72EE3D9A91A4BE674748BEDCFE87BE7F285A3E5669DF3B51DC533F87A9B33CB53CA9BE12CA463EE60730BEB63907BEA13F8B3EB502BB3DDD16423E711BF53D77D968BECA98493E90461B3EB2AD783D9123843E446685BC2EA0363D3546C93E847CF63B44BD8BBEB4CD2D3C1DAF0F3EF64D293E3ED2023F4A32213ECC42483C67D69D3BDEB447BF1823943E01F3823E6F61563EEE8E0A3FB77350BECAEB8EBD4501343E65329DBECC5A8ABE24310FBE2485ECBC13597E3EAC24093EACECF2BDA480A83C4FAC2DBE615050BE3033DDBC3A0ABABE002522BDC73E0BBDB980623E52751E3E62D7FE3D7008B23D73DC353F7A20C03E0B81EA3E47A1AFBE3CA7813E69943F3DB6E91CBE867D4ABD82EACBBDF887533D23FE063E25131B3FAC709DBD0351D13D05F631BEB65DFD3E",
      torch_tensor_32_torch.float32_8: "0x04000000C4B816BDA3C7ACBDC8CB333F65EEDBBEA7DA61BEC3415ABE184ADDBC87E5723E4C214D3D7A39B23D3B3A0CBE3DC341BE26E5B6BD065F673FBECC70BEF35F523EA298B03C003B84BE316CD0BEDCE6C7BE0D0260BDB7A9F2BEDC8195BDF9969CBE09D7E03DEF42C93DB3724B3ED698E63E316358BE377C3DBEF7D311BF70E18CBE",
      torch_tensor_32_torch.float32_7: "0x04000000A8D3743FF229053FCD106E3F74F85A3F1548BD3F08CDC13EBC54A53FF65AB13F2A055B3F7B588F3F3F68A43F5BF2A83FC7EA3E3F81659A3F523EBA3F896F623F98D7863F7DDB403F287B8B3F88FC8A3FA0995C3F3A74393F3E11383F58DA143F11F27A3FD461C43E67A5893F010F673FC6AA923F8EEB763F92CA723FE3B9123F",
      torch_tensor_32_torch.float32_6: "0x04000000979150BEA8ED873EB4C69D3E2DF4943D5E7D2BBC3C87A83EF15F8A3B06FD293F814F063EC46108BFE1DDCBBB9C6D1A3C04BD98BD79796A3E2713E13C3C9D963EDBE968BDA643DD3C49811ABEBA10C93EE556013E9ADD713E9E7A1EBE55AA9BBE926F753EFB0769BE720C33BF671BB6BEE3878ABE4EAA8ABC5D99B0BD5F7B6BBA",
      torch_tensor_32_32_torch.float32_2: "0x0400000063567DBEEE92093F5588613E09E7893EC5D6583E7732EDBE97B144BDBE53413E5C48B2BD3B2187BD8D15133F2833BB3EDB76C2BDC37C75BD9C11FD3E5D978C3EEB8ED7BD1674CF3D68F295BC1B62AF3D01DECF3E20DC05BEF7C5553F74EA47BBA0127D3D207218BD1B5468BD52E265BE7706F43CECAAAABD3FAB87BE593AE43E36360E3FACFE9EBE5C1900BE1120C03B73BBBABE64E5DF3B74222ABE533F59BE4514BBBD5EFA99BDE24CB6BDAFDDA83EE5974C3E1FAB1C3F19DC50BE27E80CBF82474F3EEAE1AF3D205C96BC06658A3CD26AF03DD11E19BEF2A98EBE62517FBDC9507A3E07495DBEB34BB33ED65A003F9E79CD3C922D0BBE541785BD7CDC963DFB79CB3D1C9B773D3703703ED9AC73BE4D15AA3DEA5FF3BC9E01A43EEB1219BEC9981E3D78D3113E736961BEC8DB06BE21D1C93E128F673EFAE03E3DEEB970BE26AA003FBA6F39BCA4C4C43C4CEE68BE2338753EB9217CBD2AD847BC6E80123DCC960EBF1DF300BDA069383D5110FA3E91A0163F66858CBE7987ACBD14D4C23DE606913E6C742CBED790203FA999433E8541D7BEC2E04EBE707FEE3D88D7CE3C31F2143E23D3AEBEE0B6C83D6544B73E68770EBDEC15AFBE5A8433BDDEC3443F464DCF3E3876FDBEAFDF06BFDFB48E3EDA59913EBE0FF1BD1B53A53E4376253EF1283CBEB6CFC63EAE1950BB662A94BE6827883E6B0588BEC4748A3E8BC5A03ECD3F2F3E4A90033F2AF9AF3E61F13F3F468775BEC567A7BD2A26F9BDACBEDD3B81A9123EE26594BEEE125D3D9D24C53DA6C0F2BE976086BE920DB53E10A4A2BEA5CCC1BE0C5BAB3C294CE63CD3FC92BEFB499FBE981A513E4FEDAD3CADA019BEF13AB53EA0D7D13EB927363F87199F3DF4A873BC79AA273D08B2A7BE75DE573EEF3AAFBC1E0D57BEF48A023F50B88BBDCC4C0F3CDD99DBBD13451F3E10F850BCCFCB183D44CA4F3D96C358BEEBD0E5BD7502163E5E334D3E886F133EB21481BD81D819BEAAC0B13E0C3E323EC34B04BF021129BF6244BC3C98F9D03EDE7420BEDB51D03EFF6ADFBE9166C13EEAA7D03B7CF3A93E81BDB3BE4C6F1A3C6DE6C73EF40A03BE7E5D24BEE72EC1BE02AA323DED6E133E088D723D199422BEA8B3D2BDFA2049BFFBEB843ED22FF03E7B2D943E4144F63D041F68BED081B4BE3BDE813E3CECB3BEBDB3E23C1BEF863D5CBD4E3F45C114BED11B0BBF7DA6BB3E320CE43DE598E0BEEEEDABBEE766783E854A9CBCB61158BD36A3373FBAB6D73C854A0B3F7FBBCFBE02CBA0BE7041673E624490BE65F9BCBEC3B493BD612404BE230EC2BE707C0CBE4DA2B33EF107BCBE6250AF3E1BB4ACBECACDB73EF2ECCCBE30DA3A3F798F80BFCC9EBE3E051E4DBEAB565E3E9A884CBF680205BEFB7EEA3E7807763EE5AAD1BE46A676BD7BBBDEBDE83091BD64E4B3BE6C0AA2BEB27382BD625887BD6F36CA3EE0E2C13EE3A3BCBE047C9B3EE52CF1BE73BC1A3F139482BE03B97ABD8547A93D28B0893E56C161BED66AD8BEE99086BE121A34BE2A5447BE083892BED1C4963EE5093B3F1697C33EDD6B91BEB5FB4EBED920DB3DF8488ABE730EBCBC47850A3E7BE764BEF613073B0389DABD08779ABA7DA20EBF0EDA333F6315C9BD3169EFBDAE430A3ECA3FAEBE3C3AA5BD4277243DA7B8BC3E02B0983E3792E8BE21C3703FD720C13EBBE0083E48E07C3D3517C43EDE3B843EAC95BA3E4685383E11619BBE80F892BEA6DD03BF99FC573D77839EBEA72EE13D79894DBD8C69093D05353ABEC0DCBDBED510D3BEB49EB23E30E25B3E5B585BBDDE2B2E3E4ECD2ABF1AF515BE9396C4BCF629F7BD311AB93D23EE69BE30DE07BED2F707BE130815BEA1034C3E8CD4613E027A823E0094203E4EB8253EA25F763E2C042E3EABA4003DFF6DBCBDF012C0BE6DEBEB3C7025FCBAC45DEBBE030CA03E4805C73E4887093D2623D63DA3709DBE9F50A5BE14C15CBEDA66523D40F1193FA8F8B53DFCA2B2BE0A74013FE9EF4DBE8498173D4023B93BCC6547BE7021503F0E940A3E46A51CBF1F7BD43D6719683F1958F3BE0F68D23DEE1A89BE9CE89D3C06EBA9BE14FF21BEBBBEC2BEDED680BCBCA2A9BE0457BB3DEAE412BFE582F0BEFF2894BEC155D6BC29C13EBE9F26003F73CE123E7C6BA43B54DAFA3EB427863EC8D6E7BC498BA6BE33CF2CBEDE7A2F3E10C05EBC8A06FABE567A9DBDE3B7E8BDC2C3B93EE1BE8BBEF97B063FD30208BF3019FF3CA72760BE284C27BFF1A9883D8D58C33E841237BD2E75983D34A6833C23362EBE182854BE287DC6BEEC80DE3E24870B3F337E2EBF7071C7BEF3900B3E17FBB23E50F7DFBE74CD153EF33F5F3E0859C6BBAD8B54BD6F6EA23CAD1CA2BDC5471E3F659A8B3EDC3859BD86D030BD305DF63DBF37933E64AB943D66098BBE25CA813C37B8363EB932F5BDE58D7B3D2D9B41BEB50B073FA0783BBF1B4346BE2605123EDB04A8BE7AC8E1BE162D1FBE9B0CA2BD54A1A4BEAFA4333FE176BBBE7CD9B33D124A2ABEC0B5613EAB4C33BDEF2C67BE520782BE237584BEC1997CBE0861E43EA239E6BE161A163BED2E9D3E3FE3D8BD582EE33E1C040CBF572C14BE00C7F13D7E1E1BBCA5FF2BBE7644403F5B278CBE7C129B3DACE1DEBED32D17BF4CCA64BD887051BE15F0A23E804F253EB32DC8BD71195D3E84C1BEBEDA169C3E399E87BE0C5E843EA4C7093E71080FBE383D20BCAB28ABBEBC99063B540DF33E99C7DABE80001FBEF207213ED1BE9E3D6C6C9A3E1043423E0157CD3D184E0E3D2F501BBFE60F263EB14554BEEEB97A3D89BF833E530EDF3ECA2201BDA8ED8CBEDC1E263FB35DD5BD9DD9A7BEAD6BC63D7DF64FBE0002E438741C883E642C2B3C883E7C3B3E76D6BE698802BDEC002D3EBE7D1B3E1595CDBE353C08BF2966183F3F6F2E3BDEB32CBE3AE796BDDA55FEBD88295D3E5EA53BBEE468243FACBC98BEBDE773BE38BE803E12CD803C796622BE095D063F9236B5BD5881C63D94D53B3D64D30D3EABC6863EA627B3BDD561FE3EC0E9C73EBB2D8FBE0CCED43E15B75D3ED0A5FEBE0D84373D87F9BDBD3CC13F3EBB8742BE925F8E3C5D7C673DE85B6B3E767E7F3E5C7B31BD4D28A2BEAD3865BEA5F0BD3E10E8DBBE44B1A73E2B25CA3EDA0DC1BE4D1C80BE9462403E679E48BE1699CC3E104B3B3FEF80ACBE0C71853ED9AC03BFBC5E5BBEB6FC1FBECF41023F64B621BE8B94D63D554607BCBE538C3EA5A4933E1ADF7EBE47E1853E691C19BE0685F83D4D08A13DB1CC9BBD0AB3593E9E3AFE3DB55A553DAD3B4ABE2DDECF3EFDD996BE6F5B5B3ECC32A23E7FB0C13EE19F103F8A5CDBBEE9D3ED3ADEDD57BEB42F63BEEB5D1D3E6239A7BBFE433CBE15B9813C18220FBE82F86E3EE4D3023EE80A8CBEA8AD11BFBA7B5A3E158CA33E67ED42BE053E0CBED1D3AB3EBE7E0EBE1474833EB308AB3E902B3DBE108BAE3ECC4AC23CC8F90B3E39F84FBE909268BEC082B2BE7A0A4DBE487A133ED9D2153F01161A3FA6A0F73D1101AABE239AB53D870E9ABE4F39923E17434BBEBC20B53B4A693F3E54242CBF3FCD443F69DCD13D220FC83D83E1BD3E774F9B3EB30BC1BD587452BE75D5A63E3847A63E66FB033E8155F0BEF643BBBE5673A0BA16B40CBE8C0B833E0BD058BE45CC55BE3E7DAABE61657A3E22594CBD4ED887BE258DC8BD6C0BB83ED8AAC73E2E92BB3DA3F1BCBEA2358E3D64BA93BAE545D5BE05E776BCA1658E3E4BC6C3BE115C313FC83A6E3E02B11DBDA587A93CDB4B2FBE51BCF73D3C8AFC3D888CD43EE3A91A3E432F273F9FE4A53E74E5873ED2FBD63D264B1DBD820DCF3ECDE7B63D39D099BDA9768F3E6DEA5EBD905302BD077148BE509D083FBA2D4C3EFAD732BED52FDF3D76EC8B3E089CF53D0C92EF3D69109B3EED8A383ED5330CBD240F98BE986945BDB59B10BD5436263E2C0F663C852DA43EF1383DBD32C988BEA6EE85BE219EA83E45421FBEE9EE283E87E234BEBDA7FF3E685BF5BEC288DD3D8C2D5F3D238F6B3DB56F9E3DE4F675BE59AAA2BE2928E73D3D3F8EBEA02440BE5F049DBD0CB7BF3E081C24BECECD623ED0DC90BC43DCB63E4AB83E3E14310ABE87A75CBE7F7E2B3E0F8B92BD3426543D8B5E0E3C421A7BBEB6A81ABE41B5D6BD5872EBBE06E63A3D9C2B3BBE1A6588BE80709C3D9F61AABD63672E3D2CF1323F208745BF82DD93BEDAA0933DDCB10BBEEB559CBE9FA4F03DF9D98ABE070AC53D189ABC3EEE6E33BE333CA9BEBFEA73BEF84B3B3E2AD3F33BC95EEA3D00B4C53B4EE9B8BE6E148EBE40FAD63D00419CBDDE3CBE3E52CBDABE679D58BE9E2BD8BD1B3CFD3E9A54883FA46D6ABFFD87B6BD32361BBD6768B5BED0422E3C24F5BCBE77F40ABFCED403BF62AE5CBD42D875BE15D618BE7A01213D846A9D3ECFB61FBE1C4EA4BB88385DBE0C5AE7BE7D2A4EBF78C332BD4D400EBE069E4C3E8EDBBABEA6FDDDBEA13E90BEE80E31BED91885BD40E91BBE2F948ABEE36AD13E9DC4293DC1C2763ED9552A3E228B8EBE94565F3EBCD90D3E8A10ACBE6C545D3D5B28A9BDEEA4B2BE6E0051BEBB2430BE20E56C3C42D248BED5E5113E2EBFEB3C202CF5BE0BE3923D2116B7BCA4EF813EFB17213ED7E45D3E4F1D83BE6BABB9BC12E4733EE72F52BE2410B03EDD2E913EFFBEDCBE5A5B44BE5CD113BEF98FBEBE926B483E56B4A3BEC1EBD5BEAB1CA1BE8A1253BDEACDD33D78F5B73E2BD0D73C389E39BF9ECA21BE0155F13DE72E363ECAE43A3E817D12BFD6B672BDBF50A6BDCD650EBE1143FDBC28F9903E601B84BE147EA83E7243ED3E3BD345BE0A0D07BF6A26083E2A79AEBEC61FE73E79C3A33E9CC4B23CEB9E86BE7F03CE3E97DFC4BD96B69C3DC8235DBE5C0E063F007E82BCB3F2ACBE197E373ECB3E42BE01ED563EBF1E0FBEF8F7FFBEB21840BE82289BBEB4BAFFBDCBF9613EA40AEB3D498217BEFD07A43D0933C2BCBB3CD03D37FFA23DF628E7BD4AFFCDBD228A3E3E20FDC9BD0CB0E6BE65852BBE0C264EBE3E8AA0BEF4078C3E0E6EDF3EB61391BD3AFB2D3D21042DBE03B71F3EC823F3BD4019C9BD95E2903E96F579BC11E106BF909F0F3E746B5D3B9D04F2BB22512BBFB00BC13DEBF1B1BC773385BDCDADCA3DF736F0BC1D5CB4BD142033BD4B6D0D3F1C3DF23C4A3FC0BCED6957BDBB5B85BE15FBCB3EE4FCB53D5F36B03E063511BFB95230BE80E8B53E9C01563E627BA93EBED60DBEE8B3A8BEAFBFC6BEA168EEBDEE2CFF3CFD0189BEA097E53E773CBDBC317C27BEBD00D73D588D56BDCB56213F1F0175BD82D9253E0F58FCBDB3DF503EB21711BF9A7C663E0D0B443E2A1D2D3ED9D91FBFBD4ACBBC3C56903ECD7C283FABBA823EC9DBFF3D4E54DBBEFE8D373EBF7CDABE5BBFA1BD9518CB3E981E6FBDB550AA3D6744903ED8416C3EDED1DFBD91A154BDF0B532BED9ACAABE998314BE1670223E70AAEABED1E1DDBE65D704BF74A889BEEEE5C9BCDA2DB5BEA86BEABD21711C3E779CC63E425500BF844AD6BE3DD535BE41E7293F33FE243EB3B464BED0D5B2BD72CF6FBF8A917C3DC65A133E36B2823C9B0235BD60E281BDFFF790BEFADBDD3D560F84BD91E7C73EEB633BBB16B92EBE9ADD013D45C5133D4403F2BEF62082BE98A40FBEA058E53E35FBB13D0031ADBD1E3D3DBCFA80B43E65B5A73D81D5AEBE662CAF3E6C6772BEFBF1B93D18A7ABBEF8FD0BBEA65E583E081DBABE29C8A5BE47A3183EC05D783E68CAE7BEE871553EB116A13E820F0ABF339927BD886A06BE335711BF957D863E303E5C3D241DC03EFFF5EE3ED4DAD03D",
      torch_tensor_32_torch.float32_5: "0x0400000064D1BABE557C053FE1F399BD6754DC3EE0E123BFBAD130BF4FE0CB3D4AC6423E538B143EDA1F8FBE0DE1D93E3CCE783E4E0BB73E5FAD053E3498723E94BB053F07F107BE1006A93E05872B3D2997AEBE698E11BD710415BED8C381BE45A230BD6BEB773E858414BEDE3B2C3D2EFC90BE54E1BCBD0DCE553F6D52B83D3496563E",
      torch_tensor_32_32_torch.float32_1: "0x040000003BB5D43EC0490ABEE649643DEFE65BBEB1F1103DAA5D593D39448BBE18D6BBBE4A0A9B3DC54D01BFA80D54BEBCAA4CBC358BD83C99678FBDE0DA5CBDA0848FBD3F63403E42F8D53C65705ABEB5F1C53DD21F893DF6AC703E4F01AEBEBAD726BECB28A6BEB38D28BD1707A33DD8D77B3C3B551D3DDF03363E3BC80F3EBEA372BEE368BB3EAD1BD4BE2728B9BDCA6CCFBE4B1316BD5A19703EA2513E3EA7AA903E5E8AECBE70C597BE7CA3C53E223DAF3E0EFEB83DDD6DAF3ECF85583ED56F633E5374EEBE01CF85BEE1D5993E818D2DBEA69A90BCE570FFBDBCB9AF3E5B8D4EBE1EB401BFAFB6DF3E62FED6BADD163FBEEF5C0FBD7C7E20BE8BA1993E3D4B2A3EF4FA82BD37548DBED1518B3D7598E63E9F0B3F3FFFA4003F1DD3E03E711323BFDAA53C3F792B80BE986BA3BE1F61853DC650F23D1E66D43E03DB063E1D8CD4BE912F06BE1ED64DBD7D692A3E0482BCBD62F658BE886B013FDD047CBEB84A57BE994AA43E99A8943E649767BEB19A873D318596BD0FB63EBF5DA8123EEED18BBE3736043E7218CB3DBA2FF3BD40042C3E3B8165BB3C384E3E3F3F7C3E07282FBE3FB516BE6F61023FA6689E3EC21B04BF2F4BEB3D5DAF99BEA9A6AABE9107923DC1D5A03E57E60E3EBBB4A13C9BA4A73ECA6F1E3FB63BF43DDCC8143FA182643ED4D77E3EAAA322BE609657BE08494DBD0032B3B811D5263F3131C6BED6AC7DBD18FC593E977E19BE052E653D70A4943AC1CADA3DF1D5453E016A963E386A55BEE08B2CBE00FCFABDDE144F3E7B3F77BE8070033F141096BE8798A43D880E7EBEDB7195BE9850DCBEC527ADBE8123C03EE00C33BDB836A8BE903A39BE580ACA3DD48DCF3E9097E3BED922C3BD46569A3EECA3AF3E46791EBF1C6467BEEC4F47BCB2C5893E802F0B3E0E6A3CBEC0414CBAAEE51F3EB3CC7CBED973CDBD0DD6073DD488FA3D9C25D33ECCB8863D063E093C643393BE87D4193EB8C823BF8BD421BE847B8BBE5C5930BE976BE33EB027353E61D41ABFFAC2C33C1AA5DA3D7F9676BEF07D44BDA5A2FEBD5C38FB3DBC47103D86C3833E7D6EE43ECD6F883E6BA029BE4909ED3ECA79033D4C80BBBE7C7C0F3E36F606BFE3E9A43E239764BEC277DBBDFF30B9BEFF5A2F3EBF45B4BD8613FF3E411507BE72079F3E3DA2603E9474543E9003603E42DD8DBC89C5D03C21E7773E783C003D07A7FA3CBDCCDB3EE39D03BFCE8EF13EBE03B13E139AE3BEEC9B38BC387CAC3B26C7213E9C59903D490765BF08A8AC3D9F6138BE794DC3BEB25636BED946C73DAE95C5BDB321F63EF9AE5ABE8BA182BEA0D43D3EEDB3F53E2A8B7CBE11FF2CBEA3E3943B5F520B3FD2F4903EC14C5A3E4F3AB5BE032338BE111DD83D081511BE24DC0C3FD0B1ABBE7494773E8FA8853E28F8B8BEC2E8A03D1CB38A3E41B35CBEE19C193F9E7063BE5CC2093FAF869BBE4FF2253E5A55823D80CA313F6587B7BEF56C653EE44A363DD552663D5C355ABE49638FBD9070303EE3F011BE54C42B3D9D56AABE4088E0BCEF2BEF3DFD844E3EC0998FBD6EA0153E3E9A863E47E128BE416B49BD3B2D74BE6846873E25521BBF49001C3FF731853C53EE033EA83AAFBDD7F6163D961B6CBE66D1293E82B0D13DF1F3D03EACBB7A3EBC89C23E37BAADBE3282FA3D06C33DBE0E86BF3D5B3CDEBD97CBA7BD027C85BEB3AAE4BEB8FB573DF2B2043E8C131F3F94FE0C3EDDA8ADBEFF50DF3E20E0953EC3EF9F3E6EC065BE7D5306BF4EFA773E5EA1BCBE83AA883EC4BF9E3E353BAA3E7CB5ABBEFD71143E7F0157BE619C713E48E36A3D643987BCEECAC6BDBD5806BFF44F1A3F5ADBDE3DDAD2E0BDFC68EABEE7A76FBE298DA63E3384273EFE2F6F3C691AD2BCCCEE63BDB695D53EB26AA5BE981F68BE2AE1E63E3204F83C327ABDBD79B64ABD683841BE82E2403E532D04BF3B719DBE73FA21BE3052163FB4909F3EDA5FB63EC66E5B3D603F4EBF327AD1BEC79AA33EEFB224BEB909C03E1742A53E184497BDB8137A3D0F52473FA304A63EFF31E93E480D0F3ED8FD90BDA59F013F54725DBE8DA93F3EAB41963D196BC53E2251A33CC4D4FABDA1CB943D14308B3DA831FC3C08F0C2BD629DB7BDE8BE1E3CBF3E48BF62102E3FCCE330BEDACA823E9378083EA68866BE7619E8BE9E433BBE9B55D3BD5514B4BECEEFDDBE488B37BE6D5258BD14E103BE5E45A33E9AF871BE25070A3FDC6D0CBF68A0983C3AD760BE555EACBE4DCF513E28DA8E3DF4105EBEEE2CD63C73A314BF40319E3D1886053F42227A3ECE3777BEA784BA3D8DA8AA3E501607BF8FA0CCBE9A76D43E122E223FF28BF1BCE65DA3BC621A34BE09D2EB3D24A6973EB0BFBEBE6A831CBF1DC9F83D32D161BE7493BC3E29131CBE321BA03ED97C97BE47BBDD3D561869BE4238863EA7DC40BE5460A63E1E4A423E9E94143E8F45593EE91DA43E9BE715BF37A097BE1E7687BB1CA3CBBD7D3094BEBC3F243E7CB7F33EC21DC4BEF4482F3D59FB76BE1E6C9FBE7901DD3D9A023A3E2A017CBCE9DF493EC3A7983E83B1C6BD6BD37F3D4C3A4E3D844805BF1CB55EBE6C780D3C206E693D961FA13EC665C43C177D033E5781AD3D69680E3FAAA6B63E332C91BEF0457FBBD42BBC3EF7761BBF105FA6BE75C3EA3D0177C8BCD7FD073E6C809ABE5AB692BD3FB8253E2AAA96BE9672D33EC88BBABE341B8DBE7EA8D63E6BAD4CBE47622C3EA4B1BB3D8155A7BE29D3DDBC9347B4BE82B5FB3E219E4DBEF1360B3F14ED16BE8BFB1FBF0843AD3EFB212BBEED0C9CBEF1C384BEDB48823DCF7E48BE8D2CB43D6A83A3BD7A1F143D9E5E9CBC91B4CE3EE68D83BEA999E6BCFC4105BEF0565C3DF59F113EA60F64BEA95B6ABDDED5663EF15B833E3F4EECBD0C26A53DF6F13C3EF945713E68C5973D269FB6BDD068C23E56108C3D0B9331BD3EC5A4BEF054A7BECF638D3E17063BBECC37A13B712E2BBF907A40BDA4C1A2BE06E1BC3E34A2073E287AA9BEEFD3E03E5B0F913DDB1981BE6726723E5380CABE1B028B3DAD8B35BE5A6413BDBB8BABBD84BEB3BCDCC4D4BC9DE3813EB1E71C3FE7620E3EE158F43D95B80BBEF2331EBEBF0054BEE5C1EBBCFC3A99BE0E0C82BE4305653E5E88DDBE9038793EB7ED29BD20A95B3EDD14903E245A663D78C4D73E87CEDCBD1B09DC3EEE4885BEA738DEBEF901BE3ED5E42E3E183F2BBE5DB3003F37278B3D0316D2BDB656DD3D40EE563E01619B3EE8AF7A3ECC6004BE4DB01A3E3018D83E439C763E5FA6D13D282B7DBEDF22F13EE580E6BE73F1BA3E63BCB2BE228611BF48925D3E2788D8BEA0C51E3E12A88FBDD27C38BEFD5B58BD5D236FBE52486EBD847D4F3E453189BEE7A659BECE78EEBE777455BD1AB5BE3DC6CFB73E46480A3E8ABFA5BEF5E0E33C79F2D13CD8EDA1BECA5599BEB6CF92BEABEBB3BD92B78FBEAA10103D1236983D82F457BE5DDA383F352BAA3E188432BC147776BE445D32BD16B69A3D923BD6BEA7C74FBEBA809ABE5B7E883EDB1E66BDE1D83DBE00906BBE6D8A4B3E2419883E510A013E1E3A08BEAC5DE63E6A96FCBCA89BE7BECCA041BE9E3B813ECC56C1BE65F5D7BE707A803ECA7070BE698ADFBE5CD3CA3E03E887BE714CE2BEF38683BE906F0DBF203E6FBEEAE0F33C204E9DBE5ABF64BE9BB941BF054DE0BD36868C3DD9B4D03DDA75813D9A10793E636BB9BE02D680BE9BE20CBF9D958F3E049609BF74C02D3E31B6ADBE2AFE86BE7C6ED8BDE522E1BD09FF58BEEC9F1DBE7F3D95BDB7A5EC3EE1AFA5BE01F8263EFD91C83EFCAF00BFB5E85ABE647F753E8A8EC53D143390BDE5F5E1BD5463833D792F9E3E4411BBBD8EC8A1BD068B383E760C15BE5C7A4FBDD6E549BE51749ABBDC758BBEFFCEC7BD8AC67A3E29F034BDE271E13EDCDEDA3EA5888BBE46401ABE3DB9D2BEFB11A5BEFECB34BCFCCDA13EEC0797BDD8CC37BE5A4F7BBC40B5FF3DAD9928BED008A8BE7741B0BE1577303DA0ADCFBEAD019D3E3C02E7BD961B14BF8585E9BC101827BE0E037CBD5B4BA13B3AE83C3F2C25A9BE35611F3E4C58983B081E1F3FE9E3223F1076FCBEFAC486BE342BBFBE3DC1F4BECD0D063EC8C1003B5D46D33DE246E13E064DB4BBBE45E73D5893AE3C1F411F3E02665DBD8437533CC08FC83D46BCE13D546D12BE5D25CDBED41F4D3E887082BE2B1749BE7DADC1BE57810EBDCCDBAC3EF815DABD46875EBEB81489BD441198BE2A67B93E624A473E5BAFCCBEEAD0003FAC491F3F0B7CC63EC3D2BB3E4FEEAB3EF2B2C63D2DF3A5BE38A7E73E31B3F43EA17BBE3D1221E33D2E29C4BBBFB7C83C9781AC3DAA20AABE471A2F3E69A7903E9026AFBEE640B03EFEBD4BBEFD37A2BE4CE5F33ED046443E5CC2933E646596BEA37F7DBD0C23173D2AA5A7BE2C1FDABD11CEE53D382C48BE933AA63DD0044ABF48D44DBED374063E3D6ADA3E9CE25EBD52BA26BDAF11AFBD4E41DBBE82018B3E4D78623E81C3823E354401BD3B29C3BE0550F6BC5A60C53E342D6ABE14C282BE03ABB03E05AFCBBE56D2BF3E76D0C23D41CF89BE0D43293E03AA89BD1A1D833EA8E42A3EEEB1BDBE67716DBE7233DA3D47883DBE6512FF3C8129173EDDDDF0BEA3AB313E412997BEE2C4023FB8E762BD2A94923D6315CABD052C843EB92ABF3EA618D3BE8C66593E09D412BFBB6B15BF02267CBED10E30BDFC9F83BD6C16843E2A3685BE26353EBE0C2181BDA652AB3EFE0308BE0DD001BE5D11B13E4415353DD5FBF13DB8F5663E9BAF923DA8E1623EFD5D123EB73FBC3EA7B3173DC241803D1CEF513E7C97A1BD225BD0BE01A01BBEDBFD4B3F9AA526BE1EA0313ED314073FF8759C3EB5EAFCBEE609D23DFE280C3D28731BBFE16B6F3E40A045BE0C6083BE426D143EC05BBC3DAE9799BDE262E0BE4759BB3D46218B3E6A7FCA3D6286DF3D2CAA2F3E2AD01D3E9857DCBDC3675E3D54EDB13C8439553E8461053E8C280ABF4FA7E63E1049EE3E66F6F0BEF2B08DBDE13658BE5D18C63D109871BD0A47843E6F8E623EB8431EBF40E7973D943901BEA4370CBF011BF83D4C4F54BE9C44533EF3BF5A3E8D0E8CBECE84B83E749970BECF9B0ABF11B79B3E98C92A3D1B899CBE5BD6E7BCE8340A3EE1902CBC0D3669BE8993AEBE3984323EF3BB85BE266A3B3F8DCCFB3D5B3DAABE9DF50ABEE69C343F191BA5BE3999B4BED62C58BEB9A2153F34E0153E747B26BED65D25BF3D8D84BE6DFA813E5EF5073EB81B69BB177B3C3E69BA993EBD6E26BEA856F8BC2724B6BE9ACBA83E249BE33EC80184BEC57D003ED5CC8BBEDA94DC3C2233063C9906973CE6AC69BE58478F3ED7F79ABD103C81BEBA3B073EC299803E9D8C723E878945BFB65420BE394DB5BEDFC34B3E3A21A0BE4418673DD19DC73D8A73AABE864D193E6064E8BA3E21C2BE3B0F22BDC4FB60BC9BB1E13CD51ADABD9E25A63C10A2BA3D56A8B63ECBEA593E9614143F2543C33ECEF91CBF5157ADBE73361DBE96D8453E368B293DEAD99FBD9243D1BE6B80F0BE7C18153E5DA83BBE9502583E74548FBD4C3D893DD62ABF3E1712C73EC2066DBDAD9A3A3FFF1A743E928627BF606DED3D544E77BEBD6583BE69030E3F6E27373E5396CBBE64DB5ABDE657613E069064BD7A48A0BEE32F673E4AC280BEDB1C4ABD9A4FB63EF1DEA3BE98D0983EBDF4E8BE840B5C3E5997A73E5840F9BE12F977BDFDE74E3D0366B3BD7E307FBC6899483F251720BE2045AFBA967D73BED6E30CBF8E359A3DE392AF3D81B99C3E9C0EF73C98F8D0BD0587173FF3B0EBBDF903023FC3684B3E579E6EBD",
      torch_tensor_32_torch.float32_4: "0x04000000D96BAD3C8F6317BED20DB03EDA83A13EEFE4E53E057575BDF1FD26BED020233E4B9D63BE85B9FABE42B6993EEC3B27BD5FE99EBE7456ACBE43B507BFD47095BEC4F01CBED9640E3F6EDA50BD32F8983DFD2F75BC019F0C3EC65D65BD8D62E93CA72975BE854FB4BE46B6E53D4C2109BCEEF99FBEC9F2CE3DF78BE43E38F2BE3E",
      torch_tensor_32_torch.float32_3: "0x04000000166E373F0D707D3F627AFB3E01C7373F6705983F0584793F24E5923F71A0843FF9CA983F1EE4923F18657F3E1209523F2A6F893FB874DF3EF833DA3E53EA053FE51C5A3FC69C8C3FD0AF793FBFD19D3FAD00813FCC03643F2EBC823FF8A16D3F3E148E3F86090B3F8E3A3C3FECFB373F20B0A93F0E73473FBC80423FF1E0C03F",
      torch_tensor_32_torch.float32_2: "0x040000001CBDB8BD62D608BF5134A1BE3C2724BF775E3D3F5B11773E01B34D3ED30873BEF635DB3E29DBECBE29F8BF3DD02D433E5CBF94BD575908BFC55CA4BE2054D2BC74141D3EF25B963DB03F1E3B5A4BB1BEBF38B83BAB40363DA26DDCBE10F708BEA3E7B83E3E08893EC8A3E5BD84D98CBDBAAA8D3C8BB5A3BE1850FF3D032FC5BE",
      torch_tensor_32_32_torch.float32: "0x04000000BFC1733D76220ABEF0B79CBE6C09363EFBBA483E0B9AA1BDA2CE16BE22D83F3EA776A0BC8899FDBE34704E3E1160E6BE446568BDAE4380BED74E8ABCB3BCED3CC220023F220383BE5495DE3E1350A13ECCA9A4BEDE9BEE3ED5BDB23EBAE28A3DEFC855BE4219083FD056A6BE7551173E3760813DEE6C553FA5CE06BE5A0835BE149CB5BC62E9C93DB113683C99D1AC3DC93BB3BDE453D7BD4E5A7B3E62C43A3EB763F73ECF9339BF013492BD12768A3E1CB62C3F55A5673E2392F7BBFB5D063F1DBF1BBE46EBBFBDF42D63BE78E5C0BDDE0285BE2FAEF7BE06913FBEBE68B93CBDE4DE3D1BA2B63D7B03E33EB6D5933E6D96B7BEEFF8B0BD5741103F39B9583E389266BE6CBDA13E73368A3EFE0100BFA960D53D831E53BEBF4396BE9E259C3EC1579D3D65CBB9BB24FCE83D4E70C3BCF9BE14BC00EAD439A269A33DC440293E6F21823E617EA4BD318F62BE506D50BE5A003F3DB444F53D24AB223E3DE76F3E3F22FBBECCE84EBE44B9B33D3CACF1BD330822BE217578BE771B9CBC3C7C8B3E021BEBBDC98C0EBF59B3D23C7107E5BE3025293D91398EBDD820E23D367817BFDD13083EAE86CEBE1BB99BBEF8F5B1BE5E6EB23D79DC023FDCF7C2BD8C6E2C3E5AEF86BE68F1F83DD6455C3D053A8FBE2D272C3F399A2DBEDCADE33E0F0DB9BE9C0D24BE68F10F3FDCA3693AE2DAE83BD294A93E7D6E903ECFF0A33E1AED2A3EECE2F53EA4F9263E4536C33EB52C3FBE7F87A63E6448863E1513F0BE25FDA93E263397BE4746353E578932BDF514403C4CABD6BEEB679FBE4ADDEBBE303A45BF49EA223F5229D6BEC986563E71F0EA3E47B3813CD02E523E9806413E8E5F0FBED59B62BE7CA89E3E6E6BF83E43E8A53E590B233F86B6D73D2B5758BEBEFF66BE5A4BC6BE6EB0B63EF1969A3EE71C4B3E54CDEB3D767D42BEBD45973ECF598F3E171AC8BE0E982A3EE4E2603EB166AC3E903E90BED9749FBED46CAF3E9C9E75BE3632363EF36DD9BE887187BD295B83BE62C080BD7C0D893E8263B83D4EF61D3EF3B594BE22598B3EFE79E03DB0D8ED3ED563973E2CC467BE85404FBE84DF753EB388A73E8D6EC3BE8002C43D7095D8BEE3D2C6BE83EEAEBEE01AE7BE90EF0BBF491BCF3DFDC492BEB70F76BD80A8173F028AAA3EC506F23D25C09D3E382045BC35F5203E5735053E08D1D03E7326E7BCDADC313EA4131FBD62CE45BDA0DEAB3EF3E894BE9B1080BDF72EA53E764D563EB525DD3DE62BEEBE392D85BD2D3708BEDEF8723E621E0B3EB8CA153E9C4EA43E8107023F0C59D33E3330A53E409BA4BE6AD3553EBC76663E79CD1BBF5A8519BCEB7C51BF9928B93E8FB306BD08768A3ED2BD1A3E39C4DABD4FF55DBD26C4473EB356F2BD02DF3F3C70CFC33C766B52BEB13F35BF5BF0BABE3EB7D9BEF6948BBEDDB673BE1228E6BDEE8C6EBD446A48BE1351EC3E740C14BE734051BEB9363A3E1457CDBE8B0107BEC42EB63E9B1424BE77EB4E3E15F1E5BD441CACBE3C69F43D5015D63DF384E0BEB1535F3C023A063E804F84BE45F08EBCE09E05BEDB23D0BE3553FA3D5D178DBE56E1A6BE7695E4BD43E5A3BE7444B93C7630103F16FE463E18A6473D11B6AD3DAA4E113E1DBDA5BE80646C3D7B20993E27A6283EAB6308BF760689BE120B9A3D5454A23E9AD87BBDEA50063EA1589D3EE634DB3E6E14A43E3CC4F4BDB993BEBE19C5783EA093C6BE442CE4BDD73E103E57FEE43E3402D4BDDA8BADBE6CDBF53D22EC88BEA9A3D93EBAD7AFBD313997BE41BD37BE8505893FEDF3BEBC6E1EB2BE077E61BE20F4CDBEF0183E3E2B28CC3DD7C602BF19473E3E3D75093E5210463D3A01B53ECC98F43E6E83703E4F94333EE41DE6BAA4D1B23E5959B73DA2E28D3DB3CBD7BD30C16ABDF406E2BE65DB843CECEBE43D8B1AB9BECE3D32BD4D4F6BBDA9CACD3D1D5F1E3D7B3B6A3E1FEA4E3FED375FBE92A512BF0C09C73DD758813E47C11ABE067ADEBD2E2FEA3C8DC018BFFE39B23C0C5715BD7DE0093E957CAD3D893515BF395AF6BD378EC4BDCB3E5F3FBBA1343E6756F53E533E143E7B88BFBEFBCECBBE644F543E260F5FBB78804DBE38BF40BD01962ABEEAA22A3D53B9043EE6AF3F3C937B10BD90384B3EA6D507BD3AFE233EB81CCBBDDF3C2E3FD96ED3BE24CC483E9143823E7F67E5BE2402333EB308EFBE704112BEDD4BD2BD8FD4D33CBD04673EA513033FB8A15C3EFFE47FBEE609B13C817E83BD48E8093FE365903E803FBABE0CDC2C3DE314BB3EDD7CB33E782DECBD2158393E727108BEBE2054BE7B82353F2DC2F4BE2CB3F8BDB8CFBC3DECFF843D71C4D3BEFAD414BF8AE94E3F514F97BE8F44043D5E788B3E1C674C3F136E0B3FE754B5BD9CA692BED137CEBDF3E4C6BE39834CBDF0D70FBE9A35DCBDD550AA3E42D5913D23AF49BE2CB7923ED384563EC972B3BD5C0AA63E44465DBE5C47113E477F3D3EEE5001BF034314BF099CBBBE0A75353E9CE7A8BE317054BEDB743EBE80EFCCBC75C104BF0211313E2E3D943EBDEC9ABE5423303E067EAC3C6D220BBED2D5F63DB6F192BE498391BE30BAB73EC3237D3E9E2347BF4AE39C3E909A0EBFD015FBBD9787AB3D04C104BFF5CE2FBC2DEC2EBF656B6C3D5D24FBBE5A0997BEC4EF12BD8AE3F8BBFC56B53D569DA93E4D3CD43D46EB2ABF9B62A3BB1CCC93BE2059F53C6CE9E3BD502EC8BD1B16BF3E98453D3B67F2F03E94C630BD30F8853E83EC7D3D5C4386BE77398EBD1307F93E27F5273ED6FE823D125F213EE0BE633DF94C6DBFA8D9683DC06327BE95C2E5BDF2D2C1BE0C6E853EEEF5F73C6E094E3C0C6028BEC8B8413D128F5A3D44FF02BE3AD25C3EFFD0A63E5EA489BE76EDEFBEBC0F2C3DA68443BE9EDAE93EE888C7BECC5A663D16E146BE560AB4BCC2A83E3F3E8BC83E2A23B4BE436F4A3E1EDE3D3DA804613E80104C3E802210BBBACBE2BE1EAD5D3FFEA80D3EEA722ABE562469BE5E83A93ECC13FA3E66657B3DACE76E3E2ACC093D32FEE13E2DE1423FDBD9ACBD9F8656BD3417763E6E04A6BCF30185BE021B4DBE4858DA3EDBA4083F7D3ED43DAC4ADEBDBCA5443E368FC9BEF0B1EA3C9E94823D3DEED73E4ADB81BD410ABCBEAEAD16BD23BC5ABD52D027BEA17C233E0377EB3EE8C425BE6672953E8BEA313EF63A6F3C1E90863E2CE79EBD64F2B0BE2B74DDBD89C936BF0D34A43E3A0638BF89B7913E1F437EBE6288F13E60192ABFA65781BEDABD1ABE05B6E13EC7AF4FBEB11BEFBD2659E0BCA609B0BEF752293ECB9A32BE55ECBDBEF463DCBE95EBFFBC986C273CAC6534BE9C2591BE39B4B6BE40450D3E05C297BEBED570BDF582DB3D8F16A23D28239E3DD72ACEBDB12302BF5A00A43D32A4CCBEADFE0ABF8298503EE590273D27BD81BE4DA88BBE2D759D3E6DAD033D9C04D5BE89E8D5BE3DEE733EC5C2313E705F193F24D8B3BE48DB4EBE41AD1BBEA3861FBE7D6F8BBE18834F3ED93851BEE127DBBD6691833DC341343E8CA8CABC3323933C0261793C6F7497BE58C9DDBE1DC987BECCD898BEDAE48E3D8C9B24BE0AA97BBD29D3E13E81AC22BE8C3794BD3D2CF73ED48CA6BC3C91C93BE1495EBB6ED749BE4BC12DBE95AB00BF6A6CA63DDF78103F0BEF02BDAA900D3D06550A3E718C26BE557BAABE4CBBD83BB41089BCEFFCFEBD08E60EBD555371BEF61670BE00583E3AE650D63DEC94DB3E5E4759BE721AE8BEC80AC7BE343A89BEB211493D28053F3E2552AA3C414F6E3EDD46DF3EB7A0F4BED7D78ABE6844A4BC5AD9C33D620E2A3E5D3D2BBFF231633D1D62A23E5B402C3C12FB723EA20BCEBED04FCFBE49FA8F3E5352A83D5A9488BFC0FB97BE52F512BDBA2BE93DD71CCD3E0714EDBEF41D80BE22B0E53D574465BE8E11CC3EA29C853EFDF68ABDD51A28BDA945B5BE680C86BE38DE0C3F62F408BEF5B8BA3E48103F3D2C53A4BE28DB78BC498D173FF85AE2BE51780E3ED1153B3D17B73CBD3436BF3EE43ACB3E7E9C45BFF9278B3E1AA12CBE5C9D9A3ECBDBD73E1A2ACFBC15FB7C3EBC1D9EBE0D0B02BEECF5CFBEAD2AA7BD949522BEB04B07BE1A98BB3DC64CB43EAE3EADBE8BD2B83E1D5607BEE722DCBEF58FB9BE3676633E2481453E549DB13EEC55A13EF6AD983E2534E7BE7D4FCA3DB7D9543C1B048E3EBA6D093D533CE83EFB90BDBE8359A8BEF7E80F3F996739BE0532773D72838DBD567F633E47EB2BBEFACA9E3D4507B0BC5B84B8BEB284E53E32AF8D3D95ADA43EE5B3AFBE97283DBE1C7DCA3D0831B2BE4E330D3E3B2533BE7057323E12A9213E262A873EA8E284BD74121A3E5194EABDD86F3DBEF24AC2BC2C894EBEE2A8B53E199FDD3EB1F5023C4867953E2240093EFC7A003F2E543B3E98DE0C3F7ACE653E5479D13DE5C723BAF06446BE4866BEBEFED8C0BE5F84D43DE295403E2DD2423DDC464BBDEBEBCA3E605EAD3DDEF2BFBE241740BCFA48ABBCC820BFBD5649A0BEB609BA3DBCC891BE4857A53E068B9BBD42585EBE0216D53EF34884BDFCF7E53E27B8353E59C704BECFB97B3E1C308F3C4255B23E01280B3F28F01EBD6CF2DABD2C47343D4EA870BE4471023EC06690BD9ABE5D3F0BE421BE3442533F733A333B26F5953E2304393EFE21403E3951AFBD54ED96BDB29577BE4810113B3EA9F43E4122A8BE9836263E3FB17EBE04353ABEFF919BBED18620BF5B3EB1BE083102BE8D8A51BDB75132BD1407083D1401183D611E53BEB1E89F3D6B83A5BE304D063ED0D756BE0362C1BEC5A26CBEF98DF33EF554C13E22DB88BEAAE491BE6A1C9B3EAC8F863DC6007E3E5C58443DD32941BDBB46973C96BED8BE3249213D2B422B3ED877D93D34C3083FBC7611BED0B2AABE07FD133ECE3F18BF243A553E50D48DBE9FA3073D6CBC84BC3DC9FF3D3699D7BB509719BE35DBCDBD1366173EFE97653EF64C083F4C4DB03D5932F03DB4CB863E576C773CBEF4823EA136B8BCFC4451BE5F28FA3E4E0865BEBCE1A33EF7F1F93E3DA79BBEC0A30BBF9595293D6C3CBF3E40AB203E76CD23BE01ACC23E69A837BEB63FB43E408FB23E4EEF28BE0D457DBD0514FA3E041C613CB6B40E3FCF960ABCEE09B13E340BFFBD0F49A6BE1E94F33BB21F043F0AB714BD1BB7923D92B514BE760B65BE1FB6C0BEFD4CC53E1CD66BBD6665D4BCBCB82D3EE27E88BE374D01BE96246DBEF5A48FBD7E43513D7E433ABC8E31913BEFDD6BBC41E0C73E724D84BE6CE115BE853B38BE4F85EFBD08B0FF3BB4F5D4BE3760B2BD3339D43EB16A97BC024D4D3DC7817D3E2D9DF33E19A6683E2D376F3EB5C72CBFAEC8BDBEAFF2D73E643A51BE349586BEE33760BED1E206BE30149D3D353CBD3E1447853D9B3D2C3D113A2CBF43F883BE99C52F3E33BA883E6BACC23E4CE52F3EEE8F46BED0A930BC02B5223EFDE1C2BCD496043D7966603D6E17C53D757857BD4D80C23DEEA83F3EA5E1D5BDA8C9B53D682743BE6C02AF3EF1E041BFDF3B563FFAA1B0BE26B8113E3BC4DFBE5D0CE4BBC028BB3E4496733E8D6CD03E19BB0DBF36AFF1BD93AA02BF467F233E02D37CBDF920A63E0705013FC539E83CBAE2223FD7677BBEE8ED4ABCBBAB973EC3C0433D0FA4843E562E36BF65951A3FBBA72CBEE3344B3E53D4043EA49C713C188A3ABF0C58C8BD48EA72BD1D04A63E024C6E3E3E3EB8BEB65085BE40A17BBE74769F3E316C7DBD64A334BE459E1B3EC12E06BE31D39A3CA015BA3D92DFB6BEA522B7BE8A5D00BEB12DC6BC0D37D0BDB512693E5C8A053E4C684B3E4CC57B3E00FEB03C680C83BEFBBF89BD01ADDFBD",
      torch_tensor_96_torch.float32: "0x04000000CA47103DADBEE43D2C7CE0BDEECDE43D3FA46CBEC996183F8B49B43DF89D853E2E3DE1BEA645AB3ED609093F3C8FBDBEE90DBDBE72270C3E201F283FD0A6793D92E7A03D60CAA93E157C483E3A30FCBDE67A4ABE4D84EA3ECF60273EC9CAC3BD3017D5BEBF5E48BD4D7A53BE984D6DBE85C7073E5AC8C8BEEBEACC3E8CBB383F29FFE53D9BF017BC14D9C8BED489303ED7B3A0BBAE438C3E9F3100BEEB35963E0BCD5B3DF2DC95BEB91CE13E124D763EA15B013E155966BEC0098C3E7391CCBECA1F523DFF6077BEDAC0123E9515623C09DDF5BE968D473E800CFF3D6B056F3E1604BD3E8939F1BD176830BF2F72CC3E355019BC2673C13DE38D5C3E1DB30EBE5AA3BDBE74135CBEFC8BEBBEF5BA7C3CA6E49ABE39122ABE34302CBDA11504BFE0DEA33E97D57C3AA41CDC3DE339513E6F8D0DBE7834A5BDCB3A303E190153BE583CFA3C6282923EB906B2BE47FAC5BED34D91BBB6E49CBDF51792BED91967BC58562B3EBDE5923E74A018BF86D59E3CBDE6103D9C6108BE9C1AA0BE4F394DBF",
      torch_tensor_32_96_torch.float32: "0x04000000130272BEC1F19E3EB5E92C3EA5DE1F3E92B8D63ED97A10BF741D8FBD80F1863DD2F6A2BEEFD756BE316093BE4AA191BCDFC6BDBE13C215BE18BC95BEA69892BD846FCBBD50F567BE603269BE9D4C70BEA1EF163F291933BDD982DD3EDD2374BE28A0C2BE3223233EE10A753DA2BC58BED4D1DB3E9366DE3EA935FCBDF177D4BCA7A45ABE174092BDC5FCEB3D2EC7363E36B137BD75ADE23ECAD2A63E59E9963D84C62A3FB66BB5BD5996A3BD57B57BBED30574BEA169E23ECAA0EF3E2EBA31BE3368BEBEEA379B3E791D8EBD2763AA3EC8052C3E62490C3F09DFB5BC2A32D8BE89676EBFF72CFDBE6FAAB03ED4DDA53E14AD64BCE57EE83E41103C3E6EC8E0BD4CD6BEBD283CEBBEF4ADAD3CFAAED53D912A503D2FD006BCEC3A023C7366A1BED8B1053EBAC1DA3D30875B3ED6CF653DD26F42BEA7AB89BE385DD4BC84E1163EC6B8B6BEE6732FBE22A49C3E2C25083E7060FDBEF4446A3E1A7F14BF92C5A3BE5645253F4E56823E59C3583DCB396A3E5ACF21BD0A2BDCBECA885DBE1585D43DB82FEEBE616E91BE0E8532BE9A3E8C3EE151EC3DB81BF0BEA8BCEC3E3030023F16876E3D5CB4E2BDC6FA923D30016FBD24A91FBE2084C73DC4B6B43E4AA7743D0613ACBEF0E18DBD5682F3BD1BCC823E7ECA59BE58841F3DA1B690BE4B571D3EE117C7BE829C223F47C4DE3D52E354BEBEC80FBFE7D024BEE5B7F8BE06A181BE5523ADBE2B7B4BBEE0FF153EC857D13E53D5BBBDE4A76EBDFC21BE3E861335BED637203EA95B83BE190002BE87D8F5BEB61D9B3CB79787BED854F7BE7AAAAD3DEAFA3C3E3946093F660539BF0F5D033E037B1EBF8BED51BE6EFB173F874CD2BE7DFE75BD344E893ED9A0B7BE9B7CAB3EC0E5AD3E0C5523BE8A90A2BE20A911BBF2688BBE514E1FBFCFCBE9BE454CBD3EBA1B97BEBEB391BC68AF79BED22824BD80D6A03EF0E938BEBECA123FCA440C3F4FA324BF0B7DDBBD804FFB3E44A4F2BEA3EEE5BEFE3A3E3D9E27E4BE6374ABBEF114F73E7172003D5D02723E7609F1BEC2ECD33CDD43C4BD807437BE8D7DE1BDE68202BE68C18E3D9FD11DBF5BF9A5BC52CB32BF1C90B93E8DB2553D67952A3EA68E2A3E8BD401BD0094083E11533DBD6F5F15BF628942BE9A483FBE18F2AEBEBACAC83E1775BB3EADB4CF3E17287C3CBBC1B33DFA14E1BEC89A2C3EE67CFABD800325BEAFAC0E3EF6B197BEF89369BE774739BD7053CA3C4F130F3D327875BE13C726BE1B8CA33E9569A6BE2FB4A6BE1E2109BC187F6B3EB2E6ABBD729BC23D8365A13D080D6CBE1B0C623E6D68953D594CF7BDDE726DBD12FF81BDD94187BE120813BF019F973E684E9D3E2C0CDEBD0E935BBEE1E0F33DDFEBE2BDC6994F3ECEF87EBE890995BD6412B23DA2EABEBC96FC13BC0DD31ABED8607E3D50C339BEEAA9C13DC09CE23E658C863EA10683BF0C341DBE110008BF058245BED98D07BE0E032B3E058DE83E2A5DEE3C327AEB3D7C2BE2BE370C023F2BC80FBE4FE559BEE6DF703DBACCC6BE34F1DA3EEE892B3CC408693E2953163ED0404A3D3335403EEC37BABE2CD1A7BEA94A83BE755FB4BD08CF5FBEA4A7803E4E55AEBE406C1EBD38F610BE8A73003E03A01FBEDA1547BD8F4EFE3E6452963DAF21BFBEA537F9BE2C910EBFF613E93EE0DE103CD44A013F8681153FBED6B23EB86A9E3E83D383BD13CDF3BCCA434FBE56125C3E6B4E6E3ED4606B3CB0291A3F3D91CB3C4B1F93BE166587BEC1FDF03DEA929F3E630AA5BD49468EBEF3A961BECE85D5BE67FDAF3E7CE2B2BDD66987BE97CABDBE43D49F3EFEEAE13E3588EEBCB2784D3EE21F233E1A4BE23B14CFEFBE7C346ABCABB8A6BE1DB6153F938E54BEFA3FA73EAA6F80BEAD0E1ABE77BE83BEC2C5B8BD98ABB33E7D3C8CBE4FCA0BBF8A61543D1BB7DEBE1C095A3EEF6192BE37FAB2BEBAED1C3FEE1626BEDDDD423E8CB4C2BEAEFDD03EEF2964BEDCB1353F664F513EF5D871BE08E6C6BB44478FBE48732CBEB0743A3D003AED3E62ABDD3DBBBF6A3EE2DDD6BDDE726A3D0A583E3DE78A86BC1B0493BE02078D3DE275CFBDAA4685BEFDAA1FBE8D7AB33D612A54BE326410BF07BE39BE623E4BBE5CCB47BE0662D93E2EBE00BE136515BD542E8B3E402F3DBE14E1D4BDA527B53DE31601BEDCEFF23D08D8FB3DDC3A883DDE5F553F12E62B3DE8A3153F826C0A3E755A00BEE408D8BEDAEEAA3D20BDBD3E954B98BDCAD6EE3BA13356BDF866B73DE6A79B3DF46E9C3D7632233EE1E3D7BEB8321BBFAAB7BF3DF5E2C1BE92EB093FB8E1403DC08600BF4A4AABBEA96FB53E7554DA3E1F4D823E3CB7953E82EA003EA604283D0E77E03CEE5913BE38EDFC3E66D60E3EAED7093EECE5823EA8190BBE38A30ABF07F353BECE8A2EBFD996C93E086AE8BD7B6747BD2100163F314C553E517F043FB2177DBEBDFA543EA132B4BD900664BE59AA743D0BCECBBE18EC673CD19C593E0DC4E1BC4C3ABBBE95D454BE3CF39DBEE666AD3EB1652C3FCE0A8C3DD6ED023E0E6B11BEF727663E7AD85FBE55FAB23EF467373ED9CC903E2DE5943E024E483E7E60D63D1DA183BEE07A55BF3D8B983EF57F79BC0C2A9BBBD20F093C4AB4123E158DEF3E230AEF3ED54D89BE018ED13E3020DBBEA446F93C241665BC9A2AEE3CC46D86BED755273EE5D1F03CB570F33EC1DEFEBE23C6CBBE4E43CFBDBF4F14BF168366BE71BA1BBDFA44BB3EE08BE53EDA4A1EBED860553ED8CD6CBE016C65BDDE27503FA449363EB4F45A3DAA06E83C76E5C63D269C28BF82C6E5BE0271AD3E62106D3EAB669E3ED20AAB3E0FB6963E48199E3D82EABB3E87CAA1BEB2D22DBDC16EC6BE70BDE73C3791FEBD80E79D3E92DE3ABDC1648A3E7CC0AB3EAAF8383E05AA193F40F60A3C349BFD3BA0BC01BAA822AABE3EF91D3D3248443DEFAF66BD7FD8F7BB60A38EBEDC94753E210DB53CD59EE33E01AD233F01837E3E046A18BE4C7F8DBE6753ABBE7DAF543E231D30BECCF7A9BE416165BE08ADB73EF8BE0C3E0394C43CA6B810BDE3A0DDBD17FB65BEDB47B13E9D9E3ABD8329B73D9BDFBCBEB3BE13BE51BE863E1607AA3D2A9C423E788FA0BE1763BC3E3E7CB93D80C974BCA8AFBF3E9A9E46BFD99873BE88839F3D9EE02D3D8FEEADBE850801BF1F591DBF986C83BC74B48BBCC764BF3E93D20DBD3C1DC2BE6ED2DCBE297D67BE1CDCFCBB60444EBB0D26F33DEB539DBE635402BFE405323E194DB63EB542BA3EBDC0D9BD503D393F4B05B5BE863C51BE3672D8BD30A464BE1476F33D97D170BEF52189BC3B438FBDB630EF3C3DF6A4BE51B1C3BE518456BFCCA6BABEC0E0B13ED15CFD3D9A7234BEC8D1A63E0ECB353EB0F9D4BE28BB98BE9A8AEB3DC6C53A3E86AA0F3F506798BE6D2DE13D5C690BBF76F731BB37339E3D62C070BE5D96113E1A5E8DBED619643D18A1933E40D125BED0B045BE369E6ABEF213853E9C0A123F5216A0BDE399693EF2F4AA3E0F0F84BCD2698BBD5B5161BE6451AB3B3D41863EEE17A6BE6247D3BD8A0C8EBDD500263E7F489A3E8352BCBC9A44993ECC33A43CA24E9E3E6F5480BEC872C5BE00CE843E7856913DC8D745BD88B605BFAF1C0A3FD68EB93DC7ED91BEB825453EEDD980BE2BE43B3E693F18BF60154BBE243C90BD5534E43D6EC7A0BE181E02BE037896BDE91614BD4019313D61AAE7BE3E3230BE2F9E9C3E35F9FC3D43BA81BE7E121BBF8F2D173E424CDDBC216D213EF8156D3D4A2EC2BDDF503BBED156D93DF8CE6CBE120532BDDE7B5BBE35D89FBEC765513E2187A7BE6A130ABF0B239CBE86D0433FF0460B3F0315A63DB43939BCDE92283E35EADF3ECA1DE83EF307853EE79B143F77EBED3E373AE53D1C8C313D63F435BF3D4D3F3EDBA219BD9F590BBE12DB333D1BAFC03EE925FABE6ED6523E7EEADB3D1C9E063E153B0FBEB504C3BE401043BF490927BE78C45FBE0A37DABEF7BBAF3ECE578D3E6460DABD8E23EFBED8600A3F443D463D323915BE3887243F77C37E3E22BF01BDF9BA89BDEA02203ED03807BEAB24993E546C66BE9FB60B3E081F1EBEDEE995BDC2C662BC56ED9ABE5975753ED9FD973EFBEB413C07D915BF794E4EBE7FF528BEBEF7F4BCF3182B3E3B3F48BF9A7534BE0CF65DBD245BF0BE7ECBACBEE1660C3E28A6123FF7CD3BBD56DB823D0A71073D69A24ABC408CC53A79DA013FB246563E5A8CF0BE15C52ABE33FBA3BE2516A9BEB44D853E834EB93EA2EEFC3D2D8C98BE18C79F3D8E4CD8BD9949AC3DC7CBFDBDB91669BE4B05DABED0D698BDC635EDBDACE8D5BCC77E92BE8E8F303E72F6AA3E2BD42DBDFFCFD2BD7504A13DB5F758BED085033EA872EBBE3F4D4B3F8A691DBE389570BD63FD2A3C32C298BE257C4E3E768D6CBEA77A543E6E2C51BD47B0B2BEEAB835BDE7E72DBF636047BFF55F113F18F33ABE879294BECCEC193FE4C99B3EA524C8BE0C9A913DC5CF88BE7AC6973D3AA204BE024E693F2491C53B24EE853C949911BF5389B0BE3C22A13EA5DAB9BE773C353E767D17BF62DB83BE1F45193F802DB5BCF3B080BDD81DFB3E4C13E63E385181BE74E31F3F4A1C2D3D7172503E18C4A8BD2DAEAF3E26429D3E38EB83BA66C1FC3DE4E5083FB614963E5CE00B3F627D4ABE0FE9013D49B88EBEEC6F70BDE498473ED73A52BFB66C033FD1DE84BCD68315BEF5AFD4BEA4364B3E4642B6BED31864BDD3DEAA3EB4E59B3D5FB423BF8C7897BDCF790EBF6B793D3EBE785C3EDED33CBCC5D9B1BE6F07C13D169C3F3E60237BBDDE8BD53DC64E06BEF51C873E22AB08BFBCB090BEAF2B7D3EE11461BEDADCCB3B847D2C3D86BECB3D075E2C3D666D90BEE0C5ECBD4DC3B6BD3B7010BF09F371BF4E302FBDACF9AEBEE3FD8C3E04BEC93EDE248A3E2E905FBE6D43B9BE21D1F93E11D84ABE9D1170BEC178DD3E1950F53C382D8C3D2B782DBE0345B43E5F68E2BE8A4667BCD032E0BD0890743E85EB5ABE506652BEDF5A3EBEEEE5BA3E7759AA3ECB83EABD2B032FBE37E6AB3D8AC3D2BDBE8B1DBEEE2AECBED4FABE3C37B89A3EBC77AFBC36CCABBDF011023E26D173BE897EC3BE0EBB4CBE9B78BE3E30F81DBD917C62BD5637F13E56051CBF6C2C243E5894793E2AD46BBD8EF0673E399BD7BE0FFD04BE616C12BD04FA0ABEF3D8E6BE051BB63DE55E29BC6F78A63E97CF10BCD9BA3EBE85E999BE08C9A93E59DD313FC1906D3EF2F0943E44DB523C15934EBD176CED3DBCE8143EF1DA873D2496543DBA98D0BD5301823E8F11DF3E5B4B923E274C8C3F287EED3DAE620F3DA5E890BDEF6EB4BD1279203E8D15003F3F0AE0BD3563943E347614BE7FB1F93DBCC8FDBDC40A97BE5CC9B4BEBD689B3C707022BF267A093E8C07D5BDF5683B3E1AEC173F51C1F73EFE1B2B3DE905B03D10A8F73B954E38BF3AAC263C3F3A8ABE452E473E64C7A73E7ED7A73E0C5C3FBE251EB0BE8F722DBECCD21B3FB83AD8BD6CD5E7BD1E41D43EBD6C9A3EFF8301BF3F4D88BE5A40063E366BBBBE1B68B5BEF27C39BE3C19633C46B052BEB3C78FBE3E2741BE72CB083BAA11083E3781CA3EC30BC03D9652A1BD99ADD1BE98F02ABFA7A78DBD1FA1203E80FFBF3DCB90AA3E94D59C3ED6E708BD309C83BCD486043F4A59923E73DB6A3ED76A75BEE66229BEE72C3BBF33F295BE3C2507BCAA9E08BE82282DBE5B29C5BD414BEC3DEA05DEBEA0A7833F15CA313F9A8148BE209F2A3EFA29C4BDA0D41A3FAF29D63DF5259A3E4C6A8B3DA1F9D5BD9C38763E372129BE6A5ABE3EE100CABCDE11103E829ADE3C4144C03E525CA73E186F42BB20BBE2BB3AFCBB3E658FE9BEEE8A843E1905B33E368F933DA8C2AA3D53C590BE9F49913D93B9C33C17C939BE01A90D3ED041D73D7BDD7EBF905331BE4799973BDA07C1BEF52E86BE6B5C553F1B88EBBECF06B23EF5D3103EC9656E3E048CD83EEEA7293F23D4343E44F9B23DEBFCCB3D3CB715BF5FD57DBE82599E3E0319DA3CB7CE9DBC8EEDD6BE40E369BE53C814BEE285583DE9BBC8BDB1C8EEBD1A65313E2414113F18E4AF3EE654253F6478FB3D40BC7A3A923C2C3E5AC5CDBE3E0615BFF8E14FBE2B7D943E799BBBBE152BB1BE106189BE6274203E1C7BC0BE8F3A593D637C77BE1072DABED1B6993DA2EBAB3CD03A883B400AAF3E9E45E83CEC08D53E0362AA3D9D8B073EC80A463DBB8FAABEB426E4BE83BBC1BED13CF1BDBF22F8BD1C6EC93E99E118BE7A0D0E3E8016383B0BD9B3BEBDD0BEBDD2D72CBE5D00E53BA47B5D3E17C7023F37770F3E8409DD3E364130BE42DC14BE48E7873D8B570FBEE9D0D03E9A0F013E6F9680BE03BE9DBE9FA3183EDB962DBED942C13C807EBCBE546FABBC1ED49C3E9EA545BE38B709BE7838293E4A022F3E6044473B7CDFA73D1E0E35BFDA0D30BFB1D3DC3D19257A3DB000F93D477D463EEE054EBE9634CABE81019D3D43FECA3EC3827ABF11BE1EBE558386BE6E5F25BFE4E209BE3234993EEA39ED3EC69E963E7452473E9BB9AE3E6B79313E020B3FBEDC94993C157584BE53534D3E34B6B7BEA6E22FBF9A1FC13EE2F11E3EBF75E5BD8DBC24BDD258CEBE0CC5BDBEEDB58C3E87EF343F20A2C83E6B66A3BCDC8B9C3E706199BE88507F3EBCFE013E9C1A513E620E57BECF81813EA146923E36492CBE80A522BEE517CBBECDBACD3E413DC6BD96D86F3E43A5AFBE683DE2BBDAAB3D3E031F983D8A359F3CCAFAAABCB12DC5BD50FA30BE1D00C03EB996F23DE2ED323F216626BE63BDC5BEC3CE53BE5607D2BE4747C23EEC2230BE60F9B33E9B9851BD86EFA33D09C555BD1E80033E94B3B13CD28F0ABFED4429BEEEDF7D3CB54B4FBDCD0388BE9BBAC4BC39E187BEFFB8CBBD8E7F0BBF3C3A6EBE8DFA69BE87BB203F88E96CBDCE2C233EAAAAE63C6B366E3D17F0093D3AA8EBBD41E7EABD58C515BF6813753EE1F5AD3CB675BCBCB850653E50D5003A6C93543EE623F53C161AC9BE068B893EAEBA7CBD506749BEA899A83D78FE0C3E6FB979BE5E4CBF3D9CEFB3BE1CC3AFBE60799ABE4920CBBE8C2C1CBE414E4CBDDD0E6ABEB8E92B3B232EC9BEA290E4BD1080EBBDED5C523DDABE943E0A617EBE55350BBE50408A3C07212C3E46C6863E6069D9BD5857F63D3C0F9C3DECF3E2BC1494663EBA700A3E969DBB3EDA5F533E56BED33E562AC7BE552DBF3E03E6C53DF27CA53E7050393F7E965A3E6046AEBE3E65623ED80AE83C8E3CA33E21F95D3EABAD7EBD81809ABE62704BBE8A2C58BE754E5ABF56F0CFBD62FF7B3D96BCA03DD2958DBD3168063EE5E4B73E435243BEAC19253E2710D03C4FC4823C28AD523D2AEFDA3D636F1FBF90FA2DBD7E208FBE08D8CE3E9C66B13D6668C2BE0673D83E6746063E5FC3013F3A60423E2A033DBD3F29FB3D789C6E3E0AE16F3EB88E073F992F35BFCEA1FB3C51635DBF5A9307BF1E40EBBEE2EDEB3D9AA13DBE263DFEBE72C3D5BD7D1907BEE3540BBFB259263E7B38AA3E988E3D3D6C983FBE17A0E33C4E04763E27CDD73EBC98B53EBFD889BE266744BD247038BE5083D83E411C503E544A56BEA18462BE73ABD83EE653F93E4647343D70FB153FA6A0B53E67A9073EA3E66BBD5DF6463DDADBBCBD5B58ABBE4499343DC6597FBE5A028EBD6EFACA3DB567D7BE8261563E0E6E10BF569580BD5A67E83DC66E4F3E5C50343E78E50BBE9911373D8CA1153E46B066BEB831A7BD30DAAEBEF992ABBE5A3C26BFBC51A3BB5A62273D75F41C3E5AF3A53D239D9C3E79CCA6BE03D5C4BD827FFD3B2269C7BE4097E63D0C9D06BE6044A0BC29BE803E2D48B83DFD8ECB3ED61DD63D9BC669BF249059BFD35315BE3EC63ABE54F60B3C5386CC3E94E9F93E80B8C13EB9EB8C3DBF9C193E7020C2BC888D12BFA56A923EA77EA43E18FF0BBF1101BC3EB6C5B63DACB8D1BDAEE7923DBD969F3E733D4EBD8A17C0BE8357483EB342A23ED4A4803EDD37873D674F513DF9F9253E6450693E20E0053EF07E7C3DED8F1E3E2A9AEA3E8C0D50BC20C829BEEB290FBF3D888F3EA0C0CCBECF69ADBEDEA46ABDD5DA06BE822267BE55708DBEEB7F5E3E9DB8BEBD3D4F83BEF08BF33E35FC4DBE32F09D3D7539FFBD5349053EC41A8BBE89E660BE305BBC3D05C384BCC5A34D3E8B53BDBEA705AABE24D7333E7E1F4F3C06D643BD06DFA7BE9200DABEC0DFB2BD442C463EBB34C73D6844733E3CC84D3F8FF1C23E80431CBE87C040BF6C5BA8BE0E86C9BDBC44ABBE0145F83EAD99C83E2E063F3EB11BDBBEE6B2553DDD0297BCE038DBBB7E61EC3E1981A83EB2608ABEC4ED053D8CB1033DA1F78DBE4AF4113EFEC2D5BC820E3BBFCCAD4EBEB37958BD73D65CBEA97BAC3E566602BF25E1D33EEFC5083EEA269FBE8B6DE03E695CFE3D9CD250BD8035F9BA0CAFCEBD4C76923DFBFD9FBD3A0DE43DA08DA3BEA185CDBE4057143C8604E9BD36ED5EBDE6AFFCBE91F12E3F44B4D3BC860D653D1CA6933E7A36EFBE48D1CB3E2BD16FBEB5EE03BF26FBD5BCD2F9383F6300D63EF5F9003F45EE7D3E332EF03EAB1010BFD9DE92BC488B4C3D5AC7A73ECBE5373E2E68B93E4C878FBEDBCF68BE09B79BBE5EACBABE4EAD84BE6D7328BE59B60E3D167B12BD7A93113F44EB3BBD7B7C213DF28201BE312291BD65E1D63ED972093D1F633C3EF4CDC3BEC6F8743DF8A196BD18BC5E3EFD7B4EBEEA0092BE3E104ABE7498A03E18281CBDF1E2C33E587482BE4BD34ABF7E689F3D12BD75BEB9B24CBED6D2303D924FA33EA0C845BE4A09D73EB0F7FF3E25BE393D6FBCFDBDA53745BEB5A89D3D9C9997BE6FB8003FCD72A13EA1F5313F48865E3B9FBD69BEF8E42DBF2214D33EB2E91E3EDB00653D655A2D3F16425BBE1C9DC7BD260659BE6E143A3E64040EBE9CD1EABDAEFF88BDD3A90D3F63A112BEFAE4BF3E85B3823CB6432CBE981839BE155A093F178D273C5847E73EEF224A3EDED7D8BD66232DBE721B3ABED50F42BFC5CC813C31A8B43E2C757B3E54C3ED3D029E98BEE73975BE524DE03EE059693E36258FBE3DB5BA3EE364F3BD9FC93CBE1AF19A3EAAD57B3D38BF09BE17AC6A3DC21C5FBE0F92463E85198FBEBC4E793EE81F85BE5446A53E710D043DB8CA38BFC263A13D2AC8893E7BBF41BE328E21BF327950BD6713B43E9708AFBDBCA5B33D750A7ABE501B213ED1DE9CBE74EE46BE8BC3CEBE0E70183E1A83083EA13B3B3E4DCD123E32FCDD3D321E853EE0DBDEBC09410FBF8F1406BFDADDAD3CE1BA11BE28FFE8BECCAAD93E89B29BBE3E3D103FE4FEC43E6EFA923D3132CB3DE78B6BBEFD11E5BE1D04223E62D8AE3E971AAEBD890D0A3FD213BD3DF569243F96BC03BE2C31DABE60F598BDC1A539BECC24473F0AA835BD9471763ECFDE063F81FD65BE4C239F3ECF93203DF2E5403DD41BA43EEEEE303ECA88E0BE94604BBD730B123D42B78F3D5F56A4BE2453B3BEE28DF3BEDFDE8CBE1FB735BE5F482F3F101E4D3EF0E4D3BBF382EEBE56F9383E151CC3BD15F1A3BE2F9452BE900370BEB469A33E26CA8FBE7C5719BF96963DBE9733AF3E5E1EAE3E74C3993D1CAFF53D7ECB633EB6ADFABD14433D3E82C535BEED97ABBCA7FA33BE2A245FBE2816C4BE93FF90BE430192BEACA650BE6ECDB23E07EB313E7F47983E8DA8DCBD24843BBDF0F5903ECE347B3E673E4FBE9825FC3E8F01213E9AD85EBEE8CCBD3C572D483E5C2E8B3BEB01053F7EC303BD26F0803E04080A3FA08308BE7B9CFB3D70B0B73A6DA0E13DD8A334BE40998E3CEA23223F8DBB973E63C62FBFD7AD1D3FEA3A46BEF6EC4E3E38A003BE9E3A2ABEC673913EAB9AD23ECD3388BE33D1A0BE4064773EDE1165BE1E1B043EE363663ECC3D593ECE7F0F3EF6F5713EDA4B5D3DAC94ACBE54231CBE699DDA3CE0F0A4BEB047D13D610AD73E58B5DFBDFC32DA3C3CC38FBE6410BABEC93F93BE220A3D3EBCAD7E3E33EA003E38B0C63BB4A608BE4636B93E53D964BD6D462B3E82008CBDB8E8B6BE1F57B9BC3ACD0B3F2C54BDBED79E0E3F4BEECEBE1183AE3E526A10BD16096D3CC8FB263EB8068BBD750EA53EE1518C3DE13989BE959A813DB0DB113FC069ADBE167CD5BC1DCADC3E343D5EBE64BEB5BED7763CBE39A73F3EF043B13E125AC93D04E2E23D264E31BEC416A5BEA7CAE23D76E2173E60208DBDE64D943D06347F3D283ADA3DF335093D3FACBD3E6CC42EBEC2DFFEBC90DBFFBE36DAD8BEFF15E4BC5F4F3ABE67D42EBC015A04BFE4D4AF3D4B6E123F0DC71CBDF3D02EBFF4E9803D19A5303E5F9209BDDB0258BE03A1AEBED22A353EB7C0783E1696143C500BCFBA73A13B3FEB54DB3E08C445BECDF9873EB544123E4880A3BEFF1FF73E34D629BE6B0122BE88888E3EF481C33E326E9CBDBAC2AEBD99F79B3E6225BB3D482E533E63C2203D93EE1D3F00A02EBE52AD053E0613E23D8365D9BE326E99BD073ECABEEEEF153E78ED993E886367BD2673BBBE7A82983E743ED33C247C95BE7681943DFF6CDBBD7E284A3ED0EE3FBBD63D4A3DA41F0DBD13F7BD3E1C1968BEE6F6AABE51D2D93D48D4EBBE112AEDBE1A3C013FC71E0A3DF5B6E2BE513650BE5FD68D3E7F29353DCD381FBE7E47713EF109043E3EF8F5BE2EC487BE08E8A33E96182D3E25BF25BE6C071B3FBC69723D16202B3EE43406BF326DD8BD7B3948BE88C3173DF6321DBE2F661B3F4F68173F738FB83E185DB93EF7E199BD29E05EBDE736A1BD6C175E3E589AF9BD46BC5ABC2C56D93DFAAAB03D826EA63EFE77BC3E50F8A3BD278241BD39FDFCBCF6BD59BD115A3DBFD8680DBF3A956EBB659CD3BCF7F02A3FB00EDEBD2C6F5FBED01BD53E0FFC36BE2E029EBE5D50DCBDACC7B03D997B8EBED608AC3EEAEB9BBEAAA7E23D2B771EBF1D3F9BBE60CF04BB636D80BEA52B4A3ED89E08BEC99A573E8787EEBED4B2C0BA303AE13CAE3BF9BE20DF86BE10CFAFBCAB501CBF244E3E3D2EC1F2BE3E0B92BE657A823EF9E788BEB5E303BEA49602BB13FAD8BD93B5CB3E3940F73D78A3AEBDEBE533BE5B04263D005048BB792B67BE572914BE54D6813EBC63D63DE0D93DBD54B5163FB136233EB5FFE4BE4C33C63D000C69BA1FF425BE1A8DE23D5E30E23E5C4D16BB560DA9BECC6BDD3D0E8CC93E7CD98ABD147ED13D064A7D3EC8B0153E3FA1A93B000DE8BD57638B3E23D78EBE1C7A3F3E40DC143F23A599BE40952DBE12B35F3DEBB2EDBEA67AFABD121B9E3EC402243F42F9073D252AF6BD9796A3BEAF25783EFCF753BD30DF45BE2AC4023E1CD147BDD84FD9BD6321843EB9F2A53EC14131BE3FF9CEBE6EF48D3D762A353E47BD1C3ECF9D503C046E8BBD1EEDFE3E76CE473DD4E5B1BE5FD1B13EE06527BEECEB16BFE176F2BED2BF92BE712B4EBEAF0EF5BE0362B4BE9D432CBF39D29B3E04FF90BEBAA6EDBD72A2D5BE2E3F83BEDCB5183F195EA03E0D19C9BEAF9906BF64170D3C85FF083E5C6769BE973CDF3D2CF8BE3EEFC8583E6705833E1F7BF5BED55FC8BE0D3DC4BC9C886EBE44D20DBE755BD5BEA848A3BE79C8BDBD1F2B113D052397BE438F823D621CB13EE8CE5D3E1CFFEC3E13460A3C442F1DBF50E110BFF8CFCABE159567BE43C4113E2B50EA3E0FD030BEC74AA53D0966CDBD71470BBE555FA73E6159DABD4841C4BCBE3B8D3DD80375BE07EAA33EEF488CBDD5DDADBE3031DDBD40F2303E11A6C83E57AD363C6A887ABE7F67103E1BD7C2BE84FC703D255C343FF6E907BE4E6F2F3ED82F0FBFA08061BE0BFF8FBE481D033D7B848D3DFA52243E540D11BE27B2033DFBC4B03D4B87853E0411873E236CC7BE1941453E96EB853EEC76673E9AF85CBEC9E6D63E891548BE5D04163F5361493E0EFF823E1E173EBE7ECF8EBD6114AEBE4AE4E23D539F0CBE244430BF1C4C013F6976ADBD89A37A3E96D2843E5E7C77BE8B87463E4C83AD3D7D9A1A3EAA72CB3D069C293EE8E676BDDCE4F3BD0356CCBD1CE4BB3E2264C5BDAEB38EBE3D57B6BEF33E773ECCE582BE604EA23E942FB9BDE062083ED81390BEE503FBBD634285BE25F1053EE87813BB82AB293E9CE7513E92D1E0BD22BCABBD36998CBE128D5F3E5CFD133E567239BE9D08F6BD3EA410BEF835153CCF7D8B3D40AF9ABE3CC6923EF43E4E3EB00A953B9FA1303C8E31F9BD8F6D733CCA8FE73DAA7C9EBE820973BE7421A7BDAAFC00BD61323F3FEA76BABC145F67BD981EA5BE280B7D3DF0B50DBE7F9E2A3F90F9183EF4A2963C70D2AA3E8527773E3075CD3D4BFDDABE808864BEA6E97BBEADFDE7BEDBA7FFBE0C33973DBEBA39BE84BF853EF009E23C923DF63D16BDDABC461BE8BD9FE41D3FBD1DD53DDEEB00BF3857893B2432053E4B9A063FF48E90BEE006EDBDB919B33E8385F13EF8A4FA3D0ADF84BEADA4CB3DA89A833E0C78023F99D1A93CB0DA903C865A2DBC584DD8BE96B3713EDA61CE3E0E3C023FDA824DBD6158923E7E27A33EFBDE873E4BB5A93EDD3B57BDD26400BF07DEE2BE1929023F76594F3E5109133E1839CF3EC368BEBEA8EB093F622A753E5BB147BE5877603E9A4A5ABEAB0ECABDFFCD273E852E313E6755F7BDA9F30D3EDE98903ED9550ABEB10C2B3EA1DBE23EFE52B5BE0BDA7BBE44B73ABE2E68783ECF478FBE0BE211BEA9500A3EC4565FBE941387BE519E0EBE6D0ABFBEB9B71D3FAECE0BBFEAA54B3DF6E687BD984648BEEA6988BE41BA25BD31A1BABC8DC0BC3D5C0529BF0A0625BE08DFE7BE286A6ABD0F369FBDC4ED92BD4261B3BD83A787BED97BA03E3613B83D2E5DEABD5D55EBBC0451433E7DC76F3ED53F2F3FA75054BE7386C5BE529455BD8DE9973E82B06D3E0415F9BD5F84333E21DE4DBEC953E13E28C0A43EEC3B53BE94EE83BDAD41D13D10C881BE02CFE53E8DF047BE0DE534BFA436403E2079FABE8A64C63E4B3DAEBC0ABBC13E6ECC9A3D6A6B97BE8DE1CEBD117FDDBE78F6033E956B01BFA6B42CBEBFA308BF9364B33D6EC10FBFF293B2BC2BAE89BE5115E8BD43D8CABDD0C602BF3E6554BCE03C7C3DC210943EE4E0ADBBA5DCF73E537859BE4417E23EEA996C3E9E85F0BED03089BFEAA059BEA1B49B3C1F89803DA6CB7DBE107AEC3CA8B4EABE09ED08BEE9E054BEB47B743E2C4A793E61BCFD3DC3B39ABE7AB89CBBF0D12ABD2ECDDFBC646FF43D2C61203DE32A6E3EC6F2E6BEF10F9DBD16F26DBE31CE5BBE7C2994BC7663B23E0807E6BC0675573E4B0F6F3D6A84F2BC77EACC3DD733A6BE0D43CF3E223704BE86E2433E083307BED8E5FC3CAC2865BE2C0F8FBE47AE5EBE1EBCB9BDC286913EE50429BFE44CB3BE56A9C83CFEBFAE3E94CEBB3E15CC903E87BFB8BD368C06BEC8CEBE3E204D8ABE95147CBECFF732BD7C06323C4BB4023F4C11653E9B5CF13D12DA9B3E740BAEBEA953D9BEC6EA933EE888BDBED7D3B2BEEB7F923B44A1873ED4F6923E3A61193E678AEDBEAD291C3F10E7523B37F3623C98C1853E5E7B2B3ED5920C3E9D3788BEDC8DC73C2F5AC93E62B8323DAE6EC6BE321E69BED7030E3FF1FC193E157903BF196277BF726AA13E6B3460BEEA7DBE3D77FCF6BD838319BDFD71E5BDCCC185BDEE4B85BE273E39BD8F1029BFA1BD9C3EB20CF5BD529B28BD68CE5FBD90F2913CB4D715BD6BF8483E02E424BEB36945BE139D953D00EB00BE461E22BF08D9A63B2B4950BE7015BABD7CFC56BF93C2073F113C173EC69CC13E18CF453D6391B6BECC3F5D3D02763FBE71C528BD9D33923E1B94F83DD19A89BE6404F33E9714123FB96741BE9B713EBEEE2CAB3D122B9C3EA624DB3EAB5902BD235078BE04ABB23D0E56BBBE4A515B3E63308BBEA201BE3C3D7B983E46136EBEA965203F20DC40BE4EB9D5BEF1B502BE728F143F92C188BDBBCB823ED723393FAAEF283EA139CDBD601F9ABE58D90F3FFF8884BEEF0B9D3C2675083F33CD52BEA096213E6BC3253D68539E3E776384BE3A90E8BEBCD1E23EC2FB0EBEE6D45FBEC421BD3EAE90F2BEF66D39BD90FC523E34098F3EC507353E364BBE3BE196493EFD7A023D4C33DF3ED9FACA3E5EEBF33D1DB34E3EB6EAB93BB5B72D3E17BAE9BDBF6218BF73E5CA3DA24CCA3DAD35463E946B0DBFD0DF6EBDD9F1F53E75AC02BEF24F5DBE46CCBD3EA1877D3E7830E03B8DD9D6BD35778BBE8E937CBD9584363E184694BE249D4C3F134AF0BEBB9467BE3A9D233D0800D63DF08B863D71F417BF7A017EBE9326383EA6A744BD85ABA73D7DA43FBED86F8C3E9A1AF43DD24326BEA088443E1E485EBE9E50503ECD96EABD4DF95A3ECE39733D64358ABE2F9F80BE96CF8D3DED2C16BEF6026F3E95231E3F7ECC743D01B964BE60134D3ECD48A93DBE3E5D3C1309AE3E3AD71F3EFC1A2CBE4E72FCBD85A1EFBD000517BE7890C73DDA7DADBEDAD0F1BCEDF531BD9088183E856193BCFFCEA73E91417C3EF67A50BE3CC661BDE4DD1B3E6F5034BEED0E86BE2CA2A03D1BE89FBE8FE160BE55F416BEDD5862BE9D520E3FAA708DBED472B5BE4209A3BE0B431CBCF58A483EAC1940BE6A7E60BD7447B2BDECB2FDBD96108BBC5E3CA1BE38DBFC3B476DC93E0E86CE3E6E06AEBD9C57023F6541B5BDB7F52E3F82FBE63D1529B3BEE940993D41941EBEAC07C4BE86FAC1BD5CA0053D4DBD9CBEADA2203F823C35BD0EBAD4BCD568A6BDF5D3173EE59505BF951F14BE566F60BECA9D32BE7691CABEF8B965BE52D166BD6DADF03E0BAA97BEA0BD4B3ECA1702BF69AEA53EC066783E12235F3D88600C3F269F33BE85D6233E54AB27BEE77F03BE85952B3EA6A948BDF3CD24BE88B85A3E6EC9D53E1A215A3EFC081E3F415567BDDBDC9BBEEEEFAA3ED1B70D3FB550CC3E2E28BABE1A43A4BEB741903E9C1786BEDD46293FB2AA3DBE4B9A1D3F50F1823EC86D4B3F2926073FEDC7953E78139EBDB20BB73E7EB7553FAC190C3DA0212CBFB698C53DF294FA3D569FB03E41DB8ABEC9A361BE0E212FBCC8F9D23E3D20AC3E409039BE3101E43E6B3DF03D9E8933BD419AAB3EA97D57BE5D71CB3E4DE8C63EE889373E8EA9EBBDBF273F3E0D6A563E3899C23D437E993E09D32EBEEDE633BE4DC3033EA84091BEAC8799BCF6B63ABF47F8013F4BC95A3EBD751BBE6AD595BE20DE903D1AD1CD3E30B1A5BCC17400BF2BD0153E46D1473EC800FC3D52B1BCBE0E5320BE95D018BF9D9192BD717ABBBE9E0BBABEC8FFD03DF7EBBFBED1F4F4BD0A314BBE8B5BFCBD88292D3F4DF02DBEB092A3BE5035F93E9C48343E1AC6ABBDE552D5BE384ED5BE6185623E3C9551BF0B30143E4B3FCD3D689AC53E520872BE3C67ED3CAFE5CC3E0FD01DBD5557593D3CF292BE8CB3433E497D2FBC2C4D0CBF4413BE3C45D59BBC80DA62BCEBD4B0BDF402153E02F272BD099E57BEE93203BF01905A3E879B4CBEBE9D903E9795D33DC356C5BE2419DF3DF2DA09BEAAB614BEEA0F033EBE24023E55A334BFAE329DBEDD268ABE35CB29BE1A02B43E390A893E81D3693EC8020E3EBAE41D3FC5BAECBE65D1173E2002FFBEEF931B3FEB5927BE89DB2D3E8840EDBE2CA8133E1D37343F92F12FBD5DCD95BEC6F05F3EC4A2833EE5FC353E9B09C4BD5F6EB33E2EC85FBE354500BEBA22243FFB85B23D8428053EA167633D44859EBC57F6753ED1570B3FE20AC23E0AD14E3E4B88753D6CC8F53DBEAC8A3EADFB1EBE5D0038BED92E0FBFEBD8ACBEBCBEADBE3EF24A3EB49B133F124B8EBEE31882BEADF080BD25FE9EBE398EA53C652260BE65102BBE50288BBEFE3CC9BE69A24C3EFD108D3DD657E3BE64AD20BE8054C73E9B790CBEED5113BD4980873E517C993E6B9333BED216263F7025E73EAC83BEBEE633D83D36FF84BE19838C3E6BB95A3EDEF572BD6CC6003D7670A93DEFB64EBED32B25BDFA218E3D23E61EBE0286A9BE2C53B5BE2E6E4ABE512CBEBE6AD626BF33C88C3EF23A3CBE5013EF3DF24BEC3C08EAD73DD3A84DBEAC19043E44B7F2BDEEF7C23E95D640BE86D908BFB50478BD53C0FC3D49F9993E68660C3F207A3C3EED3930BEB2C6C23EDFE32ABD6A8A73BE67A62ABF409AE23EEF26FA3E80DF11BF4FCBA2BE755131BE4F01883BED5E2CBE1C8708BD1FA6DABE8EE116BDBED98F3E4C92E4BDAFD3CCBD177F623D160BC83EE0A6E2BE8A5F9CBE45E1BEBDF0E583BDB00C12BF91CC103EAD7FE7BDE85C963E7E2B193FC8FF83BE82F0A7BE700A2E3DF98B4FBEB1BD90BCF0A521BE80B4D1398311BDBEE78FA93E2A8EA43E9794D2BDA25E2DBDB69473BE7DDC433E71DBDA3E6A6B89BF4E2F6ABDBBA9793E7A3E71BC337E89BEA91205BD868DB43D53E7B23E185E423E143517BD82D7B73BAA7F25BDF0DDD53E01FBB33D887AF43D3D93873EFA79D8BD9FE2D9BE998ECE3DB25C0B3E05B4AEBE6AF89DBE5A382F3F8E15A13E968571BFD2AB323CAB411FBFED2BFE3DA63CF1BDF68864BD9B0CB63E31C8D9BDC897423B2061D8BD0C86C43D3FE79FBE0B1FC13EABF02F3F3E59553D0063C2BEFB5A2ABE2CD8AABE26E984BDBDF63ABD30BFFD3C8A126EBE66A89CBE744782BB31D821BF98F9983D45839C3EC8AE50BBA0ACB6B958A30BBD68293CBEBCB4D23EA14371BEA77E7BBE830B573E80D4083D66AEAABE970BBBBEE38B813E6B1EA23E8AF0183E3885813ED0ECE4BDDD36A63E7A6328BFD16CE83EFC4203BFFCA6C3BD852EAF3BD2D569BDC7FD5A3E4E13683E234683BE0B2C02BE9B072B3E446C523F9042123E794FE5BE7C030EBDC6F3D03E45586D3CC19F77BE806B153EF3E7173F2A1C2BBE435198BEDE8D1B3E8F21363E0A328A3DF1A50E3F68830CBEF457503E471C36BEFF0F903E06E4D4BDF8C9ABBE908B55BC6D0F93BEB03D36BEC51D8B3EF819163BD824E1BE065B703FCDC4CC3D716CD1BE58D3833C4B37BCBC187648BE0DAD98BD4C9F263D1B391BBE95C03FBEB997223DA95AA8BD5C167EBEAB36F4BE5D4057BEB1BF23BE58E6A43EA0FB7F3B5C97413E97D1313E9A2A8CBD622B43BD70594E3E2F8922BD6CC30E3FDC51333BC98792BE587FC6BD463A293E8FE99D3C89B2583EDF65FA3E98B4713D9EBB8D3E8E36813ECAD41D3E4C98863ECF667EBE3FA5DEBD42BDC03E8A95A4BE39E4FE3D27D4B4BCCF538E3EB17FBBBD452D2F3E5EE40F3E3059B1BE1ED1A6BCDDF13BBEA8E7E8BE81FA1F3E9902393CE176D63D57C6FA3E6C7A0A3C5C6AF93D206CF4BA96B269BD7AFABEBEE007A4BE19941C3ED4F393BE85CD86BE114BA2BD67C8AA3EC449FBBEE196E03E6E03BABCA27441BE54E289BE3234C7BD46134EBEFA306A3E77FE34BE829E153E4DD01CBF8E63FFBEA6E86B3E49EE7DBE8592CB3E9E16713DB452DD3EC78105BE2DBF77BE0EB3A8BEF93F3FBE7D7390BDA937E0BDE0408FBD0F21993E3A2797BEEEDA883E7F82263EDDC6F7BE35D910BF0638D4BD28D685BD1D8B543EE711803D3E9816BE3C2B58BE",
      torch_tensor_32_torch.float32_1: "0x0400000025AC0E3E8459E0BCEEE9903D90C621BE06194ABE807CD6BE65AC4DBEC1EA4CBE5E7B4D3EB9E01A3EA9B0E13D01EA10BC1E20F23D838102BFE051B4BC4909133E115DCF3ED628A8BD904AA83EB9E8BDBE6580D43DB643EEBDA3ECE53D525C16BF28CC41BDC2952D3F804492BE2EF1A13D0CE1E0BE2559D8BD728F2CBDB9068B3E",
      torch_tensor_32_torch.float32: "0x04000000FC018B3F46C6B63F751C6F3F915EAC3FBC416A3F5A90313F9876983F82BB853F8C8F5E3FA0E4803F5205853F4064823F573E8C3F12AC213FA30B403FCA03A73FFEAF5B3F4B358C3F8B5A803F24058F3F17665E3F3C71EF3EF4ED863F61A0913F267A333F90BC193F45A91E3F5F958E3F6EE17B3F259A9B3FB3768B3F66A3813F",
      torch_tensor_40_32_torch.float32_1: "0x04000000CE7EC1BE0AC877BEF69120BFA2780F3E518C03BFF58409BCE8054DBE2375E4BDAC98E33DA2498DBE37E53EBD9BC657BEECE3E43DD0A0023F953339BCF7904FBF71F58C3E888AF8BC13FB073F3B2ED5BE33BF1DBEBBA581BE135BC9BEE6D275BEB0A15DBE1AEC78BE13F05BBEBB84883EFC35C23DE427D23E44557FBE884776BE07F7F7BDC3609CBE26945D3EED383D3EFC40943E4FA01FBDCAA2603C5C48E5BCEE70963E3318C43EBD7447BFECDFE2BE23B95DBEAE2B173D43DFDA3DEE80593E3F8702BE9797D23E5B36433D91F0B1BDD169F6BD783C663EFF4B20BFEC08CBBEA224D6BD69760F3EC2C8C83EC5CB06BFB9A5B03EBF8990BE31460B3D3B4C4DBED5E1B8BDCC3694BD94C2E9BE939EDC3E363E9B3D48E1C23EBACD013E5571B2BD959C1DBF4D230E3E7C79903E5A5D98BD68EF53BEF571FF3EA28EA1BE5A4972BCD3F4723E95785B3EDE2088BB9BAB66BE92EFB13DE66C203D683EDCBA742F2ABFC3B28E3C273A2EBEA2609BBE72DB10BFA385F3BE1F5A19BFFCFA67BD7AD7093E3F180EBEA9B2463E31E4D53ECE77A0BD995B313D0F27EB3E369CAC3E9B56F6BEB56D7ABE5C6DAA3EBDFEB0BE98A895BEE38DA53DC9B455BE83941F3FDABF0F3FCF623BBE3240483EC9AAD43E6AE9363EAD2D11BF61BF303F2DFC6A3E12DBB5BEB871C13E0A9311BEC28F6D3EF868B4BCBCF2B93E843F143FD8D018BECF7907BF93CD023FF3A1263CD06B0BBE3ED6873EE0E18ABAB3DA45BEC38402BFD747E23E485F903E53AD693E22074EBE606D19BE3B2493BEF932B0BEAC3266BEC12B0B3E288E1FBE97C18B3EF4031EBE1243B13EE58EF73B38597ABD437853BDF85676BE600746BE03E6053F2250BB3EF9E262BD40CD46BE6430CE3E983D96BEC83EBE3E7400B33CB479E6BBE3D52DBE911BB23D82E99F3E6F289B3E8651823D645997BE08EAAFBE4431263E06F8943E8DD4713E2AFAFF3EF1A7673E72DEE0BDFBFC63BE68017BBE87911D3DA28047BE5BEAABBE5130A1BD9CAB00BF1287BE3DD50A183F6414743E7F750ABF2B1999BE1BE494BE609B853DA7B8503EF38339BD1E4C823EE92F633EE7D5B9BE4BBC50BE2568BE3ED40C9D3E66045B3E72521D3FEE4947BE045779BE5A620C3EC093B1BD9B7DB73E94F6D23DFF3C5D3ED6E9A93D63CC15BF72FDB03D412925BDA6C1C53E27D4B5BD4EF5ACBE8C57C23EA5AD47BE8943A23E6EB19E3EF93A893DCE070F3D8F11AABA001E9E3D550D103EF2D4C8BE690F6DBE25AA453FF2823FBFE218A8BE9C4AE13D974EFDBD36FB92BED6BE81BE3E4FC13E81C01D3EC72406BF4461DE3D16DE163E4AB9B63D1052B03E7662C7BD3740D53C035F843E4EB2213FB05201BE52241BBEA8E782BE2D32C13CB7A48E3D1B24D8BD90AB64BE7FA8413D996F593EB1E8573EB59A56BE5891AEBE5FA9FE3DE2F499BD221F04BEAF28463E47AE683EC0D6C43DC848E03E27B5003FE9558BBEFAFD6C3EE843333E6B3323BE42BC5DBEB1875EBED816283E06DF36BEB660C83D9A85033FE0A00BBF1E5F4ABDEE15963EA798A33DFED298BEDE5AE03EC8104BBED800183E164FFEBD6C9A55BDE089813EDB80A8BEE8756A3EEB3E203FBE0D993D350B0A3EEC44C03E1D26203E00FECF3E90A60EBE515FF13E0E96A7BDA548A8BE90E7ECBEF99B94BE03C580BC74AB30BE5E24A83D706E083E38C714BF7926D73CF08F393E4FE7A83D9875023F9DE983BCF5A2B2BD2E651DBEDD223DBF7C244C3CC59462BD8151E5BE79324A3E1E1305BE213E96BE707507BE18B803BE9F4A543C2315B8BE6A7C143D87BA133DCD66933DBB796DBEB93B913EB4849C3BB3BC68BE791B483FCF392D3FFAC5DC3ED43F373E1D099C3EF70663BD197A5CBDE8B596BEE3BF83BEEE7B003F49FEEABC01F8803DD302123F0CE115BDA4B5123E04BFA2BE9A06663E190680BD846C9ABED7E5D9BD79C67A3EEF4C913E061B38BF67C29BBE7EE7B1BD32E6D03E9008BABEAD9B14BF35C2FFBE96ACE43EBFE0DD3EB1E89DBD7676BF3E3CEB5B3E4C20A0BE113F56BD781C09BD868FB93DA569523F83A4E7BEC911D2BE2C200D3DD28DF23EEDDF563E11E4913D3B9549BD5C5188BE3A512B3E86C1AB3E7D2495BE1B9AC73E54BEE43E1FF40F3F4C2D533C0ABBA4BDB791B43E3F61FFBEB45F1BBF4F4EDF3E7389373DE74282BD278386BD93C3B73E312989BEE1C74A3EA4DCA7BCADF56E3DC2117B3EE4FAD63E30D2FEBE86112D3D8E5890BEB33C0EBDC0A985BC0D7C6F3E594677BE769BA0BE276D85BE845AD93D07C92ABEC825BCBE92BE503EBABDA5BE618B84BC347B573E0AF9B93EA33BEBBE2581413ECBF85B3DCDA7A3BE42F78F3B9F81083F80BC403973B3C33E58F783BD148F23BEA0187D3EFE8F17BE14245E3E683CC83E95FED03D7F959EBE517A373D68129C3EE048E1BDBC8EF7BE9262763E078A4BBE925809B9BD1D0B3F47CF48BE1745FB3DF907D23E8F05823E1AFC683FF2A63ABE31FD54BE34C5873CD51758BE380AF53ECA972A3F132E1B3F84C957BC12CAA0BCB8E8B7BE9B6A33BE1E4A7EBE4E80FBBE26AC8F3EC9030C3E040A893EB9DAC0BE10EEFABCBFBBB33D194FD1BE4083E63EDBFE863E470F5A3E127D833D9E7B2F3A36CB24BEB4E3FBBEB6A02B3E59CACE3E15DF5CBE75D02CBE8F25D4BD9960B8BE6F405CBE607D303E0FDD793E9EA5713E9966EE3EFB30ACBE24B91E3F2C1F303C833AE6BE41255E3EFF81FDBD88148ABBBA29093FFC62CEBE7BA6D9BE294209BE092300BF13EA8C3ED6CC923EFFE69DBE18B899BE65CB6B3EF956A9BDF9E998BED96ECB3D705497BD47867F3E1DB14A3E280DBDBBB4E40D3F4CD23C3ED797113EA84DA83E1C64C3BC68F7AABE24E180BE5414963E805CF13D6AF0EEBE961DD03E0F209FBDB0C84ABE76B2B5BD7C8EB6BEF6F285BE13CDEC3DE93883BD3C03CA3DA4CA89BD77958B3D1F4D14BCD5DF313E556886BEF9F6EABD4855A3BD0703183E4247CBBE2D6405BEE04CF0BCCF28BA3E4ED1A4BD0E49773C5A46863EEDD4B83EA84191BD4D4BAEBEE3E272BE60DE5F3DACD6763E5DB9B5BD2D7DAA3E3F2963BE1CD70E3E591A053E2D46C4BCFE2347BEC027D8BC043AD23D1156D23E1960DCBEED4C833DBE11183DEAF9B1BE8270123F9D21C4BEB15FB0BDB9E296BE6479A3BEDC96BDBE7ADE9D3ED3D73BBC797DC4BE5B61A13E79F6303DFC96DD3E8EDDB93E58E3BF3E22B159BDF86F16BE1E588CBD5A51473D2CB3093E8AF9C3BD71E33B3E7CC1273D999A93BECE758EBD5C584BBE5FB7D03E8EBD693EE4B0D83EEECABC3ED388B43EC52F49BF59CC013F320DD63EEC6AA13E3CFFE7BB3C4175BE6474163DC60062BE36C39EBDA82A04BFE5E3333E606FC93C5AD2E7BD5673FCBE4D7360BD5B932ABDC23ABABD4F94FF3C4C0DB9BE4EF8313E29EC1ABE594C613DC66A303E00672E3D7E7BCDBE4CE5FD3CA7D0583E600A07BE469867BC0797B03D9491DFBDDA85833E901B1A3E41E03A3EE8ABED3D5E1B1BBD35D6583CFABB103E47A13DBE21D8053EA04E13BDBA331A3D13C6763E3A1D9F3E409FD4BE0ACB2E3E2761C5BD5DB180BE85A508BE5F28A6BE3275AA3E221BA8BE8AC0FF3E03F44EBE336D273E8E258E3E9669993ED8C208BD35B4BA3EBB8303BFFC3D23BDF678E0BD3F480EBE710F483E24E7F2BD4F0D8DBE3CF7D5BC886E81BE806F9DBE5571B1BEDE085D3E5CF608BF7813F23E48E52BBEA56A1BBC4FDFDABD322F913E2D0BB23D126D2B3FDCF9C5BE5F237B3EBD406B3EA8FEE5BDBC33DEBEF237B23EC91ECEBE7F9F033E17F1353EC8EAA1BDB69148BDE72690BEC260103E2F3FC13E66049EBEA4D99DBDD20F5B3E52AD833E5830C43D4D0382BE2469CD3CE53183BC668ACD3D827FA1BD11C30ABF3BC007BC8F8405BF40F26B3EF1ECCC3EC96D2ABF8218A6BD382E983E53A27DBD734596BED92DC9BE8D6ABB3D7FE0F73EE115043F9302BF3D9A69923E3E4EEFBC62FC15BF3E104FBFC2740D3E5C027FBE6436A2BB7A9805BD98FBF0BD0806D53EB502093EF725C93D0F7A1B3F70A392BE2E1E7FBED1DA813D11B8C1BDCFDC283EAC5819BEB6A78B3EEC9A313E0C7C453E9CB32DBE950E72BE09BC3BBECCA58A3E1E7DF53D4C985EBE0B0BFD3C570301BEC1F7B83DD3F414BF2B2C283EFB2B50BF72D3BDBDD261BDBE0653C53EB6988D3D972CBEBD736478BE8AB0863EFA9599BD1BA2D8BE2DE2683EA16983BC1DDCC63D8A74D6BE01532A3E6A9957BD40C6B0BED80A8D3EDCCD6E3E081F533EF2CC46BE1063993E63DE163E0C5BA2BDA1FFF13CB92BEF3D1D63433E53C4893E58733F3E8A43DCBEAABA213E744B023DEB03AABD2E07983EDCE7973E5E02F33D50A606BDFFDE033F38AFAB3E9556FDBE71CCAD3EA32336BE401A76BEBB836BBE77D570BFA0CC8DBEAA55B33D1F17E7BDEE56E23D13EBDE3D7C6BE0BE8F0A7D3E4B6201BFA02D893E5DD46DBEAFD7DFBEC0EB7B3E9000963E9F6D0E3F3FAEBD3E52211CBFAFFD39BD07BD11BF72C1F73E0AF76F3D7085D9BE26E7E3BD505C443EFF38153E0A5F35BCC4B9F13B8C8513BCE5C5903ED25B4DBE643F513E4E743EBE9BB7DF3E548C963EC2F379BE38B510BFA7211ABFAEB6D3BD9AF252BC62EB8E3E264C88BDC5E3BBBE4CF35ABEFCC479BE6B98993E4F98443E79F609BE6BE938BDA8EA8D3EDEB8903E46C1A43D088929BF8E195CBEF279673D5B918E3C4BC30EBF26F1153EDC4B023EA8EED2BD2682CEBD3D2A8F3EDBBC593F1C883B3E6599A2BEDA671FBD42FD0EBE5494733D05584DBE7DCB6A3E31FB013F8FCB183E236F7D3E4258253D411A823EF3C8AA3E5429F1BE94002A3E7A639C3EA04FF4BD6FF5C3BDA8C9F43E3C0B463E1AFA963E02BFB63E0FE7D43E308DB9BC2C364EBD2778863E12FB3CBEEC6AA73D1F6087BD6800D6BDFD8D13BFC54DF4BD9A5A12BEF8FD813E05491CBE16C3B93E5A393CBD24CF3ABC11F243BE38424DBE847CEFBDB87F4CBE9A7AAD3CD1F5EFBE516D04BF533C103D31B8DCBE5BE24A3FE8DF0A3F9511A6BEBCB4A23EFF1E62BE8C500ABF2BD0FA3D84296D3D0FBDB33C8DAA6DBD7DB7853E90BDB73EF71C133E15887B3E5127B23ECFD445BF2AC8B83EA875CC3D10A4403E0415B63D6A30E8BE2EE5283E6B739BBEDA2E353E9AA2EDBE79D4D43DA4C7B43D6EEBA2BE3E672FBF0292A73C4ED589BE7968573F10E330BE1A43FEBE44DC58BEF4A4733E7C7DEEBEF547B63E116DC23E38B1843DAABBCABD5AEB963DD8310F3E3FFED53E1F24A4BC6B8958BE7E98AD3EC0E5893E2A48DEBE38DF2EBE52D1543E6EADF93D13CE4EBE5F09A03DE5F9ED3D80C4D5BD1938A03E1DA1DF3D4582253E54B7153EF629B63EF66CB0BEB46474BE3B4C1ABD706EA6BD409DF4BBFC72B6BCE889733E5267A4BE7EB39ABE206AE8BE15C203BFBF0EBA3E9A63C0BD7878793D2A4A213E6C9BA8BDCE2595BE3E1B76BDD4FA993C7B6625BE9C2EA43ED8F282BD68369E3D8E6D8FBBCEECDBBC4423BE3E1DEAA63EDE2617BE5A9B803D7B4DB43DD78FD6BED62C0B3F169E733E64B793BCD08CB43EFA48EDBEFBE66B3ED401BE3C3AA3683FAEA235BEAFC680BD9391E13E001A35BE405915BB478990BE6804FABEF98CA4BE08EE9D3EB433BD3E31027C3E992C09BF44C45FBE029F833EC37ECD3E9AFB08BFD932AC3E5E53253C6C274C3EC1C994BD2A68563DA92E003EB1AAFEBE9803193F3514ACBE05659DBD4E34C13EAE5752BDDEEA86BDCB8A003ED52E973E345DEF3EAE85A6BE302D00BFA1812DBD30023CBE25ADFABE4DDF123DA223B0BEADB6B73DA0364FBE4ADE603E467D983C12A3293E27CDEF3D2713923EAED7DD3E9C9FD3BE1EC7113F4CE9BABE4D4F923E432ADDBD9A85C43E02ED29BF4B9D223E8A5844BD1450B9BCAD4A2ABE479187BE0262CB3DFE3DF73DF6DE18BE0208233EF4AB8B3E8C84DEBE3DBE8A3CCCBFA03E95F43E3F4F1401BFC87CF9BD7194003DF10E953D7E2EE0BDA56A973D2F78E5BEA23071BE906D16BFE91DA53DA6A6E03BCBD077BE865A503E4F00883D360CA63EC2BCC23E2174D6BDC1799BBE473BC8BE6B79883DC09C53BEA717143F5EC4A23E80457B3DFD6E143E53B9F63E08AAC1BD03F11DBF4DCC9B3E8CD82DBEAD006BBDD01113BF72858D3E42FFDA3E45B5233ECA8F353E98D0D1BDE49894BC95AE9B3D055E9C3EDEF7E13D746B59BE942A373EF1673BBEB2AD233ED96C3DBE6273CABEF64BEB3DCB4804BFA68B03BF4CA413BC7F3C6FBE9198F7BE580C8E3E9956B4BDCA7552BDA81F30BE8A84813EB10978BE48D4B53EBF0C233EC7312E3E8C25803EEA3691BE96F2C0BDBF0C06BE1A560F3F7609B2BEA5BF10BE7590323E367B6E3D36A8073F7475F0BEACFFA63E15318FBE6240A53E5339363F7D03DFBE4CA3C8BEE3EB79BE1B76953E69C4983DFE9DB7BD2CFC903E663C61BD22FC88BE8D8F933EA979D03EA1D0FDBD9968343E4562CEBEBC26A3BE060E8F3EBB7CE33E1179BCBE984A1CBCDF650BBFF8B9273D875149BDD604BCBE2F31113E0108923CB9584E3EA841DC3E552D9C3EE9CE8E3D1908BB3E5479E23EADB6633E62B65ABCD77CCCBE74B74B3DB842B8BE72B40FBD3D53D43EC83884BE9C5DB7BE60B397BEF53DF73DDDDCC8BDB44524BB4DDDA23EC64F633E3A2A7A3EDA618ABEE3C703BFCEE916BF7B55303EE8F631BE861488BD970E633E16031CBFB064983C3CE1EB3C32108E3E1FAF20BC2C87113F969489BDB8B76E3E323E5ABE4244C43EA58ECB3DB7459CBDE3CE8CBEA653E43CD6F9023F623CD1BDF8738CBEE459973EC36C7EBEC12C103F5E501E3FA694753DEA29EE3E422EB8BDDADC4C3E8789713E9264F73C93AEE3BEB3A69E3E6D71323EB8C7053F4EE1513D7031963E5964E2BD00C013BEC94484BE3067D93E3FA901BE16B2D03D5FAD283D9B2922BF40285ABB0C04B0BEF079103E1A0F3E3EB0140F3DD82FA23E178409BFA91D5B3E941B5FBEF263B23E8CE529BD94E34F3EC80B3A3CD4C0453D4C34E4BD4DA0953D7F6EA33E02B897BC65DF1E3C9FBD883D505E173F4F2DE93E007F463E9D64543F952A1BBF3683823E8522AC3E85619CBE3C76EBBD35CE483EF1B0533E3AB0CCBDF5F092BE65F0B13E586E6EBE591A4F3E2F9FD63DB3449CBE2A36B4BCD4B946BE5A3444BF83BC88BE7EE25CBEDD37CDBEF849AE3DE6DCE43E01D9F2BEBAED023D",
      torch_tensor_40_32_torch.float32: "0x0400000048431E3F12A3DABEF77004BF5A9C8BBE28F6863DDB1B8CBE5AA80E3FCCE679BEC8FCAF3D692896BE038C123ECC22083DD919743FDE27063E18B1413EFDBFCF3E2DFC24BFD5F6A13D1143CB3E3B2A80BF584A043E6ADC4C3ECA2562BF409E37BEBC580E3E82E5533FB00A8CBE92114F3F174DAC3E12A091BD9091DBBE90C442BD3AE67F3C118D9FBDD835263F8758B33E1A1A823EC7E6FF3E165294BD370A1B3FC6C4313FBCFC33BDFC25103F02EF0D3FD0223CBD1A122A3FD4ED31BDB021FBBD3F7A303FE253BDBDE654CB3ED880873DEE18B83E70A0293EBAB125BEDFEB16BFCDB0C53C88EAFABE47A1163FFA5449BEEED13E3FE4DD64BF460D223F731FCEBEAD40583EFE08C93EFC781B3EACF3F03D4EECCFBEAC38933E2A51923EF689063FF5D299BF7D2AF0BE1454FDBDEF365FBE0000CABD19A1A33E127062BE045F1E3FDCDA6ABEF007213E69B491BEEDCADD3D2DF71A3F9026383E2836D6BEDA8F69BE27F1203FCABA1BBEB606553EF2642CBE0075A2BAC8380C3DBE07193D0C1141BE0007C83B6AD7C1BD9BCE0CBEC4AD173D7A47A1BEA43956BE18B880BEC427C3BE8713DABEBD0087BE146BC0BDE96243BF2E4B6FBEA22F3BBE42291E3EBC17ECBD11E28EBDDCB95F3FD4C6583E362B463F7D8A463F766AAABD6A5B3EBF443A82BE10D10DBF4856E73D126CEE3E6EA353BD3A72253F620E73BD2DC6903E98D8BEBE12BBB03D65C8B13E911D92BEDE0C7EBED5F9ECBEFA1E88BE9032BC3E6E20943E2085B33D63EDF1BED5D80E3FBED4C13E10DD613F085AF4BDA012963EDAEA4EBF0BB4DD3E38FA123FE7F32FBD9613463FF47C64BDFC7B543EEA9B103E97D6DB3E0A13FC3D35EB053F20A8073F6EC663BDB8802DBF56F0C3BEC4DEF03E13D0033F94FA2C3D5A033F3F73046ABFBECAA5BF5EC5DFBE969E0E3FDFD78DBE62BF33BFD0C9A33E24B727BEF8BE27BCB34ABBBE9976A53E3F742CBFF43E50BE70801F3FE91D1A3FD2B04EBE8C3C9DBD9885223FE68D82BF37CC113EEC37923EF368393F14C300BE5568353F6EAD76BE82D75B3EB4C0923DDD83B0BE0ACFCEBDE2E152BE001E3DBF0C37883EA842993C60E0C1BC184F043D507E1FBDF0FF44BD2376063FE9E5B03E31EC103EF8198C3D8829E13DCEBEC8BED04B933C93E3803FB0155EBEC62262BF1D6A67BEA89918BF8E45B63D8C6A573EE323A53EB849973E5AF0343FDC51F9BE081CC4BEEE5040BF3D3BDCBE03FB00BFB0F24BBDEFA3083EE0204BBFA30B723E7465CCBD789E933D35928F3E702F5BBD640D2A3DFEA04C3E8717093EE6BD33BFFE2B943DAD27BCBEA61E063F63E5A53EC3060FBFC453313EA8DB393D2C48EDBCD1DA12BF7A8B9C3DFC53EF3DDD67213E7B3A9FBE56F7C0BEDD14DABDB6D9033EE193DABE6081CFBDBB76A53EB6F3DD3EAC0F003D0055303C9493953E76D7AD3EE50F14BF167647BFB1D1563F4A333ABEE39E243FF7928D3FF23AF6BE3BFF00BF1D3401BF7653283FB12C6D3E2655813E847D10BFAA00A53E523F00BFEF7227BE00FB633EFD2DF53EDEC48B3EE683293FBFDF2D3E7244B43E6CEA143ED08E90BEE6FC90BE27CB87BEC43BC93D56B17B3E6E67C3BE38FBE13EAB70F63C80BDEB3A9ECAB6BEE94818BFBCB6CFBD1E92433CF6A167BECBA6C73ED913C73E80925CBEB465473EC8E15ABFE4FF023FC05ECBBE1D3308BFCF80843E923EA43E6814BF3D188B30BE2C2ECB3E431398BFB9DD0D3FA42F713FB706103EBAABEA3EDAEE5A3E4A56463F14835E3D0CC3263EF4FF423F9C44643F77022FBE40D4D8BE411174BF4A4B3F3E100F493EA402FDBEF8114BBD2647A13DF83994BFFEF2E9BED8BCE2BC057754BFC40B6FBEB91428BE2000043E02B9083F55FD6A3E347665BF476F05BFB81F17BFAA69CC3E7249C33D1CC61B3D778C91BD7A54863E1260FF3EC4E07D3D1AEE65BE1FFA903EEBB6043FF81A683E8D74C93E874F4C3E6E98B4BE229B203E7A98093E89CC83BEF0B69FBE34BC173F1695433E4392E33DDFCE263E7524803E583D7C3DC4C77A3E9AA72F3F6392C2BEAC93A83E1BD5023F618EB9BEE0CD8DBE42FC233F444E97BF24F077BE33BB8FBEC1698BBE04DF963D0751E53EF58412BE089F733D846F13BEC5E208BF456A083E0F92253E38794A3EFFE3703EFF16333FE0C1D23E5EBC66BD6BF7CFBD720E0D3F5E3E863D94520C3F19330C3E407BE0BE14AA053ED6FC3DBF7AF2BBBD6A12FD3EBD6435BED4C828BFB5D8C5BE7B3C603E2C2C33BFA4B4933F0910C03E06B04DBEC03B933BCA637EBE5996B73DBEAC1C3FA62B05BF3B4F953E4011913E74A9CE3EB8744E3DEC4E5FBD12DF0C3FAE1BB4BE5962303F722C88BDB8402FBE1A9E53BE2329EBBDA5EFC23E7034253FEAEA26BE9B7F663EE86F253FE4C247BF29CB00BE5BA79FBEFA607B3E40DC09BE801603BB46A7E33DB9C8273ED118863ED2663EBF9F0E803E4A787EBE0EA92F3E72310F3F14BC77BFF2EDE0BDFD73A73E4AEBA0BE336C4FBD05A32CBE9A98D8BE6CA315BF4B1D723E0E21943E61CC163D40AF9F3F7ABE45BFF0EB0E3EB6F56EBDF8DFABBE9C225C3E62A4013D8D2438BF9F20F5BE6EA99FBEC08E32BFC691033EB84EEABECBAA07BFCD67AFBE9CA943BDB1ABBB3EC255213F046DC8BD2A690F3E5478603CEB721FBE9EA91DBE17CEA63E033D393F3B2D933E44B520BFF268913E68BB773EB11D9E3E80B8533B0BDD433E35B98E3EC16B103F6B0DB5BE6CBA8ABE2F8224BFB17D533EF8509BBDD0E5ABBE9974CFBE8D89A4BE07CEEFBE74466D3E867B82BEC26503BFAEE8433E70B3233F3C1923BF5043B23D6A43C03EEC1E103F1CCA0BBF49A184BE5B66DDBDFCAD9A3E6DBD20BF059F723ED0F57BBD2ED30A3E7CB6F73E14C7A53EF63EB63EC83F11BEFACBEFBE3923433EDE565ABD1B8626BF2E3FCABDAF70BB3EB0B796BF9A45A2BF4345273F5037433D1DF96BBE2271633FE87A573E289EA73D859230BF6ABFBC3EBEDE893E956CAE3F102802BB24F74EBEC8E67A3DF0E1203F0726123FFADA0ABFED77D2BD8EFF123F7F2294BE9D1C57BD4CEE17BE9ADF2ABFBB1093BDB139C3BEE142BB3ECEA5BA3D280373BE16A19F3E188698BE952F04BF37BB693EAEE7813D11B3333E90F600BD6819803F74E3ED3C4BA1913EE84C8EBDFE0FE1BE4666593EE65429BF21B896BEA44EB4BDB098D03D16C638BE069192BE3E24403EB7F254BFE64C013F92D808BECAF3143E7021D5BC0F4F153F6E1692BF81E6353F40F3863C3E6A2BBEA89C75BFD4AA873F3AF0383E1510AABE36C6A6BD18AAD8BE65A545BE7D34083E9E238C3EBCE521BF4EC614BEBAFBD4BE26D6163E74A8B43EF0256D3F8B1EA1BDB46B95BE66682EBF7C867C3F752A89BFCC8DB8BE3F8B5A3DFBDCD93D84A1F2BE3850773DBA5ED1BEDCBE98BFE4D364BD233B053F34EA89BDBB61BEBE764A03BF40C70E3F1CA0933D923AD1BDC92010BE965BF03EC00C07BE78FA63BE7A7931BF4D711DBF848E3CBDF6F548BEB8499DBE0739A33EF04C01BF39CF243EEE2D193EE02D623F929B893EF8727C3D3F272B3F12DBE23ED5822E3E487B5C3D20845ABF607F42BE40E6D8BE5D5318BFAFBFC4BDAD32D8BE75BF203F10247EBF3FFD71BFE0AE253C671376BEE3C2C13E40B3EA3C2D0F0EBEDD7B04BF3095B33DB8DD2D3FC883053FB00626BFA23A2EBE7B5C2F3E385D363D16C6F7BEF9AFD73EFB9997BEF457F9BD9165203E28097DBDFCAEDC3DF15A23BEAC6F4FBE85993BBF9820D43E50A613BD32C6C6BE9E6B113FBC8853BF8BCD853ECC0F47BEEEA94F3F2EF0BB3D3FBD253E905A05BE701319BE7611C0BE9641E8BEF0CEC6BE502C283F8C164FBCE4BA40BF0F926D3E966F94BCBD89BFBEA8AF8ABEB8C80B3FDEEC5E3F048159BE841DD23E7DC113BF09DF1E3F9C51153FF512F4BE6893003E75AD61BEE4CF3BBF74ED1BBD98EB58BCB4D59EBD6265553FC21E823EDEA2B03ED3E9E7BEFEA0D13EB0AA8CBD1D8B483FC468E5BE2A88F43E669CCD3E6ADB8ABEE0D316BFD2B0CB3E1A66F3BD9B1F873E0C5D103E82C1B53EF10139BEB2EC043FCB1A61BEE8E8CE3B9382C9BEE4E28DBD1E1B9E3EF26E66BE46944CBEF0FBFABEBC3F493D9D083EBE64D14CBF1F0B943E7B1E053FB50D823E300DADBD466A843DB0CF053F339D1CBEE77EF63E276D36BE0B256DBE542F78BE682344BF9B035ABF3DFF1C3ED2B2A1BEAB8930BF241AB13EDE4926BFA3FD8F3E38920ABDB4A143BD7460AC3D8029FBBEC979873E7BE6D6BE93321C3FDA053C3E1C40EA3ED06F3DBEAEE2963D0452713F399F673FAA725ABE68843E3EABC5633FBB59F13EC6E19CBE201E04BC78513CBECC91623EDEB2E03EBA400CBFC51E82BE8D8FDD3E383705BF241E5E3FD0B95BBC33FC3F3FDC7A873FBD8B7BBF6D0D0FBE158D123E1378A8BE9E62033F5E702CBE606169BCE02CC9BC28E319BD5480AB3E2CF0123C2C82243F7C5CB93D8D2CB13E6B000BBF3D9F0C3F8BCF65BE5ED83B3EC4E0C9BE12564C3EB350E5BEB15CC2BD28D2DBBEAC90CF3D98421BBFCB5E8ABED37EB63E5C983EBF20931ABCE96AE93DE00C9F3CC9D16DBE3447113FF82351BE0F0F73BEC4FBA83EAE54223E58A006BF807268BDC0B2153DA09F013E06A8C43E140730BFA1BBAE3E82C4573ECC97B53EFD483C3F6109033E27E2133FF857CBBEA24E0C3E1D12963EA1BCBF3EEBE407BE170BB63E8C594A3D8A4D0ABFD5CCCBBE80278F3C906C91BD175F943E50415ABF4407DE3DE4B4C5BE82A1203F6A37EEBDE6C1023F1DEBF8BD006626BBFB26653F0D85F13E9617983EA908A7BE1DADCDBE3B9C3C3F009B323C58F0E63E021C073FCAED523EE2D94F3F5C24043F60F04B3EEDE081BE2A47B63E515CD0BDF10CBCBE88E18ABED2660D3F489CA23E449630BFA09BB9BB6F44023E51C31ABF517A15BF9C34293FB751ECBE1493E33DA423D6BE92E37EBFD1F98E3E97C326BF1DD07CBE649E52BE5062EBBCDE4720BE6002E4BEC92BA7BE9A675EBF0893363E6A14D13E6CA2CB3EE442993D43DD223E5A9C003F38FC50BDE31E9D3EC0DC183C5A57833E480E713EBFCFAD3E6EF990BFA08777BFF19029BEEB6D32BE6C24C33E78E9023C915DCCBEA227A0BE572045BE96088DBE71D3EBBEE1610A3E50AAC43E1E36BDBDE857DF3E2E90A1BE2D3D043FBC96913D6AC9C9BC4451D4BE0670063D2631493E44EC0FBF24D1913DE893A2BED540AFBE620B113FBBB31A3EDE2DD7BD90D5F2BD2AA4193F586E80BE5887773DE01EA63E20B393BED0D1E6BD7286A7BEB60F2B3FBE1AA9BE1404543E518C0F3FBCF0CDBC4809AD3EB0A2CC3E719688BDED9E453F9C720CBF5D061F3F944CC23E689C5FBFFCC0813E1A38043F1585E73E7772DABEB44C24BE19827DBEC273B83EC84B873DAF79443FBAC9B3BE64EBF33D4C369CBED81898BD506EA0BECD3174BE8A5AEB3E02B6B0BEF89C8FBCA7DEE4BEAF3325BFA725313E94E0933DD6F8F4BE3C0B44BEBC67F2BCBCB861BE6720B53E60E6053D3AF71E3ED432DC3E5C74D8BED371DCBE4A412F3ED452863D660A7C3FF32B42BDADDD8F3C98EB2EBFDE2B60BF4C872F3FE8049EBEFA808F3E806AA6BB1C28643EB850BEBE9631133EB0FD483E82580F3F968026BE160413BE2074C13B299B1D3F6E444CBED6E9EF3ED28728BFA621E6BE9CF5C83E267077BE20CE943E7CCC9FBDCE0C8CBF6C9D00BEB004F6BEC00B0E3EC7A0C43E35840A3FA3A16BBE4E7B4ABF9213CE3E36BA35BFA91C843F1318E33DE1374B3F10060D3D0EB37A3FB86AE03D4804673F10F125BF7044BBBE62B6173EB437643ECEA6673E504CDABECC9312BDBE99083FD4ADE83ED237F6BD44AA483F3E36263EE853E03C20E3223D3D5E0D3F3468D8BD10C204BDC8DEB8BE3A0FD2BEF2F3D43E2761163E2C3E043D944F4FBEE20EA13E941A96BE77E89F3E4AB62EBE7A2DB3BEA8E6FB3E00875B3D754B033F37B82D3EFC608A3C105E453F3CB08B3F00BCF2B9709C6BBE7057E8BC6B5E22BFEC3B0D3F408D58BE86D5A5BEB20F473E6CB0183F36F0ADBE4C42DD3D28023A3FA2B218BF96BAA23CEA84983EE8FF92BDB4CD6BBDE145C23E77B4B83E9A0D893D22DDFEBECA739BBDF83734BFC9A73D3FC0806CBD47C7F63EDF4B8EBEF039D1BE787217BF62C2BA3E781F1BBFC76F013F009A873CAC6621BF565500BFA6BA69BD589997BEB3848D3E986FFF3E6B41473F032DDFBD466A113E8C43083E60BBACBCC0FE823DDDA0F13E9AD9883F47C2833EF5DC44BEB30643BFD43E063E1EC7753FA8929B3D55C728BF2CBF153DBB116C3E156F2D3F15DFB7BD74AF05BE65CCAEBD5CF2E93EFB24F83EBBFD0F3F8455B93EB534A33FDE3E42BEB2CB0BBF82163B3F20B1963CAAE64EBEB9CA893E6EE32BBE77C722BF79AE1CBE7858BD3D0DC194BE24B7D9BD7B9AA3BEDEC7023F1B915CBEE17635BF0422A6BEAA5B843EDD14D3BEF0FD5DBDC6C391BE7E30C53EDE34113FAB737DBE54787BBD2463903EB0249ABEEFD6A6BE956154BED820FC3E926E5EBFE36B353F07A117BE2C1B2C3FD392B13E20E1323D28F5BF3CF28D40BE98C0D53E3686D4BD38A9343EA9F1483EDC99B23D70A9F2BE42880F3E659D7BBEC8CE263FFA57D23E27F509BFC9235ABEFE03633F8F3CA03EB096993EC82CEEBEA2AA8B3E71D51BBE60BCD7BC800FB4BE92E5C43D507FD03EC1A0313E1090213F8815303E5A29C2BDD070E5BD1A8895BD31C2CCBE65CC083E50D5833E53FF9A3ED6BCEA3E3CC307BF93B081BE8B295BBF7F0022BE57B7BA3E1660B2BE1ED7D5BE3139243ED1CC82BE564A33BF0055F13D524FA33EB026903FA831203FF8692BBFD839C83EC2B30E3EC4EE3BBDD98C823E8279403E1D4F583EC0D4083E708C26BFBC78CFBE5AABA2BE7920673E3217003EEF19DEBE48B92EBE609E3DBEAADD973E7E3F4DBE21F301BFD8D2553ECF56C5BEC0DACABD24FCD8BD0B4DBA3E4C4F1D3EC3D2823E6CBE8B3E00206037C8C2FEBE76E9ACBE3398C2BE5E9381BE87079B3EA5CC11BF9890713E38B8B83DC75E8DBEB3E5C2BE5FBFF2BD3C62F53EA0BE353FC0596B3C83FBC33E619A13BF36E1FABE10ADD73CBAAACEBE0CD5393E94107BBED4B1E63EB7E0D83E6BD986BE36C588BE700F253F6A1014BFB0F1D5BDDB8A5B3F68491D3F81EF80BE871578BFCA84363F2126A6BEEF221A3D18BB10BF60DAF3BD"
    }
  }
#-}
