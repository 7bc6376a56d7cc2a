"""Boards with billions of paths, whose answers were reasoned out. The tests use them too."""

import random
from collections.abc import Callable
from itertools import product
from typing import NamedTuple

Rows = list[list[str]]


class HostileCase(NamedTuple):
    """A board, with words that are on it and words that are not."""

    rows: Rows
    present: list[str]
    absent: list[str]

    @property
    def words(self) -> list[str]:
        return self.present + self.absent


def grid(side: int, tile: Callable[[int, int], str]) -> Rows:
    return [[tile(row, column) for column in range(side)] for row in range(side)]


def all_a(side: int, **others: list[tuple[int, int]]) -> Rows:
    """Return a board of `a`, except for the other letters given, each with its cells."""
    letter_at = {cell: letter for letter, cells in others.items() for cell in cells}
    return grid(side, lambda row, column: letter_at.get((row, column), "a"))


def from_lines(*rows: str) -> Rows:
    return [list(row) for row in rows]


def repeats(unit: str, min_count: int, max_count: int) -> list[str]:
    return [unit * count for count in range(min_count, max_count + 1)]


def snake_word(rows: Rows, length: int) -> str:
    """Return the word that runs along the rows, left to right and then back in turn."""
    zigzag = (row[::-1] if number % 2 else row for number, row in enumerate(rows))
    return "".join(tile for row in zigzag for tile in row)[:length]


def random_a_and_b(side: int, seed: int) -> Rows:
    choose = random.Random(seed).choice
    return grid(side, lambda row, column: choose("ab"))


def walled_in(side: int) -> Rows:
    """Return a board of `a` with a `b` in the corner, which only `c` tiles touch."""
    return all_a(side, b=[(0, 0)], c=[(0, 1), (1, 0), (1, 1)])


def cases() -> dict[str, HostileCase]:
    stripes = grid(6, lambda row, column: "ab"[row % 2])
    wide_stripes = grid(20, lambda row, column: "ab"[row % 2])
    chequers = grid(12, lambda row, column: "ab"[(row + column) % 2])
    halves = grid(9, lambda row, column: "c" if column == 4 else "a")
    rooms = from_lines(*["aaaa*aaaa*aaaa"] * 3, "a****a****a***", "aaaaaaaaaaaaaa")
    mixed = random_a_and_b(20, seed=1)
    return {
        "16 qu tiles": HostileCase(
            grid(4, lambda row, column: "qu"),
            repeats("qu", 2, 16),
            [*repeats("qu", 17, 40), *(word + "q" for word in repeats("qu", 2, 40))],
        ),
        "6x6, 4 to 36 a": HostileCase(all_a(6), repeats("a", 4, 36), ["a" * 37]),
        "6x6, no b": HostileCase(all_a(6), [], ["a" * 30 + "b"]),
        "6x6, b in a corner": HostileCase(
            all_a(6, b=[(0, 0)]), ["a" * 35 + "b", "b" + "a" * 35, "a" * 17 + "b" + "a" * 18], []
        ),
        "6x6, b walled in": HostileCase(walled_in(6), ["a" * 30 + "cb"], ["a" * 30 + "b"]),
        "8x8, two b far apart": HostileCase(
            all_a(8, b=[(0, 0), (7, 7)]),
            ["a" * 20 + "b" + "a" * 10 + "b" + "a" * 20],
            ["a" * 25 + "bab" + "a" * 25, "a" * 40 + "bb"],
        ),
        "6x6, tiles of aa": HostileCase(
            grid(6, lambda row, column: "aa"), repeats("aa", 2, 36), ["a" * 61, "a" * 74]
        ),
        "6x6 stripes": HostileCase(
            stripes, repeats("ab", 2, 18), ["ab" * 15 + "a" * 7, "ab" * 10 + "c", "a" * 7]
        ),
        "20x20 stripes": HostileCase(
            wide_stripes, repeats("ab", 2, 200), ["ab" * 100 + "a" * 21, "a" * 21 + "ba" * 100]
        ),
        "20x20 upright stripes": HostileCase(
            grid(20, lambda row, column: "ab"[column % 2]),
            repeats("ab", 2, 200),
            ["ab" * 50 + "a" * 21 + "ba" * 50],
        ),
        "12x12 chequers": HostileCase(chequers, repeats("ab", 2, 72), ["ab" * 72 + "a", "a" * 73]),
        "9x9 cut in half": HostileCase(halves, repeats("a", 4, 36), repeats("a", 37, 72)),
        "three rooms": HostileCase(rooms, repeats("a", 4, 38), repeats("a", 42, 53)),
        "4x4, every word of a and b": HostileCase(
            from_lines("abab", "baba", "abab", "babc"),
            [snake_word(from_lines("abab", "baba", "abab", "babc"), 16)],
            ["".join(letters) + "cc" for letters in product("ab", repeat=13)],
        ),
        "20x20, 4 to 400 a": HostileCase(all_a(20), repeats("a", 4, 400), ["a" * 401]),
        "20x20, one b": HostileCase(
            all_a(20, b=[(9, 12)]),
            [*(word + "b" for word in repeats("a", 300, 399)), "a" * 200 + "b" + "a" * 199],
            ["b" + "a" * 100 + "b"],
        ),
        "20x20 of a and b": HostileCase(
            mixed, [snake_word(mixed, 40)], [snake_word(mixed, 300) + "c"]
        ),
        "100x100, 10,000 a": HostileCase(all_a(100), ["a" * 10_000], ["a" * 9_999 + "b"]),
        "300x300, b walled in": HostileCase(
            walled_in(300), repeats("a", 4, 500), [word + "b" for word in repeats("a", 4, 500)]
        ),
        "1000x1000, b far off": HostileCase(
            all_a(1000, b=[(999, 999)]), ["a" * 500, "a" * 500 + "b"], ["a" * 500 + "c"]
        ),
    }
