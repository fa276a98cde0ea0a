# RUN: %python %s
# REQUIRES: history
"""What was written against a release still works: its names, and a user's copy of its catalog."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from support import ROOT, whittle
from support.kernels import check, generic, integers, numbers, product, scaled

RELEASES = ("ce8e2a5",)


def found(pattern, folder, suffix):
    texts = (path.read_text() for path in folder.rglob(f"*{suffix}"))
    return {name for text in texts for name in re.findall(pattern, text, re.MULTILINE)}


def check_names(old, scratch):
    rules = old / "rewrites"
    files = [path for path in rules.rglob("*.pdll") if "\nPattern " in path.read_text()]
    selectors = {str(path.relative_to(rules).with_suffix("")) for path in files}
    selectors |= {name.split("/")[0] for name in selectors}
    selectors |= found(r"^Pattern (\w+)", rules, ".pdll")
    whittle("list", *sorted(selectors))

    scripts = ROOT / "transform_scripts"
    for pattern in (r"named_sequence @(\w+)", r'whittle\.define "(\w+)"'):
        lost = found(pattern, old / "transform_scripts", ".mlir") - found(pattern, scripts, ".mlir")
        assert not lost, f"{lost} are gone"
    for script in (old / "transform_scripts").glob("*.mlir"):
        assert (scripts / script.name).exists(), script.name

    # As a user's own files, the release's rules include today's headers and call today's natives.
    mine = scratch / "rules_alone"
    shutil.copytree(rules, mine / "rewrites")
    for header in set(rules.rglob("*.pdll")) - set(files):
        (mine / header.relative_to(old)).unlink()
    return mine


def check_results(catalog, is_whole=True):
    """Each kind of kernel gives NumPy's answer, and still gets its vectors."""
    options = [f"--catalog={catalog}"]
    halves = generic("x:bf16:k y:bf16:k", "%z = arith.addf %x, %y : bf16", lambda x, y: x + y, k=37)
    dense = (product("mk,kn->mn", m=m, n=19, k=37, x=numbers("f32", m, 37)) for m in (1, 9))
    codes = (scaled(k=32), scaled(m=3, k=32), scaled(m=9, n=9, k=32), integers("i8", "i8"))
    fired = check(*dense, halves, *codes, mode="int8", options=options, threads=2)
    assert {"QuantizeActivations", "SplitLoopAcrossLanes"} <= fired, f"{catalog}: {fired}"
    if is_whole:
        check(scaled(k=32), options=options, fires="HoistScale")
        check(halves, scaled(), options=[*options, "--script=reference"])


for release in RELEASES:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        old = scratch / "whole"
        old.mkdir()
        command = ["git", "-C", ROOT, "archive", release, "rewrites", "transform_scripts"]
        archive = subprocess.run(command, check=True, capture_output=True).stdout
        subprocess.run(["tar", "-x", "-C", old], input=archive, check=True)

        check_results(check_names(old, scratch))
        check_results(old)
        folders = [path for path in old.glob("*/*") if path.is_dir()]
        for folder in (*old.iterdir(), *folders):
            part = scratch / "_".join(folder.relative_to(old).parts)
            shutil.copytree(folder, part / folder.relative_to(old))
            print(release, folder.relative_to(old), flush=True)
            check_results(part, is_whole=folder.parent == old or folder.name == "stages")
