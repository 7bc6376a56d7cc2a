"""The marks of a class or of one student, as JSON and for the terminal."""

from __future__ import annotations

from statistics import fmean, median
from typing import TYPE_CHECKING

from rich.table import Table
from rich.text import Text

from bogglekit.grading.slowness import SLOW_CAUSES
from bogglekit.render.grading import TrialLines, has_wrong_words, report_failure
from bogglekit.render.rulings import as_sentence
from bogglekit.render.solver import Document
from bogglekit.render.terminal import Report
from bogglekit.support.messages import counted, printable

if TYPE_CHECKING:
    from bogglekit.grading.marks import ClassGrade, StudentGrade
    from bogglekit.grading.trials import Trial

_MAX_BUILD_LINES = 30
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


def marks_document(students: tuple[StudentGrade, ...]) -> Document:
    return {"students": list(map(_student_document, students))}


def _student_document(student: StudentGrade) -> Document:
    cases = [
        {
            "name": each.case.name,
            "weight": each.weight,
            "hidden": each.hidden,
            "passed": trial.outcome == "passed",
            "outcome": trial.outcome,
            "message": trial.summary,
        }
        for each, trial in zip(student.assignment.cases, student.trials, strict=False)
    ]
    return {
        "name": student.name,
        "mark": student.mark,
        "out_of": student.out_of,
        "passed": student.passed,
        "causes": [cause._asdict() for cause in student.causes],
        "reason": reason(student),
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
    explained = {"timed-out" if cause in SLOW_CAUSES else "wrong" for cause in student.causes}
    firsts: dict[str, Trial] = {}
    for trial in student.trials:
        if trial.failed and trial.outcome not in explained:
            firsts.setdefault("format" if _fails_only_on_format(trial) else trial.outcome, trial)
    if "wrong" in firsts:
        firsts.pop("format", None)
    return firsts


def _fails_only_on_format(trial: Trial) -> bool:
    return trial.grade is not None and not has_wrong_words(trial)


def _describe(trial: Trial) -> str:
    what = trial.summary
    if trial.grade is not None and _fails_only_on_format(trial):
        what = f"right words, wrong format: {trial.grade.faults[0].message}"
    return f'case "{trial.case.name}": {what}'


def report_class(grade: ClassGrade) -> Report:
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column("Student", overflow="fold")
    table.add_column("Mark", justify="right", no_wrap=True)
    table.add_column("What went wrong", overflow="fold")
    for student in grade.students:
        slips = [cause.kind for cause in student.causes if student.trials]
        mark = Text(f"{student.mark:g}/{student.out_of:g}", "green" if student else "")
        trouble = ", ".join(slips) or reason(student)
        table.add_row(Text(printable(student.name), "bold"), mark, Text(printable(trouble)))
    yield table
    marks = [student.mark for student in grade.students]
    yield Text(
        f"\n{counted(len(marks), 'student')}, {sum(map(bool, grade.students)):,} with full marks. "
        f"The mean is {fmean(marks):.1f}, and the median {median(marks):g}."
    )
    if slips_by_count := grade.commonest_slips:
        yield Text("\nThe commonest slips", "bold cyan")
        yield from (_slip_line(grade, kind, count) for kind, count in slips_by_count)


def _slip_line(grade: ClassGrade, kind: str, count: int) -> Text:
    """Return a kind of cause with its count, and its message if all who have it have the same."""
    causes = (cause for student in grade.students if student.trials for cause in student.causes)
    messages = {cause.message for cause in causes if cause.kind == kind}
    meaning = f": {messages.pop()}" if len(messages) == 1 else ""
    return Text.assemble(f"{count:5,}  {kind}", (meaning, "dim"))


def report_student(student: StudentGrade) -> Report:
    """Yield a student's own feedback, which says nothing of what the hidden cases hold."""
    name, assignment = printable(student.name), printable(student.assignment.name)
    mark = f"{student.mark:g} out of {student.out_of:g}", "bold green" if student else "bold red"
    yield Text.assemble((name, "bold"), f", {assignment}: ", mark, "\n")
    if not student.trials:
        yield from _report_build(student)
        return
    pairs = list(zip(student.assignment.cases, student.trials, strict=False))
    lines = TrialLines()
    yield from (lines.line(trial) for each, trial in pairs if not each.hidden)
    if hidden := [trial.outcome == "passed" for each, trial in pairs if each.hidden]:
        yield Text(f"It passed {sum(hidden)} of the {counted(len(hidden), 'hidden case')}.")
    if explanations := list(_explanations(student)):
        yield Text("\nWhat went wrong", "bold cyan")
        yield from explanations
    if student.failures:
        yield Text()
    for number, trial in enumerate(student.failures, 1):
        yield from report_failure(f"Failure {number}", trial)


def _explanations(student: StudentGrade) -> Report:
    """Yield the causes, and a line for each way of failing that no failure below makes plain."""
    shown = {trial.outcome for trial in student.failures}
    for cause in student.causes:
        yield Text(f"  {as_sentence(printable(cause.message))}")
    for way in _unexplained(student):
        if way in _ADVICE:
            yield Text(f"  {_ADVICE[way]}")
        elif way not in shown:
            yield Text(f"  {_WITHOUT_DETAILS[way]}")


def _report_build(student: StudentGrade) -> Report:
    """Yield why the work cannot be run, and the start of what the compiler said."""
    lines = student.build_output.splitlines()[:_MAX_BUILD_LINES]
    for cause in student.causes:
        heading, _, error = cause.message.partition(': "')
        is_below = error != "" and any(error[:-1].removesuffix("...") in line for line in lines)
        yield Text(as_sentence(printable(heading if is_below else cause.message)))
    yield from (Text(f"  {printable(line.expandtabs()[:200])}", "dim") for line in lines)
