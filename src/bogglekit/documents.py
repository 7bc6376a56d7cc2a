"""Boards, rules, solutions and rulings as JSON."""

import json
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Annotated, Any, NotRequired, cast

from bogglekit.board import Board, Path
from bogglekit.formats.bonus_grids import bonus_line
from bogglekit.geometry import Cell
from bogglekit.rules import Rules
from bogglekit.solution import Meaning, Solution, in_order
from bogglekit.support.json_types import About, JsonObject

if TYPE_CHECKING:
    from bogglekit.rulings import Ruling

Document = dict[str, Any]  # a JSON object that only a command writes

_Table = Annotated[dict[Annotated[str, About(max_length=50)], int], About(max_length=100)]


class OfBoard(JsonObject):
    board: str
    bonuses: NotRequired[str]
    unsure: NotRequired[Annotated[tuple[Cell, ...], About("The doubtful cells of a picture")]]


class HouseRules(JsonObject, total=False):
    """The keys of a rules file."""

    name: str
    min_length: int
    points: _Table | None
    per_extra_letter: int | None
    q: str
    diagonals: bool
    wildcards: bool
    letter_points: _Table


class Wildcard(JsonObject):
    cell: Cell
    letter: str


class Word(JsonObject):
    word: str
    points: int
    path: Path
    spellings: tuple[str, ...]
    wildcards: NotRequired[list[Wildcard]]


class DefinedWord(Word):
    meaning: str | None


class Solved(OfBoard):
    score: int
    rules: str
    words: list[Word]


def json_line(document: object) -> str:
    """Return the document as one line of JSON. A dataclass is written as an object.

    Letters outside ASCII are written as they are, unless the line has a character that could
    control a terminal. Then they are all escaped.
    """
    text = json.dumps(document, ensure_ascii=False, check_circular=False, default=vars)
    return (text if text.isprintable() else json.dumps(document, default=vars)) + "\n"


def board_document(board: Board) -> OfBoard:
    document = OfBoard(board=board.line())
    if board.bonuses:
        document["bonuses"] = bonus_line(board.bonuses)
    if board.unsure is not None:
        document["unsure"] = board.unsure
    return document


def rules_document(rules: Rules) -> HouseRules:
    points = {str(length): value for length, value in rules.points}
    return cast(HouseRules, rules.settings() | {"points": points})


def score_document(board: Board, score: int) -> Document:
    return {**board_document(board), "score": score}


def scored_board_document(board: Board, score: int, word_count: int) -> Document:
    return {**score_document(board, score), "word_count": word_count}


def solution_document(
    solution: Solution, order: str | None = None, meaning: Meaning | None = None
) -> Solved:
    words = word_documents(solution, in_order(solution, order) if order else None)
    return {
        **board_document(solution.board),
        "score": solution.score,
        "rules": solution.rules.name,
        "words": [*with_meanings(words, meaning)] if meaning else words,
    }


def with_meanings(words: Iterable[Word], meaning: Meaning) -> list[DefinedWord]:
    return [{**each, "meaning": meaning(each["word"])} for each in words]


def word_documents(solution: Solution, words: Iterable[str] | None = None) -> list[Word]:
    """Return the JSON form of each of these words, or of all the solution's words."""
    documents: list[Word] = []
    for word, points, path, spellings, wildcards in solution.finds(words):
        documents.append({"word": word, "points": points, "path": path, "spellings": spellings})
        if wildcards:
            documents[-1]["wildcards"] = wildcard_documents(wildcards)
    return documents


def wildcard_documents(letters: Mapping[Cell, str]) -> list[Wildcard]:
    """Return the letter that each wildcard stands for."""
    return [{"cell": cell, "letter": letter} for cell, letter in letters.items()]


def ruling_document(ruling: "Ruling") -> Document:
    document = vars(ruling).copy()
    wildcards = wildcard_documents(dict(document.pop("wildcards")))
    return document | ({"wildcards": wildcards} if wildcards else {})


def check_document(board: Board, rulings: Iterable["Ruling"], meaning: Meaning) -> Document:
    words = [ruling_document(each) | {"meaning": meaning(each.word)} for each in rulings]
    return {**board_document(board), "words": words}
