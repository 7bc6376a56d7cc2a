"""The dictionary as the courses ask for it: a set that can also find the word nearest a prefix."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Set


class WordSet(Set[str]):
    """Words exactly as given. A `Lexicon` folds them first."""

    def __init__(self, words: Iterable[str]) -> None:
        self._sorted = sorted(dict.fromkeys(words))

    def ceiling(self, prefix: str) -> str | None:
        """The first word at or after the prefix, by binary search, so in logarithmic time."""
        at = bisect_left(self._sorted, prefix)
        return self._sorted[at] if at < len(self._sorted) else None

    def contains_prefix(self, prefix: str) -> bool:
        """If any word starts with the prefix, then its ceiling does."""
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
