"""The words of a board with their paths, as the core gives them."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from bogglekit.board import Path
from bogglekit.geometry import Cell

with suppress(ImportError):  # with no core, nothing makes a `FlatPaths`
    from bogglekit.engine import _core

_FINDS_AT_ONCE = 4096


class Find(NamedTuple):
    word: str
    points: int
    path: Path
    spellings: tuple[str, ...]
    wildcards: dict[Cell, str]


class FlatPaths(Mapping[str, Path]):
    """Paths kept flat until they are asked for: as tuples, a huge board's would take 100 MB."""

    def __init__(self, words: tuple[str, ...], cells: bytes, ends: bytes, columns: int) -> None:
        self.words = words
        self._flat = cells, ends, columns

    def __getitem__(self, word: str) -> Path:
        at = bisect_left(self.words, word)
        if self.words[at : at + 1] != (word,):
            raise KeyError(word)
        return _core.path(*self._flat, at)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def finds(
        self, points_for: Callable[[int], int], spellings: dict[str, tuple[str, ...]]
    ) -> Iterator[Find]:
        """Return the details of all the words, which score by length and use no wildcard.

        `spellings` has those of the words that have any but their own.
        """

        def some_finds(first: int) -> tuple[Find, ...]:
            words = self.words[first : first + _FINDS_AT_ONCE]
            return _core.finds(*self._flat, words, first, Find, points_for, spellings)

        return chain.from_iterable(map(some_finds, range(0, len(self.words), _FINDS_AT_ONCE)))
