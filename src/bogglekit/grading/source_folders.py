"""Writes a folder of source files for each student, as similarity checkers take.

JPlag takes each folder for a submission, and so does MOSS with `-d`. MOSS would take an inner
folder for another, so a student's files all go side by side.
"""

import hashlib
import os
from collections import Counter
from contextlib import suppress
from pathlib import Path

from bogglekit.errors import BoggleError
from bogglekit.formats.files import FilePath
from bogglekit.formats.text import TextReader
from bogglekit.grading.output_files import check_folder, folder_names, write_file
from bogglekit.grading.students import Submission
from bogglekit.grading.submissions import SubmissionError, contents_of, read_class
from bogglekit.grading.work_files import is_source
from bogglekit.support.messages import cause_of, file_name
from bogglekit.support.notes import note, without_notes

# The hash of each file that was written, so that a later run removes those and no others.
_RECORD = ".boggle-unpacked"
_HARMLESS = ".DS_Store", "Thumbs.db", "desktop.ini"
_MAX_STEM = 45  # so that `folder_names` does not cut off an extension


def unpack_class(path: FilePath, folder: FilePath) -> int:
    """Write each student's source files to a folder of their own, and return how many have one.

    The folder must be new, empty, or as an earlier run left it. A note names any other student.
    """
    target, name = Path(folder), file_name(os.fsdecode(folder))
    if Path(os.path.realpath(target)).is_relative_to(os.path.realpath(path)):
        raise BoggleError(f"{name} is among the submissions, and would be graded next time")
    check_folder(target)
    submissions = read_class(path).submissions
    try:
        _remove_earlier_run(target)
        target.mkdir(parents=True, exist_ok=True)
        pairs = zip(submissions, folder_names(each.name for each in submissions), strict=True)
        return sum(_write_student(each, target, own) for each, own in pairs)
    except OSError as error:
        raise BoggleError(f"{name} cannot be written: {cause_of(error)}") from None


def _remove_earlier_run(folder: Path) -> None:
    """Empty the folder, or raise `BoggleError` if anything in it is not as we wrote it."""
    record = folder / _RECORD
    is_ours = record.is_file() and not record.is_symlink()
    lines = set(record.read_bytes().splitlines(keepends=True)) if is_ours else set()
    students = {line.partition(b" ")[2].partition(b"/")[0] for line in lines}
    earlier = []
    for entry in sorted(folder.iterdir()) if folder.exists() else ():
        if entry.name in _HARMLESS or (entry == record and is_ours):
            continue
        if (
            entry.is_symlink()
            or not entry.is_dir()
            or entry.name.encode(errors="replace") not in students
        ):
            raise _not_ours(entry)
        for file in sorted(entry.iterdir()):
            if file.is_symlink() or not file.is_file():
                raise _not_ours(file)
            if file.name not in _HARMLESS and _line(file, file.read_bytes()) not in lines:
                raise _not_ours(file)
            earlier.append(file)
        earlier.append(entry)
    for each in earlier:
        (each.rmdir if each.is_dir() else each.unlink)()
    record.unlink(missing_ok=True)


def _not_ours(path: Path) -> BoggleError:
    return BoggleError(
        f"{file_name(str(path))} was not unpacked here, or has changed since: "
        "move it, or give a new folder"
    )


def _line(path: Path, content: bytes) -> bytes:
    digest = hashlib.sha256(content).hexdigest()
    return f"{digest} {path.parent.name}/{path.name}\n".encode(errors="replace")


def _write_student(submission: Submission, folder: Path, name: str) -> bool:
    """Write one student's source files, and return whether there were any."""
    try:
        sources = _sources(submission)
    except (SubmissionError, OSError) as error:
        cause = f"it cannot be read: {cause_of(error)}" if isinstance(error, OSError) else error
        note(f"{submission.name} is not unpacked: {submission.review or cause}")
        return False
    if submission.review:
        note(f"{submission.name}: {submission.review}")
    files = {folder / name / own: content for own, content in sources.items()}
    with (folder / _RECORD).open("ab") as record:  # first, in case the run is stopped
        record.writelines(_line(path, content) for path, content in files.items())
    for path, content in files.items():
        write_file(path, content)
    return True


def _sources(submission: Submission) -> dict[str, bytes]:
    """Return the source files in UTF-8. Those of one name are numbered."""
    contents = contents_of(submission)
    paths = sorted((parts for parts in contents if is_source(parts[-1])), key=lambda p: (len(p), p))
    if not paths:
        raise SubmissionError("it has no C++, Java or Python files")
    names = []
    copies: Counter[str] = Counter()
    for parts in paths:
        stem, extension = os.path.splitext(parts[-1])
        stem = "".join(c if c.isprintable() else "_" for c in stem[:_MAX_STEM])
        copies[key := (stem + extension).casefold()] += 1
        names.append(stem + ("" if copies[key] == 1 else f"-{copies[key]}") + extension)
    pairs = zip(folder_names(names), paths, strict=True)
    return {name: _as_utf_8(contents[parts]) for name, parts in pairs}


def _as_utf_8(content: bytes) -> bytes:
    with suppress(BoggleError), without_notes():
        return TextReader().decode(content, "").removeprefix("\ufeff").encode()
    return content
