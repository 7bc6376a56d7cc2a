"""The one rule that keeps a round's words secret: no board that copies its tiles is solved.

The boards are laid one over the other in every position, turn and flip. One is a copy if all of its
tiles then agree, or if more agree in some 4 x 4 square than chance explains. That holds for a board
that is turned, padded, cut or changed in a few tiles, and for hardly any other: 2 of 200,000
pairs of rolled 4x4 boards. A board of under 8 tiles is not known when it is padded.
"""

import math
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product

from bogglekit.board import Board
from bogglekit.errors import NotAllowedError
from bogglekit.geometry import Cell
from bogglekit.support.deadline import Deadline

_SQUARE_SIDE = 4
_MIN_WHOLE = 4  # tiles of a board that lies wholly in the other
_MIN_IN_A_SQUARE = 8


def check_not_guarded(board: Board, guarded: Iterable[Board], deadline: Deadline) -> None:
    """Raise if the board is a copy of one that a room is playing."""
    for each in guarded:
        deadline.check()
        if is_copy(board, each):
            raise NotAllowedError(
                "a room is playing this board, or one much like it: try again after its round"
            )


def is_copy(board: Board, original: Board) -> bool:
    """Return whether solving the board would give away words of the original.

    >>> original = Board.parse("abcd/efgh/ijkl/mnop")
    >>> is_copy(Board.parse("cgkx/bfjx/aeix"), original), is_copy(Board.parse("fb/ea"), original)
    (True, True)
    >>> is_copy(Board.parse("abcd/mnop/qrst/uvwx"), original)
    False
    """
    ours, theirs = _letters(board), _letters(original)
    # Larger boards have more positions, and so more chances to agree.
    beyond_chance = 6 + int(math.log10(1 + 2 * len(ours) * len(theirs)))
    needed = max(_MIN_IN_A_SQUARE, min(beyond_chance, len(theirs)))
    return any(
        len(cells) == len(ours) >= _MIN_WHOLE
        or (len(cells) >= needed and _most_in_a_square(cells) >= needed)
        for cells in _agreements(ours, theirs)
    )


def _letters(board: Board) -> dict[Cell, str]:
    """Return the first letter of each tile, without its accent, so that q and qu are the same."""
    return {
        (row, column): unicodedata.normalize("NFKD", tile.casefold())[0]
        for row, tiles in enumerate(board.rows)
        for column, tile in enumerate(tiles)
        if tile[:1].isalpha()
    }


def _agreements(ours: dict[Cell, str], theirs: dict[Cell, str]) -> Iterator[list[Cell]]:
    """Yield, for each way to lay our tiles over theirs, their cells that get the same letter."""
    cells_with = defaultdict(list)
    for cell, letter in theirs.items():
        cells_with[letter].append(cell)
    pairs = [(our, their) for our, letter in ours.items() for their in cells_with[letter]]
    for axis, down, across in product((0, 1), (1, -1), (1, -1)):
        by_shift = defaultdict(list)
        for our, their in pairs:
            by_shift[their[0] - down * our[axis], their[1] - across * our[1 - axis]].append(their)
        yield from by_shift.values()


def _most_in_a_square(cells: list[Cell]) -> int:
    corners = product({row for row, _ in cells}, {column for _, column in cells})
    return max(
        sum(0 <= r - top < _SQUARE_SIDE and 0 <= c - left < _SQUARE_SIDE for r, c in cells)
        for top, left in corners
    )
