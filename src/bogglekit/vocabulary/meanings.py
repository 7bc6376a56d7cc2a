"""The meanings of English words."""

import re

from bogglekit.formats.whitespace import normalize
from bogglekit.language import Language
from bogglekit.lexicon import Lexicon, LexiconLike, as_lexicon
from bogglekit.vocabulary.list_language import language_code_of
from bogglekit.vocabulary.offensive import offensive_words
from bogglekit.vocabulary.senses import Sense, senses_of

_UNACCENTED = Language(drop_accents=True)


def define(word: str, lexicon: LexiconLike = None, *, family_safe: bool = True) -> str | None:
    """Return the meaning of an English word, or None if none is known.

    The word need not be in the lexicon, which only gives the language: the French "pain" has none.
    Nor has an offensive word, unless `family_safe` is false.

    >>> define("geese").partition(":")[0]
    'plural of goose'
    """
    if not isinstance(word, str):
        raise TypeError(f"a word must be a str, not {type(word).__name__}")
    words = Lexicon() if lexicon is None else as_lexicon(lexicon)
    return Glossary(words, family_safe=family_safe).meaning(word)


def no_meaning(word: str) -> None:
    """Stand in for `Glossary.meaning`, where the file of meanings is not to be read."""


class Glossary:
    """The meanings of one list's words. A family-safe one explains and uses no offensive word."""

    def __init__(self, lexicon: Lexicon, *, family_safe: bool = True) -> None:
        self.has_meanings = language_code_of(lexicon) == "en"
        self._hidden = offensive_words(lexicon) if family_safe else frozenset()

    def senses(self, word: str) -> list[Sense]:
        """Return the senses of a word or a phrase in any case, with or without its accents."""
        parts = _UNACCENTED.folded(normalize(word)).replace("-", " ").split()
        if not self.has_meanings or "".join(parts) in self._hidden:
            return []
        senses = senses_of(" ".join(parts)) or senses_of("".join(parts))
        return [s for s in senses if self._hidden.isdisjoint(re.findall("[a-z]+", str(s).lower()))]

    def meaning(self, word: str) -> str | None:
        """Return the word's senses as one line, the commonest first."""
        return "; ".join(map(str, self.senses(word))) or None
