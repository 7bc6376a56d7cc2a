"""Boards and solutions as JSON and as plain text.

This module must not import rich, which is slow to load and which a piped `boggle solve` does not
need. `terminal.py` draws boards and solutions with it.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from bogglekit.board import Board
from bogglekit.formats.bonus_grids import bonus_line
from bogglekit.geometry import Cell
from bogglekit.solution import Meaning, Solution, in_order

if TYPE_CHECKING:
    from bogglekit.rulings import Ruling


Document = dict[str, Any]  # a JSON object


def json_line(document: Mapping[str, object]) -> str:
    """Return the document as one line of JSON.

    Letters outside ASCII are written as they are, unless the line has a character that could
    control a terminal. Then they are all escaped.
    """
    text = json.dumps(document, ensure_ascii=False, check_circular=False)
    return (text if text.isprintable() else json.dumps(document)) + "\n"


def board_document(board: Board) -> Document:
    bonuses = {"bonuses": bonus_line(board.bonuses)} if board.bonuses else {}
    unsure = {} if board.unsure is None else {"unsure": board.unsure}
    return {"board": board.line(), **bonuses, **unsure}


def score_document(board: Board, score: int) -> Document:
    return {**board_document(board), "score": score}


def scored_board_document(board: Board, score: int, word_count: int) -> Document:
    return {**score_document(board, score), "word_count": word_count}


def solution_document(
    solution: Solution, order: str | None = None, meaning: Meaning | None = None
) -> Document:
    words = word_documents(solution, in_order(solution, order) if order else None)
    return {
        **score_document(solution.board, solution.score),
        "rules": solution.rules.name,
        "words": with_meanings(words, meaning) if meaning else words,
    }


def with_meanings(words: Iterable[Document], meaning: Meaning) -> list[Document]:
    return [each | {"meaning": meaning(each["word"])} for each in words]


def word_documents(solution: Solution, words: Iterable[str] | None = None) -> list[Document]:
    """Return the JSON form of each of these words, or of all the solution's words."""
    return [
        {"word": word, "points": points, "path": path, "spellings": spellings}
        | (wildcards_document(wildcards) if wildcards else {})
        for word, points, path, spellings, wildcards in solution.finds(words)
    ]


def wildcards_document(letters: dict[Cell, str]) -> Document:
    """Return the letter that each wildcard stands for, or no keys if there are none."""
    wildcards = [{"cell": cell, "letter": letter} for cell, letter in letters.items()]
    return {"wildcards": wildcards} if wildcards else {}


def ruling_document(ruling: Ruling) -> Document:
    document = vars(ruling).copy()
    wildcards = wildcards_document(dict(document.pop("wildcards")))
    return document | wildcards


def check_document(board: Board, rulings: Iterable[Ruling], meaning: Meaning) -> Document:
    words = with_meanings(map(ruling_document, rulings), meaning)
    return {**board_document(board), "words": words}
