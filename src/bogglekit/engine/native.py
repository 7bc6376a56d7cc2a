"""The C++ core behind the interface of an engine."""

from array import array
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING

from bogglekit.board import Board, Path
from bogglekit.engine import _core
from bogglekit.engine.batch import Batch
from bogglekit.engine.paths import FlatPaths
from bogglekit.engine.scoring import check_bonus_limit
from bogglekit.geometry import symmetries
from bogglekit.lexicon import Lexicon
from bogglekit.rules import Rules
from bogglekit.search_settings import SearchSettings
from bogglekit.support.deadline import Deadline
from bogglekit.support.locks import ForkSafeLock
from bogglekit.tiles import MULTIPLIERS, WILDCARD

if TYPE_CHECKING:
    from bogglekit.engine.interface import Annealing, Counts
    from bogglekit.engine.prepared import Prepared
    from bogglekit.tray import Tray


_SMALL_BOARD_CELLS = 64
_NO_TILE = 2**32 - 1


class Index:
    """Each lexicon has one, which is safe to share between threads."""

    def __init__(self, lines: str) -> None:
        self._lines = lines
        self._whole: _core.Solver | None = None
        self.has_been_searched = False
        self._lock = ForkSafeLock()

    @staticmethod
    def of(lexicon: Lexicon) -> "Index":
        return lexicon.derived(Index, lambda: Index(lexicon.lines))

    def whole(self, deadline: Deadline) -> _core.Solver:
        """Return the index of all the words. It is built once and kept."""
        if self._whole is not None:
            return self._whole
        with self._lock.here():
            if self._whole is None:
                self.has_been_searched = True
                self._whole = _core.Solver(_utf8(self._lines), deadline)
            return self._whole

    def for_small_board(self, tiles: Iterable[str], deadline: Deadline) -> _core.Solver:
        """Return an index that has at least the words that are made of these tiles' letters.

        A command often searches one small board and exits, and building the whole index would take
        most of its time. So the first search gets an index of only those words. A second search
        suggests that more will follow, and builds the whole one.
        """
        if self.has_been_searched:
            return self.whole(deadline)
        self.has_been_searched = True
        return _core.Solver(_core.lines_within(_utf8(self._lines), _utf8("".join(tiles))), deadline)


