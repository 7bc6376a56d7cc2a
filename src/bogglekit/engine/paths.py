"""The words of a board with their paths, in forms that are cheaper to make than a dict."""

from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from itertools import repeat
from typing import Any

from bogglekit.board import Path


class _SortedWords(Mapping[str, Path]):
    """The keys of such a mapping, which need no paths."""

    _words: tuple[str, ...]

    def __contains__(self, word: Any) -> bool:
        at = bisect_left(self._words, word)
        return self._words[at : at + 1] == (word,)

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)


class FlatPaths(_SortedWords):
    """Paths kept flat until one is asked for: as tuples, a huge board's would take 100 MB."""

    def __init__(
        self, words: tuple[str, ...], cells: "array[int]", ends: "array[int]", columns: int
    ) -> None:
        self._words = words
        self._cells = cells
        self._ends = ends
        self._columns = columns

    def __getitem__(self, word: str) -> Path:
        at = bisect_left(self._words, word)
        if self._words[at : at + 1] != (word,):
            raise KeyError(word)
        cells = self._cells[self._ends[at - 1] if at else 0 : self._ends[at]]
        return tuple(map(divmod, cells, repeat(self._columns)))


class PathsOnDemand(_SortedWords):
    """Paths that are found only if one is asked for."""

    def __init__(self, words: tuple[str, ...], find: Callable[[], Mapping[str, Path]]) -> None:
        self._words = words
        self._find = find
        self._paths: Mapping[str, Path] | None = None

    def __getitem__(self, word: str) -> Path:
        if self._paths is None:
            self._paths = self._find()
        return self._paths[word]
