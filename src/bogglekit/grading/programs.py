"""Grades a program that is already built. It runs on an assignment's cases, with no sandbox."""

import hashlib
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from bogglekit.formats.files import FilePath
from bogglekit.grading.assignments import DEFAULT, Assignment
from bogglekit.grading.building import Built
from bogglekit.grading.examining import examine
from bogglekit.grading.output_files import new_folder, write_case
from bogglekit.grading.processes import RunResult
from bogglekit.grading.running import Program, parse_command
from bogglekit.grading.slips import Cause
from bogglekit.grading.slowness import SLOW_CAUSES
from bogglekit.grading.trials import BOARD_AND_WORDS, Task, Trial
from bogglekit.grading.usage import run_within
from bogglekit.rules import Rules
from bogglekit.support.deadline import Deadline
from bogglekit.support.rng import seed_or_new


@dataclass(frozen=True)
class ProgramGrade:
    """The result of running a program on every case. It is true if every case passed."""

    trials: tuple[Trial, ...]
    smallest: Trial | None  # the smallest failure, with as few words as still show it
    seed: int
    causes: tuple[Cause, ...] = ()
    task: Task = field(default=Task(BOARD_AND_WORDS, Rules()), repr=False)

    @property
    def passed(self) -> bool:
        return not any(trial.failed for trial in self.trials)

    def __bool__(self) -> bool:
        return self.passed

    def keep(self, folder: FilePath) -> Path | None:
        """Write the smallest failure's files to a new folder, and return it, if there is one.

        The folder gets a number if its name is in use.
        """
        if self.smallest is None:
            return None
        kept = new_folder(Path(folder))
        write_case(kept, self.smallest.case, self.task, self.smallest.output)
        return kept


def grade_program(
    command: str | Sequence[str],
    *,
    assignment: FilePath = DEFAULT,
    seed: int | None = 0,
    time_limit: float | None = None,
    progress: Callable[[Trial], None] | None = None,
) -> ProgramGrade:
    """Run a program on an assignment's cases, and return its grade.

    In the command, `{dictionary}`, `{board}` and `{output}` stand for the files. With none of them,
    the three go at the end. The time limit is on each run's CPU time, and by default is the
    assignment's. The same seed gives the same cases.
    """
    arguments, seed = parse_command(command), seed_or_new(seed)
    loaded = Assignment.load(assignment, seed=seed or None).with_cpu_seconds(time_limit)

    def run(arguments: Sequence[str], output: Path, seconds: float) -> RunResult:
        limits = loaded.limits._replace(cpu_seconds=seconds)
        return run_within(limits, arguments, output, [output.parent], Deadline(None))

    built = Built(Program(arguments, loaded.task, loaded.limits.cpu_seconds, run))
    trials, causes, failures = examine(
        built, loaded, _digest(arguments), progress or (lambda _: None)
    )
    slips = tuple(cause for cause in causes if cause not in SLOW_CAUSES)
    return ProgramGrade(
        tuple(_with_causes(trial, slips) for trial in trials),
        _with_causes(failures[0], slips) if failures else None,
        seed,
        causes,
        loaded.task,
    )


def _digest(arguments: Sequence[str]) -> int:
    """Return a seed from the files that a command names, which the same program always gives."""
    digest = hashlib.sha256()
    for path in filter(os.path.isfile, arguments):
        with suppress(OSError), open(path, "rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return int.from_bytes(digest.digest()[:7])


def _with_causes(trial: Trial, causes: tuple[Cause, ...]) -> Trial:
    if trial.grade is None or not trial.failed:
        return trial
    return replace(trial, grade=replace(trial.grade, causes=causes))
