"""Turns the entries of a teacher's list into the words to hide on a board."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bogglekit.errors import WishError
from bogglekit.formats.spelling_lists import word_and_clue
from bogglekit.formats.whitespace import normalize
from bogglekit.lexicon import Lexicon
from bogglekit.search_settings import SearchSettings
from bogglekit.support import limits
from bogglekit.support.messages import counted, did_you_mean, listed, quoted
from bogglekit.support.notes import note
from bogglekit.tiles import has_letter
from bogglekit.vocabulary.list_language import language_code_of
from bogglekit.vocabulary.meanings import Glossary
from bogglekit.vocabulary.offensive import suitable

Entries = str | Iterable[str] | Mapping[str, str]  # the last gives each word's clue

_JOINERS = str.maketrans("", "", " \t-\u2010\u2011\u2013'\u2018\u2019\u02bc")
_MAX_LINK_LENGTH = 2  # of a word that links those of a phrase, as in "in front of"
_MIN_SLIP_LIKENESS = 0.8  # of a misspelt word to the right one, as difflib measures it
_MAX_NAME_LENGTH = 5  # of a name that is near some word by chance, as Paris is near "pairs"
_MAX_SLIP_NOTES = 20


class HiddenWord(NamedTuple):
    text: str  # as it was typed, which is how a sheet shows it
    letters: str  # in lower case, and without spaces, hyphens or apostrophes
    clue: str  # the teacher's own, if any


def letters_of(entry: str) -> str:
    """Return the entry as tiles can spell it: "icecream" for "ice cream", "dont" for "don't"."""
    return normalize(entry).strip().translate(_JOINERS)


def hidden_words(entries: Entries, search: SearchSettings) -> list[HiddenWord]:
    """Return the distinct words in order, or raise `WishError` for one that cannot be hidden."""
    if isinstance(entries, Mapping):
        pairs = list(entries.items())
    else:
        pairs = list(map(word_and_clue, [entries] if isinstance(entries, str) else entries))
    words: dict[str, HiddenWord] = {}
    is_one_to_an_entry = len(pairs) > 1 and any(" " not in entry.strip() for entry, _ in pairs)
    for entry, clue in pairs:
        entry = " ".join(normalize(entry).split())
        for text in [entry] if clue else _parts(entry, search.lexicon, is_one_to_an_entry):
            word = HiddenWord(text, search.lexicon.language.lower(letters_of(text)), clue)
            if reason := _obstacle(word, search):
                raise WishError(f"cannot include {quoted(text)}: {reason}")
            words.setdefault(search.lexicon.language.lower(text), word)  # its and it's differ
    return list(words.values())


def warn_of_slips(words: Iterable[HiddenWord], lexicon: Lexicon) -> None:
    """Warn of each word that looks misspelt. A phrase does not, since few lists have any."""
    glossary, unknown = Glossary(lexicon, family_safe=False), []
    for text, letters, _ in words:
        spellings = lexicon.spellings(letters)
        is_one_word = len(text) > 1 and letters_of(text) == text
        if letters in lexicon and letters not in spellings:
            note(f"{quoted(text)} is hidden as typed{did_you_mean(quoted(spellings[0]))}")
        elif is_one_word and letters not in lexicon and not glossary.senses(text):
            unknown.append(text)
    for text in unknown[:_MAX_SLIP_NOTES]:
        meant = _likely_word(lexicon.language.folded(text), lexicon)
        if not text.istitle() or (meant and len(text) > _MAX_NAME_LENGTH):
            meant = meant and quoted(meant.title() if text.istitle() else meant)
            advice = did_you_mean(meant) or "; check its spelling"
            note(f"{quoted(text)} is not in the word list, and is hidden as typed{advice}")
    if others := unknown[_MAX_SLIP_NOTES:]:
        note(f"the word list also lacks {listed(list(map(quoted, others)))}")


def _likely_word(typed: str, lexicon: Lexicon) -> str | None:
    """Return the word that is most like a misspelt one, if any is much like it."""
    import calendar
    from difflib import get_close_matches

    near = [w for w in lexicon.words if w[0] == typed[0] and abs(len(w) - len(typed)) <= 2]
    if language_code_of(lexicon) == "en":
        near += (name.lower() for name in (*calendar.day_name, *calendar.month_name[1:]))
    # Two letters in each other's place are the commonest slip, and difflib counts them as two.
    swaps = [typed[:n] + typed[n + 1] + typed[n] + typed[n + 2 :] for n in range(len(typed) - 1)]
    matches = [word for word in swaps if word in near]
    matches += get_close_matches(typed, near, cutoff=_MIN_SLIP_LIKENESS)
    return next(iter(suitable(matches, lexicon, family_safe=True)), None)


def _parts(entry: str, lexicon: Lexicon, is_one_to_an_entry: bool) -> list[str]:
    """Return a phrase whole, or else each word of a row of words such as "winter snow frost"."""
    parts = entry.split(" ")
    if len(parts) == 1:
        return parts
    is_phrase = (
        letters_of(entry) in lexicon
        or bool(Glossary(lexicon, family_safe=False).senses(entry))
        or min(map(len, parts)) <= _MAX_LINK_LENGTH
        or (
            len(parts) == 2
            and (
                is_one_to_an_entry or entry.istitle() or not all(part in lexicon for part in parts)
            )
        )
    )
    if is_phrase:
        note(f"{quoted(entry)} is hidden as one word; put commas between separate words")
        return [entry]
    note(f"{quoted(entry)} is hidden as {counted(len(parts), 'word')}; hyphens would join them")
    return parts


def _obstacle(word: HiddenWord, search: SearchSettings) -> str | None:
    """Return the reason that no board can have the word, if it is plain that none can."""
    if not has_letter(word.letters):
        return "it has no letters"
    if len(word.letters) > limits.WORD_LETTERS:
        return f"it has over the limit of {limits.WORD_LETTERS:,} letters"
    if search.read("q") == "qu" and "q" in word.letters.replace("qu", ""):
        return "under these rules q reads qu"
    if digit := next(filter(str.isdigit, word.letters), None):
        return f"no tile has {quoted(digit)}"
    return None
