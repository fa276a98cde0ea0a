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
      torch_tensor_5_torch.float32: "0x040000001BE08ABE0B17C03E2074073F3CC606BFD4E9E03E",
      torch_tensor_5_4_torch.float32: "0x04000000A6B2123F50F337BE75C09A3D93068BBE54C6DBBDEA161BBE483105BFDD4AB33D0C418E3E0470AE3ECC15723EEC4F41BD50CE113E0E6418BFEF831D3FC359B43E2884DBBE2E081CBEE862453F2388343F",
      torch_tensor_4_torch.float32_43: "0x040000009B04EDBD8B7BA7BD380E0BBE1841583E",
      torch_tensor_4_torch.float32_42: "0x0400000031A3933FCE55B73FD7C6603FDEB9563F",
      torch_tensor_4_torch.float32_41: "0x040000008011863FEE74A03F7CE5893FF6A5893F",
      torch_tensor_4_torch.float32_40: "0x04000000E04100BECC5FB4B803A38EBDE353823E",
      torch_tensor_4_4_1_1_torch.float32_1: "0x0400000001253A3F7DF4813F5BF199BE2B8F663D39258ABE6BBF473FC2E94A3EEED3D63EECB7EFBFF6E2A03D5E1E653F7F50003F59A3263E8637723FDDB9FEBE58DB243C",
      torch_tensor_4_torch.float32_39: "0x04000000FBB281BE3B74AABEAD7ECE3D70B5833E",
      torch_tensor_4_torch.float32_38: "0x040000009075773ED3619DBE023386BD2D1E6ABE",
      torch_tensor_4_torch.float32_37: "0x040000005373873F008F893F05C7903F2DF6923F",
      torch_tensor_4_torch.float32_36: "0x040000006D97463E4D36D7BD1382673D17D29E3D",
      torch_tensor_4_4_3_3_torch.float32_5: "0x04000000C079873EB251F93D16AC453E1A13E9BEABB605BEC021E4BE40ABFDBEF01C9CBC4AAAFB3EE4F2923D73AD73BE2A3CDB3DBA67993E3C7501BF4DF89E3E5D8CD23DA0C15D3DA2721DBD84682E3EA0E26EBCEE24D6BD3A3A0BBF61F04EBE974D3F3E8ABDE63CBE7DEE3DE8D7B1BD1E8D0C3FF6C7C03EB01B2A3F2E87023E6EAD33BFC6FEA33D7CE7B33D643DB3BE80FDEFBD660F103F9689A4BD3B4905BD7A67F13D86EAB3BDDD7816BFB6A3A2BE8A38543E7C5300BFC0577D3E8014523E08A3FDBC00C6943A4088F8BB70359CBCBA4B8E3DC09ABCBE63A78ABEF42C48BEEEDD57BEACFAD93DC4A346BEEBDF7D3E0BFAA7BE07F52CBEC68637BC1E9B443E1E3AA1BE0CC51A3E60E4EF3DC09C483E4C8A73BD40B3A4BD24F756BC00E2043EFC32CD3E8CECC63DC067BE3EA3B2483EFC97E93EE9F196BE324287BE584993BE52D488BE187D803CD8EC203EAC6BC2BB58DDA43EDAB1603ECC2428BD72AC11BEFE8611BD4D31B03E90FD17BC7D0AB3BE3333553E0AA6913EC3EC1EBFD69870BD8F870C3F7D52C3BE29EC26BE36BAC2BCAA9AC83EB8973B3D539B2DBE24823C3DDE3BD03E659A273EA82CF0BE0DA7083EC047203D30711D3EC289A2BDE521923D9360B4BEA59777BE6E99ADBEF76F1E3E401DAF3EBE84B23D7090D03C7E1911BF1707983E9FDB1ABE1672E03DBDC320BE52C89DBE1D813C3E4194823E3672EEBD7C810A3EA867C5BE40D2FA3DE4478CBC49108D3D9AE039BE8A22B53C00AD5CBE74BED83DDFB77FBE19E72ABD66B078BEA217ED3E23C5E3BE980CF23D9601813E57D16D3E",
      torch_tensor_4_torch.float32_35: "0x04000000054D983C1D1B72BDBB87DB3D73CFEF3A",
      torch_tensor_4_torch.float32_34: "0x0400000012B97B3FF00C853F24A6A63FD376783F",
      torch_tensor_4_torch.float32_33: "0x040000009F319B3F6620803F6ECF823FF4A3863F",
      torch_tensor_4_torch.float32_32: "0x0400000031888D3EA7A268BD1A294EBD0EF60B3E",
      torch_tensor_4_4_3_3_torch.float32_4: "0x040000004024563E821DA73E5BE79A3ED92E043F2EAF14BEB4CFD03E2056CABD5189F8BD197DDEBE1433EF3DE73994BE9F93803D16D70ABDECEEFD3EF87FF93EA208483EEEC18D3E0952F8BE3C08093FA0E22CBE44170BBDFE7F553E548A28BF04E9843E876BACBD0842DEBD3000783E0A866C3EE6BA85BE6C29E33ED68F99BDD09DA13DF1CD1C3EE28C1EBD6F52043F18C5EABE5B7B8E3FD2E9FC3D4A6EA9BD0C2BC1BD3A37BCBDDAFD6F3EFE79B63ED039203ECA45D03D50E1513CB706CF3E718952BE2E46D1BEFC1CABBE7AAFBEBD65B20CBEE06E113E9CDB3BBF4077133EEB177FBD7DC17CBE28B48DBDBEFD493E67CF183E67AE83BE92681D3EA9C37BBEA831B73E3E53F73E1133C03EF89CB53E207F99BBB04D933C4C5197BE3A00C93E27DC5EBE601C223E6724963DDA58E1BE8A8D01BF923DCBBDE6E425BF96A105BE46439B3E52B3EBBD5034753EB07BFFBE596671BE2EF9B5BEC93A2A3F98DB8EBE776C953D5A1B86BD114170BE6C30983E10EAC4BC6A2A83BE084D873C5457D8BDCC9B183EF32B1B3EFA874E3EA04CFEBDC6D678BD5F16E2BD678C093FAD282ABE5E50B53DA0ED7EBCD9BCE9BDB6F91EBEDE1541BEB098443EEAE4CABE44776BBE6452133F0039F4BB32AB9CBE3295F1BD9656513DA0FE1ABE9ACD04BF503E9DBD06D31EBED0942C3F30D6A43B6C5D17BD426AC83DB774FDBEC0A119BB99E8BC3E9008EBBD09FBDB3E3711CE3E23FBA7BEE4BA4ABE7287BD3D3A0EB0BE49353F3ED08343BE32B0AFBE0AF617BD2B26B6BE8E0F3CBF5E459A3E9D771D3EC9159A3D906C4A3E",
      torch_tensor_4_torch.float32_31: "0x0400000061F82FBED29977BE7CD53FBD3509CC3D",
      torch_tensor_4_torch.float32_30: "0x04000000C67E5D3FCC28823F8A9D523FB0F03A3F",
      torch_tensor_4_torch.float32_29: "0x0400000026DDAA3FD8B8A33FB8F8A93F7526903F",
      torch_tensor_4_torch.float32_28: "0x040000005BCCEB3C704E973DFD374FBE5B2D84BE",
      torch_tensor_4_4_1_1_torch.float32: "0x040000006985903F05FDF4BE702B18BEA2B88ABFD81688BDD00B7DBE18D40840E8043F3FCD9DB23E4718E63F9249FE3EA02601C02D37513EE88A333F1B049ABF78D8793E",
      torch_tensor_4_torch.float32_27: "0x040000007008EFBD01AB893C3393623E5AA86F3D",
      torch_tensor_4_torch.float32_26: "0x040000006AA070BEC884113ECE3031BEB6D2ADBE",
      torch_tensor_4_torch.float32_25: "0x0400000009E2893F6349933F958F8C3F7336963F",
      torch_tensor_4_torch.float32_24: "0x040000008BF8A3BE38D13C3DCF108F3E5B248C3E",
      torch_tensor_4_4_3_3_torch.float32_3: "0x04000000AC022C3EAACC5C3E7FB3403EC04D6DBE7E4BEEBD5856A5BEF0965EBE4E4F2B3E9EA1883E63A431BFBD8367BE3E743DBF7D6431BF3E56ECBEEA33013E560F59BE5AB9473EB0FF4E3E1892DC3E70F1EDBEEC39E8BD842F153E406AA8BE335802BEFAF363BE68927CBE782A363DD8C274BE1D4C773E7AE245BE02D2F93E9896073F0E4EC0BD16F6B5BEF46029BD180EE73D326996BEB826F63E318D013DD94506BF74E7A5BEA00AF3BEBC84CABCFC708EBCE163933E8FF2C6BE40151F3F9F0ED5BE84C4153EF6EF24BF53B1763EBBC9003F14C8983E0BF7ADBC58E0333E350F083FCCC6013E657DE1BE38A091BCE28443BEA82D9CBEC6091EBF21913ABD59CF2C3ECF1DD43E0CDE0D3F9EEF26BE08BDB6BE83FE8C3E3C11C6BEF8DE78BD7078A0BE72BBE8BE24463DBDF15C953DABFF773D1BEB3FBEEDA9E2BE889CC53D51F693BEEA7B833E92B186BE0F7BED3D36863A3E88C030BE2D84873E54FA46BECE55A7BD8B69AABDEBECB63DE5A4003E64142F3ED367E03E9016B5BED9B1093E3EF104BFE82A9F3EE06DA23C4D3E09BE3AB6EF3D4E7A2FBFFE7EBABDFA2704BE2D53133EEC382D3E106F1BBDC6EE243E80F1563EFE82953D7CD8AC3CB503D23E3C971C3D18DCC93AE656693EF7598B3F38A16BBEF22D01BFFC929ABEB13B3DBE262C263E9275A33EF0A4F8BEFB511ABF346A3F3EEDCB26BCE3390A3ED2EF85BECEBBC1BE61297C3E6FFA0A3F3300473E3D830ABF55FF18BE780B6CBEBBF6D0BEBB06C23E89EE13BE9CF46C3E44BFA03DE8295DBEB19FB23E290866BE32E23FBEE0FC69BD",
      torch_tensor_4_torch.float32_23: "0x0400000082E6C6BE1BA4D7BE6728693BB70CA03D",
      torch_tensor_4_torch.float32_22: "0x040000002B9D953F2A86833FD96F323F182A753F",
      torch_tensor_4_torch.float32_21: "0x040000008758A53F0498B13F93B8B13FB0C68C3F",
      torch_tensor_4_torch.float32_20: "0x04000000E58452BE7A58D7BD67048FBE1571E4BD",
      torch_tensor_4_4_3_3_torch.float32_2: "0x04000000670B94BDC453463E24292D3D53BB193FF71FEF3E2A5C7F3E034CAB3E8444853ED39D9DBEFB18263E960FB63D9A8397BE8684BF3EE2F0CC3EA905743E3E7D0D3D9BFA643E20CC25BCE77D8CBD0490D63E6305F2BD4A34C33D0750CA3E8875583E12BC603E420C5DBEC444163D54C5ABBE628118BD19E313BE90B5E7BE6865ECBE71E4C93D8129173EFD2CB4BE4F9629BEB12C34BE18F0A7BD02E952BE2E43743E72797D3E5853FEBC9207A7BE1148FB3EC0F3EABE7EA46CBE8A4215BF7BF36A3E969DC13D8D28FE3E9CB0953E20BBA339C69DA23DA41FBFBC79A3E03E14229EBE438B163F6378E13ED0AE74BC90F35ABE8A62CB3EBA1E18BD4F4E463EA792B8BE791601BFE5FBAEBE8E62B1BED3CD1EBF36D1503EE26544BE6DD99EBEBB1621BEA82159BE788C06BFD072A8BE7807A23D7E05B9BD44A321BFE19E483EB8BB7E3E2C0C38BFC55F9BBEA0B7E33BED8B53BF16B1D63D7846CA3E0B1FE23E58A2363D113705BFCEAB70BD0451C53E2B44B63C8496E73E8EC2D93E634E17BD5E68CABE5EE4D33E0726803EBC70AC3E68B2AABE1634F8BECE480E3F58DBC23EA56407BE6C0CA7BD9ED000BFCCD5E5BD50763F3F02D638BF6E6626BF8486D2BEFA88ADBEF041933EA740A73E830EE23EBEAAC23E11619DBE0726813EE237813E4078EB3DFF5B5C3ED7CD3B3FC0D42EBFB868CB3D807EDB3B5882A93E56E7AD3E0238C63DA67FA0BEDCF398BED232193E61899DBEA8D597BEE6BB1FBE82C744BEB07709BD57D0A2BE4245173FC7A61C3D2249633D6878A1BEC417F5BD55DDBFBE44D09D3D",
      torch_tensor_4_torch.float32_19: "0x040000005078D1BE0233AA3E6DE18A3C179A7F3E",
      torch_tensor_4_torch.float32_18: "0x040000000B3A943F55E9633F66B0913F6D6E3B3F",
      torch_tensor_4_torch.float32_17: "0x04000000381E903F9A7D9C3F8301813F9FE4943F",
      torch_tensor_4_torch.float32_16: "0x0400000068B666BED37B0ABF4A64153CFB05903D",
      torch_tensor_4_8_1_1_torch.float32: "0x04000000589CC7BE8212173DE25CBF3E07B21B3F618026BF1C6EA03ED39200BF44B05BBF6E64E13F866B49BED6EB9ABE8221C93D3372EFBE3A525EBF898F203F440D17BF49E54B3F80B5A9BDB201093E8AC3C4BD85C5903FD622033FB017B83C5EA9EABD0E22213FA03C54BD95CAC1BFA82669BD2B524FBF1855FDBEE21B183F5B5F163E",
      torch_tensor_4_torch.float32_15: "0x040000006F889CBED859593E2DE506BE43CCAE3E",
      torch_tensor_4_torch.float32_14: "0x040000000A420E3C42A038BDBAB39F3D62DADB3D",
      torch_tensor_4_torch.float32_13: "0x040000002C79943F5FA08A3F3B2BAD3FED70963F",
      torch_tensor_4_torch.float32_12: "0x04000000212A0EBEECA7823D410F0ABEC3BC57BE",
      torch_tensor_4_4_3_3_torch.float32_1: "0x0400000052062F3E15B4933E5E624F3D4072273EEC7F0BBF3809BCBD3C9F133F76B48ABEBAE3A0BEBEE6A7BE691453BE40CB21BC7887B03D1A384EBEF9FC2E3E584D433F1A20A3BEEBDEE43EC4F386BDBCC0A43D069FF5BDF933243E440D043F8D1AB7BE4BE775BDB8D0963C302C91BE5CAAE43EF0C681BE9FA55E3EF804063F7B08B43E9437B53E3F1D343F045537BFA1488B3D7E1EE3BE0827B13DC2B6763EB871A9BEB80D503F5EA1A53ED0852EBD63A5E3BD9CF9D13EE363C3BE4C5DFF3D111F02BF2137BE3E8217DCBDE4D58DBEE88636BC484CBEBCFCC8CDBE6DF696BD801257BDC9D7643C1DF5843C0BC6073E0F19773E7BCBAC3EB0A0EBBB4B8120BEBE9A14BE3F62173FC4EE72BEAE0945BEF42E223F5C340BBD55BFDE3EBA2C71BE6C83B3BD3DC31ABE9DBE573E55B2F3BE20EFCEBD644054BE254C74BE9CA1A93DA92B83BEF522813E50A17ABE64A1EF3E378BF93ED6FDDD3D8A8D58BEDBED50BE0F17AD3DAF78B23D7E8E743D404D09BB349B7B3EF44C33BFAC3A1D3DC8A7943ECADFA0BE9D8927BEBA83CC3DC28D7D3DF01B8D3E174B9A3E7B3F9FBE003BD1BBE0ECB23EA4577C3EBC5CFFBC24A0393D9DF8603E5B8FE9BD5174CBBDE2E197BD003E83BDE29EA23E9DD2CDBE153C0B3FF81E1E3DF218BEBD304E993CC861FBBE8CF3723E9F4A9ABE4886DCBEE8FB993D19AB02BD22AC993DBC3CBC3DE748003F6B4446BE7A48C9BD06F0FEBDE348C5BE99C483BEDC4B87BDA9A9B73E5297723E9D10D5BC617661BE817CA33E7E9D0BBE00A9F33E6021DABB1972563E3339883BAA31863D",
      torch_tensor_4_torch.float32_11: "0x04000000D1380CBD802828BEAF3AC63C9D438DBD",
      torch_tensor_4_torch.float32_10: "0x0400000080075F3FEE9D993F81999D3F58694E3F",
      torch_tensor_4_torch.float32_9: "0x04000000AF659C3FAB349E3F22CB933FFC24803F",
      torch_tensor_4_torch.float32_8: "0x04000000B8D8073D78A51F3E8A6E553DA71849BB",
      torch_tensor_4_8_3_3_torch.float32: "0x040000000CBEB0BE402397BA668BB93E46F37F3EA4E6633E80130FBEE0D518BC1697403DBB2ECF3D4FD783BD4207DEBE7A44C33D25C16D3E52282ABF8DAE853DD86B943E0DD100BFC7F1C03DB06884BE2650CD3E293906BF88C20D3DDCB65E3DE0F702BFFAF2A93E6F05E7BEE34F27BE59EA49BD5894983E08C5833E85B203BF5F55DDBE5450E3BE868E44BD09F69CBEFCEB7A3E094190BD5A6513BF775FA7BC3A73093F9A55DB3E6ACA1EBE0BAF0B3EC2A7863CA82230BD94594E3E7F70203E4B15633EFE9FECBD16E4183ED6DABB3EB5D49DBE649C86BD7DB0AFBE9C0C0EBF7E7B413E2804993D5068F43DC977D1BE58EDDA3E37FD8B3DDB101A3EF65C4DBD5654B1BE3AFC25BD986E2DBCCE420A3DD49F9D3DCE5AFDBE987F9F3CB887F9BC1A56BB3D6005173F92BA903E9F66D5BE4902813E800132BF24C5123E408F2ABC70ABE3BD3C7F933EACAFE13E10E7063FB01625BF3F3A383E0E1596BD1304283E35B821BF4D6EAF3DB4CCFFBE8737ADBDA61A58BEE496703D3BD53EBED46EABBE0AFFF03E002C40BBB6F39ABEB64CDF3E23A3BE3E46E1903CC59133BE2D5760BD985E9FBEDA7439BDA091933E66A4BD3C3786C33DBED4EFBD808867BB1C90BDBEB27B463DFE92DFBEC27CBCBD0DD03CBE30ADEE3CC410D2BEE09839BE184DABBD51CFD0BDD2B4343EAD46EDBE118009BE3E69BBBECA91F3BEA3DD883E367918BE5DEF143E989FC4BDE8C4A83E14D00C3F91C3AABE1C22EE3ED240DCBEEE4228BE1549603E397AA93E8C4DB5BC8EFE843E4D00123F023A9F3C28F984BEA9814B3F0E0D453EEE17683F6296E5BE88E0133E3451A5BB3C4ECC3E28B0723E914ACABEAA04543E19D7013FE1A3543E38251FBEA111CFBEC413BC3C7436AD3DE0311A3E6D36083E2A8B08BF8771723E4A9CF63DA65758BE7C518F3D2581FBBD636D433E298EB53E2CC5CA3E06C3173E0B38803EF8FE73BE58EE7C3E109BE8BEE8845FBD8ADA81BDB6E4AFBD34392EBD7D39C23E5113F7BE3813D33C90BF193CE83A103E425FF13D78EE463ECC31AC3EDBCDC13EFC31FC3EE06022BF725D5CBE5C4FC93E6D1CF9BDCE8568BE20072BBED0F6003EB55001BF62456BBE8F9E743E3C27A03E17B2FABE8E00F03D8065463BEA85C7BECE7AD5BE7E4E443F48EB9FBC06B01E3E40054BBC915313BF826A2EBEBC9D943E3354C5BEBE94993C84ACA6BEA882F3BD66EB383EDC85523E3301CD3DFCB7213D39E4EFBEFB88BC3D4615F8BE00D4413C1B2364BEDFB7A7BEDA6A2D3E1031183FA81ED13E200F6C3E703E5A3DD4118C3C907E9FBE8C569A3E81BED4BEB554C83ED99F9B3ECA78833E0054A73E5678033FEDA991BEE590BA3CF5B9863D1328ECBE521C043F6D4D7ABEF2E02A3F0312A93E5AC4D8BC2558D73E7C53033F8C17473EA53438BE96BC94BEA256033DF83095BE78116C3E40D211BEF3FA453DB803B23EBFE331BE349597BC286327BFB3C0B9BE13B088BEC48D723EF00F26BC8244673EDFFA02BF6B2580BD501AC7BDBD27933E90DABEBE3A5FE43C7CBD0ABF54CBBEBE1D9F52BE2E7A8DBE117F0C3F360948BEEEAD363F4EAE03BF82B3AE3EF61DB1BE418166BD1824BC3E06EFFD3EEF1DB13E40C86D3E",
      torch_tensor_8_torch.float32_11: "0x040000006B89B93DC61A093EA384823E8C8F45BE9FDE71BE519C2C3E202A633D52E853BE",
      torch_tensor_8_torch.float32_10: "0x04000000181BAD3D027A733ECB83A13E85975BBE6F0F033DFCDD813E99FEC2BDF02FF63A",
      torch_tensor_8_torch.float32_9: "0x0400000004268D3FE3CE8C3FC4E7CC3F58A1973F45B09D3FC3FD803F64DF8C3F4292B13F",
      torch_tensor_8_torch.float32_8: "0x04000000B73B513D68EAC73E80450EBE2222683EADF82BBE158DEF3C0A02473DFAA36DBE",
      torch_tensor_8_8_3_3_torch.float32_1: "0x04000000A9BA843D6475423E5639F73ED92277BD73EB74BEDC27983C5244C3BD40E0A3BE1DB11B3E4BD0753EC73237BE746B07BD012FC0BE20A4733D98FC0DBDA2C1463ED447923E6EAC943D38CE723E795E0D3E00E1F5BA20BA34BD70E53E3EBE34CC3D7CE74F3DCB0D9CBD395181BDB7C414BEACA6373F6168E1BC340F573E711E40BD1608E03E18CD1A3EFB627DBE7F44D6BD10B6333EAE63A83E018033BE32FF4FBF8EF792BD0C742B3EE02CCA3C1D75ECBDA26FA4BEE4FCC73EAC68EC3D544DC93E6367793E0FA4373E04A50C3F5864F5BD363F9D3E1CB1A03D8AAA89BE8896EB3E9C8C50BD08F1D0BD192A9A3E1937A63EB4EBA53EA44097BE3DD7843E7E63923E5261CA3E90649CBD40408A3E2838D5BC09F5A43E96C826BEC7DD0C3E375B94BE5B8465BEE2E6B5BE18A734BC9B09C8BD9BF8BFBE299FC03D65A6F7BE7DD1643E0A4936BD79720CBE2E8E2DBEC31FB9BE3A4F98BEF9E5303CA02C54BE1B482F3E1E00D13E5C28F0BCDA6E613E9A61EFBDA10B1E3E39BE243D633A22BD9A75793D23DBBBBEA83B8F3E5F6170BE5A2319BE1BB8D3BDB0FD683ECB51AF3D642BCA3DB7A96DBE833FCB3D90EEDABB98B0FB3C25073CBE00DF22B84CB620BE78888C3E064771BE568776BE3A36C63E224E133E9FDB05BE5E17043E89F4BFBEA07DE53ED1A4033E8397393E10ACAA3E400D163FD2B419BE84FB213FFE0CFF3D8DB8C23D348112BDD28E13BD886BCEBE537BBBBEC615963E59E58C3E28B4A5BEEAE8F1BD5B2E963E01D98DBE4E1B8FBD48823B3E6242433E497EDF3D3861C3BC8E85853ECA9990BE4CEA403E5440A93E74EAF2BE1943DC3D08D1903E5DF066BECFE6553E37A419BE7833053F9B87873EB30F46BE34DA613ECC37B4BEF089C7BE09A1B53E108D3ABE98C0E5BEB4F4763DFA4B843DE1B0A73E90B3CA3ECDE6913E7443923E5E0D35BDC99F9EBE9902BB3DF708623E5383B0BE40056FBC9293B03E0E59543DEF249DBEACF216BF548A33BE24D3BA3EF0046D3C22BC003E4E87A7BEE29BDF3E0E94413EDF05E23E9A84733E7FD694BE48E7DB3E5477763EBC9D9E3EAC6E85BEA8E52A3D4E5DCF3E0D00A9BE0439503DB12604BFA5A86BBED716B93E48B13E3EECA11EBD62E4543E675EE9BD0FA93A3EF4468A3D1A42EDBE9B1387BE13EE16BE98DA12BFD08C3E3E4AB3913E18F9B1BE7E75313E4E0AA1BDFC29E53D91CCED3EBCBF68BE10726C3D0A58893E27234C3ED071153F6C27DE3D38669EBEB4F992BE7F92C5BD3823123FECD787BD762C66BE16C7913ED42F00BEFC7EDFBD52528BBD897B7DBEB8BDF4BC60AB10BEABED67BE4C9ADA3D4665863E589C2DBD4FEEEF3DD5330CBEC38A9E3E9B041D3E76B001BF2C58ACBE7EC6D43D5D8312BE561B8DBDBA3238BE68420E3DCBE8E1BE34C7303E6C00453E0B2995BE2096FF3D02F427BE2C3146BD7C5B953E0AE4E43E7B94023F9A9D5DBE8F2013BEF0928A3BD0ABDD3E466FB6BE98BB9A3EF4BE1C3E0C7AA63E20DA72BE3F512C3EC4AEFC3C7049D73E1B8550BE02F70ABE9C74B8BD9381183FD809B83E500A07BF08C75C3C36DC93BEA04F663B5C28153E206865BBC0014F3AC2FA02BF5E25A4BD99478F3E221694BDAAEE1CBF2E1000BEFBB1F93E408FD63C361A8CBD5A87E1BEE89ABABEA07A8ABE5CE559BE7642843E544F9C3D528D073F238494BEE025CF3EA807E8BE87D2AE3E7B9932BE4F588A3D0AA509BE44921F3E608C0B3F66531C3E5003F83EE8DB973D383C86BEB457573DC0180F3E29CD3ABF303D643DE4C278BEFC5A59BC66BEC73D76CA34BD725CDABE9885E7BDB4FD9FBD189A9DBE7CD976BE4B3F18BF9C8F0D3E58B7A2BD497367BEEC02103CF49015BE4E779E3EF0ED07BEC097663BD8D546BD46B3D23E74560BBECDBA953E44FE033E4C2C503E4812613D406455BE4C8EB2BDD4F713BD5A569BBD6ED6FBBD24BEA53EB731FDBED8C6FFBE64142BBFC7C9C03EB4C8AE3DDEE9D43E881D37BC07A3AEBEC33984BE06C93ABED4F565BEA49501BD9FEC0D3F2B7B85BE0899F23DD9C91D3EC0FEB23C428F813EA7EDACBED64841BE41BE89BE00348DBA936099BE042DF9BC802F3CBE199AB73E2B1DB93E8254E3BDD8D3AC3E6639E53E8E4892BEA08BE03ECB1195BE228922BE894CB5BD34C35CBDBA3A6CBE6B59B3BE692F283E3E7DDC3D5846193E3DC720BED0646FBE7B9CE1BE0C1DA23DF099923CE239833C7E8513BE2DB8D73D4A21D23E67C1D73E896C013F0E387B3EB0E8DF3C6AC5183F26A3BE3EB4F7E7BD5E3C203FF407AABDF305333EA9228F3E144C463D2E7E0C3F6C57913E851EC4BE0364713EA0C913BD0650663D6F70C2BE53EF663E1027753EBA750CBFE401B23DF5ED013F7F3806BE005C4CBE03E41FBE4763723D8C32A9BD2016EB3C7A53B03DC9E13B3FF15102BD98F8E43E8A8922BED09EB13CC67486BED0F6A13D0B2795BD75611CBE9A22B4BDAB5420BDC65A40BEE3D685BEFAC33DBE3CCDC1BC9559C43D572091BD724AC7BEF5E415BD583EBABEEF99FB3E887F93BE2186A33E799985BD324729BE4427423E1965CC3E21BE083F8AD450BE7235E6BEA06CCE3EAF3F86BEF032D2BC424BCDBE2849F5BCBF1604BF220B14BECE958DBC0405BB3ECF037F3E368521BE1F242D3E23BFF8BEB82F2BBD8AC1343ED083F8BC1CFAEDBE7A8EA83D3015053E3C1DFDBEB7DAA0BE484BE43DD078EFBEA0FD9EBE3A8E54BE65106C3E520AD23D68BB27BE78CE50BD3663F0BDB05631BE1879BF3DA4846D3E08AEB93EE04D99BE8C58C33C6A00D4BC5ED24FBE3BBCBFBD747803BF6AC640BD0F7967BEC93490BE9A92A2BEB0213ABE29CFDCBE41A3213EFBD23FBDFE1273BE224F81BE35C71EBEEEF37ABEE3A04F3EA801B33CA5858C3E2AF2B43E65C4493E5AA26B3D06BDD83ECEBC81BEC010563E206259BCE0FD1D3C8165F83ED4FEFBBD9F26C9BE1135103EEC17CDBE96AA82BE91708E3DCB9D443EC4DCBCBEC416E83D5322AC3D9307E4BE9843153D26C19ABD964FE8BE5658223DDD2FB23E08853C3E254F9D3E6184063FDFABC7BE3811F83E9C54C2BE602F193F6C393EBDBA2700BF707602BE0838BE3C55DD543EC5F0023E505AC43E6C9E623E1E9F253EB2E837BD107043BEF80B7BBE4130363F7B594BBEE8D84EBC6A208DBD7487F03D1BFAFF3DB0ED23BCC1A11EBE23699FBE209574BD3C83F13DA1785B3EF5BDB03D29A7B53DFC3B893E7506843EAE6AAFBDDEC22FBE",
      torch_tensor_8_torch.float32_7: "0x04000000F53CDD3D926E7C3E433B01BDDB6B8CBD4FBD09BE16FF813EA7C380BEE8EAE8BE",
      torch_tensor_8_torch.float32_6: "0x04000000732D123F192EBB3F6008823F1F16A33FFC1D293F26FF8C3FFF53973F1BC4893F",
      torch_tensor_8_torch.float32_5: "0x04000000D52FA23FD2F2863FE8C1B73F19E1CB3FCEF3AE3F155A933F1595853F23CF803F",
      torch_tensor_8_torch.float32_4: "0x040000005BA21CBEF8A78DBEFA71DD3E6CD922BEB30A083D0AD22BBEE5C0D03CCA7592BD",
      torch_tensor_8_8_3_3_torch.float32: "0x0400000083CF3C3E73F8D33E55B6BCBDF3F8E13E0FE3C03D788DB73E264EC43D583C00BFB4F89A3CF0BBFC3E003EFE3A9D4B32BD2F84C0BD32F16E3E92D0643EC5882DBEC858AEBEE9AC013EC7660A3F78FBF0BE163357BEF675153E8EB7093FF2802F3E984052BE0A4CC9BC4DC1423DEC7312BEB2B77BBE0E9551BE80D1913B69EFB7BE881B433FFDF2313EDC559DBD6DBF37BE61CD17BE60736A3D04B018BDD377833E2813263C62E3873D32541D3F48F976BE4A0796BEC4AA56BEA46F82BE4FCFBA3E36101ABE564B883DFF38393E30D9473D764122BEAD1D08BF3820933C2CC283BDD88C50BE202378BC9F832DBD83046F3EF83FFA3DA1CE703E70BB8ABC96453D3ECADBC03E2A588B3EA9BD0C3EE1DF26BFA2D4D03E7E6B2E3F09DC1D3E63A5AE3E89C6D1BD855BAF3ED8BBC73D983403BE4E44B93E78DCF7BC08F2EE3D376ED83E86F2DD3D1CD7263EFAE55B3D8D74D8BD5E223DBE3A74333E2AF2FBBD3AD3F9BD9705F9BD57FB443E8DB2ACBD245C303CE4820F3EC33681BE87A449BE8358F8BDEA132C3D778BEEBC7A101D3E00D3593BDF38B0BEFE64D93D4F129FBE96A4CD3DF605013E5CFC3C3EB095463DCCEA0BBF30DECB3DD006CBBE88821BBD8DE45A3EDC769EBE93C8B83ED848C5BE365836BE4036783B3AAC2B3DD8E32F3D9C4B34BE9280473D25DD49BC74284C3E807163BD37491BBFC47D8A3EED7D973E4DB6203F74DF0A3F81084BBEA0C843BD40DC26BE7EA2C53EE90AB03E58440C3E7D107FBED6319C3E0BE5A3BEDB2E313E0852C8BC1647B3BEA2D3063EC50AEB3ED62A03BE765D9BBD7A05A0BDC004833BEA02203EF4D71D3EB1BC83BD9A60EB3CF84E9EBEE51B5C3ED725C9BDAB90D93E169289BE9F7122BED2AB543E5AF2843DDC89AF3E314826BE199AB0BEFC92843D8648DABDD2C4983D9653283E54E021BD27E824BE7250F1BDEA2D65BE6CE03D3EECDBDA3C422D853EC22FA63EFE8131BF0F135EBEEB0D0BBEB66ADE3E3640203E422CB3BE223895BD525D083D8EB2D9BE0CB497BD377A823EAC96F13D5965373EFCD07CBE420BC9BEA3BF1D3EFA530EBF58663DBE3A2F00BE4A28ACBE86DCEB3C5E1935BE9C62BE3B3EF1833D313F853E3A20A33DECADF13CBC9821BF7D7D813E06B5CABE393AAF3D596E683E16B5833E1993C83C0A089EBE6F588A3E738D80BEBCCDB53E561A133D91D0A5BEE7BBB6BED0E0D3BE7CE444BDB9BDF8BEFF75943DD5CDC7BD276CED3EC0186EBD0324CCBD3326B2BEEE2D7BBE6D19EE3D49EAA33E80139A3B9472873D98278EBC5AD886BDBF5AAEBE46655E3D2589DD3D400D9D3D317B133E3D8C04BE1A51013E121D833EAE27303E6391C43EAF3DD53EC4E779BDEAEBEEBDE890B93C74A124BEDB5125BD3A10543E218389BEA27816BEC3D10B3D3B9A013E604EC83DE843D2BE2282A13C46DCEA3ED84E803D6F5F44BEB37ED83D63999B3DFEE817BE3C3D25BECC4727BE1E7E083E7191993E8C1D0ABE9B77A33ED8B3593E0097D5B9AE3C29BE6B724C3E582D313DD82FB33DA0C96ABED80AE53CD2504A3E4000113BB0B6FEBD1DB5D8BE5CAD8EBEC2CF8C3D2A283DBD31D91E3E96104B3E86C089BDCCF40C3E67A010BD20885E3C11F21D3F156EF13D4C643FBE4214923D1651433E90FF873CE07E7FBC9EC542BECFF3D33E19A91D3E5C1D123E5896813E8B36013F987943BEFEAD683EDE4B333DD2FC9B3DA0200E3BA626A83D90B0FABCE4F252BECCC1D13E14A2243E0010B1BA10D5A73EDB5808BEA5ED08BFA421A43E142F6BBE142D9FBE3490B9BEE0B3A83E085C39BC1C48A0BC5BB50CBEEAB77CBE1C890D3FEEC5CDBE6C24AA3EB96471BE10FB4BBDC4C1883EC0B1AB3EBD2D503D2DAD00BE42A815BE080950BE141408BD9671BB3E7F979BBE49DA2D3E342A663D02F1AABD5916E8BC6D8C863E13F290BC641115BEA0412DBC3880333CFB0DF7BD4EE49A3DAACDA93E29EACA3D90BBF7BD2110133F2EBC463E3AEE473E7EB8EEBDDFCC80BD42DACC3EC4C9EE3D4BEDE93EFD7F0C3DC8096EBD3AC50CBECAC2A53D92A52A3E501487BC470600BFC74CE63D645212BD88C4C8BB445ED83E84D50C3E7DE13B3D9DA525BF2E5622BE109710BEF1CD943E7EC065BEECD777BDB8EF7C3C9AA883BEBA11FEBE3FFC77BED872EB3DB02BE23C40027D3A888E0B3D3296AE3E8F3D313ED0B4773DA728283F08B8A2BD484A3A3E7762DC3DA6DD133FA0E208BD944EF63E0A879DBE033CB93EC13BEDBD729FBABD75083CBE12815A3E998130BEB8E6CCBB80DC043AD60C433ED0B061BE168C12BE888AA4BDC61C71BE1425ACBE9001A23C4CAC61BD7642CBBD636325BEF8F2473DD88B903E64BC5CBE01B6EB3C24C2313EAC40B33E13B5283EE94E5BBE50DF1EBEDF44423EF0B680BEF315A33E55C4273E194F46BE82C4B43D0767DD3EE043B53E8A278F3DAEBACF3DB4BBDE3EEC4EAA3EC24FB43E523840BEFC604D3E25F8723E8212EFBE4C6394BE157F38BE338B683EADE48ABD70A1F9BED38290BE388DF13D08261BBE1255513E8C00ABBCBE5E14BEF0EF793EE15582BE4D6C12BFBA56DC3D357E8E3E7F11A8BD130AA83C5E7014BE0146BC3E923070BDAA6C2BBE2796A8BE411BB83E81600B3F6BE1A13EBD5D8B3EDB015DBEF71788BE8028863EB8C61D3DA17A8BBE6020CD3CA647023FAB918ABD671C3CBD7209C83E0C4CB0BED0982A3E403195BEBCCE79BE24F0B0BEF7C2D13D12CEAC3E62F2BD3DA888FDBDA4CFF13E893B29BEC29A803EA40FB1BEA1DE5E3D0810EBBC48EB1CBEA896B3BB9A00673E162AE63D5828893E8CD086BE30E81A3E9BC8183E0418C73D711C663E9C5401BEB6373EBE7C3B303FA5CBBB3E2ACF47BE9F4588BEBE4F5A3E3822643EF6625F3E0AD53C3EF82BBF3EF8DB2CBEC04C41BBEF9ABD3E3470B83E22CF323EA038013EBB96C43E5D6E4D3D594145BE5D6D08BE3423D0BD86CC34BEFADC47BEA271EFBE5C51D33D6311BDBE008B0EBCE02B5C3CF7AA4C3E822369BD7BDC21BEC174F53E9D18A7BE3B30D4BECE098D3E6A437EBD753689BD0812473E532C87BEC4FBFABDF081CA3EFE86EBBE68988DBE1FCC2B3E02F2EDBD5CB8BB3E672A873D534338BEB6C21C3EB5F0C0BE6478C8BDEA5828BE82A10F3FFA74743ED7BAEA3E14BD1ABE7E2D10BE154D80BE1E65D0BE313BFABD9C49623DD67F0A3EE848F9BD80255C3DFA7CEBBD32618D3EA429343EFAA991BED2A7343DE0A683BE8F2CEB3D",
      torch_tensor_8_torch.float32_3: "0x04000000F7B88C3DBD803CBC424C423CC0FC04BEB7DF7B3C68AD4F3DB85788BDF41185BE",
      torch_tensor_8_torch.float32_2: "0x04000000080D813FAF41933F3A27323FEE63A63FF7EA6C3F228F213F39AA803F47718C3F",
      torch_tensor_8_torch.float32_1: "0x0400000040D9973FB3B2893F4C35973FD899B23FF522973F99DE843F5F558B3F115C9F3F",
      torch_tensor_8_torch.float32: "0x0400000003515D3EBD4681BCE63146BE8E8AB93C9B80D23DB5D87FBEC82671BEEF1F4C3C",
      torch_tensor_8_4_3_3_torch.float32: "0x0400000065B9273E539693BDD1C9DE3E356E613E1CBE81BE914E763FD8B5EB3E6CD165BD6023E23D2BF46BBE4BC60C3E5A6CF7BDC75833BE78E5973E02A800BF66DD47BE70C995BDC56922BE998107BE017B76BE0D763B3E5EE99DBE88264F3EC81A0B3E1C60F53CD85741BE42E5653EF813273E267536BEC14C0DBE6DFB063E84915D3E344097BD5BC60BBEA78ECE3E50ADB2BEEF0601BE268A40BE2A3B8CBEB6B146BEC64C1DBD64AA36BD956C063FFC50E4BD3E3DE3BD506CC03BEFA839BEC31A28BE102A91BD7877C9BB0E6B80BE302DECBB8C0BBEBD186FF8BC4058AD3B24ED07BF8890373D5C39CCBD300902BDD2E1533EE0C7363DC4131EBD4D96D53D16B4E23D19D721BE6FECC03EC4261FBD793DD9BD0935ED3E870239BE909E093DCF8F97BE962C4E3EA6BC113EF62B8EBEF3746F3E7D0F72BEEF0A3DBDCF7D9DBE987709BE8D02853E988E74BEF34EAABEF1AC95BE24ADBB3D06AF18BEB2CA043D06219B3E211844BEEA9E913DE50ADFBE13698A3E0F8D8FBE4CB50DBEE803DDBEA2D77DBDE05B513E31955CBE18DE313E64CF3ABEBB5D423EDA05A83E002E30BAF37A713EB50D6EBE68499E3E7D0E22BEE85380BDA0EB683B8FE898BE2B16873E68815ABD989D0DBE2502C8BEF21BE6BE5A35CB3EB46DE5BDD2C2853EE0AF083C920CEF3EB3C2F63ED715D43E6E8C893D07925CBEE4CE75BE34F65B3D203B2FBB630A803E9241DE3DCCFDC3BEBD021A3F372CE6BE303CD43E6F17A2BEC7ACE83E2D04B93DB2B3E2BC4FD4C33EC478A63E1CE6B23D36F96ABE00CABFBAB77B8BBEB078303E2E9C52BE3F0FDC3E10BF4DBD8064C8BBA8E5033FAEA0C33D11D590BE714004BF8AAF503E90C6A2BD3718F13D0D34D4BE399C1D3D0057F5BA9EBC86BE1C5691BC64BA603E8DC14DBD6373873EA4FEAABD1CD7913E31DD99BEA3AD253D90ED51BCAAE02A3ECA3F80BD8074B03A6558E5BE3229093D880288BE90AD6C3C08E66DBDF820B33EF07B43BD4CCBBB3DFCF61BBE0C02F7BE6CABB03E385B49BED47ED5BDCE57E73E7F3AB1BE70C1E73C006B623E201F7EBB41D161BE2AD749BEE076BC3D08FA983D1CF77CBDC61D923EF87F96BD112E90BE085289BD9F5540BE80C1A63BF649E3BE062488BE9482FA3E6C460EBF36635BBE6CAD65BEB08045BF289A4A3D4E70D53CDD485A3E5A08523EB467FC3E5BBA9D3DB8664D3D8B873F3D0E2704BD00E6C3BC9088673DB61370BEBA34E9BD00EAD7398E3C133EFC0C1E3E6C3DBA3DEB0709BFEB7F833D6AD860BE9082983DF0AB543C5D52A2BE8C5305BF0433BD3E0024F3BA8C26C9BEF8EE103F689CDDBC797C1DBE7435F83E292793BD2865A33E93FDAF3E4AB7543EBC73E83CE55CCA3E9C89A53EED65203F9E74103F6A293C3EF4526DBEC8386DBE9573A8BE024C223E18C4983EE9168DBE97ECADBE5EF511BD8751E93DD941713FF55103BEEBC725BEE0852A3EA6B367BE5865003FD47BFDBEE1CBDD3D36E5C0BD1193C9BD0658733E0ABE303E6A7FA53D0203943E58F607BD043742BEE7ED0C3E2EB5E73BA81F01BF83D90C3EB13EF03D56AE23BEB1150B3E369205BFF9B8B43E7C2B19BEA280283D86A832BEDDD612BE8D9608BE0400AABD",
      torch_tensor_4_torch.float32_7: "0x04000000DC36C83960FAE93D848094BC93855F3D",
      torch_tensor_4_torch.float32_6: "0x04000000023D7C3F89FB9F3F6EB7B23F7365963F",
      torch_tensor_4_torch.float32_5: "0x04000000858D8E3F8B8DCA3F070F8B3F54DAA53F",
      torch_tensor_4_torch.float32_4: "0x040000000B44E03E85D6493E8590C83E37921EBD",
      torch_tensor_4_4_3_3_torch.float32: "0x04000000B29E1EBFE6D2EEBE7981523DBE58C5BE503D533CF4DEDD3DFC0FA93EA4948ABDD60F07BDD158BDBDCBD914BEA707B8BDAEBEA93EC8971BBD7E6C4A3FE6EEF3BD7615AD3D7AF8CC3D68804C3F01AC37BE8281DB3E44620A3FFA0A953E2A0ED4BE3491173E6D1EBD3EA437543E0C17D9BD24F5113FAD2807BEE802A8BC28F74C3CEDAE1A3FA24E213E190A16BE3D28003F8DF7003F88A414BDEF238C3DFE6CB03E3D784D3E7018D4BEF1D8003F4BF588BE9A93743DF7DC693E30B2E7BE0210B83DFAA5CEBECF62A83DD3B497BECC67053DB0C496BB10E259BEEA66C2BD8429083E90E2983CB7A61D3F8255F5BEC50CBBBEDD0096BE588F8B3D510474BE3BB96D3EFCFDE3BE50CAB33E61415CBEF687C83DD06A5F3C00D28ABE06AFE2BD35900E3F278DEDBE8B36C43EFA5033BEA45B943CBC55953D3D5AAEBE9FA3CCBEA5CED1BED49BF03EAD33493E52F664BE192C8EBEAB1395BE235F7FBE45C39BBE04E1BCBE4068943BD687953CFD5A1EBFD4B46E3E4437E9BED8C3333E3D6C593ED064F4BD008D8D3C43C4B9BEEC6961BF6ED1A83ED2DBAC3EBDE4E4BEF444DBBE96BDCB3E8E4C6D3E8D4E463DFC651CBF506362BCA037CBBEE70A8C3E2022EB3AD095CB3D30C0303FAFA271BE43C1923D3D4B4B3D9C80063D7838293E4A98A2BC920052BE181C993C77F785BE9F5E79BE305670BEE311943E28279D3EEC122FBE30E25BBE6BCBDABEB613CDBEFE5E953DD41DD63ECC155CBEC09742BEB45F1ABD5145B7BE2D072E3EC1B880BE555CE5BDFA3DE83EB057F13EC6BA473EC2AFC9BD2977853E",
      torch_tensor_4_torch.float32_3: "0x040000006B1ED4BD2A92033E3FF4D9BD3FD31EBB",
      torch_tensor_4_torch.float32_2: "0x0400000093534B3FAAB7223FBCC1313F0A49793F",
      torch_tensor_4_torch.float32_1: "0x040000009E68AB3FB8ABAD3F35518E3F772E863F",
      torch_tensor_4_torch.float32: "0x04000000EA08043D02BA71BEBAE27FBDD29518BD",
      torch_tensor_4_3_3_3_torch.float32: "0x04000000E0C8123F7837783DAB0CDBBE8ED18D3EEA539C3D4F3000BF5C6BC8BE8038A1BBEB3B8A3EC015FABD7A609FBE3491E5BEE29C5F3E2CAACA3EC4D05ABEA83E8D3C2D99D0BD222726BE30F8D03DC6DA14BF9044CEBDD1FC97BE5E6490BE529FC93EE5B0363EB4B1CA3E32BD69BE6D0F023F03DDA6BE764DC53D1E91C1BDEF83B1BDAC463ABFE00AE83DD306AD3E227B433E76FD0F3D987650BECE0778BED2AFCDBE84C75DBE6DD5EE3EA640523D720AE43E13CA813D9602BCBDD60DE6BDED533BBE3357BBBE59CA38BE30CAD23E0553AABE234753BEC0246E3E60A8EDBCA685E0BE3C2E363F8E81D7BD6CCED43D8060CBBB92FBAC3EB8DDF9BE3032033E962F33BD69540A3FD8A6043DF0AC503E3C9E8C3E48D5073EE585B0BE4D2A94BECE88C9BDBCA6D83DD43726BE62FE143E0931E4BEBF9C183EB0B2E0BE2ECA91BED7D4C43D81C40E3E84150FBEB8FF36BE103DBE3D9A72F5BD83CB0C3EE62E70BE245E573EA6A125BFE041423E672E993EEB430E3FEC4D31BC6C2614BFA4B5A8BE5E982CBEA39ADBBEF05075BC22C078BDA7F1F33E1079E2BD3231A73E529D0FBFD09DBCBD735A37BE6D9EFBBE8257BB3D3A34CD3E"
    }
  }
#-}
