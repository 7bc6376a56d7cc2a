"""The bodies of requests about rooms, and of the two replies that are not a room or a play."""

from typing import Annotated, Required

from bogglekit.game.rooms.rounds import MAX_BOARD_SIDE, MAX_ROUND_SECONDS, MAX_WORD_LETTERS
from bogglekit.support.json_types import About, JsonObject
from bogglekit.web.bodies import BoardText, Traced, Words
from bogglekit.web.request_limits import LIST_CHARACTERS

_Seconds = Annotated[
    float | None, About("How long a round lasts; null for no timer", gt=0, le=MAX_ROUND_SECONDS)
]
_Number = Annotated[int | None, About("The number of the round that it is for")]


class Name(JsonObject):
    name: Annotated[str, About(max_length=1_000, examples=["Ann"])]


class Joining(Name, total=False):
    last_token: Annotated[str | None, About("Of an earlier seat here", max_length=1_000)]


class RoomChoices(Words, total=False):
    """The host's settings. Those that are left out stay as they are."""

    size: Annotated[int, About("The side of a roll", ge=2, le=MAX_BOARD_SIDE)]
    seconds: _Seconds
    strikes_shared: Annotated[bool, About("Whether a shared word scores for nobody")]
    computer: Annotated[str | None, About("The computer's level; null leaves it out")]
    host_plays: bool
    allows_joining: bool
    allows_solve: Annotated[bool, About("Whether its board is solved during a round")]


class NewRoom(Name, RoomChoices, total=False):
    real_dice: Annotated[bool, About("Whether it keeps the score for a game on paper")]


class TypedBoard(JsonObject, total=False):
    board: Required[BoardText]
    bonuses: BoardText | None


class NewRound(JsonObject, total=False):
    board: Annotated[BoardText | None, About("Null rolls the dice")]
    bonuses: BoardText | None
    seconds: _Seconds
    countdown: Annotated[float, About("Seconds until the board is shown", ge=0, le=10)]


class PlayedWord(JsonObject, total=False):
    word: Required[Annotated[str, About(max_length=MAX_WORD_LETTERS)]]
    round: _Number
    path: Traced
    entered: Annotated[
        float | None,
        About("When, by the room's `now`. With it, a late word is kept", allow_inf_nan=False),
    ]


class PaperList(JsonObject, total=False):
    text: Required[Annotated[str, About("As `boggle judge` reads it", max_length=LIST_CHARACTERS)]]
    player: Annotated[int | None, About("Whose list it is, if not the sender's")]
    round: _Number
    is_done: Annotated[bool, About("Whether it is the whole list")]


class Overrule(JsonObject):
    word: Annotated[str, About(max_length=10 * MAX_WORD_LETTERS)]
    counts: Annotated[bool, About("True accepts the word, and false strikes it out")]


class LateRuling(Overrule):
    round: int
    player: int


class Pause(JsonObject):
    is_paused: bool


class PlayerId(JsonObject):
    player: int


class Seat(JsonObject):
    code: str
    token: Annotated[str, About("For the header Authorization: Bearer")]


class ReadList(JsonObject):
    word_count: int
    notes: Annotated[list[str], About("What was skipped, such as a heading or a total")]
