// Every op of memref and bufferization runs, through both pipelines.
// RUN: %python -m support.answers %s

memref.global "private" constant @steps : memref<4xi32> = dense<[1, 2, 3, 4]>
memref.global "private" @scratch : memref<4xi32> = uninitialized

// ANSWER: [1, 2, 3, 4] + a
func.func @globals(%a: memref<4xi32>) {
  %steps = memref.get_global @steps : memref<4xi32>
  %scratch = memref.get_global @scratch : memref<4xi32>
  linalg.add ins(%steps, %a : memref<4xi32>, memref<4xi32>) outs(%scratch : memref<4xi32>)
  memref.copy %scratch, %a : memref<4xi32> to memref<4xi32>
  return
}

// ANSWER: a, a[:, ::2].T
func.func @strided_copy(%a: memref<?x6xf32>, %b: memref<3x?xf32>) {
  %c0 = arith.constant 0 : index
  %n = memref.dim %a, %c0 : memref<?x6xf32>
  %even = memref.subview %a[0, 0] [%n, 3] [1, 2] : memref<?x6xf32> to memref<?x3xf32, strided<[6, 2]>>
  %turned = memref.transpose %even (i, j) -> (j, i)
      : memref<?x3xf32, strided<[6, 2]>> to memref<3x?xf32, strided<[2, 6]>>
  memref.copy %turned, %b : memref<3x?xf32, strided<[2, 6]>> to memref<3x?xf32>
  return
}

// ANSWER: 2, a, a
func.func @unranked_copy(%a: memref<2x3xf32>, %b: memref<2x3xf32>) -> index {
  %from = memref.cast %a : memref<2x3xf32> to memref<*xf32>
  %to = memref.cast %b : memref<2x3xf32> to memref<*xf32>
  memref.copy %from, %to : memref<*xf32> to memref<*xf32>
  %rank = memref.rank %from : memref<*xf32>
  return %rank : index
}

// ANSWER: a[1, 1], a[1, 1], a[1, 1], a[1, 1], a[1, 1], 6, a
func.func @views(%a: memref<2x6xi32>) -> (i32, i32, i32, i32, i32, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %c7 = arith.constant 7 : index
  %aligned = memref.assume_alignment %a, 4 : memref<2x6xi32>
  %flat = memref.collapse_shape %aligned [[0, 1]] : memref<2x6xi32> into memref<12xi32>
  %r = memref.load %flat[%c7] : memref<12xi32>
  %split = memref.expand_shape %flat [[0, 1]] output_shape [4, 3] : memref<12xi32> into memref<4x3xi32>
  %s = memref.load %split[%c2, %c1] : memref<4x3xi32>
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %a
      : memref<2x6xi32> -> memref<i32>, index, index, index, index, index
  %odd = memref.reinterpret_cast %base to offset: [1], sizes: [5], strides: [2]
      : memref<i32> to memref<5xi32, strided<[2], offset: 1>>
  %t = memref.load %odd[%c3] : memref<5xi32, strided<[2], offset: 1>>
  %shape = memref.alloca() : memref<2xindex>
  memref.store %c3, %shape[%c0] : memref<2xindex>
  memref.store %c4, %shape[%c1] : memref<2xindex>
  %reshaped = memref.reshape %a(%shape) : (memref<2x6xi32>, memref<2xindex>) -> memref<?x?xi32>
  %u = memref.load %reshaped[%c1, %c3] : memref<?x?xi32>
  memref.prefetch %a[%c1, %c1], read, locality<3>, data : memref<2x6xi32>
  %far = memref.memory_space_cast %a : memref<2x6xi32> to memref<2x6xi32, 1>
  %v = memref.load %far[%c1, %c1] : memref<2x6xi32, 1>
  return %r, %s, %t, %u, %v, %strides#0 : i32, i32, i32, i32, i32, index
}

// ANSWER: a.view(np.int32)[1], a
func.func @bytes(%a: memref<16xi8>) -> i32 {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %words = memref.view %a[%c4][] : memref<16xi8> to memref<3xi32>
  %r = memref.load %words[%c0] : memref<3xi32>
  return %r : i32
}

