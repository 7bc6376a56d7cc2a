"""One round against the computer. Each side scores all that it finds."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from bogglekit.board import BoardLike, Path
from bogglekit.errors import BoggleError
from bogglekit.formats.whitespace import normalize
from bogglekit.game.computer import DEFAULT_LEVEL, computer_words, easy_words, level_named
from bogglekit.game.hints import Hint, Hints
from bogglekit.rulings import Referee, Verdict
from bogglekit.search_settings import SearchSettings
from bogglekit.solution import Solution
from bogglekit.support.deadline import Deadline
from bogglekit.tiles import WILDCARD
from bogglekit.vocabulary.meanings import Glossary
from bogglekit.vocabulary.offensive import words_to_withhold

DEFAULT_SECONDS = 180.0

Clock = Callable[[], float]  # seconds, from any start


@dataclass(frozen=True)
class Play:
    word: str
    verdict: Verdict | Literal["already-found", "too-late"]
    points: int
    reason: str
    path: Path


def already_found(word: str, path: Path) -> Play:
    return Play(word, "already-found", 0, "you have it already", path)


def too_late(word: str) -> Play:
    return Play(word, "too-late", 0, "the round is over", ())


@dataclass(frozen=True)
class Summary:
    score: int
    computer_score: int
    found: dict[str, Play]  # in the order that they were found
    computer_words: tuple[str, ...]
    missed: tuple[str, ...]  # the common ones first, and then by points
    common: frozenset[str]
    common_means: Literal["common", "short"]  # short, if no words are known to be common
    hints: int
    level: str
    solution: Solution
    glossary: Glossary

    @property
    def possible(self) -> int:
        return sum(map(self.solution.points, (*self.found, *self.missed)))

    @property
    def share(self) -> float:
        """The player's score as a fraction of the possible score."""
        return self.score / self.possible if self.possible else 0.0

    @property
    def result(self) -> Literal["won", "lost", "tied"]:
        if self.score == self.computer_score:
            return "tied"
        return "won" if self.score > self.computer_score else "lost"


class Round:
    """A round in progress. Its timer starts at once, and there is none if `seconds` is None.

    An offensive word scores if it is played, but is otherwise no part of the round. Without
    `family_safe`, that holds for slurs alone.
    """

    def __init__(
        self,
        board: BoardLike,
        search: SearchSettings,
        clock: Clock,
        *,
        level: str = DEFAULT_LEVEL,
        seconds: float | None = DEFAULT_SECONDS,
        family_safe: bool = True,
    ) -> None:
        if seconds is not None and not seconds > 0:
            raise BoggleError(f"a round must last more than 0 seconds, not {seconds}")
        self.level = level
        self.plays: list[Play] = []
        self._referee = Referee(board, search)
        self.solution = self._referee.solution
        self._family_safe = family_safe
        withheld = words_to_withhold(search.lexicon, family_safe=family_safe)
        self._words = [word for word in self.solution.words if word not in withheld]
        self._common, self._common_means = easy_words(self.solution)
        self._computer_words = computer_words(self._words, self._common, level_named(level))
        self._hints = Hints(self.solution, self._words, self._common)
        self._found: dict[str, Play] = {}
        self._clock = clock
        self._end = clock() + (math.inf if seconds is None else seconds)
        self._paused: float | None = None  # since when
        self._finished = False

    @property
    def score(self) -> int:
        return sum(play.points for play in self._found.values())

    @property
    def word_count(self) -> int:
        """The number of words that have been found or are left to find."""
        return len({*self._words, *self._found})

    @property
    def computer_score(self) -> int:
        return sum(map(self.solution.points, self._computer_words))

    @property
    def seconds_left(self) -> float | None:
        now = self._clock() if self._paused is None else self._paused
        return None if self._end == math.inf else max(0.0, self._end - now)

    @property
    def is_paused(self) -> bool:
        return self._paused is not None and not self.is_over

    @property
    def standing_hint(self) -> Hint | None:
        """The last hint, for as long as it is true."""
        return None if self.is_over else self._hints.standing(self._found)

    @property
    def is_over(self) -> bool:
        has_all = all(word in self._found for word in self._words)
        return self._finished or has_all or self.seconds_left == 0

    def set_deadline(self, deadline: Deadline) -> None:
        """Give the rulings from now on another deadline."""
        self._referee.search = self._referee.search._replace(deadline=deadline)

    def finish(self) -> None:
        self._finished = True

    def pause(self) -> None:
        """Stop the clock, until `resume` or the next word or hint."""
        if self._paused is None:
            self._paused = self._clock()

    def resume(self) -> None:
        if self._paused is not None:
            self._end, self._paused = self._end + self._clock() - self._paused, None

    def play(self, typed: str, path: Path = ()) -> Play:
        """Rule on a word, and add its points to the score if it counts.

        It scores by the `path` that the player traced, and otherwise by its best one. On a board
        with wildcards, a `?` in the word stands for whichever letter scores best.
        """
        self.resume()
        self.plays.append(self._rule_on(self._fill_wildcards(normalize(typed).strip()), path))
        return self.plays[-1]

    def hint(self) -> Hint:
        self.resume()
        if self.is_over:
            return Hint("none", "The round is over.", ())
        return self._hints.next(self._found)

    def summary(self) -> Summary:
        points, common = self.solution.points, self._common
        missed = (word for word in self._words if word not in self._found)
        return Summary(
            self.score,
            self.computer_score,
            dict(self._found),
            self._computer_words,
            tuple(sorted(missed, key=lambda word: (word not in common, -points(word)))),
            frozenset(common),
            self._common_means,
            self._hints.given,
            self.level,
            self.solution,
            Glossary(self.solution.lexicon, family_safe=self._family_safe),
        )

    def _rule_on(self, typed: str, path: Path) -> Play:
        language = self._referee.language
        shown, word = language.lower(typed), language.folded(typed)
        if self.is_over:
            return too_late(shown)
        if word in self._found:
            return already_found(shown, self._found[word].path)
        if word in self.solution:
            spellings = self.solution.spellings(word)
            shown = shown if shown in spellings else spellings[0]
            points = self._referee.points_along(word, path) if path else self.solution.points(word)
            self._found[word] = Play(shown, "valid", points, "", path or self.solution.path(word))
            return self._found[word]
        (ruling,) = self._referee.rule_on([typed])
        return Play(shown, ruling.verdict, 0, ruling.reason, ruling.path)

    def _fill_wildcards(self, typed: str) -> str:
        """Return the best word on the board that matches the `?`s, or else the text unchanged."""
        if WILDCARD not in typed or not self.solution.board.has_wildcards:
            return typed
        pattern = self._referee.language.folded(typed)

        def fits(word: str) -> bool:
            if len(word) != len(pattern):
                return False
            matches = all(a in (b, WILDCARD) for a, b in zip(pattern, word, strict=True))
            wild_letters = "".join(self.solution.wildcards(word).values())
            return matches and len(wild_letters) >= pattern.count(WILDCARD)

        def preference(word: str) -> tuple[bool, int, bool]:
            return word not in self._found, self.solution.points(word), word in self._common

        return max(filter(fits, self._words), key=preference, default=typed)
