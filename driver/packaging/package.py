"""Builds a Debian package from a finished build: `package.py BUILD OUTPUT_FOLDER`."""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

# What whittle runs or reads, beyond the libraries that it links: the PDLL compiler, the .td files
# that rules include, clang and lld to link, and the OpenMP runtime. Releases of that conflict with
# each other, so whichever is installed must do: each provides libomp-x.y.
TOOLS = ["mlir-22-tools", "libmlir-22-dev", "clang-22", "lld-22", "libomp5-19 | libomp-x.y"]

CONTROL = """\
Package: whittle
Version: {version}
Architecture: {architecture}
Maintainer: The whittle project
Installed-Size: {kilobytes}
Depends: {depends}
Section: devel
Priority: optional
Description: compiler for low-precision and quantized tensor programs
 whittle compiles MLIR tensor programs for the host CPU. Its optimiser is a
 catalog of PDLL rules and Transform scripts, which users can edit and extend.
"""


def output_of(*command: str | Path, cwd: Path | None = None) -> str:
    return subprocess.check_output(command, cwd=cwd, text=True).strip()


def stage(build: Path, work: Path) -> Path:
    """Installs into a tree under `work`, at /usr whatever prefix the build has."""
    options = json.loads(output_of("meson", "introspect", "--buildoptions", build))
    prefix = next(option["value"] for option in options if option["name"] == "prefix")
    output_of("meson", "install", "-C", build, "--no-rebuild", "--destdir", work / "installed")
    tree = work / "package"
    (tree / "DEBIAN").mkdir(parents=True)
    Path(f"{work}/installed{prefix}").rename(tree / "usr")
    database = tree / "usr/share/whittle/pdll_compile_commands.yml"
    database.write_text(database.read_text().replace(str(Path(prefix, "share")), "/usr/share"))
    return tree


def libraries(binary: Path) -> list[str]:
    """The packages of the libraries that a binary links, at their installed releases or later.

    dpkg-shlibdeps cannot do this: it takes LLVM's library for part of llvm-22-dev, which links to it.
    """
    linked = output_of("llvm-readelf-22", "--needed-libs", binary).split()
    found = re.findall(r"(\S+) => (\S+)", output_of("ldd", binary))
    # dpkg knows some of /usr/lib by its other name, /lib.
    files = [
        f"*{os.path.realpath(path).removeprefix('/usr')}" for name, path in found if name in linked
    ]
    owners = {line.split(":")[0] for line in output_of("dpkg-query", "-S", *files).splitlines()}
    versions = output_of("dpkg-query", "-W", "-f", "${Package} ${Version}\\n", *owners)
    return sorted({re.sub(r" ([^-]+).*", r" (>= \1)", line) for line in versions.splitlines()})


def main(build: Path, destination: Path) -> None:
    os.umask(0o022)
    version = json.loads(output_of("meson", "introspect", "--projectinfo", build))["version"]
    architecture = output_of("dpkg", "--print-architecture")
    package = destination / f"whittle_{version}_{architecture}.deb"
    with tempfile.TemporaryDirectory() as folder:
        tree = stage(build, Path(folder))
        control = CONTROL.format(
            version=version,
            architecture=architecture,
            kilobytes=output_of("du", "-sk", tree).split()[0],
            depends=", ".join(libraries(tree / "usr/bin/whittle") + TOOLS),
        )
        (tree / "DEBIAN/control").write_text(control)
        output_of("dpkg-deb", "--root-owner-group", "-Zzstd", "--build", tree, package)
    print(package)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
