func.func @requantize(%sums: vector<8xi32>) -> vector<8xi8> {
  %places = arith.constant dense<3> : vector<8xi32>
  %least = arith.constant dense<-128> : vector<8xi32>
  %greatest = arith.constant dense<127> : vector<8xi32>
  %shifted = arith.shrsi %sums, %places : vector<8xi32>
  %below = arith.minsi %shifted, %greatest : vector<8xi32>
  %within = arith.maxsi %below, %least : vector<8xi32>
  %bytes = arith.trunci %within : vector<8xi32> to vector<8xi8>
  return %bytes : vector<8xi8>
}
