// `run --check` gives what compiled code gives, or the line of the first undefined step.
// DEFINE: %{run} = whittle run %s --check --function

// RUN: %{run} read --input='4xi32=5 6 7 8' --input=index=3 --expect=i32=8
// RUN: not %{run} read --input=4xi32=0 --input=index=4 2>&1 | FileCheck %s --check-prefix=READ
func.func @read(%x: memref<4xi32>, %i: index) -> i32 {
  // READ: check.mlir:[[@LINE+1]]:{{.*}} 'memref.load' is out of bounds: index 4 of axis 0, whose size is 4
  %y = memref.load %x[%i] : memref<4xi32>
  return %y : i32
}

// RUN: not %{run} unset 2>&1 | FileCheck %s --check-prefix=UNSET
// UNSET: result 0 is poison
func.func @unset() -> f32 {
  %buffer = memref.alloca() : memref<f32>
  // UNSET: check.mlir:[[@LINE+1]]:{{.*}} the first read of what nothing has written
  %x = memref.load %buffer[] : memref<f32>
  %y = arith.addf %x, %x : f32
  return %y : f32
}

// RUN: %{run} race --input=4xindex=9 --input=index=1 --expect='4xindex=0 1 2 3'
// RUN: not %{run} race --input=4xindex=9 --input=index=2 2>&1 | FileCheck %s --check-prefix=RACE
func.func @race(%x: memref<4xindex>, %share: index) {
  scf.forall (%i) in (4) {
    %place = arith.divui %i, %share : index
    // RACE: check.mlir:[[@LINE+1]]:{{.*}} races with another iteration
    memref.store %i, %x[%place] : memref<4xindex>
  }
  return
}

// RUN: not %{run} freed --input=i8=1 2>&1 | FileCheck %s --check-prefix=FREED
func.func @freed(%x: i8) {
  %buffer = memref.alloc() : memref<i8>
  memref.dealloc %buffer : memref<i8>
  // FREED: check.mlir:[[@LINE+1]]:{{.*}} uses a buffer that has been freed
  memref.store %x, %buffer[] : memref<i8>
  return
}

// RUN: %{run} wrap --input=i8=63 --expect=i8=126
// RUN: not %{run} wrap --input=i8=64 2>&1 | FileCheck %s --check-prefix=WRAP
func.func @wrap(%x: i8) -> i8 {
  // WRAP: check.mlir:[[@LINE+1]]:{{.*}} the first op to make poison
  %y = arith.addi %x, %x overflow<nsw> : i8
  return %y : i8
}

// RUN: not %{run} unknown --input=f32=1 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: 'func.call' is not known to the interpreter
func.func private @cbrtf(f32) -> f32
func.func @unknown(%x: f32) -> f32 {
  %y = call @cbrtf(%x) : (f32) -> f32
  return %y : f32
}
