"""The bodies of replies, for the OpenAPI description. Tests check real replies against them."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from bogglekit.web.bodies import HouseRules

Cell = tuple[int, int]


class Reply(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Refusal(Reply):
    detail: str = Field(description="A sentence that names the cause")


class Wildcard(Reply):
    cell: Cell
    letter: str


class Word(Reply):
    word: str
    points: int
    path: list[Cell]
    spellings: list[str]
    wildcards: list[Wildcard] = []


class _OfBoard(Reply):
    board: str
    bonuses: str | None = None


class Solved(_OfBoard):
    score: int
    rules: str
    words: list[Word]


class Tile(Reply):
    label: str = Field(description="The text to draw")
    letters: str = Field(description="The letters that it adds to a word; empty for a hole")
    tile_points: int = Field(description="What its letters score; 0 if words score by length")
    bonus: Literal["DL", "TL", "DW", "TW"] | None


class Inspected(Solved):
    tiles: list[list[Tile]]
    worth: list[list[int]] | None = Field(description="The points lost without each tile")
    notes: list[str]


class WordsThrough(Reply):
    words: list[Word]


class Step(Reply):
    event: Literal["mark", "word", "prune", "backtrack"]
    letters: str
    path: list[Cell]
    word_count: int
    remark: Literal["too-short", "found-before"] | None = Field(
        description="Why the letters, which are a word, add nothing to the count"
    )


class Stepped(Reply):
    steps: list[Step]
    more: bool
    min_length: int


class Standing(Reply):
    score: int
    beats: float
    rolls: int
    mean: float
    dice: str
    bins: list[tuple[int, int, int]] = Field(
        description="For each bin: its lowest score, its highest score and its count"
    )


class Leader(_OfBoard):
    score: int
    word_count: int
    runs: int
    tiles: list[list[Tile]]


class Dealt(_OfBoard):
    seed: int | None


class Suitable(Reply):
    words: list[str]
    spellings: list[list[str]] = Field(description="The list's own, for each of those words")


class Practice(_OfBoard):
    words: list[str] = Field(description="Those of the words that the board has")


class PictureReading(_OfBoard):
    rows: list[list[str]]
    bonus_rows: list[list[str]] | None
    unsure: list[Cell]
    alternatives: list[list[str]] = Field(description="What else each unsure tile may be")
    notes: list[str]
    preview: str = Field(description="The board alone, straightened: a JPEG, in base64")


class QrCode(Reply):
    rows: list[str] = Field(description="A 1 for each dark square, and a 0 for each light one")


class Definition(Reply):
    word: str
    meaning: str | None


class Play(Reply):
    word: str
    verdict: str
    points: int
    reason: str
    path: list[Cell]


class Hint(Reply):
    step: Literal["lengths", "tile", "word", "none"]
    message: str
    path: list[Cell]


class SummaryWord(Word):
    common: bool
    computer: bool
    meaning: str | None


class Summary(_OfBoard):
    result: Literal["won", "lost", "tied"]
    score: int
    computer_score: int
    possible: int
    share: float
    level: str
    hints: int
    common_means: Literal["common", "short"] = Field(
        description="Where no words are known to be common, short ones are marked so"
    )
    found: list[SummaryWord]
    missed: list[SummaryWord]


class PlayableBoard(_OfBoard):
    tiles: list[list[Tile]]
    folding: dict[str, str] = Field(description="Letters that may be typed, and how each is read")
    diagonals: bool
    min_length: int


class RoundState(PlayableBoard):
    word_count: int = Field(description="The number of words on the board")
    answers: str = Field(description="A digest of those words, which another list may change")
    score: int
    computer_score: int
    seconds_left: float | None
    plays: list[Play]
    hint: Hint | None = Field(description="Null unless the last move asked for a hint")
    standing_hint: Hint | None = Field(description="The last hint, for as long as it is true")
    summary: Summary | None = Field(description="Null until the round is over")


class RulesOption(Reply):
    name: str
    value: str | HouseRules
    bonuses: bool
    about: str
    side: int = Field(description="The side of the board that these rules are played on")
    seconds: float = Field(description="How long a round under them usually lasts")


class DailyGame(Reply):
    rules: str
    dictionary: str | None
    seconds: float
    side: int


class Choice(Reply):
    name: str
    value: str | None
    has_meanings: bool
    daily: DailyGame = Field(description="The game of the day in this list's language")


class LevelOption(Reply):
    name: str
    about: str


class Options(Reply):
    version: str
    rules: list[RulesOption] = Field(description="The default comes first")
    dictionaries: list[Choice] = Field(description="The default comes first")
    players_rules: str | HouseRules = Field(description="The rules that a new round starts with")
    levels: list[LevelOption]
    limits: dict[str, Any]
    address: str | None = Field(description="The page's URL for other machines, if it has one")
    allows_solve: bool
