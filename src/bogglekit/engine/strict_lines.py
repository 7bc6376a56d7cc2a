"""Turns a small board's text into the one-line form that the core reads, in a microsecond or two.

The forgiving reader takes a hundred, so it reads only the text's outline: the text with an x or an
X for each letter, except those of a `qu`, and a 2 for each bonus. The places where it finds tiles
then serve for every text with that outline.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from operator import itemgetter

from bogglekit.board import Board
from bogglekit.formats.bonus_grids import bonus_line
from bogglekit.formats.whitespace import normalize
from bogglekit.support.notes import if_clean
from bogglekit.tiles import bracketed

_MAX_LENGTH = 4096
_GAP = "\n\n"  # before the bonuses
_SIGNS = "/[]\n"  # that the one-line form needs, which are put after the text
_IN_A_TILE = r"[xXqQuU*?]"
_MARKS = str.maketrans("-DT3", "2222")


class _Letters(dict[int, str]):
    """The table that `str.translate` makes an outline with."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        self[code] = ("X" if character.isupper() else "x") if character.isalpha() else character
        return self[code]


_LETTERS = _Letters()
_ASCII_LETTERS = bytes(range(128)).decode().translate(_LETTERS).encode().ljust(256)


def strict_line(allows_bonuses: bool, text: str) -> str | None:
    """Return the board in its one-line form, or None if the reader must see its letters.

    >>> strict_line(False, "r Qu\\no i\\n")
    'r[Qu]/oi'
    """
    if len(text) > _MAX_LENGTH:
        return None
    tiles, grid = text, ""
    if allows_bonuses and _GAP in text:
        tiles, _, marks = text.partition(_GAP)
        marks = marks.replace("DW", "2").replace("TW", "3").replace("DL", "D").replace("TL", "T")
        text, grid = f"{tiles}{_GAP}{marks}", marks.translate(_MARKS)
    if tiles.isascii() and "q" not in tiles and "Q" not in tiles:
        outline = tiles.encode().translate(_ASCII_LETTERS).decode()  # the same, in half the time
    else:
        outline = _outline(tiles)
    pick = _picker(outline, grid, allows_bonuses)
    return None if pick is None else "".join(pick(text + _SIGNS))


def _outline(text: str) -> str:
    parts = re.split("([Qq][Uu])", text)
    parts[::2] = [part.translate(_LETTERS) for part in parts[::2]]
    return "".join(parts)


@lru_cache(maxsize=1024)
def _picker(tiles: str, grid: str, allows_bonuses: bool) -> Callable[[str], tuple[str, ...]] | None:
    """Return what picks the one-line form's characters out of a text with this outline."""
    outline = f"{tiles}{_GAP}{grid}" if grid else tiles
    board = if_clean(lambda: Board.parse(outline, wildcards=True, bonuses=allows_bonuses))
    if board is None or bool(board.bonuses) != bool(grid):
        return None
    # What these letters are would matter, since they could be bonuses such as DL.
    long_tiles = (tile for row in board.rows for tile in row if len(tile) > 1)
    is_bare = any(
        tile.lower() != "qu" and tile in re.sub(r"\[\w+]", " ", tiles) for tile in long_tiles
    )
    has_gap = allows_bonuses and re.search(r"\n\W*\n", normalize(tiles).strip())
    if is_bare or has_gap or re.search(r"[^\W2]", grid):
        return None
    line = "/".join("".join(map(bracketed, row)) for row in board.rows)
    letters = [match.start() for match in re.finditer(_IN_A_TILE, tiles)]
    if [tiles[at] for at in letters] != re.findall(_IN_A_TILE, line):
        return None  # a title was skipped, or a hole is not a *
    marks = [len(tiles + _GAP) + match.start() for match in re.finditer("2", grid)]
    if board.bonuses:
        if len(marks) != board.shape[0] * board.shape[1]:
            return None  # a cell with no bonus is not a -
        line += _GAP + bonus_line(board.bonuses)
    places = iter(letters + marks)
    return itemgetter(
        *(_SIGNS.index(c) - len(_SIGNS) if c in _SIGNS else next(places) for c in line)
    )
