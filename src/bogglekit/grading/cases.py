"""Inputs for testing a student's program. Each case is aimed at one thing that can go wrong."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import isqrt
from typing import NamedTuple

from bogglekit.board import Board
from bogglekit.formats.tiles import HOLE, Rows, cut
from bogglekit.game.tile_inventory import DIRECTIONS, TileInventory
from bogglekit.lexicon import DEFAULT, Lexicon
from bogglekit.puzzles.offensive import remove_offensive_words, untraceable_words
from bogglekit.rules import Rules
from bogglekit.solver import solve
from bogglekit.support.rng import Rng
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
    large = board_text(factory.random_rows(LARGE_SIDE))
    yield Case(f"{LARGE_SIDE}x{LARGE_SIDE} against the clock", _safe_list(DEFAULT).lines, large)


def lab3_cases(seed: int) -> list[Case]:
    """Return the cases of an assignment: those above, and some that tell like slips apart."""
    *small, large = generate_cases(seed)
    factory = _CaseFactory(seed, stream=1)
    tiles, words = (factory.case("", factory.wordy_rows(3)) for _ in range(2))
    # The last word is one that a search finds despite most other slips, so that its loss shows.
    plain_rules = Rules(min_length=5, diagonals=False)
    plain_words: tuple[str, ...] = ()
    while not plain_words:
        last = factory.case("", factory.wordy_rows(3))
        plain_words = solve(last.rows, Lexicon(last.words), rules=plain_rules).words
    final_word = plain_words[-1]
    up_to_it = [word for word in last.words if word <= final_word]
    return [
        *small,
        Case("capital tiles", tiles.dictionary, tiles.board.upper()),
        Case("capitals in the list", words.dictionary.upper(), words.board),
        Case("last word", _lines(up_to_it), last.board),
        Case("no last line break", "\n".join(up_to_it), last.board.rstrip()),
        large,
    ]


def score_cases(seed: int) -> list[Case]:
    """Return 4x4 boards, as the assignment has. Each is so wordy that any slip moves its score."""
    factory = _CaseFactory(seed)

    def case(name: str, rows: Rows) -> Case:
        listed = factory.case(name, rows, lambda *_: True, max_traps=1500)
        return ScoreCase.of(name, listed.dictionary, [rows])

    def framed(rows: Rows, top: int, left: int) -> Rows:
        inner = {(top + r, left + c): t for r, row in enumerate(rows) for c, t in enumerate(row)}
        return [[inner.get((r, c), HOLE) for c in range(4)] for r in range(4)]

    english = _safe_list(DEFAULT).lines
    in_turn = [factory.wordy_rows(4), factory.wordy_rows(4)]
    return [
        case("no letters", framed([], 0, 0)).with_words(["boot"]),
        case("four letters", framed(factory.wordy_rows(2), 1, 1)),
        case("top left", framed(factory.wordy_rows(3), 0, 0)),
        case("bottom right", framed(factory.wordy_rows(3), 1, 1)),
        *(case(f"full board {number}", factory.wordy_rows(4)) for number in range(1, 5)),
        ScoreCase.of("whole dictionary", english, [factory.wordy_rows(4)]),
        ScoreCase.of(f"{TIMED_CALLS} calls, timed", english, in_turn * (TIMED_CALLS // 2)),
    ]


def _spelled_by_reusing_tiles(word: str, inventory: TileInventory) -> bool:
    return inventory.has_walk(word, DIRECTIONS)


def _spelled_by_skipping_tiles(word: str, inventory: TileInventory) -> bool:
    return inventory.has_enough_for(word)


@cache
def _safe_list(name: str) -> Lexicon:
    return Lexicon(list(family_safe(Lexicon.load(name))))  # whose lines have no blank one


class _CaseFactory:
    """Makes cases that are family-safe, since students read their boards and their words."""

    def __init__(self, seed: int, stream: int = 0) -> None:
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

    def case(
        self,
        name: str,
        rows: Rows,
        is_trap: Callable[[str, TileInventory], bool] | None = None,
        max_traps: int = 200,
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
        listed = {*words, *self.rng.shuffled(traps)[:max_traps], *(w for w in others if len(w) > 3)}
        return Case(name, _lines(sorted(listed)), board_text(rows))

    def mix_case(self, text: str) -> str:
        return "".join(c.upper() if self.rng.below(2) else c for c in text)

    def join_with_random_space(self, tiles: list[str]) -> str:
        gaps = self.rng.shuffled([" ", " ", " ", "  ", "\t", "\n", "\n\n", " \n "])
        return "\n" + "".join(tile + gap for tile, gap in zip(tiles, [*gaps, ""], strict=True))


def _lines(words: Sequence[str]) -> str:
    return "".join(word + "\n" for word in words)


def board_text(rows: Rows) -> str:
    return _lines(list(map(" ".join, rows)))
