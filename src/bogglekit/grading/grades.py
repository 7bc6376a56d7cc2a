"""Compares a student's words with the right ones."""

from collections.abc import Iterable
from dataclasses import dataclass

from bogglekit.board import BoardLike
from bogglekit.engine.interface import Search
from bogglekit.formats.whitespace import normalize
from bogglekit.game.verdicts import Referee, Ruling, check_not_a_path
from bogglekit.grading.answer_diagnosis import likely_causes
from bogglekit.grading.answers import Answer, Fault, read_answer, word_faults
from bogglekit.grading.causes import Cause
from bogglekit.lexicon import LexiconLike
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.solution import Solution


@dataclass(frozen=True)
class Grade:
    """What is wrong with an answer, and the likely causes. It is true if the answer passes."""

    missing: tuple[str, ...]  # `solution` has their paths
    extra: tuple[Ruling, ...]
    faults: tuple[Fault, ...]
    causes: tuple[Cause, ...]
    is_lab3: bool
    solution: Solution

    @property
    def passed(self) -> bool:
        """Whether the words are right, and for `lab3` the format too, but for trailing spaces."""
        bad_format = self.is_lab3 and any(fault.kind != "spaces" for fault in self.faults)
        return not (self.missing or self.extra or bad_format)

    @property
    def summary(self) -> str:
        """What is wrong, in a few words."""
        counts = {"missing": len(self.missing), "extra": len(self.extra)}
        parts = [f"{count:,} {kind}" for kind, count in counts.items() if count]
        kinds = dict.fromkeys(fault.kind for fault in self.faults)
        if kinds:
            parts.append(f"faults of format ({', '.join(kinds)})")
        return ", ".join(parts)

    def __bool__(self) -> bool:
        return self.passed


def grade(
    board: BoardLike,
    answer: str | Iterable[str],
    lexicon: LexiconLike = None,
    *,
    rules: Rules | str = DEFAULT_RULES,
    lab3: bool = False,
    time_limit: float | None = None,
) -> Grade:
    """Compare an answer with the board's words, and return its grade.

    The answer is a collection of words, or the text or lines of a word list or of the output of
    `lab3`. With `lab3=True`, it must be the output of `lab3`.

    >>> grade("rbo/oit/roh", ["boot", "toot"], ["boot", "riot", "toot"]).missing
    ('riot',)
    """
    referee = Referee(board, Search.of(lexicon, rules, 1, time_limit))
    check_not_a_path(answer)
    parts = [normalize(answer)] if isinstance(answer, str) else list(map(normalize, answer))
    if isinstance(answer, str) or lab3 or any(part.endswith("\n") for part in parts):
        text = "".join(part.removesuffix("\n") + "\n" for part in parts)
        return grade_answer(
            read_answer(text, referee.board, referee.language, is_lab3=lab3), referee
        )
    words = list(map(str.strip, parts))
    return grade_answer(Answer(words, list(word_faults(words, referee.language)), False), referee)


def grade_answer(answer: Answer, referee: Referee, *, with_causes: bool = True) -> Grade:
    """Return the grade of an answer that has already been read."""
    solution = referee.solution
    given = {referee.language.folded(word): word for word in answer.words}
    missing = tuple(word for word in solution.words if word not in given)
    extra = referee.rule_on(given[word] for word in sorted(given.keys() - {*solution.words, ""}))
    with_causes = with_causes and (bool(given) or answer.is_lab3)
    causes = likely_causes(referee, set(missing), extra) if with_causes else []
    return Grade(
        missing, tuple(extra), tuple(answer.faults), tuple(causes), answer.is_lab3, solution
    )
