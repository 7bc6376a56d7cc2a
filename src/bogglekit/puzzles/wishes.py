"""The wishes: the constraints that `make` must meet. One that fails raises `WishError`."""

from typing import NamedTuple

from bogglekit.errors import WishError
from bogglekit.lexicon import Lexicon
from bogglekit.support import limits
from bogglekit.support.messages import counted
from bogglekit.support.validation import check_whole


class Wishes(NamedTuple):
    min_words: int
    max_words: int | None
    include: tuple[str, ...]  # in lower case, the longest first
    every_tile: bool
    family_safe: bool

    def check(self, lexicon: Lexicon) -> None:
        """Raise `WishError` if it is plain that the wishes cannot be met."""
        min_words, max_words, words = self.min_words, self.max_words, self.include
        check_whole("min_words", min_words, 0, 100 * limits.LIST_WORDS)
        check_whole("max_words", max_words or 0, 0, 100 * limits.LIST_WORDS)
        if min_words > len(lexicon):
            has = f"the list has only {len(lexicon):,}"
            raise WishError(
                f"no board has at least {counted(min_words, 'word')} (min-words): {has}"
            )
        for needed, wish in (
            (min_words, f"at least {min_words:,} (min-words)"),
            (len(words), f"the {len(words)} to include"),
            (1 if self.every_tile else 0, "every tile in one (every-tile)"),
        ):
            if max_words is not None and needed > max_words:
                most = f"at most {counted(max_words, 'word')} (max-words)"
                raise WishError(f"no board has both {most} and {wish}")

    def word_count_gap(self, words: int) -> int:
        """Return how many words too few or too many this is, or 0 if it is in range."""
        too_many = 0 if self.max_words is None else words - self.max_words
        return max(0, self.min_words - words, too_many)

    def failures(self, words: int, offensive_count: int, unused: int) -> list[str]:
        """Return a phrase for each wish that the nearest board fails, given its counts."""
        had = f"the nearest had {counted(words, 'word')}"
        failures = []
        if words < self.min_words:
            failures.append(f"{had}, not at least {self.min_words:,} (min-words)")
        if self.max_words is not None and words > self.max_words:
            failures.append(f"{had}, not at most {self.max_words} (max-words)")
        if offensive_count:
            failures.append("an offensive word could be traced (family-safe)")
        if unused:
            failures.append(f"the nearest had {counted(unused, 'tile')} in no word (every-tile)")
        return failures
