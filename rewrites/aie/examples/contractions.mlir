#rows = affine_map<(m, n, k) -> (m, k)>
#columns = affine_map<(m, n, k) -> (n, k)>
#sums = affine_map<(m, n, k) -> (m, n)>
#product = {indexing_maps = [#rows, #columns, #sums], iterator_types = ["parallel", "parallel", "reduction"]}

func.func @wider_second(%a: vector<2x5xi8>, %b: vector<3x5xi16>, %c: vector<2x3xi32>) -> vector<2x3xi32> {
  %left = arith.extsi %a : vector<2x5xi8> to vector<2x5xi32>
  %right = arith.extsi %b : vector<3x5xi16> to vector<3x5xi32>
  %sums = vector.contract #product %left, %right, %c : vector<2x5xi32>, vector<3x5xi32> into vector<2x3xi32>
  return %sums : vector<2x3xi32>
}

func.func @words(%a: vector<2x2xi32>, %b: vector<3x2xi32>, %c: vector<2x3xi32>) -> vector<2x3xi32> {
  %sums = vector.contract #product %a, %b, %c : vector<2x2xi32>, vector<3x2xi32> into vector<2x3xi32>
  return %sums : vector<2x3xi32>
}

func.func @dot(%a: vector<6xi8>, %b: vector<6xi8>) -> i8 {
  %products = arith.muli %a, %b : vector<6xi8>
  %sum = vector.reduction <add>, %products : vector<6xi8> into i8
  return %sum : i8
}
