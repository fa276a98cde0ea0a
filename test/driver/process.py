# RUN: rm -rf %t && mkdir %t && cd %t && %python %s
"""What a library asks of the process that loads it: its CPU, its stack and its cores."""

import os
import platform
import re
import subprocess
from pathlib import Path

from support import whittle


def build(program, caller, *options, prefix=()):
    """Compiles a library, and a C program that calls it. Returns whittle's warnings."""
    Path("m.mlir").write_text(program)
    Path("m.c").write_text(f'#include "m.h"\n#include <stdio.h>\n{caller}')
    command = [*prefix, "whittle", "compile", "m.mlir", "-o", "m.so", "--header=m.h", *options]
    log = subprocess.run(command, check=True, capture_output=True, text=True).stderr
    flags = ["-std=c11", "-D_GNU_SOURCE", "-Wall", "-Werror", "-rdynamic"]
    subprocess.run(["clang-22", *flags, "m.c", "./m.so", "-o", "m"], check=True)
    return log


def call(*prefix, **variables):
    environment = {name: value for name, value in os.environ.items() if name != "OMP_NUM_THREADS"}
    return subprocess.check_output([*prefix, "./m"], env=environment | variables, text=True).split()


SQUARE = """func.func @square(%x: tensor<?xf32>) -> tensor<?xf32> {
  %y = arith.mulf %x, %x : tensor<?xf32>
  return %y : tensor<?xf32>
}"""
TWICE = """int main(void) {
  float x[64] = {3}, y[64] = {0};
  int64_t size;
  for (int i = 0; i < 2; ++i)
    printf("%d %d ", whittle_square_shapes(x, 64, &size), whittle_square(x, 64, y));
  printf("%g", y[0]);
}"""
build(SQUARE, TWICE)
assert call() == ["0", "0", "0", "0", "9"]
if platform.machine() == "x86_64":
    flags = Path("/proc/cpuinfo").read_text().split()
    # No CPU has both.
    cpu, feature = ("sapphirerapids", "avx512fp16") if "xop" in flags else ("bdver2", "xop")
    build(SQUARE, TWICE, f"--cpu={cpu}")
    assert call() == ["-1", "-1", "-1", "-1", "0"]
    assert re.search(rf"CPU: {cpu} .*Needs:.*{feature}", Path("m.h").read_text(), re.DOTALL)

    # What runs before the answer is known uses no instruction of AVX or later.
    whittle("compile", "m.mlir", "-o", "m.s", "--cpu=sapphirerapids")
    for name in "whittle_square", "whittle_square_shapes", "whittle.cpu_fits":
        for body in re.findall(rf"^{name}:.*?^\.Lfunc_end", Path("m.s").read_text(), re.M | re.S):
            assert not re.search(r"^\s+(v|k|andn|s[ah][lr]x)", body, re.MULTILINE), body
for cpu in "neoverse-v2", "sifive-x280":
    whittle("compile", "m.mlir", "-o", "other.o", f"--cpu={cpu}")
    assert b"getauxval" in Path("other.o").read_bytes()

# The header lists each status. A message or a file's name stays inside the comment.
build(
    r"""func.func @f(%a: i1, %b: i1) {
      cf.assert %a, "plain"
      cf.assert %b, "*/ #error /* ??/\0A*??/\0A/ \\\0A\FF*\\" loc("dir/*/a.mlir":7:1)
      return
    }""",
    'int main(void) { printf("%d %d", whittle_f(0, 1), whittle_f(1, 0)); }',
)
first, second = call()
header = Path("m.h").read_text()
assert f'{first}  "assertion failed at m.mlir:2:7: plain"' in header
assert re.search(rf'{second}  "assertion failed at dir.*a.mlir:7:1: .*#error.*"\n', header)
assert all(re.search(rf'^ \* +{status}  "', header, re.MULTILINE) for status in (-1, 0, 1, 2))

