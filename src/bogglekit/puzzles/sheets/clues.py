"""What a puzzle's page shows of the hidden words."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bogglekit.puzzles.hidden_words import letters_of
from bogglekit.support.messages import listed, quoted
from bogglekit.support.notes import note
from bogglekit.vocabulary.meanings import Glossary
from bogglekit.vocabulary.senses import Sense

CLUE_KINDS = "words", "meanings", "blanks"

_STEM_LENGTH = 4  # a word that shares this many first letters with the answer gives it away
_MIN_WORDS_ROUND_A_GAP = 4


class Clue(NamedTuple):
    answer: str  # the word, or its blanks
    meaning: str = ""
    is_model_written: bool = False


def clues_for(
    words: Sequence[str], kind: str, own_clues: Mapping[str, str], glossary: Glossary
) -> list[Clue]:
    """Return a clue for each word. Blanks show the first letter if no meaning tells enough."""

    def clue_for(word: str) -> Clue:
        own = own_clues.get(word, "")
        if kind == "words":
            return Clue(word, own)
        if kind == "meanings" and own:
            masked = re.sub(rf"(?i)(?<!\w){re.escape(word)}(?!\w)", "…", own)
            return Clue(_blanks(word, shows_first=False), masked)
        senses = glossary.senses(word) if kind == "meanings" else []
        meaning = _with_gaps(senses[0], word) if senses else ""
        is_ours = bool(senses) and senses[0].is_model_written
        return Clue(_blanks(word, shows_first=_tells_little(meaning)), meaning, is_ours)

    return list(map(clue_for, words))


def warn_of_unknown_meanings(words: Sequence[str], glossary: Glossary) -> None:
    if unknown := [quoted(word) for word in dict.fromkeys(words) if not glossary.senses(word)]:
        some = listed(unknown if len(unknown) < 5 else [*unknown[:3], f"{len(unknown) - 3} more"])
        note(f"no meaning is known for {some}, so a first letter is the clue")


def _tells_little(meaning: str) -> bool:
    """Return whether there is no meaning, or little but a gap, as in "produce …"."""
    words = re.findall(r"\w+", meaning)
    return not words or ("…" in meaning and len(words) < _MIN_WORDS_ROUND_A_GAP)


def _blanks(word: str, *, shows_first: bool) -> str:
    """Return a blank for each letter, as in `d __ __ ' __`. A wider gap parts a phrase."""
    marks = ["__" if letters_of(character) else character for character in word]
    return " ".join([word[0], *marks[1:]] if shows_first else marks)


def _with_gaps(sense: Sense, word: str) -> str:
    """Return a sense of the word, with a gap where that would give the word away."""
    form, _, base = sense.label.partition(" of ")
    stems = {each[:_STEM_LENGTH] for each in re.findall("[a-z]{2,}", f"{word.lower()} {base}")}
    stems.add(re.escape(word))
    # A short stem must be a whole word, or "ant" would hide "antenna".
    patterns = (stem + (r"\w*" if len(stem) == _STEM_LENGTH else "s?") for stem in stems)
    text = re.sub(rf"(?i)\b({'|'.join(patterns)})\b", "…", sense.definition)
    return f"{text} ({form})" if base and "spelling" not in form else text
