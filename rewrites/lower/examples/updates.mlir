func.func @fill_in(%t0: tensor<16xf32>, %x: f32) -> tensor<16xf32> {
  %i = arith.constant 3 : index
  %j = arith.constant 5 : index
  %t1 = tensor.insert %x into %t0[%i] : tensor<16xf32>
  %t2 = tensor.insert %x into %t1[%j] : tensor<16xf32>
  %t3 = tensor.insert %x into %t2[%i] : tensor<16xf32>
  %t4 = tensor.insert %x into %t3[%j] : tensor<16xf32>
  %t5 = tensor.insert %x into %t4[%i] : tensor<16xf32>
  %t6 = tensor.insert %x into %t5[%j] : tensor<16xf32>
  %t7 = tensor.insert %x into %t6[%i] : tensor<16xf32>
  %t8 = tensor.insert %x into %t7[%j] : tensor<16xf32>
  %t9 = tensor.insert %x into %t8[%i] : tensor<16xf32>
  %t10 = tensor.insert %x into %t9[%j] : tensor<16xf32>
  %t11 = tensor.insert %x into %t10[%i] : tensor<16xf32>
  %t12 = tensor.insert %x into %t11[%j] : tensor<16xf32>
  %t13 = tensor.insert %x into %t12[%i] : tensor<16xf32>
  %t14 = tensor.insert %x into %t13[%j] : tensor<16xf32>
  return %t14 : tensor<16xf32>
}
