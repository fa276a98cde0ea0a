func.func @empty_region() {
  scf.execute_region {
    scf.yield
  }
  return
}
