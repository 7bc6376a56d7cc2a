"""Finds each student's work in a folder or a zip, and copies it out within limits."""

import os
import re
import zipfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from io import BytesIO
from itertools import takewhile
from pathlib import Path
from typing import IO, NamedTuple

from bogglekit.errors import BoggleError
from bogglekit.formats.files import FilePath
from bogglekit.support.limits import MEGABYTE
from bogglekit.support.messages import cause_of, describe_os_error, file_name, quoted

MAX_BYTES = 100 * MEGABYTE
MAX_FILES = 5000

_MAX_ZIP_DEPTH = 2
_MAX_FOLDER_DEPTH = 50
_JUNK = r"\..*|__MACOSX|__pycache__|CMakeFiles|Thumbs\.db|desktop\.ini|venv|node_modules"
_BUILT = r".*\.(o|obj|class|pyc|exe|gch|pch|ipch|pdb|ilk|sdf)"
_PROGRAM_STARTS = b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"
# The names that Canvas and Moodle give to files: the student, an id, and the file's own name.
_CANVAS = r"(?P<name>.+?)_(?:(?i:late)_)?(?P<id>\d{3,})_\d{3,}_(?P<file>.+)"
_MOODLE = r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)"
_ZIP_ERRORS = zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError


class SubmissionError(BoggleError):
    """One student's work cannot be marked. The message is the reason."""

    printed = ""  # the start of what any compiler said


class File(NamedTuple):
    parts: tuple[str, ...]  # of its path
    open: Callable[[], IO[bytes]] | None  # None for a folder


class Submission(NamedTuple):
    name: str
    files: Iterable[File]
    id: str | None = None  # the course system's
    review: str | None = None  # why a person should look at its files


class Download(NamedTuple):
    submissions: list[Submission]
    system: str | None  # such as Canvas, or None for a plain folder


def read_class(path: FilePath) -> Download:
    """Return each student's work, and the course system that it was downloaded from."""
    return Download(class_submissions(path), None)


def one_submission(path: FilePath) -> Submission:
    whole = Path(os.path.abspath(path))
    if not whole.exists():
        raise BoggleError(f"{file_name(os.fsdecode(path))} does not exist")
    return Submission(whole.name if whole.is_dir() else whole.stem, _files_at(whole.resolve()))


def class_submissions(path: FilePath) -> list[Submission]:
    """Return the work in each entry of a folder or a zip, in the order of the students' names."""
    name, whole = file_name(os.fsdecode(path)), Path(path)
    try:
        if whole.is_dir():
            entries = [each for each in sorted(whole.iterdir()) if not _is_junk((each.name,))]
            files = [file for entry in entries for file in _files_at(entry)]
            if len(entries) == 1 and _is_download(entries[0]):
                files = _files_in_zip(entries[0])
        else:
            files = _files_in_zip(whole)
            files = [file for file in files if not _is_junk(file.parts)]
            if not any(_lms_name(file.parts[0]) for file in files):
                files = _without_top_folder(files)
    except OSError as error:
        raise BoggleError(f"{name} {describe_os_error(error, str(path), 'read')}") from None
    except _ZIP_ERRORS:
        raise BoggleError(f"{name} is neither a folder nor a whole zip archive") from None
    if not (submissions := _by_student(files)):
        raise BoggleError(f"{name} has no submissions")
    return submissions


def _is_download(path: Path) -> bool:
    """Return whether this is the zip that Canvas or Moodle gives for a class."""
    with suppress(*_ZIP_ERRORS):
        return not _lms_name(path.name) and any(_lms_name(f.parts[0]) for f in _files_in_zip(path))
    return False


def _lms_name(entry: str) -> re.Match[str] | None:
    return re.fullmatch(_MOODLE, entry) or re.fullmatch(_CANVAS, entry)


def _by_student(files: Iterable[File]) -> list[Submission]:
    """Group the files by their first part. Two students of one name get longer names."""
    groups: dict[tuple[str, str], list[File]] = defaultdict(list)
    for file in files:
        entry, *inner = file.parts
        if _is_junk(file.parts[:1]):
            continue
        if match := _lms_name(entry):
            # Canvas puts a number on a file that is handed in again.
            own = re.sub(r"-\d+(?=\.\w+$)", "", match["file"]) or "files"
            names = match["name"], f"{match['name']}_{match['id']}"
            groups[names].append(file._replace(parts=(own, *inner)))
        else:
            is_folder = bool(inner) or file.open is None
            groups[entry if is_folder else os.path.splitext(entry)[0], entry].append(file)
    counts = Counter(name.casefold() for name, _ in groups)
    named = (
        Submission(name if counts[name.casefold()] == 1 else longer, each)
        for (name, longer), each in groups.items()
    )
    return sorted(named, key=lambda each: (each.name.casefold(), each.name))


