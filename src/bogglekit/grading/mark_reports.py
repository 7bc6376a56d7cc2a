"""The marks of a class or of one student, as JSON and for the terminal."""

from dataclasses import replace
from statistics import fmean, median

from rich.table import Table
from rich.text import Text

from bogglekit.documents import Document
from bogglekit.drawing.terminal import Report
from bogglekit.grading.marks import ClassGrade, StudentGrade
from bogglekit.grading.reports import TOLD_IN_FULL, TrialLines, report_failure
from bogglekit.grading.running import has_right_answer
from bogglekit.grading.slips import Cause
from bogglekit.grading.slowness import SLOW_CAUSES
from bogglekit.grading.trials import Trial
from bogglekit.reports import as_sentence
from bogglekit.support.messages import counted, printable

_MAX_BUILD_LINES = 30
_EVERY_WAY = "wrong", "format", *TOLD_IN_FULL
# The ways of failing that a kind of cause accounts for, where it is not a slip in the search.
_WAYS_BY_KIND = {
    **dict.fromkeys(("other-assignment", "missing-library", "memorised"), _EVERY_WAY),
    **dict.fromkeys(("gives-nothing", "no-arguments"), ("wrong", "format", "no-output")),
    **dict.fromkeys(("no-board", "prints-board"), ("format",)),
}
_ADVICE = {
    "format": "It finds the right words, and writes them in the wrong format.",
    "wrong": "None of the usual slips gives exactly its wrong answers.",
    "timed-out": "It ran out of time, and not for one of the usual reasons: does a loop never end?",
}
_WITHOUT_DETAILS = {
    "crashed": "It crashed, or ended with an exit status other than 0.",
    "flooded": "It wrote or started far more than any right program needs to.",
    "no-output": "It ended without giving an answer.",
}


def marks_document(grade: ClassGrade) -> Document:
    return {"system": grade.system, "students": list(map(_student_document, grade.students))}


def _student_document(student: StudentGrade) -> Document:
    cases = [
        {
            "name": each.case.name,
            "weight": each.weight,
            "mark": mark,
            "hidden": each.hidden,
            "passed": trial.outcome == "passed",
            "outcome": trial.outcome,
            "message": trial.summary,
        }
        for each, trial, mark in zip(
            student.assignment.cases, student.trials, student.case_marks, strict=False
        )
    ]
    return {
        "name": student.name,
        "id": student.id,
        "mark": student.mark,
        "out_of": student.out_of,
        "passed": student.passed,
        "causes": [cause._asdict() for cause in student.causes],
        "reason": reason(student),
        "review": student.review,
        "cases": cases,
    }


def reason(student: StudentGrade) -> str:
    """Return for the teacher why marks were lost: the causes, and what they do not explain."""
    others = map(_describe, _unexplained(student).values())
    return "; ".join([*(cause.message for cause in student.causes), *others])


def _unexplained(student: StudentGrade) -> dict[str, Trial]:
    """Return the first trial of each way of failing that no cause accounts for.

    A way is an outcome, or "format" if the words are always right and the format is not.
    """
    explained = {way for cause in student.causes for way in _ways_explained_by(cause)}
    studied = {trial.case.name for trial in student.failures}  # whose crashes say the most
    firsts: dict[str, Trial] = {}
    for trial in sorted(student.trials, key=lambda trial: trial.case.name not in studied):
        if trial.failed and (way := _way_of(trial)) not in explained:
            firsts.setdefault(way, trial)
    if "wrong" in firsts:
        firsts.pop("format", None)
    return firsts


def _ways_explained_by(cause: Cause) -> tuple[str, ...]:
    usual = ("timed-out",) if cause in SLOW_CAUSES else ("wrong", "format")
    return _WAYS_BY_KIND.get(cause.kind, usual)


def _way_of(trial: Trial) -> str:
    return "format" if trial.failed and has_right_answer(trial) else trial.outcome


def _describe(trial: Trial) -> str:
    what = trial.summary
    if trial.grade is not None and has_right_answer(trial):
        what = f"right words, wrong format: {trial.grade.faults[0].message}"
    return f'case "{trial.case.name}": {what}'


def report_class(grade: ClassGrade) -> Report:
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column("Student", overflow="fold")
    table.add_column("Mark", justify="right", no_wrap=True)
    table.add_column("What went wrong", overflow="fold")
    for student in grade.students:
        slips = [cause.kind for cause in student.causes if student.trials]
        trouble = ", ".join(slips) or reason(student)
        if trouble in student.reviews:  # which is listed below
            trouble = "see below"
        mark = Text("none", "red")
        if student.mark is not None:
            mark = Text(f"{student.mark:g}/{student.out_of:g}", "green" if student else "")
        table.add_row(Text(printable(student.name), "bold"), mark, Text(printable(trouble)))
    yield table
    yield Text(f"\n{_totals(grade)}")
    if doubtful := [student for student in grade.students if student.review]:
        yield Text("\nFor you to look at", "bold cyan")
        for student in doubtful:
            yield Text.assemble(f"  {printable(student.name)}", (f": {student.review}", "dim"))
    if slips_by_count := grade.commonest_slips:
        yield Text("\nThe commonest slips", "bold cyan")
        yield from (_slip_line(grade, kind, count) for kind, count in slips_by_count)


