"""Builds, runs and marks one student's work, or a whole class's."""

import contextvars
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from bogglekit.formats.files import FilePath
from bogglekit.grading.assignments import DEFAULT, Assignment, AssignmentLike, as_assignment
from bogglekit.grading.building import Commands, build
from bogglekit.grading.cases import Case, lab3_cases, score_cases
from bogglekit.grading.causes import Cause
from bogglekit.grading.diagnosis import diagnose
from bogglekit.grading.running import Program, parse_command, symptoms
from bogglekit.grading.sandbox import Sandbox, has_bubblewrap
from bogglekit.grading.slowness import slow_causes
from bogglekit.grading.submissions import (
    Submission,
    SubmissionError,
    class_submissions,
    one_submission,
    unpack,
)
from bogglekit.grading.trials import SCORE, Trial
from bogglekit.support.cpu_count import threads_to_use
from bogglekit.support.deadline import Deadline
from bogglekit.support.messages import cause_of
from bogglekit.support.notes import note

_MIN_EVIDENCE = 8  # with fewer cases a slip could fit by chance, so ours are run too
_MAX_FAILURES = 4  # that are cut down and explained


@dataclass(frozen=True)
class StudentGrade:
    """One student's mark, and what went wrong. It is true if every case passed."""

    name: str
    assignment: Assignment
    trials: tuple[Trial, ...] = ()  # one for each of the assignment's cases, if it was built
    causes: tuple[Cause, ...] = ()
    failures: tuple[Trial, ...] = ()  # the smallest of each different kind that is not hidden
    build_output: str = ""  # if it did not build
    id: str | None = None  # the course system's
    review: str | None = None  # why a person should look at the work

    @property
    def mark(self) -> float | None:
        pairs = zip(self.assignment.cases, self.trials, strict=False)
        return round(sum(each.weight for each, trial in pairs if trial.outcome == "passed"), 6)

    @property
    def out_of(self) -> float:
        return self.assignment.out_of

    @property
    def passed(self) -> bool:
        return bool(self.trials) and all(trial.outcome == "passed" for trial in self.trials)

    def __bool__(self) -> bool:
        return self.passed


@dataclass(frozen=True)
class ClassGrade:
    """The grades of a class, in the order of the students' names."""

    students: tuple[StudentGrade, ...]
    system: str | None = None  # that the download is from, such as Canvas

    @property
    def commonest_slips(self) -> list[tuple[str, int]]:
        """Each kind of cause, with the number of students who have it."""
        return Counter(cause.kind for each in self.students for cause in each.causes).most_common()


def grade_class(
    path: FilePath,
    assignment: AssignmentLike = DEFAULT,
    *,
    build: str | None = None,
    program: str | Sequence[str] | None = None,
    threads: int | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> ClassGrade:
    """Mark each entry of a folder or a zip: a folder, a zip or a source file.

    `build` is a shell command, and `program` says how to run what it makes. `progress` gets the
    number of students who are marked, and of all the students.
    """
    submissions = class_submissions(path)
    marker = _Marker(path, assignment, build, program)
    with ThreadPoolExecutor(threads_to_use(threads)) as pool:
        try:
            # The context takes this thread's listener for notes to the others.
            futures = [
                pool.submit(contextvars.copy_context().run, marker.mark, each)
                for each in submissions
            ]
            if progress is not None:
                progress(0, len(futures))
            for done, future in enumerate(as_completed(futures), 1):
                future.result()
                if progress is not None:
                    progress(done, len(futures))
        finally:
            marker.deadline.expire_now()
    return ClassGrade(tuple(future.result() for future in futures))


def grade_submission(
    path: FilePath,
    assignment: AssignmentLike = DEFAULT,
    *,
    build: str | None = None,
    program: str | Sequence[str] | None = None,
) -> StudentGrade:
    """Mark one student's folder, zip or source file, as `grade_class` does."""
    submission = one_submission(path)
    return _Marker(path, assignment, build, program).mark(submission)


def unbuilt(name: str, assignment: Assignment, reason: str) -> StudentGrade:
    """Return the grade of work that cannot be run."""
    return StudentGrade(name, assignment, causes=(Cause("does-not-build", reason),))


class _Marker:
    def __init__(
        self,
        path: FilePath,
        assignment: AssignmentLike,
        build: str | None,
        program: str | Sequence[str] | None,
    ) -> None:
        self.deadline = Deadline(None)
        self._assignment = as_assignment(assignment)
        self._commands = Commands(build, None if program is None else parse_command(program))
        self._secrets = [Path(path), *self._assignment.files]
        if not has_bubblewrap():
            note(
                "bubblewrap (bwrap) does not work here, so there is no sandbox: students' code can "
                "read and change your files, and use the network"
            )

    def mark(self, submission: Submission) -> StudentGrade:
        self.deadline.check()
        name = unicodedata.normalize("NFC", submission.name)
        try:
            return self._build_and_test(name, submission)
        except (OSError, RecursionError) as error:  # as from folders that are nested without end
            reason = cause_of(error) if isinstance(error, OSError) else "they are nested too deeply"
            return unbuilt(name, self._assignment, f"its files cannot be handled: {reason}")

    def _build_and_test(self, name: str, submission: Submission) -> StudentGrade:
        with TemporaryDirectory(prefix="boggle-", ignore_cleanup_errors=True) as folder:
            sandbox = Sandbox(Path(folder).resolve(), self._secrets, self.deadline)
            try:
                unpack(submission, sandbox.folder)
                program = build(name, sandbox, self._assignment, self._commands)
            except SubmissionError as error:
                grade = unbuilt(name, self._assignment, str(error))
                return replace(grade, build_output=error.printed)
            return self._test(name, program)

    def _test(self, name: str, program: Program) -> StudentGrade:
        """The hidden cases come last, so that a program cannot keep one and show it in another."""
        cases = self._assignment.cases
        shown = sorted((each.case for each in cases if not each.hidden), key=lambda case: case.size)
        runs = program.run_cases([*shown, *(each.case for each in cases if each.hidden)])
        trials = [next(runs) for _ in shown]
        failures = tuple(map(program.shrink, _different_failures(trials)))
        trials += runs
        evidence = trials
        has_slip = any(t.given not in (None, program.task.right(t.case)) for t in trials)
        if len(cases) < _MIN_EVIDENCE and has_slip:
            evidence = [*trials, *program.run_cases(_small_cases(program.task.output == SCORE))]
        causes = *diagnose(evidence, program.task), *slow_causes(program, trials)
        # Only the failures keep their outputs and words, which are large.
        by_name = {t.case.name: replace(t, output=None, given=None) for t in trials}
        in_order = tuple(by_name[each.case.name] for each in cases)
        return StudentGrade(name, self._assignment, in_order, causes, failures)


@cache
def _small_cases(is_function: bool) -> list[Case]:
    return (score_cases if is_function else lab3_cases)(0)[:-1]


def _different_failures(trials: Sequence[Trial]) -> list[Trial]:
    """Return the smallest trials that between them show every symptom."""
    chosen: list[Trial] = []
    seen: set[str] = set()
    for trial in sorted(trials, key=lambda trial: trial.case.size):
        if trial.failed and not symptoms(trial) <= seen:
            chosen.append(trial)
            seen |= symptoms(trial)
    return chosen[:_MAX_FAILURES]
