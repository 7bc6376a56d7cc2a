"""Runs a student's program, which may crash, hang, write without end, or leave anything behind."""

import errno
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from bogglekit.errors import BoggleError
from bogglekit.support.limits import MEGABYTE
from bogglekit.support.messages import cause_of, printable, quoted

if sys.platform == "win32":
    from bogglekit.grading import windows_processes

    system = windows_processes
else:
    from bogglekit.grading import posix_processes

    system = posix_processes

MAX_OUTPUT_BYTES = 8 * MEGABYTE  # in its output file
MAX_PRINTED_BYTES = 64 * MEGABYTE

_KEPT_BYTES = 64_000  # of each end of what it prints
_POLL_SECONDS = 0.02

_PYTHON_FRAME = re.compile(r'(?m)^  File "(?P<file>.+)", line (?P<line>\d+)')
_JAVA_FRAME = re.compile(r"(?m)^\tat [^/(\n]+\((?P<file>[^:\n]+):(?P<line>\d+)\)")  # not a module's
_NOT_THE_STUDENTS = re.compile(r"^<|[/\\](lib(64)?/python3[^/]*|Lib)[/\\]|python_driver\.py$")


class RunResult(NamedTuple):
    kind: str  # finished, crashed, timed-out or flooded
    message: str
    seconds: float  # of CPU time
    printed: str = ""  # the start of it
    last_printed: str = ""  # the end of it, after a crash
    has_exited: bool = False  # with a status other than 0, and not by a crash
    gist: str = ""  # of a crash: its message, without the numbers in what the program said


class MachineError(BoggleError):
    """This machine cannot grade some work, through no fault of the student's."""

    def __init__(self, message: str, printed: str | None = None) -> None:
        super().__init__(message)
        self.printed = printed  # why a command did not start, if that is the fault


# Returns the kind and the message of any limit that the program has passed.
Watcher = Callable[[], tuple[str, str] | None]


def run_program(
    group: system.ProcessGroup,
    arguments: Sequence[str],
    output: Path | None,
    seconds: float,
    watch: Watcher,
    /,
    **options: Any,
) -> RunResult:
    """Run a program with no shell and no input, and return how it ended.

    The group is then closed, which kills all that the program started. The options are those of
    `subprocess.Popen`.
    """
    start = time.monotonic()
    with ExitStack() as stack, closing(group):
        process = _start(group, arguments, options)
        printed = _PipeReader(process)
        stack.callback(printed.join, 1)
        while True:
            with suppress(subprocess.TimeoutExpired):
                process.wait(_POLL_SECONDS)
            elapsed = time.monotonic() - start
            excess = watch() if process.returncode is None else None
            used = group.cpu_seconds()
            if flood := _flood(printed.size, output):
                return RunResult("flooded", flood, used)
            if process.returncode is not None:
                break
            if excess:
                return RunResult(*excess, used)
            if elapsed > seconds:
                return RunResult("timed-out", f"it was still running after {seconds:g} s", used)
    head = printed.head.decode(errors="replace")
    if process.returncode == 0:
        return RunResult("finished", "it printed something" if head else "", used, head)
    tail = printed.tail.decode(errors="replace")
    if printed.size > len(printed.tail):
        tail = tail.partition("\n")[2]  # its first line is cut
    has_exited = system.has_exited(process.returncode)
    message, gist = describe_crash(process.returncode, head, tail)
    return RunResult("crashed", message, used, head, tail, has_exited, gist)


def _flood(printed_bytes: int, output: Path | None) -> str | None:
    if printed_bytes > MAX_PRINTED_BYTES:
        return f"it printed over {MAX_PRINTED_BYTES // MEGABYTE} MB"
    with suppress(OSError):
        if output is not None and output.lstat().st_size > MAX_OUTPUT_BYTES:
            return f"it wrote over {MAX_OUTPUT_BYTES // MEGABYTE} MB"
    return None


def _start(
    group: system.ProcessGroup, arguments: Sequence[str], options: dict[str, Any]
) -> "subprocess.Popen[bytes]":
    try:
        return group.start(
            arguments,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
            **{"stdin": subprocess.DEVNULL, **options},
        )
    except OSError as error:
        name = printable(arguments[0])
        cause = cause_of(error)
        if isinstance(error, FileNotFoundError) and os.path.isfile(arguments[0]):
            cause = "its interpreter is missing" if os.sep in name else f"write it as ./{name}"
        elif error.errno == errno.ENOEXEC:
            cause = "it is no program for this system; if it is a script, name its interpreter"
        raise MachineError(f"the program {name} cannot be started: {cause}", cause) from None


class _PipeReader(threading.Thread):
    """Counts what a process prints, and keeps only its start and its end."""

    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        super().__init__(daemon=True)
        self.size = 0
        self.head = self.tail = b""
        self._pipe = process.stdout
        self.start()

    def run(self) -> None:
        assert self._pipe is not None
        with self._pipe:
            while self.size <= MAX_PRINTED_BYTES and (chunk := self._pipe.read(MEGABYTE)):
                self.size += len(chunk)
                self.head += chunk[: _KEPT_BYTES - len(self.head)]
                self.tail = (self.tail + chunk)[-_KEPT_BYTES:]


def describe_crash(status: int, head: str, tail: str) -> tuple[str, str]:
    """Return a crash's message and gist, given the start and the end of what was printed."""
    message = system.describe_status(status)
    # The stack trace of a Java program that recurses without end fills the tail.
    printed = tail if _last_words(tail) else head
    if place := _place(printed):
        message += f" at {place}"
    words = _last_words(printed)
    gist = message + re.sub(r"\d+", "0", words)  # it may quote another index on each board
    return f"{message}, saying {quoted(words, 200)}" if words else message, gist


def _last_words(printed: str) -> str:
    """Return the last line that is not part of a Java stack trace, unless it is not text."""
    lines = [line.strip() for line in printed.splitlines() if not line.startswith("\t")]
    last = next(filter(None, reversed(lines)), "")
    return (
        "" if re.search("[\0-\x08\x0e-\x1a\ufffd]", last) else re.sub(r"\x1b\[[\d;]*+m", "", last)
    )


def _place(printed: str) -> str | None:
    """Return the innermost line of the student's own that a Python or Java stack trace names."""
    python_frames = reversed(list(_PYTHON_FRAME.finditer(printed)))
    for frame in (*python_frames, *_JAVA_FRAME.finditer(printed)):
        if not _NOT_THE_STUDENTS.search(frame["file"]):
            name = re.split(r"[/\\]", frame["file"])[-1]
            return f"line {frame['line'][:9]} of {printable(name[:60])}"
    return None


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Yield a new folder, and then remove it without following any link in it.

    Before Python 3.11.8, `TemporaryDirectory` changes the permissions of what a link leads to.
    """
    folder = Path(tempfile.mkdtemp(prefix="boggle-")).resolve()
    try:
        yield folder
    finally:
        with suppress(RecursionError):
            shutil.rmtree(folder, ignore_errors=True)
        if folder.is_dir() and not folder.is_symlink():
            with suppress(OSError):
                system.remove_stubborn_folder(folder)


def free_bytes() -> int:
    """Return the room that is left for such folders."""
    return shutil.disk_usage(tempfile.gettempdir()).free
