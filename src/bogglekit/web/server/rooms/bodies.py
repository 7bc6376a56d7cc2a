"""The bodies of requests about rooms. Their names appear in the OpenAPI description."""

from typing import Annotated

from pydantic import Field

from bogglekit.game.rooms import rounds as game_limits
from bogglekit.web import request_limits
from bogglekit.web.bodies import BoardText, Strict, Traced, Words

_Seconds = Annotated[float, Field(gt=0, le=game_limits.MAX_ROUND_SECONDS)]
_Word = Annotated[str, Field(max_length=game_limits.MAX_WORD_LETTERS)]
_Number = Annotated[int | None, Field(description="The number of the round that it is for")]


class Name(Strict):
    name: str = Field(max_length=1_000, examples=["Ann"])


class Joining(Name):
    last_token: str | None = Field(None, max_length=1_000, description="Of an earlier seat here")


class RoomChoices(Words):
    """The host's settings. Those that are left out stay as they are."""

    size: int = Field(4, ge=2, le=game_limits.MAX_BOARD_SIDE, description="The side of a roll")
    seconds: _Seconds | None = Field(None, description="How long a round lasts; null for no timer")
    strikes_shared: bool = Field(True, description="Whether a shared word scores for nobody")
    computer: str | None = Field(None, description="The computer's level; null leaves it out")
    host_plays: bool = True
    allows_joining: bool = True
    allows_solve: bool = Field(False, description="Whether its board is solved during a round")


class NewRoom(Name, RoomChoices):
    real_dice: bool = Field(False, description="Whether it keeps the score for a game on paper")


class TypedBoard(Strict):
    board: BoardText
    bonuses: BoardText | None = None


class NewRound(Strict):
    board: BoardText | None = Field(default=None, description="Null rolls the dice")
    bonuses: BoardText | None = None
    seconds: _Seconds | None = Field(
        default=None, description="In place of the room's; null for no timer"
    )
    countdown: float = Field(default=0, ge=0, le=10, description="Seconds until the board is shown")


class PlayedWord(Strict):
    word: _Word
    round: _Number = None
    path: Traced = None
    entered: float | None = Field(
        default=None,
        allow_inf_nan=False,
        description="When, by the room's `now`. With it, a word is kept even if it comes late",
    )


class PaperList(Strict):
    text: str = Field(
        max_length=request_limits.LIST_CHARACTERS, description="As `boggle judge` reads it"
    )
    player: int | None = Field(None, description="Whose list it is, if not the sender's")
    round: _Number = None
    is_done: bool = Field(default=False, description="Whether it is the whole list")


class Overrule(Strict):
    word: str = Field(max_length=10 * game_limits.MAX_WORD_LETTERS)
    counts: bool = Field(description="True accepts the word, and false strikes it out")


class LateRuling(Overrule):
    round: int
    player: int


class Pause(Strict):
    is_paused: bool


class PlayerId(Strict):
    player: int
