"""Scores a round played at the table, where a word that several players have scores nothing."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from heapq import nsmallest
from typing import NamedTuple

from bogglekit.board import BoardLike
from bogglekit.errors import BoggleError
from bogglekit.formats.typed_words import read_typed_words
from bogglekit.formats.whitespace import normalize
from bogglekit.lexicon import LexiconLike
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.rulings import Referee, Ruling
from bogglekit.search_settings import SearchSettings
from bogglekit.solution import Solution
from bogglekit.vocabulary.offensive import warn_if_unvouched, words_to_withhold

MAX_MISSED = 10


class Entry(NamedTuple):
    ruling: Ruling
    shared_with: tuple[str, ...]  # the other players who have it, if it is valid

    @property
    def points(self) -> int:
        return 0 if self.shared_with else self.ruling.points


class Player(NamedTuple):
    name: str
    score: int
    words: tuple[Entry, ...]  # in the player's order, without repeats


@dataclass(frozen=True)
class Judgement:
    """The result of a round: each player's words and score, and the best words missed."""

    players: tuple[Player, ...]  # in the order given
    missed: tuple[str, ...]  # the best words that nobody found
    solution: Solution

    @property
    def winners(self) -> tuple[str, ...]:
        """The names of the players with the top score. A tie has more than one."""
        most = max(player.score for player in self.players)
        return tuple(player.name for player in self.players if player.score == most)


def judge(
    board: BoardLike,
    lists: Mapping[str, str | Iterable[str]],
    lexicon: LexiconLike = None,
    *,
    rules: Rules | str = DEFAULT_RULES,
    family_safe: bool = True,
    time_limit: float | None = None,
) -> Judgement:
    """Score each player's words, and strike out those that several players have.

    `lists` maps each player's name to their words, as a collection or as the text that was typed.
    The missed words have no offensive word, or without `family_safe` no slur.

    >>> judge("rbo/oit/roh", {"Ann": "boot, robot", "Bo": ["Boot", "riot"]}).winners
    ('Ann',)
    """
    if not isinstance(lists, Mapping):
        raise TypeError(f"lists must map each player's name to words, not a {type(lists).__name__}")
    if not lists:
        raise BoggleError("a round needs at least one player")
    referee = Referee(board, SearchSettings.of(lexicon, rules, 1, time_limit))
    rulings = {name: _distinct_rulings(name, words, referee) for name, words in lists.items()}
    finders = defaultdict(list)
    for name, player_rulings in rulings.items():
        for ruling in player_rulings:
            if ruling:
                finders[ruling.traced].append(name)

    def player(name: str) -> Player:
        entries = tuple(
            Entry(ruling, tuple(other for other in finders[ruling.traced] if other != name))
            if ruling
            else Entry(ruling, ())
            for ruling in rulings[name]
        )
        return Player(name, sum(entry.points for entry in entries), entries)

    solution = referee.solution
    if family_safe:
        warn_if_unvouched(solution.lexicon)
    withheld = words_to_withhold(solution.lexicon, family_safe=family_safe)
    unfound = (word for word in solution.words if word not in finders and word not in withheld)
    return Judgement(tuple(map(player, lists)), best_of(unfound, solution), solution)


def best_of(words: Iterable[str], solution: Solution) -> tuple[str, ...]:
    """Return the few of a board's words that score most, the best first."""
    return tuple(nsmallest(MAX_MISSED, words, key=lambda w: (-solution.points(w), -len(w), w)))


def _distinct_rulings(name: str, words: str | Iterable[str], referee: Referee) -> list[Ruling]:
    """Return a ruling on each of a player's words, leaving out repeats and blanks."""
    typed = read_typed_words(normalize(words), name) if isinstance(words, str) else words
    return [ruling for word, ruling in referee.rule_on_distinct(typed).items() if word]
