func.func @size_of_either(%condition: i1, %first: $T1, %second: $T2, %dim: index) -> index {
  %size = scf.if %condition -> index {
    %value = "template.at"(%first) : ($T1) -> $T1
    %its = tensor.dim %value, %dim : $T1
    scf.yield %its : index
  } else {
    %value = "template.at"(%second) : ($T2) -> $T2
    %its = tensor.dim %value, %dim : $T2
    scf.yield %its : index
  }
  return %size : index
}
