"""Grading someone's `lab3` program by running it."""

import os
import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from bogglekit.board import Board
from bogglekit.course.lab3 import lab3_lines
from bogglekit.engine.interface import Search
from bogglekit.errors import BoggleError
from bogglekit.formats.files import FilePath
from bogglekit.formats.whitespace import normalize
from bogglekit.game.verdicts import Referee
from bogglekit.grading.answers import read_answer
from bogglekit.grading.cases import Case, cases
from bogglekit.grading.causes import Cause
from bogglekit.grading.grades import Grade, mark
from bogglekit.grading.processes import run_program
from bogglekit.rules import DEFAULT_RULES
from bogglekit.solver import solve
from bogglekit.support.deadline import Deadline
from bogglekit.support.messages import describe_os_error
from bogglekit.support.rng import seed_or_new
from bogglekit.support.writing import atomic_write

DEFAULT_SECONDS = 10.0
DEFAULT_FOLDER = "failing-case"
FILES = ("dictionary", "board", "output")

_MOST_HANGS = 2  # after which the other cases are skipped
_MOST_EXTRA = 5000  # words. Past that they are only counted, since each verdict takes a while
_SHRINKING_RUNS = 30


@dataclass(frozen=True)
class Trial:
    """One run of the program."""

    case: Case
    outcome: str  # passed, wrong, no-output, crashed, timed-out, flooded or skipped
    message: str = ""  # what happened, unless `grade` tells
    seconds: float = 0.0
    grade: Grade | None = None
    output: bytes | None = None

    @property
    def failed(self) -> bool:
        return self.outcome not in ("passed", "skipped")

    @property
    def summary(self) -> str:
        return self.message if self.grade is None else self.grade.summary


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
        case, kept = self.smallest.case, _new_folder(Path(folder))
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
    seed, program = seed_or_new(seed), _Program(command, Deadline(time_limit).seconds)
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


class _Program:
    def __init__(self, command: str | Sequence[str], seconds: float) -> None:
        self._seconds = seconds
        self._arguments = _split(command) if isinstance(command, str) else list(map(str, command))
        if not self._arguments:
            raise BoggleError("the program's command is empty")
        absent = [f"{{{name}}}" for name in FILES if f"{{{name}}}" not in " ".join(self._arguments)]
        if len(absent) == len(FILES):
            self._arguments += absent
        elif absent:
            raise BoggleError(f"the program's command has no {absent[0]}")
        if operator := next((a for a in self._arguments if a in ("<", ">", "|", "&&")), None):
            raise BoggleError(f"the program's command has {operator}, but is run without a shell")

    def attempt(self, case: Case) -> Trial:
        with TemporaryDirectory(prefix="boggle-", ignore_cleanup_errors=True) as folder:
            paths = {name: Path(folder, f"{name}.txt") for name in FILES}
            paths["dictionary"].write_bytes(case.dictionary.encode())
            paths["board"].write_bytes(case.board.encode())
            arguments = self._arguments
            for name, path in paths.items():
                arguments = [argument.replace(f"{{{name}}}", str(path)) for argument in arguments]
            ending = run_program(arguments, paths["output"], self._seconds)
            if ending.kind != "finished":
                return Trial(case, *ending)
            if not paths["output"].is_file() or not os.access(paths["output"], os.R_OK):
                though = f", though {ending.message}" if ending.message else ""
                return Trial(case, "no-output", f"it wrote no output file{though}", ending.seconds)
            output = paths["output"].read_bytes()
        if not output.strip():
            return Trial(case, "no-output", "it left the output file empty", ending.seconds)
        referee = Referee(Board(case.rows), Search.of(case.words, DEFAULT_RULES, 1, None))
        text = normalize(output.decode(errors="replace"))
        answer = read_answer(text, referee.board, referee.language, is_lab3=True)
        extra = len({word.lower() for word in answer.words}.difference(referee.solution.words))
        if extra > _MOST_EXTRA:
            return Trial(case, "wrong", f"{extra:,} extra", ending.seconds, None, output)
        grade = mark(answer, referee)
        return Trial(case, "passed" if grade else "wrong", "", ending.seconds, grade, output)


def _split(command: str) -> list[str]:
    try:
        return shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError as error:
        raise BoggleError(f"the program's command cannot be read: {str(error).lower()}") from None


def _shrunk(trial: Trial, program: _Program) -> Trial:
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


def check_folder(folder: FilePath) -> None:
    """That a failure could be kept there, before the runs that might find one."""
    if os.path.isfile(folder):
        raise BoggleError(f"{folder} is a file, not a folder")
    parent = next(path for path in Path(folder).absolute().parents if path.exists())
    if not (parent.is_dir() and os.access(parent, os.W_OK)):
        raise BoggleError(f"{folder} cannot be made: {parent} is not a folder that can be written")


def _new_folder(wanted: Path) -> Path:
    if Path.cwd().is_relative_to(wanted.resolve()):  # such as ".", beside which is no place for it
        wanted /= DEFAULT_FOLDER
    folder, number = wanted, 1
    try:
        while folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
            number += 1
            folder = wanted.resolve().with_name(f"{wanted.resolve().name}-{number}")
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BoggleError(f"{folder} {describe_os_error(error, None, 'made')}") from None
    return folder if wanted.is_absolute() else Path(os.path.relpath(folder))
