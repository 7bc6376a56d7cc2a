"""Writes a file so that it is replaced whole or left as it was."""

import errno
import os
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from bogglekit.errors import BoggleError
from bogglekit.support.messages import describe_os_error, file_name

_WINDOWS_RETRIES = 20


# Every run of `lab3` calls this. Importing `safer` would add 14 ms to it, and `tempfile` 6 ms.
@contextmanager
def atomic_write(path: str) -> Iterator[BinaryIO]:
    """Yield a temporary file, which replaces `path` once all of it is on disk.

    A device or a pipe cannot be replaced, and is written to directly.
    """
    check_not_in_use(path)
    try:
        old = os.stat(path) if os.path.exists(path) else None
        with open(path, "ab") if is_stream(path) else _write_and_rename(path, old) as file:
            yield file
    except (BoggleError, BrokenPipeError):
        raise
    except OSError as error:
        cause = describe_os_error(error, path, "written")
        raise BoggleError(f"{file_name(path)} {cause}") from None


def check_not_in_use(path: str) -> None:
    """Raise `BoggleError` if Windows will not let a file be replaced, as when Excel has it open."""
    if os.name == "nt" and os.path.isfile(path) and os.access(path, os.W_OK):
        try:
            _retry(lambda: os.close(os.open(path, os.O_WRONLY)))
        except PermissionError:
            cause = "it is open in another program, or you may not change it"
            raise BoggleError(f"{file_name(path)} cannot be written: {cause}") from None


def is_stream(path: str) -> bool:
    """Return whether the path names a device, a pipe, or an open descriptor such as /dev/stdout.

    The shell owns the file behind a descriptor, so that file must not be replaced.
    """
    is_descriptor = os.path.abspath(path).startswith(("/dev/std", "/dev/fd/", "/proc/"))
    return os.path.exists(path) and (is_descriptor or not os.path.isfile(path))


@contextmanager
def _write_and_rename(path: str, old: os.stat_result | None) -> Iterator[BinaryIO]:
    if old is not None and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")
    if not os.path.basename(path):
        raise FileNotFoundError
    target = os.path.realpath(path)
    temporary = os.path.join(os.path.dirname(target), f".boggle-{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            if old is not None:
                os.chmod(temporary, stat.S_IMODE(old.st_mode))
            yield file
            file.flush()
            os.fsync(file.fileno())
        _retry(lambda: os.replace(temporary, target))
    finally:
        with suppress(OSError):
            os.remove(temporary)


def _retry(action: Callable[[], None]) -> None:
    """Act on a file, with retries on Windows, where a virus scanner may hold it for a moment."""
    for _ in range(_WINDOWS_RETRIES if os.name == "nt" else 0):
        with suppress(PermissionError):
            return action()
        time.sleep(0.1)
    return action()
