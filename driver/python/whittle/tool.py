"""Finds and runs the `whittle` program."""

import contextlib
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from .errors import Error

BUNDLE = Path(__file__).parent / "native"
_PROGRESS = re.compile(r"whittle: \d+ s, [^\r\n]*|\r\x1b\[K")


def executable() -> Path:
    """The wheel's own program. A clone has the one that it built."""
    build = os.environ.get("WHITTLE_BUILD") or Path(__file__).resolve().parent / "../../../build"
    for path in (
        BUNDLE / "bin/whittle",
        Path(build, "driver/whittle"),
    ):
        if path and os.access(path, os.X_OK):
            return Path(path).resolve()
    raise Error("cannot find the whittle program; in a clone, run ./dev build")


def _relay_progress(terminal: int) -> str:
    """Shows the progress line, and returns all else that is written, without its colours."""
    log = ""
    with contextlib.suppress(OSError):  # How a terminal says that its writer has gone.
        while text := os.read(terminal, 1 << 16).decode(errors="replace"):
            print(*_PROGRESS.findall(text), sep="", end="", file=sys.stderr, flush=True)
            log += text
    return re.sub(r"\x1b\[[\d;]*m|\r", "", _PROGRESS.sub("", log))


def run(*arguments: str | Path, stdin: bytes = b"") -> tuple[str, str]:
    """Runs a command that must succeed. Returns its output and its warnings."""
    # The program shows its progress only to a terminal.
    on_terminal = sys.stderr is not None and sys.stderr.isatty()
    reader, writer = os.openpty() if on_terminal else os.pipe()
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as output:
        given.write(stdin)
        given.seek(0)
        with open(reader, errors="replace") as messages:
            try:
                command = [executable(), *arguments]
                process = subprocess.Popen(command, stdin=given, stdout=output, stderr=writer)
            finally:
                os.close(writer)
            with process:
                log = (_relay_progress(reader) if on_terminal else messages.read()).strip()
        if process.returncode:
            raise Error(
                log.removeprefix("whittle: error: ")
                or f"whittle ended with status {process.returncode}"
            )
        output.seek(0)
        return output.read().decode(), log


def main() -> None:
    """The wheel's `whittle` command."""
    os.execv(executable(), ["whittle", *sys.argv[1:]])


def announce(step: str) -> None:
    """Names the step that starts, where the program shows its own. An empty name wipes the line."""
    if sys.stderr is not None and sys.stderr.isatty():
        print(
            "\r\033[K",
            f"whittle: {step}" if step else "",
            sep="",
            end="",
            file=sys.stderr,
            flush=True,
        )
