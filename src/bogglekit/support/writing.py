"""Files that are replaced whole or left as they were."""

import errno
import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from bogglekit.errors import BoggleError
from bogglekit.support.messages import describe_os_error, file_name


def _names_an_open_file(path: str) -> bool:
    """Such as /dev/stdout. Whatever file is behind it belongs to the shell."""
    return os.path.abspath(path).startswith(("/dev/std", "/dev/fd/", "/proc/"))


@contextmanager
def atomic_write(path: str) -> Iterator[BinaryIO]:
    """Writes a draft beside the file, and gives it the file's name once all of it is on disk."""
    try:
        old = os.stat(path) if os.path.exists(path) else None
        if old is not None and (not stat.S_ISREG(old.st_mode) or _names_an_open_file(path)):
            with open(path, "ab") as file:  # a device or a pipe, which cannot be replaced
                yield file
        else:
            with _draft(path, old) as file:
                yield file
    except (BoggleError, BrokenPipeError):
        raise
    except OSError as error:
        raise BoggleError(
            f"{file_name(path)} {describe_os_error(error, path, 'written')}"
        ) from None


@contextmanager
def _draft(path: str, old: os.stat_result | None) -> Iterator[BinaryIO]:
    if old is not None and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")
    if not os.path.basename(path):
        raise FileNotFoundError
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), f".boggle-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            if old is not None:
                os.chmod(draft, stat.S_IMODE(old.st_mode))
            yield file
            file.flush()
            os.fsync(file.fileno())
        _rename(draft, target)
    finally:
        with suppress(OSError):
            os.remove(draft)


def _rename(draft: str, target: str) -> None:
    """Windows refuses while any program has the file open, as a virus scanner may for a moment."""
    for _ in range(20 * (os.name == "nt")):
        with suppress(PermissionError):
            return os.replace(draft, target)
        time.sleep(0.1)
    return os.replace(draft, target)
