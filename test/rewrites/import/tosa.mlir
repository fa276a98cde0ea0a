// RUN: %python -m support.answers %s --script=reference --script=cpu --script=tosa

// GIVEN: a[0] = -np.inf; a[1] = np.inf
// ANSWER: a.max(1, keepdims=True), a.min(1, keepdims=True)
func.func @extremes(%x: tensor<3x5xf32>) -> (tensor<3x1xf32>, tensor<3x1xf32>) {
  %most = tosa.reduce_max %x {axis = 1 : i32} : (tensor<3x5xf32>) -> tensor<3x1xf32>
  %least = tosa.reduce_min %x {axis = 1 : i32} : (tensor<3x5xf32>) -> tensor<3x1xf32>
  return %most, %least : tensor<3x1xf32>, tensor<3x1xf32>
}

// GIVEN: a[0] = -np.inf; a[1, 0] = np.nan; b[0] = np.inf
// ANSWER: np.nanmax(a, 1, keepdims=True), b.astype(np.float32).min(1, keepdims=True)
func.func @narrow(%x: tensor<2x5xf16>, %y: tensor<2x5xbf16>) -> (tensor<2x1xf16>, tensor<2x1xbf16>) {
  %most = tosa.reduce_max %x {axis = 1 : i32, nan_mode = IGNORE} : (tensor<2x5xf16>) -> tensor<2x1xf16>
  %least = tosa.reduce_min %y {axis = 1 : i32} : (tensor<2x5xbf16>) -> tensor<2x1xbf16>
  return %most, %least : tensor<2x1xf16>, tensor<2x1xbf16>
}

// GIVEN: a[:2] = -np.inf; a[1, 3] = np.finfo(np.float32).min
// ANSWER: a.argmax(1)
func.func @place(%x: tensor<3x5xf32>) -> tensor<3xi32> {
  %at = tosa.argmax %x {axis = 1 : i32} : (tensor<3x5xf32>) -> tensor<3xi32>
  return %at : tensor<3xi32>
}

// GIVEN: a[0, :2] = -np.inf
// ANSWER: windows(np.pad(a, [(0, 0), (1, 0), (1, 0), (0, 0)], constant_values=-np.inf), (2, 2), (1, 2)).max((4, 5))
func.func @pool(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %y = tosa.max_pool2d %x {kernel = array<i64: 2, 2>, pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 1, 1>}
      : (tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32>
  return %y : tensor<1x3x3x2xf32>
}

// The program's own finite values stay.
// GIVEN: low = np.finfo(np.float32).min
// ANSWER: np.full(2, low), np.append(a, low), np.append(low, a)
func.func @own(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<3xf32>, tensor<3xf32>) {
  %low = arith.constant 0xFF7FFFFF : f32
  %filled = linalg.fill ins(%low : f32) outs(%x : tensor<2xf32>) -> tensor<2xf32>
  %after = tensor.pad %x low[0] high[1] {
  ^bb0(%i: index):
    tensor.yield %low : f32
  } : tensor<2xf32> to tensor<3xf32>
  %sides = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %padding = "tosa.const"() {values = dense<0xFF7FFFFF> : tensor<1xf32>} : () -> tensor<1xf32>
  %before = tosa.pad %x, %sides, %padding : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<3xf32>
  return %filled, %after, %before : tensor<2xf32>, tensor<3xf32>, tensor<3xf32>
}
