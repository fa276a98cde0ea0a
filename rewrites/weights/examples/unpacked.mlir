// A decoding of records, once the format's functions have been inlined.
func.func @unpacked(%records: tensor<3x5xi8>) -> tensor<3x4xi8> {
  %c0 = arith.constant 0 : index
  %none = arith.constant 0 : i8
  %holds = arith.constant true
  %empty = tensor.empty() : tensor<3x4xi8>
  %codes, %offsets = linalg.generic {
    indexing_maps = [affine_map<(r, k) -> (r, k)>, affine_map<(r, k) -> (r, k)>],
    iterator_types = ["parallel", "parallel"]
  } outs(%empty, %empty : tensor<3x4xi8>, tensor<3x4xi8>) attrs = {whittle.decode} {
  ^bb0(%unused: i8, %unused_too: i8):
    %r = linalg.index 0 : index
    %k = linalg.index 1 : index
    %record = vector.transfer_read %records[%r, %c0], %none {in_bounds = [true]} : tensor<3x5xi8>, vector<5xi8>
    %code = vector.extract %record[%k] : i8 from vector<5xi8>
    %offset = vector.extract %record[4] : i8 from vector<5xi8>
    linalg.yield %code, %offset : i8, i8
  } -> (tensor<3x4xi8>, tensor<3x4xi8>)
  %weights = linalg.generic {
    indexing_maps = [affine_map<(r, k) -> (r, k)>, affine_map<(r, k) -> (r, k)>, affine_map<(r, k) -> (r, k)>],
    iterator_types = ["parallel", "parallel"]
  } ins(%codes, %offsets : tensor<3x4xi8>, tensor<3x4xi8>) outs(%empty : tensor<3x4xi8>) {
  ^bb0(%code: i8, %offset: i8, %unused: i8):
    %weight = arith.subi %code, %offset : i8
    linalg.yield %weight : i8
  } -> tensor<3x4xi8>
  cf.assert %holds, "@unpack does not give back what was packed"
  return %weights : tensor<3x4xi8>
}
