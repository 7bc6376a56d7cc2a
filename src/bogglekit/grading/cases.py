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
        """The numbers of tiles and of words, for ordering cases from small to large."""
        return len(self.board.split()), len(self.words)

    def with_words(self, words: Sequence[str]) -> "Case":
        return self._replace(dictionary=_lines(words))


def generate_cases(seed: int) -> Iterator[Case]:
    """Yield the cases for a seed.

    The small boards come first, because a search that never prunes can still finish those.
    """
    factory = _CaseFactory(seed)
    yield factory.case("3x3", factory.wordy_rows(3))
    yield factory.case("empty dictionary", factory.wordy_rows(3)).with_words([])
    yield Case("1x1", "tile\ntiles\n", "tile\n")
    yield factory.case("2x2", factory.wordy_rows(2))
    yield factory.case("short words", factory.wordy_rows(3), lambda word, _: len(word) < 4)
    yield factory.case("reused tiles", factory.wordy_rows(3), _spelled_by_reusing_tiles)
    yield factory.case("skipped tiles", factory.wordy_rows(3), _spelled_by_skipping_tiles)
    yield factory.case("long tiles", factory.wordy_rows(3, long_tiles=3))
    plain = factory.case("mixed case", factory.wordy_rows(3))
    yield Case(plain.name, factory.mix_case(plain.dictionary), factory.mix_case(plain.board))
    plain = factory.case("unsorted, repeated words", factory.wordy_rows(3))
    yield plain.with_words(factory.rng.shuffled(plain.words * 2))
    plain = factory.case("stray line breaks", factory.wordy_rows(3))
    yield plain._replace(board=factory.join_with_random_space(plain.board.split()))
    yield factory.case("board edges", factory.wordy_rows(4), _spelled_by_skipping_tiles)
    for side in (4, 5, 7):
        yield factory.case(f"{side}x{side}", factory.wordy_rows(side))
    large = _text(factory.random_rows(LARGE_SIDE))
    yield Case(f"{LARGE_SIDE}x{LARGE_SIDE} against the clock", Lexicon.load().lines, large)


def _spelled_by_reusing_tiles(word: str, inventory: TileInventory) -> bool:
    return inventory.has_walk(word, DIRECTIONS)


def _spelled_by_skipping_tiles(word: str, inventory: TileInventory) -> bool:
    return inventory.has_enough_for(word)


class _CaseFactory:
    def __init__(self, seed: int) -> None:
        self.rng = Rng(seed)
        self._lexicon = Lexicon.load("common")

    def random_rows(self, side: int, long_tiles: int = 0) -> Rows:
        tiles = [self.rng.pick(_LETTERS) for _ in range(side**2 - long_tiles)]
        tiles += (self.rng.pick(_LONG_TILES) for _ in range(long_tiles))
        return cut(self.rng.shuffled(tiles), side)

    def wordy_rows(self, side: int, long_tiles: int = 0) -> Rows:
        """Return the wordiest of many random boards, so that a bug has many words to show up in."""
        boards = [self.random_rows(side, long_tiles) for _ in range(200 // side)]
        return max(boards, key=lambda rows: len(solve(rows, self._lexicon).words))

    def case(
        self, name: str, rows: Rows, is_trap: Callable[[str, TileInventory], bool] | None = None
    ) -> Case:
        """Return a case whose dictionary has the board's words, some traps and some random words.

        A trap is a word that is not on the board, but that `is_trap` says a faulty solver would
        find.
        """
        letters = set("".join(map("".join, rows)))
        words = list(solve(rows, self._lexicon).words)
        inventory = TileInventory(Board(rows))
        candidates = (
            word for word in self._lexicon if letters.issuperset(word) and word not in words
        )
        traps = [word for word in candidates if is_trap(word, inventory)] if is_trap else []
        others = [self._lexicon.words[self.rng.below(len(self._lexicon))] for _ in range(20)]
        listed = {*words, *self.rng.shuffled(traps)[:200], *(w for w in others if len(w) > 3)}
        return Case(name, _lines(sorted(listed)), _text(rows))

    def mix_case(self, text: str) -> str:
        return "".join(c.upper() if self.rng.below(2) else c for c in text)

    def join_with_random_space(self, tiles: list[str]) -> str:
        gaps = self.rng.shuffled([" ", " ", " ", "  ", "\t", "\n", "\n\n", " \n "])
        return "\n" + "".join(tile + gap for tile, gap in zip(tiles, [*gaps, ""], strict=True))


def _lines(words: Sequence[str]) -> str:
    return "".join(word + "\n" for word in words)


def _text(rows: Rows) -> str:
    return _lines(list(map(" ".join, rows)))
