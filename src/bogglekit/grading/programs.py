"""Grades a student's `lab3` program on every case, and shrinks its smallest failure."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from bogglekit.course.lab3 import lab3_lines
from bogglekit.formats.files import FilePath
from bogglekit.grading.cases import generate_cases
from bogglekit.grading.causes import Cause
from bogglekit.grading.failure_folder import new_folder
from bogglekit.grading.trials import Program, Trial
from bogglekit.solver import solve
from bogglekit.support.deadline import Deadline
from bogglekit.support.rng import seed_or_new
from bogglekit.support.writing import atomic_write

DEFAULT_SECONDS = 10.0

_MAX_HANGS = 2  # after which the other cases are skipped
_MAX_SHRINK_RUNS = 30


@dataclass(frozen=True)
class ProgramGrade:
    """The result of running a program on every case. It is true if every case passed."""

    trials: tuple[Trial, ...]
    smallest: Trial | None  # the smallest failure, with as few words as still show it
    seed: int

    @property
    def passed(self) -> bool:
        return self.smallest is None

    def __bool__(self) -> bool:
        return self.passed

    def keep(self, folder: FilePath) -> Path | None:
        """Write the smallest failure's files to a new folder, and return it; or None if all passed.

        The folder gets a number if its name is in use.
        """
        if self.smallest is None:
            return None
        case, kept = self.smallest.case, new_folder(Path(folder))
        rows = [[tile.lower() for tile in row] for row in case.rows]
        expected = "".join(lab3_lines(rows, solve(rows, case.words)))
        texts = {"dictionary": case.dictionary, "board": case.board, "expected": expected}
        files = {name: text.encode() for name, text in texts.items()}
        for name, data in (files | {"output": self.smallest.output}).items():
            if data is not None:
                with atomic_write(str(kept / f"{name}.txt")) as file:
                    file.write(data)
        return kept


def grade_program(
    command: str | Sequence[str],
    *,
    seed: int | None = 0,
    time_limit: float = DEFAULT_SECONDS,
    progress: Callable[[Trial], None] | None = None,
) -> ProgramGrade:
    """Run a `lab3` program on the generated cases, and return its grade.

    In the command, `{dictionary}`, `{board}` and `{output}` stand for the files. With none of them,
    the three go at the end. The time limit is for each run. The same seed gives the same cases.
    """
    seed, program = seed_or_new(seed), Program(command, Deadline(time_limit).seconds)
    trials: list[Trial] = []
    for case in generate_cases(seed):
        hangs = sum(trial.outcome == "timed-out" for trial in trials)
        skipped = Trial(case, "skipped", f"it has hung {hangs} times")
        trials.append(program.run_case(case) if hangs < _MAX_HANGS else skipped)
        if progress is not None:
            progress(trials[-1])
    failures = [trial for trial in trials if trial.failed]
    smallest = min(failures, key=lambda trial: trial.case.size, default=None)
    if smallest is not None:
        smallest = _shrink(smallest, program)
        if smallest.grade is not None:
            grade = replace(smallest.grade, causes=_likeliest_causes(failures))
            smallest = replace(smallest, grade=grade)
    return ProgramGrade(tuple(trials), smallest, seed)


def _likeliest_causes(failures: list[Trial]) -> tuple[Cause, ...]:
    """Return the causes of the largest failure that has any, if most of the failures have some.

    A large case shows a pattern better than the few words that are left of a small one. A pattern
    that most failures lack is taken for coincidence.
    """
    largest_first = sorted(failures, key=lambda trial: trial.case.size, reverse=True)
    grades = [trial.grade for trial in largest_first if trial.grade is not None]
    causes = [grade.causes for grade in grades if grade.causes]
    return causes[0] if 2 * len(causes) > len(failures) else ()


def _shrink(trial: Trial, program: Program) -> Trial:
    """Return a trial that fails in the same way with a smaller dictionary, if one is found.

    It drops ever smaller chunks of the dictionary, and keeps each cut that leaves the outcome the
    same.
    """
    words, runs = trial.case.words, 0
    chunk = len(words) // 2 if trial.outcome in ("wrong", "crashed") else 0
    while chunk > 0:
        at = 0
        while at < len(words) and chunk < len(words) and runs < _MAX_SHRINK_RUNS:
            fewer = words[:at] + words[at + chunk :]
            smaller = program.run_case(trial.case.with_words(fewer))
            runs += 1 + int(5 * smaller.seconds)  # a slow program gets fewer runs
            if smaller.outcome == trial.outcome:
                trial, words = smaller, fewer
            else:
                at += chunk
        chunk //= 2
    return trial
