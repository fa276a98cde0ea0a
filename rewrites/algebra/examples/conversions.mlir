!i8 = tensor<64xi8>
!i16 = tensor<64xi16>
!i32 = tensor<64xi32>
!i64 = tensor<64xi64>
!f8 = tensor<64xf8E5M2>
!f16 = tensor<64xf16>
!f32 = tensor<64xf32>
!f64 = tensor<64xf64>

func.func @floats(%x: !f16) -> (!f16, !f8, !f32) {
  %wide = arith.extf %x : !f16 to !f32
  %wider = arith.extf %wide : !f32 to !f64
  %0 = arith.truncf %wide toward_zero : !f32 to !f16
  %1 = arith.truncf %wide upward : !f32 to !f8
  %2 = arith.truncf %wider : !f64 to !f32
  return %0, %1, %2 : !f16, !f8, !f32
}

func.func @integers(%x: !i8, %y: !i32) -> (!i64, !i16, !i32) {
  %wide = arith.extui %x : !i8 to !i32
  %0 = arith.extsi %wide : !i32 to !i64
  %1 = arith.trunci %wide : !i32 to !i16
  %c24 = arith.constant dense<24> : !i32
  %top = arith.shrsi %y, %c24 : !i32
  %byte = arith.trunci %top : !i32 to !i8
  %2 = arith.extsi %byte : !i8 to !i32
  return %0, %1, %2 : !i64, !i16, !i32
}

func.func @through_floats(%x: !i8) -> (!f64, !i16, !i16) {
  %signed = arith.extsi %x : !i8 to !i32
  %real = arith.sitofp %signed : !i32 to !f16
  %0 = arith.extf %real : !f16 to !f64
  %whole = math.floor %real : !f16
  %1 = arith.fptosi %whole : !f16 to !i16
  %unsigned = arith.extui %x : !i8 to !i32
  %positive = arith.sitofp %unsigned : !i32 to !f32
  %2 = arith.fptosi %positive : !f32 to !i16
  return %0, %1, %2 : !f64, !i16, !i16
}
