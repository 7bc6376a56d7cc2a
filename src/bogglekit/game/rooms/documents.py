"""The JSON of a room, which `views.py` fills in."""

from typing import Annotated

from bogglekit.board import Path
from bogglekit.documents import DefinedWord, HouseRules
from bogglekit.game.documents import PlayableBoard
from bogglekit.game.rooms.players import Kind
from bogglekit.game.rooms.rounds import Phase, Status
from bogglekit.rulings import Verdict
from bogglekit.support.json_types import About, JsonObject

_Milliseconds = Annotated[int, About("Milliseconds since 1970")]


class _RoundSettings(JsonObject):
    rules: str | HouseRules
    dictionary: str | None
    seconds: float | None
    strikes_shared: bool


class RoomSettings(_RoundSettings):
    size: int
    computer: str | None
    host_plays: bool
    allows_joining: bool
    allows_solve: bool


class RoundOnShow(PlayableBoard, _RoundSettings):
    number: int
    started: _Milliseconds


class NamedPlayer(JsonObject):
    id: int
    name: str


class RoomPlayer(NamedPlayer):
    kind: Kind
    is_here: Annotated[bool, About("False for a player whose page is not connected")]
    is_done: Annotated[bool, About("With real dice, whether their list is complete")]
    word_count: Annotated[int, About("After a round, those that count")]
    score: Annotated[int | None, About("In the latest round, once it is over")]
    total: Annotated[int, About("Of the rounds that are over")]


class LateWord(JsonObject):
    round: int
    player: int
    name: str
    word: str
    spelling: str
    is_listed: bool
    counts: Annotated[bool, About("Whether the host has accepted it")]


class OwnWord(JsonObject):
    spelling: str
    points: Annotated[int, About("What it scores if it counts and is not shared")]
    is_listed: Annotated[bool, About("If not, it counts only if the host accepts it")]


class OwnList(JsonObject):
    player: int
    text: str


class OwnPath(JsonObject):
    worth: int
    path: Path


class ScoredList(JsonObject):
    player: int
    name: str
    score: int
    words: list[str]
    paths: Annotated[dict[str, OwnPath], About("Of its words that were traced for less")]


class ScoredWord(JsonObject):
    word: str
    spelling: str
    verdict: Verdict
    reason: str
    path: Path
    meaning: str | None
    worth: Annotated[int | None, About("Its points if it counts; null if it cannot be accepted")]
    status: Status
    points: int
    finders: list[int]


class Results(JsonObject):
    lists: Annotated[list[ScoredList], About("A screen gets them without their words")]
    words: Annotated[list[ScoredWord], About("Each word of those lists, once")]
    missed: Annotated[list[DefinedWord], About("The best that nobody found")]
    possible: int
    ended: _Milliseconds
    common: Annotated[dict[str, str], About("The board's common words, with their spellings")]


class SharedState(JsonObject):
    code: str
    real_dice: bool
    phase: Phase
    host: int
    host_name: str
    settings: RoomSettings
    players: list[RoomPlayer]
    round: Annotated[RoundOnShow | None, About("Null until its board is shown")]


class RoomState(SharedState):
    now: Annotated[float, About("The server's clock, in seconds since 1970")]
    seconds_left: Annotated[float | None, About("Until the next phase")]
    you: Annotated[int | None, About("Null for a screen")]
    may_take_over: bool
    your_words: list[OwnWord]
    your_lists: Annotated[list[OwnList], About("With real dice, the lists that you may change")]
    removed: Annotated[list[NamedPlayer], About("For the host only")]
    late_words: Annotated[list[LateWord], About("Your own, or for the host everyone's")]
    results: Results | None
