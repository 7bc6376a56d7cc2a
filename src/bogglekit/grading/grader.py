"""Builds, runs and grades one student's work, or a whole class's."""

import contextvars
import hashlib
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from bogglekit.formats.files import FilePath
from bogglekit.grading import misfits
from bogglekit.grading.archives import is_archive, is_other_archive
from bogglekit.grading.assignments import DEFAULT, Assignment, AssignmentLike, as_assignment
from bogglekit.grading.building import Builder, Built, Commands
from bogglekit.grading.examining import MEMORISED, examine
from bogglekit.grading.marks import ClassGrade, StudentGrade
from bogglekit.grading.processes import MachineError, free_bytes, scratch_folder
from bogglekit.grading.recipes import Tools, Work, ranked_starts, recipe_for
from bogglekit.grading.running import has_right_answer, parse_command
from bogglekit.grading.sandbox import Isolation, Sandbox, isolation_here
from bogglekit.grading.slips import Cause
from bogglekit.grading.sources import Sources, read_sources
from bogglekit.grading.students import Submission
from bogglekit.grading.submissions import SubmissionError, one_submission, read_class, unpack
from bogglekit.grading.trials import SCORE
from bogglekit.grading.usage import MAX_FOLDER_BYTES
from bogglekit.search_settings import threads_to_use
from bogglekit.support.deadline import Deadline
from bogglekit.support.messages import cause_of, listed, printable
from bogglekit.support.notes import note

