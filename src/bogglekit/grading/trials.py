"""What a program must give for a case, and the judging of one run."""

import os
import re
import stat
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from bogglekit.board import Board
from bogglekit.course.lab3 import lab3_lines
from bogglekit.errors import BoggleError
from bogglekit.grading.answer_text import decode_answer
from bogglekit.grading.answers import read_answer, read_words_alone
from bogglekit.grading.cases import Case, ScoreCase, board_text
from bogglekit.grading.faulty_search import Given
from bogglekit.grading.grades import Grade, grade_answer
from bogglekit.grading.processes import MAX_OUTPUT_BYTES, RunResult
from bogglekit.lexicon import Lexicon
from bogglekit.rules import Rules
from bogglekit.rulings import Referee
from bogglekit.search_settings import SearchSettings
from bogglekit.solution import Solution
from bogglekit.support.messages import quoted
from bogglekit.tiles import Rows

BOARD_AND_WORDS, WORDS, SCORE = "board-and-words", "words", "score"
CHANGED_LEXICON = "# changed the lexicon"  # a driver writes this line below that call's score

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
    given: Given | None = None
    gist: str = ""  # of a crash: the same for two whose messages differ only in a quoted number

    @property
    def failed(self) -> bool:
        return self.outcome not in ("passed", "skipped")

    @property
    def summary(self) -> str:
        return self.message if self.grade is None else self.grade.summary


@dataclass(frozen=True)
class WrongScore(Trial):
    """A run of `scoreBoard`, with the board of the first call that was wrong."""

    rows: Rows = field(kw_only=True)
    solution: Solution = field(kw_only=True)  # of that board
    call: int = field(kw_only=True)  # its number, from 0
    scores: tuple[int, ...] = field(kw_only=True)  # that all the calls returned
    is_wrong_after_a_change: bool = field(kw_only=True)  # that an earlier call made to the lexicon


class Task(NamedTuple):
    """The form of a program's output, and the rules that it follows."""

    output: str
    rules: Rules

    def case(self, name: str, rows: Rows, words: Sequence[str], calls: int = 1) -> Case:
        """Return a case in this task's form. Only `scoreBoard` is called more than once."""
        if self.output == SCORE:
            return ScoreCase.of(name, "", [rows] * calls).with_words(words)
        return Case(name, "", board_text(rows)).with_words(words)

    def expected(self, case: Case) -> str:
        """Return the text of the right output."""
        return _right_answer(self, case)[0]

    def right(self, case: Case) -> Given:
        return _right_answer(self, case)[1]

    def judge(self, case: Case, result: RunResult, path: Path) -> Trial:
        """Return the trial of a run that was to write its output to this file."""
        if result.kind != "finished":
            return Trial(case, result.kind, result.message, result.seconds, gist=result.gist)
        if (output := _read_plain_file(path)) is None:
            though = f", though {result.message}" if result.message else ""
            return Trial(case, "no-output", f"it wrote no output file{though}", result.seconds)
        text = decode_answer(output)
        may_be_empty = self.output == WORDS or self.right(case) == ()  # but for its format
        if not (may_be_empty or text.removeprefix("\ufeff").strip(" \r\n")):
            return Trial(
                case,
                "no-output",
                "it left the output file empty: is it written, and closed?",
                result.seconds,
            )
        if isinstance(case, ScoreCase):
            return self._judge_scores(case, text, result.seconds, output)
        try:
            return self._judge_words(case, text, result.seconds, output)
        except BoggleError as error:  # a word that passes some limit once it is in lower case
            return Trial(case, "wrong", str(error), result.seconds, None, output)

    def _judge_scores(self, case: ScoreCase, text: str, seconds: float, output: bytes) -> Trial:
        before, _, after = text.partition(CHANGED_LEXICON)
        unchanged = before.split()
        lines = unchanged + after.replace(CHANGED_LEXICON, "").split()
        right = self.expected(case).split()
        odd = next((line for line in lines if not re.fullmatch(r"-?[0-9]{1,18}", line)), None)
        if odd or len(lines) != len(right):
            message = f"it returned {quoted(odd)}, not a whole number" if odd else "it ended early"
            return Trial(case, "no-output", message, seconds, None, output)
        wrong = [at for at, line in enumerate(lines) if line != right[at]]
        if not wrong:
            return Trial(case, "passed", "", seconds, None, output, self.right(case))
        call, scores = wrong[0], tuple(map(int, lines))
        when = f" for board {call + 1} of the {len(lines)} in one run" if call else ""
        message = f"it returned {lines[call]}{when}, and the score is {right[call]}"
        return WrongScore(
            *(case, "wrong", message, seconds, None, output, sum(scores)),
            rows=case.calls[call].rows,
            solution=_referee(self.rules, case.calls[call]).solution,
            call=call,
            scores=scores,
            is_wrong_after_a_change=wrong[-1] >= len(unchanged),
        )

    def _judge_words(self, case: Case, text: str, seconds: float, output: bytes) -> Trial:
        referee = _referee(self.rules, case)
        if text == self.expected(case):  # as most are, and reading it would be slow
            grade = Grade((), (), (), (), True, referee.solution)
            return Trial(case, "passed", "", seconds, grade, output, self.right(case))
        if self.output == WORDS:
            answer = read_words_alone(text, referee)
        else:
            answer = read_answer(text, referee, is_lab3=True)
        given = tuple(sorted(map(str.lower, answer.words)))
        if (extra := len(set(given).difference(referee.solution.words))) > _MAX_EXTRA_WORDS:
            return Trial(case, "wrong", f"{extra:,} extra", seconds, None, output, given)
        grade = grade_answer(answer, referee, with_causes=False)
        return Trial(case, "passed" if grade else "wrong", "", seconds, grade, output, given)


@lru_cache(maxsize=128)
def _referee(rules: Rules, case: Case) -> Referee:
    return Referee(Board.literal(case.rows), SearchSettings.of(Lexicon(case.words), rules, 1, None))


@lru_cache(maxsize=128)
def _right_answer(task: Task, case: Case) -> tuple[str, Given]:
    if isinstance(case, ScoreCase):
        scores = [_referee(task.rules, call).solution.score for call in case.calls]
        return "".join(f"{score}\n" for score in scores), sum(scores)
    rows = [[tile.lower() for tile in row] for row in case.rows]
    solution = _referee(task.rules, case).solution
    lines = list(lab3_lines(rows, solution))
    return "".join(lines[len(rows) + 1 :] if task.output == WORDS else lines), solution.words


def _read_plain_file(path: Path) -> bytes | None:
    """Return a file's bytes. A link could lead to a file that the program was not to see."""
    with suppress(OSError):
        if stat.S_ISREG((named := os.lstat(path)).st_mode):
            with path.open("rb") as file:
                is_same = os.path.samestat(named, os.fstat(file.fileno()))
                return file.read(MAX_OUTPUT_BYTES) if is_same else None
    return None
