"""Builds, runs and marks one student's work, or a whole class's."""

import contextvars
import hashlib
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

from bogglekit.formats.files import FilePath
from bogglekit.grading import misfits
from bogglekit.grading.archives import is_archive, is_other_archive
from bogglekit.grading.assignments import DEFAULT, Assignment, AssignmentLike, as_assignment
from bogglekit.grading.building import Builder, Commands
from bogglekit.grading.causes import Cause
from bogglekit.grading.examining import MEMORISED, examine
from bogglekit.grading.marks import ClassGrade, StudentGrade
from bogglekit.grading.processes import MarkingError
from bogglekit.grading.recipes import Tools, Work, likeliest_starts, recipe_for
from bogglekit.grading.running import parse_command
from bogglekit.grading.sandbox import Isolation, Sandbox, isolation_here
from bogglekit.grading.scratch import free_bytes, scratch_folder
from bogglekit.grading.sources import Sources, read_sources
from bogglekit.grading.submissions import (
    Submission,
    SubmissionError,
    one_submission,
    read_class,
    unpack,
)
from bogglekit.grading.trials import SCORE
from bogglekit.grading.usage import MAX_FOLDER_BYTES
from bogglekit.support.cpu_count import threads_to_use
from bogglekit.support.deadline import Deadline
from bogglekit.support.messages import cause_of, listed, printable
from bogglekit.support.notes import note

_ROOM_FOR_EACH_THREAD = 2 * MAX_FOLDER_BYTES  # so that no student's files can crowd out another's
_MAX_PROGRAMS_NAMED = 3


