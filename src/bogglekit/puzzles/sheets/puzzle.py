"""What one puzzle's page and its key are about: a board, its hidden words and its other words."""

from collections.abc import Iterable
from typing import NamedTuple

from bogglekit.lexicon import Lexicon
from bogglekit.puzzles.hidden_words import letters_of
from bogglekit.solution import Solution
from bogglekit.solver import solve
from bogglekit.vocabulary.offensive import offensive_words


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
