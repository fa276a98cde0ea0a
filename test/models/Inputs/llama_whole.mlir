#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<()[s0] -> (s0 + 1)>
#map5 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, 0)>
#map6 = affine_map<(d0, d1, d2, d3) -> (0, 0, d2, 0)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map8 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, d3)>
#map9 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, d3)>
#map10 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map11 = affine_map<(d0, d1, d2, d3) -> ()>
#map12 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map13 = affine_map<(d0, d1, d2) -> (d2)>
#map14 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map15 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map16 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @main(%arg0: tensor<1x?xi64>) -> tensor<1x?x40xf32> {
    %c0_i64 = arith.constant 0 : i64
    %c1 = arith.constant 1 : index
    %c4_i64 = arith.constant 4 : i64
    %c2_i64 = arith.constant 2 : i64
    %c1_i64 = arith.constant 1 : i64
    %c0 = arith.constant 0 : index
    %c40 = arith.constant 40 : index
    %c-1 = arith.constant -1 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %cst = arith.constant 0.000000e+00 : f32
    %c8_i64 = arith.constant 8 : i64
    %cst_0 = arith.constant 0xFF800000 : f32
    %true = arith.constant true
    %cst_1 = arith.constant 1.000000e+00 : f32
    %cst_2 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_3 = arith.constant dense<0xFF800000> : tensor<f32>
    %cst_4 = arith.constant dense<true> : tensor<i1>
    %cst_5 = arith.constant dense_resource<torch_tensor_32_torch.float32_2> : tensor<32xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_32_64_torch.float32> : tensor<32x64xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_64_32_torch.float32_1> : tensor<64x32xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_64_32_torch.float32> : tensor<64x32xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_32_torch.float32_1> : tensor<32xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_1> : tensor<32x32xf32>
    %cst_11 = arith.constant 0.59460355750136051 : f64
    %cst_12 = arith.constant 0xFFF0000000000000 : f64
    %cst_13 = arith.constant dense_resource<torch_tensor_16_32_torch.float32_1> : tensor<16x32xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_16_32_torch.float32> : tensor<16x32xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_32_32_torch.float32> : tensor<32x32xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_32_torch.float32> : tensor<32xf32>
    %cst_17 = arith.constant 9.9999999999999995E-7 : f64
    %cst_18 = arith.constant dense_resource<torch_tensor_4_torch.float32> : tensor<4xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_40_32_torch.float32> : tensor<40x32xf32>
    %cst_20 = arith.constant 3.200000e+01 : f32
    %c32_i64 = arith.constant 32 : i64
    %c16_i64 = arith.constant 16 : i64
    %dim = tensor.dim %arg0, %c1 : tensor<1x?xi64>
    %0 = arith.index_cast %dim : index to i64
    %1 = tensor.empty(%dim) : tensor<1x?x32xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x?xi64>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: i64, %out: f32):
      %215 = arith.index_cast %in : i64 to index
      %216 = linalg.index 2 : index
      %217 = arith.cmpi slt, %215, %c40 : index
      cf.assert %217, "index must be smaller than dim size"
      %218 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %218, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_19[%215, %216] : tensor<40x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x?x32xf32>
    %3 = tensor.empty(%dim) : tensor<?xi64>
    %4 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%3 : tensor<?xi64>) {
    ^bb0(%out: i64):
      %215 = linalg.index 0 : index
      %216 = arith.index_cast %215 : index to i64
      linalg.yield %216 : i64
    } -> tensor<?xi64>
    %expanded = tensor.expand_shape %4 [[0, 1]] output_shape [1, %dim] : tensor<?xi64> into tensor<1x?xi64>
    %5 = arith.minsi %0, %c0_i64 : i64
    %6 = arith.index_cast %5 : i64 to index
    %extracted_slice = tensor.extract_slice %expanded[0, %6] [1, 1] [1, 1] : tensor<1x?xi64> to tensor<1x1xi64>
    %7 = tensor.empty() : tensor<1x1xi64>
    %8 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<1x1xi64>) outs(%7 : tensor<1x1xi64>) {
    ^bb0(%in: i64, %out: i64):
      %215 = arith.subi %in, %c1_i64 : i64
      linalg.yield %215 : i64
    } -> tensor<1x1xi64>
    %concat = tensor.concat dim(1) %8, %expanded : (tensor<1x1xi64>, tensor<1x?xi64>) -> tensor<1x?xi64>
    %9 = arith.addi %0, %c1_i64 : i64
    %dim_21 = tensor.dim %expanded, %c1 : tensor<1x?xi64>
    %10 = affine.apply #map4()[%dim_21]
    %11 = arith.index_cast %10 : index to i64
    %12 = arith.minsi %11, %c0_i64 : i64
    %13 = arith.index_cast %12 : i64 to index
    %14 = arith.cmpi slt, %dim, %c0 : index
    %15 = arith.addi %dim, %10 : index
    %16 = arith.select %14, %15, %dim : index
    %17 = arith.cmpi slt, %16, %c0 : index
    %18 = arith.select %17, %c-1, %16 : index
    %19 = arith.minsi %18, %10 : index
    %20 = arith.subi %19, %13 : index
    %21 = arith.maxsi %20, %c0 : index
    %extracted_slice_22 = tensor.extract_slice %concat[0, %13] [1, %21] [1, 1] : tensor<1x?xi64> to tensor<1x?xi64>
    %22 = arith.minsi %11, %c1_i64 : i64
    %23 = arith.index_cast %22 : i64 to index
    %24 = arith.index_cast %9 : i64 to index
    %25 = arith.cmpi slt, %24, %c0 : index
    %26 = arith.addi %24, %10 : index
    %27 = arith.select %25, %26, %24 : index
    %28 = arith.cmpi slt, %27, %c0 : index
    %29 = arith.select %28, %c-1, %27 : index
    %30 = arith.minsi %29, %10 : index
    %31 = arith.subi %30, %23 : index
    %32 = arith.maxsi %31, %c0 : index
    %extracted_slice_23 = tensor.extract_slice %concat[0, %23] [1, %32] [1, 1] : tensor<1x?xi64> to tensor<1x?xi64>
    %33 = arith.cmpi eq, %32, %21 : index
    cf.assert %33, "mismatched size for broadcast"
    %34 = tensor.empty(%32) : tensor<1x?xi64>
    %35 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_23, %extracted_slice_22 : tensor<1x?xi64>, tensor<1x?xi64>) outs(%34 : tensor<1x?xi64>) {
    ^bb0(%in: i64, %in_85: i64, %out: i64):
      %215 = arith.subi %in, %in_85 : i64
      linalg.yield %215 : i64
    } -> tensor<1x?xi64>
    %36 = tensor.empty(%32) : tensor<1x?xi1>
    %37 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%35 : tensor<1x?xi64>) outs(%36 : tensor<1x?xi1>) {
    ^bb0(%in: i64, %out: i1):
      %215 = arith.cmpi ne, %in, %c1_i64 : i64
      linalg.yield %215 : i1
    } -> tensor<1x?xi1>
    %38 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%37 : tensor<1x?xi1>) outs(%34 : tensor<1x?xi64>) {
    ^bb0(%in: i1, %out: i64):
      %215 = arith.extui %in : i1 to i64
      linalg.yield %215 : i64
    } -> tensor<1x?xi64>
    %dim_24 = tensor.dim %38, %c1 : tensor<1x?xi64>
    %39 = tensor.empty(%dim_24) : tensor<1x?xi64>
    %40 = linalg.fill ins(%c0_i64 : i64) outs(%39 : tensor<1x?xi64>) -> tensor<1x?xi64>
    %41 = tensor.empty() : tensor<1xi64>
    %42 = linalg.fill ins(%c0_i64 : i64) outs(%41 : tensor<1xi64>) -> tensor<1xi64>
    %43:2 = tm_tensor.scan dimension(1) inclusive(true) ins(%38 : tensor<1x?xi64>) outs(%40, %42 : tensor<1x?xi64>, tensor<1xi64>) {
    ^bb0(%arg1: i64, %arg2: i64):
      %215 = arith.addi %arg1, %arg2 : i64
      tm_tensor.yield %215 : i64
    } -> tensor<1x?xi64>, tensor<1xi64>
    %44 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%41 : tensor<1xi64>) {
    ^bb0(%out: i64):
      linalg.yield %c0_i64 : i64
    } -> tensor<1xi64>
    %expanded_25 = tensor.expand_shape %44 [[0, 1, 2, 3]] output_shape [1, 1, 1, 1] : tensor<1xi64> into tensor<1x1x1x1xi64>
    %expanded_26 = tensor.expand_shape %4 [[0, 1, 2, 3]] output_shape [1, 1, %dim, 1] : tensor<?xi64> into tensor<1x1x?x1xi64>
    %expanded_27 = tensor.expand_shape %4 [[0, 1, 2, 3]] output_shape [1, 1, 1, %dim] : tensor<?xi64> into tensor<1x1x1x?xi64>
    %dim_28 = tensor.dim %expanded_26, %c2 : tensor<1x1x?x1xi64>
    %45 = tensor.empty(%dim_28) : tensor<1x1x?x1xi64>
    %46 = linalg.generic {indexing_maps = [#map5, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_25, %expanded_26 : tensor<1x1x1x1xi64>, tensor<1x1x?x1xi64>) outs(%45 : tensor<1x1x?x1xi64>) {
    ^bb0(%in: i64, %in_85: i64, %out: i64):
      %215 = arith.cmpi slt, %in, %c0_i64 : i64
      %216 = arith.addi %in, %c1_i64 : i64
      %217 = arith.select %215, %216, %in : i64
      %218 = arith.index_cast %217 : i64 to index
      %219 = arith.cmpi slt, %in_85, %c0_i64 : i64
      %220 = arith.addi %in_85, %0 : i64
      %221 = arith.select %219, %220, %in_85 : i64
      %222 = arith.index_cast %221 : i64 to index
      %extracted = tensor.extract %expanded[%218, %222] : tensor<1x?xi64>
      linalg.yield %extracted : i64
    } -> tensor<1x1x?x1xi64>
    %dim_29 = tensor.dim %expanded_27, %c3 : tensor<1x1x1x?xi64>
    %47 = tensor.empty(%dim_29) : tensor<1x1x1x?xi64>
    %48 = linalg.generic {indexing_maps = [#map5, #map8, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_25, %expanded_27 : tensor<1x1x1x1xi64>, tensor<1x1x1x?xi64>) outs(%47 : tensor<1x1x1x?xi64>) {
    ^bb0(%in: i64, %in_85: i64, %out: i64):
      %215 = arith.cmpi slt, %in, %c0_i64 : i64
      %216 = arith.addi %in, %c1_i64 : i64
      %217 = arith.select %215, %216, %in : i64
      %218 = arith.index_cast %217 : i64 to index
      %219 = arith.cmpi slt, %in_85, %c0_i64 : i64
      %220 = arith.addi %in_85, %0 : i64
      %221 = arith.select %219, %220, %in_85 : i64
      %222 = arith.index_cast %221 : i64 to index
      %extracted = tensor.extract %expanded[%218, %222] : tensor<1x?xi64>
      linalg.yield %extracted : i64
    } -> tensor<1x1x1x?xi64>
    %49 = tensor.empty(%dim_28, %dim_29) : tensor<1x1x?x?xi1>
    %50 = linalg.generic {indexing_maps = [#map9, #map10, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%48, %46 : tensor<1x1x1x?xi64>, tensor<1x1x?x1xi64>) outs(%49 : tensor<1x1x?x?xi1>) {
    ^bb0(%in: i64, %in_85: i64, %out: i1):
      %215 = arith.cmpi sle, %in, %in_85 : i64
      linalg.yield %215 : i1
    } -> tensor<1x1x?x?xi1>
    %51 = linalg.generic {indexing_maps = [#map11, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_4, %50 : tensor<i1>, tensor<1x1x?x?xi1>) outs(%49 : tensor<1x1x?x?xi1>) {
    ^bb0(%in: i1, %in_85: i1, %out: i1):
      %215 = arith.andi %in, %in_85 : i1
      linalg.yield %215 : i1
    } -> tensor<1x1x?x?xi1>
    %52 = linalg.generic {indexing_maps = [#map5, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_25, %expanded_26 : tensor<1x1x1x1xi64>, tensor<1x1x?x1xi64>) outs(%45 : tensor<1x1x?x1xi64>) {
    ^bb0(%in: i64, %in_85: i64, %out: i64):
      %215 = arith.cmpi slt, %in, %c0_i64 : i64
      %216 = arith.addi %in, %c1_i64 : i64
      %217 = arith.select %215, %216, %in : i64
      %218 = arith.index_cast %217 : i64 to index
      %219 = arith.cmpi slt, %in_85, %c0_i64 : i64
      %dim_86 = tensor.dim %43#0, %c1 : tensor<1x?xi64>
      %220 = arith.index_cast %dim_86 : index to i64
      %221 = arith.addi %in_85, %220 : i64
      %222 = arith.select %219, %221, %in_85 : i64
      %223 = arith.index_cast %222 : i64 to index
      %extracted = tensor.extract %43#0[%218, %223] : tensor<1x?xi64>
      linalg.yield %extracted : i64
    } -> tensor<1x1x?x1xi64>
    %53 = linalg.generic {indexing_maps = [#map5, #map8, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_25, %expanded_27 : tensor<1x1x1x1xi64>, tensor<1x1x1x?xi64>) outs(%47 : tensor<1x1x1x?xi64>) {
    ^bb0(%in: i64, %in_85: i64, %out: i64):
      %215 = arith.cmpi slt, %in, %c0_i64 : i64
      %216 = arith.addi %in, %c1_i64 : i64
      %217 = arith.select %215, %216, %in : i64
      %218 = arith.index_cast %217 : i64 to index
      %219 = arith.cmpi slt, %in_85, %c0_i64 : i64
      %dim_86 = tensor.dim %43#0, %c1 : tensor<1x?xi64>
      %220 = arith.index_cast %dim_86 : index to i64
      %221 = arith.addi %in_85, %220 : i64
      %222 = arith.select %219, %221, %in_85 : i64
      %223 = arith.index_cast %222 : i64 to index
      %extracted = tensor.extract %43#0[%218, %223] : tensor<1x?xi64>
      linalg.yield %extracted : i64
    } -> tensor<1x1x1x?xi64>
    %54 = linalg.generic {indexing_maps = [#map10, #map9, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%52, %53 : tensor<1x1x?x1xi64>, tensor<1x1x1x?xi64>) outs(%49 : tensor<1x1x?x?xi1>) {
    ^bb0(%in: i64, %in_85: i64, %out: i1):
      %215 = arith.cmpi eq, %in, %in_85 : i64
      linalg.yield %215 : i1
    } -> tensor<1x1x?x?xi1>
    %55 = linalg.generic {indexing_maps = [#map7, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%51, %54 : tensor<1x1x?x?xi1>, tensor<1x1x?x?xi1>) outs(%49 : tensor<1x1x?x?xi1>) {
    ^bb0(%in: i1, %in_85: i1, %out: i1):
      %215 = arith.andi %in, %in_85 : i1
      linalg.yield %215 : i1
    } -> tensor<1x1x?x?xi1>
    %56 = arith.cmpi sge, %0, %c0_i64 : i64
    cf.assert %56, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %56, "unimplemented: dynamic negative broadcast sizes"
    %57 = tensor.empty(%dim, %dim) : tensor<1x1x?x?xi1>
    %58 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%57 : tensor<1x1x?x?xi1>) {
    ^bb0(%out: i1):
      %215 = linalg.index 2 : index
      %216 = linalg.index 3 : index
      %217 = arith.cmpi eq, %dim_28, %c1 : index
      %218 = arith.select %217, %c0, %215 : index
      %219 = arith.cmpi eq, %dim_29, %c1 : index
      %220 = arith.select %219, %c0, %216 : index
      %extracted = tensor.extract %55[%c0, %c0, %218, %220] : tensor<1x1x?x?xi1>
      linalg.yield %extracted : i1
    } -> tensor<1x1x?x?xi1>
    %expanded_30 = tensor.expand_shape %4 [[0, 1, 2]] output_shape [1, %dim, 1] : tensor<?xi64> into tensor<1x?x1xi64>
    %59 = tensor.empty(%dim) : tensor<1x?x1xf32>
    %60 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_30 : tensor<1x?x1xi64>) outs(%59 : tensor<1x?x1xf32>) {
    ^bb0(%in: i64, %out: f32):
      %215 = arith.sitofp %in : i64 to f32
      linalg.yield %215 : f32
    } -> tensor<1x?x1xf32>
    %61 = tensor.empty(%dim) : tensor<1x?x4xf32>
    %62 = linalg.generic {indexing_maps = [#map12, #map13, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%60, %cst_18 : tensor<1x?x1xf32>, tensor<4xf32>) outs(%61 : tensor<1x?x4xf32>) {
    ^bb0(%in: f32, %in_85: f32, %out: f32):
      %215 = arith.mulf %in, %in_85 : f32
      linalg.yield %215 : f32
    } -> tensor<1x?x4xf32>
    %concat_31 = tensor.concat dim(2) %62, %62 : (tensor<1x?x4xf32>, tensor<1x?x4xf32>) -> tensor<1x?x8xf32>
    %dim_32 = tensor.dim %62, %c1 : tensor<1x?x4xf32>
    %63 = tensor.empty(%dim_32) : tensor<1x?x8xf32>
    %64 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat_31 : tensor<1x?x8xf32>) outs(%63 : tensor<1x?x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = math.cos %in : f32
      linalg.yield %215 : f32
    } -> tensor<1x?x8xf32>
    %65 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat_31 : tensor<1x?x8xf32>) outs(%63 : tensor<1x?x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = math.sin %in : f32
      linalg.yield %215 : f32
    } -> tensor<1x?x8xf32>
    %66 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2 : tensor<1x?x32xf32>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %215 : f32
    } -> tensor<1x?x32xf32>
    %67 = linalg.fill ins(%cst : f32) outs(%59 : tensor<1x?x1xf32>) -> tensor<1x?x1xf32>
    %68 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%66 : tensor<1x?x32xf32>) outs(%67 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = arith.addf %in, %out : f32
      linalg.yield %215 : f32
    } -> tensor<1x?x1xf32>
    %69 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%68 : tensor<1x?x1xf32>) outs(%59 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = arith.divf %in, %cst_20 : f32
      linalg.yield %215 : f32
    } -> tensor<1x?x1xf32>
    %70 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%69 : tensor<1x?x1xf32>) outs(%59 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = arith.truncf %cst_17 : f64 to f32
      %216 = arith.addf %in, %215 : f32
      linalg.yield %216 : f32
    } -> tensor<1x?x1xf32>
    %71 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%70 : tensor<1x?x1xf32>) outs(%59 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = math.rsqrt %in : f32
      linalg.yield %215 : f32
    } -> tensor<1x?x1xf32>
    %72 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2, %71 : tensor<1x?x32xf32>, tensor<1x?x1xf32>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_85: f32, %out: f32):
      %215 = arith.mulf %in, %in_85 : f32
      linalg.yield %215 : f32
    } -> tensor<1x?x32xf32>
    %73 = linalg.generic {indexing_maps = [#map13, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_16, %72 : tensor<32xf32>, tensor<1x?x32xf32>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_85: f32, %out: f32):
      %215 = arith.mulf %in, %in_85 : f32
      linalg.yield %215 : f32
    } -> tensor<1x?x32xf32>
    %74 = tensor.empty() : tensor<32x32xf32>
    %transposed = linalg.transpose ins(%cst_15 : tensor<32x32xf32>) outs(%74 : tensor<32x32xf32>) permutation = [1, 0] 
    %collapsed = tensor.collapse_shape %73 [[0, 1], [2]] : tensor<1x?x32xf32> into tensor<?x32xf32>
    %75 = tensor.empty(%dim) : tensor<?x32xf32>
    %76 = linalg.fill ins(%cst : f32) outs(%75 : tensor<?x32xf32>) -> tensor<?x32xf32>
    %77 = linalg.matmul ins(%collapsed, %transposed : tensor<?x32xf32>, tensor<32x32xf32>) outs(%76 : tensor<?x32xf32>) -> tensor<?x32xf32>
    %expanded_33 = tensor.expand_shape %77 [[0, 1], [2]] output_shape [1, %dim, 32] : tensor<?x32xf32> into tensor<1x?x32xf32>
    %78 = arith.cmpi slt, %0, %c0_i64 : i64
    %79 = arith.select %78, %c1_i64, %0 : i64
    %80 = arith.extui %78 : i1 to i64
    %81 = arith.addi %80, %c1_i64 : i64
    %82 = arith.muli %79, %c8_i64 : i64
    %83 = arith.cmpi sle, %81, %c1_i64 : i64
    cf.assert %83, "must have at most one inferred (negative) dimension"
    %84 = arith.muli %0, %c32_i64 : i64
    %85 = arith.divsi %84, %82 : i64
    %86 = arith.select %78, %85, %0 : i64
    %from_elements = tensor.from_elements %c1_i64, %86, %85, %c8_i64 : tensor<4xi64>
    %reshape = tensor.reshape %expanded_33(%from_elements) : (tensor<1x?x32xf32>, tensor<4xi64>) -> tensor<1x?x4x8xf32>
    %87 = arith.index_cast %86 : i64 to index
    %88 = tensor.empty(%87) : tensor<1x4x?x8xf32>
    %transposed_34 = linalg.transpose ins(%reshape : tensor<1x?x4x8xf32>) outs(%88 : tensor<1x4x?x8xf32>) permutation = [0, 2, 1, 3] 
    %89 = tensor.empty() : tensor<32x16xf32>
    %transposed_35 = linalg.transpose ins(%cst_14 : tensor<16x32xf32>) outs(%89 : tensor<32x16xf32>) permutation = [1, 0] 
    %90 = tensor.empty(%dim) : tensor<?x16xf32>
    %91 = linalg.fill ins(%cst : f32) outs(%90 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %92 = linalg.matmul ins(%collapsed, %transposed_35 : tensor<?x32xf32>, tensor<32x16xf32>) outs(%91 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %expanded_36 = tensor.expand_shape %92 [[0, 1], [2]] output_shape [1, %dim, 16] : tensor<?x16xf32> into tensor<1x?x16xf32>
    cf.assert %83, "must have at most one inferred (negative) dimension"
    %93 = arith.muli %0, %c16_i64 : i64
    %94 = arith.divsi %93, %82 : i64
    %95 = arith.select %78, %94, %0 : i64
    %from_elements_37 = tensor.from_elements %c1_i64, %95, %94, %c8_i64 : tensor<4xi64>
    %reshape_38 = tensor.reshape %expanded_36(%from_elements_37) : (tensor<1x?x16xf32>, tensor<4xi64>) -> tensor<1x?x2x8xf32>
    %96 = arith.index_cast %95 : i64 to index
    %97 = tensor.empty(%96) : tensor<1x2x?x8xf32>
    %transposed_39 = linalg.transpose ins(%reshape_38 : tensor<1x?x2x8xf32>) outs(%97 : tensor<1x2x?x8xf32>) permutation = [0, 2, 1, 3] 
    %transposed_40 = linalg.transpose ins(%cst_13 : tensor<16x32xf32>) outs(%89 : tensor<32x16xf32>) permutation = [1, 0] 
    %98 = linalg.matmul ins(%collapsed, %transposed_40 : tensor<?x32xf32>, tensor<32x16xf32>) outs(%91 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %expanded_41 = tensor.expand_shape %98 [[0, 1], [2]] output_shape [1, %dim, 16] : tensor<?x16xf32> into tensor<1x?x16xf32>
    cf.assert %83, "must have at most one inferred (negative) dimension"
    %reshape_42 = tensor.reshape %expanded_41(%from_elements_37) : (tensor<1x?x16xf32>, tensor<4xi64>) -> tensor<1x?x2x8xf32>
    %transposed_43 = linalg.transpose ins(%reshape_42 : tensor<1x?x2x8xf32>) outs(%97 : tensor<1x2x?x8xf32>) permutation = [0, 2, 1, 3] 
    %expanded_44 = tensor.expand_shape %64 [[0], [1, 2], [3]] output_shape [1, 1, %dim_32, 8] : tensor<1x?x8xf32> into tensor<1x1x?x8xf32>
    %expanded_45 = tensor.expand_shape %65 [[0], [1, 2], [3]] output_shape [1, 1, %dim_32, 8] : tensor<1x?x8xf32> into tensor<1x1x?x8xf32>
    %99 = arith.cmpi eq, %87, %dim_32 : index
    cf.assert %99, "mismatched size for broadcast"
    %100 = linalg.generic {indexing_maps = [#map7, #map14, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_34, %expanded_44 : tensor<1x4x?x8xf32>, tensor<1x1x?x8xf32>) outs(%88 : tensor<1x4x?x8xf32>) {
    ^bb0(%in: f32, %in_85: f32, %out: f32):
      %215 = arith.mulf %in, %in_85 : f32
      linalg.yield %215 : f32
    } -> tensor<1x4x?x8xf32>
    %extracted_slice_46 = tensor.extract_slice %transposed_34[0, 0, 0, 0] [1, 4, %87, 4] [1, 1, 1, 1] : tensor<1x4x?x8xf32> to tensor<1x4x?x4xf32>
    %extracted_slice_47 = tensor.extract_slice %transposed_34[0, 0, 0, 4] [1, 4, %87, 4] [1, 1, 1, 1] : tensor<1x4x?x8xf32> to tensor<1x4x?x4xf32>
    %101 = tensor.empty(%87) : tensor<1x4x?x4xf32>
    %102 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_47 : tensor<1x4x?x4xf32>) outs(%101 : tensor<1x4x?x4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = arith.negf %in : f32
      linalg.yield %215 : f32
    } -> tensor<1x4x?x4xf32>
    %concat_48 = tensor.concat dim(3) %102, %extracted_slice_46 : (tensor<1x4x?x4xf32>, tensor<1x4x?x4xf32>) -> tensor<1x4x?x8xf32>
    %dim_49 = tensor.dim %102, %c2 : tensor<1x4x?x4xf32>
    %103 = arith.cmpi eq, %dim_49, %dim_32 : index
    cf.assert %103, "mismatched size for broadcast"
    %104 = tensor.empty(%dim_49) : tensor<1x4x?x8xf32>
    %105 = linalg.generic {indexing_maps = [#map7, #map14, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_48, %expanded_45 : tensor<1x4x?x8xf32>, tensor<1x1x?x8xf32>) outs(%104 : tensor<1x4x?x8xf32>) {
    ^bb0(%in: f32, %in_85: f32, %out: f32):
      %215 = arith.mulf %in, %in_85 : f32
      linalg.yield %215 : f32
    } -> tensor<1x4x?x8xf32>
    %106 = arith.cmpi eq, %87, %dim_49 : index
    cf.assert %106, "mismatched size for broadcast"
    %107 = linalg.generic {indexing_maps = [#map7, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%100, %105 : tensor<1x4x?x8xf32>, tensor<1x4x?x8xf32>) outs(%88 : tensor<1x4x?x8xf32>) {
    ^bb0(%in: f32, %in_85: f32, %out: f32):
      %215 = arith.addf %in, %in_85 : f32
      linalg.yield %215 : f32
    } -> tensor<1x4x?x8xf32>
    %108 = arith.cmpi eq, %96, %dim_32 : index
    cf.assert %108, "mismatched size for broadcast"
    %109 = linalg.generic {indexing_maps = [#map7, #map14, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_39, %expanded_44 : tensor<1x2x?x8xf32>, tensor<1x1x?x8xf32>) outs(%97 : tensor<1x2x?x8xf32>) {
    ^bb0(%in: f32, %in_85: f32, %out: f32):
      %215 = arith.mulf %in, %in_85 : f32
      linalg.yield %215 : f32
    } -> tensor<1x2x?x8xf32>
    %extracted_slice_50 = tensor.extract_slice %transposed_39[0, 0, 0, 0] [1, 2, %96, 4] [1, 1, 1, 1] : tensor<1x2x?x8xf32> to tensor<1x2x?x4xf32>
    %extracted_slice_51 = tensor.extract_slice %transposed_39[0, 0, 0, 4] [1, 2, %96, 4] [1, 1, 1, 1] : tensor<1x2x?x8xf32> to tensor<1x2x?x4xf32>
    %110 = tensor.empty(%96) : tensor<1x2x?x4xf32>
    %111 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_51 : tensor<1x2x?x4xf32>) outs(%110 : tensor<1x2x?x4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = arith.negf %in : f32
      linalg.yield %215 : f32
    } -> tensor<1x2x?x4xf32>
    %concat_52 = tensor.concat dim(3) %111, %extracted_slice_50 : (tensor<1x2x?x4xf32>, tensor<1x2x?x4xf32>) -> tensor<1x2x?x8xf32>
    %dim_53 = tensor.dim %111, %c2 : tensor<1x2x?x4xf32>
    %112 = arith.cmpi eq, %dim_53, %dim_32 : index
    cf.assert %112, "mismatched size for broadcast"
    %113 = tensor.empty(%dim_53) : tensor<1x2x?x8xf32>
    %114 = linalg.generic {indexing_maps = [#map7, #map14, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_52, %expanded_45 : tensor<1x2x?x8xf32>, tensor<1x1x?x8xf32>) outs(%113 : tensor<1x2x?x8xf32>) {
    ^bb0(%in: f32, %in_85: f32, %out: f32):
      %215 = arith.mulf %in, %in_85 : f32
      linalg.yield %215 : f32
    } -> tensor<1x2x?x8xf32>
    %115 = arith.cmpi eq, %96, %dim_53 : index
    cf.assert %115, "mismatched size for broadcast"
    %116 = linalg.generic {indexing_maps = [#map7, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%109, %114 : tensor<1x2x?x8xf32>, tensor<1x2x?x8xf32>) outs(%97 : tensor<1x2x?x8xf32>) {
    ^bb0(%in: f32, %in_85: f32, %out: f32):
      %215 = arith.addf %in, %in_85 : f32
      linalg.yield %215 : f32
    } -> tensor<1x2x?x8xf32>
    %expanded_54 = tensor.expand_shape %116 [[0], [1], [2, 3], [4]] output_shape [1, 2, 1, %96, 8] : tensor<1x2x?x8xf32> into tensor<1x2x1x?x8xf32>
    cf.assert %56, "unimplemented: dynamic negative broadcast sizes"
    %117 = tensor.empty(%dim) : tensor<1x2x2x?x8xf32>
    %118 = linalg.generic {indexing_maps = [#map15], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} outs(%117 : tensor<1x2x2x?x8xf32>) {
    ^bb0(%out: f32):
      %215 = linalg.index 1 : index
      %216 = linalg.index 3 : index
      %217 = linalg.index 4 : index
      %218 = arith.cmpi eq, %96, %c1 : index
      %219 = arith.select %218, %c0, %216 : index
      %extracted = tensor.extract %expanded_54[%c0, %215, %c0, %219, %217] : tensor<1x2x1x?x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x2x2x?x8xf32>
    %collapsed_55 = tensor.collapse_shape %118 [[0], [1, 2], [3], [4]] : tensor<1x2x2x?x8xf32> into tensor<1x4x?x8xf32>
    %expanded_56 = tensor.expand_shape %transposed_43 [[0], [1], [2, 3], [4]] output_shape [1, 2, 1, %96, 8] : tensor<1x2x?x8xf32> into tensor<1x2x1x?x8xf32>
    cf.assert %56, "unimplemented: dynamic negative broadcast sizes"
    %119 = linalg.generic {indexing_maps = [#map15], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} outs(%117 : tensor<1x2x2x?x8xf32>) {
    ^bb0(%out: f32):
      %215 = linalg.index 1 : index
      %216 = linalg.index 3 : index
      %217 = linalg.index 4 : index
      %218 = arith.cmpi eq, %96, %c1 : index
      %219 = arith.select %218, %c0, %216 : index
      %extracted = tensor.extract %expanded_56[%c0, %215, %c0, %219, %217] : tensor<1x2x1x?x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x2x2x?x8xf32>
    %collapsed_57 = tensor.collapse_shape %119 [[0], [1, 2], [3], [4]] : tensor<1x2x2x?x8xf32> into tensor<1x4x?x8xf32>
    %120 = tensor.empty(%dim, %dim) : tensor<1x1x?x?xf32>
    %121 = linalg.generic {indexing_maps = [#map7, #map11, #map11, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%58, %cst_2, %cst_3 : tensor<1x1x?x?xi1>, tensor<f32>, tensor<f32>) outs(%120 : tensor<1x1x?x?xf32>) {
    ^bb0(%in: i1, %in_85: f32, %in_86: f32, %out: f32):
      %215 = arith.select %in, %in_85, %in_86 : f32
      linalg.yield %215 : f32
    } -> tensor<1x1x?x?xf32>
    %122 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%107 : tensor<1x4x?x8xf32>) outs(%88 : tensor<1x4x?x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = arith.truncf %cst_11 : f64 to f32
      %216 = arith.mulf %in, %215 : f32
      linalg.yield %216 : f32
    } -> tensor<1x4x?x8xf32>
    %123 = tensor.empty(%dim) : tensor<1x4x8x?xf32>
    %transposed_58 = linalg.transpose ins(%collapsed_55 : tensor<1x4x?x8xf32>) outs(%123 : tensor<1x4x8x?xf32>) permutation = [0, 1, 3, 2] 
    %124 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_58 : tensor<1x4x8x?xf32>) outs(%123 : tensor<1x4x8x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = arith.truncf %cst_11 : f64 to f32
      %216 = arith.mulf %in, %215 : f32
      linalg.yield %216 : f32
    } -> tensor<1x4x8x?xf32>
    cf.assert %56, "unimplemented: dynamic negative broadcast sizes"
    %125 = tensor.empty(%dim) : tensor<1x4x?x8xf32>
    %126 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%125 : tensor<1x4x?x8xf32>) {
    ^bb0(%out: f32):
      %215 = linalg.index 1 : index
      %216 = linalg.index 2 : index
      %217 = linalg.index 3 : index
      %218 = arith.cmpi eq, %87, %c1 : index
      %219 = arith.select %218, %c0, %216 : index
      %extracted = tensor.extract %122[%c0, %215, %219, %217] : tensor<1x4x?x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x4x?x8xf32>
    %collapsed_59 = tensor.collapse_shape %126 [[0, 1], [2], [3]] : tensor<1x4x?x8xf32> into tensor<4x?x8xf32>
    cf.assert %56, "unimplemented: dynamic negative broadcast sizes"
    %127 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%123 : tensor<1x4x8x?xf32>) {
    ^bb0(%out: f32):
      %215 = linalg.index 1 : index
      %216 = linalg.index 2 : index
      %217 = linalg.index 3 : index
      %218 = arith.cmpi eq, %dim, %c1 : index
      %219 = arith.select %218, %c0, %217 : index
      %extracted = tensor.extract %124[%c0, %215, %216, %219] : tensor<1x4x8x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x4x8x?xf32>
    %collapsed_60 = tensor.collapse_shape %127 [[0, 1], [2], [3]] : tensor<1x4x8x?xf32> into tensor<4x8x?xf32>
    %128 = tensor.empty(%dim, %dim) : tensor<4x?x?xf32>
    %129 = linalg.fill ins(%cst : f32) outs(%128 : tensor<4x?x?xf32>) -> tensor<4x?x?xf32>
    %130 = linalg.batch_matmul ins(%collapsed_59, %collapsed_60 : tensor<4x?x8xf32>, tensor<4x8x?xf32>) outs(%129 : tensor<4x?x?xf32>) -> tensor<4x?x?xf32>
    %131 = arith.muli %0, %c4_i64 : i64
    %132 = arith.select %78, %c4_i64, %131 : i64
    %133 = arith.muli %132, %0 : i64
    %134 = arith.select %78, %c4_i64, %133 : i64
    %135 = arith.select %78, %81, %80 : i64
    %136 = arith.cmpi sle, %135, %c1_i64 : i64
    cf.assert %136, "must have at most one inferred (negative) dimension"
    %137 = arith.muli %131, %0 : i64
    %138 = arith.divsi %137, %134 : i64
    %139 = arith.select %78, %138, %0 : i64
    %from_elements_61 = tensor.from_elements %c1_i64, %c4_i64, %139, %139 : tensor<4xi64>
    %reshape_62 = tensor.reshape %130(%from_elements_61) : (tensor<4x?x?xf32>, tensor<4xi64>) -> tensor<1x4x?x?xf32>
    %140 = arith.index_cast %139 : i64 to index
    %141 = arith.cmpi eq, %140, %dim : index
    cf.assert %141, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    %142 = tensor.empty(%140, %140) : tensor<1x4x?x?xf32>
    %143 = linalg.generic {indexing_maps = [#map7, #map14, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_62, %121 : tensor<1x4x?x?xf32>, tensor<1x1x?x?xf32>) outs(%142 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %in_85: f32, %out: f32):
      %215 = arith.addf %in, %in_85 : f32
      linalg.yield %215 : f32
    } -> tensor<1x4x?x?xf32>
    %144 = tensor.empty(%140) : tensor<1x4x?xi64>
    %145 = linalg.fill ins(%c0_i64 : i64) outs(%144 : tensor<1x4x?xi64>) -> tensor<1x4x?xi64>
    %146 = tensor.empty(%140) : tensor<1x4x?xf32>
    %147 = linalg.fill ins(%cst_0 : f32) outs(%146 : tensor<1x4x?xf32>) -> tensor<1x4x?xf32>
    %148:2 = linalg.generic {indexing_maps = [#map7, #map16, #map16], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%143 : tensor<1x4x?x?xf32>) outs(%147, %145 : tensor<1x4x?xf32>, tensor<1x4x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_85: i64):
      %215 = linalg.index 3 : index
      %216 = arith.index_cast %215 : index to i64
      %217 = arith.maximumf %in, %out : f32
      %218 = arith.cmpf ogt, %in, %out : f32
      %219 = arith.select %218, %216, %out_85 : i64
      linalg.yield %217, %219 : f32, i64
    } -> (tensor<1x4x?xf32>, tensor<1x4x?xi64>)
    %expanded_63 = tensor.expand_shape %148#0 [[0], [1], [2, 3]] output_shape [1, 4, %140, 1] : tensor<1x4x?xf32> into tensor<1x4x?x1xf32>
    %149 = linalg.generic {indexing_maps = [#map7, #map10, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%143, %expanded_63 : tensor<1x4x?x?xf32>, tensor<1x4x?x1xf32>) outs(%142 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %in_85: f32, %out: f32):
      %215 = arith.subf %in, %in_85 : f32
      linalg.yield %215 : f32
    } -> tensor<1x4x?x?xf32>
    %150 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%149 : tensor<1x4x?x?xf32>) outs(%142 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = math.exp %in : f32
      linalg.yield %215 : f32
    } -> tensor<1x4x?x?xf32>
    %151 = tensor.empty(%140) : tensor<1x4x?x1xf32>
    %152 = linalg.fill ins(%cst : f32) outs(%151 : tensor<1x4x?x1xf32>) -> tensor<1x4x?x1xf32>
    %153 = linalg.generic {indexing_maps = [#map7, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%150 : tensor<1x4x?x?xf32>) outs(%152 : tensor<1x4x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = arith.addf %in, %out : f32
      linalg.yield %215 : f32
    } -> tensor<1x4x?x1xf32>
    %154 = linalg.generic {indexing_maps = [#map7, #map10, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%150, %153 : tensor<1x4x?x?xf32>, tensor<1x4x?x1xf32>) outs(%142 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %in_85: f32, %out: f32):
      %215 = arith.divf %in, %in_85 : f32
      linalg.yield %215 : f32
    } -> tensor<1x4x?x?xf32>
    %155 = tensor.empty(%140, %140) : tensor<1x4x?x?xi1>
    %156 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%143 : tensor<1x4x?x?xf32>) outs(%155 : tensor<1x4x?x?xi1>) {
    ^bb0(%in: f32, %out: i1):
      %215 = arith.extf %in : f32 to f64
      %216 = arith.cmpf oeq, %215, %cst_12 : f64
      linalg.yield %216 : i1
    } -> tensor<1x4x?x?xi1>
    %157 = tensor.empty(%140) : tensor<1x4x?x1xi1>
    %158 = linalg.fill ins(%true : i1) outs(%157 : tensor<1x4x?x1xi1>) -> tensor<1x4x?x1xi1>
    %159 = linalg.generic {indexing_maps = [#map7, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%156 : tensor<1x4x?x?xi1>) outs(%158 : tensor<1x4x?x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %215 = arith.andi %in, %out : i1
      linalg.yield %215 : i1
    } -> tensor<1x4x?x1xi1>
    %160 = arith.cmpi sge, %139, %c0_i64 : i64
    cf.assert %160, "negative values not allowed in new dimensions"
    %161 = arith.index_cast %139 : i64 to index
    cf.assert %160, "negative values not allowed in new dimensions"
    %162 = tensor.empty(%161, %161) : tensor<1x4x?x?xf32>
    %163 = linalg.generic {indexing_maps = [#map11, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_2 : tensor<f32>) outs(%162 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x4x?x?xf32>
    %164 = arith.cmpi eq, %140, %161 : index
    cf.assert %164, "mismatched size for broadcast"
    %165 = arith.cmpi eq, %161, %140 : index
    cf.assert %165, "mismatched size for broadcast"
    %166 = tensor.empty(%140, %161) : tensor<1x4x?x?xf32>
    %167 = linalg.generic {indexing_maps = [#map10, #map7, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%159, %163, %154 : tensor<1x4x?x1xi1>, tensor<1x4x?x?xf32>, tensor<1x4x?x?xf32>) outs(%166 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: i1, %in_85: f32, %in_86: f32, %out: f32):
      %215 = arith.select %in, %in_85, %in_86 : f32
      linalg.yield %215 : f32
    } -> tensor<1x4x?x?xf32>
    cf.assert %56, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %56, "unimplemented: dynamic negative broadcast sizes"
    %168 = tensor.empty(%dim, %dim) : tensor<1x4x?x?xf32>
    %169 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%168 : tensor<1x4x?x?xf32>) {
    ^bb0(%out: f32):
      %215 = linalg.index 1 : index
      %216 = linalg.index 2 : index
      %217 = linalg.index 3 : index
      %218 = arith.cmpi eq, %140, %c1 : index
      %219 = arith.select %218, %c0, %216 : index
      %220 = arith.cmpi eq, %161, %c1 : index
      %221 = arith.select %220, %c0, %217 : index
      %extracted = tensor.extract %167[%c0, %215, %219, %221] : tensor<1x4x?x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x4x?x?xf32>
    cf.assert %136, "must have at most one inferred (negative) dimension"
    %from_elements_64 = tensor.from_elements %c4_i64, %139, %139 : tensor<3xi64>
    %reshape_65 = tensor.reshape %169(%from_elements_64) : (tensor<1x4x?x?xf32>, tensor<3xi64>) -> tensor<4x?x?xf32>
    cf.assert %56, "unimplemented: dynamic negative broadcast sizes"
    %170 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%125 : tensor<1x4x?x8xf32>) {
    ^bb0(%out: f32):
      %215 = linalg.index 1 : index
      %216 = linalg.index 2 : index
      %217 = linalg.index 3 : index
      %218 = arith.cmpi eq, %dim, %c1 : index
      %219 = arith.select %218, %c0, %216 : index
      %extracted = tensor.extract %collapsed_57[%c0, %215, %219, %217] : tensor<1x4x?x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x4x?x8xf32>
    %collapsed_66 = tensor.collapse_shape %170 [[0, 1], [2], [3]] : tensor<1x4x?x8xf32> into tensor<4x?x8xf32>
    %171 = arith.cmpi eq, %139, %0 : i64
    cf.assert %171, "mismatching contracting dimension"
    %172 = tensor.empty(%140) : tensor<4x?x8xf32>
    %173 = linalg.fill ins(%cst : f32) outs(%172 : tensor<4x?x8xf32>) -> tensor<4x?x8xf32>
    %174 = linalg.batch_matmul ins(%reshape_65, %collapsed_66 : tensor<4x?x?xf32>, tensor<4x?x8xf32>) outs(%173 : tensor<4x?x8xf32>) -> tensor<4x?x8xf32>
    %expanded_67 = tensor.expand_shape %174 [[0, 1], [2], [3]] output_shape [1, 4, %140, 8] : tensor<4x?x8xf32> into tensor<1x4x?x8xf32>
    %175 = tensor.empty(%140) : tensor<1x?x4x8xf32>
    %transposed_68 = linalg.transpose ins(%expanded_67 : tensor<1x4x?x8xf32>) outs(%175 : tensor<1x?x4x8xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %83, "must have at most one inferred (negative) dimension"
    %176 = arith.muli %139, %c32_i64 : i64
    %177 = arith.divsi %176, %79 : i64
    %178 = arith.select %78, %177, %0 : i64
    %from_elements_69 = tensor.from_elements %c1_i64, %178, %177 : tensor<3xi64>
    %reshape_70 = tensor.reshape %transposed_68(%from_elements_69) : (tensor<1x?x4x8xf32>, tensor<3xi64>) -> tensor<1x?x32xf32>
    %transposed_71 = linalg.transpose ins(%cst_10 : tensor<32x32xf32>) outs(%74 : tensor<32x32xf32>) permutation = [1, 0] 
    %collapsed_72 = tensor.collapse_shape %reshape_70 [[0, 1], [2]] : tensor<1x?x32xf32> into tensor<?x32xf32>
    %179 = arith.index_cast %178 : i64 to index
    %180 = tensor.empty(%179) : tensor<?x32xf32>
    %181 = linalg.fill ins(%cst : f32) outs(%180 : tensor<?x32xf32>) -> tensor<?x32xf32>
    %182 = linalg.matmul ins(%collapsed_72, %transposed_71 : tensor<?x32xf32>, tensor<32x32xf32>) outs(%181 : tensor<?x32xf32>) -> tensor<?x32xf32>
    %expanded_73 = tensor.expand_shape %182 [[0, 1], [2]] output_shape [1, %179, 32] : tensor<?x32xf32> into tensor<1x?x32xf32>
    %183 = arith.cmpi eq, %dim, %179 : index
    cf.assert %183, "mismatched size for broadcast"
    %184 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2, %expanded_73 : tensor<1x?x32xf32>, tensor<1x?x32xf32>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_85: f32, %out: f32):
      %215 = arith.addf %in, %in_85 : f32
      linalg.yield %215 : f32
    } -> tensor<1x?x32xf32>
    %185 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%184 : tensor<1x?x32xf32>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %215 : f32
    } -> tensor<1x?x32xf32>
    %186 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%185 : tensor<1x?x32xf32>) outs(%67 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = arith.addf %in, %out : f32
      linalg.yield %215 : f32
    } -> tensor<1x?x1xf32>
    %187 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%186 : tensor<1x?x1xf32>) outs(%59 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = arith.divf %in, %cst_20 : f32
      linalg.yield %215 : f32
    } -> tensor<1x?x1xf32>
    %188 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%187 : tensor<1x?x1xf32>) outs(%59 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = arith.truncf %cst_17 : f64 to f32
      %216 = arith.addf %in, %215 : f32
      linalg.yield %216 : f32
    } -> tensor<1x?x1xf32>
    %189 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%188 : tensor<1x?x1xf32>) outs(%59 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = math.rsqrt %in : f32
      linalg.yield %215 : f32
    } -> tensor<1x?x1xf32>
    %190 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%184, %189 : tensor<1x?x32xf32>, tensor<1x?x1xf32>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_85: f32, %out: f32):
      %215 = arith.mulf %in, %in_85 : f32
      linalg.yield %215 : f32
    } -> tensor<1x?x32xf32>
    %191 = linalg.generic {indexing_maps = [#map13, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_9, %190 : tensor<32xf32>, tensor<1x?x32xf32>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_85: f32, %out: f32):
      %215 = arith.mulf %in, %in_85 : f32
      linalg.yield %215 : f32
    } -> tensor<1x?x32xf32>
    %192 = tensor.empty() : tensor<32x64xf32>
    %transposed_74 = linalg.transpose ins(%cst_8 : tensor<64x32xf32>) outs(%192 : tensor<32x64xf32>) permutation = [1, 0] 
    %collapsed_75 = tensor.collapse_shape %191 [[0, 1], [2]] : tensor<1x?x32xf32> into tensor<?x32xf32>
    %193 = tensor.empty(%dim) : tensor<?x64xf32>
    %194 = linalg.fill ins(%cst : f32) outs(%193 : tensor<?x64xf32>) -> tensor<?x64xf32>
    %195 = linalg.matmul ins(%collapsed_75, %transposed_74 : tensor<?x32xf32>, tensor<32x64xf32>) outs(%194 : tensor<?x64xf32>) -> tensor<?x64xf32>
    %expanded_76 = tensor.expand_shape %195 [[0, 1], [2]] output_shape [1, %dim, 64] : tensor<?x64xf32> into tensor<1x?x64xf32>
    %196 = tensor.empty(%dim) : tensor<1x?x64xf32>
    %197 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_76 : tensor<1x?x64xf32>) outs(%196 : tensor<1x?x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = arith.negf %in : f32
      %216 = math.exp %215 : f32
      %217 = arith.addf %216, %cst_1 : f32
      %218 = arith.divf %cst_1, %217 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x64xf32>
    %198 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_76, %197 : tensor<1x?x64xf32>, tensor<1x?x64xf32>) outs(%196 : tensor<1x?x64xf32>) {
    ^bb0(%in: f32, %in_85: f32, %out: f32):
      %215 = arith.mulf %in, %in_85 : f32
      linalg.yield %215 : f32
    } -> tensor<1x?x64xf32>
    %transposed_77 = linalg.transpose ins(%cst_7 : tensor<64x32xf32>) outs(%192 : tensor<32x64xf32>) permutation = [1, 0] 
    %199 = linalg.matmul ins(%collapsed_75, %transposed_77 : tensor<?x32xf32>, tensor<32x64xf32>) outs(%194 : tensor<?x64xf32>) -> tensor<?x64xf32>
    %expanded_78 = tensor.expand_shape %199 [[0, 1], [2]] output_shape [1, %dim, 64] : tensor<?x64xf32> into tensor<1x?x64xf32>
    %200 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%198, %expanded_78 : tensor<1x?x64xf32>, tensor<1x?x64xf32>) outs(%196 : tensor<1x?x64xf32>) {
    ^bb0(%in: f32, %in_85: f32, %out: f32):
      %215 = arith.mulf %in, %in_85 : f32
      linalg.yield %215 : f32
    } -> tensor<1x?x64xf32>
    %201 = tensor.empty() : tensor<64x32xf32>
    %transposed_79 = linalg.transpose ins(%cst_6 : tensor<32x64xf32>) outs(%201 : tensor<64x32xf32>) permutation = [1, 0] 
    %collapsed_80 = tensor.collapse_shape %200 [[0, 1], [2]] : tensor<1x?x64xf32> into tensor<?x64xf32>
    %202 = linalg.matmul ins(%collapsed_80, %transposed_79 : tensor<?x64xf32>, tensor<64x32xf32>) outs(%76 : tensor<?x32xf32>) -> tensor<?x32xf32>
    %expanded_81 = tensor.expand_shape %202 [[0, 1], [2]] output_shape [1, %dim, 32] : tensor<?x32xf32> into tensor<1x?x32xf32>
    %203 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%184, %expanded_81 : tensor<1x?x32xf32>, tensor<1x?x32xf32>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_85: f32, %out: f32):
      %215 = arith.addf %in, %in_85 : f32
      linalg.yield %215 : f32
    } -> tensor<1x?x32xf32>
    %204 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%203 : tensor<1x?x32xf32>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %215 : f32
    } -> tensor<1x?x32xf32>
    %205 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%204 : tensor<1x?x32xf32>) outs(%67 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = arith.addf %in, %out : f32
      linalg.yield %215 : f32
    } -> tensor<1x?x1xf32>
    %206 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%205 : tensor<1x?x1xf32>) outs(%59 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = arith.divf %in, %cst_20 : f32
      linalg.yield %215 : f32
    } -> tensor<1x?x1xf32>
    %207 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%206 : tensor<1x?x1xf32>) outs(%59 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = arith.truncf %cst_17 : f64 to f32
      %216 = arith.addf %in, %215 : f32
      linalg.yield %216 : f32
    } -> tensor<1x?x1xf32>
    %208 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%207 : tensor<1x?x1xf32>) outs(%59 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %215 = math.rsqrt %in : f32
      linalg.yield %215 : f32
    } -> tensor<1x?x1xf32>
    %209 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%203, %208 : tensor<1x?x32xf32>, tensor<1x?x1xf32>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_85: f32, %out: f32):
      %215 = arith.mulf %in, %in_85 : f32
      linalg.yield %215 : f32
    } -> tensor<1x?x32xf32>
    %210 = linalg.generic {indexing_maps = [#map13, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_5, %209 : tensor<32xf32>, tensor<1x?x32xf32>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_85: f32, %out: f32):
      %215 = arith.mulf %in, %in_85 : f32
      linalg.yield %215 : f32
    } -> tensor<1x?x32xf32>
    %211 = tensor.empty() : tensor<32x40xf32>
    %transposed_82 = linalg.transpose ins(%cst_19 : tensor<40x32xf32>) outs(%211 : tensor<32x40xf32>) permutation = [1, 0] 
    %collapsed_83 = tensor.collapse_shape %210 [[0, 1], [2]] : tensor<1x?x32xf32> into tensor<?x32xf32>
    %212 = tensor.empty(%dim) : tensor<?x40xf32>
    %213 = linalg.fill ins(%cst : f32) outs(%212 : tensor<?x40xf32>) -> tensor<?x40xf32>
    %214 = linalg.matmul ins(%collapsed_83, %transposed_82 : tensor<?x32xf32>, tensor<32x40xf32>) outs(%213 : tensor<?x40xf32>) -> tensor<?x40xf32>
    %expanded_84 = tensor.expand_shape %214 [[0, 1], [2]] output_shape [1, %dim, 40] : tensor<?x40xf32> into tensor<1x?x40xf32>
    return %expanded_84 : tensor<1x?x40xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_32_torch.float32_2: "0x0400000056CCE6BEAADC9EBED9ACE23F33F5E6BFA6957F3F436C8CBFD725EA3FB9920FBF5322963F1BE4C73EE978A9BF4E8B06C077970FBF1A706FBFA85F99BEF440E3BF4B309A3F10081DC0C1D8243C2E0F26BF6E904E3FC8FF243F9C509A3E836FF53EB50E80BF3FC36EBF52C764BF2BE7E7BE7ED571BFD5B986BEF7832E3FF636CFBF",
      torch_tensor_32_64_torch.float32: "0x0400000023F1BEBE89A6F1BEFD192F3EC5B3E93E7EFD11BE226545BEAD06493E0312213FF0FD003FC74BAD3EC9CABA3EBE934F3E78A15C3DA488FD3D65B72A3FB5E5ADBC56D9E7BE512035BE60D61ABEDF5E0CBE793F19BEB45300BDC1CFD6BE53F04B3E1F613CBDFFC809BF8E860BBE6DB895BEFE94A6BEC2F43BBE087B0EBE465B863C627A853EA9367BBE0160C63E57B3403EE14CFDBEE4756ABE489CE7BD6EDE893C15D3E6BE240AA93EB23C68BD373B7C3E52AFE73D501716BF681CAF3C54210DBE25EDABBE51DE733E5CDCDE3CFEB6413F1494B73EBE1307BE0E7FB8BDC91BB33D98CE8C3EF6A18A3D470B28BFC03C7B3E9B1ED03D463C02BE44059CBCE88C99BD0CCBC63DC998AC3ECD5685BE74E4A5BE263AAEBCD81B1DBE94CE31BDE2C0E63D454ECB3ED3AE1C3F1AC2C13EC9ADE7BC61B17FBE72EAE43EB100A83E8AAA763E0FF8E7BE9C69533E9C06363CE25BB73C5A952D3E58B222BEA6E88FBED6B91DBFB48F4B3E80CDD1BD03560EBFF336BEBC56E5FDBC2E44A73DDE7B2F3DC69456BD240226BF18F32BBE45CC5D3E35F396BE79436F3E71C7BA3E7D69B5BEE839C6BE24D485BEACFC913E092C2D3E2DB9B83D840909BE702454BEC63CDB3ECE0BE1BC5F646BBD18D51EBE41F72B3EFAC812BF9CA35ABD8143F33D4CB6A73C2A2C1CBE351E503DCC56903EB8C659BE88DC0C3EBE179A3E6076D63EB28690BE1055F83E65A481BE4524623E9701F73D6274153DDE13353FADFE11BEE82000BF8E88903E6617D8BD07C42B3F3A102D3C0DC0E8BD10BA18BFB35FBCBE7E80E6BD4BEA0BBFC6CD183E800A3C3B95D0473E241D273C197E96BE0557043E63A21B3EC71EF43EF07C853AED5F59BD1AFB56BD5AE1A6BDDA76813E089FABBE6CD4203F88B5BDBD8FD0BD3D0260113F8D7EA1BE0529F3BEB9A324BE906BF7BD8ED907BF5CC7A1BE493E5E3DA8DAAD3DA30F00BF573B1F3D38A5903E1E65943E5C551A3ECA5761BD50E19B3E46149D3CEE3021BECEC408BD8D9B683E87A55D3E5C7EACBC22F955BC2D69D53E5E77013F0ADFA63E9DCA1EBE4C34E23ED4C378BE6BCE6EBDB780F23EBE9F783EC6179EBE2EBBF7BD5E2BA53E5146933E84E95CBDDFDADF3E92381BBD1984043EFF432E3F97612EBFB20C0FBF580179BB6B69293C2D9E533E493EEDBE1608B2BEF4AF73BF76FAAABE9D9BB1BBEE81603ED20135BE73E56DBED4EAA2BD0ACA553EB1F955BD522010BFFA9A5BBE0C98C03EEAECFA3D641AE8BD0399743E469506BF59DDADBEB41B913D3A46AABEE623713E786B82BE6C271CBE9BBF40BE3E6AB03EEEACA3BE40056A3D2298DE3EFF9CC43E2AF4D6BC00FC40BFF2493C3EED81203FF0B7023EC299E73DC1CFC8BDA87E3A3E81B659BEEACE023EFDD0A93E39FA053F328B62BEC4C193BE697CC0BE35C7533D0041873D8F1A04BFCE87133FC59C59BE0E0563BE3912943D0CF934BE6E0B1FBD88AAA9BE544EC4BD9C33E8BB4FD39ABC4F65893E4CB2663E5A47A73E954D6B3DE88FA1BD1E3C5DBE88FA583D4F49213F9E38893D5EC6A63DF4112F3E92CA89BE5EF6133E01E732BF29189C3CBEAA443E4E2B043FA06DD5BD9EABDE3DCF68B3BED6C7CE3EA6691DBE6CEFA9BEFAFBD9BD9226E43E0F35A73E8AF3933E568F123D0DB8093EA7E0A3BE6DED3D3ECD422FBE4F101BBFBDDACEBE40CE52BD527A2DBEEBEDEABE90D2FEBC740DCF3E8107123D75DC523D9BBA32BE75306EBE9443D13D009C86BE521DF7BEA58292BD54BF593C433BFC3D3D3C98BC863BCBBE71985C3E85D10E3FCE3893BDDCFA8A3EB63DB43C1CA2D33EDE3523BE13C4B33D5D683BBE239EFCBE4BE881BE260B15BD8727F73E6C14C6BC98A78E3D2CBD733D8835D13DBA47BC3ECDD362BE7FCC123E37D6BF3E32DE863E6B902D3E94987ABD6FB216BFA46BE53E3C53D43D2AFB54BCCB160D3E2B119DBEB471883D3064443E5017C33ED6CE47BDCB46A2BDAA3464BFBECABC3E9B9CC1BCFA99A1BEBFE1B43E7D18C9BD65AF8A3EC26BB13C6328C9BEF034B5BDF9D997BDDDA7353FF2BF05BF1764A0BEE02C90BEF8CF4FBE1C46843E62330BBEFD58E5BD46E9FABD43001B3EADE9713C1D395ABFC233E5BEB1EE1EBEC68BA8BE4F46E4BE58D732BDFDFE81BE866FA93E414DFABE24EE813E2B2CEBBE87E2213E2A9FF6BE8AE9F63D4DBB3DBF17AD90BDC446ACBD7AE3CBBD34DE853D7D1FD4BDAA6986BEC98CED3D05B0913E8EFC583ECC3E103EAF567C3ED59CED3D061CDFBDA9BA5DBE5628F5BDEDE9E1BE36A4A3BE2310BCBD3FB30D3E5E1CEC3DD2270ABEB1AF963C4CBDD0BE8B83453EA007313E7868A03EE0410EBE4B20053E1D49BEBE4F5018BEB32211BEB87C953C2A1CE8BCDDE8173E18CC02BF617D3D3E6E8FDCBEF922E7BD246C24BEA81FD5BE970D8FBC04F327BED825C83D3D2E973DF1DF33BFF55F0EBEBCF123BEC59797BA5B78FBBEBE50E2BE864CDBBBD266BE3EFD4561BE230944BE0882FF3E5763093E7758F2BD177E1FBE5A13ED3E23923FBE06B6F93C0520A83E4D2893BDC6B97EBDAC859DBEF438003EF6FBD73DC291CC3DE1C6DDBDA6DB82BE6A1765BDC9D5B9BE7BE0A33D4F2A263EFA4902BF08D404BF80B4063BC6AEEBBD28BF00BEDCE5D5BCDC1A78BDA0E7B73E4EDA08BD048AB73E239BCE3EB62FF73EE42BF03BB70211BC5DFC843E35ECF7BD19718EBE6BE23D3E10E300BE4D72003F63CF803E8BAAD3BE8EA4EDBE86EE623C6404A9BEAE62CABEEC336F3D1E447DBEC857E5BA5C40353E678FA83EB8589A3DF82D71BD3A55FFBDB75F31BE0AB24BBDAE4A7EBE445CD13E239E723E58CAC8BDA61CD03D6C75AF3E3A9F00BE3EDD223DF89874BE3012353DFD56B1BE574B923E4F859DBDC570CABEBA228C3E8340093DA7B3D43D1BB6F1BDB1D285BEC5A7473EF6CD3CBDD4B5353E3DE47C3E844AF7BB630BF4BEFE9B8B3CEF9291BE501B81BE426B4E3E27D045BD799FABBDC07702BECE23D3BE15D69D3D660562BE70F81BBDCAE9CCBEF16406BEFCE606BF58F60CBE52241ABE6116CEBE9C6A933ECD7774BEF6998BBE5C6FC33E7BB245BE123C89BE65E9013F6AFB473E47B9353FD1F9A4BE7D0B0A3F855D8A3EE0CAFD3D2DB4BABE82DB843E4361363DDC7E9BBDD6E343BE4C6CD0BE666F0EBE5AE5B53EBBE2ED3E1EA354BEA6C63E3ED55F6BBEC888CBBE9BFBCB3E9FAD3FBEB00F6ABD17335C3DBA8962BDE8DF3FBC8AC7513EC95878BEAAFB833EDC1A623D8296B43E0833343E180F30BEF758473E66D6E73E55234CBE700D873A6F87E2BEC234FE3C1322C13EDC02A9BC5E78273FB991F5BEA7A342BFBCD6E03EB0FF0FBF6B79743DEEF0103E67983FBECEB9923EB0B23EBE3616213C9DC3133E6115DE3EFABBFD3D3FD6FE3D6C88F63E829B04BFAA90043E12A6EC3ECD17B1BE07F300BE086F9D3D65EAD1BEC99BC4BE9076CE3A7770C63DC4FCCC3E5881BB3AB8FC2BBFBB43353F322FBB3EFD96BEBE7EE79CBD7BF2EBBCB92B02BE3BDBCCBE92938CBE28AC7B3EB392013E3282FD3E5F312B3E7140E33D5A4C1BBCC092183DF8D44B3E8EEBBCBEFEC7053FF0BC78BD3BC6B5BE68150CBEA71FB0BE489F833E9615543EFE0327BD02097C3E1DAE00BFC590293DFCB9BFBE1A3B37BE594C3D3EFAD16B3ED48C993E31C5FEBE11EB6B3DE27B4E3D6D87E4BE4E24E1BCE2D85B3D51D789BEEF4685BE66F8D33D692623BF8E711F3EF8CE14BC43CE53BE4123EA3E9458B63D920D9CBD5C9584BECAEA07BF0209A6BE49602FBF18E16BBD137BAF3E6ED3EBBEEB87103E741AF5BE70E904BEDC0158BE62EDBBBE872D94BEF040B53D187589BB187E2B3E79E559BEB678F83CA43C50BE816AABBE000D1D3F71961C3E56AB623F5EC8283CFA3FBE3E351F3DBFAD6A343EF401D7BDAD58643E7628103D515129BD81B39ABE3A0158BE4838B1BD2A6CE6BEC5CE813D3455D8BD9B08BDBE6F91C53EAC25F3BE990344BE8DA4813E685D863ECC23F03E8049BC3DCD430DBEE8FB25BD4BD5E33E9A1E0FBE3D90183FC59D2CBEC4C9E6BEAE33A03DFBA24CBE587BE6BECF88F2BEF85A46BD0EE160BDB0A8CF3ECC8D10BFF2CDE33E8E8EBBBE0B9995BE480569BDE8303DBEA848A3BE4915B13E2CDF2D3EC44F7FBE05DD84BEF8843A3E908925BE7686223F6660CC3DFAE34ABEC6A825BEBBC90F3FA6E0543DACA9253E2CBB12BD490CA1BD5ABE223EEC9212BE697FCDBEE8A546BD722A873E5495D8BE1DA730BE67744B3EC96425BC0872A5BB06EDBB3D160CA53EE0A94CBECA9EB6BDB6C2393F27EE973EFCF2463ED87889BE12A1B93DC358A8BD08B9FDBDF298EA3E88C2FCBBBB268B3ED557A53E615DAFBD24C4E5BE291C4DBD55F330BE71A3C73DFA2F6BBEE8BBAF3E068788BED87C4CBE7FC40E3D50CD87BEFC7A00BFB21A7ABE1254193E1B8760BE0AC30EBFC451803E483027BE15A8353F95F1C8BD19943FBFF5009D3E40A901BF02D0203D0E9EB6BC183F2A3D753187BE3D1B85BE7F00563EFF23163F7D7C633E598D1FBEE7E4843E748D7D3D88A49C3ECE76923E13669FBE5E4C7A3E134D1B3E8A31033F3F05C9BED82BBCBDF1B5083E6800CFBDBDA3E03D5CB5B5BE523E66BE4CA328BE58121C3EE9D7FA3D9A44FE3D15A32ABF2168663D5C8BDF3E030069BD6E02A1BE103104BE1321AF3E8EED8FBE5691503C7CD3333EC88014BC2361743E72E80FBEA11FE8BDA0EB14BEBB2F2A3DF21E613E7B859B3E36D91F3F7D875DBEDC52E4BED6C73F3F584BBB3E223ACA3DD89BD6BE977E6CBEFC98993E5D32DBBE64CD843E9AB1623EF0C5293E423B1E3E3C18443E871F6ABC32C283BD8C3A74BD181AD73D011AD4BCA518D43C88EAD23D62F3E03E5B8A79BD736A49BEA488DA3D0A1F1A3D642681BE0000CBBD4E8E3D3E8786DDBC1B08853E41F1053E7FB159BE2A2B97BE0B5CBD3EF8153EBF5FFB083F8836933B0C97163E5B52023E7139B6BE8F462F3F78F781BE4A9CADBD1E3AB5BE0435C73EF0A636BE0F2341BDB4F4CD3EEF97C53E3C1B783E8AD4093EE2CF72BE3841623E25036ABECAC109BFB816513AC4AB7FBEC6A626BD38F8133EBCDD47BE3DA709BED903DBBD7A9C7C3E9D26A13DF248133EF51362BEB59207BE3A1F41BE49B6B9BDC72BE2BE7A2B47BEBBF07F3E9F63D9BCAFC0983EA0C3153FE8E7E7BDF207953D678EA7BE3532883C74DAFF3D80C8BE3E8D4BD6BE22C9C83DDB95B03DE3D7363E7A0DC53EA6D5593D306EC6BE406D7DBE73D4DD3D2192283D58E9F43B3B6C193DF1DB05BE46973C3D274CD73EE9009EBE76085EBF64ABA9BD9CB1263E1460D73C36F85F3D931B863D71071B3E94F331BEE8792C3E2678D13E2DC88F3E2338D13D303EADBE009A4139117E773EF274CC3E6CEEF13E937F2F3E1CB726BEB6F5093E574732BEA30D5DBE6F14A6BE24511D3E8D5AB33EF68362BE501B963E9B0CE33EEA5560BE7829763EBEB9863DD52E41BD369B8EBC45C41FBEB0EBA3BDC9CC03BFCE4334BDFECC31BE135C62BFEE51773EDF5CC43EFD1FAB3E9767873DA7E7D0BE3D68813EFA9B1EBD673CC5BE3A7986BD82C7B3BEE19F6EBE0817BBBD7ADEA2BEC177B83D833F323D172AAE3EB61BDFBCF6F22ABDB643983E6B22673EFB97893C610A6BBD749E283ECC9E1FBEB69D56BDF46AB53E8CBED4BD7B530B3F08B010BEC86A093DF0AF5BBEC3B921BEC17D33BE2EB56D3E87CD6B3E1B2496BE881E2EBE8E323A3E5A6E1BBD76035D3E0108533EB0FCF03AEB7F273F2BF0FEBEDB543A3D9AFC81BE9FA0183E4A3F69BD80A758BFE08ACCBEF42E43BEF000C33E999704BE8DFC4DBE524A523DA831193EF31795BE397C11BE8B8580BEBFD127BEBD53BBBEA370783EC964C2BE85AB773DDA278F3EBC3EB83E3220B13C75EB0E3F510304BE608058BDAAE59ABEB021F13EAC74E8BCD89C2EBEEEC0A6BD0EFB7A3D4DDE873E2AEAD53E96893E3E84D4123FDA86DA3EEED7D03E65953DBF15C70B3E57D10BBE8EA28E3E37F9DB3E489D18BD1BE703BED72FA73EE9FE5C3EAD88113EBAE2FC3DE86C87BDA7343ABEE22B333D6FD97A3E963E003ED14FC73EAEB4823D52C213BE82B806BE71BD99BE284726BC62F3C13D54D20CBD231EDA3EC6A5803EEB4D28BE109B5ABC4ED1F03C4DB745BFE92DA43D965832BE64A70A3FEF17813E2DD045BE0FDD793E4B9AAA3E1A36E03DF87FA7BE28600D3F5A2CB63D2FFE8EBE700F8ABEE42C63BD32783A3EA6B010BD2A5C2D3E8D4A863EB53110BF8B7C883EF3F4B5BE6D886BBEB59543BFA08E79BED1D8C0BED8F2C8BDFA9EBEBB8A3F3A3E0904483E53DEFDBD018A2EBF15E2143FC4EA7EBE47C801BF5A964ABEF822ADBCAEEF54BE5BF04FBE3553D93E26EEE9BD4F18C5BC55C6BA3EAA908CBEAF652EBFDB7AEF3E129B0D3E6C365B3EFA62F5BE1FA99EBEC4D167BD73DBEEBE8EC5E2BD0E8B0DBFC9182EBD656993BE284361BE1745A73EEDB460BECEFDF63D7EA7FDBDF536FC3D4C502BBE00A5933E228FB6BEE8C0953E0A7A6BBEAFF7E73E1F65E43D21E320BFD0B6DFBDE6DD143E0446E63E58CC173DDBBA18BE321DCA3E4B19D0BD5A5F00BEC4A0963E3EABB9BE777A2DBE11E1FCBDCE1DEEBD6BE013BE2E40A83E6B78973EB9C2A1BDD4502FBE196007BFAD9881BD30D9F03D84EE293EF252463E813C7A3E53DFE83D19061C3E16D908BE0AE3DDBE2BA504BEC04CAABE0747EBBE6EA404BE47EF1C3E6B56B43E5E3D603E21F717BE1FB3113F21589FBE46BA49BE40B27BBEA61D5ABEB74A5F3EBA700EBEAC039ABEBADE5CBE063AEF3D519508BEB3A76A3E2361B53EB5E0CFBE6D6F4A3B4AFAA43E8C63EABD305F73BEF03127BD2725FE3E7909343EB7795DBEA0D3B23EA2099ABE2CB2C2BCCA6BC2BEC1ED863EAED188BC8E3BB83E1830093FDBB1693E16C84FBEDC11D6BD3EEF633ED837053B57B0463E5A3B043F34B723BECB8730BD840A243E2565F43EFF6753BD58C0D5BE7BDB1DBEBE2D86BE961462BD145EC43CD06201BE3C7EF43BFE3E8DBDD422AA3EB452FDBE3CD1353DB46ED53EB29E2BBEFFE703BE0BFD7E3EA1BE363F04C4DE3B7F215F3E62021C3DA532A43E4CFB763DEC155BBE5D80AF3E9960923EE2291ABE0D5FAFBEFA946E3D25B6F9BD26CD75BDF7F1123F6BDDD5BD9A2D3E3E6E3102BDA07AD93E31976BBE467B2B3E7F37A23E1F9EA4BE32D3A7BE0E95353F2FF489BD5F0A31BD80083F3F80661EBD153705BF2DD6C83EB0E5003BA49B0A3DBD6CB1BCC4BFA13EA7EC34BFA478AA3D3FA2C4BEF81203BF3FD4BB3DD284F13D380F81BD14CAAC3EB06685BB56BE5CBE88EE2BBE1A5EDE3D20A6BCBCD5E22BBD446B493E006DB3BE37FF51BF0A3E52BF3BC397BE608521BE78B70DBD26A2CC3ED28145BECA213ABD7E2693BC055AB4BD764D36BE4BFBF1BD0AC2A9BE1BEF8E3ED6FF263CE6417BBE76F929BF11895CBECE1BDE3E015FB5BE33BA263FC46F273FC9F5E13D8C3F233C8AFD4DBE64018FBE0A6F053E56530F3FABEEFBBCED99893E9412F2BEE68C52BE6DE4DD3EEF9C0B3F93E216BE876FEEBC0614E33DED73ABBED65590BDE17CBABE9F29473EFC7E453CAA6D1ABE5C09173DE933C63D6DC820BDD86161BF46C2B1BE080F10BF5A4145BE8C01AB3E6E70BDBDE86C143E547B8BBD5E95543DF0AEE9BE964702BD3BFA1B3FA61D243F7DF8023ED2A9A6BE1287A03D0F514ABDF028A4BE1948C9BEE9AC1D3CA88BE43DF199193FB2F576BE1666F8BE451AA4BE3A78A43DA6659F3ED3E1B33E9AA81ABC2DDA3B3EBFD9663EF9BC82BE3AAD16BFE224AB3E02A1083E34BB983EF5124EBFFFA06EBEC05AB43EAF74CCBE2A77013FF69D5BBE45F20BBF879C42BEFBDC0DBE9FDDDA3DFC0CB33EA5B4153E8811713D09085EBE9AEF9D3E4ECD10BEA6D9163E6263063D6AB1563EC46E593DEFE796BE295E043E186FC83A1ACA27BECE2F34BE90C4CB3E29CB843E11245F3E254875BFC2C0FB3D00E4853D68C14BBE0977BA3E6926133F38FF74BE69DE823EDE1E223FEC81FE3DCD7229BEB98EBD3EB638C43E2C19C73C11CD933D81470DBF61B0E9BEBE5A65BE0CEA8BBE428208BE19AC81BEE5EACEBDFAC3F6BEB69179BE1E10AC3EC93B253D54F0253E123C573C0E73A6BD3E769C3D3787183ECE7883BD9EA92B3C08A8513E911DECBD5CBB12BDB70042BF833E7BBEE8ABBABE55CCBB3EBE53CABC2EBF09BD5D7448BE1DD8CEBED6C8C53C1803F43E0E31703F0C4E55BE3598303F0C92753E1147883DA3BBDF3EFCC7A73E8E0A78BE6BA097BEA452C03DE598813CE7D3713D2E6D09BF8FC9883D6673613DD8BC1CBE501F0DBED3F3043EE0D92CBECD4133BE0E52B23CB4F8753D0A8EAE3EC071F039EF1A8EBEE5CDC1BEAF235DBE08FD6F3EC3BF1FBF6641593EA6B8D33E5D3514BD4963E2BEC1159D3EBC9B943E8CB1CD3D543F04BF3045DA3E060000BF7407973E74AA413E678B953ED7287E3FE8A58B3E664957BEB7F7AABE3CE4E93E47EF283E94EB423E05C1BE3E5F409D3EE0B67B3B86A86E3C7728AE3E3C8B28BE2132D8BE382270BCD844BDBED8A82ABF12EA24BE1067263EB6AA2FBDBA45BB3E25B00D3F064764BE30C0333E34E38ABEB09325BF5B8DA63DB40FBABDA1EC23BF369C803EDD8EC73ECA262BBE5231B2BE5442BFBE74FE073F889BDF3E639812BE899C0FBD453F143F89A0A3BD876B533E24C0E43E01FB2BBDCBA6C9BD6B3C1F3F32F509BE816281BE09956EBEB681333D26D704BE6EEF13BE88A7D43E7E83DFBD426EEEBDD067D0BEF75815BE9662533F37369BBE9150343E0C9861BC63229C3EB62708BF22324EBEDEA3BD3E2DF6413BD9B5F9BD4E960B3F77E0183E10C334BEDA15E63D5F1316BE17E235BE6C8856BE3D71FDBE9A57133F73A5423E56245CBD724145BD31BFB53DA95DC8BEC589613ECE4D843E47725A3CCF7A87BE6187223D763AAE3D9E7744BEE08B95BE9BDF9DBDF7A342BEEF388D3E29E3CC3EB801EF3D2C87DE3EB1A4DCBEFEC784BE22E7133EBC69AC3E8540F93ECE403E3E52EBA43E5E60973EE5DB0C3E77DB5A3E0F71B8BDD595933D3BB6F13E183C5CBD0C10B83D4FDD833E6CAEBEBDF4380A3EB3DB933E4CE54EBE5A508D3E285BDEBE6EA602BE8E3F74BF24FAFF3D3721AEBE3158D03E01E71C3E9CDA073E3F60B63DA0C31B3EEF810ABEA860DABE6F8CAA3DE0F124BEE99C55BE0FB287BE64404E3E6046FFBEB6EA823DB333693E599FE5BDFA64BC3E2881453E94BED6BE4EAE2F3E06F5083F0460C7BE05A4DF3D2624443E5CF3CCBE7CE8BF3EE7A709BFAAA0D33D1D6C733D88C3913E635247BD79477EBE34010E3FA02B0ABEACFD5FBDF5AAAF3EBFBFD73EC52B30BEE7630ABE625218BFC69AC8BDD284543E38F13F3F8AA9BD3CE975A93E7EFE193EB0F3ADBB969E533E16C0123ECFAD84BE0EB082BE3F47033E16992E3F5E72483FF2F9923CED3F013EAEE8233FDC56663C82EFA8BEC79E35BCFCE515BE14F707BEDE10F6BC4417343EA161A1BCB9109ABEB4E72CBEF6D4A53DE0B51ABE0D9580BE46C438BE7D8CF7BD121F21BE471BB43CC9A0C8BE472C1DBDA3BE013E53265A3D20743B3E6C6394BDF282433DAE0C43BE1E63AE3E3C51473E5D97EFBC493752BEA364F13CD5FBA43E542C293DC98A133F583FCB3D9515003D3CCA89BE1EC8093F982529BE1283D83DCE825ABEBC21C73E06F798BD001A60BD50CBBA3E9672D53C83D6063E882C56BC9033BABEA62D003F9BAD97BEC966C4BDAF7409BEFBDABB3D9B99803E8660543C7E4C00BF7FF406BFFFF003BE2605C7BD30D3B2BE90FC9ABE8104BABE602334BD415862BDC86129BFE8C9173F61F88E3EBA3BADBC5F68AC3D824F433EE2B77D3D4A704DBDA6AA8B3EDEA119BEC53CAABE70FB0CBD7492FE3C1E66993D49A80DBF2F1A31BF7956283F342B3DBFE7CFC5BEAC5D0C3EE441FBBDF969CF3D4221D8BC70672B3E6A2A0EBEB3CEBB3E24552FBE635A05BE47BCED3BC304F83DAC314B3E51AE4BBE4ACADFBE92DCE83E2586073F32F18CBEE236133E32A361BEBD5805BDFFFEA83EDA49E6BDBA52CE3E0E4DE13DB8946ABD19C3DC3C957E40BF86CBCC3E828F2DBE7A6FE23E3ED0CB3D18CAAD3C48D9F13D46C770BD7A09B2BD816DD23EC70368BE4C2C363E251B933E18F0D5BEC6B8DE3C33AD523E7987263EF324A23DEBE82D3DCBBB82BE401A7EBA7D1BE63E0525A1BD21E737BDC9586DBD0C79483CA88D373F2F7F2E3F333455BC92C5DA3E5EEC823E068B193E8D0195BEF2751FBE40922A3E5CDC803DAE3CC73CD47F083F4C4997BEC316B6BEE206AEBCE5A3333EEF81F5BEF4A94CBE110503BDD500F13C432514BE4AB1013E601E73BE41DD9E3E62E82E3E1BF28C3E6E0606BFCE1CE23C018AAF3E1329A0BD62C8293C0847013E801F3A3EEC2F053EC26F62BEB4E01BBE5848093EE2E3BBBD3AFE70BE0748DB3E7B38883EDFB9923EDFC3843EBA42B13DAEFA80BDBCE5483E4888B33D24B1363E69722DBE473C3FBEFAE5AA3EF23BCFBDA88D93BED2FB5DBE36A394BD7008583D86D2293FCCB716BC12646A3E0A9679BFF8E558BEF65574BDB5D1123FD55ADBBE394BBC3DDCCAEE3D81ECB0BD8B8036BE5D6FA13EA6DA69BEB130D53EFF60823E8932D73D90D05C3B32FED6BDA08312BEFA1A563DF8C198BEE7EE20BE001EE2BD84EB5E3ADEC2B23E65DD023F4E2BB3BD26E0E93E8EA6473D2E9DC53EFDD6CCBE0718B53D6881FFBDA68D8ABE82B59C3EE8B4BDBD7CFCD23DBD1137BFD26C1ABEEBF84ABEC7619EBE2040D23D8D0982BEFD00763EABCDE1BEB222AE3DA3A21ABF6F4D1EBFB62E003B5DBE1C3C3766E1BEDE7E333F4D20163E3586A8BE555CCBBE6C6650BDE3C66EBC592789BD7C7F26BE50B3483C607DC33BA063993D66C52F3EA7DF3ABE82C8C93EE8C90ABE7684C53D82652C3B86C358BEF53AAD3EB13B8A3E1AC77A3EA5E5A73D683D0EBF5A4934BE2A3E67BEBD9D21BE0E6DDEBD7788D2BD4746B93E8A39BD3DDBB5A03EF36B853E5B5EA4BE2F6E333DBEDE063FA372D1BEAB5EDC3E8E6C913EB4CCC7BD3C4187BD3EE153BE0EF6963D361CDBBDD01C293E61A192BE6427553EE0D18A3E653E17BF584EB53E7311A23EA830733D21ADA03EA809DC3E967B5B3E29D483BD082C89BE1EC52F3E4D15BBBE711FE83DCA5CA73D27EF563E0319E9BD9C8C1FBFAE4724BEEEF5BB3EBC3DE2BE643F883E1DEB9CBDEDE1AB3E64939DBC839EEF3D1F4312BE59C8CCBEC633F8BD0385E63D387FC0BED09097BE5975063E4CFFEF3D48A386BEC30202BF2B8DC23E677F61BE2B3785BED1587F3E734F14BF1F49313E5672A03E4E9984BE2C1246BE26A1FA3B08A714BEFC9E95BDEA62FCBD8DF9D9BE25C5CA3D0E56013F46BB393EBC1626BFBFFA283EA76D39BF9FC626BE3F16073FDA8B04BCAA470C3EFE802ABEDB2B6EBECD64DFBEDA69CBBE8E0E2EBE9160A63CB2C2903EEB4416BE9118CE3DF58C343F668E8EBE222798BE7C309F3E33E5DEBDFCF99DBC294E8ABC50E9D8BEE9AB183F5BBB90BDEB3E893CCACE7DBD0846533E",
      torch_tensor_64_32_torch.float32_1: "0x040000007862C83ECFBEF2BE81E1BDBE373514BCB68E86BDC696CBBECC0FC73AF0E8253EB08E23BDA1467DBEAD77A4BECEE8CC3DC0B893BEEE3751BED8C418BD1ACB88BDE590B9BD4C4A29BE48262D3FA9007F3EF78616BFD00067BE06BD34BEF2CA3B3E73A71CBEC5771F3D5817FFBE8B44A03C91608F3DF65B1ABE991576BE54551EBEA7125F3EF8D53EBCA3488D3E1C550D3E066DDBBE2876BB3D78758EBEEF8BBE3E1109C9BE2EC5CF3DE8D690BEBFFD313E7FDBB43E8D93553EBE9135BE35E5763E209813BBD3F4D2BC6BCADD3E0907BABDDD7E40BEA39337BDA11F21BE7B1D99BE7F70A8BECA3133BE8418BA3EED9A7A3DF44B233E4BB3F8BD082EF53C09DF023ED0D7453EA1842B3E3B2EF83D22BD07BE9477613EE5149B3DB308E6BEC20A213ED2F15EBD228214BDEA699FBE58AEF9BEE20A1C3E33E8CBBE29E3393ED8811FBE4A45D63DB346AC3D1B96C73EFD46643EB52CD43ECB5BABBE87486CBD563AA0BED5A4A8BD1C88A7BE4AF1283FFDD99F3E12FE40BD2801103E80A868BEF0B0C4BEC599113E74353DBB854F37BECC20473E754605BF19F1863D88AAC23E894A013E74DF67BD52E72D3F9E6B9D3E409ABCB9885C15BF30FFDA3E45C4223E2F4E01BED771ECBC294C5FBE88D5823D78A8CE3E41D446BE91333BBF98F5F4BCD8E5063E16A18D3DFCB2633E561B7EBECBFC703DB8EFB4BEEC80E33DF810D83E86DA6ABE0C74ECBEF8F1AEBE23779DBD171708BEDF72A53D97D042BE23BA6ABEFA756F3ECDDC193EAEBC1CBEB185613EB90A293EE8EB8DBE23E1693D96955DBEC900C03E6076563D24FB043FFD371ABE58885F3F2736433E7ECD023FB280433E96637B3D54B1513E03C694BEBB3D9F3E74A5433E809A45BE568AE0BD9FCCD7BECD8B9DBD3509B8BDC71D1C3F776F6E3EB9D6EF3EE20978BDEA6C843C1E0EFABD50C18E3D2D3F87BED72D7DBEDEA4F33D50EE83BD216680BDB53337BF9A2EE3BDB6359DBB1FB42C3F9B91AEBE4E08F5BEB14B61BECADADF3E882D383D9E18E0BDA070A33E289E1BBE223C143F2DD0853E2DAB96BEE2C62EBE7E78D43E4E83C83E8B53093E86C4433E3442263F1A3C89BC7EFEC43D21C8D83D514A83BE53969B3E8971E03EB67B1F3F41FBDC3EE2F3CF3E24769FBB90D8C8BD922F10BF43BB283E638206BC9E9F92BE9EFAAD3E30D09E3EC4DE11BEE81337BE1F4799BE23C8B43C58BD50BC76FFAEBD3E36CCBE59268C3E619CD0BE56F691BEBC494BBDEEB3863E4CA9D83EC64FE8BE179C133F44DDEA3E3599943CBA74023DB6C9073E1BD75B3E6CCBEFBC175ED4BE2E18A53D9DCDA73D68243D3DCE0C3D3EA16DC53E030E5E3FBC2AF7BCBDF917BD47BCD6BE419A083DCF1E7FBE5E37403D46304DBC84FDF6BD1AEC67BD8A6F97BE892D9B3E9E13E33E0106FFBC9A21223E29DF23BFD851A0BE9CABC43E46908DBE2C8BE0BEF174E9BDE29A983EFDD8253EE00896BE327365BD060887BE62B784BD3CD0CEBDAD04C63E6716753E6936463E47828EBE30CE75BEC81A9A3EBE7CDF3E29DEB63D2B35D5BE8D68983EABC946BEC09A133FFB122EBEC82D67BE7599D93E838062BE5B3BA93E25D77E3E78DD373FB247383E09D1363EE7F0A73E5C1457BDCEB0E6BD0ACDA6BD9666993E1D8F7F3E85F3CC3E0CA222BE102C3CBDA60629BC7C52E4BE4F2CF2BD5C6485BE928773BD6EDBB33D5169103EF9469ABE2A801D3E5E787F3E476F2DBD2B7B4A3E1A3081BE090793BE1CDF063F1E64F53E66736B3E6615123E40BA52BE27FE9E3E59F2C93D385227BE80B6083B47E5BCBE2FF9B03EF32A693E138AB1BE64FE28BD61FADE3E1A55583E9F6243BE7219C4BE88438CBE38F58E3E13FD433EE85AF9BD82C1953EA64E05BE405297BBA6BB1D3C57E79CBEC93FDA3DFAAD043F4ABE97BE915B97BC3A98D83ECAC0523FF51138BE13A6A1BEBE519BBEAAE66ABD962FF1BE225D96BCF894193FAB4F8B3D28B962BEE67FD4BE6CB76CBE92F3363DD9D59F3E48369F3D48BD01BEB8BA8EBE58B5873EE69D983D5ADB283EEA5D223E04BA433CE8F35EBE40C7643E1243A1BEBF7C40BED06AB43BE819EA3D2704ECBD7D7B2E3E1E45A6BEE9BFE5BE8AA523BF0598FDBE0F5144BEA1CF4DBEB5E51B3E33F820BECAC0683E655B653EEFD1D8BE7AD9D7BEC74F2A3D85B8783EE645DABCC25BF3BD869BDE3E0CD023BFDC66F23DA443143E45BE2ABE6BFC833E4A5A43BDA260B6BDD6BA91BDE86003BE9E99D33EC76DF4BDA957CABE646F5D3EE8A0DE3CAFAB72BEA06972BEEC7D0DBF60CF05BE4019F4BDD309213EF67607BEC8B8D6BCAE10823D0CEC06BFA0663F3AB45AAFBE357F6CBE2AF712BF619F90BC180282BEB06DA3BEF0B476BEEC87453E14B1D3BEF1AE0DBF93F4993D107C1E3E1DE79A3EAC73033ED01C14BE052AAABD9C19F63C12DF823D9CDB5EBD198BB43D482BCABEA4C39CBDDFF535BEA44A113CAA2F5B3E5B6C05BF2AC022BEC3350EBF8C15EF3C4262393F3EC94ABE8609CABEE385C03E0846B83E3CE32ABE5E74203EBC257ABEC613113ED11DAF3E807FF43EDD14A1BE155D07BF547ED33CB724273E1D62B4BDB7719B3E8222BCBE0EFE3E3D0532FF3E8A73B2BD1893203E9B1AE7BDF949743EDD091E3E320C2B3E0070033CC8B9573B8901313E57E6D53D3D2709BEC6D9A73D43D5DB3C7EE5CBBE374A2D3E163703BF9CE5F3BC82EE753DDDA8D83E333EDCBE35EF97BDE1369E3ED07A3E3E1E8714BE8AFF9BBE8A4536BE8816C5BEB5B23BBEB182E43D2EB4173D9FC68D3EF6A2473DD4C941BD5ACDD43ED4A18B3E09D5CFBD91EA553D844F823E4439103FCF8D4C3CA158AA3E90DB103E3958373EA654853CA8DF033E5A4AF0BDF8140D3DC465CE3E62CF913D8D00B53D3EE8A9BEB968E43E31E04F3ED164BA3CBA48B3BDA26D893E9284D43EEBF02CBFA2EE23BFF7DF7CBEF9D8343CE47DF3BDB98B6EBDB1E0E13E1DCE003D53B5353F5E8CD1BEB1DCBDBE72BDDF3D6A164ABD5EE48A3C30AD88BDCB391ABF4EA8BFBDA24317BED092253FDB593BBE88C5AEBE830506BE6933E33E2F0350BEFCEC02BE8419853E1562213E11F8D13E38B9A7BE807B76BEBFA2653ED41BA5BD08FA7D3E86B01EBE29C2623E20BFA53DD292993E4D85B4BE5BE4623EC061DBBD1A3E50BB45012ABE5A4FBF3DEF3E453CC0DA043E39B135BDDA8CD8BC656E0C3F56DE4B3E2F4932BE4761403E324DBABE97ABB53D2B208E3EB8A990BE02D3C4BE8D0139BE4ACF31BDFA4AA23EEE7A673D4F15213F71EC143E9577E4BC5251DBBE00C9C1BE0504603E4F3649BE6CC5ADBE1E1B153E9E9F83BE92311F3EDE7EC43E3E7352BE6317703ED9D8573F7A94D8BC66A28F3E8039BFBECC6A4C3CBFC470BE6C1003BF58A9A0BECECD933DE30DE7BD6D30D93E0A15DEBBE868903ED25CD5BD27E4A03D6E0CC6BD2D8ECD3D6297073F553322BEE2DA843EBFC666BEEB45A43C005C7E39FA65F33EFDB7483EB08B5BBB50471B3DC8520B3FCF2CF8BEC061D33B2902FABD4AA79FBE9F93A53E3062D0BE8515CA3D8E0BE8BD252D85BDBDC3923E0FBA2B3EC54FBFBEA9519FBE8CFAE5BE5C789EBDFD73D9BD1F0468BED78B5A3E0F2B973EF483BD3EB59C85BE587007BEF016BCBDD38306BE68D2A23E7CC3F13E70F30ABEE84409BF4094EB3DBE1D603E82C3453E670ADCBEFAC625BF4A26803D243007BEAC308BBDAE542EBE774B8F3CD4F32B3F5A9BF6BDBFB45C3E8C29D73E441559BE362FBDBCED17CF3D2D6E1B3F7D7B643E0EBF003E8A5DFA3D8FF01ABECEB22F3FD1E13EBE0CF247BDBF1421BEB477273FF1F5223F22E8E03C28E511BF3AD190BDE11F88BCBC80FEBE3E66133F6E52A4BCE5F9543E8937163E4BDEB3BEAEB62ABD897E893D7881F33DD182DABD1D29F53E5DDE223E7756E73EBC5B2CBE3EFE7EBEA4D7493EC1E2E4BEF98503BF4EEA81BEC39E2DBF51450EBE3C5A243EA32BA7BDC6D329BF28F3B63DF8E9643E312FC6BEC100BB3E2264D9BE0E08643CB8D70B3E2DABE63D3CEFD93C0C5AAE3E388AB73D53CEE6BD64CED33E4193DDBE2A7B14BED001213E6754CA3E36D6D8BECA4DDD3DCC50463EEA4FB3BEF152FEBEF8DB16BED2905F3C0242A93EC1B8963EBE409A3E5E5C113F2DA589BEB6242A3E4D8EA73E876F11BECD11CB3D5FD6043E22A7213E12BBF1BD0E5480BE40217B3D46F8983D175DCF3ED941393FBAEAB1BC3DC9363E74108C3E67AAF2BE5E54623E7B059E3D6F1703BE86EB6ABE84D892BEAEE722BDD09458BEC435D43EC3083BBED2578C3E2C556D3C069DDFBDFC5EF6BD498163BE80FC633E8937173E55A8A13EB92395BE40E1983DA2ECAF3E61CF8DBDE2B15DBEC04F53BE1ED1A73D45FB52BE4F08DEBC1B54F0BC19C7033E2A0F80BE36BF113FAA2F0C3FAA4413BF6117103D842DB63B920C00BFC10B743EDDA5253F94BC2D3EA168EDBEA2DA85BE006936BED89999BE042299BE86A2FD3D1200843CF1B3A8BEC639FEBC464F1EBF3E956A3EAF30523C3CE69E3E0AD2B8BD1903AD3E83D306BFE8E9F93E2B16BE3EEE4E853EC5A4983E11E8443E1621C5BE16A983BE1C5C18BF46CFC5BE2010BF3ED5103D3CE4C46F3E063AE3BD448DEDBED6C1A33C99CAB0BE616CCFBA56FD13BE6CC913BC4083C5BEBB672A3EF380E3BE527FAA3E14CF3CBEE476D53EEC9FA13D0B2095BE30BC163B59EC503E3214DD3E7A5D1F3FE97C7ABE0800493E9849BC3E7CEE5D3E7EC8B2BE0B4A023F63BB903EB6151DBE78AAB4BD01D5AFBEFD4434BE9228DD3D8582A13D4F48D5BEE303B43E17D5A3BE931E1BBE2E50283D485C9FBEE24924BEA9CCE0BD64426C3D01F542BE826E2FBC8AD720BEFAE3CA3EB114C23EF8EEE3BDC81F3A3EE016FE3E9BEC2B3EBDC33FBEE9BA2F3EC64050BDF9DE3F3E352BBD3EDCC2AABE1592783ECF3A193E85EAAABEB44C183EB4A9893EC022893A124B063F59D9173FB6B9453E7845063FC5B59A3E3528BA3DE05A18BE5C112F3E8D63DB3E1515FD3DB86D03BEFD26C13D3574B93E2447313E8D1B86BEE7A7943EFD95BC3E8A05643DEC59103DC9ED263E624004BF9056D6BE7DDF33BE14D795BE4BBA92BE47C1E2BE52A306BE87CE1BBDD88406BFC29894BEFC48963CC82779BEBAAB983EA826033E46243DBF2D24953E960388BEEA171F3DF84F003E527F043E167B0DBD047F27BF054E303ED156553EF11B9EBEF1BF28BE27B97A3D2C8AEC3C0F08903E9425C6BED4A9B5BEF0D718BA1DC66A3E55B59ABE662A80BD50C1BBBEB9108BBEFCC8A03DC88871BE8AAB2D3E2A69B0BEA4DB5C3D5E8890BECE9C243F3A77C1BE8198E7BE40766F3DC74E53BE24CCF0BD1CAE88BE71D796BE09130EBEA5C7913ED86AFFBD7535F8BE01DA80BE2C98423E6BD2B7BEC330103F53517A3EDEEA2ABEC16F013EE322E53C03FF3E3EB424093D448659BEC8224B3E0B4A5F3E053CB7BED89794BD04F1E13DFF6296BE4718CEBD5C0C91BE8A2BF1BE4E72753EAC2C3BBE411B433E9EA19E3C34DD063DFA8EE4BDC6B7B93E275D453DAC15583F1001E83D65208BBE1F6C623E2D4FDE3EE0823ABDC4601C3FAD5DAF3D70BBF63C7D96DABEE849AE3EF44109BF3EF7283F3142DD3E10A1973E6268A3BDE6FDC73EA71D4ABE2596923CC0E1ADBE21D1373D2EE2D03C4419BC3ED09D503EA770133EA9167EBE69CD70BCB0DFD13E769CA5BD635DDB3EFB50C73E7F2897BE6C05AFBC35E810BE9717E0BDCE26A33DC67818BE415D543E3CD6B23E69225C3E2E3E6B3D5DDBF43E3427EEBE60777C3E9B8B0BBE3CF3D03D7E28C93EAF89E83E263BE33D2AA9703EB8EB9D3E9808B53DF679C73E2CE698BDF075BABD3EB367BD89604CBD827899BDBEC1823DFAD1CC3E57C686BDEBA4F1BE488EBD3C90F5D03E89DFAEBE0E1DA0BE824BE3BDA4E155BE751CE8BD2B8C73BEE96A98BE348C063F3DAD183D9BF12E3D025DD73DAA31AB3E807EA7BEC0DEB43A4C4EBB3E358DCC3D30BBD0BEE81D1BBED9602DBE6FF5663EF90F6CBEE2F0853E98C0C13D6290E7BCCA7BDEBE740F703EE95702BFA6BBBFBD7B71DEBD5BA92ABCB2E66ABE05BA223ECA32CABC1BDBEBBDDE2C46BD7EA5F23D35A33EBF53C63D3E11CC4E3E7A79D33EB078F33A0790023FCEE4143EE1D2DA3EABD6A7BE5C1DA5BC6F32803ED26010BF81D3E6BD786FA83D449A243EA0383CBED668ABBE5CEC023E6BFD6FBE92587ABD37726CBE09A1F23E87B8853C1A2E4FBE80377ABB085E103F312A28BE502646BEAA76323EB2DFB3BE5C35C43E42242EBDFB4312BF145AB63D93720C3EC9B196BE0660B7BED7F49C3E1842443E48ED893E28D834BC2CAAA7BD7D3A973EC0119EBE7D46353E9A61403D00CF8F3C7B04A6BE4CE0C1BE9EFE5ABFCD16FB3ECB7C94BD0C4587BEBC8BD6BE745045BEE61C863E70E1FF3D48F2073E0C763EBDD636ECBEC58E80BE3E7C943EDC745E3E346CCE3CDE59283E8CA4A8BE9AC659BB65C4CDBE84B6E3BDDA25D43E4E91183F34CCA13E1E343BBE9A872DBF801E6BBE545E813EB3BE093EC122DF3E00AA1F3F4C78F7BE7C37D8BE7867233E5755593EAB4BAEBE84726EBE16B73B3D7165633CEA219F3C57C14DBE74FE063FA71ED4BC12E33B3E9E23D63C539FE3BE70CE65BE4562CA3EB5A58D3EBE8AA1BEE0A5153E8809B3BBC1239F3E86E1223E3DE90BBE76F409BE5A1AC23E1F81083F56BA4F3EC7460E3FA19A353EEC467D3E9E0AFC3DAE96813CCCA7A53E4136893DB03427BF866607BF45E01C3FF980C33D6CBE1C3F14099D3E3E312EBD1941233EB385A7BEBBC9553E668B84BEEB63C33EED0002BDF4AD40BCECEBFC3DB4D5BD3E616058BE68D1A53EA552E13E27F7D7BE6C777A3EC9637ABEFC845DBEE32BE63EACC182BEDFED20BE11684BBF6E60873DE8A3373E26B6A9BD83AA1B3DCD15D2BD5879383D7F39C13A52A21DBF5BA30A3FD6BD90BEA79EA83D19C00D3EAB239B3D3B36B5BCE9EA22BE13896F3EE1F1123F9302543EEAA0EDBD6CCDFEBD509C663C95204F3E96FB273E374A96BE60AA19BE38BE063E618F6DBE0ED80DBF6F61D03E691D2E3E47B4093E5A86CABE1EF2EE3D1239293D9904853EE911A9BE9EF1A13E2EE890BEFC73E8BE818DC73E3DBC893DD9B8C43D2A2F163F2A10DBBE74E6EB3CF2AB1BBE4A6924BE99CD81BE6E8542BE501B16BDD5D0ACBD82B8AEBD190083BDFBC8BDBE4916B13E9630C43EDB06B2BE868C58BD8D67CB3C60660A3F9D14883E11C0873D2171BF3EC4417D3E63A7B7BD221E2FBEDF358D3E71FA173ED9179ABEA096A53D54E88CBEBDFF093D4FC5FDBDD2A60DBD4142E1BECBBE7DBED4B4F93E0CDA043D0C4ED33EE53C0DBFBEE77FBEBACB083E713BD6BED18401BE99212CBEC697D53DFD3623BF709D6E3E322FE4BE60A591BD6298C13D8663DA3D75D321BE1AD20CBE1830D83E03315B3DE2113B3ECA132B3EAF16203DC7C79EBE5952D8BEB4400ABD6AF20ABD887DA83D96EFEABE16EC223D9C0D57BE4B2E363DF3DBB6BE2058AC3E06DBA9BE9A8C2D3DE217013E4EF05E3E014646BEE29FF8BE600ADBBDE643DE3E2382C7BC7DDB80BE10D516BE52790EBEB34ADDBEC70542BEBE9AA33E90D2E7BE0FA2053F7497ECBD58B2A7BE98B90A3DE73822BEBA189DBD715A2ABF7C2210BF74AA1DBE291B323EFE5E03BEF466AB3D1D93053F696BF5BCC38BBEBE77E1973E07DC223EAF95C5BEED09B83D9582303EB48E61BE165A283CE4552D3E41AC383E41EAF8BD4F0D55BEA41E4D3EEF4C64BCCF259DBE5DDF823E27C3823E849ED2BE9003DFBE2B3546BFC859593E140237BC85C321BFC10A31BEE2222ABFDC1312BE56A68C3DF37B8A3DB3B9B03EAFC2CF3E87D35ABE8105023EEE92803ECD29093D466CB93DD6BE2A3F08C30DBE104CCF3D1093823ED8CB153E54C9F4BEFDE40ABD672755BDCFA71EBE2B079BBE1B71D5BEEC39DABEE5D50DBC007DB23E915920BEAE153BBE07C8183E8607053E4868E63A74ED44BE0545573E9ED307BDBD9CA0BEDDA5243E7002943EC69C973EA776F1BE772827BE350B79BD633B38BED3CB113D55010FBE0F3BEFBD34CE433E52ACBBBD79ABE2BC4E69943EF2A223BE10BC933E8A84B33DE89C8F3E50CE1C3E0003A1BE40778ABB5CE5103F45153F3EA398983EF46EC73E73C3DDBD40F783BE482D68BC94FAA4BEC6A72E3EBB0AA43DA51C57BDDDA821BF0CC583BEEB30013F4D3F5C3FAD719EBDB74AA03ED0DF383A4DFC0CBF5203643EF158AE3EBF93E63D9EE09C3E21B7C33E8C7BD63D55EDD63E319085BD52074EBDA8E4B93EF0597CBDB92C36BEE7148E3EA70E823EE11AE63DE830FEBD474FAA3E0139B9BEB0A304BCE389B63EA6DAE5BD070D843EB01ECDBDE47A21BD6C0BDE3DAA64133E2C28363EB7FC53BD7EB05A3EAF25D2BCA7602B3D2BDA9B3EB494973E36B3E13E57C517BFD53003BFF1C910BFBD488FBE5D234C3E0748D33DBE61DD3DEE2AFCBD046E943D5C219EBC9C4691BC17AA0C3D0D92693E78B056BE5ADA71BEE97C313F72F7AD3C4C5033BE01CF1E3F26AFF9BE3BF5B0BD633335BE5D72753E25B1B83CDBBC3FBE93CA04BF6E8F7B3E637CF63D7692743E999489BE9D8BA7BD5AE6043D05DF1DBE43F72DBEE25D5CBEFC1703BD671433BE20E8F53E2DEC87BD3421C3BD1226AC3D057928BD00A74D3E64569F3DB8B3E0BD2A43BA3EE1F4B8BC7CE95B3EC77DB33D3BAA23BFF9CCC53ED2BFBF3DB2ECC03D54C7DEBB9E7785BC6A61E1BD0D58C43E2C6876BEC6B0A63DAB5F9D3EA77350BE2BC322BE96E34ABEE24A513E17A5A63E04239ABD3B9803BF56A3523EBAF2C9BD6A26BBBE67AD083DBC45A2BE7CC1FE3B148BB93E3957ACBB30398EBEB2DC233E70DAE33BBCCAD83D6311A13EB550803E5866EB3E304DEC3E2C1CAABE98BF8C3E4923783E5BFE68BFF666CD3DF29E8C3E8ECB16BEFA49A6BE15F5B03E103DDF3EC6955CBE848A333BF94EFEBED1707A3EA647D53EB66033BE8AAEC93DDE63493F797002BE3289FEBDAAE0173FC864283E35E71C3E5D907CBD2F10BABD2875E5BEEAAE27BEBB7AB9BE1AB6DCBDCFAAC5BEE9E8B43C82BFBC3EB00579BD77F913BFCC7A3D3FC0CB6D3D1A765EBEA3C2C03ED79C6E3E7AF964BD7B56913DA449A53E7426D1BD5F98383E4AAF8F3BD948B5BDDC0B17BED6F6B73EB59CEC3D6E9D8FBE9AA8543E1FEE2D3F59DE87BDCF4CF7BEF8F2C13ECC3CC53DA71746BE4F19533EA4A549BF565D243EC0FB3ABE6D7DA1BDDA00ABBE46B7A0BD6C533DBE0E9C2EBFE19F0A3E5D06943D04DC193D04E0ACBCDDB8B2BE78AC9A3ECE2B5C3E7FB2C63E3D0AC83E9408D73E7CE3A2BD398A823D860916BC9CA3203EBF5808BD22184C3D6C092CBF42A003BD9CEA723DC05D423EE5D9C43E2B59A6BE119B2A3F5CE9A4BDD53166BEFBEE98BDE32004BD93CC14BD807B163FA04E2CBF17DC423E4A33ADBDA0CAA6BD7011243E26D25FBE947ABE3D59269EBEAE162E3E6AFFDEBD6A315BBE21879D3DBC5B44BE3AE311BD1C98BFBD955382BEA232CB3DF15AEA3E24FA093EA180913EFBD079BE1E6A31BE97D627BE86B4BA3E8417C33D447CAFBE9E1CAFBE0C445D3E2E2FD0BD1263B2BEAB8C423D053C653E6BB9F7BEEB883FBE31D704BE205A063E8E0CDBBD5CF937BED26F84BD2462CC3C7D2F08BF9CE37FBD93AC07BF1D26A53E9393F5BEAD6228BE2138BC3EB638B9BEA4E189BE6AE23C3D2329053DAA886CBCD6C40C3E99A9EB3D8A0B3FBE366BDB3D273396BD04BF393E109E743DCACB76BDB1FF913D385CB63DF49066BE10F4BDBE76178E3EADE182BE6ADCACBD8CB193BF7ADF51BE078311BECFD8E93E495BD83ECA50273D7093103CE39D18BE83A08BBEEFA0BDBE6FEEC9BD8484883EF8D8DEBE3ACD16BF3CC28C3DADB996BD6936FBBDAFBDA93D979D21BE0E4621BEC891CDBD3AB0783E5B788A3E1611483ECCB982BE12D3BDBE369B32BDBBD1223E02B49E3E816FFCBD907B5CBEF0C28C3EC2A069BE5643D0BD665F1DBE4636C93E5CF90D3EC6FCE0BC0933C0BE3EA1863D1497E33EED897FBE5FEE1F3F438264BED91DD93E0C8102BF1AAF11BF1C1368BE68018DBE925B44BE817D563EA94881BD4E15283EA8017BBD595B0D3FA4EB563D14A7E1BD64AF7C3E1C05653CF405B4BD539E42BEC6BFE2BE8F37E73E7B3584BE4E000B3EC3B5A23EA8D42E3E60E929BD4F9226BF0A875FBEEF3E2CBF1DAA4EBF220432BF7C3F20BEA098EA3E18996E3EEE4590BEC40C343EF24C813D52CCB9BE2B5331BE527E8DBD9A04E9BE8914E33D43062CBEA7FCA63DD1CC483E42375BBEA5F468BC8B96A9BC9A41023EC779E13D3CBBEF3D2C31E33D204EA3BE7AA0DFBD15DEA33ED6DA8DBEDF3348BE7C8780BE0C70323E57E92CBEF409F0BE41AC1C3E2BBC113E362921BE89C20FBF38867DBEDCAC0ABEDA80953EC5A2C9BE64B360BE6A7C7DBEB5C155BFC5AE0F3EA7323EBE518B493E4C8F3C3FD13BACBE1C570C3E76C762BE40AB5EBE8CA030BF14C0C13E87D9043E9CFBFFBD7D47FA3D04BBAE3D06C68B3DC0D98BBD42B9323E98F825BF710CEEBE751E9ABE898A0CBECF9D2B3E6449B63E98A77E3DBE5807BFE5B42B3F7AC1033E7D8ED2BE7EA6A93DF1120FBF06B1AABE6AAE87BEB129303F7E5E17BF6330883E31D84D3EFE6E8C3E7E20413C5B87C33E089F713D87D996BE27BC79BE6F1988BE2AF6A83CF792A23EFE13AA3EA124EABD5DA828BF88D5DA3B1A8E06BE3E76A9BE24450E3F060B15BED85B6CBEC85B25BC371E5FBECF587A3D6D952FBEC27B4E3EDF0571BE9E2F50BEEF982ABEBA319CBE838751BEFE6FB3BE62FF87BD8938C9BE2223E43C06D383BEC9E334BE05DF76BE61E7A0BE8AFCE23DC818083E2FDEAD3D1C9F3EBC0B8909BE8EB7EDBDDF2D26BFF618AEBE6D5D583EF63C47BEA591C43E910237BD2223BDBEF555D4BE35B044BFEA666E3D6D4E643E1C53CFBD703B8CBE3C7FD0BE132D4E3E2CB4E039D6FC5EBE22DC403CB3D99FBC03598EBDA7551A3EA278D1BD1B06363E21CA363E082526BE540F5B3E0AB2B9BE184D193F8D062EBE4D361BBF63E43C3FEA80D3BDDCB6BABE2D5A46BF0CE806BF1F5F85BEE28A9BBEC816C93D924C29BE6D5C183E0F6C64BE10E23D3E1242303E711CF8BDFCF721BE1C81EDBE9691CABCC19E0BBF2E01A33E24C47E3E135053BE4183163EB3F49FBED17D01BEF848EF3D83CD053DC56677BE1CDF823E281E7CBE6B20A83EB7B18B3DEADD5FBE59AAB13E88A1C43E66B6303E8B6586BE1F5BAC3EFC50E53D544DDEBD2863D73E5FD8D2BE182E323DA92E89BD5134B0BEE3756ABFD189CFBE4320D53EC52EE9BE9AB21FBFB41C2CBF5CC925BE6080E93C47162A3EDE3497BDC87FFBBDCD9687BED8E5FE3D9DBDDF3D2E669FBD7240423E9038DFBEC199EDBD1A38A43D261E5F3E5D78803EE569C8BD77FD223FC96799BE96FD1E3FDB1B063E10030EBD057B413EB9B2FB3E81B8EEBE8877E3BE5C52503C6C9966BE4B83833ED8DD7B3BC55FC3BEE3EEBB3C4349E93D4A0643BE06DFF9BD6C7A373E0BE21E3E",
      torch_tensor_64_32_torch.float32: "0x040000006C4792BDC9C02F3F4624003F358240BE7B37FE3EB83B0E3EC024233E3CE5893E130AC13E1B9E863EBFB7E33ED96C9C3DA1447A3D20304BBEFA61BEBE9048D4BDDC10A93E9B44A1BE92B443BEDCB090BEE5A1DE3EF9E6AB3EC9DF843ED3DB503DC46CBDBEF67E6B3E3C601EBD6F924C3E45A05D3EF7E202BF130FEA3CDB01CF3D7A5AAC3EB03998BD640DC13C36A6343F1BC7763EF4DA2ABEE113A7BE7EF30C3F046C34BEF65294BE04FBFF3E1198F83B527962BE1F85CBBEFF67FA3E756C113E18FE5DBD4786853EB6DB01BEE9C4F8BE968BC5BEF63811BEDF0D11BFBADA5E3E8ED8B3BEDC2313BFF64C29BEC4EF4B3EB6FD803EDC6A103E930D8DBD132BAB3EA16EF33D1861943E51FD25BE52E4DE3E8A2B173DFB3908BE0418863E0D33183D39D6DA3EBD4096BE77DD76BEA5C3313F023EFDBD7411C3BD9A7F893EF67D3ABDBA0938BC00242BBE68D8A4BEFC86403EA936413F80392ABEC2446EBEF4ABC0BEA81B213C6444C9BEAA0EDFBECEBD7F3DF89FBEBEB22FABBDC03A9E3E12ECDABE0A23103F5D31B9BEA2B22DBE89D72CBEF04665BE4A1E0F3F9F2A2DBD562EF0BE4435D73D259A62BE59D8D33CFCEFB4BEC90408BF3B92AF3EFB848A3E2E599BBD4E23A33C17306DBE8C9A373E3EB646BEBE692CBF762032BDB227B83CC4ECF93E1D19913E8B7C803ED1CC0C3D52101F3E3D2E92BC73C8863EB6CBB33C9D4ACC3EDE5928BE1E0AF4BD9B7EA2BE47E943BE8932EDBE7F9F903E6269B4BD0BCB8FBE38C8213C8F41083EA9F09B3EE14B12BF8AC66E3E3CE081BE1D312BBE597293BD30A34F3FAEBA1ABE0229033E92BB313D97F7B1BEFCA9CCBD3B0B12BF7BABDEBE3F951E3EB789BD3ECF93CC3DFA4B0F3F9FBC943EBFCC6F3D0F30123F089C1ABBA91F5E3EC0C868BEABAA563EEB84823E6E9A1CBFEE5D7B3DC43A0EBD2EB9843DF36303BF34481DBE432B21BE21A6A4BECE075BBEE4782B3F443234BD5A34783E9DA4193EBEEDFD3C4207633E1670C53DDF5490BE346B6A3C5D0F90BDA3140CBCCF3BD4BE0F7581BE1243FDBE85D3A9BE83DD90BD1A31B03D682760BE07C3AF3DBEE2B23E2CE0753D8C49A4BE86059B3EBDACBA3E69C1133F9CC686BE1EAE843E669147BEF055B43E91E2E3BD946641BEA0E6F9BDBA8F9CBE5A3646BE7ABDCDBCC781A23E4EF643BC170DAA3EAAC5FDBDF2913C3E7B3F35BEBAE6AD3E7A6F2BBEB643DEBDE9E311BF8368593EEB70673DB7DB5FBDBA2DA8BE2FFBBC3E762BF63D9C5C523E35C0E23B8E1D21BEA6A8E73D53CB18BEBCA3393FCF79BC3E08E985BE019C963E2BF21ABE2082B03D85DEDC3DDCE7F3BE398945BE30EB363E18A62C3EC6B499BD3EC550BFC4D0CC3D51DD0FBE9A6FA3BE261FD53EBB70383F5F13D0BED2A20D3EA844353F8EAE203E023CF33EBC8E71BE8E577CBE023C9E3E7104443EBDE2F93E8D30ACBE76C114BF234DFC3D6897CDBEDF63DDBE45DD1B3EC5B8A13E282F023FD8735CBE7C74B5BD5837793CFCF152BEAAE4ACBDB8C5C33E556D043F8DD281BE83A4A4BE2C6C88BED860453E08C8B4BDB1826EBEA5A291BE1C010FBBA5F54A3D6AAED23EE7BFCA3E5A4B3CBE2EBDACBEBDEB5C3E7615013D988E9CBE74A19BBEC40574BF2724253E65F93EBE379C593F9596F43DE0B93F3D573A423EB3AA46BD104EAA3EC03294BEE3EBA1BE20E983BEE4E70B3F3BC2233F7AED213EE0A6EABB216EB4BCF5AD1A3FC0F380BC3F6CD9BDD2BB953E9EB9B83E1F670ABEABD6A8BE678E963E5E7602BD70B2103E87E987BDB249813DA055143DDB30B43DC23868BE044EA83C24B0C73C489ECD3DEED3143F5BCCFABDC4E41C3F255D81BEAAD9FC3DF987C2BE4AA7B53D916B543E50F58CBE6CC0B13E44B3B83E4DF7C13EE6E84CBE98D750BE9AB089BE4BF802BE59A6053D8191A6BE1F7708BE88FDA2BE4E7C143F4466F7BD7684353DA267D0BC54CF353EB0381FBDCF2A11BE5550B03EF97C933E718D08BF27775FBEFCBDAFBDA1D8A1BD3591433E5498123E5D415FBD11111ABE1384D6BDA6019F3E2FE255BDFEB3A0BDCD4A81BEB711D4BE0E1741BE77F0233E1618803EB785BF3E47694DBEA690BA3DEF8D0B3E87D1FDBE38632FBF9E19153F3C3A283EEE7C27BE3938F7BE76CC6E3E39E2EFBD59A24ABE49B12FBEABD328BE1185073F3F2E4B3EC6CE61BEA8531FBD7CADB1BE959E95BDF65089BE8A5D81BC45E576BEE8F2AE3E8916423DBE55083F8878053E5956883D269CB13EEC71D4BEB067FFBDE905E7BD4AD8B03D148897BE68BEA4BEFBBCCBBCB62D52BF05059ABE448535BBE384CABD45D0A33E1438613C4C986E3D251E93BE52CB17BE53EF9EBE5687093D6BCD963EA426513E7E9646BE84BB923DC343233CAE7386BEB4D127BEC7755CBE836C87BE6F4B0E3FE889BFBB64FC74BD316E3BBE2C0AEEBE0621ABBE0464C33B5F062EBEF0B39FBEE7A48ABE512B79BDC9361C3E2F2EDA3E1DBFF13EE296FFBE258751BE9AED853D3328C5BEC73945BF7D22ADBE040DB7BB80050EB9AEB1433CBCAA5FBEC50DB23E3D71043FE02C1EBE10779A3E0DCA083FA096A93D6958163F49880C3F281B0C3FCC2DBC3E63AC78BEEC19423EAF14913D34AECABE017B58BE18CFC83DE0910B3FE6281ABE7BEF323D410D923E7D64A6BD321A983C5ED0AE3D27B8913EC3080BBF7B114FBE0E669ABE7BA9433E61CA98BEA28BDA3D2F6A1FBF4386C3BDD81F483E6DD3753D1A58043D94BBB33D4F5376BD4A07BCBD5BA770BE6AA5833EB6293E3C13FCDBBD20DF5CBC424597BE1292213FAE6CE13EDFFF243E33C94A3E09BD2DBE1B8CDA3E2311F1BD8B5A9E3C1942663E9A86383ECBB6FFBEFCC2B5BE80A6053B9A87D7BD090DE1BEBB8620BE6EE5C23EB068293E9EA560BE054AB8BE2B53273E909A46BEFCE8CD3EADAA4C3EC9DBFD3D81C8B73E4D2DE7BD4B4B263EB778F33DCA97AABE6C6A773D6C046A3D89FBB0BE2A9C90BE1207E73EE359BE3EECE0BF3C1430693EECB3D83EE397C0BE3CB700BE8B8CC6BD99B8013E8067433EECF208BED2E924BD49111A3F9C61FBBE628180BEE5FA113EF20091BE4A3CBA3DB746DCBD555441BE899C2CBF5D7BADBE0896AFBE75FFB63ECC80BF3E51D9223EEA20B3BD652536BD7AF7B33D11671BBD3D85DF3E1400BDBE9AAE51BDB6E3CD3E4B88E8BC20F63DBEFE09B4BD637D40BE512C89BD6E4CD63E2F81873EB93D173E81150D3F743B29BECB57033F16310ABFD80AF13ECDC82B3E86A506BDEE830A3E0C93863D016EFEBE0A7B963D3F4C2A3E970F303EA1B841BE8C1A843D6815CFBDD033E33C575B9E3E45B4F8BEFF080CBEE0B1173D354CAC3CDF4BAA3EE13BCEBED18CC93E14D279BD74E5493F4BBBC33E4B8B13BD3019F53EF41D69BDDEB92FBE8571ABBE30817DBDFACFE53E3496C9BCDE71DABEDE7BB0BE450601BEDCD09B3E2415E63ED069173ED3C5B6BE2BF10ABEB0BED3BE2CC7C93E732B5CBED848923E1EDC4A3EC1E9113D188E1E3E417742BE757EB9BE55EA44BEE69F6ABC918CFD3D7DDBB73E42E8FA3C8F66443EA2AF97BE8232893E85B4AD3E7C2C63BD09FB843D0E23E33E0E924ABE31DBBD3E81AFEE3D221D7B3E0232D1BECA0DBA3DEA20FABE89BC133EA21D7ABE858A8A3ECC05383BF2D99B3E5450F03D71A9A73EEC49B8BC9C99773DF29B513D87604E3D339F8EBE734A10BE5DAF403F77F8853EFAEC7A3D2CF0AD3D511FD03DC46778BD759818BE3D0F823E037A4EBE1878EDBE7414E4BDC0053C3F2249EE3D53A10F3EF3D7863EA18DB9BE0020113EB10C62BEE991A53ECDDF3DBF5239903E844B28BF7DAE323D3EA37CBDF77CE53C1D5001BEFB6C21BEE951BABD7845E5BD5E2226BE0DCF733E40F41A3F6999793EC0503FBD700473BEB9228CBE2631C7BB7A56C8BE4DFB8ABE7ED1E4BE0325EDBC3AF29CBDB1BA7D3CBE64ACBC14F77F3C621FF73DA2B6AC3D23D967BDB0E398BC6E576D3C6053863EF2D306BE3BFC47BD5E421C3EDA08D0BD5522DE3E47B8C83EA0822FBECFB19B3D44C9E5BCF1909F3E02B816BC162F8B3D32C99FBDA7437CBE5BF2A2BEC5D16A3DCA803D3EBF36D43E32A96BBD949F6ABE06B9E4BEBA6EA53B66CD8EBE7076C2BE01A02ABDCCAEEBBDC9E633BEFDFD07BF4CBBB23D1788BABEA09232BE26A645BD98403B3B8286E83D7E72B13D4EC108BEE13A8C3ED7A2DCBDC447033DDC707DBE8DAC1DBF172A173EE67FE13EB9FA51BE641DBABEFE3451BEDFE61EBDA9AF9F3E59A989BD09147B3E518D043EEB1298BD50E74D3E0F29FD3E2044653E2ADC5FBDCA23043D29708FBE507534BDB049453DA61468BECEA2853EF283023E4923E13C5314513DAC7C14BEBF4D1E3EE989C93EFBAB563EF871A73E5059B33D17C965BEA88D613E85A836BEC91EA7BDA4CF75BD36EDD53E68E3293E61CCC0BEEC9AC13C8A24E0BCA4DB043F8B6906BED348193F0B5446BED0BB803E6EA78BBE4CBC82BE1CD2D7BD26BCDC3EC4C037BECF70DF3DA70AC63E19A309BF22A10F3D3C643BBE63363E3E91F4C33EF0534ABAFF850A3EA537E63D7B5508BD5FA8793ECE9FAC3E8B7D36BF74E01EBEDEC1703EC06FED3D0EE596BE1EF621BEF77F9C3EA7D081BCD061AEBD28879D3D733E66BF2C22293ED7301E3F9817013E99C09CBE00882E3D38FB1ABF94CCAF3D8C3780BE752441BEA62FD4BD7670E33EF9F02C3DF5C46ABDBB9B9F3EFEF1C5BD3BF396BEF1FC01BE4C85EA3D48CDFD3D4AA3AEBE3E8F01BE8E361C3E3AA4743CE1C7293FB07A1FBF01A4063E02D407BF16028DBDC7C6083E650ED53D161DD73E0829443DA0014B3EFA418B3E0F37CEBD8F95DE3E76B3053FCA000D3E69D782BE1B5A653D6C7469BED8913BBE8332483E23FD94BCFB36B9BE7058CCBD8203033EE66303BE322F993E2ACF11BE7835073EA9A2B5BE3B31C5BDD4720EBE44AA1FBE80D897BEC493F13CA456E9BEF12B3DBE7D4CDF3E7C131EBE4E5A4C3B48C9ECBEAA309DBE080DD43E6081A8BE440C403DA2B1D3BD48051DBEA3C6133E042D263E756AA33D2FDECC3E15CC82BEF757CDBC8F6D893EF7D119BF4CD143BE5DF0EDBEF61D393EB9D3733EF8CC843DAEF2F53B9C4E0B3E04577FBE7A88B6BE023C33BEA4D45C3C1057733DE572863D2E0CD1BEE868413F530BA53EC15A343ECEEEA13DACD50C3F0616D3BE724CDFBCB84412BFF08A85BEAF83BE3E98F022BFF0D8683E4AFDC8BD8C2643BE17E4C43EBFBE423E0A2632BD894597BED7F6803EB5387E3E017B8EBC74FD1BBE03C407BFD3AE423FFE6E023F3482B3BE607F87BE69FE9B3E01EA3ABEAB5E123EB33D69BEA167BB3E357CFB3E629A983E7B6B403FA7511DBD54E15EBCBF31F23DA6B70D3FFC918D3EB298853DB4A09DBB947256BEE43E43BE0A08B2BE1CC9D53D4D68103CF76072BCAA0E10BE7EA924BEB258823E6F5A913E0764C23E078DCF3CFA6D20BE3D182BBD2517B33E4D337DBC5BDD33BE1DD8F8BEB19AF1BE3DB491BDE84935BE150DAFBEEEB03B3EDD9CDD3CB140FD3E88962D3D00FF943EA64D803F6066343E30F0A43DC38F75BEF16D083F551805BFADB30C3FBFA69E3C12E89EBE043EDEBEAA6E14BF146158BDFB9223BC48D792BEC05EA9BEED15C43ED4B5223C35EFF13CE56A80BE898F293EB145F93E6537183FB540303F9E03183FEAF593BEBD2FC73EB900E6BBB447C13BD6862FBF123CB63DD9C4C63E41310CBFCF04CFBE50A6E43D234192BEDDB4D5BD9433163E1204CABDB6F65CBE7F99B3BD9438C13EB629C0BEFE1C1F3EB24EE53D62B4EABB2572E13E59AC993EB7F150BF737462BD280C6DBE115A983ED6E8143D81F7C4BDC050853D0EFC4CBE7AE3213ECB95D3BE26BDB4BE681D443EDEC710BEDBDF213F2ACABE3E8DB2B5BD9DD7213DBADAB5BEB3AF96BE7C5C833E3666323ED65A1BBEC7439BBE977FAD3EAD75313E3CB932BF8F9CDB3E81E136BFDCBCC43E604F663EC6EE1E3E26B7283D3DA4D83D9EE704BDA85101BEA6EDB1BCF2F17FBC8429B73E098E543C2D63C9BD69ADB73E611B943E37E5BF3D0A4CA6BDCE82603E685F62BE362B933B1CC66BBE690BCC3ED491063D727D293EDE3504BE5BD8E7BEA6B9263FC992F93DAA1690BE22BDA13D318EC33E312968BE9800BDBDEDA777BDE81FC23E13A0F4BEFEE1EEBEA6A5B53E432D413EE944BABE8EB6B23D7A233EBE23C00EBD487C9C3E547E113DE5A2FFBEF882C4BD609548BD4DBB223E0ABD0C3F3C6FA33E9F0F74BEFA1349BE7EA7003C16F5F83D226F323E088B1D3FA94126BEF886813ECE33163E0B56C23D9AA04EBE02CEA7BC40E10DBEC3DF4FBEC0E57C3E188E60BC7BA10FBE1A1569BEE28C7E3D6E881DBD231B26BD035D2A3E4405F13E150E51BEDFB2F0BC52884EBE61A944BF8DC3EF3DEDB6C83D4CA9913EDE96373E30E38E3D42BBA5BD75D76E3DE268213DF9B9743E540A22BE9E0A98BE23C90D3E1058C5BB85AF0BBEFCE6813ECC60CA3E4347813BA4C7B13E0E25C1BCFA816C3EFB97C4BDA157693D7850BFBDC50F24BE56F3A0BC57AC0EBEC02C743E42A30B3EFA040B3E4DFCD0BD4B5547BDE783133CAC30A4BE46192B3E8F027D3ED01A943DE0F66FBC1CABB7BD86E1703EA30C71BF7C74BDBED206983EE17CDA3DDC40993EF2F021BFE8EA143CD8540BBEFC7EBE3EBAE31E3ED1B519BDE09A63BDC9227CBE1EA47D3EE66C20BEEE8E063E6659533D1441213F2784603E0940FB3E8CD62E3D2F768CBEAA6E003EA6E9553E9531883E8DA1943E16B7AE3EB0D3443D472A87BE3C74303D44C2833CEEABBABC8076243DB298B93D7E18C9BE0C654EBCD8017C3E4AABC1BDD8C816BE310A753ED4054EBE636D45BE5147A6BE2D13DBBE5F30CCBCD72E37BE4D68CEBE10B595BE894B1C3ECCCD963D438DD23E97B986BE46D0A33ECBD6703E8CE200BEA34C3A3E7C6EEBBEE5A911BFC02C74BD200BD1BE76A6AB3D2F4BA13E410DA1BEA312CA3D40E6623EEBF0713D9846C4BE471F3DBE15E42F3E009422BF7FB3253E13DB743D830314BFBEAB573EF6C2F4BE5362DEBEFCD8D2BED7CBB33E8713BCBE6ACF9B3C291B5E3EF86B003F54D90DBFDEC999BE200448BE1870833E00928A3EF4C9D73DC9E182BCD987A1BC429EABBED786CB3E695352BD907A473D3ACB2E3EBC9FF43E98BBCDBE9E3899BE190B383E81880EBFA256BABECE9D8C3EAAD50DBD1A0B013FE8F7323E9C738FBD1A18E4BD506AA3BE98CE04BFCC821EBEFFE0A8BE8E718C3E4E2222BE7CF942BE5FC71A3E2E797DBECAF7A6BE54DF8C3D5AFCBC3E239E16BF49CA0C3EA9D593BEBED9E43E994166BDC6FF86BD687F1C3FC233A3BD3F681F3E96E6CDBEA6CE173FA89EC03E40A415BE48C5B8BD9E3FE0BED33B80BED3E9023ED05647BAC66B9EBE185BB03D0EE6483E72FFBC3DCA717B3DE3FDD3BD4E4D21BF9839243F1B5E8EBE32E50D3F6535803E3575023DCC1601BDA827E0BE28BF65BE1CB0C93E9A357C3C7A88A7BECB68253EE3C515BF6AA034BECB438A3DFB9A11BF0170853DC2705C3E88BEA3BD937520BE7297F23BA380053E4A8C09BE3A6CE03E27F269BD0D955ABDAAB791BE2E5C1B3E11CC02BF5D3720BC37C7BDBCC87C8C3CD944A03CC0DEEA3DFCCDD5BD1B3DA03E945FA7BEA409EF3C4ADFA6BC76C3DEBEF273413E4D736CBD35F2713EB054143E474B333E6363FEBD6946F23E480947BF9733D33D90BF0BBEF18852BE5E8A1EBFE4C3063E8CDC273E550D323E6D380A3EC22F25BEF31F20BD08CEA73C2FDB69BEC6897A3DC0D8AE3E060EA63E9ADFDBBE6C5A63BE65B2FFBECA922D3B8DEA62BEA84A48BF242F613EA81C583E19C703BDD8429DBEC05CA9BEA0E323BFE07B37BF93C8B2BD3413523D419104BD5482C9BD20CEE63E0AA3B7BE65EBC0BE07898ABE6EC1A5BCA10FCB3CD035C9BEDEB53CBE86B593BD00A17BBE6C82B4BD71ED103DFBE090BE19D1CD3EB87CC7BE67D8EFBEE0691EBEA7D750BE05E2853E1250C5BE489DEEBDB65E61BE488A413CCF5B37BF77EB35BE50ADFD3B001222BF9A69653ECF2844BE7F16F8BE468C77BDE51352BECEFFB53E1FA10BBFE34794BEE053643A15B354BE2D3FD33EAEAD0DBF676EC5BEE46FB93EDE34AFBD3E0385BE51340A3FD22517BD72C2C33D31E5E63DB6F52BBE0AD65EBEDD1AC23CF9EA393EAF6288BE691F03BE8518D8BD1835993C8A710E3FEFC878BEC87490BD27EC84BD308458BA7518713EEDC5C93EC5E97EBF5057983D4FF5A4BE0057D1BBBEA882BE286D12BD49AB00BF7842AB3D0BF690BEFF467DBD2B35493E2A42D03C40F8D3BD4ECCF6BD0A341B3EBCBA37BF90CA033D080FD03D52E16EBEEAA7103EF1BD1B3E4B86953E736CA9BE47E6E4BD4A8F80BE5300913D84781C3F92CE5F3E08194ABE38F8263CFFAB1FBDB4A9BDBEF160B6BDB4D7F13CF6B2323CB949723D8547C3BE990D7BBD30DF333D67DAC13E1E1F49BE93C62A3F803CD73D779FBFBE211BB5BE98C2AB3D814DA0BE7AC2E9BE48C947BCD7A941BEC2A6A8BD8E2CC3BC51D41BBE8E906ABD6D63013C3DB0573D367570BD8D3F00BEEB36173C35FBFEBC4291423E297982BFCCC7F3BD3E18293D851020BE2C6A65BE6E864CBDD70F893E0CD815BE8688913EAA58C03E9CEC94BEC6DD94BE4F8EFEBE87F9363EB51C3C3FBEC49E3E1C88A73DE8ADB9BDED4DC8BE26CE093E537888BE30F46C3ED6C3CBBD38749D3D27D8D5BE922BBD3D123E58BE3B99CFBC6586DA3D6C07923E07D2543EE0FE7A3BDB3310BF426D9DBB1A177F3D4A7E823ED35AB83E33AA113FD57ABEBECAE58CBC0F5DFEBDF889F33D3EAA73BEF04C1B3DB6A49B3EFB74A6BEE41BBD3E808CD83E4E6840BED8F3D33D77DF393E5BA97DBE4A9B13BFC78B883D9736BFBE8E1BDABE7AEFDFBEB4E8DABEBBF2803EDC814EBEE9C539BE1CE60CBFF8BA2BBFE01A6C3BB97B3D3E51F4B73E5251A4BE7BB4F03C7D92453FFA892B3E59246F3E0F8A053F7C182CBF018B063D8CA848BFCC70A33D312D96BE988F01BD10E2BDBE6ECBE9BED7D39CBD6BE1893D1A2EE0BD02F63FBED521C6BD9EB4083F83D5D1BDA28E4ABEE79B423E28A6C8BE7C0098BEE20DF43EE1018E3E4D15A4BE5E620EBE105CC13E77A8D23DA167CE3D72BFA13EB58E0ABFA444473DACE396BE3FB6A8BE173E833E26430FBEC3C9EA3E14FAF63EE1573CBDD6E4063E8A9B123FA3A5BB3EBD9CD33EACFA1CBED869C13B4426703EFCC8A3BEF97682BEA6BA4C3F9C01813D9E9FA53E75028C3E34CDAA3E8B1E843D01FBB4BED9FA863EDDD3BA3DDE0F263E4B02083ED3A8473EE112C33DFC4FF33C63C1A63EF6BD84BEB8AC26BE25AA303E65E95D3E80DA45BC72859C3E680D8ABE63BC0CBD7CC5973E7A932BBC4D97BF3D5A2CDBBDD1B33A3FEEFA313E34C36F3EFEDBCDBD5F6CBEBE82CE433D56C3013FC683343D8E8817BF3FB9CFBD904BCDBDBF8A933EFA0A3ABE703529BFB92A3BBECBDEEB3E5F999A3DDEE2173E372BDDBE87C00D3E5616873D19F15EBE186F1BBF7B8E3E3F67EA10BF23797A3E683AC23D4F88C1BD0CBCA03DE6B41B3F156A013CE36B14BFAB23223EE654803E000DB1BEC1A97F3E87DE92BE0E6F2D3D2A2B6BBFD2C497BE13CB013F7BB2693EE73908BFA294C9BE808C653B4AB8733BE49C4E3D0F57273FFB7974BE7D3EC0BD418BA93E622A3A3F00EBD9B84D3A7EBD3AB4B1BC84CF25BE74D5B53E364EDBBD2E8D38BE491EFD3E98EBD13D31590BBE5A51363DE2B054BE4C2B82BD19AB9FBD7462713D406AE6BBA407C23E8D3CFF3DA2C0243F3C68F43ED6E2CCBC39DE5FBDEDA004BE5452C03EFD389CBD7DCE30BF19E88A3EDA1E633E1BB3963ECEA3513E8CFF0B3EAF36FEBED02FE9BBAACD393E2A56C23ECE14153E1BC0BABED24E93BE15A8883E3FA65EBEB4E3B83E20E52A3EFAEACD3D8AEDF43EE011D2BEE5ACA23EC5F3013EE810A2BDF890243F9D84CB3EDA3BBFBE441C8EBDD6D2583EB035D03E58F0A4BE21100E3E8A2EACBE7575BB3D09DA043E286AF53D6A5BA03E7BF6AABDB89CB73EED1171BDDC871CBEB1D33C3CFE8110BFE70DC1BED606923E881D1ABFECBC373E55C9E63EC77BEE3E6C54C3BE2ED4BFBDD519123FAD6813BDA05A83BC03F409BFFEED5E3E3B93843C2879573B72DC293D2701783FB4069EBEF36A16BF48D261BD0FA75A3D367A973D657B8C3EE24B333CFFB982BE60DB59BE7F3C97BE3F6F69BE0D22D4BE40902F3FC96FF93EA3F05FBDE749AEBD72623CBDF1CB803D7692123FAA2852BE07912D3E2D6F0C3D316F1D3EA3B0E53EE63EC7BE728BBFBCEB0DB2BE96E415BD05CF8F3E746D46BF95CE683E86CF03BD7B8C673D9FF9073F7C4A8F3E7A92A2BDC5AE883E27F453BE9E19BCBE968F65BE04409CBB21BCE03E815E8FBCA715913ED27EAC3C7B3A2D3F648BE9BE81FE05BEB7861BBED4AC903ED00F973EAD44133EB39013BEFB1D063F970747BDA39DE2BEDD1669BE351C0EBF4403EFBE3ADABABEB1A10F3D05BC21BEAB9EB7BE8D102D3E2980EE3C58D7DF3EBE91B9BD206D123FB01904BEB6D54C3CC07DF6BE1C580E3D728877BEA50E2CBE6D7EC73D24EF723D7D36B53E06DF68BCF9A71C3C3B4AACBDC28F433C57DE10BEC04DBE3EE110DBBD12B9F63C8200743D88B2803EDB11983E91ED063EE93018BF1B6AC33D425B63BE0B52C7BDAEC9453EB996CFBECD68CFBD51E0483D8CF7CB3E7E3148BD68F81EBF8EA2533EEDD8323FEE8867BDFE60413E6CEA1C3E4DD22ABEB57BE3BD9FCD5FBD1E24DEBE5C6C533E9887B13EB92FDEBEC09FBC3DEF21AABDAD31D73D9F5F27BED57A3ABF6549B73ED4B1293E50F1B13E8C39CE3D831102BE5A10233ED0C8BBBE724993BD5313DBBD749408BEBDE1213F04E6C53DF9BE8BBE8FC2F4BE7134883C7660903E8665E6BE2502153E8857573EE12ABB3E64EFE0BE2A55CF3E24D2163DF5ED363ECD31723E8212EF3E994EBFBEE5DDB2BE87F2AABE7A18993E00B8DEBDEECBA8BDD7F6C13E6823B33D476393BDA3771FBE7189F7BEE2A8993DB974213EAE068CBD8F3671BE95E3B0BE655ACCBD79661D3F561675BD231621BE5F28E53E705C8BBEAF2421BE5675E93D127CDF3D203571BB5ED5E9BE29CB0EBEB1E9CCBEBD2AE23EF2C9C1BEF08D39BF2C5B72BE5C000C3E092BCABC3B36453E460C30BF8870A0BB9EBE68BECADEDA3E93987B3E691A773E8E6A67BD36A203BE59D3D73E99DBBB3E097EE2BD3C54DBBD5C7BBEBDEB21F4BEA8A6073E0E4E92BE2313C1BEB52D16BE294133BE053F04BFD2A66B3D404242BBF86D6BBD009F94BE9D4D0DBEFB1CD33E97C900BE3BFB693CF08CE2BE97639E3E5554433DD9CEC8BE6F1EC7BE721C8A3D85A7F53D2DF7C4BC83B986BEEFC2AC3DD2D10CBFA64838BDAF16A93E0FC0CCBE4015B73EF58F3DBF9164D5BE4789593E533C8F3EB878D13DDC5F53BE387211BE2AE8EB3DF75112BDA73EE6BC9C3C5C3E2020F63DC479013ED5ADF8BD085ECB3ECE335E3E6AD790BE9858DDBD9E2A823E4851CB3ED6BB03BF5ADED83D0A151CBEDA7CCC3DA56204BF350E403E",
      torch_tensor_32_torch.float32_1: "0x040000006FCEBC3F371D3C3FAFEAA73F943F993FBC62533F5AF2413F69F8933F0B03463FAAD8B63FCC78613F7916833F026DF03F038EA73FAF6B823F8CEF3D3F3A04D53F9A3B763F0AF95A3FA70C283F9C240C3F1C27933FA15CA13F32D4953F08D3A03F6A6A8B3F2B82A63F080F173F3AD5813FF6192A3F60B74F3F73569F3F0852A13F",
      torch_tensor_32_32_torch.float32_1: "0x04000000915988BD02199EBE010C3C3FBE39C83ECA05023E781657BD744209BEF1F40EBD2BAFF03C9019C93B330582BC4D2A8BBD2A57B83E2687F53DF200FA3E936551BD9C7D93BD49920B3F451A013E97B8DF3EFB57B93EB7F5FCBDEE58CDBC9034903D315394BDE453C23E84E250BE9643E03E4EFF3EBE49B633BE6E9C22BEF84A863E5E29EBBEE02196BE0219D13E03120FBE2B2E0C3E87E7043FD2C0873E1632DC3D648711BD2AE45CBDEBEF70BECE2CA2BD2AC99CBEF0BDE63E82E59DBE33B4D1BDBA903E3F5307A4BD63DAF2BE371E003DA73FE3BEA4B5D83D6A81833DFC93DD3D4040483EC3F1363DE82B233B122588BB419ACA3E0056A03918D9AB3DC1FFE7BE5314233EF69BC23DC924AABD894A5EBE36D1543E675084BE4EA158BE45F1F23D6A6109BFE904A9BE1D9DBCBEAB5B33BD359A1E3E59126B3DCC0E1FBF6C7CB4BD9B57ADBDDE8485BEAE5501BE6C0E97BEBC92B43B0A39ADBDD524B7BE097426BD1ECD26BEEDD9103E3CCE583B130D91BE243F1EBD0CB0F23E66332E3F2AE9D3BD96876F3E72CAB4BE3E48B63E43ED223E9AAED13D3E728F3EF3C1983E152965BFC48C863DA8A3463D00E4233C706FF83EA4CF193F6BD1E73ED8381B3F4F1D37BEE0E18D3EA846183E06222BBF2CC13CBE7E7C15BE7BEF9ABE6D239E3EFAD6543E53BE8BBE882E8BBEB9B41B3DD844723E423D0EBF9C471FBE9A7843BEB80F873DB0ACD63ED8CBFE3EE8E67B3CD32D92BE20A6093EF028103E8BF316BE1ACB35BE27CAC33E174B053D8F60EEBE20753CBEC4EB1F3F98C1E33EF9C3CEBEAD7FE8BEE4C7F13DC393AC3EFAB3CC3D2D5D233E4A9355BE1B2014BEBDC7CFBCFB71B13DCE18AA3E4662843D6649023F7929603DC4F054BE3CE3BBBE275C3DBE70551A3D2391DBBE16273FBEDB8E583E8C6831BD5B6DAB3D2062B03BA74B053F32D1EA3E6B8E8F3BB5B3E43EE8D92C3FE5CD3B3E56C50EBFDE5FB33EE167B63E3A35EA3DF8BAE03DDC72D0BE4824CABC0A0651BEA058E4BA2F7F4FBE5A2DA1BDBDA6A73E21E18FBD69AD7B3E9457E9BEB9296CBD77C9E93EC4C6CCBC328A33BE8516233E7D78B8BEF5118E3EC6B4D03EFD68B13EA0AAE93DD26792BD74BB11BE5E4DC03E10EE043E60B9553CAFD717BE26033B3D8F9D563EC173A53E08B66B3E67C3653E647AA93EC366A8BE683972BCD2BC2A3E212792BB24C521BEFF85DA3C051B823E06CCF3BC20D48A3DEC71593DE75CB43E878C07BDAB1422BD100B28BF82A064BEFB4E0ABEC8C9B03D73FFFEBEAFED03BEB3039C3DE72C143EBF4F84BE8BCDC9BC3282143E282F97BE5A0F8C3E6729A83D78C121BE555A82BE4D6182BEEBF8DBBED5E3D6BC3692553C0A62D23ED3B0ADBC6177253C08BC9C3E306E0E3B1E18023F1DE1F2BE167B013EB5B751BD5223D93D7BF388BE80AA133E0D27E0BDCC1A95BE8FC83A3FFE487BBEA506B5BE8446AB3E879D083ED065AF3D431CA23EAC08C6BDDB28DABD33F84ABE98B8D63DFF09BE3DB1BFA7BD70C159BE6E10B83DFCD49CBC092E543E3E2792BE966F7C3E8AAD80BDFD42A3BE823A2B3F60054CBE88D1EC3DB24B32BEA895B33ECCB8BF3D476EC83ED4814A3E063629BC5089B7BE4092753E46A5DEBE7BD4BABE39D732BEA85C2E3B020917BEF0482FBEC12289BEC53923BE967F0BBFD3B148BE0C750B3E404A263DFF51123E0488843E4945303E803E7EBCED70893EBDA48FBE599D153FC1F32D3E8A2CB93CFEB82EBF845816BE1F47CE3EC8E0EABEF15481BEF8149FBEE4BC0CBE787C113E6C312DBEADC7EA3DADB4CA3E7FDBA8BE734F373FDC2877BE0AE4FCBD4A18F2BEF6D297BD68E8DB3E4ED5303FF810FDBE487D273C1969133F24D8343D59102E3D590DA53E3C8EC83D42713FBDCE5EE93DBAAC243E3BCD863DD3FB793E056104BF6F19EFBE5AD7F9BD8D81453E076966BE0DE2BF3D61F80CBEA23B7E3EEE0A13BE1E693EBDBA361ABEC801B8BEFC6EA4BEDAC7F1BE3E201E3F2684493EB98E78BD4B9391BE19A266BE56A08CBEC139E1BD75466DBE6523F1BD4571963D76470DBF215F0C3F88D804BF086870BE6166B53DDA5A563E409F283EC767A33E4F62403F44DE0CBEA62BA7BE8E5F46BD6356AF3E95ACA1BEE781FABDE2C366BFEE8CB5BE409BC13D2DF67CBE291A04BEE4EE09BEA624DEBDB1706FBED768493E7FAA14BDE35CC6BC799CD4BD5276F23D38ED53BC47C644BD51FF5EBED07569BE49C233BE57869E3ED342E43E78D7B63D322D3A3E183B2C3F10E766BDE680673D719273BD5F2488BEBC6AF93E36A5DDBDAB2E08BF87C8C23D463026BD539D10BE445FB93E12FB2FBEEE3126BF484C813D9682E53DA081BE3BF34AAB3D715B433E838F2C3D7314083DB8B696BE4952023E7B8DE4BE7B5054BE0494FE3D7EE70B3F12DEAEBD7003833E052894BEAA71C13EFACD2F3D505C02BFF69730BE52E59C3D1D82873E71A3CEBEC727493EA4B357BEE60A003C9B33FABEF8B965BD18C4823E89BE8FBE572871BEDE95833C1B14303E79C12C3E6725703D54E55E3EFD7DEEBEDFF121BD4BB755BE213D68BEFB1C253E2660863E51065E3DB4C7973E39C21CBF564BFDBEF3C5DDBE0AE07D3DB04F71BE9F1E163EA73081BC44A4053EB9C0763E1EA60C3DACCA9DBEBD69153E04ADC5BBB17B80BEE05685BEE08B62BE60BE8ABE2E7EB9BD1F6A0BBE9AC4503D50F60EBE3A883C3E75DA32BED02D7FBEDE7B14BEF68C53BFFA77483DC3715A3E0F9C90BEE6D2773DAADC3DBE6181513E76BFB9BCFD6847BE51E11BBFA9AC59BEFE5F89BDA360663E81E97BBE482333BE3BF4B13E431D223E550B51BE567BDA3E46F682BD4264E53EDC9D413E54BBE6BE45878C3E59823D3EBAC1003E7B10E2BE5CA0E03DE212A53EA9BEDDBD68CB233FA87E6A3E00E9C0BE5BC81EBF76DCED3E76B0013FCD5FD2BDA30FD8BE334C47BE21296DBEBC620B3F4CDA22BFD6ECE4BD68575FBE00698A3E644030BD2E55573E2C8B2B3E285E033F55629F3DBBAA893E3953163E12D303BE8494DD3EC6893BBF04C5B2BDA2BFC5BECF52B1BE4A7D9EBE6BC5E5BE011D433DF408B0BEB7B300BE7D2DA4BE9578EB3D413B47BEC0CC49BE8C92A6BEB7596D3E636CA83E3C0B29BDD296CE3E2940033C7FE8ABBECDF4E13E47D039BE5A4EE4BC2F7D153F62BF8C3E7DC197BEB87A883DF461493FDD0625BFCB26EC3E4946943E1959E03D76FB963EF4C7F13ED2506CBEEE1623BD11178B3EF572A5BD9E34E43B6588423EA219CEBE9DD5B4BEFDFAEEBE81A895BDFF600C3FE767123B10BC3ABE2B1FE43CBE278EBED74A8B3EE6BFD43E12D1A3BD60A6A23EF8ACBDBDAB6617BF9D34A43E69BFB1BEDB93103F7841EA3DFE4392BC0F43AF3D88D589BDB47A943E33BA063F2E0A493FFB9B99BCEAF3193D6C96CB3E9F9A633E3A1F25BFD5330BBF545C783E875330BEBE912DBC007150BD66E2CEBE9CAF46BFD21CCB3EED068ABEED6BE13D7A9CE73EFD58F53EC1B1913EC97DADBEC8AD85BE58DFC03C4B87543E6A8D833E8296563E2045533EEEF0E33E6F3972BEF69120BE9E2E853E8D2C993D30ECC0BE65CD203FFB42AABE05639E3E0A98363EC7ACC4BE9A7636BE9F7590BD552A603E1E3ABB3E7F3BF0BDE4916ABE0D650D3D6BDF123F606D9DBE580DBC3D29B7ADBCEA98113F2397263F66458EBEB7E8F1BE2E01AFBE163607BF48185CBE6F259B3EEE430F3EB17088BE8ADC8ABEFCD0A53D3966BC3C42D0E1BE0498BABE648061BE2C7D09BE1C73223E42886A3E4BE2023FAF0A373F6ABD44BF2F1B0B3FFED6283ED058943E7021E23C3C42083EA010A5BDB01E7EBFE73D283E88E3053F1055053EADC4053E3ED3E3BD49A4A6BEAFDFDCBCA7448EBE4560C03D5AE31BBFD078013F0B0CD13E82274FBD8262CABE813492BDB3CC9CBEF3E35BBEFC0FEABE750BD23B7E7384BEF227533EF5CC7DBE8AA2D33E42B2D33EB22D0A3E9FD6ACBEAD5CB93ED4E1FABEB4CAB63EEA1D843E54EFA33DE505453E41528FBEDCAFECBD0E37A3BDB2F9E03D0948E83D49CF6DBE72437BBE9E6A233F9DDD163F4B6A3A3E3E48CFBDD3D6F9BD6807413E8DAE05BEB74DAFBE77474E3E3D7246BEA83B2BBD2128BABE373A9C3E68B3323E0FBC12BE473ABA3E2E4F44BEFA08F6BD976202BF5FD95E3DF2D510BF7238D63EB2CB8C3F90EAC7BE61D4A7BE16FB343DE5C48B3E669796BE32CE03BD4E5BD0BC3067003D58DB043D944BA9BCCB7E6C3E59EB12BEAFADCF3D6149FC3E507F7B3CA2F5113C894C283F045153BEA80A37BE632EEB3DB59FCF3E3680853DD16E2A3E78C91D3E92DA823E9A63EDBC1CE3213E2EB0D53E8E70B03E6001D33ED2400CBEC09055BE612181BE43FA0EBDE4FEE9BE68085BBE4C61A93E2A9F30BECE1F33BDE899EE3E8D2AF23D1D2E823E78EDCFBE3C79C5BE343B15BF9F8B063EEA4D79BE981FC1BD1F50A9BC5490753EE684C83DF9781EBE6FA2853E229D97BEE5FB423D9B7E9ABEE4C6093EAECED13E2C5E34BE48CC6B3EA6BC6EBDB1428BBEBCD71FBFF851523FEFFDCC3E52FF15BD0C81963E5559C2BD74498F3D48F9D9BE0F9EB63D77962A3E9CBBA0BE15D3BCBED6CC29BF3CB0F8BEC5F2293EF433A93EED88D43CFDFA333FE536AE3EF2ED6ABE8185323EB7008EBE41DC193F950C093D44A558BD645ACBBEE7EAA7BEE224913E741B003FEBE8BC3DD1B13BBD0AD998BEB3FEEBBEAF4B8F3DA2EC453EE7CC3D3E8C81233E03BAD53E0391BCBC7E329B3E5CD58A3EEF2316BFE8973C3EA6DEADBE4FFD55BD49D4F13E23B9073F6ABEEDBBB143D53E5D4BB23EF304A0BE9256DABEC5FA0D3F2DBC0A3ED210DF3ED63E0EBE055CE13EAD629ABE3544AD3E986DCEBE7FBF093F6E71DA3EEABC993C1DF49D3E22F4BABC6DFDA7BE1ED8C23E25A7C53EAF31D1BEF12EAF3EB35FD23E97ECDDBEC83C7EBEF65D0ABFA6141F3D6D79E53DF843143D253AC33E6AA1E2BD0624B9BDEC042EBEF24E123EA8BF5C3E01F7F9BE85113A3ED07DD93DD25C71BE23F478BFEBFFA23E8744CF3DB457A0BEA879A23DCE57BB3D574AB9BEB26A0F3D070E4CBE34CD4B3E1CBC78BE6FB3AC3E2339D8BE26E8DDBEB4F206BE867B1C3EE88167BEF2AF98BE1B44B83EC0AFB4BE565260BEFDC47DBE13AD973E210688BE2B3090BEAF4D45BD216FBABEBEB99ABE205FBCBE1897D7BE1261ADBEE16C9EBDEA7A813E4E0F3C3F6245093E56E839BD11C2DB3E8F4C663D8DF5BCBE3B60953E0CE9363D2F347ABECAD50FBD9885403EDB3436BFC365BDBD2B0246BEE893433EFE48803E346E0FBE198190BE8D52053FF211033DDAB22D3E60C0B13E82992A3D8A11FD3CBD96943ED8E8283F28FCEEBE1D7B583E393CF73D15D53F3CB15F76BEECD062BE3EB3BD3E989085BDC6C8B03E004659BE1FBDE93E2431F13CA841D6BCA1CB3BBE2466FE3E0BBCBCBE37AA4A3F3E1CC8BE29A024BED6FCC93EE161333ECA02503C65C7A83DF4FE863C7B8D4ABE9716C63D0F3B953E76224E3EFEC7B53D4366053FD2F0993E2FAB65BD6D98B6BD855F3CBDA61F07BE7F22A7BD283FBCBD67B2483E54E4DC3DAC7D3EBDFFE583BE8EB0883E2AE0A6BDF379ACBE7920C6BD41242F3E1FF3E4BC8A50C93E6D9E5E3EA325A8BD312F0FBF27B2243DDCEC36BE88FE993C02E4D43EB857093F7F02493EF29B30BE8DCEE63E71CD14BE30C449BE8871983E9049A33D1D23ECBDC170E03EB944243FAE1D37BEB9584D3E164C1D3EC0CE0EBD8DD57FBDEBB97C3D002C3B3EF31715BFEDF8EC3D",
      torch_tensor_16_32_torch.float32_1: "0x040000009CD9B83D7C76A4BC87C3293F3517843E19642D3C0646333E20142C3E0B29D0BEC90300BEFE335C3F3929DEBE5F7EA5BECB42553DEEAEBB3EC6D5D53EDA3F30BD604481BE1B37E03C0D938BBD6BAF053EA076F43DD4EE9ABE2A65E63EE4D087BD034158BE8D06873EF2A218BF5B4303BE0E1CE83EE072B73ECE67E9BE1A03D9BEAF17043FB908A63E4E5C413E523A3CBE5A78813E8A2CE5BB476696BEC977D7BEF2D658BF9093273CC3AEC8BE44B238BDF477A9BDAA2DC1BEECFC52BE7E9FDBBEA474913DD4A0E7BEFFE7923EC13BB03D9545113EDC09BA3D454D91BE81DDCDBE39A8183EAECC8C3E0A3A3BBEA4252CBE1F18943E58E550BDCFB229BD73FF213EA0F432BD4C99D03E20B0F7BC9BCA0B3F14EF133F7FF1BF3EA679853E6C84DB3E44CDB53B44270D3FDE37803E87708DBECC64A2BE2663943EBA3582BEF43B143E5EAF17BE613D60BD44A303BE5C67893D87897DBE8CB9B03E8D43CE3E1303D73EC6B592BEE72681BE1EB775BE7C6AC23E0258D7BE8F8AB43EF422B53AB2819DBEED211B3EB4B5AA3E3ADFCD3E8BDA883CD20686BD7C16A53D57102F3E9008BB3CAEB7A0BE52F1133D0855373EDCE7963CEE32183E230FB4BD0B933EBE9A54913E7850753E1BADBB3E52B56B3F08A9993EADEFA1BEDF832A3DB0D9E1BD94931D3FE29F033FF450D3BD4FC8F03E3978173D11064BBE5076DB3A955DD63EEEA87EBEA9F6B03ECAA2563E6A60CDBE32A5A8BDE436A9BD924C99BE5C9EBCBE968D51BDCEDEED3D0DC23F3C3FF09EBEA1C2BEBD093AC5BC7D7C7FBEC924733E54380F3F69F0FDBDABCEC3BD169D8EBE5D05FEBD4FE1423E6E7821BEDF3D96BE3955D53E3036BE3E187A383DD82B063F5259E03E310AC1BE6478483D7A5CA3BDF8071E3F60FDBBBEBCAA01BF20802D3C7CABA2BEE6B4EABEF1AF32BDA32B683DCA67B8BD6A413BBE780F423E00C313BEF4C1C23EED023E3D40D7F43D642695BE0A6DD83E3C2B19BE41860C3EAE815BBCBFE9083F6408F13D3C936C3E4F8058BF225A593E9F6B693EC06F8FBCCEAAAEBE5D821ABD4BF8B23E2D959C3A6189C2BD0FCE86BEECED853CC2D31A3F7C2838BED5BF8B3E526B9B3EEEDB963DE647B6BE7757A9BE6232AC3E255EABBEEBAB9E3E5F8B163ED4F9C2BD760FCE3D7E3E81BE323DE0BE02CF133F0B6A6E3E28EFBCBEB4E8A23D078CD03D3835523E5E347A3CFB1180BC822717BF1DED9DBEF2C5E7BEACA6073F92DD19BEB271C3BD1E6C5D3ED1C4E83DD1DD09BD4F6EEABBAA6B143FCDE87FBE9805CDBE2ECD09BE9BE585BEE921C83E61220C3ED19A983E9FF3393EAB579C3D181AE83DD57A903DBDD2803D93A684BF4F6AB3BE45DB173FE9A734BE6464673D5667613EB5D3D13E9AE2A7BE9E79CD3E51B8603DC56A96BE9B95413FDFCC3E3DBBB0E83E1FE8CFBE8B63C8BD89D93D3E199AC2BE6C8A88BEB0FF413FC20491BDFD0731BEDFE8B43E0E1A7CBE2F279BBEA2C40FBFE8943ABF3FB8273F5D1B453ED89CA7BD52D2C3BDCBE327BF12DC98BEC39CC7BDA9766DBE6DDA16BF4B8A06BF1B3401BEBD0C04BFBE57FA3E55AC1D3DF90F823C975962BED23F5EBDB3A0BABE735B05BE5C21E53EFB45573CAFF40ABC6E91CEBDD4F5FBBD670B0A3F338B803E8556CFBE7D1C3D3C7DEE073E3997173EF0CF5E3FE9A2DC3E52B6A73D57238E3D24143F3ED446E0BE69D93FBE1E912BBEEED815BEEA9E9E3E73E1933E3CBD503C55B194BD4AF326BE08BDF73B7F606CBE8B7B953E59CC2BBE552F163FB6F8D03D63D9863E0B627E3EE16E9BBD9190D8BE9917973EC68DB4BEACFBA03D5A4CF2BD89BDFD3CD352983E410F75BEBFEE9B3DE0F68A3E61FAD23C00B38E3EDCA988BEBD1E03BEE34C3C3D09474E3D75C60CBF4586F3BEBE91A0BE03E4A4BE238A54BED5A68E3EDD7A3D3DCB659F3C2C42ADBB4D0C243EEEEB393CC147043E845AB23E5589FD3DBD80543C396ABCBC31124FBE3595D2BDB0E1173D758FE83E2FC7E1BEFFD840BE0E4877BD33F6A4BD444C853E428E403EE1C0DB3DEA838D3D0C6B65BEC74FA0BEEB8922BEC087CB3EF3684B3E28B090BEEFBC2F3E3EAA083EB4BAA93E121F5E3E0A99EF3DBBF73F3F76B814BF91D3153E1E60FEBDF039FD3D5759A2BD1BAB0B3E2A2806BF3003893D34DCAB3EF18021BD9F6E443EE67E873EB6A0AA3E15DF613E4407043F93F3BBBE06AFB2BE9009B13E903972BE3A7677BD1BB3A73DE98970BE3EDC043E6159913E59F4843E626F1C3E2FECA4BE372AC63E31DF043DB19C2A3DDC551EBFB077D93D5720BABEE436633E1E0B6ABDDE18403CED4BB2BE569E12BF3020963E7844213E321CAB3E80A85FBC47F5433FB028493C3C5C1DBE6E74143DB46DA1BE79F1DC3EF10B19BFED20373E95339ABE7469843E76D763BDF80C9FBE27F26DBE9344E73E0B058CBED8E5D63E61EA973EF9284BBE0FC410BE98B789BECDD0B8BE33CE01BF8B1ADEBED337B8BE404BF4BECC7E4BBEA626563EEA711C3D9FE0B33E6354473DBDDA30BE15654BBD347F1F3C42AF4DBEFFD3353F0AD8EABDC93F9D3EC08221BE4995213EC4C2B33EE06C26BDF015063F6F71A5BE72E2C53D2254FBBDE76F41BF91CC1FBEA1231BBE0F9E033FF6FAAE3E9694A0BE4EAF2BBCF59ACD3E6E77003EB65E9F3E50C464BEBF50E5BED3F5F03D25470BBF336F763E3A0A4B3ECAECB3BD55C26DBEC30AB53EC2F8D93E80C590BB344DC5BD827E0C3EFF4F983E002C34BE372D73BDAD243ABF162CC03E462A433E3DE196BEDCD73D3F1FBDB1BDC737F8BE44DA8ABE0B9D483F6626A0BE3C8877BB0F103D3F8435F6BB785AAC3C2BD9653E120E88BEEAD0203E56B490BE265EAEBEAEF5C93D141A89BB87649EBE974996BD43C45A3C",
      torch_tensor_16_32_torch.float32: "0x04000000E5218D3DCB0976BE64D7183DDE5EA7BEAD6BA1BEB4B1A73E2D3D463E1493F93DCCFF993E0DCEA7BEAF70613EF1350C3EA6A1B4BE24A20CBD3031ECBEBF5DEABED4192ABEF858083E14B7E73EFD3A193CB6EFF8BDC35781BDE8E5EEBE51802CBF9A51063EAF976D3DE7A9073D72D0CCBED0B35C3BC53C043ED94D1E3FDD0B3B3EAD010B3DAE5B08BDC498673E0D56113E02C0FA3DB0617B3DB62401BF395ADBBDF657DF3D1AA5EBBDB1E7923D3BBEB63E95D1DEBD701B0D3EFEEC33BF791EC23E8B2FCF3E95EBA9BE776B15BEE6C270BE7B89463E0195363EFF5EA6BEA66D48BC4F81083E3B663FBEC61C4CBCC4BAA93E439BA03E926A90BE1695C5BDC638193ECE3A2ABE6D15BBBE4F41D53E0AD5F43D1E8AB5BEA97A8ABDA58287BDD6467A3D1A4E02BF2C38ED3D53ACFFBE87A5953D0596BEBEA447403EDEB87D3D7096BBBDBEF0B93E0E950E3FB74E2A3EA2D006BDF514273EA47942BE47C1ACBD9C026FBECD2FD73C1B1E85BE1E226E3ECA8FE4BE8249193ED642CCBE921E93BE73226DBE82F0E8BDAF6546BE61F3643E84E240BE581C1ABC1B059BBE888A93BD01E9223E7233723EC37762BD98B2823E6E52973EA79C6BBDB847963D7B4CDD3DE1D01C3EEB2C633EE949F6BE62A0013EA8E79F3EB67FEF3E5F1AC83E1176763EC9DB023F3EC2B9BEECFC5BBDDBE27A3E5C265A3EC11D623DBE13823E0F9090BB66194B3EDE41223EF938403EC1C26E3E0CD6293E7EB5D73E97FCF23E0ABB4A3E88C33CBEA1D1443EA62D033F302FCCBED7466A3E2DC015BE1E00A23D36A951BF4D23983BB581A2BEA663853E60E1373E83ECCFBE6ABB1A3E5EE331BDC77CB1BDC0BB043D7C3BC23D59C5A83EF4248C3E9BBF49BECC230B3E9AA9C53D290E0C3F977B053FA58CD83D04F9913EB9E125BEE08C1DBB8473C8BDA65E21BE6CC11A3EA2729C3D7A7A0EBF3258FFBD0340053FF85F0CBD862B97BD5D37303F16F9D03E2AC3B43EAC9E56BE41DB4B3F9E1E293FC7E2EBBDA51977BEFCAF7B3D4E20F53C1BF4E43E81203EBF5F89033ED16BB8BEEF45B43C7A7B663E2F0F89BEDA125DBED8F211BFE61492BE597452BDC64B9E3EC13E23BD07B021BF300238BE375DBCBED8323F3E199E083F6CEF78BE3DA56D3FFECB82BD0A5545BD891C46BF3082C03EDCBA45BEC35AE93D32D92F3D38E40FBE84AF03BF58C6493EAB05873D323C6DBCDAD276BE2A93A63DE58B29BE4CD68E3D0F0511BE23788ABDED470E3EDEE8173EEBFC823CD662DCBD35CDF53CB9CD2EBE9CB153BE73E14BBF8ECA703D19FA23BE637B143E0F6185BE655ECBBE2847A93E16D480BECCB9BD3D6F8CC93D4CBABBBE84F5C7BE5BEC8D3D46EBBF3DC4A2913E4E3C6B3E0AD3B03E302D023FC57BF9BCD263BBBEBDFAA33E78C10DBE67ACB23E083D92BDE9ACDABC9065593EBBC2BA3E0A51183F2B4E133E29BD95BE7B9039BECF8A17BF0521133D56DD123E7A2C4CBF6DAED53E3A04B1BC4C2EDF3E0BCB0DBE63B901BEC601ED3D5CFC193E262FF5BCE4F921BDF1D396BEC704E23E48AEC0BA83BDA83E3ABF2E3F3E9FAD3E987E85BB72CEF2BCFB86E0BE3F279FBD30C6953A315F39BE097B80BE7023493C4283303F1972FB3D138D73BDD29CF33E9CEAC53EC2D764BE09F9B93EAA39983CC06A6BBCC29A5FBE51132A3F5ECC6F3D300FCCBE0389873C8E4DBD3C6D1FDB3C4E5081BE56A5823E7C45583E90AD79BE914B9ABDD954A5BE773E56BD7844263EF2E0D3BE3B0A6C3E7684A13EE924B33D2EB07F3D746EE53CB8D804BEF53D253EC99C14BD3C2B213C1073E7BE011FAEBE9D76ACBE7B14AB3EA57F96BE6AFF3EBE5A1F453ED1109FBE9825943C6408D7BD4CDB9DBE163E143E84139FBE4BC4DEBE4E85C2BD9110B3BE44241C3C75B385BE7F0866BDE32BA4BE27E686BECF369D3E6A4D033FF200C23E9CAAD93EE655CEBDD652E1BDA86DEC3DD717DE3D805DD93E0A5B11BEC1C4E8BE9939D7BDF44C8FBE05810FBEBBD6F5BD12E28B3E77ECCBBE23ACDABDD1CFCCBE623DAB3E39A862BEB69C1BBE1F62D23E9D64263E400C373B4104B0BE10407EBB1C3570BE3079DDBEF2D2EA3D0321033FC3D2BD3EA6A2BCBE83C4B43CA96688BED08D89BEAAA0C53EAE04D5BEB7B6E2BE80BF923CB8BA603E2B73CA3EE2E1723D7D4F99BEE2AD2A3FCCC0153E8E25E43D6EB2EDBD751216BFF09085BD267313BF833AB7BEBA6F193E1A85BE3D61F6013FC4070D3DBA253E3EE46A4DBFE85C91BE36DD533E1431263EF0A919BE68AB36BFD7E5F73E3B4BDCBDAB9A53BD0E9B903D2E97933ECAB31BBE2F2DB43E230EF03E109EBCBE0671A2BD4DF0363E1836333FC4AFB23DB3EF91BEDCC4993E43183E3E139BA5BEBB7C5D3D4B81E5BE46785ABEBF5949BFB84D2C3E631C86BE0E03363DECE607BE2897C93D3AE8DA3E1DA893BEF6720ABE8456EE3E19B2733E81FA88BE76A4BBBCF447543EDBD3AABD588C013EDAEB97BE56D07D3EC4D61EBE20200E3D6D3488BED29D473E530692BE48F0B6BE5C42B3BEAF831C3D007B913DDAF41F3EBFFA063F26E9F7BD797447BE6B1C0EBFB4ED9F3DC62845BC5CA626BDAE6016BFA0C538BEB270813E13EED23EB48B5E3FDE26A53E9715FE3DAFE5843EE77AEABE4ABEE43D48EA3ABC94D1C7BEE30C903E7373DDBE7AF5923E73F56ABE0BACC9BD926A10BFE4DD86BDBE4C1B3E92E3803EBA4BD5BCA5E537BEDAD00A3DF63DAABC5E494ABED29EEF3E123DC3BC891C633EE8ECA9BE7EE5A63E3E3C5FBEF6E6A9BE12A1AEBEC5E13D3DCA4DCEBC7A411D3F039EC03D46332ABF49CC00BF7171A8BE80555DBD617D21BFC0F3083FCAAB55BD913E203F88110BBC1DB1003F7435ACBE55F18A3E2413ED3DE8C29BBEC0FAB33E",
      torch_tensor_32_32_torch.float32: "0x040000000B2B923EFAF478BE3F95FBBDC0A4223E17CF9ABE7961B83D9EB7D13EECB04FBD06E3AE3E2B60CF3EF5414CBE81C0DF3DFE74D0BD4805C0BD6446803EDCFECA3E6CF7F63B9F8905BF71FE4ABEB034D43E7B0F90BE66DF45BE55B2DA3DDF972EBFE62A68BD721B453DE631D43E58FA1EBE5C19B9BED2F724BE5CE6E43D0F6C22BC45AA2C3FAAC92EBD675722BFBB03AABE9ABF5FBE6C210D3DFDF699BED81CC9BED42F25BE7BB5A53EE2695D3E45DE1CBC31E52EBD10C211BB85B2343E33F66C3E70B3833E15E2C33E7AA3C7BCB0C7F0BA83FE553E8A16E43DEA59913E5CB50E3EC2D6723EA127E63D2308823EFA106EBE754E073E96CF1C3EA72D7D3EB944DA3E8DADE73DDFF9193EAB3D9ABDB0F132BDC8F7B9BEDC36DFBEDC60FC3CE065D73AF5FE97BEC6A46BBDFF3B7D3F5DD135BEB8B61B3F59E6FF3E51FE48BE59D7803C7AE218BE27EA89BD4F2BF43E56B76D3DADE289BE4C1F1A3EDD490BBE4AA5B03EBCC89ABE86ADFFBEAA5272BF5BD9B4BEDCB0FB3D168C1D3F12DC1ABEA516B83E5C69C8BD981C863EA5D0123FD590F43E0BDF6A3EB7DDAC3D8DA9F73CD8400EBF7E99923E467550BD78DC503EC43A74BE31E662BE674DC23D54F3F93D1053B7BE760E483DE7E0B43ED6ACC23E54FCD3BEFFD22CBF35D50EBD126C363E0DC5243EAA7FACBDBE9896BEFC0828BE2C5F07BE10534C3EA1A4A9BEC8919CBE9A0588BCB1A83C3EF4C6C9BDA7B4A1BDA635ACBCF0948C3E94B138BFE6333F3F0580E03E6FC2173F7352163E70A69DBE498C0A3FFA55253EA48BD53E7E51143FE7331E3EAC8C813E258E7ABEF6F7033EC2925BBE38F4653E685A423E6685233EE2E7B73E420E063FACEDA9BDF14B0D3EF48B253D50911CBF3E907ABE42D40BBED8FAA1BDA5660F3E51032CBC9E34F53EEA65C3BE4883ED3E53F622BE8B2BD2BE5D2FF8BEDEEB303EA643493E6BC95EBD6FCD593E19368DBE3FB9023F7C8B34BDC8252B3FDF09EBBEC36EEA3E57D9843D3300A8BE9E89A6BEBE2E81BD41CC30BE6E196B3EC0FACABE614B4EBE5593D13EEDC28CBE5ECB81BEFC86103D077C153DE4EC043E76E4333EC4378DBE86998EBE1537BA3D80A06DBEB0075ABE6FDE3C3EE7D9D43EFB2D263F36B2ABBDC688823DDF10B0BE35070E3D2A44863DD8233ABE399B093EA48733BE4C23D5BE92D8EE3C59869C3E00E2663CB4789B3E241F33BE5862E03EA08E843EC0DF9B3E38F8003DB9F9FE3EEE9162BFA94D8ABEA3244EBE433CB23CF7C4623E46B4883C4710443E89EAFB3E0E7332BEE291EA3D09D52E3E75E3853DBDB2653ED937A73D40D13BBD0AB6A9BE81DBBB3E4DD6FBBE479CADBD39C2AFBDDD3CB6BE993432BD304861BE8ABFB5BEBF6A943E241E3EBF9A6ABC3EAC4CB93EE66482BE34D4C6BE18F0F6BD0E82B6BD1261B3BE77BE343D2F0841BFCA3E85BE76CFA4BE520592BEB92DE0BEA4701ABE3D6F7D3E3D2FE2BD9F55A03E168E5B3EEEB038BEDD55EE3DC826703E548F1ABE150AA9BD83651F3E7D7CB7BE7A3A7A3E11BA34BF9D3B623DF18A173E7B4C25BEA8D6B13E9D64103E650550BEDAB20B3D7007E23CDA91B3BD5E7689BD88DC60BD11C2B6BE0441863D7E0132BE75782DBEA42771BDC39B71BE4E77B03E982D56BEF35D5FBE0B7E103D3CFC0EBFA4B36C3E5F86EBBD0C76E23D4A0EB73EDEF7E7BC11A681BE61E4AE3ED3BE95BE2BA839BF3A7313BC3A2AD23EFCF68BBDB939F23D15B8813EE87163BE081C2BBDF9E6843EF88CF03D391D243FE024FEBE64EAA7BEAA7711BEB551C8BE909D2C3E229F833E7768AEBD41E5B33D2E2999BDD2F2D93E7BFF283E00E03FBD9E16B4BDC8C33A3E9010393F28156FBE95D3603FEBEE173E19FD8BBE9C7B0EBECE5AA73E41100FBF890B04BFCED39FBDF377AEBEAF1EB9BEAC2DF93D4B890EBD3F1AD73DF1D29B3C9835AF3E6492FE3EEF81073F76EB023F2E46C6BCC0861CBC749C07BFA113F1BDD18C4F3E0BD019BE355185BEB4DAAE3D75BBB6BDCA56BDBE886BA03EC0F0EA3C9E67193F7B1AD9BC7E4EFBBE99F437BE237AE13EF867CD3AB663193E3FBF5EBE63DC823CA07D7E3EC6F88A3EABA1B1BE16ECA23E6D77443FE79DB9BD493B0E3FD0B15E3E8740B7BE134D58BE5C91ED3D108F44BE36D5E2BE4D7707BC77AC04BEABB987BE81B1D7BDA3B0033E02FB91BE9AAB17BEFE5CDFBED082AABC5016043BFD77043E2C980ABDA1F288BD02B6993E1F6D09BF949E083F771F0A3F68D715BFC4EAB53B58F3D9BEE7A3033E30BDAA3EE88E48BC98334ABF1880BC3EA829033E00254CBD946C863D6C95A3BEB243BDBD3B39563E59B6C4BCC8DAF9BCFA98B83E609A083FA39A1CBE2A0D22BED0CFD53B20C285BE38DA8D3E431A9C3D9831B2BEF0CC01BB0EA4E63DE9F51A3DC4157E3C8134A0BE811A8EBEA8D1B4BE0AFDF63CD278453F843D613D0FECBD3E02B1E4BE2E0AB9BE802CEBBE39746FBF046D0BBFF622023E685C7ABDBC3CE73EFDF2083E80C4A5BE5AA4B73E7973153EAEA617BF44FFA13E19C168BE548947BEA44A363E72234FBEE79AE53D814D9ABD69D8BABC6F4105BE6E2CCFBDC781C9BE2CB8C6BEC52A51BE3F41B2BD6EE1B43EF389333E2C87053E5591BE3E2FD3B0BE0E3A70BE9400AE3DDA5CAEBEC132E6BDD82E5CBCE89E1B3B6C8206BFD8FA933E2BAF8ABE9FC3D73E97CFCCBE87C3C13C6910A93E087D0D3C1CA6EC3EBA7CA3BD7B5DF7BD58C3473E5021AFBE882CB3BD9A376DBE4D4D57BE3621D7BE90CD40BED1C0A0BD606F203D8DA785BEAC4A02BE028CDF3DD6A247BE16DE83BEE3E0EA3DD948F1BDF641103DA7CD8DBE5E0BAF3C8B9C923E062418BEA242E13E7F749CBE9A9EB13D5FB029BF21E41EBF60F533BFFED4993E72A3C8BEB092C7BE637B3B3FC0AC34B93C490B3F7B46D33C2EA00FBEFD2CA93D6FC798BE8C9A013EB5294F3FFC95963E0BB8133E61466BBEBB4748BE10F083BEB03571BDB8A835BD223A233E4FA6873E2897813D5890D6BD87AEAE3E5BC3423EC55BCFBEAC0A043F971D05BF8DB0EABEF59CB7BDB676D43D8425ED3E03E406BE2CDA22BF7ED8BABB199DDEBE49088CBD61BA9E3DEA99D13E289DA93E239C223EBBDF7D3DC6F37FBD0CA7D23D4BBAE53D95C1D0BD4C92F4BD9DD6CDBED6A998BE596D47BC1A2C2E3EB0950F3F19F6103C4EBCE53D88434EBA45F860BE50EFC43B36A4A63E9707B83D7C75653E261F9F3DB0039ABEA59908BEB320983EE9DF1EBFCEC4C5BE0C65263E317085BE020BB03EBCC3DBBEEFA3F63D7EC90E3F98EE35BD0A5DFFBC8CACEBBD4DAB033F70F1E63C7022B23C4920AF3E618DDB3C0D2C843E8FF91BBFDA1E7DBEAC92723DF1E80B3FC21030BD8B1FAF3E1EA6823E7531FC3E0A84EABE373FAE3D98A7F23B6ECB053E8009C1BE7BE6D5BEDAA46F3EF3B054BED76E1DBEEEAD8B3C65B1833E6AAE4CBE7161163FD363A23E78B4CDBD5AEFF3BEDA44FBBC2DF1983EB1A80FBF96B870BC0AA40EBF3B2E9EBDA80DCABE00629D3D4295C73EE9C9673E563F203E3D0E303FA2E0753DB96D38BE2F4D83BF7E28103DB2BA8E3ECA7F7F3EB5B36EBE9F9939BEB3F0693EF99DEFBE9C54C53D84AC393E2966683E86E90A3D25681B3E1C5FF83DE7D7243DD3C43FBF4D0FFBBDF290173E4116C4BB5C7F96BE36D31BBFCF5A4B3D4D1B8A3E858AF8BDE893803E49314BBEEB53683D6F90D7BCE36DE7BDA9BFBD3E40B5BA3D1D708EBEF9E0873CF068AF3EE17D013E2D7DAD3E76327CBE46F9E0BCBF6EBDBE72A0893DF70B11BFE17DB8BD445386BEFA5535BE19386FBE2B234C3E8BEB42BEE483C13CA617BA3DEB1591BDAA52953C9006923B1408143F9348F03CC2E485BD07CEDD3ED64B283FF3CA1A3E1CAD223DFF4AA3BD6B1B4E3EB580A6BD22AA4CBE18F192BDD7AFF8BE749ED93C4A08A8BE93C197BE4C22DDBDD4B9DCBD2C48B4BE5D02563D10D033BE5A9D1FBE3D72CDBE6A5B0C3CA0EC1B3D87964A3D09F0853EF1FA9DBD221AF6BDD9ED12BECE61E7BE421DF83E0EC330BF9D59D5BED01BD53E419F783E691182BE8A37DBBE7AC9DEBD06AB3DBECA45DD3E00A29B3D0EAFE9BDFEE2B73C931047BE1A2188BD98F638BF88AD5BBE18C5E1BDFD4F9DBEF52C82BDA841423D69A5D63C33B5E4BD5CB725BE995085BD26324DBE1B078FBEBA4419BE21C5B03E0E6160BE7A3FCFBD8603C5BD085B01BDFA7CAABE54E5F63E1E62F5BD1CCC373E8AB34E3D01B672BEF279213E30C9B63E866461BE80213EBE038016BD82C2933E12B696BD9E88D6BDE87C37BEFEAE95BE5FC6483E455006BFA20838BE04E188BE8EC53B3E1D2BC23D77DA5DBE20EB263F5CED3C3E55A20DBEB285EEBE8750CD3D9F8792BE7EF0B53DDC97FC3DB72EEABEEF54D43E4044ACBD1BE22C3E6D5F663E26F6173F529590BE24B7EEBEEAD79F3E714F1E3D891204BF4DA3F13EF1988D3EE267E5BD6AFC69BEF478373FDF36EE3E35A90B3E257052BECB80B23E0789933CC547B1BEFACDD83EE94F023EBA0F903E2EB4D33EAD89E3BE5A91093F4667DC3EBBC0E93E7612233E3ABCA3BDF574E13E0A7CE33D3A46CE3EC412F13DE6F8113E883F86BE7745AA3E03D4273C8F778A3D9DBE843E2279B93EC71DC0BDF213AFBCF67F453D705971BEA57694BE44AC253D174D733D614EA23D7469FB3EC2096D3DFEA9323F9C91613EDA47183DEE83373E4257C23E20D82B3DD5E6EABD7A608BBE509F063D7D32BEBE940EB93EFEAB1FBEABC13ABE19A3D5BD336F46BE8935B13EB47120BFA6195E3EF1B6BE3DEF8A703C46E835BE7B3C3D3E7263E43D8880073EA33E33BEE6A649BDF0EB82BE71F6713EB59EFD3D63BFA3BE6E0524BED2FD953E77BF503F8EBDD63D711EAE3D866D0C3D0851383FBFB400BEF7F7253F30CFBABD9D0EFD3E73C689BD47B4D83E0E08883E0437123F8F3CB03CCF5F90BE7593A23CA801E33E5214A3BDFD491D3FCF68D7BE4F062FBE53F8843DA681DEBED2A2473EDD0A50BE11E09ABEB54130BF642722BEDC7D0E3F92F7603E1D401C3D68F27D3EE874873EE7FD0E3F4F2E8EBE1E68933E1E1B07BE1C451BBDF04FE33E8E57D43D7480E63EF6233DBEDBAEC1BE0EA7123E34B6553EC41A893E7D3310BF1BB0C6BEAA589ABED2278A3E33A4443EC662853E40E944BF2F293CBDC619C43B09B6033F4BE9A0BEF251CE3D99241F3E13C7383D94A635BE42C10ABD2E821C3EA12832BEABCC80BE239E6F3E88C1B13E8F41A5BEC666D2BE078700BFBBF7333E9FDAA33ED4927A3CF44511BE82103DBE63C1D3BED09E46BE7D5BF8BECEBB08BEA212243D5A00EA3DE06BC23E725424BF5F740CBE02F3603E86BDD8BE345DCFBD2291DFBD479923BE0F5A613DFE091C3F94234A3ED50484BE2CC4133F1707763E5C4057BEB2746FBD7B2CF1BEB743B8BECE38A03D862DAA3C44E839BE542202BE8AADDA3E31858EBDAD7B8F3D38F594BECFF3CBBD0C75083F4E33E2BE83B687BE2C2F813E485415BFACA0E93CAAB4ECBEA680FDBB7F6F05BE7A6CB6BE545BE0BD46F20C3DDA21053E441BC0BDD06A9C3D098B07BF3B4235BE5F1793BD8EF2A93E0C1B503EE0DDA5BE88810FBEEAAA20BE951C043EB47FCABD87D499BE6A968FBE6837F83D9C2C1FBE9EC1213EC309EBBD9B3CADBE8F8A583EFE780B3F627FCC3DB264C53E2BFA5ABEBB3F49BCE37D9C3E346563BE3A7FA5BE2DF0A4BE428094BE660EC8BD51DDDEBE3EC08C3EBB19973EE8F8A83E3952313EEB55CA3DD88439BDECF895BD705935BF24F8A7BE",
      torch_tensor_32_torch.float32: "0x04000000C445873F70D83B3FA76E523F21DF6E3FADA67B3F1113A33FEADF1E3FA25DB83F5B6DAA3FB241853FEC71203FC911753F69B89F3F3758A43F122D133FCCA0A33F3D907A3F8093A73F1959A43FA74B803F32E5863F3BFD8B3F44D8773F6233493F1825963F5068323F9067DA3EFD90303FC3DE893FE6810E3FC763293F576A923F",
      torch_tensor_4_torch.float32: "0x040000000000803FCDCCCC3D0AD7233C6F12833A",
      torch_tensor_40_32_torch.float32: "0x04000000B4F748BE4642493FD6B7B0BE1890B43E41DEB73DD0B61A3E7AF018BD725010BF1233D0BDF4D702BE8674653EB824603ED5AC653C00118E3D30C167BC74F3A83D726A0CBF92897F3D60E9FE3ECBE9A2BE1CC9DBBEE2DE1F3ECE306A3FAA7447BE10052F3F03503B3E5178A0BDA2FD60BE38CC993D5A40FC3E91F39FBE9F26293F7406ABBE884DCFBCAA00CEBE41677FBF3C24D0BE58DC2DBFD11CF8BEC08A593E06FA163F2ED144BF591527BE2F1A323EE9936E3E07288EBE70C13FBDCA03073FF67CC3BE746400BFC075B13DD42CFBBE556C133F5F89B93E984E24BEAC4838BE33D5D83EB644793EACCC81BD00278C3EF2A5EE3E2E5F7DBF16AD96BD27F61E3FBAE1373F5D5C93BEDAF4223DC8ED333EFBAB4CBE7C13653ED07FC43DEF4D02BE7CD02A3D0679263F091491BE24513EBF00DFB63F58AB003F2901A5BEEC82003FE0986C3FAC41DCBE67F862BE1883ECBD73FD97BE003B93BFCCA5F43C427FBA3EFC81573C788B093DB6E5B13E58CE4D3E70B9853E7C09033C4CDB923FE21A703E74C16F3E539CA6BE2851DBBE872E3C3E6707A0BE7961B6BD2369BFBE15417F3E64D4BBBD605DDC3E2CFA32BDF0328CBEB652FABD5892423F78F4B4BE579C1F3F420DDABEABADC63D20399F3DE28E393DC48ABC3E90FE083FB6F9A8BEB573303ECA40483E77F8483EBD3706BED600F4BEAD4B2FBE52130C3FAE52BEBE543A18BE980DC9BE0532243E5044103FD2B68D3D38BEBD3C2C6FD1BE1B52013F02E136BFB3207BBEF0DFD8BE5E93113F8863AEBE6ACD063FC08D063CD891CBBE382E42BEEE5FA43E5EFACB3D84ABA03EA5B661BFAAF78FBE66D456BEF69FEFBE1555E23E936724BEE76B8F3EEB33E5BE25DA243E73CBCC3E5E18FF3D9993443EA649043ED417B53D7025AF3C019B1F3E2E76F7BDD2160F3E0D3F95BEE32BEABE59D321BE041F8A3DA70A163EE0212F3EDEC2F53E994172BFC63750BED6982DBFB44017BE03BA503E88BF363F91C141BFD4422C3DEA899C3E7139A6BEA2464E3FFAB91DBF910622BEF3924A3EC00F753BCD84F6BE46B4AF3E8B56A1BE0A99D63EF0830BBFEECD6CBE90789EBEA39A493E44D0E13D8CE785BD3C46EC3D973A4B3FDE38FF3E2B61CA3E60BF7DBCAE93483F25C20DBF58DC6FBD7DB4E73D0DDD873D0BECA53E58F784BE99B02D3F120F9BBE6272AFBE593679BEC4BE54BD22335F3E23E0ED3D364FA33E022293BF345A2FBE36A367BE85E09B3EDCCB8D3EEA7204BE904F4DBF0AF6E33E0A42953E94AF283F4BAA21BFBB7404BF70ED0BBEF03A363F40183C3C224298BE5A91943E823678BEB54B9C3E592574BFDE56A73E2AB823BF848F023DB0EDE03EB2AE043D3877B73EBFE021BF36ECD4BEC4CAD4BEFD7E8EBE04EFE2BD9107733F1480303FD21FE1BE145FCCBDA00A08BECF0BCB3EAEDAD43EB60E64BE96F9ED3EFCDE703F60DA133C30B9B6BC7CB3A5BE6E6F6E3E895E803D1068F53D28997ABDE69CD53D4BBE8ABE885919BD964E2E3F87912ABF91294ABE814374BFA0962F3EDC359F3D9C240C3DC24B2EBE64DABD3E0E6CFF3D801EA8BEF75A41BFF0A79EBEBEE66FBF3A789DBE08BE85BE259D713E6A4D8B3ED4CAAABD62760A3F3EEF3CBF5A2B553FD84E3E3EEDA53E3FADD62D3F5859C1BDB9A666BF55BA163F05A494BE689D22BF88CB09BF2E189EBD098C75BED3DA9C3C7ADD093E1E04003FE8CA143DD321C1BED09CAF3EFC896B3CD4000D3D3B6C193E187A363CFCB993BE4DB1FA3E75E0FBBE9349A93CFB5EB53E65050CBE30D17E3E50BB993E7480D83E3D40BABDDF77A33E5054CCBE53C04F3F82092B3E92E3DF3E9AA1D33E6D17ADBE0E9527BF397D16BFBC98713FB06EB53C82011B3F949E833EA3A303BFD4F2C33EB2850CBFA894D03E2316CD3DCF0DB5BEF1FD64BE879C6ABE9E6C693EC46E123F2D6E57BEA0E7B03DCC7EA43E726B35BF4AFAA33EA67925BF9828FBBEA4F117BFDE3709BFA6F4483E747EB73E344DE23E190566BE501D62BE6D630B3E8649A93E8A5DAEBEF84E2CBE2859813EE61517BFC42F68BF482121BF793926BFAABF633F382926BDACE11BBD8A60433CEBB0D0BE32E254BF470019BF8D7B4CBF70B55C3E891F9DBEC8879C3DA1140DBFD4BD2DBEBD5EF63C024344BD962A63BEA3BB01BF0025913E779471BEFACC6FBEF2D1E0BE71F1103E40F9473E78800ABF9E31EC3E6BDF3D3E1323CCBE8C3C23BF56F09ABEDD53B03E1193E0BEF101883DAC8E15BE28F452BEC1B889BECB70DE3E603580BDA1E5A6BEC42605BFEFF5C23E76F7743E7E78BCBEE8554E3F07E134BF682A073FAE8412BE1EB1EFBE7463B93EF825453F4E02273E01A1C23D056337BE755CC1BEFAD739BE7F1E8E3EF254E23E799C67BE042D073E0E8813BFB4FF0F3F955BDC3E7950EA3E6AE18DBEF64492BE447FBCBE1AF7923DE851FC3C0F27903D72B6F9BE642094BE736B11BF4EE5D5BD5AA6E4BE3840A9BF520AB8BEEC7667BEEED7E9BE980BD93D6B5A21BFC189183F746BFB3EEF7D963E6F239B3EA4A6B0BE7029573FF48A003EEA8D7B3E453DD8BEAE90A9BE4F38B6BE05672CBF7FC8573E9DB74ABFDC350D3F85735A3F69161F3E3F7972BC2657113DBA7B623E11B3B13E9068D8BD2D46553F2CFB01BD15FC0E3F81D6513F837AE6BD841C4ABFC885003EC53255BE350ABB3DC84D1EBF938EDFBE6FCECE3EB506553F42D051BE01CA013E6569263F9A7BF2BD20DC88BB25A78D3E4A9774BE02A9E0BED9FDEC3ED6B6593EF17000BF523F13BEE04154BF73F3063E3446163D1E87893E24DEE33DC05F8FBB6055573CDA36A23E41ED86BE4827EDBE7A16A13E00C6453D8842E8BE9C4F4CBD7A07493F53ED06BF455C933E56AF1ABE14D2CBBDE982E9BE20F09CBEAA99B73ED83A933CAC2A573DC8C79EBE87DBB83D6D2A7D3E180821BFEEB3FBBEF2C96EBFECCCFDBEE2833CBFAF4C11BF200607BC3836073ED4B34DBE88BE313DDE450A3EDAA6BBBED2FD37BFEAD428BE55B7883DD0F0463C988D3D3EA88309BF447D96BE6473ED3EDBED84BE87512B3FB47AD1BE2E7AC43EF8828BBEAC1A873E20A4753DE03ED8BE50CB063D7377473E76ECC33E40CDC63EDE93C63E6024C03ECE7E92BD68BE93BD28085D3EAC92403D1529A63EA0811B3F16502B3DB7ADC8BE9B9DFF3E92DDFA3EEC1B49BFACADD3BEB99AB63EEF98D23EE94FD43E6AA28EBD90A4423FFAE539BF7681EA3DC636C3BEC9F038BE5C93C3BD60829ABE74459EBEEAC7B5BEEB5709BFD4DD153F4FD24CBEAE59693DDFE3943EBDB1473EDA29DEBDE280433EF88CA5BED64CD0BCC3D2B63D3129C0BDC83EF7BE70C851BFF9484DBEE209C2BE31B656BFE864673D8369BA3E90155EBCF238E33E0A68293FC77AA23DBB09BA3EA88BE5BEF007663C407EBB3CD1743EBEB4178D3EAAC387BF0CCFC2BD2AABBFBE104C393CDEEEF6BE8A3C95BEEB4AC8BEDF09B8BE669FF83DA5764ABEEEE5153F54A28FBE3553C9BE770AE33EEF48F93E2970E2BD14AF16BF8007283B8707493E4230F53D42E50EBF296FE3BE7F6ED2BDB85FC1BE0862D8BCB85BE6BE4C3BA73E1CA280BECA71BDBD0695983D00335D3CD11681BE70D8ADBCE5157FBEB06C5B3EC12B853F5D4CD73EF4ABE7BD1CF9783E78D685BDA3BD753ED6D266BECA26343F6D165F3E6000B9BDAE42343ED3475E3F363A1EBFBEEC88BEBAEC773F3A79273F0A14A93E6768C5BE4EF02E3F2E0E293FF01FB7BEEAF7A63CCFF9023F1877FABEB0AA8E3E00E216BC76088CBFE97D9BBD1BD6C4BE819432BF027E8FBD4F11EBBCF898CBBD6C8D17BF431DF2BD2D6583BF19003B3EF8F17C3EF4C9DCBECE2C32BEE8E306BF28F3A0BDB7D58E3E28C9A63E04BA8CBDEFED3D3E10A9203F20784D3E4B3A8BBE9963DEBEC0CC26BEDBB88EBE780D473D6E1A4D3FC0F06ABD060E08BEBC14C63E3EC588BEE09ED73EA627603E4FAF813FFE692ABFCA4CB8BE28EAFBBE52AC2CBE9A9E0BBF0C8694BE04E631BF1269ECBD2FDCF33D72BD103F65643E3FDD78D43E2424CA3DFBF7F73EEB810E3F0F853DBEE6D98FBECD84BE3E7CCF09BFB7E5F8BE00A2D0392788823E9C5EB23ED9BDC23EA3412BBF9884E4BC67025C3F15015FBEDF42093FE218F6BE9E698D3D1CFB63BD57D113BFC6DF28BEB2CC043FD4C0E33C2847D0BE98200A3E2999B4BE7F33AABEAEE312BEC2C5F8BDCE47A13ECEE971BEA657003E52571B3EE27CB9BE2B6DBA3E983BB43C680C02BFA2B52BBD2DC599BE79C7D7BE6AD5003FC08DFBBBC00F423D40C24D3CE5D4133F7248CFBD42E0B9BE500C59BDF0C081BC18833A3F21B5BC3E36E551BFB08489BD12F529BDD42F4ABE10C4DB3CDE69A3BE10DE65BD98E143BEA2BE4B3F0055A53D1E95DDBE006F1D3F8C6FC93EF92F673EBE2A5E3E5637BBBE5AFF26BF1C80B4BE6938173E42CFB83EA56C2E3E8A40253F6E4E8DBED63604BD8E26A8BEB813A13EBB92603F0C5ABBBE36188FBDDD8E70BF2493E73D6166FDBDB5F78F3E51F1E6BE1F549E3E9C41943E2867EFBC7045FF3CF304A93E92A3CE3E90C3F7BE538334BE2D64613EBE14CD3E605777BE687C6C3EEB71B83D96D6303D6580ECBEA2B6BE3EFF9EA5BE4631D1BD967089BE4429F9BDC0D131BC6AB6A23ED266CBBE8D119A3E06D66CBE0A9E443EC904C13E72ACEFBE2DDD493FE337B9BE5E01333FA24E95BE6E01A2BE6251AB3E0BC2E73E18183CBEE06DC7BD5AD4FA3E3CEE5EBFB16F203FF40F08BF99F8D43DB2FF353E984957BD012B7EBEB00160BDE7CBEF3D80040DBCC4D8AB3E23B3B03E0CAC0B3D7A539EBEF261743D7EB3A13E20858F3E6CFF74BE2B713A3FF6B3E33EF13EBE3E123F863D9404A43E306F0EBEF80928BFBD08CEBE5225FBBE1B89833DC66AC7BE82E1BA3D52084C3DCE5490BF9E09A73D22D6973E140006BE8255543FA0FF19BF5A829EBE92B3843E72858FBE203FD0BDF4ADBCBE28B566BF9E47F0BE4E4346BDD5DC103FC1302ABEE213A6BE987FC03CFE92343DD4FABA3ECB8CBFBDD7AB4A3EC8D3B83ED0AAD33EEC502EBE504C0DBF93E678BE778BEA3EA06764BF5DFE343F1D326CBE910D19BFDC818BBE2885683C44B990BE93D5BABEF672943EC8B6823EC6EB1DBE2E5F8F3EFBEEB03E7C89B4BEFE23503E7C5A1E3D6A65EE3DF8D4913C810831BE5830C33E1C7EE9BD89742EBF77EF283F7B3EC9BE2F93903DD824293DC199473ED023393F73E8ECBEE411A43C5E602BBFF63CA6BE2485E7BD61F78ABEF3AB77BEE0BD70BD405184BEE751823E5A1450BE703CC43EE281343E61C965BED6482FBFC01FA8BCDD863FBF98FCF6BEC0FDBEBE9661073F848C9B3E443B113F8099403F9F5081BD289FFCBD309235BF627C643EAF04D63EFDB32ABFEF4BE83D81E2103F60E5763F2E3D24BF6BCD383FC8877EBF1E2A863EEC268E3E7C22F73D72188F3DB170C33D0CD9413FB26B483F5864353E7C55B63E07F1773E5401143F375548BE04EF053EBC0E6ABEAC9AEEBD3AA727BE043104BF5241F1BE9E9677BE5CFEB13DB297C5BD6802C2BE9C87853DF743393E226D803E80F3D93D64848EBE3B065ABF7D23D5BE2AC02ABF62A425BEB624CABE625B6B3E7E3E683E29AFE23E76EE66BFA6602B3F9DE5863E9852D1BDD05B453C02D30E3EE28B9F3E727981BE20B982BDE0393B3FCA1BE8BEEC8D3C3E20C427BE76DDD73E091FE4BDB8F4063FDF009CBE510F6D3EE34A223FEB391B3E9CD731BE153C183FE04D553DAC0F45BEE8CFD83E695CECBE309A83BD19CF00BE14B36C3E678FB4BE0CBA663FD8230E3FA0B31CBF255DE13E7E29F5BD30FFBC3D7C26193F7574B1BE8E71ACBED223BB3E084121BF2122023E9EDBFFBE40624EBE53DBA33EB06651BFD36FE0BD58F192BEF1CEBDBEAE7A0ABF7A52973E801FCB3EC0D7C73C6A3DA03EC076193D2441E6BEF1B1AB3E94C00F3E4A6C73BFAA80073F18E141BE11286ABFA7DAC53D3415F73D1DAD523EA456B63E2871753E57EAC0BE1A1B04BF9A3D7DBF12E3903F30ABE83CEBA3973EE69BC43EACD772BE920F45BF2857F0BECBA536BE2457AD3E1C79AF3D9FBD88BECB7291BFE6629ABE61D307BECB9D893E9667533EB2D99BBE8A1B273FFBCC703EB0C320BC08149F3EA2A8163FE83B16BF9FF2243FFE58933E3753AF3E6054FBBD9804AA3CC020063FD96E96BE7024BB3D57E7B4BE1225EEBE40CE5E3C102EE83DAA669F3E333D9EBD1A3AE4BD123DBD3E351F29BF6F53CDBDABA5CD3D26458DBD80C547BF83F23BBF9B4CD4BD345E66BECCC0B23E36E7AFBE4AC22A3E20B5063E99400BBF647308BF596F123E5064063FDF978FBD4662B0BEB941923E701B1A3D9624C13E1FB9303F4C19E9BE434EF43E2EDB87BED481803DC8C888BDE86BE2BD106C1C3F3970BB3EFB443D3F00957C3AA4B8A9BE3EF5F43E0A3BFABD2CA1903E76B8893E02C83CBD00B61B3E2A1551BFFFFC173EEA3E003F8702033F699553BEAAE23B3ED86BFABEFCB843BFFB50BFBE72D947BEE6C00ABE8080703CC8909FBEA25095BE807932BB02CF873F3D60963D30060ABD3C9BFD3EAFA201BF3CFCD5BDB0D039BD9070F7BD5AB70DBF803AA43D44EE0CBF08EF04BF9C99033ECFE0C13E4F96273EB503F13DFADE92BEC6AB4FBE48E05EBF4A482E3EAE69C5BE1598A53E309AA6BE72A3E6BEC88741BF2AE92FBF0628253F7E7B4A3FF4ED453E228377BE5664E3BEA4287DBF6E661E3E253C3A3F9BE3753F62350B3E5291593F19D2323F5D60E23D7242DB3D040923BE754739BF2018E6BC760472BEF4AB3C3E51C33E3F0BB7F83E9F72833E043AC23D560D7BBFE8DE5B3E9670FBBD5890353ED0833B3F650F8EBED59E683F86F052BEDDD3663FE6C4DEBE526695BF45C9A0BEBDCA833F67EBDE3EFA63E63D84FB1F3DFF0FC03EC49BAFBE9247103E6BEE06BEFD6829BFB4B3553CCE4F75BF02E6743DE4FC26BEE23C6A3FCC65F6BEF22F403D6B796ABF2B05A23E80AB97BCCE96ACBEC05EFBBC1E3B9EBDD4ADF23E75CB82BEA8A096BE723864BE43A7D33E97F2B03EB3CAACBEAEDED43D830F973E503F353F1E6332BF9E9B083FB253AE3E5E2CFB3E3F3D273F27D4F13E5622B63D739F73BFC00BBF3BAC2EB1BE5671FA3D026BC8BE0C4CBDBE80CE9D3DFA0E2DBFC47DAE3E5C9B603FCE1E95BE64477F3D0C0B07BF3097C5BE08D8DD3EE0EF173D665F08BE7BFB07BFFA2D1BBEEEC6CC3D"
    }
  }
#-}
