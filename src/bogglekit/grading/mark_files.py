"""Saves marks as a spreadsheet, as a report for each student, and for Gradescope."""

import csv
import io
import json
import re
from collections.abc import Iterator
from pathlib import Path

from rich.console import Console

from bogglekit.drawing.terminal import print_parts
from bogglekit.formats.files import FilePath
from bogglekit.grading.assignments import WeightedCase, write_cases
from bogglekit.grading.mark_reports import reason, report_student
from bogglekit.grading.marks import ClassGrade, StudentGrade
from bogglekit.grading.output_files import folder_names, write_file
from bogglekit.grading.trials import SCORE
from bogglekit.support.messages import printable


def save_marks(grade: ClassGrade | StudentGrade, path: FilePath) -> None:
    """Write a CSV file with a row for each student, and a column for each case."""
    students = _students(grade)
    cases = students[0].assignment.cases
    text = io.StringIO()
    writer = csv.writer(text)
    headings = "name", "mark", "out_of", "passed", "causes", "reason", "id", "review"
    writer.writerow([*headings, *(spreadsheet_text(each.case.name) for each in cases)])
    for student in students:
        kinds = " ".join(cause.kind for cause in student.causes)
        marks = student.case_marks if student.has_mark else [None] * len(cases)
        passed = ("yes" if student else "no") if student.has_mark else None
        texts = map(spreadsheet_text, (reason(student), student.id or "", student.review or ""))
        totals = student.mark, student.out_of, passed
        writer.writerow([spreadsheet_text(student.name), *totals, kinds, *texts, *marks])
    write_file(Path(path), text.getvalue().encode("utf-8-sig"))  # the mark tells Excel it is UTF-8


def spreadsheet_text(cell: str) -> str:
    """Return a cell that no spreadsheet takes for a formula, even one that splits at semicolons."""
    return re.sub(r"(^|;)(?=[\s\"]*[-=+@])", r"\1'", printable(cell))


def save_feedback(grade: ClassGrade | StudentGrade, folder: FilePath) -> None:
    """Write a folder for each student, with `report.txt` and their smallest failing cases."""
    students = _students(grade)
    for student, name in zip(students, folder_names(each.name for each in students), strict=True):
        own = Path(folder, name)
        _remove_earlier_failures(own)
        lines = [_report_text(student).rstrip("\n"), *_how_to_repeat(student)]
        write_file(own / "report.txt", "\n".join(lines).encode())
        for number, trial in enumerate(student.failures, 1):
            failure = own / f"failure-{number}"
            write_cases(student.assignment, failure, [(".", WeightedCase(trial.case))])
            if trial.output is not None:
                write_file(failure / "output.txt", trial.output)


def _remove_earlier_failures(folder: Path) -> None:
    """Remove only the files that an earlier report had, which would not match the new one."""
    names = "dictionary.txt board.txt expected.txt output.txt assignment.toml rules.toml"
    for failure in folder.glob("failure-[0-9]"):
        for name in names.split():
            (failure / name).unlink(missing_ok=True)
        if not any(failure.iterdir()):
            failure.rmdir()


def _how_to_repeat(student: StudentGrade) -> Iterator[str]:
    if student.failures:
        yield "\nEach failure's files are in a folder beside this report, with the right answer in"
        yield "expected.txt. To repeat one, run this here with your file or folder as YOUR_WORK:\n"
        for number in range(1, len(student.failures) + 1):
            assignment = f"failure-{number}/assignment.toml"
            yield f"  boggle grade --submission YOUR_WORK --assignment {assignment}"
        if student.assignment.task.output != SCORE:
            yield "\nOr run your program on the files yourself:\n"
            yield "  YOUR_PROGRAM failure-1/dictionary.txt failure-1/board.txt mine.txt"
    yield ""


def save_gradescope(student: StudentGrade, path: FilePath) -> None:
    """Write the `results.json` of a Gradescope autograder.

    Gradescope adds up the tests, and keeps the total from the student while any is hidden. Work
    that was not graded has no score, which Gradescope shows as a fault of the autograder.
    """
    tests = [
        {
            "name": printable(each.case.name),
            "score": mark,
            "max_score": each.weight,
            "status": "passed" if trial.outcome == "passed" else "failed",
            "output": trial.summary,
            "output_format": "text",
            "visibility": "after_published" if each.hidden else "visible",
        }
        for each, trial, mark in zip(
            student.assignment.cases, student.trials, student.case_marks, strict=False
        )
    ]
    shows_mark = student.has_mark and all(test["visibility"] == "visible" for test in tests)
    results = {
        **({"score": student.mark} if shows_mark else {}),
        "output": _report_text(student, hides_hidden=True),
        "output_format": "text",
        "stdout_visibility": "hidden",
        **({"tests": tests} if student.has_mark else {}),
    }
    write_file(Path(path), json.dumps(results, indent=2).encode() + b"\n")


def _report_text(student: StudentGrade, *, hides_hidden: bool = False) -> str:
    text = io.StringIO()
    console = Console(
        file=text,
        width=100,
        color_system=None,
        force_terminal=False,
        force_jupyter=False,
        legacy_windows=False,
    )
    print_parts(console, report_student(student, hides_hidden=hides_hidden))
    return re.sub(r"(?m) +$", "", text.getvalue())


def _students(grade: ClassGrade | StudentGrade) -> tuple[StudentGrade, ...]:
    return grade.students if isinstance(grade, ClassGrade) else (grade,)
