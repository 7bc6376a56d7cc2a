"""A sorted set of words with prefix search: the dictionary interface that the courses specify."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Set


class WordSet(Set[str]):
    """A set of words exactly as given. A `Lexicon` folds its words before it puts them in one."""

    def __init__(self, words: Iterable[str]) -> None:
        self._sorted = sorted(dict.fromkeys(words))

    def ceiling(self, prefix: str) -> str | None:
        """Return the first word at or after the prefix, or None. It takes logarithmic time."""
        index = bisect_left(self._sorted, prefix)
        return self._sorted[index] if index < len(self._sorted) else None

    def contains_prefix(self, prefix: str) -> bool:
        """Return whether any word starts with the prefix. If one does, so does its ceiling."""
        nearest = self.ceiling(prefix)
        return nearest is not None and nearest.startswith(prefix)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.ceiling(word) == word

    def __getitem__(self, place: int) -> str:
        return self._sorted[place]

    def __iter__(self) -> Iterator[str]:
        return iter(self._sorted)

    def __len__(self) -> int:
        return len(self._sorted)
