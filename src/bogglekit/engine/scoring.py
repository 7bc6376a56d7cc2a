"""Adds up the points of words from their paths."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from bogglekit.board import Board, Path
from bogglekit.errors import BoggleError
from bogglekit.geometry import Cell
from bogglekit.language import Language
from bogglekit.rules import Rules
from bogglekit.tiles import MULTIPLIERS

_MAX_WITH_BONUSES = 2**53  # the core compares paths in floating point, which is exact up to here


class Scoring(NamedTuple):
    """Scores paths on one board. The words given to it must be folded already."""

    board: Board
    rules: Rules
    language: Language

    def parts(self, word: str, path: Path) -> Iterator[tuple[Cell, str]]:
        """Yield each cell of the path, with the letters of the word that it spells."""
        done = 0
        for cell in path:
            length = len(self.rules.read(self.board[cell], self.language))
            yield cell, word[done : done + length]
            done += length

    def points(self, word: str, path: Path) -> int:
        """Return a word's points. Bonuses multiply those of its letters, not of its length."""
        for_length = self.rules.points_for(len(word))
        if (bonuses := self.board.bonuses) is None:
            return for_length + self.rules.points_of_letters(word)
        total, times = 0, 1
        for (row, column), letters in self.parts(word, path):
            letter_times, word_times = MULTIPLIERS[bonuses[row][column]]
            total += self.rules.points_of_letters(letters) * letter_times
            times *= word_times
        return check_bonus_limit(total * times) + for_length

    def total(self, paths: Mapping[str, Path]) -> int:
        if self.rules.scores_by_length:
            return sum(map(points_by_length(self.rules), map(len, paths)))
        total = sum(self.points(word, path) for word, path in paths.items())
        return check_bonus_limit(total) if self.board.bonuses else total


@lru_cache(maxsize=32)
def points_by_length(rules: Rules) -> Callable[[int], int]:
    """Return `rules.points_for`, which then works out each length only once."""
    return cache(rules.points_for)


def check_bonus_limit(points: int) -> int:
    """Return points that include bonuses, unless they are too many to be exact."""
    if points >= _MAX_WITH_BONUSES:
        raise BoggleError(
            f"the bonuses multiply the score past the limit of {_MAX_WITH_BONUSES:,} points"
        )
    return points
