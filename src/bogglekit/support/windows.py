"""The calls to Windows that Python has no function for. Import it only there."""

import ctypes
import msvcrt
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import wintypes
from typing import Any, TextIO

assert sys.platform == "win32"

_THREAD_TERMINATE = 0x1
_ENABLE_VIRTUAL_TERMINAL_PROCESSING = 0x4

_kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel32.CreateJobObjectW.restype = wintypes.HANDLE
_kernel32.OpenProcess.restype = _kernel32.OpenThread.restype = wintypes.HANDLE


def call(function: str, *arguments: Any) -> int:
    """Call a function of kernel32 that returns 0 if it fails, and raise `OSError` then."""
    if result := getattr(_kernel32, function)(*arguments):
        return int(result)
    raise ctypes.WinError(ctypes.get_last_error())


@contextmanager
def handle(function: str, *arguments: Any) -> Iterator[wintypes.HANDLE]:
    """Yield the handle that a function of kernel32 returns, and then close it."""
    opened = wintypes.HANDLE(call(function, *arguments))
    try:
        yield opened
    finally:
        _kernel32.CloseHandle(opened)


def allow_escape_codes(stream: TextIO) -> None:
    """Make a console obey codes for colours and the cursor, which the old one prints as text."""
    console, mode = wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno())), wintypes.DWORD()
    if _kernel32.GetConsoleMode(console, ctypes.byref(mode)):  # NUL is a terminal, but no console
        _kernel32.SetConsoleMode(console, mode.value | _ENABLE_VIRTUAL_TERMINAL_PROCESSING)


def cancel_blocked_call(thread_id: int) -> None:
    """Make a thread's read or write fail if it is waiting, since no signal interrupts it."""
    with handle("OpenThread", _THREAD_TERMINATE, False, thread_id) as thread:
        _kernel32.CancelSynchronousIo(thread)
