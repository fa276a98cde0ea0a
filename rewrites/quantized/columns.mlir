func.func @element_of(%x: $T0) -> $E0 {
  %element = vector.extract %x[$given] : $E0 from $T0
  return %element : $E0
}

func.func @join_bytes(%bytes: $T0) -> vector<4xi8> {
  %word0 = arith.constant 0 : i32
  $[positions;
  %byte$index = vector.extract %bytes[$item] : i8 from $T0
  %wide$index = arith.extui %byte$index : i8 to i32
  %shift$index = arith.constant ${index * 8} : i32
  %placed$index = arith.shli %wide$index, %shift$index : i32
  %word${index + 1} = arith.ori %word$index, %placed$index : i32
  ]
  %words = vector.broadcast %word4 : i32 to vector<1xi32>
  %joined = vector.bitcast %words : vector<1xi32> to vector<4xi8>
  return %joined : vector<4xi8>
}
