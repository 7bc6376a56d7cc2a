"""Which boards count as copies of one that a room is playing."""

from itertools import product

import pytest

from bogglekit import Board, roll
from bogglekit.game.rooms.guard import is_copy


def turns_and_flips(rows):
    for _ in range(4):
        rows = [list(row) for row in zip(*rows[::-1], strict=True)]
        yield from (rows, rows[::-1])


def padded(rows, margin):
    side = len(rows) + 2 * margin
    frame = [list(row) for row in roll(size=side, seed=9).rows]
    for index, row in enumerate(rows):
        frame[margin + index][margin : margin + len(row)] = row
    return frame


def changed(rows, *cells):
    return [
        ["z" if (r, c) in cells else tile for c, tile in enumerate(row)]
        for r, row in enumerate(rows)
    ]


def disguises(rows):
    side = len(rows)
    yield from (rows, [*rows, ["e"] * side], padded(rows, 1), padded(rows, 10))
    yield from (rows[1:], rows[:2], [row[1:] for row in rows[1:]], [row[:2] for row in rows[:2]])
    yield [["*"] * side if index > 1 else row for index, row in enumerate(rows)]
    for cell in product(range(side), repeat=2):
        yield changed(rows, cell)
    if side > 3:
        yield changed(rows, *((each, each) for each in range(side)))
        yield changed(padded(rows, 2), (3, 3))
        yield changed([row[:3] for row in rows[:3]], (1, 1))
        yield [*rows[:2], ["x"] * side, *rows[2:]]


@pytest.mark.parametrize("size", [3, 4, 5, 6])
def test_a_board_is_known_when_turned_padded_cut_or_changed(size):
    original = roll(size=size, seed=size)
    for disguise in disguises([list(row) for row in original.rows]):
        for rows in turns_and_flips(disguise):
            assert is_copy(Board.literal(rows), original), rows


def test_accents_capitals_and_qu_are_no_disguise():
    assert is_copy(Board.parse("É[qu]A/ÇÈS/TÔN"), Board.parse("eqa/ces/ton"))


@pytest.mark.parametrize(("size", "count"), [(3, 300), (4, 1000), (5, 300), (10, 30), (32, 5)])
def test_other_boards_are_no_copies(size, count):
    pairs = ((roll(size=size, seed=seed), roll(seed=-seed % 9973)) for seed in range(1, count))
    assert not any(is_copy(*pair) for pair in pairs)


@pytest.mark.parametrize("original", ["e", "e/a", "ea/ts", "eee/eee"])
def test_a_room_on_a_tiny_board_keeps_no_ordinary_board_from_being_solved(original):
    assert not is_copy(Board.parse("eeea/eees/eats/tsea"), Board.parse(original))
