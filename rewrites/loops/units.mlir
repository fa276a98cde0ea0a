func.func @sum_by_records(%k: index, %trips: index, %start: f32, %old: f32, %earlier: f32, %x: f32, %level: f32,
                          %unit: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %count = arith.constant $count : index
  %nothing = arith.constant -0.0 : f32
  %others = scf.for %t = %c0 to %trips step %c1 iter_args(%carried = %start) -> f32 {
    %value = "template.at"(%earlier, %k, %t, %old, %carried) : (f32, index, index, f32, f32) -> f32
    scf.yield %value : f32
  }
  %records = affine.apply affine_map<(n) -> (n floordiv $count)>(%trips)
  %total = scf.for %r = %c0 to %records step %c1 iter_args(%carried = %others) -> f32 {
    %in_units = scf.for %i = %c0 to %count step %c1 iter_args(%so_far = %nothing) -> f32 {
      %t = affine.apply affine_map<(r, i) -> (r * $count + i)>(%r, %i)
      %own_x = "template.at"(%x, %k, %t) : (f32, index, index) -> f32
      %own_level = "template.at"(%level, %k, %t) : (f32, index, index) -> f32
      %term = arith.mulf %own_x, %own_level fastmath<contract> : f32
      %more = arith.addf %so_far, %term fastmath<contract> : f32
      scf.yield %more : f32
    }
    %first = affine.apply affine_map<(r) -> (r * $count)>(%r)
    %own_unit = "template.at"(%unit, %k, %first) : (f32, index, index) -> f32
    %part = arith.mulf %in_units, %own_unit fastmath<contract> : f32
    %next = arith.addf %carried, %part fastmath<contract> : f32
    scf.yield %next : f32
  }
  return %total : f32
}
