"""Which tiles could spell the next part of a word."""

from collections.abc import Iterable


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
