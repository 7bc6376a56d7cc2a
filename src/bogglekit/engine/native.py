"""The C++ core behind the interface of an engine.

One solver for each lexicon and rules serves every call. It reads a board in the strict form by
itself. Any other goes through the forgiving reader, and comes to the same solver as a job.
"""

from array import array
from collections.abc import Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from bogglekit.board import Board, BoardLike, Path, as_board, unchecked_board
from bogglekit.engine import _core
from bogglekit.engine.batch import Batch
from bogglekit.engine.paths import FlatPaths
from bogglekit.engine.scoring import check_bonus_limit
from bogglekit.engine.strict_lines import strict_line
from bogglekit.formats.whitespace import normalize
from bogglekit.geometry import symmetries
from bogglekit.language import Language
from bogglekit.lexicon import Lexicon
from bogglekit.rules import Rules, is_bundled
from bogglekit.search_settings import SearchSettings
from bogglekit.support.deadline import Deadline
from bogglekit.support.locks import ForkSafeLock
from bogglekit.tiles import HOLE, WILDCARD

if TYPE_CHECKING:
    from bogglekit.engine.interface import Annealing, Counts
    from bogglekit.tray import Tray


_SMALL_BOARD_CELLS = 64
_MAX_SOLVERS = 12  # for each lexicon, counting one twice if it was asked for by its rules' name


class Index:
    """Each lexicon has one, which is safe to share between threads."""

    def __init__(self, lines: str) -> None:
        self._lines = lines
        self._whole: _core.Index | None = None
        self.has_been_searched = False
        self._lock = ForkSafeLock()

    @staticmethod
    def of(lexicon: Lexicon) -> "Index":
        return lexicon.derived(Index, lambda: Index(lexicon.lines))

    def whole(self, deadline: Deadline | None) -> _core.Index:
        """Return the index of all the words. It is built once and kept."""
        if self._whole is not None:
            return self._whole
        with self._lock.here():
            if self._whole is None:
                self.has_been_searched = True
                self._whole = _core.Index(_utf8(self._lines), deadline)
            return self._whole

    def for_first_board(self, tiles: Iterable[str], deadline: Deadline) -> _core.Index:
        """Return an index that has at least the words that are made of these tiles' letters.

        A command often searches one small board and exits, and building the whole index would take
        most of its time. A second search suggests that more will follow, and builds the whole one.
        """
        self.has_been_searched = True
        return _core.Index(_core.lines_within(_utf8(self._lines), _utf8("".join(tiles))), deadline)


