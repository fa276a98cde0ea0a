// RUN: whittle opt %s --rewrites algebra | FileCheck %s

// RUN: whittle run %s --rewrites algebra --function nests --input '3xi8=-128 5 127' \
// RUN:   --expect '3xi8=-128 5 127'
// RUN: whittle run %s --rewrites algebra --function clamped --input '3xi8=-128 5 127' \
// RUN:   --expect '3xi8=-127 5 127'

// CHECK-LABEL: @affine
// CHECK-NEXT: return %arg0
func.func @affine(%q: tensor<4xi8>) -> tensor<4xi8> {
  %point = arith.constant dense<3> : tensor<4xi32>
  %real_point = arith.constant dense<3.0> : tensor<4xf32>
  %scale = arith.constant dense<0.1> : tensor<4xf32>
  %low = arith.constant dense<0.0> : tensor<4xf32>
  %high = arith.constant dense<255.0> : tensor<4xf32>
  %0 = arith.extui %q : tensor<4xi8> to tensor<4xi32>
  %1 = arith.subi %0, %point : tensor<4xi32>
  %2 = arith.sitofp %1 : tensor<4xi32> to tensor<4xf32>
  %x = arith.mulf %2, %scale : tensor<4xf32>
  %3 = arith.divf %x, %scale : tensor<4xf32>
  %4 = math.roundeven %3 : tensor<4xf32>
  %5 = arith.addf %4, %real_point : tensor<4xf32>
  %6 = arith.maximumf %5, %low : tensor<4xf32>
  %7 = arith.minimumf %6, %high : tensor<4xf32>
  %8 = arith.fptoui %7 : tensor<4xf32> to tensor<4xi8>
  return %8 : tensor<4xi8>
}

// CHECK-LABEL: @float_codes
// CHECK-NEXT: return %arg0
func.func @float_codes(%q: f8E4M3FN) -> f8E4M3FN {
  %scale = arith.constant 0.3 : f32
  %0 = arith.extf %q : f8E4M3FN to f32
  %x = arith.mulf %0, %scale : f32
  %1 = arith.divf %x, %scale : f32
  %2 = arith.truncf %1 : f32 to f8E4M3FN
  return %2 : f8E4M3FN
}

// 4 * 2^127 overflows, and so 4 comes back as 6.
// CHECK-LABEL: @block_scales
// CHECK: %[[SATURATED:.*]] = arith.scaling_truncf
// CHECK-NEXT: return %arg0, %[[SATURATED]]
func.func @block_scales(%q: f4E2M1FN) -> (f4E2M1FN, f4E2M1FN) {
  %fair = arith.constant 0x70 : f8E8M0FNU
  %huge = arith.constant 0xFE : f8E8M0FNU
  %0 = arith.scaling_extf %q, %fair : f4E2M1FN, f8E8M0FNU to f32
  %1 = arith.scaling_truncf %0, %fair : f32, f8E8M0FNU to f4E2M1FN
  %2 = arith.scaling_extf %q, %huge : f4E2M1FN, f8E8M0FNU to f32
  %3 = arith.scaling_truncf %2, %huge : f32, f8E8M0FNU to f4E2M1FN
  return %1, %3 : f4E2M1FN, f4E2M1FN
}

// CHECK-LABEL: @nests
// CHECK-NEXT: return %arg0
func.func @nests(%q: tensor<3xi8>) -> tensor<3xi8> {
  %scale = arith.constant 0.25 : f32
  %inverse = arith.constant 4.0 : f32
  %empty = tensor.empty() : tensor<3xf32>
  %x = linalg.map ins(%q : tensor<3xi8>) outs(%empty : tensor<3xf32>) (%code: i8, %unused: f32) {
    %0 = arith.sitofp %code : i8 to f32
    %1 = arith.mulf %0, %scale : f32
    linalg.yield %1 : f32
  }
  %back = linalg.map ins(%x : tensor<3xf32>) outs(%q : tensor<3xi8>) (%value: f32, %unused: i8) {
    %0 = arith.mulf %value, %inverse : f32
    %1 = arith.fptosi %0 : f32 to i8
    linalg.yield %1 : i8
  }
  return %back : tensor<3xi8>
}

// One code of the 256 does not come back.
// CHECK-LABEL: @clamped
// CHECK: arith.fptosi
func.func @clamped(%q: tensor<3xi8>) -> tensor<3xi8> {
  %low = arith.constant dense<-127.0> : tensor<3xf32>
  %0 = arith.sitofp %q : tensor<3xi8> to tensor<3xf32>
  %1 = arith.maximumf %0, %low : tensor<3xf32>
  %2 = arith.fptosi %1 : tensor<3xf32> to tensor<3xi8>
  return %2 : tensor<3xi8>
}

// CHECK-LABEL: @unknown_scale
// CHECK: arith.fptosi
func.func @unknown_scale(%q: i8, %scale: f32) -> i8 {
  %0 = arith.sitofp %q : i8 to f32
  %x = arith.mulf %0, %scale : f32
  %1 = arith.divf %x, %scale : f32
  %2 = math.roundeven %1 : f32
  %3 = arith.fptosi %2 : f32 to i8
  return %3 : i8
}

// CHECK-LABEL: @other_order
// CHECK-NEXT: arith.truncf
// CHECK-NEXT: arith.extf
func.func @other_order(%x: f16) -> f16 {
  %q = arith.truncf %x : f16 to f8E5M2
  %0 = arith.extf %q : f8E5M2 to f16
  return %0 : f16
}

// CHECK-LABEL: @shared
// CHECK-COUNT-2: linalg.map
func.func @shared(%q: tensor<3xi8>) -> (tensor<3xf32>, tensor<3xi8>) {
  %empty = tensor.empty() : tensor<3xf32>
  %x = linalg.map ins(%q : tensor<3xi8>) outs(%empty : tensor<3xf32>) (%code: i8, %unused: f32) {
    %0 = arith.sitofp %code : i8 to f32
    linalg.yield %0 : f32
  }
  %back = linalg.map ins(%x : tensor<3xf32>) outs(%q : tensor<3xi8>) (%value: f32, %unused: i8) {
    %0 = arith.fptosi %value : f32 to i8
    linalg.yield %0 : i8
  }
  return %x, %back : tensor<3xf32>, tensor<3xi8>
}
