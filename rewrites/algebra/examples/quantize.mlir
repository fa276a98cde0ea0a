func.func @requantize(%q: tensor<256xi8>) -> tensor<256xi8> {
  %scale = arith.constant 0.1 : f32
  %empty = tensor.empty() : tensor<256xf32>
  %x = linalg.map ins(%q : tensor<256xi8>) outs(%empty : tensor<256xf32>) (%code: i8, %unused: f32) {
    %0 = arith.sitofp %code : i8 to f32
    %1 = arith.mulf %0, %scale : f32
    linalg.yield %1 : f32
  }
  %back = linalg.map ins(%x : tensor<256xf32>) outs(%q : tensor<256xi8>) (%value: f32, %unused: i8) {
    %0 = arith.divf %value, %scale : f32
    %1 = math.roundeven %0 : f32
    %2 = arith.fptosi %1 : f32 to i8
    linalg.yield %2 : i8
  }
  return %back : tensor<256xi8>
}
