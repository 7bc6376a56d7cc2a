"""Tells whether two boards are nearly the same, so that the one's answers give the other's away."""

from itertools import chain

from bogglekit.board import Board
from bogglekit.game.rooms.errors import NotAllowedError
from bogglekit.support.shapes import symmetries

_MIN_SHARE = 0.75  # of the tiles, in their places


def check_not_guarded(board: Board, guarded: list[Board]) -> None:
    """Raise if the board is like one whose answers must not be looked up."""
    if any(is_alike(each, board) for each in guarded):
        raise NotAllowedError(
            "a room is playing this board, so it can be played here only after that"
        )


def is_alike(first: Board, second: Board) -> bool:
    """Return whether the boards share most of their tiles, when turned or flipped in some way.

    >>> is_alike(Board.parse("abc/def"), Board.parse("da/eb/fx"))
    True
    """
    rows = second.rows if first.shape == second.shape else tuple(zip(*second.rows, strict=True))
    if first.shape != (len(rows), len(rows[0])):
        return False
    ours, theirs = (
        [tile.lower()[:1] for tile in chain.from_iterable(each)] for each in (first.rows, rows)
    )
    return any(
        sum(tile == theirs[cell] for tile, cell in zip(ours, order, strict=True))
        >= _MIN_SHARE * len(ours)
        for order in symmetries(first.shape)
    )
