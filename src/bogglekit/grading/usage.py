"""Runs a student's program, and stops it when its processes between them pass a limit.

The operating system's own limits are set higher, to hold between two samples. They would not do
alone. On Linux they are for each process, root is free of the one on processes, and Java cannot
start under one on memory. On Windows they only make a call fail, which would hide the cause.
"""

import math
import os
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from bogglekit.grading.processes import MachineError, RunResult, free_bytes, run_program, system
from bogglekit.support.deadline import Deadline
from bogglekit.support.limits import MEGABYTE
from bogglekit.support.messages import quoted

MAX_FOLDER_BYTES = 256 * MEGABYTE

_BYTES_PER_FILE = 16 * 1024  # so that empty files count too
_FOLDER_CHECK_SECONDS = 0.2
_TOO_FULL = "flooded", f"its files took over {MAX_FOLDER_BYTES // MEGABYTE} MB"
# Windows denies access to a file or a folder that is being deleted.
_GONE = FileNotFoundError, NotADirectoryError, *[PermissionError] * (os.name == "nt")
_MIN_FREE_BYTES = 2 * MEGABYTE
_MACHINES_FAULTS = (
    r"No space left on device|Disk quota exceeded|UnsupportedClassVersionError"
    r"|Error occurred during initialization of VM|error while loading shared libraries"
    r"|Windows could not load a DLL"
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

    @property
    def ceilings(self) -> tuple[int, int, int]:
        """The operating system's limits on CPU seconds, bytes of memory and processes."""
        megabytes = 2 * self.memory_mb + 512  # Windows counts what is reserved and never used
        return math.ceil(2 * self.cpu_seconds) + 5, megabytes * MEGABYTE, 2 * self.processes + 8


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
    program. Raise `MachineError` if the machine may have made it fail.
    """
    group = system.ProcessGroup(*limits.ceilings)
    usage = _Usage(group, limits, folders, deadline, helpers + system.OWN_PROCESSES)
    result = run_program(group, arguments, output, limits.clock_seconds, usage.excess, **options)
    if result.kind == "finished" and _are_too_full(folders, 0):
        result = RunResult(*_TOO_FULL, result.seconds)
    if result.kind != "flooded":
        _check_room()
    said = f"{result.message}\n{result.last_printed}"
    if result.kind == "crashed" and (found := re.search(_MACHINES_FAULTS, said)):
        raise MachineError(f"this machine failed it, saying {quoted(found[0], 60)}")
    return result


class _Usage:
    """Samples one run."""

    def __init__(
        self,
        group: system.ProcessGroup,
        limits: Limits,
        folders: Sequence[Path],
        deadline: Deadline,
        helpers: int,
    ) -> None:
        self._group = group
        self._limits = limits
        self._folders = folders
        self._deadline = deadline
        self._helpers = helpers
        self._check_folders_at = time.monotonic() + _FOLDER_CHECK_SECONDS

    def excess(self) -> tuple[str, str] | None:
        """Return the outcome and the message of a limit that is passed, or None."""
        self._deadline.check()
        limits = self._limits
        processes, memory, unnamed = self._group.sample()
        if processes - self._helpers > limits.processes:
            return "flooded", f"it started over {limits.processes} processes"
        if memory > limits.memory_mb * MEGABYTE:
            return "crashed", f"it used over {limits.memory_mb:,} MB of memory"
        if self._group.cpu_seconds() > limits.cpu_seconds:
            return "timed-out", f"it was still running after {limits.cpu_seconds:g} s of CPU time"
        if unnamed > MAX_FOLDER_BYTES or time.monotonic() > self._check_folders_at:
            self._check_folders_at = time.monotonic() + _FOLDER_CHECK_SECONDS
            if _are_too_full(self._folders, unnamed):
                return _TOO_FULL
        _check_room()
        return None


def _check_room() -> None:
    if free_bytes() < _MIN_FREE_BYTES:
        raise MachineError("the disk for temporary files is full; TMPDIR can name another")


def _are_too_full(folders: Sequence[Path], size: int) -> bool:
    """Return whether the folders pass the limit, on top of this size, or hide what they hold."""
    waiting = list(map(str, folders))
    while waiting and size <= MAX_FOLDER_BYTES:
        try:
            with os.scandir(waiting.pop()) as entries:
                for entry in entries:
                    with suppress(*_GONE):  # a listing on Windows has an open file's old size
                        size += os.lstat(entry).st_size + _BYTES_PER_FILE
                    if size > MAX_FOLDER_BYTES:
                        break
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(entry.path)
        except _GONE:
            continue
        except OSError:  # it may not be read, or its path is too long
            return True
    return size > MAX_FOLDER_BYTES
