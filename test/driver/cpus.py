# RUN: rm -rf %t && mkdir %t && cd %t && %python %s %cc
"""A library for a list of CPUs runs the right version, and one for another architecture loads there."""

import platform
import re
import subprocess
import sys
from pathlib import Path

import numpy as np

from support import whittle

ROWS, TERMS = 64, 256
weights = np.random.default_rng(0).integers(-8, 8, (ROWS, TERMS)).astype(np.float32)
Path("model.mlir").write_text(f"""
func.func @apply(%x: tensor<?xf32>, %ok: i1) -> tensor<{ROWS}xf32> {{
  cf.assert %ok, "refused"
  %w = arith.constant dense<"0x{weights.tobytes().hex()}"> : tensor<{ROWS}x{TERMS}xf32>
  %zeros = arith.constant dense<0.0> : tensor<{ROWS}xf32>
  %y = linalg.matvec ins(%w, %x : tensor<{ROWS}x{TERMS}xf32>, tensor<?xf32>)
      outs(%zeros : tensor<{ROWS}xf32>) -> tensor<{ROWS}xf32>
  return %y : tensor<{ROWS}xf32>
}}
func.func @twice(%x: tensor<?xf32>) -> tensor<?xf32> {{
  %y = arith.addf %x, %x : tensor<?xf32>
  return %y : tensor<?xf32>
}}""")
Path("main.c").write_text(f"""
#include "model.h"
#include <stdio.h>
int main(void) {{
  float x[{TERMS}], y[{ROWS}] = {{0}};
  int64_t size = 0;
  for (int i = 0; i < {TERMS}; ++i) x[i] = i % 5;
#ifdef FILE_OF_WEIGHTS
  if (whittle_apply(x, {TERMS}, 1, y) == 0 || whittle_load_weights("weights.bin")) return 1;
#endif
  const char *cpu = whittle_chosen_cpu();
  int refusal = whittle_apply(x, {TERMS}, 0, y);
  int status = whittle_apply(x, {TERMS}, 1, y);
  whittle_twice_shapes(0, 7, &size);
  printf("%s %d %d %d %g", cpu ? cpu : "none", status, refusal, (int)size, y[{ROWS - 1}]);
}}""")
ANSWER = f"{weights[-1] @ (np.arange(TERMS) % 5):g}"


def build(architecture, cpus, *options, defines=()):
    flags = [f"--cpu={cpus}", "--threads=1", "--header=model.h", *options]
    whittle("compile", "model.mlir", "-o", "model.so", *flags)
    compiler = [sys.argv[1], f"--target={architecture}-linux-gnu", "-fuse-ld=lld", *defines]
    subprocess.run([*compiler, "main.c", "./model.so", "-o", "main"], check=True)


def chosen(architecture=None, model=None):
    """The version that runs here, or on one of qemu's CPUs, after checking what it computes."""
    emulator = [f"qemu-{architecture}", "-cpu", model] if model else []
    if model and architecture != platform.machine():
        emulator += ["-L", f"/usr/{architecture}-linux-gnu"]
    done = subprocess.run([*emulator, "./main"], check=True, capture_output=True, text=True)
    cpu, *rest = done.stdout.split()
    refused = re.search(r'(\d+) +".*refused', Path("model.h").read_text())[1]
    assert rest == (["-1", "-1", "0", "0"] if cpu == "none" else ["0", refused, "7", ANSWER]), rest
    return cpu


def refusal(*arguments):
    done = subprocess.run(["whittle", *arguments], capture_output=True, text=True)
    assert done.returncode in (1, 2), done
    return done.stderr


build("x86_64", "haswell,x86-64,skylake-avx512")
assert chosen("x86_64", "qemu64") == chosen("x86_64", "SandyBridge") == "x86-64"
assert chosen("x86_64", "Broadwell") == "haswell"
if platform.machine() == "x86_64":
    flags = Path("/proc/cpuinfo").read_text().split()
    best = "skylake-avx512" if "avx512bw" in flags else "haswell" if "avx2" in flags else "x86-64"
    assert chosen() == best
