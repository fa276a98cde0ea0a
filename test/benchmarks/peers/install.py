"""Installs peers at the versions in requirements.txt."""

import importlib
import os
import subprocess
import sys
from functools import cache
from importlib import metadata
from pathlib import Path

from ..race import Unavailable

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "whittle"
_LINES = (Path(__file__).parents[1] / "requirements.txt").read_text().splitlines()
VERSIONS = dict(line.split("==") for line in _LINES if "==" in line)
PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")


@cache
def _attempt(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, text=True)


def step(what: str, *command: str | Path) -> None:
    """Runs one step of an installation. A step that failed is not tried again."""
    print(f"  {what}", file=sys.stderr)
    done = _attempt(*command)
    if done.returncode:
        raise Unavailable(f"{what} failed: {(done.stdout + done.stderr).strip()[-400:]}")


def require(*packages: str) -> None:
    for package in packages:
        if VERSIONS[package] not in (each.version for each in metadata.distributions(name=package)):
            step(f"installing {package}", *PIP, "install", f"{package}=={VERSIONS[package]}")
            importlib.invalidate_caches()
