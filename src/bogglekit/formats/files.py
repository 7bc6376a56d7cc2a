"""Bytes from a file or from standard input: unpacked, bounded, and known not to be a picture."""

import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple, Self, cast

from bogglekit.errors import BoggleError
from bogglekit.support.limits import MEGABYTE
from bogglekit.support.messages import describe_os_error, file_name

FilePath = str | os.PathLike[str]

_SAVE_AS_CSV = "a workbook or a document: save it as CSV or plain text"
_NOT_TEXT = (
    ((b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"), "a picture"),
    ((b"%PDF-",), "a PDF document"),
    ((b"{\\rtf",), "a rich text (RTF) document: save it as plain text"),
    ((b"\xd0\xcf\x11\xe0",), _SAVE_AS_CSV),
    ((b"PK\3\4", b"PK\5\6"), f"a zip archive, or {_SAVE_AS_CSV}"),
    ((b"\xfd7zXZ", b"7z\xbc\xaf", b"\x28\xb5\x2f\xfd", b"BZh91AY"), "an archive: unpack it first"),
    ((b"\x7fELF",), "a program"),
)


class Source(NamedTuple):
    """Where bytes come from. `path` is None for standard input, and `name` is for messages."""

    path: str | None
    name: str

    @classmethod
    def file(cls, path: FilePath) -> Self:
        path = os.fsdecode(path)
        return cls(path, file_name(path))

    @classmethod
    def stdin(cls) -> Self:
        return cls(None, "standard input")

    def read(self, limit: int, what: str) -> bytes:
        chunks = []
        size = 0
        for chunk in self.chunks():
            size += len(chunk)
            if size > limit:
                raise too_large(self.name, limit, what)
            chunks.append(chunk)
        return b"".join(chunks)

    def chunks(self) -> Iterator[bytes]:
        """The bytes as they arrive. The first chunk has any byte order mark whole."""
        try:
            with self._open() as stream:
                chunks = _chunks_of(stream)
                first = _first_bytes(chunks)
                if first.startswith(b"\x1f\x8b"):
                    chunks = _unpacked(first, chunks, self.name)
                    first = _first_bytes(chunks)
                _check_not_binary(first, self.name)
                yield first
                yield from chunks
        except OSError as error:
            raise BoggleError(
                f"{self.name} {describe_os_error(error, self.path, 'read')}"
            ) from None

    def _open(self) -> AbstractContextManager[io.BufferedReader]:
        if self.path is None:
            if sys.stdin is None:
                raise BoggleError("standard input is closed")
            return nullcontext(cast("io.BufferedReader", sys.stdin.buffer))
        try:
            return open(self.path, "rb")
        except ValueError:  # a null, or a character that the file system has no bytes for
            raise FileNotFoundError from None


def too_large(name: str, limit: int, what: str) -> BoggleError:
    return BoggleError(f"{name} holds more than the limit of {limit // MEGABYTE} MB for {what}")


def _chunks_of(stream: io.BufferedReader) -> Iterator[bytes]:
    while chunk := stream.read1(MEGABYTE):
        yield chunk


def _first_bytes(chunks: Iterator[bytes]) -> bytes:
    """Enough to tell the kind of file, without waiting for more than a line from a pipe."""
    first = b""
    for chunk in chunks:
        first += chunk
        if len(first) >= 16 or b"\n" in first:
            break
    return first


def _unpacked(first: bytes, rest: Iterator[bytes], name: str) -> Iterator[bytes]:
    """`gzip.GzipFile` would do this if a pipe could give back the bytes that were looked at."""
    import zlib

    packed = first
    while packed:  # a gzip file may be several, end to end
        member = zlib.decompressobj(wbits=31)
        while not member.eof:
            try:
                chunk = member.decompress(packed, MEGABYTE)
            except zlib.error:
                raise BoggleError(f"{name} is a damaged gzip file") from None
            yield chunk
            packed = member.unconsumed_tail
            if not (chunk or packed or member.eof or (packed := next(rest, b""))):
                raise BoggleError(f"{name} is a gzip file that has been cut short")
        packed = (member.unused_data or next(rest, b"")).lstrip(b"\0")


def _check_not_binary(first: bytes, name: str) -> None:
    for signatures, kind in _NOT_TEXT:
        if first.startswith(signatures):
            raise BoggleError(f"{name} is not text but {kind}")
    if b"\0" in first[:64]:
        if re.match(rb"(?s)RIFF....WEBP|\0...ftyp|BM....\0\0\0\0", first):
            raise BoggleError(f"{name} is not text but a picture")
        if b"\0" * 8 in first[:64]:
            raise BoggleError(f"{name} is not text but binary data")
