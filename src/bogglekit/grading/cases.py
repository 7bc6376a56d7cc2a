"""Inputs for testing a `lab3` program. Each case is aimed at one thing that can go wrong."""

from collections.abc import Callable, Iterator, Sequence
from math import isqrt
from typing import NamedTuple

from bogglekit.board import Board
from bogglekit.formats.tiles import Rows, cut
from bogglekit.game.tile_inventory import DIRECTIONS, TileInventory
from bogglekit.lexicon import Lexicon
from bogglekit.solver import solve
from bogglekit.support.rng import Rng

LARGE_SIDE = 30

_LETTERS = "eeeeeaaaiiiooouusssstttrrrnnnllddppmcbghfwky"
_LONG_TILES = "qu", "th", "er", "in", "es", "ing", "st", "ed"


class Case(NamedTuple):
    name: str
    dictionary: str  # the text of each file
    board: str

    @property
    def rows(self) -> Rows:
        tiles = self.board.split()
        return cut(tiles, isqrt(len(tiles)))

    @property
    def words(self) -> list[str]:
        return self.dictionary.split()

    @property
    def size(self) -> tuple[int, int]:
        return len(self.board.split()), len(self.words)

    def with_words(self, words: Sequence[str]) -> "Case":
        return self._replace(dictionary=_lines(words))


def cases(seed: int) -> Iterator[Case]:
    """The small boards come first, since a search that never prunes can still finish those."""
    make = _Maker(seed)
    yield make.case("3x3", make.rich(3))
    yield make.case("empty dictionary", make.rich(3)).with_words([])
    yield Case("1x1", "tile\ntiles\n", "tile\n")
    yield make.case("2x2", make.rich(2))
    yield make.case("short words", make.rich(3), lambda word, _: len(word) < 4)
    yield make.case("reused tiles", make.rich(3), lambda word, s: s.has_walk(word, DIRECTIONS))
    yield make.case("skipped tiles", make.rich(3), lambda word, s: s.has_enough_for(word))
    yield make.case("long tiles", make.rich(3, long_tiles=3))
    plain = make.case("mixed case", make.rich(3))
    yield Case(plain.name, make.mixed(plain.dictionary), make.mixed(plain.board))
    plain = make.case("unsorted, repeated words", make.rich(3))
    yield plain.with_words(make.rng.shuffled(plain.words * 2))
    plain = make.case("stray line breaks", make.rich(3))
    yield plain._replace(board=make.scattered(plain.board.split()))
    yield make.case("board edges", make.rich(4), lambda word, s: s.has_enough_for(word))
    for side in (4, 5, 7):
        yield make.case(f"{side}x{side}", make.rich(side))
    large = _text(make.rows(LARGE_SIDE))
    yield Case(f"{LARGE_SIDE}x{LARGE_SIDE} against the clock", Lexicon.load().lines, large)


class _Maker:
    def __init__(self, seed: int) -> None:
        self.rng = Rng(seed)
        self._lexicon = Lexicon.load("common")

    def rows(self, side: int, long_tiles: int = 0) -> Rows:
        tiles = [self.rng.pick(_LETTERS) for _ in range(side**2 - long_tiles)]
        tiles += (self.rng.pick(_LONG_TILES) for _ in range(long_tiles))
        return cut(self.rng.shuffled(tiles), side)

    def rich(self, side: int, long_tiles: int = 0) -> Rows:
        """The best of many, so that a slip has plenty of words to show itself in."""
        boards = [self.rows(side, long_tiles) for _ in range(200 // side)]
        return max(boards, key=lambda rows: len(solve(rows, self._lexicon).words))

    def case(
        self, name: str, rows: Rows, is_trap: Callable[[str, TileInventory], bool] | None = None
    ) -> Case:
        """The board's words, and some that are not: traps if there are any, and others."""
        letters = set("".join(map("".join, rows)))
        words = list(solve(rows, self._lexicon).words)
        inventory = TileInventory(Board(rows))
        near = (word for word in self._lexicon if letters.issuperset(word) and word not in words)
        traps = [word for word in near if is_trap(word, inventory)] if is_trap else []
        others = [self._lexicon.words[self.rng.below(len(self._lexicon))] for _ in range(20)]
        listed = {*words, *self.rng.shuffled(traps)[:200], *(w for w in others if len(w) > 3)}
        return Case(name, _lines(sorted(listed)), _text(rows))

    def mixed(self, text: str) -> str:
        return "".join(c.upper() if self.rng.below(2) else c for c in text)

    def scattered(self, tiles: list[str]) -> str:
        gaps = self.rng.shuffled([" ", " ", " ", "  ", "\t", "\n", "\n\n", " \n "])
        return "\n" + "".join(tile + gap for tile, gap in zip(tiles, [*gaps, ""], strict=True))


def _lines(words: Sequence[str]) -> str:
    return "".join(word + "\n" for word in words)


def _text(rows: Rows) -> str:
    return _lines(list(map(" ".join, rows)))
