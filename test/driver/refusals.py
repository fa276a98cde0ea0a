# RUN: %python %s
"""A program that cannot be compiled, or that fails as it runs, is a message and exit status 1."""

import platform
import subprocess


def refused(program, message, *options):
    done = subprocess.run(
        ["whittle", "run", "-", *options], input=program, capture_output=True, text=True
    )
    assert done.returncode == 1 and message in done.stderr, (message, done)


def takes(type_):
    return f"func.func @main(%a: {type_}) {{ return }}"


refused("", "no public 'func.func'")
refused("spirv.module Logical GLSL450 {}", "SPIR-V")
TWO = "func.func @first() { return }\nfunc.func @second() { return }"
refused(TWO, "choose with --function among first, second")
refused(TWO, "did you mean 'second'", "--function=secnd")
refused(takes("memref<4xf32, strided<[2]>>"), "<stdin>:1:1: error: cannot pass")
refused(takes("tensor<*xf32>"), "it has no rank")
refused(takes("tensor<2xi128>"), "at most 64 bits")
refused(takes("tensor<4000000000x4000000000xf32>"), "more than 2^56 elements")
refused(takes("f32"), "cannot run code for", "--input=f32=1", "--cpu=sifive-u74")
if platform.machine() == "x86_64":
    # No CPU has both AMD's XOP and Intel's AMX.
    with open("/proc/cpuinfo") as info:
        other = "sapphirerapids" if " xop " in info.read() else "bdver2"
    refused(takes("f32"), "this CPU lacks", "--input=f32=1", f"--cpu={other}")

refused(
    """func.func private @elsewhere()
    func.func @main() {
      call @elsewhere() : () -> ()
      return
    }""",
    "<stdin>:3:7: error: 'elsewhere' is declared but not defined",
)
refused(
    """func.func @main() {
      gpu.barrier
      return
    }""",
    "<stdin>:2:7: error: cannot lower 'gpu.barrier'",
)
refused(
    """func.func @main(%sizes: tensor<index>) -> tensor<?xf32> {
      %n = tensor.extract %sizes[] : tensor<index>
      %r = tensor.empty(%n) : tensor<?xf32>
      return %r : tensor<?xf32>
    }""",
    "<stdin>:2:12: error: the shape of a result of 'main' depends on data",
    "--input=index=3",
)
refused(
    """func.func @main(%i: index) -> f32 {
      %c = arith.constant dense_resource<elided> : tensor<4xf32>
      %r = tensor.extract %c[%i] : tensor<4xf32>
      return %r : f32
    }""",
    "the resource 'elided' has no data",
    "--input=index=3",
)

refused(
    """func.func @main(%ok: i1) {
      cf.assert %ok, "100% sure"
      return
    }""",
    "assertion failed at <stdin>:2:7: 100% sure",
    "--input=i1=0",
)
refused(
    """func.func @main(%t: tensor<4xf32>, %i: index) -> f32 {
      %r = tensor.extract %t[%i] : tensor<4xf32>
      return %r : f32
    }""",
    "out of bounds",
    "--input=4xf32=1",
    f"--input=index={1 << 55}",
)
refused(
    """func.func @main(%n: index) -> i8 {
      %c0 = arith.constant 0 : index
      %one = arith.constant 1 : i8
      %big = memref.alloca(%n) : memref<?xi8>
      linalg.fill ins(%one : i8) outs(%big : memref<?xi8>)
      %middle = arith.constant 12345 : index
      %at = arith.remui %middle, %n : index
      %r = memref.load %big[%at] : memref<?xi8>
      return %r : i8
    }""",
    "could not allocate memory",
    f"--input=index={1 << 60}",
)
refused(
    """func.func @main(%a: tensor<?xf32>, %s: f32, %b: tensor<?xf32>) -> tensor<?xf32> {
      %r = arith.addf %a, %b : tensor<?xf32>
      return %r : tensor<?xf32>
    }""",
    "disagree\n  argument 0 is 3xf32\n  argument 2 is 14xf32",
    "--input=3xf32=1",
    "--input=f32=1",
    "--input=14xf32=1",
)
