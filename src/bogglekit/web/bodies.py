"""The bodies of the page's requests. The server refuses one that does not fit its type."""

from datetime import date
from typing import Annotated, Literal, NotRequired, Required

from bogglekit.documents import HouseRules
from bogglekit.geometry import Cell
from bogglekit.support.json_types import About, JsonObject
from bogglekit.web.request_limits import BEST_SECONDS, BOARD_SIDE, MOVES

BoardText = str | list[list[str]] | list[str]
Traced = Annotated[
    list[Cell] | None, About("The cells that were swiped or tapped, which score", max_length=200)
]
_Word = Annotated[str, About(max_length=200)]
_Moment = Annotated[float, About("Seconds since the round began", ge=0, le=1e10)]


class Words(JsonObject, total=False):
    """The rules and the word list to use."""

    rules: Annotated[str | HouseRules | None, About("A built-in name, or house rules")]
    dictionary: Annotated[str | None, About("A built-in name; null for the server's default list")]


class Question(Words, total=False):
    """A board, with its rules and word list."""

    board: Required[Annotated[BoardText, About("Rows, or text as `boggle solve` takes it")]]
    bonuses: Annotated[BoardText | None, About(examples=["2T-/---/--D"])]
    wildcard: Annotated[bool, About("Whether ? stands for any one letter")]
    min_length: int | None


class Inspect(Question, total=False):
    heat: Annotated[bool, About("Whether to work out what each tile is worth")]


class Through(Question):
    cells: Annotated[list[Cell], About(max_length=BOARD_SIDE**2)]


class Steps(Question, total=False):
    first: Annotated[int, About("The index of the first step to return", ge=0)]


class DealRequest(Words, total=False):
    """Asks for the board of the day if `day` is given, and otherwise for a roll."""

    size: int | str | None
    seed: Annotated[int | str | None, About("It may be text, since JavaScript rounds long numbers")]
    day: Annotated[str | None, About(examples=["2025-12-31"])]


class DefineRequest(Words):
    word: _Word


class SomeWords(Words):
    words: Annotated[list[_Word], About(max_length=50)]


class QrRequest(JsonObject):
    text: Annotated[str, About(min_length=1, max_length=300, pattern="^[ -~]*$")]


class BestRequest(Words, total=False):
    size: int | str | None
    dice: Literal["usual", "any"]
    seed: int | None
    seconds: Annotated[float, About(gt=0, le=BEST_SECONDS)]


class Move(JsonObject, total=False):
    action: Required[Literal["word", "hint", "pause", "resume", "finish"]]
    word: _Word
    path: Traced
    at: _Moment


class SavedRound(Question, total=False):
    """A whole round. The page keeps this, and sends it to be replayed."""

    version: Required[Literal[1, 2]]
    level: str
    seconds: Annotated[float | None, About("How long it lasts; null for no timer", ge=0, le=1e10)]
    started: Annotated[float, About("When it began, in milliseconds since 1970")]
    moves: Annotated[list[Move], About(max_length=MOVES)]
    day: Annotated[date | None, About("The day whose board it is; only the page reads it")]
    practice: Annotated[list[str], About("The words to practise; only the page reads it")]
    answers: Annotated[str | None, About("From the last reply; only the page reads it")]
    score: Annotated[int | None, About("From the last reply; only the page reads it")]


class RoundRequest(JsonObject):
    round: SavedRound
    now: NotRequired[_Moment]


class MoreMoves(JsonObject):
    key: Annotated[str, About("From the last reply about the round", max_length=100)]
    moves: Annotated[list[Move], About("Those that were made since", max_length=MOVES)]
    now: NotRequired[_Moment]
