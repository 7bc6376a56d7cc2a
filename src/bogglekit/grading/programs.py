"""Grading someone's `lab3` program by running it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from bogglekit.course.lab3 import lab3_lines
from bogglekit.formats.files import FilePath
from bogglekit.grading.cases import cases
from bogglekit.grading.causes import Cause
from bogglekit.grading.failure_folder import new_folder
from bogglekit.grading.trials import Program, Trial
from bogglekit.solver import solve
from bogglekit.support.deadline import Deadline
from bogglekit.support.rng import seed_or_new
from bogglekit.support.writing import atomic_write

DEFAULT_SECONDS = 10.0

_MOST_HANGS = 2  # after which the other cases are skipped
_SHRINKING_RUNS = 30


@dataclass(frozen=True)
class ProgramGrade:
    """It is true if every case passed."""

    trials: tuple[Trial, ...]
    smallest: Trial | None  # the smallest failure, with as few words as still show it
    seed: int

    @property
    def passed(self) -> bool:
        return self.smallest is None

    def __bool__(self) -> bool:
        return self.passed

    def keep(self, folder: FilePath) -> Path | None:
        """Writes the smallest failure to a new folder, numbered if that name is taken."""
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
    """In the command, `{dictionary}`, `{board}` and `{output}` stand for the files. With none of
    them, the three go at the end. The time limit is for each run, and a seed names the cases.
    """
    seed, program = seed_or_new(seed), Program(command, Deadline(time_limit).seconds)
    trials: list[Trial] = []
    for case in cases(seed):
        hangs = sum(trial.outcome == "timed-out" for trial in trials)
        skipped = Trial(case, "skipped", f"it has hung {hangs} times")
        trials.append(program.attempt(case) if hangs < _MOST_HANGS else skipped)
        if progress is not None:
            progress(trials[-1])
    failures = [trial for trial in trials if trial.failed]
    smallest = min(failures, key=lambda trial: trial.case.size, default=None)
    if smallest is not None and (smallest := _shrunk(smallest, program)).grade is not None:
        smallest = replace(smallest, grade=replace(smallest.grade, causes=_likeliest(failures)))
    return ProgramGrade(tuple(trials), smallest, seed)


def _likeliest(failures: list[Trial]) -> tuple[Cause, ...]:
    """A large case shows a pattern better than the few words that are left of a small one.
    Unless most of the failures show one, it is rng.
    """
    largest_first = sorted(failures, key=lambda trial: trial.case.size, reverse=True)
    causes = [() if trial.grade is None else trial.grade.causes for trial in largest_first]
    return next(filter(None, causes)) if 2 * sum(map(bool, causes)) > len(causes) else ()


def _shrunk(trial: Trial, program: Program) -> Trial:
    """Drops ever smaller parts of the dictionary, so long as the program fails in the same way."""
    words, runs = trial.case.words, 0
    part = len(words) // 2 if trial.outcome in ("wrong", "crashed") else 0
    while part > 0:
        at = 0
        while at < len(words) > part and runs < _SHRINKING_RUNS:
            fewer = words[:at] + words[at + part :]
            smaller = program.attempt(trial.case.with_words(fewer))
            runs += 1 + int(5 * smaller.seconds)  # so that a slow program is not waited for long
            if smaller.outcome == trial.outcome:
                trial, words = smaller, fewer
            else:
                at += part
        part //= 2
    return trial
