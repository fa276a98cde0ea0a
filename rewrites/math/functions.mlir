// The polynomials are minimax fits, with each coefficient rounded to f32 before the next was fitted.
// Each multiply-add rounds once on every CPU, and nothing else may be contracted or reordered.
// Comparisons let a NaN through.

func.func @horner_step(%higher: f32, %x: f32) -> f32 {
  %term = arith.constant $term : f32
  %sum = math.fma %higher, %x, %term : f32
  return %sum : f32
}

func.func @at_most(%x: f32) -> f32 {
  %limit = arith.constant $limit : f32
  %is_over = arith.cmpf olt, %limit, %x : f32
  %capped = arith.select %is_over, %limit, %x : f32
  return %capped : f32
}

// The low bits hold the exponent with its bias. Higher ones are shifted out.
func.func @two_to_the(%field: i32) -> f32 {
  %mantissa_bits = arith.constant 23 : i32
  %bits = arith.shli %field, %mantissa_bits : i32
  %power = arith.bitcast %bits : i32 to f32
  return %power : f32
}

func.func @exp(%given: f32) -> f32 {
  // Past these limits the result is 0 or infinity. Masked scores are all below the first, and working
  // out their 0 would underflow, which is slow on some CPUs.
  %zero = arith.constant 0.0 : f32
  %floor = arith.constant -104.0 : f32
  %is_under = arith.cmpf ogt, %floor, %given : f32
  %raised = arith.select %is_under, %zero, %given : f32
  %x = "template.at_most"(%raised) {limit = "89.0"} : (f32) -> f32

  // Adding 1.5 * 2^23 rounds to a whole number n, and leaves it in the low bits, with two biases of 127.
  %log2_e = arith.constant 1.44269504 : f32
  %shifter = arith.constant 12583166.0 : f32
  %shifted = math.fma %x, %log2_e, %shifter : f32
  %n = arith.subf %shifted, %shifter : f32
  %exponent = arith.bitcast %shifted : f32 to i32

  // r = x - n * ln 2, with ln 2 in two parts. The first step is exact.
  %ln2_high = arith.constant -0.693147182 : f32
  %ln2_low = arith.constant 1.90465421e-9 : f32
  %nearly = math.fma %n, %ln2_high, %x : f32
  %r = math.fma %n, %ln2_low, %nearly : f32

  // exp(r) = p(r), for |r| <= ln 2 / 2.
  %p6 = arith.constant 1.3818296e-03 : f32
  %p5 = "template.horner_step"(%p6, %r) {term = "8.368532e-03"} : (f32, f32) -> f32
  %p4 = "template.horner_step"(%p5, %r) {term = "4.1668292e-02"} : (f32, f32) -> f32
  %p3 = "template.horner_step"(%p4, %r) {term = "1.6666523e-01"} : (f32, f32) -> f32
  %p2 = "template.horner_step"(%p3, %r) {term = "4.9999994e-01"} : (f32, f32) -> f32
  %p1 = "template.horner_step"(%p2, %r) {term = "1.0"} : (f32, f32) -> f32
  %p0 = "template.horner_step"(%p1, %r) {term = "1.0"} : (f32, f32) -> f32

  // 2^n may be out of range where the result is not, so it is applied in halves.
  %c1 = arith.constant 1 : i32
  %half = arith.shrsi %exponent, %c1 : i32
  %other_half = arith.subi %exponent, %half : i32
  %first = "template.two_to_the"(%half) : (i32) -> f32
  %second = "template.two_to_the"(%other_half) : (i32) -> f32
  %partly = arith.mulf %p0, %first : f32
  %power = arith.mulf %partly, %second : f32
  %result = arith.select %is_under, %zero, %power : f32
  return %result : f32
}

