"""What every engine is given, and what it gives back."""

from array import array
from collections.abc import Mapping
from typing import NamedTuple, Protocol

from bogglekit.batch import Batch
from bogglekit.board import Path
from bogglekit.deadline import Deadline
from bogglekit.lexicon import Lexicon
from bogglekit.reading.tiles import HOLE
from bogglekit.rules import Rules


class Search(NamedTuple):
    lexicon: Lexicon
    rules: Rules
    threads: int
    deadline: Deadline

    def read(self, tile: str) -> str:
        """The letters that a tile adds to a word, folded as the lexicon's are. A hole adds none."""
        language = self.lexicon.language
        letters = "" if tile == HOLE else language.folded(tile)
        return self.rules.q if letters == "q" and not language.plain_q else letters


class Engine(Protocol):
    name: str

    def solve(self, board: Batch, search: Search) -> Mapping[str, Path]:
        """The words of one board in sorted order, each with a path."""

    def score(self, boards: Batch, search: Search) -> "array[int]":
        """A score for each board."""
