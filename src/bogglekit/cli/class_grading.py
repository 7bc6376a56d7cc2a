"""The part of `boggle grade` that grades students' work: its flags, and what they do."""

import argparse
import os
import re
import shutil
from pathlib import Path

from bogglekit import data
from bogglekit.cli import flags
from bogglekit.cli.output import check_not_an_input, open_output, write_result
from bogglekit.cli.parsing import Parser
from bogglekit.cli.progress import progress_bar
from bogglekit.cli.running import NO, SUCCESS
from bogglekit.errors import BoggleError
from bogglekit.formats.files import Source
from bogglekit.grading.assignments import DEFAULT, Assignment
from bogglekit.grading.marks import ClassGrade
from bogglekit.grading.output_files import check_folder
from bogglekit.grading.running import split_command
from bogglekit.support.messages import counted, listed
from bogglekit.support.notes import note
from bogglekit.support.writing import check_not_in_use

MODES = {"class_": "--class", "submission": "--submission", "export_cases": "--export-cases"}
OPTIONS = "build", "feedback", "gradebook", "gradescope", "unpack", "threads", "run_as"
_NEEDS = {"gradescope": "submission", "gradebook": "class_", "unpack": "class_"}


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add(
        "--class",
        dest="class_",
        metavar="FOLDER",
        help="grade a course system's download, or each entry of this folder or archive",
    )
    add("--submission", metavar="PATH", help="grade one student's folder, archive or source file")
    names = listed([*data.names("assignments"), "a TOML file"], "or")
    add("--assignment", metavar="NAME|FILE", help=f"what to grade: {names} (default: lab3)")
    add(
        "--build",
        metavar="COMMAND",
        help="a shell command to build each submission, in place of the usual one",
    )
    add("--feedback", metavar="FOLDER", help="write a report for each student in this folder")
    add("--gradebook", metavar="FILE", help="write the marks as the course system imports them")
    add("--unpack", metavar="FOLDER", help="write each student's source, for JPlag or MOSS")
    add("--gradescope", metavar="FILE", help="write Gradescope's results.json, for --submission")
    add("--export-cases", metavar="FOLDER", help="write the cases and their answers, to hand out")
    add("--no-sandbox", action="store_true", help="run students' code although there is no sandbox")
    add("--run-as", metavar="USER", help="run students' code as this user; it needs root")
    flags.add(parser, "--threads")


def run(args: argparse.Namespace) -> int:
    work = args.submission if args.class_ is None else args.class_
    if args.class_ is not None and args.submission is not None:
        raise BoggleError("--class and --submission cannot go together")
    for flag, needed in _NEEDS.items():
        if getattr(args, flag) is not None and getattr(args, needed) is None:
            raise BoggleError(
                f"--{flag} is for {'--class' if needed == 'class_' else 'one --submission'}"
            )
    if args.feedback is not None and work is None:
        raise BoggleError("--feedback is for --class or --submission")
    loaded = Assignment.load(args.assignment or DEFAULT, seed=args.seed)
    assignment = loaded.with_cpu_seconds(args.time_limit)
    if args.export_cases is not None:
        _export(assignment, args.export_cases)
    if work is None:
        return SUCCESS
    inputs = [Source.file(path) for path in (*assignment.files, work)]
    inputs += [*files_named_in(args.build), *files_named_in(args.program)]
    _check_outputs(args, inputs)
    if args.unpack is not None:
        from bogglekit.grading.source_folders import unpack_class

        note(f"{args.unpack} has the work of {counted(unpack_class(work, args.unpack), 'student')}")
        if not (args.output or args.json or args.feedback or args.gradebook):
            return SUCCESS
    return _grade_and_save(args, assignment, inputs)


def _grade_and_save(args: argparse.Namespace, assignment: Assignment, inputs: list[Source]) -> int:
    from bogglekit.grading.gradebook import save_gradebook
    from bogglekit.grading.mark_files import save_feedback, save_gradescope, save_marks
    from bogglekit.grading.mark_reports import marks_document, report_class, report_student

    is_csv, is_class = str(args.output).lower().endswith(".csv"), args.class_ is not None
    with open_output(None if is_csv else args.output, inputs) as output:
        graded = _grade(args, assignment)
        if is_csv:
            save_marks(graded, args.output)
        if args.gradebook is not None:
            save_gradebook(graded, args.gradebook)
        if args.feedback is not None:
            save_feedback(graded, args.feedback)
        if args.gradescope is not None:
            save_gradescope(graded.students[0], args.gradescope)
        report = report_class(graded) if is_class else report_student(graded.students[0])
        write_result(output, marks_document(graded), report, as_json=args.json)
    if any(student.mark is None for student in graded.students):
        return NO
    # To Gradescope, a low mark is no failure of the autograder.
    return SUCCESS if is_class or args.gradescope or graded.students[0] else NO


def files_named_in(command: str | None) -> list[Source]:
    """Return the files that a command runs or reads, which an output must not overwrite."""
    try:
        words = split_command(command or "")
    except ValueError:  # running it will say what is wrong
        return []
    paths = [part for word in words for part in {word, *re.split(r"[\s=;&|]", word)}]
    paths += filter(None, map(shutil.which, words[:1]))
    return [Source.file(path) for path in paths if os.path.isfile(path)]


def _export(assignment: Assignment, folder: str) -> None:
    check_folder(folder)
    check_not_an_input(os.path.join(folder, "assignment.toml"), map(Source.file, assignment.files))
    note(f"{folder} has {counted(assignment.export_cases(folder), 'case')}, and assignment.toml")


def _check_outputs(args: argparse.Namespace, inputs: list[Source]) -> None:
    """Raise `BoggleError` now for an output that could not be written after all the work."""
    if any(str(p).lower().endswith((".xls", ".xlsx")) for p in (args.output, args.gradebook)):
        raise BoggleError("marks go to a .csv file, which Excel opens")
    folders = args.feedback, args.unpack
    outputs = list(filter(None, (args.output, args.gradebook, args.gradescope, *folders)))
    for path in outputs:
        check_not_an_input(path, inputs)
        if path != "-" and list(map(os.path.realpath, outputs)).count(os.path.realpath(path)) > 1:
            raise BoggleError(f"{path} is given for two outputs")
        if _is_students_own(Path(path), args.submission):
            raise BoggleError(f"{path} is part of the submission, and would be overwritten")
        if args.class_ and Path(path).resolve().is_relative_to(Path(args.class_).resolve()):
            raise BoggleError(f"{path} is among the submissions, and would be graded next time")
        if path not in folders and os.path.isdir(path):
            raise BoggleError(f"{path} is a folder, not a file")
        if path != "-":
            check_not_in_use(path)
            check_folder(path if path in folders else Path(path).absolute().with_name(".new"))


def _is_students_own(path: Path, submission: str | None) -> bool:
    """Return whether a file is in the submission's folder, and is no earlier output of ours."""
    if submission is None or not path.is_file():
        return False
    is_inside = path.resolve().is_relative_to(Path(submission).resolve())
    return is_inside and path.suffix.lower() not in (".csv", ".json", ".txt")


def _grade(args: argparse.Namespace, assignment: Assignment) -> ClassGrade:
    from bogglekit.grading.grader import grade_class, grade_submission, unbuilt

    commands = {name: getattr(args, name) for name in ("build", "program", "no_sandbox", "run_as")}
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
