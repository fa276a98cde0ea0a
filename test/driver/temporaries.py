# RUN: rm -rf %t && mkdir %t && cd %t && %python %s
"""An interrupted command leaves no temporary file, and the cache is where XDG says."""

import os
import signal
import subprocess
from pathlib import Path

Path("p.mlir").write_text("func.func @main(%x: f32) -> f32 { return %x : f32 }")
Path("r.pdll").write_text("Pattern Drop => replace op<arith.negf>(x: Value) with x;")
temporary = Path("t").resolve()
temporary.mkdir()

LINK, COMPILE_RULE = ["compile", "p.mlir", "-o", "p.so"], ["opt", "p.mlir", "--rewrites=r.pdll"]
for command in LINK, COMPILE_RULE:
    for number, send in (signal.SIGINT, os.killpg), (signal.SIGTERM, os.kill):
        # The signal may come too late, which proves nothing, so try again.
        for _ in range(20):
            process = subprocess.Popen(
                ["whittle", *command],
                env=os.environ | {"TMPDIR": str(temporary), "WHITTLE_CACHE": ""},
                start_new_session=True,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
            while process.poll() is None and not os.listdir(temporary):
                pass
            if process.returncode is None:
                send(process.pid, number)
            process.wait()
            assert not os.listdir(temporary) and not list(Path().glob("*.tmp")), (command, number)
            if process.returncode:
                break
        assert process.returncode == -number, (command, process.returncode)

for count, cache in enumerate(["", "relative"]):
    home = Path(f"home{count}").resolve()
    variables = os.environ | {"HOME": str(home), "XDG_CACHE_HOME": cache}
    subprocess.run(["whittle", *COMPILE_RULE], env=variables, check=True)
    assert list(home.glob(".cache/whittle/*.pdl")), cache