MATMUL = """func.func @main(%x: tensor<384x512xf32>, %w: tensor<512x256xf32>, %c: tensor<384x256xf32>)
    -> tensor<384x256xf32> {
  %y = linalg.matmul ins(%x, %w : tensor<384x512xf32>, tensor<512x256xf32>)
      outs(%c : tensor<384x256xf32>) -> tensor<384x256xf32>
  return %y : tensor<384x256xf32>
}"""
SLOTS = """func.func @main(%x: memref<f32>, %w: memref<f32>, %c: memref<f32>, %y: memref<f32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 100000 : index
  %a = memref.load %x[] : memref<f32>
  %whole = arith.fptoui %a : f32 to i32
  %one = arith.index_cast %whole : i32 to index
  %size = arith.muli %one, %n : index
  %large = memref.alloca() : memref<100000xf32>
  %dynamic = memref.alloca(%size) : memref<?xf32>
  scf.for %i = %c0 to %n step %c1 {
    %small = memref.alloca() : memref<8xf32>
    linalg.fill ins(%a : f32) outs(%small : memref<8xf32>)
    %b = memref.load %small[%one] : memref<8xf32>
    memref.store %b, %large[%i] : memref<100000xf32>
    memref.store %b, %dynamic[%i] : memref<?xf32>
  }
  %p = memref.load %large[%one] : memref<100000xf32>
  %q = memref.load %dynamic[%one] : memref<?xf32>
  %sum = arith.addf %p, %q : f32
  memref.store %sum, %y[] : memref<f32>
  return
}"""
DATA = "static float x[384 * 512] = {1}, w[512 * 256] = {2}, c[384 * 256], y[384 * 256];"
SMALL_STACK = f"""#include <pthread.h>
{DATA}
static void *work(void *unused) {{ printf("%d ", whittle_main(x, w, c, y)); return 0; }}
int main(void) {{
  pthread_t thread;
  pthread_attr_t small;
  pthread_attr_init(&small);
  pthread_attr_setstacksize(&small, 128 << 10);
  pthread_attr_setguardsize(&small, 1 << 20);
  pthread_create(&thread, &small, work, 0);
  pthread_join(thread, 0);
  printf("%g", y[0]);
}}"""
for program, *options in [
    (MATMUL, "--threads=1"),
    (MATMUL, "--threads=2"),
    (MATMUL, "--threads=2", "--param=stack_bytes=1048576"),
    (SLOTS,),
    (SLOTS, "--script=reference"),
]:
    assert not build(program, SMALL_STACK, *options)
    assert call(OMP_STACKSIZE="128K") == ["0", "2"], options

# Vectors that spill are beyond the bound, so compiling says so.
SPILLS = """func.func @main(%a: vector<16384xf32>) -> vector<16384xf32> {
  %most = vector.reduction <maxnumf>, %a : vector<16384xf32> into f32
  %all = vector.broadcast %most : f32 to vector<16384xf32>
  %rest = arith.subf %a, %all : vector<16384xf32>
  return %rest : vector<16384xf32>
}"""
log = whittle("compile", "-", "-o", "other.o", "--cpu=skylake-avx512", stdin=SPILLS).stderr
assert "KB of stack" in log, log

# The caller stands in for OpenMP, to see the team that is asked for, and moves /proc and /sys here.
TEAM = f"""#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
{DATA}
static int team = 1;
void __kmpc_push_num_threads(void *place, int self, int threads) {{ team = threads; }}
FILE *fopen(const char *path, const char *mode) {{
  FILE *(*real)(const char *, const char *) = dlsym(RTLD_NEXT, "fopen");
  return real(path + (strstr(path, "cgroup") != 0), mode);
}}
int omp_get_max_threads(void) {{
  int (*real)(void) = dlsym(RTLD_NEXT, "omp_get_max_threads");
  return getenv("CORES") ? atoi(getenv("CORES")) : real();
}}
int main(void) {{
  int status = whittle_main(x, w, c, y);
  printf("%d %g %d", status, y[0], team);
}}"""
cores = os.sched_getaffinity(0)
ONE_CORE = ["taskset", "-c", str(min(cores))]


def team(*prefix, **variables):
    status, result, threads = call(*prefix, **variables)
    assert (status, result) == ("0", "2")
    return int(threads)


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(f"{text}\n")


build(MATMUL, TEAM, prefix=ONE_CORE)
assert team() == len(cores)
assert team(*ONE_CORE) == 1
assert team(CORES="16") == 16

