"""Looser questions than whether a word has a path, whose answers say why it has none."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import chain

from bogglekit.analysis.tile_matching import TileMatcher
from bogglekit.board import Board
from bogglekit.formats.tiles import WILDCARD

Direction = tuple[int, int]

DIRECTIONS = tuple((down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across)
STRAIGHT = tuple(step for step in DIRECTIONS if 0 in step)

_MOST_SPLITS = 10_000


class TileInventory:
    """A board whose tiles are the letters that they add to a word, so that a hole is empty."""

    def __init__(self, board: Board) -> None:
        self._rows = board.rows
        self._stride = board.shape[1] + 1
        self.counts = Counter(filter(None, chain.from_iterable(board.rows)))
        self.wildcards = self.counts.pop(WILDCARD, 0) if board.has_wildcards else 0
        self._matcher = TileMatcher(self.counts)
        self._cells: dict[str, int] = {}

    def lacking(self, word: str) -> list[str]:
        """The fewest letters that no tile gives, even if every tile could be used again."""
        fewest: dict[int, list[str]] = {0: []}
        for done, letter in enumerate(word):
            so_far = fewest.pop(done)
            options = [(done + len(tile), so_far) for tile in self._matcher.tiles_at(word, done)]
            for end, letters in (*options, (done + 1, [*so_far, letter])):
                if end not in fewest or len(letters) < len(fewest[end]):
                    fewest[end] = letters
        return fewest[len(word)]

    def has_enough_for(self, word: str) -> bool:
        """Whether the word splits into tiles, none used twice, wherever they lie."""
        todo: list[tuple[int, tuple[str, ...]]] = [(0, ())]
        seen = set(todo)
        while todo and len(seen) < _MOST_SPLITS + len(word):
            done, used = todo.pop()
            if done == len(word):
                return True
            free = [t for t in self._matcher.tiles_at(word, done) if used.count(t) < self.counts[t]]
            if word[done] not in free and used.count(WILDCARD) < self.wildcards:
                free.append(WILDCARD)
            states = {(done + len(tile), tuple(sorted((*used, tile)))) for tile in free} - seen
            todo += states
            seen |= states
        return bool(todo)

    def walks(self, word: str, directions: Collection[Direction]) -> bool:
        """Whether touching tiles spell the word, if they may be used again."""
        shifts = [rows * self._stride + columns for rows, columns in directions]
        ends = {0: 0}  # by the letters done: a bit for each cell where a walk may have ended
        for done, letter in enumerate(word):
            last = ends.pop(done, 0)
            near = _union(last << s if s > 0 else last >> -s for s in shifts) if done else -1
            wild = [WILDCARD] * (self.wildcards > 0 and letter.isalpha())
            for tile in (*self._matcher.tiles_at(word, done), *wild):
                end = done + len(tile)
                ends[end] = ends.get(end, 0) | near & self._cells_with(tile)
        return bool(ends.get(len(word)))

    def _cells_with(self, tile: str) -> int:
        """An empty column between the rows keeps a step from wrapping round."""
        if tile not in self._cells:
            rows = ("".join("01"[each == tile] for each in row) for row in self._rows)
            self._cells[tile] = int("0".join(rows)[::-1], 2)
        return self._cells[tile]


def wrapped_round(board: Board) -> list[TileInventory]:
    """The board as an index of -1 sees it, and as one flat array does."""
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
