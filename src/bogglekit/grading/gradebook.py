"""Saves a class's marks in the form that its course system imports."""

import csv
import io
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from bogglekit.errors import BoggleError
from bogglekit.formats.files import FilePath
from bogglekit.grading.mark_files import spreadsheet_text
from bogglekit.grading.marks import ClassGrade, StudentGrade
from bogglekit.grading.output_files import write_file
from bogglekit.support.messages import counted, listed
from bogglekit.support.notes import note

_MAX_NAMED = 10  # students in one note


class _Format(NamedTuple):
    headings: tuple[str, ...]  # in which {title} is the assignment's name
    row: Callable[[str, str, str], tuple[str, ...]]  # of an id, a name and a mark
    advice: str = ""
    needs_id: bool = True
    skips_empty: bool = False  # whether the importer is known to leave a mark alone for no mark
    encoding: str = "utf-8"
    quotes_all: bool = False


_PLAIN = _Format(
    ("id", "name", "mark"),
    lambda id_, name, mark: (id_, name, mark),
    needs_id=False,
    skips_empty=True,
    encoding="utf-8-sig",  # the mark tells Excel that it is UTF-8
)
# Canvas would take the digits at the start of an anonymous id for another student's id.
_ANONYMOUS = _PLAIN._replace(
    advice="Canvas imports no marks while grading is anonymous, so the gradebook is a plain "
    "list: enter them in SpeedGrader"
)
_FORMATS = {
    None: _PLAIN,
    # A row of "Points Possible" would change the assignment's own.
    "Canvas": _Format(
        ("Student", "ID", "SIS User ID", "SIS Login ID", "Section", "{title}"),
        lambda id_, name, mark: (name, id_, "", "", "", mark),
        'import the gradebook with Grades > Import, and match "{title}" to the assignment',
    ),
    # With no date, Moodle replaces an earlier mark only if it is told to.
    "Moodle": _Format(
        ("Identifier", "Full name", "Grade", "Last modified (grade)"),
        lambda id_, name, mark: (f"Participant {id_}", name, mark, "-"),
        'import the gradebook with the assignment\'s "Upload grading worksheet", with Moodle in '
        "English, unless the work is by groups: Moodle would take a group's id for a student's",
        skips_empty=True,
        encoding="utf-8-sig",
    ),
    "Blackboard": _Format(
        ("Username", "{title}"),
        lambda id_, _, mark: (id_, mark),
        'Blackboard makes a new column for "{title}", unless you first replace that heading with '
        "the assignment's own from a downloaded gradebook",
        quotes_all=True,
    ),
    "Brightspace": _Format(
        ("Username", "Name", "{title} Points Grade", "End-of-Line Indicator"),
        lambda _, name, mark: ("", name, mark, "#"),
        "Brightspace imports by username, which its download does not hold: fill in the "
        'gradebook\'s Username column, delete its Name column, and change "{title}" to the grade '
        "item's name",
    ),
}


def save_gradebook(grade: ClassGrade, path: FilePath) -> None:
    """Write the CSV file that the class's course system imports, or else a plain list.

    Notes say how to import it, and name the students who are not in it.
    """
    students = list(grade.students)
    if not students:
        raise BoggleError("a gradebook needs at least one student")
    is_anonymous = grade.system == "Canvas" and any(s.id and not s.id.isdigit() for s in students)
    form = _ANONYMOUS if is_anonymous else _FORMATS[grade.system]
    title, out_of = spreadsheet_text(students[0].assignment.name), _number(students[0].out_of)
    ids = Counter(each.id for each in students)
    unknown, ungraded, kept = [], [], []
    for each in students:
        if form.needs_id and (not each.id or ids[each.id] > 1):
            unknown.append(each)
        elif each.mark is None and not form.skips_empty:  # Canvas would erase an earlier mark
            ungraded.append(each)
        else:
            kept.append(each)
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL if form.quotes_all else csv.QUOTE_MINIMAL)
    writer.writerow(heading.format(title=title) for heading in form.headings)
    for each in kept:
        cells = spreadsheet_text(each.id or ""), spreadsheet_text(each.name), _number(each.mark)
        writer.writerow(form.row(*cells))
    write_file(Path(path), text.getvalue().encode(form.encoding))
    if form.advice:
        note(f"{form.advice.format(title=title)}; the marks are points out of {out_of}")
    _note_about(unknown, f"left out of the gradebook, for want of their own {grade.system} id")
    _note_about(ungraded, "left out of the gradebook, as ungraded")
    doubtful = [each for each in kept if each.review and each.mark is not None]
    _note_about(doubtful, "to review before the gradebook is used")


def _number(mark: float | None) -> str:
    return "" if mark is None else f"{mark:.6f}".rstrip("0").rstrip(".")


def _note_about(students: Sequence[StudentGrade], what: str) -> None:
    if students:
        names = [each.name for each in students[:_MAX_NAMED]]
        rest = len(students) - len(names)
        note(f"{what}: {listed([*names, counted(rest, 'other')] if rest else names)}")
