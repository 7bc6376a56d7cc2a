"""The C++ core behind the interface of an engine."""

from array import array
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache

from bogglekit import _core
from bogglekit.batch import Batch
from bogglekit.board import Path
from bogglekit.engine.interface import Engine, Search
from bogglekit.rules import Rules


class NativeEngine:
    def __init__(self, name: str, queue_size: int = _core.QUEUE_SIZE) -> None:
        """A board that takes more steps than the queue holds goes on to a search that prunes."""
        self.name = name
        self._queue_size = queue_size

    def solve(self, board: Batch, search: Search) -> Mapping[str, Path]:
        if board.has_wildcards:
            return _wildcard_engine().solve(board, search)
        with _in_time(search):
            words, cells, ends = self._job(board, search).solve(search.rules.min_length)
        return _Paths(words, array("I", cells), array("I", ends), board.shape[1])

    def score(self, boards: Batch, search: Search) -> "array[int]":
        if boards.has_wildcards:
            return _wildcard_engine().score(boards, search)
        with _in_time(search):
            points = _points_by_length(search.rules, _solver(search).longest)
            return array("q", self._job(boards, search).score(points))

    def _job(self, boards: Batch, search: Search) -> _core.Job:
        return _core.Job(
            _solver(search),
            list(map(search.read, boards.tiles)),
            boards.cells,
            *boards.shape,
            search.rules.diagonals,
            self.name,
            search.threads,
            search.deadline.left(),
            self._queue_size,
        )


def _solver(search: Search) -> _core.Solver:
    def index() -> _core.Solver:
        lines = search.lexicon.lines.encode("utf-8", "surrogatepass")
        return _core.Solver(lines, search.deadline.left())

    return search.lexicon.derived(_core.Solver, index)


@lru_cache(maxsize=32)
def _points_by_length(rules: Rules, longest: int) -> bytes:
    return array("q", map(rules.points_for, range(longest + 1))).tobytes()


def _wildcard_engine() -> Engine:
    """The core's searches take one symbol from each cell, so a wildcard needs the reference."""
    from bogglekit.engine.pure import ReferenceEngine

    return ReferenceEngine()


@contextmanager
def _in_time(search: Search) -> Iterator[None]:
    try:
        yield
    except TimeoutError:
        raise search.deadline.missed() from None


class _Paths(Mapping[str, Path]):
    """Paths kept flat until one is asked for: as tuples, a huge board's would take 100 MB."""

    def __init__(
        self, words: list[str], cells: "array[int]", ends: "array[int]", columns: int
    ) -> None:
        self._words = words
        self._cells = cells
        self._ends = ends
        self._columns = columns

    def __getitem__(self, word: str) -> Path:
        at = bisect_left(self._words, word)
        if self._words[at : at + 1] != [word]:
            raise KeyError(word)
        cells = self._cells[self._ends[at - 1] if at else 0 : self._ends[at]]
        return tuple(divmod(cell, self._columns) for cell in cells)

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)
