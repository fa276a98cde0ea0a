func.func @e2m3(%x: vector<16xf6E2M3FN>) -> vector<16xf32> {
  %y = arith.extf %x : vector<16xf6E2M3FN> to vector<16xf32>
  return %y : vector<16xf32>
}
func.func @e3m2(%x: vector<16xf6E3M2FN>) -> vector<16xf32> {
  %y = arith.extf %x : vector<16xf6E3M2FN> to vector<16xf32>
  return %y : vector<16xf32>
}
