"""Runs a function in a child process, so that a crash or a hang is only an exception."""

import multiprocessing
import resource
import signal
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class ChildError(Exception):
    """The function raised an exception, or its process was killed."""


def isolated(function: Callable[[], T], seconds: int) -> T:
    """The child, and each process that it starts, may use `seconds` of CPU time."""
    context = multiprocessing.get_context("fork")
    reader, writer = context.Pipe(duplex=False)

    def child() -> None:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + 1))
        signal.alarm(10 * seconds)  # a deadlock uses no CPU time
        try:
            writer.send((function(), None))
        except Exception as error:
            writer.send((None, str(error) or repr(error)))

    process = context.Process(target=child)
    process.start()
    writer.close()
    try:
        result, failure = reader.recv()
    except EOFError:
        process.join()
        code = process.exitcode or 0
        failure = f"killed: {signal.strsignal(-code)}" if code < 0 else f"exited with {code}"
    process.join()
    reader.close()
    if failure:
        raise ChildError(failure)
    return result
