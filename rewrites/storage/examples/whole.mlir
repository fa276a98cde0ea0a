memref.global "private" constant @table : memref<5xi3> = dense<[1, -4, 3, 0, -1]>
memref.global "private" @scratch : memref<5xi3> = uninitialized

func.func @through_globals(%to: memref<5xi3>) {
  %table = memref.get_global @table : memref<5xi3>
  %scratch = memref.get_global @scratch : memref<5xi3>
  memref.copy %table, %scratch : memref<5xi3> to memref<5xi3>
  memref.copy %scratch, %to : memref<5xi3> to memref<5xi3>
  return
}

func.func @whole_bytes(%from: memref<2x4xi6>, %to: memref<2x4xi6>) {
  memref.copy %from, %to : memref<2x4xi6> to memref<2x4xi6>
  return
}
