"""Running someone's program, which may crash, hang, or write without end."""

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

MOST_WRITTEN = 8 * MEGABYTE  # to its output file
MOST_PRINTED = 64 * MEGABYTE

_TAIL = 1000  # bytes


class Ending(NamedTuple):
    kind: str  # finished, crashed, timed-out or flooded
    message: str
    seconds: float


def run_program(arguments: Sequence[str], output: Path, seconds: float) -> Ending:
    """With no shell and no input. Whatever it has started is killed with it, where groups exist."""
    start = time.monotonic()
    process = _start(arguments)
    printed = _Drain(process)
    try:
        while True:
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.01)
            taken = time.monotonic() - start
            if printed.size > MOST_PRINTED:
                return Ending("flooded", f"it printed over {MOST_PRINTED // MEGABYTE} MB", taken)
            if output.is_file() and output.stat().st_size > MOST_WRITTEN:
                return Ending("flooded", f"it wrote over {MOST_WRITTEN // MEGABYTE} MB", taken)
            if process.returncode is not None:
                break
            if taken > seconds:
                return Ending("timed-out", f"it was still running after {seconds:g} s", taken)
    finally:
        _kill(process)
        printed.join(1)
    if process.returncode == 0:
        return Ending("finished", "it printed something" * (printed.size > 0), taken)
    last_lines = printed.tail.decode(errors="replace").strip().splitlines()[-1:]
    said = "".join(f", saying {quoted(line.strip(), 100)}" for line in last_lines)
    return Ending("crashed", _describe(process.returncode) + said, taken)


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


def _describe(status: int) -> str:
    if status > 0:
        return f"it ended with exit status {status}"
    return f"it was killed by signal {-status} ({signal.strsignal(-status)})"


class _Drain(threading.Thread):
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
            while self.size <= MOST_PRINTED and (chunk := self._pipe.read(MEGABYTE)):
                self.size += len(chunk)
                self.tail = (self.tail + chunk)[-_TAIL:]
