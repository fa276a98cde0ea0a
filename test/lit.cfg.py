"""Configures lit. `./dev test` runs it with the Python that has the tests' packages."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import lit.formats

tests = Path(__file__).resolve().parent
source = tests.parent
build = Path(os.environ.get("WHITTLE_BUILD", source / "build")).resolve()
llvm_bin = subprocess.check_output(["llvm-config-22", "--bindir"], text=True).strip()

config.name = "whittle"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".mlir", ".pdll", ".test", ".py", ".match"]
config.excludes = ["Inputs", "support", "benchmarks", "lit.cfg.py", "__pycache__"]
config.test_source_root = str(tests)
config.test_exec_root = str(build / "test")
lit_config.maxIndividualTestTime = 1500  # Verifying the catalog takes ten minutes of one core.

config.environment.update(
    PATH=os.pathsep.join([str(build / "driver"), llvm_bin, os.environ["PATH"]]),
    PYTHONPATH=os.pathsep.join([str(tests), str(source / "driver" / "python")]),
    WHITTLE_BUILD=str(build),
    WHITTLE_CATALOG=str(source),
    # A tuned stage that fails would otherwise only warn.
    WHITTLE_REQUIRE_STAGES="1",
    XDG_CACHE_HOME=str(build / "test" / "cache"),
    # Tests run side by side, so idle threads must not spin.
    OMP_WAIT_POLICY="passive",
    OPENBLAS_NUM_THREADS="1",
)

config.substitutions += [
    ("%python", sys.executable),
    ("%match", f"{sys.executable} -I {tests / 'support' / 'matching.py'}"),
    ("%cc", "clang-22"),
    ("%whittle", str(build / "driver" / "whittle")),
    ("%workloads", str(tests / "workloads")),
    ("%root", str(source)),
    ("%build", str(build)),
]

if shutil.which("dpkg-deb"):
    config.available_features.add("dpkg")

# A source archive or a shallow clone lacks the earlier releases.
first_release = ["git", "-C", source, "cat-file", "-e", "ce8e2a5"]
if shutil.which("git") and subprocess.run(first_release, capture_output=True).returncode == 0:
    config.available_features.add("history")

# `REQUIRES: avx2` and the like take the kernel's names for the host's CPU flags.
config.available_features.add(os.uname().machine)
for line in Path("/proc/cpuinfo").read_text().splitlines():
    if line.startswith(("flags", "Features")):
        config.available_features.update(line.partition(":")[2].split())
