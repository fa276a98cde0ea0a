# RUN: %python %s %t.o
"""A compile that lasts shows its steps on a terminal, wipes them, and shows none elsewhere."""

import os
import pty
import subprocess
import sys
import time

PROGRAM = b"func.func @main(%x: f32) -> f32 { return %x : f32 }\n"
# More than a pipe holds, so that writing it waits until whittle has started to read.
PADDING = b"\n" * (1 << 20)


def compile_slowly(stderr):
    command = ["whittle", "compile", "-", "-o", sys.argv[1], "--script=reference"]
    environment = os.environ | {"TERM": "xterm"}
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stderr=stderr, env=environment)
    process.stdin.write(PADDING)
    time.sleep(1.1)
    return process


def read_all(terminal):
    shown = b""
    try:
        while part := os.read(terminal, 4096):
            shown += part
    except OSError:  # How a terminal ends.
        pass
    return shown


assert compile_slowly(subprocess.PIPE).communicate(PROGRAM) == (None, b"")

ours, theirs = pty.openpty()
process = compile_slowly(theirs)
os.close(theirs)
process.stdin.write(PROGRAM)
process.stdin.close()
shown = read_all(ours)
assert process.wait() == 0
assert b" s, generating code" in shown and shown.endswith(b"\r\033[K") and b"\n" not in shown, shown
