"""A quick way to read a small board from text that has the same outline as an earlier one.

An outline is the text with an x or an X for each letter, except those of a `qu`. The general reader
finds tiles by the outline alone. So it reads each outline once, and the places where it found tiles
serve for every board with that outline. Anything else is left to it.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import chain
from operator import itemgetter
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from bogglekit.formats.boards import read_rows
from bogglekit.formats.whitespace import normalize
from bogglekit.support.notes import if_clean

_MAX_LENGTH = 4096
_OUTLINE = bytes.maketrans((ascii_lowercase + ascii_uppercase).encode(), b"x" * 26 + b"X" * 26)
_PLAIN = r"[A-Za-z*\[\]/, \t\r\n]+"
_BLANK_LINE = r"\n[ \t,]*\n"  # which may come before a grid of bonuses


class Layout(NamedTuple):
    """Where the tiles are in a text. `tiles(text)` returns them in reading order."""

    tiles: Callable[[str], tuple[str, ...]]
    columns: int


def layout_of(text: str) -> Layout | None:
    """Return the text's layout, or None if it needs the general reader."""
    if len(text) > _MAX_LENGTH or not text.isascii():
        return None
    if "qu" not in text.lower():
        return _read_outline(text.encode().translate(_OUTLINE))
    parts = re.split(b"([Qq][Uu])", text.encode())
    parts[::2] = [part.translate(_OUTLINE) for part in parts[::2]]
    return _read_outline(b"".join(parts))


@lru_cache(maxsize=256)
def _read_outline(outline: bytes) -> Layout | None:
    text = outline.decode()
    if not re.fullmatch(_PLAIN, text) or re.search(_BLANK_LINE, normalize(text).rstrip()):
        return None
    if (rows := if_clean(lambda: read_rows(normalize(text), "the board"))) is None:
        return None
    tiles = list(chain.from_iterable(rows))
    if len(tiles) < 2 or "".join(tiles) != re.sub("[^A-Za-z*]", "", text):
        return None
    places: list[int | slice] = []
    end = 0
    for tile in tiles:
        start = text.index(tile, end)
        end = start + len(tile)
        if len(tile) > 1 and tile.lower() != "qu" and text[start - 1 : start] != "[":
            return None  # its letters could be a bonus, such as DL
        places.append(start if len(tile) == 1 else slice(start, end))
    return Layout(itemgetter(*places), len(rows[0]))
