"""Runs a student's program, which may crash, hang, or write without end."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bogglekit.errors import BoggleError
from bogglekit.support.limits import MEGABYTE
from bogglekit.support.messages import cause_of, printable, quoted

MAX_OUTPUT_BYTES = 8 * MEGABYTE  # in its output file
MAX_PRINTED_BYTES = 64 * MEGABYTE

_TAIL_BYTES = 1000


class RunResult(NamedTuple):
    kind: str  # finished, crashed, timed-out or flooded
    message: str
    seconds: float


def run_program(arguments: Sequence[str], output: Path, seconds: float) -> RunResult:
    """Run a program with no shell and no input, and return how it ended.

    Any processes that it started are killed with it, except on Windows, which has no process
    groups.
    """
    start = time.monotonic()
    process = _start(arguments)
    printed = _PipeReader(process)
    try:
        while True:
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.01)
            elapsed = time.monotonic() - start
            if printed.size > MAX_PRINTED_BYTES:
                return RunResult(
                    "flooded", f"it printed over {MAX_PRINTED_BYTES // MEGABYTE} MB", elapsed
                )
            if output.is_file() and output.stat().st_size > MAX_OUTPUT_BYTES:
                return RunResult(
                    "flooded", f"it wrote over {MAX_OUTPUT_BYTES // MEGABYTE} MB", elapsed
                )
            if process.returncode is not None:
                break
            if elapsed > seconds:
                return RunResult("timed-out", f"it was still running after {seconds:g} s", elapsed)
    finally:
        _kill(process)
        printed.join(1)
    if process.returncode == 0:
        return RunResult("finished", "it printed something" if printed.size > 0 else "", elapsed)
    message = _describe_status(process.returncode)
    if lines := printed.tail.decode(errors="replace").strip().splitlines():
        message += f", saying {quoted(lines[-1].strip(), 100)}"
    return RunResult("crashed", message, elapsed)


def _start(arguments: Sequence[str]) -> "subprocess.Popen[bytes]":
    try:
        return subprocess.Popen(
            arguments,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
            start_new_session=True,
        )
    except OSError as error:
        name = printable(arguments[0])
        cause = cause_of(error)
        if isinstance(error, FileNotFoundError) and os.path.isfile(arguments[0]):
            cause = "its interpreter is missing" if os.sep in name else f"write it as ./{name}"
        raise BoggleError(f"the program {name} cannot be started: {cause}") from None


def _kill(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()


def _describe_status(status: int) -> str:
    if status > 0:
        return f"it ended with exit status {status}"
    return f"it was killed by signal {-status} ({signal.strsignal(-status)})"


class _PipeReader(threading.Thread):
    """Counts what a process prints, and keeps only the end of it."""

    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        super().__init__(daemon=True)
        self.size = 0
        self.tail = b""
        self._pipe = process.stdout
        self.start()

    def run(self) -> None:
        assert self._pipe is not None
        with self._pipe:
            while self.size <= MAX_PRINTED_BYTES and (chunk := self._pipe.read(MEGABYTE)):
                self.size += len(chunk)
                self.tail = (self.tail + chunk)[-_TAIL_BYTES:]
