"""Lists the files in a folder, a zip or a tar, and follows no link among them."""

import gzip
import os
import re
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import IO, Literal, NamedTuple

from bogglekit.errors import BoggleError
from bogglekit.support.limits import MEGABYTE

MAX_FOLDER_DEPTH = 50

_JUNK = r"(?s)\..*|__MACOSX|__pycache__|CMakeFiles|Thumbs\.db|desktop\.ini|venv|node_modules"
_ARCHIVES = ".zip", ".tar.gz", ".tgz", ".tar"
_OTHER_ARCHIVES = ".rar", ".7z", ".zipx", ".gz", ".bz2", ".tbz", ".tbz2", ".xz", ".txz", ".zst"
_GZIP_START = b"\x1f\x8b"
_BLOCK = tarfile.BLOCKSIZE
_TAR_EXTENSIONS = b"x", b"g", b"L", b"K"  # headers that describe later entries

# What a damaged archive raises. Any other OSError is the fault of the machine that reads it.
DAMAGE = (
    zipfile.BadZipFile,
    tarfile.TarError,
    gzip.BadGzipFile,
    zlib.error,
    EOFError,
    OverflowError,
    RuntimeError,
    ValueError,
)


class LimitError(BoggleError):
    """There are too many bytes or files. The message gives the limit."""


class Allowance:
    """Counts what is read, since an archive's own figures may be false."""

    def __init__(self, max_bytes: int, max_files: int) -> None:
        self.bytes_left, self._files_left = max_bytes, max_files
        self._limits = f"{max_bytes // MEGABYTE:,} MB", f"{max_files:,} files"

    def spend(self, size: int, files: int = 1) -> None:
        self.bytes_left -= size
        self._files_left -= files
        if self.bytes_left < 0 or self._files_left < 0:
            limit = self._limits[0 if self.bytes_left < 0 else 1]
            raise LimitError(f"holds more than the limit of {limit}")


class File(NamedTuple):
    parts: tuple[str, ...]  # of its path
    open: Callable[[], IO[bytes]] | None  # None unless it is a regular file
    # A device counts as a link. A locked file has a password, or a compression that we refuse.
    kind: Literal["file", "folder", "link", "locked"] = "file"

    def start(self, size: int) -> bytes:
        """Return its first bytes, or none if it cannot be read, which unpacking will report."""
        if self.open is not None:
            with suppress(OSError, *DAMAGE), self.open() as stream:
                return stream.read(size)
        return b""


def is_junk(parts: tuple[str, ...]) -> bool:
    """Return whether a path is hidden, or was left by an operating system or a tool."""
    return any(part != ".." and re.fullmatch(_JUNK, part) for part in parts)


def is_archive(name: str) -> bool:
    """Return whether this is the name of an archive that we open."""
    return name.lower().endswith(_ARCHIVES)


def is_other_archive(name: str) -> bool:
    """Return whether this is the name of an archive that we cannot open."""
    return name.lower().endswith(_OTHER_ARCHIVES) and not is_archive(name)


def split_extension(name: str) -> tuple[str, str]:
    """Return a name's stem and its extension, which may be such as `.tar.gz`."""
    stem, extension = os.path.splitext(name)
    return (
        (stem[:-4], stem[-4:] + extension) if stem.lower().endswith(".tar") else (stem, extension)
    )


def files_in_folder(folder: Path) -> list[File]:
    """Return all but junk. A folder that cannot be listed is a file that cannot be opened."""
    files = []
    waiting: list[tuple[str, ...]] = [()]
    while waiting:
        parent = waiting.pop()
        try:
            with os.scandir(folder.joinpath(*parent)) as entries:
                found = [_on_disk(e, parent) for e in entries if not is_junk((e.name,))]
        except OSError as error:
            if not parent:
                raise
            found = [File((*parent, "?"), partial(_fail, error))]
        files += found
        if len(parent) < 2 * MAX_FOLDER_DEPTH:  # well past where unpacking refuses it
            waiting += (file.parts for file in found if file.kind == "folder")
    return sorted(files, key=lambda file: file.parts)


def file_at(path: Path, *parent: str) -> File:
    return File((*parent, path.name), partial(_open, path))


def _on_disk(entry: os.DirEntry[str], parent: tuple[str, ...]) -> File:
    if entry.is_file(follow_symlinks=False):
        return file_at(Path(entry.path), *parent)
    is_folder = entry.is_dir(follow_symlinks=False)
    return File((*parent, entry.name), None, "folder" if is_folder else "link")


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _fail(error: Exception) -> IO[bytes]:
    raise error


