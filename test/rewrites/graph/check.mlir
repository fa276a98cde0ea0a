// RUN: whittle opt %s --script graph --split-input-file --verify-diagnostics

func.func @main(%x: tensor<?xf32>) -> tensor<?xf32> {
  // expected-error-re @below {{'tosa.abs' of {{.*}} has a dynamic size}}
  %0 = tosa.abs %x : (tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

func.func @main(%x: tensor<2xf64>) -> tensor<2xf64> {
  // expected-error-re @below {{'tosa.abs' of {{.*}} has an element type that a graph lacks}}
  %0 = tosa.abs %x : (tensor<2xf64>) -> tensor<2xf64>
  return %0 : tensor<2xf64>
}

// -----

func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error-re @below {{'math.sqrt' of {{.*}} has no instruction in a graph}}
  %0 = math.sqrt %x : tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error-re @below {{'tosa.custom' of {{.*}} has no instruction in a graph}}
  %0 = tosa.custom %x {operator_name = "mine", domain_name = "", implementation_attrs = ""}
      : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// expected-error @below {{a graph takes only tensors of numbers, of static sizes above 0, and not 'f32'}}
func.func @main(%x: f32) -> f32 {
  return %x : f32
}