def _utf8(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


class NativeEngine:
    def __init__(self, name: str, queue_size: int = _core.QUEUE_SIZE) -> None:
        """A board that takes more steps than the queue holds goes on to a search that prunes."""
        self.name = name
        self._queue_size = queue_size

    def solver(
        self,
        lexicon: Lexicon,
        rules: Rules | str,
        deadline: Deadline | None,
        *,
        whole: bool = False,
    ) -> _core.Solver | None:
        """Return None before the lexicon's first search, unless the `whole` index is needed."""
        kept: dict[Rules | str, _core.Solver] = lexicon.derived(self, dict)
        if type(rules) in (str, Rules) and (solver := kept.get(rules)):
            return solver
        if not (whole or Index.of(lexicon).has_been_searched):
            return None
        loaded = Rules.of(rules)
        if (solver := kept.get(loaded)) is None:
            if len(kept) >= _MAX_SOLVERS - 1:
                kept.clear()
            index = Index.of(lexicon).whole(deadline)
            solver = kept[loaded] = self._new_solver(index, loaded, lexicon.language)
        if is_bundled(rules):
            kept[rules] = solver
        return solver

    def solve(self, board: BoardLike, search: SearchSettings) -> tuple[Board, Mapping[str, Path]]:
        lexicon, rules, threads, deadline = search
        solver = self.solver(lexicon, rules, deadline)
        if solver and (solved := solver.solve(board, threads, deadline)):
            rows, has_wildcards, bonuses, found = solved
            if not isinstance(board, Board):
                board = unchecked_board(rows, has_wildcards=has_wildcards)
                board = board.with_bonuses(bonuses) if bonuses else board
        else:
            board = as_board(board, rules)
            found = self.job(Batch.of([board]), search).solve()
        return board, FlatPaths(*found, board.shape[1])

    def score(self, boards: Batch, search: SearchSettings) -> "array[int]":
        scores = array("q", self.job(boards, search).score())
        if boards.bonuses:
            check_bonus_limit(max(scores))
        return scores

    def roll(self, tray: "Tray", seed: int, numbers: range) -> Batch:
        return Batch(tray.tiles, _tray(tray).roll(seed, numbers.start, len(numbers)), tray.shape)

    def survey(self, boards: Batch, search: SearchSettings) -> "tuple[Counts, Counts, Counts]":
        import numpy as np

        scores, word_counts, boards_with = self.job(boards, search, whole=True).survey()

        def sorted_order() -> "Counts":
            words = Index.of(search.lexicon).whole(search.deadline).words()
            return np.array(sorted(range(len(words)), key=words.__getitem__), np.int64)

        order = search.lexicon.derived("order of the core's words", sorted_order)
        by_word = np.frombuffer(boards_with, np.uint16)[order].astype(np.int64)
        return np.frombuffer(scores, np.int64), np.frombuffer(word_counts, np.int64), by_word

    def anneal(
        self, annealing: "Annealing", search: SearchSettings
    ) -> tuple[list[tuple[int, bytes]], bool]:
        """Return the best scores with their cells, and whether the run finished in time."""
        tray, candidates = annealing[:2]
        job = self.job(Batch(tray.tiles, b"", tray.shape), search, whole=True)
        return job.anneal(_tray(tray), candidates, symmetries(tray.shape), *annealing[2:])

    def job(self, boards: Batch, search: SearchSettings, *, whole: bool = False) -> _core.Job:
        """Return a job of the core for these boards. With `whole` it has all the words."""
        lexicon, rules, threads, deadline = search
        wildcard = boards.tiles.index(WILDCARD) if boards.has_wildcards else None
        tiles = ["" if at == wildcard else search.read(t) for at, t in enumerate(boards.tiles)]
        is_small = len(boards.cells) <= _SMALL_BOARD_CELLS and wildcard is None
        solver = self.solver(lexicon, rules, deadline, whole=whole or not is_small)
        if solver is None:
            index = Index.of(lexicon).for_first_board(tiles, deadline)
            solver = self._new_solver(index, rules, lexicon.language)
        return solver.job(
            tiles, boards.cells, *boards.shape, wildcard, boards.bonuses, threads, deadline
        )

    def _new_solver(self, index: _core.Index, rules: Rules, language: Language) -> _core.Solver:
        letters = index.letters()
        return _core.Solver(
            index,
            self.name,
            self._queue_size,
            rules.min_length,
            rules.diagonals,
            rules.wildcards,
            bytes(map(str.isalpha, letters)),
            array("q", map(rules.points_for, range(index.longest + 1))).tobytes(),
            None if rules.scores_by_length else list(map(rules.points_of_letters, letters)),
            partial(_letters_of, rules, language),
            partial(strict_line, not rules.scores_by_length),
            Board,
        )


def _letters_of(rules: Rules, language: Language, tile: str) -> str | None:
    """Return what a tile adds to a word, or None unless the reader would take it as it is."""
    joins_others = any("\u1100" <= letter <= "\u11ff" for letter in tile)  # Korean, in parts
    is_plain = tile.isalpha() and normalize(tile) == tile and not joins_others
    return rules.read(tile, language) if is_plain or tile == HOLE else None


def _tray(tray: "Tray") -> _core.Tray:
    return _core.Tray(tray.codes, tray.cells, tray.pooled)
