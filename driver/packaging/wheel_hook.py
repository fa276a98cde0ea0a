"""Hatchling's hook: puts the program in the wheel, with all of LLVM that it uses."""

import os
import platform
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Every Linux that the wheel's tag admits has these.
SYSTEM = re.compile(r"lib(c|m|z|stdc\+\+|gcc_s)\.so|ld-linux")
# LLVM links these for Windows manifests and for line editing. whittle does neither, and with what
# they link in turn they would add a sixth to the wheel, so it has stand-ins whose functions trap.
UNUSED = re.compile(r"lib(xml2|edit)\.so")


def output_of(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True).strip()


def symbols(library: Path, which: str) -> list[str]:
    listing = output_of("llvm-nm-22", "--dynamic", "--just-symbol-name", which, library)
    return listing.replace("@@", "@").split()


def write_stand_in(library: Path, user: Path, target: Path) -> None:
    used = set(symbols(library, "--defined-only")) & set(symbols(user, "--undefined-only"))
    named = [symbol.partition("@")[::2] for symbol in sorted(used)]
    source = "".join(f"void {name}(void) {{ __builtin_trap(); }}\n" for name, _ in named)
    command: list[str | Path] = ["clang-22", "-shared", "-nostdlib", "-fuse-ld=lld", "-o", target]
    with tempfile.NamedTemporaryFile("w") as script:
        for version in sorted({version for _, version in named if version}):
            print(version, "{", *(f"{n};" for n, v in named if v == version), "};", file=script)
        script.flush()
        command += [f"-Wl,--version-script,{script.name}"] if script.tell() else []
        command += [f"-Wl,-soname,{target.name}", "-xc", "-"]
        subprocess.run(command, input=source, text=True, check=True)


def add_libraries(binary: Path, folder: Path) -> None:
    """Those of LLVM look for theirs in ../lib already."""
    found = dict(re.findall(r"(\S+) => (\S+)", output_of("ldd", binary)))
    for name in output_of("llvm-readelf-22", "--needed-libs", binary).split():
        if name not in found or SYSTEM.match(name) or (folder / name).exists():
            continue
        if UNUSED.match(name):
            write_stand_in(Path(found[name]), binary, folder / name)
        else:
            shutil.copy(found[name], folder / name)
            add_libraries(Path(found[name]), folder)


def bundle(program: Path, source: Path, folder: Path) -> None:
    tools, libraries, includes = (
        Path(output_of("llvm-config-22", f"--{kind}dir")) for kind in ("bin", "lib", "include")
    )
    for name in ("bin", "lib", "licenses"):
        (folder / name).mkdir()
    (folder / "whittle-bundle").write_text("The program finds LLVM's files here by this file.\n")
    for binary in (program, tools / "mlir-pdll", tools / "ld.lld"):
        shutil.copy(binary, folder / "bin")
        add_libraries(binary, folder / "lib")
    # Meson puts LLVM's own folder first in the search path, where another release may lie.
    copy, places = folder / "bin" / program.name, [bytes(libraries), b"$ORIGIN/../lib"]
    copy.write_bytes(copy.read_bytes().replace(b":".join(places), b":".join(places[::-1])))
    shutil.copy(libraries / "libomp.so.5", folder / "lib")
    shutil.copy(output_of("clang-22", "-print-libgcc-file-name"), folder / "lib/libgcc.a")
    for table in includes.glob("mlir/**/*.td"):
        target = folder / "include" / table.relative_to(includes)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(table, target)
    for name in ("rewrites", "transform_scripts"):
        shutil.copytree(source / name, folder / "share" / name)
    for package in ("libllvm22", "libz3-4", "libffi8", "libzstd1", "libgcc-s1"):
        if (notice := Path("/usr/share/doc", package, "copyright")).exists():
            shutil.copy(notice, folder / "licenses" / package)


class Hook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        source = Path(self.root)
        if not os.environ.get("WHITTLE_NO_BUILD"):
            # pip's own search path would hide the system's Meson from its Python.
            subprocess.run(["env", "-u", "PYTHONPATH", source / "dev", "build"], check=True)
        if version == "editable":  # The package then finds the clone's build.
            return
        self.scratch = tempfile.TemporaryDirectory()
        build = Path(os.environ.get("WHITTLE_BUILD") or source / "build")
        bundle(build / "driver/whittle", source, Path(self.scratch.name))
        glibc = platform.libc_ver()[1].replace(".", "_")
        build_data["force_include"][self.scratch.name] = "whittle/native"
        build_data["pure_python"] = False
        build_data["tag"] = f"py3-none-manylinux_{glibc}_{platform.machine()}"
