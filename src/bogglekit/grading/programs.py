"""Grades a student's `lab3` program on every case, and shrinks its smallest failure."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from bogglekit.formats.files import FilePath
from bogglekit.grading.case_files import new_folder, write_case
from bogglekit.grading.cases import lab3_cases
from bogglekit.grading.causes import Cause
from bogglekit.grading.diagnosis import diagnose
from bogglekit.grading.processes import run_program
from bogglekit.grading.running import Program, parse_command
from bogglekit.grading.slowness import slow_causes
from bogglekit.grading.trials import BOARD_AND_WORDS, Task, Trial
from bogglekit.rules import Rules
from bogglekit.support.deadline import Deadline
from bogglekit.support.rng import seed_or_new

DEFAULT_SECONDS = 10.0

_LAB3 = Task(BOARD_AND_WORDS, Rules())


@dataclass(frozen=True)
class ProgramGrade:
    """The result of running a program on every case. It is true if every case passed."""

    trials: tuple[Trial, ...]
    smallest: Trial | None  # the smallest failure, with as few words as still show it
    seed: int
    causes: tuple[Cause, ...] = ()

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
        kept = new_folder(Path(folder))
        write_case(kept, self.smallest.case, _LAB3, self.smallest.output)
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
    seed = seed_or_new(seed)
    program = Program(parse_command(command), _LAB3, Deadline(time_limit).seconds, run_program)
    trials: list[Trial] = []
    for trial in program.run_cases(lab3_cases(seed)):
        trials.append(trial)
        if progress is not None:
            progress(trial)
    failures = [trial for trial in trials if trial.failed]
    if not failures:
        return ProgramGrade(tuple(trials), None, seed)
    slips = diagnose(trials, _LAB3)
    smallest = program.shrink(min(failures, key=lambda trial: trial.case.size))
    return ProgramGrade(
        tuple(_with_causes(trial, slips) for trial in trials),
        _with_causes(smallest, slips),
        seed,
        (*slips, *slow_causes(program, trials)),
    )


def _with_causes(trial: Trial, causes: tuple[Cause, ...]) -> Trial:
    if trial.grade is None or not trial.failed:
        return trial
    return replace(trial, grade=replace(trial.grade, causes=causes))
