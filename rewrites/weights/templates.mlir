func.func @transpose_into(%source: $T0, %target: $T1) -> $T1 {
  %moved = linalg.transpose ins(%source : $T0) outs(%target : $T1) permutation = [$order]
  return %moved : $T1
}

func.func @convert_weights(%values: $T0) -> $R0 {
  %converted = $conversion %values : $T0 to $R0
  return %converted : $R0
}

// A NaN spoils only its own group.
func.func @peak(%weights: $T0) -> tensor<f32> {
  %zero = arith.constant dense<0.0> : tensor<f32>
  %peak = linalg.reduce ins(%weights : $T0) outs(%zero : tensor<f32>) dimensions = [$axes]
    (%weight: f32, %largest: f32) {
      %size = math.absf %weight : f32
      %is_larger = arith.cmpf ogt, %size, %largest : f32
      %larger = arith.select %is_larger, %size, %largest : f32
      linalg.yield %larger : f32
    }
  return %peak : tensor<f32>
}

func.func @extract_from_groups(%groups: $T0, %row: index, %column: index) -> $E0 {
  %size = arith.constant $size : index
  %group = arith.divui %column, %size : index
  %place = arith.remui %column, %size : index
  %element = tensor.extract %groups[%row, %group, %place] : $T0
  return %element : $E0
}

func.func @merge_groups(%groups: $T0) -> $R0 {
  %rows = tensor.collapse_shape %groups [$[lead; [$item], ] [$merged]] : $T0 into $R0
  return %rows : $R0
}

func.func @extract_from_records(%records: $T0, %row: index, %column: index) -> $E0 {
  %groups = arith.constant $groups : index
  %size = arith.constant $size : index
  %in_row = arith.divui %column, %size : index
  %record = arith.divui %in_row, %groups : index
  %group = arith.remui %in_row, %groups : index
  %place = arith.remui %column, %size : index
  %element = tensor.extract %records[%row, %record, %group, %place] : $T0
  return %element : $E0
}
