"""Runs a `lab3` program on one case, and grades its output."""

import os
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from bogglekit.board import Board
from bogglekit.engine.interface import Search
from bogglekit.errors import BoggleError
from bogglekit.formats.whitespace import normalize
from bogglekit.game.verdicts import Referee
from bogglekit.grading.answers import read_answer
from bogglekit.grading.cases import Case
from bogglekit.grading.grades import Grade, grade_answer
from bogglekit.grading.processes import run_program
from bogglekit.rules import DEFAULT_RULES

FILE_NAMES = ("dictionary", "board", "output")

_MAX_EXTRA_WORDS = 5000  # more than this are only counted, since each verdict takes a while


@dataclass(frozen=True)
class Trial:
    """One run of the program."""

    case: Case
    outcome: str  # passed, wrong, no-output, crashed, timed-out, flooded or skipped
    message: str = ""  # what happened, if there is no `grade`
    seconds: float = 0.0
    grade: Grade | None = None
    output: bytes | None = None

    @property
    def failed(self) -> bool:
        return self.outcome not in ("passed", "skipped")

    @property
    def summary(self) -> str:
        return self.message if self.grade is None else self.grade.summary


class Program:
    """A student's command, with placeholders for the three files, and a time limit for each run."""

    def __init__(self, command: str | Sequence[str], seconds: float) -> None:
        self._seconds = seconds
        self._arguments = (
            _split_command(command) if isinstance(command, str) else list(map(str, command))
        )
        if not self._arguments:
            raise BoggleError("the program's command is empty")
        absent = [
            f"{{{name}}}" for name in FILE_NAMES if f"{{{name}}}" not in " ".join(self._arguments)
        ]
        if len(absent) == len(FILE_NAMES):
            self._arguments += absent
        elif absent:
            raise BoggleError(f"the program's command has no {absent[0]}")
        if operator := next((a for a in self._arguments if a in ("<", ">", "|", "&&")), None):
            raise BoggleError(f"the program's command has {operator}, but is run without a shell")

    def run_case(self, case: Case) -> Trial:
        """Run the program on one case in a temporary folder, and grade what it writes."""
        with TemporaryDirectory(prefix="boggle-", ignore_cleanup_errors=True) as folder:
            paths = {name: Path(folder, f"{name}.txt") for name in FILE_NAMES}
            paths["dictionary"].write_bytes(case.dictionary.encode())
            paths["board"].write_bytes(case.board.encode())
            arguments = self._arguments
            for name, path in paths.items():
                arguments = [argument.replace(f"{{{name}}}", str(path)) for argument in arguments]
            result = run_program(arguments, paths["output"], self._seconds)
            if result.kind != "finished":
                return Trial(case, *result)
            if not paths["output"].is_file() or not os.access(paths["output"], os.R_OK):
                though = f", though {result.message}" if result.message else ""
                return Trial(case, "no-output", f"it wrote no output file{though}", result.seconds)
            output = paths["output"].read_bytes()
        if not output.strip():
            return Trial(case, "no-output", "it left the output file empty", result.seconds)
        referee = Referee(Board(case.rows), Search.of(case.words, DEFAULT_RULES, 1, None))
        text = normalize(output.decode(errors="replace"))
        answer = read_answer(text, referee.board, referee.language, is_lab3=True)
        extra = len({word.lower() for word in answer.words}.difference(referee.solution.words))
        if extra > _MAX_EXTRA_WORDS:
            return Trial(case, "wrong", f"{extra:,} extra", result.seconds, None, output)
        grade = grade_answer(answer, referee)
        return Trial(case, "passed" if grade else "wrong", "", result.seconds, grade, output)


def _split_command(command: str) -> list[str]:
    try:
        return shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError as error:
        raise BoggleError(f"the program's command cannot be read: {str(error).lower()}") from None
