func.func @sum_halves(%x: vector<16xf32>) -> f32 {
  %low = vector.extract_strided_slice %x {offsets = [0], sizes = [8], strides = [1]} : vector<16xf32> to vector<8xf32>
  %high = vector.extract_strided_slice %x {offsets = [8], sizes = [8], strides = [1]} : vector<16xf32> to vector<8xf32>
  %both = arith.addf %low, %high : vector<8xf32>
  %sum = vector.reduction <add>, %both : vector<8xf32> into f32
  return %sum : f32
}

func.func @round_through(%x: $E0) -> $E0 {
  %narrow = arith.truncf %x : $E0 to $type
  %wide = arith.extf %narrow : $type to $E0
  return %wide : $E0
}

func.func @drop_nans(%x: $E0) -> $E0 {
  %least = arith.constant -1.0e30 : $E0
  %number = arith.maxnumf %x, %least : $E0
  return %number : $E0
}

func.func @branch_on_sign(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %flips = arith.cmpi $test, %x, %zero : i32
  %size = scf.if %flips -> i32 {
    %opposite = arith.subi %zero, %x : i32
    scf.yield %opposite : i32
  } else {
    scf.yield %x : i32
  }
  return %size : i32
}
