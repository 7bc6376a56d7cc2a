"""Tells which language a list's words are in, which `Lexicon.language` need not say."""

from bogglekit.formats.text import sample_lines
from bogglekit.lexicon import Lexicon
from bogglekit.vocabulary.senses import senses_of

_SAMPLE_SIZE = 100
# Shares of a list's words that have an English meaning. The largest English lists have over 0.3,
# the bundled default 0.8, and French, Spanish or German ones under 0.1.
_MIN_SHARE = 0.2
_MIN_SHARE_AGAINST_A_CODE = 0.6


def language_code_of(lexicon: Lexicon) -> str | None:
    """Return the code of the words' language, or None if they are not English and it has no code.

    A list too short to judge is taken to be what its code says, or else English.
    """

    def judge() -> str | None:
        code = lexicon.language.code
        words = sample_lines(lexicon.lines, _SAMPLE_SIZE)
        if code == "en" or len(words) < _SAMPLE_SIZE // 2:
            return code or "en"
        words = words[:: len(words) // _SAMPLE_SIZE or 1]
        share = sum(bool(senses_of(word)) for word in words) / len(words)
        return "en" if share >= (_MIN_SHARE_AGAINST_A_CODE if code else _MIN_SHARE) else code

    return lexicon.derived(language_code_of, judge)


def with_known_code(lexicon: Lexicon, code: str | None) -> Lexicon:
    """Tell a new lexicon what `language_code_of` would find, which then reads no meanings."""
    lexicon.derived(language_code_of, lambda: code)
    return lexicon