write("proc/self/cgroup", "0::/pod/box")
write("sys/fs/cgroup/pod/box/cpu.max", "max 100000")
assert team(CORES="16") == 16
write("sys/fs/cgroup/pod/cpu.max", "550000 100000")
assert (team(CORES="16"), team(CORES="3"), team(OMP_NUM_THREADS="7")) == (5, 3, 7)
write("sys/fs/cgroup/cpu.max", "20000 100000")
assert team(CORES="16") == 1

write("proc/self/cgroup", "3:cpuset:/other\n2:cpu,cpuacct:/box")
for group, quota in ("other", 50000), ("box", 150000), ("", -1):
    write(f"sys/fs/cgroup/cpu/{group}/cpu.cfs_quota_us", quota)
    write(f"sys/fs/cgroup/cpu/{group}/cpu.cfs_period_us", 50000)
assert team(CORES="16") == 3

build(MATMUL, TEAM, "--threads=6")
assert team(*ONE_CORE) == 6

# The caller stands in for the clock too. Each team's caller works for 0.1 ms, and then waits.
BUSY = f"""#include <stdlib.h>
#include <time.h>
{DATA}
static long long now = 1000000000, wait;
static int team;
static int spin = 200, sleeps;
int omp_get_max_threads(void) {{ return 8; }}
int kmp_get_blocktime(void) {{ return spin; }}
void kmp_set_blocktime(int time) {{ spin = time; }}
void __kmpc_push_num_threads(void *place, int self, int threads) {{ team = threads; }}
typedef void Region(int *, int *, void *, void *, void *, void *);
void __kmpc_fork_call(void *place, int count, Region *region, void *p, void *q, void *r, void *s) {{
  int caller = 0, helper = 1, is_crowded = team > atoi(getenv("FREE"));
  int is_late = is_crowded && getenv("LATE");
  sleeps += spin == 0;
  if (!is_late)
    region(&helper, &helper, p, q, r, s);
  now += 100000;
  region(&caller, &caller, p, q, r, s);
  now += is_crowded ? wait : 0;
  if (is_late)
    region(&helper, &helper, p, q, r, s);
}}
int clock_gettime(clockid_t clock, struct timespec *time) {{
  *time = (struct timespec){{now / 1000000000, now % 1000000000}};
  return 0;
}}
static void report(int calls) {{
  while (calls--)
    team = 1, whittle_main(x, w, c, y);
  printf("%d ", y[0] == 2 ? team : -1);
}}
int main(void) {{
  wait = atoll(getenv("WAIT"));
  report(60);
  wait = 0, now += 8000000000;
  report(2);
  printf("%d", spin == 200 ? sleeps : -1);
}}"""
build(MATMUL, BUSY)
# The team on the busy machine, the team afterwards, and how often threads were sent to sleep.
SLICE, UNEVEN = "8000000", "400000"
assert call(FREE="1", WAIT=UNEVEN) == ["8", "8", "0"]
assert call(FREE="1", WAIT=UNEVEN, LATE="1") == ["1", "8", "3"]
assert call(FREE="8", WAIT=SLICE) == ["8", "8", "0"]
assert call(FREE="5", WAIT=SLICE) == ["4", "8", "1"]
assert call(FREE="1", WAIT=SLICE) == ["1", "8", "3"]
build(MATMUL, BUSY, "--threads=8")
assert call(FREE="1", WAIT=SLICE) == ["8", "8", "0"]

# The caller stands in for the scheduler, which has every thread on core 9 until it asks to leave.
CROWDED = f"""#include <string.h>
{DATA}
static _Thread_local int core = 9, allowed = 0x301;
static _Atomic int moves, narrowed;
int sched_getcpu(void) {{ return core; }}
int sched_getaffinity(int thread, size_t size, int *mask) {{
  memset(mask, 0, size);
  *mask = allowed;
  return 0;
}}
int sched_setaffinity(int thread, size_t size, const int *mask) {{
  narrowed += (*mask != 0x301) - (allowed != 0x301);
  allowed = *mask;
  if (!(allowed >> core & 1))
    core = 8, ++moves;
  return 0;
}}
int main(void) {{
  for (int calls = 0; calls < 3; ++calls)
    whittle_main(x, w, c, y);
  printf("%g %d %d %d", y[0], core, moves, narrowed);
}}"""
build(MATMUL, CROWDED, "--threads=2")
assert call(KMP_AFFINITY="disabled") == ["2", "9", "1", "0"]
