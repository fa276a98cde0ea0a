#product = {
  indexing_maps = [affine_map<(n, g, k) -> (g, k)>, affine_map<(n, g, k) -> (n, g, k)>,
                   affine_map<(n, g, k) -> (n, g)>, affine_map<(n, g, k) -> (n)>],
  iterator_types = ["parallel", "reduction", "reduction"]
}

// Signed nibbles, with each product written the other way round.
func.func @signed(%x: tensor<2x16xf32>, %codes: tensor<2x2x16xi4>, %scales: tensor<2x2xf32>,
    %y: tensor<2xf32>) -> tensor<2xf32> {
  %z = linalg.generic #product ins(%x, %codes, %scales : tensor<2x16xf32>, tensor<2x2x16xi4>, tensor<2x2xf32>)
      outs(%y : tensor<2xf32>) {
  ^bb0(%a: f32, %code: i4, %scale: f32, %sum: f32):
    %level = arith.sitofp %code : i4 to f32
    %weight = arith.mulf %scale, %level : f32
    %term = arith.mulf %weight, %a : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<2xf32>
  return %z : tensor<2xf32>
}

// A zero point, a divisor and a minimum, in groups shorter than a word of codes.
func.func @offsets(%x: tensor<4x8xf32>, %codes: tensor<2x4x8xi2>, %scales: tensor<2x4xf32>,
    %y: tensor<2xf32>) -> tensor<2xf32> {
  %two = arith.constant 2 : i32
  %three = arith.constant 3.0 : f32
  %z = linalg.generic #product ins(%x, %codes, %scales : tensor<4x8xf32>, tensor<2x4x8xi2>, tensor<2x4xf32>)
      outs(%y : tensor<2xf32>) {
  ^bb0(%a: f32, %code: i2, %scale: f32, %sum: f32):
    %wide = arith.extui %code : i2 to i32
    %centered = arith.subi %wide, %two : i32
    %level = arith.sitofp %centered : i32 to f32
    %part = arith.divf %level, %three : f32
    %weight = arith.addf %part, %scale : f32
    %term = arith.mulf %a, %weight : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<2xf32>
  return %z : tensor<2xf32>
}

// Codes that are floats, and so a table.
func.func @floats(%x: tensor<2x16xf32>, %codes: tensor<2x2x16xf4E2M1FN>, %scales: tensor<2x2xf32>,
    %y: tensor<2xf32>) -> tensor<2xf32> {
  %z = linalg.generic #product ins(%x, %codes, %scales : tensor<2x16xf32>, tensor<2x2x16xf4E2M1FN>, tensor<2x2xf32>)
      outs(%y : tensor<2xf32>) {
  ^bb0(%a: f32, %code: f4E2M1FN, %scale: f32, %sum: f32):
    %level = arith.extf %code : f4E2M1FN to f32
    %weight = arith.mulf %level, %scale : f32
    %term = arith.mulf %a, %weight : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<2xf32>
  return %z : tensor<2xf32>
}

// A table of bytes.
func.func @byte_table(%x: tensor<2x16xf32>, %codes: tensor<2x2x16xi4>, %scales: tensor<2x2xf32>,
    %table: tensor<16xi8>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %z = linalg.generic #product ins(%x, %codes, %scales : tensor<2x16xf32>, tensor<2x2x16xi4>, tensor<2x2xf32>)
      outs(%y : tensor<2xf32>) {
  ^bb0(%a: f32, %code: i4, %scale: f32, %sum: f32):
    %place = arith.index_castui %code : i4 to index
    %entry = tensor.extract %table[%place] : tensor<16xi8>
    %level = arith.sitofp %entry : i8 to f32
    %weight = arith.mulf %level, %scale : f32
    %term = arith.mulf %a, %weight : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<2xf32>
  return %z : tensor<2xf32>
}

// The activations have an offset and a scale, and each product a scale too.
func.func @scaled_terms(%x: tensor<2x8xf32>, %codes: tensor<2x2x8xi4>, %scales: tensor<2x2xf32>,
    %y: tensor<2xf32>) -> tensor<2xf32> {
  %z = linalg.generic #product ins(%x, %codes, %scales : tensor<2x8xf32>, tensor<2x2x8xi4>, tensor<2x2xf32>)
      outs(%y : tensor<2xf32>) {
  ^bb0(%a: f32, %code: i4, %scale: f32, %sum: f32):
    %level = arith.uitofp %code : i4 to f32
    %weight = arith.mulf %level, %scale : f32
    %shifted = arith.addf %a, %scale : f32
    %input = arith.mulf %shifted, %scale : f32
    %plain = arith.mulf %input, %weight : f32
    %term = arith.mulf %plain, %scale : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<2xf32>
  return %z : tensor<2xf32>
}

// Integers alone, with a zero point for each group.
func.func @integers(%x: tensor<4x8xi8>, %codes: tensor<2x4x8xi4>, %zeros: tensor<2x4xi4>,
    %y: tensor<2xi32>) -> tensor<2xi32> {
  %z = linalg.generic #product ins(%x, %codes, %zeros : tensor<4x8xi8>, tensor<2x4x8xi4>, tensor<2x4xi4>)
      outs(%y : tensor<2xi32>) {
  ^bb0(%a: i8, %code: i4, %zero: i4, %sum: i32):
    %input = arith.extsi %a : i8 to i32
    %level = arith.extui %code : i4 to i32
    %point = arith.extui %zero : i4 to i32
    %weight = arith.subi %level, %point : i32
    %term = arith.muli %weight, %input : i32
    %next = arith.addi %sum, %term : i32
    linalg.yield %next : i32
  } -> tensor<2xi32>
  return %z : tensor<2xi32>
}
