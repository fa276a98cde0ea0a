"""`whittle opt` reads what mlir-opt reads, and refuses bad input with a message."""
# RUN: rm -rf %t && mkdir %t && cd %t && %python %s

import subprocess
from pathlib import Path

PROGRAM = b"func.func @main(%x: i32) -> i32 {\n  return %x : i32\n}\n"


def check(program, status, text, *arguments):
    done = subprocess.run(
        ["whittle", *(arguments or ("opt", "-"))], input=program, capture_output=True
    )
    assert done.returncode == status and text in done.stdout + done.stderr, (text, done)
    return done.stdout


printed = check(PROGRAM, 0, b"func.func @main")
assert check(b"\xef\xbb\xbf" + PROGRAM.replace(b"\n", b"\r\n"), 0, b"") == printed
bytecode = check(PROGRAM, 0, b"ML\xefR", "opt", "-", "--emit-bytecode")
assert check(bytecode, 0, b"") == printed
check(b"", 0, b"module")
check(PROGRAM, 0, b'"func.return"', "opt", "-", "--mlir-print-op-generic")
check(PROGRAM, 0, b"loc(", "opt", "-", "--mlir-print-debuginfo")

WRONG = PROGRAM.replace(b"-> i32", b"-> f32")
check(WRONG, 1, b"<stdin>:2:3: error:")
check(PROGRAM + b"// -----\n" + WRONG, 1, b"<stdin>:6:3: error:", "opt", "-", "--split-input-file")
EXPECTED = b"// expected-error@+2 {{doesn't match function result type}}\n"
check(EXPECTED + WRONG, 0, b"", "opt", "-", "--verify-diagnostics")
check(EXPECTED + PROGRAM, 1, b"was not produced", "opt", "-", "--verify-diagnostics")

check(PROGRAM[:30], 1, b"<stdin>:1:")
check(bytecode[:-9], 1, b"error")
check(bytes(range(1, 256)), 1, b"error")
check(b"module {" * 5000, 1, b"nesting is deeper than the limit of 500")
check(b"#a = " + b"[" * 100000, 1, b"nesting is deeper")
check(b"module {" * 400 + b"}" * 400, 0, b"module")
check(b"// " + b"(" * 1000 + b"\n" + PROGRAM, 0, b"@main")
Path("deep.pdll").write_text("Pattern => erase " + "op<ub.poison>(" * 5000)
check(PROGRAM, 1, b"nesting is deeper", "opt", "-", "--rewrites=deep.pdll")

check(b"", 1, b"absent.mlir", "opt", "absent.mlir")
check(b"", 1, b"directory", "opt", ".")
check(PROGRAM, 1, b"absent.pdll", "opt", "-", "--rewrites=absent.pdll")
check(PROGRAM, 1, b"did you mean 'reference'", "opt", "-", "--script=referenc")
Path("program.mlir").write_bytes(PROGRAM)
check(PROGRAM, 1, b"@__transform_main", "opt", "-", "--script=program.mlir")
check(PROGRAM, 1, b"absent/out.mlir", "opt", "-", "-o", "absent/out.mlir")
check(b"", 2, b"", "opt")
check(PROGRAM, 2, b"--rewrites", "opt", "-", "--rewrite=dispatch")
check(PROGRAM, 2, b"loose", "opt", "-", "--numerics=loose")
check(PROGRAM, 2, b"opt", "opts", "-")
