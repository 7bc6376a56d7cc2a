"""Reads the board of a request, and describes a board as the page draws it and plays on it."""

from functools import cache
from itertools import chain

from bogglekit.board import Board, as_board, looks_like_file_name
from bogglekit.documents import Document, board_document
from bogglekit.drawing import tiles
from bogglekit.errors import BoggleError
from bogglekit.formats.bonus_grids import NO_BONUS
from bogglekit.formats.tile_splitting import WILDCARD
from bogglekit.geometry import as_shape
from bogglekit.language import Language
from bogglekit.rules import Rules
from bogglekit.solution import Solution, board_as_played
from bogglekit.support.messages import quoted
from bogglekit.support.notes import note
from bogglekit.web import request_limits
from bogglekit.web.bodies import BoardText

_ACCENTED_LETTERS = range(0xDF, 0x460)  # Latin, Greek and Cyrillic


def read_board(text: BoardText, bonuses: BoardText | None, rules: Rules) -> Board:
    """Return a board that the rules allow. No message about it names a flag or a function."""
    if isinstance(text, str):
        if looks_like_file_name(text):
            note(f"{quoted(text)} was read as tiles: to use a file, paste what is in it")
        board = Board.parse(text, wildcards=True, bonuses=not rules.scores_by_length)
    else:
        board = Board(text, wildcards=rules.wildcards)
    check_size(board.shape)
    return as_board(board.with_bonuses(bonuses) if bonuses else board, rules)


def check_size(size: tuple[int, int] | int | str | None) -> None:
    rows, columns = as_shape(4 if size is None else size)
    side = request_limits.BOARD_SIDE
    if rows * columns > side**2:
        raise BoggleError(
            f"the board is {rows}x{columns}, and this server's limit is {side} x {side} cells"
        )


def playable_board(solution: Solution) -> Document:
    """Return all that the page needs to take words on the solution's board."""
    return board_document(solution.board) | {
        "tiles": tile_documents(solution),
        "folding": _folding(solution.lexicon.language),
        "diagonals": solution.rules.diagonals,
        "min_length": solution.rules.min_length,
    }


@cache
def _folding(language: Language) -> dict[str, str]:
    """Return each letter that the language reads as another, so that the page can follow typing."""
    letters = {*map(chr, _ACCENTED_LETTERS), *dict(language.fold)}
    capitals = {capital: language.folded(capital) for capital, _ in language.lower_case}
    return {
        c: language.folded(c) for c in sorted(letters) if c.islower() and language.folded(c) != c
    } | capitals


def tile_documents(solution: Solution) -> list[list[Document]]:
    """Return the rows of tiles as the page draws them."""
    rules, language = solution.rules, solution.lexicon.language
    board = board_as_played(solution)
    bonuses = chain.from_iterable(board.bonuses or ())
    return [
        [
            {
                "label": tiles.label(tile, language),
                "letters": (letters := rules.read(tile, language)),
                "tile_points": 0 if tile == WILDCARD else rules.points_of_letters(letters),
                "bonus": None if (bonus := next(bonuses, NO_BONUS)) == NO_BONUS else bonus,
            }
            for tile in row
        ]
        for row in board.rows
    ]
