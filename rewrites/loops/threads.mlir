// The runs of iterations are dealt into parts. Each thread claims those of its own part first, whose data
// the last loop left in its cache, and then the others'. So a team of any size does all the work.
// A loop of under $fewest iterations gets no team. Each thread gets from $runs to $most_runs runs, of about $length.
// An `omp.wsloop` is slower, as Debian's runtime formats debug text each time that one starts.
// Each part's counter has a cache line to itself, and `registers` takes them out of any loop around.
// The back end gives the values marked `team_size` and `thread_number` those of the actual team.
func.func @share_loop(%index: index, %trips: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %planned = arith.constant $threads : i32
  %team = llvm.freeze %planned {team_size} : i32
  %known = arith.index_castui %team : i32 to index
  %threads = arith.maxsi %known, %c1 : index
  %usual = arith.constant $length : index
  %round = arith.muli %threads, %usual : index
  %rounds = arith.divsi %trips, %round : index
  %capped = affine.min affine_map<(n) -> (n, $most_runs)>(%rounds)
  %each = affine.max affine_map<(n) -> (n, $runs)>(%capped)
  %runs = arith.muli %threads, %each : index
  %parts = arith.minsi %threads, %c8 : index
  %one = arith.constant 1 : i64
  %next_runs = memref.alloca() {alignment = 64, registers} : memref<64xi64>
  scf.for %part = %c0 to %parts step %c1 {
    %run = "template.start_of_share"(%part, %parts, %runs) : (index, index, index) -> index
    %counted = arith.index_cast %run : index to i64
    %line = arith.muli %part, %c8 : index
    memref.store %counted, %next_runs[%line] : memref<64xi64>
  }
  %fewest = arith.constant $fewest : index
  %pays = arith.cmpi sge, %trips, %fewest : index
  omp.parallel if(%pays) {
    %caller = arith.constant 0 : i32
    %number = llvm.freeze %caller {thread_number} : i32
    %thread = arith.index_castui %number : i32 to index
    %own = "template.start_of_share"(%thread, %threads, %parts) : (index, index, index) -> index
    scf.while (%emptied = %c0) : (index) -> (index, index, index) {
      %turn = arith.addi %own, %emptied : index
      %part = arith.remui %turn, %parts : index
      %line = arith.muli %part, %c8 : index
      %claimed = memref.atomic_rmw addi %one, %next_runs[%line] : (i64, memref<64xi64>) -> i64
      %run = arith.index_cast %claimed : i64 to index
      %later = arith.addi %part, %c1 : index
      %end = "template.start_of_share"(%later, %parts, %runs) : (index, index, index) -> index
      %exists = arith.cmpi slt, %run, %end : index
      %after = arith.addi %run, %c1 : index
      %first = "template.start_of_share"(%run, %runs, %trips) : (index, index, index) -> index
      %last = "template.start_of_share"(%after, %runs, %trips) : (index, index, index) -> index
      %length = arith.subi %last, %first : index
      %count = arith.select %exists, %length, %c0 : index
      %one_more = arith.addi %emptied, %c1 : index
      %now_emptied = arith.select %exists, %emptied, %one_more : index
      %any = arith.cmpi slt, %now_emptied, %parts : index
      scf.condition(%any) %now_emptied, %first, %count : index, index, index
    } do {
    ^run(%emptied: index, %first: index, %count: index):
      scf.for %i = %c0 to %count step %c1 {
        %position = arith.addi %first, %i : index
        "template.body"(%index, %index, %position) : (index, index, index) -> ()
      }
      scf.yield %emptied : index
    }
    omp.terminator
  }
  return
}

// Where one of some even shares of a whole starts.
func.func @start_of_share(%share: index, %shares: index, %whole: index) -> index {
  %scaled = arith.muli %share, %whole : index
  %start = arith.divsi %scaled, %shares : index
  return %start : index
}

func.func @merge_for_threads(%i: index, %rows: index, %j: index, %columns: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  // A loop whose end is negative has no iterations.
  %width = arith.maxsi %columns, %c0 : index
  %count = arith.muli %rows, %width : index
  scf.for %t = %c0 to %count step %c1 {
    %row = arith.divui %t, %columns : index
    %column = arith.remui %t, %columns : index
    "template.body"(%j, %i, %row, %j, %column) : (index, index, index, index, index) -> ()
  } {parallel, merged}
  return
}