def _totals(grade: ClassGrade) -> str:
    marks = [student.mark for student in grade.students if student.mark is not None]
    count, full = len(grade.students), sum(map(bool, grade.students))
    ungraded = f", and {count - len(marks):,} not graded" if len(marks) < count else ""
    averages = marks and f" The mean is {fmean(marks):.1f}, and the median {median(marks):g}."
    return f"{counted(count, 'student')}, {full:,} with full marks{ungraded}.{averages or ''}"


def _slip_line(grade: ClassGrade, kind: str, count: int) -> Text:
    """Return a kind of cause with its count, and its message if all who have it have the same."""
    causes = (cause for student in grade.students if student.trials for cause in student.causes)
    messages = {cause.message for cause in causes if cause.kind == kind}
    is_said = any(messages.intersection(student.reviews) for student in grade.students)
    meaning = f": {messages.pop()}" if len(messages) == 1 and not is_said else ""
    return Text.assemble(f"{count:5,}  {kind}", (meaning, "dim"))


def report_student(student: StudentGrade, *, hides_hidden: bool = False) -> Report:
    """Yield a student's own feedback, which says nothing of what the hidden cases hold.

    With `hides_hidden` it does not say how they went either, nor give a mark that would.
    """
    pairs = list(zip(student.assignment.cases, student.trials, strict=False))
    hidden = [trial.outcome == "passed" for each, trial in pairs if each.hidden]
    yield _heading(student, hides_mark=hides_hidden and bool(hidden))
    if not student.trials:
        yield from _report_build(student)
        return
    shown = tuple(trial for each, trial in pairs if not each.hidden)
    lines = TrialLines(
        {t.outcome if t.outcome in TOLD_IN_FULL else t.message for t in student.failures}
    )
    yield from map(lines.line, shown)
    if hidden and hides_hidden:
        yield Text(f"Its mark also depends on {counted(len(hidden), 'hidden case')}.")
        ways = set(map(_way_of, shown))
        causes = (cause for cause in student.causes if ways.intersection(_ways_explained_by(cause)))
        student = replace(student, trials=shown, causes=tuple(causes))
    elif hidden:
        yield Text(f"It passed {sum(hidden)} of the {counted(len(hidden), 'hidden case')}.")
    if explanations := list(_explanations(student)):
        yield Text("\nWhat went wrong", "bold cyan")
        yield from explanations
    if student.warnings:
        yield Text("\nThe compiler's warnings", "bold cyan")
        yield from (Text(f"  {as_sentence(warning)}") for warning in student.warnings)
    if student.failures:
        yield Text()
    for number, trial in enumerate(student.failures, 1):
        yield from report_failure(f"Failure {number}", trial, student.causes)


def _heading(student: StudentGrade, *, hides_mark: bool) -> Text:
    heading = Text.assemble(
        (printable(student.name), "bold"), f", {printable(student.assignment.name)}"
    )
    if student.mark is None:
        return heading + Text(": no mark, through no fault of the work\n", "bold")
    if hides_mark:
        return heading + "\n"
    mark = f"{student.mark:g} out of {student.out_of:g}"
    return Text.assemble(heading, ": ", (mark, "bold green" if student else "bold red"), "\n")


def _explanations(student: StudentGrade) -> Report:
    """Yield the causes, and a line for each way of failing that no failure below makes plain."""
    shown = {trial.outcome for trial in student.failures}
    for cause in student.causes:
        yield Text(f"  {as_sentence(printable(cause.message))}")
    for way in _unexplained(student):
        if way == "format" and (credit := student.assignment.format_credit):
            yield Text(f"  {_ADVICE[way]} That earns {credit:.0%} of a case.")
        elif way in _ADVICE:
            yield Text(f"  {_ADVICE[way]}")
        elif way not in shown:
            yield Text(f"  {_WITHOUT_DETAILS[way]}")


def _report_build(student: StudentGrade) -> Report:
    """Yield why the work cannot be run, and the start of what the compiler said."""
    lines = student.build_output.splitlines()[:_MAX_BUILD_LINES]
    if student.quoted_line is not None and student.quoted_line < len(lines):
        yield Text("It does not build.")
    else:
        yield from (Text(as_sentence(printable(cause.message))) for cause in student.causes)
    yield from (Text(f"  {printable(line.expandtabs()[:200])}", "dim") for line in lines)