def _is_junk(parts: tuple[str, ...]) -> bool:
    return any(part != ".." and re.fullmatch(_JUNK, part) for part in parts)


def _files_at(path: Path) -> list[File]:
    """Return a file, or a folder and its files. A link in it could lead to another's work."""
    if not path.is_dir():
        return [File((path.name,), partial(_open, path) if path.is_file() else None)]
    files = [File((path.name,), None)]
    for parent, folders, names in os.walk(path):
        folders[:] = sorted(name for name in folders if not _is_junk((name,)))
        for each in (Path(parent, name) for name in sorted(names)):
            if each.is_file() and not each.is_symlink() and len(files) <= MAX_FILES + 1:
                files.append(File((path.name, *each.relative_to(path).parts), partial(_open, each)))
    return files


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _files_in_zip(source: Path | IO[bytes]) -> list[File]:
    try:  # macOS writes names in UTF-8, and does not say so
        archive = zipfile.ZipFile(source, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        archive = zipfile.ZipFile(source)
    files = []
    for member in archive.infolist():
        name = member.filename.replace("\\", "/")
        parts = tuple(part for part in name.split("/") if part not in ("", "."))
        if re.match("/|[A-Za-z]:", name):  # an absolute path leads outside too
            parts = ("..", *parts)
        if parts:
            files.append(
                File(parts, None if name.endswith("/") else partial(_open_member, archive, member))
            )
    return files


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    """Python unpacks the other methods without a limit on size. No usual tool writes them."""
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile
    return archive.open(member)


def _without_top_folder(files: list[File]) -> list[File]:
    inner = [file for file in files if file.open is not None]
    if len(inner) < 2 or any(len(f.parts) == 1 or f.parts[0] == ".." for f in inner):
        return files
    if len({file.parts[0] for file in inner}) > 1:
        return files
    return [file._replace(parts=file.parts[1:]) for file in files if len(file.parts) > 1]


def unpack(submission: Submission, folder: Path) -> None:
    """Copy a student's files into the folder, out of any zips and the folders round them."""
    try:
        contents = dict(_Reader().contents(submission.files, 0))
        levels = zip(*(parts[:-1] for parts in contents), strict=False)
        depth = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
        for parts, content in contents.items():
            path = folder.joinpath(*parts[depth:])
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            path.chmod(0o755 if content.startswith(b"#!") else 0o644)
    except OSError as error:
        raise SubmissionError(f"its files cannot be copied: {cause_of(error)}") from None
    if not contents:
        raise SubmissionError("there are no files in it, or only ones that were built")


class _Reader:
    """Counts what it has read, since a zip's own figures may be false."""

    def __init__(self) -> None:
        self._bytes_left = MAX_BYTES
        self._files_left = MAX_FILES

    def contents(
        self, files: Iterable[File], depth: int
    ) -> Iterator[tuple[tuple[str, ...], bytes]]:
        for parts, opener in files:
            if ".." in parts or any(":" in part for part in parts if os.name == "nt"):
                raise SubmissionError(f"its zip names a path outside itself ({quoted(parts[-1])})")
            if (
                opener is None
                or _is_junk(parts[-1:] if depth == 0 else parts)
                or _is_junk(parts[1:])
            ):
                continue
            if len(parts) > _MAX_FOLDER_DEPTH:
                raise SubmissionError(f"its folders are over {_MAX_FOLDER_DEPTH} deep")
            if re.fullmatch(_BUILT, parts[-1].lower()):
                continue
            content = self._read(opener, parts[-1])
            if parts[-1].lower().endswith(".zip") and depth < _MAX_ZIP_DEPTH:
                try:
                    members = _files_in_zip(BytesIO(content))
                except _ZIP_ERRORS:
                    raise SubmissionError(f"{quoted(parts[-1])} is a broken zip") from None
                for inner, each in self.contents(members, depth + 1):
                    yield (*parts[:-1], *inner), each
            elif not content.startswith(_PROGRAM_STARTS):
                yield parts, content

    def _read(self, opener: Callable[[], IO[bytes]], name: str) -> bytes:
        try:
            with opener() as file:
                content = file.read(self._bytes_left + 1)
        except _ZIP_ERRORS as error:
            cause = (
                cause_of(error)
                if isinstance(error, OSError)
                else "its zip is broken, locked or unusual"
            )
            raise SubmissionError(f"{quoted(name)} cannot be read: {cause}") from None
        self._bytes_left -= len(content)
        self._files_left -= 1
        if self._bytes_left < 0 or self._files_left < 0:
            limit = (
                f"{MAX_BYTES // MEGABYTE} MB" if self._bytes_left < 0 else f"{MAX_FILES:,} files"
            )
            raise SubmissionError(f"it holds more than the limit of {limit}")
        return content
