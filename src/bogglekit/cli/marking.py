"""The part of `boggle grade` that marks students' work: its flags, and what they do."""

import argparse
import os
import shlex
import shutil
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from bogglekit import data
from bogglekit.cli import flags
from bogglekit.cli.console import write_result
from bogglekit.cli.output import check_not_an_input, open_output
from bogglekit.cli.parsing import Parser
from bogglekit.cli.progress import progress_bar
from bogglekit.cli.running import NO, SUCCESS
from bogglekit.errors import BoggleError
from bogglekit.formats.files import Source
from bogglekit.grading.case_files import check_folder
from bogglekit.support.messages import counted, listed
from bogglekit.support.notes import note

if TYPE_CHECKING:
    from bogglekit.grading.assignments import Assignment
    from bogglekit.grading.marks import ClassGrade

MODES = {"class_": "--class", "submission": "--submission", "export_cases": "--export-cases"}
OPTIONS = "assignment", "build", "feedback", "gradescope", "threads"


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add(
        "--class",
        dest="class_",
        metavar="FOLDER",
        help="mark each entry of this folder or zip: a folder, a zip or a source file",
    )
    add("--submission", metavar="PATH", help="mark one student's folder, zip or source file")
    names = listed([*data.names("assignments"), "a TOML file"], "or")
    add("--assignment", metavar="NAME|FILE", help=f"what to mark: {names} (default: lab3)")
    add(
        "--build",
        metavar="COMMAND",
        help="a shell command to build each submission, in place of the usual one",
    )
    add("--feedback", metavar="FOLDER", help="write a report for each student in this folder")
    add("--gradescope", metavar="FILE", help="write Gradescope's results.json, for --submission")
    add("--export-cases", metavar="FOLDER", help="write the cases and their answers, to hand out")
    flags.add(parser, "--threads")


def run(args: argparse.Namespace) -> int:
    from bogglekit.grading.assignments import DEFAULT, MAX_NUMBER, Assignment
    from bogglekit.render.mark_files import save_feedback, save_gradescope, save_marks
    from bogglekit.render.marks import marks_document, report_class, report_student

    if args.class_ is not None and args.submission is not None:
        raise BoggleError("--class and --submission cannot go together")
    if args.gradescope is not None and args.submission is None:
        raise BoggleError("--gradescope is for one --submission")
    if args.feedback is not None and args.class_ is None and args.submission is None:
        raise BoggleError("--feedback is for --class or --submission")
    assignment = Assignment.load(args.assignment or DEFAULT, seed=args.seed)
    if args.time_limit is not None:
        limits = assignment.limits._replace(cpu_seconds=min(args.time_limit, MAX_NUMBER))
        assignment = replace(assignment, limits=limits)
    if args.export_cases is not None:
        _export(assignment, args.export_cases)
        if args.class_ is None and args.submission is None:
            return SUCCESS
    inputs = [Source.file(path) for path in (*assignment.files, args.class_ or args.submission)]
    inputs += [*files_named_in(args.build), *files_named_in(args.program)]
    _check_outputs(args, inputs)
    is_csv = str(args.output).lower().endswith(".csv")
    with open_output(None if is_csv else args.output, inputs) as output:
        graded = _grade(args, assignment)
        if is_csv:
            save_marks(graded, args.output)
        if args.feedback is not None:
            save_feedback(graded, args.feedback)
        if args.gradescope is not None:
            save_gradescope(graded.students[0], args.gradescope)
        is_class = args.class_ is not None
        report = report_class(graded) if is_class else report_student(graded.students[0])
        write_result(output, marks_document(graded.students), report, as_json=args.json)
    # To Gradescope, a low mark is no failure of the autograder.
    return SUCCESS if is_class or args.gradescope or graded.students[0] else NO


def files_named_in(command: str | None) -> list[Source]:
    """Return the files that a command runs or reads, which an output must not overwrite."""
    try:
        words = shlex.split(command or "", posix=os.name != "nt")
    except ValueError:  # running it will say what is wrong
        return []
    paths = [part.strip('"') for word in words for part in {word, word.partition("=")[2]}]
    paths += filter(None, map(shutil.which, words[:1]))
    return [Source.file(path) for path in paths if os.path.isfile(path)]


def _export(assignment: "Assignment", folder: str) -> None:
    check_folder(folder)
    check_not_an_input(os.path.join(folder, "assignment.toml"), map(Source.file, assignment.files))
    note(f"{folder} has {counted(assignment.export_cases(folder), 'case')}, and assignment.toml")


def _check_outputs(args: argparse.Namespace, inputs: list[Source]) -> None:
    """Raise `BoggleError` now for an output that could not be written after all the work."""
    if str(args.output).lower().endswith((".xls", ".xlsx")):
        raise BoggleError("marks go to a .csv file, which Excel opens")
    outputs = list(filter(None, (args.output, args.feedback, args.gradescope)))
    for path in outputs:
        check_not_an_input(path, inputs)
        if path != "-" and list(map(os.path.realpath, outputs)).count(os.path.realpath(path)) > 1:
            raise BoggleError(f"{path} is given for two outputs")
        if _is_students_own(Path(path), args.submission):
            raise BoggleError(f"{path} is part of the submission, and would be overwritten")
        if args.class_ and Path(args.class_).resolve() in (
            Path(path).resolve(),
            *Path(path).resolve().parents,
        ):
            raise BoggleError(f"{path} is among the submissions, and would be marked next time")
        if path != args.feedback and os.path.isdir(path):
            raise BoggleError(f"{path} is a folder, not a file")
        if path != "-":
            check_folder(path if path == args.feedback else Path(path).absolute().with_name(".new"))


def _is_students_own(path: Path, submission: str | None) -> bool:
    """Return whether a file is in the submission's folder, and is no earlier output of ours."""
    if submission is None or not path.is_file():
        return False
    is_inside = path.resolve().is_relative_to(Path(submission).resolve())
    return is_inside and path.suffix.lower() not in (".csv", ".json", ".txt")


def _grade(args: argparse.Namespace, assignment: "Assignment") -> "ClassGrade":
    from bogglekit.grading.marks import ClassGrade, grade_class, grade_submission, unbuilt

    commands = {"build": args.build, "program": args.program}
    if args.gradescope is not None and not os.path.exists(args.submission):
        return ClassGrade((unbuilt(Path(args.submission).stem, assignment, "the work is missing"),))
    if args.submission is not None:
        return ClassGrade((grade_submission(args.submission, assignment, **commands),))
    with progress_bar(1) as advance:

        def progress(done: int, total: int) -> None:
            advance(done / total, f"{done:,} of {counted(total, 'student')}")

        return grade_class(
            args.class_, assignment, threads=args.threads, progress=progress, **commands
        )
