#rows = affine_map<(m, n, k) -> (m, k)>
#columns = affine_map<(m, n, k) -> (n, k)>
#sums = affine_map<(m, n, k) -> (m, n)>
#product = {indexing_maps = [#rows, #columns, #sums], iterator_types = ["parallel", "parallel", "reduction"]}

func.func @halves(%a: vector<2x3xbf16>, %b: vector<3x3xbf16>, %c: vector<2x3xf32>) -> vector<2x3xf32> {
  %sums = vector.contract #product %a, %b, %c : vector<2x3xbf16>, vector<3x3xbf16> into vector<2x3xf32>
  return %sums : vector<2x3xf32>
}

func.func @floats(%a: vector<2x2xf32>, %b: vector<3x2xf32>, %c: vector<2x3xf32>) -> vector<2x3xf32> {
  %sums = vector.contract #product %a, %b, %c : vector<2x2xf32>, vector<3x2xf32> into vector<2x3xf32>
  return %sums : vector<2x3xf32>
}
