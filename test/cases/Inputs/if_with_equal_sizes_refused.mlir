// Both branches write into %a1_, so the size of the result does not depend on data.
func.func @main(%a0_: tensor<?x33xi64>, %a1_: tensor<?x33xi8>, %a13_: tensor<i8>, %a15_: tensor<?x?xi64>, %a27_: tensor<33x?xi8>, %a38_: tensor<?xi64>, %a39_: tensor<?x?xf32>) -> (tensor<?x33xi8>, tensor<?x33xi8>, tensor<?x?xf32>, tensor<?x33xi8>) {
%t6_:1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d1, d0)>], iterator_types = ["parallel", "parallel"]} ins(%a0_, %a0_, %a0_ : tensor<?x33xi64>, tensor<?x33xi64>, tensor<?x33xi64>) outs(%a1_ : tensor<?x33xi8>) {
^bb0(%b2_: i64, %b3_: i64, %b4_: i64, %b5_: i8):
  %v7_ = arith.trunci %b2_ : i64 to i8
  %v8_ = arith.trunci %b3_ : i64 to i8
  %v9_ = arith.addi %v7_, %v8_ : i8
  %v10_ = arith.trunci %b4_ : i64 to i8
  %v11_ = arith.muli %v9_, %v10_ : i8
  %v12_ = arith.muli %b5_, %v11_ : i8
  linalg.yield %v12_ : i8
} -> (tensor<?x33xi8>)
%t14_x = tensor.extract %a13_[] : tensor<i8>
%t14_c = arith.trunci %t14_x : i8 to i1
%t14_ = scf.if %t14_c -> tensor<?x33xi8> {
%t18_:1 = linalg.generic {indexing_maps = [affine_map<(d1, d0) -> (d0, d1)>, affine_map<(d1, d0) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%a15_ : tensor<?x?xi64>) outs(%a1_ : tensor<?x33xi8>) {
^bb0(%b16_: i64, %b17_: i8):
  %v19_ = linalg.index 0 : index
  %v20_ = arith.index_cast %v19_ : index to i32
  %v21_ = arith.trunci %b16_ : i64 to i8
  %v22_ = arith.trunci %v20_ : i32 to i8
  %v23_ = arith.ori %v21_, %v22_ : i8
  %v24_ = arith.constant 3 : i8
  %v25_ = arith.remsi %v23_, %v24_ : i8
  %v26_ = arith.addi %v25_, %b17_ : i8
  linalg.yield %v26_ : i8
} -> (tensor<?x33xi8>)
scf.yield %t18_#0 : tensor<?x33xi8>
} else {
%t32_:1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%a27_, %a1_, %a0_ : tensor<33x?xi8>, tensor<?x33xi8>, tensor<?x33xi64>) outs(%a1_ : tensor<?x33xi8>) {
^bb0(%b28_: i8, %b29_: i8, %b30_: i64, %b31_: i8):
  %v33_ = arith.minui %b28_, %b29_ : i8
  %v34_ = arith.trunci %b30_ : i64 to i8
  %v35_ = arith.minui %v33_, %v34_ : i8
  %v36_ = arith.constant 5 : i8
  %v37_ = arith.shrsi %v35_, %v36_ : i8
  linalg.yield %v37_ : i8
} -> (tensor<?x33xi8>)
scf.yield %t32_#0 : tensor<?x33xi8>
}
%t44_ = tensor.cast %a38_ : tensor<?xi64> to tensor<32xi64>
%t43_:1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1)>, affine_map<(d0, d1, d2) -> (d2)>, affine_map<(d0, d1, d2) -> (d0, d2)>], iterator_types = ["parallel", "reduction", "parallel"]} ins(%t6_#0, %a38_ : tensor<?x33xi8>, tensor<?xi64>) outs(%a39_ : tensor<?x?xf32>) {
^bb0(%b40_: i8, %b41_: i64, %b42_: f32):
  %v45_ = linalg.index 2 : index
  %v46_ = arith.index_cast %v45_ : index to i32
  %v47_ = arith.constant 32 : i32
  %v48_ = arith.remui %v46_, %v47_ : i32
  %v49_ = arith.index_cast %v48_ : i32 to index
  %v50_ = tensor.extract %t44_[%v49_] : tensor<32xi64>
  %v51_ = arith.extsi %b40_ : i8 to i64
  %v52_ = arith.muli %v51_, %b41_ : i64
  %v53_ = arith.muli %v52_, %v50_ : i64
  %v54_ = arith.sitofp %v53_ : i64 to f32
  %v55_ = arith.addf %b42_, %v54_ : f32
  linalg.yield %v55_ : f32
} -> (tensor<?x?xf32>)
return %t6_#0, %t14_, %t43_#0, %a1_ : tensor<?x33xi8>, tensor<?x33xi8>, tensor<?x?xf32>, tensor<?x33xi8>
}
