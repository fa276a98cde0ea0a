// RUN: whittle opt %s --rewrites share/buffers | FileCheck %s
// RUN: whittle run %s --rewrites share/buffers --function one_after_another --input f32=3 --expect f32=9

// CHECK-LABEL: @one_after_another
// CHECK: %[[ONLY:.*]] = memref.alloc
// CHECK-NOT: alloc(
// CHECK-NOT: dealloc
// CHECK: arith.mulf
// CHECK-NOT: alloc(
// CHECK: memref.load %[[ONLY]]
// CHECK-NEXT: memref.dealloc %[[ONLY]]
func.func @one_after_another(%x: f32) -> f32 {
  %a = memref.alloc() : memref<f32>
  memref.store %x, %a[] : memref<f32>
  %first = memref.load %a[] : memref<f32>
  memref.dealloc %a : memref<f32>
  %square = arith.mulf %first, %first : f32
  %b = memref.alloc() : memref<f32>
  memref.store %square, %b[] : memref<f32>
  %second = memref.load %b[] : memref<f32>
  memref.dealloc %b : memref<f32>
  return %second : f32
}

func.func private @use(memref<?xf32>)

// CHECK-LABEL: @alive_together
// CHECK-COUNT-2: memref.alloc(
func.func @alive_together() {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  memref.copy %a, %b : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  memref.dealloc %b : memref<4xf32>
  return
}

// CHECK-LABEL: @other_size_or_alignment
// CHECK-COUNT-4: memref.alloc(
func.func @other_size_or_alignment(%m: index, %n: index) {
  %a = memref.alloc(%m) : memref<?xf32>
  call @use(%a) : (memref<?xf32>) -> ()
  memref.dealloc %a : memref<?xf32>
  %b = memref.alloc(%n) : memref<?xf32>
  call @use(%b) : (memref<?xf32>) -> ()
  memref.dealloc %b : memref<?xf32>
  %c = memref.alloc() : memref<4xf32>
  memref.dealloc %c : memref<4xf32>
  %d = memref.alloc() {alignment = 64} : memref<4xf32>
  memref.dealloc %d : memref<4xf32>
  return
}
