func.func @share_loop(%index: index, %trips: index) {
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  %threads = arith.constant $threads : i32
  %end = arith.index_cast %trips : index to i64
  omp.parallel num_threads(%threads : i32) {
    omp.wsloop nowait {
      omp.loop_nest (%i) : i64 = (%c0) to (%end) step (%c1) {
        %position = arith.index_cast %i : i64 to index
        "template.body"(%index, %index, %position) : (index, index, index) -> ()
        omp.yield
      }
    }
    omp.terminator
  }
  return
}
