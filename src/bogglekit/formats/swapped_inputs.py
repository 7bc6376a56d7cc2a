"""Detects a word list given in place of a board, or a board in place of a word list."""

from collections import Counter
from collections.abc import Sequence

from bogglekit.errors import BoggleError

_SAMPLE_SIZE = 100  # lines or tiles


class WordListError(BoggleError):
    """What was given as a board is no board, and looks like a word list."""


def looks_like_word_list(lines: Sequence[Sequence[str]], *, as_tiles: bool) -> bool:
    """Return whether these lines of tokens are more likely a word list than a board.

    With `as_tiles`, each token is one tile, so mostly long tokens mean a word list. Otherwise a
    long token may be a row of letters, and the evidence is one token on each line, in many
    lengths, none of which most lines have.
    """
    lines = lines[:_SAMPLE_SIZE]
    if as_tiles:
        tiles = [tile for line in lines for tile in line[:_SAMPLE_SIZE]][:_SAMPLE_SIZE]
        return 2 * sum(len(tile) > 2 for tile in tiles) > len(tiles)
    words = [line[0] for line in lines if len(line) == 1 and "/" not in line[0]]
    lengths = Counter(map(len, words))
    is_column = len(words) > max(5, 0.9 * len(lines))
    return is_column and len(lengths) > 2 and 2 * max(lengths.values()) <= len(words)


def look_swapped(shape: tuple[int, int], word_lines: str) -> bool:
    """Return whether a board of this shape and this word list were probably each other's file."""
    rows, columns = shape
    # A list of equally long words reads as a board that is far taller than it is wide.
    words = word_lines[: 20 * _SAMPLE_SIZE].split()
    is_square = len(words) > 1 and all(len(word) == len(words) for word in words)
    if is_square and 2 < columns < 16 and rows > 10 * columns:
        return True
    # A board also reads as one word with slashes in it, or as the tiles of its first column.
    if len(words) == 1:
        parts = words[0].split("/")
        return len(parts) > 2 and len(set(map(len, parts))) == 1
    return 2 * sum(len(word) == 1 for word in words) > len(words) and max(map(len, words)) <= 2