def files_in_archive(source: Path | bytes, allowance: Allowance) -> list[File]:
    """Return the entries of a zip or a tar, which its content tells apart.

    A tar has no index, so all of it is read now, and charged to the allowance.
    """
    with BytesIO(source) if isinstance(source, bytes) else _open(source) as stream:
        start = stream.read(_BLOCK)
        stream.seek(0)
        if start.startswith(_GZIP_START):
            with gzip.GzipFile(fileobj=stream) as unzipped:
                files = list(_files_in_tar(unzipped.read, allowance))
                unzipped.read(MEGABYTE)  # the checksum comes after the padding
        elif _is_tar_header(start):
            files = list(_files_in_tar(stream.read, allowance))
        else:
            files = list(_files_in_zip(source))
    return [file for file in files if file.parts]


def _parts(name: str) -> tuple[str, ...]:
    name = name.replace("\\", "/")
    parts = tuple(part for part in name.split("/") if part not in ("", "."))
    return ("..", *parts) if re.match("/|[A-Za-z]:", name) else parts  # it leads outside too


def _files_in_zip(source: Path | bytes) -> Iterator[File]:
    stream = BytesIO(source) if isinstance(source, bytes) else source
    try:  # macOS writes names in UTF-8, and does not say so
        archive = zipfile.ZipFile(stream, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        archive = zipfile.ZipFile(stream)
    for member in archive.infolist():
        parts = _parts(member.filename)
        # Python unpacks the other methods without a limit on size.
        is_usual = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        if member.filename.endswith(("/", "\\")):
            yield File(parts, None, "folder")
        elif stat.S_ISLNK(member.external_attr >> 16):
            yield File(parts, None, "link")
        elif member.flag_bits & 1 or not is_usual:
            yield File(parts, partial(_fail, zipfile.BadZipFile()), "locked")
        else:
            yield File(parts, partial(archive.open, member))


def _is_tar_header(block: bytes) -> bool:
    try:
        tarfile.TarInfo.frombuf(block, "utf-8", "replace")
    except tarfile.HeaderError:
        return block == bytes(_BLOCK)  # an empty tar
    return True


def _files_in_tar(read: Callable[[int], bytes], allowance: Allowance) -> Iterator[File]:
    """Read a tar in one pass, and keep its files compressed, so that any thread can open them.

    `TarFile` would read an extended header of any size, and in some Pythons in quadratic time.
    """
    extended: dict[bytes, bytes] = {}
    while (block := read(_BLOCK)) != bytes(_BLOCK):
        member = tarfile.TarInfo.frombuf(block, "utf-8", "replace")
        is_extension = member.type in _TAR_EXTENSIONS
        size = member.size if is_extension else int(extended.get(b"size", member.size))
        if size < 0 or (is_extension and size > MEGABYTE):
            raise tarfile.HeaderError
        if member.isdir() or member.issym() or member.islnk() or member.isdev():
            size = 0
        allowance.spend(_BLOCK + size, files=0 if is_extension else 1)
        blocks = _tar_content(read, size)
        if is_extension:
            extended |= _extended_fields(member.type, b"".join(blocks))
            continue
        packer = zlib.compressobj(1, wbits=31)  # as gzip
        packed = b"".join([*map(packer.compress, blocks), packer.flush()])
        parts = _parts(extended.get(b"path", b"").decode(errors="replace") or member.name)
        extended = {}
        if member.isreg() and member.type != tarfile.GNUTYPE_SPARSE:
            yield File(parts, partial(_open_packed, packed))
        else:
            yield File(parts, None, "folder" if member.isdir() else "link")


def _tar_content(read: Callable[[int], bytes], size: int) -> Iterator[bytes]:
    for done in range(0, size, MEGABYTE):
        wanted = min(MEGABYTE, size - done)
        if len(block := read(wanted)) < wanted:
            raise EOFError
        yield block
    read(-size % _BLOCK)


def _extended_fields(kind: bytes, content: bytes) -> dict[bytes, bytes]:
    """Return the path and the size that a GNU or a POSIX header gives for the next entry."""
    if kind == b"L":
        return {b"path": content.partition(b"\0")[0]}
    return dict(re.findall(rb"(?m)^\d+ (path|size)=(.*)$", content)) if kind == b"x" else {}


def _open_packed(packed: bytes) -> IO[bytes]:
    return gzip.GzipFile(fileobj=BytesIO(packed))  # type: ignore[return-value]
