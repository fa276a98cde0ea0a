func.func @reduce(%x: memref<5xbf16>, %start: bf16) -> (bf16, bf16) {
  %c0 = arith.constant 0 : index
  %lanes = vector.load %x[%c0] : memref<5xbf16>, vector<5xbf16>
  %product = vector.reduction <mul>, %lanes, %start : vector<5xbf16> into bf16
  %greatest = vector.reduction <maximumf>, %lanes : vector<5xbf16> into bf16
  return %product, %greatest : bf16, bf16
}
