"""Hints, in three steps: how many words are left, a first tile, and then the word."""

from collections import Counter
from collections.abc import Collection, Sequence, Set
from dataclasses import dataclass
from typing import Literal

from bogglekit.board import Path
from bogglekit.solution import Solution
from bogglekit.support.messages import counted, listed, quoted
from bogglekit.vocabulary.offensive import offensive_words


@dataclass(frozen=True)
class Hint:
    step: Literal["lengths", "tile", "word", "none"]
    message: str
    path: Path  # the part of the word's path that the hint reveals


class Hints:
    def __init__(self, solution: Solution, words: Sequence[str], common: Set[str]) -> None:
        """Take the solution, those of its words that may be hinted at, and the easy ones."""
        self.given = 0
        self._solution = solution
        self._words = words
        self._common = common
        self._last: Hint | None = None
        self._found_count = 0  # the words found when the last hint was given
        self._hinted_word = ""
        self._revealed: set[str] = set()

    def next(self, found: Collection[str]) -> Hint:
        """Return the next hint. The steps restart once the hinted word is found or revealed."""
        remaining = [word for word in self._words if word not in found]
        if not remaining:
            return Hint("none", "There are no words left to find.", ())
        if self._last and self._last.step == "lengths":
            hint = self._first_tile_hint(remaining)
        elif self._last and self._last.step == "tile" and self._hinted_word not in found:
            self._revealed.add(self._hinted_word)
            spelling = self._solution.spellings(self._hinted_word)[0]
            hint = Hint("word", f"Try {quoted(spelling)}.", self._solution.path(self._hinted_word))
        else:
            lengths = sorted(Counter(map(len, remaining)).items())
            counts = listed([f"{count:,} with {counted(n, 'letter')}" for n, count in lengths])
            hint = Hint("lengths", f"Words left: {counts}.", ())
        self._last, self._found_count = hint, len(found)
        self.given += 1
        return hint

    def standing(self, found: Collection[str]) -> Hint | None:
        """Return the last hint, for as long as it is true."""
        if self._last and self._last.step == "lengths":
            return self._last if len(found) == self._found_count else None
        return None if self._hinted_word in found else self._last

    def _first_tile_hint(self, remaining: list[str]) -> Hint:
        offensive = offensive_words(self._solution.lexicon)

        def preference(word: str) -> tuple[bool, bool, bool, int]:
            is_new, is_common = word not in self._revealed, word in self._common
            return word not in offensive, is_new, is_common, self._solution.points(word)

        self._hinted_word = max(remaining, key=preference)
        start = self._solution.path(self._hinted_word)[0]
        tile = f"the {quoted(self._solution.board[start])}"
        return Hint(
            "tile",
            f"A word of {counted(len(self._hinted_word), 'letter')} starts at {tile}.",
            (start,),
        )
