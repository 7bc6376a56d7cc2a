"""Compares a student's words with the right ones."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from bogglekit.board import BoardLike
from bogglekit.formats.text import TextReader
from bogglekit.formats.whitespace import normalize
from bogglekit.grading.answer_text import decode_answer, has_stray_bytes
from bogglekit.grading.answers import Answer, Fault, has_board, read_answer, shortened, word_faults
from bogglekit.grading.slip_fitting import answer_causes
from bogglekit.grading.slips import Cause
from bogglekit.lexicon import LexiconLike
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.rulings import Referee, Ruling, check_not_a_path
from bogglekit.search_settings import SearchSettings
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
    answer: str | bytes | Iterable[str],
    lexicon: LexiconLike = None,
    *,
    rules: Rules | str = DEFAULT_RULES,
    lab3: bool = False,
    encoding: str | None = None,
    time_limit: float | None = None,
) -> Grade:
    """Compare an answer with the board's words, and return its grade.

    The answer is a collection of words, or the bytes, text or lines of a word list or of the output
    of `lab3`. With `lab3=True`, it must be the output of `lab3`. `encoding` is for bytes that are
    not Unicode. Without it they are a fault in `lab3`, and a word list is read by its code page.

    >>> grade("rbo/oit/roh", ["boot", "toot"], ["boot", "riot", "toot"]).missing
    ('riot',)
    """
    referee = Referee(board, SearchSettings.of(lexicon, rules, 1, time_limit))
    check_not_a_path(answer)
    if isinstance(answer, bytes | bytearray):
        answer = _decoded(bytes(answer), referee, lab3, encoding)
    if isinstance(answer, str):
        return grade_answer(read_answer(answer, referee, is_lab3=lab3), referee)
    parts = list(answer)
    if lab3 or any(part.endswith(("\n", "\r")) for part in parts):
        text = "".join(part.removesuffix("\n") + "\n" for part in parts)
        return grade_answer(read_answer(text, referee, is_lab3=lab3), referee)
    words = [normalize(part).strip() for part in parts]
    return grade_answer(Answer(words, list(word_faults(words, referee.language)), False), referee)


def _decoded(data: bytes, referee: Referee, is_lab3: bool, encoding: str | None) -> str:
    reader = TextReader(encoding, referee.language.code_page)
    text = decode_answer(data)
    if encoding is not None and (has_stray_bytes(text) or "\0" in text):
        with suppress(UnicodeError):
            return data.decode(encoding)
    if has_stray_bytes(text) and not (is_lab3 or has_board(text, referee)):
        return reader.decode(data, "the answer")
    return text


def grade_answer(answer: Answer, referee: Referee, *, with_causes: bool = True) -> Grade:
    """Return the grade of an answer that has already been read."""
    solution = referee.solution
    given = {referee.language.folded(word): word for word in answer.words}
    missing = tuple(word for word in solution.words if word not in given)
    extra = referee.rule_on(
        shortened(given[word], referee) for word in sorted(given.keys() - {*solution.words, ""})
    )
    with_causes = with_causes and (bool(given) or answer.is_lab3)
    causes = answer_causes(given.keys() - {""}, referee) if with_causes else ()
    return Grade(missing, tuple(extra), tuple(answer.faults), causes, answer.is_lab3, solution)
