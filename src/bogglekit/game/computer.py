"""The computer player, and which words are common."""

from collections.abc import Set
from functools import cache
from typing import NamedTuple
from zlib import crc32

from bogglekit.errors import BoggleError
from bogglekit.lexicon import Lexicon
from bogglekit.solution import Solution
from bogglekit.support.messages import quoted
from bogglekit.support.suggestions import choose_from


class Level(NamedTuple):
    about: str
    common: float  # the share of the common words that it knows
    rare: float  # and of the others
    letters: int | None = None  # the most that it sees


LEVELS = {
    "beginner": Level("knows some short, common words", 0.1, 0, 5),
    "easy": Level("knows a fifth of the common words", 0.2, 0, 6),
    "medium": Level("knows half of the common words", 0.5, 0.05),
    "hard": Level("knows every common word, and many rare ones", 1, 0.4),
    "perfect": Level("finds everything", 1, 1),
}
DEFAULT_LEVEL = "easy"

_SHORT = 5  # letters


def level_named(name: str) -> Level:
    if name not in LEVELS:
        levels = choose_from(str(name), LEVELS)
        raise BoggleError(f"{quoted(str(name))} is not a level: they are {levels}")
    return LEVELS[name]


def common_words(solution: Solution) -> Set[str]:
    """Those of the bundled list `common`. In another language, the short ones stand in."""
    common = _common().intersection(solution.words)
    is_english = solution.lexicon.language.code in (None, "en")
    if is_english and 8 * len(common) >= len(solution.words):
        return common
    return {word for word in solution.words if len(word) <= _SHORT}


def computer_words(solution: Solution, common: Set[str], level: Level) -> tuple[str, ...]:
    """Its vocabulary is the same on every board, and a level knows all that a lower one does."""
    return tuple(
        word
        for word in solution.words
        if len(word) <= (level.letters or len(word))
        and crc32(word.encode(errors="replace")) / 2**32
        < (level.common if word in common else level.rare)
    )


@cache
def _common() -> frozenset[str]:
    return frozenset(Lexicon.load("common"))
