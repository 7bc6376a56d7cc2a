"""The bodies of replies about rooms, for the OpenAPI description. Tests check real ones by them."""

from typing import Literal

from pydantic import Field

from bogglekit.web.bodies import HouseRules
from bogglekit.web.replies import Cell, PlayableBoard, Reply, Word


class Seat(Reply):
    code: str
    token: str = Field(description="For the header Authorization: Bearer")


class RoomSettings(Reply):
    rules: str | HouseRules
    dictionary: str | None
    size: int
    seconds: float | None
    strikes_shared: bool
    computer: str | None
    host_plays: bool
    allows_joining: bool
    allows_solve: bool


class RoomPlayer(Reply):
    id: int
    name: str
    kind: Literal["device", "paper", "computer"]
    is_here: bool = Field(description="False for a player whose page is not connected")
    is_done: bool = Field(description="With real dice, whether their list is complete")
    word_count: int = Field(description="After a round, those that count")
    score: int | None = Field(description="In the latest round, once it is over")
    total: int = Field(description="Of the rounds that are over")


class RemovedPlayer(Reply):
    id: int
    name: str


class LateWord(Reply):
    round: int
    player: int
    name: str
    word: str
    spelling: str
    is_listed: bool
    counts: bool = Field(description="Whether the host has accepted it")


class RoomRound(PlayableBoard):
    number: int
    started: int = Field(description="Milliseconds since 1970")
    rules: str | HouseRules
    dictionary: str | None
    seconds: float | None
    strikes_shared: bool


class OwnWord(Reply):
    spelling: str
    points: int = Field(description="What it scores if it counts and is not shared")
    is_listed: bool = Field(description="If not, it counts only if the host accepts it")


class OwnList(Reply):
    player: int
    text: str


class OwnPath(Reply):
    worth: int
    path: list[Cell]


class ScoredList(Reply):
    player: int
    name: str
    score: int
    words: list[str]
    paths: dict[str, OwnPath] = Field(description="Of its words that were traced for less")


class Outcome(Reply):
    word: str
    spelling: str
    verdict: str
    reason: str
    path: list[Cell]
    meaning: str | None
    worth: int | None = Field(description="Its points if it counts; null if it cannot be accepted")
    status: Literal["scores", "shared", "struck", "invalid"]
    points: int
    finders: list[int]


class MissedWord(Word):
    meaning: str | None


class Results(Reply):
    lists: list[ScoredList] = Field(description="A screen gets them without their words")
    words: list[Outcome] = Field(description="Each word of those lists, once")
    missed: list[MissedWord] = Field(description="The best that nobody found")
    possible: int
    ended: int = Field(description="Milliseconds since 1970")
    common: dict[str, str] = Field(description="The board's common words, with their spellings")


class RoomState(Reply):
    code: str
    real_dice: bool
    now: float = Field(description="The server's clock, in seconds since 1970")
    phase: Literal["lobby", "countdown", "playing", "paused", "listing", "results"]
    seconds_left: float | None = Field(description="Until the next phase")
    you: int | None = Field(description="Null for a screen")
    host: int
    host_name: str
    may_take_over: bool
    settings: RoomSettings
    players: list[RoomPlayer]
    removed: list[RemovedPlayer] = Field(description="For the host only")
    late_words: list[LateWord] = Field(description="Your own, or for the host everyone's")
    round: RoomRound | None = Field(description="Null until its board is shown")
    your_words: list[OwnWord]
    your_lists: list[OwnList] = Field(description="With real dice, the lists that you may change")
    results: Results | None


class ReadList(Reply):
    word_count: int
    notes: list[str] = Field(description="What was skipped, such as a heading or a total")