func.func @tanh(%x: f32) -> f32 {
  %size = math.absf %x : f32

  // tanh(x) = x + x^3 * p(x^2), for x < 0.625.
  %square = arith.mulf %size, %size : f32
  %p4 = arith.constant -5.716203e-03 : f32
  %p3 = "template.horner_step"(%p4, %square) {term = "2.0649709e-02"} : (f32, f32) -> f32
  %p2 = "template.horner_step"(%p3, %square) {term = "-5.3743172e-02"} : (f32, f32) -> f32
  %p1 = "template.horner_step"(%p2, %square) {term = "1.3331486e-01"} : (f32, f32) -> f32
  %p0 = "template.horner_step"(%p1, %square) {term = "-3.3333284e-01"} : (f32, f32) -> f32
  %bend = arith.mulf %p0, %square : f32
  %near = math.fma %bend, %size, %size : f32

  // From 10 on the result is 1.
  %one = arith.constant 1.0 : f32
  %two = arith.constant 2.0 : f32
  %capped = "template.at_most"(%size) {limit = "10.0"} : (f32) -> f32
  %twice = arith.addf %capped, %capped : f32
  %power = "template.exp"(%twice) : (f32) -> f32
  %divisor = arith.addf %power, %one : f32
  %gap = arith.divf %two, %divisor : f32
  %far = arith.subf %one, %gap : f32

  %border = arith.constant 0.625 : f32
  %is_near = arith.cmpf olt, %size, %border : f32
  %unsigned = arith.select %is_near, %near, %far : f32
  %result = math.copysign %unsigned, %x : f32
  return %result : f32
}

func.func @erf(%x: f32) -> f32 {
  %size = math.absf %x : f32

  // erf(x) = x + x * p(x^2), for x < 1.
  %square = arith.mulf %size, %size : f32
  %p6 = arith.constant 7.920368e-05 : f32
  %p5 = "template.horner_step"(%p6, %square) {term = "-8.0307614e-04"} : (f32, f32) -> f32
  %p4 = "template.horner_step"(%p5, %square) {term = "5.190734e-03"} : (f32, f32) -> f32
  %p3 = "template.horner_step"(%p4, %square) {term = "-2.6855126e-02"} : (f32, f32) -> f32
  %p2 = "template.horner_step"(%p3, %square) {term = "1.1283618e-01"} : (f32, f32) -> f32
  %p1 = "template.horner_step"(%p2, %square) {term = "-3.761263e-01"} : (f32, f32) -> f32
  %p0 = "template.horner_step"(%p1, %square) {term = "1.2837917e-01"} : (f32, f32) -> f32
  %near = math.fma %p0, %size, %size : f32

  // log2(1 - erf(x)) = q(x - 1). From 4 on the result is 1.
  %one = arith.constant 1.0 : f32
  %capped = "template.at_most"(%size) {limit = "4.0"} : (f32) -> f32
  %past = arith.subf %capped, %one : f32
  %q6 = arith.constant 1.9546544e-04 : f32
  %q5 = "template.horner_step"(%q6, %past) {term = "-2.3766845e-03"} : (f32, f32) -> f32
  %q4 = "template.horner_step"(%q5, %past) {term = "1.3946013e-02"} : (f32, f32) -> f32
  %q3 = "template.horner_step"(%q4, %past) {term = "-5.9698768e-02"} : (f32, f32) -> f32
  %q2 = "template.horner_step"(%q3, %past) {term = "-1.2164017e+00"} : (f32, f32) -> f32
  %q1 = "template.horner_step"(%q2, %past) {term = "-3.8072214e+00"} : (f32, f32) -> f32
  %q0 = "template.horner_step"(%q1, %past) {term = "-2.6684167e+00"} : (f32, f32) -> f32

  // -2^q = 2^n * e(q - n), for the nearest whole number n, which is found as in @exp, with one bias.
  %shifter = arith.constant 12583039.0 : f32
  %shifted = arith.addf %q0, %shifter : f32
  %n = arith.subf %shifted, %shifter : f32
  %r = arith.subf %q0, %n : f32
  %e5 = arith.constant -1.3269406e-03 : f32
  %e4 = "template.horner_step"(%e5, %r) {term = "-9.671294e-03"} : (f32, f32) -> f32
  %e3 = "template.horner_step"(%e4, %r) {term = "-5.5507112e-02"} : (f32, f32) -> f32
  %e2 = "template.horner_step"(%e3, %r) {term = "-2.4022247e-01"} : (f32, f32) -> f32
  %e1 = "template.horner_step"(%e2, %r) {term = "-6.93147e-01"} : (f32, f32) -> f32
  %e0 = "template.horner_step"(%e1, %r) {term = "-1.0"} : (f32, f32) -> f32
  %exponent = arith.bitcast %shifted : f32 to i32
  %power = "template.two_to_the"(%exponent) : (i32) -> f32
  %far = math.fma %e0, %power, %one : f32

  %is_near = arith.cmpf olt, %size, %one : f32
  %unsigned = arith.select %is_near, %near, %far : f32
  %result = math.copysign %unsigned, %x : f32
  return %result : f32
}
