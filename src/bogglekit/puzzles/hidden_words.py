"""Turns the entries of a teacher's list into the words to hide on a board."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bogglekit.engine.interface import Search
from bogglekit.errors import WishError
from bogglekit.formats.whitespace import normalize
from bogglekit.support.messages import counted, quoted
from bogglekit.support.notes import note

_JOINERS = str.maketrans("", "", " \t-\u2010\u2011\u2013'\u2018\u2019\u02bc")


class HiddenWord(NamedTuple):
    text: str  # as it was typed, which is how a sheet shows it
    letters: str  # folded, and without spaces, hyphens or apostrophes


def letters_of(entry: str) -> str:
    """Return the entry as tiles can spell it: "icecream" for "ice cream", "dont" for "don't"."""
    return normalize(entry).strip().translate(_JOINERS)


def hidden_words(
    entries: str | Iterable[str], search: Search, *, unlisted: bool
) -> list[HiddenWord]:
    """Return the distinct words in order, or raise `WishError` for one that cannot be hidden.

    A plain word must be in the list, unless `unlisted`. A phrase need not: few lists have any.
    """
    words: dict[str, HiddenWord] = {}
    for entry in [entries] if isinstance(entries, str) else entries:
        for text in _parts(" ".join(normalize(entry).split()), search, unlisted):
            word = HiddenWord(text, search.lexicon.language.folded(letters_of(text)))
            if reason := _obstacle(word, search, unlisted):
                raise WishError(f"cannot include {quoted(text)}: {reason}")
            words.setdefault(word.letters, word)
    return list(words.values())


def _parts(entry: str, search: Search, unlisted: bool) -> Iterator[str]:
    """Yield a phrase whole, or else each word of a row of words such as "winter snow frost"."""
    parts = entry.split(" ")
    if len(parts) == 1:
        yield entry
        return
    folded = search.lexicon.language.folded
    can_stand_alone = not any(
        _obstacle(HiddenWord(part, folded(letters_of(part))), search, unlisted) for part in parts
    )
    is_phrase = letters_of(entry) in search.lexicon or (unlisted and len(parts) == 2)
    if can_stand_alone and not is_phrase:
        words = counted(len(parts), "word")
        note(f"{quoted(entry)} is hidden as {words}; hyphens would join them")
        yield from parts
    else:
        note(f"{quoted(entry)} is hidden as one word; put commas between separate words")
        yield entry


def _obstacle(word: HiddenWord, search: Search, unlisted: bool) -> str | None:
    """Return the reason that no board can have the word, if it is plain that none can."""
    if len(word.letters) < search.rules.min_length:
        return f"a word needs {search.rules.min_length} letters (--min-length)"
    if search.read("q") == "qu" and "q" in word.letters.replace("qu", ""):
        return "under these rules q reads qu"
    is_plain = letters_of(word.text) == word.text
    if is_plain and not unlisted and word.letters not in search.lexicon:
        return "it is not in the word list (see --unlisted)"
    if digit := next(filter(str.isdigit, word.letters), None):
        return f"no tile has {quoted(digit)}"
    return None
