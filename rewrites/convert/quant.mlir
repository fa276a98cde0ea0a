// Templates of quant.pdll. `q` holds a quantized type's parameters.

func.func @parameter_for(%parameter: $T0, %like: $T1) -> $T1 {
  %each = "template.parameter_varying_${q.varies}"(%parameter, %like)
      {place = ${q.place}, identity = ${q.identity}, loops = $loops} : ($T0, $T1) -> $T1
  return %each : $T1
}

func.func @parameter_varying_0(%parameter: $E0, %like: $E1) -> $E0 {
  return %parameter : $E0
}

func.func @parameter_varying_1(%parameters: $T0, %like: $T1) -> $T1 {
  %each = linalg.generic {indexing_maps = [$place, $identity], iterator_types = $loops}
      ins(%parameters : $T0) outs(%like : $T1) {
  ^bb0(%parameter: $E0, %unused: $E0):
    linalg.yield %parameter : $E0
  } -> $T1
  return %each : $T1
}

func.func @quantize(%x: $E0, %scale: $E0, %zero: $E0) -> ${q.storage} {
  %scaled = arith.divf %x, %scale : $E0
  %shifted = arith.addf %scaled, %zero : $E0
  %is_nan = arith.cmpf uno, %shifted, %shifted : $E0
  %number = arith.select %is_nan, %zero, %shifted : $E0
  %steps = $widen %number : $E0 to ${wide.type}

  %least = arith.constant ${q.least}.0 : ${wide.type}
  %greatest = arith.constant ${q.greatest}.0 : ${wide.type}
  %too_small = arith.cmpf olt, %steps, %least : ${wide.type}
  %raised = arith.select %too_small, %least, %steps : ${wide.type}
  %too_large = arith.cmpf ogt, %raised, %greatest : ${wide.type}
  %clamped = arith.select %too_large, %greatest, %raised : ${wide.type}

  // The last place of this number is 1, so adding it rounds to an integer.
  %rounder = arith.constant ${wide.unit + wide.unit floordiv 2}.0 : ${wide.type}
  %sum = arith.addf %clamped, %rounder : ${wide.type}
  %rounded = arith.subf %sum, %rounder : ${wide.type}
  %stored = $convert %rounded : ${wide.type} to ${q.storage}
  return %stored : ${q.storage}
}
