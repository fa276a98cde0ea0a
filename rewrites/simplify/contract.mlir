func.func @contract(%a: $T0, %b: $T1, %acc: $T2) -> $T2 {
  %zero = arith.constant 0 : index
  %never = ub.poison : $E2
  %c = vector.broadcast %acc : $T2 to vector<$[c; ${item}x] $E2>
  %new_a = tensor.empty() : tensor<$[a; ${item}x] $E2>
  %new_b = tensor.empty() : tensor<$[b; ${item}x] $E2>
  %new_c = tensor.empty() : tensor<$[c; ${item}x] $E2>
  %all_a = vector.transfer_write %a, %new_a[$[a: %zero]] : $T0, tensor<$[a; ${item}x] $E2>
  %all_b = vector.transfer_write %b, %new_b[$[b: %zero]] : $T1, tensor<$[b; ${item}x] $E2>
  %all_c = vector.transfer_write %c, %new_c[$[c: %zero]]
      : vector<$[c; ${item}x] $E2>, tensor<$[c; ${item}x] $E2>
  %all = linalg.generic {indexing_maps = $maps, iterator_types = [$[loops: "reduction"]]}
      ins(%all_a, %all_b : tensor<$[a; ${item}x] $E2>, tensor<$[b; ${item}x] $E2>)
      outs(%all_c : tensor<$[c; ${item}x] $E2>) {
  ^bb0(%x: $E2, %y: $E2, %old: $E2):
    %product = $multiply %x, %y : $E2
    %alone = vector.broadcast %product : $E2 to vector<1x$E2>
    %new = "vector.reduction"(%alone, %old) {kind = $kind} : (vector<1x$E2>, $E2) -> $E2
    linalg.yield %new : $E2
  } -> tensor<$[c; ${item}x] $E2>
  %read = vector.transfer_read %all[$[c: %zero]], %never
      : tensor<$[c; ${item}x] $E2>, vector<$[c; ${item}x] $E2>
  %result = vector.extract %read[] : $T2 from vector<$[c; ${item}x] $E2>
  return %result : $T2
}
