"""Defines what a tile is, and splits a line of text into tiles."""

import re
import unicodedata
from math import isqrt

from bogglekit.support.messages import quoted

Rows = list[list[str]]

HOLE = "*"
HOLES = frozenset("*._-#·")
WILDCARD = "?"
SEPARATORS = ",;|\t"  # between tiles, as spaces are
DASHES = frozenset("\u2013\u2014")  # en and em, which phones and word processors make of hyphens

_SIGNS_IN_TILES = "'\u2019·"  # as in the Catalan l·l
_QUOTES = (('"', '"'), ("'", "'"), ("\u201c", "\u201d"), ("\u2018", "\u2019"))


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


def tokens_of(line: str) -> list[str]:
    """Return the fields of a line, without their quotes."""
    for separator in SEPARATORS:
        line = line.replace(separator, " ")
    if not any(opening in line for opening, _ in _QUOTES):
        return line.split()
    for opening, closing in _QUOTES:
        line = re.sub(rf"(?<!\S){opening}([^{opening}{closing}]*){closing}(?!\S)", r"\1", line)
    return line.split()


def with_hyphens(text: str) -> str:
    """Return the text with the hyphens that its dashes were typed as: two for a joined em dash."""
    if text.isascii():
        return text
    return re.sub(r"(?<!\S)\u2014(?!\S)|\u2013", "-", text).replace("\u2014", "--")


def as_tile(token: str) -> str:
    """Return the token without its optional brackets: `[qu]` gives `qu`."""
    return token[1:-1] if len(token) > 2 and token[0] + token[-1] == "[]" else token


def split_letters(token: str, *, join_qu: bool = False) -> list[str]:
    """Split a token into tiles: one for each letter with its accents, or each pair of brackets."""
    marks = "" if token.isascii() else "".join(filter(is_combining_mark, sorted(set(token))))
    if not (marks or join_qu or "[" in token or "·" in token):
        return list(token)
    letter = "(?:[Ll]·[Ll]|[Qq][Uu]|.)" if join_qu else "(?:[Ll]·[Ll]|.)"
    if marks:
        letter += f"[{marks}]*"
    return [as_tile(tile) for tile in re.findall(rf"\[[^\[\]]+\]|{letter}", token)]


def as_tiles(tokens: list[str]) -> list[str]:
    return list(map(as_tile, tokens)) if "[" in "".join(tokens) else tokens


def tiles_of_row(tokens: list[str], *, join_qu: bool = False) -> list[str]:
    """Return a row's tiles: one for each token or, if there is only one token, for each letter."""
    return split_letters(tokens[0], join_qu=join_qu) if len(tokens) == 1 else as_tiles(tokens)


def bracketed(tile: str) -> str:
    """Return the tile, in brackets if it is longer than one character."""
    return tile if len(tile) == 1 else f"[{tile}]"


def cut(tiles: list[str], width: int) -> Rows:
    """Split a flat list of tiles into rows of this width."""
    return [tiles[start : start + width] for start in range(0, len(tiles), width)]


def is_square(count: int) -> bool:
    return isqrt(count) ** 2 == count
