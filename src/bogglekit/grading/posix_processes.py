"""Starts, counts and kills the processes of one run on Linux or macOS, and explains how it ended.

windows_processes.py has the same names for Windows.
"""

import os
import shlex
import signal
import stat
import subprocess
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

assert sys.platform != "win32"

SHELL = "/bin/sh", "-c"
OWN_PROCESSES = 0
LINK_FLAGS = ()

_SIGNALS: dict[int, str] = {
    signal.SIGSEGV: "it used memory that is not its own",
    signal.SIGABRT: "it stopped itself after an error",
    signal.SIGFPE: "it divided by zero",
}

quote = shlex.quote


class ProcessGroup:
    """A program, and every process that it has been seen to start.

    The ceilings are for Windows. Here the sandbox sets the system's own limits.
    """

    def __init__(self, cpu_seconds: float, memory_bytes: int, processes: int) -> None:
        self._first: subprocess.Popen[bytes] | None = None
        self._seen: set[psutil.Process] = set()
        self._cpu_seconds = 0.0

    def start(self, arguments: Sequence[str], **options: Any) -> "subprocess.Popen[bytes]":
        self._first = subprocess.Popen(arguments, start_new_session=True, **options)
        return self._first

    def sample(self) -> tuple[int, int, int]:
        """Return the number of processes, and their bytes of memory and of files with no name."""
        if self._first is not None:
            with suppress(psutil.Error):
                first = psutil.Process(self._first.pid)
                self._seen.update([first, *first.children(recursive=True)])
        self._seen = {process for process in self._seen if process.is_running()}
        seconds, memory = 0.0, 0
        for process in self._seen:
            with suppress(psutil.Error):
                seconds += sum(process.cpu_times()[:4])  # with the children that have ended
                memory += process.memory_info().rss
        self._cpu_seconds = max(self._cpu_seconds, seconds)
        return len(self._seen), memory, _bytes_in_unnamed_files(self._seen)

    def cpu_seconds(self) -> float:
        """Return the CPU time at the last sample."""
        return self._cpu_seconds

    def close(self) -> None:
        """Kill every process, even one that has left the group."""
        if self._first is not None:
            with suppress(OSError):
                os.killpg(self._first.pid, signal.SIGKILL)
            self._first.kill()
            self._first.wait()
        for process in self._seen:
            with suppress(psutil.Error):
                process.kill()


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


def kill_strays(home: Path) -> None:
    """Kill each process whose HOME is this folder: those that got away before they were seen."""
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.environ().get("HOME") == str(home):
                process.kill()


def has_exited(status: int) -> bool:
    """Return whether a program chose a status itself, and did not crash.

    A shell or bubblewrap gives 128 and a signal's number. `return -1` gives 255.
    """
    return 0 < status <= 128 or status == 255


def describe_status(status: int) -> str:
    if status - 128 in (signal.SIGABRT, signal.SIGFPE, signal.SIGILL, signal.SIGSEGV):
        status = 128 - status  # as a shell or bubblewrap passes it on
    if status > 0:
        return f"it ended with exit status {status}"
    meaning = _SIGNALS.get(-status) or (signal.strsignal(-status) or "").lower()
    return f"it crashed with signal {-status} ({meaning})"


def is_program(path: Path) -> bool:
    return os.access(path, os.X_OK)


def remove_stubborn_folder(folder: Path) -> None:
    """Remove any depth of folders, and ones that may not be written."""
    for command in ("chmod", "-R", "u+rwx"), ("rm", "-rf"):
        subprocess.run([*command, folder], capture_output=True, check=False)
