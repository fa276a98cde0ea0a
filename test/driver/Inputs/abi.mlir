// The functions that abi.c calls.

func.func @scale(%x: tensor<?x2xf32>, %by: f32) -> tensor<?x2xf32> {
  %c0 = arith.constant 0 : index
  %rows = tensor.dim %x, %c0 : tensor<?x2xf32>
  %factor = tensor.splat %by[%rows] : tensor<?x2xf32>
  %r = arith.mulf %x, %factor : tensor<?x2xf32>
  return %r : tensor<?x2xf32>
}

// Calls an exported function, returns one value twice, and returns its own argument.
func.func @aliases(%x: tensor<?x2xf32>) -> (tensor<?x2xf32>, tensor<?x2xf32>, tensor<?x2xf32>) {
  %three = arith.constant 3.0 : f32
  %r = call @scale(%x, %three) : (tensor<?x2xf32>, f32) -> tensor<?x2xf32>
  return %r, %r, %x : tensor<?x2xf32>, tensor<?x2xf32>, tensor<?x2xf32>
}

// An update in place must not reach the caller's tensor.
func.func @poke(%x: tensor<3xi32>, %at: index) -> tensor<3xi32> {
  %nine = arith.constant 9 : i32
  %r = tensor.insert %nine into %x[%at] : tensor<3xi32>
  return %r : tensor<3xi32>
}

func.func @count(%n: index) -> tensor<?xi64> {
  %r = tensor.generate %n {
  ^bb0(%i: index):
    %v = arith.index_cast %i : index to i64
    tensor.yield %v : i64
  } : tensor<?xi64>
  return %r : tensor<?xi64>
}

func.func @scalars(%flag: i1, %byte: i8, %half: f16, %wide: f64) -> (i32, i16, f64, i1) {
  %a = arith.extsi %byte : i8 to i32
  %b = arith.bitcast %half : f16 to i16
  %c = arith.addf %wide, %wide : f64
  return %a, %b, %c, %flag : i32, i16, f64, i1
}

func.func @vectors(%v: vector<2x2xf32>, %mask: vector<2x2xi1>) -> (vector<2x2xf32>, vector<2x2xi1>) {
  %zero = arith.constant dense<0.0> : vector<2x2xf32>
  %r = arith.select %mask, %v, %zero : vector<2x2xi1>, vector<2x2xf32>
  %positive = arith.cmpf ogt, %r, %zero : vector<2x2xf32>
  return %r, %positive : vector<2x2xf32>, vector<2x2xi1>
}

// Updates a memref, and returns a fresh one that holds what it was.
func.func @swap(%state: memref<?xi32>, %with: i32) -> memref<?xi32> {
  %c0 = arith.constant 0 : index
  %n = memref.dim %state, %c0 : memref<?xi32>
  %old = memref.alloc(%n) : memref<?xi32>
  memref.copy %state, %old : memref<?xi32> to memref<?xi32>
  linalg.fill ins(%with : i32) outs(%state : memref<?xi32>)
  return %old : memref<?xi32>
}

// Recursive, and named as a function of libm is. Holds a buffer at each level when it fails.
func.func @exp(%depth: i32, %bytes: index, %ok: i1) -> i32 {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %held = memref.alloc() : memref<4096xi32>
  %at = arith.index_cast %depth : i32 to index
  linalg.fill ins(%depth : i32) outs(%held : memref<4096xi32>)
  %deeper = arith.cmpi sgt, %depth, %one : i32
  %below = scf.if %deeper -> i32 {
    %next = arith.subi %depth, %one : i32
    %r = func.call @exp(%next, %bytes, %ok) : (i32, index, i1) -> i32
    scf.yield %r : i32
  } else {
    cf.assert %ok, "not ok"
    %big = memref.alloc(%bytes) : memref<?xi8>
    %zero = arith.constant 0 : i8
    linalg.fill ins(%zero : i8) outs(%big : memref<?xi8>)
    %byte = memref.load %big[%at] : memref<?xi8>
    %r = arith.extui %byte : i8 to i32
    scf.yield %r : i32
  }
  %own = memref.load %held[%at] : memref<4096xi32>
  %sum = arith.addi %own, %below : i32
  return %sum : i32
}

func.func @"odd.name"() {
  return
}