_ROOM_FOR_EACH_THREAD = 2 * MAX_FOLDER_BYTES  # so that no student's files can crowd out another's
_POLL_SECONDS = 0.2  # on Windows, Ctrl-C does not end a wait
_MAX_PROGRAMS = 3  # of one student, that are tried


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
    """Grade each student's work in a folder or an archive, such as a course system's download.

    `build` is a shell command, and `program` says how to run what it makes. Raise `BoggleError` if
    there is no sandbox, unless `no_sandbox` is true. `run_as` names a user to run the code as.
    `progress` gets the number of students who are graded, and of all the students.
    """
    (submissions, system), loaded = read_class(path), as_assignment(assignment)
    if system is not None:
        note(f"this is a download from {system}")
    isolation = isolation_here(no_sandbox=no_sandbox, run_as=run_as, is_one_student=False)
    threads = min(threads_to_use(threads), max(1, free_bytes() // _ROOM_FOR_EACH_THREAD))
    with _grader(path, loaded, build, program, isolation) as grader:
        grades = grader.grade_together(submissions, threads, progress or (lambda *_: None))
        # Work that met a full disk or no memory may have met another student's, so it goes alone.
        students = (
            grade if grade.has_mark or threads == 1 else grader.grade(submission)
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
    """Grade one student's folder, archive or source file, as `grade_class` does."""
    submission, loaded = one_submission(path), as_assignment(assignment)
    isolation = isolation_here(no_sandbox=no_sandbox, run_as=run_as, is_one_student=True)
    with _grader(path, loaded, build, program, isolation) as grader:
        return grader.grade(submission)


def unbuilt(name: str, assignment: Assignment, reason: str) -> StudentGrade:
    """Return the grade of work that cannot be run, by its own fault."""
    return StudentGrade(name, assignment, causes=(Cause("does-not-build", reason),))


@contextmanager
def _grader(
    path: FilePath,
    assignment: Assignment,
    build: str | None,
    program: str | Sequence[str] | None,
    isolation: Isolation,
) -> Iterator["_Grader"]:
    commands = Commands(build, None if program is None else parse_command(program))
    with ExitStack() as stack:
        tools = Tools()
        if isolation.user is not None:
            tools = tools.copied_to(stack.enter_context(scratch_folder()))
        yield _Grader(assignment, commands, isolation, tools, [Path(path), *assignment.files])


class _Grader:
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

    def grade_together(
        self, submissions: Sequence[Submission], threads: int, progress: Callable[[int, int], None]
    ) -> list[StudentGrade]:
        with ThreadPoolExecutor(threads) as pool:
            try:
                # The context takes this thread's listener for notes to the others.
                futures = [
                    pool.submit(contextvars.copy_context().run, self.grade, each)
                    for each in submissions
                ]
                progress(done := 0, len(futures))
                while done < len(futures):
                    ended, _ = wait(futures, _POLL_SECONDS)
                    while done < len(ended):
                        progress(done := done + 1, len(futures))
            except BaseException:
                self._deadline.expire_now()
                raise
        return [future.result() for future in futures]

    def grade(self, submission: Submission) -> StudentGrade:
        """Return the grade. Any fault that is not the student's leaves the work ungraded."""
        self._deadline.check()
        name = unicodedata.normalize("NFC", submission.name)
        try:
            grade = self._best_grade(name, submission)
        except Exception as error:  # one student's work must not end the grading of the rest
            self._deadline.check()
            reason = f"it was not graded: {_describe(error)}"
            causes = (Cause("not-graded", reason),)
            grade = StudentGrade(
                name, self._assignment, (), causes, reviews=(reason,), has_mark=False
            )
        reviews = tuple(filter(None, (submission.review, *grade.reviews)))
        return replace(grade, id=submission.id, reviews=reviews)

    def _best_grade(self, name: str, submission: Submission) -> StudentGrade:
        """Grade the likeliest program. If it fails, try those as likely; if it gets 0, any."""
        best, ranks = self._grade_program(name, submission, None)
        if not ranks:
            return best
        starts = [start for rank in ranks for start in rank][:_MAX_PROGRAMS]
        chosen = starts[0]
        for start in starts[1:]:
            if not best.passed and (start in ranks[0] or not best.mark):
                with suppress(MachineError):  # the likeliest could be graded
                    grade, _ = self._grade_program(name, submission, start)
                    if (grade.mark or 0) > (best.mark or 0):
                        best, chosen = grade, start
        if len(ranks[0]) == 1 and chosen == starts[0]:
            return best
        others = listed([start for start in starts if start != chosen], "or")
        review = printable(f"it has several programs, and {chosen} was graded, not {others}")
        return replace(best, reviews=(*best.reviews, review))

    def _grade_program(
        self, name: str, submission: Submission, start: str | None
    ) -> tuple[StudentGrade, list[list[str]]]:
        """Return the grade of the program in one file, or of the likeliest; and `ranked_starts`.

        Each gets a new folder, so that none can leave a hidden case for the next to show.
        """
        sources, ranks = Sources(), list[list[str]]()
        with scratch_folder() as folder:
            try:
                unpack(submission, folder)
                seed = _digest(folder)
                sources = read_sources(
                    folder, self._tools.header_names() if self._is_function else ()
                )
                if self._commands.build is None:
                    ranks = ranked_starts(sources, is_function=self._is_function)
                built = self._build(folder, sources, start or (ranks[0][0] if ranks else None))
            except SubmissionError as error:
                grade = unbuilt(name, self._assignment, str(error))
                # With no program to blame, a person may find the work where we could not.
                is_lost = not (ranks or submission.review or error.printed)
                grade = replace(
                    grade,
                    build_output=error.printed,
                    quoted_line=error.quoted_line,
                    reviews=(str(error),) if is_lost else (),
                )
                return self._with_misfit(grade, sources), ranks
            trials, causes, failures = examine(built, self._assignment, seed)
        answered = [trial for trial in trials if trial.given]
        gives_nothing = (
            10 * len(answered) < len(trials)
            and not any(map(has_right_answer, answered))
            and any(trial.failed for trial in trials)
        )
        reviews = ("it builds, and hardly ever gives an answer",) if gives_nothing else ()
        reviews = (MEMORISED.message,) if MEMORISED in causes else reviews
        # Only the failures keep their outputs and words, which are large.
        trials = tuple(replace(trial, output=None, given=None) for trial in trials)
        grade = StudentGrade(
            name,
            self._assignment,
            trials,
            causes,
            failures,
            reviews=reviews,
            warnings=built.warnings,
        )
        return self._with_misfit(grade, sources) if gives_nothing else grade, ranks

    def _build(self, folder: Path, sources: Sources, start: str | None) -> Built:
        sandbox = Sandbox(folder, self._isolation, self._secrets, self._deadline)
        builder = Builder(sandbox, self._assignment, self._commands, self._tools)
        if self._commands.build is not None:
            return builder.by_command(self._commands.build)
        if start is not None:
            work = Work(folder, sources, self._assignment.limits, self._tools)
            return builder.by_recipe(recipe_for(start, work, is_function=self._is_function))
        if any(is_archive(path.name) or is_other_archive(path.name) for path in folder.rglob("*")):
            raise MachineError("unpack it yourself, and grade that folder")
        if self._is_function:
            raise SubmissionError("none of its files has a function scoreBoard in C++ or Python")
        raise SubmissionError("none of its files has a C++, Java or Python program")

    def _with_misfit(self, grade: StudentGrade, sources: Sources) -> StudentGrade:
        """Return the grade of work that gave nothing, with any cause that its source shows."""
        if other := misfits.other_assignment(sources, is_function=self._is_function):
            # Its errors and crashes are beside the point.
            return replace(
                grade,
                causes=(other,),
                reviews=(other.message,),
                failures=(),
                build_output="",
                quoted_line=None,
            )
        said = " ".join([grade.build_output, *(trial.message for trial in grade.failures)])
        if missing := misfits.missing_library(said):
            return replace(grade, causes=(missing,), reviews=(missing.message,), quoted_line=None)
        if grade.trials and not self._is_function:
            return replace(grade, causes=(*grade.causes, *misfits.unread_arguments(sources)))
        return grade


def _digest(folder: Path) -> int:
    """Return a seed that the same files always give, and that their author cannot know first."""
    files = (path.read_bytes() for path in folder.rglob("*") if path.is_file())
    digests = sorted(hashlib.sha256(content).digest() for content in files)
    return int.from_bytes(hashlib.sha256(b"".join(digests)).digest()[:7])


def _describe(error: Exception) -> str:
    if isinstance(error, MachineError):
        return str(error)
    if isinstance(error, OSError):
        return f"this machine could not handle its files ({cause_of(error)})"
    return printable(f"bogglekit failed with {error!r}"[:300])
