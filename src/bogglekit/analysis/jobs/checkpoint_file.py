"""Reads, writes and locks the file of a checkpoint. docs/dice.md gives the format."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from bogglekit.errors import BoggleError
from bogglekit.formats.files import FilePath, Source
from bogglekit.support import limits
from bogglekit.support.messages import describe_os_error
from bogglekit.support.validation import check_version
from bogglekit.support.writing import atomic_write

FORMAT = "bogglekit checkpoint"
VERSION = 1


class CheckpointFile:
    """A JSON object with a version and a checksum. It is read again only if it has changed."""

    def __init__(self, path: FilePath) -> None:
        self._path = os.fsdecode(path)
        self._source = Source.file(path)
        self.name = self._source.name
        self._contents: dict[str, Any] | None = None
        self._stamp: tuple[int, ...] | None = None  # of the file that had those contents

    def read(self) -> dict[str, Any] | None:
        """Return the contents, or None if the file is missing or empty.

        Raise `BoggleError` if it is damaged, or is not a checkpoint.
        """
        if (stamp := self._current_stamp()) != self._stamp:
            data = b"" if stamp is None else self._source.read(limits.LIST_BYTES, "a checkpoint")
            self._contents, self._stamp = _parse(data, self.name) if data else None, stamp
        return self._contents

    def write(self, contents: dict[str, Any]) -> None:
        """Replace the file, whole or not at all."""
        body = {"format": FORMAT, "version": VERSION, **contents}
        with atomic_write(self._path) as file:
            file.write(json.dumps(body | {"sha256": sha256(json.dumps(body))}).encode() + b"\n")
        self._contents, self._stamp = body, self._current_stamp()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other runs from the file until the block ends, or raise if one is using it.

        The lock is the operating system's, which frees it when a process dies.
        """
        from filelock import FileLock, Timeout

        folder, name = os.path.split(os.path.realpath(self._path))
        lock = FileLock(os.path.join(folder, f".{name}.lock"))
        try:
            os.stat(folder)  # filelock would make a missing one
            lock.acquire(timeout=0)
        except Timeout:
            raise BoggleError(f"{self.name} is in use by another run") from None
        except OSError as error:
            cause = describe_os_error(error, self._path, "written")
            raise BoggleError(f"{self.name} {cause}") from None
        try:
            yield
        finally:
            with suppress(OSError):  # filelock starts again if it has locked a removed file
                os.remove(lock.lock_file)
            lock.release()

    def _current_stamp(self) -> tuple[int, ...] | None:
        """Return numbers that change whenever the file does, or None if there is no file."""
        try:
            status = os.stat(self._path)
        except (OSError, ValueError):  # the second is for a path with a null
            return None
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()


def _parse(data: bytes, name: str) -> dict[str, Any]:
    try:
        saved = json.loads(data)
    except (ValueError, RecursionError):
        saved = None
    if not (isinstance(saved, dict) and saved.get("format") == FORMAT):
        if FORMAT.encode() in data[:100]:
            raise BoggleError(f"{name} is a damaged checkpoint")
        raise BoggleError(f"{name} is damaged, or is not a checkpoint")
    check_version(name, saved.get("version"), VERSION)
    if saved.pop("sha256", None) != sha256(json.dumps(saved)):
        raise BoggleError(f"{name} is a damaged checkpoint: it does not match its checksum")
    return saved
