"""Scores and solves one small board a call, with all else set up once for a lexicon and rules.

The core takes a few microseconds for such a board, and the general way takes a hundred to read it
and make a job. So the plain forms of a board come here first. Whatever is not plain, or is slow to
search, gets None, and the general way then gives its answer, its notes or its error.
"""

from string import ascii_letters
from typing import Any

from bogglekit.board import Board, unchecked_board
from bogglekit.engine import _core
from bogglekit.formats.plain_boards import layout_of
from bogglekit.formats.whitespace import normalize
from bogglekit.geometry import cut
from bogglekit.tiles import HOLE

_LONG_FACES = ("qu", "an", "er", "he", "in", "th")  # of the dice that are sold
_MAX_TILES = 256


def plain_tiles(letters: str) -> list[str]:
    """Return the tiles to prepare for a lexicon's letters. Each is read just as it is typed."""
    faces = [form for face in _LONG_FACES for form in (face, face.title(), face.upper())]
    own = [form for letter in letters[:_MAX_TILES] for form in (letter, letter.upper())]
    tiles = [HOLE, *ascii_letters, *faces, *(t for t in own if t.isalpha() and normalize(t) == t)]
    return list(dict.fromkeys(tiles))[:_MAX_TILES]


class Prepared:
    """Holds no reference to its lexicon, which keeps it. Safe to share between threads."""

    def __init__(self, core: _core.Prepared) -> None:
        self._core = core

    def score(self, board: object) -> int | None:
        """Return the score of a plain board, or else None."""
        if type(board) is str:
            layout = layout_of(board)
            return self._core.score_tiles(layout.tiles(board), layout.columns) if layout else None
        return self._core.score(_rows_of(board))

    def solve(self, board: object) -> tuple[Board, tuple[str, ...]] | None:
        """Return a plain board as a `Board`, with its sorted words; or else None."""
        if type(board) is str:
            layout = layout_of(board)
            rows = cut(list(layout.tiles(board)), layout.columns) if layout else ()
        else:
            rows = _rows_of(board)
        if (words := self._core.words(rows)) is None:
            return None
        return board if isinstance(board, Board) else unchecked_board(rows), words


def _rows_of(board: Any) -> Any:
    """Return the rows for the core, which checks that they are lists or tuples of its tiles."""
    if type(board) in (list, tuple):
        if board and type(board[0]) is str and all(type(row) is str for row in board):
            return list(map(tuple, board)) if "".join(board).isascii() else ()
        return board
    return board.rows if type(board) is Board and board.bonuses is None else ()
