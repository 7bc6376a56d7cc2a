"""What tests need in order to run on Windows, and under Wine, which lacks some of it."""

import ctypes
import os
import signal
import subprocess
import sys

import pytest

IS_WINDOWS = os.name == "nt"
IS_WINE = IS_WINDOWS and hasattr(ctypes.windll.ntdll, "wine_get_version")

# Options of Popen for a process that `press_ctrl_c` can reach.
OWN_CONSOLE = {"creationflags": subprocess.CREATE_NO_WINDOW} if IS_WINDOWS else {}

_CTRL_C = """import ctypes, sys
kernel32 = ctypes.windll.kernel32
kernel32.FreeConsole()
assert kernel32.AttachConsole(int(sys.argv[1]))
kernel32.SetConsoleCtrlHandler(None, True)
assert kernel32.GenerateConsoleCtrlEvent(0, 0)"""

windows_only = pytest.mark.skipif(not IS_WINDOWS, reason="is about Windows")


def not_on_windows(reason):
    return pytest.mark.skipif(IS_WINDOWS, reason=f"Windows {reason}")


def not_on_wine(reason):
    return pytest.mark.skipif(IS_WINE, reason=f"Wine {reason}")


def press_ctrl_c(process):
    if IS_WINDOWS:
        subprocess.run([sys.executable, "-c", _CTRL_C, str(process.pid)], check=True)
    else:
        process.send_signal(signal.SIGINT)


def make_link(link, target):
    """Make a symbolic link, or skip the test."""
    try:
        os.symlink(target, link, os.path.isdir(os.path.join(os.path.dirname(link), target)))
    except OSError:
        if not IS_WINDOWS:
            raise
    if not os.path.islink(link):
        pytest.skip("Wine makes no symbolic links, and Windows only in developer mode")
