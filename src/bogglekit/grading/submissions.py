"""Finds each student's work in a folder or an archive, and copies it out within limits."""

import errno
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from io import BytesIO
from itertools import takewhile
from pathlib import Path
from typing import IO

from bogglekit.errors import BoggleError
from bogglekit.formats.files import FilePath
from bogglekit.grading.archives import (
    DAMAGE,
    MAX_FOLDER_DEPTH,
    Allowance,
    File,
    LimitError,
    file_at,
    files_in_archive,
    files_in_folder,
    is_archive,
    is_junk,
    is_other_archive,
    split_extension,
)
from bogglekit.grading.course_systems import Entries, holds_work, identify
from bogglekit.grading.output_files import name_on_disk
from bogglekit.grading.students import Download, Submission, by_student, entries_of, note_left_out
from bogglekit.grading.work_files import could_be_work, is_notes, unusual_stems
from bogglekit.support.limits import MEGABYTE
from bogglekit.support.messages import cause_of, describe_os_error, file_name, listed, quoted

MAX_BYTES = 100 * MEGABYTE
MAX_FILES = 5000

_CLASS_SHARES = 20  # a class's tar may hold this many times what one student may
_MAX_ARCHIVE_DEPTH = 2
_MAX_WRAPPERS = 2  # folders and archives round a download
_MAX_STRAYS = 2  # beside them, that could be work
_BUILT = ".o", ".obj", ".class", ".pyc", ".exe", ".gch", ".pch", ".ipch", ".pdb", ".ilk", ".sdf"
_PROGRAM_STARTS = b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"
_OTHER_ARCHIVE_STARTS = b"Rar!", b"7z\xbc\xaf", b"BZh", b"\xfd7zXZ"
# What a file system says of names that clash, or that it does not take.
_BAD_NAMES = (
    errno.EEXIST,
    errno.EISDIR,
    errno.ENOTDIR,
    errno.ENAMETOOLONG,
    errno.EILSEQ,
    errno.EINVAL,
)

_Path = tuple[str, ...]


class SubmissionError(BoggleError):
    """One student's work cannot be graded, by its own fault. The message is the reason."""

    printed = ""  # the start of what any compiler said
    quoted_line: int | None = None  # the index of the line of that which the message quotes


def one_submission(path: FilePath) -> Submission:
    """Return the work in one student's folder, archive or source file."""
    whole, name = Path(os.path.abspath(path)), file_name(os.fsdecode(path))
    try:
        if not whole.exists():
            raise BoggleError(f"{name} does not exist")
        if not whole.is_dir():
            files = [file_at(whole.resolve())] if whole.is_file() else []
            return _inspected(Submission(split_extension(whole.name)[0], files))
        files = [f._replace(parts=("work", *f.parts)) for f in files_in_folder(whole)]
    except OSError as error:
        raise BoggleError(f"{name} {describe_os_error(error, None, 'read')}") from None
    return _inspected(Submission(whole.name, files))


def read_class(path: FilePath) -> Download:
    """Return each student's work in a folder or an archive, and the system that it came from."""
    name, whole = file_name(os.fsdecode(path)), Path(path)
    allowance = Allowance(_CLASS_SHARES * MAX_BYTES, _CLASS_SHARES * MAX_FILES)
    try:
        is_folder = whole.is_dir()
        entries = entries_of(files_in_folder(whole) if is_folder else _download(whole, allowance))
    except OSError as error:
        raise BoggleError(f"{name} {describe_os_error(error, None, 'read')}") from None
    except LimitError as error:
        raise BoggleError(f"{name} {error}: unpack it, and grade the folder") from None
    except DAMAGE:
        raise BoggleError(f"{name} is neither a folder nor a whole zip or tar archive") from None
    unwrapped = _unwrapped(entries, whole if is_folder else None)
    submissions, system = by_student(
        unwrapped or (entries if is_folder else _without_top_folder(entries))
    )
    if not submissions:
        raise BoggleError(f"{name} has no submissions")
    return Download([_inspected(each) for each in submissions], system)


