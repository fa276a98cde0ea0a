#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, 0, 0)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, 0)>
#map4 = affine_map<(d0, d1) -> (d1)>
#map5 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<1x3x40x40xf32>) -> tensor<1x5xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant dense_resource<torch_tensor_5_torch.float32> : tensor<5xf32>
    %cst_2 = arith.constant dense_resource<torch_tensor_5_4_torch.float32> : tensor<5x4xf32>
    %cst_3 = arith.constant dense_resource<torch_tensor_4_torch.float32_43> : tensor<4xf32>
    %cst_4 = arith.constant dense_resource<torch_tensor_4_torch.float32_42> : tensor<4xf32>
    %cst_5 = arith.constant dense_resource<torch_tensor_4_torch.float32_41> : tensor<4xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_4_torch.float32_40> : tensor<4xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_4_4_1_1_torch.float32_1> : tensor<4x4x1x1xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_4_torch.float32_39> : tensor<4xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_4_torch.float32_38> : tensor<4xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_4_torch.float32_37> : tensor<4xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_4_torch.float32_36> : tensor<4xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32_5> : tensor<4x4x3x3xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_4_torch.float32_35> : tensor<4xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_4_torch.float32_34> : tensor<4xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_4_torch.float32_33> : tensor<4xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_4_torch.float32_32> : tensor<4xf32>
    %cst_17 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32_4> : tensor<4x4x3x3xf32>
    %cst_18 = arith.constant dense_resource<torch_tensor_4_torch.float32_31> : tensor<4xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_4_torch.float32_30> : tensor<4xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_4_torch.float32_29> : tensor<4xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_4_torch.float32_28> : tensor<4xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_4_4_1_1_torch.float32> : tensor<4x4x1x1xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_4_torch.float32_27> : tensor<4xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_4_torch.float32_26> : tensor<4xf32>
    %cst_25 = arith.constant dense_resource<torch_tensor_4_torch.float32_25> : tensor<4xf32>
    %cst_26 = arith.constant dense_resource<torch_tensor_4_torch.float32_24> : tensor<4xf32>
    %cst_27 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32_3> : tensor<4x4x3x3xf32>
    %cst_28 = arith.constant dense_resource<torch_tensor_4_torch.float32_23> : tensor<4xf32>
    %cst_29 = arith.constant dense_resource<torch_tensor_4_torch.float32_22> : tensor<4xf32>
    %cst_30 = arith.constant dense_resource<torch_tensor_4_torch.float32_21> : tensor<4xf32>
    %cst_31 = arith.constant dense_resource<torch_tensor_4_torch.float32_20> : tensor<4xf32>
    %cst_32 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32_2> : tensor<4x4x3x3xf32>
    %cst_33 = arith.constant dense_resource<torch_tensor_4_torch.float32_19> : tensor<4xf32>
    %cst_34 = arith.constant dense_resource<torch_tensor_4_torch.float32_18> : tensor<4xf32>
    %cst_35 = arith.constant dense_resource<torch_tensor_4_torch.float32_17> : tensor<4xf32>
    %cst_36 = arith.constant dense_resource<torch_tensor_4_torch.float32_16> : tensor<4xf32>
    %cst_37 = arith.constant dense_resource<torch_tensor_4_8_1_1_torch.float32> : tensor<4x8x1x1xf32>
    %cst_38 = arith.constant dense_resource<torch_tensor_4_torch.float32_15> : tensor<4xf32>
    %cst_39 = arith.constant dense_resource<torch_tensor_4_torch.float32_14> : tensor<4xf32>
    %cst_40 = arith.constant dense_resource<torch_tensor_4_torch.float32_13> : tensor<4xf32>
    %cst_41 = arith.constant dense_resource<torch_tensor_4_torch.float32_12> : tensor<4xf32>
    %cst_42 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32_1> : tensor<4x4x3x3xf32>
    %cst_43 = arith.constant dense_resource<torch_tensor_4_torch.float32_11> : tensor<4xf32>
    %cst_44 = arith.constant dense_resource<torch_tensor_4_torch.float32_10> : tensor<4xf32>
    %cst_45 = arith.constant dense_resource<torch_tensor_4_torch.float32_9> : tensor<4xf32>
    %cst_46 = arith.constant dense_resource<torch_tensor_4_torch.float32_8> : tensor<4xf32>
    %cst_47 = arith.constant dense_resource<torch_tensor_4_8_3_3_torch.float32> : tensor<4x8x3x3xf32>
    %cst_48 = arith.constant dense_resource<torch_tensor_8_torch.float32_11> : tensor<8xf32>
    %cst_49 = arith.constant dense_resource<torch_tensor_8_torch.float32_10> : tensor<8xf32>
    %cst_50 = arith.constant dense_resource<torch_tensor_8_torch.float32_9> : tensor<8xf32>
    %cst_51 = arith.constant dense_resource<torch_tensor_8_torch.float32_8> : tensor<8xf32>
    %cst_52 = arith.constant dense_resource<torch_tensor_8_8_3_3_torch.float32_1> : tensor<8x8x3x3xf32>
    %cst_53 = arith.constant dense_resource<torch_tensor_8_torch.float32_7> : tensor<8xf32>
    %cst_54 = arith.constant dense_resource<torch_tensor_8_torch.float32_6> : tensor<8xf32>
    %cst_55 = arith.constant dense_resource<torch_tensor_8_torch.float32_5> : tensor<8xf32>
    %cst_56 = arith.constant dense_resource<torch_tensor_8_torch.float32_4> : tensor<8xf32>
    %cst_57 = arith.constant dense_resource<torch_tensor_8_8_3_3_torch.float32> : tensor<8x8x3x3xf32>
    %cst_58 = arith.constant dense_resource<torch_tensor_8_torch.float32_3> : tensor<8xf32>
    %cst_59 = arith.constant dense_resource<torch_tensor_8_torch.float32_2> : tensor<8xf32>
    %cst_60 = arith.constant dense_resource<torch_tensor_8_torch.float32_1> : tensor<8xf32>
    %cst_61 = arith.constant dense_resource<torch_tensor_8_torch.float32> : tensor<8xf32>
    %cst_62 = arith.constant dense_resource<torch_tensor_8_4_3_3_torch.float32> : tensor<8x4x3x3xf32>
    %cst_63 = arith.constant dense_resource<torch_tensor_4_torch.float32_7> : tensor<4xf32>
    %cst_64 = arith.constant dense_resource<torch_tensor_4_torch.float32_6> : tensor<4xf32>
    %cst_65 = arith.constant dense_resource<torch_tensor_4_torch.float32_5> : tensor<4xf32>
    %cst_66 = arith.constant dense_resource<torch_tensor_4_torch.float32_4> : tensor<4xf32>
    %cst_67 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32> : tensor<4x4x3x3xf32>
    %cst_68 = arith.constant dense_resource<torch_tensor_4_torch.float32_3> : tensor<4xf32>
    %cst_69 = arith.constant dense_resource<torch_tensor_4_torch.float32_2> : tensor<4xf32>
    %cst_70 = arith.constant 1.000000e-05 : f64
    %cst_71 = arith.constant dense_resource<torch_tensor_4_torch.float32_1> : tensor<4xf32>
    %cst_72 = arith.constant dense_resource<torch_tensor_4_torch.float32> : tensor<4xf32>
    %cst_73 = arith.constant dense_resource<torch_tensor_4_3_3_3_torch.float32> : tensor<4x3x3x3xf32>
    %cst_74 = arith.constant 4.000000e+00 : f32
    %padded = tensor.pad %arg0 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x3x40x40xf32> to tensor<1x3x42x42xf32>
    %0 = tensor.empty() : tensor<1x4x20x20xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<1x4x20x20xf32>) -> tensor<1x4x20x20xf32>
    %2 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded, %cst_73 : tensor<1x3x42x42xf32>, tensor<4x3x3x3xf32>) outs(%1 : tensor<1x4x20x20xf32>) -> tensor<1x4x20x20xf32>
    %3 = tensor.empty() : tensor<4xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_71 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.truncf %cst_70 : f64 to f32
      %141 = arith.addf %in, %140 : f32
      linalg.yield %141 : f32
    } -> tensor<4xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%4 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = math.rsqrt %in : f32
      linalg.yield %140 : f32
    } -> tensor<4xf32>
    %expanded = tensor.expand_shape %cst_72 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %expanded_75 = tensor.expand_shape %5 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %6 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%2, %expanded : tensor<1x4x20x20xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<1x4x20x20xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.subf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x20x20xf32>
    %7 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%6, %expanded_75 : tensor<1x4x20x20xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<1x4x20x20xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x20x20xf32>
    %expanded_76 = tensor.expand_shape %cst_69 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %8 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%7, %expanded_76 : tensor<1x4x20x20xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<1x4x20x20xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x20x20xf32>
    %expanded_77 = tensor.expand_shape %cst_68 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %9 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%8, %expanded_77 : tensor<1x4x20x20xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<1x4x20x20xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.addf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x20x20xf32>
    %10 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%9 : tensor<1x4x20x20xf32>) outs(%0 : tensor<1x4x20x20xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.cmpf ugt, %in, %cst : f32
      %141 = arith.select %140, %in, %cst : f32
      linalg.yield %141 : f32
    } -> tensor<1x4x20x20xf32>
    %padded_78 = tensor.pad %10 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x4x20x20xf32> to tensor<1x4x22x22xf32>
    %11 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_78, %cst_67 : tensor<1x4x22x22xf32>, tensor<4x4x3x3xf32>) outs(%1 : tensor<1x4x20x20xf32>) -> tensor<1x4x20x20xf32>
    %12 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_65 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.truncf %cst_70 : f64 to f32
      %141 = arith.addf %in, %140 : f32
      linalg.yield %141 : f32
    } -> tensor<4xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%12 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = math.rsqrt %in : f32
      linalg.yield %140 : f32
    } -> tensor<4xf32>
    %expanded_79 = tensor.expand_shape %cst_66 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %expanded_80 = tensor.expand_shape %13 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %14 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%11, %expanded_79 : tensor<1x4x20x20xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<1x4x20x20xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.subf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x20x20xf32>
    %15 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%14, %expanded_80 : tensor<1x4x20x20xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<1x4x20x20xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x20x20xf32>
    %expanded_81 = tensor.expand_shape %cst_64 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %16 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%15, %expanded_81 : tensor<1x4x20x20xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<1x4x20x20xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x20x20xf32>
    %expanded_82 = tensor.expand_shape %cst_63 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %17 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%16, %expanded_82 : tensor<1x4x20x20xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<1x4x20x20xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.addf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x20x20xf32>
    %18 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%17 : tensor<1x4x20x20xf32>) outs(%0 : tensor<1x4x20x20xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.cmpf ugt, %in, %cst : f32
      %141 = arith.select %140, %in, %cst : f32
      linalg.yield %141 : f32
    } -> tensor<1x4x20x20xf32>
    %padded_83 = tensor.pad %18 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x4x20x20xf32> to tensor<1x4x22x22xf32>
    %19 = tensor.empty() : tensor<1x8x20x20xf32>
    %20 = linalg.fill ins(%cst : f32) outs(%19 : tensor<1x8x20x20xf32>) -> tensor<1x8x20x20xf32>
    %21 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_83, %cst_62 : tensor<1x4x22x22xf32>, tensor<8x4x3x3xf32>) outs(%20 : tensor<1x8x20x20xf32>) -> tensor<1x8x20x20xf32>
    %22 = tensor.empty() : tensor<8xf32>
    %23 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_60 : tensor<8xf32>) outs(%22 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.truncf %cst_70 : f64 to f32
      %141 = arith.addf %in, %140 : f32
      linalg.yield %141 : f32
    } -> tensor<8xf32>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%23 : tensor<8xf32>) outs(%22 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = math.rsqrt %in : f32
      linalg.yield %140 : f32
    } -> tensor<8xf32>
    %expanded_84 = tensor.expand_shape %cst_61 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %expanded_85 = tensor.expand_shape %24 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %25 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%21, %expanded_84 : tensor<1x8x20x20xf32>, tensor<8x1x1xf32>) outs(%19 : tensor<1x8x20x20xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.subf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x8x20x20xf32>
    %26 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%25, %expanded_85 : tensor<1x8x20x20xf32>, tensor<8x1x1xf32>) outs(%19 : tensor<1x8x20x20xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x8x20x20xf32>
    %expanded_86 = tensor.expand_shape %cst_59 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %27 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%26, %expanded_86 : tensor<1x8x20x20xf32>, tensor<8x1x1xf32>) outs(%19 : tensor<1x8x20x20xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x8x20x20xf32>
    %expanded_87 = tensor.expand_shape %cst_58 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %28 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%27, %expanded_87 : tensor<1x8x20x20xf32>, tensor<8x1x1xf32>) outs(%19 : tensor<1x8x20x20xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.addf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x8x20x20xf32>
    %29 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%28 : tensor<1x8x20x20xf32>) outs(%19 : tensor<1x8x20x20xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.cmpf ugt, %in, %cst : f32
      %141 = arith.select %140, %in, %cst : f32
      linalg.yield %141 : f32
    } -> tensor<1x8x20x20xf32>
    %padded_88 = tensor.pad %29 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst_0 : f32
    } : tensor<1x8x20x20xf32> to tensor<1x8x22x22xf32>
    %30 = tensor.empty() : tensor<1x8x10x10xf32>
    %31 = linalg.fill ins(%cst_0 : f32) outs(%30 : tensor<1x8x10x10xf32>) -> tensor<1x8x10x10xf32>
    %32 = tensor.empty() : tensor<3x3xf32>
    %33 = linalg.pooling_nchw_max {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_88, %32 : tensor<1x8x22x22xf32>, tensor<3x3xf32>) outs(%31 : tensor<1x8x10x10xf32>) -> tensor<1x8x10x10xf32>
    %padded_89 = tensor.pad %33 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x8x10x10xf32> to tensor<1x8x12x12xf32>
    %34 = linalg.fill ins(%cst : f32) outs(%30 : tensor<1x8x10x10xf32>) -> tensor<1x8x10x10xf32>
    %35 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_89, %cst_57 : tensor<1x8x12x12xf32>, tensor<8x8x3x3xf32>) outs(%34 : tensor<1x8x10x10xf32>) -> tensor<1x8x10x10xf32>
    %36 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_55 : tensor<8xf32>) outs(%22 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.truncf %cst_70 : f64 to f32
      %141 = arith.addf %in, %140 : f32
      linalg.yield %141 : f32
    } -> tensor<8xf32>
    %37 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%36 : tensor<8xf32>) outs(%22 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = math.rsqrt %in : f32
      linalg.yield %140 : f32
    } -> tensor<8xf32>
    %expanded_90 = tensor.expand_shape %cst_56 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %expanded_91 = tensor.expand_shape %37 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %38 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%35, %expanded_90 : tensor<1x8x10x10xf32>, tensor<8x1x1xf32>) outs(%30 : tensor<1x8x10x10xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.subf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x8x10x10xf32>
    %39 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%38, %expanded_91 : tensor<1x8x10x10xf32>, tensor<8x1x1xf32>) outs(%30 : tensor<1x8x10x10xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x8x10x10xf32>
    %expanded_92 = tensor.expand_shape %cst_54 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %40 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%39, %expanded_92 : tensor<1x8x10x10xf32>, tensor<8x1x1xf32>) outs(%30 : tensor<1x8x10x10xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x8x10x10xf32>
    %expanded_93 = tensor.expand_shape %cst_53 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %41 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%40, %expanded_93 : tensor<1x8x10x10xf32>, tensor<8x1x1xf32>) outs(%30 : tensor<1x8x10x10xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.addf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x8x10x10xf32>
    %42 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%41 : tensor<1x8x10x10xf32>) outs(%30 : tensor<1x8x10x10xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.cmpf ugt, %in, %cst : f32
      %141 = arith.select %140, %in, %cst : f32
      linalg.yield %141 : f32
    } -> tensor<1x8x10x10xf32>
    %padded_94 = tensor.pad %42 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x8x10x10xf32> to tensor<1x8x12x12xf32>
    %43 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_94, %cst_52 : tensor<1x8x12x12xf32>, tensor<8x8x3x3xf32>) outs(%34 : tensor<1x8x10x10xf32>) -> tensor<1x8x10x10xf32>
    %44 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_50 : tensor<8xf32>) outs(%22 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.truncf %cst_70 : f64 to f32
      %141 = arith.addf %in, %140 : f32
      linalg.yield %141 : f32
    } -> tensor<8xf32>
    %45 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%44 : tensor<8xf32>) outs(%22 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = math.rsqrt %in : f32
      linalg.yield %140 : f32
    } -> tensor<8xf32>
    %expanded_95 = tensor.expand_shape %cst_51 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %expanded_96 = tensor.expand_shape %45 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %46 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%43, %expanded_95 : tensor<1x8x10x10xf32>, tensor<8x1x1xf32>) outs(%30 : tensor<1x8x10x10xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.subf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x8x10x10xf32>
    %47 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%46, %expanded_96 : tensor<1x8x10x10xf32>, tensor<8x1x1xf32>) outs(%30 : tensor<1x8x10x10xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x8x10x10xf32>
    %expanded_97 = tensor.expand_shape %cst_49 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %48 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%47, %expanded_97 : tensor<1x8x10x10xf32>, tensor<8x1x1xf32>) outs(%30 : tensor<1x8x10x10xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x8x10x10xf32>
    %expanded_98 = tensor.expand_shape %cst_48 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %49 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%48, %expanded_98 : tensor<1x8x10x10xf32>, tensor<8x1x1xf32>) outs(%30 : tensor<1x8x10x10xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.addf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x8x10x10xf32>
    %50 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%49, %33 : tensor<1x8x10x10xf32>, tensor<1x8x10x10xf32>) outs(%30 : tensor<1x8x10x10xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.addf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x8x10x10xf32>
    %51 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%50 : tensor<1x8x10x10xf32>) outs(%30 : tensor<1x8x10x10xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.cmpf ugt, %in, %cst : f32
      %141 = arith.select %140, %in, %cst : f32
      linalg.yield %141 : f32
    } -> tensor<1x8x10x10xf32>
    %padded_99 = tensor.pad %51 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x8x10x10xf32> to tensor<1x8x12x12xf32>
    %52 = tensor.empty() : tensor<1x4x5x5xf32>
    %53 = linalg.fill ins(%cst : f32) outs(%52 : tensor<1x4x5x5xf32>) -> tensor<1x4x5x5xf32>
    %54 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_99, %cst_47 : tensor<1x8x12x12xf32>, tensor<4x8x3x3xf32>) outs(%53 : tensor<1x4x5x5xf32>) -> tensor<1x4x5x5xf32>
    %55 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_45 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.truncf %cst_70 : f64 to f32
      %141 = arith.addf %in, %140 : f32
      linalg.yield %141 : f32
    } -> tensor<4xf32>
    %56 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%55 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = math.rsqrt %in : f32
      linalg.yield %140 : f32
    } -> tensor<4xf32>
    %expanded_100 = tensor.expand_shape %cst_46 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %expanded_101 = tensor.expand_shape %56 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %57 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%54, %expanded_100 : tensor<1x4x5x5xf32>, tensor<4x1x1xf32>) outs(%52 : tensor<1x4x5x5xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.subf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x5x5xf32>
    %58 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%57, %expanded_101 : tensor<1x4x5x5xf32>, tensor<4x1x1xf32>) outs(%52 : tensor<1x4x5x5xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x5x5xf32>
    %expanded_102 = tensor.expand_shape %cst_44 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %59 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%58, %expanded_102 : tensor<1x4x5x5xf32>, tensor<4x1x1xf32>) outs(%52 : tensor<1x4x5x5xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x5x5xf32>
    %expanded_103 = tensor.expand_shape %cst_43 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %60 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%59, %expanded_103 : tensor<1x4x5x5xf32>, tensor<4x1x1xf32>) outs(%52 : tensor<1x4x5x5xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.addf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x5x5xf32>
    %61 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%60 : tensor<1x4x5x5xf32>) outs(%52 : tensor<1x4x5x5xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.cmpf ugt, %in, %cst : f32
      %141 = arith.select %140, %in, %cst : f32
      linalg.yield %141 : f32
    } -> tensor<1x4x5x5xf32>
    %padded_104 = tensor.pad %61 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x4x5x5xf32> to tensor<1x4x7x7xf32>
    %62 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_104, %cst_42 : tensor<1x4x7x7xf32>, tensor<4x4x3x3xf32>) outs(%53 : tensor<1x4x5x5xf32>) -> tensor<1x4x5x5xf32>
    %63 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_40 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.truncf %cst_70 : f64 to f32
      %141 = arith.addf %in, %140 : f32
      linalg.yield %141 : f32
    } -> tensor<4xf32>
    %64 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%63 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = math.rsqrt %in : f32
      linalg.yield %140 : f32
    } -> tensor<4xf32>
    %expanded_105 = tensor.expand_shape %cst_41 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %expanded_106 = tensor.expand_shape %64 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %65 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%62, %expanded_105 : tensor<1x4x5x5xf32>, tensor<4x1x1xf32>) outs(%52 : tensor<1x4x5x5xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.subf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x5x5xf32>
    %66 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%65, %expanded_106 : tensor<1x4x5x5xf32>, tensor<4x1x1xf32>) outs(%52 : tensor<1x4x5x5xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x5x5xf32>
    %expanded_107 = tensor.expand_shape %cst_39 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %67 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%66, %expanded_107 : tensor<1x4x5x5xf32>, tensor<4x1x1xf32>) outs(%52 : tensor<1x4x5x5xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x5x5xf32>
    %expanded_108 = tensor.expand_shape %cst_38 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %68 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%67, %expanded_108 : tensor<1x4x5x5xf32>, tensor<4x1x1xf32>) outs(%52 : tensor<1x4x5x5xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.addf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x5x5xf32>
    %69 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%51, %cst_37 : tensor<1x8x10x10xf32>, tensor<4x8x1x1xf32>) outs(%53 : tensor<1x4x5x5xf32>) -> tensor<1x4x5x5xf32>
    %70 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_35 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.truncf %cst_70 : f64 to f32
      %141 = arith.addf %in, %140 : f32
      linalg.yield %141 : f32
    } -> tensor<4xf32>
    %71 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%70 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = math.rsqrt %in : f32
      linalg.yield %140 : f32
    } -> tensor<4xf32>
    %expanded_109 = tensor.expand_shape %cst_36 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %expanded_110 = tensor.expand_shape %71 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %72 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%69, %expanded_109 : tensor<1x4x5x5xf32>, tensor<4x1x1xf32>) outs(%52 : tensor<1x4x5x5xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.subf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x5x5xf32>
    %73 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%72, %expanded_110 : tensor<1x4x5x5xf32>, tensor<4x1x1xf32>) outs(%52 : tensor<1x4x5x5xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x5x5xf32>
    %expanded_111 = tensor.expand_shape %cst_34 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %74 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%73, %expanded_111 : tensor<1x4x5x5xf32>, tensor<4x1x1xf32>) outs(%52 : tensor<1x4x5x5xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x5x5xf32>
    %expanded_112 = tensor.expand_shape %cst_33 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %75 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%74, %expanded_112 : tensor<1x4x5x5xf32>, tensor<4x1x1xf32>) outs(%52 : tensor<1x4x5x5xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.addf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x5x5xf32>
    %76 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%68, %75 : tensor<1x4x5x5xf32>, tensor<1x4x5x5xf32>) outs(%52 : tensor<1x4x5x5xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.addf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x5x5xf32>
    %77 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%76 : tensor<1x4x5x5xf32>) outs(%52 : tensor<1x4x5x5xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.cmpf ugt, %in, %cst : f32
      %141 = arith.select %140, %in, %cst : f32
      linalg.yield %141 : f32
    } -> tensor<1x4x5x5xf32>
    %padded_113 = tensor.pad %77 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x4x5x5xf32> to tensor<1x4x7x7xf32>
    %78 = tensor.empty() : tensor<1x4x3x3xf32>
    %79 = linalg.fill ins(%cst : f32) outs(%78 : tensor<1x4x3x3xf32>) -> tensor<1x4x3x3xf32>
    %80 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_113, %cst_32 : tensor<1x4x7x7xf32>, tensor<4x4x3x3xf32>) outs(%79 : tensor<1x4x3x3xf32>) -> tensor<1x4x3x3xf32>
    %81 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_30 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.truncf %cst_70 : f64 to f32
      %141 = arith.addf %in, %140 : f32
      linalg.yield %141 : f32
    } -> tensor<4xf32>
    %82 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%81 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = math.rsqrt %in : f32
      linalg.yield %140 : f32
    } -> tensor<4xf32>
    %expanded_114 = tensor.expand_shape %cst_31 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %expanded_115 = tensor.expand_shape %82 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %83 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%80, %expanded_114 : tensor<1x4x3x3xf32>, tensor<4x1x1xf32>) outs(%78 : tensor<1x4x3x3xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.subf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x3x3xf32>
    %84 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%83, %expanded_115 : tensor<1x4x3x3xf32>, tensor<4x1x1xf32>) outs(%78 : tensor<1x4x3x3xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x3x3xf32>
    %expanded_116 = tensor.expand_shape %cst_29 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %85 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%84, %expanded_116 : tensor<1x4x3x3xf32>, tensor<4x1x1xf32>) outs(%78 : tensor<1x4x3x3xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x3x3xf32>
    %expanded_117 = tensor.expand_shape %cst_28 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %86 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%85, %expanded_117 : tensor<1x4x3x3xf32>, tensor<4x1x1xf32>) outs(%78 : tensor<1x4x3x3xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.addf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x3x3xf32>
    %87 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%86 : tensor<1x4x3x3xf32>) outs(%78 : tensor<1x4x3x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.cmpf ugt, %in, %cst : f32
      %141 = arith.select %140, %in, %cst : f32
      linalg.yield %141 : f32
    } -> tensor<1x4x3x3xf32>
    %padded_118 = tensor.pad %87 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x4x3x3xf32> to tensor<1x4x5x5xf32>
    %88 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_118, %cst_27 : tensor<1x4x5x5xf32>, tensor<4x4x3x3xf32>) outs(%79 : tensor<1x4x3x3xf32>) -> tensor<1x4x3x3xf32>
    %89 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_25 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.truncf %cst_70 : f64 to f32
      %141 = arith.addf %in, %140 : f32
      linalg.yield %141 : f32
    } -> tensor<4xf32>
    %90 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%89 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = math.rsqrt %in : f32
      linalg.yield %140 : f32
    } -> tensor<4xf32>
    %expanded_119 = tensor.expand_shape %cst_26 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %expanded_120 = tensor.expand_shape %90 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %91 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%88, %expanded_119 : tensor<1x4x3x3xf32>, tensor<4x1x1xf32>) outs(%78 : tensor<1x4x3x3xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.subf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x3x3xf32>
    %92 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%91, %expanded_120 : tensor<1x4x3x3xf32>, tensor<4x1x1xf32>) outs(%78 : tensor<1x4x3x3xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x3x3xf32>
    %expanded_121 = tensor.expand_shape %cst_24 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %93 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%92, %expanded_121 : tensor<1x4x3x3xf32>, tensor<4x1x1xf32>) outs(%78 : tensor<1x4x3x3xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x3x3xf32>
    %expanded_122 = tensor.expand_shape %cst_23 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %94 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%93, %expanded_122 : tensor<1x4x3x3xf32>, tensor<4x1x1xf32>) outs(%78 : tensor<1x4x3x3xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.addf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x3x3xf32>
    %95 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%77, %cst_22 : tensor<1x4x5x5xf32>, tensor<4x4x1x1xf32>) outs(%79 : tensor<1x4x3x3xf32>) -> tensor<1x4x3x3xf32>
    %96 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_20 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.truncf %cst_70 : f64 to f32
      %141 = arith.addf %in, %140 : f32
      linalg.yield %141 : f32
    } -> tensor<4xf32>
    %97 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%96 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = math.rsqrt %in : f32
      linalg.yield %140 : f32
    } -> tensor<4xf32>
    %expanded_123 = tensor.expand_shape %cst_21 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %expanded_124 = tensor.expand_shape %97 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %98 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%95, %expanded_123 : tensor<1x4x3x3xf32>, tensor<4x1x1xf32>) outs(%78 : tensor<1x4x3x3xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.subf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x3x3xf32>
    %99 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%98, %expanded_124 : tensor<1x4x3x3xf32>, tensor<4x1x1xf32>) outs(%78 : tensor<1x4x3x3xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x3x3xf32>
    %expanded_125 = tensor.expand_shape %cst_19 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %100 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%99, %expanded_125 : tensor<1x4x3x3xf32>, tensor<4x1x1xf32>) outs(%78 : tensor<1x4x3x3xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x3x3xf32>
    %expanded_126 = tensor.expand_shape %cst_18 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %101 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%100, %expanded_126 : tensor<1x4x3x3xf32>, tensor<4x1x1xf32>) outs(%78 : tensor<1x4x3x3xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.addf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x3x3xf32>
    %102 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%94, %101 : tensor<1x4x3x3xf32>, tensor<1x4x3x3xf32>) outs(%78 : tensor<1x4x3x3xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.addf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x3x3xf32>
    %103 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%102 : tensor<1x4x3x3xf32>) outs(%78 : tensor<1x4x3x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.cmpf ugt, %in, %cst : f32
      %141 = arith.select %140, %in, %cst : f32
      linalg.yield %141 : f32
    } -> tensor<1x4x3x3xf32>
    %padded_127 = tensor.pad %103 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x4x3x3xf32> to tensor<1x4x5x5xf32>
    %104 = tensor.empty() : tensor<1x4x2x2xf32>
    %105 = linalg.fill ins(%cst : f32) outs(%104 : tensor<1x4x2x2xf32>) -> tensor<1x4x2x2xf32>
    %106 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_127, %cst_17 : tensor<1x4x5x5xf32>, tensor<4x4x3x3xf32>) outs(%105 : tensor<1x4x2x2xf32>) -> tensor<1x4x2x2xf32>
    %107 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_15 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.truncf %cst_70 : f64 to f32
      %141 = arith.addf %in, %140 : f32
      linalg.yield %141 : f32
    } -> tensor<4xf32>
    %108 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%107 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = math.rsqrt %in : f32
      linalg.yield %140 : f32
    } -> tensor<4xf32>
    %expanded_128 = tensor.expand_shape %cst_16 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %expanded_129 = tensor.expand_shape %108 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %109 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%106, %expanded_128 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%104 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.subf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x2x2xf32>
    %110 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%109, %expanded_129 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%104 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x2x2xf32>
    %expanded_130 = tensor.expand_shape %cst_14 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %111 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%110, %expanded_130 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%104 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x2x2xf32>
    %expanded_131 = tensor.expand_shape %cst_13 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %112 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%111, %expanded_131 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%104 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.addf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x2x2xf32>
    %113 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%112 : tensor<1x4x2x2xf32>) outs(%104 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.cmpf ugt, %in, %cst : f32
      %141 = arith.select %140, %in, %cst : f32
      linalg.yield %141 : f32
    } -> tensor<1x4x2x2xf32>
    %padded_132 = tensor.pad %113 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x4x2x2xf32> to tensor<1x4x4x4xf32>
    %114 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_132, %cst_12 : tensor<1x4x4x4xf32>, tensor<4x4x3x3xf32>) outs(%105 : tensor<1x4x2x2xf32>) -> tensor<1x4x2x2xf32>
    %115 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_10 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.truncf %cst_70 : f64 to f32
      %141 = arith.addf %in, %140 : f32
      linalg.yield %141 : f32
    } -> tensor<4xf32>
    %116 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%115 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = math.rsqrt %in : f32
      linalg.yield %140 : f32
    } -> tensor<4xf32>
    %expanded_133 = tensor.expand_shape %cst_11 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %expanded_134 = tensor.expand_shape %116 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %117 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%114, %expanded_133 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%104 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.subf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x2x2xf32>
    %118 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%117, %expanded_134 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%104 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x2x2xf32>
    %expanded_135 = tensor.expand_shape %cst_9 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %119 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%118, %expanded_135 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%104 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x2x2xf32>
    %expanded_136 = tensor.expand_shape %cst_8 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %120 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%119, %expanded_136 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%104 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.addf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x2x2xf32>
    %121 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%103, %cst_7 : tensor<1x4x3x3xf32>, tensor<4x4x1x1xf32>) outs(%105 : tensor<1x4x2x2xf32>) -> tensor<1x4x2x2xf32>
    %122 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_5 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.truncf %cst_70 : f64 to f32
      %141 = arith.addf %in, %140 : f32
      linalg.yield %141 : f32
    } -> tensor<4xf32>
    %123 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%122 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = math.rsqrt %in : f32
      linalg.yield %140 : f32
    } -> tensor<4xf32>
    %expanded_137 = tensor.expand_shape %cst_6 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %expanded_138 = tensor.expand_shape %123 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %124 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%121, %expanded_137 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%104 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.subf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x2x2xf32>
    %125 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%124, %expanded_138 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%104 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x2x2xf32>
    %expanded_139 = tensor.expand_shape %cst_4 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %126 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%125, %expanded_139 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%104 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.mulf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x2x2xf32>
    %expanded_140 = tensor.expand_shape %cst_3 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %127 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%126, %expanded_140 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%104 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.addf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x2x2xf32>
    %128 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%120, %127 : tensor<1x4x2x2xf32>, tensor<1x4x2x2xf32>) outs(%104 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.addf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x2x2xf32>
    %129 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%128 : tensor<1x4x2x2xf32>) outs(%104 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.cmpf ugt, %in, %cst : f32
      %141 = arith.select %140, %in, %cst : f32
      linalg.yield %141 : f32
    } -> tensor<1x4x2x2xf32>
    %130 = tensor.empty() : tensor<1x4x1x1xf32>
    %131 = linalg.fill ins(%cst : f32) outs(%130 : tensor<1x4x1x1xf32>) -> tensor<1x4x1x1xf32>
    %132 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%129 : tensor<1x4x2x2xf32>) outs(%131 : tensor<1x4x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.addf %in, %out : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x1x1xf32>
    %133 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%132 : tensor<1x4x1x1xf32>) outs(%130 : tensor<1x4x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %140 = arith.divf %in, %cst_74 : f32
      linalg.yield %140 : f32
    } -> tensor<1x4x1x1xf32>
    %collapsed = tensor.collapse_shape %133 [[0], [1, 2, 3]] : tensor<1x4x1x1xf32> into tensor<1x4xf32>
    %134 = tensor.empty() : tensor<4x5xf32>
    %transposed = linalg.transpose ins(%cst_2 : tensor<5x4xf32>) outs(%134 : tensor<4x5xf32>) permutation = [1, 0] 
    %135 = tensor.empty() : tensor<1x5xf32>
    %136 = linalg.fill ins(%cst : f32) outs(%135 : tensor<1x5xf32>) -> tensor<1x5xf32>
    %137 = linalg.matmul ins(%collapsed, %transposed : tensor<1x4xf32>, tensor<4x5xf32>) outs(%136 : tensor<1x5xf32>) -> tensor<1x5xf32>
    %138 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel"]} ins(%cst_1 : tensor<5xf32>) outs(%135 : tensor<1x5xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x5xf32>
    %139 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%137, %138 : tensor<1x5xf32>, tensor<1x5xf32>) outs(%135 : tensor<1x5xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %140 = arith.addf %in, %in_141 : f32
      linalg.yield %140 : f32
    } -> tensor<1x5xf32>
    return %139 : tensor<1x5xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_5_torch.float32: "0x0400000076B606BE825D04BF5308573EF5615BBE90D1E53E",
      torch_tensor_5_4_torch.float32: "0x04000000446FE8BDE2A079BE4033143DC808173F9F6EA13E97CFC43E4F6EA8BE002D273CB5A2A13E40B79DBB5B38FABE7DA970BF4A2345BF0ABD133E1E37023EBA41E53E480BD3BC9C374CBF17AF2ABE873AB23E",
      torch_tensor_4_torch.float32_43: "0x04000000557F46BE4DFFE5BD83A37DBE395086BE",
      torch_tensor_4_torch.float32_42: "0x0400000054BF693F5FCFA43FF71C143FE69C8A3F",
      torch_tensor_4_torch.float32_41: "0x040000004E48853FA937953F5CF99B3F13869F3F",
      torch_tensor_4_torch.float32_40: "0x04000000D3D38F3DD2822CBE83C964BE59C894BD",
      torch_tensor_4_4_1_1_torch.float32_1: "0x04000000C0D2C93E89E5A13E682CB83E8E6D23BF22C387BFFCAD27BFE43A37BF2B7D793F9A6E6C3F723153BE40788A3F145440BF70FD87BE06CA93BF9DFE2DBF852C973F",
      torch_tensor_4_torch.float32_39: "0x04000000A52870BD0179183D041DC6BEB4F935BE",
      torch_tensor_4_torch.float32_38: "0x0400000091C1143E027ED03D655DA83AE55EA0BE",
      torch_tensor_4_torch.float32_37: "0x04000000A1C29F3F8455993FD0858E3F9552A93F",
      torch_tensor_4_torch.float32_36: "0x0400000065D7943D173471BD1F8F04BEED6750BE",
      torch_tensor_4_4_3_3_torch.float32_5: "0x040000000D285A3E0EB4E6BE9A7AAE3D339A0D3F91391E3E6598F33E172D0ABF9895813CCA8AC1BD088B0DBFBCE21FBDBE6C08BF62E588BE718B503EC4124E3E829F08BD3A37BFBD34F956BCB034F93C1BABC93D7BB8133F8041453C070DCA3E9B2285BE2454613EDEBF6BBE9B09463EF4BBDC3ED81410BE9C8E88BDE6B10E3EB773C43CA1F481BE6476B3BC5D45D4BEB4E00A3E7EA305BE965048BEEAA080BEF4ACC6BD1DCC483E84CB97BE7943083EC381F8BE044162BE3EE01D3EED0B11BE0DFBA03EC98211BE32679ABE5C42B2BE8A9B53BE7C7D173F580BCD3EAA8D683EED17113E07D5A03E25409C3EB87510BE48B3D1BC871D6C3E7F3F8E3F2E96FDBE8ED734BD6C03803EF802B3BE5F44273EDBFAE33EC41888BE7134A9BE0EA3A43CA7D1C8BE9B64213EE140263E927B10BF2C0051BE3F014F3FE14FAEBE9260A33EFB891B3E2FA10A3E085057BDB113573E24E308BECB1F95BE691CE7BEACC6D3BD70CF2FBEB9ADB43EFA3DB0BE63485BBE6A101C3F406DC7BBB0EB113F3C04C4BE8EACCABEF174D3BEA9664EBE3964453EC1B0D6BE2652B53D7A7D03BF27C696BEC93F053E823AD33E00FA32395844163E0598573EA10BB8BEAC37A4BE22A4C63E8D6DB9BE1F20833EACDB07BE6C75383D54F813BDCEF63CBFB004DD3C804F09BC5A8F4F3D2C8140BE15F6C9BEFAFF01BFBA4060BD80950DBF06DB97BE16B096BD60713FBE12368CBDB9DCC83DB2338B3E0CC48ABEDE4831BD441B78BC305B63BEE941953EE0593F3E70728FBCE54BBEBDCF5BA3BE0A71503E4B58313DBAFB14BE1A8A47BF",
      torch_tensor_4_torch.float32_35: "0x040000000CAA91BE854085BE7A80623D264A91BE",
      torch_tensor_4_torch.float32_34: "0x040000004EC8913F097C783F4D0D813FD838733F",
      torch_tensor_4_torch.float32_33: "0x04000000A41C933F90D49D3FC6F38A3F82B3953F",
      torch_tensor_4_torch.float32_32: "0x04000000A73C80BE63DBA5BE8DFD17BDF89F593D",
      torch_tensor_4_4_3_3_torch.float32_4: "0x0400000098DF52BE3E78FCBEAB34233E920ABDBDEFE8153E894E023F8899443E376B63BE3C9A4DBE62F6853ED9CA08BFE467B7BEC71697BE5A71DBBE60D723BF8B899DBE2E5D5E3EB37115BF009480B83A06B1BE6053CE3ED250F33E694025BE2532EABEF9ECBBBEA1299C3D98028ABC9A18B53EF3C683BEABFD8A3EF4200BBFB49EFBBD70D23C3E9264843E8836B1BEECF599BD806BA03A44797E3EAA7C303EF9C60A3EA24A9FBDE1ED59BD909DF13EC20782BE8332C2BE10461E3DA004193E5817C4BE3629F4BD2423DCBDF648DCBEA434F53E8E3CD33E34C62B3DD56D1F3EA4DE76BEC02A723E32CF963DA0180F3DFDE8093F309025BC93176D3EDA6D4BBDF63298BD3207103EAC9E69BEEE8B83BEDCEE56BC5040EABE139817BE95DDD3BDE0C0433F7F6DE33E1ED3FF3E8BE82BBE3FB3323DB8C3BE3C64C0923E74A4BC3E0424FA3D9A7E28BD1A0C013E15C4BA3D2314343E4737F0BDAE724CBE6E580FBC9EA564BEE15E053EFA11F9BD2BB1F13DD6F18E3DD7779B3E7ADDD0BEDA31093FE05B1F3CA4E6C33EE852FDBEB018B7BDDB89073F7A49423F9E4C413F008D45BE4BAA943E2E25D3BC016B993DFF0CEBBCD4AB9B3C7CB81F3D168D86BE84F9ECBDEE14623E13ADA93DB14C6ABEEB5D53BEB82E8FBE20CBFA3E74818B3E1CDDC03E2AD311BFB83FAD3E6034FFBD3E8D34BE1D081ABE7875B23D8F14813E4474F2BD3392E73D68677B3DEB5E653E5B043B3E688D49BE5BF5673E5012E43D62EEC7BE360756BE9F728A3CFE875C3EB8B8F33E1AFFC73EC289C0BD4AA81CBEF924F33E82EF7C3E",
      torch_tensor_4_torch.float32_31: "0x040000008BC3FF3DCAB1D4BE5FB702BDC7D1ED3C",
      torch_tensor_4_torch.float32_30: "0x0400000078E8733F2028A43F4273793F0865A53F",
      torch_tensor_4_torch.float32_29: "0x040000002E69883F0B5F8A3F99F9933F1C4D9D3F",
      torch_tensor_4_torch.float32_28: "0x04000000F3396E3E484FF73DAF0342BE7542773E",
      torch_tensor_4_4_1_1_torch.float32: "0x04000000DCE351BFA09C963DC1C1D33FD83875BF812D983FFC1E35BD37A6A8BE1590AE3F06572C3F4733823F58DB33BE97F0F83E33E0203F7AF3D23E2F8231BFB769C9BF",
      torch_tensor_4_torch.float32_27: "0x0400000023B1B43D1D2B343E07F244BEA3A274BE",
      torch_tensor_4_torch.float32_26: "0x0400000051D9A53DBDAA743DF0C92FBEB7EA6E3D",
      torch_tensor_4_torch.float32_25: "0x04000000EB68933FF5349E3FEE379F3F808D803F",
      torch_tensor_4_torch.float32_24: "0x040000003A54563EA32607BEFFECF5BD7735ED3D",
      torch_tensor_4_4_3_3_torch.float32_3: "0x0400000089F88EBE220B9D3DE4F0E0BE0A6651BE4B9D753EC00E17BEF091E23E3B7DD03DDC7E133EA8C48EBCF6D5CBBE02B78C3D9A53943E828581BE30989B3D905FCE3D4E362E3F60F020BF48B8AE3EDBF547BEDA24ED3D2ACA533D18FA643FB03FA63EB4DCB13ECBFC6C3D1377B4BD6803D93E5D790A3FF9DEBC3E1BEB3B3EAC813BBE0CFCA13E698952BE85F0963EB7C9A83D619690BEFC32A9BEFA3A1ABF98FDB73E1186C3BEB34E95BE7856B33ED619E53E1FD2E1BD008EBC3AA203183DE01BCD3EE8EA89BEEEA3503E3CBBB23E481499BEAA8D973EDE8645BEEE5F093E72E9063EB607313D7DA1803E710B2F3EDE06C1BEDB7374BEB3502EBEFAB6863EB8C16F3D4281A2BE256C8BBE7DB8723E0FD4823E98F594BEF192C43D22735ABE0F9FA83DEE13F43E496C26BFB80DEC3DA6941BBF95DF7BBEEC3ACEBD74EA0D3F75808DBD8CCF9C3E602BD33E9EEDBE3D693D6BBE97C29E3E2823E43EBE1BA3BDB261043ED6CC023F074008BFB61796BED90011BE665208BF12F8CF3D08050A3F2AB0523D1C083D3D147C693EF671963D45CF1CBE842C7EBD647A5ABD8E3AC0BDA4ABC2BDA871A93BF2CCCDBEB2018A3E24D4483E6E1B9D3EB76ED53DA65688BE7876D43CB4D335BEB88C3A3D67C64E3E5D850CBFF8757DBE78E3EFBD61B7A4BE7218AD3E64D6C93ECD0B8DBDF8424BBEBB35293E0C04273EA4135B3F853ACABD6C38E5BE35C2063EBDED943EA861B8BCEEED663EA59C223F41411F3E699E92BE803A003F11BCDDBE6F31CC3E9313113FD7391ABE820E31BF739BAC3D8DDAD73E6F62963E",
      torch_tensor_4_torch.float32_23: "0x0400000069538D3DAD7E7F3ED2F136BE55930FBE",
      torch_tensor_4_torch.float32_22: "0x040000008E40353F42D98C3F1A934A3FBAFC7A3F",
      torch_tensor_4_torch.float32_21: "0x040000005AA7823F7B04AD3F8FA28E3F790B9A3F",
      torch_tensor_4_torch.float32_20: "0x04000000500138BE965488BD03DA133E46F1B43C",
      torch_tensor_4_4_3_3_torch.float32_2: "0x040000005879013F121C1C3FD661513DF58DA13E8B72C6BEB9CA263D57F4CBBD963DEB3DC84DC23D637F273E5A3C2C3D2A7DEE3E06FD323DDEC29ABD0CB6233C389491BEC8F7503EE666F23E7887A23EE848B83E3A2292BE6E09C43E58B392BD5B7AAE3EBE2154BD2C12FCBD361B5A3EABCDA5BEB4A504BF001164BE020ADF3E480C573E54985C3E12572E3E1579603E77380E3F283E823E000EF23CD24FB6BD322C623D264CA63E00D86A3962DAA9BEC2C9663E742544BECA2AC7BE644B8B3E0C6F883E48C651BEEF71F8BD9E854FBE52CE89BEE6ACB13E145E053DC1D5CFBE802C853AA6770F3F3C0B59BEC83BC7BC699BE3BEE4D609BE219B16BEF5C552BEA0DD823B98E8CA3CEC922CBF8BB3E5BEE6A9E43D10FE2A3C1FF2E2BDFA1AE13DBCB9213E7DBE903E701888BE22C566BD525A9B3E8086253ECCFCC0BEA40BD93E38BEAC3D9F2A18BEB7ABAF3ED55080BE1F329FBDC60F093F02C991BE5B09ADBE402A39BDB05204BFF09B333EF2B11DBE88F3AD3CDEEBEDBDBAA329BE3CA20EBD14C137BF0975E83EF84164BEB28F7A3F5A1B71BE3C375F3D9595A8BE413607BF8AF8E53D498630BEB17602BD5E811C3EC6B59D3EE582A7BD4F068FBE2C8C063D266EE53D3B02B5BE54E6C5BE8AFEC8BDD3A392BE3B7BC2BDE291A53DA6B5E13EBE3D19BF523AE0BE4E8DF93ED7D295BE85960FBFD26CB8BE3A32EFBC8CFDE13D66B698BC90A1503D8434C6BD21BF283E10B201BC444C9B3EC63F21BEDC3264BDD5B8103E2F24ADBE8AFF113E18F893BE7862A4BEA8D105BD495E6C3EB6A62EBE82798CBE",
      torch_tensor_4_torch.float32_19: "0x0400000073EACD3DE2F2BEBE2CF417BE0AD0C33E",
      torch_tensor_4_torch.float32_18: "0x04000000CF68973F61B7623F1B2B833F9EA88D3F",
      torch_tensor_4_torch.float32_17: "0x0400000062969C3F7B0D863FDFF8873F122FA73F",
      torch_tensor_4_torch.float32_16: "0x040000004E4189BD2F7EC73E5182113EAB148CBD",
      torch_tensor_4_8_1_1_torch.float32: "0x04000000B686A63E06CDBDBEFB2305BF0CB9EA3E78907FBD455063BF7C6B993F5CA08BBF670697BFF65B7EBECDDE19BF6EDA223F1B0643BF662CFDBE113E283F945AA83D5C80313F378BC23F163536BF18AA72BF23AF9ABFD7E60FBFE711563F668B2BBF946A933E9AEEB03FBCD6EE3F48BE5C3FBE56713F715BE03EB452E53EBED205BF",
      torch_tensor_4_torch.float32_15: "0x04000000617634BE8021143C423690BEF0D3773D",
      torch_tensor_4_torch.float32_14: "0x04000000D3FF81BE58A2AA3D1728E7BDF08A61BD",
      torch_tensor_4_torch.float32_13: "0x04000000E61FAE3FB063933F1E4AA43FC839A63F",
      torch_tensor_4_torch.float32_12: "0x04000000E22497BC2F12F33DF6ABB4BDD72F5CBE",
      torch_tensor_4_4_3_3_torch.float32_1: "0x04000000392D76BDDE98C5BD3879AABDDEF60FBF2E84B43EDCAB7EBE24192A3EB56624BEB003FE3E46CD4ABE5C1487BED67EAD3E16322FBDEE4E203E96F5373E176F873E60F80DBF823CEBBE8A3C2C3E389CB03C874180BE8CD6D73C561A923E5DCE193EB14B52BDD0B2BFBDAEDDCC3D719527BD228ACFBE9CFE593D662C163E84280A3F2AEA32BE285FDABE1277E83EF24B3B3E5820CC3D13C296BDC169C3BE4F01B2BD7C643E3D34F161BE5CE44B3E52B3BC3D1D6DA63EB20ED53E36105D3E782B283DF8814E3F4C195BBE51BF213E9253B33D7659243D3B07C7BEACB8043EA5908ABEBC39113EFC74D3BE0C0B55BC38AD17BF069116BEA412433DE06EFABD9295803ECF27B23CF0FCAF3E7F108C3DC08F3BBC0818E83C02324EBD4E2BA73C86CADA3E18F93EBD5869BFBEF694FFBE2E3C483EA4581ABF336FCBBDE8BD873D232A74BE800C3E3BAAF876BE924F9C3D3F90FC3C9194BD3EC2D5123DD68937BEC88F703E18CFAC3D395D3ABEE47B0DBF714930BD273375BE8BF7DFBD168BA23E36BF2D3E5080B23D0463013F5A08C6BEEEDAC8BE38A0F4BD106E1A3F141594BD6C1D473E6482133D204B59BE63D927BF6AB742BEAD9397BE623735BE520C3BBEC483E73D0A2C39BD90038FBC6EC051BDC26F94BD524A0ABE96DE27BE7C77E0BCAA383C3E0D2808BF1E9B71BEF7A3F8BE86B8673F74D176BD957B0DBF2B9554BE58E2FE3BC26AD5BD4056063C1648613E364414BE448A47BE2ED90B3EAF5392BE4EF2953E22892ABFB2BADABD2EB925BFF4FE643EC6B83FBEA5102EBF2C2832BFE6E9823E",
      torch_tensor_4_torch.float32_11: "0x040000000175B23D07BA123ED27CA73CC05A133E",
      torch_tensor_4_torch.float32_10: "0x0400000025D7603F4887903FEC4C8A3F170D943F",
      torch_tensor_4_torch.float32_9: "0x0400000033EE8E3F9DFF893F0D1BB23FC3E19A3F",
      torch_tensor_4_torch.float32_8: "0x04000000EBC8E63DCA4D2CBE7D972D3FC0601A3E",
      torch_tensor_4_8_3_3_torch.float32: "0x04000000047B013F5270893DBF8BEC3E7EC9C1BE48B48CBEA55253BE56A5D7BEF50EF4BE3A2AA2BE593CD73D009B7D3EF6650A3FC85D2A3DAAB7283EA8AAF6BD85A057BE2CBC993E9866213EFED292BCA9E920BE16CFD13E6803D1BE6A57E4BECF5B8CBEAAC6E63ED5D3D23E9824FB3D3F4C3F3D2A09973E21C8C13ED09708BC70AC6E3F43FA593E81B991BE5D6D8CBCB66C073EFCD1D53EE99101BF99A83E3ED74B9B3E56DAA33D9023FEBCBAA5C83E4E1F45BEEB5069BED8FD8A3EA81AB5BE8AE9EE3D033689BEF72A183EA12629BEC2A68DBECE97293E7F38A93EF81816BE003C643EF88B0FBF7C6DC0BE2C2869BE04EE913EB074CEBEB46743BED8C2A0BEE0F4873E268AC6BE0648C83ED407893C05BBCBBE13E72A3E95BCB2BD5FFF423EEE5F503E7AA6083F2E9583BE05902C3EE66193BE15BF0BBDE068B23EFE4E0FBF0D16293ECA16E9BE90752DBF60D7883E5FDFBABEEF21883EDEA8883E2C42123F7FFE9F3D36EF293E4B3362BD9C072FBEED418A3E302F053DEE0B4A3EA8FAF8BD07400DBF9698803D073FFB3EF606B9BEFDB496BEC2C8433EAA34E03EF87CB93C10ADA03CBEF9973ED68E1E3E2A64DBBE261C85BFA89617BD86FD16BCAB3AA8BDBEAD62BEAC966EBEB599883E4D814F3E00C02DB93A00943D9C36F13E6E7FC1BD5E1524BF06808BBE7039CE3E78C21EBD818D4B3EBEEFCDBEFA00FBBECE99B33EF663E0BEF787C13E7D1DE3BDD5191ABF4F24673EDF5250BEC7026CBE17758ABEF9A7423E7ACFDC3E54B0113EDDE451BE1620DC3DA7399DBE1F4B67BE9EDFB0BEB3B0853E7DE30D3E10CC4E3C0E41BD3EF424F03E21C5A9BE62E598BD870455BEFBFC223FCAA4C13E84C04D3E8E6702BF804DF6BD90B7C53E98567BBDFE3746BD48DDAABD0215223FAA17DE3D1EFB583ED7253ABE0A113CBED881A63E239630BE1C89B9BC9E14643ECD271F3EA92B083F7629CC3E9E8E8B3EB36D30BEA47B31BE60B36CBDCCFDC6BE9C805ABF164A0A3EB24AC8BD61E2A8BEEB3DF9BE7EAF683EDE53D3BE00988839AA22DABE585CA6BE0066EB3AE61EE9BE3868833E08C7133F80F0DDBC4069C33CEEA6703E763AD6BED09CE7BC086DD4BD4AC6A93E6535BCBE346F223E10154F3E42A9C8BEF687C3BEC8A909BC45B8B13E08FAE23E604DB63E4EDA523DB66F10BDFB3E2CBE2694DF3EA2D5D1BE407D5EBB64ECCB3D98E0FC3C482DB7BB7057B63D8EB4B53DFE988C3E130F053E303611BD20B9C4BC05060C3EDF7A0DBEA69F08BF250745BE4633143F8E919E3EA6751D3F4A74E8BE2C4284BD2E665FBECE9518BE852BB13E927BD93EA07FA2BEAAF073BED25645BD0CBFC53E256D1FBF70F80A3F816E04BE018A403EE84B3BBDCDC9B0BD3F555EBE00DCE1BD0F3248BEB83F8C3E1AF9FF3D728EB4BEE08AC4BDBB3101BF043ED33E8532C93EF23239BE10FC9D3DBE033D3F54EDEA3E9943343E425133BF4A7C6C3E186B00BD8801E5BE988D6C3CDE4C95BE3B9AFDBECE7D58BE8199053E9E17D3BDC025AF3EC466983EBCE9303DD3B9DDBE00B3993B0090943853F71ABE559F243E134C563ECA8284BE17280ABE84F1953EC18B99BECC25D0BD2C22F73ED6E58E3E71758DBE777A3BBE",
      torch_tensor_8_torch.float32_11: "0x040000004439CABDAEA10B3E01628D3E051205BF8190903D37B8E23D7574AB3E985D973E",
      torch_tensor_8_torch.float32_10: "0x040000002DBB24BDD3310E3D72D9073F43B28C3DF1B63E3E6B3C623E60E3463D95117B3D",
      torch_tensor_8_torch.float32_9: "0x0400000028F09C3F2D93833F96A9813FDE078D3F8F81893F49B28C3FD4E7843F6ABC8E3F",
      torch_tensor_8_torch.float32_8: "0x04000000D37E0D3CEB5B53BEB8126CBE095544BE45EBF23D432547BE98A1FF3CDA22483D",
      torch_tensor_8_8_3_3_torch.float32_1: "0x04000000D11F2C3EF845AF3E9CA8653C6C07EFBD76D33DBE91CAE3BE7B3045BE8ED176BE0A5E813E889A553DB71262BE1B41DC3E3D2D303E102DC43D2C8F703E62FE6B3E17A6FFBD8B3918BE0A14D73E983A8BBE014687BE49279C3E1A0BE5BEC802F43E08C3B93E891699BE981B74BE96BC983E4721F4BEF85EEA3C7693983E84DB033EB0EF93BEEF2AAE3EFC593A3EA21F313EEB73D23E1B53573EDE8FBEBE40E1883B0F14213E2601583EE0467B3ED16991BE827FEBBD889AD3BC19A802BF8823433D001520BD866DDD3E484AE83D2C223B3EA86B7E3CFF70E23D803B76BB6A409DBDDB908C3E9C26393EB1DC23BEF55EA13D6E06333EB4014DBD44BBB7BDE402C3BC86D9923EF053F83E16EFEC3D08F625BE7BDB7E3E50D055BC64A3D0BDEC758EBC5413E5BDC0E7653D1EE3D6BDD068073D740414BD806C153E94FD91BDE4A5C53E7C751A3D948ACD3EDE67AF3EE2D1303E9E61E5BE2240AABED615A1BEE996423E3051993E699332BE0043CF3A14A9EE3CB4D3A7BE6104533EB1CDE53DC09E94BC2EE1AA3DF1AE35BEB2C58F3E3DE344BE20D2EBBC044E733E275C90BE37E066BD71EAEABD985F803D76CFF33E051994BD430362BE128EEE3D006A093EED6443BE5CA5853E6BD7453E3F18893E30D56EBD10C088BB64FC723EE625AC3E70DA2F3E357F603E885FE93ECF66133E9E177C3D784B22BF1DB229BE228FD5BDD0A9DB3C7A3E5F3EEAD274BEC3451FBD14336BBE458E00BEE6501F3F3E77123F70289B3DA4B04FBEB260C1BD534BB9BDC961853E83CC0D3E9E4036BED1072BBE58A1F13EDDFFC83D5CFD1ABF948E17BE606D4C3C4043833B2248C73EE8441DBE46C64DBE3481BD3D564B1ABFD15BC83D76D036BE879C2CBEAEFEF13D608B4DBD7EC300BE1872EABE1257963ECAE8E63D5EE91BBE53C48D3E837FE63EE5DE31BEA04320BE0640A13E301A853DBC8546BD9691A3BED475DF3EBB0B863EC862173D710A96BEBCD5063EC0D4F83E160B65BEE297103E34F5423E13093A3D60AB8F3E1CD6343E0A38E03D0ABBE93D372C473E4D0A0E3FACA287BDC648163E52A1513E903F7CBEFE1FA93BCCBF95BEDC0A64BE826D893D55C842BEEFB09D3E0A62C53E956E833E4A4BF0BDA4C2623E4B876FBE2841533DF9AB8BBDFA2CBE3E93E0EF3DDAEA13BE4474003E651B8FBD39BFA6BE9CF46DBEC61015BE534AA2BEBEF4D23D583C0F3C0CF99BBEAD70E0BDE23AF73D68A065BE4BB0203E6F3615BE0FA94E3EAEAD113EF0AA5B3F484931BE1E778B3EF163D5BC5C9271BE3C835C3C002BD9BBA065D23E0B5AD4BEF0C07E3D3BD1A1BECFF885BE42D5FBBE8B55D03E5A5419BF5C6525BFDA783FBEF8AABDBECD366C3E68CB8B3D6C5017BC3B13323EAEFB07BED7C91CBE0814D73E380B253CA8E8683EB2862B3F2AEF7C3E5811B43BA2282EBE4286AC3D62F632BE7CE0083FA02100BB3C5019BECECFEE3EEDFEEFBDE87A55BEEB94F43E0DA060BD9C4D76BD148B9CBD6728933E358C6A3E1C7802BC482F82BB787A05BE2A3614BEDB3FDF3DFC2A06BE1F45133E61027B3E127E06BF111719BFCCAFB03ECB69653E5ABDD83E7401753DFA7245BFF788D0BDDC550CBF8C63D5BECA43D9BE6CB70FBEB1D8873EC941793E47E45D3E4483A73E862BAD3D5457F3BC893E2B3EBF2ED1BE648565BE3E1C13BE7E3899BE50A1AD3D8CF38BBE4CC08E3DFCB38C3D644A37BD60456ABDF4922ABD38DA07BD43D923BE3286653E2214343CD6FE1E3F282237BE5CEDCFBC588F92BC7D72E4BE485A053DCA9690BEFA488A3EF0C28CBE5B859F3EEBE2A6BEEAC4803EFDDB0DBE5CDE66BDB0C5063CC086343B49B9AABDB81368BE731FF2BE746866BD9CB8C33D0E76F4BE60B7033E52B5C6BE00DD37BE2586263EDF74DC3D418F913EA6C3BE3EF499B83E01D178BE8620D63D4C2977BD4FA55EBE381BC2BDAC34243D8857233DA22081BDD490A73C0CCC0FBEB1F9B2BED4E04CBD70A07BBC481343BED4A3F5BEA080FA3C22A927BE2689D9BDEA138BBD49B6423EA6C5833D28E771BEB08436BDBF7781BE2CAB49BE0F4C013ED1AB1DBFA84A483EF47EA9BD74FBB4BE5ACB2A3EA0C556BD502C6FBED41F61BE055F523E6F0932BD347AB53E33897ABE499E893EE71F573ECE3BC03DFE09743E825B903E4E730ABED0AC2BBEDD6BB93DC6C1C13E32CE653F31079FBE3972C7BEFECA443EC0F17ABC6B153A3E3973023E6864B4BE000D563BB320833EB503073E951838BED231C1BE181428BE2C7FB53E40532A3F33D7BE3E7EF2BA3EC0834E3CA042B9BD529E8DBD4083B2BD583288BE40C98BBCE671B0BE4BA2233E347CD23DCC2AE03D48FEAE3E3ADD0C3DA0CADF3CAD8AB6BD0DA51CBE2A2EA1BE286400BD5C7B213D8428F23C9BF54ABEB645AA3D70571C3FE61A5B3EE5BEBABE1FDA16BE9612C3BD1A7E2EBFACB5323ECF6B3B3D4821973E619AEA3EFFFCA13EEE9D95BEDA28FCBE0B77CDBE86E565BD73283BBDB7A378BE21A5A93E90114E3E32E5FB3D908C133E1E27BD3D87194EBEFF425B3ECBB4F83DADDF9C3E34710A3EECAF18BEA4B547BC5E9AA0BECCEFCF3CB0A9CD3E803318BEE055A43EB7A6893E9F0D4FBE03C9863E0258A23E0472BA3E2EF5C6BCA2F815BE0249D23EB9FFBCBDA4B0273F1E6BBFBEA3ABA93E4F115E3EAB048A3D4207C93D8F3628BE4882ABBE9C3485BDBA9B34BE7CA7BCBB24CEE4BE96C075BE8B87C5BDC0A094BD05A871BEF045C83DB3D4A0BE084397BC3609B53E80B5323D851DDE3D6DE1923E97FC553DDAF26E3E5CA156BDCA5ED6BE22639EBDA81F423DA43025BD4F36803E6B7FB3BDB7DD47BE2AE3C6BDC7A7CFBE2F1556BE13E1E1BD703A9EBDD85E42BE502788BB48F938BE9A843ABE405E64BCE814BC3C8629ECBD73C1DEBED5B552BEF2AC113E7606CF3D78B1B23E73AA1C3E1666723E5B15C03E201928BF34730D3ECA15A3BD3A9A8FBE95F7ADBE66DEF9BE5DAAB53D8C7F5ABC547AE73E260301BFF8147FBC8B8E1ABC907990BDBAE48C3EA528CD3D7C0341BE4A47EC3D44C3A9BD3F1B993D14563EBD6C52003E37C5FF3D5E2A15BF847EA33C56D88B3DE98CE9BD9319853E9CA3B3BD460D93BEA8E3353E4ACF23BE89F3A43E8379CBBD9207FF3D98AAA23C8EA385BBD4DEB63E30AAEC3EF8E66EBE4E12713E5D9C253EFEC1D73D646EAB3DC7EFCFBEFC0EC9BDC417853E9EECA2BE9A13C13D505857BEE865D53DC7844DBE00D424BC606400BE",
      torch_tensor_8_torch.float32_7: "0x04000000FBCE81BE87BEB3BE9F12D23DCF73983D57717A3E7B4D37BE2328A13CAB3CE8BD",
      torch_tensor_8_torch.float32_6: "0x04000000C2BB733F967AA83FAAD8643FA8337D3F45C17B3FEA1E8B3F9CC0A93F6CAE6B3F",
      torch_tensor_8_torch.float32_5: "0x04000000986F8E3F82268D3F6653963F0273913FF70D903F80F4A13FE596923FA480853F",
      torch_tensor_8_torch.float32_4: "0x040000009C0506BE029D8A3DDF94B73C1328763CD8DA4E3DBFAA55BE9F8909BF4160923E",
      torch_tensor_8_8_3_3_torch.float32: "0x0400000088A69CBEACD3C4BCD6AD753E20ECA7BDF90BCD3E8C668A3EE4A0D93E9EF067BE6E350ABFEAF7403EA4BB1D3E48ECF33D361BFF3D582F413ED68602BF4E5A8CBE1066A23E4C7E143E77096CBD189834BD46CBD23E2F77AFBE4CB2C8BE8B37D0BE8A1D8ABEEBF804BE48C8C63DD2757B3EBB53643E730E183EDC0E59BD9067373EB4F061BE488C26BE5CF689BEE7A2743E3BD5363EE4993F3D94EB30BE9EE2C83EB2DFDFBE75B6993EA253033E4426883E48BECBBD38EEAFBEB0CDE1BD3A825CBEEA5EA53EDAD7053E532C493D21D961BE5E167ABE1C3B363E96FF95BE5CCD78BE1F0B48BD9B4F213FA0330FBE82BDE0BE00F9323C207DC5BA002BB73E874421BE70F2403D025222BEE320B73EE2921ABDC615893EC4C2A23ED6B1433ECA33933EB61483BE0059E83A2E5D04BD9E9087BDE0E4573D1EF7F13D5BA4C3BECC6CB8BD16FD9D3EB851033DE4CF733CA4DFD23EEEF80C3E4D95D9BE4B595A3D4043F6BBE827733E009AA1BD8206813E7996E3BD164494BEB43F95BD602165BEE5020C3F6CCDE83D5C2EF03DDE5F1E3DF48A853DF2C068BFD42A173E806C41BD9CB2433E68EAD13C1034CE3EF3FB0D3E8F0C953E936BAD3DF82B403DE5CC3F3E002DACBB3FE0C6BDDCCBCD3EED15D0BE307C78BD048F9C3D73C686BEBC33B43D84400E3E7AEF0DBE10F4C2BE79A1433E310AF43E73CC19BFFE522B3E597CB4BD13B6993EE042B03B4164FE3D74725EBE903A9DBEC24E883E56FDE93EE74D11BEA827133FFFD258BE169E7EBE049200BEF6AD5D3D36D9383E3853C13D3C8BF6BD5D4EE6BD4E5A0CBFED93023FAC9E0DBFA019E8BEE06F7CBE668F6CBEF06E013D24A11A3F1C3EEABCB0AEA6BE8877F6BB4210A93E50128D3EF8A8DB3E240AA03E7740BB3EEEF636BEF1A130BE88C7CCBEF64BCEBE10ED0DBCB7FF1ABEDB2DA3BEFCF3DBBE4671CC3D6D803BBE5B366CBEAD09A4BEFB2D68BE5ED85ABEF888F2BD33456CBE0309FA3EE31C8A3EE890D1BCA4C6763E1CA6AEBC7001FC3E60500D3E7EB388BE5B9063BECC4AC13D0044DB3EF26CFABE4A35873E06E5E3BD0C45A9BE97AB1DBE302545BE102A3C3E069548BE086FA63E9C1123BEFA55F43D2B08803ED576D9BE2EB39FBD7A1D81BE980A2B3EDCC1913E4D44753ED8DBA6BE40F1F03AD83CC83E84670F3F5CF9DF3D4265FB3D80AF2A3E5DBBCBBDEE2ED4BE0210233F660AAF3D464E5B3D1ED38BBD00F8B6B8A8B9F9BDB46FE13D2DD5A1BD1EEF193EA47381BE7A9E983E6544B5BD3A0C33BD00EFCDBC52FB54BEE481493EE49DFBBDB47F95BEF64CDCBED6D21E3EAF61A5BE5E56413E3239B03D989DCDBBFCB177BDF6ACA3BD04A429BDCD2C06BFDA887BBE5758C13EAAD8F73E22703B3E6E9B10BE57207B3E9685EE3E10F78F3E0462023E5DBB153E384553BD22478C3CCAF9AB3D36F38EBDB0C832BEEABF233E1D308DBE88D54B3EF2280DBE6265AD3E282F7FBEDA87F3BEA4A2BDBEA1DC19BEE5A478BE96A99FBED714393ED07A7B3EC6BC003F844BF83EC0E2223D962D7D3E72A3A4BEA471F83E8C754ABE6860F7BD261803BF4C3EA8BE295D4FBE55C4FFBD7A8E053F622FDFBD43D94C3EF0079C3DBE11CFBEF00D963CEA3DEB3D5B6A2EBED8B626BDC0C708BA29DC4B3EE09EF13A3083AB3E34DEE83C7CE2B5BCC184CEBE0098503DA067D93D56BFCDBE519B783E7858163EE6211F3E3355F13D56D5B23E8857843E82114DBDBE27CC3E2A328BBEF42045BEC8D0F5BDC81A253D535EB63E9187A73EEA6520BE844306BFD212B83D85EB22BFE81EE33DA41A1BBEFCC8BEBE5AFC6B3E2F69993E348B763E3F8FC5BE47AF2ABED9BF35BE02AC583E24767A3D4253D0BB99F721BF009ECBBD74BC0A3D5CD1B83D9824A7BD64BA3C3D800C1DBBA919E1BE5B0741BEDB8C123FAD48DA3E559CF1BD45B4E2BE5076D53D184D4C3EE0CBC1BD9E78513EAB40123E4596B9BD4002243E02DC22BFDC49E93E409E3EBD738E2DBEE313CA3D9E201EBEE010DB3ED09FD1BE5AE685BD4976A6BDFA8BD03DD0DF553E80F577BB3BB7A43D2770E0BE9103F9BC78AD06BD0611113E2EFDE4BDDEAB8ABE03CDB63DDE76943E2A1186BD6E9F013F762D93BEBDBD333EB0CE21BE04B5F33D8309ACBD261B2F3D493DEA3E277B2DBE8B88D4BE84D9493EF9F5133E4076583E9DA812BF48C07A3D79BD653E00C0ADB9E6C39B3E3C5A00BEE4DC0A3F5592BA3E5380ACBDFC5E5DBEF3EA20BED2FD3ABE7EA7183D840CE8BEFAD1C1BE29E3B9BE7F168DBD52F7043EDCA27CBD40EE4A3D3485EEBECCB45A3D7B772EBCA51FDF3EDAE3AC3D878807BDE659A3BCFA07CD3EB50493BEE4CB9E3D54B486BC77CC0ABED1E51A3E72BA753EE2DE02BF53234BBE535F2FBE3243AE3D24DE8B3E88AC903EE67CB23EA41F8C3E184F063F05CEC2BD40C2ED3BC1A29FBDB42D26BE04A8AABEDC68F83D46BA813E60C9E13C6C59C8BE54DCA43E6680483EB4698E3EF75F503ED62813BE7BC9313D46A3BC3DDD029F3E377A6DBEF1536CBDE028C83E3CE6D4BC0691FB3DD4D08A3E826B3CBF2F53BC3D402E13BC1002FFBDED050C3E3480913EE164A6BDCC2F05BE88F596BE0328913D2946A0BE722BC7BE609FBFBC7E43EABDABB442BE50FED83EBD2A8B3E3EAD763EDA3B81BD7065593EFB8693BECE2212BD6A4C773D8686EA3DC01A953EC0D1EA3CFC4B313ED4731B3E999107BF0BF297BE7B08743CAEF8F7BE8059783DB8DC31BD4A5BC23EA043A0BCF07DBB3D93FD3C3EF8E6903D9846D93C87A1A9BED4FDE9BE1C16433CF6E1293F986DB9BD5D71423DD2E5593EE1890E3F0636E5BDF804173E028DC7BEA9E90B3F4288EBBD0E03013F2C25E3BCACF9DF3E24D247BE23056EBCDA5725BEAE5113BE08B5B5BEB132833EF05B07BC475802BF46FFB13D74A4B5BDDDBEE33E2AB6023D002C0CBC001FBF3C7C5A8E3D9A4A90BEBC8F51BEEF6F723E8EA2BA3EF94989BDBB9DA93ECB1A78BEBE6E6D3EA65AABBDF400ADBC96F348BE73CF20BE52D521BE19D4F83E2B3695BD117D97BE722A9C3D822F02BE0504503EC68081BE728981BD762ACA3E22B97DBE367BAE3E18B9F23CA27E5CBE024E1CBE6040883C0479A7BEE419963EB07D33BEC1D7B33D006E46BA1CD6C03EA8E82BBF9BAA1E3E9EFE07BF0CE4F5BD261EE73E3244DE3DFB7200BF0A1994BD6EFEACBE8CCA30BC1DA5C43E0111B0BDF8601C3FBA0ADD3E91D101BE1FC4C1BE47F10E3F60B676BE",
      torch_tensor_8_torch.float32_3: "0x040000004DA4923EA14037BE85053B3E284FD93E092DA23DFF18463E022E61BE9ED39A3E",
      torch_tensor_8_torch.float32_2: "0x0400000096AF4A3F5E423B3FE083833F15557D3F1429943F1339773F9831863FA9436F3F",
      torch_tensor_8_torch.float32_1: "0x04000000F40A903F5474C63F3F00AE3FBAF9903FA5D59E3F887A8A3F48DF873FB2CE873F",
      torch_tensor_8_torch.float32: "0x04000000E5A6873D7B933B3DB50E97BEAD5AFA3DFD60613C5DF4A73E7C7E18BE4BB5293D",
      torch_tensor_8_4_3_3_torch.float32: "0x04000000AA60FD3DF30F00BE19E849BD3ECC1D3D12D7FF3DB6F507BFC285C83D3AC0F3BE3498823DDC6463BDDE8516BF086ACBBC768FCB3E1B7C8E3E00BE4D3C5A53133EE7D68DBECE0F413E7A4C86BE31F1B9BE4FEB933EF778B83E28B1503E08E3C9BCD6B5BFBECAD48BBEA81143BD998D253E1C22AB3DD48429BEC8AAEB3CBE2A9E3E5CD086BD6030C3BD7FB7813D16243DBEE98664BE03E1803E94D0733E92DCA83ED02104BB09F3863D7C6BD63E28C299BE6CE26C3D4065013DDED5E8BD70ADCC3E2B982ABE9E9AADBE8C01673D138448BEDF8EC5BE86891EBE6ECB57BEEAADC43E681C073E63433EBE09BAA5BD588C95BD2000C93CF4064DBEE0E9643EC340F43D93F0ACBBDB099DBE3391863E3B1AB0BE118B2F3FAA058B3E5A754E3D438171BE3CB3B13EA1D91C3EF1B590BC35B9F7BD488DCC3D23B1C73EB250CCBEB1019F3EF00F2B3D02CF7EBDE3873E3DDD7C4F3E4C42DCBD2C4165BEDC8F153D524923BE90B776BACB2988BE66A2E83D08EB74BEE1937ABD7A8C823DC091C3BC110A2DBEB45BC73C6D09D23EBE2108BDD076D53E51A69E3E2912D6BDC0FCB7BE6960CCBE57FEAABD3F562D3EC06C64BC7E6CFD3D829C1DBE6D62B13C236BC03E200359BA0779B8BED9C6713EFC8D083E42AC07BE6C62D6BE2E6C143EBC1CE4BC6A14843E39E2843E267042BE7646953C5085213E77A5893DB513FA3DEF15A4BEDE3F9FBDEECB85BE675E7E3EFA509CBD4CB62FBEC390593E5CA8A83DAA8BF7BD7792133FFF2A00BED918F5BC31EA4A3ECE00C53DC011573E56FCE63DC4F14B3E6D8DA1BEDE9027BE24BB70BD948BEA3DC4F6BF3DF67EC23DE80ABEBDCF4A213E943A8CBED43B38BE720F2EBD9C1FBC3DED92A2BE139335BE7376263EF84BC2BC74C7FABEB39A72BE29C976BE9ECA10BE655A8CBE9481673E14B8DFBE8EE3E33C8835B2BDD0B2AD3E3886C93C98DCAFBDE4E81E3E13D3783EFCD4A93D6F7F1B3F6B4CD5BDFA9EBCBED002873D669595BE9912233F7D8125BEE2D13CBE079ECDBD77749ABED98686BEE021CA3E041DABBEC726A53D3D441FBE5F3C423E1849EDBE7115C93E62458CBEDDBE76BE240D3F3D6282603ED00D723E8A95E1BD52DC0ABF66BD303EEA1901BFD8A82CBC7A89363E2EE0D53DF085AC3C8022DF3E33D9C0BDA879773DA77A13BEBF2CAA3E7D8571BE00C8963908269D3EFCAFEDBD3109DE3D3C71043EF436A03E5457F4BCF12F643E699BBEBDA4CE09BE1CBFC63E64B5E2BD3AA8803E363BAD3DB46FA03DB58E92BE6AB812BE3231683E6C3853BD1610BB3EE607113EE6C7E9BEB4BB8ABDEC9224BD8F3B9B3EC80D823E280054BE7007B8BCE4629BBE1A0AE2BE0C97E53D47B023BFCA9212BEE1A5753ECAD139BD3DB28E3E6095803E268A9EBDC002EABD724B8EBE718FE3BEB5499F3DE319073F9C8BD3BEC2C0923E5FB95EBEC1E6813E129501BEBE16BCBE424A97BE4F13593E768E3B3FF1BF81BDC6A76BBE6C10D4BC18BA9E3CB769C43EBC5B1ABD5A28D9BE9CCE753EA759023E6A73143F69005E3E1582D03D0863BEBD1A0D86BEB50A77BD383BCEBE280380BED41910BE4445493ECC062EBE18E49EBDA037AFBB62F8D5BC92CD63BDB7415C3E",
      torch_tensor_4_torch.float32_7: "0x04000000005959BE501E603D38E58CBA50E9A73E",
      torch_tensor_4_torch.float32_6: "0x04000000FF21A33FFB517D3F17AD683F3F0A823F",
      torch_tensor_4_torch.float32_5: "0x04000000C049A03FF21D873F7A6D853F4DE1943F",
      torch_tensor_4_torch.float32_4: "0x04000000578A64BD322CEDBDDB13E53D3B5DAC3E",
      torch_tensor_4_4_3_3_torch.float32: "0x04000000CC117A3DEC7DCA3D160943BE623289BE5AB5D23D9C7F7FBD0BA1063F4A7EBF3E408563BDFEB6343F60C4EE3E2F89CABE00FC1F3F583181BCA65CD13EA483013D812520BE00D9903E109EB43E70D9D83D36DC853E9BC34FBE426E213EF4D48E3D1CC1423D5432A9BD20FC173C940509BF054EA33EC449E03CFCD6993E02B904BF27E9F53DF8EADEBE9C29AC3E2678423E8FAB6C3E4E02CB3C7E767CBEE2472E3F73C336BE23F0A43E2ED188BE797C133E36A0FDBD30027E3C6CB9413E8F1870BE4FCCCC3EFAFD12BE0CE981BE0BB04CBE50A718BF8C9610BE3E95C03E44440F3E4E621ABE55808ABE092ECE3EEE4835BFB63D3CBE64639DBD57FD8A3D386A5D3D9D5B4F3E9408D33EC47FC6BDB0F5993E049865BE6BF3933D7F270E3E805AED3EBC9CAC3E985F05BFCAC7CC3DF47A603ED13947BEC956F3BEA28248BEA7A3DF3E6048CE3D8C9CC9BEC8B29ABEE215A63E9A9CDD3E0CBBB63EC23D953E2A42F73DEF5DE63D5F9A27BEB39EB33E27DB0ABF885ACABC86CC843E394082BD00E2B2BA42F809BE26A10FBF7413B03D5CD40C3D841950BE3FDFDEBD82CF1CBEF2308F3EC83A95BEEA7298BC884E043F3BF2D43EE5A3B3BD5EB23CBE0540AFBE64754C3E0E3287BE2E9258BE99ACB93E158D93BE00A594BDC05F0ABD343EE83EDA47FA3EC72D1FBF1465123D55ABF5BD9076233EA880F43E004888397C14BD3DFF60C4BDFAB5AEBC2C71073F3491E03E6938FE3E4AF7C83EFA2A4CBEFED3F53E287AD23E626AD63D2EE16DBEB68C403E3198933E00BF6F3A3482C8BE00453EBE767B023F",
      torch_tensor_4_torch.float32_3: "0x040000009208CABECC6C8EBE1FA18FBE4B6BF03D",
      torch_tensor_4_torch.float32_2: "0x04000000CA58383F0D21793F88AE4B3F1F717A3F",
      torch_tensor_4_torch.float32_1: "0x040000003F9B9B3F0559923FA6F3963F1773913F",
      torch_tensor_4_torch.float32: "0x040000004D9DC5BEADE4873DA80C76BC6AE17C3D",
      torch_tensor_4_3_3_3_torch.float32: "0x04000000185E433DCDB818BFE784D7BD225FE83D588BCB3B7CE0BA3E18574BBEAB4FDEBE1FC3DF3DE05BB33EE68493BEC71BEEBE2E4A9ABE6C82773EA0391DBBE0ACD5BB260BF23ED6340F3D74D54D3E050A1BBEAD5ECDBCC87C643E5ACCA6BE6259E5BEDB3A453DFCB3233DCA510CBE7F6049BF59BB3C3C952CB73E52343EBE3CA6473DEEF8813E6A388E3E7BE3B9BD604D623C6865A73E77BA753EA87F173FE8DA883D5567423FEAFCB4BD1BF41F3EDFF45BBE7938C83ECD78323ED7DAEFBE0B6FEF3E32E17C3E99378BBEB81E00BE9209E7BE066E8FBE0E5834BE284273BCEAF2CBBE72E5DD3D12FC64BEA168863D5D6ED63E11B0E8BE6EDF6CBD34A9BC3EA7D81F3E27F7CDBE453C8DBDF5DD103FF370F2BDA82015BE89D7C2BED5E68CBE00DC67BC24D06EBE314BEA3EE600E83EE934CDBE6AAEAF3E9991BB3E365795BED81953BE80A98C3E96BC1D3F4E9DDA3DFA25D23EA62658BFD490563ECE84743E567D2D3E583B43BFEF23DB3EB067D83CD1A350BE3493BD3E0F8B3FBFF8DAC03D98C39BBD3CDFF0BD4C1E233E0ABF2EBDFCB9EC3B3CBFF9BD94D18BBDB2604D3E80AF1FBCA003053E68CEEA3E0023BABDA8BDFB3D"
    }
  }
#-}
