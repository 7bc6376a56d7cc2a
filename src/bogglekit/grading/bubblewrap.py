"""The arguments that put a command inside bubblewrap, and what to do where it does not work.

There a command has no network, and sees only its own folders and the system's programs and
libraries. The arguments are all known to bubblewrap 0.4, but for those that `LOCKS` offers.
"""

import errno
import os
import platform
import shutil
import struct
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from glob import glob
from pathlib import Path

# Not that of a virtual environment, whose packages include this one.
PYTHON = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
OWN_PROCESSES = 2  # bubblewrap itself, and the first process inside it

# Arguments to try, the strictest first. With namespaces of its own, a program could mount memory.
LOCKS = ("--unshare-user", "--disable-userns"), ()

_SYSTEM = "/usr", "/bin", "/sbin", "/lib*", "/etc/alternatives", "/etc/ld.so.*", "/etc/java*"
_TOOLS = "g++", "clang++", "javac", "java", "make", "cmake", PYTHON
_ISOLATION = "--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--proc", "/proc"
# Each CPU's code in <linux/audit.h>, and its numbers for shmget, memfd_create and memfd_secret.
_HIDDEN_MEMORY_CALLS = {
    "x86_64": (0xC000003E, (29, 319, 447)),
    "aarch64": (0xC00000B7, (194, 279, 447)),
}
_APPARMOR_SWITCH = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
_APPARMOR_PROFILE = "bwrap-userns-restrict"


def arguments(
    writable: Sequence[Path], temporary: Path, readable: Sequence[Path], secrets: Sequence[Path]
) -> Iterator[str]:
    """Yield bubblewrap and its arguments, for a command that starts in the first writable folder.

    `temporary` stands in for /tmp. The secrets stay out of sight even among the system's files.
    """
    yield from (shutil.which("bwrap") or "bwrap", *_ISOLATION, "--dev", "/dev")
    for place in "/tmp", "/dev/shm":
        yield from ("--bind", str(temporary), place)
    shown = [*system_folders(), *readable]
    for path in shown:
        yield from ("--ro-bind", str(path), str(path))
    hidden = [
        secret
        for secret in secrets
        if secret.exists() and any(map(secret.is_relative_to, shown)) and secret not in readable
    ]
    hidden = [each for each in hidden if set(each.parents).isdisjoint(hidden)]
    for secret in hidden:
        cover = ("--tmpfs",) if secret.is_dir() else ("--ro-bind", os.devnull)
        yield from (*cover, str(secret))
    for path in readable:  # which may lie within a secret
        if not set(path.parents).isdisjoint(hidden):
            yield from ("--ro-bind", str(path), str(path))
    for path in writable:
        yield from ("--bind", str(path), str(path))
    for each in ("/", "/dev", *filter(Path.is_dir, hidden)):
        yield from ("--remount-ro", str(each))
    yield from ("--chdir", str(writable[0]))


@cache
def system_folders() -> list[Path]:
    """Return the system's folders, and those in which a compiler or Python is installed."""
    folders = [Path(path) for pattern in _SYSTEM for path in sorted(glob(pattern))]
    for tool in filter(None, map(shutil.which, _TOOLS)):
        for prefix in Path(tool).parent.parent, Path(tool).resolve().parent.parent:
            is_too_wide = Path.home().is_relative_to(prefix) or (prefix / "pyvenv.cfg").exists()
            if not is_too_wide and not any(map(prefix.is_relative_to, folders)):
                folders.append(prefix)
    return folders


def seccomp_filter() -> bytes | None:
    """Return a filter that refuses the calls which take memory that no process is charged for.

    It is a classic BPF program, as `man 2 seccomp` describes. Return None on an unknown CPU.
    """
    if platform.machine() not in _HIDDEN_MEMORY_CALLS:
        return None
    cpu, calls = _HIDDEN_MEMORY_CALLS[platform.machine()]
    load, if_equal, if_at_least, give = 0x20, 0x15, 0x35, 0x06
    count = len(calls)
    # Each has an operation, how far to jump if it is true and if it is false, and a value.
    program = [
        (load, 0, 0, 4),  # the CPU, whose 32-bit calls have other numbers
        (if_equal, 0, count + 3, cpu),
        (load, 0, 0, 0),  # the call
        (if_at_least, count + 1, 0, 0x40000000),  # those of x32
        *((if_equal, count - place, 0, call) for place, call in enumerate(calls)),
        (give, 0, 0, 0x7FFF0000),  # allow it
        (give, 0, 0, 0x00050000 | errno.ENOSYS),
    ]
    return b"".join(struct.pack("HBBI", *step) for step in program)


def remedy() -> str:
    """Return how to get a sandbox on this system, as the end of a sentence."""
    if sys.platform != "linux":
        where = "WSL 2" if sys.platform == "win32" else "a virtual machine"
        return f"the sandbox needs Linux, so grade the work in {where} with bubblewrap installed"
    if shutil.which("bwrap") is None:
        managers = {"apt": "install", "dnf": "install", "zypper": "install", "pacman": "-S"}
        manager = next(filter(shutil.which, managers), "apt")
        return f"install bubblewrap, with `sudo {manager} {managers[manager]} bubblewrap`"
    if _APPARMOR_SWITCH.exists() and _APPARMOR_SWITCH.read_text().strip() == "1":
        return (
            "AppArmor forbids it, as on Ubuntu 24.04, until you run `sudo apt install "
            f"apparmor-profiles && sudo cp /usr/share/apparmor/extra-profiles/{_APPARMOR_PROFILE} "
            f"/etc/apparmor.d/ && sudo apparmor_parser -r /etc/apparmor.d/{_APPARMOR_PROFILE}`"
        )
    return (
        "bubblewrap needs user namespaces, which most containers forbid, and so does "
        "`sysctl user.max_user_namespaces` if it is 0"
    )
