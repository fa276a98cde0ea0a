func.func @load_integer(%buffer: $T0, %address: index) -> i${8 * count} {
  %bytes = vector.load %buffer[%address] : $T0, vector<${count}xi8>
  %one = vector.bitcast %bytes : vector<${count}xi8> to vector<1xi${8 * count}>
  %integer = vector.extract %one[0] : i${8 * count} from vector<1xi${8 * count}>
  return %integer : i${8 * count}
}
