"""Comparing someone's words with the right ones."""

from collections.abc import Iterable
from dataclasses import dataclass

from bogglekit.board import BoardLike
from bogglekit.engine.interface import Search
from bogglekit.formats.whitespace import normalize
from bogglekit.game.verdicts import Referee, Ruling, check_not_a_path
from bogglekit.grading.answers import Answer, Fault, read_answer, word_faults
from bogglekit.grading.causes import Cause, likely_causes
from bogglekit.lexicon import LexiconLike
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.solution import Solution


@dataclass(frozen=True)
class Grade:
    """It is true if the answer passes."""

    missing: tuple[str, ...]  # `solution` has their paths
    extra: tuple[Ruling, ...]
    faults: tuple[Fault, ...]
    causes: tuple[Cause, ...]
    is_lab3: bool
    solution: Solution

    @property
    def passed(self) -> bool:
        """Only `lab3` has a format to keep to, and spaces that nobody can see are forgiven."""
        bad_format = self.is_lab3 and any(fault.kind != "spaces" for fault in self.faults)
        return not (self.missing or self.extra or bad_format)

    @property
    def summary(self) -> str:
        """What is wrong, in a few words."""
        counts = {"missing": len(self.missing), "extra": len(self.extra)}
        parts = [f"{count:,} {kind}" for kind, count in counts.items() if count]
        kinds = dict.fromkeys(fault.kind for fault in self.faults)
        return ", ".join(parts + [f"faults of format ({', '.join(kinds)})"] * bool(kinds))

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
    """The answer is some words, or the text or lines of a list of them or of a `lab3` output.
    With `lab3` it must be the last of those.

    >>> grade("rbo/oit/roh", ["boot", "toot"], ["boot", "riot", "toot"]).missing
    ('riot',)
    """
    referee = Referee(board, Search.of(lexicon, rules, 1, time_limit))
    check_not_a_path(answer)
    parts = [normalize(answer)] if isinstance(answer, str) else list(map(normalize, answer))
    if isinstance(answer, str) or lab3 or any(part.endswith("\n") for part in parts):
        text = "".join(part.removesuffix("\n") + "\n" for part in parts)
        return mark(read_answer(text, referee.board, referee.language, is_lab3=lab3), referee)
    words = list(map(str.strip, parts))
    return mark(Answer(words, list(word_faults(words, referee.language)), False), referee)


def mark(answer: Answer, referee: Referee) -> Grade:
    solution = referee.solution
    given = {referee.language.folded(word): word for word in answer.words}
    missing = tuple(word for word in solution.words if word not in given)
    extra = referee.rule_on(given[word] for word in sorted(given.keys() - {*solution.words, ""}))
    causes = likely_causes(referee, set(missing), extra) if given or answer.is_lab3 else []
    return Grade(
        missing, tuple(extra), tuple(answer.faults), tuple(causes), answer.is_lab3, solution
    )
