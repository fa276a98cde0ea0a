// Without a profiler there is no address, and nothing is stored.
func.func @say_running() {
  %address = arith.constant $address : i64
  %none = arith.constant 0 : i64
  %is_wanted = arith.cmpi ne, %address, %none : i64
  scf.if %is_wanted {
    %number = arith.constant $number : i64
    %place = llvm.inttoptr %address : i64 to !llvm.ptr
    llvm.store volatile %number, %place : i64, !llvm.ptr
  } {whittle.profiled}
  return
}
