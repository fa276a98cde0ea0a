"""Compiles C or LLVM IR for the host, and loads it."""

import ctypes
import subprocess
import tempfile


def load(language: str, source: str, *link: str) -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/native.so"
        options = ["-O3", "-march=native", "-shared", "-fPIC", "-Wno-override-module"]
        command = ["clang-22", *options, *link, "-x", language, "-", "-o", path]
        subprocess.run(command, input=source, text=True, check=True)
        return ctypes.CDLL(path)
