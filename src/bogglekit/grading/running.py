"""Runs a program on cases, and cuts a failing case down."""

import os
import shlex
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from bogglekit.errors import BoggleError
from bogglekit.grading.cases import Case
from bogglekit.grading.processes import RunResult, scratch_folder
from bogglekit.grading.trials import Task, Trial

FILE_NAMES = ("dictionary", "board", "output")

_MAX_HANGS = 2  # after which the other cases are skipped
_MAX_SHRINK_RUNS = 30

# Takes a command, its output file and its limit in seconds.
Runner = Callable[[Sequence[str], Path, float], RunResult]


class Program(NamedTuple):
    """A command with placeholders for the three files, and the way to run it."""

    arguments: Sequence[str]
    task: Task
    seconds: float  # for each run
    run: Runner

    def run_case(self, case: Case, seconds: float | None = None) -> Trial:
        """Run the program with the case's files in a new folder, and judge what it writes."""
        with scratch_folder() as folder:
            paths = {name: folder / f"{name}.txt" for name in FILE_NAMES}
            paths["dictionary"].write_bytes(case.dictionary.encode())
            paths["board"].write_bytes(case.board.encode())
            result = self.run(
                with_files(self.arguments, paths), paths["output"], seconds or self.seconds
            )
            if result.has_exited:  # as after `return 1`, or a wait for Enter that has no keyboard
                ended = RunResult("finished", "", result.seconds)
                trial = self.task.judge(case, ended, paths["output"])
                if trial.output and has_right_answer(trial):
                    return trial
            return self.task.judge(case, result, paths["output"])

    def run_cases(self, cases: Iterable[Case], hangs: int = 0) -> Iterator[Trial]:
        """Yield each case's trial. `hangs` is the number of earlier runs that ran out of time."""
        for case in cases:
            if hangs >= _MAX_HANGS:
                yield Trial(case, "skipped", f"it has run out of time {hangs} times")
            else:
                yield (trial := self.run_case(case))
                hangs += trial.outcome == "timed-out"

    def shrink(self, trial: Trial) -> Trial:
        """Return a trial that fails in the same way with a smaller dictionary, if one is found.

        It drops ever smaller chunks of the dictionary, and keeps each cut that fails alike.
        """
        words, runs = trial.case.words, 0
        chunk = len(words) // 2 if trial.outcome in ("wrong", "crashed") else 0
        while chunk > 0:
            at = 0
            while at < len(words) and chunk < len(words) and runs < _MAX_SHRINK_RUNS:
                fewer = words[:at] + words[at + chunk :]
                smaller = self.run_case(trial.case.with_words(fewer))
                runs += 1 + int(5 * smaller.seconds)  # a slow program gets fewer runs
                if smaller.outcome == trial.outcome and symptoms(smaller) <= symptoms(trial):
                    trial, words = smaller, fewer
                else:
                    at += chunk
            chunk //= 2
        return trial


def has_right_answer(trial: Trial) -> bool:
    """Return whether the score or the words are right, whatever their format."""
    grade = trial.grade
    return trial.outcome == "passed" or (grade is not None and not (grade.missing or grade.extra))


def symptoms(trial: Trial) -> frozenset[str]:
    """Return what tells one way of failing from another."""
    if (grade := trial.grade) is None:
        return frozenset([trial.outcome])
    counts = {"missing": grade.missing, "extra": grade.extra}
    faults = (fault.kind for fault in grade.faults if fault.kind != "spaces")
    return frozenset([*(kind for kind, words in counts.items() if words), *faults])


def with_files(arguments: Sequence[str], paths: dict[str, Path]) -> list[str]:
    """Return the arguments with a path in place of each placeholder."""
    for name, path in paths.items():
        arguments = [argument.replace(f"{{{name}}}", str(path)) for argument in arguments]
    return list(arguments)


def split_command(command: str) -> list[str]:
    """Return a command's words, or raise `ValueError`. On Windows a backslash escapes nothing."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if os.name == "nt":
        words.escape = ""
    return list(words)


def parse_command(command: str | Sequence[str]) -> list[str]:
    """Return a command's arguments. With no placeholders, the three files go at the end."""
    try:
        command = split_command(command) if isinstance(command, str) else command
    except ValueError as error:
        raise BoggleError(f"the program's command cannot be read: {str(error).lower()}") from None
    if not (arguments := list(map(str, command))):
        raise BoggleError("the program's command is empty")
    absent = [f"{{{name}}}" for name in FILE_NAMES if f"{{{name}}}" not in " ".join(arguments)]
    if 0 < len(absent) < len(FILE_NAMES):
        raise BoggleError(f"the program's command has no {absent[0]}")
    if operator := next((each for each in arguments if each in ("<", ">", "|", "&&")), None):
        raise BoggleError(f"the program's command has {operator}, but is run without a shell")
    return arguments + absent
