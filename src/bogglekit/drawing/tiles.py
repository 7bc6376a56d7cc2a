"""How any drawing shows a board's tiles, and which part it shows of a large one."""

from collections.abc import Mapping, Sequence

from bogglekit.board import Board
from bogglekit.formats.tiles import HOLE
from bogglekit.language import Language
from bogglekit.rules import Rules
from bogglekit.support.messages import printable
from bogglekit.support.shapes import Cell

_MOST_LETTERS = 8  # of a tile


def as_played(board: Board, rules: Rules, language: Language) -> Board:
    """With `qu` on the tiles that read so."""
    return board.map(lambda tile: rules.read(tile, language) if tile == "q" else tile)


def with_letters(board: Board, letters: Mapping[Cell, str]) -> Board:
    """With `?e` on a wildcard that stands for an e."""
    if not letters:
        return board
    rows = [
        [tile + letters.get((r, c), "") for c, tile in enumerate(row)]
        for r, row in enumerate(board.rows)
    ]
    return Board.literal(rows).with_bonuses(board.bonuses)


def label(tile: str, language: Language | None = None) -> str:
    if tile == HOLE:
        return "·"
    # A capital that is not this letter's alone (ß, ı, ς) would show another board.
    capital = tile[0].upper() if tile[0].upper().lower() == tile[0] else tile[0]
    capitals = {lower: upper for upper, lower in language.lower_case} if language else {}
    text = printable(capitals.get(tile[0], capital) + tile[1:])
    return text if len(text) <= _MOST_LETTERS else text[: _MOST_LETTERS - 1] + "…"


def window(size: int, most: int, wanted: Sequence[int]) -> range:
    """At most so many of the rows or columns, round those that are wanted."""
    middle = (min(wanted) + max(wanted) + 1) // 2 if wanted else 0
    start = max(0, min(middle - most // 2, size - most))
    return range(start, min(size, start + most))


def describe_part(board: Board, rows: range, columns: range) -> str | None:
    """None if it is the whole board."""
    if (len(rows), len(columns)) == board.shape:
        return None
    height, width = board.shape
    return f"rows {rows[0]}-{rows[-1]}, columns {columns[0]}-{columns[-1]} of {height}x{width}"
