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
    %c48 = arith.constant 48 : index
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
    %cst_31 = arith.constant dense_resource<torch_tensor_48_32_torch.float32> : tensor<48x32xf32>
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
      %190 = arith.cmpi slt, %188, %c48 : index
      cf.assert %190, "index must be smaller than dim size"
      %191 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %191, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_31[%188, %189] : tensor<48x32xf32>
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
      torch_tensor_32_torch.float32_15: "0x040000003E75A03E6042223EFA51003E0FFC8A3E55022EBE5792A8BE261BAD3D6B7A72BE318210BE69CABFBE540753BE2225813DE76C31BEEEC82BBF8526E93EDF4E98BE771A6B3E3F9B8B3EFCFE023E03F6F43E1DD334BE0CD8813E196F8CBECF94013DB0DBAFBDC62CD83C4199983D662DEBBD35417B3F7B2D1B3E34FF67BEF8FB9F3D",
      torch_tensor_32_torch.float32_14: "0x040000000505AC3EE69A94BFAEE3623E3068993EA517FDBE04E2F43E35679BBF629047BF3929B8BD399887BF7318433F268D1E3FB9D6873F23C2653F916EC3BE91E915BF84894F3ED5B4883F595FC0BF823F1A3F7FB43C3EEF1C4ABF9CF8203F8105933F65F0983EB751BF3E0C8EB03EA6A094BEE01DBFBD2B92283F9F89EE3EBD1CA53F",
      torch_tensor_32_torch.float32_13: "0x0400000077E6C7BED5C6073DEB673ABC3951E73E3F186EBD0210B73C7D4E22BDAB22323C996C8CBEC940FD3D5C8A37BEB929A43ED70155BDEF73AEBEBCC7963EDD7D6F3C46B8B3BEFB7AEF3CB7A6943C3F58DF3EF3BDF5BD60ADB53ECBE797BBFD1C3E3E77C4FF3E48D356BE920B64BDDE6EF33DB07BA8BEB9E230BE4EA1B4BDACB19B3E",
      torch_tensor_32_32_torch.float32_5: "0x04000000E494613EB9F7283E54A26E3E54F992BD356804BED83AEDBDCE03AABE501FA3BE77A5673E548FAFBEE8133FBEF904E73E8C335FBEC2EF15BFC8B88CBE4D2DB6BE39AFE6BD959F583EA3A878BE250B9FBDB6D9783EED1F813C7E4089BECE30123F515B46BECC0FC43D43801FBF37E10FBF12AF573E3D62B43C7D39A1BEB949A33EA841533EE30388BE254BC23CF8658F3D6F82DF3E618AAE3EF89082BD4B00DFBDCA28E03CF1BAFFBE4A6336BEA53E6BBE6C71143E6296CBBE70162E3F29E41ABCE9E5A33D79D52ABE1406EC3E3DAE4B3EAA304CBE47AEB93DE7A79BBEA62FA6BD0828313D378BB03EEFF0103E2A114DBEDFB2893ECC7065BE9DD761BE491EF6BD850CF03D77D88FBEA4919C3E672BD6BD0C57C73EFA7EF3BEDF07CEBC0E5B723EA709B1BEE63DE9BDC466FB3ECB2A5C3F225D153D61FB723DA5D2BABE06AB923EE88E35BD3A382DBD825823BE822C73BE945E0D3FBD0AD83E624B3ABF58E7393E30F95BBDCC7ED5BC8468C03DF792C8BEE74ECBBE1642183F4BD5C4BE9D5EBFBD44BC95BEB8DC673D97E4463E72A0173ED2BCC23EAF7A923E3817A03E940CAA3C282B05BEA252023ED0922BBF808A97BE7EEE8DBE7CC6153D55879D3EE3B714BDBDAAADBEC924B0BDCB600BBF3406A3BE3BD388BE370061BC3D597EBD4205ADBEC759B83EF8E38CBE7B14F03EF22E213FEF9AE93DF46005BFC84B0BBF5AC44D3E412C483EB3706C3E443613BE60F9043E38EEA0BE38F1F33DDDE6AABE6021663D3CDBF7BDF40587BD84F1F5BC3527B13E4DC3893EED7E9B3E2F4E0C3E9D4E2A3EEFCDEEBC946117BE23B84DBE26EA93BEB525ECBE0AD76CBD09E9B73E08FB8B3E4635CB3D77F15E3E32C58DBD212F233EDC3888BD2523173EDC2401BF266514BE021ED43D880B3F3EDDE21E3E7353873CBEBF213E489ED8BE5810B63AB07210BF2E3F61BE1CA65BBE15D0CEBEAC318D3E2E80113EA2C394BECD02BD3B66ED8F3D192C1C3E2FF9FBBEC9174B3E4799F2BE8E461A3FC50FCABE9D790FBF021B4FBED75B38BFC00A1CBD531546BE2D170FBFCF84CABDBC23B5BE269B993E9F86CD3EB3A75EBE64D42ABF706AAE3E959E503E6D74E33E0282013DCA58A5BD46505F3D1A3B3EBE009A113E0744E1BE380D333C1CB858BCEF044D3E579FA6BE806B3BBE15ED8C3E449A2EBE7C32D2BEF9FA30BD1D61ADBDA43004BFE77F8ABD02D27ABC1216523EDBD8DC3E832B9CBD83BCC53E451BB7BDB8ACB5BE1FC29FBD6D0C1F3E271FD23D10344A3EC92AEEBE91B27D3E04CC083D18307BBED0E726BE67F9FB3DBCFECABDF87A95BC7B7D98BD50601ABF9D40943E00D77C3EA7148E3ECA8DCE3E298F8DBEAFA811BDCE789C3E422DF83DC075E6BECE5BA23D225A393F8A71673D0DCE98BE749C853EC5456EBD6E3A6DBE9D01783E056292BDCEDFBE3EB18521BE9F47C23DE3915ABDE805F1BEACB5123F5A64753E761A8FBE6EC6573ED2C3EFBE328C73BE8A3B85BE0227963E6A7B813E1B8391BEACEAEDBDC85BF73C803ABA3E00093E3CCD4362BE359C703E1DB95EBE3C0AA93C9D0A60BDBC48133DE4BD563E181B663E4F5E863E342B66BE1983E73EF5F836BDBC9AE33DFE609DBE56FD75BEB2A5ABBE11A07F3ECC1296BE6A3991BD0A04CE3E8F74983E10419C3CC926DE3E82F2FDBD62F0DB3E9BBC54BE145D23BF29A18D3E1D22A13DE74DC13E3FB2ECBC5DFA9E3EBE2335BE9FAE6BBE32AF1DBE9AED38BD911209BE0BEB743E54F63D3ED47BC33EB23CFE3D1FFE263E5C5FB5BE9B977A3E7ECEF0BD29F690BEC1A69A3E02174CBE7D04F8BE3710893E08CE4DBD43B5593E0DA6F9BEA763CE3D837A09BDE2947FBE0BA9F1BD42B151BEF00DD9BD96EF08BE0AAE88BE23AEFA3D5E48C8BCC5CFC73DF297F4BCDD36073E7079253F63C799BEF96FE2BEA0483F3D492D7DBD26F68DBEFF3018BEC7773D3ED84D67BE5226B2BE3E8B29BFB1A2D03ED21EA93E1EB92B3CC01546BEAEED11BF6767F2BEA0EACA3CAD5864BE3A7A713E98D101BEE0B7D1BDDAAADCBD36A48E3E0851783E5BE3E83D0CF6F03BE6A4643CEE9BE63E3333ECBEA5B2833D3965CF3D362E10BF9C5991BC512A56BD369D1EBF008EC9BE172FB5BEAB3BE63EBDEF6F3E5A99843E1532AB3D714E61BD32DF103EF68BB9BE9EA6E43C029BC1BC261C4F3EBF7BF33D60FF6E3C498C083F416761BEA22A883E0367B73EB8C3643E18F5DD3E23AB0D3FD2ABA33E7FC7133F9152803E851BA8BE2DED333EC7DB313E8DA40F3DAF2F863ED77EE83E50AED13E101E0CBD446C38BEBE6504BC17DF64BE5A56963E230197BD43EF823D4CAC46BEAD49293E612E72BEACA7D63E2610D73E277FC63EE60C383D03FB83BEEC45123E97C8A23E4C20C33E75DFC7BE9B9925BC1CF000BF929B543E7634ECBD47E1983DA4CF2D3EA29FAD3E802A16BE61F3793E5901503EDA98713E78D9403E0AD75D3EE3198BBE9A41ACBEC6B76A3E985A0FBF3A252A3E1EBF9E3DE1922A3E3E672DBB9277893CD6E2B5BDB7390DBF57F65DBC017E063E736062BD429193BD622A67BEC3892DBDDBBE0ABF605A36BE72481B3DCF0467BE610856BE8F819ABD32E459BE7A21483EDB5D0ABFB6BB9F3C8C64BE3E898A79BC7E9EBF3EC8C0373F41F7263E6BAFECBE8A6CB93D5531D53D6C349D3E6240C23EE41BEA3D4BED8D3E5A1006BE6F24A83DE123DFBED5A015BE1453AE3C03BEA43DF27FCEBE3F0838BD163E88BC00150E3E1A2A733E150E3EBE7C97BBBE1F3FF33E60ADD13EA2E48D3E32DAC2BEA8A8373E6498EBBD69FCA03ED4070A3D1969F6BD6E76133F954B79BEB07BF93DFE8895BD2282CABCF107B33E16F28F3ED1F3A43E7C7C28BE3255A4BE4B7270BCA567263FD4A9CD3D4990953E96C2253F945568BDD71A4ABFA03EF7BE71A2E83E3DB5903D570B35BFEAFC11BEE88185BEBE0C6B3D0AC1903EE74B0C3EB494C8BEC01143BE96C1093E752E10BD3CE030BE9D8707BFBA96C13E2F5109BEF67D9A3D4503563E8EE2B0BD55728C3DB5081E3F1AC8233EFC1EF03DD34298BED87A44BE49802E3EBF129A3DB436E3BECD42D1BD769926BE78FD33BE6A79F53E40C0D4BED5098EBCC786FD3EFC84B23ED557A03D78C246BE3A0E1B3E1EBCF4BE52A5DFBEA9C0103F6F9110BF474F2EBFED12C6BE106F8ABD8FA9543DEEE54EBD07F8D43EBBD3CE3E3370013F813F8EBEAEDDF1BE8349E3BE441ECFBE05A66DBDB5F1753E16700B3E57A28BBED0FA4D3CEE3BF0BEA18128BE16D60DBE644F16BD2E67603E060A2B3E2C68863E00D12ABE7288523CE01DFABE88A4C53D1511AF3ED1D4F3BEB8C251BD824832BE65AAD2BDE1380EBF727683BD798AAE3EE0E2343E10C2973E34967EBE4695B0BD50D044BD91EEAEBE7CE08BBE33D2683E4DF70C3F91D9C9BD7B090CBEF7F1293D310A193FB2A5B3BE985C10BF68529D3E6B9BB2BE2FCE053F995D8D3EF379C7BDD51EDDBE86F6D63D0AE0013FC561B33E5B47603EB772D93DA182513E841E92BE46A92E3C71FCE63E59CDE83E75B8D93ECE80EF3E9C306E3D5284DF3EDADD003C0896DBBD9A2E633C684292BD6A337F3E976E7C3EAB5DE5BE0A65C83EC5FE543CC0B5593EB48CE8BE4F50C1BED029B4BCFFBF033D317A853EC5A78C3D837024BD21EEACBEA879E73DAB564ABF1CD05E3EE9E007BF1ED769BEE587CCBE4D9CDF3E3949EBBE0FBED6BEBE67973ED584D3BE32E7813EA99C553FFC80C23DE51A29BDDAD1D7BEACF7A83C2C16883E1FCD503E8A50313EEAC94F3EB0F8423EBE0215BFD260D9BE3C26913D810E10BCCC0D78BE03C5B5BEFD159E3E19485BBF24C902BFF36E5FBEBD9E7ABE2787A63EB08E73BABB40AEBD1C98A43E87AF8C3E3A10ADBE31450FBE8D5C28BFBF30E5BCDD1B8F3D977F023EB292043EE414893C0052503EB5CF80BED406E8BEED88A93C12C8FA3E5917103F1E68103CE580063E0285E3BDED7686BE9C163A3DAE9E93BC3D74553E4EF556BC50078CBE88BA683EC85B513D0FA4133EAD3EA8BEB9DDF53C6CDDFB3E577E7D3E537E673DE46D07BC263CC5BEE967C0BE46AFC13D18847DBF1F3EF7BDAEC1E7BE44E4A6BEE84E5FBEF69ABA3D9FC30EBE56D30BBE38406CBEEEBFFABEDCFB0ABE180E3A3E9077EB3D0A32823E6C00F03E4A67903EEA158B3D0F853FBDFEE2D93E2FC0353E67718E3E0625083D5F3B98BC4ADF813DE08597BEA6B899BD619471BDFC32803DA3F38FBE6F8CA1BE8133D73E3274E1BEE38F153FF471AB3EEDAC43BE8A80833EB6AB293E357100BE5336DB3E644909BF90A89F3EC9F6703E14BA203EA0CAF33D2E5A91BE93C49D3E704C1ABE811B263EB5F69CBD12FA863ED58084BE62F90EBE62A0E43D007B223F7BF4953EB67A873D1D56B83E165878BEF80031BE6C3F433D489B463EC41D0D3EA1DBD1BED3E13EBED6BFCEBC6E1D9B3E2DDF7ABE7195993E0120F3BE90A8063EC52DBD3E9B6201BF37AA24BED713C93E463A21BF31CF533D6A1F3FBE41D12FBF455AF4BE15E54B3E166BA83D43A7213C7C20493F618ED8BEB427503BA36389BDB00254BE28C175BDB79D033E551CDEBD80FF34BEF5B20B3DC04F8FBE9271E93EAD180DBEE2B501BFBDA054BE26891C3E577D693DECBBD8BD1F5BBA3E9EFC4B3B4F333EBD7551BCBD7595D23D0269393E66A7313FB8A5153EE973BBBEB890233E2617993E4711BB3E068DC73EBAFF74BD044CAEBD4067D83E45F08E3EF987B9BE311707BFEA65913EF72A253E5119C5BE0595DCBE6B5E9ABEB79AFABE83C19B3EB532ECBBFB687FBE817D073CA0668B3EFD60063E70E1D93C2A4B663EE3C1F83D099E9CBE2442B4BE7388F23D30A28D3E0E652DBFBE1D1FBC48D0DB3EC1FA84BE8ED4C83E6A3F2A3D83AC933D5477F9BC307AD3BEDD22B73E5F5E033E770A07BFAB0CCEBD3E3EB13E64E368BFFBBBC9BED1B1AE3E63E083BE1E31863DD499D63EE662B0BE0A5EA53E2EF28EBEEA0F41BE4D0D1D3F265C1CBD17D35A3DCCEE62BE1749483E58ECA23E9336B93EC39AC2BE3B9D54BE05BC723E88D01FBFE110763D2A8B09BE668993BEF25420BE8EE891BE77E1CF3E0931D93BE37C91BED9A5573D369F3ABD5FAE71BE02B2CEBC0E8E853E1A4A96BCF66613BE76ED3F3F945AC8BD6906233EA9FD23BE2FFC79BE83218E3E414822BFB8D6DBBEBC23E5BD3FF1B13EB63A24BF62E34ABEF408DC3D75DEDFBECA0AA53EAA1596BEE578643E97D8D5BE6E5A82BE4AB115BF90C8C33EB68FB93E6FF6AD3D5D8B21BFB4672D3FD857633D7DA9CFBDE4BA80BE4429FEBD40861FBEFCDE0BBDF5B01B3E8C22B2BD990E9ABDBF2785BECFD61A3EFE417F3E21900A3FC00C413C2CD1BA3DC446FBBE184A663F4AD90FBE23C556BE6419B8BC966C213EF75F9BBECD6042BE994EF3BC7CE00ABF3DEE483D2442FF3E160B8EBC3DFF52BE80EB94BD95CA1C3E64D2B2BE86F7BD3DF55B4F3D3E591F3D203A0A3EC0A7CDBC604DA2BE89990ABEBA728DBE66EF05BF3D7E41BE9D72BD3D10C832BF9BF0AA3E9C03743EC29F8B3EFD3AB83E26FA603DC316603E3AC0063FD0E2303D56E6C13B3B36B7BED5C2EFBD51CD833DE85596BDF13E2ABE8452D6BE07BE003FBFE3EBBE40D01BBF467A34BE00174A3E48C0ADBEF4330C3FE06D89BE5733C0BEA52C033E92862CBE588D903E432CE2BDAF8FC53D3800F2BCFF327F3ED6573BBFB1E3BF3EB9B790BD7AC1033D1B611D3EF04CBFBE2B2B483E000295377E1B9D3E6E21E1BD5688D43EF205993E522EA1BEF9A90A3F",
      torch_tensor_32_torch.float32_12: "0x040000007E558B3ED34E363E65C44A3FEFAC683E579015BF7110B6BED56B4A3E938151BFE7473ABFA5D7203EF31097BE6F8DD7BD5CAAD5BD4284753EB78227BE1F06263E01DB6FBDC29D843E6A64263E14251CBE758C6EBD5C6E40BE3E66B9BD9838AEBEBCA4B4BD6103003DA99A993DF67A353E358FBFBB15CC5A3CA774CD3CFECEA13E",
      torch_tensor_32_32_torch.float32_4: "0x04000000FCDAF0BCA5D729BD7A3A2ABF8F0CB33C44570EBFDB6F59BDAD76FBBE5C00A23E2DE471BD4F4C6A3DC271A23EA1508EBDD08B1E3B4E6B22BD1E7408BF95B491BE608C4A3E5F6B7B3E1782913E520A153E3F6CC73E77F5BF3E4B9E63BEDA0D2BBE1CB02E3ECF6BD73E5ABFC3BDD94F47BED230883ED0746CBEB327CA3D916A3ABC946DC23EB76CFE3EF9AC7EBE64C2A13E7D919F3E1A8BA23CC30A60BEB0D4843DF477CFBE3698DA3E62456EBE2A334ABE7F986DBEFA8D363DC0977E3E646A95BD7995E73DF239C53D4730563E07718E3E78CCFC3E06032EBE5AF1693E3CF0043EF49CB43D0180A9BEF68DC4BD9EB677BE161C293D0F30B23E25F0D03E5FEA893ECE641BBD88CBBDBE7D60EFBD807561BE32A890BD9BF4C93E4A9A2D3E2BD788BE70359EBBA18E863E7CE6B1BE7F0196BE1E4EAC3DA35687BE835EAEBE76ED8EBEFE83823E4018873E59BDF5BD5F418CBE5645D13CA8C0D03DD2ECC6BDD8C995BEA962CDBEBA6FE9BDFA1E4ABED0BCB43C40CCE03E1110E83E92263F3D3DF5EC3DABDA523E54186FBFB796993EE9E276BDEAE22F3E104FB33E980A94BE47D00A3D056EA1BD2BA9F83E0181BF3EAC5EF73E73DD5D3C4DD466BE4502F43EB18CFABED10FCEBEB95D863E8A38B3BEC96FD43D2D771D3E4FA2A13EE167A1BED728853EC6FC95BE20ED85BE3C2BDB3DB8089ABDF24AA03E02351B3EE17D4FBEF02EC5BE43B284BECDF4D4BE6F7D0BBF44259EBE4D0731BE0BAD42BEC4247FBEBA1AFABC675203BF4D35B63EA009D83EE4288FBEC60C08BE1B8BFD3DBC56C13E9946CFBE5AF7A7BE6B49DA3EF0E847BD307A0A3FE3BBB53CDFADAABD76E49D3ECDE5A6BE0088C2BA4CC9923DE1E5DD3D6A3F91BE409B63BE6C200DBE6F9030BE7168023E001824BDC86F563E660334BE83F890BEF62F5B3E3B5F83BF1943C23E17931BBE97195EBD78E160BE5B77DFBDFF0E80BE4CFF023FDD7C87BD9AE89A3D942DDABECA7A9A3E5E4B083F75179A3D0EA6083FDA6AF43D21B18FBEE678BC3E27A4F7BE7B1C79BEB1B40DBEABF4673E8DDB6F3DE44DBB3EBB35C2BE922DED3D943FBFBC39799C3E3694893EE6BCC03E7807493FAEA056BEA97568BFCB5D163EBD614D3D5C35FABE315DAE3E4A9B4A3DD0CCD9BEBEB6F43D016C5BBE87A3DCBDC2DDD43D30D3453E29C8D0BD91D640BEDF46A53D11A7D93E2A872A3F5C7267BD4DE4BB3E0104A23EF9C0B9BE5E2E453E6CA7E2BE1B5EAD3E1DF0A3BE84CF523E7B40CEBD0AED183D40E5AC3E7D99A1BE6C3A643E6FA98DBDDDD685BE219994BE2CD1AC3D72A4203FD98B8D3E95E88CBEFEE02C3F5B5860BE56BDB93EF20817BD280F2EBF176A6A3EA07D8F3EF5FF933E93C2C13E07427ABE5ED5B0BE0B58373C21D0333F08DF4C3D23ADC63C60106DBDB142A83C5447DDBE15D898BE0069F0BD362270BE96D4CDBD8D72C4BE35EA023FABDC623E94CAC6BEAE11D6BDBB808A3DA4888BBCDC98D63E87BA52BEC3B18FBE9AB9063ECC02BF3EB24D353E4C52B6BD6D4DFEBDE2AD9ABE5DAA5E3D40C8313E96F43C3E46838ABE963724BE8FB3D53EA79ED5BD33BC113D156A9B3EC271123E93FFA8BDE1F501BD28BA98BE696A7D3EE1E601BFD6F487BE848EE03E8B09383E78C2CA3E5D721F3F2F94393E628B0EBE2184D3BD16D495BE0ADCC43D3C1B4EBDE90A11BD01D276BE253627BECF0571BD1208D13E2C2CA4BE98F98DBE8D29A2BE5F86A03EE8F3393E53D752BE5D00D3BD3DB7623E37DDBB3EA206133F10F843BD1DA5AF3EB68C863B7C28BEBD131F86BCDA042ABECB59B33DFD948D3E0C09D3BE87A95CBE52902C3F2031E7BE3C7450BBEBFC92BE39296EBE38CFD2BE5BB2FEBE2C30383E547889BEFA76A63E32F28F3D98C2EDBC2F3FC23EA13E21BEF2D6743E3F32A13E0D004DBED96E833E236B08BD7C54643E39B084BEA4B2F93E137C24BD978128BE948F92BE48469E3E064B44BE510304BDAA53F23ECAED563DC91F053FE6C6723EC36BEF3E8F43CD3C304EB83B6160823E9645ECBE090B5ABE26C5E63ECBCBD1BD215B343C8E81123FBA71283E0CF32BBF4D875B3E93A9D13DF74F48BD3CF0A8BE4BD0A9BE3A36E03C124A2BBEEFECC1BCE2BC2EBDE489703EA12B1F3E2E3AE13DA640BDBE67B20DBCD49BE0BEDDBD963E242F78BE8DB9C6BD5DA896BEE46E7EBE2606A6BEC126FB3DD0CA96BD2BCF32BFC616853CA7AD493EB02C5ABF7060BE3DF02C663E6B74123F9A1057BD4CC2C2BDAFF5513EA03846BEA62BA5BE089CC4BE13B6BABEBB9705BF20457B3E441ACE3E8090D63DC3878CBC42C8D2BD10D4203E6EC3323D5228AA3C7B86C8BDA911223E98B7BF3D4040883E82F7FCBD56746ABC59AF4D3F9871A03D883AE73D7C8F263E1C4557BDC64BA33E47C3CBBCC66A54BECF66B33D14BD5DBE5485C13EBC47F93EDE6D823E52F0E4BD5618DE3E17A09EBD0ADF75BD998DB43E543E683C0B6582BD1DB1333F899FC63D602B1ABF8C2BA13E0C0792BEBAAC32BFA978D7BE65B0013E3C90FC3DF713893E962907BEA4633BBEA2EFFEBC96ACE63EBCE700BFB8B2943DE414E73DDD45863E7A45813C73B41C3E3689A73D5030AA3BF05A873D41E1D43EB828A0BE1BAAB8BE8DB2043E237C6CBF29348C3EE8B500BF4612493D3DA4DFBEEB2D8A3ED07AFA3E857E84BEF75F15BEE6AD8BBECFD95C3EB3FC093E779124BDF08ED8BB1D28443EB030E43E105425BF3151093EBBF3D6BD8DE380BDCB2644BE3B57D8BDD7A503BEC6C2CF3EB717D23DEE0DD63DBC842CBE8631223E222A34BD0F5A013F4A6C14BF3EDBD0BDBA3AB83E0582593E87AB8CBE37D89CBE6DC608BDADC450BECC876CBE4866953E120D543E6162CE3EFBE0333EE742B8BD367D603E1FD764BE4923B8BE244D95BE9000BFBD07B896BE301D4CBEB062C9BEFEB73FBE292E263F99D0463DB73580BE1107013DA4AFF3BD285E17BF49D687BD0B07D3BE850AC23EE579BEBDD52A8C3E7936193F65FF98BDA7D4843E80E3B4BDD57639BE94262C3C526F963CA00180BD2FADC4BEC8CBA93D162D513E5567D23E474ABDBC804AD23B788E003E310215BE0B8FF6BE41F8F13D7146653E05DEE4BE55790C3EA01EBDBED39E003DEE9B3E3DF9D1263EEF902B3E247A54BF44BE913E6ACB96BE42F2213EA5E2493E8DB5B4BE79A61F3E998FF13D485392BD1838EFBD100344BE9C1216BD6498B6BC21EA8F3ECEF4A5BEAD2A903EB5C7843DDA8A523E80B1833E5D7348BEAC5D0E3FD29779BDA2A341BE6EB5DB3E0E5798BEE7FA45BE6E212D3D933696BEA1CD18BF5FD49F3DB9EE973D1B191BBFBAEE033E700FBCBD81E052BD227F503D2C389A3D6FA4F73D0923E2BE40CF86BEC16EEEBEDCBE87BE0B013FBE17A1103E4B90133F7279DCBD6CC3113DB9A31DBFD39BF6BEBA62003F46AB05BF140F543F79FC6DBEF9A3ACBD07F08FBE60C57ABE150FC43E90ECBB3C143090BD3681423D54905CBE6B3F17BF70ABA73EB40A823D4E3DB93E881E4C3EB4235F3EE43BB03EFC48BC3DD8AF8A3E3B3083BE9C85B33EE9EA323ED7A6A93EE5428BBE2C4220BFEEFF46BE10768D3E1E6F8E3EA73619BE661F2CBE17888EBE1ECA6EBFBDC505BEB7439EBDC341043E8268A43D8166B0BE99BF023EFC517E3E2EE3ECBC9CFDD13D6BFD013F84BDDABC8639B7BE32061EBD89D8223E48299D3D058830BE73D8013ECCE211BE99F97CBDB906B3BECD2F4BBE99AD34BF0961A3BE23DA263E32A3ACBEFE15E4BE0FD12BBEA507DFBD60CAB63EE0E2713E45D21FBFDEC1FA3D57D1EBBD10A1C7BE359D1EBFDF1B10BEE5444A3DDCE6103EBE57D83E1936E33E7DF137BE9E637E3EC05ADD3D85F28A3D9723F83D3A7E1E3EFA64A13EA5B0D33D58650A3DFB7334BE565D193DDE4142BEECEF44BD2A8DF63DE6701A3EFBEE6ABED2BD1EBE22A93EBE6267BDBE5C6DC43E1DBFF13E3D58F03BB00AE83C53BD30BFF6EF83BD934DE03EF0B9BCBE649DD6BE93B5E1BE910D37BF02FC9EBE7FDF91BD14670B3F9C4FFF3EA124213EC4E4D5BD611F183F930872BC49657CBEF28EFE3EDCDECFBD27F2D7BD9D2706BE06A103BD56B3923E21DB9EBD08EB8C3D8AAE853EE58061BE514AD9BDB6DD01BF1970C3BED0F8953ED6492BBE9CBF92BD108F87BE85E84B3EFC2E90BDB44DA1BC6632913EAE88E8BD23F6DE3E0E8B1DBE2285FFBE4F5EA2BECE44E4BE4D21273F36762ABEA36827BE50A731BE0B3BBDBDFD6E033E6683AF3E8CC905BD6E6199BD0290DBBDA0D96A3EFCA64ABD97F4853EBE47CC3E448651BE38C1D93D65297A3DB0D44FBE933ECE3E6E0EC43C630CF93E431F3CBC2376E8BEF2EABF3D3214123E8965943E26BEF2BDBCF85D3E97E069BE67C90ABF539A15BFEDB2973DB845123E56A8EBBB730C8D3EFDF7D3BE6F3A1B3D126A3FBD6C45BEBEC3C610BE35A71BBEF36ABCBE91D0303E28E785BDF568D2BDF79BC5BE57F18E3DA2D58E3E373D75BE6456663EDC8C13BDE18BB83E568B80BDFF241F3E5E1F2E3FD52AF03D8AEA96BF110C8C3D78CC13BF60BB593E83EA7ABEAF9C1BBD3CAC383EA4F2D5BEC03AE33D3E95DDBE20F31C3EB32DFC3E4B40CDBDC423A2BE6E07DDBD5909363E480DE83B0B76B1BEAE56E43DC4FAB53D557BF43EAC34D4BDB60C40BE347B70BE1DB5453E4772983E0F06713D481A88BD545D01BD91641A3EE7AFC83E4F7A5B3E1FBE723E94A2223EAF0F65BE567F3EBEFDACD1BD56AA16BC6B45553D081E9FBD10DB6A3E2B450D3F878AD4BDCF0DB13EE21C31BFDDF2743E91A7393E2252D93E54F344BECB35A13C3162E5BD6F13353E24243C3D6F22C53E19F33F3D59A9BFBED0512E3E217A35BDD0BC5EBE7CD69F3D8F494D3EF678013F4445753D86BF5ABDA903E13EA4FA253F506EDF3CBF81193E9ECF103F691BC4BEE2EC073EDA723E3D34C682BE4CCA6D3D4CAA733EAE0129BF45DCC7BDDC852ABC90B3003EB00A4EBEB6BE443E3BDEBBBCEA1948BD2D35B13E37E397BDDC4784BB9B2DC83EB9ECA43EFD6FA8BE160BC0BDD3B1073FD6B67FBE16E9A03EB46C76BD4EEC81BD1C4C96BEFBF4CCBD177512BF8C0796BDBE8CA63D3EFFD03D3909793E70BD2ABE4FB3A3BE7655003FCDAEEFBED2B6E9BD12BB5CBE262A733E9613EABE04CF083E42B3A53C1CBFF13E43B492BEFE560B3EBFF720BE98B1303E662F7E3E21AF01BD950D23BFC9BA93BEAA560E3E1D167A3E0A6822BE5D967CBE7BBAAD3E620598BD4CA6BA3D23065ABD6DC684BEC9D589BD26DEE73E2E5B86BEFF710A3F530FFC3E3687EDBCF8CFC6BEE0CD253D4C77C0BEBB3572BEFE2089BEF03824BE02ACD03D24105A3D86CEBF3E52F9D3BDC09AA5BD35A5A4BD0A8B3A3DDD19E43DF4255DBE0F11EDBE76A950BE18C5093D4C5A903DB21CAC3D047B62BE70D2F3BB50D30ABDC8A5E73E3573ADBE961DA7BE5A3A0C3E35AF933EAD2DF0BD3BD1913EDB4504BE8086ED398906FDBE4E9A713E95E382BEE5DFB03E5C091ABDBB7000BF8AD4EEBC78C4953EF485523E0446B7BD454F1C3E4DAA043E9050633EE0B884BE6B5AE13DABEA333E5C3823BF968A073E75FCF53D27EB993EC692253C658DAF3E2578E43E889E583D3CB0213ED799953DFB0436BE26E9CDBCF467A1BDEBCDCABEE1A58DBE0F6B10BF06EA94BDFC8722BE00744C3DA29D88BE27E30D3F7BEA503E285C0E3F7212D03C043E7B3EF771E83D0FAD23BEE5B29A3E2ABA0ABFF9ACEB3D4D1A413EBEEB0E3E0B5D0B3ECC205C3E5247FABE63884FBE7139493ED366143F",
      torch_tensor_32_torch.float32_11: "0x04000000FD37453E6EBF2EBF01EAC83E9AE82F3E605306BF56449FBE0DFC03BF4E22703EF51E99BCDCB1233FAF50FDBEAFAACFBDFF19C2BDA5F74B3D6AE8923ED61BA43C444492BDF7E78BBE3063563E4C6A973E34F4E4BBE1CC61BDAD2FD4BE288BAD3ECFF6C6BE014598BE8932E4BD3FB0A0BE299118BFF20B1B3DEC76003F88F1333E",
      torch_tensor_32_torch.float32_10: "0x0400000043F4653FB0BC963F3194B23FF37C893FB1D3963FEE207B3FC832A93FC0089F3F5D489B3FE8E2293FABA08B3FA8E1973F29F4543F5BA07C3F27149B3FB5004D3F75508C3F9531903F8395593FE8E5653F6A68583FFCC5633FED70413F4D0C333FE9D1423FD3A4533FDAAFEF3ED01B1B3F8E8DCA3EAA49AD3FA43E983F576D7D3F",
      torch_tensor_32_torch.float32_9: "0x0400000089CD833D7DBDDE3EC85058BE292A513F2583F73E93DAAF3D705A1ABD1306E2BD7ECD37BE8F5C01BEED8B8ABD5045F93EBF526DBE11DA0B3FD24402BF75387ABD3E31003F08C397BED61BA0BE9AD19BBC6770023E52B2C2BEEFFE7FBE1CD952BEA00898BED293343EF7C794BD0FACCD3D735D3BBD78D833BDF17F5FBD02FE2EBE",
      torch_tensor_32_32_torch.float32_3: "0x040000003BF6B1BD0CECB73EFFE45CBDD25D723DF0C6A3BEA630193D8D91D3BD073C91BE2F94E03E1C83E83EF09E713E708012BEACEDCEBCC6239E3B0C17E73E90BCA03A94C4C6BEEFA4063F2AB8B6BE17BB67BD54B2273E35D707BD98D139BEBE051EBF90DECCBE6AE229BE8F643D3EB2640BBF8D9951BEF1585CBE41C24F3E7923423E0E51003ECC3112BFBE29793E6E42953E76B3D3BEA94A0BBEF2EFEB3C389F4DBE8E31473D3FAFFCBD5A93923E3C5B06BEE68F923D9B3A89BC1AC3533D7C53C2BE70300F3ECC734C3E4D4DEF3EA6D230BDB90262BDF002E23D3318A2BEFA62F33EF8B133BDED67A4BE9B9ADDBD215AF33EDF2B2F3E7403883D364CA2BE7FC841BE4809793B7434C4BD7DA7F0BE619D70BEE2A3EA3E19740ABE9A4EED3DA6B4D7BD2E7DA33D8EA6E03D5B66F1BC0AEE1ABD9CE7053DDB87D3BD2FD3D3BE72ED17BEAA5C9A3E476C9DBEEE2B1CBEFB8B1CBE388E2FBE95CC0ABF2CDD46BF00922BB873E0FCBE2F6C78BEB8CD04BEA62C363E8FE7803EBA4B103E1FE1013E86C39DBE57C91E3EAD9224BF8B510A3EBDC1D23E9331FFBD3B753DBD72C08A3EEB5D7CBED4E2C23C1C5E0EBCA95078BECD08F0BE4614BD3D6327173EA10D303EA240983EBC4C663E3C111A3EC03A0E3E896310BFD1F7A4BD8034783EF9D68FBC4DC61C3EFA5C6C3F16D990BE925B5D3E890488BD0C2805BE0837683F1A092CBEA41746BEB8AD083DD207E63C805B8ABE6F10CD3EF2FDCC3EE93E2B3F3A58EDBE24C081BD807DE8BABC830C3F9826B83E86AFC13D55F0913E315707BF2A9F60BEB46202BE2638E2BE1CDC7BBE4EEC0B3E8227B6BD435F773E889E64BEE3EAADBD43215C3E7F29373E0A7C3B3ECE2B373D34090DBF1432953ED5B390BD3B7541BE83080EBF3DB9393EE42528BF0C3D35BF9BEECDBE1627A0BD6A56C1BCFD8FB5BDA79011BD6C9FA1BE658BB23E5DB6413E1775ABBCABC4A83E13F920BDFEB183BE2CEBA23E660DB63E97A04B3DA2B3783DC980193EF969083E6CEB23BE670B613D1221043E9EFA2D3E1D182E3D0482253EDB8BBF3E733B193D798D8CBDA964FDBDFB1FCC3EE1415DBE42D8B53E3723ED3EAE97ACBE8964C13C96C7B23E9206A43E64C32ABEEE81883E086264BD8A620DBDD597C43EDE3997BEACF59FBD3703DE3E80FCF73E1D47BF3D9494D2BECDD5993E55EED0BE352B853E905B76BE487B893C8AE0F0BECED68B3E0232003F2F74F93D683A6A3C1F3D5C3ED5D0263EA668CE3DEE32563E050C81BE3753ED3B4CB48D3ECB75D5BD4EBDE4BE178A923E02D483BDA81C8B3E392C883D9DDD1EBF2D87A73D6048653E826D063D9CE3AC3E589E20BF39254E3EC5C8CD3D25114D3DF473BE3E7A57B3BD459B383E3DDEC1BD7BBA36BDE5E36FBD858F8CBE7551A7BE455FCBBD0361F53D482073BBB3103C3EB22E773D949BC43E1D0D99BECA52BC3EE6EEEB3D3F30EDBD1059D9BE82386EBE6F8A803E944760BDC168423EB1CE02BEBB895F3D58FDE6BEA66304BFB75E073E5BBF7DBE4E2013BEE29F393D522D2A3EBD74F0BE410F123F123D34BFFC844A3E4E2D2A3E6061C1BE73DDE1BE5EC381BE63166FBE8C4D11BE19BBA4BD5CE04DBED869FABD95357D3E211BB6BD6F10E0BE91D8EBBE02C9A63E54DC4DBDB529E53E9F37503E89275B3E85108CBE39C3343FE7A9173F136C863EF049B8BEB5A1BDBEBFB9103E963F95BE26F2ECBD735599BEFA9D29BCE7D117BE7CB2B1BE6CDF9DBC933285BEEE50023FE2D135BF2C55123F2C03013F8992C83E7573D63D06A8553E57440EBE5D70CD3EA57BED3EFC8A003E6E6909BFEA38AB3E63446D3EAE75873E17E849BE0207B9BE6EDFCEBEF0FFE43C8AE9A33EC045BE3DDC63CE3BA605ABBDC4E077BCC89013BDC6D187BEED6DCB3D2A9FF2BE823CFBBD5F47A73E7066BCBCF68C793D6158953C25FEE23D4A3F3BBBC41E8A3EF231A13E269A1FBE51B12FBE7AFA693EE041A9BD3A6CE43E04F334BF4454483F93D027BFDC40EFBEEF33BB3D70B2A43D686A833EB5D9A83D1D1D29BDC4DF5BBE7E3589BEBA5F133E38B5463E449A443E69C1143EC77A5BBE3928023E6A85073F9EF1ABBE2683BABE301D3F3EC3E289BD4595733EE3C02FBEDAC5043F882AE33EF53535BE278D043F3B010D3DD3DF9EBD3A8B0E3FACBDA33E8BCF373ED177EF3D743A2DBF7BFC423F246A12BF9D1AB5BDFC1369BE275D5F3EDD0B7EBE0E7A4DBE016A6A3E02F4E13DF02B093F99DF4F3E25B9F6BE7680F23D3CDD843D1D6F5CBE4EBC8BBE1531073F388FDB3EBCE3E23C773AEFBDB855E0BDB5CADB3EA4D6F0BE448DDF3E551191BE0775643DB03E0FBEA57A2B3EA15E2C3E223EBE3D77CDA03EB5D28EBE40911ABD1817D0BC119A933C6E39DD3EBBFF86BEE620D7BE0EB54EBCE641193EBB2CB3BDB6FE6D3EFC2C32BD0667DF3EE6A3933E845004BF5E47FB3DF8E418BE0BB4423D858B123E1D8253BEFF95B8BE10EFBB3D8556B9BE2C4DDBBD7792B33D6064B5BED4ADE13EDF600E3EB3F574BE2D10433E1ABB223FD8CD0F3BBDA9B13EC24C053EA5454A3E3243B83E84DEC13E534D1F3FB7C881BE5B9A933D12C8A0BE6CEFDFBEAA9C86BD15A3AE3C43D219BF7422123F770E463D56ED513EF458D23DF210533EED23293EA6FDCB3E8600053E2A219F3D18C5953ED4A7043F546DDEBD687448BE1CF3833E6DA7A9BE4AC100BF0DF2E83EFDC8E8BD1DFCDABED443FE3D9AD2233D54CCBABEAA3EFB3D7A05F83D2F29713D5B1E13BFB0DF0ABD7FB393BDE57B603EDDAEE13E7C3660BC24F093BD1347353D10DD933E3BACA2BD32265EBEBD02463EF66BAFBDEA673BBE09A1303ED48CBBBE742D053F00873DBD4A35A9BEFA17303CF5740EBC1372813E6914C83E001A4CBE7AA317BC1D89903E8011AC3EDF4B5CBE852DB33E72F7433E95D830BE381D4CBCC0EC64BD52488CBD6941123EB1AAFFBD7A2B12BF5DB2A03E089BD43E68E027BE132649BF88FF0FBF2BF5F6BDF7C3C63E822FDB3CB516393EA589D83E9140B1BEF4F72EBBDD76823E2BE940BE346FA73D4CDCB63D742313BD5156253E1BDB3CBE936075BD1C8FF33E9685CA3D0CE012BF428A713E4CE4883EA3A6813D7069AD3EC02A7EBEA85B483DFD1482BEC225EB3EE69A17BF284ED9BC80BCEBBE5DAEA3BB808381BEB8B4523FC8689A3E13A888BE158EC03E903138BE50F726BD30A64E3FC27892BEEDE7083F33F92C3EC1177FBE1169B0BDBBA96FBDC6F78E3D525A6D3DE6248ABE9BA1013ECA9E0DBF623580BEAC8854BD876F263E17A552BEAF5B7E3DC3BF963C1C0D60BEC9BA4ABF9E75103EAAA7A93ED5C993BEF21BB83EC332823E4F9CF2BE093C37BD25F8CA3E9EDA513E1614C33D4057883D2644EDBD44C1BA3EC8A54F3FC44AFCBD40F6753ED2B66ABE4EA52B3C759E8FBECEA12DBE2915933E77A1583D5FB201BF50B2DA3EB64BB0BCF974FE3ECFF993BCAA6886BEE4B8F9BE01AB9D3EC73310BE43FC863DC6F8C73ED12D263F30A9163C4E28B03EA909853E560012BF70F5723F5A9386BE8448F4BDDB09A7BDE523B8BDC3921C3EBD59AD3E5BCC1D3F2F7BDDBD418564BE33FB353EF4B75C3CE27A803BD8B497BE22C346BEE07F5A3E173B563EFDEF2B3E5799B33D823CC7BE7634D03C9B7A56BE0B5915BED143D03EA86C48BDA6291D3D1D0FC93ECDB75DBF7717C0BE98BD303CF52151BE9665893E07202DBE0A80003DC5B664BEF73D303C61953ABE40121BBE075A88BD6A35AEBEBE5E21BE37DFF5BE9842223E892E25BFDAD8E33C2903673D97830A3EBFAA9F3DF5662ABE67D50CBFFD2025BE4DEA983E7A40053E13C194BE84A40A3DB98B8EBE7F4D8DBD1A5EB83E40FD49BE8EE571BE9AFFCFBECC58A93CAE33B3BE137BD7BE98B022BF66BA013E1D1B8CBE840D7A3E4FA1A0BE2D54A6BE6E81963B5CFA543E4C2DA73E77A564BDCFB943BE9344013E233AA33D0905DDBDA3A8E53E12C85FBE2721F43C991BA4BE14C4B5BE28612F3FDFB5563D04C48CBEEF2C25BE6104BCBE1E7E5D3E4262CA3D3B222B3D040486BD664B1A3F94130BBE1BE18CBE9633263F5EB2C43EFB3701BD8784D63E3664083EE057143F6EDEDABE12A1383EAFAE653E5B4A0CBE6B95B2BEC717B23E8780FB3D3CF5DF3D38C6023E8C04893D30428CBE8E66B6BE4FEA983EA15F59BDB7ECE53DD1946CBE30228E3E1F88AABEFD78C2BE082CC7BD9E0BBDBEAE5649BDBF7E0E3E2FA3063ED55A373E55DD04BD53AABBBE5073A93EFDFF343E6AB791BD0659BABEF43FC73AE1D1B6BEBF6CBEBD059BA1BE179EC0BD4DB6CABD524CE83DEE09C8BE201AAC3E4E1B94BE0795243E155F62BD3C75D33EF88FEFBD9B9DA3BEDCDBD8BD0670DC3DE7A3073F1B9845BE23C1BF3E5FE026BE7EAFAF3DCAF322BEB82F903E9494143FF21E553EC652F3BC56C19F3EE0250D3E98FE3FBE8F883DBDB9A663BE35AE57BE64D3A73D2E3A913E3863C0BE928496BDC1659CBE3D95BABEECEC003FBD0A26BEA568973E41ABB63E77A59CBE26F715BEF8C3753E6D01D53EBCFD223DD366A2BE3A786BBD94993BBF4E0DD43EA1622EBECA05F9BE2460EABD3DDFA7BE71AAC03C32B1F83D1A3DE33E8BF8DB3BCD623B3D2E0D71BEA00E7BBDE0316E3E8C688EBD08DBD23EC56F083EC9874F3E6830CDBC9CDB1ABEDC6BBF3DB0768B3DB9482B3E6576EB3D3837AC3E4B950FBFE1FDBD3E808C85BE2690353EFD17BD3D3A70E63D558386BE5AA8B03C5AD75A3E770D9ABE7440B6BEA240A9BE3646CFBCF2EAB43DC866C1BE3F1E793E162638BE04EBD83DE03533BFB91C6ABC3147A2BD65E291BE11D71D3CFF08323D09545A3E5F7198BC68576B3EDBC5AEBEA8B9093EE6CDC1BE7A7670BC054702BE0A186A3D64446CBE512C2F3D8B89873EC67D283E7FDF403C77D92D3EAD0A283EE78A96BE586C81BCB33DE0BEE123903E4C594B3E3FAE8BBE6674A9BE901A05BFA7A874BDB7DDAEBE7BA6193E99799ABDCFAFF7BDA2D9F8BE5DC981BD99BA783C20B0AFBE2BBEFB3E410383BE5FC4E2BD78BCBABD544878BE7E5C3B3E2E0EC8BE2F02513DF2CF53BE58D57EBDE7E1073DA260063FB48959BDF38CF73EE61B093ECC9A47BEFE9539BEB3B11D3F17BBAEBED5496A3EE3579ABE8118123E0567CCBEFB9B53BE5E27A73E3EE9253DDE292D3C7DCFB5BD2257603E67C8E2BD4C87FBBDAAD9193D8D870F3E4694873BAA0DBEBE4280873EF43885BE751E553E65C69C3EADF51DBE8B05333EDF2FFA3E84337CBECE1CE43E3737713E5CE602BFDE22093F9CDA5DBE04ABCA3DCE49843EE53E323FEA79BB3E01C1D7BE5D2E0E3E930409BEB23FCD3D324EBABEDC10763B8D2759BE0297C5BD979FA43EA84ED73ED3FDCD3E2E4C8BBDD9D8743DFAAC683ED6FC073EFC0494BD87E42D3EADF89FBD2F5A033D24866E3E53B40EBEFCFE23BF1F5F1FBF8F379CBDD1DF7EBE919C063F147AF03E0328993DC936773EA5DE0E3E18E71DBFB0A1E5BD409E303E66C9A73E8614EE3E417430BFEBA4CDBE2EEF273E727FD1BE8C5479BEACA7C43E987B6ABE0252933D92A38ABE559E7F3E4DC89EBED41CA53E9CB98F3E4FD7B83E320FB33C1A59683E166C313D244C103DD38D9ABECC7EB93E1B2A9BBD3E718EBE6E34E73D044BABBDD9B070BE828D023E0C2CA43D7F0F143F4EEFAABDD36E053EE8BBA3BD5F240DBEEFA9123E6C271B3E1EC9563ECB76083F2A09EB3E6394033FBC821F3D6EAD513E93F7ED3E88A5DE391A7234BEE01FF2BCB264CB3EC58F8EBE6A21A43E",
      torch_tensor_96_torch.float32_1: "0x04000000C3BAF43E16DA82BCB028063E2DBC4A3EC544DCBEC24303BFB4ECAD3C82F0B33E72FA89BD1356F13DFE59DF3E714584BDE69E14BF7E223EBF1509E4BC8254B9BEB7A71F3D27F16A3E425CB03ED99A01BD893E8C3E7DE80ABE6CEC8B3E9A30BA3E29E504BEF80F42BFE803673D22AB8B3D6A83213EB589423E93FDE0BEDAF904BEC0A6B33DF6366F3E19BAB33E44B5E5BD9A52BD3DCD8BE7BD1A0C07BD6598633F9F56BDBD11700CBE071673BE93BF94BD00C0B1BEF0DD903D7AF76C3F3CB338BD4252AEBE700ED9BDCA98693E3209EABE3278B63D238300BE7283B5BE961892BE32A4CCBD8D14263FCADA8CBEBC80143E62276ABE0E4038BE3096BF3EFBF2FF3D7921EFBD5F6BD0BE7063403E5CB107BF9FB7D23E121F39BEEAF8963E62A9E5BE41EC743E2AAD273E5918423E1338AABC2980D8BD5D69963C6ED8813E7B2A2ABE54C191BDBC195C3D853344BFB00BFF3D20E3A93DF0EF453E499BB43EA44A273EFD351B3E8940073FD33702BD0E48BFBE24B5303F20EFC13EEFA37FBE7B4766BD",
      torch_tensor_32_96_torch.float32_1: "0x04000000608726BE1945C73D87C04F3EBD90613DCDEE89BE916EB93EEE5AEC3D7AB167BE16859F3D6858F4BB2C11883E84739D3EE47EF53D7FF80CBF6B4189BED76A333EF30B543E745E883E722A07BE7CA6DCBD0E71C83E80062BBEDB680D3FDA5F3F3D519033BF0E8CF4BE3A85783E7A2C8E3E7CB22DBE3B03E0BE5F71FD3EBD6013BE10A99DBD4D7E6F3D0AF24F3DC6159ABEF6E5DABD5D3DF93EE0881D3BAE8E023ECA64AE3C48905DBE2972B7BE621E85BE470D113D902E5B3E227C4C3E3ED98DBD595900BFCCC6C1BD56A1913D42200E3FBF85D2BECC9765BE01248D3E00C672B9DC216B3E7D6E0DBEAC099A3D584B83BF913388BEC8ECE73DE9B0CD3CDF3C51BED92A733EB4592C3DA147C1BE362EA73EE233533E24F88F3E64F6383EAF5CADBD7B5A3A3E62538BBE78D70ABC737C2D3F84ACFC3D0679D4BE756614BED337903E40990ABFE2311BBD5AB70F3F2D74D8BDE6BAA9BEE6A8BA3E8EDAAA3D4A91A3BE7B5F38BCA988EDBEDFB8083E88EF2E3DC66956BC747EC93D3F0DD5BE2B2C833D3CA6B63ECD6B2FBE671D123ED4EEEEBB719EFEBD4A8286BEA87C573E838403BE116635BE17E7C8BECA509ABE27FC5C3ECAD618BEFB4902BF3305A23D367065BF8B0E1D3EF2884D3E8DF2F7BE0FA134BE137C81BEAFB3B93E5A32683E3C2BFA3A8FE8F2BDA34B82BEE68E9D3EC7D643BE25806FBEB01CF03CCB03053FFC2A96BE3F4BA4BE25EDC03E57129C3DD4090BBEB09CA5BE7614623E98FCFC3E3057BD3E3CFC0BBFFE290F3E43DE363EA9C3733EBE4E2EBF55BB693DB1BD76BD7A10BE3E022802BD33A1EBBEDB1EDDBDB4CF6B3EB0E8D0BEED54DD3D9FC30BBFCE0C3C3E6499B5BEFE2DB0BE267E233D9E8C933DD8B8A3BE412DBEBEDF9693BDE140813E047DA2BDFE6893BE9DFF563FE15E9ABE9C2170BE86BE59BEE260B83E9C743CBFC4FFAFBE9459253E2D65F0BDAFB80A3FD31EBABE2BA206BE265BC2BEB30D413E750C8E3EAF574A3E54CB873DC8884E3E5D3EA2BE9A8B13BD217DCE3EB55AE43D519DF0BECB00CEBEDF2C273FED4DA3BE2396A1BCD43293BE5897A53A840A00BF537E08BE0A4203BF993B6D3EB29581BCB6FC683FD1FF0B3F7546A83E3754C4BDF742D53CCE2B19BFD49C0E3EB4E8403F444DC6BE9ED380BEA247673C9824E13E9CEE833C4F566EBEA4C2743C0809FCBD3DF7EABCE3A5663D30824D3B320C9DBE2FD3FFBCB8637CBEBA851B3E1EAE893E8BFE05BE4630A43EE76BAFBCBA8F6ABEC008BFBE2B44EF3DFE6FE4BC004AE6BE7E535CBE1E939FBDAC981BBFDCB74B3ED63727BD7066B8BEDBFF9E3C7A922A3DA0D372BED3D3043ED72CCB3DC32C00BE9EB721BF6BD3723EEEA011BEB2E567BEFEAF31BF15E6013E3DDC9FBDA68BED3EA67BD73D67CA3D3D03F0103FFC0FAEBD5651D13E2AE2A0BDAAE210BD8C63203E28D982BD169DBC3E7AACB5BEAE072FBEDF8C103F161CA83D15123A3DAC9D913EC615DC3DBBAF2E3DE5C2E4BE0035D7BDA0F6E53B1010653E5B737BBE8559A4BD286B8E3E2289DDBEF5706EBE3F6E2DBF1CBA583E02C2163EB575F13E63C94EBF5431EA3D13C365BEE28D703E58897C3E415C193FC94222BE1B27EFBD16ED4C3EE8FBFABCD2848ABEB953F4BDAFC45D3EC2DFABBE35781B3E129FC6BE91E6A23E92D1DEBEF2D285BD011949BE995A503EC12E50BEB9AEAE3DF10595BE2CFD653C58CC1C3EF9EBBCBE6C94913E8E66BB3CD407BA3ECA751DBF44CBFBBDDA1699BEB63E1FBEB3B9923ECFB5BE3EFE3C393DD61409BE1229033D5AA8A93EC67BE93C3E5F8EBED0A55EBDDEFAFBBE8F162F3D7CD4DB3EFE3DB7BDD64969BDCD6AEBBDBB8B593EC0ADDBBE816093BE6117B03D32F2C7BE3D1F803EFF52753E02EB29BF4D9839BEEA6C94BEA04169BC62FE463EB72FA0BE3A71133FF47B34BDB2072A3E99E3123EE56AA23E2E45CCBDD6C708BED27F9C3DA133D2BE652523BE0658D6BD84759B3E5868383F19049A3ED0EC093E690E153FB4478A3E8D7CD4BDC1A783BEE8C125BB64C536BF890E383EB29AB53D6854793B96088F3C0B68EC3D7AB3F8BC9E3FB33E32FD823E958534BEB5E9EA3E08F5A4BEF9B9FF3D573BCA3B6F8DBCBE31E23ABE582D883EDE7CD9BD85CB713EF73621BEFB759B3EFB1C5FBEEE0EB0BD9558C83EED0498BEEACECABE005416BE111D34BDCABD643F79679EBCCA5B463EE1D208BD1BE1AB3D5B220FBF2BCD8C3E6D7E873EB26F92BD77F838BD3E9AD2BD1488433E225F0BBE831603BE745BC23E36716FBE2A18D0BDE365EDBC7E590DBD573AADBEFA56E73DE9F51CBEB29B56BD49BC5BBD6AC307BE04799C3E900A80BEB75627BDC518943E5EE7793EC9CD7ABE3E286A3E3169B33E72AB5A3D969C0C3CCC740EBD012C5A3D27CD943E59E0C6BE7720DEBDBB8334BFD286B6BE428544BE5A0169BDA988E03EE2DE163ED809213F697F73BE5E750DBDE4D82C3DC60AE63D18C647BD4391F5BDBE6C983E6F33CD3EE04C6A3E5A4E0EBED95145BE4E03A53E22B7A43EF00E5EBE0272A83E2FA13D3F5DC4153D99968B3E33A83F3E16A9473E861910BBB9B385BEB47E6DBDC79A0ABE1C8FD9BD367B303EB8AF013F8429D63C2167A33E8868043FC5B6C53E465CDD3EA996ECBEBB0115BF567C48BE136306BF8093143E42B3BC3CEB45803EAAD36ABF95208FBEB77A413EA3A189BE3494A73EB350A3BE769AB6BBE1B9783DC47F803ED487A93E5C9F0BBF54DC983EAA3AE53DCF4227BE74DD933EE042F03D1486C5BE9FF0893EE2452CBE5809283C8862CC3ECAB1FCBD30BFEA3E704DCCBE6C2A1EBE9C1F423E67D8BBBDB6CC923D356B9C3E0C60933DDBC24E3E030D0C3DFCCB9EBD743ADD3C36E11F3CF1513E3E762B57BD4C7268BE1242143E79D6AE3D762023BDAB27523D83E841BFDBA3AEBE8ACB213E6DEA973E171D35BE72F237BE122A183E754401BE7624B6BEE927E43E10C502BEE3EA2E3EF176B6BE7481B73E6AEFD3BE1F884E3C76B9AC3EF43E53BEF7370A3E3BF9CD3D9A387CBC31D6B43E7017AB3C69128A3E2807203CF18249BDFFECD0BEF6E04EBD7298DD3CE120483D1435193D4E5C21BEA182683E0E1250BECF2D00BF50DA893CD9884EBDBBB8C2BEB6B2B5BEE53894BE9C5C86BEE271D83E4FF7D33E9C13BEBC2F18373FC720873D0F7A2E3EAA56DABED8F2BB3CA44F02BE2A5A673E3CBF983EE35E0EBD59F44DBD2852073F5C35CABEC72BA43EE0CEFC3D47050A3F7A2038BEDE9F153DACFB30BE5E0BE03DBCA8C0BD570D24BF3C85913E1775AFBD4CF698BEB187E53EB109233E751932BE0F132D3FE75CE3BD0977C23EF3B7A9BE6C6914BCAA085D3E676B1A3E169DBA3D57F5223E8C9F08BF2419A4BE91F2443EA085B93D46903A3E786BAA3DB076C53E8F6FC4BED0D8AE3EFDD1203E34AFB8BD86828EBCCB1CD93EE73C333EF74C5BBF6CAC863E7BCEB93D185E033E97D615BEADA503BEB37614BF36FFE9BEBC35B83E0811E2BE4C58A5BED436083E95A6873E0475E5BE539C84BCAB218B3EF7B2313F7B15CA3EE6DE9FBCB772D93D42D576BE4A43A4BE4E017FBDD8A36D3E1EC9153E79A2983C4A2F023E08AD95BE50FF81BEF659FCBD7A6825BD5F93863E6B78F7BD92EDC83C5E7EC2BD8ECD74BD9693DA3DF35EE73DA3AC8A3E2ADA0F3E8F46693E9A28B2BE143A833DD8B499BD6E2539BE47E92F3EB20128BEF8B4A6BDE26E463E97B467BE7875F73E467A4C3F713DD6BE9574623E0C61993E8519FB3EECD577BD050DDF3EDF35BFBE5FB71BBE25B6963EDCC78C3C72DA57BEAFDF1BBE161D73BE68B9353BFDDC353DEB0C123FCC3D1ABDA5D415BEA21BB2BD5C785D3EB6EE023F65A111BEC952DEBE223F47BE56FBE4BDF15D31BE902D2A3B5B0192BE9C5EBBBE70F0F1BC08620D3EDD6C93BE468A303ED5F511BF563B8CBDE772B6BE2A6BA33D77BE653E455B093F6B5BB53E172A3F3DA72246BFFC9F363F9F540FBE14713F3EB21D29BE533055BE67CCE3BE798C733E381461BD5008553E27031BBD761A36BE466BAB3D89A4E3BE086C383E33698CBD087048BEE955513ECD1593BCCAA3393E60F6483C3D6FE6BD6792F0BEEB62BABED8400E3F5E701BBE7AB5C73D87204ABD3971B73C96A1223D5EE4433E66A0D3BED60FCEBEAA74D5BD989BA1BEC4BE613ED11640BF3DD0CB3E33D34ABD748483BC0911ED3ADA98E83EBC9703BFDF40D0BE34F6D93DF65661BE7374533EFD1A0A3DDA05103DA44F49BF9C0369BEAA4FAFBEEC6A2D3C5144D73E3F728A3E0260C3BD18EE8EBE3875E13EDBED8B3E78C3E93E7B19463F7CF24DBE7CACB43E42AEFE3EED89DABD6CFC883DD6A2CDBE08AF193FE7C8FA3E8FED5C3ED83191BDEF0E8D3E6BDE2ABE8EEB993BFC157BBEDA68893E953888BEB580C53DBB67153E7CCB09BE78A8833DF37105BFDF354ABE925DACBDB27A8F3E9A0AA6BE692CA3BEBBEF053EFC2B6DBDC022133E5FB0EBBD661036BFA3C4173F169AF63EAF37883E906D153F1B29E7BB9FF288BDD8541BBE94510EBF4008673D941F093F64CCA93EF16C40BEE463503C604977BEF015A6BEAE7CBFBD972E253EA0C74F3E8C5594BC2A8FD1BDC9983E3ED96AA2BEC62E87BC4E9F193E54DF6A3E9A0C0DBEFF79943E4311943ECF4511BF6E6EDABEC75CA3BD449B3B3E2F3D89BE4533DB3D940538BD650CD7BE1BFBBDBD5092E93E0B08053FE569A9BDCD53F23D4140713EEB880A3F8DBE833D77AA063E80D99B3EC2529B3DD806DDBD5E59133E3029323EE7828FBEF432463D7182863E8868733EC0390ABD425981BE6E89383E73D7CABD1D81503EC85951BE7EF150BD00AF1EBEA494323D3C37AE3D9C5745BEA3C76B3E30D9CA3EE62D263DF8C798BEAA1A113FA22F1BBE5CF5693E8620EA3EE8D5CEBE86E67CBE0EE306BE4D359EBE388D553DE01114BFD2CAB3BE2466183F515B14BEFD3E22BE4965A2BDBA7E0D3F4CEC28BE001B413E7AA8933DBEACB5BE740D503DA8FDADBEF82B82BEC78EC0BEE08850BE233624BF3A927B3E02E41EBE6428CABEDB52E13D91EBCEBEDEECADBDD42355BE1CC49E3EB1F4543DE31BC53E39DB54BE262AB93EEEA26E3E14E8063E2F4ECBBED74C8ABE541D293E5AA75C3E09AA103E46EED8BCBE5C2D3E3B4E33BEA4E7A4BE5397F63E4070B53E15A1803E279485BEF9FCB4BE50F88A3E5E64113FF57786BE34458E3E218DB6BE3E1E4EBE76FA563DF29731BD24CE3F3EB1DB3DBD4608483EB898A53E1A3304BE39DFC83EB91E95BE0BC85DBD22DBAA3D8AA49C3D431782BE783D1F3C98BCBA3B1DE8283E11F178BDC2A2673E3B4CA9BE4C7828BD0B29ED3EF5E58B3D0890183F7EEC0C3D54D389BDFC0AB43D4C43A03EC8EA08BE02406A3ECCB6B9BE780B843B58640F3C8403183E9A6FE33ED6240A3F6961B6BDAA2A7ABEEA6FC8BC030EA8BCA32D81BEB65621BEC49E1A3F96B9BD3EB12C5ABE6A5CCFBC881CCCBDAB6B14BFF4A6E8BD7110563EF66B2E3E0400D9BEFB5E143FCFBD963E48F5D6BC520513BEF4CD82BE160A60BEB90F2BBE776D133E7EC616BFB0B3A3BC5B5B5C3EFEB128BE76009D3D4B925DBEC4C8BFBD875F09BE8C23AC3D02D5843E2F3AC33E5093553E1131FF3E4A5673BE72C09BBE7B41D53E941450BDAEDC883ECA4105BE476CD0BEB893963EBB40023E999A583EA1917F3ED381D3BDB5E8993E978B923ED606323C35E18FBC7C2AAC3B7528A4BEABB0283E6CEF603E8E8CC43E603B883E5FC01FBE73C543BF0E457FBC78E4C63E172083BED204943EB2B315BF84D7943D207F813DC51C38BE5D62DD3EE99D58BE802F043D45FD803E263F8C3D44D970BC87B621BE4C80D0BE5D42813E453803BEF89092BEC8569BBCF3CE6DBE840578BE367251BE72811E3D4E05503E62D58E3EFD3B3C3E47BDB7BEB14ACD3E54E76C3E14808ABE830966BF90B3973CC141983D8718C53E007C8BBEE344CE3E02DC413D15CDD43D1A6F06BF1E4BD43DF83156BDFFC20E3E901EB6BD92822FBE3EE6A33C06A9823D386C153EC9E95BBED6D0213E71090B3E940AFA3E0A2012BEF548863EB1123C3E8D7A2BBE0F92583E6848863D3ECC783E1944813F116216BDE692F9BEF4C123BE59A3E43EAD8703BE2636903DA0A0F53BD5A34FBD4C9CC6BD15621ABE51F29FBE2E3C483DF746C6BD8D75B2BEE4E6A6BEE6825EBDD2083FBE7EE8F2BE57CCA8BE3AEAD73D0E269BBE340A09BE4E21EEBE5064F13EF484F1BE3CE6713E14AD4A3D786967BEBF3434BE1846433DE0668E3A2AAA5C3E230FD5BE2CB5EDBE689383BDE6B9C7BDFF60E4BD80910CBE2EE9CE3D4153FE3E7A3916BF39D4B13EA8BC8C3EBC0740BE2C45873E788EF4BD0440293ECC301F3F51AFABBE2C4EB8BEA7BF9BBEB72D353EFFFCED3E3E11803E499DB5BEF6AA0CBE0BE0913C98CE3A3E53D1DEBCB704043FAABBE4BDCEC0F13CC95D07BF80F523BD82EEC7BD45D680BE36EE81BD1E84B4BE1CE4283D1ADCA1BD81E0053F0ABCA43EEB79653E8F293FBED7192F3EF4E803BE0DFB193E3BD8743EBAD5B7BEE73C493E0CB5BFBD540164BDBA9092BD90CDFEBD917514BE5F2B483EEE26D73E2AAC93BD45E28CBD769AB93E32B020BD59DBE93D0606C83E495B133FD4053ABC6287963E3AC47B3E736EFFBCA03DB5BE303BBEBC8EBAB33DCEA1C8BC2FD2063F5AF180BE82BB87BEDE0A82BE870651BE81C49B3E12FA78BE873E653EB5F1DEBEFEC2ECBDB4AB743C776B623D8C16123C86B53ABECA4FE23CA380D8BDD78D3DBE169341BE1904C1BEEA9024BE0D14523EA0988FBD407E45BE2D2FA3BEFE9B413E6CEA33BE87C3BCBE68615B3CF8D68A3E076BB93E17348BBE4091AD3AD89553BE62D830BE3814B2BEF29136BF4E5E63BD9F19F83D67A11B3F89D6BB3EEEF30C3EB8EC61BE7D34C53E9798D9BE198E393DA7BDDF3DC754843E54CF993DF7DD15BEB847713BDAAFCFBE1AFB93BEC463C33C5B100A3F8188523E3662793E45173CBE1F3D5A3E140F82BD06CD72BDB3741CBE6CEC633E5CDF933E6E3C1BBEA65202BFA45C80BE2E06AA3E789DA7BE51F18C3E50B2193ED53DB3BE3782923D781F57BECFC3F83E2D65333EA95D85BDA889B1BDBA19A83DB22D32BED13F423E503F5CBB87802BBD3288CE3D00CBEEBDDA007EBEA2CBE03D38BF00BEA65D6C3EEEB6F23C6AED3FBE9E928CBCA73C6B3EAC79F2BED2FE283F980AE13DBE4D7CBE59177A3D22FF123E2C25593D1D4A69BEC24076BE4D08A8BEBBEEB73E315F17BF78B2DDBE89F082BC225C52BE63C68A3D523B083D4835E73E6B34933E8C9B85BDBE847DBD92E75EBE0FF2A0BEBA59213E712FB73D4B3FA23DC3C2F1BEFF751E3FACA1B9BDF79762BE3AE8B9BDE969283ED3B818BF89C0A43DE64E1EBF512F133FA2CB053EE9C621BF38D60FBE9A796CBCE749CABE81A501BF6C68193E2A933BBE0D15203E2499A13EF316A93E526E0B3FB67D82BE577363BDAA0CCABE121B0F3EB59B67BEB601F83DA7A301BF6E34CE3EFF45343D3BB673BE202C793DB6879BBE140937BE79F997BE8C8D8C3EADF0103D309A8BBD471809BF0D9890BE7CD7F6BE931F90BE196DE03D28E2683E654B1ABFE4321C3E6FE7BCBE2361E43E62111D3E2994683E0936893D387DB33E36FCCBBDA33312BDE44D183FE9E16B3EF0EDA23ECE9AA6BCB251C3BEE6E98D3EADE7913D26734FBE2B9AF83E416B60BE7BA3733E156C8F3E8F564F3D0B55013FD0C83BBE3286933E348D5EBDE91F273ECBDDE1BDA8D3D2BD6F7F733EC41D68BE6EC9523FBA823B3FEF3A59BE4DB25EBEE0CE843D6A760B3FF2D5DE3EEA03833E75577C3E746162BDF932AABE8B54FA3C15A9E33E1C0E293E168A703E2A90473E09E954BF0B050ABF4ABC9B3ECE2C6EBE6662813EED9871BE8DBD943DA8DC973C8C62213E1C2C38BD5C0FE13E796B4CBD33FB99BE4ED4183F10D44ABD449EA7BDE69F69BEFAC134BE7D2102BE1C8BA53E6F814B3F79D848BECA3A963E1FD29B3E50D4B4BE09B3F3BE3B0B843DC835E83C03D8CC3DD574AABEE3B8E83D9406E8BDCD64FD3ECA73D7BE1852083DC2A819BEA1B41F3EB8D0973EC9F4A7BEDF8E853D04DB26BF061E543C35B3BFBE3BEA093E37E79FBECA8E4ABEF01921BCE534D93D436BECBE5E0F9D3E3220AF3D1A1D1F3D95A4E8BD90AE053EFBCDFF3C6100CC3DA2EA41BEAE09EF3DF67458BE98A11CBFDF567EBE8ECA6D3E08585FBEA70207BFBDEEB0BE8D78153F5B9FF63D9288F8BC1CB2453E91A1333DD753CFBEA02B2E3E0848EDBB34A758BCE108AC3E5AC1863E3170F7BE36E7E4BD52C6BBBE174CD83EF890DE3DA81A00BEC4653B3FE4A3303EC605C23ECF6CBEBED1DC9CBE7FF7FF3E34BB83BEB31D173EBE0F82BE8F422F3EFC02093C54DE273E0E968C3D9331AE3E4181A33D67A689BDD74D5DBFE7805DBE1446B4BD5BBC263EADA99FBDD6D2BC3D17E4E43E503C93BD49061C3E713A633EF395A93E3678843E533B0CBFE8BE80BE7C9A853EA83384BE2F7458BED3F25F3EBE91E13E5936B63D14A105BE92E95E3F0A45ECBD5DB7393F65AE9A3DD9C18EBCD98692BDC2BD953D1267963EEF218E3C1CD0A43ED6C0893E5EA1F53E7C0F7EBE2A3609BE5B46C13E0C1E993BC87B26BEB2DEC33E66CB073D32F4E9BE934F2B3EDD9BBDBE1EB8833E11F02B3D3FF377BEDE4F073E329D2B3D82247FBD3975AE3E6422253E6FDA3BBC9EC99C3D11AE8B3E12E483BDB1872BBFBAB88D3C1337B6BE637A1E3FD297B63E98F3CE3DB38F53BE3B7C173E59CF2CBE5BB2DB3EE747513E13F1D3BDB52F1DBE5893483F96AF933D1ED0B0BD70FB3CBDD62E803CD7A8363EC718063F44389C3C632852BDB283B4BE85FED73E7C86133C876797BD858D06BC3ED6E5BEBA2BA03EBF4E5D3E3437B2BD6AD3EF3EEB9C023FD5C808BED9A73E3DFB80083F5EB507BFB2660DBEBE5A743E8076A738EA5BDF3D560410BF34BF1F3F6E07993E8C64873EFF8E743FF9BAC33E176F67BDA872B93DFBC3BFBE329ABABE9A5623BEF0DA3CBD283087BEC3DBD83E4050863ED1238A3DC6B560BE2F6B363E22F0DCBD6189833E4196E3BEEF4C8D3E29679E3E68E49F3DC1BF0D3FC00806BF110935BF083006BDD960E23E6C335F3B567EEB3C6A2810BD1ED904BFAA1F28BD2B4E4DBE1292F8BDDB6E443D587EA33D2BD6A43E919E65BE96159F3CC700DEBEBFB22D3FF8F60FBF859488BEE77F00BFDB76ABBCCA0836BEBF782EBEEE78AE3E09689DBD63D70C3E143A0E3F10EACCBE884A29BE78C2803B21E787BE324D24BED8239B3E08C41A3AE8E2BCBCE7360FBE4A771DBF03567ABE9FE4E9BEDC29B4BD13D1C73E454CBDBEB27E19BECF19B53DDB6856BDA51F223E0DB68E3D4285083E4DB8173F9439DE3E1237313F3949CABE60AFBB3ACACDC1BD1E2BFDBDAF63EBBD70C1F2BEDC3D8C3E6A8879BE14BF963EFF62263E10B4A6BD6AE78DBE04F98C3E9010FC3D131AC23EFE3137BEC6DA383E660E08BF956CEABE7120CB3E040F9B3E580C493EDFA1D33E56B640BDB2660EBFB0511EBECE0299BEA32E14BEB34AC5BCE2E6DF3EB4DFA9BE1D7280BE744F22BEFE11613E65F692BC3BFE90BE2FF9093E77CCAEBEE03BB83D6A1E1BBEA716EBBE362FA33C49CE22BE349FBBBEF6BF853E49AF72BE331D0FBFA1244E3EC98052BD29111A3D1471AF3E5D76973DE1A563BD7336A7BEF9B618BF8850183E214AA13E1F677BBE61A6B7BD3E1A90BE8A90DDBE9EEDDCBDF27834BD70A1C9BDFB851A3ED60B173EA22A273FCFD76EBDD35B5CBDAEEF7EBEA97024BF5239FBBCCFCD673EB05ECF3DFEFCB4BEC32CC0BDC153683DF4A00EBEE3B9C73D78C0E13DAEF54E3E71A5263E8182133F8789933EF094AB3EC4B65D3E79D911BD58C977BD8DBD95BE2FE18B3D948788BEFAF47D3E06FD70BE9C04F83CD45FA53E7451A53DA32786BE28D21B3E354FEC3E1307583F1B5B95BE7F218FBEE8AA22BEBE24F03CBDD3E1BECE8143BDDD11663D9509B2BC9FB2ACBDE831333E010550BEECA2873F730DA0BE55AE12BE48C2653E2BC8D63ECBF7083F6C251FBE0A7A0B3F14FF2DBEAD19BF3D7DE3FD3E000B8C39BE3FEDBC0911203E691678BE3604ADBD9E1714BEF01248BEB6A0DD3D6A9D9D3E09F0AABEEA330EBF382F02BFF3D79F3D0F070DBE40E9E1BEF16F84BE8CE0853E1DB6623E1B67903D0F182FBE1860263EB914E9BD14E4613DE5FA2A3F3EB288BD30B422BE73C4E6BE226327BE28261EBD0915D43ECD588ABE8CE3ECBCD8CDE0BBEDDF263DC3DF42BFDA71863E819BEC3E7B36DA3ECF17A13EB9F7C33DF5C09ABEF58C27BE1D30E4BED48FF13E106665BEAFD8F13C3554D8BD7634B2BE7ED0B7BEA80DD6BDA076B7BE8C6AE83C73E055BF1FF03FBE61134C3E226CCFBE15F2ADBE201821BD2F9C243F9F12EFBC009A1B3E1A0C2E3F6CA42C3D7CD9E33E073FD83D29CB1F3FE4A54B3EEA9D203E513AE8BEC36E0C3F18584C3E1C9AE4BD03E35B3D1D8FA73E55F411BE405232BE285187BE69AE0EBF44EDBABEFCCA44BEC8F2833B6D9DBA3E2065B0BEDC0B80BD2C37463EFC7012BEA7CE30BE7151D23D1B30B73E523142BD3A2716BEF7D394BE6D02E0BC06C6F0BC3A768C3D1CAEF3BC867270BE20A8B83E36CC133FFEB3BF3D558C5D3EE1EC76BE3D3310BD63CA123E3CB4523E5F0573BE7E1AA2BE5CDD823ECB4EAFBE9847FF3B809FA2BC4BB2383FEE3B22BF370CC1BDDF99A5BE4E47213EEAE989BD392A003F97D6AA3D6281393EACDBBFBE7A9D03BF28A98FBE207B2CBD4CD7713DAB5E1C3F3CCC223DA5BBBCBE621C263EF53A05BF189EADBD48A1BA3E4BBDAA3EF6655DBE54ED0BBEC44AFFBC235FC7BD984C9F3EFF58B23E3BEA9F3EF5A0063E0AAD553E3A29CE3C9F750F3EFF11A73E01B3B9BE192694BEA1B7EEBE62264F3D9584A3BEC29FAF3EE833113E2D39EFBE5554153DD41C0EBE0012273F684F673EF44D643ECF31EEBD8BB732BE8531D7BEF4D985BDEA37B5BE86EAB93E11159EBEBC7CB13E44A6AF3D34D456BDCB26103EE3B497BEC46AD6BD3EAF943E00D7253F0BE1B2BD1BEF383F6A549ABEAB234E3E5B2CFABED1813CBE56FA063FA7920F3E57E4BABE683127BD78C285BF92EC3ABEA93CD8BC5DCA553F630104BE2C689BBD25F7F9BD2C7C7BBEFEBC57BEEC4D73BEBB9A8CBD1564C63EEA4576BC0A00203FD91717BF819ACD3C251E143DA646C03D90B96F3B074B0A3E538C86BE38469FBE58B3863ED80061BE455BE93EE087CC3E704749BE8B8A1F3E6DDB353EDC4D7A3D69BEA23E4255953D6C5554BEF9CD30BFE315153E8AC6AE3CD49A843E18C9CDBDF422A9BD5E358F3D6C49443E66AEC23CE15639BE0A26A3BECF7201BFCFD248BE417E063E5A36DDBE7438D33DD2C24D3ED03EF93EE09E88BD6D9AD9BDE9E1093F356F00BE9667C3BDB69419BFFDAC49BCBFE555BE35F321BFB7FC2ABE0FE8B9BD6EF7C5BED9E5D83EFE9EA0BD6DFE5BBE4325A9BECEB44E3DE1A91F3EA8539C3DBF845E3E0C4B58BEBB82F4BC12C918BD47C9EFBE1497D8BCA8826B3EBA8555BD2CE21C3E19CD563E51133C3E65DF213EA233D0BDDC00043DD5C8883E9625253D514092BE4F03C4BEDC64673E9CB3883ED85570BEFE9073BD08F739BE89B20CBECF630EBFBB18ABBEC080D53C1533FDBED72BA73E5A740CBF3028A3BDD4FFE73EA79FC7BC6FF8B33EB14E263FA75F343D3C2675BB9A5AA3BE5C7D3BBEE8B2C43D4A12EF3D6C0C6F3DEC408BBD535EBABC7CFAACBE2F8311BF8D8C95BEB5D39EBE3C4D023E81461BBE22EF15BC6894823E1C5AE3BC5CB6913EF94E6E3EE08CC03AA0B7DA3DBED05ABE1875C7BD5ADD2B3D22FD95BE3E8F9C3E11FFB7BE89D00A3F7EDE883E2FA0ECBD113EF8BED013F9BE420593BEBAE2EA3E4FE8F93E3672DABDB0BA063D1289FCBE3F1B98BD7E51623D89BE41BD9B3CA3BE4EE4DC3E9F5660BDDE7B723E974BB2BE972B933EEDD84EBE54A8C33D5DAA9B3C436FC4BC5B11113F98FFD8BE6705513D3460DDBEBE64C53E6CFD423E411BEA3E7F6A863EC6055B3DBDB884BE5C5294BD0283523DA12932BE2372323D1EB193BE29E5073F5EB3113D3983D5BD60D16E3C9066EDBA2893A5BD7B23A63D869DD7BCA2BB18BF9C082D3EF68E95BC679800BFFEA94DBDAA584F3E4C7E503E0EB6EE3CCABA49BE3CA31DBEB0D971BE861DCCBD6A9E78BE5E2B7DBE5795243F6043C13E577DB0BEC5D683BEC531CBBDD5CB8C3E99CA9B3E3C8ECBBECBA5ACBEFDD7CFBD10DF683C36BF4E3DE9280BBEC355973C90B48CBE38A189BE68A0BC3E0399B33ED8858CBE229332BE544AD13DD6E2203E4B03ADBE547AB63DD220A4BD04FA643BFB05CCBD081028BFE5FF9CBCB88691BDEE8FADBE8F8CE73C687CF4BD251E34BE3D74653D9CFFAB3D3C87943BDABB0EBEA20EAFBE90EE5F3EB868C1BD92691E3F4B8CEB3E3EFC8D3EF08D19BD45A6CA3D7DF0CD3EAAE2553EEF89EC3E6015C2BDE6F1723EA0FF2EBBF5EF073F3ECCE53E677B28BDDC9A083F601DFABD91B9E33D15CF983EA89DF93E869D92BE2ADDA83CA5F7853E9EF251BF0A4B4B3EC1F8083E563CBABE525E32BE850E81BE08376B3E04E11FBD62395D3F3E007B3C82C09CBE6AC4453E96B76CBE78B323BE7AD1963E2CE4313DE92F463E5351963D427F8BBEFE87433E8DE0263E292F363DAEA8903EFA767D3C9935A53D2EE3C63ED62ECF3C97D698BE9996913A3CEC113E657F603E9305003FE293443E28EB92BA6C53C53A386043BFA4B7A93EB872A63E2B98603EE05C0D3FAA4140BE8E1A9DBD920A2F3EFA259DBEFEE3A0BEB91A0ABE4F2F89BD80F3613E7ACAE43D084EF2BD56A30ABCD07341BEB1ED64BE31999ABC957AD9BE48E356BDEED446BDA3C35B3EC575443E7262C33D6A2A9A3D86142F3F5080A83E5848E23EE22EC3BE2FB06F3E75B12B3D512A04BED41309BD7983D0BDD682723D8C11E33D09CF193F546326BC73A2053E4C212ABE069C073F4C847D3EB68A2FBEF64B2DBECDFF413E20292D3FD8018F3EEBB8983E78614B3E0043B83EE92CC73C2AC5DEBDDAEA713DA911363EC98E18BF6CA245BE36284DBE4CC71D3D8C2F8ABD6FB158BD2C219DBD455242BEC898B33D3B82853E5511843EFCD9503DB381613EAF22BFBEACBF87BDD2DFD43EF5503D3E2F8DA23C01E24FBF21B6A7BEEBDFCABEDDED553E682BB1BEA4A3853EB67EDC3DE6279CBC8DB4953E8605A33D47845A3F8767FD3C9BAE253FBA8263BE41C2053E6A1332BE38F7A03E844884BEC744ABBD6AFF98BE5B32ADBD97AE84BEA9A42EBF1D6A38BE3E8F133F1189783E30AFCE3EE41A2EBD368C91BEAC671BBC6C71E1BEC38D403E72F53CBE109B80BE98DAA4BDC96B1CBCD207A2BD8D0A38BD5BFF773DA2D0CCBE7B1B453E3E9122BE7261CA3E9B95183CE3FF95BD4C7E18BF2FF3833E2CB66D3EDDD5C43D47A1A0BE7AA431BFFCAB31BE74F5983D2188E43E3C63AB3DDABE58BD73363B3DB0932E3E81BC333E523372BC00DFEF38812E2FBEC36D4CBE608B0C3D8C2A5D3E4A19AC3E631A38BE597EA1BDD4FB523CA2A3863E90F2B73AE866273CAC1A50BEA1AC453E0C433ABE3C5E4DBE60BFB73D295AB33E0321F2BEB7F7903CF006973D6A95823F54211CBE263AA4BD5B69523E234461BE233FAEBEED11C83E24900B3D1AF67FBE6833F1BD30F5E23DBCAD543E9EF6A93E64D5D13E3EF2EE3EF007D53D0A2FA23E6B2F64BEB7DD8FBE85AE503D90C93DBE4430A63D906DC23EBEAD7FBE857411BD7E5126BE8F72C0BE3FB0D6BE0E0BC7BDE8DACABEF348C3BD14D61FBEE7D0263E1ECD2FBE6DEC3CBED651DEBEC3779DBE13F18F3E05CB943E597DCBBD49DDCA3D66015ABEA2E76CBE1C70403E7733A8BD2CEC433E5876FA3D24F2AABDC511C53E27CCB93E093911BD067C61BD784DA2BEC2E9503EF183C6BE7B62BBBE26C6FD3E3C31173FF3B2723E544154BF855305BDA87371BD21DC9E3E14D8013DAEAE55BEDE28D4BE0E6ECEBD8BB2663D277A5E3EB2DE96BEFCF1B4BDE0A9FDBDD0E4B9BEF71C68BFDAFF25BE9109E63EEDCA4B3EA2FD5ABE42800B3D9A5BDDBEAC14313F089067BDBA6A2A3E1511B73EC4660FBF3DF358BEA6B515BFE357C43E579D4BBE4B03BD3E75DCF43E4866C53E82C84CBDFEB19ABE4365493EA18AF63DF0139EBD86FE983D16DCA53CFF46AABEDB35A83E1AC88DBE93F84A3CB8EFF73EF2AAB23D8B19FD3E1D92E0BE305B803DA638CA3D37ADC9BD0C361DBE3FFC9F3E2FEE15BE6AE354BDC4E88EBEFFCB913EA5E97ABE782C77BE1574063E2A4B9BBEDCA6F7BD6A5A903D803EB73E0B3CC63C9E642CBE647186BD6162AA3E71A663BECAEC07BE65E6373E4F9996BED87F4E3DB0226B3EF73F9ABEA03D063EBACA293E9AB9C6BC20AFD93D47BD083F4FF6C6BEBA5FA6BD48E6B63DCCBCE93D268D123E54119D3E1EA03B3E613082BED4D904BDFA573F3D30CDFC3AF1BEB43E7D5A8C3D28C606BE10FA263F4CFC413E1AC55ABE6B377F3DBB4019BFD4594CBDC533263EAAFE3B3EAE92093D59D004BE18F7473E5CA5E03EFA85DA3D108FB3BAC21DB2BD2791ED3E3592AFBE9D5A1DBFA5F389BE93D4213CE6DAB13EAC89A4BE5526A6BE1DD71C3E5B9A203F9EBFB73E50E7EBBDFF72C0BD90B0C0BB3F7F233F26E338BE89FE2EBEC2C9923EA2CA213D237E41BDA2DF363EA69056BB5D7207BF60DB643E425E20BE636FE2BE08A383BEC52AAABEEB12BE3EAE7825BE19E6DE3DBC2AA53DDB3C67BF3E34F23D912A093F2234E43CC46CF4BEBE212B3EC9A00BBF2A17BFBE5882FEBEF52430BE761D943EFCD8963DD59380BE07795BBE18F415BEF25BC13D38B809BBAE16153F701531BE5E678C3EF538F63E12C35D3CC10322BF26271D3D9F70833EA39D6A3EC4C7CA3E2F730BBE1497BD3E6E5F8A3D3C99023E612E82BEF2894E3DA516B6BDE449B63E78A9913CD9B816BFE944DD3EB2AB83BEB87A7BBE9364BC3BA1FB41BFA083F03E25E9073E87F7BC3E024E8DBCD428003CF7950B3F392B1F3EDFA252BE238D993E64F321BC628488BE9C65EF3E2457143FC1FE9EBE94D3CCBC10C2AD3E5881893E183C6D3E0CFA6ABD31A3FFBD40F9D4B91DBEF5BDDA289A3EE22BFBBCB82EB43E6364F6BE6192EEBCFB9F983E71F8AB3E71013B3ED0A72C3FDDEC19BE503E693D284B8CBB82C1003F25DB97BD1BAFA9BC407B693DACA670BE56699ABD8B330EBEFE723BBDFBA2DB3DE62FA73E689B69BE3C5B863E8074D03ECCC2283CA532A83E31480BBFFAD4563D8A0A583E5B3C06BFA7F999BE8CF803BD8DA5BA3EAE78DE3E0864A63EE2FE05BF911FE53EBE6FA2BE34B93B3E8B5D453E753C403D2C4FE9BE685B4DBE05BBD2BE53B9023F2E9700BEFB1796BFC41012BF8608033FDD5EAABE9BEE263E5627B2BE1BB843BEE479043E05038DBED21460BE903B833DAC42CCBED109543ECD79393EDD3C8ABDB5BF2CBDAD76113F5D375D3EEA210DBF9F6A10BE86B299BE9BEC93BE0AA90B3D9007BE3D9D98A73E41683A3E2305623E2A47013E1E1782BC02A41A3D50CD203EF011563E0A657ABE9A6C9ABD5136F73E9F5CD1BDCF5DABBE880397BE06D8DE3E24300CBE4065E9BE48D6D1BDA3BAB53EE1F8173EA81582BEA09C8FBCED1F373DD5BFA1BE66D8753DC8AD6F3C8918C93ED76D0F3EE99271BE3C90013E9A438F3C70480CBFB3A5E53DE210DD3E1AE34C3E02223D3E2DBAE6BE5681E1BE7506F53D8024F9BD3C4D973DA190303F25246ABEED8EA53E981ADF3DA56EE2BD7574A8BE2D17003F5E4B6F3ED2329C3E843EC03E434C14BE38513ABE58C3B0BA472C553EB61A3C3D51B8EABC4219E23ECE5BB23D8A2355BD851E8EBDCA4C8A3D0869A73D0BCE95BCD1280C3C27DB42BE87D807BED49E893E64F2093D7147E3BD94859D3EEE13733C96BE06BFDB5EDDBE0F234DBE7A1D6D3EE00DA3BAFD9F3EBEB9B9C6BEE47F933E6E93DBBE64F03F3E4291B0BEFFA72A3F7B14D4BED953373E4E6B10BE24399C3E89FC853ECA5C333E3A7F00BC0F544ABDE1F7D43EF9C1CCBEE18C803D058B593EA9E039BE6F6F033FDBC9863E4095F8BEA1624DBE4DD9CA3E14E9F83C142F83BD821FD3BEBDD82BBF352E9FBEB6569F3C695A1F3EDBCAFC3E12C1ED3CA0BB71BB0A5DC63DE5DD413F6D2D81BEAE15A83D9E04C0BED04819BE28D5DABE0C86EBBC50C462BE30B7A8BE06BD97BE886B6FBE49538F3E08B8A53ECC5BAF3EE77490BE4A072E3E4744C4BE2996B33D69BE193DCFCE86BE513587BD8D2F003F8CC74FBEE4FD9F3D6D45F43BF3D967BD875B093F918EB93E913466BEA60EA83EE6FC9C3CD868683E786FA0BE7EB37A3EB3D5263FB6A6023D23EB2BBD7227023F2DE0023FA9438ABEBD193D3ECF03C53E0B8EB8BE40A046BED0EB353B209D953CDA8AB0BE2B4CCA3CC18EA0BDE06876BA1E8A123EE6962BBEA859A13D777006BF4042BD3EB8CA583ED001173EA2ED4C3ED7F296BCBF62B73E4A8C863D9D31183ECB9FB2BE86800E3E7604103ED0CD023D2AEADB3D6B4B2ABEB65300BE0F5EAFBDA7135ABD389CAF3EEFAC193F232FCBBDAB6DEEBD1023CE3DBC73B5BD8536D93D08251EBE842F06BFA91C6E3EFAF7E1BE89D0E8BDD82F253E01812F3EE56D303D9D15473F2CBA92BEBADD263CB4EB02BF8C77A0BE52F5CCBD6F9BA4BE51819CBEFD7C073ED75C22BDC76B8BBE401A08BE2B2A2F3EBF7EBFBEC19780BEE8CB6DBEF6E1D7BE12D2863C50D321BE4E7A81BE035825BEA758A2BE44D14CBDDD60AABE45E23BBE9C45243E72C007BFE8DBE93EBEA900BF73E642BEFF57B5BE9C03903D8C7F183ECE1B45BD00979039248A203F54148C3EF11F6B3E71664BBE0E7DF5BDABC3FA3E9C0646BEED97393EF7F2183FA37B8BBE641E083D1D90633D1C049ABD1D05993E945FE93D0A4D1DBE8BD7633D7EFA9A3D6B030E3DDDB0063F2BE70D3F5DB963BE648990BECF7A12BF60C8AEBE6EED4D3EF4E00BBF53FC3C3F2E171CBEB64B7E3E73BF96BD8C9F5B3F85204CBE54C43C3C81DFE2BDFC539B3D6F0D8C3DA4A1C83C624E74BE5568CB3E756C943E4B884D3EF7FC223FD62605BE6A50143E7177F53C70D2E7BDD2DE0F3D2D522D3ED4B0223E8A99173DE25F943EED8C1BBEB43D9D3EB6962D3DFCF9ADBEC4565A3E3545693ED2A3BA3E8C29233DAACA9CBD0B2DC83ED1AAEC3CF2AF2DBE725C1E3E8E4D0D3E7B5BEFBDAB31893D1A817ABE1673D5BD2F8E4DBE9181C53EE8AEAC3EDA039E3E36F9C6BD204DC33DD6AC453EC73F973EE06B073ED027543E42C76D3D2C7F06BEEA072A3F631ED23E7859013B171C333DDB11AD3D",
      torch_tensor_32_torch.float32_8: "0x040000009D41803E1F293A3EB1AC8F3EB8ED9A3E9E361ABE8F35BCBC8F21D3BDE6D79A3EC82D81BE8313D2BD5E4186BE423A913E1DFFA93B93582D3EF2FE1FBD8A853DBE3489853EC497B63EB587B83CB4C8173E5927673C375C513ECD241B3E2C1E95BEE76D48BD4D661ABF6B472FBE959A853C121CDBBDB6312DBE625BA33E79A2FCBE",
      torch_tensor_32_torch.float32_7: "0x0400000074E2433F9B96983F0ED46A3F1812BC3FEC94463F81C6933FFFD7753F16EF353FB1BAB43F512E973F099BA43F089A753F04C0F83FE0C3C83FEBF35D3F8F573F3FCD82783FB88AC23F4EAC6D3F110B813FBEBB593F50A1873FF47F153F38331A3FD899993FDBDC703FCB0E713F7A9B333F86D6AF3FB00A953F30A62C3FE4AA403F",
      torch_tensor_32_torch.float32_6: "0x040000004E61403F1EA099BE567A7DBC07180D3FA7500C3DA09EA3BC7A0C383F9FD38F3E60BD09BE6BA8613DEE4725BFE08FCF3EF9E9BA3EBB4E633D525A2EBE0000D73E8198F5BD33FFC03EBC73FE3D9617023E9BE616BE9D8DDEBD6090B1BEB15CD63D065F12BF3B7829BD496714BE92DC803EDDB28DBD03C7003E9F13D23D0E01B73D",
      torch_tensor_32_32_torch.float32_2: "0x04000000C343AABE4FE1C83C5C65BBBE109906BF80D507BFBA5A71BD77D961BEB06D0EBE1349453DBDB19A3EB8D933BE80DAC8398BD566BE5963ECBE6E6A50BF359E8EBCF51508BE441C463EE250CDBE9A0FDFBEB3478FBE83FB2ABE9FFA6BBD021E26BE624D86BE5930D43E2317E03CED5E6B3EDB08133E1EC089BEAF44493E794EEA3DE1DCA8BE0D09643DBDB79EBDE854BCBE69774FBE82B528BE9998AF3CA6BB49BEE6341A3ED2D0453D59F3EBBE3941973D62AAE8BC4031803E55630D3E6C92763E86F977BE76FE5DBC2A44803E4EE43BBE3E0ABB3E12D9913E81BBD0BE0EC841BEDE4E1ABECA4DBDBE77BE443EBF3BA0BE3BD6D7BE347E96BEC74B26BD7026D23DAD9FB23E543AA63B7CD42EBFE98236BEB13E0D3E10B8253E893D4B3E107715BFB80F40BD1F58B9BDA8A301BEC0A518BD0EE8913E99076FBE1F9EA73EC2EFF43E7E4B3BBEF5C106BFFD69FB3DFB43B2BE1214F33EE927A33EC302033DD34B87BE2639CE3E2B3BE2BD2263DA3D7F2F64BE7FA3063F09CC97BC8E9C9DBE799C3F3E9DFE27BE9759513EFCB4E0BD3D0C02BF77C252BEDB2199BEDCEA02BE0355643E62310A3E53F6EBBD4A969E3D619229BCFD86C93D4A1FB33D8D2DCFBD28D3ACBD840B623EA714D0BDC978D6BE1F5F15BE315842BE1E3D9EBE99CC8D3EB7A0DC3E758F6EBD066CDF3CD2C542BE006D223E2E0FCBBD2561B8BDE27E9A3EC70293BC748006BF3C68FE3DDB4FABBBE024073C2DE72CBF2297D73DBA25D5BC7F0A8EBDF4CFCA3D83DC2ABDF256CFBDD83E67BD061C0D3F4C90FD3C5EFF2EBC64E949BDF66088BE1CC7CF3EAED08C3D4E45AE3EA5CA12BFF5CF2FBE09D2A33E85DA4A3E3D5DAE3EF7E506BE1C4DACBE69D4C4BE9E8DE7BD5F3FB73CB97C7FBEE7E6EB3E8C7818BDD74435BE4580B13D788A21BDF09C1F3F2B0875BD97E8383E0E58EEBD36AF633E96B60DBF36B65A3EE8DC433E0126473E478A1DBF6880D9BCFAED923E0E51253FA9A8843EBA84E83D0FA7E1BE25AD423E3EA7E0BEE55D89BD86CFD03EA24F40BD6B6BBC3D45B5863E92AB6D3E7B3DD3BD64642DBD94141DBEEA66ABBE233222BE8982183E2979F8BE6A4CDEBEB96B01BF1FF18CBE646CF9BC64C5C0BEB7E7B5BD922C243EB89ACC3E44BDFBBE9BFFDBBE095231BE074C2B3F5CBD1F3E097457BE8123BCBD527A6CBF5C5B803D3FF8163E44D2BF3CA2530FBDDC17A8BDE7759BBE955BBF3D88B473BD3425C53E20AC9F3C006230BE1A273C3D2EA8933CBC94EDBEB34290BEBF370DBE8E58DB3EB352D73D040A88BD922E21BCB252A73E8C2F9B3D5B02B4BE766BB13EE1F381BE46BFC93D516AB7BE984BF5BDAFF8603E255CB2BECC86A5BE2B25F43D89C97F3E294BE3BE6B854E3E76649E3E02430ABFEF6B2BBDE0350CBE039F13BFE3DB803E9F365B3D3E20B33E4B2DE93E4DC2AD3D679554BECFD9813EDB159C3E2875863D9E71713C2552AC3E216DC5BB7A632A3FA770023EF9F803BF2BBE31BBE2729D3C68078CBD9492793EC887F33CA4798E3E571657BD4F9D283D0A2F02BE098EC53E9C14E33DD5236F3EBEBB25BEB3F898BE2C0A743E834577BE35CF31BF1E37B5BE38A588BECA5612BD0528B6BD98DE723C37F62CBD9D7BF3BE0BF07BBDA0161ABE6388F53E4B6E21BF3484913E64DEC43EED6A11BE55E6E33DB6C28D3EADABA43E5CB174BE73DF533E9AB9EB3E1680FBBDB65D3C3D78F481BEE4B6953D547E9D3DD4E220BEF9FD8DBEAEE898BEBAE7DBBE0EBB58BC2F041EBF85D1AA3DFEEBCCBD7BC70D3E91D742BDE2B557BDBF2AD9BEDB58F1BCC145A9BD92622D3F8030D5BED0277ABE95A658BEF3463ABDB841763EF438253D4F76CC3DDFA212BED13447BEDB28B3BD5463633FB0136BBEC847573EE00A263B50C387BE8636D5BE7236C9BEFA3578BDB242F1BE392AA0BD08059EBEE664F33DD17ACC3D0D8D2E3E64D0EB3E68545EBE45403ABECC3116BF791C8BBEB0B4C93E2211413E9221103E98D7F63E8020B13D5192D03E08E210BE1AF717BF259CF53E28C4A93DE42E583E64CF003EFBF13FBFEEE1833D8B0B583F1EC8A73E542D183EA2D2D5BE0BCB113E75BCAD3E2C81523EAECC6DBE0D972A3D2CD798BE95DD323FA134F63D2020F73D4345833CADB914BE1AF34F3EC748AE3E19630ABEC58F2DBCFE7A37BE9442023D147523BD0571DE3E498A893D9073293C67AC8A3E792356BE37A4D83C4ED7DABD3037DC3C956CF33D0C39393D0DA5283DCB9C99BEA84E3E3E6E2E583DBF87FC3E6C2001BFB0F8A1BE2022B13E6EC2C63E1CE4ABBE55E0583E63E36A3D372FBFBE59238DBD55B0BF3D148501BE24BF533C1BA2E0BE9ADEAB3EDA6BCE3E17FADD3D493EDB3D30189A3E9F06B13DF540413E339ADDBE5F0E97BE811223BE993C59BE4CDF00BF2F58313EC0404EBDF082143F10E914BE6C648E3DCE439CBE2C9D03BE2831753E7A2939BD6706CFBE514E043E752C0D3F928B5A3D689C2BBCE809183D3A6BD33E58E196BEB82707BE6A17BBBE622433BE1C93A43ED49F23BF62E7CFBD58DF32BD045129BE2E05E93C276B853E35AB8D3ED3BBD3BD490943BEB4FE783EEB90E3BD485810BDCA99B23EA453A23E5FC922BE6E88013EEE5D583E220A38BF1B47553EEFBE06BDEA03B4BB8B5D5C3E7CFA5ABE7259BF3DA554F8BEEC7FE53EF4BC863DF74534BFB000DF3BCD5AA33DE1AB133FDD43A3BE83C9233E7F7E303E4A16A4BD63C6873E2A0B983DE36915BE584EADBE7629D7BE3B46383F090FD43D92D88C3E51802F3D17E183BDFF49343ED5C0CFBE4B508DBE1B6EBEBEDE699EBE5C18EFBEF40F443FC2C59EBEDE88A63D14C4D73D47E39E3EDA4516BCD91AA2BE5C78F4BE7EAE803E4EA0BB3CC5723BBC4EBDE23E48F8503E6149203E5B14E03C18ACCFBE73B095BE878F04BF77E560BE44E85D3E250392BD1D1418BE6FE28DBD1E05DB3DABE4983DED38043EC93BA6BD20DBBFBEA4CEFEBD3B73F63EAD99D23EB29311BF610FA83E36CBD93DFFE5293E4F70E33D4AFE9F3C0BA82B3EC49D00BE4D9179BD4EFFD63E8C1041BE3B5B2FBF732004BE31B016BE9489E33CFAACE03D5A81E0BCFA989B3DB466D1BED55E533E0294943E463C02BF9A39653ECD143B3E1A2F89BE76863B3ED9B0DFBE301AB1BE4781773ED8929F3EDC0B64BEFDB747BE32C692BEF842A23D11C512BED2B2863D4F9219BE089DA3BD2BDD533C77504A3EF554103F4DB8B83D20CB6DBED16701BF27592ABE3EFDC9BE55DB873E3F33673E3608DB3E9753DDBEB65535BF6622ADBEC9052DBEBCCDDEBDA31A11BFA28A143D05BE953DFE68BEBEF8EF953C7C10E53E179F9F3ED81D15BE6386EABE85490F3E77A7E9BEFDD7113F72C1CE3C8883B93B32F2D4BC77BB803E46B2A9BE4864273ED4AC22BEC13E3C3ED97B613DFCA9663E3586713ECE1827BFC1BA403D0BD32DBEA46E573D54F3A43EC099743ECB4A843E33273E3E4C834DBE8C575FBD9E25073E2E8063BDF50A263EE16C603EBCE0AF3E9D54943ED6EDB8BD7751F2BE623F22BE5F84E63DC05B253D5276A03DA3AD05BE35712A3F79C6B7BE5106B0BE5977B63E7747543EDD59973EBE1B063D27901A3EE109933E8AE2F2BE8749203E09810EBFFD4AAEBEF6DE22BF345FCE3E7C22A93E70CC333EF2542EBF38D6ACBDCBA97DBDCABB1C3C0F8D363E7CE7F63BEE38A4BEA416ECBBF8690EBF8EA4FEBD0C8F49BEA92E8DBE7CBC403E03C6893DAE828B3E3C52063E2EC4EA3D8375403E745FA7BE7AC52E3E4E0DE63BA43C3B3EF059473EBB180CBE7CB2E2BEFC0F933E95FB913D5369863EC853BFBE27D8A0BEB50F083D318B573EE1BD643E10484C3E6547FD3DBBBA86BEE653C43CA498523D4709173E51BA943E42658A3E6A1A4DBD1105523E0ECE9ABD1E32393E9E4D77BD4821103FB550AABCF690663E2EE9EC3DF5ED363E70190D3A38DA44BEBBE7173F3667403E3E7A0BBD338729BE6C63863EDED3843EF96882BDBD7101BF5E160A3E70A396BB73D1D33E887C50BED5019DBEB5B8E4BEA2F1E43DFE8EB13E5C4B9BBDC4568A3EAE4712BFB3A2163E2AEE83BDD02CAEBDEDFDEC3EC412553ED225C8BE314E87BE352D083F8239013EEC3C67BE7C9782BE914B983C3E57813D46419F3D1B1D9F3E6E3272BE8260C73E33BE773EEB5189BE0890DFBEEBF7873EAD3690BE63151FBC394A38BF04FCD8BC697F1A3D544B8EBD53941ABF202B7A3E2250E73E7BA88C3ED3D4D8BEA8ABF63C3DE8F63DBCF65BBD48418F3D28CCC2BD4F1AEEBDF8EC56BE2A2C9CBEE39D4BBF847A15BCBEAABC3ED6F2043F68F88FBE6009AFBE469F3A3CB9A39FBEC5B0803E60EB0FBFC24AE6BED6F341BEEE06DA3E55894E3D788E1A3F6CE193BDE491793EB6236FBE287782BE171C95BD457DDD3EFFA3903E5AB1943DA0D9BC3D8747433E8DC8AEBD9A69913DDD7C95BE2741FABC2E66ECBE4CD5C5BEF97D763E1E0547BEE3E4413E355AD5BE10FA8DBD3443C8BE2CE1AF3E3300A1BE74F3B5BD53AC55BD026743BEEE5EF0BC34B43ABD3DF205BEC8F285BE4C8817BD0FF39F3CCAB8E3BD48B8133EAFDB90BD2A52493E93CD33BDBCE09BBE36D503BEDAF29DBEA102A73CF658003F038C87BEEBBB433E9815AE3E75CAEA3EFA6DA3BED5D683BD138523BD53CF083FAE0A08BE669606BFCBEF203EA5B2243C764FD33EAEBC07BFB0E5A5BE081748BFEAA7183E8F5100BE9CF1AC3D184594BE7053A1BD333B08BEF77C23BECF717D3D69366A3E7ADE643EF3E60A3ED8074BBF70F051BE729ADEBDAF2FD33E5189533E72AD1CBC6C9310BD74D4FDBE06035E3D22328FBD4191C7BE2EA582BDB34EBE3D1520A2BEF92F163ECD5A95BE0713A03D7F329C3E05F6073F875A9ABE4C1E143E7C2876BEFCECAC3C3C528D3ED6B182BE765FCFBE5CB79FBD18DB95BDE27BC4BC291D163EEC0F1BBE8E1E43BE3B48473E4C8B3CBCD4FDF8BE49DFB7BE509256BD8E12AEBDDB79883C3EFF203E937E413DFE17AD3EEE151ABEFDC765BEA780B3BECD022EBE8CDCA93E09865B3E0E5C35BF6D9346BEA902B2BD3C9C97BEE401CEBCEA50F5BEC1362B3DA51C63BC82FD133E070BB3BE4CD20D3E66335F3F61A699BE248FBF3D0EA8F03ED768383E8E7E14BE945698BD4A390A3E97A9A33E985AD03E1200D9BE7BDFA83EA18980BE597DBB3ED86C02BE3E4F50BE6D00B53E81BBEC3E7316BC3D98F5A0BECE7113BD0268EB3CB82165BE534153BE1596A03EE613A83E4D4360BEB3A395BD78BFBDBE9EBDECBE37528ABD53B90A3F425AB83D60F70A393FB6233E501CAABE90866E3E39CC70BE4349F53E8B3DCDBEAA0A6D3DA51D74BEEB47873EE6FB6A3D545A7E3EB483E3BE382A55BDC27C633E423D83BEC06931BDA6A1FC3CA3CFC5BEE13160BC41991C3E4648AE3E289292BEA65B86BE9BFC1ABDF4FCDCBD0F93DF3DF17C893E899AD4BCE87608BE217AF1BD993A493E7F685FBEB9B72F3D344E45BEF4025DBD0BE8093E4AD03CBB9CD70FBE3C039CBE9FD3AABEED9BE6BC23668BBEC6966D3E4F2E6D3C3EFD173E696A003D84EF02BF8223103E7A917E3EFD80B5BE029D253E3477473F0796C6BD97FA65BEBFEB0E3F1D4430BEAF056CBE69F29F3ED7EB41BEB6B37ABEA40004BCB82D403EDE426BBEF3CCFE3ED21D083E4E678C3D9163CDBEF82008BEA4DB0DBF27292EBEAF0A853EA2650B3F8395FE3DCDA0BB3EB3814EBE4D62903E36F6A9BED24ED2BE72262C3E7E0894BD320FFDBDECD138BED8C5F8BE7D97D13D86B03F3F2C6101BF",
      torch_tensor_32_torch.float32_5: "0x0400000074239FBD9F80133D4D59323F076042BF7D9697BE002B953D79A004BED8209ABE26FEDF3D1C9786BE263CCE3D59DAC53E1A2B47BE12EAA4BEDCE47DBEDDE8393E1D81673C9EABE33D230D8E3C45A2BCBE548C8FBEF16AD63D58B4AEBD468CC13E95EAD4BEFE3459BEA618D5BD2CCCFE3EB26B873F49EB66BFF248BCBDBE4FCBBC",
      torch_tensor_32_32_torch.float32_1: "0x04000000652C43BEE32D90BE2DE9E43E9AA8303EABD9823E3E0AAABE13108FBDC058ECBBBEC999BE54C5D1BD0A89C43D1CFA1DBE5783483D38E648BFC8A42CBECFEDD03D0980EB3E4C6F57BDE6E46ABD987785BDBB1CF5BEE47E873EEB50773EB5B77D3E96E615BD03C4D7BEAAF195BC9BDAB83E02B250BEDBB986BE8D90A83E4C43B3BE2076D23E49C9B83D1B5F8CBE26A4423E4EB28FBDD338803E21D6043E0550BBBEE32A85BE96DF093E0F4822BE72DE6F3D3C3CD83DF3F5FABE579B313E2CBF96BE57ED003FC39577BDA04CB23DC24DE1BD2C2F923EA46FB03E841BCDBE26C5473E54500EBF7C0D10BF9EB633BEDA066ABD344AACBD9FCA853ED71490BE1C7267BEC17C94BD0C299C3E109CD1BD514219BEC424C03E8B6D243D2170DE3DABF4823ECC1CA13C62383B3E65A1233E18E8B73E9EA2A33D26FFB53D98B1603E1137DFBDD70CC9BEFA7B0ABE6EBD3E3F5A7A16BE1477483EFA4A0D3F3CD7983E4E93F4BECC50F33DD6C2263C824519BFFACA863E275852BE70447DBEFA97603EE8D5943D2CD52CBDBC32E2BE8DD0043EFF7B863EBA97B63DCACB0F3E3C69653E48CD193E3F79D1BD71D99A3D023EC23DC299883EB7BF013EB76604BF6F3EEC3E20E6C93EDEDF01BF4CD0A9BD17AC7ABED8B0963D2E2C6DBDC3BF663EA5B9533EB91F15BFBC0EE03D7FFB1CBEDDD80CBFAE5F0D3E24CC39BE43B2563E67AA893EAEAB78BE0E4CBF3E6E0C96BE32250DBF0AF3863EC322523D0EBE89BE809E7BBAC6C4183EAB3D053D2B3A80BE55129EBEF0F15C3E9B2B8ABE33783B3FC34D1F3EE3F0A0BE9F9BFEBDAE022F3F1C7297BEBE89CCBE96AF69BE9C1E093F130F223E28B440BEC9E728BF779465BE32A88F3EE9BEAA3D945205BC8963543E1815813E6FF728BE07C60DBDC3DCBABEC76BB13E7270EF3EFF2F72BE04860B3E3B3A8CBE73B309BD77E38E3C06F1DD3C227967BE32478D3EE4F451BD246974BE267CBE3D90F57A3E3457723E817344BF344838BE550BB7BEA2183A3E6EA6B4BEC1DD363DDEE4A13DE53EA8BE7EDA283E705C76BBCAF5B8BED43484BDDC6B9B3C04BCF93CCAB017BE5624BFBCECCB403DCAA1B73E4088483E8138103F3110BC3E85E922BF2AB1A5BEABE226BE5833303E8777CE3CC0D21CBD40C5EBBEAA3AE2BE6BC9F33DB6BA52BE2296353E6EA0B2BD12E0CC3DCD2EB13E9CA7B53E2F9A52BD68F4363F26536C3E2E491BBF56B5CA3D812982BE360D74BE4498153F3D675F3E2E99CFBEAEC989BD5DB1A03E26FC59BD89E69DBE7ED18A3E1F156CBEC98366BDF8F8953E4960B6BEAC26903EF4E8DBBEB989503E4176A53E83F4EABEFC3F1BBD4E796A3DEDAFE8BD8CE283BB3792403FA37025BE969D583DEF3A56BE9FD310BF36FA9F3DA674C23D3B7F963EEA4FAF3D59E7AFBDC5F5093F5CC4D4BD8C5EFD3E89136F3E6337C1BD27FAC4BE16EA003F0A5E82BD85E8DD3EF0A71BBFC44F31BF06FED23DBEF7543E9C66063EB79686BE4FACD43E322E673E8C1AC33ED795CD3D608F5E3E12D1093FF36304BEF44AB23E63455D3DBEFCB9BE8878A8BCBEE418BECAB484BE77BAAABC9CF55F3E75CEFDBDC982C63CA3398ABEA816EEBDA669573F3E84A63D62D9403EDC5C90BE63AE083F9DE5603E0A568B3E09CF443E937AEEBED42BB1BC4C54253E06DE93BDD49781BD41220B3F43AFBB3E09A7A6BDC7C7E3BC2224003FA5F28F3EF45F81BDBB1EF33DF8B5A2BBF0D5CD3D2834C13EBB7D11BE285C523F32F6B63C73CDAD3D210C04BD53CBE6BD7BEE61BE4E0514BC9CE8A3BDF5727BBEEF06F03E6756163FF18DA1BECE39D1BDCCB7873CD303C3BE9C5F973C7E9934BE1D3171BE839785BD41358FBD3B7DA8BD9EB3A73EF5A15C3EDED3163FC9683EBE072E01BF732F3C3ECC61C93D9FDCA63CF8D87F3BFE350A3E0F1717BE9F9F82BEC1D5A8BD4E886B3E342A65BE17D2B63E4D37F93EB9FA153D7C8401BEDB93E2BDF0FE613D1B7DB73D520F833D4EF3563E40AF53BE611BB33D2424F0BC5C63943E8CFCF8BD3298BE3C9994ED3D072487BE0C92FBBD388CD33E64AF633E8AEF263D7FE14FBE452C013FA43FC6BC76F5F83CF1E25EBE61CD6C3EE31E10BD12B9233C5C4E093D582D0FBF698A31BD80B35A3D2009043F1BC9123F913590BEDA8BFABD06E7683D85E88C3E7F871DBEDAD91F3F2963403E8688DFBE826C5FBE9D86A73DE9B3973CC1940B3E741FA6BEBAE7813DA475A53EE8DEA5BC5CCEA6BEF41486BDF9F5463F267CC83E527DEFBE635A04BF9E67963E639E973E0CA08EBDC1988C3E5A48373EA8963ABED49BA43EDB13F4BA17A788BE797B8A3EE2288EBE55DD923E1EBFA33EC437363E5B2E063FF713AD3E664E373F2FBD74BEFBC890BDA45AD7BD8E6B663DA6D6123E6B3D8CBEDC14473DDA10DA3D248D04BFF8EF90BEE4E7C13E49FAA1BEA525BEBED4649F3C47FCC83CC69497BE2C82A8BEC41D683E3650A53C643B0CBE2467BD3E7F32DA3E1E652D3FFEF3873DE004DF3A4E45843D554AABBED3CC6C3E722903BCDDD228BE5E28083F097768BD1432213DDFC2E1BDAACD263E15786ABCF4FA443D043FF93C1E3755BE904503BE83DE533EA05A423E895B1D3E7FB723BDE32324BE81E5B73E24E71D3EB06000BFBC1C23BFBB9A45BC5EACD43E7C5DFEBDD609B53E8D61D4BED939B63ED760FA3C5AD9993E0F32BBBEBB31033D2985C53E4FCA12BEFCBF16BEC629C2BE3A591C3D257AE43DDA40A53D7583FCBD5D629ABDE27641BFE326883E272B043F0D5F923E1428B63DFF8769BE680AC1BE02D3853E91A0B0BECC84483DBEDCC43D4A7B463F323DF1BDE8C504BFEFE2BE3E7DEDDA3D5BAAD8BED9A9B6BEC7F9683E4AAFAEBB65D27FBDAEF2393F6E40E43C203B033F948FC8BE9FAD8DBE58265C3E3BE590BE7F5BB0BE06818ABD7AEFB3BD4776BEBE1568F4BD205BB53EF873C6BEB4A7963E889AB6BE41AEBF3E01E2D1BEF4363D3F277083BF37EDB03EB0E554BE75CC533E527350BF9CA0C4BDE158EB3EF0B36C3EC73ECEBE163378BD450AD5BDA864C1BD78B1B8BE36E698BEF91D83BD57C06BBD6E42CE3E2E91BA3E7FB8B8BE1909AD3EE35100BFC6E6253F9A038DBE8143AEBCBBCE993D3850933E66AD81BE9605DCBE394183BE20854EBE18F95FBEA4A598BE93DB8D3EFFE0363F61AACA3E44D382BEFBFD37BE85C57C3DDFEA87BEEC5AC63BCBE0063E528356BE6FB41E3D4A3BEEBD47FA6DBC475316BFDA072F3FEC5BB0BD79442ABE1B89043E9A6CBFBE2CBEB8BDF6388F3CA845B63EE1AE853EEB2CEEBE4199723FC38EBC3ECB960F3ED458043D9D42BD3EEC3D4A3E6657BF3E4C1E0A3EE1839BBE415BA7BE3FCE00BFEA7F163DB9EDB1BEA6CE873DDA9055BD4EBDC43C706E3BBE0C2FBCBE4332CCBE8641B13EE644693E581008BD4337613EE0B32BBF132B28BE2298FDBB8EC4C8BDD045D33DB58581BE5469F5BD35951DBEDF45C9BD6290763E41BA833EFF958E3E2C21353E0CEE2A3EA65B783E68043C3ECADD613C7AE5B7BD664CC1BEC286C93C5949AE3C4078DABE7C549D3E6768B73E00849D3CB7FAB93D72248EBE8CDD93BE677B67BEB27D963DE27C173F1D5E923D9E39CEBEAA06043FC5FE45BE73258E3C9E632B3D543F14BE63E54B3FB3F41C3EDD7214BF2CC37A3DAAAD633FA470F5BEC887F73D8A118FBE3BD8E23C758FA9BEC44816BE11C3C5BE74049BBBB93DAFBE9A96B33D320E15BF5FE9E3BEE87F87BE5C5F1CBC1C1948BE59DCF63E0267253E2A4FB53C1410FD3EA42F803E6B9081BD1D0AAEBE331227BE31DA393E7ABD32BDC095F3BEF320C7BD848F0CBE74AFC33EBB3F82BE49670C3FE34402BFDD733E3DBAA645BE6F4725BF007FA839718EBB3E488A97BC9870CA3D5075133DAA5DEBBD03B32CBE6B97C5BE8E46DF3E5D320B3FC06425BFF1BDCABE1B1D2C3E63FAA63EEF1CD8BE2156303ED8C5653E678007BC4D0D69BD0CB3153D69B084BDCC79183F4FEB8C3E58548FBD655B83BD5A68F13D6401A63E3A09A43D899394BE6F99E83C513C1B3EC6C4ABBD04A9AA3D80D835BE5679083F47CB38BF61B624BE424E333ED479A3BE2F3AF4BE309225BE6AA0D9BDBC11ABBEF22D3D3F3F7BADBE3086D93DFA0F22BE2D1B6B3E82D03ABDAB8C6EBE9C4D95BEBDB786BEBA7287BE1E3EDE3E1DD5EEBE5773C2BCAC1CA03E127CD9BDA555F03EC4E30BBFB09A1ABE36F8DA3DE669593DAC0640BE33DB3E3F03B196BEB0EC8A3DC6FDD6BE904419BF220192BD7FC83EBE4F8B953E465B2D3E89A59DBD221F803E59ACC0BEA5BEA63E90E58DBE7DCB923E76B91F3EF1B129BE4CAD273C022EB1BE685EB5BA5D17F43E5E66F6BE34550EBE30893A3E09818E3DE51BA33E24E53C3EFA48983D2EE62D3D772E0FBF74C3263E7D4561BE8F9ABE3D18B2813EC2CEE33EFD712FBD9B4568BEDDAB263F4628CCBD72AFABBE124FE83DC7854BBE9ED7B23B081A973E44FF0C3B12A6073DF910EABE0A2646BDAB9D073ED457283E8FEEC2BEA25F0BBF202B113FD7381EBCE2F831BE38E6BEBD472D26BEA4CF3A3ED0F563BE4F44223F53668DBED08673BE77B88B3E2ECBA63BF3CB45BEF9FB043FE142C3BD2FCAD13DDA572E3DF99B263E8540913EF51EB7BD1A64FB3E89D6C43ECB9487BE9D71C23E4B07783EB8D5FDBE8C9A8E3DD11D3CBD847F503E133A39BEB4E8BF3C10AAA03DFF1D543ECED77C3EBE60E0BCDA6E95BE500F6BBEA76EBC3EF265D4BEF0E89E3E4045BB3E33DFB7BEBC3B81BE4D253A3EA92E4FBE851ECD3E41CA353FC0C5A9BE2A08853E96FC03BF2B5689BE40F216BECF780C3FB94035BE65C3163E6ABE16BDC8668F3EF667873E3E9A90BEAAC8913E917B22BE9273AF3D5399B83D62BE8DBD6A5B683EFAD3E83D1A4F433D30C32EBE99BFDA3E60DC8ABE0A972F3EED61A83E6700B33EAA02103FC918D5BED6453BBCA2A959BE573260BE55DA223E5A8951BC08E857BE12545C3CB90E0DBEB115563E985A093E3EEC89BE97CC06BF9D23403E7C65A83E620A3BBE12F443BE2841C03E4CF91DBE8F3E703EDBF3A43ED7F252BE7DC3BD3E6A8DC53CBD20103E7CA544BECBCD65BEF48ABDBE48FE6DBE7450323E1942143FD9C4143FE017083ED204A4BE1D86643D5550A9BE89A7863EAA9385BE012ACCBB5990393E946431BFE477403F934CFC3D7A23003EEA0FAD3E3BB8AD3EB4DDCABD002F2FBEC8CB9D3E1559A83EEB083D3EC814F2BE132FBFBE3ABF833C076E0ABEAF42863E6F5B63BE8C1E3FBEA300A4BE44DE893E8E1BA4BDEF437CBE28C4D2BD1927B13E5381C73E2C908B3DF170AFBEEAE8333D40DDAF3C8C89CFBE94D6103CD2789C3E5371BFBE2E252E3F0F21793E5020C4BB0445A53CECA133BEAA6F013EE0A8F23D29CCE03E203A223E2D6E1E3F9DBFB83E30D28E3EDCFC0B3EF4A21ABC82CBF23E7157B23D991BB2BDB69C8E3E8C2BCCBD5258DFBC6AC86EBE44A30D3F95E4533E325D28BE1A0BE53DB43B8A3E8BDC013EE083E93D4217973E4E76323EF8A31FBC05B99BBEB7E842BD5D453CBD186E113E9A83963CF1EDA53E4FAAA4BDD5148FBE103A65BE3D299B3E70F907BE3E26203E71F235BEEB5EFC3E314BEABEF907073E4B44A03D3CBAA83D3643543D546E6DBEE7EB8EBE0B73F93DD26797BE6A363DBEC8AAF7BC651BD13EB3650ABEAD046F3ECA0F81BCE4569F3ED9BA673EE7BD13BE5FC75BBE9237273E243CD6BDDC981D3C89ACF63CDE3F5BBE47E727BEEB65E4BDAD45E4BE3E062B3D73A61EBE60258ABE5F34A73D",
      torch_tensor_32_torch.float32_4: "0x040000003B2C0B3E46DE88BE79074BBE4D7DD2BEBDB6C1BC8C0AAF3E9E9CA4BD52E55ABE0A008ABDECAFA4BEC228B03E332F493E330DC9BEC971FB3E58F2253F203ED03E4104B03ED66CAF3E20D0AC3DAEB3B4BE5BEBCE3E1970F93EF581933D8980CE3DBF069ABC5480B9B9B6FF8F3D5FFE94BEE8D3303EB8518C3E8D8CBABEFB7DC53E",
      torch_tensor_32_torch.float32_3: "0x0400000008DC1E3F9745A83FE59E5F3F0692DA3E3796753F6FE7573F53CC713F11327F3F8660DD3F6C6C333FC0F4933F1D057A3FE567CF3FDF22CE3FC627063F1F80403F1C0E2A3FF66C0A3FEC358F3FC3A7813F73C48E3F10C5B93F0C05813FB46F8C3F4112823FC639953F3406783F2507783FB1C38B3F9AAE8A3FC9B5593F7F251D3F",
      torch_tensor_32_torch.float32_2: "0x040000001DE6B33DD05F71BDCDBA04BEBCA4643D67AC923E701BE8BD8950C1BD41CC5A3E4FDD1BBE7C63A0BD016747BE926E25BCC0DE88BE068FDABD88F08A3E271102BDD4B8DC3E785BDB3EEC157FBE431B05BEDC82C2BE5DEA96BE24F18EBAB963A23EE909B4BD8EC44BBED161543BC977EC3D521725BEFC41BFBE9BBEB1BEC5F8803D",
      torch_tensor_32_32_torch.float32: "0x04000000BB19F53CC9AA923EF98B1D3E5CA1F13E20E8443E5D190B3F052C523E5AB3DA3D63C769BCC62648BE6B59B4BE13F0C5BEA738E03D10FA4C3EB2D4333D88621CBD06BFCF3E7550813DF66FC3BE9FDA8DBCF8FC17BD0A81D9BD0E029BBEDB9EAD3DAADC92BEE243A53E62DED6BDD8F954BE1A7CE13EFB6DA0BD372AEB3E2D003B3EE3F01CBE4D9F703EBEB51C3D783EB03E00F1093F642DBEBC6407DDBDE775893D635C79BEA998E43D773CABBD47E95C3FF52D19BE4EE5543FB5747A3C9B779A3E4CE0453EDE03313E04F499BD612292BDE95569BE0BD3CE3C1EDC013FCDABA8BE9B4C193EEE4A85BE29C847BE58E79DBED1CA22BF3A49B6BE2827F4BD004A89BD0ECED0BC18A6D13C86268E3C803B59BEE376B83D053A9BBE81CAD23DF5C763BE9F0ACABE3B8186BE0826ED3EDBE7C33ED8C382BE92B888BE3A8F9E3EC7F09B3D05A6813E1BCE333D3FF552BD8469B63C5FFCE3BECCEC3A3D8EEE103E6E0A083E2B11033FD64216BEFA08A8BEA528183E8DCA19BF19D65A3EF7417BBEA22AC83C8DC5CF3A2C65F53D985680BC19CB0CBEA87DBEBD1FBC083EADA0703EB33A0E3F969EE13D2325DE3D70D8813ECCA8E93B483B893E2CBC74BC592B41BE8146F83E63956DBE5FD8983EBF18003F8D7897BED51404BF4E70A93CF614BF3E8167163E7D041EBE0B24C73E676622BE3599B03EB55FBE3E139225BE0727A8BDAA8AFA3E3E04643CBA7D0B3F57F7B3BC309DB83E4CEB0ABE884AB3BEAA96D73B0946033FB5242CBD5AD55C3DECAD10BEBAD078BEA60FC4BEF91BC23EB10167BD250BF8BB9FCD273E8AD490BE4E65ECBDCB5363BE073CA0BDB000513DCC4196BCCC65603CF8B23DBCA894D43E041B69BEC74E1EBE2BBF2CBE867005BEC804E23B182DD9BE39C2B3BD2180D93E9B4DE4BCDC16423DC12B793E449FFA3EADB85A3E1588783ED3FD2EBFFB4FC3BE20FBD43EDE2440BE8D247DBEC92E7DBE6D1709BE8B06AB3D362CBE3EBE13703D8A191F3D8DE92CBF85CB71BE29F4373EE32D983E309CBD3EB3622C3E6D8F3EBE450FBABB084C213EA4363EBD758EBA3C9DE04E3DB6B0CD3D8A120CBDCFC8A63D7C58363E2E08C0BDF62E9F3D7F0953BE2D8CB73E3AD740BFA21D563F9AEAB4BE156B133E16C5E9BED93D34BC8F8EC63E46846E3E893FC63EC8C812BF02581ABEFEA800BFDFE7433E12EF67BDFC95B13E7046023FF1380F3DCFDD1F3FFB9571BE85DA9F3BB059973E68932B3DD580883E649437BFE84D173F469F2CBE21BA553E492D113E6047213BB1EC3BBFDA29B8BDB77F96BD15FBB53EE9486F3E5D6CB0BEED577DBE42707BBE2133A33E46EBA3BDA6E41EBE4C7B1A3E699C0EBECD8AF03CB243C33D1AE1C0BE9469B0BEBD6B0DBEE4EADEBB5D81B5BDE2FF753EAE96F73DC2894F3EB5DE823E2B67A43CF34A72BE75007DBDEC87FDBDD211BFBDE01F09BFB9D7A6BEC84521BFB09B3C3F712F7C3EC20B5A3ED15687BE5E9BDB3E5C19EEBE3F77973DA4AC453EFCB190BD42FE07BFD4B3A5BEC8592ABD1917253E405EA23DC128423C0341AFBE5226B33C2A54833DD6A2DDBE31F807BE85F5B33EAD44863E4EA9C7BDF92C7BBD8075C8B904099DBE7538FC3D87F1C9BE8A228EBED42A86BC9E1804BF7CBE94BE7794453EFC3FA5BCAAEE223E0140BA3C0C9E583E834A243ED5353DBFDC9C49BE3E949D3DBAE810BF10A012BF006BF5BE941E18BE6CDFEA3DBC6A91BC6FF6763E20A73FBB5A4A05BEF43FF93B0C32A5BD20B4E03D64BDE8BEFB9581BECBE989BECDB4A93E3A4D4FBE135D7FBE6DE6053F9296EE3B0BAA14BE049BB43E1891A33EF817E33EBE5F94BD6DDC1EBECCAB1E3EA1DF68BED6F6EDBED2C19E3EAB3E20BD6126A6BEC1DAADBE95AF08BFEB2895BE0ADE23BEE3B9103FB64547BD983CA63D6E59C6BB170C153E786746BD2C2BE93B4CD569BE679CB0BE765EF33D2292BDBB3C14A0BE0AB1B53D422BDC3E6CD6BE3E3613DD3E94A1F9BD0008E83C245B76BEB196C43C52208E3D172185BE3083C6BED737E73D6DA004BFF3D03BBEBA08D4BC3FB9303B5B1589BD556083BDF07C45BD95EA3C3E78116CBB35B653BE5B91F23DC68B6A3D6151583EACEEACBEA69929BE44E9A4BEBBB976BD0D975C3D2580393DDAA0B03C5D39673E4E512A3EF7F753BE69A0B33E931CD4BEFDC296BDCACDDEBE9F1D1EBD85D26E3EFD5A3B3E8F73833E323AF0BEA3A295BEE55FCB3E9B4DB33EA811DC3D11E0A73EDD91583E832A3C3E5086E8BE676287BE4FA18A3E33FB21BE547588BD1AFE03BE98CDA03E825346BE9EA2F9BE54CDDA3EB04099BCBE4A24BEA722E9BDEB5421BEFBCD9C3E0D03233E79A677BD7BAC8BBEE4C46D3DB7C7DF3E9F933E3F408D083F3EABD33EFA9522BFED953F3FCEE67EBED6829FBE9CD62E3D25FEE73DE308D63E7960123EA1C0DABE0E82ECBD2A7096BC2726213E9A40B2BD62EC58BE190C063F645173BE42B360BE05C3AD3E4469973EC13552BE20E8713DE57E49BD315637BF0BE31A3E48A395BE3395E23D378FE03DC073EFBDEF862C3EF0F89638E17A613EEB41753E73C82FBEB4CC27BE21CE0F3F0213A13E7995F6BECFC7B93D66F7ABBEAC63ACBEE192AF3DDFE9A73E6137F63D9963973CD4B79C3E344A273F38A9C23DDADB133F6D01693E65038D3E8DEA23BE77ED60BED289BCBD11E52FBD34F91F3F88B6CEBEC5F6A6BD61CF8A3EDB2143BE3DF7393D6510C63C0B21043EF4CA403E4BDD993EF6956DBE3B550FBE1BB8FCBDC164453E4D2475BE2CB8043F1EE999BE549B9F3D38A76CBECA75A0BE0AEAD6BE616897BE3204D13E2CD097BDCF97A8BEB50929BEF2B5C13D0047BF3E1C8ACCBE8FAEE1BD6D82963EED4AB63EAA161BBFE7B679BE7250D7BC2BE47E3E9DE3153E60A644BEB5E5A53CBFB8383E37C482BE6203B8BD4632343D7308E13D4A28D13EEFFA113D9376BCBC8B6794BE4E41143E9BDD22BF013F0EBE92258DBE822440BE8430C73E2A82223E336020BF0D455C3D111A023EF02A81BEF35128BDA39EBDBD531E083E71862F3D5762843E86FBDE3EA841913E31120CBE9B52EB3E3A41273D7F15B1BEA14A483E63DB0ABFCC48A73E227370BEA94AABBD66DDBABE222C333E949251BDEDA9EF3E5326BCBD505DA33E380C553E1BD43F3EC4A0713E50A581BCD3AE1D3D02277B3ED2CB703D09A19E3C15DCEA3EC9CA0EBFF3D7FB3ECED5AF3E5381DBBE565F14BD3BDE543D3FC5243E7C0B6E3D61105FBF72B2BF3D65193FBE0977BEBEB52C5BBE0AE6C03DCB40EBBDED32FB3E729254BEF0298FBE971B573EB7CAE03E7C154DBEB5A73BBEF573FD3BED120A3F28FC883E0AF7223EDB16C8BEAD8C2FBEF545C23D693A16BE9CE30F3FAB49B3BEDDD1863EB86C683EE506C7BE6581943D6092903EC68D88BEA784183F166E80BEB3DE043FA28988BE99FD133E5FD4B03D905A2A3F9F6DB5BECC7F583E0A3D4C3D1F9D573DE5B538BE0F8CCFBD6D1B2C3ECC210BBE76CF853D9C0197BEF043FBBB08681E3E487D373EFDE85BBDD37E1D3EA430823E940F2ABE351605BD3C8879BE3633803EBEEE12BF1A3C203F9C0D3A3D22EBFF3D77F1B3BC714B363DC3F869BEF999193EC48FDC3D81C7D43EBB3F763E8105AE3E6B22ADBE9FB91C3E24C447BE4E91C63D0E22E5BDA1A498BDC5348CBEB2F3F0BE32D7A03CFD74FB3DADE11F3FDAABFE3D2045A9BE8F5CE73E7F63853E2B2A803E553B42BE56CB08BF9D44803E4BCAB2BE794E723E786D993E0E9AAF3E769CB9BEDA10093E8A435FBE1C6C563E28F2B43DB2967CBC240608BEF66102BFA98C203F0F031C3E4EF0D1BDDCF4F5BE9F977EBEFD78A03E37BA183E36D4C83BD4C2EFBBC80F75BD92E2E13E10D4B0BE92176FBE17C5EB3E2CD2FF3CECE371BD095F89BDAC592EBE330E483ED85106BFF82396BEE6382EBE5F770C3F2E48963EB712B83E0BCC713D70324ABF1F55D3BECB649B3E520D22BE3A24C83E7D7EA73EEFE302BE3104993D407D483F241EA83E4E07E73E9F31EA3D638D19BDEB15013F583B5EBE65AB0A3EF664BB3D7358BE3E1860FDBC2E78CFBD4F45823D569D8A3D5C700F3D61BA8FBDA0618EBD96509C3C3F2040BFEFF62B3F0C2E34BEE7966E3E2D0F333E5EB584BEA46CF5BE85A73DBE0861B3BD2597ADBE7CB7D8BECB8036BEB6B97ABCFC9CFFBD54389A3EE73E72BE8EE70F3FF1B70FBFEA44B23C668B4EBE4DBFB2BE182D5D3E989E883D398D33BE8875C73CDBAC17BF3955D33DF959043F6681863E211D71BEAD1BBB3D4F48B53E1C5405BF2E0DB9BE741FD93E2F82243F630C23BD7F82D4BC19DC59BE8C2DC43D3316A03E7682CDBEF1710FBF6E31D33DD2796CBED862C43EF18223BE4F06A73E14469BBE1569BC3D9A0268BE5E1F893E05FA31BEFA5AA13EBF64403E39E21B3EC302593E2F06963ECE3111BFB80196BE3C0258BB6AEE02BE98B193BE074E103E0271EE3E2E8BCDBEE2EFA73B858E61BE3B6898BEE5BD903D6725283EBDBBE8BC8E635E3EBDFF8F3E06A0F2BD7812983DCC688B3DE3A604BF874871BECD18DE3B5990533DDF55983EAB47503D0B90F43D367FBB3D8613153F47ACAE3E5B1AABBE873643BBD230B53E16B621BF7D2B9FBED3FC113E001F5EBD4C65EC3DC8DCACBE6A88F6BD0888433ED3D89FBEC13BD23EDE0FA5BE51F784BE6930E43E52FB3ABE0CF51C3EBAEEA93D1DD8A9BEFB6869BDABCBA4BE73D5EC3E621C5EBED1720B3FA9BB05BEF72B23BF692EAE3E34B702BE226D9FBE5A1D80BE35BF193DA6CA2FBEC6EDAB3DC7D12FBD56EA8A3C6D035ABB9797CA3E6C7887BE52BD47BD07E914BE8C50E23C2E89073E29F444BE843D22BDE23D403E13308B3E27EC17BEE567C93D54FC3F3E60757F3E66F0403DC0BEA2BD55CAD23EE6368B3D88F0B2BB4D05A2BE50389ABE5E908E3E7B5562BEB051B03CFD212FBF5DD5B6BC21D79ABE9099BA3E5175373EA021C5BEA387D93EE201993D5A5982BEC448843E1018C8BE9A9A393D479E4BBEA0254DBCB68582BDB38110BC4BA101BD2C60873EC6CC203F36EB283E27E8A23DE5D01ABE013822BE60DC4DBE88B15FBD84518CBEA1896EBE31766E3E2CEADEBE8960893E2F2099BDF253553E74BD7D3E13EDA63D29F0D63EB010EDBD6A3DDC3E6DEC83BE6F6DE4BE27CCAE3E89E4213EDAA92BBE8304053FCECA783DA2C8D4BD583C8B3DC666433EBBB1883ED1D0873E70DB95BDD416273E4053ED3EFF00833EF0FCAA3D705C70BE5004D93EC345DABED877AE3E4A23B1BE5B470FBF5668563E38AFC4BE57A4413EC32AC1BD4EE539BEB5EEC2BD247973BEA972B9BDB3713E3E09636FBEEDA289BE1454E2BE5D6B6BBD509D833D0C94B03EE8A0063E31A19ABED4D1E63C3DDA723D11B8ADBE93F7A7BE00E08FBE1D07C0BD60A59DBE6B3E7B3DF65F363D42EE56BE3048383FD342A63E68440ABC49AB87BED4AD84BD0904583D72AFCEBE4C5D70BE5DB2A2BE0941633EF5F6ACBD1AD24BBE59E961BE667E793EEC5E983E4DA2143E3742FABDE044EF3E5CA69DBC2999D5BE33C03BBE8EFF793E4312CFBE7E1AC0BE2D18733E49BD8DBEBCAFE2BEC353BD3E4B1F93BEA2F3DEBEFADC82BE187E01BF0D0350BE028B3A3DD33D9EBE9CAE80BEFF6E43BF9D32E6BD0243163D1B93DF3D50EB443DE7DB763EFF6FB4BE781B87BE628D13BFCB74853E283D0FBF1B98333E4B35C2BEFB8F71BEA7B1C7BD4B0ACCBD664C30BE5B1B14BE6BA074BD6273EE3E0CD8B3BE91E14B3E2F7CBE3E5731FEBEF61954BE90F3713E",
      torch_tensor_96_torch.float32: "0x04000000908A283C43E56E3E620DC7BEDC7FCCBE1ACD933E3C22AC3DF1E286BFECB695BE6FD7CABC9442ED3DE2BACC3E6481F3BECA8180BE8D5D093E18D268BE1354C93E7225803E49A185BD00ED31BDC848B4BE679E8DBE6D820B3FA4BA20BEC2CBBD3E86FD543D66E8A6BE39929ABCE535193FF4DDD6BE3CEB113E79FB443D494364BDA04ABA3E18FFD33E132943BFE57E8A3EADA31FBEBF8A9F3E9810D73E46A3D2BC5C39833E9868A0BE900100BE51CEC9BE87EA91BDAF4731BE1DB803BE3C40C43DFDABBB3E36E19EBEE0ACB43EE53C20BE11F2E6BE0BA1BBBE42445E3ECE1A473EF705B03E4EE0A03E21E6923E61A1E2BE5ECEEB3DF037293C0219903EAC74283D8D71E53EF1A8BBBE3B47ACBE245C103F9DF638BE73467C3DD61E9CBD0F97573E9A7A33BE5DC58F3DFDD80CBDA2A3B7BED2D3E43E04E5B03D8FB59F3E0DCAA8BED40F38BEC06AB93DDA50B8BED691023E307935BECA8A413EC387183ECF67843EC7636EBDD788163E553E01BE45D547BEDAC30EBD39475FBE9CFAB93EC309E23E",
      torch_tensor_32_96_torch.float32: "0x0400000067C8423FDD78FDBD058D98BDDE66E6BBA7E18BBE9292553E170174BE76E3413E2CA611BD13C5A9BECF9769BD5C2B35BF7B2540BFEF451F3F4C3210BE417E8CBED007163F4A059B3E016CB8BE79D0CE3D3B7876BEB9528E3D867306BE77986A3F49D224BC88F80F3D19420ABFF828B2BE0749B53EA58EBCBE5C5B0E3E93C814BF4D1282BEC6691E3F4ACBE1BCA96E90BDDBEDF53EFCDCCC3E75538EBEF0C9223F5982AB3C6E905D3E76AB24BD2022A23E88F9883E5A5DBFBBB6FE0A3E02F5FA3EBAFA823EB903FF3E5B4F5CBEBC7D943D5459A1BEA34153BDBF0B433EDF0D57BF13D80A3FA06676BB3CCE20BE0BF8DEBE7FF7693EF0F2CCBE390688BD9173A93E8281223D4C2418BF6F78B1BDFF3B20BFECD57C3E3EAE2E3EF8F3E63BE979AABECDC1BE3D71E1383E8EDBA1BD831B213D389018BE700D8A3EBF1F19BFCBE78BBEF56B993E858561BEE8859C3CBE690D3C642DCA3DC8F6833DB49A68BE358387BD1B97AABD4FA90DBF71CD69BF5D11A13B7FCFA9BEB9B6933EED7AD23E49098D3EE8BB7BBEF53BC7BE1A9FF83E46395ABE2FEA6BBE634BD73EF61DCB3C0D6C543DE0FD29BE2F62C93EAD98FCBE521BC9BC12ECB9BD3AD9763E448359BE911045BEB2D439BE8CCB9F3E4682A83E941197BDB72F30BE3E10B13D24C3C4BD74EF37BE1C3EF6BE8F9B683B92E1AB3ECC492D3CBEB1AEBD5B6F9C3DEC3777BE741CD0BE68174FBEEF79BE3E9EAFE5BD84B6A2BC500BEA3E94DC19BF9692553E05D15F3E828387BD162C5A3EB334C7BE894D15BE1E8077BB8945F4BD7F60EDBEDFCBC23DEA8961BB5EBC9C3E98783ABDD9EB6CBE370D8DBEE7A0B23E8F412D3FEE3B543E7AB08D3E98D3D03C138B31BD350CDF3D7C3AFA3DC2F8E83C21F6AF3CEA0692BD0FF36D3EB048DC3E7E47933ECF77883FCA6C003EE336C43C9E2C18BDCE71E7BDF8581F3ED0A1F83E1C2DC9BDF728AA3E5EAC10BE7A2C0A3ED7E14DBEA9589EBEECEFB9BE6F134C3DCCF61DBF7A3AF63D313FE0BDEFF7463E10D3123FDCF3F83E8DE8B13D506FC33DDABBCC3C259445BFFDAD9E3CEFC795BE52B2483E97F5A03E599D9D3E5AA04FBEC13A9BBEA8FD3CBEFC5F203FB4DB0EBE00A6BCBDC5C5CF3E6C14903E1E62F1BE62D196BE73D0143E511CC4BE0DB9C9BE79D9EEBD60E8FA3A02CA45BEF0F299BE1E244DBEA069AA3906B7243E42CDC83E2391C13D84CD93BD2E7CCEBECAC226BF03FBD5BDF0780C3E35D98B3D4CA5B33E3649953E8337D93A88C531BD7C00FA3E8FD9893EF6777D3EF40283BEDF0931BE548241BFC15B77BE7F0E933C280F21BEA87F4CBEDCE0BBBD5AC7013E27FFD9BEA410863F50E6303F37254DBE23ED3A3E6790DABD904F163F28312B3DD4A5903E4034943C06BB95BD9FB0463EEDB520BE0634B13E635269BCDB30F63DF2E98EBB503CBF3EEE449B3EB2C6083C6C9CADBC7433BD3EAF23E5BED241673E3106A13E7453363D788BA63D460AA3BEB6E54E3D4745313D14C720BE79A6063EF6320C3D12127FBFF9C252BEDB9FBA3C5949C6BE94BC8FBE8F21573F3ED501BF2D1BAE3EC23A233EA22D873E9A15CD3E2DDC193FD0CB3D3E40B19A3DF4C57F3D479E0CBF6C8C81BEF114A23E42F0033DD36298BDC2B3C6BEB57860BEB4B805BE0E20C03DDCD9A4BDB9A4DFBD7D9B3F3E775F0C3F486AC13EF4C11F3F1D2E043E78A1153DB4E92B3EACB0C6BEDC800CBF5A4541BE3745953EDE37CEBE6DD7BCBEFE5A90BE06BA1B3ED5F6B9BE4273983CFEE361BEBBB1FDBE57E5FC3D52A1F4BC7DD1123DFE28AB3EEB80793D8AC8F13E1657973DF9231C3EB484CF3D50C0D9BE9E00D1BED4B0D4BEBC65C0BD2984FDBDEEC1D43ECD6F50BE29A1193EC47ED6BB19E9BCBE024746BD75DE2EBE8E7C813C0861763EEE85013FBDAD2D3E29E0E13EBD5B21BEC16C34BE63315E3D47C904BE72C8C13EC511B23D142B89BED3C0BBBE155A0B3E6F2E0FBE10B1403DD7B7A7BEE85BB8BC51AF973E0D4C23BEC55C33BEC046413E9D4F4A3E2A26403D56BCE83D5F6E38BFC51838BF21F2E73D32E4253DA4CDFA3D5148043E5DC966BEC978C5BED2CB353EC13ED63E56A978BF989C20BE5ECA8ABE701D33BFF3B4B8BDA6EE983E773CEF3ED3AAA03EA2B9463EA954A63EFEAB343E7E0A58BED530C93C684F67BEFD08303E2EB59FBE032D33BF62E6B93EC043343E26C40DBE0A0E083D0ECBC9BEC493B1BE28E8863E0CF93C3FE33CC93E0F72AEBC5D749B3ED562A0BEA603803E1AD1D03D4CDA5C3E8D2450BEBBF98C3E4FBC953E7E1C91BDA25CDABD51DEC6BE33A6D43E9C44EDBDFB3F5B3E5FB2ACBE60700FBB58F14A3E6344033DE3435E3DF87691BC8A09ACBD807BE3BDD970C53E74F6253E08C1273F3F7603BE85D9D3BEDAEE1ABE7A8DE4BE5C9AB83E32C233BEE89F9F3EDC3B30BC6201DD3DC0DA4FBD42EEC23D913ED43BD62802BFE2401EBE4266EB3BA29923BCE1B55EBE60979FBD882B8EBE7A26EABDECCC0EBFAAE170BECA7A54BE3A0D293F67995BBDA4794B3EFC37D33CA032393D02DE143DA03C31BEFCB0CCBDBB6E1CBF87CD473E816A483DE00D3DBD5CA13D3EAAE5B6BB0AF2633E17B80C3DE60EDDBE70A48E3E6D32B6BDBBF033BE9C50F03D4C04233E7EEC8DBEBB40653D98BFA7BEE8AFB9BE369C98BE6EF9BABE2973F8BDD99A58BD2DA47DBEC56FE6BC70C2CCBEC7090DBE7090E0BD2C5ACD3D20379A3E818473BE57A11BBE582E0E3DB717583E4882583E42F418BEDBB6D33D0B08A23DACBE48BD3C89373ED2D7ED3DA233C23ECE77793E60F9BA3E8AEBD3BE6F7CBE3EC420AE3DC6BAB73E582D373FC611823E911AAEBECE0B7D3EC445883DCB4B993E72DF473E2DEB63BD9CD293BE792463BE574768BE7B184FBFECCE02BEBCFE763D8A45AF3D790996BD47EB273EFB8DE33E0DA831BE4809203E50D4913BDA47B4BCA18B123DDCA8CB3D5F6419BFD1068EBC3E4A66BE69DAD43EF6D7BD3D4C2CCFBEE825C63EEB98093E02DE0C3F32EA5C3EFED272BDD7BAF73D0160733EF7AD813ECD8F0B3FAEC02EBF4E9E253D21A466BF857705BF9C8BF9BE064A183E15AA47BEEC3800BF02BD01BE607401BE109C14BFBD72203E0D3DB03E6CFA033DA08E64BE941A6A3D73456D3E54ACBD3E5633C03E67937FBE243102BD5B751ABE471BD63EAD444B3EFD3A1FBE889C69BEA111E33E9DA9013F93898C3DCFB7183FF555C63EB455FB3D709E01BD09FB683CFC5989BDC4FCC2BE042CCB3CD28E73BE70E6E2BD842C583D89AFACBE0E0E153E7BE312BFF0CD8EBD632CCE3D4A112F3E5442613E82A1D2BD74199C3DD0F03B3EE2DC5CBE8BE9AEBD6585B8BE059A96BE25EA1CBF8E258E3CF0A7113D5E28343ED20BD63DF6A7B13EF1009EBE276DBBBDA757E23C9676D4BEF3CA3E3E4D72FABD7EA73FBD4112713EA9F09D3D0062BD3E0018E93D9B1A6BBF1A4753BF780B0CBE631B42BE135D1BBD255CBC3EF0CAEC3ECBFED03E8C46973DE33F5D3E280941BCB4D61ABFCEFFA03ED0C6923E8F9514BFC680A23E3D0BE03DC9900EBEAAB7983D1918B23EF20572BD457DAABEDAB16F3EE1A8933EBCD7723E54B38F3DF90B653DE14B1E3E3674863EBC4D223ED958B03D2AE2F03DFBA9D33EB5E36BBB5E1A36BE65190FBF74E46C3E33CED4BE2BCDA4BE44DBB7BDE5A904BED88247BE45528DBE599A453E2C79D9BDC96087BE15FD013F0D3360BE9D57953D345CFABDB77A993D0FF9B1BEB7878ABEB9F6623D5B0D26BDAF76583E74DEAEBE70E097BED3FB0E3E4E29E63B7E181FBD58AAA5BEEE2CCDBE49D2C4BD370B293ECA23BF3DBE3D5E3E70B5533FB3EAC13E8A1616BE97D748BFA46587BE0EBF0ABE8DBFAABEBFDAFF3E220FCC3EBE06313EFA93CDBE8514B23D3C5DA93C9CDCAE3B4358D13E21EDAD3E052697BEC0BF5A3CEB052B3DCECC90BEDCE60D3E113C10BD130B27BF05FD32BE379B31BD50F843BE79B99B3E8B4303BF1425DC3EDCDF003EEE0B90BE72D5DD3E5281143E925D893CAB3618BD4C61C1BD9D5DE33DE1D3D7BD37381C3E19889CBE6D88AFBE92A01B3DCAADC2BD787A65BD366BF3BEDB3A2C3FD37C56BC5D03623DDB63923ED2D3E6BE6981C63EBEB68BBE37FD01BF5A0F78BDD42F3D3F9149D93E3527FF3EEF997B3E5DDFEF3EA1840EBF4CBC61BDBED3DC3CF250AA3E0ED9273EBFFFB43E8FE88DBE51F648BE5EF885BEBF96B6BED2388DBE352DC7BD87F5AE3CD66A61BD6FF5133FE0581DBCD928083D381AEEBDAC298ABDB62FCA3EA3DA743C7B1D263E42B7BBBE4CE20F3DDEC5E5BD1A827E3E9D852EBE434F85BE176848BE2932B63EFCEA64BC359FBB3E765488BE19AE4DBF18EC193D46F75FBE43F554BEE16EEEBCA524A03E16D72EBE7410F13E47FBF93E41BF8A3DC047DABD9BAC41BE47ABCC3CF2C8ABBEC8D8F53EAACBA03E7F81303F1C0BF2BB93EB6ABE24F439BF1312C63E6876293E1D7B113DD1D12F3F23CF65BE30F2A8BD75D364BEBA3E1B3E3D0E9EBDFEEF0EBE1C8987BD7A060C3F904E05BEFE85BF3E50AB543C642A35BE9FA017BE640C0F3FB65C713AB2CEF23EEDF23A3EB493D2BD7AD01ABEAD8411BEC8D246BF6A1C403CB6F0AE3EB8BC413EA93AD73D27018BBEB4BD86BEB5CFD93E01A45E3EF76192BE0799B83E7F5E26BE5F7362BEAE06943EF7B5743CDD39D4BD5B1ACB3C324930BE0248183E728D9BBE96BEA03EFAC36FBE668C873E59A2863DD0C627BF5300A13D35109B3E5D6A28BEDDB421BF20903DBD8C4FAA3E8F40D1BDD06DCB3DD8CE82BE2FE33E3E40CFB3BEE54E6ABEFB23D4BE88AF0F3E0DDF8F3D380B4E3ED87EE93DEAE7EF3D94A6753E79E5FBBCD56B0BBF429012BFC0A3953C454503BE9178ECBEC832D53E5D9E8FBE9D61113FF0C5B13E1B61133D50AE8F3D6EC259BEB41AD3BE3C731B3E22F6B83E7BA6CFBD3BE9093F0A1E9A3D4A24273FF7A2E5BDFB6EDEBEF1166BBD318B32BE08FE4C3F710606BDA038663EDE0B0E3FBC2275BE19C7A23E0CE08C3C03C2613D5C9BA73E3AD7473E85F5DEBE3C879ABBB63FA73C00E4803C7E55A7BE4C48C5BE2D18E1BEA21483BE74F041BE630D233F0F895C3EAE5DFFBCAF2E00BFD5734D3EED64C3BD0482B1BE43F386BE9C2B59BEDEC3A93EDFAA73BEDC9518BF03E645BE5FABAB3EE63D9B3EB26A7F3D2A7B3A3E59A5813EBD811ABE373E653E907A38BE403A47BD5E0C58BE45F073BE80C8AEBE07B488BE241597BE98397ABEA90BB03E45773E3ED1878B3E4FF1E1BD31140DBD62F6963EAC9B5D3E1D3F4EBE2034FC3E71CEFF3DBB2C3FBEB09B453C57B0483E117AA5BC7AECFE3E479729BD50ED813E3A0EF43EDABE09BE0B54333EC9BE873B9CADCC3D68CB22BE0C6DF13C682F203FD60F843EFAD327BFBAF2093F4E3250BE3C853A3E04D325BE45B634BEB63DA43E1060D83E9D767FBE55B1A2BEA1BA813E89FC5EBEEC21A43DA732823EEF4A693ED2FEFF3DB0BC8F3E5036B13A3591B2BEDAE386BED65BD43B5A829ABE1233173E4146BD3E49A730BE709B7D3DAE0E82BE2421C9BE85EF8BBE5C0A663EC72F813E94C4113EB0E2673BD9BEE9BD2AA2A73E531A29BD8009143E0EAAA7BD136EB4BE8FC0C1BC2F89163FBA84AEBE136C063F7E0FC8BEF3E0BB3E12EA52BDEA23043DEDCC463E31583BBD96439B3E4440D93D3DE589BEC036F73CA9351B3F6B21ADBED18996BCE61EF73E60C749BE042EA8BE5ECB23BE06A8183EF3EBAE3EEC06DE3DC765073E10A030BE9853AFBE1CA3EC3D23C21D3ED97AB1BD80D5E73C244BF33D1C8EA03DED963E3D28C0D43EBE1E07BE0E60033D2179EFBE8BABE5BEB4E27CBD9B5DF5BD5F745DBC13140EBFC01EE23DBDF7163F5D070BBD8AA22ABF80AB9F3DCF75463EF0EEECBB9CFD59BE74AC9BBEAA193A3E19CC563ECA1D8D3D60DE533D6B23423F2B1FD23E46C842BE9AAA6B3EEA8DFB3DF48382BE9D34FA3E072D2ABEFE7B37BE4AB4953E9C09CC3E8C9D95BD2473A4BDC305A23ED092CF3DEB5A2E3E06AA243DB16A193FD5F541BEEFE0043E3715DF3D2BF1D6BE57C359BD4939A8BE280F193E1C2E933E373C4CBDFB79BDBECC31913EF661063D4A7CA3BE1A0CE93D7FD63ABDF58A503E047A023C3A59533DF614D5BC25A1BD3E51C541BE9B599ABE0C8CBA3DD856E6BEB13AD3BE402C063F94AC46BCAAC4D8BED60D5DBE541C8A3E1A10213D115549BEEA327C3E20FEC33D9341FABEC51A9CBE6AA29D3EA0022C3E7B1621BE56D71F3F8792893D3B86553E6F1A0ABF5428FDBDEC0983BEFD206E3D63C110BE2E9C253F0DAD163F8C80B33E97A39E3E167E46BDE94324BD920431BDA48D5B3E4103EDBD23EEA73CE103133E3A66983D2706A63E3F94B13EC964CBBD334444BCD64F1EBD100F7ABD8DDA41BFE7C615BFA7330A3BD6D308BDF9A1273F3E97C6BD0C2B60BE7C45E33EA78D55BE32C396BEC84AD6BD0E997C3D0C1B9EBEEE06B73E2B58ACBECFC0C53DAB3E1FBFC27D8EBE7DC8A3BC816590BECE8D3C3EA5FF0EBEBEE6413E8AD6F8BE2213233DEFB0F23CA3BCE8BEAA9C72BE725C73BD1C101ABFF3F1973DEFC9F1BEE07595BE22DA773EC97B96BE5ADB0EBEE0EEC7BB484290BD2AF6C93EFE26C73DECD513BED6E548BE48FEB93D4B589F3C569150BE40CE10BEA6E8563EB179D23DD24831BD803A1A3F3A1A303E85A8D7BEEE30803DA5EA12BC50A810BE51DFE83D6B7ED23E4481843C461CA3BE2376A13D70D7BF3EE21263BD39BDA53D0DAE903EC49F2D3EB86D033D621482BD37408A3E5B599DBE9907533E7B56143F7F2797BE635544BE975C9B3D161504BF3524F4BD8762AB3EC18F273F7501D53C27C7A7BD49B3A5BEA0BF513EE84EAABB20984ABE7C29013E9A7E94BD3FF498BD2BAB693EF64DA23EC29951BE6447C8BE4445303DDF153F3E51E9263E641438BC1D6289BD1016FA3E257F0A3ECAF4A0BE1304AB3EBB2367BE00030EBF662AE3BE984F95BEC5C369BE23F6E3BED0E3AFBED7E43BBFA87CA63E47DDAEBEF48D86BD1AF4DBBE512B44BEADAA123F435AAE3E35EAD4BE9A3510BF42B61A3C0823ED3DD7C66FBEE23F003E5BA5AF3E420B623E18CD953E4891F7BEC245D0BEFD8734BD47E48FBED1493EBE2CBBDDBEF4AA9ABE826CE5BD61582C3D65C3A5BEAAD76D3D0DFFB43E615B543E638FE13E060BCC3CBFA616BFFA690FBFD9FDDCBE531885BE82D1FC3DF6A8ED3E124A6DBE4A15F93D0E1E51BDF8BB35BEEC40C73E803BC9BD82BE9DBD5AB9543D629EA9BE58609A3E0936AABC35B0A5BE91A520BE0DFC263E69A1C73E7CF36CBC5C784CBE4AB70D3EABD0E2BE9741783D15832C3FB7DC19BEA220363E124B0FBF1CA16ABE157881BE022246BCDE2DE93C1090313ED22122BEFED30F3D0ADD013E11CB893E1B69563E074CC7BEF52A3F3E71916B3EA7057D3E23BB66BEB1D6FA3EE5F35FBE6DD70D3F101D5A3EB0C2843E35212ABEA1BA34BD07459DBE8DB60F3E3EC7E9BD713431BF3400E53ECDFBE7BD64857A3EE0276C3EEEE357BE0FA75B3E8F03A33DFB930A3E56CC0F3ED910FC3DDD20C5BD2F9BE3BD6F5A87BDEF16AE3E20E072BD41A792BE8E74AEBE1DA7573EBF818DBE65F59F3E0E6AEEBD6266EB3D48A68FBE033E1EBE576C87BE52A00D3E861C973CA9E8323E29C67B3E2839B0BDEC5FC9BDD6AA75BEFBE2663E534F133E4BBD3EBE143A21BEFAF52DBEC657B0BCF14C7D3D02E09CBE2FBAAA3E18ED5D3EC78386BC26C415BD927FA3BD00B369BB90FF333E718FAEBEFE7F61BEBCDAB2BDAF5282BC26734B3F38988FBDF831B6BD0384B2BE5E87793D7BAED1BD4385273F462E1F3E666A0C3D8A8F9D3E9639863EF416143E854FD2BEF97672BE315F81BE1ECBF1BE3DF200BF16D3E43D41F92FBE7862853E02EF843BDB55123EEA0C4CBD01B3DEBD145F233FA457C73D1CA90BBF5AB6AC3C55E1483E4E19113F2CC05FBEE81709BECF1FC03E7314FF3E76C6DA3D4DD27ABE56B4A03D1BD2983E9056FD3E07330D3D40131C3A0ED07C3C35A0D8BEF370943E0314CE3EE879023F762E1ABDB991883E12B6BA3E8AFB983E3C62BA3E7BED69BD784CF9BE851AF3BE94D4F93E404F513E62AE473E9067C93ED135D6BED2E4063F2C9C653E85CA48BE323B823E045560BEB292E7BD22FC013EE363393E3D6200BEF646103E82A8903EC03205BE72DB1B3EF8A9DE3E91F5C2BECABE93BEE90529BE0267373E74C48BBE121B19BE7C43183EA06A52BECF7886BE47D0E5BD5BA1AFBE3840263F140A11BFE648413D7DE846BD644C3FBEDD1D97BE1E02D7BC6C6D3C3CAE52A83D98B424BF7D7727BEA70DDEBEE5ACB0BD0E4D3EBD08E6CABD6BDB9DBDEC4397BE9341AE3E6898AA3DC80307BE165609BDB0F44F3E95017D3E5271233FD8C981BEE676C3BE0E2C1ABC5BDB8C3EDE0E833EF1CA21BE1B55753E4FA04FBE3D1DCF3EF689B53E62666FBE13BF21BD9AE4DD3D853362BE4706DA3E20C33BBEC24732BF6DF0803ECAEFF1BE3666DE3EBC68143B27ACCA3EA22FA13D4EBE99BED487E0BD8B47DEBEE8ABB53D121205BFF01402BEC84500BFC520E23DFD8211BFF025EDBCCC198DBECCD9E0BD484592BD769308BF4C66C13B5FA71A3DAF7B8E3E201E663A6D77F03EF64C6ABEEDAFE43E23D0833EA2DEEFBE1D8F89BFA3410DBE0CB36D3B4CE1DB3C237976BEF0E88FBC69E7EABE002FD7BD893052BEB6ED8F3E3CCE713E748AD83D99F98ABE883D383C083774BBC8BC52BB7364D73D52D0903C7E85863E0812BFBE4FBDABBD9BF252BE7A4539BE00CE38BD28DAAA3EE3F86FBC9638343E389C6B3DE58808BDFC5D9F3D4CA595BEA87CC03EA636FDBD82DD0E3E1CB50ABE0812163C82DC6EBE15E84BBEC2E179BEBAAEDEBD3092363E6FBE26BFBB8CAEBE004E3639139BAA3E45B7A83E5F6B823E1588C9BD0C0835BEAD10C83E216996BEFB8E4BBEE8EB43BDB656AB3B9E5F093F6A3B403E0277113E90F8A13E642DA3BE2716F9BE2B41993E1017B6BE7AB6B7BED8D5CD3B834C8C3E97AF953EC414133EBE91F2BEBDB91C3F4320133C54C8873BCC18863E9710143ED8B90A3EE96A87BE6FDB7A3C3712C63EBF69223DBC53B7BEB90468BE9AB7093F50AF2B3EE02B03BF0CA474BF1169AB3E82313FBE7C92A03DD1339DBD42E26BBC6DE3BABDF45D2DBD1AA783BE42DBEE3B05F527BFC074973E5659EEBDF585033DA038B9BD868C913D42A230BD2A9C453E915136BE901558BE4B5F923DAB69D9BDC5F11FBFDC4C11BDD8086EBEAE2590BD95ED5DBFBCC1093FB4BE173E6A7DAB3EE1ACA73DAF79C7BEBE37403D41D158BE5F6521BD61F2943E5323E73D45B487BEBEDFE03E4C631F3F209F54BED83218BE56F1A23C2324943E3B61DF3E153BA4BC00248ABE24707D3D621FC6BE04512E3ED70C6FBE242B8A3CA614913ED6A337BEEDE2183FCE7916BEBA77FDBEB938F3BD7D510D3F205E94BD3692643E33A9343FA2CB163E5F02A5BD2F7784BE2528123F989C76BEED0CFC3C3E3AFE3E786063BECCD62F3ED08F12BD275AA83E7E8078BE526CEABE9DF2E73ED1B506BED8D449BEB33BB33E2FD000BF52285EBD5E76663E8AECA63E9CC9553EF2C71E3D573A483EBCF2F23CBFDDE13E46EFD73EAE2FE63D63675F3EE37EA63C1EDA1B3EFE75ECBD590B20BF107AD13DA85FC53D787A2C3E4C5009BF047BABBDC9EFF73E808818BEA4846CBE8696A83ED10F753E08B8AB3BB4E9B7BDB6D086BE224605BDBD76163EDE1296BEC5E73F3FCEC6E5BE261870BE9555CB3C8CABD23DF1EDA83D650B0FBF3BC787BEC3E7443E48242FBDE3ABE83D0B303DBEF8B6693EE5BCDA3DCB5942BE046C3A3E660C52BEDBC84D3E97CE09BEB1F2803E33AB183D30546FBEE7F49CBEEE08243D8DF702BE55AA7C3E3635163F3034C13D50F57EBE9B2B6B3E75319B3D28522A3D137D8C3E3C72EA3D7DD030BE77FC17BE9CC93CBEDDEE21BE1033193E9C118DBED41C5A3C948952BD719F403E4F123CBCFCDB953ECA4A8E3E1E7B44BE48C55ABD870C403E5B612FBE44C0A2BEA852A23DA754A1BE136451BED6A9B6BD719B60BE82EE093F3B138FBE7D7EBABE148699BE6614FABCB06C403E1F4E6DBEE28295BD6588BDBDD40791BDF6BFA0BCB67891BEBE1DB93C11F8B23ED8BBB53E35EECBBDE41D0C3FF365B4BDD0231E3F9AA4163E3B4DBEBEF99FA33DA86AF3BD660CB4BE3124D9BD8867433C8645B1BE832F203FB34856BD80E4FB3A2D9F5FBDA211143EA0A001BFE488E5BDE9D032BEED2A45BE7C05E2BE69215DBEC35FCEBDE419ED3E5AA28EBE159E493EB096FFBE2D7E893E89AB6E3E46F42B3D3FD1103FBE6626BEE7FC273E9E8A21BE30D5D3BD8B9E3B3E9AF529BC17293ABEBAE1673EB3FAB73E2047623EAD8C1C3FBC0294BDD51E83BE05489A3E6673083F147AC93EC9E1C2BEF4D0A7BE08FB9F3ECF7288BE85022D3FC41832BEF8C0233F399A833E0BEB3A3F68CFFF3E51E2983E0CF2A4BD44A8AD3E39465D3FB1FAC33C173420BF76283D3D1014D23DF30EB23E980E83BED1667BBE9B3A0ABDD340C33E5BE1B73E1A714BBE0C4ED73E708CCE3DA3D698BD04019D3E3A235ABE1663BA3EAE1FC73E92AA3F3EF20405BE026E3F3E80722A3EA2450D3E0AD4973E328422BE024764BEE204093EA7318FBE96E671BDD6013ABFCD02033FC74E4A3ED2040FBE13F483BE62B0C93DC043D13E463E19BCFF8705BFAEBD313ED9205D3E6A20443E29A2A8BEEA5A46BE96AC10BF5AC1B8BD741FA5BECE2CB3BE3EDCA03D387BDEBE8BB909BE9D4C23BE5AB119BEB7F7373F5D6835BE9E0988BE4979013F3B15463E890DC3BD25AAD6BE689DCBBEC5184B3E2CA244BF360AF23D59889E3DF5EDCF3E9A4182BE1360CB3CEB98C03EDAED693CED627D3DE48E90BE45CA433EE99A4ABB30DB01BF66A186BC13C7D1BC0C8680BC60578FBD7DE5E53D5CC270BD0CA45ABEB3A3FBBE26CA483E57B62FBED2538E3E66C0F53DBD04B7BE6A62DB3D08D931BE5E4311BE371D0A3EBA3A2E3E826C2FBFD7FCAEBE862CA5BE710958BE534CB93E56DEA33E67FC573E73D9043EEC4D163FAC62DEBE7170153E16DFF6BE6CB2253F02A90BBE0A1A4D3E24AED7BEA6C8003E2D133A3FC8BD46BDA1378CBEDFA75B3E46F0843E90642C3E5D74CCBD6B4EB73E159D74BE53181EBE30031C3F099B903DE649E63D15D7573D140061BD6348653EC62C083FEEA4B63EBE71533E62F2913D6313D23D4418953E1BD618BEE52040BE1FB616BF039794BE1A88A3BEB737833EBDA11F3F71758FBE300D86BEEC62B6BD3B71A0BE5FC707BD37354CBE91FC31BEA40B92BE670BC5BE1D32223E0740673D4B02CFBE164572BE9649D73ED19F3BBE7E3BEEBC3E70813EC2BDC33E2FD932BE13331F3F3D41E43E6430B5BE3A8DDD3DE0CF89BE633D6A3E22163A3EDB1740BDE07446BCC3EB953D74B33CBE5D7948BD28002C3DB8390DBE4AC8AEBEBCA6B2BED92E2DBE7349BFBEC5E020BF3973913E9EBC38BE94B3E13D235B5A3DFB1FCB3DAF5368BE2636BC3D51F70CBE4CBAC33E0FFA1BBE873B0ABF8F00CABC7508923D72D9A73EC220133FC1F32F3EE4B222BE8549D53EAC6C0EBD941B95BE10FA27BF2D8F013F0992DA3E829D16BF84D0B2BE682A33BE72EF3CBDDD1526BEBE7551BD7A47D1BE85F08BBC2B2D873EE4C1D4BD9D77FCBDA5DABF3C61CCCC3EFC95F2BE5963A9BEC64DA9BD921B50BD0C6508BF870E173ED81A41BD26897C3EE6CD1E3FA4E486BEEF3892BE8AFF363D255F39BED23929BCB4F539BEA621C73B8269B3BEB418A23E87E7BC3E4A0DF8BDA67972BCC01673BEBD89823E4F67D33EDB038ABFFF1B74BD4375663E3AF8BB3C162567BE7218A3BDDE2AFD3D63C4AD3E24354A3E9B9F17BC7E0E253B89A180BDB1E7BF3EF2D07C3DC35B123E9EEB923E018206BEA981D3BEFF0CB43DF896DD3D80F8C3BEDDC1B2BEF6563A3F9155B73E86226FBF8AAAF0BC16841DBF7C70E33DC1ABE9BDAE6068BD86A0BE3EBC73D7BD7FC7003DD9078CBDF694E63D6EF6A6BE3DF5CC3E968E2F3F4F42423D1FBFC7BE705E1DBEB06DACBE204CA0BDB792C2BC38FC453C84565BBEABD49ABE388646BD9E8910BF62DAE63D4FB2963EB85A72BB8E07783CB5759FBD3A8D76BE4A1EDC3E01A34FBE3D3E77BE2148603EDBD6BDBC02D1BEBE1271C4BE4C99863E966B823E3804473EBD5E873E5594E2BD85F5A03E67ED20BF4EF3E53EBF1806BF5135E1BD6EDBDDBC74628BBDB54C503E7235713E3D037FBEAA96C6BD5BCB143E804D493FC70A343E78ABF7BEA49DB4BCB1BBD03EA597403C85DF87BEEE3B213E5F25183FB56026BE5CDAA1BEE823163EAF55533EABC3343DFA500F3F1E6896BDA6A3183E980960BE6B2A863ECAE2BCBD7710A3BEA4F2FA3CF88E96BE0CE267BE61BDAA3E4E2D393CD8C4E2BECF0A6F3F04C6E83D460BBFBEF7A2793C9DBC41BDF94E68BECF2AAFBD75425B3D69C603BE0A3F1BBEE8FEC93B4DB0DABD1A8658BE647EF6BED0C80CBEDC6415BE00B09C3EF0211BBDE3F84F3E7E1D533EF7E0CBBD0FC2FCBC2E8B533EA59B25BD34A30D3FD56102BD9FB89ABEDBA9EDBD40571C3EFCBC7D3D5070533EA7FA053FC8DCA63DE98EAE3EE4DB863EE6CD283E501A943E7EEA44BE7EB0C4BD80F1C43E0E1B8CBE88FAD33DF22F96BD9FAD9D3E620695BD02282A3ECABEFE3D6979B5BEEA60B0BD103935BE2FE2EABE605D0B3E60CB213DBF66283E4188023FDA3FD53B379E183ECFBFA83CAAD97FBD4842A0BE2E1F8CBEB9C31C3EE4B291BEC04A8BBEA42389BC994FA33E08FFF5BE4A71EB3EA293DFBCABE96FBEFB7B67BEF8104DBDE4AB3EBEE4734C3E693A57BE5F400A3EF25121BF1DAF08BF15115D3E77197ABE0BC5CA3E071A8C3D006BDF3EF6A5DFBD12A581BE0041B1BE75EE53BE7230ECBCA97EEFBDBAA5FABDA86A873E65C39ABEF640863E85C7FB3D3686EDBE133405BFCA06A8BD4E1DC7BC9C41663E0AE6AB3D7B5849BED2FA66BE48B6773D21B6C53D82DF13BE800BE23DE61F62BE52A2163F17ABCD3D68AB923E8A17E9BE7A609C3E73F2103FA0ADB7BECB11B4BE81C4043EFE5B2A3F08842E3DEF8AB83D9839B63E9B70393ED9E1DEBD131844BEDB42ED3EFEDA403E2786C8BD130ECBBE28CD65BD635356BE58B764BE185BD43D0F4EBBBEB499C13E3C49423FF1D6EC3D48EDA23ABA54D9BE2098393E80D2D5B8DFF68E3EA98FCBBD8A578D3EE11E1A3D42BF86BEC544CA3EA301703EF9EBC23D1C496EBE627E733EB6D1C4BEAC50303DE76C65BE8389093EE528853C396501BF407C5E3EAEE9C73D0E8B6E3EEC00BC3E71B50BBE696B31BF186BCD3E1D33193C315C023EEA23573E1DF706BE0DB0BBBEBFCE5CBE1DDEE2BECC70233CB98982BEF3A016BE2D1636BD0ACB09BF1EB3A23E0F5DEF3C7E00EE3D0556533E269C11BEEEAEA6BDB0D8283E70743EBE4072A6394C0E863E6660BCBEDD3BB9BEFC73A0BC316596BDDEB898BE9C8408BBF54C173E20DE903E0DAD1CBF53E70E3C571C003D3BF118BE3CBF9CBE95B649BF90E0113DF6E246BED2289BBEA3063A3E5B615E3EB1599CBDC59BE9BD554C2F3E1FF208BDF2E6EEBEFA252F3E7CA7DBBE7CE87CBDD4AC7DBEE9CD9ABC0D8D8F3DB1B7FB3E04768FBE7D78E33E4770A13E6F34A2BE009CEA3E90A9B73EB690983D28983FBE14A7063F112DB6BEEF9D023E7FD3603D5BAA533FF9C801BE388F1CBE6C3966BCD094B53D41EEB13B0B8EBF3D1449B0BD283FC6BDD2427C3EE34E403EC807F13E4F5C3ABF639683BD94747F3EE4582C3FFF54513E2A2D3EBD9B93153FB8931ABEFE87A1BD37F075BECD04F8BDB02094BE4977FCBE41A308BE656A0CBD7A6E8E3DE8D0813DEDB4D93E93AC963E4B50B9BE350AB1BD05B7123F81646C3E973E5EBE433C9F3E528A843EFFF902BF97E5003E083E5BBE4EA5A3BEC0FAAC3E7A01223D1556CDBCC339063E00277C3B8293AEBCF8053ABBE4ACB43D888A143E70CA803E45358EBD5D0A5CBE08E045BEBC8A403D2B261E3E71931C3EC22A633E3B53F6BE04BB5BBE5C31593DE96E1DBE091A1BBE3C2152BEBC1B4FBDD344873EBAD304BE26E40FBF102815BCAB24DCBEB0CC743D114FB8BDE8E3F73DC95D16BF441B143EFA85CEBE11429ABED4FBA3BE9C00773DAB61043F6145D1BDF75BFD3D243A88BED4BAEA3D1F4D4B3D8AA296BE926D283FAEDC49BE8E96D13EF13CBBBE85F424BE0D940E3F4EC010BC208AA2BB425DA73E0F1E833ECB119F3E16D5283ECBCBE43E88CB0C3E4400C13E70D70BBEC4DFAA3E64E6733E6120E6BEF2E7B03E77A69DBE81F5353E9125EDBC852A84BCB0ABDFBEEC4A9CBE4AE5E2BECFFF40BF6B86213FA6D2DABECDD85F3EA12B003F9EC53F3CD404383E3765443E8458DABDA58D70BE1CE4A03E9DD6FA3EF1C09B3E3F13233FA13AAE3D3E0632BE4A7E76BE8031D5BEF4C4A73E0D9AA33E0967563E0BC4DC3D54DE44BEC2709B3E87E58D3ED0DCC5BE87661B3EEDE8713E4B45B33ED3F9A0BEF01EA0BE36CEB93E173342BE7CB2333EC290E0BED9085DBD8D4A71BE933172BD96FD943EF46CC53D1C8C1D3E99CA98BE9D8A633EB344E73D6BCD003F1805A73EEB4558BEBE2E5FBEF40C743ED01C9F3EC65ACBBE2D57E03DB5CBCBBE3422C9BE7868B4BED7C3DEBEDF5D06BFAD71EB3D29D193BE5FF736BD1B521B3F7E4EB33ED480FB3DFDD0A13E934D09BB692E303E34741E3E0202CE3ED0A0BDBB6BEC1F3EDC419DBD246425BD65F7853E597191BE981D8DBD9A4DA43EA982543EDCC3AE3D7A4FE9BE96434CBD16D22BBE73EF743E7A7AE23D8C52ED3D5ECE963E2811043F7A29DA3E49EEA23E88C4A9BEECDA3B3E13CC613EE4FB13BF960220BC13F955BFFA5AB23E6EB75FBDCBDA733E1A31103EDCDD0DBEC54B34BD44DC703E2203AEBDC699C93CCE26103D34ED36BEB10131BFEDEACEBE6120D8BEAC5599BEB04381BE29B063BD13889EBD430863BE23A6DA3E480324BE4E6660BE6E232F3EBF57E0BEE40806BE52A9B13E500119BE66CA233EABCAE4BDC56EC3BE953ED93DDA34CC3D6B06DEBE00525B3D3A7ECD3DC09D8EBEE4E9993C4D7DEFBD29B6DEBEEAF4063ECBF681BECCACA8BE2BA3F1BD773AAABE4D8E203D0094173F61D45A3E9867DE3B97D7F43D8CE7203E21D6A1BE7984E63D68CC953E12232D3E4E7EFBBE9F708EBEE30A9F3D38E49D3E0B5EAEBD703DDF3D60F0A43E9CD5D23E13A39D3EF12021BEEED2BABE9519863EBF7BBBBE65F5D5BD987A183EF850E73ED8E6E7BD58D8A2BE02CDE23D91F28EBE70F8DB3E342DB0BD23AD9CBEDFD008BE8AA6883F11E9EBBC6C0BC3BE725380BEF25ABBBE84765E3EE787B63D8480E8BEF856813EAD3AF63DE84CC33D1E37B23EA0DDE93E6564883E5384463E3CB076BC1F47AA3E022EA33DF49A323D64F286BDC6F54FBDBFD9E2BEDCA1963B9ADBCA3D7E03B4BE9217BDBCECFD94BD45E7CF3D924B1C3DA839753E7BE2493F5A866BBE82D510BF7F89F93DCEE58D3E1F2315BE7029DEBD7586153D83FF16BF084F14BCD04205BD4DDA353E96FDB23D446C12BF04C5E9BD8714E0BDE98E573F17913B3EE040EB3E89FD2C3E6AC5CBBED0DEB5BE203A5E3E727AC53B10A944BE14E850BDF19F25BE406DAB3C39730B3EB2C7AE3C1A6F72BD3C3E613E11B83EBD9EF0233EC39B05BE1210293F4374BFBEAC24653EDF6D863E0EE6E2BE5E451C3EE47EE2BE14C406BE507AC4BD0F16D03C647C873E1CF0043F4DAC6E3EC33688BEE28ED93CD8FBA8BDD473073F6E2C953E3E87BDBE00C837BAA933B13E2691AD3E295DD2BDD638483E9A94A0BD84EF72BE91B12B3F563BFEBED1E78CBD7F2FFE3D74A97A3D5A29D1BE88E211BFF2844B3F36B69FBEB4473A3D5E77923E48BB463F383E003F6BF082BD2C6691BE4F8AAABDDACFC7BEAD8184BD7F3512BE283482BD8CFAAB3EB228A33DA9E02DBE0EBA983E5FB1853EBAF2ABBD8518A53EAB6057BE24D81E3E23CA313E0440F9BE89B310BFBE67C8BEFB52473ECFA7B5BEEE2062BE71824FBE293E9FBCA3CF05BF40A82E3E99538C3E6A349ABE7728373E8EE2003D60FDF7BD5FA5D83DA4E5A0BEC8A985BEF2B0B73EDF1F773E135E43BF636E923EE60D13BFD03BCEBD794AB03DC2EC04BF5C8B49BD9B7336BFEF527A3D506BF4BE4F0D9FBE175218BD6D5F283D6E0DA93DED61B43EE4EED73D42CD36BFB72D50BDAB4084BEDB8EB43D471119BEA0A3E7BD8BB3CD3E39AA4ABC39BCF63E8C590FBDAFB6853E3EB76D3D8ECE85BEA86F88BD6C1DFB3EA59D283E4CFAAC3DCA7F233E84C6223D6C6171BF255E683DCEDE56BE668293BD371FC6BE63837A3EC484153D664F2DBC583734BE578E483D1A14373DFD8E0FBE428D5C3EAC14993E32109CBEF8B5E3BE9D03923DF91331BE5F4FE93EEC00B4BE8A37893D4BCE57BEE098D439B4ED3A3FB6F8D23EFD1EC3BE20973A3E628C2A3DD9445C3ED47A4F3E65ABF4BAA774E3BEA352663F29C71F3EC6A52EBE8EC947BE06D1A93EFE39F83EF445993D5B57683E42A16E3D3473DF3ED74A433F1ACEF6BDFFF93CBDFE137C3E2A3242BD170282BEC9E237BE189DCC3EE7DC093F6995BF3DCF31DCBD8896633EEF94BDBE6544C83C82B09F3D0E74CE3EA0DBA5BD64E0CCBE703168BCF78427BD1A6B1DBEB3F4113E53BDF23E00D124BE58C48F3E00CA373ED6BDF7BC66FA833EC1A0C2BD2DC7A9BEA54F0ABE0E4E3CBF85EAAB3E13343EBFEA18A03E808166BE0E4CEF3E346028BF167F8ABE55984EBE0DE2CA3E5A0A46BE9EFEABBDA280C6BC24AABEBEB89E2E3E2AB81ABEF30ECFBEAB02DFBE141EEF3CBA672A3DC14E2DBEBA8082BEAC93AABEEE0CC03DFA6996BE172895BD7173C43D319A883D0FBA9C3D355A0ABEAB5906BF90149A3D7615C7BE669F0FBF56135E3E3C820D3C5EFD73BEAC288BBE5446923E66B7373C65CACABED459D1BE318D6D3E920C1D3E26EC1A3FA170D2BE0DA568BE555F1BBEBF961ABEBF579ABE2FF44D3ECA526FBE7CE10CBECC13513DE82B3A3E68E76CBC24790DBD92E1273CDFB2A8BED781E4BE329791BEE02D98BE157EBC3D5B0B49BEF94099BDC58FEE3EB63D1ABE6443ACBD896AF53E70CC393C44ED8B3C948D903B75406BBEA84F1FBE5C5200BF2CA6D13DFA62113F4CEBE73B4861503DA34BDD3D642809BE61949DBEA0DDB8392C07F8BC080511BE422A883CF0F775BE487F89BEB9EB593C3B1AC03D687ED93E285352BE9262E5BE8C73DDBEB8358EBE8665013D656C613EF8870A3D4C6E6B3E9577F03E5020EBBEF6059EBE3BDCCBBC9D0BDB3D4243443E36442DBF2A537C3D8D6DA33E",
      torch_tensor_32_torch.float32_1: "0x040000000EF6A03DE9E9063D4D154E3C3DB5F2BC8CD3063F3A915B3E0DEBF3BEBA153FBE89A9ADBE404DA6BEFFC08D3E25F7C03E5EA0F83D774196BE29A78C3DC6310EBEA75DD33DCF59EBBDB7C363BE4F74D8BE1FF385BD07E6C5BD749D153CBEC5A4BE6A4C553EA196A63E9ED59BBCC345CCBDACE0BE3D025C4FBE3109F83D0BCDE7BE",
      torch_tensor_32_torch.float32: "0x04000000F49BC53F35EC863F4455523FD2D4D23F9740A23FB99E7C3F1D4F6E3F7D57973F962B5E3F1772A13F2C42503FEDC2913F870D563FF4CF753FE086773F3CF62D3F6DD99E3F4C5EA53F8A997F3F5470D83EA8014A3FAB365B3FC32E753F36F4973F1050513ED0934F3F16F8723F9D2C0D3F1BE82A3F1710913F120BCB3F0F84743F",
      torch_tensor_48_32_torch.float32: "0x040000005E92F83D60D4E7BE7CE8DF3E026382BDA41A2DBE946CC6BD74F0BBBE20837CBE1EFC953DECCBB5BD9BAF6A3D6999D2BD31A8A43D4C56AABC68E7403EDFDF8DBE1C11D0BDF0CE42BDD5BC0A3EE50CD9BEA9F788BD13B320BD8BEAC43E2FBB17BE5738253D63A07D3E8D01B53E0F1480BDFBD3C1BE3C0659BE7788593D1D6C683EC0F399BDEF94D53E0EC369BE8AD83D3E10C3DF3D912345BDEDFA54BEF49CAFBBF6F4F33D46D3C43E3EA4E3BE7CF58A3D8A833C3CF006A9BE7CBD0A3FA57FC0BE825EB4BDEB8895BE34FA9DBE816CACBE1907A03E525ECEBCDC76CCBE24A2A33E71835B3D04DCD83E18B1CB3E713ED03ED116AABDFD6625BEE83A80BC51325C3DD1253A3EA77A87BDF1F1143E9A9B983D5ECC88BE732DD6BCB2FC4FBE9647D93EB051303E53AACB3E2141AA3EE4B0A33ED81F52BF9BB70B3F9AA6E23EA809A23E4A9217BCA59161BE75EE8D3D04F648BE2FB193BD5645FCBE0BD0443ED85EC03B06D9ADBDDE2E03BFEC5330BD0216CDBC088D1EBD2407B53D8E7BB1BE62ED043E1A1A27BEF88947BC782D4D3E55FA653D1365E3BEA678CF3CE3CF653E513A16BE93D41DBD6266E93DF13F6BBD4503943E0E3A133E8A56263E1D7E023E40BBD2BB43CD60BC08DC2B3E255635BEE993093E160D67BD86B0663CC48F613E84AAAC3E72E3E2BE8BD1223EF62F8ABD09AB76BEED08FDBD5C95B5BED940A43E5538ADBEFE2AFA3E647360BEDBBF4F3E7E98873E13487F3E082128BD19209C3ED28100BF9C2BAFBC520EEFBD393A02BE9952623E6B8613BE72B8A4BE7EB070BD8FF085BE22BD98BEE496AABEAE826A3E20020ABFB79EFA3E3A0BDFBD901920BDCE8597BD76047D3EA2E1CE3DA590283F1FD1E7BE7AC2783EC172743EDDDC03BE3A1CC3BEE2B3BE3EC3A3DDBE907C063EF5045E3E924A6DBD7182E1BC6FC98BBE1F69D53DCF96C03E00E096BE66DAB5BDD7B6593E9A8E8F3E934F5B3D1B7177BE5296193D45A2E33CC9C4FB3D2C4853BDB2F60CBFDF4606BDE1F902BF804B7B3E790DCF3EBB4823BF563C1CBEA6ADAB3EB38080BDFB42A5BE10E7C9BED7E3043EFC06FD3EB5130E3FE82BAB3D784B8A3E434615BB5D2B18BF59224FBF310EB53DC21D79BE4212E33C4616B1BB7D07FFBD2EC4C83EA84E253E379D983DC0E5153F676E96BE70A493BEE6FCC73D29F8A1BD7BEC463EEF5025BEF047933EA089403EE5E72C3EFAC434BE5DB271BEBE7C55BEFD10933E4421AD3DF8765EBEBCE79C3D83E127BE2905B83D597A0BBFAC706D3E7F1355BFA52CCCBDE9EEBABEA385C53EC207E43D7D17C4BD564F9CBE5328883E9CE9E0BD8A79EABE0DC4713EE16384BDD83C023EBC6FF7BE3007053E305307BE6FC5B1BE36CB693E798E5D3E66D7573E8EEB09BEFF24A23EB289193EBE7758BD846E453CBD31033E9C8A3D3EA220873EA940213EC52FDFBE39C52E3E56B5A93CAD13E2BD3505A43ED3E0A03E4D1F1C3E9DA0C7BCB7D10E3F1E28BF3E517DF7BEE489C53EAE971EBE05F983BEEB1238BE748372BF289697BEF6D18A3DD260FFBD28160E3EA68C893DC3E5D6BE907E553E14EAF1BE083C833ECCEC36BEF10EDEBEAC23993E07F48C3EF2870C3F811BBF3E765612BF5382C9BD73AF1EBFA8E1023F3B9AFD3C76EFD8BE9DE0A5BDC4A35E3E265A223E187A3C3B9FFD723DA066073CD751733E86C852BEB1FC403ED191BDBD0CE0D33EDA45983E1CBF81BEBAC618BFC26D25BF28CE12BEAF9FB6BCE2137A3E2EA805BD4235B5BE06955EBE487E8BBE77A28C3E761C383E428EEBBDAB60C9BD4F29A33EF929913ECFF93C3DA4B828BF8E7C6CBEB61B9D3DCEF40EBC6E6513BF6122053E8FF52E3EF60D93BD76F967BD5C57913E3C165C3FDAF8493E6740A6BEA98F86BD72AD63BD2986E43C8D856DBED61C5C3EAA730A3FF2DB0F3E79097D3ED907583D26A46D3E83B1BB3EC864FEBE23DD243EF2979D3E064107BE8AD7E8BD841EFE3E7ACD343E2EC69A3E92D3BB3E2567D53E8C7A083C9D8439BDC889663EDC590FBE9768553DE1BCF8BD5E27D4BD78690DBF31B91ABEE28C1CBE4D448C3EFBB21FBE0FFFAD3E7962AFBC8EFB9A3BC32F30BE26CD52BEA2FCF2BD6DDD40BEB1E4233C6101F9BE254F04BF187A6ABB3F7FF4BE93D3423F46D7153F5D4D9EBEA1E5B53E80DC72BE70B10EBFA2AEE23DB99F373DE3C9563DC03024BD52279D3E9E8E9F3E61450D3E4EE0963EAC3FC13EC32448BF245CC93EAA51E23D9E7D813EEDCCAB3DD390F6BEEAB4183E44B9A1BE416B293EC4E4E9BE78938E3D100DD33D6F8EACBE689D29BF18630A3D670B8BBEB9C9613F58A808BECD8009BFBE6048BEA06A523E8871E1BE2BE5BD3E7E26B53EB075B13DDC9E02BEFCB38A3D9054F13D3566D23E2D340FBD049B72BE1970AB3EA012863E1C29DBBE8C9C1FBE60D7463E3571BA3DCE0381BE645B3B3DAFAC053E0EA3BCBDCDC6913E2A49E03DF84C5F3E7BA7203EA078B03E32759BBEB4E19ABEEF583BBD5D9C42BD55E44A3D9E1C0BBD8BC6793EC14DB0BE77C1ACBE7338DFBEA6210EBFBA20BE3E27E6E1BD9F40C33D1568293EE7A8A9BD34E28DBE72AF3BBDE5CD1E3DC5DE21BE32B3B93E0ED633BD6A17523DB992713D72CB6FBC9A4AB13EB5C7A63E3BDC04BEDB82893D5E2C8E3D64CAC5BE34660C3F64793E3EEA54C3BC5A90A03E9890E6BE9F8C8A3E76698F3C52776A3FA35F28BEB550BCBDFFA7D73E5B0D53BECE07D8BC89CFA2BE3385E6BE69A1BBBE812E903E3981D83E02437D3E6C6B02BFDF734EBEA0A68E3E41A1D63EC6CB0DBF62BAC23E593A563C92F5683EBA585FBDA746AD3DE0F60F3E1735FABE3848123FDF52A4BEE2CAC8BDA665BA3E844205BEC61682BD7F550F3E14448C3E5FEAEC3EA6509BBE229501BF2DAF2FBD7C6062BE35AEF4BE0454D53CEE77BFBE26CBBF3DA80628BEDB77683E6C074B3DDAD3133E3A4F1A3E2CF4963EF357C33EBAD2DDBE85ED113F0B3DB4BEC0B0A63E0164A5BD1CD5C43EB8962FBF3340463E045549BD3FE75CBDE1FC56BE417781BE88EE243D24A2143E3C3E41BED065153E1B578C3E76D6CABE48F3BF3BAC06923E6D7B433FF4D800BF7211CBBD9CEA413C46AD773D806FEBBD58D35F3DF30FD2BE243C44BE10F813BF89BE6B3D1BD24FBDD5AF7ABED833593E74D5663DD7B6BD3E08FFCE3EFD4B35BD311887BE8B66BEBE046D343D0EB876BEB623133F9AE0953E9E02AD3DA99F153E2B82FE3EB0D89FBDAD0B29BFE29F953EDCF40EBEF51896BD15D416BF6DC9823E1EE4E23E48AF2B3E4A053F3E99AAFFBDB2E27CBDD8EE873D1637953E2BEBE03DAB275EBE197E3E3ED48E1EBEB33AA83DAB512FBEE57EC2BE8303C43D1D4D0FBFFCE9FFBEFFED85BD530D84BEC008FFBE2B48763E4AD093BD5A4FADBDD30B78BE9AE1733E105E80BE9730AD3ED769423E2B15163E40F14D3E5D2BA2BE530A84BD9A15FBBDF5260B3F9254BDBE75D2D4BD49714A3E6EA7083D7639093FBEB5EEBE09EEAD3E692397BEC6A1B43E55102E3F95A4E6BE18E9C1BE1D867EBE128D943E76B5503D974205BECEBC8D3E2C723BBDD90E88BE364FA43E8A23DD3E311905BE5400093E8599D9BE200CAABEFDBA973EDBE3F43E13C1A9BE0C665C3CC44807BFFE5E1A3D0B76B4BD04709DBEFF00153E81F640BDF431473E52CDE93EEBD7933EFCC6933D2A49B53E8D4DDE3EF630573E043CCDBB06EBCABEC5387A3D613FBFBE0DDCEBBCD4E8D73EA3BA7CBE78B7B5BE13E7A1BE22B3FA3DAB95F3BD207503BDD833A43E042F7E3ED6E3383ED6B299BE9041F8BE408F0ABF4294EA3DB4CF0BBE9C983BBD7574803E11221EBFA9ED093D86CC7A3DE363AB3EA10C1FBC27F6083F42DFBABD4714603E92F520BE920FCE3E9E33EC3DE6E08BBD1B6C9DBE8329003CE272FD3E19F122BE1EFF89BE96B09B3ECB3C6FBE63931B3FA7D91E3F95F0A03D9D67CC3E09C1A3BDE189383EA3F9673E1CC2853D9721DBBE8594A53E5FCE023E0CC5033F08FC1E3D64558E3EA053F4BD47AFFABD016A87BE1FF8C43ED3B526BE1A6F883D8C06473C6A9518BFF8FA803B7731B8BE797DE53D0EF6563ECC49233D2483963E7FCBFEBED7C24A3E9C226EBEEC18C83EC63A71BDC013453E8C5F663DF665193D1B6CD2BD2416643D0498A23E8B7596BCB7D4893C406CA03DC8691A3F6800E23EA5CB443EF7FE533F2EFE12BFAC30533E1EEFB63E53A6ADBED444E0BD0E1A313E59214B3E6FD3A4BD3DAF88BEE133B23EFD9B4ABE36955A3E7B318F3DE8BA95BE14AAECBCCBA229BE902A40BF08497CBE68DB66BEDEAEBEBE6768A43D4610E03EF171D2BE54251DBC8458623D2A0CE03EB35D85BD985AC33EEF9CB4BD9F1A9DBE445A493E5E941B3D45421FBE024212BC38548A3C69638E3C3D9D943DB260C1BE402081BEA56CA83E2A431DBE1622B33D47688ABCD2F6AE3D476A0ABEA30B0DBF3CFCE03CB8521C3EFB1089BE9CC0C3BE8956CBBE6A48013E7E2DA2BC29117C3E2E53B53DC0ABB23A07790F3E9CC7FEBBAFAAA03D509410BE8FE52CBE6856E2BE29AE49BEA57D56BEE19B4D3E1C78113EF8B79C3D278412BD6584E63DF85EF5BEFB9DBABC7A6C103E5A3AC33E1A8A81BDC52BA03EC842C3BEFC089C3D88BB1ABE12C3EE3DA41914BFD05308BD4C932E3FDDD38DBEEE338F3D183BDDBE74A2E8BDE42560BD809E913E29F08EBE6D93A63E236F403E7644153E4BD1CA3E4B5909BF488B2CBD12ACBB3D620DAABEA77D45BEDF1E90BE72670A3D43A6C2BEC2332CBE8F7D9CBE787FC4BD50B170BD0AC681BE7EBE7EBE93F55ABE364E173F3D0D45BDE190F63E2D5765BE5F6BBFBE8AEE4A3E4E21693D169304BED8DFEF3EDE92CE3E94BBBCBD8022D9BC9EEB6BBED0FB13BD46AE043EE8A3493E867AABBD53D5DB3E10A6AD3E107CBC3DA80B2A3F620BAEBDF69303BE024979BEC9E26FBE803DF43E2BADE53EBB9E24BE722B9DBE9CEC8A3E3D5BF4BD83AF983E9C0A1C3EB101163F26D7303D5348CABE3D506BBF75FDF4BEF4C3983E57CC963E00E8CD39B381EF3EC7A8373EE48CC6BD1DEBD3BD61DBEEBE887EC8BC2783CD3DD9AB3C3DD0BF7738481118BCB01DAFBE46B7CC3D36A2E63D460E5E3E6A5DCE3C84150EBED32987BE82A35DBDFDB1503EBF259EBE675632BE4B9E9A3E3E2EEA3D013FF8BE75AD573E87651BBF746DAABE85291F3FC75E803EE54EA73D4309823E4CD2EFBC7CA5DBBEA4E374BEFE892B3E6B4EE3BEF142A1BE478269BEE0FBA43E5670A93D3C6BE6BE8444DE3E7C2E093FFC6CEE3C10FDF8BDB6FF173D70A761BDC31514BE7696B53D6B3EA53EDD83373D26D4C8BE2C29AEBDB3B5E2BD45C4893E542E0DBE9F16CF3D57838BBE3C0B003ECEDEC8BEC6B1233FF55D043E28EC56BE7D0015BF5714B8BDE14DF9BE6AF364BE282DB1BE1B545DBE84220F3E5AECC53E836027BDF6E49ABDAB55B23E25770FBE4D7A293EA3F98BBEFDD812BE3529E7BE68A86C3DF6A88CBEFC6AE4BE74DCC83D58C03C3E0429053FFA0526BF2A32063EF8261EBF0F6F58BEA5E7103F8ED7C9BEC04F1CBDD90FA13E77879EBEB8D9BE3EBA9B9E3E0F4244BE5F6EADBE44CA6EBCF33A88BE114D1BBF6AF6E2BE0854C83ED5D69ABE7E8A563DDAEC67BEB1FAD8BCB8458C3E240017BE74860B3F8B240B3FAF2D26BF4B76FFBDD36D093F718DF6BE8C2FF3BE937B613D047EF4BEF164ACBEE05EF63EC44AD73B7BD3673EF53101BF40AFB6399E180EBECBD22FBEBCF4DBBD466C17BE1E07A83D58E82EBF4D63093D377E29BF4739B93EFDEF8E3D097A313EE0102F3E9CD3D3BDCDA2853D38D8DABD7E4A16BF89645EBE5D6250BE51BDB6BE762FCA3E25DFCC3ECE71D03E461EDB3CCDA2623D674EC5BE66464A3E431EDCBDC52211BE7709F33DBA709FBE4C5F5CBEEEC50ABD8683353CA751073D90DD91BEAA551EBEFC3EAF3E97DC9EBEEE11ACBE4E4B13BD0E2A4A3E174424BDDCDEAA3DA6F8B03D64B879BE26FB743E80585E3DD372DCBD85E74ABDCACA14BCBE959BBE76A60FBFFF29AB3EB25CA83E02A3ECBDE6BE74BEBA40073E3808ABBD9FF3813E59224EBE304ACEBD12F3903D4838A4BD6902DC3B777F2CBEEA09F43DA8F208BE326ECC3D5CB5DE3EB961863E9C1085BF4B62F3BDADFE0CBFAA0F1ABE127CFFBD971A2A3ED344EE3EB10B9A3D9553CF3DF90CEABE7B31FD3EAE220FBE455946BEA8D5953B3FAAB1BEC023ED3EC8EFDABB88B55D3E9B76303E6C60693D2C62453E225AC1BE33FDA3BEDBFA58BE1028F1BD138C61BE98D56B3E6F2AB4BE40B849BD32C7CCBD6189113E31A220BEAF04AABDB26EEF3E8246803DE8D9B1BE0F5CF1BE4CC30DBFF6A0E63E59C2203CD9B1F33E60EE213F3AA4BB3E29038F3E4CC7E7BC60464BBB50DB1ABE7E7A853EA884673EDF09183D8A611F3F48D7033CDA8887BE70A0A5BEF4CE383D8868993E5EBBDBBD1D589CBE201D73BEDD29DABE27C2AA3E93A887BD186493BE7BF4BDBEF485903E5D43ED3EEF1327BD2652583E431D233EA2F8693C2CA8E5BE69900ABD58C7A1BE4E7E133F51BA78BE814AA13E544B6DBEB1A122BEADC572BE38338CBD5F668C3EA367A7BE669608BFF0C5E43CF4A7EEBE281D483ED4E496BE6307BFBEFFFA0F3FF73451BE04E4083E0055D6BEBAD7CC3E7A9948BEF1513B3F12187E3EFC882CBE64EC38BCE47996BE1DB835BEE40AE03C845BFC3E57103B3D85864D3E841703BEDA8CB83DE02D113D453F9D3B941F86BE805FB23DB639F7BD4FC790BEC3D8FDBD6A599C3D493F54BEA6780DBFF82351BEA25533BEC69F32BE8742DD3E2F5B97BD2ECACC3B22DB8E3E3E6526BEF75DF2BDB090F13DBD7009BEE42A163ED8BC143E3DC37E3DC7965B3FE9CD383CCFCA163F7C63FB3D87935FBDA208DBBE75AB073EFE48C13E0BB484BCCC087F3B4A9A38BD65E6CE3D78BE763D74859A3D6CA44A3EF450D5BE7D241EBF7E80C43D538EDDBE1DDA043F93603E3D9DC7E7BE3D60A8BE4562C03EC606E23E9DE2783E9D3C9B3E5895F83D8C0A543D24D1F1BBCF7102BE2A1E0D3F4C72243E309D063E6157A03EA6EDEABDAED105BF95F47EBEC74D28BFD5FBB93E61B2ECBDB2AFA2BD847A163F9D6D573E0505F73EEE3382BEAE30433E3A8C4FBDBC3F69BEB3B2D53D7484D6BE7A74FCBCA3C9823EEF2767BD5C66A9BEA1886BBEB924A0BEE55DAC3E216B2F3F6AB7743D0062033E3A3EE2BD3B05723E8E3D55BEC27AC23E287F2D3E365B8E3E5A60803E51E2433E2438B63D74796EBEBEF64CBF4319AD3ECDD216BDF82A533C2C9638BBBE98A43D1CD9E93E9B20EF3E3F5090BE0194BE3EE045E0BECA28093DE5CB71BD707E893DECEB8FBE84124F3E1E28DFBC812BF03E3888F4BEB9C0D5BEB273F6BD4FFE0FBFE22D62BE58058B3B6F9FC83ECC0FE53E7DE61FBE2BD4253E3BC874BEA91A75BD56684D3FB53D733ED6346E3DE884493BEE77F23DA31530BFD667CFBE5F1BB03E5E8A823E52D99B3EEE12B43EB45E973ED648A73D384FAF3EC87F8ABE400C12BBC860C1BE2ED4823D3C8501BE69C4953E4D7E7EBDC8558F3EEDED963E6A80183EB69F123F05E5B33C64FB2EBC60524D3AB907A5BEECB7983DAEF8CC3CCA173EBD9491EC3C92029FBEE5D9773E59048B3C4B89FE3EB8271E3F2A8F703ED60E42BEC5EBAEBEB63B97BE681F743ED4BE48BE67ACAFBEAD9A7BBEFEAEB63E12A1183EB65AF23C7CED9EBC38C17BBDAF5953BEC76F9D3E35CA3EBD84CF563D2C3CC5BE852906BE229A483ED870D13D6D65513EC9A8A5BEB8DCBD3EF263C23DBC35953C5D3AC83E3C2B43BF426E7EBEC1F1833D0CECD03BE6FBA8BE4911F0BE6BD016BF6AAF4FBD54CEB7BC3A0EBF3E10197CBCFEA0B3BECACAE0BEF1A946BED11E6BBC52A4FC3B3439B23D7037B2BE4E1A04BF2332473E0266C83ED709AC3EB922A3BD842F423F5B4DC5BE1D7745BEB52C32BEFF8348BE4FD5283EAE8667BEE0574BBC802145BC006E72BC6490A3BE3441D5BE490B51BF30AAA7BE0430AE3E5364D03D654223BEDB159F3E4184F03DF42CE8BEE4DEAABE1593293EAA6F513E1D030A3F8D94CEBEEB465E3DBFC916BF5D5EE3BC08589A3DF8CB72BE369C043E166F91BE23C7103D09C98F3E836358BEFAB332BEAC9177BEFF35573EB617143F44E8B1BD93D67B3E0172A03EF899A9BC2614AABD20FB22BEA54A573BBE5C773E07D2B6BE5A6044BDBD6AABBDC0981E3EA5329C3E8A0125BD3A5B803E0CE9543D9048903E54DC53BE5467C8BE364C8B3EE0DF9F3DA1F5B3BD530312BF1C390F3F8401043E606C88BEE9BC4C3E1CAEA8BEEFD44C3E83DF14BF5CA250BEB0952D3B1E98B03DCFC1B0BE294C05BE68BA80BDEB463CBD2F50853DC5ECEABEBAFA25BE4F74953EA6B5FF3D99078ABEA4DE1ABFDE6A333E194CA6BB4A784C3E0874AD3D8A33F4BDD9254FBE5239E83D81D323BE788C97BB38116FBE8EA792BE3B90523E8E509CBEB2A804BF4CE29FBEEDA83F3F3A250F3FEF24533D540844BC7B22163E5A41CA3EC8BED93E7B2A583EE3C0103F50A4EC3E8BBBE43D4B761D3D81FC45BFC8F8103E8C3AC6BCCAF404BE4857F13C9706C03E347601BF00B1583E9C82A83D899BD93D2A6E13BEE688C6BE4E053CBFEBDD1CBEE58B49BEE02BC7BEA8C7A93EC8268E3E0805D6BD0E73DDBE",
      torch_tensor_40_32_torch.float32: "0x04000000E87D153FE84D303F4097E0BDF44A19BF9D9934BE349CB43EAEC1D3BEF80EB03DBEA141BE743D923EC2571CBF8EB604BFCE3EF53E01E5083F5E3C393E62258D3EAA657B3E7641DDBE9CB81BBF62B1963F745DEABEDF7DDE3F2F63C9BEE1D1D73D600BAD3D29CDA43E804F0F3F6C51853D005CA23EC0EF173DF885313F37B508BE5651D33CD5B0BBBE2E05973E93AB46BE7DEBE2BDFE7F8EBE562EF43E441508BE91BAB7BE1A8BAFBE60AEF43BA0FBA8BC015FBE3D149D793EAE309A3EC0871F3FA0BE033DA6DB9EBE2701063FD6B03FBD4299D4BE930C65BECA0B0E3E9E2D9EBE54EDE63E2A9C44BF41B1093F9F51A7BE96687C3EA0E83A3F2AF937BE06881A3FC0CC633FC2B49CBE88AA12BE0875293D824120BE146F8FBD3047973E1028913CFACD47BF9097A33E5C6CEEBE4C16373EC614E1BD646096BDC5B015BFC01E04BEF6DED8BE2A49173F6D15F03DE06C043F0125A93EE23600BF5E7CF0BD610E4EBE14BCA1BF6CA7C23E92525ABE427C193F6A54CD3E26D4103E148CC1BDB26861BE0C17CA3C64F949BEBADD8C3EAE7A97BE314457BF57CCFC3E1BEAFF3EAC9B203EF30D11BF1CED753E683FDA3D4F64ABBE5EDA63BFD0A7043D95D6203EFA63043F8359E3BDDA97C9BE10EECE3EB1C87CBE552A17BE70F0143F74B392BE1388C7BEB8330A3DBACE87BE9100D9BEA7B85A3EDA0D47BE10D3E9BE3454933D9D8C13BFD5D72C3F9856573E3770223F6D9C84BF00F04CBA6567663E1C3A1BBF2876263E4FFE47BFE4EDFFBD899AACBEA85785BE6F8E453F5D8AB6BEC4B852BF7772E2BE148DB73E072866BEDEC0093F620EDA3D646513BF51586C3E1C8F3CBE61BA2F3F00C7A5BDEF433CBEC2FD15BF28751BBFA9520D3EEAC27CBFC3458B3ED47072BDD0D43ABF67BE163F56DD36BE169BCE3E985152BDC02DF43E525F1ABE40E445BCDEA91D3EED393CBFD8E80DBDE20E6CBECDB1B53EF8051DBFE8BD4B3EB03C393EDE0705BEA20CB2BD6E965B3F4E4FF13EF9595B3D940426BE20CD3B3E4ECC1D3FF416B8BEF5A2C2BE830C143E96556CBE204CCDBEE922713EC0C99CBBB7FD82BEA222BF3E60BA3B3F68D409BD10C22ABD16D13D3D85B591BE4CE307BE9FA48C3E1A8E263FAF6C9E3E0AABABBEDC9C0EBE8EEEDABE538442BE16F74EBEEA7AC2BE5A60413FB0C41DBEAD51863DB6D63BBD208C383E113BC3BDD2C1C83E3C7B21BEB27D76BE891CAD3E8C06DEBEFD23DB3E2A1FFABE88B0E1BEFC657CBE007174BB8254AC3E15B823BF68F147BC60E286BDCFDF6C3EA217403F86AA053E0B055D3E90FAFDBD8123AABE8EA364BF68826DBD2E8DE43E5C03AE3EC40D553DEDDD10BF5F4C2DBDC09793BB7026853CD74ABCBE319E21BF999010BFF47AAF3E84B2F23E5C44873EF1DE0D3FF62D2E3EDA8397BD7C6310BF47CC533FE6B19DBE090C443F80069F3E99CAA33E8CB98D3E3D7B9E3F70F83F3C005E983BEE00A13EB5CF16BFECC5F63E173FA63D018839BE7D761A3FF87A63BD2C256E3F870C143F29BD5FBFE51E1C3FB7BFC23E3051D43C577CEFBEA24178BE3A3510BE8E92E23EC26AB2BE285E9DBE944A093EE0D3C93EA6ED9CBE20B4B0BBFABF903E74C6C93EF044043D24270D3E782C69BF66D06A3EB6AF1EBE4BC8F13D36230ABE1D4DD8BE39AFA53E78AC1CBDAD36163F2A3645BFFBA5733EB6EFC9BE7C2EF93E80BA0BBF562B3EBF96FAE1BE8C72133FCFFAC7BE568AFC3EBEC2A93E86B345BE60F313BEA8FA563DC00EF33C352D293E4552523EB33C913ECB31D03EF21DBA3DBC8BC33EF08F90BC8021DEBDE4D5743EFADF913F53C082BEEA51C6BEAE7B38BED6B6543DCF2676BFE6DE8C3EA2F7D5BE47D543BE667D62BD4F4906BF6C8AA43D8AC0C9BEFAE9993F981E733E0021843A3283A9BD5FFE91BEA306213F121DC03E8B83BE3ECED1E43EBBBED5BDC4C1D33EA2E855BE1B27563E4CADAA3E0879773E9006AFBD8E522C3EBDFD673E8E54953C82E6B7BDA9C29B3E9065F7BD20CD1B3DF5D3173FAFE7463E24F69EBD4DEF5F3F2C9A66BEF79F1CBF305CB73E1656D33EB50E7ABF2CF8923ED2371ABF00B5F2BEB821353EE6198EBEBF81F6BE7EE25C3ECEBBD0BDB775503FC9E1393E0CD411BF925C49BF29F7A8BE23384C3E9678923F223D16BFA9E21D3FD400E63E560B00BF169B82BEBC3C393F407F05BF80D99A3DD1E1103F1075DBBE54CF8CBFBFC3633E32D4F0BC4AE7703FA2F4EF3E0EADB1BE05C705BEDEC0083DE0DEE6BD4CF0A3BEC8DFA53E98F0013F54C3F73ED0EA983A711270BEB0C46E3C31460C3FA4AB943ECA1605BF0A87D0BE38219C3EAFE5A53E07A86BBE31EDAFBE9F4FA43DB82486BD50C676BE045947BED8905A3EEF6B773E522799BD94B4583EC023BD3E44E2ADBD04690ABE101C1F3DB33B353ED75B12BE0741963E90B1413E9C07BF3ED83796BE40B8D1BB8A1ECEBE3708343F38A91CBE098769BEC018FF3D8FA76FBE90EA733DCCE33B3E441E3A3F60519BBE7028FC3E02F1EE3E72D18BBE6347813E89C06E3E62A66B3E60633BBD203588BEF4A4243F32D30F3EE65348BF67A510BE2EFB05BF2C01383EE05C5EBF30FC41BFC8E392BCB0E6EC3DD897573DD41068BFF4D726BD2C63FB3E860C0ABE3A4E503E0C610B3F5C76283FD897CB3EA2382DBE8995093E77D3623EA3D1E23E1A759FBEFC2B9DBE477E18BFEE8693BE1BA40E3F46B6EE3C14EED73E1053A33CA77D183E437B90BE2008E0BE8090DB3E857B553F3EC2013EA406D13C8D04743E5BA8133FA2DD16BFD9228E3ED49512BFE0FFB23DB5354F3F3A3555BFFF7EB0BEC865D43EED4916BFE46434BFC03026BD3206843E9A77923DC0D40BBE66EDA63E88B6EFBE0F85E63E402562BF80C2D93CA48833BD5644B73E821AC93E1806C2BC29AC56BE7BA2593FB6439FBEABBF6DBFA0DA9E3C0E4A633E229C7A3EA2404CBFD0D01F3F8FC9643E2872763F2441983DC4B5CA3EFCB2E13E78BDF3BE25DE483E706B7A3D42A813BE504684BD8FCD2B3EC4F0ACBD562EBBBEC87DA83E0271943ED4E9403DD0F830BD54D124BF58EACB3DFE7F4EBE59618E3EF412153FF08AEA3C85E62C3E8D050E3FA0EE983E3CDA43BED3B4603F0D2DCB3E9EEFD33EBEDC18BF9C28B73EAECD77BED72443BE7E14373F142F9F3D220353BE990BF9BE18D8A8BEBDEE8E3E10B864BD98F0673CA1AEA83E20652FBC53A930BE4908773EB8364CBE9EEE993DA080E4BDC36ACFBE7135C6BE292DE83E7EA47BBF180424BD6EE6F13D34E667BEB41354BD47C8463F6779F9BEF93FD93E421BEA3D57A344BE1BC6C6BEC661F8BDC3EFE7BDE430893E61C796BDBDDD0B3F5192ACBE106030BC5447273ED2C23FBF28FC0CBE01C0B53E2C00123F48E970BD62F501BFFE72D6BD9A3FAABE5BAF5E3FE1DEC0BECC0C2FBE3AC9EEBEE01317BBD09ABE3EF2F8A53DF88C8CBE4D33ABBE841FC3BDA67B3E3F64168C3EB2984B3EB95D503F2857343EBAD040BF20357A3FC02538BFEBE5923E56A5F9BC311D56BF66198CBE74AD193E12DFD6BEB01A9FBC5460963D6E8530BE616893BEC2C582BEB416B0BE51A050BE38C5833EB975F6BE3EDC15BF60F13FBD922DF1BD18ACA63E9DADC7BEBCF9F83DABB13C3F7AFB303DE743A4BED0E8AEBC0E973F3EC762DFBEB139DB3E778CABBE0443073F466622BE0E7C723E14D6ABBCDA8A19BF54312C3D7E9DC6BE2C3E4DBE6C3A14BD3C41CBBEBA148DBE5FEE7E3EFA031EBF60B5F93D572A023EC619C8BE8CB78B3D62AC7F3F4107883EF852043F58BEEDBEBC70423E8B6A093EFA40A63D455290BEEB03F5BCD183CA3E204B44BE92E5553E2C3B51BDED2B64BEEC7BE73D9F1D93BD661F0E3E2B38593EFAF1C5BDE501623E7FBB7A3E42E3643E003102BD0DB2C4BE8AE2C03E4A5FEA3E54681CBFA00FE9BECD718ABE692C553E76F6B8BE18D179BEFE805C3F4641093FE604893D7AA0B73D72E3A53E1A12ABBE014A86BE0C78A83E1883B13EE2E34C3E013E49BE04FF003F996B0EBF1207023FC4A6443FA74EBC3E569C01BF67A2353FB8B8593D005C3ABD2168C5BE43E627BFB91640BFAD73783E4AB30ABFED41A8BEE2EB3A3D6CC4C9BE83B552BE70F6F43EB5EAD9BDBC4EC1BED1DCCBBD1028293ED1649CBE28A41A3FB5187BBF5870283F11C3D1BD9D59F93D837F5BBFF722153E08B68A3FA984093FDC97F1BE77E4AC3E122115BF06B99EBE3299DDBEF837EEBE4EC3333F41E24CBE2E835C3D4F7BBDBE6E1FDD3E183EEF3EE4159E3E7EE7B7BE54BD1B3ED3CB8E3F3E37BE3E156DCB3DC62A4BBF89BE2E3F685CA43D3AA4513EE892CEBE482B3A3F8822C8BE5AA29FBE32A857BE45AADDBE063A0CBFFC02383ECEBB56BEAF9A323F90F008BE396A10BF54D119BE5CE2C9BE7EDCCBBEA67BE03EE2F7513D292670BF4D6C673E3A91A1BC582BAE3EC40BA2BE283139BF49AAB9BE5EFF21BF18C02FBFADA3EEBE1CDDB5BE04811EBDC56C163FE8FBD73E8AA9963E907DA53C215245BFEC8A76BEE52380BE6A21E93E798D213E0860BA3E418831BEBCD5BEBD4CE29DBEB4DB2CBEE63F2A3ED77252BFAE2F27BFD004BCBEDAF7ED3CE732C33DD49FE1BE849C533DD34E0B3FFC8C5F3E1296A0BED3B8273E506D8E3EF9A716BFF178D3BE000875BE3A9C813E9686513FE81184BF3E9CD73EEE7F34BFE8E40C3F6F9F5E3EC90F323ECCEA563DA0C998BC48A4983E0B9233BE8A970D3FB062B33EB2F05FBE46FF4EBFA09DD13CE464AFBDBF24CF3E4ECED3BD67B8403F82156DBFF806FEBD2C31233F6CC5013EFB90E8BD7D4FB03EC3E2A6BD08EA193F60E548BD9899C4BE3FACAABD1B66D1BEC036F83CBCA471BFC65349BFB62E69BFCA02B7BE2245553EF057D2BE98B6883E078C4D3F741E783E376F08BE0D13933E4009BBBCF05F813CCEE863BE12D1933E3FA0A7BECAFF28BFDC8B623DA84A54BFA102353FAEFE9E3FAC5762BD44559EBD223C753E9E51ADBEA49BB6BEF946893F654FB93E322ED2BE45306A3E67E63ABF58801D3F255EE1BDF0FFA33EC0C7E23D3A79073E9A6F34BFC0B1853E6FB0C33E2D0262BEDF13693E384B3DBE6C20943D267426BFD04EFE3EDE2C2D3FDE563EBEF452983EC58D72BE0E6432BFD3CDE5BEC2961EBF247D203F91D2C4BE80C2503CEC62B73EDDB3D23E514C043EF1929ABDBED023BD6DD6463EB0A8C9BEBA0F503F9ECF363F3AA6793EF36DFBBEF14C5F3ED21020BE9A542C3FD23482BEB8125CBDDD638BBE7C3129BE409B9A3E08B0363F6CBB00BFD3A5DDBE50C726BDD2BF8C3E5C1783BD80B661BDBE4CF73E3DA2C13EAC2702BEB2DB7DBE9CDE71BD94AA0FBE2BC2A6BE9B74F6BEC7AA073E8EC66DBF35C4153EA026B53E60C3FB3E3F7549BFB851C73DA0B2DEBD06C2F93E240E4CBD7C5C903C160D293F189C833C286418BD7E59993E50BA863ED4C8F83E73B407BE8C881B3FFAECA6BE2AA593BED77B76BE37E5A8BE37CC413FB668B93E7EE1AF3E10CF893D80A507BFFAF7BD3D7DAFAABD2D50813E701269BE10CA61BD84DC323E3F3F773E70D797BE161401BEFEEF1ABE245AC9BCA02A72BEF2336ABE19AC043F86BEF5BDFA6785BE3EE22F3FD47D78BEA68DC2BD20FF873E82D0223EA6FB96BED95466BF4553613E2C47043F860C95BF863ED33D2A4214BE0DCFAE3EC4C005BEE8B47A3D08C9D33EF52C183F4C467A3F868381BEF8F62A3D46B40BBF9EEF5BBD3CB5473EC7159E3D830C9E3E2D529BBD9933BD3ED0128B3C492E5FBEF030923D9652093E7DDC3C3D3E94A73E48BAB03EC7BD31BE0724A23E5A28A73EC006113FB8AB4A3DB3A6233EB41ABD3E8F2A10BFFD19D4BE724230BE6E7BDA3C52FAD0BE1ED7B63EBBDE3A3F204D20BEC148873E1C42203F4F72CF3DBCD65ABF33C8C93EAC42293DD0C9B33E3ECD713E96B443BE58D5923DE8AA7BBEB0F0F13E9A331D3FD00563BD28B25E3ECCE71C3ED607C93E78A0163D9B3218BEF4635E3F4DD6AB3E1C74CDBE5C8D15BFEA279EBE8D6F973DEC1BF33DE57EAABE0759F43E78BE12BF670AC83E2E114B3E73F8343EDEBC2C3F61D3B4BE82FD86BE9D45CA3EE9143BBFF8C4023E007605BFD1825DBFF38127BEE05CEDBEA6C539BEBC98BB3E244C74BD55FF86BE74A7F63D9AD3CE3CAF693C3E0F5E103E2832C9BC9AEC173E62A1093E883D0ABF6754423F8A1E583F752AC33E7BBD1B3E3828823E1A574C3EE035243C7744ADBEACC064BF0AC38B3EC9266BBEE85D1B3E20E3AE3EF60EF13DB808123FCBEC79BF00188BBA615D663E862F12BF20B9B43E3CE1823ED2A2993EDB2464BF606C42BC529E9BBECF71D93EB5BF88BEC22B01BF70696E3D5B824D3FF96EAA3E18582E3DCB22E63E14700C3F0EEE4BBE629B493E8E9D8E3E20C98BBEC4F8433F207A25BC8ACE53BFB07A54BEF01A6B3F3C3D9C3EC376FFBD061E953EA05AF23CAB32583E8B80393E2A7608BFE6BD873E3CEB673F0A37BD3E3682AABDEF782DBF364A2D3FE4382ABFEA1157BF2874513F4ED1A43D87E21FBF69440FBD003D993CD07E1F3E41AF3D3F86B4EFBE720412BEA22756BE037C523FF7F334BF25050FBEE4B956BDD1C600BE95B1C6BD24D6B5BE47DB373F208EC13D0A0E9DBE3AE3A1BED2A7BABE28B629BFC00297BCEA25F6BDEB1DCCBE30CE943D5218DDBE25D303BF30E6923E09A8C83E6A463ABF861F5BBEA29BD33E7AEEBDBDB957EC3E027533BE22A5F73D8B86513F5E87A03DC5998D3EF616DB3E4B888CBE92A59A3EC827B7BD2B27893F1CDDB6BEAFF520BFDADA0B3FB6DB1CBEAE23A8BDE1B5293F8C34103E5EFE7B3F004523BBD8FD03BD166EA03E54AD53BD26EE393EBEDCF1BECBFE68BED386353F25647B3FD626F23E9E25A03E2A4781BEAE45F1BD2A04753E70CE6BBD0A24143E6A61153F0C51283F9E8DE83EA5F088BE1C8F783EB97C183F565DE1BE08C6433FBDB06CBE40FC3F3DDE2B7D3E3AF7BDBEA4A228BFF46282BF14625B3EBEECF73E81D3CFBE68AC113E406783BEFB8892BEF415493D00BA9ABAD840A73E9069DF3CD728813E9285223E5ECF763E64B8473D39FD82BE6A8B033F2285A1BEC05AACBE3D25803E336FC7BE40CC08BF0BDD54BFD43FD1BDF83F2F3F2A1BC53E3FA10BBE689DCFBD0031A23AC6A294BEB46CF13DF31D433E3F39F9BEC140453F279CB6BED08E84BE66281D3F6DA1803E614CD83E709934BDC02584BED0F5F1BD8A7401BF8052343E"
    }
  }
#-}
