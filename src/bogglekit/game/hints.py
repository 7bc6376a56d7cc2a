"""Hints, in three steps: how many words are left, a first tile, and then the word."""

from collections import Counter
from collections.abc import Collection, Set
from typing import Literal, NamedTuple

from bogglekit.board import Path
from bogglekit.puzzles.offensive import is_offensive
from bogglekit.solution import Solution
from bogglekit.support.messages import counted, listed, quoted


class Hint(NamedTuple):
    step: Literal["lengths", "tile", "word", "none"]
    message: str
    path: Path = ()  # as much of it as the hint gives away


class Hints:
    def __init__(self, solution: Solution, common: Set[str]) -> None:
        self.given = 0
        self._solution = solution
        self._common = common
        self._last: str | None = None  # step
        self._word = ""  # that the hints are about
        self._told: set[str] = set()

    def next(self, found: Collection[str]) -> Hint:
        """Finding the word that is hinted at, or being told it, starts the steps again."""
        left = [word for word in self._solution.words if word not in found]
        if not left:
            return Hint("none", "There are no words left to find.")
        if self._last == "lengths":
            hint = self._tile(left)
        elif self._last == "tile" and self._word not in found:
            self._told.add(self._word)
            spelling = self._solution.spellings(self._word)[0]
            hint = Hint("word", f"Try {quoted(spelling)}.", self._solution.path(self._word))
        else:
            lengths = sorted(Counter(map(len, left)).items())
            counts = listed([f"{count:,} with {counted(n, 'letter')}" for n, count in lengths])
            hint = Hint("lengths", f"Words left: {counts}.")
        self._last = hint.step
        self.given += 1
        return hint

    def _tile(self, left: list[str]) -> Hint:
        def merit(word: str) -> tuple[bool, bool, bool, int]:
            is_new, is_common = word not in self._told, word in self._common
            return not is_offensive(word), is_new, is_common, self._solution.points(word)

        self._word = max(left, key=merit)
        start = self._solution.path(self._word)[0]
        tile = f"the {quoted(self._solution.board[start])}"
        return Hint(
            "tile", f"A word of {counted(len(self._word), 'letter')} starts at {tile}.", (start,)
        )
