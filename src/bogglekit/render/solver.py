"""Boards and solutions as JSON and as plain text. `terminal.py` draws them."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from bogglekit.board import Board
from bogglekit.formats.bonus_grids import bonus_line
from bogglekit.solution import Solution
from bogglekit.support.messages import printable
from bogglekit.support.shapes import Cell

Document = dict[str, Any]


def solution_document(solution: Solution) -> Document:
    return {
        **score_document(solution.board, solution.score),
        "rules": solution.rules.name,
        "words": word_documents(solution),
    }


def word_documents(solution: Solution, words: Iterable[str] | None = None) -> list[Document]:
    return [
        {"word": word, "points": points, "path": path, "spellings": spellings}
        | (wildcards_document(wildcards) if wildcards else {})
        for word, points, path, spellings, wildcards in solution.finds(words)
    ]


def wildcards_document(letters: dict[Cell, str]) -> Document:
    wildcards = [{"cell": cell, "letter": letter} for cell, letter in letters.items()]
    return {"wildcards": wildcards} if wildcards else {}


def score_document(board: Board, score: int) -> Document:
    return {**board_document(board), "score": score}


def scored_document(board: Board, score: int, word_count: int) -> Document:
    return {**score_document(board, score), "word_count": word_count}


def board_document(board: Board) -> Document:
    bonuses = {"bonuses": bonus_line(board.bonuses)} if board.bonuses else {}
    return {"board": board.line(), **bonuses}


def json_line(document: Document) -> str:
    """Letters stay legible, unless there is something that could steer a terminal."""
    text = json.dumps(document, ensure_ascii=False, check_circular=False)
    return (text if text.isprintable() else json.dumps(document)) + "\n"


def word_lines(solution: Solution) -> Iterator[str]:
    """A word a line, so that lines can be counted. Several spellings of one share its line."""
    for spellings in solution.all_spellings():
        yield printable(" ".join(spellings)) + "\n"
