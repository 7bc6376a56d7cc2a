"""The offensive words of each language that has a list of them, in all their forms."""

from collections.abc import Iterable
from functools import cache

from bogglekit import data
from bogglekit.language import Language
from bogglekit.lexicon import Lexicon, LexiconLike, as_lexicon
from bogglekit.support.messages import listed
from bogglekit.support.notes import note
from bogglekit.vocabulary.list_language import language_code_of

KINDS = "slurs", "obscenities", "adult", "violent"


def family_safe(lexicon: LexiconLike = None, *, keep: Iterable[str] = ()) -> Lexicon:
    """Return the lexicon without the words that a primary school would not print, but for `keep`.

    >>> sorted(family_safe(["grapes", "rapes"]))
    ['grapes']
    """
    lexicon = as_lexicon(lexicon)
    warn_if_unvouched(lexicon)
    kept = map(lexicon.language.folded, [keep] if isinstance(keep, str) else keep)
    return lexicon.minus(offensive_words(lexicon).difference(kept))


def offensive_words(lexicon: Lexicon, kinds: tuple[str, ...] = KINDS) -> frozenset[str]:
    """Return the offensive words of the lexicon's language, folded as its own words are.

    They need not be in the lexicon. A language with no list of them gets the English ones.
    """
    code = language_code_of(lexicon)
    return listed_words(code if code in listed_codes() else "en", kinds, lexicon.language)


def words_to_withhold(lexicon: Lexicon, *, family_safe: bool) -> frozenset[str]:
    """Return the words that are never volunteered: all offensive ones, or else only slurs."""
    if family_safe:
        return offensive_words(lexicon)
    # An English slur may be an everyday word elsewhere, as "retard" is in French.
    has_list = language_code_of(lexicon) in listed_codes()
    return offensive_words(lexicon, ("slurs",)) if has_list else frozenset()


def suitable(words: Iterable[str], lexicon: Lexicon, *, family_safe: bool) -> list[str]:
    """Return those of the words that may be volunteered, in any of their spellings."""
    withheld = words_to_withhold(lexicon, family_safe=family_safe)
    return [word for word in words if lexicon.language.folded(word) not in withheld]


def warn_if_unvouched(lexicon: Lexicon) -> None:
    """Warn if no list of offensive words is in the lexicon's language."""
    if (code := language_code_of(lexicon)) not in listed_codes():
        known = listed([Language.of(each).name for each in listed_codes()])
        what = Language.of(code).name if code else "this list, which has no --language"
        note(f"offensive words are known in {known} only, so bogglekit cannot vouch for {what}")


@cache
def listed_words(code: str, kinds: tuple[str, ...], language: Language) -> frozenset[str]:
    """Return the words of these kinds in a bundled file, which has a line for each kind."""
    text = data.text("offensive", code)
    lines = dict(line.split(":") for line in text.splitlines() if not line.startswith("#"))
    return frozenset(language.folded(" ".join(lines[kind] for kind in kinds)).split())


@cache
def listed_codes() -> list[str]:
    """Return the languages that have a list of offensive words."""
    return data.names("offensive")
