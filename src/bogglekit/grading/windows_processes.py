"""Starts, counts and kills the processes of one run on Windows, and explains how it ended.

The processes are in a job object, which none of them can leave. Windows kills them when the job is
closed, and so even if this process is killed. posix_processes.py has the same names.
"""

import errno
import msvcrt
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from ctypes import Structure, byref, c_int32, c_int64, c_size_t, c_uint32, sizeof
from pathlib import Path
from typing import Any, TypeVar

import psutil

from bogglekit.support import windows

assert sys.platform == "win32"

SHELL = "cmd", "/d", "/s", "/c"
OWN_PROCESSES = 1  # the host of the hidden console
# No program then loads another compiler's DLLs from the PATH, and the stack is as deep as on Linux.
LINK_FLAGS = "-static", f"-Wl,--stack,{8 * 2**20}"

_PROGRAM_SUFFIXES = ".exe", ".com", ".bat", ".cmd"
_TICKS_PER_SECOND = 10**7
_MAX_LISTED = 4096
_SECONDS_TO_DIE = 5
_CREATE_SUSPENDED = 0x4
_SET_QUOTA_AND_TERMINATE, _QUERY = 0x101, 0x1000  # rights to a process
# JOB_OBJECT_LIMIT_ JOB_TIME, ACTIVE_PROCESS, JOB_MEMORY, DIE_ON_UNHANDLED_EXCEPTION and
# KILL_ON_JOB_CLOSE.
_LIMIT_FLAGS = 0x4 | 0x8 | 0x200 | 0x400 | 0x2000

_CRASHES = {
    0xC0000005: "an access violation (it used memory that is not its own)",
    0xC00000FD: "a stack overflow (does a recursion never stop, or is an array very large?)",
    0xC0000094: "a division by zero",
    0xC0000374: "a damaged heap (it wrote past the end of some memory, or freed it twice)",
    0xC000001D: "an illegal instruction (does a function end without returning its value?)",
    0xC0000409: "an abort (it stopped itself after an error)",
    0x40000015: "an abort (it stopped itself after an error)",
    0xE06D7363: "an exception that nothing caught",
}
_DLL_FAULTS = 0xC000007B, 0xC0000135, 0xC0000139, 0xC0000142


class _BasicLimits(Structure):
    _fields_ = (
        ("process_ticks", c_int64),
        ("job_ticks", c_int64),
        ("flags", c_uint32),
        ("working_set", c_size_t * 2),
        ("processes", c_uint32),
        ("affinity", c_size_t),
        ("priorities", c_uint32 * 2),
    )


class _Limits(Structure):
    KIND = 9  # JobObjectExtendedLimitInformation
    _fields_ = (
        ("basic", _BasicLimits),
        ("io_counters", c_int64 * 6),
        ("process_memory", c_size_t),
        ("job_memory", c_size_t),
        ("peaks", c_size_t * 2),
    )


class _Accounts(Structure):
    KIND = 1  # JobObjectBasicAccountingInformation
    _fields_ = (
        ("user_ticks", c_int64),
        ("kernel_ticks", c_int64),
        ("this_period", c_int64 * 2),
        ("counts", c_uint32 * 4),
    )


class _ProcessIds(Structure):
    KIND = 3  # JobObjectBasicProcessIdList
    _fields_ = (("assigned", c_uint32), ("listed", c_uint32), ("ids", c_size_t * _MAX_LISTED))


class _Memory(Structure):  # PROCESS_MEMORY_COUNTERS
    _fields_ = (
        ("counts", c_uint32 * 2),
        ("peak_working_set", c_size_t),
        ("working_set", c_size_t),
        ("others", c_size_t * 6),
    )


_Record = TypeVar("_Record", _Accounts, _ProcessIds)