def _download(source: Path | bytes, allowance: Allowance) -> list[File]:
    """Return the files of a class's archive. Damage to it is no student's fault."""
    return [
        file._replace(open=partial(_open_downloaded, file), kind="file") if file.open else file
        for file in files_in_archive(source, allowance)
    ]


def _open_downloaded(file: File) -> IO[bytes]:
    assert file.open is not None
    try:
        with file.open() as stream:
            return BytesIO(stream.read(MAX_BYTES + 1))
    except DAMAGE:
        pass
    except OSError as error:
        if error.errno != errno.EINVAL:  # which a false offset gives
            raise
    raise OSError(errno.EIO, "the class's archive is damaged, locked or unusual")


def _unwrapped(entries: Entries, on_disk: Path | None, depth: int = 0) -> Entries | None:
    """Return the entries of a course system's download, out of any folder or archive round it.

    Any strays that were beside those come too.
    """
    if identify(entries)[0] is not None:
        return entries
    wrappers = [name for name, files in entries.items() if holds_work(files)]
    if depth == _MAX_WRAPPERS or len(wrappers) > _MAX_STRAYS + 1:
        return None
    found = {}
    for name in wrappers:
        path, inner = on_disk and on_disk / name, _inside(entries[name])
        if not inner:
            path, inner = None, _inside_archive(entries[name][0], path)
        # Beside other work, what names just one student is that student's own.
        if (download := _unwrapped(inner, path, depth + 1)) and (
            len(wrappers) == 1 or len({u.student for u in identify(download)[1].values()}) > 1
        ):
            found[name] = download
    if len(found) > 1:
        names = listed([quoted(name) for name in found])
        raise BoggleError(f"{names} are each a download of a class: grade one at a time")
    for name, download in found.items():
        whole = {other: files for other, files in entries.items() if other != name}
        for entry, files in download.items():
            whole[entry] = [*whole.get(entry, ()), *files]
        return whole
    return None


def _inside_archive(file: File, on_disk: Path | None) -> dict[str, list[File]]:
    if is_archive(file.parts[0]) and file.open is not None:
        allowance = Allowance(MAX_BYTES, MAX_FILES)  # since it may be one student's
        with suppress(OSError, *DAMAGE):
            return entries_of(_download(on_disk or file.start(MAX_BYTES), allowance))
    return {}


def _inside(folder: list[File]) -> dict[str, list[File]]:
    inner = (file for file in folder if len(file.parts) > 1 and file.parts[0] != "..")
    return entries_of(file._replace(parts=file.parts[1:]) for file in inner)


def _without_top_folder(entries: Entries) -> Entries:
    """Return what is in an archive's only folder, unless that looks like one student's work."""
    tops = [name for name in entries if not is_notes(name)]
    if len(tops) != 1:
        return entries
    inner = _inside(entries[tops[0]])
    is_one_file = [len(file.parts) for files in inner.values() for file in files] == [1]
    # As in lab3_1001.py and lab3_1002.py.
    is_numbered = len(inner) > 1 and all(re.search(r"\d{3}", name) for name in inner)
    if is_one_file or not (unusual_stems(inner) or is_numbered):
        return entries
    note_left_out([name for name in entries if name != tops[0]])
    return inner


def _inspected(submission: Submission) -> Submission:
    """Return it with a reason for review, if it may have work that unpacking leaves out."""
    reader = _Reader(only_archives=True)
    with suppress(SubmissionError, OSError):  # which unpacking will report
        names = [parts[-1] for parts, _ in reader.contents(submission.files)]
        has_work = any(map(could_be_work, names))
        reader.reviews += (
            f"{quoted(link)} is a link or a device, and was left out"
            for link in reader.links
            if could_be_work(link) or not has_work
        )
    return submission.with_reviews(reader.reviews)


def contents_of(submission: Submission) -> dict[_Path, bytes]:
    """Return a student's files by their paths, out of any archives and the folders round them."""
    contents = dict(_Reader().contents(submission.files))
    if not contents:
        raise SubmissionError("there are no files in it, or only ones that were built")
    levels = zip(*(parts[:-1] for parts in contents), strict=False)
    depth = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
    return {parts[depth:]: content for parts, content in contents.items()}


