func.func @tosa_shape(%unused: $T0) -> !tosa.shape<$count> {
  %shape = tosa.const_shape {values = dense<[$given]> : tensor<$count x index>} : () -> !tosa.shape<$count>
  return %shape : !tosa.shape<$count>
}
