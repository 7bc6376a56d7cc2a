"""What a tile is: letters, a hole or a wildcard, with any bonus."""

import unicodedata
from collections.abc import Iterable

from bogglekit.support.messages import quoted

Rows = list[list[str]]

HOLE = "*"
HOLES = frozenset("*._-#·")
WILDCARD = "?"

_SIGNS_IN_TILES = "'\u2019·"  # as in the Catalan l·l

Bonuses = tuple[tuple[str, ...], ...]

NO_BONUS = "-"
# For each bonus, the multipliers of the letter and of the word.
MULTIPLIERS = {NO_BONUS: (1, 1), "DL": (2, 1), "TL": (3, 1), "DW": (1, 2), "TW": (1, 3)}


def has_letter(text: str) -> bool:
    return any(c.isalpha() for c in text)


def is_combining_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def tile_problem(tile: str, *, wildcards: bool) -> str | None:
    """Return what is wrong with a tile, as words to follow "has", or None if it is valid."""
    if tile.isalpha() or tile in HOLES or (wildcards and tile == WILDCARD):
        return None
    if tile == WILDCARD:
        return 'a "?", which stands for any letter only with --wildcard, or rules with wildcards'
    invalid = next(
        (c for c in tile if not (c.isalpha() or is_combining_mark(c) or c in _SIGNS_IN_TILES)),
        None,
    )
    if invalid is None and has_letter(tile):
        return None
    within = f" in {quoted(tile)}" if invalid and invalid != tile else ""
    if invalid and invalid.isdigit():
        return f"the digit {quoted(invalid)}{within}, where a letter or a hole (*) should be"
    if invalid and invalid in "[]":
        return f"a bracket{within} that is not one of a pair round a tile, as in [qu]"
    if invalid in HOLES or invalid == WILDCARD:
        return f"{quoted(invalid)}{within}, but that must be a tile by itself"
    return f"{quoted(invalid or tile)}{within}, which is neither a letter nor a hole (*)"


def bracketed(tile: str) -> str:
    """Return the tile, in brackets if it is longer than one character."""
    return tile if len(tile) == 1 else f"[{tile}]"


class TileMatcher:
    """Tiles are given as the letters that they add to a word, so a hole is empty.

    >>> TileMatcher(["q", "qu", "u", ""]).tiles_at("aqua", 1)
    ['q', 'qu']
    """

    def __init__(self, tiles: Iterable[str]) -> None:
        self._tiles = set(tiles) - {""}
        self._lengths = sorted(set(map(len, self._tiles)))

    def tiles_at(self, word: str, start: int) -> list[str]:
        """Return the tiles that match the word from this index on, the shortest first."""
        parts = (word[start : start + n] for n in self._lengths if start + n <= len(word))
        return [part for part in parts if part in self._tiles]
