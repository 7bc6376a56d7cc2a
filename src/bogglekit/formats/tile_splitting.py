"""Splits a line of text into tiles."""

import re

from bogglekit.support import limits
from bogglekit.tiles import is_combining_mark

SEPARATORS = ",;|\t"  # between tiles, as spaces are
DASHES = frozenset("\u2013\u2014")  # en and em, which phones and word processors make of hyphens
_QUOTES = (('"', '"'), ("'", "'"), ("\u201c", "\u201d"), ("\u2018", "\u2019"))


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


def check_token_count(text: str, name: str) -> None:
    """Raise `BoggleError` if the text has more tokens than a board may have cells.

    The tokens are counted in chunks, because splitting a huge board at once could take gigabytes.
    """
    if len(text) > 2 * limits.BOARD_CELLS:
        count = 0
        for offset in range(0, len(text), limits.MEGABYTE):
            chunk = text[offset : offset + limits.MEGABYTE]
            count += len(tokens_of(chunk)) - 1  # a token may be split between chunks
            limits.check_cells(count, name)
