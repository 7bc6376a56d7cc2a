"""The English words that must not be traceable on a family-safe board."""

from collections.abc import Iterable
from functools import cache

from bogglekit import data
from bogglekit.errors import WishError
from bogglekit.language import Language
from bogglekit.lexicon import Lexicon
from bogglekit.rules import Rules
from bogglekit.support.messages import quoted
from bogglekit.support.notes import note

# The rules for finding offensive words. Children trace any word that they see, however short,
# whatever rules the game has.
TRACING_RULES = Rules(min_length=1, points={1: 1})


def offensive_words(included: Iterable[str], language: Language) -> Lexicon:
    """Return the words that must not be traceable on a board with these included words.

    A word of the milder list, `others`, is allowed if an included word contains it, or else no
    board could have "class". A word of SCOWL's list is never allowed, and raises `WishError`.
    """
    if language.code not in (None, "en"):
        note("the list of offensive words is English, and has none of this language's")
    words = {*_load_list("scowl"), *_load_list("others")}
    for word in included:
        for inner in sorted(bad for bad in words if bad in word or bad in word[::-1]):
            if inner == word or inner in _load_list("scowl"):
                raise WishError(f"no family-safe board can include {quoted(word)}")
            note(f"{quoted(word)} holds {quoted(inner)}, so that can be traced too")
            words.remove(inner)
    return Lexicon(words, language)


def is_offensive(word: str) -> bool:
    return (
        word in _load_list("scowl")
        or word in _load_list("others")
        or word.removesuffix("s") in _load_list("others")
    )


@cache
def _load_list(name: str) -> Lexicon:
    with open(data.path("offensive", name), encoding="ascii") as file:
        return Lexicon(line for line in file if not line.startswith("#"))
