"""Boards with billions of paths, each with its answer by argument. The tests check them too."""

import random
from collections.abc import Callable
from itertools import product
from typing import NamedTuple

Rows = list[list[str]]


class Hostile(NamedTuple):
    rows: Rows
    present: list[str]
    absent: list[str]

    @property
    def words(self) -> list[str]:
        return self.present + self.absent


def grid(side: int, tile: Callable[[int, int], str]) -> Rows:
    return [[tile(row, column) for column in range(side)] for row in range(side)]


def field(side: int, **others: list[tuple[int, int]]) -> Rows:
    """All `a`, but for some other letters, each with its cells."""
    at = {cell: letter for letter, cells in others.items() for cell in cells}
    return grid(side, lambda row, column: at.get((row, column), "a"))


def drawn(*rows: str) -> Rows:
    return [list(row) for row in rows]


def runs(unit: str, least: int, most: int) -> list[str]:
    return [unit * count for count in range(least, most + 1)]


def snake(rows: Rows, length: int) -> str:
    """The word along the rows, there and back in turn."""
    turned = (row[:: -1 if number % 2 else 1] for number, row in enumerate(rows))
    return "".join(tile for row in turned for tile in row)[:length]


def two_letters(side: int, seed: int) -> Rows:
    choose = random.Random(seed).choice
    return grid(side, lambda row, column: choose("ab"))


def walled_in(side: int) -> Rows:
    return field(side, b=[(0, 0)], c=[(0, 1), (1, 0), (1, 1)])


def cases() -> dict[str, Hostile]:
    stripes = grid(6, lambda row, column: "ab"[row % 2])
    wide_stripes = grid(20, lambda row, column: "ab"[row % 2])
    chequers = grid(12, lambda row, column: "ab"[(row + column) % 2])
    halves = grid(9, lambda row, column: "c" if column == 4 else "a")
    rooms = drawn(*["aaaa*aaaa*aaaa"] * 3, "a****a****a***", "aaaaaaaaaaaaaa")
    mixed = two_letters(20, seed=1)
    return {
        "16 qu tiles": Hostile(
            grid(4, lambda row, column: "qu"),
            runs("qu", 2, 16),
            [*runs("qu", 17, 40), *(word + "q" for word in runs("qu", 2, 40))],
        ),
        "6x6, 4 to 36 a": Hostile(field(6), runs("a", 4, 36), ["a" * 37]),
        "6x6, no b": Hostile(field(6), [], ["a" * 30 + "b"]),
        "6x6, b in a corner": Hostile(
            field(6, b=[(0, 0)]), ["a" * 35 + "b", "b" + "a" * 35, "a" * 17 + "b" + "a" * 18], []
        ),
        "6x6, b walled in": Hostile(walled_in(6), ["a" * 30 + "cb"], ["a" * 30 + "b"]),
        "8x8, two b far apart": Hostile(
            field(8, b=[(0, 0), (7, 7)]),
            ["a" * 20 + "b" + "a" * 10 + "b" + "a" * 20],
            ["a" * 25 + "bab" + "a" * 25, "a" * 40 + "bb"],
        ),
        "6x6, tiles of aa": Hostile(
            grid(6, lambda row, column: "aa"), runs("aa", 2, 36), ["a" * 61, "a" * 74]
        ),
        "6x6 stripes": Hostile(
            stripes, runs("ab", 2, 18), ["ab" * 15 + "a" * 7, "ab" * 10 + "c", "a" * 7]
        ),
        "20x20 stripes": Hostile(
            wide_stripes, runs("ab", 2, 200), ["ab" * 100 + "a" * 21, "a" * 21 + "ba" * 100]
        ),
        "20x20 upright stripes": Hostile(
            grid(20, lambda row, column: "ab"[column % 2]),
            runs("ab", 2, 200),
            ["ab" * 50 + "a" * 21 + "ba" * 50],
        ),
        "12x12 chequers": Hostile(chequers, runs("ab", 2, 72), ["ab" * 72 + "a", "a" * 73]),
        "9x9 cut in half": Hostile(halves, runs("a", 4, 36), runs("a", 37, 72)),
        "three rooms": Hostile(rooms, runs("a", 4, 38), runs("a", 42, 53)),
        "4x4, every word of a and b": Hostile(
            drawn("abab", "baba", "abab", "babc"),
            [snake(drawn("abab", "baba", "abab", "babc"), 16)],
            ["".join(letters) + "cc" for letters in product("ab", repeat=13)],
        ),
        "20x20, 4 to 400 a": Hostile(field(20), runs("a", 4, 400), ["a" * 401]),
        "20x20, one b": Hostile(
            field(20, b=[(9, 12)]),
            [*(word + "b" for word in runs("a", 300, 399)), "a" * 200 + "b" + "a" * 199],
            ["b" + "a" * 100 + "b"],
        ),
        "20x20 of a and b": Hostile(mixed, [snake(mixed, 40)], [snake(mixed, 300) + "c"]),
        "100x100, 10,000 a": Hostile(field(100), ["a" * 10_000], ["a" * 9_999 + "b"]),
        "300x300, b walled in": Hostile(
            walled_in(300), runs("a", 4, 500), [word + "b" for word in runs("a", 4, 500)]
        ),
        "1000x1000, b far off": Hostile(
            field(1000, b=[(999, 999)]), ["a" * 500, "a" * 500 + "b"], ["a" * 500 + "c"]
        ),
    }
