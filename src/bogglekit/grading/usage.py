"""Runs a student's program, and stops it when its processes between them pass a limit.

The operating system's own limits would not do: they are for each process, root is free of the one
on processes, and Java cannot start under one on memory.
"""

import os
import re
import stat
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from bogglekit.grading.processes import MarkingError, RunResult, free_bytes, run_program
from bogglekit.support.deadline import Deadline
from bogglekit.support.limits import MEGABYTE
from bogglekit.support.messages import quoted

MAX_FOLDER_BYTES = 256 * MEGABYTE

_BYTES_PER_FILE = 16 * 1024  # so that empty files count too
_FOLDER_CHECK_SECONDS = 0.2
_TOO_FULL = "flooded", f"its files took over {MAX_FOLDER_BYTES // MEGABYTE} MB"
_MIN_FREE_BYTES = 2 * MEGABYTE
_MACHINES_FAULTS = (
    r"No space left on device|Disk quota exceeded|UnsupportedClassVersionError"
    r"|Error occurred during initialization of VM|error while loading shared libraries"
    r"|sh: (\d+: )?exec: \S{0,200}(python|java)\S{0,10}: (not found|Permission denied)"
)


class Limits(NamedTuple):
    """What one run may use. The names are those of an assignment's `limits` table."""

    cpu_seconds: float = 10
    memory_mb: int = 1024
    processes: int = 32

    @property
    def clock_seconds(self) -> float:
        """The limit for a program that waits. It is loose, so that a busy machine fails nobody."""
        return 5 * self.cpu_seconds + 10


def run_within(
    limits: Limits,
    arguments: Sequence[str],
    output: Path | None,
    folders: Sequence[Path],
    deadline: Deadline,
    helpers: int = 0,
    **options: Any,
) -> RunResult:
    """Run a program that may write in these folders. The result's time is CPU time.

    `deadline` is that of the whole class. `helpers` is the number of our own processes round the
    program. Raise `MarkingError` if the machine may have made it fail.
    """
    usage = _Usage(limits, folders, deadline, helpers)
    try:
        result = run_program(arguments, output, limits.clock_seconds, usage.excess, **options)
    finally:
        usage.kill_all()
    if result.kind == "finished" and _are_too_full(folders, 0):
        result = RunResult(*_TOO_FULL, 0)
    if result.kind != "flooded":
        _check_room()
    if result.kind == "crashed" and (found := re.search(_MACHINES_FAULTS, result.last_printed)):
        raise MarkingError(f"this machine failed it, saying {quoted(found[0], 60)}")
    return result._replace(seconds=usage.cpu_seconds)


class _Usage:
    """Samples one run."""

    def __init__(
        self, limits: Limits, folders: Sequence[Path], deadline: Deadline, helpers: int
    ) -> None:
        self.cpu_seconds = 0.0
        self._limits = limits
        self._folders = folders
        self._deadline = deadline
        self._helpers = helpers
        self._seen: set[psutil.Process] = set()
        self._check_folders_at = time.monotonic() + _FOLDER_CHECK_SECONDS

    def excess(self, pid: int) -> tuple[str, str] | None:
        """Return the outcome and the message of a limit that is passed, or None."""
        self._deadline.check()
        with suppress(psutil.Error):
            first = psutil.Process(pid)
            self._seen.update([first, *first.children(recursive=True)])
        self._seen = {process for process in self._seen if process.is_running()}
        limits = self._limits
        if len(self._seen) - self._helpers > limits.processes:
            return "flooded", f"it started over {limits.processes} processes"
        seconds, memory = 0.0, 0
        for process in self._seen:
            with suppress(psutil.Error):
                seconds += sum(process.cpu_times()[:4])  # with the children that have ended
                memory += process.memory_info().rss
        self.cpu_seconds = max(self.cpu_seconds, seconds)
        if memory > limits.memory_mb * MEGABYTE:
            return "crashed", f"it used over {limits.memory_mb:,} MB of memory"
        if self.cpu_seconds > limits.cpu_seconds:
            return "timed-out", f"it was still running after {limits.cpu_seconds:g} s of CPU time"
        unnamed = _bytes_in_unnamed_files(self._seen)
        if unnamed > MAX_FOLDER_BYTES or time.monotonic() > self._check_folders_at:
            self._check_folders_at = time.monotonic() + _FOLDER_CHECK_SECONDS
            if _are_too_full(self._folders, unnamed):
                return _TOO_FULL
        _check_room()
        return None

    def kill_all(self) -> None:
        """Kill each process that was seen, even one that has since left its group."""
        for process in self._seen:
            with suppress(psutil.Error):
                process.kill()


def kill_processes_at_home(home: Path) -> None:
    """Kill each process whose HOME is this folder: those that got away before they were seen."""
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.environ().get("HOME") == str(home):
                process.kill()


def _check_room() -> None:
    if free_bytes() < _MIN_FREE_BYTES:
        raise MarkingError("the disk for temporary files is full; TMPDIR can name another")


def _bytes_in_unnamed_files(processes: Iterable[psutil.Process]) -> int:
    """Return the size of the open files that no folder lists. Only Linux shows them."""
    sizes = {}
    for process in processes:
        with suppress(OSError), os.scandir(f"/proc/{process.pid}/fd") as entries:
            for entry in entries:
                with suppress(OSError):
                    file = entry.stat()
                    if stat.S_ISREG(file.st_mode) and file.st_nlink == 0:
                        sizes[file.st_dev, file.st_ino] = file.st_size
    return sum(sizes.values())


def _are_too_full(folders: Sequence[Path], size: int) -> bool:
    """Return whether the folders pass the limit, on top of this size, or hide what they hold."""
    waiting = list(map(str, folders))
    while waiting and size <= MAX_FOLDER_BYTES:
        try:
            with os.scandir(waiting.pop()) as entries:
                for entry in entries:
                    with suppress(FileNotFoundError):
                        size += entry.stat(follow_symlinks=False).st_size + _BYTES_PER_FILE
                    if size > MAX_FOLDER_BYTES:
                        break
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(entry.path)
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:  # it may not be read, or its path is too long
            return True
    return size > MAX_FOLDER_BYTES
