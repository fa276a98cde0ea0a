// Each thread claims the next run of iterations until none is left, so a team of any size does all
// the work. An `omp.wsloop` is slower, as Debian's runtime formats debug text each time that one starts.
// The counter has a cache line to itself, and `registers` takes it out of any loop around.
// Without --threads, the back end replaces the value marked `team_size` by the size of the actual team.
func.func @share_loop(%index: index, %trips: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %planned = arith.constant $threads : i32
  %team = llvm.freeze %planned {team_size} : i32
  %known = arith.index_castui %team : i32 to index
  %threads = arith.maxsi %known, %c1 : index
  %each = arith.constant $runs : index
  %runs = arith.muli %threads, %each : index
  %length = arith.ceildivui %trips, %runs : index
  %step = arith.index_cast %length : index to i64
  %none = arith.constant 0 : i64
  %claimed = memref.alloca() {alignment = 64, registers} : memref<8xi64>
  memref.store %none, %claimed[%c0] : memref<8xi64>
  omp.parallel {
    scf.while : () -> index {
      %before = memref.atomic_rmw addi %step, %claimed[%c0] : (i64, memref<8xi64>) -> i64
      %first = arith.index_cast %before : i64 to index
      %any = arith.cmpi slt, %first, %trips : index
      scf.condition(%any) %first : index
    } do {
    ^run(%first: index):
      %left = arith.subi %trips, %first : index
      %count = arith.minsi %left, %length : index
      scf.for %i = %c0 to %count step %c1 {
        %position = arith.addi %first, %i : index
        "template.body"(%index, %index, %position) : (index, index, index) -> ()
      }
      scf.yield
    }
    omp.terminator
  }
  return
}
