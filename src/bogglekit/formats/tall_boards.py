"""Splits a board of very many short rows in one go, as if it were one long row.

Reading a row takes far longer than reading a tile. So the general reader looks at only a sample of
a tall board, for its title and size. If all its rows are plainly alike, they are split here.
"""

from bogglekit.formats.tile_splitting import as_tiles, split_letters, tiles_of_row, tokens_of
from bogglekit.geometry import is_square
from bogglekit.support import limits
from bogglekit.tiles import HOLES, WILDCARD

MAX_HEADING_LINES = 30

_MIN_ROWS = 1000
_MAX_COLUMNS = 64
_MAX_ROW_LENGTH = 4 * _MAX_COLUMNS  # in characters
_SAMPLE_ROWS = 100  # more than the columns, so that the sample does not look like a square
_ROW_END = "/"
_SYMBOLS = HOLES - {"#"} | {WILDCARD}  # a # may start a comment
# Quotes, the ruling of a table, and empty fields.
_NOT_PLAIN = ('"', "'", "\u201c", "\u2018", "|-", ",,", ";;", "\t\t")


def sample_of(text: str) -> str | None:
    """Return the text's first rows and its last one if it has very many, and otherwise None."""
    for end in "\n", _ROW_END:
        if text.count(end) >= _MIN_ROWS:
            first_rows = text[: _MAX_ROW_LENGTH * _SAMPLE_ROWS].split(end, _SAMPLE_ROWS)[:-1]
            last_row = text.rstrip().rstrip(end).rpartition(end)[2]
            return end.join([*first_rows, last_row]) if len(first_rows) == _SAMPLE_ROWS else None
    return None


def split_tall(body: str, size: tuple[int, ...]) -> list[tuple[str, ...]] | None:
    """Return the rows of a board without its title or size, or None unless they are all alike."""
    body = body.strip()
    end = "\n" if "\n" in body else _ROW_END
    if (end == "\n" and _ROW_END in body) or any(sign in body for sign in _NOT_PLAIN):
        return None
    body = body.removesuffix(_ROW_END) + end
    first_row = tokens_of(body[: body.index(end)])
    if not first_row or len(tiles_of_row(first_row, join_qu=True)) > _MAX_COLUMNS:
        return None
    if len(first_row) > 1:
        rows = _cut_at_row_ends(as_tiles(tokens_of(body.replace(end, f" {_ROW_END} "))))
    elif len(body) <= 2 * limits.BOARD_CELLS:
        letters = body.replace(end, _ROW_END)
        rows = _cut_at_row_ends(split_letters(letters))
        rows = rows or _cut_at_row_ends(split_letters(letters, join_qu=True))
    else:
        return None
    if rows is None or len(rows) <= _SAMPLE_ROWS:
        return None
    if size:
        return rows if size == (len(rows), len(rows[0])) else None
    # A square number of tiles may be read as a square.
    return None if is_square(len(rows) * len(rows[0])) else rows


def _cut_at_row_ends(tiles: list[str]) -> list[tuple[str, ...]] | None:
    """Return the rows, if they are equally long and hold only ordinary tiles."""
    if _ROW_END not in tiles[1 : _MAX_COLUMNS + 1]:
        return None
    step = tiles.index(_ROW_END, 1) + 1
    *columns, ends = (tiles[column::step] for column in range(step))
    distinct = set[str]().union(*columns)
    if len(tiles) % step or set(ends) != {_ROW_END} or _ROW_END in distinct:
        return None
    if not all(tile in _SYMBOLS or (tile.isalpha() and len(tile) <= 2) for tile in distinct):
        return None
    return list(zip(*columns, strict=True))