// ANSWER: a[0], np.array([a[0] + b, max(a[1], b), a[2] & b, a[3] - b])
func.func @atomics(%a: memref<4xi32>, %b: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %old = memref.atomic_rmw addi %b, %a[%c0] : (i32, memref<4xi32>) -> i32
  %0 = memref.atomic_rmw maxs %b, %a[%c1] : (i32, memref<4xi32>) -> i32
  %1 = memref.atomic_rmw andi %b, %a[%c2] : (i32, memref<4xi32>) -> i32
  %2 = memref.generic_atomic_rmw %a[%c3] : memref<4xi32> {
  ^bb0(%x: i32):
    %less = arith.subi %x, %b : i32
    memref.atomic_yield %less : i32
  }
  return %old : i32
}

// ANSWER: a * 2
func.func @scope(%a: memref<?xf32>) {
  %c0 = arith.constant 0 : index
  %n = memref.dim %a, %c0 : memref<?xf32>
  memref.alloca_scope {
    %copy = memref.alloca(%n) : memref<?xf32>
    memref.copy %a, %copy : memref<?xf32> to memref<?xf32>
    linalg.add ins(%copy, %copy : memref<?xf32>, memref<?xf32>) outs(%a : memref<?xf32>)
  }
  return
}

func.func private @copy_of(%x: memref<4xi32>) -> memref<4xi32> {
  %copy = memref.alloc() : memref<4xi32>
  memref.copy %x, %copy : memref<4xi32> to memref<4xi32>
  return %copy : memref<4xi32>
}

// ANSWER: a[3], a
func.func @grow(%a: memref<4xi32>) -> i32 {
  %c3 = arith.constant 3 : index
  %small = call @copy_of(%a) : (memref<4xi32>) -> memref<4xi32>
  %large = memref.realloc %small : memref<4xi32> to memref<9xi32>
  %r = memref.load %large[%c3] : memref<9xi32>
  memref.dealloc %large : memref<9xi32>
  return %r : i32
}

// ANSWER: a, a
func.func @returned(%a: memref<4xi32>) -> memref<4xi32> {
  %r = bufferization.clone %a : memref<4xi32> to memref<4xi32>
  return %r : memref<4xi32>
}

// The tensor keeps what the buffer held when it was read.
// SIZES: 5
// ANSWER: a * a, a + a
func.func @snapshot(%a: memref<?xf32>) -> tensor<5xf32> {
  %x = bufferization.to_tensor %a : memref<?xf32> to tensor<?xf32>
  linalg.add ins(%a, %a : memref<?xf32>, memref<?xf32>) outs(%a : memref<?xf32>)
  %square = arith.mulf %x, %x : tensor<?xf32>
  %r = tensor.cast %square : tensor<?xf32> to tensor<5xf32>
  return %r : tensor<5xf32>
}

// ANSWER: np.concatenate([a[:2], b + b, a[5:]])
func.func @update_in_place(%a: memref<8xf32>, %b: tensor<3xf32>) {
  %x = bufferization.to_tensor %a restrict writable : memref<8xf32> to tensor<8xf32>
  %twice = arith.addf %b, %b : tensor<3xf32>
  %y = tensor.insert_slice %twice into %x[2] [3] [1] : tensor<3xf32> into tensor<8xf32>
  bufferization.materialize_in_destination %y in writable %a : (tensor<8xf32>, memref<8xf32>) -> ()
  return
}

// ANSWER: (a * a)[1], a * a
func.func @tensor_storage(%a: tensor<3xf32>) -> (f32, tensor<3xf32>) {
  %c1 = arith.constant 1 : index
  %own = bufferization.alloc_tensor() copy(%a) : tensor<3xf32>
  %square = arith.mulf %own, %a : tensor<3xf32>
  %buffer = bufferization.to_buffer %square read_only : tensor<3xf32> to memref<3xf32>
  %r = memref.load %buffer[%c1] : memref<3xf32>
  %fresh = bufferization.alloc_tensor() : tensor<3xf32>
  %s = bufferization.materialize_in_destination %square in %fresh : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  bufferization.dealloc_tensor %own : tensor<3xf32>
  return %r, %s : f32, tensor<3xf32>
}