def _utf8(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


class NativeEngine:
    def __init__(self, name: str, queue_size: int = _core.QUEUE_SIZE) -> None:
        """A board that takes more steps than the queue holds goes on to a search that prunes."""
        self.name = name
        self._queue_size = queue_size

    def solve(self, board: Board, search: SearchSettings) -> Mapping[str, Path]:
        with _in_time(search):
            _, job = self._job(Batch.of([board]), search)
            words, cells, ends = job.solve(search.rules.min_length)
        return FlatPaths(words, array("I", cells), array("I", ends), board.shape[1])

    def score(self, boards: Batch, search: SearchSettings) -> "array[int]":
        with _in_time(search):
            solver, job = self._job(boards, search)
            scores = array("q", job.score(_points(solver, search)))
        if boards.bonuses:
            check_bonus_limit(max(scores))
        return scores

    def prepare(self, search: SearchSettings) -> "Prepared | None":
        index = Index.of(search.lexicon)
        if not index.has_been_searched:
            return None
        from bogglekit.engine.prepared import Prepared, plain_tiles

        solver = index.whole(search.deadline)
        tiles = plain_tiles(solver.letters())
        core = _core.Prepared(
            solver,
            _points(solver, search),
            {tile: code for code, tile in enumerate(tiles)},
            list(map(search.read, tiles)),
            search.rules.diagonals,
            search.rules.min_length,
            self.name,
            self._queue_size,
        )
        return Prepared(core)

    def roll(self, tray: "Tray", seed: int, numbers: range) -> Batch:
        return Batch(tray.tiles, _tray(tray).roll(seed, numbers.start, len(numbers)), tray.shape)

    def survey(self, boards: Batch, search: SearchSettings) -> "tuple[Counts, Counts, Counts]":
        import numpy as np

        with _in_time(search):
            solver, job = self._job(boards, search, whole=True)
            points = _points(solver, search)
            scores, word_counts, boards_with = job.survey(points, search.rules.min_length)

        def sorted_order() -> "Counts":
            words = solver.words()
            return np.array(sorted(range(len(words)), key=words.__getitem__), np.int64)

        order = search.lexicon.derived("order of the core's words", sorted_order)
        by_word = np.frombuffer(boards_with, np.uint16)[order].astype(np.int64)
        return np.frombuffer(scores, np.int64), np.frombuffer(word_counts, np.int64), by_word

    def anneal(
        self, annealing: "Annealing", search: SearchSettings
    ) -> tuple[list[tuple[int, bytes]], bool]:
        """Return the best scores with their cells, and whether the run finished in time."""
        tray, candidates = annealing[:2]
        with self.job(Batch(tray.tiles, b"", tray.shape), search) as (job, points):
            orders = symmetries(tray.shape)
            return job.anneal(points, _tray(tray), candidates, orders, *annealing[2:])

    @contextmanager
    def job(
        self, boards: Batch, search: SearchSettings
    ) -> Iterator[tuple[_core.Job, _core.Points]]:
        """Yield a job of the core on the whole lexicon, and the points to score it with."""
        with _in_time(search):
            solver, job = self._job(boards, search, whole=True)
            yield job, _points(solver, search)

    def _job(
        self, boards: Batch, search: SearchSettings, *, whole: bool = False
    ) -> tuple[_core.Solver, _core.Job]:
        tiles = _tile_letters(boards, search)
        index = Index.of(search.lexicon)
        is_small = len(boards.cells) <= _SMALL_BOARD_CELLS and not boards.has_wildcards
        if is_small and search.rules.scores_by_length and not whole:
            solver = index.for_small_board(tiles, search.deadline)
        else:
            solver = index.whole(search.deadline)
        job = _core.Job(
            solver,
            tiles,
            boards.cells,
            *boards.shape,
            search.rules.diagonals,
            self.name,
            search.threads,
            search.deadline,
            self._queue_size,
        )
        if boards.is_special:
            _set_specials(solver, job, boards, tiles, search.rules)
        return solver, job


def _tray(tray: "Tray") -> _core.Tray:
    return _core.Tray(tray.codes, tray.cells, tray.pooled)


@lru_cache(maxsize=32)
def _points_by_length(rules: Rules, longest: int) -> bytes:
    return array("q", map(rules.points_for, range(longest + 1))).tobytes()


def _points(solver: _core.Solver, search: SearchSettings) -> _core.Points:
    def make(rules: Rules) -> _core.Points:
        points = _core.Points(_points_by_length(rules, solver.longest))
        if not rules.scores_by_length:
            by_rank = list(map(rules.points_of_letters, solver.letters()))
            points.add_letters(solver, by_rank, rules.min_length)
        return points

    if search.rules.scores_by_length:
        return make(search.rules)
    # These are as large as the index, and a server may be asked for any number of rules.
    return search.lexicon.derived(_core.Points, lambda: lru_cache(maxsize=4)(make))(search.rules)


def _set_specials(
    solver: _core.Solver, job: _core.Job, boards: Batch, tiles: list[str], rules: Rules
) -> None:
    letters, worth = solver.letters(), rules.points_of_letters
    letter_times, word_times = (
        bytes(times).ljust(256) for times in zip(*MULTIPLIERS.values(), strict=True)
    )
    job.set_specials(
        boards.tiles.index(WILDCARD) if boards.has_wildcards else _NO_TILE,
        bytes(map(str.isalpha, letters)),
        boards.bonuses.translate(letter_times),
        boards.bonuses.translate(word_times),
        list(map(worth, tiles)),
        list(map(worth, letters)),
    )


def _tile_letters(boards: Batch, search: SearchSettings) -> list[str]:
    """Return what each tile adds to a word. The core wants nothing for a wildcard."""
    wildcard = WILDCARD if boards.has_wildcards else None
    return ["" if tile == wildcard else search.read(tile) for tile in boards.tiles]


@contextmanager
def _in_time(search: SearchSettings) -> Iterator[None]:
    try:
        yield
    except TimeoutError:
        raise search.deadline.error() from None