class ProcessGroup:
    """A program, and every process that it starts. Windows holds them under the ceilings."""

    def __init__(self, cpu_seconds: float, memory_bytes: int, processes: int) -> None:
        self._limits = _Limits(job_memory=memory_bytes)
        self._limits.basic = _BasicLimits(
            job_ticks=int(min(cpu_seconds, 1e9) * _TICKS_PER_SECOND),
            flags=_LIMIT_FLAGS,
            processes=min(processes, _MAX_LISTED),
        )
        self._handles = ExitStack()
        self._job = self._handles.enter_context(windows.handle("CreateJobObjectW", None, None))
        self._first: subprocess.Popen[bytes] | None = None

    def start(self, arguments: Sequence[str], **options: Any) -> "subprocess.Popen[bytes]":
        """Start the program with a hidden console, and let it run only once it is in the job."""
        limits = byref(self._limits), sizeof(_Limits)
        windows.call("SetInformationJobObject", self._job, _Limits.KIND, *limits)
        # The program inherits this. Otherwise a missing DLL opens a dialog, and waits.
        msvcrt.SetErrorMode(msvcrt.SEM_FAILCRITICALERRORS)
        self._first = subprocess.Popen(
            _command_line(arguments, options.get("cwd") or os.curdir),
            creationflags=_CREATE_SUSPENDED | subprocess.CREATE_NO_WINDOW,
            **options,
        )
        pid = self._first.pid
        with windows.handle("OpenProcess", _SET_QUOTA_AND_TERMINATE, False, pid) as process:
            windows.call("AssignProcessToJobObject", self._job, process)
        psutil.Process(pid).resume()
        return self._first

    def sample(self) -> tuple[int, int, int]:
        """Return the number of processes, and their bytes of memory and of files with no name."""
        record, memory = self._query(_ProcessIds()), 0
        for pid in record.ids[: record.listed]:
            with suppress(OSError), windows.handle("OpenProcess", _QUERY, False, pid) as process:
                used = _Memory()
                windows.call("K32GetProcessMemoryInfo", process, byref(used), sizeof(used))
                memory += used.working_set
        return record.listed, memory, 0

    def cpu_seconds(self) -> float:
        accounts = self._query(_Accounts())
        return float(accounts.user_ticks + accounts.kernel_ticks) / _TICKS_PER_SECOND

    def close(self) -> None:
        """Kill every process and wait for it, since a running program cannot be deleted."""
        with self._handles:
            windows.call("TerminateJobObject", self._job, 1)
            if self._first is not None:
                self._first.kill()  # in case it never joined the job
                self._first.wait()
            give_up = time.monotonic() + _SECONDS_TO_DIE
            while self._query(_ProcessIds()).listed and time.monotonic() < give_up:
                time.sleep(0.01)

    def _query(self, record: _Record) -> _Record:
        place = byref(record), sizeof(record)
        windows.call("QueryInformationJobObject", self._job, record.KIND, *place, None)
        return record


def _command_line(arguments: Sequence[str], folder: str | Path) -> str:
    program, *others = arguments
    line = [_find_program(program, folder), *others]
    if tuple(arguments[:-1]) != SHELL:
        return subprocess.list2cmdline(line)
    # cmd.exe takes its command as typed, and does not undo the quoting of arguments. Left to
    # itself it ends with status 1 for a missing tool, as for a failed build, and not with 9009.
    return f'{subprocess.list2cmdline(line[:-1])} "{line[-1]} & call exit %^errorlevel%"'


def _find_program(name: str, folder: str | Path) -> str:
    """Return a program's whole path. Windows would look in our folder, and not in the child's."""
    if not os.path.dirname(name) and (found := shutil.which(name)):
        return os.path.abspath(found)
    path = os.path.abspath(os.path.join(folder, name))
    for suffix in (*_PROGRAM_SUFFIXES, ""):
        if os.path.isfile(path + suffix):
            return path + suffix
    raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))


def quote(path: str) -> str:
    return f'"{path}"'


def kill_strays(home: Path) -> None:
    """Do nothing, since no process gets away from its job."""


def has_exited(status: int) -> bool:
    """Return whether a program chose a status itself, and did not crash."""
    return status >> 28 not in (0x8, 0xC) and status not in _CRASHES


def describe_status(status: int) -> str:
    if has_exited(status):
        return f"it ended with exit status {c_int32(status).value}"
    if status in _DLL_FAULTS:
        return "Windows could not load a DLL that it needs"
    return f"it crashed with {_CRASHES.get(status, f'the Windows error 0x{status:X}')}"


def is_program(path: Path) -> bool:
    return path.suffix.lower() in _PROGRAM_SUFFIXES


def remove_stubborn_folder(folder: Path) -> None:
    """Remove a folder that has read-only files."""
    subprocess.run(f'rmdir /s /q "{folder}"', shell=True, capture_output=True, check=False)
