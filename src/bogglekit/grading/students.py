"""Shares the files of a class among its students, so that each student is one row."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from bogglekit.grading.archives import File, is_archive, is_junk, split_extension
from bogglekit.grading.course_systems import (
    Entries,
    Student,
    Upload,
    fits_canvas,
    holds_work,
    identify,
)
from bogglekit.grading.work_files import could_be_work, program_in
from bogglekit.support.messages import listed, printable, quoted
from bogglekit.support.notes import note

_MAX_NAMED = 10  # files in one note

# A teacher's own files in a plain folder. Any other document may be what a student handed in.
_CLASS_NOTES = (
    r"(?i)(readme|roster|notes|marks|grades|dictionary|board)\w{0,20}\.\w+|.*\.(csv|xlsx?|toml)"
)

_Attempt = list[tuple[Upload, list[File]]]


class Submission(NamedTuple):
    name: str
    files: Iterable[File]
    id: str | None = None  # the course system's
    review: str | None = None  # why a person should look at its files

    def with_reviews(self, reviews: Iterable[str | None]) -> "Submission":
        """Return it with these reasons for review too."""
        reasons = list(dict.fromkeys(filter(None, (self.review, *reviews))))
        return self._replace(review=printable("; ".join(reasons[:_MAX_NAMED])) or None)


class Download(NamedTuple):
    submissions: list[Submission]
    system: str | None  # such as Canvas, or None for a plain folder


def entries_of(files: Iterable[File]) -> dict[str, list[File]]:
    """Group the files that are not junk by the first part of their paths."""
    entries = defaultdict(list)
    for file in files:
        if not is_junk(file.parts[:1]):
            entries[file.parts[0]].append(file)
    return dict(entries)


def note_left_out(entries: list[str]) -> None:
    if entries:
        names = [quoted(name, 80) for name in entries[:_MAX_NAMED]]
        more = [f"{len(entries) - _MAX_NAMED:,} more"] if len(entries) > _MAX_NAMED else []
        note(f"left out, as no student's work: {listed([*names, *more])}")


def by_student(entries: Entries) -> Download:
    """Return each student's work, in the order of their names."""
    system, uploads = identify(entries)
    attempts: dict[Student, dict[str, _Attempt]] = defaultdict(lambda: defaultdict(list))
    for entry, upload in uploads.items():
        attempts[upload.student][upload.attempt].append((upload, entries[entry]))
    # Each comes with a longer name, in case another student has the same one.
    rows = [(_latest(student, each), _longer_name(student)) for student, each in attempts.items()]
    others = [entry for entry in entries if entry not in uploads]
    if system is not None:
        index = "index.html" if system == "Brightspace" else None
        note_left_out([e for e in others if e != index and not holds_work(entries[e])])
        others = [entry for entry in others if holds_work(entries[entry])]
    elif notes := [
        e for e in others if re.fullmatch(_CLASS_NOTES, e) and not holds_work(entries[e])
    ]:
        note_left_out(notes)
        others = [entry for entry in others if entry not in notes]
    if system is None and len(others) > 1 and all(map(fits_canvas, others)):
        note(
            "the names are like Canvas's, but may be the course's own, so each file is one "
            "student's work; if several are one student's, put them in one folder"
        )
    review = system and f"its name is not one that {system} gives, so it may be no student's"
    for entry in others:
        is_folder = any(len(file.parts) > 1 or file.kind == "folder" for file in entries[entry])
        name = entry if is_folder else split_extension(entry)[0]
        rows.append((Submission(name, entries[entry], None, review), entry))
    names, ids = Counter(_folded(row.name) for row, _ in rows), Counter(row.id for row, _ in rows)
    submissions = [
        row._replace(name=row.name if names[_folded(row.name)] == 1 else longer).with_reviews(
            ["another row has the same id"] if row.id and ids[row.id] > 1 else []
        )
        for row, longer in rows
    ]
    return Download(sorted(submissions, key=lambda each: (_folded(each.name), each.name)), system)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _longer_name(student: Student) -> str:
    return student.name if student.id in (None, student.name) else f"{student.name}_{student.id}"


def _latest(student: Student, attempts: dict[str, _Attempt]) -> Submission:
    """Return the work of a student's latest attempt."""
    times = {label: attempt[0][0].time for label, attempt in attempts.items()}
    *earlier, label = sorted(attempts, key=times.__getitem__)
    files = _own_files(attempts[label])
    reviews = [upload.review for upload, _ in attempts[label]]
    if earlier and not (all(times.values()) and times[earlier[-1]] < times[label]):
        reviews.append(f"the order of its attempts is unclear, and that of {label} is graded")
    elif earlier:
        # A student may send only the file that changed. One who renames a file sends as many.
        before, now = _work_names(_own_files(attempts[earlier[-1]])), _work_names(files)
        if len(now) < len(before) and not any(map(is_archive, now)):
            lost = quoted(min(before - now))
            reviews.append(f"its latest attempt is graded, and lacks {lost} from the one before")
    has_work = bool(_work_names(files))
    typed = "\n".join(upload.text for upload, _ in attempts[label] if upload.text)
    program = program_in(typed)
    if program and has_work:
        reviews.append("its files are graded, and not the code in its text entry")
    elif program:
        files.append(program._replace(parts=("work", *program.parts)))
        reviews.append("its code was taken from a text entry, which may have changed its layout")
    elif typed.strip() and not has_work:
        reviews.append("it has a text entry, in which no code was found")
    elif not files and not any(reviews):
        reviews.append("it was handed in with no files")
    return Submission(student.name, files, student.id).with_reviews(reviews)


def _own_files(attempt: _Attempt) -> list[File]:
    """Return the files under the names that the student gave them."""
    return [
        file._replace(parts=("work", *_own_path(upload, file)))
        for upload, entry in attempt
        for file in entry
        if file.kind == "link" or (file.kind != "folder" and upload.text is None)
    ]


def _own_path(upload: Upload, file: File) -> tuple[str, ...]:
    return (*filter(None, upload.name.split("/")), *file.parts[1:]) or file.parts


def _work_names(files: list[File]) -> set[str]:
    return {f.parts[-1] for f in files if could_be_work(f.parts[-1]) and not is_junk(f.parts)}