assert re.findall(r"CPU: (\S+)", Path("model.h").read_text()) == [
    "skylake-avx512",
    "haswell",
    "x86-64",
]
assert Path("model.so").read_bytes().count(weights.tobytes()) == 1

build("x86_64", "haswell,skylake-avx512")
assert chosen("x86_64", "SandyBridge") == "none"

build(
    "aarch64",
    "cortex-a53,neoverse-v1,neoverse-n1",
    "--weights-out=weights.bin",
    defines=["-DFILE_OF_WEIGHTS"],
)
for model, cpu in (
    ("cortex-a72", "cortex-a53"),
    ("neoverse-n1", "neoverse-n1"),
    ("max", "neoverse-v1"),
):
    assert chosen("aarch64", model) == cpu
assert Path("weights.bin").read_bytes().count(weights.tobytes()) == 1
assert Path("model.so").stat().st_size < weights.nbytes

# Quantized weights are stored once too.
for cpus, name in ("haswell", "one.bin"), ("haswell,x86-64,znver4", "three.bin"):
    options = ["--quantize=q4", "--numerics=int8", f"--cpu={cpus}", f"--weights-out={name}"]
    whittle("compile", "model.mlir", "-o", "model.o", *options)
assert Path("three.bin").stat().st_size == Path("one.bin").stat().st_size < weights.nbytes / 4

# So are those that each CPU alone would lay out for its own tiles.
Path("rows.mlir").write_text(f"""
func.func @main(%x: tensor<16x{ROWS}xf32>, %y: tensor<16x{TERMS}xf32>) -> tensor<16x{TERMS}xf32> {{
  %w = arith.constant dense<"0x{weights.tobytes().hex()}"> : tensor<{ROWS}x{TERMS}xf32>
  %z = linalg.matmul ins(%x, %w : tensor<16x{ROWS}xf32>, tensor<{ROWS}x{TERMS}xf32>)
      outs(%y : tensor<16x{TERMS}xf32>) -> tensor<16x{TERMS}xf32>
  return %z : tensor<16x{TERMS}xf32>
}}""")
whittle("compile", "rows.mlir", "-o", "rows.o", "--cpu=x86-64,haswell", "--weights-out=rows.bin")
assert weights.nbytes <= Path("rows.bin").stat().st_size < 2 * weights.nbytes

# A library for another architecture names the libraries that its loader must find.
other = "neoverse-n1" if platform.machine() == "x86_64" else "haswell"
threaded = ["--threads=2", "--param=thread_work=1"]
whittle("compile", "model.mlir", "-o", "other.so", f"--cpu={other}", *threaded)
needed = subprocess.check_output(["llvm-readelf", "--needed-libs", "other.so"], text=True)
assert re.findall(r"lib\S+", needed) == ["libc.so.6", "libm.so.6", "libomp.so.5"], needed

call = ["run", "model.mlir", "--function=twice", "--input=2xf32=1 2"]
assert "another architecture" in refusal(*call, f"--cpu={other}")
assert whittle(*call, f"--cpu={other}", "--emulate").stdout == "2xf32=2 4\n"
assert whittle(*call, "--cpu=x86-64,sapphirerapids,bdver2", "--emulate").stdout == "2xf32=2 4\n"
failing = ["run", "model.mlir", "--function=apply", f"--input={TERMS}xf32=1", "--input=i1=0"]
assert "refused" in refusal(*failing, f"--cpu={other}", "--emulate")
assert "only AArch64 and x86-64" in refusal(*call, "--cpu=sifive-x280", "--emulate")

for cpus, cause in {
    "haswell,neoverse-n1": "different architectures",
    "haswell,core-avx2": "the same instructions",
    "haswell,": "an empty name",
    "haswell,skylak": "did you mean 'skylake'",
}.items():
    assert cause in refusal("compile", "model.mlir", "-o", "bad.so", f"--cpu={cpus}")
assert "one CPU" in refusal("compile", "model.mlir", "-o", "bad.mlir", "--cpu=haswell,x86-64")
Path("clash.mlir").write_text("func.func @chosen_cpu() { return }")
assert "is taken" in refusal("compile", "clash.mlir", "-o", "bad.so", "--cpu=haswell,x86-64")
assert not list(Path().glob("bad.*"))
