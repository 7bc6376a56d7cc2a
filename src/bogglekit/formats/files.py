"""Opens a file or standard input as bytes. It unpacks gzip, and refuses what is not text."""

import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import NamedTuple, Self

from bogglekit.errors import BoggleError
from bogglekit.support.limits import MEGABYTE, too_large
from bogglekit.support.messages import describe_os_error, file_name

FilePath = str | os.PathLike[str]

PICTURE_SUFFIXES = ".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif"

_BUFFER_BYTES = 2**16  # `peek` copies all of it
# Every command checks its files, and importing `filetype` or `puremagic` would add 8 ms to each.
_PICTURE_SIGNATURES = b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"
_ZIP_SIGNATURES = b"PK\3\4", b"PK\5\6"
_BINARY_SIGNATURES = (
    ((b"%PDF-",), "a PDF document"),
    ((b"{\\rtf",), "a rich text (RTF) document: save it as plain text"),
    ((b"\xd0\xcf\x11\xe0",), "an old or locked workbook or document: save it as CSV or plain text"),
    (_ZIP_SIGNATURES, "a zip archive, or a workbook or a document: save it as CSV or plain text"),
    ((b"\xfd7zXZ", b"7z\xbc\xaf", b"\x28\xb5\x2f\xfd", b"BZh91AY"), "an archive: unpack it first"),
    ((b"\x7fELF",), "a program"),
)


class Source(NamedTuple):
    """A file to read. `path` is None for standard input, and `name` is for messages."""

    path: str | None
    name: str
    is_bundled: bool = False  # and so known to be UTF-8

    @classmethod
    def file(cls, path: FilePath) -> Self:
        path = os.fsdecode(path)
        return cls(path, file_name(path))

    @classmethod
    def stdin(cls) -> Self:
        return cls(None, "standard input")

    def read(self, limit: int, what: str, *, may_be_workbook: bool = False) -> bytes:
        """Return all the bytes. `what` names the kind of content, for the error past the limit."""
        with self.open(may_be_workbook=may_be_workbook) as file:
            return read_all(file, self.name, limit, what)

    @contextmanager
    def open(
        self, *, may_be_picture: bool = False, may_be_workbook: bool = False
    ) -> Iterator[io.BufferedReader]:
        """Open the file for reading. Any error, now or in a later read, becomes a `BoggleError`."""
        try:
            with self._open_raw() as raw:
                is_gzip = raw.peek().startswith(b"\x1f\x8b")
                with _open_gzip(raw, self.name) if is_gzip else nullcontext(raw) as file:
                    start = file.peek()
                    is_workbook = may_be_workbook and is_zip(start)
                    if not (is_workbook or (may_be_picture and is_picture(start))):
                        _check_is_text(start, self.name)
                    yield file
        except OSError as error:
            cause = describe_os_error(error, self.path, "read")
            raise BoggleError(f"{self.name} {cause}") from None

    def _open_raw(self) -> io.BufferedReader:
        if self.path is None and sys.stdin is None:
            raise BoggleError("standard input is closed")
        try:
            raw = io.FileIO(0, closefd=False) if self.path is None else io.FileIO(self.path)
        except ValueError:  # the path has a null, or a character that cannot be encoded
            raise FileNotFoundError from None
        return io.BufferedReader(raw, _BUFFER_BYTES)


@contextmanager
def _open_gzip(packed: io.BufferedReader, name: str) -> Iterator[io.BufferedReader]:
    import gzip
    import zlib

    try:
        yield io.BufferedReader(gzip.GzipFile(fileobj=packed, mode="rb"), _BUFFER_BYTES)
    except EOFError:
        raise BoggleError(f"{name} is a gzip file that has been cut short") from None
    except (gzip.BadGzipFile, zlib.error):
        raise BoggleError(f"{name} is a damaged gzip file") from None


def read_all(file: io.BufferedReader, name: str, limit: int, what: str) -> bytes:
    """Return the rest of an open file, or raise if that is over `limit` bytes."""
    if isinstance(file.raw, io.FileIO) and os.fstat(file.fileno()).st_size > limit:
        raise too_large(name, limit, what)
    data = io.BytesIO()
    while chunk := file.read1(MEGABYTE):
        data.write(chunk)
        if data.tell() > limit:
            raise too_large(name, limit, what)
    return data.getvalue()


def is_picture(start: bytes) -> bool:
    """Return whether these are the first bytes of a picture, of any kind."""
    pattern = rb"(?s)RIFF....WEBP|\0...ftyp|BM....\0\0\0\0"
    return start.startswith(_PICTURE_SIGNATURES) or (
        b"\0" in start[:64] and bool(re.match(pattern, start))
    )


def is_zip(start: bytes) -> bool:
    """Return whether these are the first bytes of a zip archive, which a workbook is."""
    return start.startswith(_ZIP_SIGNATURES)


def is_dawg(start: bytes) -> bool:
    """Return whether these are the first bytes of a binary word list."""
    return start.startswith(b"DAWG:") and start[5:6].isdigit()


def _check_is_text(start: bytes, name: str) -> None:
    """Raise `BoggleError`, naming the kind of file, if its first bytes show that it is binary."""
    for signatures, kind in _BINARY_SIGNATURES:
        if start.startswith(signatures):
            raise BoggleError(f"{name} is not text but {kind}")
    if is_picture(start):
        raise BoggleError(f"{name} is not text but a picture")
    if b"\0" * 8 in start[:64] and not is_dawg(start):
        raise BoggleError(f"{name} is not text but binary data")
