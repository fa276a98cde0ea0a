// random_scalars.py runs these rules on random chains.
// RUN: whittle opt %s --rewrites algebra/conversions | FileCheck %s

// CHECK-LABEL: @floats
// CHECK-NEXT: %[[UP:.*]] = arith.extf %arg0 : f16 to f64
// CHECK-NEXT: %[[DOWN:.*]] = arith.truncf %arg0 upward : f16 to f8E5M2
// CHECK-NEXT: %[[PART:.*]] = arith.extf %arg0 : f16 to f32
// CHECK-NEXT: return %[[UP]], %arg0, %[[DOWN]], %[[PART]]
func.func @floats(%x: f16) -> (f64, f16, f8E5M2, f32) {
  %wide = arith.extf %x : f16 to f32
  %0 = arith.extf %wide : f32 to f64
  %1 = arith.truncf %wide toward_zero : f32 to f16
  %2 = arith.truncf %wide upward : f32 to f8E5M2
  %3 = arith.truncf %0 : f64 to f32
  return %0, %1, %2, %3 : f64, f16, f8E5M2, f32
}

// CHECK-LABEL: @inexact_floats
// CHECK-NEXT: %[[HALF:.*]] = arith.extf %arg0 : f8E8M0FNU to f16
// CHECK-NEXT: arith.extf %[[HALF]]
// CHECK-NEXT: arith.truncf %[[HALF]]
// CHECK-NEXT: arith.truncf %[[HALF]]
// CHECK-NEXT: %[[WIDE:.*]] = arith.extf %arg0 : f8E8M0FNU to f32
// CHECK-NEXT: arith.truncf %[[WIDE]] toward_zero
// CHECK-NEXT: %[[UNSIGNED_ZERO:.*]] = arith.extf %arg1
// CHECK-NEXT: arith.truncf %[[UNSIGNED_ZERO]]
// CHECK-NEXT: %[[ONCE:.*]] = arith.truncf %arg2
// CHECK-NEXT: %[[BACK:.*]] = arith.extf %[[ONCE]]
func.func @inexact_floats(%scale: f8E8M0FNU, %code: f4E2M1FN, %x: f32)
    -> (f32, f8E8M0FNU, f4E2M1FN, f16, f4E2M1FN, f32) {
  %half = arith.extf %scale : f8E8M0FNU to f16
  %0 = arith.extf %half : f16 to f32
  %1 = arith.truncf %half : f16 to f8E8M0FNU
  %2 = arith.truncf %half : f16 to f4E2M1FN
  %wide = arith.extf %scale : f8E8M0FNU to f32
  %3 = arith.truncf %wide toward_zero : f32 to f16
  %byte = arith.extf %code : f4E2M1FN to f8E4M3FNUZ
  %4 = arith.truncf %byte : f8E4M3FNUZ to f4E2M1FN
  %once = arith.truncf %x : f32 to bf16
  %5 = arith.extf %once : bf16 to f32
  return %0, %1, %2, %3, %4, %5 : f32, f8E8M0FNU, f4E2M1FN, f16, f4E2M1FN, f32
}

// CHECK-LABEL: @integers
// CHECK-DAG: %[[LONG:.*]] = arith.extui %arg0 : tensor<?xi8> to tensor<?xi64>
// CHECK-DAG: %[[SHORT:.*]] = arith.extui %arg0 : tensor<?xi8> to tensor<?xi16>
// CHECK-DAG: %[[SIGN:.*]] = arith.shrsi
// CHECK: return %[[LONG]], %[[SHORT]], %[[SIGN]]
func.func @integers(%x: tensor<?xi8>, %y: i32) -> (tensor<?xi64>, tensor<?xi16>, i32) {
  %wide = arith.extui %x : tensor<?xi8> to tensor<?xi32>
  %0 = arith.extsi %wide : tensor<?xi32> to tensor<?xi64>
  %1 = arith.trunci %wide : tensor<?xi32> to tensor<?xi16>
  %c24 = arith.constant 24 : i32
  %top = arith.shrsi %y, %c24 : i32
  %byte = arith.trunci %top : i32 to i8
  %2 = arith.extsi %byte : i8 to i32
  return %0, %1, %2 : tensor<?xi64>, tensor<?xi16>, i32
}

// CHECK-LABEL: @inexact_integers
// CHECK-NEXT: arith.extsi
// CHECK-NEXT: arith.extui
// CHECK-NEXT: arith.uitofp {{.*}} : i32 to f32
// CHECK-NEXT: arith.trunci
// CHECK-NEXT: arith.extsi
func.func @inexact_integers(%x: i8, %y: i32) -> (i64, f32, i32) {
  %wide = arith.extsi %x : i8 to i32
  %0 = arith.extui %wide : i32 to i64
  %1 = arith.uitofp %wide : i32 to f32
  %byte = arith.trunci %y : i32 to i8
  %2 = arith.extsi %byte : i8 to i32
  return %0, %1, %2 : i64, f32, i32
}

// CHECK-LABEL: @through_floats
// CHECK-DAG: %[[REAL:.*]] = arith.sitofp %arg0 : i8 to f64
// CHECK-DAG: %[[SIGNED:.*]] = arith.extsi %arg0 : i8 to i16
// CHECK-DAG: %[[UNSIGNED:.*]] = arith.extui %arg0 : i8 to i16
// CHECK: return %[[REAL]], %[[SIGNED]], %[[UNSIGNED]]
func.func @through_floats(%x: i8) -> (f64, i16, i16) {
  %signed = arith.extsi %x : i8 to i32
  %real = arith.sitofp %signed : i32 to bf16
  %0 = arith.extf %real : bf16 to f64
  %whole = math.floor %real : bf16
  %1 = arith.fptosi %whole : bf16 to i16
  %unsigned = arith.extui %x : i8 to i32
  %positive = arith.sitofp %unsigned : i32 to f32
  %2 = arith.fptosi %positive : f32 to i16
  return %0, %1, %2 : f64, i16, i16
}

// CHECK-LABEL: @rounded_on_the_way
// CHECK-NEXT: %[[REAL:.*]] = arith.sitofp %arg0 : i32 to f32
// CHECK-NEXT: arith.truncf %[[REAL]]
// CHECK-NEXT: arith.fptosi %[[REAL]]
// CHECK-NEXT: math.ceil %[[REAL]]
// CHECK-NEXT: %[[POSITIVE:.*]] = arith.uitofp %arg1
// CHECK-NEXT: arith.fptosi %[[POSITIVE]]
func.func @rounded_on_the_way(%x: i32, %y: i8) -> (bf16, i32, f32, i8) {
  %real = arith.sitofp %x : i32 to f32
  %0 = arith.truncf %real : f32 to bf16
  %1 = arith.fptosi %real : f32 to i32
  %2 = math.ceil %real : f32
  %positive = arith.uitofp %y : i8 to f32
  %3 = arith.fptosi %positive : f32 to i8
  return %0, %1, %2, %3 : bf16, i32, f32, i8
}
