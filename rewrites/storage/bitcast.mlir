// Templates of bitcast.pdll. There are `count` elements of `width` bits, in lanes of `lane` bits.

func.func @unpack_pairs(%x: $T0) -> vector<${count}xi$width> {
  %pairs = vector.bitcast %x : $T0 to vector<${count floordiv 2}xi${2 * width}>
  %spread = "template.spread_pair"(%pairs) {width = $width, lane = $lane}
      : (vector<${count floordiv 2}xi${2 * width}>) -> vector<${count floordiv 2}xi${2 * lane}>
  %lanes = vector.bitcast %spread
      : vector<${count floordiv 2}xi${2 * lane}> to vector<${count}xi$lane>
  %elements = arith.trunci %lanes : vector<${count}xi$lane> to vector<${count}xi$width>
  return %elements : vector<${count}xi$width>
}

func.func @spread_pair(%pair: $E0) -> i${2 * lane} {
  %gap = arith.constant ${lane - width} : i${2 * lane}
  %ones = arith.constant -1 : i$width
  %first_bits = arith.extui %ones : i$width to i${2 * lane}
  %both = arith.extui %pair : $E0 to i${2 * lane}
  %first = arith.andi %both, %first_bits : i${2 * lane}
  %second = arith.xori %both, %first : i${2 * lane}
  %moved = arith.shli %second, %gap : i${2 * lane}
  %spread = arith.ori %first, %moved : i${2 * lane}
  return %spread : i${2 * lane}
}

func.func @pack_pairs(%x: $T0) -> vector<${count floordiv 2}xi${2 * width}> {
  %lanes = arith.extui %x : $T0 to vector<${count}xi$lane>
  %spread = vector.bitcast %lanes
      : vector<${count}xi$lane> to vector<${count floordiv 2}xi${2 * lane}>
  %pairs = "template.close_pair"(%spread) {width = $width, lane = $lane}
      : (vector<${count floordiv 2}xi${2 * lane}>) -> vector<${count floordiv 2}xi${2 * width}>
  return %pairs : vector<${count floordiv 2}xi${2 * width}>
}

func.func @close_pair(%spread: $E0) -> i${2 * width} {
  %gap = arith.constant ${lane - width} : $E0
  %ones = arith.constant -1 : i$width
  %first_bits = arith.extui %ones : i$width to $E0
  %first = arith.andi %spread, %first_bits : $E0
  %second = arith.xori %spread, %first : $E0
  %moved = arith.shrui %second, %gap : $E0
  %both = arith.ori %first, %moved : $E0
  %pair = arith.trunci %both : $E0 to i${2 * width}
  return %pair : i${2 * width}
}

func.func @unpack_by_shuffle(%x: $T0) -> vector<${count}xi$width> {
  %bytes = vector.bitcast %x : $T0 to vector<${count * width floordiv 8}xi8>
  %spread = vector.shuffle %bytes, %bytes [$mask]
      : vector<${count * width floordiv 8}xi8>, vector<${count * width floordiv 8}xi8>
  %lanes = vector.bitcast %spread : vector<${count * lane floordiv 8}xi8> to vector<${count}xi$lane>
  %elements = arith.trunci %lanes : vector<${count}xi$lane> to vector<${count}xi$width>
  return %elements : vector<${count}xi$width>
}

func.func @pack_by_shuffle(%x: $T0) -> vector<${count * width floordiv 8}xi8> {
  %lanes = arith.extui %x : $T0 to vector<${count}xi$lane>
  %spread = vector.bitcast %lanes : vector<${count}xi$lane> to vector<${count * lane floordiv 8}xi8>
  %bytes = vector.shuffle %spread, %spread [$mask]
      : vector<${count * lane floordiv 8}xi8>, vector<${count * lane floordiv 8}xi8>
  return %bytes : vector<${count * width floordiv 8}xi8>
}
