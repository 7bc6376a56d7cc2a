"""Results as JSON."""

import json
from typing import Any

from bogglekit.board import Board
from bogglekit.reading.bonus_grids import bonus_line
from bogglekit.solution import Solution

Document = dict[str, Any]


def solution_document(solution: Solution) -> Document:
    return {
        **score_document(solution.board, solution.score),
        "rules": solution.rules.name,
        "words": [word_document(solution, word) for word in solution.words],
    }


def word_document(solution: Solution, word: str) -> Document:
    document: Document = {
        "word": word,
        "points": solution.points(word),
        "path": solution.path(word),
        "spellings": solution.spellings(word),
    }
    if letters := solution.wildcards(word):
        document["wildcards"] = [{"cell": cell, "letter": letters[cell]} for cell in letters]
    return document


def score_document(board: Board, score: int) -> Document:
    return {**board_document(board), "score": score}


def board_document(board: Board) -> Document:
    bonuses = {"bonuses": bonus_line(board.bonuses)} if board.bonuses else {}
    return {"board": board.line(), **bonuses}


def json_line(document: Document) -> str:
    """Letters stay legible, unless there is something that could steer a terminal."""
    text = json.dumps(document, ensure_ascii=False)
    return (text if text.isprintable() else json.dumps(document)) + "\n"
