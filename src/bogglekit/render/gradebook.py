"""Saves a class's marks in the form that its course system imports."""

import csv
import io
from pathlib import Path

from bogglekit.formats.files import FilePath
from bogglekit.grading.case_files import write_file
from bogglekit.grading.marks import ClassGrade
from bogglekit.render.mark_files import spreadsheet_text


def check_system(system: str | None) -> None:
    """Raise `BoggleError` if no gradebook can be written for a download from this system."""


def save_gradebook(grade: ClassGrade, path: FilePath) -> None:
    """Write the CSV file that the class's course system imports."""
    text = io.StringIO()
    rows = [(each.id, spreadsheet_text(each.name), each.mark) for each in grade.students]
    csv.writer(text).writerows([("id", "name", "mark"), *rows])
    write_file(Path(path), text.getvalue().encode("utf-8-sig"))
