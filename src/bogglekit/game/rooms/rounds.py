"""One round in a room: its clock, the players' lists, and the scores that follow from them."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, Self

from bogglekit.board import Path
from bogglekit.documents import HouseRules
from bogglekit.errors import BoggleError
from bogglekit.game.rounds import DEFAULT_SECONDS, Play, already_found
from bogglekit.rulings import Verdict
from bogglekit.support.messages import quoted

# With real dice, the lists are typed in between the end of the timer and the results.
Phase = Literal["lobby", "countdown", "playing", "paused", "listing", "results"]
Status = Literal["scores", "shared", "struck", "invalid"]

MAX_WORD_LETTERS = 200
MAX_WORDS = 1_000  # of one player, in one round
MAX_BOARD_SIDE = 10
MAX_ROUND_SECONDS = 3_600


@dataclass(frozen=True)
class Settings:
    """What the host chooses. A round keeps the settings that it started with."""

    rules: str | HouseRules  # a built-in name, or house rules
    dictionary: str | None = None  # a built-in name, or None for the server's own list
    size: int = 4
    seconds: float | None = DEFAULT_SECONDS
    strikes_shared: bool = True
    computer: str | None = None  # its level, if it plays
    allows_joining: bool = True
    allows_solve: bool = False  # of its board, during a round


@dataclass(frozen=True)
class Claim:
    """A word on a player's list, with the referee's verdict."""

    word: str  # folded by the list's language
    spelling: str
    verdict: Verdict
    reason: str
    worth: int | None  # its points if it counts; None if not even the host can accept it
    path: Path

    @property
    def is_valid(self) -> bool:
        return self.verdict == "valid"

    def as_play(self, points: int) -> Play:
        return Play(self.spelling, self.verdict, points, self.reason, self.path)


@dataclass(frozen=True)
class WordList:
    name: str  # of its player, who may leave once the round is scored
    claims: tuple[Claim, ...] = ()
    text: str = ""  # with real dice, the list as it was typed
    is_done: bool = False  # with real dice, whether its player has said so
    late: tuple[Claim, ...] = ()  # one that the host has accepted is in `claims` too

    def __post_init__(self) -> None:
        if max(len(self.claims), len(self.late)) > MAX_WORDS:
            raise BoggleError(f"a player's list is limited to {MAX_WORDS:,} words in a round")

    @cached_property
    def valid_count(self) -> int:
        return sum(claim.is_valid for claim in self.claims)

    def after_playing(self, claim: Claim, *, is_late: bool) -> tuple[Self, Play]:
        """Return the list with a word, and the verdict on it.

        The points are what it scores if nobody else has it. A late word, or one that only the word
        list lacks, is kept for the host to accept.
        """
        if earlier := next((each for each in self.claims if each.word == claim.word), None):
            if earlier.is_valid:
                return self, already_found(earlier.spelling, claim.path)
            return self, earlier.as_play(0)
        if claim.worth is None:
            return self, claim.as_play(0)
        if not is_late:
            points = claim.worth if claim.is_valid else 0
            return replace(self, claims=(*self.claims, claim)), claim.as_play(points)
        late = (*(each for each in self.late if each.word != claim.word), claim)
        reason = "it came late, and the host may accept it"
        return replace(self, late=late), Play(claim.spelling, "too-late", 0, reason, claim.path)


class Outcome(NamedTuple):
    """What became of a word that one or more players have."""

    claim: Claim  # the one that is worth most, since each swipe scores its own path
    finders: tuple[int, ...]
    status: Status

    @property
    def counts(self) -> bool:
        """Whether it is taken as a word, even if it is shared."""
        return self.status in ("scores", "shared")

    @property
    def points(self) -> int:
        return (self.claim.worth or 0) if self.status == "scores" else 0


@dataclass(frozen=True)
class RoomRound:
    number: int  # from 1
    board: str  # with its bonuses, in their one-line forms
    bonuses: str | None
    settings: Settings
    has_real_dice: bool
    starts: float
    ends: float | None
    is_finished: bool = False  # by the host, or by a server that saw its time run out
    lists: dict[int, WordList] = field(default_factory=dict)  # by the player's id
    overrules: dict[str, bool] = field(default_factory=dict)  # whether the host lets a word count
    paused: float | None = None  # since when
    server_back: float | None = None  # when the server came back, if it was away during the round

    def phase(self, now: float) -> Phase:
        if self.is_finished:
            return "results"
        if self.paused is not None:
            return "paused"
        if now < self.starts:
            return "countdown"
        if self.ends is None or now < self.ends:
            return "playing"
        return "listing" if self.has_real_dice else "results"

    def seconds_left(self, now: float) -> float | None:
        """Return the time on the clock: until the next phase, or as it was when it was paused."""
        ends = {"countdown": self.starts, "playing": self.ends, "paused": self.ends}
        until = ends.get(self.phase(now))
        return None if until is None else until - (now if self.paused is None else self.paused)

    def is_late(self, entered: float, now: float) -> bool:
        """Return whether a word missed the end of the round, through no fault of the server's."""
        was_server_away = self.server_back is not None and entered < self.server_back
        return self.phase(now) == "results" and not was_server_away

    def with_pause(self, now: float, *, is_paused: bool) -> Self:
        if self.phase(now) != ("playing" if is_paused else "paused"):
            return self
        if self.paused is None:
            return replace(self, paused=now)
        return replace(self, paused=None, ends=self.ends and self.ends + now - self.paused)

    def with_list(self, player: int, words: WordList) -> Self:
        return replace(self, lists=self.lists | {player: words})

    def without_list(self, player: int) -> Self:
        return replace(self, lists={key: each for key, each in self.lists.items() if key != player})

    def overruled(self, word: str, *, counts: bool) -> Self:
        """Return the round with a word accepted or struck out, for all who have it."""
        if word not in self.outcomes:
            raise BoggleError(f"nobody has {quoted(word)} in this round")
        claim = self.outcomes[word].claim
        if counts and claim.worth is None:
            cause = "the tiles do not spell it" if claim.verdict == "not-in-dictionary" else None
            raise BoggleError(f"{quoted(word)} cannot be accepted: {cause or claim.reason}")
        others = {key: each for key, each in self.overrules.items() if key != word}
        return replace(
            self, overrules=others | ({} if counts == claim.is_valid else {word: counts})
        )

    def with_late_word(self, player: int, word: str, *, counts: bool) -> Self:
        """Return the round with a player's late word accepted, or else not."""
        words = self.lists.get(player, WordList(""))
        claim = next((each for each in words.late if each.word == word), None)
        if claim is None:
            raise BoggleError(f"{quoted(word)} is not a late word of that player")
        others = tuple(each for each in words.claims if each.word != word)
        ruled = self.with_list(
            player, replace(words, claims=(*others, claim) if counts else others)
        )
        return ruled.overruled(word, counts=True) if counts and not claim.is_valid else ruled

    @cached_property
    def outcomes(self) -> dict[str, Outcome]:
        """The outcome of each word on any list."""
        claims: dict[str, Claim] = {}
        finders = defaultdict(list)
        for player, words in self.lists.items():
            for claim in words.claims:
                if (claim.worth or 0) > (claims.setdefault(claim.word, claim).worth or 0):
                    claims[claim.word] = claim
                finders[claim.word].append(player)
        return {
            word: Outcome(claim, tuple(finders[word]), self._status(claim, len(finders[word])))
            for word, claim in claims.items()
        }

    @cached_property
    def scores(self) -> dict[int, int]:
        """The score of each player who has a list."""
        return {
            player: sum(
                claim.worth or 0
                for claim in words.claims
                if self.outcomes[claim.word].status == "scores"
            )
            for player, words in self.lists.items()
        }

    def _status(self, claim: Claim, finder_count: int) -> Status:
        if claim.worth is None or not self.overrules.get(claim.word, claim.is_valid):
            return "struck" if claim.is_valid else "invalid"
        return "shared" if finder_count > 1 and self.settings.strikes_shared else "scores"
