"""Asks the person at a terminal for the tiles of a picture that could not be read for sure."""

import os
import sys

from bogglekit.board import Board
from bogglekit.cli import alarm
from bogglekit.drawing.terminal import console_for, draw_board
from bogglekit.errors import UnsureError
from bogglekit.formats.whitespace import normalize
from bogglekit.tiles import HOLE, MULTIPLIERS, NO_BONUS

_HELP = "Type each tile that is marked ?, or * for a hole. Enter takes what is in brackets."
_BONUS_HELP = "A bonus follows the tile, as in: e DL. Write - for none."


def corrected(error: UnsureError, *, has_bonuses: bool) -> Board:
    """Return the board with its doubtful tiles as typed. Raise the error if nobody can be asked."""
    if not (os.isatty(0) and os.isatty(2)):
        raise error
    alarm.stop()
    board: Board = error.board
    console = console_for(sys.stderr)
    console.print(draw_board(board, (), console.width, None))
    print(_HELP, *[_BONUS_HELP] * has_bonuses, sep="\n", file=sys.stderr)
    rows = [list(row) for row in board.rows]
    bonuses = [list(row) for row in board.bonuses or [[NO_BONUS] * len(row) for row in rows]]
    try:
        for r, c in board.unsure or ():
            guess = [rows[r][c], bonuses[r][c]][: 1 + has_bonuses]
            rows[r][c], bonuses[r][c] = [*_ask(f"Row {r + 1}, column {c + 1}", guess), NO_BONUS][:2]
    except EOFError:
        print(file=sys.stderr)
        raise error from None
    return Board.literal(rows).with_bonuses(bonuses)


def _ask(place: str, guess: list[str]) -> list[str]:
    """Return a tile, and its bonus if the guess has one. Ask again after a bad answer."""
    while True:
        print(f"{place} [{' '.join(guess).upper()}]: ", end="", file=sys.stderr, flush=True)
        typed = normalize(input()).split()
        tile, *bonus = answer = [*typed, *guess[len(typed) :]]
        is_tile = tile == HOLE or tile.isalpha()
        if is_tile and len(answer) == len(guess) and all(b.upper() in MULTIPLIERS for b in bonus):
            return [tile.lower(), *map(str.upper, bonus)]
        print("That is no tile: type letters, or * for a hole.", file=sys.stderr)
