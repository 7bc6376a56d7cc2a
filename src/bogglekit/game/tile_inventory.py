"""Tests that are weaker than whether a word has a path, and so explain why it has none."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import chain

from bogglekit.analysis.tile_matching import TileMatcher
from bogglekit.board import Board
from bogglekit.formats.tile_splitting import WILDCARD

Direction = tuple[int, int]

DIRECTIONS = tuple((down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across)
ORTHOGONAL = tuple(step for step in DIRECTIONS if 0 in step)

_MAX_SPLITS = 10_000
_ALL_CELLS = -1  # every bit is set


class TileInventory:
    """A board's tiles, each as the letters that it adds to a word. A hole is the empty string."""

    def __init__(self, board: Board) -> None:
        self._rows = board.rows
        self._stride = board.shape[1] + 1
        self.counts = Counter(filter(None, chain.from_iterable(board.rows)))
        self.wildcards = self.counts.pop(WILDCARD, 0) if board.has_wildcards else 0
        self._matcher = TileMatcher(self.counts)
        self._cells: dict[str, int] = {}

    def missing_letters(self, word: str) -> list[str]:
        """Return the fewest letters of the word that no tile gives, even if tiles were reused."""
        fewest: dict[int, list[str]] = {0: []}
        for position, letter in enumerate(word):
            so_far = fewest.pop(position)
            options = [
                (position + len(tile), so_far) for tile in self._matcher.tiles_at(word, position)
            ]
            for end, letters in (*options, (position + 1, [*so_far, letter])):
                if end not in fewest or len(letters) < len(fewest[end]):
                    fewest[end] = letters
        return fewest[len(word)]

    def has_enough_for(self, word: str) -> bool:
        """Return whether the word splits into the board's tiles, none used twice.

        The tiles need not touch. If there are too many splits to try, it returns True.
        """
        todo: list[tuple[int, tuple[str, ...]]] = [(0, ())]
        seen = set(todo)
        while todo and len(seen) < _MAX_SPLITS + len(word):
            position, used = todo.pop()
            if position == len(word):
                return True
            free = [
                t for t in self._matcher.tiles_at(word, position) if used.count(t) < self.counts[t]
            ]
            if word[position] not in free and used.count(WILDCARD) < self.wildcards:
                free.append(WILDCARD)
            states = {(position + len(tile), tuple(sorted((*used, tile)))) for tile in free} - seen
            todo += states
            seen |= states
        return bool(todo)

    def has_walk(self, word: str, directions: Collection[Direction]) -> bool:
        """Return whether touching tiles spell the word, if a tile may be used more than once."""
        shifts = [rows * self._stride + columns for rows, columns in directions]
        # For each number of letters spelled, a bit for each cell where a walk may have ended.
        ends = {0: 0}
        for position, letter in enumerate(word):
            last = ends.pop(position, 0)
            if position == 0:
                near = _ALL_CELLS
            else:
                near = _union(last << s if s > 0 else last >> -s for s in shifts)
            wild = [WILDCARD] if self.wildcards > 0 and letter.isalpha() else []
            for tile in (*self._matcher.tiles_at(word, position), *wild):
                end = position + len(tile)
                ends[end] = ends.get(end, 0) | (near & self._cells_with(tile))
        return bool(ends.get(len(word)))

    def _cells_with(self, tile: str) -> int:
        """Return a bit mask of the cells that have this tile.

        An empty column between the rows keeps a step from wrapping round.
        """
        if tile not in self._cells:
            rows = ("".join("1" if each == tile else "0" for each in row) for row in self._rows)
            self._cells[tile] = int("0".join(rows)[::-1], 2)
        return self._cells[tile]


def wrapped_inventories(board: Board) -> list[TileInventory]:
    """Return the board as two faulty solvers see it, whose paths wrap round its edges.

    The first takes an index of -1 as the far edge. The second keeps the board in one flat array.
    """
    blank = [("",) * board.shape[1]] * 2
    rows = [*blank, *board.rows, *blank]
    flat = (a + b + c for a, b, c in zip(rows, rows[1:], rows[2:], strict=False))
    return [
        TileInventory(Board.literal([row * 5 for row in board.rows] * 5)),
        TileInventory(Board.literal(flat)),
    ]


def _union(sets: Iterable[int]) -> int:
    union = 0
    for bits in sets:
        union |= bits
    return union
