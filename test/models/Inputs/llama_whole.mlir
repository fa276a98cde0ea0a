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
      torch_tensor_32_torch.float32_2: "0x040000000E93993F9FA2CB3FFAE8B93F9DCD973FB2FEB93F224B473F28159E3F9119793F51865C3F36E9293FD6778D3F513B8B3FBDBD823FB00A6C3D4C86693F0AC7893F586B1A3F0286A33F8C599B3F6946493F4838453F4787563FAFE9AC3F06C13E3FAF9D8B3FA3EDC23F9429803F80746F3FAB05AD3F073E7E3FC5BA723FA4C91F3E",
      torch_tensor_32_64_torch.float32: "0x0400000068D713BEAC8C18BCBC3F73BD082C82BEBC0D1A3E6FCA913E515B8B3E6C777A3E853F543F6ACC8E3E540028BE4ED4943E65E4293E9093BA3BEBFC05BFE8A3373E72AF6E3E68FA4B3E697A4C3F7728103EC6E91ABDAAF4C1BEEFB2B03DD6BD90BEB29C9A3E313B9F3E8EB2B33D8743A83EC2E0B63E0C641EBE3E482EBE9302543E1C2219BFA626F63E36BE89BC1E2455BEE0E6FABD6E73FA3D708ED03E38BE063EE882C63DC8D1B2BE071036BEC8C4FE3D712072BE26681BBFC43C293F1239293DAC1C073EC11DA6BE2DEBE73DC7E415BFECDCEFBED02FDCBD88FBACBDD9B8C43D548488BE83C586BE91ED903D0DD627BEABCE18BEB32D95BE65D965BD501B16BDFF822BBF8432AD3D3C2D08BF00CEDE3E3009D5BD7E7C12BD977F9C3E868C58BD778BEE3E7DA9BCBEC4DB49BE8CA9213E914C86BED21E963E53829E3E221E2FBE63FE053E2CBC97BDAAD8993DF9D2F33D0E4F1B3FD3CDB83C3542C33DD2A60DBD18990BBE7393F93D5D2309BFBE12A53D3BA142BE6A1FD0BD383ED7BEBACB083ECADEA43E4F85CABE5697D1BE2815103E1CCCBCBE6B97A43EF2E8913D60A591BD948B3D3E07C3CB3DD68A22BFDC2EBD3DA72DE9BEF3A3F33D6442E7BECA132B3E245A87BD4551F0BD4259E4BE4C471E3EAC095EBF4E87D5BCBAC8333E16EC223DCDC7C03D192309BF68709D3DABB8ABBEEDADBA3EA6B53A3E1F110A3F4EF05E3E6D88D4BD63055A3ECC9DB83ECEFC443EFEBB723D487C553EF1BF02BF52790EBEA460CEBEE2C7FD3E8222B8BDB1C328BD1A3DC2BEEA8DD33ED5518B3E98B90A3D8296633ED580CC3E5CCE04BFB378DFBEF27B853E9E4F2FBE0890C53DF466AB3D7504A5BEB885633B2ADD85BEB0C55FBD9C323F3F3D6266BEF98BC83E9582303EA8F72E3F0A7DCBBE29FD9D3E333BFEBDC77215BED28EB23EB3F23DBEEF4C64BC5BD84ABEDE4FFE3DE97B0DBEFC3FF5BD49CD1CBF350E69BD44E3A8BD140237BC791DE3BE3E189B3DE25A1B3E356FB03E4338863ED88E833E20572ABEAFC2CF3E1D2851BD9EE6263F5EBD04BF30E3B43CEC790E3E070222BE18278A3D104CCF3D1A7B86BD803211BA1C6CF8BE10C005BF2A0EAABC9FCB32BFB6AAE9BE1B71D5BED0948ABEF8744C3E530F6C3E18354BBD13C7203F41EB8A3EA46B543C4868E63AAECD933E733A2DBEC138BCBDBCFAC6BEFD5C5E3E2A2571BDF1BDEABCA776F1BEE6BA873E27D0513E0829593F2DC7543E556E4D3E256A113E3EF9643E52ACBBBDE631B4BE34461A3E6D5595BDD3312CBEEAE6943E2A4E64BED98C4C3D0003A1BE644F0FBD9CD053BE7C9BC53EABD5263E049367BDE914153EBE6912BE482D68BC0D8CE7BEB654D9BDB35153BDD0BA953E39C01FBE1781213E103D7C3E4D3F5C3F29C577BEB18D4E3D337335BD687B36BF7A5E0A3F4A4EE1BE5653123E9EE09C3E960A5CBEC4F4C4BD401EF43D3525A63EF84051BFDD0F2DBE588ADC3DB92C36BE6916CF3CBE2342BD5F72173ED522413E6472843D0DC98EBD50CE2C3FE389B63ECBB4F93EB249AC3CEAD9153E50A5CCBE9A7BF2BD0C1B37BE14FAE93DB7FC53BD6D64F0BEC158193EB789283FD413833DF5F0653DA8F68FBE9C6D33BED53003BF2ADAD23EC8A93BBE6E0001BD0A9773BDB4B5D6BD8DF4323F2EFC133E5C219EBCB5A3AABE7AE1F6BE3813353E1E981A3D9C6A80BA30A979BEF470A63E4C5033BE829438BEC517C33E5AAB1DBF6B274E3E7CFD9A3E103B543DD6F5403E93CA04BF78DE9D3D0C52953E7947E63E5834D4BE92BDD43DEEF6023D1CC8EF3E43F72DBEA9C0B0BE45C3ED3E7B12E03EBFFE8CBE4451D93ED473193DF51A86BE057928BD6DAE0ABFCC18063F74E8F53E49B65FBD2BACA3BC130E073F477232BE3BAA23BF482DD5BC3C281CBE79F605BDC4F538BFB29D7F3DD3C53CBFAF5632BE2C6876BE04FC4ABEC0516F3BA3F0A43EB8F1F0BEFB90723E357D833DFB19B13D04239ABD0BB20BBE8376DDBD35D5C2BE0F94D4BD0071973E18580ABF817866BF148BB93E33EBF2BE53FEABBD124AFDBC8C53C93EB748BABC4C77A03E84A554BE5866EB3E2ADB4EBE5D57CEBE31FD2D3ED2BA88BD823CF33E7476883D324FC8BD8ECB16BEA7CE58BD927033BD9F7E4E3C8C238F3E6B9F0C3E54E3DB3C3A7AB93DA647D53E2C35BDBEE20BBB3DE2D9F73D46C7C73E91B308BF8F0B1CBE5EAAD43C35E71C3E124906BE85D0373D20681FBD7847CBBDCEFB4B3DE4266F3E2263BEBDE9E8B43C7D6479BE57E8B63EBCBD6DBED63A3C3D1ACD9F3E1C64E83EA4FCDABDD79C6E3EE3781A3D08955F3E4F52C5BE2E77523E3641CBBD55C97B3DEE1A8EBEDC0B17BE6AD55E3E6B4C60BDD74A113F254E743E58182F3E47905F3EDF7FFC3EF8F2C13E51CCCD3DA2033B3E9B61A5BEF07118BD1769EC3D6E86D13E34B0FE3DDA00ABBE601122BF82946D3D561603BF26A1A93EE75CB0BD1B64AA3E12F7113EDDB8B2BEF8EA503E1E9AE03E328E44BE1684C8BDDE025EBD90BD5E3D00D6B83E860916BC56F8A93D02B4423F3F107A3D99578ABEF8B4C53E5E4DA4BC60884E3EE5D9C43EA34E8EBDE31DEEBE40EF5DBA0002FB3E3835593FF587B13E205A0D3D807B163FCF35443EEE517EBDFC7E9DBE745AAFBECDB266BEA629A03E728F573E59269EBE566FDB3EED29BCBD87AE983E8715263EBB4A1B3E3AD4C23E0A47423E955382BEDC5BC63C652A55BE590C98BEED340FBDAC64823E51BBF4BE0AFEF93E86B4BA3E484503BEA5C48EBD1EB7A7BD38E95D3EC5BEA83E3C53FBBD5147EE3D053C653EC79B9D3E5512D13E36321B3ED21CBDBD28C6553D78049B3E1C0A0DBF2462CC3C0527D2BE5A6BB23DD8EFC1BE838FAB3DDDE4D7BECC67893EFBA7CCBEB638B9BE90A77ABEB2FC7EBE2A97A93E53CE793F2860293E2833C23D60419A3B366BDB3D85ACAA3E16913F3ED189B03DCC3B743B35D1943E82D8833E068835BF10F4BDBE884B123E87EE0D3F8100B23EDDF5EBBE316009BFDE1CA63E3E8083BE495BD83E2C764FBE26D2113E40B0F93E14E04A3EB2ADFBBD7D8DF43EE92A2CBDF8D8DEBE1A8285BEF75C6DBEBAD3B4BED764BDBE4DAAB2BEA6FCAF3EC864E6BEC891CDBD7B9AE33E4BFDB73DA006493E49F7D93DF07E57BDE27C9D3E9980FEBE02B49E3E4E42F6BD8ED7183F9D6DADBB58A0E93D7B3D7CBE896BC53E029C293D5CF90D3ED40D34BF863973BE16AE3B3EB18BC3BE126F843E0FCDABBE2AF3753ED91DD93EEA8267BE9CE2D53EB6DEA0BEDA2EC73E128CC3BEAC84CE3C8468B63E4E15283EEA53DBBE4BEF26BE6865EC3EFCAE093F57C105BE923FA13DDEF0153E539E42BE71B397BE32170B3E6211063F74CD7F3E4366A33D90492D3E87D10DBD4F9226BF20C7D03E010C8FBDA04AA3BD26A466BD568B0E3E12EB28BE79E1C53EEE4590BE02ED4C3E89BDA7BEF7D8A5BDCF94B9BEA89098BE1040E0BB98A5603D43062CBEF796443E376BAEBDF69FCE3E05C5B83DC2A5163E3B061D3FA47CE13D3CBBEF3DB6470FBEACB6DA3E2771ECBDAECF53BE922AFA3ED721993EACD2BBBE0C70323EFEA6163D05A0BABEB9A3CA3EFB70773D337B6EBD6597F6BE9F67C93EDCAC0ABEF9D98D3E3936DABE57C3053F8D44883DD807F1BCB0C09B3E2E95C13E518B493E4013A4BDB07F953C6B89853E33390D3F9A0FF83ED6A8D6BDE8E02CBE87D9043EEC0C7C3E47957D3E4930B33DAC9F10BDB4F808BEFEACAF3EE2AD183F710CEEBEEF1555BF54F6753ECD7DC7BD21ABB3BEDCF5BD3E880F43BDEDE5B5BC7AC1033E681B163D811347BE349BFABE384605BF1FA6CB3E38524DBE2207DABE6330883E674CE03E219259BEBA4C783E547EA8BEB3439EBEF7F43D3EE4E6C13E6F1988BEC7BD053D2AC8A93D30BD52BEAE2C37BF6C65EFBE0487A0BEB7490D3E3E76A9BE2C1C2FBD1D09203E1E2F963D29DD3A3EBE82733D81BC32BE394FCA3EC27B4E3E52DC2F3F85E18FBE3B3EFEBC9A6DF73E22E9ECBDF71D75BE7AEE553D8938C9BEA8B4D23B39E6973E4949CA3E18301EBE721DCBBE71BAE53E9188A73E2FDEAD3D3DC3D1BE4FC493BE4C0EA2BEE536F03EDB0EDA3E6562823C630DD33EA591C43E06F7A9BEE0EB80BE2D0F78BEF99EA8BD9BB53C3D5B4C493EBBBCAC3E703B8CBEC179903ED95DA63E1ED3053D251F98BED002963D661D413F56BCA53EA7551A3E4580C8BE36E397BD276FAB3EF73943BE9C6998BC353D1BBFF39A73BE8D062EBE8C602CBEC428603DA4559E3E2FF8D8BE81A4D7BEF4B514BE77F76C3EE28A9BBECAEDDEBE8E14193EA0AB1DBF9E5A59BE37F9A33E4E50D83EBD74293FFCF721BEEEFB91BCF300B9BEA451E4BE872C6BBE465F3ABE56EF01BF853852BEB3F49FBEC495FB3E29698DBDF4EE5ABE6A943C3E30C9B1BBEF5DBEBEAA820D3EB7B18B3D1864AB3EF1923A3E0B5F3C3E63A4533E0FE920BFAA17803E44A21CBE544DDEBD6BCD99BEDB091ABD464C29BE24146F3EFFC691BD36011ABC909698BD4320D53E2DA408BF8F49B9BED1E4A63EBC12BA3EF439C4BEE3379B3EDC14703EC87FFBBD67C7863E9EF93D3E01F0C03E6142A6BE3A56B63D535CC5BD9392733E1A38A43DBC8957BE181F75BDB87EC2BD4093AC3B386AD93E748739BE60C860BE10030EBD96D44ABE4EBC21BE063914BFA4E980BEA147C43E8BEB733E99A1333ED8DD7B3B9122B63E480E43BF1EA09B3C2A5EA83ECBBE253E7ABE7D3EE8CC9D3D23F1BEBEDAFBD8BE7FED1FBF3FE4B0BE16BF123ED9A3F13EAF07EBBDBDB5BDBDF0FD003F43A7503E4319953D8FCB99BC0B9AA8BEFED41B3EA755B1BD8029623C56D9E7BE988886BEB941413E9105C83DE6FC38BD1234803E542231BE50DC8BBC1F613CBDCD319FBE4A90C0BEDFFBBFBE7F7797BD8E5ADC3E19E0913E50E77F3D627A853E33E5B1BE57D46BBEDE4E903EAED5EEBE08C992BEFCE4763E38850A3C15D3E6BED49091BD7D403F3F511A133E14F9B4BE7FF2943E44DF8B3E3A5E063F25EDABBE8A667E3E0D7ECDBE359213BD008B933C6057B13E7C18303E7C04453E98CE8C3E8CDE963DC8F4EABD5155A2BDC90027BD0619A0BD526AABBE53CEE6BD0CCBC63DD2EF27BDF3ADF4BE4697FF3C15ABB03D76C3CDBE8D40213E519F3B3F454ECB3EFB270FBC6346A23D7BCCB73ED3EEC33ECD17ED3D5DFE9ABDA8E50D3E0FF8E7BE8ECF413E09E69EBEB85B4F3D9A81983EBEF9493EA7975D3EF9320DBEB48F4B3EA466A6BECD65A2BE8818DBBEF723BBBE513388BEC8DAB73D93F89FBE240226BF9ECC163FDD0BD03EEA96F83E9F131B3FE03016BEB0E2B6BEECD8B5BD24D485BEDAB15DBE839635BD1BE5423E90E71CBF9A229BBE4D3437BE14CC493D5F646BBDACEDFC3D41F90A3EDE6988BE898C9C3EBB400BBF79E2763E39B7B7BE351E503D4323733E0C28EF3E8DEB973E6BB7903E36F555BE82ECF1BC2E461D3E65A481BEFA9313BE0E34A73E39500F3E5ADCCABC0ED5D0BD425F07BFC5207CBE6617D8BDD8CB453EF2314D3E44EB123F801F09BF830AEABE0D868F3E173819BEC6CD183E2D37AE3D9D075C3FD885EA3DC11A99BEAF20823DE4E755BE1B4B08BFF07C853A1B1C833EAAB5F63E6FDC58BE0F0B06BE3D68E1BEAAA1263D32573BBF8FD0BD3DC425BEBE43E905BF3ED5F5BEEDAE733E7F0BB03ECBBA65BE1BCB903E493E5E3D9D2AB73C6FF1E1BE19116D3EACEECE3CCF3C61BE46CBAC3EF90288BD50E19B3EAA105CBDF69CC8BD11A1943EBA7F83BE7005B43DB6165E3D7853C2BE2D69D53E075F813E7B547D3E6932C93E601923BE01C5173F8AE24FBB1DB705BEBE9F783E13E387BD3B17F2BD205181BE90C4073ED4DE163DB041EBBE330B53BE1984043EC3D37A3E1337B93E1495223EAE2334BD03FFB7BD3C59B5BD64E628BE1608B2BE41C0D43C38C99DBE957A113F0C7F60BD0CFDA33EEB99AA3D4A78DD3E0ACA553E95000BBE8134D63E0059A33E486C89BC66580ABE677FB13EAE8590BD469506BF8072B1BE3C862D3EEB68D5BEC40443BE12AF713E12BC14BE0C39663E3E6AB03E60D6A8BD4CA2E8BDFA875EBEA6B1833C9EF1883D1EFB303E172A793EED81203FDAFADC3E6BD2A13C2455EDBD0B50213E5DB4BF3E4A3ED7BE3635EABD39FA053F0C200DBFEFADF4BD7138F1BE18AB8F3D0C51B0BE030C8EBD939F503EC59C59BE9914143E93CD073F23E430BDC98366BC4562923DB69E083FBC3829BC4FD39ABCB3D4BA3DE84D173E7532E63D3560CFBD9AEC84BE9116D33E640823BE4F49213FC7F792BE2740D43D1C367A3E29D051BED4AD99BEE80C1EBE777CAB3DBEAA443E5322683E7CE80C3D274EFABD18F1743EEDEDFBBDD4C386BE33E179BEFAFBD9BDFB4C8ABD50670BBF52F89B3CB09BBB3E943C40BE0EF4523EF1BCD0BECD422FBE8FA3083FC05FC13E106161BEB661663CA2B3DD3E938F1DBC40EEFB3A8107123D84C79F3E9ADEEB3E11105BBFFDFF0A3F5B1BB9BE6F9EA5BE4F80173E54BF593C1A0FEABD4CC1163E9C30C63EDAFBB53BE3C95F3E35F5BFBE343CD63DB63DB43C89FD2EBEA469973E18694E3E137E4A3E0F9E30BE8586C13BF019693E8727F73EE16123BF2C372E3E8BAEFD3CE8FC923E28585BBDCF6D903E8EA16E3E37D6BF3E6C471DBF59E77C3E3CD92A3E51E307BEA8D99DBED732953E4DBB45BDCB160D3E197E143FCBC2D93D00B72A3E00CC93BED65431BF2618813EB3EB0DBEBECABC3E9A108C3D329FA8BCA68255BE93A40C3E6AA8F5BE2E16113FAB1001BFF034B5BD7E3B7BBEFD10533E055ABCBEB5E8D9BEE482213F3434943CAC9D02BE62330BBEB375E2BEF9D1D33D1496F93E344D6D3E34D5E5BB97F9F7BE797B91BEC68BA8BEC34D0A3E4A1D403ECCC0163F706D423E7D3B1A3EF91600BE148EB33E87E2213E4056DEBE4560913E00D8C5BDDE310D3EA7E9BE3EACA89E3E097C9E3E7D1FD4BDDED2CC3D328DE2BC244E01BDBE5781BE404255BE80DE593E90C1133E061CDFBDE276C43EFA930ABED99899BEED1113BD5A02123E9B93263E288DF43DD2270ABEB706513E50B65FBE9A7589BE223F9E3E85021A3C9FB1D7BCA02B4ABB1D49BEBE69719D3EB9C1CD3E61382DBEB830C93B2184873E15352ABF7709CD3D6E8FDCBE622795BC0F90033EE563BF3ED91B503C6C5133BE30E6AFBDF60F1CBDF1DF33BF23A7D83EC392D5BE2C48BD3EA280A2BE44370DBFAB33A5BEA69FBEBDFD4561BE6350ADBE1C4A843ECADD6FBE8549ABBE2433C53D8117873DA03B363E06B6F93C74BDA4BE83E95F3D7A4AEE3CB104423E578AA93EBEFA82BE40E02DBFE1C6DDBDC88937BC1D9B8A3E4E22EB3E7822E1BDF1C8A4BD56D470BEF739FEBE80B4063BEE691FBFD9AB4E3E56CC833D0371A83E7C3B1DBE65EBED3E5DA816BE239BCE3E5BA1093EF6D92CBD5C9207BE399CE33DBACF393F31D3EDBE2A2CB3BD10E300BEEAA540BE9ADABD3ED16398BE752D48BEA10D083E9EBC393E1D8C87BDEC336F3D3D6E243FBD7257BFBFD646BE88D189BEC35A16BE25149E3EC7E35D3DB75F31BE6283383EE017D13E3C9053BE693C1FBEEC431F3E0A776F3E2A6AB2BE3A9F00BE422C843E0FBCDB3C8FF2913D106401BF7F7C76BE203DD93E29D8A03EBA228C3E8E33693BD98EE3BEBEFA293D55759BBEDADEA33DDC5C013F765D0C3F3DE47C3E718F6B3E491792BE025A88BE3C19D6BEC0A991BDC74F43BC7F7BE5BE799FABBDF273083F3874DBBEF38F7EBE7AA5ABBD519C1A3F7E2367BE34722ABFFCE606BF444A3DBED2F3183E2DAB433EC5D88A3E6A01E0BEC19CAF3E1FCC8FBD7BB245BE60A7D5BEFF3CB5BE0829F13EE6DFB3BD3FB882BE993456BE25FC5C3EE0CAFD3D97420FBE0E3CDDBCBED29D3C55D64FBF8D0F77BEA042D5BD6D956CBB5AE5B53E8748C6BEA92AC63DA3B2333DE993AC3E988FA3BE5E8620BFD8661F3FB00F6ABDC0ABA6BC538B593EE740683F78B3683E80DBC13E2A7DD9BD727D9A3E8296B43EF681ABBC83299B3E26AAE2BE50AB2ABE399400BE1ED60CBE5A021ABEC234FE3C1315183D05A4043EF3BE093EE76781BE644D3ABE7F272EBE80F477BE6B79743DECC31A3EB960BFBE148B14BE3373093F461CDCBE984172BDF7B0B7BEFABBFD3D04EE743DF466823D3917063F90357E3E22262DBEA476F7BE445E353F086F9D3DFBC8E4BDF62B52BEAD57243EBA44D43DC20570BE69BB61BE89C355BEBB43353FE05F193EF29810BE957BEEBE9002D83EFF7F35BFC2042A3D81D88ABE28AC7B3EA2158EBE8560CEBE8145E1BDD2FE0A3F94BA4B3E63F1ED3E9E0F693E8EEBBCBE187D263D7931513D313B093F25CDC33E9FF4663E78819B3D5EA9E3BDFE0327BD938D5EBEFE0951BF1D4CFF3C5DCFE1BE7213F73E528D523E8868973DD48C993EA075E9BE6080AE3E29E543BE495ED23EED73393DC2BC233DA7A80FBEEF4685BE9F0AAF3E3473A0BDAFB79B3BA6AC1FBE67A3B53E6FCB0FBDF9B10BBF920D9CBDAF8E283E8886D83E9BD3F1BEE600863D1D4BAF3E99BEAA3D6ADF093FEB87103E1B99FFBEBBCCDF3DF4F69D3EEBA303BFE0731EBE66CDE23DC4AD5BBD187E2B3E48A73EBEE8699C3E362595BC510BC13E4828B7BC69C936BE92D943BE5EC8283C3CA4AEBE78A406BE5AAFC7BE2788593ED6C18F3EE30332BD39E43DBE81B39ABE88ADB3BD777C8B3EF79E0EBF89728B3EF7D0063FC0C130BE08B399BDAC25F3BEE7F6233F82125ABE514DE23DABDD30BE156BDB3E0B70F23E8A9441BE4BD5E33EA9A08A3DF566F9BD4557F4BCE8DED43E22A4533C3B7924BEBAF701BFCF88F2BE9946C73E2F64F63DF91D2EBF1FB0E1BE726C07BE342FBABE3E63BA3C480569BD1C96AC3E4AAC2C3DA221A93C9027A5BEB3A3AA3E5DE34FBEAFCBF0BD908925BED22C9ABE2A85E33E96450B3EC76F68BE7BA015BF2251BE3E4C4293BE2CBB12BD57EE52BF31E6D53DF7C683BE8324C63EB97750BF71EAC4BD9710A4BE1DA730BEEECE22BD4245383E46BE8C3E5D30883EC918953E63D61F3E7B5BF3BEB6C2393FB9459ABD55503BBEFD74643E706DDF3C4538A1BE78DB013E1AF502BE88C2FCBB597945BE321612BE069AD63EA1154FBEF4262D3F2DA4BFBE147D593EFA2F6BBEAE74B13D86C2C03D63FD03BE2142063EBDCBE13EC6FB81BE0E11063F1254193E13F1EDBDEBC01BBFACD8CF3EF64D8D3E3CEE36BED015C93EA36011BEF5009D3E53E2E9BDFE17F23D4549CEBD142D8F3E77EA42BF7691D6BEA5AF9CBEFF23163FBD16E43EF72FA8BE8E183DBF6A64D83D3A4B4BBD339F893E6C7EFE3D5E4C7A3E49B6BDBBDC2289BE4D3965BD59EF0FBFDCFAA8BD1513223F95B63C3E5CB5B5BEFF3B033E2753E53C43B30F3FF6F10CBEA91D383D2612ADBEFFB5943E5C8BDF3E572F95BEA5E3EFBDC6ED1B3F998F1BBEFC6EF43E46B62ABE1B564DBEC88014BC682A6A3E1A10EBBEB34012BEB34B88BD80F8803E929DA7BE6AD618BD36D91F3F4B3276BE5D2E5EBE4A61FA3CBD6F133EAB45903DC1274CBE564B233FFC98993EA4590EBFADE2B13EAE2B473E043E483EB2AB0A3E9AA110BFF21CE83D32C283BD026CF33D48DD68BD94C8CE3C27E5EE3D5D194C3DD2EA4A3E5F51C2BE736A49BEDED9AE3ED206813D35FD1EBD1C7A43BD4230C9BD9B5BA33C10759B3E41F1053EB2FC5F3D75C3003F0C0492BE3E51873E24E22BBEAE3653BD608DF3BD5B52023E892B11BF69E3B8BD98A6AF3D9F9FC73E0F0C88BDB1A3BEBEE1D4753D0F2341BDD59B973EEB99DBBD7E90533DF08E02BC02DB42BD22C40D3EB64242BECAC109BF9EAA883DD8A2E03DCAD8903EF2347F3EC523BB3E0EB2793D872FB1BE7A9C7C3E6AC50BBE9565A5BE60D0083E45919C3E1CBDA33ED6C6833D15B4C63D7A2B47BE4B513E3E2041713CECA8FABE5C4C14BFD37D903EB009B43E1587E5BE3532883CF8C1A23D6A0447BE931E153F427AD83DFE006A3E5C95773E362E6D3EA6D5593DDE0296BDB782E3BD0B88D3BDF031733DC7E1633E92A91BBCD0CC393E46973C3DCC0277BE357A90BE99FF0F3E18C699BE648D60BEECDFB93E7C2491BE931B863D1B1B283E43FEB7BED3A007BF82BAE6BE122BA13C24E6033FB903FDBD009A4139201420BE4072393ECEA632BE59FA07BD685003BF50A9413EC27F49BBA30D5DBE087E64BD6E3A5B3E16148EBD5A28CA3D4A45F43E959374BD792BC83E7829763E5CCBAD3ED6EBA5BEC3BAA8BCF8B194BEB03B323F46611E3E869F17BEFECC31BE5DE701BCCA29303F4C21B0BC7D46A4BE50848D3E8C7707BF3D9F9E3EFA9B1EBD737AC0BE02D0443FF24E1ABF6A8E23BFFAEBBF3EF13BAA3E2F129E3D833F323DF79B87BD3F6DD33DD0E292BDEE455F3E9CADD1BE76DB6C3E188AD23B749E283E30228DBE0FEF9DBE2091F4BD81252A3F7752B73DBFB5BB3EB71561BEF0AF5BBE2DA01E3FE1EEBE3EAE87543E9354A5BE527B11BEB737B43E7802333E5A6E1BBDB322463EA3C2AA3E3C701EBCFD7A2DBE98DE8EBEE04E91BEFF0607BF9FA0183ED7C1553ED3E427BD80262ABD3AD7BB3D6FCABFBEA2D63ABE03D84D3E524A523DD052C5BD20F694BE6CABA4BE92BFE23E912B653EDB315DBE388415BEC964C2BE7BB75FBEA8C7413E74A580BE5EFDB23C578D29BFC65DCB3E5F347EBEAAE59ABE522E903D1A320BBF8B033B3EE29D023FBBCE223CD7E1533D60AB77BB96893E3E0ECA59BE78B713BF48D72FBF998FB5BD5A1B1A3D0BD67E3E57A35F3E37F9DB3E63A9773F51AEE3BE12AFFB3DDBB0283E9CAFADBD024EE83D3FBC193FA7343ABEC9D817BD6C9B0F3F723BBD3DAD9B80BEFC1FC33D6EEF6F3E36FE033F71BD99BE902F0E3F3AB9A9BD41BE8D3EDB20A13C42812BBE5C22ECBEA90751BD4ED1F03C2C8364BE0B5369BD756815BF01B12DBE85B94CBD98BA013D8860BA3E4B9AAA3E438215BE4AABF5BEFC141EBE241E1E3DCCC8EABE138ECEBECE1CC3BE32783A3EB1D6A83E5FD083BE990E403E6FE962BDD606BB3E56EC51BE70483B3FB59543BFF59ABA3EA1ED5EBDE788213F836DA4BE4712363EF27EDEBC840FD3BC018A2EBFFFC7B3BE5F74163F3F8CF0BE5DEA893DBD7964BD8453A9BE54CEBE3E3553D93EF8DACE3D1ED434BEB867C23C5FF35CBDA06AAB3E6AFC143E50F5EF3D6C365B3E9F3E3FBF4B219BBEB4D1A93EF515DABEAF58CC3ECB046CBEF8CE9B3E656993BE7510203ECD997EBE8B022EBE062A863E058DB03E3F34803E6808D9BE00A5933EEC01A5BEA94A373E1D5BE43E581969BEBB8F8F3E77B591BE92EC463EE6DD143E26A0283E0F8C3A3DD220083E6E27FC3C8F9223BFEF3BA5BEE0E9743E3EABB9BEB68B78BE5F08823C995EAF3E179D1A3E3AE205BE7FA203BE80A83B3ED4502FBEA5E202BE909A86BE53E8483E940A15BE891910BD2AC5DFBD0F1AE5BD19061C3EECCFEB3EDCA9ACBE5CA37DBEA7585CBE75670DBE26BB9A3D8DED883E6B56B43E2EFA643E1E1780BEDCB020BEDD8103BE7272AB3EC3D04D3EABA6DFBEB74A5F3EC7713F3EC5D991BEF79A4D3EA26AD53E19B6693E0409CCBEE887BABEB5E0CFBE",
      torch_tensor_64_32_torch.float32_1: "0x040000000C5366BEF7F3FEBE723C70BEB2912DBEE3A056BE1EF0723E4C5880BE2D13DBBEB62F4B3EA8C6933E941000BFC27CBE3D77EF00BF926D03BF93B6B4BE97B986BEAF3AE23DD9438A3EE0C4C1BED5849F3EB104A83EA20F4C3E76F4D93E200BD1BEA945653E9F98A1BD4E7EA6BD00059B3DAE95F2BE1637D63E1A8037BF471F3DBE402882BDE6E7B2BEC48581BC3EAB253E8CC034BCA372AD3C1EFCA53E5362DEBE10B143BE3B75CEBEC69FB3BEDA8C773DD65E143F9D0249BE2D57A6BEDEC999BE5F5CCCBE92098DBD02A66C3E30504B3EE66E0DBFD92654BF49281E3ED786CB3ED4E57BBD110F223E7A11893E18288CBD49702CBFC220FF3E4962B23E81880EBFD6EE983E40CBA53D7C45A7BC3F24003E1DE1DD3DE07F57BE659FA9BE506AA3BE926BBEBE23504F3EA96C47BF9176A7BD0349A03E5E7D893E63C91ABF2E797DBE53F2A23E326E863E2A6F7BBDE3EA153E928B71BEC767BB3E97ED35BE994166BD1B716A3E6488BFBD2215923EA9890F3FB8FE0CBE633B31BE9848AABD40A415BEBF0FD43EEB8B213FFA274ABE83A9193E473AB73E7B23A0BE86AB043D0EE6483E0686943DCF574A3EB4BDD5BE36F078BDA03AD5BD5E2C1D3F3DDE43BD6535803EB366463D2BAA72BD8AE6EC3E7BBBB43EEC83EA3DC84787BD90082BBFCB68253E33D6C6BD4CFA213F1C84313E2407F7BD6EEB8C3D1140B43E1835913E937520BEDD39853E7443A33EBEB1FF3EFC8B5EBE42CB933EA021293F58DD9FBE2E5C1B3E6EF066BEB5628E3CD67F0F3D65C05FBE914F053F0E0DAA3E4B2FAF3E1B3DA03E2C14F13D002AB13DD50026BD4D82F73ED9DC9D3C8FF8223F0664B4BBB054143EAE87DC3EEC56253E9D79BBBED591CCBD1C83573E5CD9483EFCD4913E5E8A1EBFDE470D3E0FAB61BEAE01F6BDB13593BE371C10BFEE92703ED1E06C3E2FDB69BEC428AFBC76CC11BE888B953C267568BEE1B81DBE15C26FBE8A103FBE8DEA62BEC2ADFE3EB23D1C3E2F2A09BEDB20053E8CB82CBE4D369CBE840505BFE07B37BFD8EF013EFFD516BD84ACFABC1662AD3E1C42C8BE5E2586BEB52A8FBD07898ABE425D9DBE9DA53ABD87FFEFBEE87BDB3ED4B3BE3CB4C6793DB572A93E71ED103DAD71403E463386BD66785ABE1C1394BD57E14D3F12ACC63E24E90FBE1250C5BE587646BEA7D4EC3EFD62713DAEE240BEE8B4C1BD9F5C1D3EF78B09BF9A69653E15C3AF3E2A2702BF346BB7BED6C5CEBE2C58D2BE94299FBEC540103DE053643AC92FB93EA9193E3E5F68C23E871EC73D48081FBE2A84B83ECEA4373E51340A3F728E493EFE7B703EED279F3EF19AE2BE13D4063D95661C3D9BF0AF3EAF6288BEA1B3B53D8DF109BF52B54F3D389F5A3E8F34DABE30AEF83E1768DBBE308458BA70BEFDBEF56893BE5ED64D3B9F45D83DBA23A4BD7626733D13EF063F286D12BD13890FBF1705873D6EE234BEE4C6293FCE536F3EFCE488BDB0FBA9BD4ECCF6BDB28B423DFA9F033C2B69AF3E86063F3E3BC618BE88E09A3ECCF3C33E4B86953E21BD033F719DE73D14050D3E8CDA243E0EE95C3E96AD2DBEA8C7A6BD38F8263C5FBE7E3D91ADB2BE46A7043F9EC608BDA645FF3D849A8FBB6BAB1CBF990D7BBD6B2A89BED3FADBBD4276F43ECD1915BC04B03E3EDF2C033FE4C785BD98C2AB3DF056F83BB3F88CBEFEC00D3D74C7853EE7C5C23D5E9D643D7E99DD3E8E906ABDC5C7B1BED8DBE9BD8661B7BEA5250A3EF55E373EBDBCDE3E740B8FBE297982BFD7AEADBD8170953E5110FE3D62F9C1BEDE7C963EE24A0ABEBD53ED3D8688913ECA02363E0223C2BEB7E2833E1A3AC1BEAB0F86BE924789BC7939853E1C88A73DC8B52A3EE415D1BEE97E953EBB159C3EEC4928BDA0D8533EE89E4A3D27D8D5BE4C243F3E80A73E3A15D20ABEF7B756BC8ED8033E5942313D4E4AEABEDB3310BF82744F3ECDE6CB3EAB8A403FFCCDB1BED8C703BEC8BF6EBE080F06BF0F5DFEBD7AF7AFBD42750ABFB53883BD9733173E1ACC5C3E6F69883EE4D428BE4E6840BE090834BE8877583D6265D43C224DBDBDE1E71BBF920091BDA7A816BE7AEFDFBE5030FDBE54173D3EE9A7CA3EB792C73E62F89E3E45A9B8BE90FD9A3EB97B3D3E78EE193E75D94ABDF6EE4B3D40DB41BD825FE53E6E3E99BEE29549BE7C182CBF06C794BC033DC5BE15381C3DC9F10ABFC9A2153F45BC913E3C24D5BED7D39CBDD1825FBC1FB0763E352E35BEF315F13E044819BF70A90A3F2F7705BFE79B423E5E05CB3D7859723E701405BB18197F3EC8B4103FF0797CBC78F81FBD77A8D23D054F09BF381AC9BEB68083BEF33B453E794BAABE6BCDD9BEAA998CBE26430FBE5EF321BE5EE9A7BD0E1309BEFAD05CBE6539A13E01E53E3E7BCD20BEACFA1CBE8950A63DB0F22A3E61C5B6BE51C1FFBD71A41EBD95E06B3E2D29503D75028C3EC49451BE5E9A43BDFD7ADBBEEE578CBEAD8A973C09A20B3E8E96A5BCD3A8473E477EEF3D58A28E3DE0FA153E051026BEA851453D0652063E86C13B3E80DA45BC705BAB3A007FC1BE6AE124BF355F78BE58BDAA3E7AFB603D84E115BED1B33A3F03A4573E81CA883ECBCEF73E93BD2DBEAA5B31BE1E70E3BD2B1E38BF8E8817BF94D3D3BE11F582BE1555293E959EC43E6DA1C33E21A9023F64A4753E5F999A3D6E40063F95C52ABF53EE1E3E71FA203E285ABABE7BC6FDBE786FF4BA67EA10BF8AA609BED629933E0D8739BEFCDAF1BDD2DE843ED394AD3E14A81D3FAB23223EF2F94A3DFC5638BE62D021BFEF3BF93D95BC283DDF10B7BC16B530BE13CB013F90D1393E623DDFBE0211103F5CA79F3E640E743D4AFBB53E3645D1BDFB7974BE14BD4E3DF8E803BC1CAE24BDDF87393E91FE923D65935ABC2A87863E74D5B53EAD8CDA3E4810C03EC19A03BE9E3148BE8BD6C23E5489583E9FD2363E4C2B82BD52F44B3E8D1C043F5EC355BDDFEC41BEFC261FBE915CCFBDBEDED8BED6E2CCBC19DED5BE069DC8BEEE5D633D957258BF08FF3CBD1209AABD9469E43C1BB3963E9E18A03D0290DA3E0F504FBE29D2DFBDEA55063F1FB89ABDCC36FBBD1BC0BABE9964B2BD2C6A43BEA3C7603EF8EC3D3E14E6C7BDC5FAB4BDA69A1C3EE011D2BE84C810BFC4A9343D7BD99E3E296E99BDF4711CBD0A9305BD789C043ED6D2583EE5FEC03DB30FF8BE9F04A6BD6EDD22BE01986FBD1D68443E0E0D473E6A5BA03ED04F0ABE705410BD90D78ABE2D8526BFA02C6BBDB76D9ABE3226E2BDD606923E3D16D33E10FC6B3B4A7D0C3EAF12853E570251BEFDC0BA3ECCC1923EAD6813BDEE00A2BED0DAD7BD8245453EA850803D3B98EC3EC278053D033EB0BCB4069EBE2E46ABBE5AC6893EC4AB1E3CD073553E24B8E7BD3B02FB3E2F76F9BE60DB59BE132FC33EBE627DBE76FDFEBDFABEA0BD559349BE26B1143F5F6524BF72623CBD7C7D823D8AEB4CBEEC6AC13EE697B1BDB28DF73B65683DBEB87D043DE63EC7BE42379FBEE15F4BBE1421FC3D3C72A5BC7EE516BCD36B3BBE6CFC803E7B8C673D6504803D93DC85BEE7EDBEBED8DEE73D387EB83EBAA9F3BD14EBCFBD04409CBB496E53BE4BA83B3E844CA03ED44A5C3DF622DDBC4BA412BFFF3FF4BEB7861BBEBE77B73D9CAD82BD05D3D23D92AFE83E38E8AE3D33B3813E0A53AE3EDD1669BE87C548BDCCD77ABE9CE093BDD628973E1154F93DA66B87BEECC39A3E2980EE3CCA6DEF3CA2BCB3BED36B863EEE3B06BFBF02B53E8C4BC8BDE278F2BD728877BEC5819B3E4FC481BD2800013EA16B24BE7EA2F63C5356D03EAC8E6E3CC28F433C3F3EC03EFBB54C3E41EED63E7A07E93C404E893E1ADB48BE7166383891ED063EA5AE22BE304AA13DE47EBCBE4F3D8B3D323AFFBD455828BED6025F3E51E0483D1DD4623EC50FA13E67E6633EA16F7B3E3F304ABE07EBA5BE9E9E103E6CEA1C3EEC7E483E9338123FA5E5C23EC60AB0BCFBC6B4BD098223BE3E0471BEC09FBC3D71CE87BEC6EFDE3BCD4AE8BE838DD5BE943EE0BD20E9483D9301863E8C39CE3DB98FA73ECC1982BE1AC2E83D7CD2EB3DA0471EBE0971C63D7551A6BD04E6C53DCA4D763E4AE025BE23A78C3EB701FB3D75B157BE0C3CB53B59C08DBDE12ABB3E3758CDBE5FA007BF793C773E9FCF833E4609D2BE185FA1BEA500A0BDE5DDB2BEFC87B4BC082B613D36FC8ABDDB93D6BE1C3823BE33CEA7BD17A5A63EA3771FBE1F20D0BE2861033E833AF7BEECA2083F8366A13DDC1E1DBC26F0773E79661D3FD0E566BEF42D873D042D383EA4BA66BEFFD72BBECA9AAF3E941589BE203571BB4D829ABEB991093F90224A3BE4F4C6BEB0E0B9BE8E085CBD8D54BC3D5C000C3E30448A3E3EA062BEA7D3AC3E6C297ABBF4B5053E44F6BD3D588F783E691A773EE6B1813ECF6A3A3E465C9ABE7B4F693C50CBBC3ED60194BE1E4A033EEB21F4BE9AD56F3EB83302BC2B41F1BEF268E6BEC776333EEFECF13EA08BF33B404242BB350C303D869DE4BE05FABBBE84D914BF6FEFDA3EAC3D063DB6A486BE97639E3E0A023F3E3726DB3EBC92DEBE858B55BDA8D476BE7E2D303FB945B3BEEFC2AC3DCB6B22BEA0F19A3D26CDE3BDC20074BD99439EBDA0892BBE19F157BE4789593EA8228FBEFC68CF3CE223033F9CAC6DBEB0569ABC8CB65D3E61B2563D9C3C5C3E108561BED9076BBECE85BE3EC5979BBEF076B73D649CB7BEBD92C23E9E2A823E5AABB23DBA026DBC7E51923E818C22BFFC209ABD1520EB3E2F19363E7862C83EEBD672BED7B703BF90AA5E3D22D7953EE00601BEBB1C363DDBDF623EB08E23BDEE4F813E18C7B73EE627D43BD5E98B3E252B43BEB4C5D1BE3C4995BDE590B9BDF4C37B3EA298B1BD3BF6753ECBA6C1BE20B1AB3E9D72973EAFDD323F73A71CBE3E02A43E4B550BBF4ED96EBC3366FC3D6655B8BD51B0D2BE7D28E8BEA7125F3EE7E01E3EC10B83BEF3EE223DF889AEBE13A7D63E67B4123ED289E7BE1109C9BEA3A2D43D1BD2633E503B1C3ED86C2BBD9866253E5EF3323EED2F01BE209813BBEB9A383E8DA609BF9DF19F3DB1F79E3E7D80F23DCE57B83E55F202BD7F70A8BE78C3983EEA911FBE47A542BDE81EB03B4C30BCBE678288BBDFCEC3BDD0D7453E2BEDDB3EEEF8D73C50D79DBECD6F953E341AA3BE12A893BE0738883ED2F15EBD1B003DBF9278013F176EBFBED924A1BD8F0802BFF84DABBCA5BA1F3C4A45D63D4EB08E3D3A691DBE9AFE98BEF791FBBDB74A3C3CFC7EA53E95451FBFD5A4A8BDE65AEC3E32130EBEB7BD983C7DC5563F624038BE594ABCBEA445643EC599113E4ED45EBE3502CBBD2C4A223E54A130BE0C7094BE832C90BE1091B33E74DF67BD8ED039BE669E08BE49E714BDD063BCBEE0B35F3E9F9B89BD9EB09ABED771ECBC3EA8273EE4EB803E1EA00BBDF06346BE3FF1ADBD568287BDBB1D013F16A18D3D9AF38DBE6D4884BC40B09A3C8D4991BEFCB3DB3DE3E330BE005B91BE0C74ECBE5E030FBC1AB0053F700B7C3D0525B43E175FAC3EF6891C3EB2EAF4BECDDC193E39CC853E60198ABEB6938A3E352952BE89B1C83CD6D8DFBD52D6173E6076563D5FBF8DBE1279C63C26EB0DBD8622F63EE8E0B2BE93E7D4BE9CA5603D54B1513EE937173F2AB43EBDD74B72BD1B231A3F510F4B3F9AA2BF3EEF470C3F3509B8BD5BC9B0BEE0F4833E714666BD70C0893D744697BED543DC3E9C07063E2D3F87BEBA920D3F368BD83C733058BF3C08B6BD951DEBBEAC5D47BE34D137BD1FB42C3F53F9D0BE0CDD33BE70E9D8BB4049BCBE282FB4BDB7DAB8BE4C4D603B289E1BBEE2A7893E92968CBE7D60C33E5AF8083F6757203E290180BEA8D1B6BD86C4433E397B95BD5FCD3ABEC889433E31F3DC3EC9DCEEBD26DFA2BD5D2C94BDB67B1F3F6E3541BB0DC84CBE35963FBDC7CE0CBF9FBEDABEEABFCA3B266425BF9E9F92BE4B9A15BE03E70BBE10B313BD1F142D3E366A173E6EACD83D4F9B5BBF76FFAEBD29DB903E24C4B5BD0417E83E14966B3EDFC72ABE2940573E7D67713EC64FE8BED98CECBE88F318BE0A55773D0BBEB33EB056B3BE10E6963A8058243C175ED4BE9EE7383CE6A724BDEF01CCBC1EFCF73DD93CE93D054862BEE3E57EBEBDF917BD7F6C08BD046760BDC16C193E8DCF4A3EFB1309BEF29F653C9E6A75BE8A6F97BE6C7D4BBE0B434BBED9C2B5BEBFB50BBDD83AD8BEF71CC9BDE70622BE46908DBEC9CC48BEF4D1B0BD1A1040BE7464433E8D7A86BE5B31E43E1E0F1CBE62B784BD42ECEABD89ADC53CC9DF05BE68081A3E53039B3EAAD68CBEC8D091BEBE7CDF3EA3FBA23EE14288BE5DF7A5BD1F456ABD129E82BEA4B3B93E0C75E2BC7599D93E43D4B0BE9B09353E3A7BCDBD220DFABC4E2C99BDA18B78BD2E2753BE5C1457BDD80BD3BEE65B713E490D87BD45727D3EFC555EBD2F718B3E8E71183EA60629BC74B984BEFBCD433EA43803BF4E6EEABEF47A76BD04174DBC9773963E2A801D3E9CFAC73EB8AEC43E2F3ABABE81B31A3F1E88273D70B98EBE7680BEBE66736B3E3EC1FDBD2773EEBE9EA2353E887DF73C3F1B2EBE2447E8BC28FC19BF2FF9B03EDE0E0DBD38131EBE2B62BB3D0539A2BE4BE5C53E31E6703C099D4E3D88438CBE9DC131BEBE52A7BCA7C85B3ED3AC043E65941F3FBD60B03E16699ABE57E79CBEE42D673DEC149EBEFB07CDBEAD61193B9DE497BE50224EBDC8D0473E13A6A1BE9C3EA2BE5667D83ECBBEABBE1BE5073EB911253B6EFE2ABC4DBBDBBEE67FD4BE8A67DC3EA1E1383F0A028C3EFD14F23E16EE213ECF45DBBCDAC6D83DE69D983D605188BA414F313E6AAB873DE287FEBE77F4B63CE639CF3E3E1F0D3FD06AB43B6466A23EF67CFA3DBB64593F601B9D3CC8AD8BBE161411BEE3F1AABE0F5144BEF8620FBF47598A3E3A81E23E948649BE12E48C3EF920A4BE0CE6773EC74F2A3D0F5A523DF1923F3D5C88F53E308F64BEFE7906BEFC9055BE0E1CAA3E45BE2ABECF2F9CBD3F06DD3E1E5228BD5CF3053FF19D2C3EECCD52BE22EB1DBEA957CABE9195143E840AA13D1666D13E959417BF2D2E90BEE92EAD3C3177233FD309213E3776073FEFB80FBFA578B1BE309DB9BE17FDEC3DAC0F7CBE9597D43D2AF712BF1349B03E9FB0C0BDE7A5C23DDF97813E50FAAC3E0791D9BEDABCEDBE93F4993DFEA9053E39DD62BE50A2993E6BB022BEAA292CBF973648BE5EC98C3E9CDB5EBD943254BE6A9D16BE8536F1BD13EFAB3E2C0B6FBE82AC91BE278043BE2AC022BE2CF9DABD230BA6BD771C5BBE7EBB3E3DC880F2BD9A4B083E6F5DC93D3CE32ABEFCE2023FB535AF3EE88D9FBDAACED4BEFE96F2BE402104BE315796BE547ED33C21DACE3D57E479BEDDA34D3E2F46EEBE691E3D3C17B8043DB402493E1893203EB040113EF8238B3ECCE4943D4AD9C4BE94800A3DB05D76BE03A3A63E57E6D53D4639343E9F422CBDDD63583F9C86D9BE723152BEDF728C3E048421BF82EE753D7F54D1BEEA66A9BDBDB4C53E4569C93EA215CD3D9E13D43E6CF7133F8A4536BE522815BF80C4BF3ED5CFEF3DAEAEC1BD3A19C63D4AFD81BE7C71B8BE5ACDD43E2B542E3EA43FAB3D3AAD7F3ECFB34C3DA8D11CBE14F464BE292AA93D90DB103E4736D23DFBA0013C8E054B3DF05E273F8826993CFA88A2BC8E719DBD8D00B53D46DA91BD6B6CB4BE3D97443E431BB03E96CE6ABC47AC74BE6A89EFBCEBF02CBF3D5CA1BE2971303F71542BBDD328FFBE40839D3E4FBD88BD145A40BC53B5353F347BAFBEDC9026BEACBF823FC7F84E3E81FC883E833B2BBE08DD663B4EA8BFBDA0168BBE5C59DBBDF308D5BEB76F5BBEAB51E2BED0116ABE3C9FA73EFCEC02BE00F2633E63A28D3E2685BABE969CCFBE4FE78BBE86D9D73D9A896B3E08FA7D3E630A4ABEC611873D0F2FABBDAA58833E44DCBFBEB4344C3C2E65BA3E1A3E50BB52F2203F6BE7D93D5424CA3BC018193E0162903E6168143E320B62BE56DE4B3E028B1C3E11B937BEB8DAEBBEA441A53DDBDF0ABEEEAA683E1FDC6E3E8D0139BE9EAEAD3E7C197CBC8EBA863D7629B0BDFDD45E3E6218D63EB13C1BBF00C9C1BE0E3A76BE6F42253FFD6FFF3E4D29EC3CEFE806BF449206BE868B22BE3E7352BE453E96BD2E85F4BD56F0603E5079EDBDB8D251BEF2D4253E8470653E6C1003BF006CCBBDDCD5AE3D4A5E303E5A47013E6076833EDBF7BA3D536DD73E27E4A03DED3A1EBFBD710A3DF810EABE8A6ECC3D7F3D80BE46E53ABE0C69EF3B005C7E3940816CBD441274BD1B56973C179B9B3E81402C3E1099F3BD53EBBCBD2902FABD638454BE36F51EBED0401E3CECDA413EE0940C3E514BE73E1E9935BD0FBA2B3E80B0AA3E595E60BE819C3CBE0239F7BD50F750BE5A27EB3E353D83BC0F2B973E13937EBE1F40103F194BC83E51A8163FD292C5BEECE522BE18B1EFBD70F30ABEF8CF163F0318F03DD65C583E40F7843EE5504A3E0F679EBC83413ABD243007BEAB46BF3DC56CA13E2A6145BEFC0101BE68F2E13E9C1A0D3F34A2363C441559BEC89B663EED0E88BD1C670C3EB1C5873DFAFB5D3E7AC3A83DFDB90E3FCEB22F3FEA328C3E06A2A9BEDF2648BE9A2AF5BC0ADB05BED2415A3D08BEE9BE3AD190BDAF1706BE113443BEDA996B3D1DBAFD3ECFABC03D93EC3CBC0CDED6BDAEB62ABD3A11AB3EDA26DABE3DA178BE016E76BFA2B217BDC8395FBE6960C53E3EFE7EBE95BE313E25CCF43EEE03FBBE585517BFB8ABF4BE1899E43EB4F16FBEA32BA7BDDC1017BE90F0253EEC2138BEE2D99BBE2ED467BE3C8816BF141140BEB8D70B3E720F793E04467CBCA292383DE174A2BE3D3B083F39FDF0BD6CFDAFBC2A7B14BE6E515B3E221E3DBDC7112ABED85D593D899900BF3F5F8ABE0AC206BFF8DB16BE5C6BC0BEACA40D3EEFFEA93E89D3B0BD2A3030BEF305B83D3E43B0BD4D8EA73E358889BF19A405BD7805A03D271F0D3E90F6173D47D4C8BE7B4D953E46F8983D3F6A813E1C8AB63D3C9EB3BC48F70CBDF8FC7DBE1EE699BED2B470BE7B059E3D152B0A3E35D8533E3A2A8E3C56C60B3E102D093D4A4CB6BEC006B5BDD2578C3E7F84B23E8A64B1BE3C275FBE7842993EEA01493E2520963DE6DC5EBDB92395BE3E4BB53DEAF211BDE99CA23E6E70BBBEDD4363BEECBC5BBDE2E36C3E4F08DEBC671C843EFC1C3BBD6FBFC13E258770BECAD383BDFAC8FE3EAC0EEDBD842DB63BFFF43BBF0643C03D74FF83BE3BDDF5BC41CB79BE9EC95BBE0745863ED89999BE9207D8BE327159BDE29271BF233D133F1E10973EBF899E3D758C99BDAF30523CDC4B433DECA6C4BDDC7127BF0861A0BDD9C459BE66ABE1BE961B933EC5A4983E0FE4B6BB8115C43EE8B61EBFAA41C7BE2DDEB6BE1EA1213EC00727BAE4C46F3E5E67023E6C8088BE474FEF3D749224BEED310CBF3475883DA9499D3C4083C5BE18B3EA3D0D38AD3D0C64253E973B83BEFD9D29BEE8AC4CBE2BEB163E30BC163B52F06ABE52D9BABE591715BE80EC8F3EB907DDBDB3F33ABEE823F53E7EC8B2BE38212BBEFBBAC5BD78F54ABFD686E43D0B3DDFBE88F0F33C4EEC823D8582A13D9067E5BD8E5339BDB6F0013EF20BC13E6910C3BEE42E2CBF974BCC3DA9CCE0BD95BE3D3E44E7233ED0DF83BEB86BF23BA92E3BBE9C811E3EF7C48E3EC81F3A3EA7169ABE6E43233F1A2989BEEA6BE23E59B7B53DC6A88B3EF75D99BEDCC2AABE4251023DC77D733DE3618EBE2CB16E3D1BC81CBE55E86CBDA003933D59D9173F9D46B03DB2E60EBE60AAAEBEB1A82B3ECAFD3F3EAA09AEBC55D315BE1515FD3D3D6ADD3E1A750F3D36130F3E5AB5443D078E9C3E275102BE7C260ABE8A05643D3D8AEC3E4E96093DAAB257BDBA2142BE778EA83E0EF506BE7ADD69BD47C1E2BE59A1033F23FB5ABFA26F9BBE3AE38A3EFA09863E6F4D7C3E35A984BEA826033EE6E5CABD709CA93E6EB584BEAFF2A23EF486753E2E1EA93E520F283E047F27BF873D45BED6FFFD3CA1A59CBE9EC9DDBEEA8DB7BD956C5B3DB73985BD9425C6BE63D88DBE11A5FE3DDCE086BE0F0C893E5B08AD3C6CBE04BD16934CBEFCC8A03DAA5C863C045637BEC0FE703AA8E343BEAA9EAF3E4DB2F5BDE022CABE8198E7BE605CB6BE4DB8033E42A9143FB19666BE9EDCA6BE754E6E3E5024333ED86AFFBDAC59F43E743FE5BE5D068F3ECF75E4BE62005A3D5D1B72BEABF723BFC16F013E8B41193EEDE2A73DD0598B3DF35BE73D699B71BE7296FC3D36A83BBED89794BDFA28B9BC21B4DCBEC5E81C3FF814CB3EE4820B3FA3BE393E94C781BE411B433EBAD0443E3844DBBECC4B193D235D71BE62A87B3DE31073BDE20991BE65208BBEEC1E183E45D6433E0AA76CBE0146B3BDA0EF88BB68E0D9BC0D9F08BFE849AE3E392F3CBEA57CB4BD5D4096BE044D29BEF30F463E68BFA5BB7258453E2596923C3D2CBBBE50F1BB3A069F1ABDB416523D13DA88BEAEB5F33DF48D6C3D69CD70BC95D653BE0445673D1C695BBD87A021BE307399BDC24685BCE21EEDBE9717E0BD88D491BD3C3499BEC5CBB93DEE7701BEB83F09BEBD85583E5C3ED3BC3427EEBE32C9D63D0AAE79BED660A13D368BF9BC4D2894BE0A6E4E3D80988E3EB8EB9D3E109AB2BAC6D35E3EE2DF5A3EEF7603BFF233463F209F5DBFC7BB0EBFBEC1823DA361C8BD30C7A33D770F24BF1E8A183F8DB6E4BEEB9A083E75D4F43E824BE3BDBD99EABE93F5CCBE083293BEAD6502BF33FF403EF7546E3E7B528BBE025DD73D4DE814BF06B21DBE03497E3EBC16BBBD1D3AAC3DC89A84BE3377793ED9602DBE3874BF3D0C40CB3E6033C03D380961BD58DCC5BEBE83D53EB06EBD3DE95702BF1A2F5B3DB4E4C1BDFC0A503E6A0F353DEB951BBF639E8B3CEF7A75BEDE2C46BDD29FC2BD96A569BE6FA5573EB98886BE31E0293ED908C5BCEA70D4BDCEE4143E2CDA68BED0CBD1BE3D53F53DF093CFBCF60D34BE48DA873EBD947EBE449A243EEDED1C3E5C3F643EBAE5083EBF9B33BD8177B4BE53B2A7BEA964CDBD87B8853CA88F2E3F71D8A3BEE99353BE6C28183F50CFB03DE3B5A1BEAFB133BE5C35C43E6097A9BE1DF0E3BE8784633DCBB6353ECFBED7BE9C4000BF7EFF81BE1842443E00774ABE99F952BEA64D0E3C21507BBE7B99003E1F3F643E5E0A1EBE00CF8F3C097DBABE0F634F3EC1D5F2BEC47F313E0CB75C3EAD51B7BE1BC6A13D745045BE034BDD3E9FC4E03EF43DFCBD77964D3DC722ACBEBBB1E93EEF3E09BFDC745E3EE62C9B3E42B107BD4F5BF63E4C6B9BBE41A049BE3B2105BE9AEA77BD4E91183F776560BF65DB37BED3498CBE12896B3ED0A3C9BE2BACBF3ECAD907BE00AA1F3FD29CF8BE61BAE2BEA8DA763EAAE3433E2543B83EE880A8BE3EA22B3D7165633C57628ABE9B87223DD3C261BEBE79543E02B0E03EEED1D33EE9BF82BD70CE65BEDBBC5E3E4C1112BCED62A83D89D9633EDAF2493FC9382A3EAAE2A7BD3DE90BBE412A113E194698BE241125BF396CD9BD9FFE31BE5BE7E5BDBEC49E3E9E0AFC3DD6FEB0BE4DF5D63D072006BD6896FABEEF1613BFA01A4BBD64F0C33D6CBE1C3F9747D63DD677753D9824C13BA8C852BE3B5334BE668C7ABEDE3E34BDED0002BD",
      torch_tensor_64_32_torch.float32: "0x04000000E4E9ECBD210E1BBE15A4B9BEC94FB93C1DF8C0BEA17F8DBE42DE1EBD7D78B8BE4340883ED376FCBE21BD25BECBE6253E576EB53D8874B43EA32DA3BD10EE043EB64F82BFB7B3343FC23720BD1C9F363E384FE03DF7AE633ED18F12BE647AA93ECF37E7BDF60F0A3E075CAFBC6A01963CCB2E643E3AD624BE573FA33C06CCF3BC7DB687BEA444903DA520F63D195A513E4DAB96BE06CA06BF3FB7CFBEFB4E0ABE2763523EA1868ABECD3BEA3DD83AD23E8E4E803E2A60903DD69502BF3282143E2E24D33ED2AE97BE948C663E896A7DBE8DD308BF9A1CC53EF892913ED5E3D6BC6C8EB83E7DDEE6BD4C41163E125B043FB2602E3E5159453E8ED4A5BE1DE1F2BE24D822BE87245BBF0CC673BE695AC53E82B183BD953EFABE6FDD2A3F8FC83A3FFEC9143E18478FBE7C9A753D3D58BA3E4AFEA73DF9D6F03D88F9643EDB28DABDCECB98BECABE09BED45DDABDC65624BFECCAF13E5C4EA3BD1690C13D092E543E78208DBE13839C3EC0004B3BD4F89BBD5DCE6DBE685C01BD352BB83EB24B32BE0A146EBE8275553D7F37703E383DB53D9FBCA73C7984C2BE050D0A3E46A5DEBE054C43BE6C440B3E5A5AFA3CFD17903E4E505CBBBCB2893EAE61CC3D967F0BBF5EBAB9BE3D2D7E3E8129953D014A213E825A833E4CC90F3E2290023EED70893E84CFAFBD058A23BE4A01863E344E843ED17246BD51F2943E9CD7A6BEC8E0EABEC6CFDF3EF512093FEFB1233F029ADEBDFA6EAEBEF7E650BDFF27413E7FDBA8BEBD78F3BDAB1DDEBE359D293E45BB30BE9D18383E9A80B0BE601C64BDF810FDBEC479B1BB0333073E504C9ABEDE805F3E3A5C5ABD1D50963D56F525BFCE5EE93D005EF43ADEF95E3E00C619BA375095BE01496BBE7169543D5DE928BF076966BEB8A93D3CB682C53EACA1493D7EF1333ED0C0783EE083AF3E173B0BBFFC6EA4BE5F57EEBD44FBC4BEB7A9213EAC35AEBE203C98BE97B38ABE9EF27FBDC139E1BDEE12BCBE3A7BB23E22A6A83DC025F73E2608A83D4D0DC1BE8744B73E6166B53D3CBEF33D78EE313F25F7DF3B7A1383BD84CA663E1DFD7CBE776C523E6356AF3E98F6083F52ED30BF5AAEC9BEF84FE53E011A8ABEE19816BE64B8BA3EE4EE09BE7098883E7744E93D9DC5CD3E19A2013FC85E663EDD41B1BEFDB0683E38ED53BC86A2B83E79E2D13E18A4F83E490DF5BE706B57BED139683E5B72113E322D3A3E0FCE2ABE6E046D3DCB1AA83E2033533DBB08C23D18A06C3C6786D43CAB2E08BFE84C583C5D6FC33EC2BEB33EF6EF6F3EA5D000BE94CAECBEF16F45BE9682E53D5B728E3DFFF6243EE80FD2BE2ED09D3CC732C53E4F1C96BE0FA584BE7B8DE4BE3054FF3EE7FC033EA0ABF1BD1B9A0DBF2CE0E8BC3012523E900A98BDFACD2F3D024137BE21319C3D07C1453E5A7B6BBE95B440BEF0B6C93EB4CB2E3EE60A003C1E46CC3E922CCCBE49872C3EF4F2243DF4EF8FBD08DEAC3C1CE573BE79C12C3EDCC62E3E842B03BC3D0141BDC69C17BFBABBC2BEA61B103D164D5F3E2660863E481530BDB258A13DC05FBDBEE939E53E1B94D0BEA6A66E3EAAF2F13E9F1E163E2BDE0A3EA76E1B3E69A959BE5B50223EB44B2D3EEB578C3E338FC43EB17B80BED864ACBEB98817BFDD54C43E0D3F143FD62B8B3E9CEE95BDDC75A1BE3A883C3E8025AA3EEE1F693C22B9E13E2C694BBDF55B83BEAFC3713DF78DBC3EE6D2773DB5DFA7BE095CE1BD874993BD58A7A3BD2CF154BE8C78E83E14DBA33EA360663E98D9983EACE9A7BE2750B7BE41DBC53E16FFF93EA6BDE0BE57C8383E4264E53ECEC232BE0FF6C33E22972FBD79EFFE3DD38BAD3E7F9146BE16A3A53DE212A53E3A526BBE207F9BBE2B57EB3D9E1A77BDB6D7953CDC5E14BF7EC76DBECD5FD2BDDC58ACBE3C66393F86FEA93EBA677C3E5855DFBEF86120BFC1E28ABE00698A3EE616A7BEFCFAFCBD56E8EE3EB0F936BEFA2C37BD35C8DCBE4F1931BF12D303BEE7C856BCFB56B13EA83D243E38E51C3F2471EEBEE2102CBEC49FF7BE011D433DE0497DBE7821CA3EF81C26BF7B170B3EB73275BE59A70CBFA0566DBEB7596D3E7E0C6B3E124AB0BE06C5143DCE8FA4BE1870E03EC896773E22DC16BC5A4EE4BC2FAB63BE0B1524BE0F5093BE7626463F70557CBD0411D3BDD5DCD6BE4946943ECC9DCC3C3E9D2D3CB8D63DBE0CFDCF3E56095B3FB2A26C3E28B1493F9E34E43B9FDA903D0835FEBD9E7D53BE8C04A5BE2C3DB33EAF8420BE5DFB693D10BC3ABE995D063D19E6DB3EC214B73DEF24923EA0A5A6BE0F97233DED8DB43EAB6617BF407976BD986C0CBD21E591BE6DA2953D705271BE7C9BC23D922FA7BEB47A943EBC3E80BD684CC7BC5C5CEEBEC6F4FCBD3ED746BC531A523EF262CEBED5330BBF0C322E3E13C483BE7D7B66BFD639183DAADF88BE33F806BDF62A89BEED068ABE54A517BD666F693E9DC95FBEB132D13D04340DBECA21A2BE8C8483BD4B87543EFCB083BD46FBF5BD6FBEBABD9E2F66BEFE74BD3E92EA28BE42ACEE3C8D2C993DCB4C02BC40D0483E1D15F23E5882CDBD18CAA8BD10A1C53E2DFBD73E9F7590BD16DA153F6B878DBD2F169BBE8C4E47BD1EC99CBE597B48BE51D0DEBE580DBC3D66E44DBF9005A43D7B4863BEC024C9BE1BE8CA3C1A181C3FCD5EEE3E48185CBE0E6F2CBD63E0333E1C99253DC5EA2BBEBE0400BF09FE52BEEE37DABC0498BABE7FFE213EADC626BFDFA3923EC3A1A0BE08895D3EBAA0743EABE4623E2F1B0B3FBB74223F4D15A53D8733D83D204F7ABDCA47783D41FD173D1925D93E88E3053F7214753C364E113C5F16383D310AABBE57F381BE536FB23D6ED5A4BD5AE31BBFBD14F4BD5630B8BDCA5BFC3E37EBDCBE5B6B9CBE7213AFBEC310C23DFC0FEABE12EF85BF42B6453CEE3B2ABE3791CBBE78B063BDB8FF8E3E803A673E9FD6ACBE38C03FBE673525BF55003BBE7D1F203DB8C7463ED726F8BDCD6106BEDCAFECBD7C9B45BFEC459ABE882579BDF153893EBA12C0BD81D6A5BD3E5686BD4B6A3A3E407B393C3977013E505AEE3DCA57153F59D50ABF083B2D3ED414503EA83B2BBD7E59B2BE619B153EC4D30CBED394C33E40D094BE014D23BF3FF3133D976202BFC1B8B73E8CF162BE136961BD84D086BCAE2289BDE3BCFDBC5BDDD43EE5C48B3EAC466DBE14ED6FBE47B9253F77477E3C0C1FA33E58EE113EC262983B59EB12BEC50BF5BE9EB587BE1E01193F8886B53CD2583ABEF637B83E0A0E663E632EEB3DCA54C7BD3A54D8BCA28A433E45EF15BD9EA3B8BDC0B60DBD163C433E2EB0D53E2C332ABEC48D0DBD1FE3073EA5AC70BEFCE8573D66F9B23EDA2454BE68085BBE1192D93DCF8035BFE7FDB8BC450462BEFA14453E17D9E4BBA2589BBD3C79C5BEBE18F4BD985352BDF21BC53E0D77F63D39A04A3E617082BE3166CA3EF9781EBED057943EA839BF3D6C118E3E8A8EF43EFDB7FC3C3AF614BE27CC023F48CC6B3E51310C3E58F308BFC01642BEEA4DE8BC66A575BE4E4F27BDB6244ABE5559C2BD0A263F3EF7BECFBE5A9DB43E235C883DFC14023DEF13EEBEAA98BC3D3CB0F8BE85FB17BE87FA0D3EA280CFBC87AEC3BB36BB2ABF9BEECA3D42E400BFB7008EBE55F77B3EFA6C4DBD70A5823B0CFDDD3EB0568ABEE2CE97BEDE86053EEBE8BC3DFB1D9E3CE2905CBDD9750ABFE4CA02BFDDDA113F7FD020BD06F72B3E03BAD53E01D0B53EE501683EEB42573E5ED820BED2ED97BDD332C53E68D6303F49D4F13EDC3D32BEE02A573E16817ABE54D5F5BE5479F8BD65BDDFBE3E8121BE2DBC0A3EDFB0ACBD74B8583D62EA94BD6780CF3EA04570BE9169D2BE743783BD6E71DA3EFAFBF8BDDEDFFDBE87C02F3E409004BFFC2144BE2F5F28BD931818BEF12EAF3E1841D2BD9895103FDA7DEEBE7EE5483E98CF33BD08D985BD3591473E253AC33E4323553EC18397BC277A6BBE4CF2BA3E536911BD1C4B08BE529A8A3ED07DD93DAC18B93E35CCAEBEF74D8ABE2B4AC0BDBB5EA8BD6103EFBDD877ABBB574AB9BEC893823E35CEB13EA86497BD1E6EA5BD478C0EBFE1EFA8BE714B2BBEB4F206BE3F8AFEBBD670A3BE7752093F92C16DBE3FF4D5BE01E3DE3DF2C1B6BE13AD973EEE915E3E40D199BE5ED91FBEC521F3BD99BCE63EE279CFBE499347BE1261ADBEF81388BE7FFA3CBD5FF047BE91E672BE4709F93D9A6E7E3EA878213E8DF5BCBE7DC6673E6E37A73EB3EF843DD857883EB670A8BECB95BFBD7E8C953E2B0246BE2EED51BB3976383DD49711BECD57C93E1DA0C13DB6AA99BE3E1732BD60C0B13E32980A3ED919613E11B5B8BEACD39BBE3AB942BE7024853D4CE988BE15D53F3C9F364D3EA4A0033E2C4EB0BB388661BFFAC59B3EA498F6BEE90126BE2431F13CD57EFE3E7E17EB3E19A32ABE6EB34BBEE37496BDC4CED1BE66F6943DD6FCC93E3587133E1604363E0F2235BD37ADAE3E7258B6BE538548BEF4A7403E76224E3E3813183EA0E49BBE44D8BF3C77DBA03DAB0A3D3F4DE08B3E3AF75F3E7F22A7BD487D1C3EFBC47A3D24D906BE6AF9A53EA0FACABE8C48993BD928BD3EF379ACBE5F161F3F5F9CB53D0A9FCEBDB6E58FBE35F48F3E6CFC713E5E57BBBD27B2243DCB0CACBD3C2B68BBEEBE663EB990203ED697D9BCB76CE63EE42136BD71CD14BE50CED93E3D2E8E3CFB6FC13D13A5B93DE1E5F5BDFF8437BD42F59B3EB9584D3E810E923EC9FE2D3F8D60C33E2C0DE03DDC2A29BB73A007BF706236BE6C4792BD657FC8BD4BD50DBFC2C4F13E9E1CA1BEEE4CD13D9CF893BE259A463E130AC13ECC5BB9BD25C76A3D185BA4BED94ED83C4724B03EE5BEABBE67BE143FDC10A93EDBF901BDBC2D123E3098903A428C81BDFA2103BF1C06F63E1123B13EC46CBDBE6FC55DBEF74EEE3D16F98E3EF665BBBD484CC8BEA00C5F3B33085B3D7A5AAC3E646E6D3E1687CCBEFECEF2BDE0CF96BCCE79C5BE0F5546BDCDB622BE046C34BEFDE6C83EFB50A6BCC128A33E830D8DBE10655ABB2696223ECD1D00BD18FE5DBD5B378FBE100E723E965083BF475A18BF54DCE83EDEF54FBE90C392BD8ED8B3BE184B5CBE39C568BE789EB03EF7587D3EF0CE1D3E8199C9BE7C1B3E3EA16EF33D288701BF589DBE3EF30C91BD84792F3E81BB493EC8573FBBE0D51F3D39D6DA3E1217D9BE104A233E74EED83CF9490C3F2264803EDC1409BE850DB03EBA0938BC1ABDCEBE7EBDCFBEBCDA3D3E55F99BBD25FB793E9D51B0BDF8EFE1BEA81B213C89F0A3BE7435773E83AF9DBD9019BB3E77BBB73EA0FDBCBD6040E13C0A23103F003B90BE901FA83EABFEF6BC303E1CBF60FC45BEB1278B3EF9FEDCBE4435D73DEC8CBFBE09A6563D701227BD06D0BD3ECC14D3BD409C813EC497803E4E23A33C9A94C83D91DCAC3E0A35E83E5C1E59BE3EE3F33D44D1953C27E08DBE1D19913EE1CD703EB84AEFBCF83F193EA9AE983D7EB258BE58430C3D17332BBEDE5928BEFD24223E8F6B1EBDA7CA8EBEF699AFBE50DB2CBDD54B163E7DC60D3E38C8213C339A7FBE837E603E187C3F3E79FF5ABE7DB4103F250AE33E402A84BE30A34F3F22F3C5BDBAC54A3E2AA3D3BE7EBA88BEECEC783E8DA48DBDE20D88BE3F951E3EFE88FBBD363D2BBDDD046EBE9050823EA614863E8DD19C3E6A49D2BDA91F5E3EF9956C3EE47C013E931A15BE5DA02DBEAC416ABEEF94CE3DA963B03EF36303BF362EB0BDBEBADF3EB13C1DBF94767CBE85E5683EF434F63D3E362B3E9DA4193E3B54D63E105004BF30A34ABBCB168F3EC77B653DE73FCB3EE84E853DCF3BD4BE8C99F9BEE9BBF7BE3461E3BEAE699FBE4E542C3E5155FABED0D393BDBEE2B23E8A04833D5D21783E44E1883EEC6285BEECEC0BBE84BBD93B0614763E669147BE2F6BFE3DBB0262BE5AA5923E19B1D73EA5F52DBFA435CEBC4A24483EC781A23E492F46BE45C2A3BE252D113FD3F5143F8F8351BE767AD7BE4A3B4F3FB643DEBDE220D33ED8026F3D2644833E3C7BDC3D15D1BE3EE6BF16BE2C1567BE9C5C523E802BA23EA003B23D06ED6B3E005F5CBFD62413BE9DF81CBED23B103E019C963E1F97003FFCE1D13D62A36A3C9D6CDEBEA03655BD7AD1EF3D8A2D54BEC6B499BD5C762BBD96079F3E013012BE28911DBEE0D648BF9C9D5BBD56E17BBED2A20D3EA92492BEEC86F53D45DC5D3E2BAF24BE25AAC1BEE2E885BD810C243EBDE2F93E73C1C1BD1A67FABD240E053E904BCABE197F0DBF7038E2BD4B638EBE282F023F6A36513E17E83EBDE63D88BC3E30CABE069698BEDAA7C8BD408002BE8DD281BEBDF2B9BE5DA7B5BE000D6D3DC06028BD81DC423E2A2E143E4E10023EA5F54A3D0F21983EBBFD84BEF99F12BF3167EC3E1301093E91BF883EE8F33DBE74A19BBE9A2894BD25E4E43DF47548BDBF71EEBC93E68ABE3B3852BE1F9BEB3EB3AA46BD5A2B45BE699FDA3EE9E1BB3E66CE2B3F13C749BEED1C23BE67220C3EE0A6EABB8A2F8D3E5531BFBEFE6E7C3ED1298D3EFD8C753D18EA0FBE6551403DABD6A8BE1B7A41BE1F23663FA399193D8EEBB33EE11890BDE4A1983D0305B0BDC23868BE7014E2BD86B6BE3E131D5F3EFB9968BE841B3BBD3CA91FBDE15798BEAAD9FC3D20CA53BE507F58BD0392153E3E5ECE3E887676BEF78CD13C6E3D1ABDE6E84CBE50B4E23E74842A3E7C67083E82FC163F019D973D1DDCF43D6A4D69BE4E7C143F2D459A3D0070A9BE5661A83EE601543E8DA3A1BEFB183CBE67A4033DF97C933E3D36D0BED36215BE276C3F3E44FBBC3D83D8343E2420C2BE89228F3E11111ABE45C3A6BEC762D1BDDF7CD73DDF28F4BD6D8D9C3E9040503E947FD73E77F0233E6A794B3E5CAB85BEDB19A6BE14E0CC3E0A6F083FBC35F7BE83CD3EBE9E19153FA637543D540C11BFDCAD033EE6C67D3DC29522BFA8F6B53E9055A6BDABD328BEC04D07BE113EA5BEBB98DC3E581421BEE8421CBED88C293E30DDBDBE8A5D81BC59051B3FA8C50D3E96C4A8BE133284BE9E75ACBEA2D024BE06FD703EEC71D4BEDD50D23E497A0E3E1EB0093EB92D333DB500B33DD7525B3E00DBB1BA05059ABEBD11D03DA9B6AFBE13B0EC3D3D1A4D3D33D09B3E9566893E0C1D123D53EF9EBEEC4BAD3ED6C157BE57DD2EBEF252A73E4CFD0D3EC62CD83E849DADBEB4D127BE33725B3D314896BE855131BED26206BDD8C3183F4EB609BF35F350BE0621ABBEC44201BF41E50C3F0C99C33DB23FBDBE0BC3D9BDAC47833CD1CCDCBE1DBFF13E4861A93EE5CB9B3EEFA39A3EFD4EA23E3B3EC1BE67EBD9BE32EDEE3E80050EB9DC7EBDBE0EF5A5BE719E44BEA16091BE5E6DA43EDE4E8D3E5FDE8CBFA096A93D4EC0303D97DBCEBDBCF3353E89F90DBDF234C4BEB06702BE8E058BBD34AECABEBAB37A3E38E9753EC6490EBD084C0C3E46A7733E4BE1233D4E900A3D321A983CC5C3733E4E3BB1BD43A56E3EE92AA53E10FDFF3E5DFE0CBE8A58C53EA28BDA3D2AF758BEB7D62E3EACA9113F20EE663E1E4E653D2397F63DE96C9ABE4A07BCBDB584093E30FF52BE407ED539F0F2CCBEDCBE44BEF14BCD3EB0E8BCBDAE6CE13E712CBFBE82D4E2BD303FD93C6210B8BEDA132DBF627FA63E66D557BE9A86383E2105C4BD0EF7F1BED8ABECBAA12E45BF212BA6BEAB676A3C224F36BEB068293E75C90C3FAF908ABE769DB33E8F0E60BE1D1AABBEBDD10B3FD8CB7CBC81C8B73ED72EB0BDD3726ABE37CE023E284520BD851D363D9736AB3D013FCBBE2A9C90BE513DBEBEF9C96EBE4E11823DCD55EA3EAE4E15BD71C17BBDE629BE3E8B8CC6BD9F6E0DBDDB286F3C1824DF3E44DA463E5C3E053EE79DE1BE5AC22D3EE5FA113EE04F78BD85A4C33D29AACB3E92EB4E3FB780A1BD385C323C3E87CEBE75FFB63EB0C7D5BD196AC2BD00E1A03DF8538DBDCC5BC63D26352D3E7AA719BD1400BDBE2CF98D3EDFF1FDBD42ECD1BEADDAB83EFE4BA4BEED00A3BE2FFD8CBE6E4CD63ED94B683E92D3543C159E753E1A8B213E950832BD08E0AABD692C143ECDC82B3EC015893DEABFB23DECBD683D25A9C5BE00BF79BE9F0EE53E5345503EA1B841BE317384BE5BA031BEB2FC053D81E4A33E635F033F280C15BF10F849BC354CAC3CF0B4223D60B124BF8921C8BD7D76423D557648BDD6D659BECD7874BD3019F53EF39088BDE6447ABEAAFA72BEC555BC3E8215E3BDD3ED953DFC8D4C3EDE7BB0BE5FFC4B3F10FA95BE77AF1BBFA7F8A53E00291A3911B6863FFFFADCBE2CC7C93EE872E33E322ABF3DE5E3293DE589FCBCB47B74BEEA85E7BE51B39CBE55EA44BEDA36673D5CDF033E85D8D1BDD57CAE3D61E171BE1067C53DD5D0833E85B4AD3E718CEDBE9CAAD6BB989A103E2C22B23CE5BD0EBE46063EBEFA2C1DBE0232D1BEFF3AD83DBDEB12BEAAAF8C3D80BA023F8CC6BD3D7D8FA33ECB65463D5450F03D80C8B0BAA20CA73E983DBF3D04DE913EB4FCD03CE099ACBE0D5741BE5DAF403F825D2CBE32F7F23DE40839BDEEE1153EC346843D6DD7BA3E1FF937BF037A4EBE399785BE06AF1ABF5AF83F3EA3B3EABDE3C0813EA477323C2D7DDB3E0020113E3662EA3E0170C0BDD67578BDBBEF0A3E12F4E5BD19258A3E3AAEBBBEF77CE53C14B0C23E3E52D73D5B163DBE15323E3F3BD8B7BEB11D02BE2BFCABBD6999793E0F6D233E07C52D3F1B7B8C3E5C73153DE99007BE1C80213EDEFE64BE0325EDBC052B863EA49B97BE96F7803E6E6C39BE0C25693EE3E4993E85AE37BEB0E398BC7DB6AE3EEF950D3EF483463E73D6013E9286883EE5E4113EF12EA7BE47B8C83E57A38BBEA63BC1BD54D3563ED8922CBE0AD7A33EE3180A3EFC5EDCBEA7437CBE485BF3BEF1581FBD29FF9E3ECF2310BE4884453F7A478DBEDA452EBFBA6EA53B2A948A3EBE8E41BEAE75163F77F79B3EAD2963BE22C282BD7EDFC0BD1788BABE2D649E3E2C1BF13E820443BF1FC2333FF8FED7BE7EC8CF3E69B199BED7A2DCBD117C733DF534F9BE1436F03E969BD8BD7751323E8FFFDD3EA272BDBEFE3451BE2B08BC3E82F2CA3DE4ABB83D6A99ECBD45AF9A3DEC89973DC20FE93E0F29FD3EB5D6503ED4F32ABDDB1E47BDB84F403DA988513EC8828BBE7A22513DCEA2853E4CB8093E39B7453FD14EAE3E184B1C3F3FC9203F82E729BE3AF322BFF871A73E70ACE2BCE2C3B3BEE32E413E00A6B53E2894A63DF970103F9BCB36BE68E3293EC8FEA6BD9BC1B53ED58D393DCCE45BBEE8422E3F839D0CBFD66305BED0BB803E6FF83CBDA593E3BEAE7DCA3E3A6D11BECC3C4CBEDB82543D57065ABE19A309BFAEB2D83E2D9C92BE5A5D42BEEA3C81BDA84EBF3E488BEF3C8F27293E7B5508BD98DB23BE3545713EFE19B93E64982D3FFD214D3EEA4317BC33A0A13E1EF621BE0CF229BED40D80BC0AD4C0BEC978993E953600BD064F643E2450D5BE9817013E7A1A05BFCB088A3E1FCDEABEB6D6263E5290C33E679AD13EFA22B03E7670E33E1ACC963E79C2023EBECF4D3D0417723D654610BED0B6BABEDC9F3D3F48CDFD3DC013453A8AA4F93C0209733D4A78F2BDF051883E5D89BABE46551DBE02D407BF006404BF47B4DBBE7CB3EA3D5B93BBBEF9CD6A3DBF5DB23ED133F93D0F37CEBDA3E45ABE0C1F49BE69D9D53D558CA53E89FA05BE6B2CEBBE296F9FBD8332483E2025433DF6E493BD23D0063E11BB113F7ACDC63D1154D63E65EB1BBF7835073ED12BA7BE9400843D26B9663EA7B1E4BAFB8E8FBEB4DF403CEB54AABEF12B3DBEDACCC1BE2FE4D23E9018A63ED7D30DBF94D3A23E054586BD449EA7BE440C403D3DC12BBF0E49C13EC5D327BE0498EBBBB71B583E1172B8BD43CCC93EF757CDBCFC9FF13E25F261BED7AECEBD1BFAA5BE18C2853ED5E50B3E263B283EAEF2F53B5AB8B93D57A3BBBC5BBFC23E0DA5C33C0025463B577CA5BD060640BE2E0CD1BE9BB596BC8A5ACABEFF1566BE5483C43E60BF97BD60BAC7BD6889A4BDB84412BFA59C3E3E105963BCB0FDCDBE39383BBEBEE4753E7AF8E73D2353FF3DBFBE423EE86530BF12441EBE3AD1AFBED24C02BDACD4513F1C6AC43EB1D125BED3AE423F4C348C3CDD048ABE49431C3F7A3B063E88EAF9BE2E94603EF9B5433EA167BB3EB4FA68BE77DBB13EC0D9D8BD6EF8E23DD0C11E3DCC5F543EDE5EA7BEFC918D3E5CFF56BD519C273D15AE39BFDE65793ED3709F3E4D731C3EFADBCB3BF76072BC6E45A7BBF4D1F0BCE8D2863EB5F9E0BE0091A1BE4702DF3CCF8DD43C3D182BBDBB1051BEA1C6D33D0E431A3FC908873E66FBBEBE06AE063FC5CE7DBC150DAFBE26FA253E75AFB5BE3EF159BE13B20ABF0732E93E083AC83CCD2FE0BE30F0A43D4853933ECB6EE5BCD639123F2595513ED0C2143D973916BFD6C608BFAA6E14BF0456053F3CD268BE01AD8EBECD86E7BCEC2398BB1EADF23EBA85AC3CE56A80BE85EA773E37CD573EC1AE4A3E72A122BE2DEE9B3D1D9C023EED5FE8BDB900E6BB17DFDA3D9248B4BD8E9E3B3EE7B051BED3973DBE627CF9BE90A24BBE234192BE2F83EE3E5352AD3EF23F04BF5DD520BFC624AE3EAFC55CBE21F087BEFE1C1F3E6CAD723E52BFEA3DBDBCC3BE82E9A83CF48997BD487E60BE8A4DF6BE115A983E6C4F5B3D03A1BD3E90D4A3BA15A927BF1B3DB73DEE90D23E2828753D681D443E0CE9A53D3F3F6EBEC05170BDFC391C3E9F17A53E38E9BDBD18DCDDBE7C5C833E44D88EBE64A131BF33B2FA3E19C47B3EA4143BBE54B1D2BE30923F3E81E136BF2671F3BC5064D2BE3EAFBF3E246BD13DDA2D58BCFCB1F33DC283653EA6EDB1BCC69E0C3E5CDC183EA8C7D43C530412BFE66F15BEBC655EBE67B86ABE0A4CA6BD629981BF499F88BD596BDB3CB211A3BD8C68F7BDCA42FBBD9EEE0F3EDE3504BE61F3893ED40262BEFAF7FC3DEADA90BE32F2CC3CC9BCB23DE0AB11BF9800BDBD31A4013F6A7D3F3CD51D52BE03A68DBE291E4BBD03C5673EBA72913D8EB6B23D5147883E30AA47BF8AC62ABE24DF72BD5B61C53D4684F93E4A53C23D4DBB223E2313B3BE9EDABCBE8F39853E1475B83E0AEC0B3F6D12F53EA102A83E088B1D3F80586B3E562BFC3C57B2733EB0C980BE87B2063F2A36293F54E9173FC3DF4FBE7EC538BF06C8423E7B03443E6647883E724EEABDEB44C83EBA95663E035D2A3E09ED0A3D293E073FADFD183E30E3E4BD5E67CABE12347BBD91BE6CBE4CA9913E58F9503E40487739B27AAD3E29C3C73EF1B69ABEA89D853ED864C5BD9E0A98BEACF6C2BD3BFFD63E366FC03E50863E3ED88E9C3D9628A7BCDBC346BD0E25C1BC8D67EC3D3569EC3ED657803EB4F95C3DBBF6313E8CC0D63CDA167A3EC02C743E0E4ADDBD2CE96A3E93A10C3F7A5159BECC31C63E5609C4BE453C72BE8F027D3E40459E3B4D201EBE05990B3ECB76A53EB5A6823C2151C8BE3547373EE17CDA3DDD5CBCBB7407D1BEAA08763E1F9ABEBD86E743BE88A4953E8A5163BFE09A63BDB1DA323E80C693BE8409883EEE932D3FC2FD883E92A5CCBD160FC6BE0940FB3E1891B0BEB531EB3E6F81593EDC2C86BDFAA3073E60CCF03A724DEFBBB0D3443D68CA1EBBDFBCD43E6E234D3E4C7F1A3E0D97103ECC53213EA1A23ABE0C654EBC",
      torch_tensor_32_torch.float32_1: "0x04000000362FA13F63BB423FCC047E3F53BFB43F08BF9D3F1CF50A3F7A7DA93FD472AC3FD8E79C3FE29DC93F331B763FAE7C653FF6BE973FD2096A3F2F80893F20DFA63FAFF42B3F847BB23F5E7B583F60CC8C3FB66CBE3FE6C8263F4A9F963F95F8613F4901723FD9C64B3FC8BA893FBECC773F24608E3FFCAE0C3FE45D753F0D489A3F",
      torch_tensor_32_32_torch.float32_1: "0x04000000DA190EBD655E303F1F15B53ECBA85D3ECF09073F9BDFAD3CF9EEE7BEE61492BE9EE2183D279679BD4589793D9B7A2ABEA4AC05BE8CDFFDBE471FBD3E199E083F4041623E681F053E04B72A3E48ECE83D36D58B3E16A3783E9193CCBDC35AE93D4075DF3EE8BF103EEC40D4BEF8CEB93EDED1A93E6312433E8BFE163F2A93A63D297B07BF27F89BBED7EEBABE1982353F7EE54C3EB23900BEFBEF37BED662DCBDCB3556BE52A14D3C11B3B93D852F12BECD6D033E5EC650BE9BDD91BE0F6185BE88AD763E17DAE2BD953ADB3DB6D29EBE4324DB3C34FDF2BEBE8EFF3E5BEC8D3D2AE1E23E97126DBE4D09D43EC8FF12BEAC7B35BECE74D9BCA24342BEBDFAA33EC3270A3EA74646BD5D042D3F9E98493F3EE154BB54F6613E48D07ABE2B4E133EFEC40EBF715E143E53E82EBF0CF0CD3E3582D83D94649BBDA70F31BE3A04B1BCB7B58EBD8F17D63EA8C4B1BEB708323E637523BE9F99983E60B9253FF1D396BE2A7C8EBE0049F63993A7D4BD85349FBD9B39A5BC9C6D19BE01B32A3FFB86E0BE8C6B133C42BEA43EE05077BD85D832BF1F93B53DE09A1ABE294279BE138D73BDD9765FBF7961E9BE6C78333F051B1EBCF874B03CB001723EC1F8083E51132A3F68A8433B8F48133F7AB99EBE8AC57E3DF00BEEBC2F7CB8BE523C35BC7C45583E14B8CC3D501FF13D3307283EF0E1A1BCC6F2813E5B13A2BE4179923E7684A13E60E2ACBE6E0007BE38B8B9BEBBB2A2BEAC4982BC8C22C5BD5CE1733C1073E7BEF0F571BD51D191BE6EB25F3D67DABCBE0C2708BE24B3A93E74AE3BBD9825943C06557FBED97FCD3EED85D5BD20CCA7BE6387DF3D02D0C53EE63F923E44241C3C88F69E3E97CE4D3ED618113DB48C993EB174C8BEB5BF10BFEFEBA7BE9CAAD93E15D1C7BEF4E1023BBEF676BEDD0A8EBE52DB15BEE6DA2EBFFEBF10BF9939D7BDDB24B03D16EAD33E1D7D5DBE08B54A3E6A48E9BD7C64853E646E0FBE623DAB3EB6F4843EFF9297BE72D6483E3FD90ABE8D4B7EBE7CA3DDBE92D51BBE1C3570BE38649BBEB8FBA6BE8A5525BE0D0FA9BD30E68EBE5429FABD28B2A43ED08D89BE813F753E467CAA3E185B8CBDBE865D3F5410793E1401653E397F963E7D4F99BEE0163EBE0C0ED03E8B8F29BF819FE03E36DD45BE496280BD2C694ABE833AB7BE284FB6BC6FC0DEBDF101513EB723393EC16BA33EBE314A3E8388C33E36DD533EAE6F713DE779F2BC381337BDDC8E99BE388C3D3EA914DB3E242A20BE2E97933EFE551FBF6AF553BE43152B3E4DFC0ABFF38F9F3E55814D3E469856BEC4AFB23DDDD7153E3CE324BE705F733ED335763EED9E8A3EC6C938BECC61CFBDBF5949BFDC51863DEC37EDBDC07A24BD7A107DBE0292ADBDC0475CBE763CCDBEF6720ABE6AC388BE674A1D3F9190013E5615A93E44790F3E532F683EFD5D10BEDAEB97BE9E1CD63D5C26273F7F3C793EEF327D3ECC6BC1BD65EC09BEBE65093F5C42B3BE0802393B2DA51D3E662F82BEA196D1BE65EFF23D1337E4BE6044E639B4ED9F3DFA6602BF0EB930BF3E93C9BD4511CE3E97E8713E00503ABE53CA7FBEDE26A53E548CC73EA08CFB3BDEDF02BFA5B515BF05F69E3C35FA2DBEC49A6CBD7373DDBED9204FBEEB2183BEDEEEBBBE430E04BFBF6762BE2614A33E08B90A3EBA4BD5BC837328BBFCD90D3FD00E5BBD5A978CBD68DC01BF8B4C22BBEC3A79BDE8ECA9BEE022773E3E6AF53E05CE77BE3C3CDC3CCC8C8C3CB8A0AD3E1A8D57BE039EC03D1664ECBDE35830BE041EDDBE9928E23E6A9F59BC682C83BE0E34D9BC913E203F72CEB43E8D538C3EAAD289BEFE917D3E68A8ABBE3A320BBF318A08BE9CD9B83D534574BDFB80B6BC433198BEEDAD30BCFBBF05BE82A8BBBE7C5957BEC90300BE82B4C1BC60779F3E494EA93EE118A4BC20FD38BD25301E3E96DB97BE604481BEB36D5E3E4C9017BF7B08FE3EA2FD00BEB65F36BEF18BF1BDBE6F3FBE034158BEEA1B3FBED29C93BEF9E4CE3EC67768BD1C2898BE34BB1FBF96A7993EAF17043F14BBCA3D6A0AC2BE6598F73E05742B3E9EF902BCC1D70D3EA31AAEBEF2D658BF5E5615BB214FF0BE7EF2473EE36AE2BE0B77003F586D98BE9AE73BBEA474913D5D58CBBCEEBF913E720F8A3E3D92063F477F583D6694853E5C3AD6BE39A8183EEEF0963ECE4232BE4887E43EC1F9223E86E7AFBEE575A9BE018E32BEA0F432BDD5A9F7BDA49C223F7378B7BEA566F3BD2B2A2FBF3CED743C98EE6ABE44CDB53BC29551BD457425BEF45320BF37BA223D05234DBCCD35EEBE6213E9BB5EAF17BE46DC243E0D10443E41815CBEC30728BF61960FBEE40BCFBEFE6ED8BDC6B592BE25EBE4BE2729C4BD649E663E2FE37A3EF3EF153E17A699BE61A5A7BEED211B3E03A0ECBDC257E3BE66B6093D7787C53E80595E3D08C9813F42CC1F3FAEB7A0BE510FE1BCF374C83D3E7C3DBE619C69BE75320D3F1801F3BEBF9B3F3E7850753ED44A0F3C57D8A33C1272A73D4A5BC6BCE8226A3D567FB7BE977E00BEE29F033FFC0AE83D260188BCDC9F1E3C062EDB3EE1059CBD2204C5BDF5DA503EA9F6B03E8C93463F8B8EE7BDEAD9463C3CD3243DE080193B4BE173BEBBC129BFCEDEED3D66F5843C53688B3E7A9956BE67EDA4BEB34E8B3D761D8BBE473F623E69F0FDBD86CCBD3B4141A0BEDB649ABEAA2B87BEE3D3D03E230E363E6E2DCBBD3036BE3E8AF5A43DDC28313E616ACF3C3EF507BEF12E693E0BEB86BE9F13F7BD60FDBBBECEEC84BEFB18543E8C9C6FBECF1500BF4764813EADB9853ED9140ABE6A413BBED2766E3E60C20EBFBA64C73DDD90A8BEDC6492BDF9140C3F8AD07ABE3C2B19BE2E42713E33F6113D05C572BE2FB50F3D70A0893E032A9FBDF90D653C9F6B693E931A2D3F2253E6BE9C7346BFBCBC37BE24EE8A3B5913CBBD8EF5563EECED853C35D375BED70678BEA310DA3ED3BDAE3DFCFFF43CA995BBBE844606BF6232AC3EBE8621BF5B79173E054D513CB8DC983E506F623DB0A9F6BD1C9ECA3E02CF133F546442BE9D0636BE4475BEBD2B722E3F17885A3EA2EABE3EF024483E822717BF8521CBBE1F13903E0EB705BE4B44E2BE130FF03EF2BC143D6C58753ED1DD09BD5066C43E1B0FA3BE1C5B303EFAF8A7BEFB47FF3E9415583E71ADADBC61220C3E376E573E7886A23D7EDC923ED4F4823CF7F4DD3DCC44A2BEC77972BE4F6AB3BE9A2133BE0C1E69BBA7F2A13D2025B4BE5A98A0BEBAB4EE3D8724EBBE51B8603DDF7E2D3FD2D18C3E54A7803D70AB39BB1AB919BF4AFCB83EA71F81BD199AC2BE724EDDBD1E6A9C3BA2C5333E08954D3EAA499FBD584626BE5E8B82BDA2C40FBF853195BEDE8BBA3D3C69543E5A44A63E38112C3FB86C6BBEE6FDDC3EC39CC7BDFA69B03EFD3FF0BD3C3507BEE89B6B3EF92C94BEE5B5CBBE23B48EBCF90F823CB88B2DBEEC972C3D6BF21EBEC6FB28BE156F87BDA1C232BD5266CD3D6E91CEBD83B1B8BEC527BDBE542EBC3EA753D3BE1C2CA5BE284A883FD4E9E63EF0CF5E3FDA0868BE0E59AA3DF4C7803D7B752FBEB05CE5BED7270E3F51C38FBEEED815BE3413743C70A2F63BD2F58F3DA56B893E6C13823ED8D4E73DCF4B0DBF8B7B953E581A15BF2AB022BEEF82E1BD20955A3EDBD36ABE803588BEACD8133E9917973E0836A8BEEED2DC3D03E6323E964F8D3D8FFA2F3E1EA7F93ECDA1C4BEE0F68A3E50D7A1BEC57D43BEA7A3C0BEF208CABECDD13F3D3390AD3E33EF5A3E4586F3BEB778143D154D843DD6E084BE425ADE3EE2CAC0BB9E72153C0BBAFF3E4D0C243EE2FEA23E1BC6B3BD7DA504BECF83EEBD30C1153F4EC9BBBE530DF1BE3595D2BDB1B1153E45798FBE83AE5CBE8C3FAA3B18BCE63E14CB78BE74E1FC3D428E403EE187843D3F5D033D32EFC7BEDFC9CABD275B003E155A6D3E241F033E28B090BEA54E353E47964F3D736A293D4354D13E36A9F1BEC7544EBDC489C0BD91D3153E9B3DF1BEEE643B3CA39542BFF9E6D0BDEE9DD23D6E14D7BC419C6FBEF18021BD7AE7013F0971E83D74350BBD55025A3D600C03BF245813BD525570BE9009B13E38B705BFEF8A46BF4CB760BD9F13BB3E8747D73DACBA473DA02B05BC626F1C3E98AD6B3E2CDA2BBE3E52903C5670EFBEB8DBECBBE994993EDDBD9BBEE436633EDBBBB23E1F8DAF3C637DBF3EFED5CFBEE4F76DBE1329023EA3EE713E80A85FBCAE6485BD3093113D2AD7A63E9EE48E3ED6FF68BE7AD3D4BD5FB126BEED20373E4CDEC43EFF31F1BDA33171BE386F3BBEE65A01BEE4DD193D7EE767BED8E5D63E146C14BF10FB3F3E6D56AC3EC391F13E02EDC7BE25BA1DBE9EE2AABED337B8BE7091103FBCD9223ECD69913E1811843E2E4A84BEBEF8AA3E8B25B4BC15654BBD099C9C3DAB09BFBE82E5E5BDD496493E8739A23DE0CBDCBCEB36BA3EC4C2B33E6905033F9E8980BE41D5EF3EC5B506BEA72507BF941F773E644F0EBFA1231BBE0AA383BE5758F2BD3809EEBE6E67923ED9AD06BF5E45D73E59EB56BE50C464BE363F333E0A37163DF0C7AEBE17424B3E9DBBBEBD808FEB3DB5A9F4BDC30AB53E08E81ABFD3C49D3DE4A9AC3E2B6BC8BDB91AA33D927516BFE2EE1C3FAD243ABF784ABEBDA6B06ABE67EFE63E1ECE613EE0C541BFFDA880BD092AB3BE0B9D483F6E7BF1BDCE07A13D80331ABEE433193C4E2B4C3D074DED3E1CE3773EEAD0203ECC05D6BE9E7DEE3EEE2A86BD50EBC9BED282A73E1718D53E4B76AC3E915988BD729D543E68CFE6BD6A37B4BC213A99BED014C63EB95914BF5759C13D2BAFF03CAA2E923E49B80F3E5EF6EA3EDE9E56BEA9B9973D0FD9233EC5B128BE9C7D93BDE40125BEA9D4A93F149B22BFBF51B0BDEA187C3E58082E3EDC85CB3E315394BD1A4BB8BD452EEEBD2C8EBB3D348425BF818ABF3E2E33AEBEC1894B3E5E29EBBEEF33E43DBAD008BF85AF0B3EEE88643EC2512EBE53FEA3BE02E5AD3D648711BD1D15BE3E57EFE2BDB6ADC53EA6CD9B3E7E600C3EABC6023FDF71F83DBA903E3F6110203DD19324BFF53A1D3DE1ABE5BE468F333DCECB8B3E17D91EBF4040483E35ABABBED55EA8BE984F353DFFD8CEBD9F80ABBEEA4A333E5CDAF03E5314233ED343993DE14FE8BD1D68373F0B6A8E3E20C3253F975B07BE2F1B843E6A6109BFF5D702BFFB5AC23ECBE3B3BE0AB1193E5897A5BB5A55F23E75E42D3F9B57ADBDA679763E3E409A3E64222ABE95160ABCBBFBA3BE988ACEBD7208853E1ECD26BE79AE94BE48959DBEAC7F0D3E06ED053F586D6BBBA115723E8744DC3E96876F3E34F54F3D42191A3D009DD7BEC6151ABFE7945DBE4DFDD6BD1E63CBBCC48C863DD23B9EBEFD12823C9BED1ABEBD4FB43D662835BE5BBD22BEE29A8F3DE0E18D3EA5DD3D3ECC6960BC8B15153ED94635BE72F9933DBDAC98BCFD57C63E53BE8BBE110E393EB86B80BDFB8292BEA7A7D23EB29C7EBD0946CFBEE8138EBDB0ACD63E541512BF770AABBE652E8ABB98018ABEBE3AC7BE51D408BF5259E8BD27CAC33EE102CCBC398BF73DB341903E099E1EBE1CB829BE0483763E53C6E53EE4C7F13D3734723C15A9F7BE8A74943E363DD73D164964BDB31CD63EEDFF113ECE18AA3E823B86BC1F8E2B3EA19D9E3D1F90263E9850F0BEBB11A33E422880BD2391DBBE6EECBEBD84365DBDCDF7583DA6D1A8BEEC1FA9BB5CC1ACBEBCE694BD6B8E8F3B62C07FBD78A1A1BD6C07C33CDD296EBEA75D533C06C7763C00EBA5BDF8BAE03D75D881BED26121BE1015843E910904BFBC276B3EF92C053E6A91E6BC21E18FBD",
      torch_tensor_16_32_torch.float32_1: "0x040000006EF590BCC725133F89F0C4BE43740FBE537CA2BD355E57BE67E842BE3D72CDBE5F12EBBE0754D4BE202632BE99D5E8BEF934A03E42DD9C3E9184E6BECE61E7BE7F56FABD236473BE1F00A6BE8CCA243E448A783E35C1F03DB904BF3E7AC9DEBD27873F3E44A2CCBEA117BE3E6E90A13DF0B5243DB24CC23E13A18E3E98F638BFD4EDCD3E37182ABFEA102F3E8081453D3A0A34BE70476D3DC7CA2BBE5CB725BE6002CB3D5CE6A6BEC2A8DDBEE41CAD3EC6BEDABD8B2B973E553CCE3E8603C5BDDCD3D3BDCA8798BE256DED3D887A353E4ED7B9BDA535C63D82D9C53EF279213EEBAAA3BE45B1B33E55786CBEED87A53E5AF1ECBDC51BA93EA9D97B3EE87C37BEFAB6273F64A920BECF86873E24EF23BE96C4FF3D9C164F3EF6F112BE77DA5DBEE0E8EFBDD6BC8CBE8BACCF3EFB61EDBEA68A193FCBF83ABEB6E0693EDC97FC3D27BFB63E02F8CF3DA6AA173ED0E7723EB0F73BBECCDE83BE12F086BD24B7EEBEDF5105BF44F0BE3DC1609FBE98F780BEDED2393D2C55033D0D25F9BEF478373F0203C93D042350BEBC698F3EBC2BB43C343B48BC004D283D6FE22BBEE94F023EBA173ABEFE291DBE81FB81BE5C0206BE521907BD5D88FDBE1A1436BE3ABCA3BD826C2E3E351575BD16EC96BEB61988BC9026EA3D0D4C1C3F0A3364BE03D4273C8447833DE411243DA684E73CF5B9A3BDED72413D20846BBE20682ABCA57694BEDC69943CF8D091BD475D9A3DCC8ABFBBF3A5E5BCFF9CFF3DA33971BEDA47183DBB83A83DB0D468BDDC8CF43C858B7D3E59FA87BE9DCB11BEFDA641BE940EB93EFEC9ACBDB211ED3D1ADA0ABF72CE073ECA1487BE81F0043F3CDE803EF1B6BE3D6592203F9FF8343F53A93EBE7FDFE43E231A103E6A4CEEBD2DCC263EF0EB82BEC9BF86BD6334A53E7499063FBE71FD3E15121B3EDCD0683EDF69543E711EAE3D8BF3403E448011BC7A32893E4F6797BE324D8B3D4954E1BD4978153E47B4D83E8A1883BD09D0EE3D28D6F43C450C0ABF809FB1BEAEB827BE1CCFB43EFD491D3FEB5B63BECB51E9BD1964AE3E0CC3FCBE9463C93D9E594F3D3DF97CBEB54130BF6098A0BE4451D5BD34C3BDBDE25B9A3E55452FBE2BD5A13DA7108ABE4F2E8EBE5225783EF8BB883E6255413EABDEBBBD392519BD8D8691BE15B71B3DDBAEC1BE2EAA9DBD1DC6923E4F10803E5C14123F6AF6233EBB1B12BF42453DBE33A4443E2D04C93D1D64B0BD32BE81BB021C4A3E4C9105BF589EB5BEF22B5B3E99241F3E1AFB3A3CE31921BE6AA8C03EFC98473CEB3B45BF2A50B13E4DFC24BE88C1B13E6C253DBDAA00A3BE64C21CBE41DC7F3E53D3EA3DD9C2863E154B11BE82103DBEE668AEBCC143B7BEB859C63E0ED36F3DB01460BCD94D003E014EB5BD725424BFA425E93E5E7D1B3E4B9923BEDA721D3FA576C73D8649503EA22755BEFE091C3F03955F3EC57C923E2166CABA4A3945BE5EED23BBFC1F8A3E3261013FB743B8BEF2531C3E32AE0FBFBC7C91BE46E9233EE707E0BEA78497BE5338AA3D38F594BE39E03B3D02B81C3DF6ECE6BE0262CDBEF4E9923C09EAF6BEC8867D3DAAB4ECBEAF100FBF78836E3E2246693DC2AB043DE0E1D23DCB041F3E018F5E3DD06A9C3D123B06BFC0CC3D3DB8378A3E83E141BE96EF1FBE2D018BBE39E8DA3EEAAA20BE09909DBD1FA4D53E08F380BE56D6323E0B59AABD0EA5F13E7B902D3EC309EBBD9B26F6BE699889BEA76D83BEDA269ABEC9323B3E9BEED93E06BDA0BDE37D9C3EA40684BE78C084BC9F01AB3DDDA6263E63F2BB3D509376BDD8AFD8BBBB19973E989557BE2775913D8F8E9FBEFF1E56BDB566B0BE7D77B13D15948EBEE5218D3DBEBD30BE98DEA53E1EC428BC4885CABEB99A4D3E724CE1BEF36602BFCCFF993EF621B83EA1D773BD8A7164BED678D03E58D5FA3EA3B4033F7B97ED3ED4192ABE3744843EBEC35EBEFF7B7BBEBBA6253EE55E2D3F77ED1EBE488840BE9A51063E67AFC63D37F16ABCA130F8BE16FE463E40641A3E2E518E3E91D087BEAD010B3DF49B3F3DD8E9D33CF7DB873D57A39F3E4ADB543EED4885BCAA9557BEF657DF3D5969F2BEC0AC3E3DB06222BE87CA27BFFDEF4BBE3F99D2BEDA67063E8B2FCF3EFACBC9BD6EBC1A3D09FEACBDF95FC93D791ED43CAE05933D8369613E4F81083E4A6FD2BEC0A1853E4BDE503E94223A3D5103683DD595C03E4D2C813ECE3A2ABEB1FA92BD09598BBE5AB5313E1F7B25BE46E3103F2D39DD3D6F5CC03D1A4E02BF13816F3E6B2EC5BE04E9C7BC8713493D258A04BE7F1185BEC8CAE1BEBEF0B93E76A556BEFA50013F027C35BE131FD23E3EA277BE24EBE73CD5B78F3ECD2FD73CFDD0A5BD9C692ABEB406F6BE4A30293EEDEDC0BEB775BD3EF8E1483D82F0E8BD7A9B2C3F5709863D256E9FBDA0F54EBB768E8B3E0167883E3204D23E7233723EEBEFA4BD597232BE8C1F8DBE9A2254BECE5BBFBD8C741EBD50402D3DEB2C633E58BBC7BE5E2E103EF70107BE5417CCBEDCC59DBE2DE3913EC58A07BE3EC2B9BE1ECA5C3EF0CDB4BD1006B6BD9CEF95BCD56A50BDF69F893F04285F3DDE41223E1338A3BE218153BE5680003ECEDB3BBDE2CFE5BDE5BF49BE0228D23DA1D1443E25C808BEF554E6BED686CFBD24E7CD3E86F63D3D988918BD4338D23DB581A2BE6D44D1BDEB40A83E5E3722BEDE32163F00958239E2C708BF4B69AABE7C3BC23DAC4619BE6240A23D806BD33E30121F3E0A06863E9BBA50BE663148BEA58CD83D83FED13DDD101FBE1F28C23CC1FC0A3D58F9A4BD24410BBE56E7A2BC7A7A0EBFC4C8293F1396803EC5AE8D3E9691BEBE7614D5BD8C924B3D0044393EAC9E56BED933E7BD70CA21BDBE382D3E547F653E987B4D3EBD85453ED46419BD81203EBF",
      torch_tensor_16_32_torch.float32: "0x04000000ABCB13BF5EFD04BE07CAC6BEF2C4113DFD38093E61D983BE5254393C76E4333EB40BC63E6F49403E1CE22DBE583ADB3ED121813EADB57C3E9C7811BEFB2D263F3B9AC83C9248B13E9386B13E6650B83E917983BE963842BDE444F4BCA48733BEDE93BDBE0E959C3D2A5FC9BE539F08BD51D72BBE8C86173F4E68C5BDA08E843E7F63823E9613813D4646AA3DD79DECBEBD5712BE64C4533EBA17923FF7C4623E49E4E23D2BD35E3E143601BEC4944EBE7BD823BF4FB2C33ED839003FBDB2653E8E9D6DBE53FEACBE5C9B21BF12FC2FBE81FEF83E414D283FDAA6FBBEDD3CB6BE704419BDF964273FFFDD0FBED52F61BE1292D6BD41A3EDBDA32A8BBEE66482BEE8EFCBBEF33BF9BDFD68DF3DBF2898BEB1FD1F3EB1D52ABD16BFBBBE76CFA4BE23629E3E948BBDBE0513C63EF9080C3FADD9A53E72A305BF022CF33EEEB038BE21C38B3EBD56F13DAC2F973E891552BECF56663E0C591BBE3C75863D11BA34BF0F0C2F3E3FF28B3E86F4A93ED97936BFF803493E07DE123FC6F21D3E7007E23C945FA5BE689580BD0CC38E3B00B80CBFC1CAC6BD53D8903E0F76F93EA42771BD1FB0063F603C30BFE123CD3E9338053E8CB901BDC2809EBE850EF4BD5F86EBBD60B2873E053211BD8C8DBFBE89329FBEA8B9B0BD11BB813E00B609BF3A7313BC050DBCBDBD7D29BEAB9F8D3DEB2EBC3E03BB2ABE76DC8C3E0200F5BDF88CF03DD172B6BC11CBF93E82F683BE5F6821BF4C037A3E86CA78BEE116BA3D7768AEBDBDBD383E37988ABDB82FCFBE9AEF4A3E851EAE3E6D12E03D34151EBE9010393FFFD306BEC622283E10D99D3DBA700B3FB799EA3E9416BC3D83AA053F890B04BF296A0CBF98A1D9BD3EC16CBDDC99613E0BABE63C978B64BE96D4F73D9835AF3EE6573A3E9EB5CA3D085032BC77342DBD83EAF3BE29AB00BF94AC7E3CD18C4F3EAEEF1B3E7C6B61BECE458D3EA6019DBCB837043DC01DDC3DD0A0063F9E67193FE97703BE4C13EDBEB67E0BBF7D1A67BEC90ABD3EF3DDF63DDA4E983E63DC823CC82CBCBE34FED53D4621F7BDACD606BEAA4C2ABDDAEFFB3CC1BFCEBED0B15E3ECB740F3F6F8A053FBB261ABE31419B3EB6CE113F3E7D2B3DDDAFCC3EABB987BE4BC3103E0466B43E04619EBE8FB717BF82E6C4BE5CCBB6BE656629BFFD77043E4EF6423C6C1C2BBF87C183BE3AAB2D3E7CCD963EE9C755BED48FEDBEC4EAB53BC885B5BE48F9023C80C9E73D2A3DDA3E597948BDB84005BE731B2CBE00254CBD55E2203E39A6D23EA9F83F3FF92B64BE9D0EB1BE643B60BF23AC30BE609A083FB046B13E4D8BAF3E8857E43BC37DDBBD3A05B0BDDF11DFBDC2FCD5BDF0CC01BBDAC1873E747C0D3EFA4CBEBDAC1451BE0707C63E28080B3F0669AD3ED278453FCA8B923D694CA9BE9FBC7FBEFEB1BCBE75AAFDBEB6843BBDE0526FBDF622023E606CBDBDCCD304BEF90E37BE3D5F8EBE5AFC973E26FAA2BE142A083E44FFA13E16CE2A3F2960F2BD15CC74BEAA0FB03EF2B2D23D4FB60FBD2236BF3E6F4105BE57AA853EF62EA8BDE5AA12BF041EB2BED78A5BBD1AF6513E65FE92BE2C87053E8CD27BBE6FB3F2BE6795D53DD4EC82BEF3733FBF9BB5013E56BA01BDE89E1B3B28ACF23ED2FF0E3EAF758B3E3F1BAD3D33E0AABECF1F4A3E74E836BD087D0D3C06DABBBE4116973E51FFAE3ED69C3E3EAA3B93BE57F48C3E169A853E4D4D57BE5E63963DE267E5BEB805AF3E466A8C3DF9E6AC3E5E63D13E49667BBED6A247BE363C1CBFF33E2C3EB7774A3EBA12CEBDC45454BE7B64F2BDC08B3ABE062418BE463860BE256F083F4B828EBE7A68233EFB6D753D42863EBED0F207BE72A3C8BEC5BB2BBE934A1BBC2EC9393E159B03BFAFABF33EC870FF3E25FA1D3E6FC798BE389D453B1E488C3D50A37ABB5F0DAA3DCA50E33E2B83573E70FCF0BDB03571BDAC93A4BE5E2E11BE25D158BE37A11A3DDC6C4A3E085DC3BE2AB40F3FC55BCFBE6BDA703E3E40C9BE7A3C073FF24CB33E640281BE0CBA753D4C9227BF2CDA22BF418A023CDB74C3BE8E0F993E9ED9E83E15620ABE73EA2BBEFBDD093DBBDF7D3D3502923EF3AB3A3E32A6833EB92C12BFABEB013F27EB14BFE1BCDB3E596D47BC51AAFC3E42907DBE5F85E43C0A77533E4EB9053F79C5C4BC168CB0BE36A4A63EA9CD003C8079843D63EB66BE23EB5ABE83BAF6BEB878183E6DFA3CBDCEC4C5BE89C3F83D670EA3BD7A1E8E3D79AC08BF663386BCD9C772BE7D2DFB3E0A5DFFBCB9B1D4BE68A8963E5077A33C07628BBEE5718F3D12EE5DBC32B3C03D8FF91BBF83FCFB3E1FAB873C99AFE9BC0D1226BE4F3337BE8F9AEABBDCA466BE0A84EABEDA2159BE58F4D43E7B2EC63C5EA1013FA7361BBF3A8E26BE41E5A63DD76E1DBEBCEC823E7FB9E0BE34AB663D127980BD190D1E3EF63C02BECBBE38BFDA44FBBCAB8D48BE069576BE2EE3AC3E8AA1ABBE61C5523E4117DA3E55445D3E4295C73E80C2313D445CF53E8E7907BEA84D003F81B739BF609C47BDB8918A3EB2BA8E3E9A38E0BD957EC93E7B41313F48BB27BD907BE13E3F7795BE908B323B2966683E0EDB2B3EF4DAD2BE23E9953E5C34313E2F4FD0BD8114623E068C6F3E4116C4BBEAA6F4BEAF6E80BE70E4A3BD50824ABE8DD36DBE7883003E603508BFEB53683D1A52213EE42DE73E37B12B3C6E9EE13B3B8F903E40BB4DBE01B9503EE17D013E25F0A03D8E43983EA016AD3E71E21D3E56E5E5BDD8D5DD3E21890B3F445386BEA567613ECFABBBBE504E603F78AE0A3F03CAAABE77B488BE13E6053FAA52953CCFC395BEE747C93D9306C73D0613BBBE32A1343E868B493D7697603E1CAD223D57C7343EDCE96B3EF2762B3DAB03EBBD62EC923DCB4447BE4C51EA3D4A08A8BE",
      torch_tensor_32_32_torch.float32: "0x040000001400633EF179F83E5BBA2ABDD4A477BE3CB73EBCAFB7FABD6248893E11FD733D06261FBFED54EF3DE8E5C8BEC1AEC53E3448BA3E94857D3E8139DD3B97B60BBD333F233E8D96D53E91A823BFDBA4343E8B0797BE6DD8F13D5B6D153F379A3C3D454FDB3E6D57353DB5B30C3F1DDB41BD8A270CBE24102F3EB8598CBEBC321ABD8D6A14BFAC75D9BD137CCFBE0E65863BF422CCBEE235FCBE0552A8BDC0B76F3EA835A1BE692F973CA8FB4FBFD1EFECBCC5C06E3E7BCC35BE0AA90ABD07E92EBC14FDC83D74F32E3EF5C91FBCBBB780BEAA61E73E1C41FFBD11B185BD1DE7883E9D58483E1476373E3826E23C4CA514BE06A51E3DD8D8D8BDA901B5BE52731E3E914D9CBE3F8CA8BD74C4C8BD646E11BF09C7203E81F183BEBB9A193F41ACB43C6AB1E13ED556223E903635BE5DAD8F3D82759EBE6E91943EF8EEDF3D83BF11BFE177B1BE04F48A3EA82216BF0ED90ABF7F7AAA3E12390B3EA869573E58D8AEBC3359883E9F3EA53EB445FEBB4A47A33D140C8F3E002CD0397436DF3ECA3E1F3F303C033F7576A23D049752BE4E97B3BE40290D3E814DF63EE58A8B3D4E41A0BE78B52C3F4BD9153EE9EE8DBD6A21233E01049F3DFA2E42BF860325BD2E75803E58288ABE3E98B03DF00E0A3D5072BA3EFEE993BD11F5B9BD573138BE372DD33D7E1769BEA3CE22BEFD1F9BBEBEB39FBDF5501EBE40A0CA3952D74BBE0E58D8BC0B4E493E2F8308BEDE8F04BFE696303E8E188F3E8DA09A3D5671A8BD42A46DBE7DE63A3E9482A9BD4A9EB8BD1C19B0BE29AAA63E7CAABE3C0A840BBEE7E660BE5FA10D3E4AED853EFE75153DA499B83CEE40ADBE65928FBD33760F3FEEEC90BEB1860B3D9B44C73D0C7AFB3E31AA9D3C55205CBC73A4D13DBA9AD8BD0362813ED2DDD63E3E0ABD3C15E4D9BED467C8BC04AD803E4F05923EE500163E2E652CBF0366B3BEFD09373EBEC62B3D981BF8BE9633F73EF4B27B3E8DD1033EE6C12F3ED6A3C4BE00AF5FBE6CC965BDC80290BE0BF365BE9AF983BEF34D8CBEAC3045BE34BA743CCAAD283E38E8D13E0677813E778C3C3E067B813ECFE182BEFF496B3EA528CABDF5F43D3FADD27F3E3AD6DEBE95388F3C102A13BE1BD08A3E8526593E23B1D2BEE4A5C1BE640639BD991369BE406EE0BEFA13E0BE05EDA6BECCCD583EDBC58D3E5340D93D1A3D23BC985DD33ECE995D3E19B7803E1870C8BE465E53BE1B0D7BBEB5B231BE3B2B853DE120F83ED79DAC3CF2466D3FB876A3BE8673D4BC2A6019BEECC0063EA2479BBEFAD432BED9435B3E5B3E0ABD7406E2BE77060CBE6F9A723CEA5914BFBD243E3F072B59BE327F053FF973FABD1876EBBD9CDA95BE05DAE03EA2EAE3BDC769A83E1631CCBD6B48FD3D057650BE07BC0ABEA4E4DA3ED459C3BD6C73E63E2039F6BEFDED28BEF82CC6BD9A677B3EBDAD053E3345AF3E9413913D610F103D5A558FBE072496BE6012E3BB0859F8BD92FF3FBEB96764BE4205E4BD81BC2ABF252733BE01A183BE15D0743E14BA803EDFEC0A3E5BFA123EFEDE863EC74CBE3D2AF633BDEA77473E4470B93E5F58363EFA28F23E91D4C6BD7DE4183D8CCA86BE1E2BB03E354EBBBE7B852D3EC1D797BEAA92683EE9FCD0BEBB441F3E7C93703E92A9B13EB4C7DD3DDE7CD0BECCF6BDBBC3A6123E878FF2BDA408853DD4BEECBC347A313EFF711A3E9B2D8C3ECB7C093EB943D4BCAD14A83D2A8F1BBE1251313FA49B9A3D814E523E49459C3D001EC0BE346969BE624BEDBDD1355D3E9DE90D3FAF0134BD0D7291BE24B6923DA1046CBEC6AA80BD4D34533D91D50CBEFFF838BEE427CC3E7606123D71FEFDBD43358ABE79BFA3BD872E54BEE6E36A3E9EEE563EBF848EBE4EB5A1BE3EC605BE4376DABDFBBD673DA2DCE23E3B5B0DBDE843D53EAA7D553EFB6608BE58FFAB3E6E7AB03E7CEFA63E04AD49BE28A13C3EDA18EBBCDF5E6B3EB05B9ABDB32F0ABD8A56F73DA4A0C73ECDDC0CBF346BA1BC24DA55BEF5351CBDABBBF73E1B36E33EBE2489BE4512B33ED29D44BE9645413E30D214BEFFD3D1BE8AEDCB3E005DAB3EBC22A23D4493A33EA93AD4BC282A6E3D55AA2ABF3069E53CD53C06BEAB2B8A3E3212303F4690ABBC82A778BE7DC4BEBE5DBFBCBE7E28F23DC8B6B0BEEAB4B3BE55B688BE8ABF683EF0A33FBD68EBB53BA12B84BEC108433E863286BEFC001C3E33F07F3EED0AF3BD75A2BF3E754A4E3CFF64CCBE10B2A0BBDE09FA3D6819CE3E5C3E933D186C123ED037F7BEA66B68BE48C38C3E8A11FABDE59001BE0DBA0ABFEDE26EBE375EE13EEC67F63DF4EF313EBB6A70BEDC81B73E1CBD2CBEC62B703DF05DA7BBD7024BBFAA8C3B3E6562BEBE32C332BE63135EBE8A6F023E2A04813E9E310A3D1F4EE23B8577ACBE04282BBD8E6D2B3D4088413D6CC36FBE1BA0623E37D362BE978617BF38B0293E9DFA633E988491BEA15789BD68591E3EA5634C3E67D0223E2856913E383BF7BCD5F04A3EC67BBABE3E9A2F3EC1B6963E7E91F9BED27AE03DEA71343E55C0223DCD3E333E6350343E3364CEBEA8235D3EB13F5CBE420A413E7DA5A83D6A5E73BEFB8F93BE102ABE3ED2C17EBD61770EBE249DA1BCDB0003BDB83F98BC149F7B3D638615BEDC9C293FFC55BBBCE91907BE2490CC3CC410BC3BB439783D3B3F2FBE9098CD3E6EADC43E745EB13E2C8C033E3F64A93ED0BAA1BEA819433EC2D49CBEC78804BD2B98A5BEA67AECBDDD826CBEAE3F5EBED21BC2BD82829DBDDAD0CBBC19B017BEE08968BE064714BD086CBABEC68330BEF8924C3E3BCFA73E36A7273EB83B993EDDC1393EE06990BDE531093F447D9EBEE2F727BED4F035BE160C92BD822D423EB44820BD4D30ADBEC2B2753DBFB14FBE28F528BF7C0501BFC4BA9FBD428BC93E06D36F3C98908C3D0CA2D0BE7524A63DA035A23DB19C163F853E973E20A390BD4EF03EBE90F7F53E633BA4BD2E39473DE04F583E70B0AA3D29EA6E3E02F559BEE07756BDA6C56CBDCD59CABD2EA56B3CCDF37C3D66FE20BD2185873EE1878C3EA4682D3E5CAAF03CC6B0D33DDCFAF9BD0DADDD3E6BB471BE1E60BA3E10F2663D29A1253ECAA5D1BCBBA6DEBE709AD1BE1A01403E329F03BFBE2537BEAB3E853E4D3F3BBEB558C0BEEE5146BE6AFC78BE293266BE1441253EAF9378BEA41A9C3E7AC168BDC85015BEA489B6BCE0EDDFBD3772E2BD206AE1BCBDFAE53BB144163EB8F799BD13E09B3DC81482BC6C718DBEDB22BFBB8CFDD83D1ACA0E3E9D0AE2BE3B457A3DC99B803E596220BF9766C8BE1717DBBEDA610B3D6E5488BE7EFC0CBF11B6043CF9AD2F3C581F51BE842651BDDA1C053F98A7A8BD4BE456BDC7C6283EABA74EBEC5693C3FECD4D0BD7C2A65BEED73953DA7C455BE593149BEF05A29BB0910DB3E57A31D3E47D02B3F1002D13EE9159B3D767CF6BE875BD53EC7CC283D7732033EA5BD723EC66C613E6289FD3DDBE599BCD247EE3E9DA2AA3ECCA4F93DB4397A3CB85F16BD43A2AFBED4D172BE2850CABE1E251A3E053E2CBF2C509DBE3CCFDCBECFD4EC3DE13B843D6981F1BD735B7E3EAEC6283F6E0D40BE7B33523E78ED04BEBA574C3EF3680D3E26E205BE096C60BEEC44723D6778343EC5C39ABEFC847ABE8A6329BFFC92B2BEE8653B3E8DCC8ABE1D92AABEAFB59BBB92E9D03D64233CBE09A168BE5F5550BE3C4E133E3EAC2D3E35EC47BDFAAC653DD564103D663A333DFAF3893DA8BA0DBA1435803D896E7DBED9608D3B763EDD3D829490BE74C5F13E01FD0EBF3262193EDE4CA83ED859F1BC2C9A3BBDE72813BEAADCFB3DEDAF2D3EF1D300BF443F29BC0A53A53DB932A3BECA8EF03DBF612ABE2B1538BF7B1364BEF1CA2A3DEAED963C8BE8A83EF0EC273E9B5FB7BE1AAADABEBCB21CBD15F9EF3E023C9ABC562F9DBD6A2694BE1A547B3D1087DDBDB4A85EBE43D7353E1C8C78BE180AF93EFAF891BDFB726C3E814C1B3E0A80903DBC75A3BEAD8A963EEF9F443E4DDA113D9F5995BEE73FF0BEF8CB133EDCAAA9BEF31318BFCF80A03E4E157DBEBC9B8D3DF836F7BD8A9DA93DECFD09BE302EBABE4B07023FDB7DD73D484CA73EFE9518BE698B37BE8690933DE81D0CBEC2BA12BE3D6131BE6C12AF3EC0A387BEA4EC49BE6B31B63EC0DD493E4F778E3EB483AC3E45CDB8BECFCB89BE8093B03E5A7821BE8968DB3EC4AAFCBEFEF92B3F31C6463E57AFC2BE8EE727BEA57773BE6B5FE43DC41E4ABD0910C33E72E7D83D60E018BD8C53093EF6AD78BEDD869B3D4E17003FF289CC3DCD88323EF44B973ECAD15B3EF6D983BE7005E4BC0AF40BBE98FC2E3F891F80BECD3A0CBDF85A493FCCEC63BEC38EC53E1CCD0D3F77C006BFFA8A923D3BBD3C3E349E223E4212FA3CE074AE3B707B583EB2EC03BEBFFD023F07752FBEE0B1043D0E5186BD6A94063F086229BE419E883E3D6198BCF9F19F3E41352ABEDF8AAFBE9715403E515B76BFB3E7E9BEA7DD8DBDD03CF2B9CF25F7BD5AFF85BE70D0323E180BF7BE1E7F1B3E4E5B8FBEF35E283E02DF7B3E43054CBF76056D3E2471823E4C8AD53D6846003F926456BE783E663E53A48FBD0A3BD9BECBE6333E8C1B01BF59CCA3BE4665C7BE5670343E9AD0FD3DF0F8913EA0154ABEB833593BB8F724BDDCD1303C5D25113FC1006D3E6C3A60BD48A33FBD3098D63D5250C9BD79AD2FBFA65DAEBEACB2493CEA7DC93C9464A1BE597772BE0CA6C6BD42CB683EB9B3F6BD51C1CD3E133EDFBCB699A2BE0B2B923E14D9F6BE5505473FD024A23E98B185BCAE34A83E358AF4BEB21E52BE06E3AE3E1F30E73DBB777FBEAD33CCBDDA230DBE6FB5BCBEACE48E3D1A51273E6CF7F63BA84C88BE1D9EC7BEADD3CDBD832B9BBE531BE43EE52C953D50218EBDE62A68BD4F529FBE1CE8843E496334BFAC5020BDF669D93ECF48F5BD39BF7ABD45AA2C3F9570CE3D1D84DDBDAA9F48BDA0CFD03E94E58D3D9038563BDF5AB8BED42F25BEB5533CBEAD9E06BE2D7310BEDBBD6DBE7BD7AF3CFA85B7BE357515BE70B3833EF9F3B2BD8FBF9F3EEAC6AF3ED1D7903E1601D43D7CE4943B2D9F85BEC2D6723EC95F5D3D08E25B3E383B063EC7AF123EC8A4F63D3972333D5A9C613E8DADE73D1268C83D5944E7BCBA54ED3E2C6D23BDF7478FBD447F033E584F2C3CF5FE97BE240EEABD3351793EB851FABE83B776BEFD0D8B3E72B64E3E0A1683BD7AE218BEEE1330BFE0F1203B2EC6E93D1E8B063D6EDE32BE6054CE3E8B0C20BFBCC89ABE2D1288BEB000CF3EC20E4F3EB887ADBE92AB003ED771B93EA746F33D5C69C8BDBFE7B43E9099C1BEC06DF4BE4A01063E96860C3E8630613EB4EFDDBD7E99923EAAE13EBEBA6DA7BD88B9ACBEADA5083F621C1CBE5C4856BE07B2F73D760E483DC5276FBFDF69DEBD41AD12BF97FF9ABEECA4B93D4A9BC73C0203C53EAA7FACBD6E76703EBE7D36BFEFEFA13D5D9091BE460D043F9D191C3F6853A7BEB1A83C3EAF6D103FB086E73CD628B8BE5DF0293EB4C27EBD7D53B5BC938727BF6FC2173F84FC35BDF62BC43D77B6163EA0E0913D4E1289BEC6E1A93C9130D9BDAC8C813E88A3723EFFBEEB3E4125393EBD29B2BD26B9413E5267193E690F5CBC420E063F9B23C83D4C5DEE3B862068BEB266E93DC337353E7D74E1BED804563FA5660F3EBB21C73E668948BE28508FBE34E605BF68EA0DBFF9C1D7BEDAE4DEBDDEEB303E60349DBDF6BC5CBF6D4B5ABEEBB60CBFE8487F3E7A1F433EF9AABEBDDF09EBBEC8CC6BBE49C0C8BE78DE5DBED6D1E4BE67A50CBC4FC6A33EB7635E3EC0FACABE",
      torch_tensor_32_torch.float32: "0x040000007172403F1D87353F436DA83FC347193FBAC46E3F8B78863F3C518B3F5F3B473FE0273F3FB7C2813F99D89D3F025F1E3F8665AF3F629C973F9F9F6C3F0207BD3FE0C48F3F4F1C923FFF956C3FE502A53F2DD5893F6914843F452F5D3FE697583F7AC7833F3F58B03F38DA073F9C508F3FE087A73DD919453FF9018E3FF9F3733F",
      torch_tensor_4_torch.float32: "0x040000000000803FCDCCCC3D0AD7233C6F12833A",
      torch_tensor_40_32_torch.float32: "0x040000001A314C3EB6A5A4BE9069F53EC5C6E23E6A7ED23E158B18BE2E3E643E9446B3BC07A504BF6C2BE5BEF0CEC53D8B1BF5BE7B385E3FD0959FBC8059A63B74A623BFFDD190BD8605233E90CAB53DBC5D22BF9FD9C8BE1EE3A9BEED4583BE4265D9BD6426BE3EA4228ABEA60556BEC8F7CBBE0A25DDBE656C16BFDCC1EDBED6244F3F6CDC34BFEE57803F3129A23E8C6E083FA8042D3FD843BA3EDAB4EABE203876BE98C4CEBEED9DAB3E63F1C23EC443AA3C14EBA4BCA086C8BE98A3A93E783004BFE2A6023E8E309E3ECCC8183D7484563EF0AEAF3D9E9041BFFC0F803E53C1223F40D317BD0F2A02BFE4C10EBF94D198BE42B0F33D1E61993D23C41BBF122369BE1B0C853EAA2256BE91F829BFA3FAE3BE18F91A3E6B2684BEACC4473F0A955CBE8CC789BED080FC3E674BE6BED6565ABF18D6D8BE8C9FFC3E598EDABECAA8D33DB024713CD20B3C3F219CF7BE0014C7BB32F0BDBE984751BEC01A2FBFB0E5F33D6DEE543F98C32F3D799A2ABEC29C453EBB0E6D3E25DB813F45A8AC3D5CA430BDEE31C8BE0D0D53BE7E31623E8FEEAB3DF604863E8617843D4D5D7F3E205F04BF6E55793D02D1A2BCAA3BC7BE1EA6B03E2AF364BD62B1F53E6E02873E506CFABEB0309DBEC4A2B13D2082663C027A043D6CC81D3FE49B2CBD609053BF6608153F389EA3BCAF79123E1CBEA4BFA40A73BD6AF709BF9A550A3F58B7EF3C065F75BEC0F50A3FE8CF3FBF4C46993D7407EBBE6204573EAB46813E66E28E3E0E239F3C646272BE7FD4C43EDA4EF7BE58BFEEBEEB77F1BEEA2EBC3EF07D5FBEC4DC983D300E44BD2E78643D903F0E3F6A3F9C3C592BFE3E26747CBEAA8E9F3EDF7ED5BED8C71D3F9C6284BF46C1BDBE00F8DF3B8C897B3DB4948E3F20B6CDBE0221953E29669BBE88E6F63EB7FC23BFA83E65BE014676BEDC90BC3EF6A93C3FF90FB23E1225CE3E0C99073F1AEACFBEEB8904BFDAE03ABE25A9DB3E4CEA5CBE289E2ABF32B6D33DE49BBD3EFA7F9C3E2AF7D8BE2AB3463F5DC6383EFE3EC43E0BCA1F3F748025BF8055093F8D2962BF3C5545BF6A27263E5CB6353E3AC885BE2267C83EF5B596BEAC9B8ABE5800F2BC29F405BFF07180BEF233B73E5D569D3EEC46D9BD85B025BF1E769DBD84462A3FB6DBEABD316DA9BE61469F3E00046FBEAF63293F658C263F7307D83EA547BCBEF74A9DBE013F12BF546E8EBDC855BE3B5BC1CF3E274446BE49C54BBE4EEE92BF7866493E0E2EB7BE522284BE5264B73E8602CD3D047B513EBA95373DCABCB4BED54718BE6C358FBEB81316BE4B2C493EF469073E40DFABBE66E7BF3E5C5D1BBE84DAE73EDD84BB3E367D66BFC8BC533DD49C0ABF1C14EFBEE569743EE8A163BD18AC0EBFCF36E53E9B5F85BE4CB4F73E3E00C83E5AA907BD62F352BF6AF346BFC453883D7A1C9FBB04164ABF765F8ABE0901B63D1AB4A7BE42DECE3E5578FA3E5EE2D9BE8EF128BF7D0958BE59DCC0BD22896A3EB697E03E45F1C73EA970203F5244BBBD7856803E82CFCDBE40CBB0BE766A5CBE43F7853EF0A3ADBDAE21D9BE3E44E6BEC4E1653D2A4B0ABF55A47C3EE0E415BDDB1FC73DA2D45DBE6CC38E3D4825A03CDE84F63EAF417C3E073C02BFB7C4F53E7D1F8ABE503D3ABFAB811C3FBC682EBE181DD6BC7BC7863E8028A13E28CA753EB30D2DBE921CB2BE06EFF43EB192803EFD7633BEE8E88FBDE2E4E23E98719B3EB2FC2E3E54E7B43DE4A5ACBE6A5D18BE6250143E5A8DA1BD52B29FBD43DD17BFDE3BF93EF87AE3BD6EE011BF10A2B63E48CC19BDC00AA73CD28BCD3D4EB7453F4FAF103F3E7CABBE2C68C6BECA775C3E7EC538BD3CEA753D7C029F3E33861E3EA8C84B3C2836E8BE54C53A3FA1E1923EB9C134BF16BDDCBE20782C3CA31B18BE79CBFBBDB8B1F0BD06E1893D675B0F3E7970D83D2619B13EAC34543FC09DD73C28F9A8BEBB9E26BE1CE88C3D92EA23BF008F743B7344E93EB79EB73EB6354ABE80C0CDBA097E2C3F3035813EC0D616BC38A5533F02529FBE7890D5BE4A3E3F3FDA7D94BD04D7A73E3FA90C3F2334DB3E5C60C8BEF024263F9134373EF43B70BDD864203EFA618F3E2F46B2BD82C75FBED09C4C3E6875C0BE20EE983C38E5D83D64A600BD4D52103FBE25003F4F552BBFB495213EA085DF3B6BA8FEBE8C13CBBC18564B3E5067BA3D4AA42A3FF5084FBF4E94ED3E8EEACA3E78E658BD69E6B6BDC9CDA83E9AF6733E901D123F90F22B3EA7D4ECBDA2F583BECAE185BECCF1233FD4689BBD5A4DAF3D1C6BB5BC20A57FBE4B5DA33D3C2E5E3D889E193E811AA4BE4F69D5BE98B3E6BED89A78BE2013083F588623BDA844293D7C6F353EBBDC24BD089C9EBEDBCA953DEA3B7EBD85E2F03E312A093D168DEA3DD41E5A3EFAD69BBF4E8FADBE61E18F3CE6FE05BF04D0943E809CA9BEDDB746BE9EE24EBF924BD7BEF3CFAD3F2BE3503F65CB913EE2C4BD3D829B8E3E8AE6BA3ED490073EE4F39C3E8C1BB1BD749EBDBE2EC8813ECBF504BFEEF191BDF843FE3C3A4DE23E5C6C9CBEE73D843EBC643C3EB13F493D094A8B3D123A8D3D6CC4F7BDE3BB123F0062AC3C5857DE3C3A348EBC89C1D1BE1E037E3FA2803E3FF2AF043ED72711BF5E8174BE038D31BF00B58C3E0980723EE78F09BF78DFEBBEE699423E0A284FBDF03FF23DC2712C3FB3AC5D3EFAF574BF51D75FBEAB03033FA35A75BEC8CE91BC3827EFBD6094173DB663173F7156453E85B634BEB97DAA3EF239243E8E717C3E6112693D9C68073FBEF2173EFF0C513FC8CDACBCF901373F62E9013F6049B3BB9B7D2EBF45CECEBE1977F13DEC47A53D0A2705BFA6E9E33E1A8E113F4199403FF533983F903CBA3D744CDD3E61F0303F9840043C065E8ABE90B751BD3417A13DA19C993F827E7BBE6015CDBEB800FBBE815C1FBF7DEBCE3DBAB62E3E7698C7BE4F8D133FDC1D6BBE180127BE93332F3FA01FC9BE22FB56BE88DA2EBE5AA090BE9C2B99BD8A17D1BE466105BE59F07BBE134727BE444D18BFFA356ABEB4E9E0BECD00B8BE66230EBFBC5A84BEF2A3F33EEADAA6BED2D9A93ECDE6F63DE6C52ABEF94015BF15E0B53EFEFE2BBF6B25CA3E2E43153E2CC9B73E58A736BEBBD614BE2C65F73D746D4E3E80A7DCBE5A08443F6F4CCE3D405E933B7DD1873E18E918BF03CDC23D4A679FBE02458D3E5CF4B33E65E5A43DF05A283DAE53393FDC1B383E5E4EB2BF956CDDBE7C72C13EC2BF9DBE538899BD76EBEE3E50F3A83CC6525B3E2E6808BF14E3EF3E3DAB2CBFA538F33D41EE7CBE10BCF2BDFEBD89BF464FEF3EB4558B3D0AAB89BE267A64BE7032483E6CB1D2BEF54F1D3E0DA361BECBD703BF1825FEBEB2E5E33E6EC626BEC0DF36BBCEDA153FDC6796BD3090F2BEA08E8D3CE87CEC3DEA1F113F2086A8BEE5A90C3FA5B93CBFF25B75BE80D797BD80134EBE78DF9BBEF6ABCE3EB146C63E2D3C4ABEDC431FBDD062083CDF6289BE6ADCF23ED35026BF4FAD6CBEF38E6A3F5621213EA1EC8DBE8C478C3EF6ECA83DA0BDC0BD0FC628BF3AC131BD78176E3E74A4BCBD245F413DC830AABEBE37E8BD1CD90D3EB0B502BED7AA843E0658B6BE02AA6CBE6A56FE3E9200FEBEC04BFEBD15281ABF4683A33DA79E33BF923D143F73348ABE319683BE663F4ABD8876B0BE928C183E769C443F52C2C9BEECC57C3E1A3EECBE763BAABED42ED4BE310A7F3E8AD2C4BE01691FBEF2EB81BDC25802BEB88BA33FEE4DCEBDAD98CABDC599B83EE53E473E0C13EBBE8AE2BEBD96639A3D00FB023E3513363F1E7701BFA457B7BE0A8D913EDB82C9BEBE8714BEBA9463BEA0EAD73BB51B6D3ED2F4F2BDCC26873FBA61623E26E1E4BED5E521BF807560BD800718BEEBF2723D88841CBF7A52E33E548F39BE6C476C3EE05E2E3FFAF930BFF14FF63E9C39DFBE428291BEE4DC913EC33F60BD1AFDA8BEA30829BF65073E3ED33DC63ECCA01FBE4C3210BEC0CB953B78BB27BCCB6CF63E20F73B3E9918963EB0A1283FE8ADFDBEB3A8F63E48DE47BE3165AFBE22DFA03E819225BE562E5E3F8E2EA2BE0771F8BE9F13A63DE82F88BD2B1A98BEEBA6E5BEFD35593EE2DA6D3E02A52F3E4AFC1FBEF23D90BE20987CBCD6C0F1BE8873383F9A66E5BDA6326DBE1877273E1E6E263F8029AA3EAA3A8F3E20E1BA3FD865CCBEE77620BE504F723D38915C3E30C26C3E708515BFEC23203E679588BE955A8ABE6442053FFA9457BE3BF38B3D76535F3F3346B5BE91CA2FBFAD5EDFBEA244CB3EF79AD5BEBF23F23E8194A4BEC00E433E1DC656BE145D7ABE8DF7DABCC0CDE7BE9C5552BE2CE878BD003DD53EC41CF23EC61BA3BE005D1E3EB4131FBE58A976BE3A40A7BE6A8369BFAC5A2B3F767F02BFE95A883E8589A6BE7D72CB3E5C26A13E1D9C153F2842363F22BFB63D5E7C64BE4112923EC04F4EBD2D3A1CBF5A123C3FB6DCDDBECA866FBEB85CFCBEB0A7E1BE387B553DEADE19BF48173BBFEFB2F73D6915C33E9801C03EDB75E0BDBE1EF03D1B45DE3DECDCDF3EFE3EE73E62C16CBE04ED4FBFC4779F3E9483E8BE8EFF913EA46A56BF0A1A023F59E5BDBE1699A2BE734A883ECC14FCBDEAA0FABDD5C0B1BED094E73DEABE903EB84988BD175F2DBE9A4EC8BE39364CBF21DC2FBF70ED45BDF07766BF7EFCE6BDD459A63E99386A3E30B602BCA0CCD7BCA1ACAABE58C7F9BED6902FBF88E7AD3D81E6033F7C9C393D86DB9CBE551BD5BE0812E6BEBC70173F06B856BF2D37803FD18122BEB4F748BECA5DA8BEE4658E3E84E72A3F2DF12A3E7A2864BED2FAC63D5C2BB6BE1233D0BD80F53EBEF00FA03C482DD3BE755A9EBEBA7B163E8E5ECD3E9462EB3D726A0CBFA799293F6AC1623E463D933ED081E13EA9B7A9BEDC8F4E3D8ED7BBBD10052F3FCC3BFA3C7A76ED3ED04796BD0075C23ABC28E63CC0D203BC425BA7BE7406ABBE626AC3BE81BC3B3D788F95BFC6C3313E3E0E5DBE32976CBEBF97993E06FA163F60E3773C67B898BD3CD034BD079D77BEC9E64C3EBC45473F1BF6093EF67CC3BEF0B5A4BDB2A4393F4E37D7BDB8378DBDB5EA16BF800BCA3EDAE7AC3D33D5D83EE6EDFE3EE8D19BBE4174493E3E3F533FC6C384BFEA3540BF85D0C3BEBAE1373F4A32E23D780C48BD2D39FCBE490F54BE34E66A3E749F3EBD727EFE3D7CD02A3DF9E4B0BE9BAA983EE4DAA13FE236DF3DF77A17BE0EF1BE3E28B6603DE0986C3F57BC073FF8F316BEB54C1B3FE0CBD83C67061FBDCBA4F0BDD8BFE5BEFC81573C30BBA43E44F430BE5503C6BE0FD92A3E0C5611BF4408B13EACC2FEBE74C16F3E9B4C6CBEB06B33BE1B59BCBDA6ED18BF96C6C2BE180000BE6E658EBD64D4BBBDD81834BE8ED335BF2C683FBE244F8EBE3EA1B43EC6ED2CBF4D6C953C420DDABEED75423E30E73D3C95590B3FB830063D3BEA57BEA729653E807286BECA40483E32DBFBBD7C5E703CCC9B2D3D014E17BF57F80FBFCD4520BF187906BF980DC9BE6CB5F1BE9E9B903EB259803F8C5F7F3DE4F3C4BEC363F53E36CD0FBFB3207BBED4874CBE5F8500BEDC62E7BDEC06483E15D5D9BEF6D271BF188EEDBDEE5FA43EB4F0C33EF0DD173D4C322C3EE41DC0BE9E10443EACCCFBBE007FD93B936724BEE1CE29BE4553B6BEC03D87BC105455BEE88BE9BCC8E54DBE6204B0BED417B53D59106C3E8889EBBEE2A1813D62B27FBD2F75313F3832753D53A21D3F041F8A3D100A3E3E290B0B3F68EF60BDAA107C3D0CB4803E96650DBE8905DFBE03BA503E897821BE73A1833D90E01DBE24467DBF94CA5BBE98BDE4BE9F5881BE910622BE5DAF263E7686B13E1E018F3E932C0B3E06089E3E7834723F16831DBEEECD6CBEE9D67CBFC869303E8808FB3D3E237F3F7AA5F93E1A0A2ABE8020D73B2B61CA3EEC1B143F81870B3E94C4FE3EE16F6DBE90785CBBC943533FBDA14DBE58F784BEB976BEBD7E82F4BDF092BABE06745C3E9CD2A7BE979842BFE30F67BD364FA33E8A7C3A3E22E4C5BE6EAA7C3E6D0504BE41DF683E3DB389BD1B7DA6BE0AF6E33EAA8E7B3FA047A3BCCADD5E3E898EED3D1AB1483F331CF2BE20A27F3F224298BE4AAA2B3E928713BF142506BFEA09C13EABCF00BFA0C6D0BD086CC3BEB0EDE03EEEB9F4BDF0EDE2BD8D7C443EC82497BDFE9781BE9E174ABFF731D2BE9107733F07B90CBE28836E3F2AB823BF4293543FF60E9ABEDA0F4D3ED8B78ABE96F9ED3E4F6A84BE2E09443F3D3264BEB45D203DB8A3F83CA703B73E28B3D13D28997ABD9C3635BF1A62B13E39CA7B3E18D69E3DDE384DBF701D28BE007442BBA0962F3E549FF5BE9706E13E08254F3F0E939CBD3A3FED3E48D9C83E8772DFBEF0A79EBE1713EF3E9299CD3ECCD341BFB8218A3E5EAA9ABE59B7DE3EE960A43E3EEF3CBFCE8A7CBF29408A3E21F598BEBCA3B5BD3F63923F2204533ED6D8303E05A494BE8A8E95BF511C263FB91929BDB3F768BE5616533E82DC013D73D04BBEE8CA143D03F0133FF48E213FDFBD413FA354EC3E504A9E3ED448DD3DD7811F3D4DB1FA3E20E8003D054940BF3075803EC072BDBE60B10B3B7D341ABF6C22CB3E3D40BABDC05B92BBD8520DBF494C583E4E0D87BEA198D83DC06A9ABE1CC84EBE0E9527BFC0682C3E8A3EF0BD152058BFF73B703E8D6962BE19CAECBE9F50203FB2850CBF7C95F6BDF8B3AABD08FD8B3CAC9BD1BD6CDE01BF3BE58D3F40E0DDBC2D6E57BE975410BF33F6DD3EB99703BF64FC82BFE4DB36BE6852E63D20156D3EDE3709BF723A81BE0B7804BE904B23BE4FAD34BF5B4EF3BE283D6BBDCC90B73D8A5DAEBE4E2564BF4EFE9B3EC77E363F77BEABBE0A7B203FB90A09BFBD6948BE382926BD40061CBD784AAF3EA4C48F3E3A262BBE26EB67BE165C3FBFF31C2FBE891F9DBE3375E73E48D022BFCFC4393EDF58B03EF4D97DBD07A03FBE5993373F0025913E40D6633D7035233CE05F4B3E00A07B3824DE263D288B333E1B3B87BF6BDF3D3E1D1D9DBE60BBA83B7BE2A0BE2B6874BEF6285BBE116032BEEC1C37BE28F452BE046204BF24975BBF19A315BEBC7B8F3DFCAB97BE9052AF3CE13A04BF7E78BCBED685BABE6A335DBFDCD40E3EC8BDD6BC9C218A3E46822D3D4CB46BBE4E02273E99CBAFBDF6F2233FDD3E473ECE001D3FA3133C3FDA6F6BBE5CF3723E042D073E22B46DBF6E80D73ED8BA903B3B3863BE1721143FA632D53E7045863E1AF7923D8F501A3FA87E913E8C7511BECD27C9BE1A905FBF2F12BC3E704A063E3840A9BF"
    }
  }
#-}
