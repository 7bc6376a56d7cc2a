"""Results as JSON."""

import json
from typing import Any

from bogglekit.board import Board
from bogglekit.solution import Solution

Document = dict[str, Any]


def solution_document(solution: Solution) -> Document:
    return {
        **score_document(solution.board, solution.score),
        "rules": solution.rules.name,
        "words": [
            {
                "word": word,
                "points": solution.points(word),
                "path": solution.path(word),
                "spellings": spellings,
            }
            for word, spellings in zip(solution.words, solution.all_spellings(), strict=True)
        ],
    }


def score_document(board: Board, score: int) -> Document:
    return {"board": board.line(), "score": score}


def json_line(document: Document) -> str:
    """Letters stay legible, unless there is something that could steer a terminal."""
    text = json.dumps(document, ensure_ascii=False)
    return (text if text.isprintable() else json.dumps(document)) + "\n"
