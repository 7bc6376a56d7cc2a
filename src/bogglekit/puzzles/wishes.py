"""The wishes: the constraints that `make` must meet. One that fails raises `WishError`."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from bogglekit.engine.interface import Search
from bogglekit.errors import WishError
from bogglekit.formats.whitespace import normalize
from bogglekit.support import limits
from bogglekit.support.messages import counted, quoted
from bogglekit.support.validation import check_whole


class Wishes(NamedTuple):
    min_words: int
    max_words: int | None
    include: tuple[str, ...]  # folded, the longest first
    every_tile: bool
    family_safe: bool

    @classmethod
    def of(
        cls,
        search: Search,
        min_words: int,
        max_words: int | None,
        include: str | Iterable[str],
        every_tile: bool,
        family_safe: bool,
    ) -> Self:
        """Return the wishes, or raise `WishError` if it is plain that they cannot be met."""
        check_whole("min_words", min_words, 0, 100 * limits.LIST_WORDS)
        check_whole("max_words", max_words or 0, 0, 100 * limits.LIST_WORDS)
        lexicon, min_length = search.lexicon, search.rules.min_length
        typed = [include] if isinstance(include, str) else include
        words = {lexicon.language.folded(normalize(word).strip()) for word in typed}
        for word in sorted(words):
            if len(word) < min_length:
                reason = f"a word needs {min_length} letters (--min-length)"
                raise WishError(f"cannot include {quoted(word)}: {reason}")
            if search.read("q") == "qu" and "q" in word.replace("qu", ""):
                raise WishError(f"cannot include {quoted(word)}: under these rules q reads qu")
            if word not in lexicon:
                raise WishError(
                    f"cannot include {quoted(word)}: it is not in the word list (see --unlisted)"
                )
        if min_words > len(lexicon):
            has = f"the list has only {len(lexicon):,}"
            raise WishError(
                f"no board has at least {counted(min_words, 'word')} (min-words): {has}"
            )
        for needed, wish in (
            (min_words, f"at least {min_words:,} (min-words)"),
            (len(words), f"the {len(words)} to include"),
            (1 if every_tile else 0, "every tile in one (every-tile)"),
        ):
            if max_words is not None and needed > max_words:
                most = f"at most {counted(max_words, 'word')} (max-words)"
                raise WishError(f"no board has both {most} and {wish}")
        ordered = tuple(sorted(words, key=lambda word: (-len(word), word)))
        return cls(min_words, max_words, ordered, every_tile, family_safe)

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
