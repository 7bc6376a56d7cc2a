"""Scoring a round at the table, where a word that several players have scores for nobody."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from heapq import nsmallest
from typing import NamedTuple

from bogglekit.board import BoardLike
from bogglekit.engine.interface import Search
from bogglekit.errors import BoggleError
from bogglekit.formats.typed_words import read_typed_words
from bogglekit.formats.whitespace import normalize
from bogglekit.game.verdicts import Referee, Ruling
from bogglekit.lexicon import LexiconLike
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.solution import Solution

BEST_MISSED = 10


class Entry(NamedTuple):
    ruling: Ruling
    shared_with: tuple[str, ...]  # the other players who have it, if it is valid

    @property
    def points(self) -> int:
        return 0 if self.shared_with else self.ruling.points


class Player(NamedTuple):
    name: str
    score: int
    words: tuple[Entry, ...]  # in their order, each once


@dataclass(frozen=True)
class Judgement:
    players: tuple[Player, ...]  # in the order given
    missed: tuple[str, ...]  # the best words that nobody found
    solution: Solution

    @property
    def winners(self) -> tuple[str, ...]:
        """More than one, for a tie."""
        most = max(player.score for player in self.players)
        return tuple(player.name for player in self.players if player.score == most)


def judge(
    board: BoardLike,
    lists: Mapping[str, str | Iterable[str]],
    lexicon: LexiconLike = None,
    *,
    rules: Rules | str = DEFAULT_RULES,
    time_limit: float | None = None,
) -> Judgement:
    """`lists` gives each player's words, as a collection or as they were typed.

    >>> judge("rbo/oit/roh", {"Ann": "boot, robot", "Bo": ["Boot", "riot"]}).winners
    ('Ann',)
    """
    if not isinstance(lists, Mapping):
        raise TypeError(f"lists must map each player's name to words, not a {type(lists).__name__}")
    if not lists:
        raise BoggleError("a round needs at least one player")
    referee = Referee(board, Search.of(lexicon, rules, 1, time_limit))
    rulings = {name: _distinct(name, words, referee) for name, words in lists.items()}
    finders = defaultdict(list)
    for name, theirs in rulings.items():
        for ruling in filter(None, theirs):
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
    unfound = (word for word in solution.words if word not in finders)
    missed = nsmallest(BEST_MISSED, unfound, key=lambda w: (-solution.points(w), -len(w), w))
    return Judgement(tuple(map(player, lists)), tuple(missed), solution)


def _distinct(name: str, words: str | Iterable[str], referee: Referee) -> list[Ruling]:
    typed = read_typed_words(normalize(words), name) if isinstance(words, str) else words
    first: dict[str, Ruling] = {}
    for ruling in referee.rule_on(typed):
        first.setdefault(referee.language.fold_lower(ruling.word), ruling)
    return [ruling for word, ruling in first.items() if word]
