"""How any drawing labels a tile, and which part of a large board it shows."""

from collections.abc import Sequence

from bogglekit.formats.tile_splitting import HOLE
from bogglekit.geometry import Shape, describe
from bogglekit.language import Language
from bogglekit.support.messages import printable

_MAX_LABEL_LENGTH = 8


def label(tile: str, language: Language | None = None, *, lower_case: bool = False) -> str:
    """Return the text to draw for a lower-case tile: capitalised, and cut short if it is long."""
    if tile == HOLE:
        return "·"
    # A letter that shares its capital with another (ß, ı, ς) stays as it is.
    capital = tile[0].upper() if tile[0].upper().lower() == tile[0] else tile[0]
    capitals = {lower: upper for upper, lower in language.lower_case} if language else {}
    text = printable(tile if lower_case else capitals.get(tile[0], capital) + tile[1:])
    return text if len(text) <= _MAX_LABEL_LENGTH else text[: _MAX_LABEL_LENGTH - 1] + "…"


def window(size: int, max_size: int, wanted: Sequence[int]) -> range:
    """Return at most `max_size` of `size` rows or columns, centred on those that are wanted."""
    middle = (min(wanted) + max(wanted) + 1) // 2 if wanted else 0
    start = max(0, min(middle - max_size // 2, size - max_size))
    return range(start, min(size, start + max_size))


def describe_window(shape: Shape, rows: range, columns: range) -> str | None:
    """Return a caption that says which part of the board is shown, or None if all of it is."""
    if (len(rows), len(columns)) == shape:
        return None
    return f"rows {rows[0]}-{rows[-1]}, columns {columns[0]}-{columns[-1]} of {describe(shape)}"
