"""What a board is asked to be."""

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
        """Refuses at once what plainly cannot be met."""
        check_whole("min_words", min_words, 0, 100 * limits.LIST_WORDS)
        check_whole("max_words", max_words or 0, 0, 100 * limits.LIST_WORDS)
        lexicon, least = search.lexicon, search.rules.min_length
        typed = [include] if isinstance(include, str) else include
        words = {lexicon.language.folded(normalize(word).strip()) for word in typed}
        for word in sorted(words):
            if len(word) < least:
                raise WishError(
                    f"cannot include {quoted(word)}: a word needs {least} letters (--min-length)"
                )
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
            (every_tile, "every tile in one (every-tile)"),
        ):
            if max_words is not None and needed > max_words:
                most = f"at most {counted(max_words, 'word')} (max-words)"
                raise WishError(f"no board has both {most} and {wish}")
        ordered = tuple(sorted(words, key=lambda word: (-len(word), word)))
        return cls(min_words, max_words, ordered, every_tile, family_safe)

    def words_out(self, words: int) -> int:
        too_many = 0 if self.max_words is None else words - self.max_words
        return max(0, self.min_words - words, too_many)

    def failed(self, words: int, offences: int, unused: int) -> list[str]:
        """What is wrong with the nearest board that was found."""
        had = f"the nearest had {counted(words, 'word')}"
        failures = {
            f"{had}, not at least {self.min_words:,} (min-words)": words < self.min_words,
            f"{had}, not at most {self.max_words} (max-words)": self.words_out(words)
            and words > self.min_words,
            "an offensive word could be traced (family-safe)": offences,
            f"the nearest had {counted(unused, 'tile')} in no word (every-tile)": unused,
        }
        return [failure for failure, applies in failures.items() if applies]
