"""The bodies of requests. The names of these models appear in the OpenAPI description."""

from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from bogglekit.game.computer import DEFAULT_LEVEL
from bogglekit.web import request_limits

BoardText = str | list[list[str]] | list[str]
_Seconds = Annotated[float, Field(ge=0, le=1e10)]
Traced = Annotated[
    list[tuple[int, int]] | None,
    Field(max_length=200, description="The cells that were swiped or tapped, which then score"),
]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class HouseRules(Strict):
    """The keys of a rules file."""

    name: str = "custom"
    min_length: int = 4
    points: Annotated[dict[int, int], Field(max_length=100)] | None = None
    per_extra_letter: int | None = None
    q: str = "q"
    diagonals: bool = True
    wildcards: bool = False
    letter_points: Annotated[
        dict[Annotated[str, Field(max_length=50)], int], Field(max_length=100)
    ] = {}


class Words(Strict):
    """The rules and the word list to use."""

    rules: str | HouseRules | None = Field(
        default=None, description="A built-in name, or house rules"
    )
    dictionary: str | None = Field(
        default=None, description="A built-in name; null for the server's default list"
    )


class Question(Words):
    """A board, with its rules and word list."""

    board: BoardText = Field(
        description="Rows, or text in any form that `boggle solve` takes. Never a path.",
        examples=["rbo/oit/roh"],
    )
    bonuses: BoardText | None = Field(None, examples=["2T-/---/--D"])
    wildcard: bool = Field(False, description="Whether ? stands for any one letter")
    min_length: int | None = None


class Inspect(Question):
    heat: bool = Field(False, description="Whether to work out what each tile is worth")


class Through(Question):
    cells: list[tuple[int, int]] = Field(max_length=request_limits.BOARD_SIDE**2)


class Steps(Question):
    first: int = Field(0, ge=0, description="The index of the first step to return")


class DealRequest(Words):
    """Asks for the board of the day if `day` is given, and otherwise for a roll."""

    size: int | str | None = None
    seed: int | None = None
    day: date | None = None


class DefineRequest(Words):
    word: str = Field(max_length=200, examples=["robot"])


class SomeWords(Words):
    words: list[Annotated[str, Field(max_length=200)]] = Field(max_length=50)


class QrRequest(Strict):
    text: str = Field(min_length=1, max_length=300, pattern="^[ -~]*$")


class BestRequest(Words):
    size: int | str | None = None
    dice: Literal["usual", "any"] = "usual"
    seed: int | None = None
    seconds: float = Field(request_limits.BEST_SECONDS, gt=0, le=request_limits.BEST_SECONDS)


class Move(Strict):
    action: Literal["word", "hint", "pause", "resume", "finish"]
    word: str = Field("", max_length=200)
    path: Traced = None
    at: _Seconds = Field(0, description="Seconds since the round began")


class SavedRound(Question):
    """A whole round. The page keeps this, and the server replays it."""

    version: Literal[1, 2]
    level: str = DEFAULT_LEVEL
    seconds: _Seconds | None = Field(None, description="How long it lasts; null for no timer")
    started: float = Field(0, description="When it began, in milliseconds since 1970")
    moves: list[Move] = Field([], max_length=request_limits.MOVES)
    day: date | None = Field(None, description="The day whose board it is; only the page reads it")
    practice: list[str] = Field([], description="The words to practise; only the page reads it")
    answers: str | None = Field(None, description="From the last reply; only the page reads it")
    score: int | None = Field(None, description="From the last reply; only the page reads it")


class RoundRequest(Strict):
    round: SavedRound
    now: _Seconds = Field(0, description="Seconds since the round began")
