// A loop that comes with vectors of its own.
func.func @scale(%x: memref<80xbf16>, %factor: memref<1xbf16>, %y: memref<80xbf16>) {
  %c0 = arith.constant 0 : index
  affine.for %i = 8 to 80 step 8 {
    %one = memref.load %factor[%c0] : memref<1xbf16>
    %factors = vector.broadcast %one : bf16 to vector<8xbf16>
    %lanes = vector.load %x[%i] : memref<80xbf16>, vector<8xbf16>
    %scaled = arith.mulf %lanes, %factors : vector<8xbf16>
    vector.store %scaled, %y[%i] : memref<80xbf16>, vector<8xbf16>
  }
  return
}
