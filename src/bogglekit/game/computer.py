"""The computer player, and which words are common."""

from collections.abc import Iterable, Set
from functools import cache
from typing import Literal, NamedTuple
from zlib import crc32

from bogglekit.errors import BoggleError
from bogglekit.lexicon import Lexicon
from bogglekit.solution import Solution
from bogglekit.support.messages import choose_from, quoted
from bogglekit.vocabulary.list_language import language_code_of


class Level(NamedTuple):
    about: str
    common: float  # the share of the common words that it knows
    rare: float  # the share of the other words that it knows
    max_length: int | None = None  # of the words that it finds


LEVELS = {
    "beginner": Level("knows some short, common words", 0.1, 0, 5),
    "easy": Level("knows a fifth of the common words", 0.2, 0, 6),
    "medium": Level("knows half of the common words", 0.5, 0.05),
    "hard": Level("knows every common word, and many rare ones", 1, 0.4),
    "perfect": Level("finds everything", 1, 1),
}
DEFAULT_LEVEL = "easy"

_MAX_SHORT_LENGTH = 5


def level_named(name: str) -> Level:
    if name not in LEVELS:
        levels = choose_from(str(name), LEVELS)
        raise BoggleError(f"{quoted(str(name))} is not a level: they are {levels}")
    return LEVELS[name]


class EasyWords(NamedTuple):
    """The words of a board that most people would know."""

    words: Set[str]
    kind: Literal["common", "short"]


def easy_words(solution: Solution) -> EasyWords:
    """Return the board's words that are in the bundled list `common`.

    In another language, or if fewer than an eighth of them are in it, return the short words
    instead.
    """
    common = _common_list().intersection(solution.words)
    is_english = solution.lexicon.language.code in (None, "en")
    if (
        is_english
        and language_code_of(solution.lexicon) == "en"
        and 8 * len(common) >= len(solution.words)
    ):
        return EasyWords(common, "common")
    return EasyWords({word for word in solution.words if len(word) <= _MAX_SHORT_LENGTH}, "short")


def computer_words(words: Iterable[str], common: Set[str], level: Level) -> tuple[str, ...]:
    """Return those of the words that the computer finds at this level.

    A hash of the word decides, so its vocabulary is the same on every board, and a level knows all
    that a lower one does.
    """

    def knows(word: str) -> bool:
        if level.max_length is not None and len(word) > level.max_length:
            return False
        difficulty = crc32(word.encode(errors="replace")) / 2**32
        return difficulty < (level.common if word in common else level.rare)

    return tuple(filter(knows, words))


@cache
def _common_list() -> frozenset[str]:
    return frozenset(Lexicon.load("common"))