def grade_class(
    path: FilePath,
    assignment: AssignmentLike = DEFAULT,
    *,
    build: str | None = None,
    program: str | Sequence[str] | None = None,
    no_sandbox: bool = False,
    run_as: str | None = None,
    threads: int | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> ClassGrade:
    """Mark each student's work in a folder or an archive, such as a course system's download.

    `build` is a shell command, and `program` says how to run what it makes. Raise `BoggleError` if
    there is no sandbox, unless `no_sandbox` is true. `run_as` names a user to run the code as.
    `progress` gets the number of students who are marked, and of all the students.
    """
    (submissions, system), loaded = read_class(path), as_assignment(assignment)
    if system is not None:
        note(f"this is a download from {system}")
    isolation = isolation_here(no_sandbox=no_sandbox, run_as=run_as, is_one_student=False)
    threads = min(threads_to_use(threads), max(1, free_bytes() // _ROOM_FOR_EACH_THREAD))
    with _marker(path, loaded, build, program, isolation) as marker:
        grades = marker.mark_together(submissions, threads, progress or (lambda *_: None))
        # Work that met a full disk or no memory may have met another student's, so it goes alone.
        students = (
            grade if grade.is_marked or threads == 1 else marker.mark(submission)
            for grade, submission in zip(grades, submissions, strict=True)
        )
        return ClassGrade(tuple(students), system)


def grade_submission(
    path: FilePath,
    assignment: AssignmentLike = DEFAULT,
    *,
    build: str | None = None,
    program: str | Sequence[str] | None = None,
    no_sandbox: bool = False,
    run_as: str | None = None,
) -> StudentGrade:
    """Mark one student's folder, archive or source file, as `grade_class` does."""
    submission, loaded = one_submission(path), as_assignment(assignment)
    isolation = isolation_here(no_sandbox=no_sandbox, run_as=run_as, is_one_student=True)
    with _marker(path, loaded, build, program, isolation) as marker:
        return marker.mark(submission)


def unbuilt(name: str, assignment: Assignment, reason: str) -> StudentGrade:
    """Return the grade of work that cannot be run, by its own fault."""
    return StudentGrade(name, assignment, causes=(Cause("does-not-build", reason),))


@contextmanager
def _marker(
    path: FilePath,
    assignment: Assignment,
    build: str | None,
    program: str | Sequence[str] | None,
    isolation: Isolation,
) -> Iterator["_Marker"]:
    commands = Commands(build, None if program is None else parse_command(program))
    with ExitStack() as stack:
        tools = Tools()
        if isolation.user is not None:
            tools = tools.copied_to(stack.enter_context(scratch_folder()))
        yield _Marker(assignment, commands, isolation, tools, [Path(path), *assignment.files])


class _Marker:
    def __init__(
        self,
        assignment: Assignment,
        commands: Commands,
        isolation: Isolation,
        tools: Tools,
        secrets: list[Path],
    ) -> None:
        self._assignment = assignment
        self._is_function = assignment.task.output == SCORE
        self._commands = commands
        self._isolation = isolation
        self._tools = tools
        self._secrets = secrets
        self._deadline = Deadline(None)  # which Ctrl-C brings forward, to stop every thread

    def mark_together(
        self, submissions: Sequence[Submission], threads: int, progress: Callable[[int, int], None]
    ) -> list[StudentGrade]:
        with ThreadPoolExecutor(threads) as pool:
            try:
                # The context takes this thread's listener for notes to the others.
                futures = [
                    pool.submit(contextvars.copy_context().run, self.mark, each)
                    for each in submissions
                ]
                progress(0, len(futures))
                for done, _ in enumerate(as_completed(futures), 1):
                    progress(done, len(futures))
            except BaseException:
                self._deadline.expire_now()
                raise
        return [future.result() for future in futures]

    def mark(self, submission: Submission) -> StudentGrade:
        """Return the grade. Any fault that is not the student's leaves the work unmarked."""
        self._deadline.check()
        name = unicodedata.normalize("NFC", submission.name)
        try:
            with scratch_folder() as folder:
                grade = self._mark_in(folder, name, submission)
        except Exception as error:  # one student's work must not end the marking of the rest
            self._deadline.check()
            reason = f"it was not marked: {_describe(error)}"
            causes = (Cause("not-marked", reason),)
            grade = StudentGrade(name, self._assignment, (), causes, review=reason, is_marked=False)
        reviews = filter(None, (submission.review, grade.review))
        return replace(grade, id=submission.id, review="; ".join(reviews) or None)

    def _mark_in(self, folder: Path, name: str, submission: Submission) -> StudentGrade:
        assignment, sources, starts = self._assignment, Sources(), []
        try:
            unpack(submission, folder)
            seed = _digest(folder)
            sandbox = Sandbox(folder, self._isolation, self._secrets, self._deadline)
            builder = Builder(sandbox, assignment, self._commands, self._tools)
            sources = read_sources(folder, self._tools.header_names() if self._is_function else ())
            if self._commands.build is not None:
                built = builder.by_command(self._commands.build)
            elif starts := likeliest_starts(sources, is_function=self._is_function):
                work = Work(folder, sources, assignment.limits, self._tools)
                built = builder.by_recipe(
                    recipe_for(starts[0], work, is_function=self._is_function)
                )
            elif any(is_archive(p.name) or is_other_archive(p.name) for p in folder.rglob("*")):
                raise MarkingError("unpack it yourself, and mark that folder")
            else:
                program = "a C++, Java or Python program"
                wanted = "a function scoreBoard in C++ or Python" if self._is_function else program
                grade = unbuilt(name, assignment, f"none of its files has {wanted}")
                return self._reviewed(replace(grade, review=grade.causes[0].message), sources, [])
        except SubmissionError as error:
            grade = replace(unbuilt(name, assignment, str(error)), build_output=error.printed)
            if not (sources or submission.review):  # a person may be able to open what we cannot
                grade = replace(grade, review=str(error))
            return self._reviewed(grade, sources, starts)
        trials, causes, failures = examine(built, assignment, seed)
        gives_nothing = not any(trial.given for trial in trials) and any(t.failed for t in trials)
        review = "it builds, and never gives an answer" if gives_nothing else None
        review = MEMORISED.message if MEMORISED in causes else review
        # Only the failures keep their outputs and words, which are large.
        trials = tuple(replace(trial, output=None, given=None) for trial in trials)
        grade = StudentGrade(name, assignment, trials, causes, failures, review=review)
        grade = replace(grade, warnings=built.warnings)
        return self._reviewed(grade, sources if gives_nothing else Sources(), starts)

    def _reviewed(self, grade: StudentGrade, sources: Sources, starts: list[str]) -> StudentGrade:
        """Return the grade with any reason that work which gave nothing may not be at fault."""
        said = " ".join([grade.build_output, *(trial.message for trial in grade.failures)])
        misfit = misfits.other_assignment(sources, is_function=self._is_function)
        if misfit is not None:  # its errors and crashes are beside the point
            grade = replace(grade, causes=(misfit,), failures=(), build_output="")
        elif misfit := misfits.missing_library(said):
            grade = replace(grade, causes=(misfit,))
        elif grade.trials and not self._is_function:
            grade = replace(grade, causes=(*grade.causes, *misfits.unread_arguments(sources)))
        reviews = [misfit.message if misfit else grade.review]
        if len(starts) > 1:
            others = listed(starts[1:][:_MAX_PROGRAMS_NAMED], "or")
            reviews.append(f"it has several programs, and {starts[0]} was marked, not {others}")
        return replace(grade, review=printable("; ".join(filter(None, reviews))) or None)


def _digest(folder: Path) -> int:
    """Return a seed that the same files always give, and that their author cannot know first."""
    files = (path.read_bytes() for path in folder.rglob("*") if path.is_file())
    digests = sorted(hashlib.sha256(content).digest() for content in files)
    return int.from_bytes(hashlib.sha256(b"".join(digests)).digest()[:7])


def _describe(error: Exception) -> str:
    if isinstance(error, MarkingError):
        return str(error)
    if isinstance(error, OSError):
        return f"this machine could not handle its files ({cause_of(error)})"
    return printable(f"bogglekit failed with {error!r}"[:300])
