"""What one puzzle's page and its key are about: a board, its words, and the clues to them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from bogglekit.lexicon import Lexicon
from bogglekit.puzzles.hidden_words import letters_of
from bogglekit.solution import Solution
from bogglekit.solver import solve
from bogglekit.support.messages import listed, quoted
from bogglekit.support.notes import note
from bogglekit.vocabulary.meanings import Glossary
from bogglekit.vocabulary.offensive import offensive_words
from bogglekit.vocabulary.senses import Sense

CLUE_KINDS = "words", "meanings", "blanks"

_STEM_LENGTH = 4  # a word that shares this many first letters with the answer gives it away
_MIN_WORDS_ROUND_A_GAP = 4


class Puzzle(NamedTuple):
    name: str
    solution: Solution
    hidden: dict[str, Solution]  # each as it was typed, with a solution that has its path
    words: list[str] | None  # all that there are to find; None if only the hidden ones are

    @property
    def word_count(self) -> int:
        return len(self.hidden if self.words is None else self.words)

    @property
    def min_length(self) -> int:
        """The letters that a word needs. A hidden word may have fewer."""
        least, hidden = self.solution.rules.min_length, self.typed_forms()
        if not any(len(word) == least for word in hidden):
            return least
        lengths = (len(word) for word in self.words or () if word not in hidden)
        return max(least, min(lengths, default=least))

    def typed_forms(self) -> dict[str, str]:
        """Return each hidden word as it was typed, by its form in the solution."""
        return {self.solution.lexicon.language.folded(letters_of(w)): w for w in self.hidden}


def traced(words: Iterable[str], solution: Solution) -> dict[str, Solution]:
    """Return those of the words that are on the board, each with a solution that has its path.

    Where tiles carry a word's accents, the path goes through those.
    """
    letters = {word: letters_of(word) for word in words}
    rules, language = solution.rules.replace(min_length=1), solution.lexicon.language
    exact, loose = (
        solve(solution.board, Lexicon(letters.values(), each), rules=rules)
        for each in (language.replace(drop_accents=False, fold=()), language)
    )
    found = {word: exact if text in exact else loose for word, text in letters.items()}
    return {word: each for word, each in found.items() if letters[word] in each}


def words_to_find(solution: Solution, hidden: Iterable[str], *, family_safe: bool) -> list[str]:
    """Return the board's words that a key may list."""
    wanted = {solution.lexicon.language.folded(letters_of(word)) for word in hidden}
    withheld = offensive_words(solution.lexicon) - wanted if family_safe else frozenset()
    return [word for word in solution.words if word not in withheld]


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
