"""Signs that a word list was given where a board belongs, or a board where a word list does."""

from collections.abc import Sequence

_SAMPLE = 100  # lines or tiles


def looks_like_word_list(lines: Sequence[Sequence[str]], *, as_tiles: bool) -> bool:
    """Return whether these lines of tokens are more likely a word list than a board.

    Tokens that are taken `as_tiles` give themselves away by being long. Otherwise a long token may
    be a row of letters, and the sign is a token on each line, of many different lengths.
    """
    lines = lines[:_SAMPLE]
    if as_tiles:
        tiles = [tile for line in lines for tile in line[:_SAMPLE]][:_SAMPLE]
        return 2 * sum(len(tile) > 2 for tile in tiles) > len(tiles)
    words = [line[0] for line in lines if len(line) == 1]
    return len(words) > 0.9 * len(lines) and len(words) > 5 and len(set(map(len, words))) > 2


def look_swapped(shape: tuple[int, int], word_lines: str) -> bool:
    """Return whether a board of this shape and this word list were probably each other's file."""
    rows, columns = shape
    # A list of equally long words reads as a board that is far taller than it is wide.
    if 2 < columns < 16 and rows > 10 * columns and len(word_lines) < 100:
        return True
    # A board reads as one word with slashes in it, or as the tiles of its first column.
    words = word_lines[: 20 * _SAMPLE].split()
    if len(words) == 1:
        parts = words[0].split("/")
        return len(parts) > 2 and len(set(map(len, parts))) == 1
    return 2 * sum(len(word) == 1 for word in words) > len(words) and max(map(len, words)) <= 2
