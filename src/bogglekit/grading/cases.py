"""Inputs for testing a student's program. Each case is aimed at one thing that can go wrong."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from math import isqrt
from typing import NamedTuple
from zlib import crc32

from bogglekit.board import Board
from bogglekit.geometry import cut
from bogglekit.lexicon import DEFAULT, Lexicon
from bogglekit.rules import Rules
from bogglekit.rulings import DIRECTIONS, TileInventory
from bogglekit.safe_boards import remove_offensive_words, untraceable_words
from bogglekit.solver import solve
from bogglekit.support.rng import Rng
from bogglekit.tiles import HOLE, Rows
from bogglekit.vocabulary.offensive import family_safe

LARGE_SIDE = 30
TIMED_CALLS = 20  # too many for a search that never prunes, on any machine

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


class ScoreCase(Case):
    """A case for `scoreBoard`. Its file has a row on each line, and a board for each call."""

    __slots__ = ()

    @classmethod
    def of(cls, name: str, dictionary: str, boards: Sequence[Rows]) -> "ScoreCase":
        return cls(name, dictionary, "\n".join(board_text(rows).upper() for rows in boards))

    @property
    def rows(self) -> Rows:
        """Those of the first board."""
        return [line.split() for line in self.board.partition("\n\n")[0].splitlines()]

    @property
    def calls(self) -> list["ScoreCase"]:
        """A case for each call by itself."""
        return [self._replace(board=each + "\n") for each in self.board.strip().split("\n\n")]


def lab3_cases(seed: int) -> list[Case]:
    """Return the cases of `lab3` for a seed.

    The small boards come first, because a search that never prunes can still finish those.
    """
    return [generated_case(name, seed) for name in _LAB3_CASES]


def score_cases(seed: int) -> list[Case]:
    """Return 4x4 boards, as the assignment has. Each is so wordy that any slip moves its score."""
    return [generated_case(name, seed) for name in _SCORE_CASES]


@lru_cache(maxsize=64)
def generated_case(name: str, seed: int) -> Case:
    """Return the case of this name. Another seed gives another board, which tests the same."""
    makers = _LAB3_CASES | _SCORE_CASES
    return makers[name](_CaseFactory(seed, crc32(name.encode())))._replace(name=name)


def _ending_in_an_answer(factory: "_CaseFactory") -> Case:
    """Return a case whose last word is found despite most other slips, so that its loss shows.

    No line break follows it, since some loops lose the last word only then.
    """
    plain_words: tuple[str, ...] = ()
    while not plain_words:
        case = factory.square(3)
        plain_words = solve(case.rows, case.words, rules=Rules(min_length=5, diagonals=False)).words
    return case._replace(dictionary="\n".join(w for w in case.words if w <= plain_words[-1]))


def _changed(
    make: "_Maker",
    *,
    words: Callable[["_CaseFactory", str], str] = lambda _, text: text,
    board: Callable[["_CaseFactory", str], str] = lambda _, text: text,
) -> "_Maker":
    """Return a maker of the same case, with the text of its files changed."""

    def changed(factory: _CaseFactory) -> Case:
        case = make(factory)
        return Case("", words(factory, case.dictionary), board(factory, case.board))

    return changed


def _square(side: int, is_trap: "_IsTrap | None" = None, long_tiles: int = 0) -> "_Maker":
    return lambda factory: factory.square(side, is_trap, long_tiles)


def _large(factory: "_CaseFactory") -> Case:
    return Case("", _safe_list(DEFAULT).lines, board_text(factory.random_rows(LARGE_SIDE)))


def _framed(side: int, top: int = 0, left: int = 0) -> "_Maker":
    """Return a maker of a 4x4 board whose letters fill a square of this side."""

    def make(factory: _CaseFactory) -> Case:
        inner = factory.wordy_rows(side)
        tiles = {(top + r, left + c): t for r, row in enumerate(inner) for c, t in enumerate(row)}
        rows = [[tiles.get((r, c), HOLE) for c in range(4)] for r in range(4)]
        return ScoreCase.of("", factory.case(rows, lambda *_: True, 1500).dictionary, [rows])

    return make


def _whole_dictionary(boards: int, times: int) -> "_Maker":
    return lambda factory: ScoreCase.of(
        "", _safe_list(DEFAULT).lines, [factory.wordy_rows(4) for _ in range(boards)] * times
    )


def _spelled_by_reusing_tiles(word: str, inventory: TileInventory) -> bool:
    return inventory.has_walk(word, DIRECTIONS)


def _spelled_by_skipping_tiles(word: str, inventory: TileInventory) -> bool:
    return inventory.has_enough_for(word)


@cache
def _safe_list(name: str) -> Lexicon:
    return Lexicon(list(family_safe(Lexicon.load(name))))  # whose lines have no blank one


class _CaseFactory:
    """Makes cases that are family-safe, since students read their boards and their words."""

    def __init__(self, seed: int, stream: int) -> None:
        self.rng = Rng(seed, stream)
        self._lexicon = _safe_list("common")

    def random_rows(self, side: int, long_tiles: int = 0) -> Rows:
        tiles = [self.rng.pick(_LETTERS) for _ in range(side**2 - long_tiles)]
        tiles += (self.rng.pick(_LONG_TILES) for _ in range(long_tiles))
        tiles = self.rng.shuffled(tiles)
        long = {cell for cell, tile in enumerate(tiles) if len(tile) > 1}
        offensive = untraceable_words(self._lexicon)
        remove_offensive_words(
            tiles, side, offensive, lambda _: self.rng.pick(_LETTERS), self.rng, long
        )
        return cut(tiles, side)

    def wordy_rows(self, side: int, long_tiles: int = 0) -> Rows:
        """Return the wordiest of many random boards, so that a bug has many words to show up in."""
        boards = [self.random_rows(side, long_tiles) for _ in range(200 // side)]
        return max(boards, key=lambda rows: len(solve(rows, self._lexicon).words))

    def square(self, side: int, is_trap: "_IsTrap | None" = None, long_tiles: int = 0) -> Case:
        return self.case(self.wordy_rows(side, long_tiles), is_trap, max_traps=200)

    def case(self, rows: Rows, is_trap: "_IsTrap | None", max_traps: int) -> Case:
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
        listed = {*words, *self.rng.shuffled(traps)[:max_traps], *(w for w in others if len(w) > 3)}
        return Case("", _lines(sorted(listed)), board_text(rows))

    def mix_case(self, text: str) -> str:
        return "".join(c.upper() if self.rng.below(2) else c for c in text)

    def shuffle_twice_over(self, dictionary: str) -> str:
        return _lines(self.rng.shuffled(dictionary.split() * 2))

    def respace(self, board: str) -> str:
        tiles = board.split()
        gaps = self.rng.shuffled([" ", " ", " ", "  ", "\t", "\n", "\n\n", " \n "])
        return "\n" + "".join(tile + gap for tile, gap in zip(tiles, [*gaps, ""], strict=True))


def _lines(words: Sequence[str]) -> str:
    return "".join(word + "\n" for word in words)


def board_text(rows: Rows) -> str:
    return _lines(list(map(" ".join, rows)))


_Maker = Callable[[_CaseFactory], Case]
_IsTrap = Callable[[str, TileInventory], bool]

_LAB3_CASES: dict[str, _Maker] = {
    "3x3": _square(3),
    "empty dictionary": _changed(_square(3), words=lambda *_: ""),
    "1x1": lambda _: Case("", "tile\ntiles\n", "tile\n"),
    "2x2": _square(2),
    "short words": _square(3, lambda word, _: len(word) < 4),
    "reused tiles": _square(3, _spelled_by_reusing_tiles),
    "skipped tiles": _square(3, _spelled_by_skipping_tiles),
    "long tiles": _square(3, long_tiles=3),
    "mixed case": _changed(_square(3), words=_CaseFactory.mix_case, board=_CaseFactory.mix_case),
    "unsorted, repeated words": _changed(_square(3), words=_CaseFactory.shuffle_twice_over),
    "stray line breaks": _changed(_square(3), board=_CaseFactory.respace),
    "board edges": _square(4, _spelled_by_skipping_tiles),
    "4x4": _square(4),
    "5x5": _square(5),
    "7x7": _square(7),
    "capital tiles": _changed(_square(3), board=lambda _, text: text.upper()),
    "capitals in the list": _changed(_square(3), words=lambda _, text: text.upper()),
    "last word": _ending_in_an_answer,
    "no last line break": _changed(_ending_in_an_answer, board=lambda _, text: text.rstrip()),
    f"{LARGE_SIDE}x{LARGE_SIDE} against the clock": _large,
}
_SCORE_CASES: dict[str, _Maker] = {
    "no letters": lambda _: ScoreCase.of("", "boot\n", [[[HOLE] * 4] * 4]),
    "four letters": _framed(2, 1, 1),
    "top left": _framed(3),
    "bottom right": _framed(3, 1, 1),
    **{f"full board {number}": _framed(4) for number in range(1, 5)},
    "whole dictionary": _whole_dictionary(1, 1),
    f"{TIMED_CALLS} calls, timed": _whole_dictionary(2, TIMED_CALLS // 2),
}