def unpack(submission: Submission, folder: Path) -> None:
    """Copy a student's files into the folder.

    Raise `SubmissionError` for a fault of the work, and `OSError` for one of this machine.
    """
    for parts, content in contents_of(submission).items():
        path = folder.joinpath(*map(name_on_disk, parts))
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            path.chmod(0o755 if content.startswith(b"#!") else 0o644)
        except OSError as error:
            if error.errno not in _BAD_NAMES:
                raise
            raise SubmissionError(f"its files cannot be copied: {cause_of(error)}") from None


class _Reader:
    """Reads one student's files, within the limits."""

    def __init__(self, only_archives: bool = False) -> None:
        self.links: list[str] = []
        self.reviews: list[str] = []
        self._only_archives = only_archives  # and other files are taken to be empty
        self._kept = Allowance(MAX_BYTES, MAX_FILES)
        self._scanned = Allowance(MAX_BYTES, MAX_FILES)  # in tars, with what is skipped

    def contents(self, files: Iterable[File]) -> Iterator[tuple[_Path, bytes]]:
        seen: set[str] = set()
        try:
            for parts, content in self._contents(files, 0):
                path, name = os.path.normcase("/".join(map(name_on_disk, parts))), parts[-1]
                if path in seen and could_be_work(name):
                    self.reviews.append(
                        f"it has several copies of {quoted(name)}, and one is graded"
                    )
                if name_on_disk(name) != name and could_be_work(name):
                    self.reviews.append(f"{quoted(name)} was renamed, as Windows forbids that name")
                seen.add(path)
                yield parts, content
        except LimitError as error:
            raise SubmissionError(f"it {error}") from None

    def _contents(self, files: Iterable[File], depth: int) -> Iterator[tuple[_Path, bytes]]:
        for file in files:
            parts, name = file.parts, file.parts[-1]
            if ".." in parts:
                raise SubmissionError(f"its archive names a path outside itself ({quoted(name)})")
            if is_junk(parts[1:] if depth == 0 and len(parts) > 1 else parts):
                continue
            if len(parts) > MAX_FOLDER_DEPTH:
                raise SubmissionError(f"its folders are over {MAX_FOLDER_DEPTH} deep")
            if any("\0" in part for part in parts):
                raise SubmissionError(f"its files cannot be copied: {quoted(name)} is no name")
            if file.kind == "link":
                self.links.append(name)
            if file.open is None or name.lower().endswith(_BUILT):
                continue
            content = self._read(file)
            if is_other_archive(name) or (
                is_archive(name)
                and (depth == _MAX_ARCHIVE_DEPTH or content.startswith(_OTHER_ARCHIVE_STARTS))
            ):
                self.reviews.append(f"{quoted(name)} is an archive that could not be opened")
                yield parts, content
            elif is_archive(name):
                for inner, each in self._contents(self._members(content, name), depth + 1):
                    yield (*parts[:-1], *inner), each
            elif not content.startswith(_PROGRAM_STARTS):
                yield parts, content

    def _members(self, content: bytes, name: str) -> list[File]:
        try:
            return files_in_archive(content, self._scanned)
        except LimitError:
            raise
        except DAMAGE:
            kind = "zip" if name.lower().endswith(".zip") else "tar"
            raise SubmissionError(f"{quoted(name)} is a broken {kind}") from None

    def _read(self, file: File) -> bytes:
        assert file.open is not None
        name, content = file.parts[-1], b""
        if file.kind == "locked":
            self.reviews.append("its zip has a password or an unusual compression")
        if is_archive(name) or file.kind == "locked" or not self._only_archives:
            try:
                with file.open() as stream:
                    content = stream.read(self._kept.bytes_left + 1)
            except DAMAGE:
                cause = "its zip is broken, locked or unusual"
                raise SubmissionError(f"{quoted(name)} cannot be read: {cause}") from None
        self._kept.spend(len(content))
        return content
